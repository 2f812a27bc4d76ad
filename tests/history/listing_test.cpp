#include "base/limits.h"
#include "support/simulator.h"
#include "support/sourcetrees.h"

#include <QDir>

namespace incmap::test {
namespace {

using testing::ElementsAre;

class ListingReleases : public testing::Test
{
protected:
    void docs(const QString &path, const QString &project = "a.cpp: a.h; a.h:") const
    {
        writeDocs(folder.path(path), projectOf(project), {.pages = true});
    }

    void commit(const QString &tree, const QString &tag = {}) const
    {
        writeTree(folder, "repo", treeOf(tree));
        commitAll(repository, tag);
    }

    static Output history(const QStringList &arguments)
    {
        return cli(QStringList{"history", "--format", "json"} + arguments);
    }

    static QStringList fields(const QStringList &arguments, const QString &field = "label")
    {
        const Output output = history(arguments);
        EXPECT_THAT(output, ExitsWith(0));
        return fieldsOf(output.json()["releases"], {field});
    }

    TempFolder folder;
    QString repository = folder.path("repo");
};

TEST_F(ListingReleases, AFolderGoesByVersionAndPathsAsGiven)
{
    for (const char *name : {"latest", "1.10", "1.9", "1.10-rc1"})
        docs(QString("site/%1/html").arg(name));
    EXPECT_THAT(fields({folder.path("site")}), ElementsAre("1.9", "1.10-rc1", "1.10", "latest"));
    EXPECT_THAT(fields({folder.path("site/latest/html"), folder.path("site/1.9"),
                        folder.path("site/1.10/html")}),
                ElementsAre("latest", "1.9", "1.10"));
}

TEST_F(ListingReleases, ASiteInsideAReleaseIsNoRelease)
{
    for (const char *path : {"1.0/html", "1.0/ext/zlib-1.2/html", "2.0/html", "2.0/c",
                             "2.0/html/plugin", "latest/html", "latest/python/html"})
        docs(QString("site/") + path);
    EXPECT_THAT(fields({folder.path("site")}, "path"),
                ElementsAre(folder.path("site/1.0/html"), folder.path("site/2.0/html"),
                            folder.path("site/latest/html")));
    for (const char *path : {"latest", "versions/1.0", "versions/1.1"})
        docs(QString("other/") + path);
    EXPECT_THAT(fields({folder.path("other")}),
                ElementsAre("versions/1.0", "versions/1.1", "latest"));
}

TEST_F(ListingReleases, AnArchiveOrARevisionCanHoldThem)
{
    for (const char *name : {"1.0", "1.1", "2.0"})
        docs(QString("repo/docs/") + name);
    commitAll(repository);
    ASSERT_THAT(run("tar", {"-cf", folder.path("all.tar"), "docs"}, repository), ExitsWith(0));
    EXPECT_THAT(fields({folder.path("all.tar")}), ElementsAre("1.0", "1.1", "2.0"));
    EXPECT_THAT(fields({"-C", repository, "HEAD:"}, "path"),
                ElementsAre("HEAD:docs/1.0", "HEAD:docs/1.1", "HEAD:docs/2.0"));
}

TEST_F(ListingReleases, SourcesLieInFoldersOrArchivesNamedAfterVersions)
{
    for (const char *name : {"all/p-1.0", "all/p-1.10", "p-1.2"})
        writeTree(folder, name, treeOf("a.cpp: a.h; a.h:"));
    ASSERT_THAT(run("tar", {"-czf", "all/p-1.2.tar.gz", "p-1.2"}, folder.path()), ExitsWith(0));
    ASSERT_THAT(run("tar", {"-czf", "p-1.0.tar.gz", "p-1.0"}, folder.path("all")), ExitsWith(0));
    EXPECT_THAT(fields({folder.path("all")}), ElementsAre("p-1.0", "p-1.2", "p-1.10"));
}

TEST_F(ListingReleases, TagsGoByVersionWhateverTheirAge)
{
    for (const char *tag : {"v1.10", "v1.9", "other", "v1.10-rc1"})
        commit("src/a.cpp: a.h; src/a.h:", tag);
    EXPECT_THAT(fields({"-C", repository, "v*:src"}, "path"),
                ElementsAre("v1.9:src", "v1.10-rc1:src", "v1.10:src"));
    EXPECT_THAT(fields({"-C", repository, "v1.1*:src", "HEAD:src"}),
                ElementsAre("v1.10-rc1", "v1.10", "HEAD"));
    EXPECT_THAT(history({"-C", repository, "x*:"}).errors, Says("no tag matches x*"));
}

TEST_F(ListingReleases, ARangeHasTheCommitsThatGitLists)
{
    commit("src/a.cpp: a.h; src/a.h:", "start");
    commit("src/a.h: <map>");
    commit("tools/t.cpp: <set>");
    gitIn(repository, {"checkout", "-qb", "side"});
    commit("src/b.h: <list>");
    commit("src/b.h: <deque>", "aside");
    gitIn(repository, {"checkout", "-q", "main"});
    commit("src/c.h:");
    gitIn(repository, {"merge", "-q", "--no-edit", "side"});
    for (const QString range :
         {"start..HEAD", "aside..main", "start..", "start^{/Change.*}..HEAD"}) {
        const QString log = gitIn(repository, {"log", "--reverse", "--first-parent", "--abbrev=10",
                                               "--format=%h", range, "--", "src"});
        EXPECT_EQ(fields({"-C", repository, range + ":src"}), log.split('\n', Qt::SkipEmptyParts))
            << qPrintable(range);
    }
    EXPECT_EQ(fields({"-C", repository, "..HEAD:src"}).size(), 4);
    EXPECT_THAT(history({"-C", repository, "HEAD..HEAD:src"}).errors,
                Says("no commit of this range"));
    EXPECT_THAT(history({"-C", repository, "start...HEAD:src"}).errors, Says("two dots"));
    EXPECT_THAT(history({"-C", repository, "nope..HEAD:src"}).errors,
                Says("nope: no such revision"));
    EXPECT_THAT(cli({"graph", "-C", repository, "start..HEAD:src"}).errors,
                Says("names several revisions"));

    gitIn(folder.path(), {"clone", "-q", "--depth", "2", "file://" + repository, "shallow"});
    EXPECT_EQ(fields({"-C", folder.path("shallow"), "..HEAD:src"}).size(), 2);
}

TEST_F(ListingReleases, OneReleaseIsNoHistory)
{
    docs("site/html");
    for (const QString &path : {folder.path("site"), folder.path("site/html")}) {
        EXPECT_THAT(history({path}), ExitsWith(2));
        EXPECT_THAT(history({path}).errors, Says("does not hold several releases"));
    }
    EXPECT_THAT(history({folder.path("x"), folder.path("y"), folder.path("z")}), ExitsWith(2));
}

TEST_F(ListingReleases, RefusesTooManyBeforeItReadsAny)
{
    const Output output = history(QStringList(limits::releases + 1, "x"));
    EXPECT_THAT(output, ExitsWith(2));
    EXPECT_THAT(output.errors, Says("the limit is 5000"));
}

} // namespace
} // namespace incmap::test
