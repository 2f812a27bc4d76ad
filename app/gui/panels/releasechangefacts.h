#pragma once

#include "gui/panels/facts.h"

namespace incmap {

/// What changed between two releases: the edits by their effect, then what should worry the reader,
/// then the files that came and went.
Facts changesOfRelease(const NavigationState &state);

} // namespace incmap
