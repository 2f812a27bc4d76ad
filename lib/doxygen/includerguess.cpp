#include "doxygen/includerguess.h"

#include "graph/rows.h"

#include <limits>

namespace incmap {

IncluderGuess::IncluderGuess(const MapTopology &topology, const BoxOrder &order,
                             const BoxOrder::FirstIncluders &possible, const May &may)
    : m_topology(topology)
    , m_order(order)
    , m_may(may)
    , m_centres(order.size())
    , m_reach(order.size(), order.size())
    , m_above(order.size(), -1)
{
    // The root wrote its children wherever a cycle may have put it.
    m_centres[0] = std::numeric_limits<double>::lowest();
    for (int rank = 1; rank < order.size(); ++rank) {
        m_centres[rank] = topology.boxes[order.box(rank)].rect.center().y();
        int above = rank - 1;
        for (; above > 0 && m_centres[rank] <= m_centres[above] + rowTolerance;
             above = m_above[above])
            m_reach[above] = rank;
        m_above[rank] = above;
    }
    const auto plausible = [&](int includer, int rank) {
        return rowsAllow(includer, rank) && includer >= possible.low[rank] && isLinked(includer)
               && may(includer, rank);
    };
    if (std::optional<BoxOrder::FirstIncluders> includers = order.solve(plausible, possible.high))
        m_includers = std::move(*includers);
    else
        relax(possible);
}

QVarLengthArray<int, 4> IncluderGuess::candidates(int rank) const
{
    constexpr int mostSteps = 32;
    QVarLengthArray<int, 4> boxes;
    int steps = 0;
    for (int includer = best(rank); !m_relaxed && includer >= m_includers.low[rank];
         includer = m_above[includer]) {
        if (++steps > mostSteps)
            return {};
        if (m_order.isWrittenBefore(includer, rank) && isLinked(includer) && m_may(includer, rank))
            boxes.append(m_order.box(includer));
    }
    return boxes;
}

/// Finds the first includers that break the rule of rows least.
void IncluderGuess::relax(const BoxOrder::FirstIncluders &possible)
{
    m_relaxed = true;
    m_includers = possible;
    constexpr qint64 mostCells = 4'000'000;
    qint64 cells = 0;
    for (int rank = 1; rank < m_order.size(); ++rank)
        cells += possible.high[rank] - possible.low[rank] + 1;
    if (cells > mostCells)
        return;

    // least[at][k]: the least cost up to this position, with a first includer of at most low + k.
    constexpr int impossible = std::numeric_limits<int>::max() / 2;
    const std::vector<int> &sequence = m_order.sequence();
    std::vector<std::vector<int>> least(sequence.size());
    const auto leastUpTo = [&](int at, int includer) {
        if (at == 0)
            return 0;
        const int k = std::min(includer, possible.high[sequence[at]]) - possible.low[sequence[at]];
        return k < 0 ? impossible : least[at][k];
    };
    const auto total = [&](int at, int includer) {
        if (!m_order.isWrittenBefore(includer, sequence[at]) || !m_may(includer, sequence[at]))
            return impossible;
        return cost(includer, sequence[at]) + leastUpTo(at - 1, includer - int(m_order.falls(at)));
    };
    for (int at = 1; at < m_order.size(); ++at) {
        int lowest = impossible;
        for (int includer = possible.low[sequence[at]]; includer <= possible.high[sequence[at]];
             ++includer)
            least[at].push_back(lowest = std::min(lowest, total(at, includer)));
    }
    int includer = m_order.size();
    for (int at = m_order.size() - 1; at > 0; --at) {
        includer = std::min(includer, possible.high[sequence[at]]);
        const int goal = leastUpTo(at, includer);
        while (includer > possible.low[sequence[at]] && total(at, includer) != goal)
            --includer;
        m_includers.high[sequence[at]] = includer;
        includer -= int(m_order.falls(at));
    }
}

int IncluderGuess::cost(int includer, int rank) const
{
    // Neither an unlinked box nor an edge within a row is seen in Doxygen's usual output.
    constexpr int unheardOf = 8;
    const auto drop = [&](int child) { return m_centres[child] - m_centres[includer]; };
    const bool level =
        std::abs(drop(rank)) <= rowTolerance || std::abs(drop(includer + 1)) <= rowTolerance;
    return (isLinked(includer) && !level ? 0 : unheardOf) + int(!rowsAllow(includer, rank))
           + int(drop(rank) < 0);
}

void guessParentsFromRows(FileGraph &graph)
{
    std::vector<char> hasParent(graph.nodes.size());
    for (const Edge &edge : graph.edges)
        hasParent[edge.child] |= char(edge.parent != edge.child);
    hasParent[graph.root] = 1;
    if (std::find(hasParent.begin(), hasParent.end(), 0) == hasParent.end())
        return;

    std::vector<QRectF> rects;
    rects.reserve(graph.nodes.size());
    for (const Node &node : graph.nodes)
        rects.push_back(node.rect);
    const bool sideways = graph.linkedOnly && runsSideways(rects);
    const std::vector<int> rows = rowsOf(rects, sideways);
    const auto across = [&](int node) {
        return sideways ? rects[node].center().y() : rects[node].center().x();
    };
    std::vector<std::tuple<int, double, int>> parents;
    for (int i = 0; i < graph.size(); ++i) {
        if (graph.nodes[i].hasFile())
            parents.emplace_back(rows[i], across(i), i);
    }
    std::sort(parents.begin(), parents.end());

    for (int i = 0; i < graph.size(); ++i) {
        // A box with an id of the user's own was drawn by hand, and has the includes that it shows.
        const bool drawnByHand = graph.nodes[i].number == 0 && graph.nodes[graph.root].number > 0;
        if (hasParent[i] != 0 || drawnByHand)
            continue;
        const auto ownRow =
            std::lower_bound(parents.begin(), parents.end(),
                             std::tuple(rows[i], std::numeric_limits<double>::lowest(), 0));
        int parent = graph.root;
        if (ownRow != parents.begin()) {
            const int row = std::get<0>(*std::prev(ownRow));
            auto nearest = std::lower_bound(parents.begin(), ownRow, std::tuple(row, across(i), 0));
            const auto distance = [&](auto it) { return std::abs(std::get<1>(*it) - across(i)); };
            if (nearest == ownRow
                || (nearest != parents.begin() && std::get<0>(*std::prev(nearest)) == row
                    && distance(std::prev(nearest)) < distance(nearest))) {
                --nearest;
            }
            parent = std::get<2>(*nearest);
        }
        graph.edges.push_back({parent, i, false, Evidence::Order});
    }
}

} // namespace incmap
