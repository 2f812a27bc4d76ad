#pragma once

#include "release/releasediff.h"

namespace incmap {

/// How one file's graph changed, in figures that no limit of Doxygen's has cut.
struct GraphChange
{
    FileRef root; ///< On the latest side that has it.
    GraphKind kind = GraphKind::Includes;
    QString name;
    MapChange::Status status = MapChange::Status::Changed;
    /// The root is not counted.
    BothSides<int> counts{};
    int added = 0;
    int removed = 0;
    /// Boxes of its map that are included differently.
    int rewired = 0;
};

/// Every graph that has a map or holds a changed include, by name.
std::vector<GraphChange> graphChangesOf(const ReleaseDiff &diff, const Progress &progress);

/// The files whose include graphs hold the includes of `file`, ascending, on the side of `file`.
std::vector<FileId> graphsHolding(const ReleaseDiff &diff, const FileRef &file);

} // namespace incmap
