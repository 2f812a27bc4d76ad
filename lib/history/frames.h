#pragma once

#include "analysis/projectframe.h"
#include "history/history.h"

/// The releases of a history laid over each other, so that a picture of any of them can have each
/// box in the same place.
namespace incmap {

/// The history must have a readable release.
ProjectFramePtr projectFrameOf(const History &history);

/// One file's graph in all releases at once.
struct GraphFrame
{
    /// A node has the mark that it ever gets: Edited, or else Added if it comes or goes.
    MarkedGraph marked;
    /// By lineage, the node or -1.
    std::vector<int> nodeOf;
    /// By node; equal for those that come and go together.
    std::vector<std::size_t> lives;
    /// By node, how many releases have it.
    std::vector<int> ages;
};

GraphFrame graphFrameOf(const History &history, Lineage root, GraphKind kind,
                        const Progress &progress);

} // namespace incmap
