#pragma once

#include "gui/panels/facts.h"

namespace incmap {

/// The library's answers about the graph on show, as sections of Details.

/// The shortest chain to a box, and the other ways in.
void addReasons(Facts &facts, const NavigationState &state, int node);
/// What the graph would lose without a box; with -1, the includes that bring in most.
void addSavings(Facts &facts, const NavigationState &state, int node);
/// The cycles of the release; with a file, only those that it is on.
void addCycles(Facts &facts, const NavigationState &state, FileId file = noFile);

/// How those sections' headings start.
QString savingsHeading(bool aboutSelection);
QString cyclesHeading();

} // namespace incmap
