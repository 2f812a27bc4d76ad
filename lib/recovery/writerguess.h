#pragma once

#include "recovery/boxorder.h"

#include <functional>

namespace incmap {

/// Guesses each box's writer from the rows: if p wrote v, the boxes numbered p+1 to v all lie
/// below p. Include cycles can break that rule, so nothing here is certain.
class WriterGuess
{
public:
    using May = std::function<bool(int writer, int rank)>;

    /// `possible` is what the order alone allows. All arguments must outlive this.
    WriterGuess(const Outline &outline, const BoxOrder &order, const BoxOrder::Writers &possible,
                const May &may);

    int best(int rank) const { return m_writers.high[rank]; }
    /// As boxes, best first. Empty when there are too many to mean anything.
    QVarLengthArray<int, 4> candidates(int rank) const;

private:
    bool rowsAllow(int writer, int rank) const { return rank < m_reach[writer]; }
    bool isLinked(int rank) const { return m_outline.boxes[m_order.box(rank)].hasFile(); }
    void relax(const BoxOrder::Writers &possible);
    int cost(int writer, int rank) const;

    const Outline &m_outline;
    const BoxOrder &m_order;
    const May &m_may;
    std::vector<double> m_centres;
    std::vector<int> m_reach; ///< The first later rank that is not below this one.
    std::vector<int> m_above; ///< The last earlier rank that is above this one.
    BoxOrder::Writers m_writers;
    bool m_relaxed = false;
};

/// For maps with no usable ids: the nearest box in the row above, for every box that has no parent.
void guessParentsFromRows(Graph &graph);

} // namespace incmap
