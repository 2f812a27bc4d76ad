#include "analysis/hubsavings.h"
#include "support/support.h"

#include <random>

namespace incmap::test {
namespace {

WeighedGraph weighed(int size, const std::set<std::pair<int, int>> &edges, std::mt19937 &random)
{
    const std::vector<File> files(size);
    std::vector<const File *> addresses;
    addresses.reserve(size);
    for (const File &file : files)
        addresses.push_back(&file);
    WeighedGraph graph({edges.begin(), edges.end()}, addresses, *filesMeasure(), Language::Cpp,
                       nullptr);
    for (qint64 &weight : graph.weights)
        weight = qint64(random() % 20);
    return graph;
}

void expectOneTreeForEachRootToAgree(const WeighedGraph &graph, const std::vector<int> &roots)
{
    Savings expected(graph);
    for (const int root : roots)
        expected.add(Savings(graph, root));
    Progress progress;
    const Savings found = savingsOf(graph, roots, progress);
    EXPECT_EQ(found.total, expected.total);
    EXPECT_EQ(found.rebuilds, expected.rebuilds);
    EXPECT_EQ(found.ofFiles, expected.ofFiles);
    EXPECT_EQ(found.ofEdges, expected.ofEdges);
}

TEST(Savings, AreExactAboveInsideAndBelowALargeCycle)
{
    constexpr int above = 30;
    constexpr int ring = 110;
    constexpr int size = above + ring + 30;
    for (unsigned seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const auto below = [&random](int end) { return int(random() % end); };
        std::set<std::pair<int, int>> edges;
        for (int i = 0; i < ring; ++i)
            edges.emplace(above + i, above + (i + 1) % ring);
        for (int chords = below(2) == 0 ? below(6) : below(120); chords > 0; --chords)
            edges.emplace(above + below(ring), above + below(ring));
        for (int others = below(150); others > 0; --others) {
            edges.emplace(below(above), below(2) == 0 ? below(above) : below(size));
            edges.emplace(below(size), above + ring + below(size - above - ring));
        }
        std::erase_if(edges, [](const auto &edge) { return edge.first == edge.second; });
        std::vector<int> roots;
        for (int vertex = 0; vertex < size; ++vertex) {
            if (below(3) == 0)
                roots.push_back(vertex);
        }
        expectOneTreeForEachRootToAgree(weighed(size, edges, random), roots);
    }
}

TEST(Savings, AreExactWhereTheShortCutWouldTakeTooMuchMemory)
{
    constexpr int size = 1200;
    std::mt19937 random(size);
    std::set<std::pair<int, int>> edges;
    for (int i = 0; i + 1 < size; ++i) {
        edges.emplace(i, i + 1);
        if (i < size / 2)
            edges.emplace(size - 1 - i, i);
    }
    const WeighedGraph graph = weighed(size, edges, random);
    const std::vector roots{0, size / 2};
    EXPECT_FALSE(savingsBehind(1, graph, roots, Progress()));
    expectOneTreeForEachRootToAgree(graph, roots);
}

} // namespace
} // namespace incmap::test
