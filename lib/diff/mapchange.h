#pragma once

#include "diff/graphdiff.h"

namespace incmap {

/// The difference between two graphs, by name, so that the graphs need not be kept.
struct MapChange
{
    enum class Status { Identical, LayoutOnly, Changed, Added, Removed };

    /// Names are null for an unnamed box.
    struct Box
    {
        QString name;
        bool certain = true;
    };
    struct Rewiring
    {
        QString name;
        std::optional<QString> from;
        std::optional<QString> to;
        bool certain = false;
    };

    /// Indexes into each release's catalog; -1 where the graph is missing.
    BothSides<int> graphs{-1, -1};
    QString name;
    GraphKind kind = GraphKind::Unknown;
    Status status = Status::Identical;
    std::vector<Box> added;
    std::vector<Box> removed;
    std::vector<Box> cutOff;
    std::vector<Rewiring> rewired;
    BothSides<int> boxCounts{};
    int rewiredBoxes = 0; ///< A box may have several entries in `rewired`.
    /// Boxes on both sides that are not rewired, and those of them that moved.
    int others = 0;
    int moved = 0;
    bool partial = false;
    /// Both sides know every edge, so nothing can have changed unseen.
    bool exact = false;
};

/// `graphs` are the catalog indexes; a graph that is missing on a side is passed empty.
MapChange describeChange(const BothSides<int> &graphs, const Graph &before, const Graph &after,
                         const GraphDiff &diff, const FileMatch &files);

} // namespace incmap
