#include "release/mapdifference.h"

#include "analysis/chains.h"
#include "analysis/closure.h"
#include "release/comparison.h"

#include <map>

namespace incmap {
namespace {

/// Looks at what one side has and the other lacks.
class OneWay
{
public:
    OneWay(Side side, const BothSides<const FileGraph *> &graphs,
           const BothSides<Digraph> &children, const Comparison &comparison, MapDifference &diff)
        : m_side(side)
        , m_here(*graphs[side])
        , m_there(*graphs[otherSide(side)])
        , m_childrenHere(children[side])
        , m_childrenThere(children[otherSide(side)])
        , m_comparison(comparison)
        , m_known(comparison.graph(otherSide(side)))
        , m_match(diff.match[side])
        , m_diff(diff)
        , m_state(m_here.nodes.size(), State::Unknown)
        , m_thereIsAtOurLimit(thereIsAtOurLimit())
    {
        m_files.reserve(m_here.nodes.size());
        for (const Node &node : m_here.nodes)
            m_files.push_back(fileOfNode(comparison.graph(side), node));
        m_fates.reserve(m_here.edges.size());
        for (const Edge &edge : m_here.edges)
            m_fates.push_back(comparison.fateOf(side, m_files[m_here.includer(edge)],
                                                m_files[m_here.included(edge)]));
    }

    void compare()
    {
        if (std::ranges::find(m_match, -1) != m_match.end())
            classifyBoxes();
        compareEdges();
    }

    /// Whether the lists say that nothing here changed, though they cannot name every box.
    bool isSettledByLists() const
    {
        const IncludeGraph &graph = m_comparison.graph(m_side);
        const auto isListed = [&graph](FileId id) {
            return id == noFile || !graph.files[id].isProject() || graph.files[id].isListed;
        };
        return !m_here.orderEdited && m_here.kind == GraphKind::Includes
               && std::ranges::none_of(m_fates, isChange) && std::ranges::all_of(m_files, isListed)
               && std::ranges::none_of(m_files, [&](FileId id) {
                      const auto &fates = m_comparison.fates[m_side];
                      return std::any_of(fates.lower_bound({id, 0}), fates.lower_bound({id + 1, 0}),
                                         [](const auto &entry) { return isChange(entry.second); });
                  });
    }

    /// Whether Doxygen may have skipped or hidden something that the lists of these boxes hold.
    bool hasDoubtfulLines() const
    {
        const IncludeGraph &graph = m_comparison.graph(m_side);
        const auto isDoubtful = [&graph](const Include &include) {
            return !include.certain || graph.files[include.to].mayBeProjectFile;
        };
        return std::ranges::any_of(m_files, [&](FileId id) {
            return id != noFile
                   && (graph.files[id].hasUnknownIncludes
                       || std::ranges::any_of(graph.files[id].includes, isDoubtful));
        });
    }

private:
    enum class State : char { Unknown, CutOff, Likely, Certain };

    bool isChanged(int node) const { return m_state[node] >= State::Likely; }

    static bool isSeenDifferently(Fate fate)
    {
        return fate == Fate::SameLine || fate == Fate::NotComparable;
    }

    /// The file on the other side that a box stands for, or noFile.
    FileId counterpartOf(int node) const
    {
        const Node &box = m_here.nodes[node];
        return box.hasFile() ? m_comparison.files.counterpart[m_side][box.file]
                             : fileOfNode(m_known, box);
    }

    bool thereMayBeTruncated() const
    {
        // A map from before 1.8.15 hides its size, and so whether it reached a limit.
        const bool hidesSize =
            m_there.nodes.empty() || (m_there.linkedOnly && !m_here.linkedOnly && !m_there.partial);
        return m_there.mayBeCut || (hidesSize && m_known.coversProject()) || m_thereIsAtOurLimit;
    }

    /// A bare map does not say that it was cut, but it may be as large as one that was.
    bool thereIsAtOurLimit() const
    {
        return !m_there.hasAllEdges() && std::ranges::any_of(m_here.nodes, &Node::truncated)
               && !std::ranges::all_of(m_here.nodes, &Node::drawn)
               && m_there.size() >= std::ranges::count(m_here.nodes, true, &Node::drawn);
    }

    /// Whether the other side proves that a matched parent has no such child, shown or not.
    bool isAbsentThere(int parent, int child) const
    {
        const Node &twin = m_there.nodes[m_match[parent]];
        if (m_match[parent] == m_there.root
            || (m_there.evidence == Evidence::Picture && !twin.truncated))
            return true;
        if (!twin.hasFile() || m_here.nodes[child].name.isEmpty())
            return false;
        const FileId file = counterpartOf(child);
        if (file == noFile && m_here.nodes[child].hasFile() && m_known.hasUnknownFile)
            return false;
        const File &known = m_known.files[twin.file];
        if (m_there.kind == GraphKind::IncludedBy) {
            if (file != noFile)
                return m_known.includes(file, twin.file) == Answer::No;
            // A file may have no graph and be in none, but it has a page.
            return known.clues.includersKnown || m_known.scope == IncludeGraph::Scope::Documented;
        }
        const Coverage needed = m_here.nodes[child].hasFile() ? Coverage::Linked : Coverage::All;
        return file == noFile ? known.coverage >= needed
                              : m_known.includes(twin.file, file) == Answer::No;
    }

    /// A box is no change if it is here only through includes that the other side reads
    /// differently.
    void excuseBoxes()
    {
        if (m_here.root < 0 || std::ranges::none_of(m_fates, isSeenDifferently))
            return;
        std::vector<bool> excused(m_fates.size());
        for (int edge = 0; edge < int(excused.size()); ++edge)
            excused[edge] = isSeenDifferently(m_fates[edge]);
        const Chains all(m_here);
        const Chains others(m_here, -1, excused);
        for (int node = 0; node < m_here.size(); ++node) {
            if (m_match[node] < 0 && all.depth(node) >= 0 && others.depth(node) < 0)
                m_state[node] = State::CutOff;
        }
    }

    void classifyBoxes()
    {
        excuseBoxes();
        if (thereMayBeTruncated())
            classifyAgainstTruncated();
        for (int node = 0; node < m_here.size(); ++node) {
            const Node &box = m_here.nodes[node];
            if (m_match[node] >= 0 || box.superseded || (m_there.linkedOnly && !box.hasFile())
                || (node == m_here.root && box.area < 0))
                continue;
            if (!thereMayBeTruncated() && m_state[node] == State::Unknown)
                m_state[node] =
                    isIdentified(box) && isSurelyReached(node) ? State::Certain : State::Likely;
            if (isChanged(node))
                m_diff.boxes[m_side].push_back({node, m_state[node] == State::Certain});
            else
                m_diff.cutOff[m_side].push_back(node);
        }
    }

    /// Doxygen draws only what the root reaches; the include graph can add what it likely does.
    bool isSurelyReached(int node)
    {
        if (m_here.nodes[node].drawn)
            return true;
        if (!m_certainChains) {
            std::vector<bool> likely(m_here.edges.size());
            for (std::size_t edge = 0; edge < likely.size(); ++edge)
                likely[edge] = !m_here.edges[edge].certain;
            m_certainChains.emplace(m_here, -1, likely);
        }
        return m_certainChains->depth(node) >= 0;
    }

    /// A named box can still be one that the other side shows without a name.
    bool isIdentified(const Node &box) const
    {
        const auto isTwin = [&box](const Node &other) {
            return other.name.isEmpty() && !other.superseded && other.hasFile() == box.hasFile();
        };
        return !box.name.isEmpty()
               && (m_there.size() > 4096 || std::ranges::none_of(m_there.nodes, isTwin));
    }

    /// A box is new only if the other release does not include it, and a new include leads to it.
    void classifyAgainstTruncated()
    {
        if (m_there.root < 0 || m_here.root < 0)
            return;
        std::vector<int> reached = m_comparison.arcs[otherSide(m_side)][m_there.kind].reachable(
            m_there.nodes[m_there.root].file);
        std::sort(reached.begin(), reached.end());
        const bool allKnown = (m_there.kind != GraphKind::IncludedBy
                               || m_known.scope == IncludeGraph::Scope::Documented)
                              && std::ranges::all_of(reached, [this](FileId id) {
                                     return m_known.files[id].hidesNothing();
                                 });

        std::vector<int> queue;
        const auto consider = [&](int node) {
            const Node &box = m_here.nodes[node];
            if (m_match[node] >= 0 || m_state[node] != State::Unknown)
                return;
            const bool included = std::ranges::binary_search(reached, counterpartOf(node));
            const bool isUnsure = box.name.isEmpty() && queue.empty();
            m_state[node] = included || isUnsure ? State::CutOff
                            : allKnown && isIdentified(box) && isSurelyReached(node)
                                ? State::Certain
                                : State::Likely;
            if (isChanged(node))
                queue.push_back(node);
        };
        for (const Edge &edge : m_here.edges) {
            const bool loose = m_match[edge.child] < 0 && !m_here.nodes[edge.child].name.isEmpty();
            const bool proved = loose && edge.certain && m_match[edge.parent] >= 0
                                && isAbsentThere(edge.parent, edge.child);
            if (proved || (loose && allKnown))
                consider(edge.child);
        }
        for (std::size_t i = 0; i < queue.size(); ++i) {
            for (const Digraph::Arc &arc : m_childrenHere.from(queue[i]))
                consider(arc.to);
        }
    }

    void compareEdges()
    {
        const bool truncated = thereMayBeTruncated();
        std::vector<int> childOf(m_there.nodes.size(), -1);
        for (int parent = 0; parent < m_here.size(); ++parent) {
            if (m_match[parent] >= 0) {
                for (const Digraph::Arc &arc : m_childrenThere.from(m_match[parent]))
                    childOf[arc.to] = parent;
            }
            for (const auto &[child, index] : m_childrenHere.from(parent)) {
                const Edge &edge = m_here.edges[index];
                const bool named = !m_here.nodes[child].name.isEmpty();
                if (isSeenDifferently(m_fates[index]) || m_here.nodes[child].superseded)
                    continue;
                const bool isProved =
                    isChange(m_fates[index]) && m_fates[index] != Fate::LikelyChanged;
                if (isChanged(parent) && (m_match[child] < 0 ? isChanged(child) : edge.certain)) {
                    add(index, edge.certain && m_state[parent] == State::Certain);
                } else if (m_match[parent] < 0
                           || m_here.nodes[parent].hasFile()
                                  != m_there.nodes[m_match[parent]].hasFile()) {
                    continue;
                } else if (isChanged(child)) {
                    const bool proved =
                        truncated ? isAbsentThere(parent, child) : m_state[child] == State::Certain;
                    add(index, edge.certain && (isProved || (proved && !isPairedByGuess(parent))));
                } else if (m_match[child] >= 0 && edge.certain && childOf[m_match[child]] != parent
                           && (isProved || showsAll(parent, child))) {
                    add(index, named && !m_there.nodes[m_match[child]].name.isEmpty());
                }
            }
        }
    }

    /// A linked box that only a short name stands for, on either side.
    bool isPairedByGuess(int node) const
    {
        const Node &box = m_here.nodes[node];
        return node != m_here.root && box.hasFile()
               && (box.name.isEmpty() || m_there.nodes[m_match[node]].name.isEmpty())
               && (m_comparison.graph(Before).coversProject()
                   || m_comparison.graph(After).coversProject());
    }

    /// Whether the other side would show this edge if it had it.
    bool showsAll(int parent, int child) const
    {
        if (m_there.partial)
            return m_there.drawnEdges;
        if (parent == child && m_there.evidence == Evidence::Order)
            return false;
        if (isPairedByGuess(parent) || isPairedByGuess(child))
            return false;
        // Which unnamed box is which is a guess, and a poor one where some are cut off.
        const Node &twin = m_there.nodes[m_match[child]];
        if ((twin.name.isEmpty() || m_here.nodes[child].name.isEmpty())
            && m_diff.common < std::max(m_here.size(), m_there.size())
            && (m_here.truncated || m_there.truncated)) {
            return false;
        }
        return m_there.nodes[m_match[parent]].children
               >= (twin.hasFile() ? Coverage::Linked : Coverage::All);
    }

    void add(int edge, bool certain) { m_diff.edges[m_side].push_back({edge, certain}); }

    Side m_side;
    const FileGraph &m_here;
    const FileGraph &m_there;
    const Digraph &m_childrenHere;
    const Digraph &m_childrenThere;
    const Comparison &m_comparison;
    /// The other side's include graph.
    const IncludeGraph &m_known;
    const std::vector<int> &m_match;
    MapDifference &m_diff;
    std::vector<State> m_state;
    bool m_thereIsAtOurLimit;
    std::vector<FileId> m_files; ///< By node.
    std::vector<Fate> m_fates;   ///< By edge.
    std::optional<Chains> m_certainChains;
};

/// Where only the order tells, a box has moved if no parent that it may have had is one that it
/// may have now. Two different guesses are no change.
void compareCandidates(const BothSides<const FileGraph *> &graphs,
                       const BothSides<Digraph> &children, MapDifference &diff)
{
    const FileGraph &before = *graphs[Before];
    const FileGraph &after = *graphs[After];
    if ((before.evidence != Evidence::Order && after.evidence != Evidence::Order
         && before.hasAllEdges() && after.hasAllEdges())
        || !diff.cutOff[Before].empty() || !diff.cutOff[After].empty()) {
        return;
    }
    std::optional<BothSides<Digraph>> parents;
    const BothSides<bool> exact{before.hasAllEdges(), after.hasAllEdges()};
    for (int node = 0; node < after.size(); ++node) {
        const BothSides<int> nodes{diff.match[After][node], node};
        if (nodes[Before] < 0)
            continue;
        const auto &was = before.nodes[nodes[Before]].candidates;
        const auto &is = after.nodes[node].candidates;
        if ((was.isEmpty() && (is.isEmpty() || !exact[Before])) || (is.isEmpty() && !exact[After])
            || (!was.isEmpty() && is.contains(diff.match[Before][was.front()]))) {
            continue;
        }
        if (!parents)
            parents = {children[Before].reversed(), children[After].reversed()};
        BothSides<std::vector<int>> possible;
        BothSides<int> bestEdge{-1, -1};
        for (const Side side : {Before, After}) {
            const auto &candidates = graphs[side]->nodes[nodes[side]].candidates;
            possible[side].assign(candidates.begin(), candidates.end());
            for (const Digraph::Arc &arc : (*parents)[side].from(nodes[side])) {
                possible[side].push_back(arc.to);
                if (arc.to == possible[side].front())
                    bestEdge[side] = arc.edge;
            }
        }
        std::sort(possible[After].begin(), possible[After].end());
        const auto stays = [&](int parent) {
            return std::ranges::binary_search(possible[After], diff.match[Before][parent]);
        };
        if (bestEdge[Before] < 0 || bestEdge[After] < 0
            || std::ranges::any_of(possible[Before], stays))
            continue;
        for (const Side side : {Before, After})
            diff.edges[side].push_back({bestEdge[side], false});
    }
    for (std::vector<MapDifference::EdgeChange> &edges : diff.edges) {
        std::ranges::stable_sort(edges, {}, &MapDifference::EdgeChange::edge);
        edges.erase(std::ranges::unique(edges, {}, &MapDifference::EdgeChange::edge).begin(),
                    edges.end());
    }
}

void collectRewired(const BothSides<const FileGraph *> &graphs, MapDifference &diff)
{
    std::map<int, BothSides<std::vector<std::pair<int, bool>>>> includers;
    for (const Side side : {Before, After}) {
        for (const MapDifference::EdgeChange &change : diff.edges[side]) {
            const Edge &edge = graphs[side]->edges[change.edge];
            const int box = graphs[side]->included(edge);
            if (diff.match[side][box] >= 0)
                includers[side == After ? box : diff.match[Before][box]][side].emplace_back(
                    graphs[side]->includer(edge), change.certain);
        }
    }
    for (const auto &[box, sides] : includers) {
        for (std::size_t i = 0; i < std::max(sides[Before].size(), sides[After].size()); ++i) {
            const auto at = [i](const auto &list) {
                return i < list.size() ? list[i] : std::pair(-1, true);
            };
            const auto lost = at(sides[Before]);
            const auto gained = at(sides[After]);
            diff.rewired.push_back({box, lost.first, gained.first, lost.second && gained.second});
        }
    }
    for (int node = 0; node < graphs[After]->size(); ++node) {
        const int twin = diff.match[After][node];
        if (twin >= 0 && graphs[Before]->nodes[twin].drawn && graphs[After]->nodes[node].drawn
            && graphs[Before]->nodes[twin].rect != graphs[After]->nodes[node].rect
            && !includers.contains(node))
            ++diff.moved;
    }
}

} // namespace

MapDifference compareGraphs(const FileGraph &before, const FileGraph &after,
                            const Comparison &comparison)
{
    const BothSides<const FileGraph *> graphs{&before, &after};
    const BothSides<Digraph> children{Digraph(before), Digraph(after)};
    MapDifference diff;
    diff.match = matchBoxes(graphs, comparison.files);
    diff.common = after.size() - int(std::ranges::count(diff.match[After], -1));
    BothSides<OneWay> ways{OneWay(Before, graphs, children, comparison, diff),
                           OneWay(After, graphs, children, comparison, diff)};
    for (OneWay &way : ways)
        way.compare();
    compareCandidates(graphs, children, diff);
    // A guess about unnamed boxes yields to the lists.
    const bool hasGuesses = !before.hasAllEdges() || !after.hasAllEdges()
                            || diff.common < std::max(before.size(), after.size());
    if (hasGuesses && std::ranges::all_of(ways, &OneWay::isSettledByLists)
        && std::ranges::any_of(ways, &OneWay::hasDoubtfulLines)) {
        for (const Side side : {Before, After}) {
            for (const MapDifference::BoxChange &box : std::exchange(diff.boxes[side], {}))
                diff.cutOff[side].push_back(box.node);
            diff.edges[side].clear();
        }
    }
    collectRewired(graphs, diff);
    return diff;
}

MapDifference listGraph(const FileGraph &graph, const FileRef &root, const Comparison &comparison)
{
    const Side there = otherSide(root.side);
    const FileId twin = comparison.bothOf(root)[there];
    // Doxygen also draws no graph where it would be too large.
    const bool isStillThere =
        twin != noFile && !comparison.arcs[there][graph.kind].from(twin).empty();
    const bool isProved = twin == noFile || !comparison.graph(there).coversProject()
                          || comparison.graph(there).scope == IncludeGraph::Scope::Documented;
    MapDifference diff;
    diff.match[root.side].assign(graph.size(), -1);
    for (int node = 0; node < graph.size(); ++node) {
        if (isStillThere)
            diff.cutOff[root.side].push_back(node);
        else
            diff.boxes[root.side].push_back({node, isProved});
    }
    return diff;
}

} // namespace incmap
