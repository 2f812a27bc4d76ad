#include "support/twodocs.h"

namespace incmap::test {

using DiffCommand = TwoDocs;

TEST_F(DiffCommand, FailOnNewCycleExitsOneForThatAlone)
{
    make("a.h: b.h; b.h: map", "a.h: b.h; b.h: map a.h");
    const QStringList option{"--fail-on", "new-cycle"};
    EXPECT_EQ(diff({}, option).code, 1);
    EXPECT_EQ(cli(QStringList{"diff", newPath(), oldPath()} + option).code, 0);
    EXPECT_EQ(cli({"diff", newPath(), oldPath()}).code, 1);
    EXPECT_EQ(cli({"diff", newPath(), newPath()}).code, 0);
}

TEST_F(DiffCommand, JsonListsChangedGraphsAndLeavesOutIdenticalOnes)
{
    make("a.cpp: a.h b.h; a.h: map; b.h: set", "a.cpp: a.h b.h; a.h: map; b.h: set map",
         {.pages = true, .includedBy = false});
    const QJsonArray maps = diff({}, {"--format", "json"}).json().value("maps").toArray();
    ASSERT_EQ(maps.size(), 2);
    EXPECT_EQ(maps[0]["name"], "a.cpp");
    EXPECT_EQ(maps[0]["status"], "changed");
    EXPECT_EQ(
        maps[0]["rewired"][0],
        QJsonObject({{"name", "map"}, {"from", QJsonValue()}, {"to", "b.h"}, {"certain", true}}));
    EXPECT_EQ(maps[1]["added"], QJsonArray{"map"});
}

TEST_F(DiffCommand, ComparesOneMapWithItsGraphInARelease)
{
    make("a.cpp: a.h; a.h: map; b.h: set", "a.cpp: a.h b.h; a.h: map; b.h:", {.pages = true});
    EXPECT_THAT(cli({"diff", oldPath("a_8cpp__incl.map"), newPath()}).out,
                Says("a.cpp: b.h added\n"));
}

TEST_F(DiffCommand, AMissingSideIsAnError)
{
    const Output output = diff();
    EXPECT_EQ(output.code, 2);
    EXPECT_EQ(output.out, "");
    EXPECT_THAT(output.errors, Says("no such file or folder"));
}

} // namespace incmap::test
