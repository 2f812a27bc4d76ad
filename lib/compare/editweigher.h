#pragma once

#include "analysis/reach.h"
#include "analysis/weighedgraph.h"
#include "compare/edits.h"

#include <map>

namespace incmap {

/// Credits what files gained and lost to the edits on the way, many edits at once. Safe from any
/// thread.
class EditWeigher
{
public:
    /// The edits that weigh() takes at most: each needs two bits.
    static constexpr std::size_t batch = Bits::size / 2;

    struct Credit
    {
        Effect effect;
        /// By the side that has an include and the vertex that it leads to, its share.
        std::map<std::pair<Side, int>, qint64> ofInclude;
    };

    /// Both graphs are over the same vertices, and must outlive this. It sums over `readers`.
    EditWeigher(const BothSides<WeighedGraph> &graphs, std::vector<int> readers);

    /// False if each include that the file gained or lost lies within a cycle that both sides have.
    bool mayChangeReach(int edited) const;
    /// One for each of the edited vertices.
    std::vector<Credit> weigh(std::span<const int> edited, const Progress &progress) const;

private:
    /// A header that an edit may have brought, or taken.
    struct Candidate
    {
        int edit = 0;
        Side side = After;
        int vertex = 0;
        /// Where the changed include on the way to it leads.
        int through = 0;
        /// Its place among the headers that are weighed together.
        int bit = 0;
    };

    std::vector<Candidate> candidatesOf(std::span<const int> edited) const;
    /// Aims at the targets, and visits each reader that is or reaches one of them.
    void forEachReader(BlockReach &reach, std::span<const int> targets,
                       const std::function<void(int)> &visit) const;

    const BothSides<WeighedGraph> &m_graphs;
    std::vector<int> m_readers;
    std::vector<bool> m_isReader;
    /// Each call aims a copy.
    BothSides<BlockReach> m_reach;
    BitFlow m_down;
};

} // namespace incmap
