#pragma once

#include "doxygen/boxorder.h"

#include <functional>

namespace incmap {

/// Guesses each box's first includer from the rows: if p wrote v, the boxes numbered p+1 to v all
/// lie below p. Include cycles can break that rule, so nothing here is certain.
class IncluderGuess
{
public:
    using May = std::function<bool(int includer, int rank)>;

    /// `possible` is what the order alone allows. All arguments must outlive this.
    IncluderGuess(const MapTopology &topology, const BoxOrder &order,
                  const BoxOrder::FirstIncluders &possible, const May &may);

    int best(int rank) const { return m_includers.high[rank]; }
    /// As boxes, best first. Empty when there are too many to mean anything.
    QVarLengthArray<int, 4> candidates(int rank) const;

private:
    bool rowsAllow(int includer, int rank) const { return rank < m_reach[includer]; }
    bool isLinked(int rank) const { return m_topology.boxes[m_order.box(rank)].hasFile(); }
    void relax(const BoxOrder::FirstIncluders &possible);
    int cost(int includer, int rank) const;

    const MapTopology &m_topology;
    const BoxOrder &m_order;
    const May &m_may;
    std::vector<double> m_centres;
    std::vector<int> m_reach; ///< The first later rank that is not below this one.
    std::vector<int> m_above; ///< The last earlier rank that is above this one.
    BoxOrder::FirstIncluders m_includers;
    bool m_relaxed = false;
};

/// For maps with no usable ids: the nearest box in the row above, for every box that has no parent.
void guessParentsFromRows(FileGraph &graph);

} // namespace incmap
