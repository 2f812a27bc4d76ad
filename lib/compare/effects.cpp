#include "compare/effects.h"

#include "analysis/reach.h"
#include "compare/unitedgraphs.h"

#include <algorithm>

namespace incmap {
namespace {

void findCycles(const UnitedGraphs &both, GraphDifference &difference)
{
    for (const Side side : {Before, After}) {
        if (difference.fates[side].empty())
            continue;
        const std::vector<std::vector<int>> cycles = cyclesOf(both.proved(side));
        if (cycles.empty())
            continue;
        // A cycle that only shrank is not new.
        const std::vector<int> there = componentsOf(both.possible(otherSide(side)));
        for (const std::vector<int> &cycle : cycles) {
            if (std::ranges::all_of(cycle, [&](int v) { return there[v] == there[cycle.front()]; }))
                continue;
            QStringList names;
            for (const int vertex : cycle)
                names.append(both.nameOf(vertex));
            names.sort();
            difference.cycles[side].push_back(names);
        }
        std::sort(difference.cycles[side].begin(), difference.cycles[side].end());
    }
}

void findGrowth(const BothSides<std::vector<int>> &counts, GraphDifference &difference)
{
    const FileMatch &files = difference.files;
    for (FileId id = 0; id < FileId(files.names[After].size()); ++id) {
        if (files.counterpart[After][id] != noFile && counts[Before][id] != counts[After][id])
            difference.growth.push_back(
                {id, files.names[After][id], {counts[Before][id], counts[After][id]}});
    }
    std::ranges::sort(difference.growth, {}, [](const GraphDifference::Growth &g) {
        return std::pair(-g.change(), g.name);
    });
}

} // namespace

void addEffects(const GraphPair &graphs, GraphDifference &difference, const Progress &progress,
                bool withGrowth)
{
    if (difference.isEmpty())
        return;
    const UnitedGraphs both(graphs, difference);
    findCycles(both, difference);
    if (!difference.countsAllGraphs)
        return;
    BothSides<std::vector<int>> pulledIn;
    for (const Side side : {Before, After}) {
        const std::size_t changeCount =
            difference.includeChanges[side].size() + difference.switched[side].size();
        if (changeCount == 0 && !withGrowth)
            continue;
        const Digraph includes = both.levelled(side);
        if (withGrowth)
            pulledIn[side] = reachCounts(includes, progress);
        const Digraph includers = includes.reversed();
        constexpr std::size_t fewChanges = 16;
        const std::vector<int> counts =
            changeCount > fewChanges ? reachCounts(includers, progress) : std::vector<int>();
        for (std::vector<IncludeChange> *changes :
             {&difference.includeChanges[side], &difference.switched[side]}) {
            for (IncludeChange &change : *changes) {
                const int from = both.vertex(side, change.fromFile);
                change.graphs =
                    counts.empty() ? int(includers.reachable(from).size()) : 1 + counts[from];
            }
        }
    }
    if (withGrowth)
        findGrowth(pulledIn, difference);
}

std::vector<ReachChange> reachChangesOf(const GraphPair &graphs, const GraphDifference &difference,
                                        const Progress &progress)
{
    const UnitedGraphs both(graphs, difference);
    ByDirection<BothSides<Digraph>> arcs;
    for (const Side side : {Before, After}) {
        arcs.includes[side] = both.levelled(side);
        arcs.includedBy[side] = arcs.includes[side].reversed();
    }
    std::vector<ReachChange> found;
    for (const GraphKind kind : bothDirections) {
        const bool inverse = kind == GraphKind::IncludedBy;
        std::vector<bool> holdsChange(both.size());
        for (const Side side : {Before, After}) {
            std::vector<int> ends;
            for (const auto &[include, fate] : difference.fates[side]) {
                if (isChange(fate))
                    ends.push_back(both.vertex(side, inverse ? include.second : include.first));
            }
            for (const int vertex :
                 (inverse ? arcs.includes : arcs.includedBy)[side].reachable(ends))
                holdsChange[vertex] = true;
        }
        const auto &[before, after] = arcs[kind];
        const BothSides<std::vector<int>> counts{reachCounts(before, progress),
                                                 reachCounts(after, progress)};
        const std::vector<int> common = commonReachCounts(before, after, progress);
        for (int vertex = 0; vertex < both.size(); ++vertex) {
            const auto [side, file] = both.fileOf(vertex);
            if (holdsChange[vertex] && graphs[side]->files[file].isProject()) {
                found.push_back({side,
                                 file,
                                 kind,
                                 {counts[Before][vertex], counts[After][vertex]},
                                 counts[After][vertex] - common[vertex],
                                 counts[Before][vertex] - common[vertex],
                                 difference.files.counterpart[side][file] != noFile});
            }
        }
    }
    return found;
}

} // namespace incmap
