#pragma once

#include "model/intmap.h"
#include "recovery/boxorder.h"
#include "recovery/facts.h"

namespace incmap {

/// One map, seen with what is known about its files.
class MapInContext
{
public:
    MapInContext(const Outline &outline, const BoxOrder &order, const IncludeFacts &facts)
        : m_facts(facts)
        , m_inverse(outline.kind == GraphKind::IncludedBy)
    {
        m_files.reserve(order.size());
        for (int rank = 0; rank < order.size(); ++rank)
            m_files.push_back(outline.boxes[order.box(rank)].file);
    }

    FileId file(int rank) const { return m_files[rank]; }

    /// The includer and the included file of an edge between two ranks.
    std::pair<FileId, FileId> includeOf(int parent, int child) const
    {
        return m_inverse ? std::pair(m_files[child], m_files[parent])
                         : std::pair(m_files[parent], m_files[child]);
    }

    /// Whether the facts allow that one rank wrote another.
    bool operator()(int writer, int rank) const
    {
        if (m_files[writer] == noFile)
            return !m_facts.unlinkedAreLeaves;
        if (m_files[rank] == noFile)
            return true;
        const auto [from, to] = includeOf(writer, rank);
        return m_facts.belief(from, to) != Belief::Absent;
    }

private:
    const IncludeFacts &m_facts;
    bool m_inverse;
    std::vector<FileId> m_files;
};

/// Calls `visit(parent, child, include)` for each entry of the facts between two boxes.
template<typename Visit>
void forEachFact(const Outline &outline, const IncludeFacts &facts, const Visit &visit)
{
    const IntMap boxes = boxesByFile(outline.boxes);
    const bool inverse = outline.kind == GraphKind::IncludedBy;
    for (int from = 0; from < int(outline.boxes.size()); ++from) {
        if (!outline.boxes[from].hasFile())
            continue;
        for (const Include &include : facts.files[outline.boxes[from].file].includes) {
            if (const int to = boxes[include.to]; to >= 0)
                visit(inverse ? to : from, inverse ? from : to, include);
        }
    }
}

/// A known parent is an upper bound on the writer, which is the lowest parent.
inline void lowerCeiling(const BoxOrder &order, int parent, int child, std::vector<int> &ceiling)
{
    if (order.rank(parent) >= 0 && order.rank(child) >= 0)
        ceiling[order.rank(child)] = std::min(ceiling[order.rank(child)], order.rank(parent));
}

} // namespace incmap
