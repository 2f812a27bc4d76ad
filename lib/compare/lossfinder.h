#pragma once

#include "analysis/reach.h"
#include "compare/provided.h"

namespace incmap {

/// Finds what files reach in one graph over the vertices of a difference, and not in another.
class LossFinder
{
public:
    /// For each of some files, vertices.
    using Lists = std::vector<std::vector<int>>;

    /// The difference must outlive this. A graph may have further vertices, which are no files.
    LossFinder(const IncludeDifference &difference, BothSides<Digraph> includes);
    Q_DISABLE_COPY_MOVE(LossFinder)
    ~LossFinder() = default;

    /// The vertices that reached an include which only the first graph has.
    std::vector<int> suspects() const;
    /// Each list is ascending.
    Lists lostBy(const std::vector<int> &files, const Progress &progress);
    /// For each file, the part of what it has `lost` that is `wanted`, with the causes.
    std::vector<LostHeaders> explain(const std::vector<int> &files, const Lists &lost,
                                     const Lists &wanted, Progress &progress);

private:
    struct Removed
    {
        int from = 0;
        int to = 0;
        const IncludeChange *change = nullptr;
    };

    std::vector<int> endsOfRemoved(int Removed::*end) const;
    void aimAt(std::span<const int> cuts, int Removed::*end);
    Bits lostTargetsOf(int file) const
    {
        return m_reach[Before][file].without(m_reach[After][file]);
    }
    Lists cutsBelow(const std::vector<int> &files, const Progress &progress);
    LostHeaders lossOf(FileId file, const std::vector<int> &cuts, std::vector<bool> &isLost,
                       const std::vector<int> &wanted) const;
    QStringList takeHeadersBehind(int start, std::vector<bool> &isLost,
                                  const std::vector<int> &wanted) const;

    const IncludeDifference &m_both;
    BothSides<Digraph> m_includes;
    Digraph m_oldIncluders;
    BothSides<BlockReach> m_reach;
    std::vector<Removed> m_removed;
};

} // namespace incmap
