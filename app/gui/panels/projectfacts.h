#pragma once

#include "gui/panels/facts.h"

namespace incmap {

/// Describes the selected folder or arrow of a whole release; with neither, the release.
Facts detailsOfProject(const NavigationState &state);
/// What can be done with an item of the tree, or with -1 with the whole, as rows with an action.
std::vector<Row> actionsOnItem(const NavigationState &state, int item);
/// "Graph.hpp → Layer.hpp". A click lights it, and another shows it in its graph.
Row rowOfInclude(Facts &facts, const OpenedRelease &opened, int include);
void addAgainstLayering(Facts &facts, const OpenedRelease &opened);

/// "1,005 files in 40 folders", or "996 → 1,005 files".
QString sizeOfProjectText(const AnalyzedProject &project);
/// What is hidden; empty if nothing is.
QString limitsText(const NavigationState &state);

} // namespace incmap
