#pragma once

#include "analysis/folds.h"
#include "release/analyzedproject.h"
#include "release/trialcuts.h"

namespace incmap {

/// The words for a whole release and its changes.

/// That of the includes which did more.
Side mainSideOf(const EditEffect &edit);

// Phrases:
/// "now includes Graph.hpp and 4 more, and drops Layer.hpp".
QString editText(const EditEffect &edit);
/// "vector, Log.hpp, map and 4 more".
QString lostHeadersText(const AnalyzedProject &project, const LostHeaders &loss);
/// "include → src: 3 includes, and 120 run the other way", of the siblings that an include runs
/// between.
QString layersText(const AnalyzedProject &project, int include);

// Plain text:
/// "+5,181 −12"; empty if both are 0.
QString gainsText(qint64 gained, qint64 lost);
/// "996 → 1,005", or one figure if they are equal.
QString bothCountsText(const BothSides<int> &counts);
/// "996 → 1,005 files".
QString sizeOfProjectText(const AnalyzedProject &project);
/// What is hidden; empty if nothing is.
QString limitsText(const FolderTree &tree, const FoldChoices &folds);
/// "Try cutting these 3 includes".
QString tryCutsText(const CutList &cuts);
/// The name on an item's box.
QString labelOfItem(const FolderTree &tree, int item);
/// Its path, with a slash at the end for a folder.
QString pathOfItem(const FolderTree &tree, int item);
/// "145 includes point up".
QString upwardText(int includes);
/// What a tangle, a layer or something that stands aside is; empty for any other item.
QString meaningOfItemText(const FolderTree &tree, int item);
/// "2 files added, 1 removed, 4 with changed includes"; empty if nothing changed.
QString changesOfItemText(const AnalyzedProject &project, int item);
/// Why an arrow is red; empty if it is not.
QString alarmText(const FolderTree &tree, const IncludeBundle &bundle);
/// "Test"; empty for code.
QString roleText(Role role);
/// "96 includes from backends to armnn: 14 added, 3 removed".
QString bundleText(const FolderTree &tree, const IncludeBundle &bundle);

} // namespace incmap
