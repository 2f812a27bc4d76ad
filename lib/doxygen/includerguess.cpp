#include "doxygen/includerguess.h"

#include "graph/rows.h"

#include <limits>

namespace incmap {

IncluderGuess::IncluderGuess(const MapTopology &topology, const BoxOrder &order,
                             const BoxOrder::FirstIncluders &possible, const May &may, bool isAlone)
    : m_topology(topology)
    , m_order(order)
    , m_may(may)
    , m_reach(order.size(), order.size())
    , m_above(order.size(), -1)
{
    std::vector<double> centres(order.size());
    // The root wrote its children wherever a cycle may have put it.
    centres[0] = std::numeric_limits<double>::lowest();
    for (int rank = 1; rank < order.size(); ++rank) {
        centres[rank] = topology.boxes[order.box(rank)].rect.center().y();
        int above = rank - 1;
        for (; above > 0 && centres[rank] <= centres[above] + rowTolerance; above = m_above[above])
            m_reach[above] = rank;
        m_above[rank] = above;
    }
    const auto plausible = [&](int includer, int rank) {
        return rowsAllow(includer, rank) && includer >= possible.low[rank] && isLinked(includer)
               && may(includer, rank);
    };
    m_byRows = order.solve(plausible, possible.high);
    if (m_byRows && !isAlone)
        return;
    m_byOdds = likeliestIncluders(topology, order, possible, may, Cycles::Few);
    // Some includers may obey the rule of rows, and yet be less likely than others that break it.
    int breaks = 0;
    for (int rank = 1; rank < int(m_byOdds.size()); ++rank)
        breaks += int(m_byOdds[rank].chance >= 0.5 && !rowsAllow(m_byOdds[rank].rank, rank));
    if (breaks > 0)
        m_byRows.reset();
    constexpr int boxesToABreak = 20;
    if (breaks * boxesToABreak > order.size()) {
        m_byOdds = likeliestIncluders(topology, order, possible, may, Cycles::Many);
        // These odds are spread more evenly, so a lower one still stands out.
        m_leastChance = 0.6;
    }
}

std::optional<int> IncluderGuess::best(int rank) const
{
    if (m_byRows)
        return m_byRows->high[rank];
    if (!m_byOdds.empty() && m_byOdds[rank].chance >= m_leastChance)
        return m_byOdds[rank].rank;
    return std::nullopt;
}

QVarLengthArray<int, 4> IncluderGuess::candidates(int rank) const
{
    constexpr int mostSteps = 32;
    QVarLengthArray<int, 4> boxes;
    if (!m_byRows)
        return {};
    int steps = 0;
    for (int includer = m_byRows->high[rank]; includer >= m_byRows->low[rank];
         includer = m_above[includer]) {
        if (++steps > mostSteps)
            return {};
        if (m_order.isWrittenBefore(includer, rank) && isLinked(includer) && m_may(includer, rank))
            boxes.append(m_order.box(includer));
    }
    return boxes;
}

void guessParentsFromRows(FileGraph &graph, const BoxOrder *order)
{
    std::vector<char> hasParent(graph.nodes.size());
    for (const Edge &edge : graph.edges)
        hasParent[edge.child] |= char(edge.parent != edge.child);
    hasParent[graph.root] = 1;
    for (int rank = 0; order && rank < order->size(); ++rank)
        hasParent[order->box(rank)] = 1;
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
