#include "diagram/blocks.h"

#include "analysis/ordering.h"

#include <map>
#include <numeric>
#include <set>

namespace incmap {
namespace {

/// Fills one row after another with boxes whose includers are all placed, those with the longest
/// way below them first.
class RowFiller
{
public:
    RowFiller(const LayoutProblem &problem, const DownwardGraph &graph)
        : m_problem(problem)
        , m_graph(graph)
        , m_rows(problem.sizes.size(), -1)
        , m_heights(m_rows.size())
        , m_waitingFor(m_rows.size())
        , m_boxesLeftOnLane(graph.laneCount)
        , m_isLaneOpen(graph.laneCount)
    {
        for (auto box = graph.order.rbegin(); box != graph.order.rend(); ++box) {
            for (const Digraph::Arc &arc : graph.boxesBelow.from(*box)) {
                m_heights[*box] = std::max(m_heights[*box], m_heights[arc.to]);
                ++m_waitingFor[arc.to];
            }
            for (const Digraph::Arc &lane : graph.lanesAbove.from(*box))
                ++m_boxesLeftOnLane[lane.to];
            ++m_heights[*box];
        }
    }

    std::vector<int> fill()
    {
        for (int box = 0; box < int(m_rows.size()); ++box) {
            if (m_waitingFor[box] == 0 && box != m_problem.top)
                m_ready.insert(keyOf(box));
        }
        if (m_problem.top >= 0)
            closeRow({m_problem.top}, m_problem.room.width());
        while (!m_ready.empty())
            fillRow();
        if (m_problem.earlier.empty() && m_problem.bands.empty())
            lowerBoxes();
        return withoutEmptyRows();
    }

private:
    using Key = std::tuple<double, int, int, int>;

    /// Wide boxes wait, since one lane to them is better than many around them.
    Key keyOf(int box) const
    {
        constexpr double wide = 200;
        const double level = !m_problem.bands.empty()     ? m_problem.bands[box]
                             : !m_problem.earlier.empty() ? m_problem.earlier[box].top()
                                                          : 0;
        const bool isUrgent = !m_problem.isUrgent.empty() && m_problem.isUrgent[box];
        // Each row that a box waits counts as much as one more row below it.
        const int turn =
            isUrgent ? std::numeric_limits<int>::min() : int(m_loads.size()) - m_heights[box];
        return {level, turn, int(widthOf(box) / wide), box};
    }
    double widthOf(int box) const { return m_problem.sizes[box].width() + boxSpacing; }

    void fillRow()
    {
        constexpr int mostPassedOver = 12;
        const double width = m_problem.room.width();
        const double earlierRow = std::get<0>(*m_ready.begin());
        std::vector<int> boxes;
        double used = 0;
        int passedOver = 0;
        for (auto next = m_ready.begin(); next != m_ready.end() && passedOver < mostPassedOver
                                          && std::get<0>(*next) == earlierRow;) {
            const int box = std::get<3>(*next);
            const auto ending = int(std::ranges::count_if(
                m_graph.lanesAbove.from(box),
                [this](const Digraph::Arc &lane) { return m_boxesLeftOnLane[lane.to] == 1; }));
            const double lanes = std::min((m_openLanes - ending) * laneSpacing, width / 2);
            if (!boxes.empty() && used + widthOf(box) + lanes > width) {
                ++passedOver;
                ++next;
                continue;
            }
            boxes.push_back(box);
            used += widthOf(box);
            m_openLanes -= ending;
            for (const Digraph::Arc &lane : m_graph.lanesAbove.from(box))
                --m_boxesLeftOnLane[lane.to];
            next = m_ready.erase(next);
        }
        closeRow(boxes, used + m_openLanes * laneSpacing);
    }

    void closeRow(const std::vector<int> &boxes, double load)
    {
        for (const int box : boxes) {
            m_rows[box] = int(m_loads.size());
            for (const Digraph::Arc &lane : m_graph.lanesBelow.from(box)) {
                if (!m_isLaneOpen[lane.to]) {
                    m_isLaneOpen[lane.to] = true;
                    ++m_openLanes;
                }
            }
            for (const Digraph::Arc &arc : m_graph.boxesBelow.from(box)) {
                if (--m_waitingFor[arc.to] == 0)
                    m_ready.insert(keyOf(arc.to));
            }
        }
        m_loads.push_back(load);
    }

    /// A box with more arrows out than lanes in shortens the picture's lines by moving down.
    void lowerBoxes()
    {
        const double width = m_problem.room.width();
        for (auto box = m_graph.order.rbegin(); box != m_graph.order.rend(); ++box) {
            const std::span<const Digraph::Arc> below = m_graph.boxesBelow.from(*box);
            const std::size_t lanesIn = m_graph.lanesAbove.from(*box).size();
            if (*box == m_problem.top || below.size() <= lanesIn)
                continue;
            const auto rowOf = [this](const Digraph::Arc &arc) { return m_rows[arc.to]; };
            const int limit = rowOf(*std::ranges::min_element(below, {}, rowOf));
            const double lanes = double(lanesIn) * laneSpacing;
            int best = m_rows[*box];
            for (int row = best + 1; row < limit && m_loads[row] + lanes <= width; ++row)
                best = m_loads[row] + widthOf(*box) <= width ? row : best;
            m_loads[m_rows[*box]] -= widthOf(*box);
            m_loads[best] += widthOf(*box);
            for (; m_rows[*box] < best; ++m_rows[*box])
                m_loads[m_rows[*box]] += lanes;
        }
    }

    std::vector<int> withoutEmptyRows()
    {
        std::vector<int> numbers(m_loads.size());
        for (const int row : m_rows)
            numbers[row] = 1;
        std::exclusive_scan(numbers.begin(), numbers.end(), numbers.begin(), 0);
        for (int &row : m_rows)
            row = numbers[row];
        return m_rows;
    }

    const LayoutProblem &m_problem;
    const DownwardGraph &m_graph;
    std::vector<int> m_rows;
    std::vector<int> m_heights;
    std::vector<int> m_waitingFor;
    std::vector<int> m_boxesLeftOnLane;
    std::vector<bool> m_isLaneOpen;
    int m_openLanes = 0;
    std::vector<double> m_loads;
    std::set<Key> m_ready;
};

} // namespace

DownwardGraph downwardGraphOf(const LayoutProblem &problem)
{
    const auto size = int(problem.sizes.size());
    Digraph::Pairs pairs;

    for (const LayoutProblem::Arrow &arrow : problem.arrows) {
        const bool pointsUp = arrow.to == problem.top
                              || (arrow.from != problem.top && arrow.isReversed != problem.flowsUp);
        pairs.push_back(pointsUp ? std::pair(arrow.to, arrow.from)
                                 : std::pair(arrow.from, arrow.to));
    }
    const std::vector<int> places = placesAlongEdges(size, pairs);

    DownwardGraph graph;
    std::map<std::tuple<int, int, int>, int> lanes;
    Digraph::Pairs toBoxes;
    std::set<std::pair<int, int>> below;
    std::set<std::pair<int, int>> above;
    for (const LayoutProblem::Arrow &arrow : problem.arrows) {
        const bool isUpward = places[arrow.from] > places[arrow.to];
        const auto [upper, lower] = graph.ends.emplace_back(isUpward ? arrow.to : arrow.from,
                                                            isUpward ? arrow.from : arrow.to);
        if (upper == lower) {
            graph.laneOf.push_back(-1);
            continue;
        }
        const int lane = lanes
                             .try_emplace({arrow.to, arrow.bundle,
                                           isUpward == problem.flowsUp ? -1 : arrow.from},
                                          int(lanes.size()))
                             .first->second;
        graph.laneOf.push_back(lane);
        toBoxes.emplace_back(upper, lower);
        below.emplace(upper, lane);
        above.emplace(lower, lane);
    }
    graph.laneCount = int(lanes.size());
    graph.boxesBelow = Digraph(size, toBoxes);
    graph.lanesBelow = Digraph(size, {below.begin(), below.end()});
    graph.lanesAbove = Digraph(size, {above.begin(), above.end()});
    graph.order.resize(size);
    for (int box = 0; box < size; ++box)
        graph.order[places[box]] = box;
    return graph;
}

std::vector<int> assignRows(const LayoutProblem &problem, const DownwardGraph &graph)
{
    return RowFiller(problem, graph).fill();
}

} // namespace incmap
