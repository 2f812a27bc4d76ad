#include "analysis/reach.h"
#include "support/support.h"

#include "analysis/chains.h"
#include "analysis/cuts.h"
#include "analysis/subgraph.h"

#include <random>

namespace incmap::test {
namespace {

/// Nodes are letters from the root "a"; "ab bc?" is a certain and a likely edge.
FileGraph lettered(const QString &edges)
{
    FileGraph graph;
    graph.root = 0;
    for (const QString &word : edges.split(' ')) {
        const Edge edge{word[0].unicode() - 'a', word[1].unicode() - 'a', !word.endsWith('?')};
        graph.edges.push_back(edge);
        graph.nodes.resize(std::max({graph.size(), edge.parent + 1, edge.child + 1}));
    }
    for (int i = 0; i < graph.size(); ++i) {
        graph.nodes[i].name = QChar('a' + i);
        graph.nodes[i].file = i;
        graph.nodes[i].children = Coverage::All;
    }
    return graph;
}

QString spelt(const FileGraph &graph, const Chain &chain)
{
    QString text = "a";
    for (const int edge : chain)
        text += graph.nodes[graph.edges[edge].child].name;
    return text;
}

QString spelt(const std::vector<bool> &shown)
{
    QString text;
    for (int i = 0; i < int(shown.size()); ++i)
        text += shown[i] ? QString(QChar('a' + i)) : QString();
    return text;
}

FileGraph seededGraph(unsigned seed)
{
    std::mt19937 random(seed);
    FileGraph graph;
    graph.root = 0;
    graph.nodes.resize(2 + seed % 17);
    graph.edges.resize(graph.nodes.size() * (2 + seed % 4) / 2);
    for (Edge &edge : graph.edges)
        edge = {int(random() % graph.size()), int(random() % graph.size()), true};
    return graph;
}

/// By repeated relaxation; -1 for a node out of reach.
std::vector<int> bruteDepths(const FileGraph &graph, int from, int withoutEdge = -1)
{
    std::vector<int> depths(graph.nodes.size(), -1);
    depths[from] = 0;
    for (int depth = 0; depth < graph.size(); ++depth) {
        for (int i = 0; i < int(graph.edges.size()); ++i) {
            const Edge &edge = graph.edges[i];
            if (i != withoutEdge && depths[edge.parent] == depth && depths[edge.child] < 0)
                depths[edge.child] = depth + 1;
        }
    }
    return depths;
}

} // namespace

TEST(Chain, PrefersACertainEdgeAmongTheShortest)
{
    const FileGraph graph = lettered("ab ac bd? cd ae ef fd");
    EXPECT_EQ(spelt(graph, Chains(graph).to(3)), "acd");
    EXPECT_EQ(spelt(graph, Chains(graph, 2).to(3)), "abd");
}

TEST(Chain, OtherWaysInDoNotPassThroughTheHeaderItself)
{
    const FileGraph graph = lettered("ab ac cd db be eb");
    const Reasons reasons = reasonsFor(graph, 1);
    EXPECT_EQ(spelt(graph, reasons.shortest), "ab");
    ASSERT_EQ(reasons.otherCount, 1);
    EXPECT_EQ(spelt(graph, reasons.others[0]), "acdb");
    EXPECT_TRUE(reasons.exact);
    EXPECT_FALSE(reasonsFor(lettered("ab?"), 1).exact);
}

TEST(Cut, RanksEdgesByWhatTheyBringIn)
{
    const FileGraph graph = lettered("ab bc cd db ae be");
    const Cuts cuts(graph);
    EXPECT_EQ(cuts.ranked(), (std::vector{0, 1, 2}));
    EXPECT_EQ(cuts.dropped(0), (std::vector{1, 2, 3}));
    EXPECT_EQ(Cuts(graph, {false, false, false, false, true, false}).count(0), 4);
}

TEST(SeededGraphs, CutsAndDepthsMatchBruteForce)
{
    for (unsigned seed = 0; seed < 150; ++seed) {
        const FileGraph graph = seededGraph(seed);
        const std::vector<int> depths = bruteDepths(graph, 0);
        const Chains chains(graph);
        for (int node = 0; node < graph.size(); ++node)
            ASSERT_EQ(chains.depth(node), depths[node]) << seed;
        const Cuts cuts(graph);
        for (int edge = 0; edge < int(graph.edges.size()); ++edge) {
            const std::vector<int> without = bruteDepths(graph, 0, edge);
            std::vector<int> lost;
            for (int node = 0; node < graph.size(); ++node) {
                if (depths[node] >= 0 && without[node] < 0)
                    lost.push_back(node);
            }
            std::vector<int> dropped = cuts.dropped(edge);
            std::ranges::sort(dropped);
            ASSERT_EQ(dropped, lost) << seed;
        }
    }
}

TEST(SeededGraphs, ComponentsAndReachMatchBruteForce)
{
    for (unsigned seed = 0; seed < 100; ++seed) {
        const FileGraph graph = seededGraph(seed);
        const std::vector<int> components = componentsOf(Digraph(graph));
        const std::vector<int> counts = reachCounts(Digraph(graph));
        std::vector<std::vector<int>> depths(graph.nodes.size());
        for (int node = 0; node < graph.size(); ++node)
            depths[node] = bruteDepths(graph, node);
        for (int a = 0; a < graph.size(); ++a) {
            ASSERT_EQ(counts[a], graph.size() - 1 - std::ranges::count(depths[a], -1)) << seed;
            for (int b = 0; b < graph.size(); ++b)
                ASSERT_EQ(components[a] == components[b], depths[a][b] >= 0 && depths[b][a] >= 0);
        }
    }
}

TEST(Cycles, LeaveOutSelfIncludes)
{
    EXPECT_EQ(cyclesOf(Digraph(lettered("aa ab bc cb cd de ef fd"))),
              (std::vector<std::vector<int>>{{1, 2}, {3, 4, 5}}));
}

TEST(Cycles, ReachIsCountedAcrossBlocksOfALongChain)
{
    Digraph::Pairs pairs{{1500, 500}};
    for (int i = 0; i < 2999; ++i)
        pairs.emplace_back(i, i + 1);
    const std::vector<int> counts = reachCounts(Digraph(3000, pairs));
    EXPECT_EQ((std::array{counts[0], counts[500], counts[1500], counts[1501], counts[2999]}),
              (std::array{2999, 2499, 2499, 1498, 0}));
}

TEST(Filters, HideByDepthLinkAndPatternButNeverTheRoot)
{
    FileGraph graph = lettered("ab bc cd ae");
    graph.nodes[4].file = noFile;
    graph.nodes[2].name = "lib/Cache.hpp";
    EXPECT_EQ(spelt(passing(graph, {})), "abcde");
    EXPECT_EQ(spelt(passing(graph, {.depth = 1})), "abe");
    EXPECT_EQ(spelt(passing(graph, {.hideUnlinked = true})), "abcd");
    EXPECT_EQ(spelt(passing(graph, {.pattern = "LIB/*.h?p, d"})), "abe");
    EXPECT_EQ(spelt(passing(graph, {.pattern = "*"})), "a");
    EXPECT_EQ(spelt(passing(graph, {.pattern = "("})), "abcde");
}

TEST(Filters, FocusKeepsTheChainParentsAndChildren)
{
    const FileGraph graph = lettered("ab bc cd de af fg gc");
    EXPECT_EQ(spelt(neighbourhoodOf(graph, 2)), "abcdfg");
    EXPECT_EQ(spelt(withChains(graph, {3, 5})), "abcdf");
}

TEST(Filters, BridgeOverHiddenBoxesUnlessAnEdgeDoes)
{
    const std::vector<Bridge> bridges =
        bridgesOver(lettered("ab bc? bd ad"), {true, false, true, true});
    ASSERT_EQ(bridges.size(), 1);
    EXPECT_EQ(
        std::tuple(bridges[0].parent, bridges[0].child, bridges[0].through, bridges[0].certain),
        std::tuple(0, 2, 1, false));
}

} // namespace incmap::test
