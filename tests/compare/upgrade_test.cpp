#include "support/sourcetrees.h"
#include "support/summaries.h"

namespace incmap::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

class Upgrade : public testing::Test
{
protected:
    void make(const TreeFiles &before, const TreeFiles &after)
    {
        const QString name = QString::number(++m_pairs);
        sides = QStringList{writeTree(folder, name + "/old", before),
                            writeTree(folder, name + "/new", after)};
    }
    void make(const QString &before, const QString &after)
    {
        make(withCode(treeOf(before), 10), withCode(treeOf(after), 10));
    }
    Output diff(const QStringList &flags = {}) const
    {
        return cli(QStringList{"diff"} + sides + flags);
    }
    QJsonObject json(const QStringList &flags = {}) const
    {
        return diff(flags + QStringList{"--format", "json"}).json();
    }

    /// "a.h>map"; "?" ends what is likely, and "#" what is now conditional.
    QStringList losses(const QStringList &flags = {}) const
    {
        QStringList found;
        for (const QJsonArray entries = json(flags)["no_longer_provided"].toArray();
             const QJsonValue entry : entries) {
            for (const QString &header : entry["headers"].toVariant().toStringList())
                found << entry["file"].toString() + '>' + header
                             + (entry["conditional"].toBool() ? "#"
                                : entry["certain"].toBool()   ? ""
                                                              : "?");
        }
        return found;
    }
    QStringList effects() const
    {
        QStringList found;
        for (const QJsonArray edits = json()["edits"].toArray(); const QJsonValue edit : edits)
            found << QString("%1 +%2 -%3")
                         .arg(edit["file"].toString())
                         .arg(edit["lines_gained"].toInt(-1))
                         .arg(edit["lines_lost"].toInt(-1));
        return found;
    }

    TempFolder folder;
    QStringList sides;

private:
    int m_pairs = 0;
};

TEST_F(Upgrade, ANewHeaderOfTheProjectThatWasNotReadMayBringAnything)
{
    const QString before = "include/lib/a.h: <lib/b.h>; include/lib/b.h:";
    make(before, "include/lib/a.h: <lib/new/c.h>; include/lib/b.h:");
    EXPECT_THAT(losses(), ElementsAre("include/lib/a.h>include/lib/b.h?"));
    make(before, "include/lib/a.h: <other/c.h>; include/lib/b.h:");
    EXPECT_THAT(losses(), ElementsAre("include/lib/a.h>include/lib/b.h"));
}

TEST_F(Upgrade, ATwinIsNoLossUnlessItsNamesInStdGo)
{
    make("a.h: <stdio.h> <stdlib.h>", "a.h: <cstdio> <cstdlib>");
    EXPECT_THAT(losses(), IsEmpty());
    make("a.h: <cstdio>", "a.h: <stdio.h>");
    EXPECT_THAT(losses(), ElementsAre("a.h>cstdio?"));
}

TEST_F(Upgrade, AStandardHeaderThatMayStillArriveIsOnlyLikelyLost)
{
    make("a.h: <string> <map> <sstream>", "a.h: <sstream>");
    EXPECT_THAT(losses(), ElementsAre("a.h>map", "a.h>string?"));
    make("a.h: <map> b.h <other/lib.h>; b.h:", "a.h: <other/lib.h>; b.h:");
    EXPECT_THAT(losses(), ElementsAre("a.h>b.h", "a.h>map?"));
}

TEST_F(Upgrade, ConditionsAreToldApart)
{
    make({{"a.h", "#include <map>\n#ifdef X\n#include <set>\n#endif\n"},
          {"b.h", "#include \"a.h\"\n"}},
         {{"a.h", "#ifdef Y\n#include <map>\n#endif\n"}, {"b.h", "#include \"a.h\"\n"}});
    EXPECT_THAT(losses(), UnorderedElementsAre("a.h>map#", "b.h>map#", "a.h>set?", "b.h>set?"));
    EXPECT_THAT(
        diff().out,
        Says("Now brought in only under an #if:\n  a.h: put map under an #if (2 public headers)"));
}

TEST_F(Upgrade, InternalHeadersAndTestsPromiseNothing)
{
    make("k/a.h:; k/detail/b.h: <map>; test/t.h: <map>; test/t.cc:",
         "k/a.h:; k/detail/b.h:; test/t.h:; test/t.cc:");
    EXPECT_THAT(losses(), IsEmpty());
}

TEST_F(Upgrade, ForTheUsersCodeOnlyWhatItIncludesAndReliesOnIsListed)
{
    make("include/l/a.h: <map> <set>; include/l/b.h: <list>; include/l/c.h:; include/l/gone.h: "
         "<queue>; include/l/same.h:",
         "include/l/a.h:; include/l/b.h:; include/l/c.h:; include/l/same.h:");
    const QStringList mine{
        "--for",
        writeTree(folder, "mine", treeOf("main.cpp: own.h <l/a.h> <l/gone.h>; own.h: <set>"))};
    EXPECT_THAT(losses(mine), ElementsAre("include/l/a.h>map"));
    EXPECT_THAT(fieldsOf(json(mine)["uses"], {"from", "to"}),
                ElementsAre("main.cpp>include/l/a.h", "main.cpp>include/l/gone.h"));
    const Output output = diff(mine);
    EXPECT_THAT(output, ExitsWith(1));
    EXPECT_THAT(
        output.out,
        testing::AllOf(Says("gone.h: included by main.cpp:4"),
                       Says("a.h: loses map, since a.h dropped map; included by main.cpp:3"),
                       Not(Says("b.h"))));

    EXPECT_THAT(diff({"--for", writeTree(folder, "safe", treeOf("main.cpp: <l/same.h>"))}),
                ExitsWith(0));
    EXPECT_THAT(diff({"--for", writeTree(folder, "other", treeOf("main.cpp: <map>"))}).errors,
                Says("none of these sources includes a header of"));
    EXPECT_THAT(diff({"--for", folder.path("nowhere")}), ExitsWith(2));
}

TEST_F(Upgrade, AnIncludeThatMovesUpIsToldOnceAndChangesNothing)
{
    make("m.cc: a.h; a.h: b.h; b.h: big.h; big.h:", "m.cc: a.h; a.h: b.h big.h; b.h:; big.h:");
    EXPECT_THAT(effects(), UnorderedElementsAre("a.h +0 -0", "b.h +0 -0"));
    EXPECT_THAT(
        diff().out,
        Says(
            "b.h: no longer includes big.h (a.h took over big.h), so it brings in 10 fewer lines"));
    EXPECT_THAT(diff().out, Not(Says("now includes")));
}

TEST_F(Upgrade, ARedundantEditTakesNoCreditForTheOneBelowIt)
{
    make("m.cc: a.h; n.cc: a.h; a.h: b.h; b.h: c.h; c.h:; big.h:",
         "m.cc: a.h; n.cc: a.h; a.h: b.h c.h; b.h: c.h; c.h: big.h; big.h:");
    EXPECT_THAT(effects(), ElementsAre("c.h +20 -0", "a.h +0 -0"));
    EXPECT_THAT(diff().out, Says("c.h: now includes big.h, so 2 files such as m.cc read 20 more "
                                 "lines in all (+33.3% of the build)"));
}

TEST_F(Upgrade, LighterHeadersLowerTheTotalThoughThereAreMore)
{
    make("m.cc: a.h; a.h: <iostream>", "m.cc: a.h; a.h: <iosfwd> <cstddef> <cstdint>");
    const QJsonObject found = json();
    EXPECT_GT(found["total"]["after"].toInt(), found["total"]["before"].toInt());
    const int fall = found["lines"]["before"].toInt() - found["lines"]["after"].toInt();
    EXPECT_GT(fall, 10'000);
    EXPECT_EQ(found["edits"][0]["lines_lost"].toInt() - found["edits"][0]["lines_gained"].toInt(),
              fall);
}

TEST_F(Upgrade, APublicHeaderThatNowIncludesAPrivateOneIsAHeadline)
{
    const QString rest = "; include/k/detail/d.h:; src/p.h:; src/m.cc:";
    make("include/k/a.h:" + rest, "include/k/a.h: detail/d.h ../../src/p.h" + rest);
    EXPECT_THAT(fieldsOf(json()["private_now_included"], {"to"}), ElementsAre("src/p.h"));
}

TEST_F(Upgrade, TotalsAreNotComparedAcrossAGap)
{
    const Project project = projectOf("a.cpp: a.h b.h; a.h: map; b.h: set");
    sides = QStringList{
        writeDocs(folder.path("all/1.0"), project, {.maps = MapForm::None, .pages = true}),
        writeDocs(folder.path("all/2.0"), project, {.maps = MapForm::None, .pages = true})};
    EXPECT_FALSE(json()["total"].isNull());
    folder.write("all/2.0/b_8h.html", "<html>Please log in</html>");
    EXPECT_TRUE(json()["total"].isNull());
    EXPECT_THAT(diff().out, Says("not comparable"));
    EXPECT_THAT(cli({"history", folder.path("all")}).out, Says("total not comparable"));
}

TEST_F(Upgrade, AdviceOnACycleSaysWhenItNeedsAMacro)
{
    make({{"a.h", "#ifdef HEADER_ONLY\n#include \"a-inl.h\"\n#endif\n"},
          {"a-inl.h", "#include \"a.h\"\n"}},
         treeOf("a.h: b.h; b.h: a.h"));
    EXPECT_THAT(cli({"graph", sides[0]}).out,
                Says("only under an #if, such as that of a.h -> a-inl.h: defined(HEADER_ONLY)"));
    EXPECT_THAT(cli({"graph", sides[1]}).out, Not(Says("#if")));
}

} // namespace
} // namespace incmap::test
