#pragma once

#include "gui/panels/facts.h"

namespace incmap {

/// What Details and What changed say about cuts to try, and about the rules that are broken.

/// A link that tries them.
Row rowThatCuts(const CutList &cuts);

/// The fewest includes without which the root of the graph on show does not lead to a box.
void addFewestCuts(Facts &facts, const NavigationState &state, int node);

/// The few includes without which a cycle of the latest release is none, as a line below its row.
Row rowThatBreaks(const OpenedRelease &opened, const Cycle &cycle, const Digraph &includes);

/// In a trial: the files that lose headers, and so may need to include them.
void addLossesOfTrial(Facts &facts, const NavigationState &state);

/// The violations of the latest release for which `isWanted` holds.
void addViolations(Facts &facts, const NavigationState &state,
                   const std::function<bool(const Violation &)> &isWanted);

/// Those that the earlier release of a comparison did not have.
void addNewViolations(Facts &facts, const NavigationState &state);

/// A click on one takes it back.
void addCutsOfTrial(Facts &facts, const OpenedRelease &opened);

} // namespace incmap
