#include "compare/effects.h"

#include "analysis/digraph.h"

#include <algorithm>

namespace incmap {
namespace {

/// Both graphs over one set of vertices: the files of After, then those that only Before has.
class Union
{
public:
    Union(const GraphPair &graphs, const GraphDifference &difference)
        : m_graphs(graphs)
        , m_difference(difference)
        , m_ofBefore(difference.files.counterpart[Before])
    {
        for (FileId id = 0; id < FileId(m_ofBefore.size()); ++id) {
            if (m_ofBefore[id] == noFile) {
                m_ofBefore[id] = size();
                m_onlyBefore.push_back(id);
            }
        }
    }

    int size() const { return m_graphs[After]->size() + int(m_onlyBefore.size()); }
    int vertex(Side side, FileId file) const { return side == After ? file : m_ofBefore[file]; }

    std::pair<Side, FileId> fileOf(int vertex) const
    {
        const int extra = vertex - m_graphs[After]->size();
        return extra < 0 ? std::pair(After, vertex) : std::pair(Before, m_onlyBefore[extra]);
    }

    /// A side with all that only the other knows, so that the two differ by the changes alone, and
    /// knowing more about one makes no growth.
    Digraph levelled(Side side) const
    {
        return graphOf([&](Side from, const Include &include, Fate fate) {
            // Of two readings of one line, the one that found a file says more.
            if (fate == Fate::SameLine)
                return !m_graphs[from]->files[include.to].isOutside();
            return from == side || !isChange(fate);
        });
    }

    /// Only what the side itself proves.
    Digraph proved(Side side) const
    {
        return graphOf([side](Side from, const Include &include, Fate) {
            return from == side && include.certain;
        });
    }

    /// All that the side may have.
    Digraph possible(Side side) const
    {
        return graphOf([side](Side from, const Include &, Fate fate) {
            return from == side || (fate != Fate::Changed && fate != Fate::Switched);
        });
    }

private:
    template<typename Keeps>
    Digraph graphOf(const Keeps &keeps) const
    {
        Digraph::Pairs pairs;
        for (const Side side : {Before, After}) {
            const auto &fates = m_difference.fates[side];
            auto fate = fates.begin();
            for (FileId id = 0; id < m_graphs[side]->size(); ++id) {
                for (const Include &include : m_graphs[side]->files[id].includes) {
                    const std::pair ends(id, include.to);
                    while (fate != fates.end() && fate->first < ends)
                        ++fate;
                    if (keeps(side, include,
                              fate != fates.end() && fate->first == ends ? fate->second
                                                                         : Fate::Unchanged))
                        pairs.emplace_back(vertex(side, id), vertex(side, include.to));
                }
            }
        }
        std::ranges::sort(pairs);
        pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
        return {size(), pairs};
    }

    const GraphPair &m_graphs;
    const GraphDifference &m_difference;
    std::vector<int> m_ofBefore;
    std::vector<FileId> m_onlyBefore;
};

void findCycles(const Union &both, GraphDifference &difference)
{
    for (const Side side : {Before, After}) {
        const std::vector<std::vector<int>> cycles = cyclesOf(both.proved(side));
        if (cycles.empty())
            continue;
        // A cycle that only shrank is not new.
        const std::vector<int> there = componentsOf(both.possible(otherSide(side)));
        for (const std::vector<int> &cycle : cycles) {
            if (std::ranges::all_of(cycle, [&](int v) { return there[v] == there[cycle.front()]; }))
                continue;
            QStringList names;
            for (const int vertex : cycle) {
                const auto [owner, file] = both.fileOf(vertex);
                names.append(difference.files.names[owner][file]);
            }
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

void addEffects(const GraphPair &graphs, GraphDifference &difference, const Progress &progress)
{
    if (difference.isEmpty())
        return;
    const Union both(graphs, difference);
    findCycles(both, difference);
    if (!difference.countsAllGraphs)
        return;
    BothSides<std::vector<int>> pulledIn;
    for (const Side side : {Before, After}) {
        const Digraph includes = both.levelled(side);
        pulledIn[side] = reachCounts(includes, progress);
        const std::vector<int> includers = reachCounts(includes.reversed(), progress);
        for (std::vector<IncludeChange> *changes :
             {&difference.includeChanges[side], &difference.switched[side]}) {
            for (IncludeChange &change : *changes)
                change.graphs = 1 + includers[both.vertex(side, change.fromFile)];
        }
    }
    findGrowth(pulledIn, difference);
}

std::vector<ReachChange> reachChangesOf(const GraphPair &graphs, const GraphDifference &difference,
                                        const Progress &progress)
{
    const Union both(graphs, difference);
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
