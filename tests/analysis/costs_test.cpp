#include "analysis/costs.h"
#include "analysis/fewestcuts.h"
#include "analysis/ordering.h"
#include "support/support.h"

#include <bit>
#include <numeric>
#include <random>

namespace incmap::test {
namespace {

using Arrows = Digraph::Pairs;

Arrows randomArrows(std::mt19937 &random, int size, int count)
{
    std::set<std::pair<int, int>> arrows;
    for (int i = 0; i < count; ++i) {
        if (const int from = int(random() % size), to = int(random() % size); from != to)
            arrows.emplace(from, to);
    }
    return {arrows.begin(), arrows.end()};
}

/// Without the start itself, unless it is asked for.
std::set<int> reachedFrom(int start, const Arrows &arrows, bool withStart = false)
{
    std::set<int> reached;
    for (std::size_t before = 1; before != reached.size();) {
        before = reached.size();
        for (const auto &[from, to] : arrows) {
            if (from == start || reached.contains(from))
                reached.insert(to);
        }
    }
    if (!withStart)
        reached.erase(start);
    return reached;
}

Arrows without(Arrows arrows, const Arrows &cut)
{
    std::erase_if(arrows, [&cut](const auto &arrow) { return std::ranges::count(cut, arrow) > 0; });
    return arrows;
}

/// The size of the smallest set of arrows after whose cut `isDone` holds.
int fewestByBruteForce(const Arrows &arrows, const std::function<bool(const Arrows &)> &isDone)
{
    int fewest = int(arrows.size());
    for (unsigned cut = 0; cut < 1U << arrows.size(); ++cut) {
        Arrows kept;
        for (std::size_t i = 0; i < arrows.size() && std::popcount(cut) < fewest; ++i) {
            if ((cut >> i & 1) == 0)
                kept.push_back(arrows[i]);
        }
        if (std::popcount(cut) < fewest && isDone(kept))
            fewest = std::popcount(cut);
    }
    return fewest;
}

TEST(Ordering, FindsAPlantedOrderInALargeTangle)
{
    for (unsigned seed = 0; seed < 10; ++seed) {
        constexpr int size = 30;
        std::mt19937 random(seed);
        std::vector<int> planted(size);
        std::iota(planted.begin(), planted.end(), 0);
        std::ranges::shuffle(planted, random);
        Arrows arrows;
        for (const auto &[from, to] : randomArrows(random, size, 300)) {
            const auto [upper, lower] = std::minmax(from, to);
            arrows.push_back(random() % 6 == 0 ? std::pair(planted[lower], planted[upper])
                                               : std::pair(planted[upper], planted[lower]));
        }
        const auto backward = [&arrows](const auto &placeOf) {
            return std::ranges::count_if(arrows, [&](const auto &arrow) {
                return placeOf(arrow.first) > placeOf(arrow.second);
            });
        };
        const std::vector<int> places = placesAlongEdges(size, arrows);
        EXPECT_LT(backward([&](int vertex) { return places[vertex]; }),
                  backward([&](int vertex) { return std::ranges::find(planted, vertex); }))
            << seed;
    }
}

TEST(Costs, AgreeWithBruteForceOnGraphsWithCycles)
{
    constexpr int roots = 3;
    for (unsigned seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const int size = roots + 1 + int(random() % 10);
        const Arrows arrows = randomArrows(random, size, int(random() % 30));
        const Measure *weight = allMeasures()[seed % 2];
        IncludeGraph graph;
        graph.hasEveryLine = true;
        graph.files.resize(size);
        for (int i = 0; i < size; ++i) {
            graph.files[i].path = QString::number(i) + (i < roots ? ".cpp" : ".h");
            graph.files[i].isUnit = i < roots;
            graph.files[i].codeLines = {0, 1 + int(random() % 50)};
            graph.files[i].kind = File::Kind::Project;
        }
        for (const auto &[from, to] : arrows)
            graph.files[from].includes.push_back({.to = to});
        const auto weigh = [&](const std::set<int> &files) {
            qint64 sum = 0;
            for (const int file : files)
                sum += weight == filesMeasure() ? 1 : graph.files[file].codeLines->cpp;
            return sum;
        };
        const auto total = [&](const Arrows &kept) {
            qint64 sum = 0;
            for (int root = 0; root < roots; ++root)
                sum +=
                    weigh(reachedFrom(root, kept)) + (weight == linesMeasure() ? weigh({root}) : 0);
            return sum;
        };

        Progress progress;
        const Costs costs = valueOf(costsOf(graph, {weight}, progress));
        EXPECT_EQ(costs.total, total(arrows));
        EXPECT_EQ(totalOf(graph, {weight}, progress), costs.total);
        std::map<std::pair<int, int>, qint64> expected;
        std::map<std::pair<int, int>, qint64> found;
        for (const auto &arrow : arrows) {
            if (const qint64 saves = costs.total - total(without(arrows, {arrow})); saves > 0)
                expected[arrow] = saves;
        }
        for (const Costs::OfInclude &include : costs.includes)
            found[{include.from, include.to}] = include.saves;
        EXPECT_EQ(found, expected);
        for (const Costs::OfHeader &header : costs.headers) {
            Arrows kept = arrows;
            std::erase_if(kept,
                          [&header](const auto &arrow) { return arrow.second == header.file; });
            EXPECT_EQ(header.saves, costs.total - total(kept));
            EXPECT_EQ(header.pullsIn, weigh(reachedFrom(header.file, arrows))
                                          + (weight == linesMeasure() ? weigh({header.file}) : 0));
            int rebuilds = 0;
            for (int root = 0; root < roots; ++root)
                rebuilds += int(reachedFrom(root, arrows).contains(header.file));
            EXPECT_EQ(header.rebuilds, rebuilds);
        }
    }
}

TEST(FewestCuts, PartTwoFilesAsCheaplyAsBruteForce)
{
    for (unsigned seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        constexpr int size = 5;
        const Arrows arrows = randomArrows(random, size, 14);
        FileGraph graph;
        graph.nodes.resize(size);
        for (const auto &[from, to] : arrows)
            graph.edges.push_back({.parent = from, .child = to});
        const auto areParted = [](const Arrows &kept) { return !reachedFrom(0, kept).contains(1); };
        Arrows cut;
        for (const int edge : minimumCut(graph, 0, 1))
            cut.push_back(arrows[edge]);
        EXPECT_TRUE(areParted(without(arrows, cut)));
        EXPECT_EQ(cut.size(), fewestByBruteForce(arrows, areParted));
    }
}

TEST(FewestCuts, BreakEveryCycleAndSmallOnesAsCheaplyAsBruteForce)
{
    for (unsigned seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const bool isSmall = seed % 2 == 0;
        const int size = isSmall ? 5 : 30;
        Arrows arrows = randomArrows(random, size, isSmall ? 6 : 60);
        std::vector<FileId> files;
        for (int i = 0; i < size; ++i) {
            files.push_back(i);
            if (std::ranges::count(arrows, std::pair(i, (i + 1) % size)) == 0)
                arrows.emplace_back(i, (i + 1) % size);
        }
        const auto hasNoCycle = [&files](const Arrows &kept) {
            return std::ranges::none_of(
                files, [&kept](int file) { return reachedFrom(file, kept, true).contains(file); });
        };
        const Arrows cut = includesThatBreak(files, Digraph(size, arrows));
        EXPECT_TRUE(hasNoCycle(without(arrows, cut)));
        EXPECT_LE(cut.size(), isSmall ? fewestByBruteForce(arrows, hasNoCycle) : arrows.size() / 3);
    }
}

} // namespace
} // namespace incmap::test
