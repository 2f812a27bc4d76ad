#pragma once

#include "gui/panels/facts.h"

namespace incmap {

/// The verdict on a compared graph, the edits that caused it, and the files that came and went.
Facts changesOfGraph(const AnalyzedGraph &analyzed);
/// What includes a box on one side, those that changed first.
QString includersText(const AnalyzedGraph &analyzed, int node, Side side);

} // namespace incmap
