#include "diff/effects.h"

#include <set>

namespace incmap {
namespace {

/// Both releases over one set of files. The two graphs differ by the reported changes only, so
/// that knowing more about one side makes no cycle and no growth.
class Union
{
public:
    explicit Union(const ReleaseDiff &diff)
        : m_diff(diff)
        , m_size(diff.releases[After]->catalog.fileCount())
        , m_ofBefore(diff.files.counterpart[Before])
    {
        for (FileId id = 0; id < FileId(m_ofBefore.size()); ++id) {
            if (m_ofBefore[id] == noFile) {
                m_ofBefore[id] = m_size++;
                m_onlyBefore.push_back(id);
            }
        }
    }

    int vertex(Side side, FileId file) const { return side == After ? file : m_ofBefore[file]; }

    QString name(int vertex) const
    {
        const int extra = vertex - m_diff.releases[After]->catalog.fileCount();
        return extra < 0 ? comparedName(m_diff, After, vertex)
                         : comparedName(m_diff, Before, m_onlyBefore[extra]);
    }

    Digraph graph(Side side, Belief atLeast) const
    {
        const Side other = otherSide(side);
        std::set<std::pair<int, int>> gone;
        for (const IncludeChange &change : m_diff.includeChanges[other]) {
            if (change.toFile != noFile)
                gone.emplace(vertex(other, change.fromFile), vertex(other, change.toFile));
        }
        Digraph::Pairs pairs;
        for (const Side from : {Before, After}) {
            const std::vector<FileFacts> &files = m_diff.releases[from]->facts.files;
            for (FileId id = 0; id < FileId(files.size()); ++id) {
                for (const Include &include : files[id].includes) {
                    const std::pair edge(vertex(from, id), vertex(from, include.to));
                    if (include.belief >= atLeast && !gone.contains(edge))
                        pairs.push_back(edge);
                }
            }
        }
        for (const IncludeChange &change : m_diff.includeChanges[side]) {
            if (change.toFile != noFile && (change.certain || atLeast < Belief::Certain))
                pairs.emplace_back(vertex(side, change.fromFile), vertex(side, change.toFile));
        }
        return {m_size, pairs};
    }

private:
    const ReleaseDiff &m_diff;
    int m_size;
    std::vector<int> m_ofBefore;
    std::vector<FileId> m_onlyBefore;
};

void findCycles(const Union &both, ReleaseDiff &diff)
{
    const BothSides<Digraph> graphs{both.graph(Before, Belief::Certain),
                                    both.graph(After, Belief::Certain)};
    for (const Side side : {Before, After}) {
        // A cycle that only shrank is not new.
        const std::vector<int> there = componentsOf(graphs[otherSide(side)]);
        for (const std::vector<int> &cycle : cyclesOf(graphs[side])) {
            if (std::ranges::all_of(cycle, [&](int v) { return there[v] == there[cycle.front()]; }))
                continue;
            QStringList names;
            for (const int vertex : cycle)
                names.append(both.name(vertex));
            names.sort();
            diff.cycles[side].push_back(names);
        }
        std::sort(diff.cycles[side].begin(), diff.cycles[side].end());
    }
}

void countGraphsThatShow(const Release &release, std::vector<IncludeChange> &changes)
{
    std::vector<int> graphs(release.catalog.fileCount());
    for (const int graph : release.graphs) {
        const Outline &outline = release.drawings[graph].outline;
        for (const Box &box : outline.boxes) {
            if (box.hasFile() && outline.kind == GraphKind::Includes)
                ++graphs[box.file];
        }
    }
    for (IncludeChange &change : changes)
        change.graphs = std::max(change.graphs, graphs[change.fromFile]);
}

void findGrowth(const BothSides<Digraph> &graphs, ReleaseDiff &diff)
{
    const BothSides<std::vector<int>> counts{reachCounts(graphs[Before]),
                                             reachCounts(graphs[After])};
    for (FileId id = 0; id < diff.releases[After]->catalog.fileCount(); ++id) {
        if (diff.files.counterpart[After][id] != noFile && counts[Before][id] != counts[After][id])
            diff.growth.push_back(
                {id, comparedName(diff, After, id), {counts[Before][id], counts[After][id]}});
    }
    std::ranges::sort(diff.growth, {},
                      [](const ReleaseDiff::Growth &g) { return std::pair(-g.change(), g.name); });
}

} // namespace

void addEffects(ReleaseDiff &diff)
{
    if (diff.includeChanges[Before].empty() && diff.includeChanges[After].empty())
        return;
    const Union both(diff);
    findCycles(both, diff);
    if (diff.seesEveryGraph()) {
        const BothSides<Digraph> graphs{both.graph(Before, Belief::Likely),
                                        both.graph(After, Belief::Likely)};
        findGrowth(graphs, diff);
        for (const Side side : {Before, After}) {
            const std::vector<int> includers = reachCounts(graphs[side].reversed());
            for (IncludeChange &change : diff.includeChanges[side])
                change.graphs = 1 + includers[both.vertex(side, change.fromFile)];
        }
    } else if (!diff.isSingleGraph) {
        for (const Side side : {Before, After})
            countGraphsThatShow(*diff.releases[side], diff.includeChanges[side]);
    }
    for (std::vector<IncludeChange> &changes : diff.includeChanges) {
        std::ranges::sort(changes, [](const IncludeChange &a, const IncludeChange &b) {
            return std::tie(b.graphs, a.from, a.to) < std::tie(a.graphs, b.from, b.to);
        });
    }
}

} // namespace incmap
