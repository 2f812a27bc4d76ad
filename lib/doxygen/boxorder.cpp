#include "doxygen/boxorder.h"

namespace incmap {

std::optional<BoxOrder> BoxOrder::of(const MapTopology &topology)
{
    const std::vector<Box> &boxes = topology.boxes;
    if (topology.root < 0 || boxes[topology.root].number != 1)
        return std::nullopt;
    int count = 0;
    int highest = 0;
    for (const Box &box : boxes) {
        count += int(box.number > 0);
        highest = std::max(highest, box.number);
    }

    BoxOrder order;
    order.m_boxes.assign(highest == count ? count : 0, -1);
    for (int i = 0; i < int(boxes.size()); ++i) {
        if (boxes[i].number == 0)
            continue;
        if (highest != count)
            order.m_boxes.push_back(i);
        else if (std::exchange(order.m_boxes[boxes[i].number - 1], i) >= 0)
            return std::nullopt;
    }
    if (highest != count) {
        const auto number = [&boxes](int box) { return boxes[box].number; };
        std::ranges::sort(order.m_boxes, {}, number);
        if (std::ranges::adjacent_find(order.m_boxes, {}, number) != order.m_boxes.end())
            return std::nullopt;
    }

    order.m_ranks.assign(boxes.size(), -1);
    for (int rank = 0; rank < count; ++rank)
        order.m_ranks[order.m_boxes[rank]] = rank;
    order.m_sequence.reserve(count);
    order.m_sequence.push_back(0);
    order.m_positions.assign(count, 0);
    for (const int rank : order.m_ranks) {
        if (rank > 0) {
            order.m_positions[rank] = int(order.m_sequence.size());
            order.m_sequence.push_back(rank);
        }
    }
    const bool untouched = topology.root == 0 && !topology.orderEdited && !topology.partial
                           && topology.kind != GraphKind::Other;
    order.m_intact = untouched && highest == count && !topology.linkedOnly && boxes[0].area >= 0;
    order.m_intactAmongLinked = order.m_intact || (untouched && topology.linkedOnly);
    return order;
}

int BoxOrder::ascendingRun() const
{
    int at = 1;
    while (at < size() && !falls(at))
        ++at;
    return at - 1;
}

} // namespace incmap
