#pragma once

#include "gui/panels/facts.h"

namespace incmap {

/// Describes the selected box or file; with none, the whole view.
Facts detailsOf(const NavigationState &state);

} // namespace incmap
