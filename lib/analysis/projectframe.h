#pragma once

#include "analysis/foldertree.h"

namespace incmap {

/// All that a project has held in any of its releases. Each of them is drawn inside it, so that
/// every box keeps its place.
struct ProjectFrame
{
    /// It has a file for each path, and no marks.
    MarkedProject marked;
    /// In the order of the newest release's layering.
    FolderTree tree;
    /// By item of the tree, with counts of changes that no comparison of the releases exceeds.
    std::vector<FolderTree::Item> fullest;
    /// By place of the history, its file. Those with one path share it, unless a release has both.
    std::vector<int> fileOfPlace;
};

using ProjectFramePtr = std::shared_ptr<const ProjectFrame>;

/// Where the files of a release, or of two, lie in a frame.
struct Framing
{
    /// Null for none.
    ProjectFramePtr frame = {};
    /// By FileId, the frame's file or -1.
    BothSides<std::vector<int>> fileInFrame = {};
};

} // namespace incmap
