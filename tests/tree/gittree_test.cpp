#include "tree/gittree.h"

#include "open/release.h"
#include "tree/opening.h"
#include "tree/revisions.h"

#include <QFile>

namespace incmap::test {

/// v1 has one release, and v2 has another beside it.
class PublishedDocs : public testing::Test
{
protected:
    void SetUp() override
    {
        folder.write("site/1.0/" + oven::mapName, oven::first);
        folder.write("site/note.html", "secret");
        QFile::link(oven::mapName, folder.path("site/1.0/inside.map"));
        QFile::link("../note.html", folder.path("site/1.0/outside.html"));
        QFile::link("loop.html", folder.path("site/1.0/loop.html"));
        oven::commitAll(site, "v1");
        folder.write("site/2.0/" + oven::mapName, oven::second);
        oven::commitAll(site, "v2");
    }

    const TempFolder folder;
    const QString site = folder.path("site");
};

TEST_F(PublishedDocs, AreReadFromARevisionWithNoCheckout)
{
    folder.write("site/1.0/" + oven::mapName, "not committed");
    oven::git(folder.path(), {"clone", "--bare", "site", "bare.git"});
    for (const QString &repository : {site, folder.path("site/2.0"), folder.path("bare.git")}) {
        EXPECT_EQ(docsAt("v1:", {repository})->describe({}), "v1:1.0");
        EXPECT_EQ(contentIn(docsAt("HEAD~1:1.0", {repository}), oven::mapName), oven::first);
        EXPECT_EQ(contentIn(docsAt("@:2.0/", {repository}), oven::mapName), oven::second);
        EXPECT_EQ(valueOf(tryToOpen("v2:2.0/" + oven::mapName, {repository})).input.description(),
                  "v2:2.0/oven_8c__incl.map");
    }
}

TEST_F(PublishedDocs, PathsAndRevisionsAreInGitsOwnSyntax)
{
    const QString below = folder.path("site/2.0");
    EXPECT_EQ(contentIn(docsAt("main:./", {below}), oven::mapName), oven::second);
    EXPECT_EQ(contentIn(docsAt("@~1:../1.0", {below}), oven::mapName), oven::first);
    EXPECT_EQ(contentIn(docsAt("main:./2.0", {site}), oven::mapName), oven::second);
    EXPECT_EQ(contentIn(docsAt("main@{2099-01-01 10:00:00}:2.0", {site}), oven::mapName),
              oven::second);
}

TEST_F(PublishedDocs, AreFoundByGitsEnvironmentAndDespiteAFileNamedLikeTheRevision)
{
    folder.write("work/main", "a program");
    const Output output =
        run("env",
            {"GIT_DIR=" + site + "/.git", INCMAP_BINARY_DIR "/bin/incmap-cli", "show", "main:2.0"},
            folder.path("work"));
    EXPECT_THAT(output, ExitsWith(0));
}

TEST_F(PublishedDocs, OpenInASparseCheckoutAndNameSha256AsTheCause)
{
    oven::git(site, {"sparse-checkout", "set", "1.0"});
    EXPECT_EQ(contentIn(docsAt("v2:2.0", {site}), oven::mapName), oven::second);
    oven::git(folder.path(), {"init", "--object-format=sha256", "long"});
    EXPECT_THAT(oven::refusalIn(tryToOpen("HEAD:", {folder.path("long")})), Says("SHA-256"));
}

TEST_F(PublishedDocs, SayWhatCannotBeOpened)
{
    const Result<Target> both = tryToOpen("v2:", {site});
    ASSERT_FALSE(both);
    EXPECT_EQ(both.error().choices, QStringList({"v2:1.0", "v2:2.0"}));
    EXPECT_EQ(oven::refusalIn(tryToOpen("v1:2.0", {site})), "v1:2.0: no such file or folder");
    EXPECT_THAT(oven::refusalIn(tryToOpen("v9:", {site})), Says("v9: no such revision"));
    EXPECT_THAT(oven::refusalIn(tryToOpen("v1:", {folder.path("nowhere")})),
                Says("not a git repository"));
}

TEST_F(PublishedDocs, FollowLinksOnlyInsideTheDocs)
{
    const FileTreePtr docs = docsAt("v1:1.0", {site});
    EXPECT_EQ(contentIn(docs, "inside.map"), oven::first);
    EXPECT_EQ(contentIn(docs, "outside.html"), "this link leads to no file here");
    EXPECT_EQ(contentIn(docs, "loop.html"), "this link leads to no file here");
    EXPECT_EQ(contentIn(docs, "../note.html"), "this lies outside the folder that was opened");
}

TEST_F(PublishedDocs, InAPartialCloneAreRefusedUntilTheAdviceIsFollowed)
{
    oven::git(site, {"config", "uploadpack.allowFilter", "true"});
    for (const QString filter : {"blob:none", "tree:1"}) {
        const QString clone = folder.path(filter.left(4));
        oven::git(site, {"clone", "--bare", "--filter=" + filter, "file://" + site, clone});
        Progress progress;
        const auto load = [&] {
            return tryToOpen("v1:", {clone}).and_then([&](const Target &target) {
                return loadRelease(target.input, {}, progress);
            });
        };
        const Result<Release> release = load();
        ASSERT_FALSE(release);
        EXPECT_EQ(release.error().cause, Problem::Cause::NotFetched);

        oven::git(clone, release.error().message.section('"', 1, 1).split(' ').mid(1));
        EXPECT_EQ(oven::refusalIn(load()), "accepted");
    }
}

TEST_F(PublishedDocs, ListTagsThenBranchesThenCommits)
{
    const std::vector<Revision> revisions = valueOf(listRevisions(site));
    ASSERT_EQ(revisions.size(), 5U);
    EXPECT_THAT((QStringList{revisions[0].name, revisions[1].name}),
                testing::UnorderedElementsAre("v1", "v2"));
    EXPECT_EQ(revisions[2].name + ' ' + revisions[2].summary, "main Publish v2");
    EXPECT_EQ(revisions[4].name, oven::git(site, {"rev-parse", "v1"}).left(10));
    EXPECT_EQ(revisions[4].kind, Revision::Kind::Commit);
}

TEST(GitTree, StopsSearchingTreesThatHoldOneAnother)
{
    const TempFolder folder;
    oven::git(folder.path(), {"init", "--bare", "--template="});
    QByteArray tree = run("git", {"mktree"}, folder.path()).out.trimmed();
    for (int level = 0; level < 4; ++level) {
        QByteArray entries;
        for (int i = 0; i < 1000; ++i)
            entries += "040000 tree " + tree + '\t' + QByteArray::number(i) + '\n';
        tree = run("git", {"mktree"}, folder.path(), entries).out.trimmed();
    }
    EXPECT_THAT(oven::refusalIn(tryToOpen(tree + ':', {folder.path()})),
                Says("too many folders to search: the limit is 200000"));
}

} // namespace incmap::test
