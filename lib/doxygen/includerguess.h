#pragma once

#include "doxygen/includerodds.h"

namespace incmap {

/// Guesses each box's first includer from the rows: if p wrote v, the boxes numbered p+1 to v all
/// lie below p. Include cycles can break that rule, so nothing here is certain. Where they may
/// have, the odds decide.
class IncluderGuess
{
public:
    using May = std::function<bool(int includer, int rank)>;

    /// `possible` is what the order alone allows. All arguments must outlive this. `isAlone` says
    /// that no other map has narrowed it.
    IncluderGuess(const MapTopology &topology, const BoxOrder &order,
                  const BoxOrder::FirstIncluders &possible, const May &may, bool isAlone);

    /// Empty where no guess would be much better than chance.
    std::optional<int> best(int rank) const;
    /// As boxes, best first. Empty when there are too many to mean anything.
    QVarLengthArray<int, 4> candidates(int rank) const;

private:
    bool rowsAllow(int includer, int rank) const { return rank < m_reach[includer]; }
    bool isLinked(int rank) const { return m_topology.boxes[m_order.box(rank)].hasFile(); }

    const MapTopology &m_topology;
    const BoxOrder &m_order;
    const May &m_may;

    std::vector<int> m_reach; ///< The first later rank that is not below this one.
    std::vector<int> m_above; ///< The last earlier rank that is above this one.
    /// Empty if nothing obeys the rule of rows.
    std::optional<BoxOrder::FirstIncluders> m_byRows;
    std::vector<LikeliestIncluder> m_byOdds;
    double m_leastChance = 0.7;
};

/// For boxes with no usable ids, which `order` does not rank: the nearest box in the row above,
/// unless they have a parent.
void guessParentsFromRows(FileGraph &graph, const BoxOrder *order);

} // namespace incmap
