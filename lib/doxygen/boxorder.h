#pragma once

#include "graph/filegraph.h"

#include <optional>

namespace incmap {

/// What the order of a map's areas says. Doxygen numbers nodes depth-first, and Graphviz writes
/// them parent by parent, so each box was written by its lowest-numbered parent, its *first
/// includer*. Down the file the first includer never falls, and it rises wherever the box's own
/// number falls.
///
/// Everything here is in ranks: a box's place among the numbers, from 0 for the root.
class BoxOrder
{
public:
    /// For each rank, the lowest and highest rank that can have written it.
    struct FirstIncluders
    {
        std::vector<int> low;
        std::vector<int> high;

        bool isProved(int rank) const { return low[rank] == high[rank]; }
    };

    /// Empty when the ids give no order: they are missing, or repeat.
    static std::optional<BoxOrder> of(const MapTopology &topology);

    int size() const { return int(m_boxes.size()); }
    int box(int rank) const { return m_boxes[rank]; }
    /// -1 for a box whose id is not Doxygen's.
    int rank(int box) const { return m_ranks[box]; }
    /// The ranks in file order.
    const std::vector<int> &sequence() const { return m_sequence; }
    /// Whether the order is as Graphviz left it, with no box missing.
    bool isIntact() const { return m_intact; }
    /// The same, except that boxes without a link may be missing.
    bool isIntactAmongLinked() const { return m_intactAmongLinked; }
    /// How many boxes after the root ascend. The root's children are the first of them.
    int ascendingRun() const;

    /// Narrows the first includers to those that `may(includer, rank)` allows and that are at
    /// most `ceiling[rank]`. Empty if nothing fits. Takes linear time.
    template<typename May>
    std::optional<FirstIncluders> solve(const May &may, const std::vector<int> &ceiling) const
    {
        const int count = size();
        FirstIncluders includers{std::vector<int>(count), std::vector<int>(count)};
        const auto fits = [&](int includer, int at) {
            return m_positions[includer] < at && may(includer, m_sequence[at]);
        };
        int includer = 0;
        for (int at = 1; at < count; ++at) {
            const int rank = m_sequence[at];
            includer += int(falls(at));
            while (includer < rank && !fits(includer, at))
                ++includer;
            if (includer >= rank)
                return std::nullopt;
            includers.low[rank] = includer;
        }
        includer = count;
        for (int at = count - 1; at > 0; --at) {
            const int rank = m_sequence[at];
            includer = std::min({includer, rank - 1, ceiling[rank]});
            while (includer >= includers.low[rank] && !fits(includer, at))
                --includer;
            if (includer < includers.low[rank])
                return std::nullopt;
            includers.high[rank] = includer;
            includer -= int(falls(at));
        }
        return includers;
    }

    bool falls(int at) const { return m_sequence[at] < m_sequence[at - 1]; }
    bool isWrittenBefore(int includer, int rank) const
    {
        return m_positions[includer] < m_positions[rank];
    }

private:
    std::vector<int> m_boxes;
    std::vector<int> m_ranks;
    std::vector<int> m_sequence;
    std::vector<int> m_positions;
    bool m_intact = false;
    bool m_intactAmongLinked = false;
};

} // namespace incmap
