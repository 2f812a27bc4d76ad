#include "graph/filegraph.h"

#include "graph/rows.h"
#include "support/support.h"

namespace incmap::test {

using testing::ElementsAre;

TEST(ShortestNames, KeepAsMuchDirectoryAsPartsNamesakes)
{
    EXPECT_THAT(shortestNames({"src/net/config.h", "src/disk/config.h", "src/a.h", "", "config.h"}),
                ElementsAre("net/config.h", "disk/config.h", "a.h", "", "config.h"));
}

TEST(ShortestNames, OfEqualPathsAreWholeHoweverDeep)
{
    const QString deep = QString("a/").repeated(200'000) + "x.h";
    EXPECT_TRUE(shortestNames({deep, deep}) == std::vector<QString>({deep, deep}));
}

TEST(GraphModel, FindsByPathThenByItsEndThenById)
{
    FileGraph graph;
    for (const char *name : {"x.h", "a/x.h", "a/y.h", "b/y.h"}) {
        graph.nodes.emplace_back().name = name;
        graph.nodes.back().id = QString("node%1").arg(graph.size());
    }
    EXPECT_THAT(graph.find("x.h"), ElementsAre(0));
    EXPECT_THAT(graph.find("y.h"), ElementsAre(2, 3));
    EXPECT_THAT(graph.find("node2"), ElementsAre(1));
    EXPECT_THAT(graph.find(""), ElementsAre());
}

TEST(Rows, FollowTheCentresOfBoxesOfAnyHeight)
{
    EXPECT_THAT(rowsOf({{0, 80, 9, 26}, {0, 5, 9, 26}, {20, 73, 9, 41}, {}}),
                ElementsAre(2, 1, 2, 0));
}

} // namespace incmap::test
