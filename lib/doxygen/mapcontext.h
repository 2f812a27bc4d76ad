#pragma once

#include "doxygen/beliefs.h"
#include "doxygen/boxorder.h"

namespace incmap {

/// One map, seen with what is known about its files.
class MapInContext
{
public:
    MapInContext(const MapTopology &topology, const BoxOrder &order, const IncludeBeliefs &beliefs)
        : m_beliefs(beliefs)
        , m_inverse(topology.kind == GraphKind::IncludedBy)
    {
        m_files.reserve(order.size());
        for (int rank = 0; rank < order.size(); ++rank)
            m_files.push_back(topology.boxes[order.box(rank)].file);
    }

    FileId file(int rank) const { return m_files[rank]; }

    /// The includer and the included file of an edge between two ranks.
    std::pair<FileId, FileId> includeOf(int parent, int child) const
    {
        return m_inverse ? std::pair(m_files[child], m_files[parent])
                         : std::pair(m_files[parent], m_files[child]);
    }

    /// Whether the beliefs allow that one rank wrote another.
    bool operator()(int includer, int rank) const
    {
        if (m_files[includer] == noFile)
            return !m_beliefs.unlinkedAreLeaves;
        if (m_files[rank] == noFile)
            return true;
        const auto [from, to] = includeOf(includer, rank);
        return m_beliefs.belief(from, to) != Belief::Absent;
    }

private:
    const IncludeBeliefs &m_beliefs;
    bool m_inverse;
    std::vector<FileId> m_files;
};

/// Calls `visit(parent, child, include)` for each entry of the beliefs between two boxes.
template<typename Visit>
void forEachBelief(const MapTopology &topology, const IncludeBeliefs &beliefs, const Visit &visit)
{
    const IntMap boxes = boxesByFile(topology.boxes);
    const bool inverse = topology.kind == GraphKind::IncludedBy;
    for (int from = 0; from < int(topology.boxes.size()); ++from) {
        if (!topology.boxes[from].hasFile())
            continue;
        for (const BelievedInclude &include : beliefs.files[topology.boxes[from].file].includes) {
            if (const int to = boxes[include.to]; to >= 0)
                visit(inverse ? to : from, inverse ? from : to, include);
        }
    }
}

/// A known parent is an upper bound on the first includer, which is the lowest parent.
inline void lowerCeiling(const BoxOrder &order, int parent, int child, std::vector<int> &ceiling)
{
    if (order.rank(parent) >= 0 && order.rank(child) >= 0)
        ceiling[order.rank(child)] = std::min(ceiling[order.rank(child)], order.rank(parent));
}

} // namespace incmap
