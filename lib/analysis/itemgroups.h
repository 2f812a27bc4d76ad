#pragma once

#include "analysis/digraph.h"
#include "analysis/foldertree.h"

namespace incmap {

/// For the making of a FolderTree. Each adds groups to `items`, and puts them in the place of some
/// of the children of `folder`.

/// What is set aside, loose files, and ranges of names. The children must be sorted by name, files
/// last. It goes one level down, so it is to be called for the new groups too.
void groupCrowds(std::vector<FolderTree::Item> &items, int folder);

/// Tangles and layers. The children must be in the order of the layering, and `includes` lead from
/// one of them to another. Each of those keeps its direction in the new order.
void groupFolders(std::vector<FolderTree::Item> &items, int folder, const Digraph::Pairs &includes);

} // namespace incmap
