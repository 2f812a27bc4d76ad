#pragma once

#include "gui/panels/facts.h"

namespace incmap {

/// In a timeline: the chart of what is selected, and what happened to it, newest first. A click on
/// an entry goes to its release.
void addHistory(Facts &facts, const NavigationState &state);
/// In a timeline, where nothing changed: links to the nearest releases in which something did.
void addNearestChanges(Facts &facts, const OpenedRelease &opened);
/// For an include, or for an item that the releases on show lack: its name and its history.
Facts historyAlone(const NavigationState &state);

} // namespace incmap
