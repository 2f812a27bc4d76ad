#pragma once

#include "analysis/digraph.h"

namespace incmap {

/// The fewest edges without which `from` does not reach `to`. Of several such sets it is the one
/// nearest to `to`, which takes least else away. Edges that `unusable` marks are cut already.
std::vector<int> minimumCut(const FileGraph &graph, int from, int to,
                            const std::vector<bool> &unusable = {});

/// Few includes, as includer and included file, without which these files form no cycle. Up to 14
/// files, no smaller set does. The order of the files does not matter.
Digraph::Pairs includesThatBreak(std::vector<FileId> cycle, const Digraph &includes);

} // namespace incmap
