#include "support/doxygenrun.h"

namespace incmap::test {
namespace {

using Leftovers = RealDoxygen;

TEST_F(Leftovers, AGraphThatItsPageNoLongerShowsIsIgnoredButStillOpens)
{
    const QString before =
        copyOf(document("site", "app.cpp: db.h log.h; db.h: log.h; log.h:"), "before");
    const QString docs = document("site", "app.cpp: db.h log.h; db.h:; log.h: db.h");
    EXPECT_EQ(causesBetween(before, docs), words("-db.h>log.h +log.h>db.h"));
    EXPECT_THAT(cli({"diff", before, docs, "--fail-on", "new-cycle"}), ExitsWith(0));
    EXPECT_EQ(jsonOf({"why", docs, "log.h", "--from", "db.h"}).value("answer"), "no");
    EXPECT_EQ(jsonOf({"graph", docs}).value("problems").toArray().size(), 1);

    const Output check = cli({"check", docs});
    EXPECT_THAT(check, ExitsWith(1));
    EXPECT_THAT(check.out, Says("db_8h__incl.map"));
    EXPECT_EQ(includesShown({docs + "/db_8h__incl.map"}), words("db.h>log.h"));
    EXPECT_THAT(cli({"show", docs + "/db_8h__incl.map"}).errors, Says("left over"));
}

TEST_F(Leftovers, ThePageOfADeletedFileIsNoFile)
{
    const QString before =
        copyOf(document("site", "app.cpp: db.h old.h; db.h:; old.h: set"), "before");
    EXPECT_EQ(causesBetween(before, document("site", "app.cpp: db.h; db.h:")),
              words("-old.h -app.cpp>old.h -old.h>set"));
}

TEST_F(Leftovers, APageRenamedForANamesakeIsOneFileEvenWithNoListOfFiles)
{
    const QString before = copyOf(document("site", "app.cpp: a/io.h; a/io.h: set"), "before");
    const QString docs = document("site", "app.cpp: a/io.h b/io.h; a/io.h: map; b/io.h:");
    const QStringList truth = words("+b/io.h +app.cpp>b/io.h -a/io.h>set +a/io.h>map");
    EXPECT_EQ(causesBetween(before, docs), truth);
    ASSERT_TRUE(QFile::remove(docs + "/files.html"));
    EXPECT_EQ(causesBetween(before, docs), truth);
}

TEST_F(Leftovers, AnOldSvgNamesNoBoxOfANewPng)
{
    document("site", "db.h: set");
    const QString docs = document("site", "db.h: map", "DOT_IMAGE_FORMAT=png\n");
    EXPECT_EQ(includesShown({docs + "/db_8h__incl.map"}), words("db.h>map"));
}

TEST_F(Leftovers, TheMenuTellsWhichExtensionIsTheLatest)
{
    const QString before = copyOf(document("site", "db.h: set", "HAVE_DOT=NO\n"), "before");
    const QString docs = document("site", "db.h: map", "HAVE_DOT=NO\nHTML_FILE_EXTENSION=.xhtml\n");
    EXPECT_EQ(causesBetween(before, docs), words("-db.h>set +db.h>map"));

    QFile::remove(docs + "/menudata.js");
    QFile::remove(docs + "/navtreedata.js");
    EXPECT_THAT(includesOfDocs(docs), testing::ElementsAre(Says("?")));
    EXPECT_THAT(cli({"graph", docs}).errors, Says("nothing says which is the latest"));
}

TEST_F(Leftovers, CheckListsThemInDocsWithNoMaps)
{
    document("site", "db.h: set; old.h: map", "HAVE_DOT=NO\n");
    const Output output = cli({"check", document("site", "db.h: set", "HAVE_DOT=NO\n")});
    EXPECT_THAT(output, ExitsWith(1));
    EXPECT_THAT(output.out, Says("old_8h.html"));
}

TEST_F(Leftovers, CheckFindsAPictureOfAnotherLayout)
{
    const QString other = document("other", "db.h: set map vector");
    const QString docs = document("site", "db.h: string");
    EXPECT_THAT(cli({"check", docs}), ExitsWith(0));
    m_folder.write("site/html/db_8h__incl.svg", readFile(other + "/db_8h__incl.svg"));
    EXPECT_THAT(cli({"check", docs, "--format", "json"}).out, Says("other-layout"));
}

} // namespace
} // namespace incmap::test
