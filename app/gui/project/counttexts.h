#pragma once

#include "analysis/folds.h"
#include "analysis/projectframe.h"
#include "diagram/overviewlayout.h"
#include "gui/canvas/counts.h"

namespace incmap {

/// The counts on the boxes and arrows of a project. With a side, only what that side has.

/// "155 files −4 ~1".
TextLine countsOfItem(const FolderTree::Item &item, std::optional<Side> side = {});
/// The same for the overview, where a box of one line has the bare number, and a tangle counts the
/// includes that point up.
TextLine countsOfBox(const FolderTree &tree, int item, const FolderTree::Item &counts,
                     std::optional<Side> side = {});
/// "96 +14 −3".
TextLine countsOfBundle(const IncludeBundle &bundle, std::optional<Side> side = {});
/// With its mark.
QString markedLabelOfItem(const FolderTree &tree, int item);
/// Whether a side has any of it.
bool isOnSide(const FolderTree::Item &item, std::optional<Side> side);

OverviewRuler overviewRuler(const FolderTree &tree);
/// Each box has room for all that it shows in any release.
OverviewRuler overviewRuler(const ProjectFrame &frame);

} // namespace incmap
