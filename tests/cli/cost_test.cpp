#include "support/sourcetrees.h"
#include "support/summaries.h"

#include <QJsonArray>

namespace incmap::test {
namespace {

class CostCommand : public testing::Test
{
protected:
    static constexpr auto project = "a.cpp: x.h; b.cpp: x.h z.h; x.h: y.h; y.h: z.h; z.h:";
    TempFolder folder;
    QString root = writeTree(folder, "p", withCode(treeOf(project)));
};

TEST_F(CostCommand, RanksIncludesAndHeadersOfSourcesAndOfDocsAlike)
{
    for (const QString &path :
         {root, writeDocs(folder.path("docs"), projectOf(project), {.pages = true})}) {
        const QJsonObject json =
            cli({"cost", path, "--weight", "files", "--format", "json"}).json();
        EXPECT_EQ(json["roots"], 2);
        EXPECT_EQ(json["total"], 6);
        EXPECT_TRUE(json["total_after_cuts"].isNull());
        EXPECT_THAT(fieldsOf(json["includes"], {"from", "to"}),
                    testing::UnorderedElementsAre("a.cpp>x.h", "x.h>y.h", "b.cpp>x.h", "y.h>z.h"));
        EXPECT_EQ(json["headers"][0],
                  (QJsonObject{{"name", "x.h"}, {"rebuilds", 2}, {"pulls_in", 2}, {"saves", 5}}));
    }
}

TEST_F(CostCommand, TriesCutsAndSaysWhoLosesWhat)
{
    EXPECT_EQ(
        cli({"cost", root, "--cut", "x.h:y.h", "--format", "json"}).json()["total_after_cuts"], 3);
    EXPECT_EQ(cli({"cost", root, "--cut", "x.h:y.h", "--cut", "b.cpp:z.h", "--format", "json"})
                  .json()["total_after_cuts"],
              2);
    EXPECT_THAT(cli({"cost", root, "--cut", "x.h:y.h"}).out,
                testing::AllOf(Says("6 before and 3 after"), Says("forward declaration")));
    const Output wrong = cli({"cost", root, "--cut", "z.h:y.h"});
    EXPECT_EQ(wrong.code, 2);
    EXPECT_THAT(wrong.errors, Says("z.h:y.h names no include"));
}

TEST_F(CostCommand, TakesRootsAndTheNumberOfRows)
{
    const QJsonObject json =
        cli({"cost", root, "--roots", "a.*", "--top", "1", "--format", "json"}).json();
    EXPECT_EQ(json["total"], 3);
    EXPECT_EQ(json["includes"].toArray().size(), 1);
    EXPECT_EQ(cli({"cost", root, "--roots", "nothing/**"}).code, 2);
}

TEST_F(CostCommand, WeighsByLinesOrSaysWhyItCannot)
{
    folder.write("p/z.h", QByteArray("int z;\n\n").repeated(100));
    const QJsonObject json = cli({"cost", root, "--format", "json"}).json();
    EXPECT_EQ(json["weight"], "lines");
    EXPECT_EQ(json["total"], 204);
    EXPECT_EQ(
        cli({"cost", writeDocs(folder.path("bare"), projectOf(project), {}), "--format", "json"})
            .json()["weight"],
        "files");
    const Output docs =
        cli({"cost", writeDocs(folder.path("docs"), projectOf(project), {}), "--weight", "lines"});
    EXPECT_EQ(docs.code, 2);
    EXPECT_THAT(docs.errors, Says("VERBATIM_HEADERS"));
}

TEST_F(CostCommand, KeepsNamesTextInASpreadsheet)
{
    const QString hostile =
        writeTree(folder, "q", treeOf("a.cpp: =1.h +2.h -3.h @4.h; =1.h:; +2.h:; -3.h:; @4.h:"));
    const QString csv = cli({"cost", hostile, "--format", "csv"}).out;
    for (const QString name : {"=1.h", "+2.h", "-3.h", "@4.h"}) {
        EXPECT_GT(csv.count("'" + name), 0);
        EXPECT_EQ(csv.count(name), csv.count("'" + name));
    }
}

TEST_F(CostCommand, ShowsInAComparisonAndInWhy)
{
    const QString lighter = writeTree(
        folder, "q", withCode(treeOf("a.cpp: x.h; b.cpp: x.h z.h; x.h:; y.h: z.h; z.h:")));
    EXPECT_THAT(cli({"diff", root, lighter}).out, Says("6 before and 3 after"));
    EXPECT_THAT(
        fieldsOf(cli({"why", root, "z.h", "--from", "b.cpp", "--format", "json"}).json()["cut"],
                 {"from", "to"}),
        testing::UnorderedElementsAre("b.cpp>z.h", "y.h>z.h"));
    folder.write("p/z.h", "#include \"y.h\"\n");
    EXPECT_THAT(cli({"why", root, "z.h", "--from", "a.cpp"}).out,
                Says("To break it, cut 1 include:"));
}

} // namespace
} // namespace incmap::test
