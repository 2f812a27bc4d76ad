#include "compare/effects.h"

#include "analysis/reach.h"

#include <algorithm>

namespace incmap {
namespace {

void findCycles(IncludeDifference &difference)
{
    for (const Side side : {Before, After}) {
        if (difference.fates[side].empty())
            continue;
        const std::vector<std::vector<int>> cycles = cyclesOf(difference.proved(side));
        if (cycles.empty())
            continue;
        // A cycle that only shrank is not new.
        const std::vector<int> there = componentsOf(difference.possible(otherSide(side)));
        for (const std::vector<int> &cycle : cycles) {
            if (std::ranges::all_of(cycle, [&](int v) { return there[v] == there[cycle.front()]; }))
                continue;
            QStringList names;
            for (const int vertex : cycle)
                names.append(difference.nameOf(vertex));
            names.sort();
            difference.cycles[side].push_back(names);
        }
        std::sort(difference.cycles[side].begin(), difference.cycles[side].end());
    }
}

} // namespace

std::vector<Growth> growthOf(const IncludeDifference &difference, const Progress &progress)
{
    if (difference.isEmpty() || !difference.countsAllGraphs)
        return {};
    const BothSides<std::vector<int>> counts{reachCounts(difference.levelled(Before), progress),
                                             reachCounts(difference.levelled(After), progress)};
    const FileMatch &files = difference.files;
    std::vector<Growth> growth;
    for (FileId id = 0; id < FileId(files.names[After].size()); ++id) {
        if (files.counterpart[After][id] != noFile && counts[Before][id] != counts[After][id])
            growth.push_back({id, files.names[After][id], {counts[Before][id], counts[After][id]}});
    }
    std::ranges::sort(growth, {},
                      [](const Growth &file) { return std::pair(-file.change(), file.name); });
    return growth;
}

void addEffects(IncludeDifference &difference, const Progress &progress)
{
    if (difference.isEmpty())
        return;
    findCycles(difference);
    if (!difference.countsAllGraphs)
        return;
    for (const Side side : {Before, After}) {
        const std::size_t changeCount =
            difference.includeChanges[side].size() + difference.switched[side].size();
        if (changeCount == 0)
            continue;
        const Digraph includers = difference.levelled(side).reversed();
        constexpr std::size_t fewChanges = 16;
        const std::vector<int> counts =
            changeCount > fewChanges ? reachCounts(includers, progress) : std::vector<int>();
        for (std::vector<IncludeChange> *changes :
             {&difference.includeChanges[side], &difference.switched[side]}) {
            for (IncludeChange &change : *changes) {
                const int from = difference.vertex(side, change.fromFile);
                change.graphs =
                    counts.empty() ? int(includers.reachable(from).size()) : 1 + counts[from];
            }
        }
    }
}

std::vector<ReachChange> reachChangesOf(const IncludeDifference &difference,
                                        const Progress &progress)
{
    ByDirection<BothSides<Digraph>> arcs;
    for (const Side side : {Before, After}) {
        arcs.includes[side] = difference.levelled(side);
        arcs.includedBy[side] = arcs.includes[side].reversed();
    }
    std::vector<ReachChange> found;
    for (const GraphKind kind : bothDirections) {
        const bool inverse = kind == GraphKind::IncludedBy;
        std::vector<bool> holdsChange(difference.size());
        for (const Side side : {Before, After}) {
            std::vector<int> ends;
            for (const auto &[include, fate] : difference.fates[side]) {
                if (isChange(fate))
                    ends.push_back(
                        difference.vertex(side, inverse ? include.second : include.first));
            }
            for (const int vertex :
                 (inverse ? arcs.includes : arcs.includedBy)[side].reachable(ends))
                holdsChange[vertex] = true;
        }
        const auto &[before, after] = arcs[kind];
        const BothSides<std::vector<int>> counts{reachCounts(before, progress),
                                                 reachCounts(after, progress)};
        const std::vector<int> common = commonReachCounts(before, after, progress);
        for (int vertex = 0; vertex < difference.size(); ++vertex) {
            const auto [side, file] = difference.refOf(vertex);
            if (holdsChange[vertex] && difference.graph(side).files[file].isProject()) {
                found.push_back({side, file, kind, counts[After][vertex] - common[vertex],
                                 counts[Before][vertex] - common[vertex]});
            }
        }
    }
    return found;
}

} // namespace incmap
