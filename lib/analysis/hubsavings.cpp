#include "analysis/hubsavings.h"

#include "analysis/reach.h"

#include <algorithm>

namespace incmap {
namespace {

/// Sums of ranges of numbers that keep changing: a Fenwick tree.
class RangeSums
{
public:
    explicit RangeSums(std::size_t size)
        : m_sums(size + 1)
    {}

    void add(int index, qint64 amount)
    {
        for (++index; index < std::ssize(m_sums); index += index & -index)
            m_sums[index] += amount;
    }

    qint64 between(int first, int end) const { return before(end) - before(first); }

private:
    qint64 before(int end) const
    {
        qint64 sum = 0;
        for (; end > 0; end -= end & -end)
            sum += m_sums[end];
        return sum;
    }

    std::vector<qint64> m_sums;
};

/// For each vertex V of the hub's dominator tree, the weight that some starts reach among what V
/// dominates, without passing V. A start reaches whole subtrees there: those at which it enters the
/// tree, and those in their iterated dominance frontier.
class Bypasses
{
public:
    /// `graph` must outlive this.
    Bypasses(const Digraph &graph, int hub, const std::vector<qint64> &weights)
        : m_graph(graph)
        , m_tree(Dominators(graph).from(hub))
        , m_places(graph.size(), -1)
        , m_parents(m_tree.size())
        , m_before(m_tree.size() + 1)
        , m_seenBy(graph.size(), -1)
        , m_sums(m_tree.size())
    {
        for (int place = 0; place < std::ssize(m_tree); ++place) {
            m_places[m_tree[place].vertex] = place;
            m_before[place + 1] = m_before[place] + weights[m_tree[place].vertex];
            for (int child = place + 1; child < m_tree[place].end; child = m_tree[child].end)
                m_parents[child] = place;
        }
    }

    /// `arrivals` is the graph, reversed.
    /// False if they are too large. The hub's children are in none, as only the hub is above them.
    bool findFrontiers(const Digraph &arrivals)
    {
        const std::size_t most = 64 * std::size_t(m_graph.size());
        Digraph::Pairs frontiers;
        std::vector<int> lastGiven(m_tree.size());
        for (int place = 1; place < std::ssize(m_tree) && frontiers.size() <= most; ++place) {
            if (m_parents[place] == 0)
                continue;
            for (const Digraph::Arc &arc : arrivals.from(m_tree[place].vertex)) {
                for (int at = m_places[arc.to];
                     at > m_parents[place] && std::exchange(lastGiven[at], place) != place;
                     at = m_parents[at])
                    frontiers.emplace_back(m_tree[at].vertex, m_tree[place].vertex);
            }
        }
        m_frontiers = {m_graph.size(), frontiers};
        return frontiers.size() <= most;
    }

    /// Once for each start.
    void addStart(int start, qint64 times)
    {
        std::vector<int> tops;
        m_seenBy[start] = start;
        for (std::vector<int> open{start}; !open.empty();) {
            const int vertex = open.back();
            open.pop_back();
            if (holds(vertex) && m_parents[m_places[vertex]] != 0)
                tops.push_back(m_places[vertex]);
            for (const Digraph::Arc &arc : (holds(vertex) ? m_frontiers : m_graph).from(vertex)) {
                if (std::exchange(m_seenBy[arc.to], start) != start)
                    open.push_back(arc.to);
            }
        }
        // A subtree counts for the vertices above it, as far up as one that is reached itself.
        std::ranges::sort(tops);
        for (std::vector<int> around; const int top : tops) {
            while (!around.empty() && m_tree[around.back()].end <= top)
                around.pop_back();
            const qint64 amount = times * dominatedBy(m_tree[top].vertex);
            m_sums.add(top, amount);
            if (!around.empty())
                m_sums.add(around.back(), -amount);
            around.push_back(top);
        }
    }

    const std::vector<Dominators::Entry> &tree() const { return m_tree; }
    bool holds(int vertex) const { return m_places[vertex] >= 0; }

    /// With the vertex's own weight.
    qint64 dominatedBy(int vertex) const
    {
        const int place = m_places[vertex];
        return place < 0 ? 0 : m_before[m_tree[place].end] - m_before[place];
    }

    /// The sum over the starts so far. It means nothing for the hub.
    qint64 reachedPast(int vertex) const
    {
        const int place = m_places[vertex];
        return place < 0 ? 0 : m_sums.between(place + 1, m_tree[place].end);
    }

private:
    const Digraph &m_graph;
    std::vector<Dominators::Entry> m_tree;
    /// By vertex, its index in the tree.
    std::vector<int> m_places;
    /// These two go by place.
    std::vector<int> m_parents;
    std::vector<qint64> m_before;
    Digraph m_frontiers;
    std::vector<int> m_seenBy;
    RangeSums m_sums;
};

/// With one more vertex in the middle of each edge, so that an edge is cut as a vertex is.
Digraph withEdgesAsVertices(const WeighedGraph &graph)
{
    Digraph::Pairs halves;
    int middle = graph.arcs.size();
    for (const auto &[from, to] : graph.ends) {
        halves.emplace_back(from, middle);
        halves.emplace_back(middle++, to);
    }
    return {middle, halves};
}

/// Adds the roots to `targets`. Returns, by vertex, what those that it parts from the hub add.
std::vector<qint64> addRoots(Bypasses &targets, const std::vector<Dominators::Entry> &toHub,
                             const std::vector<qint64> &isRoot, const Progress &progress)
{
    std::vector<qint64> ofParted(isRoot.size());
    std::vector<Dominators::Entry> around;
    for (int place = 0; place < std::ssize(toHub) && !progress.isCancelled(); ++place) {
        const int vertex = around.emplace_back(toHub[place]).vertex;
        ofParted[vertex] = -targets.reachedPast(vertex);
        if (isRoot[vertex] != 0)
            targets.addStart(vertex, 1);
        for (; !around.empty() && around.back().end == place + 1; around.pop_back())
            ofParted[around.back().vertex] += targets.reachedPast(around.back().vertex);
    }
    return ofParted;
}

qint64 savingsOfHub(int hub, const WeighedGraph &graph, const Bypasses &targets,
                    const std::vector<int> &roots, const Progress &progress)
{
    Digraph::Pairs ends = graph.ends;
    std::erase_if(ends, [hub](const auto &edge) { return edge.second == hub; });
    std::vector<qint64> weights = graph.weights;
    for (int vertex = 0; vertex < graph.arcs.size(); ++vertex)
        weights[vertex] *= int(targets.holds(vertex));
    const std::vector<qint64> kept = reachSums({graph.arcs.size(), ends}, weights, progress);
    qint64 lost = 0;
    for (const int root : roots)
        lost += targets.dominatedBy(hub) - kept[root];
    return lost;
}

} // namespace

std::optional<Savings> savingsBehind(int hub, const WeighedGraph &graph,
                                     const std::vector<int> &roots, const Progress &progress)
{
    const Digraph down = withEdgesAsVertices(graph);
    const Digraph up = down.reversed();
    std::vector<qint64> weights = graph.weights;
    weights.resize(down.size());
    std::vector<qint64> isRoot(down.size());
    for (const int root : roots)
        isRoot[root] = 1;

    Bypasses targets(down, hub, weights);
    Bypasses sources(up, hub, isRoot);
    if (!targets.findFrontiers(up) || !sources.findFrontiers(down))
        return std::nullopt;
    const std::vector<qint64> ofParted = addRoots(targets, sources.tree(), isRoot, progress);
    for (const Dominators::Entry &target : targets.tree()) {
        if (weights[target.vertex] != 0 && !progress.isCancelled())
            sources.addStart(target.vertex, weights[target.vertex]);
    }

    const qint64 whole = targets.dominatedBy(hub);
    const auto lostWithout = [&](int vertex) {
        const qint64 parted = sources.dominatedBy(vertex);
        return ((parted - isRoot[vertex]) * whole - sources.reachedPast(vertex))
               + ((std::ssize(roots) - parted) * targets.dominatedBy(vertex)
                  - (targets.reachedPast(vertex) - ofParted[vertex]));
    };
    Savings savings(graph);
    savings.total = std::ssize(roots) * whole;
    for (int vertex = 0; vertex < graph.arcs.size(); ++vertex) {
        savings.ofFiles[vertex] = lostWithout(vertex);
        if (targets.holds(vertex)) {
            savings.rebuilds[vertex] = int(std::ssize(roots) - isRoot[vertex]);
            savings.total -= isRoot[vertex] * weights[vertex];
        }
    }
    savings.ofFiles[hub] = savingsOfHub(hub, graph, targets, roots, progress);
    for (int edge = 0; edge < std::ssize(graph.ends); ++edge)
        savings.ofEdges[edge] = lostWithout(graph.arcs.size() + edge);
    return savings;
}

} // namespace incmap
