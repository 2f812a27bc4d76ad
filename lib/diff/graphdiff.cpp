#include "diff/graphdiff.h"

#include <map>

namespace incmap {
namespace {

/// Looks at what one side has and the other lacks.
class OneWay
{
public:
    OneWay(Side side, const BothSides<const Graph *> &graphs, const BothSides<Digraph> &children,
           const ReleasePair &pair, GraphDiff &diff)
        : m_side(side)
        , m_here(*graphs[side])
        , m_there(*graphs[otherSide(side)])
        , m_childrenHere(children[side])
        , m_childrenThere(children[otherSide(side)])
        , m_pair(pair)
        , m_facts(pair.releases[otherSide(side)]->facts)
        , m_match(diff.match[side])
        , m_diff(diff)
        , m_state(m_here.nodes.size(), State::Unknown)
    {}

    void compare()
    {
        if (std::ranges::find(m_match, -1) != m_match.end())
            classifyBoxes();
        compareEdges();
    }

private:
    enum class State : char { Unknown, CutOff, Likely, Certain };

    bool isChanged(int node) const { return m_state[node] >= State::Likely; }

    bool thereMayBeTruncated() const
    {
        const Side there = otherSide(m_side);
        if (m_there.nodes.empty())
            return m_pair.releases[there]->isWhole();
        // A map from before 1.8.15 hides its size, and so whether it reached a limit.
        const bool hidesSize = m_there.linkedOnly && !m_here.linkedOnly && !m_there.partial
                               && m_pair.releases[there]->isWhole();
        return hidesSize || m_pair.limits[there].mayBeCut(m_there);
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
        const FileId file = m_pair.counterpartOf(m_side, m_here.nodes[child]);
        if (file == noFile && m_here.nodes[child].hasFile()
            && m_pair.hasNameless[otherSide(m_side)])
            return false;
        if (m_there.kind == GraphKind::IncludedBy) {
            if (file != noFile)
                return m_facts.belief(file, twin.file) == Belief::Absent;
            // A file may have no graph and be in none, but it has a page.
            const Side there = otherSide(m_side);
            return m_facts.files[twin.file].includersListed
                   || (m_pair.releases[there]->isWhole() && m_pair.hasPages[there]);
        }
        const Coverage needed = m_here.nodes[child].hasFile() ? Coverage::Linked : Coverage::All;
        return file == noFile ? m_facts.files[twin.file].coverage >= needed
                              : m_facts.belief(twin.file, file) == Belief::Absent;
    }

    void classifyBoxes()
    {
        if (thereMayBeTruncated())
            classifyAgainstTruncated();
        for (int node = 0; node < m_here.size(); ++node) {
            const Node &box = m_here.nodes[node];
            if (m_match[node] >= 0 || (m_there.linkedOnly && !box.hasFile())
                || (node == m_here.root && box.area < 0))
                continue;
            if (!thereMayBeTruncated())
                m_state[node] = isIdentified(box) ? State::Certain : State::Likely;
            if (isChanged(node))
                m_diff.boxes[m_side].push_back({node, m_state[node] == State::Certain});
            else
                m_diff.cutOff[m_side].push_back(node);
        }
    }

    /// A named box can still be one that the other side shows without a name.
    bool isIdentified(const Node &box) const
    {
        const auto isTwin = [&box](const Node &other) {
            return other.name.isEmpty() && other.hasFile() == box.hasFile();
        };
        return !box.name.isEmpty()
               && (m_there.size() > 4096 || std::ranges::none_of(m_there.nodes, isTwin));
    }

    /// A box is new only if the other release does not include it, and a new include leads to it.
    void classifyAgainstTruncated()
    {
        if (m_there.root < 0 || m_here.root < 0)
            return;
        const Side there = otherSide(m_side);
        const bool inverse = m_there.kind == GraphKind::IncludedBy;
        std::vector<int> reached = (inverse ? m_pair.includers : m_pair.includes)[there].reachable(
            m_there.nodes[m_there.root].file);
        std::sort(reached.begin(), reached.end());
        const bool allKnown =
            m_pair.releases[there]->isWhole() && (!inverse || m_pair.hasPages[there])
            && std::ranges::all_of(reached,
                                   [this](FileId id) { return m_facts.files[id].isFullyListed(); });

        std::vector<int> queue;
        const auto consider = [&](int node) {
            const Node &box = m_here.nodes[node];
            if (m_match[node] >= 0 || m_state[node] != State::Unknown)
                return;
            const bool included =
                std::ranges::binary_search(reached, m_pair.counterpartOf(m_side, box));
            const bool isUnsure = box.name.isEmpty() && queue.empty();
            m_state[node] = included || isUnsure            ? State::CutOff
                            : allKnown && isIdentified(box) ? State::Certain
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
                if (isChanged(parent) && (m_match[child] < 0 ? isChanged(child) : edge.certain)) {
                    add(index, edge.certain && m_state[parent] == State::Certain, false);
                } else if (m_match[parent] >= 0 && isChanged(child)) {
                    const bool proved =
                        truncated ? isAbsentThere(parent, child) : m_state[child] == State::Certain;
                    add(index, edge.certain && proved && !isPairedByGuess(parent), true);
                } else if (m_match[parent] >= 0 && m_match[child] >= 0 && edge.certain
                           && childOf[m_match[child]] != parent && showsAll(parent, child)) {
                    add(index, named && !m_there.nodes[m_match[child]].name.isEmpty(), true);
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
               && (m_pair.releases[Before]->isWhole() || m_pair.releases[After]->isWhole());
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

    void add(int edge, bool certain, bool isCause)
    {
        m_diff.edges[m_side].push_back({edge, certain, isCause});
    }

    Side m_side;
    const Graph &m_here;
    const Graph &m_there;
    const Digraph &m_childrenHere;
    const Digraph &m_childrenThere;
    const ReleasePair &m_pair;
    const IncludeFacts &m_facts;
    const std::vector<int> &m_match;
    GraphDiff &m_diff;
    std::vector<State> m_state;
};

/// Where only the order tells, a box has moved if no parent that it may have had is one that it
/// may have now. Two different guesses are no change.
void compareCandidates(const BothSides<const Graph *> &graphs, const BothSides<Digraph> &children,
                       GraphDiff &diff)
{
    const Graph &before = *graphs[Before];
    const Graph &after = *graphs[After];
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
        for (const Side side : {Before, After}) {
            const int parent = graphs[side]->edges[bestEdge[side]].parent;
            diff.edges[side].push_back({bestEdge[side], false, diff.match[side][parent] >= 0});
        }
    }
    for (std::vector<GraphDiff::EdgeChange> &edges : diff.edges) {
        std::ranges::stable_sort(edges, {}, &GraphDiff::EdgeChange::edge);
        edges.erase(std::ranges::unique(edges, {}, &GraphDiff::EdgeChange::edge).begin(),
                    edges.end());
    }
}

void collectRewired(const BothSides<const Graph *> &graphs, GraphDiff &diff)
{
    std::map<int, BothSides<std::vector<std::pair<int, bool>>>> includers;
    for (const Side side : {Before, After}) {
        for (const GraphDiff::EdgeChange &change : diff.edges[side]) {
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
        if (twin >= 0 && graphs[Before]->nodes[twin].rect != graphs[After]->nodes[node].rect
            && !includers.contains(node))
            ++diff.moved;
    }
}

} // namespace

GraphDiff compareGraphs(const Graph &before, const Graph &after, const ReleasePair &pair)
{
    const BothSides<const Graph *> graphs{&before, &after};
    const BothSides<Digraph> children{Digraph(before), Digraph(after)};
    GraphDiff diff;
    diff.match = matchBoxes(graphs, pair.files);
    diff.common = after.size() - int(std::ranges::count(diff.match[After], -1));
    OneWay(Before, graphs, children, pair, diff).compare();
    OneWay(After, graphs, children, pair, diff).compare();
    compareCandidates(graphs, children, diff);
    collectRewired(graphs, diff);
    return diff;
}

GraphDiff compareOrList(const Graph &before, const Graph &after, const BothSides<int> &graphs,
                        const ReleasePair &pair)
{
    if (graphs[Before] >= 0 && graphs[After] >= 0)
        return compareGraphs(before, after, pair);
    const Side side = graphs[Before] >= 0 ? Before : After;
    const int size = (side == Before ? before : after).size();
    GraphDiff diff;
    diff.match[side].assign(size, -1);
    for (int node = 0; node < size; ++node)
        diff.boxes[side].push_back({node, true});
    return diff;
}

} // namespace incmap
