#pragma once

#include "gui/documents/document.h"

namespace incmap {

/// The includes behind what is on show, as cuts to try. Each list is empty unless a whole release
/// is open, and has only includes that its latest side still has.

CutList cutsBetween(const OpenedRelease &opened, const FileRef &from, const FileRef &to);
/// Edges of the graph on show.
CutList cutsOfEdges(const NavigationState &state, const std::vector<int> &edges);
/// Includes of the whole project.
CutList cutsOfIncludes(const OpenedRelease &opened, const std::vector<int> &includes);
/// Those of what is lit, or of the selected arrow.
CutList cutsInHand(const Document &document);

/// An entry for .incmap.toml that forbids what is in hand; empty if that has no two ends.
QString ruleInHand(const Document &document);

/// "Try cutting these 3 includes".
QString tryCutsText(const CutList &cuts);

} // namespace incmap
