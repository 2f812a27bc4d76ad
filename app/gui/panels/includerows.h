#pragma once

#include "gui/documents/navigationstate.h"
#include "gui/panels/rows.h"

namespace incmap {

/// A file's includes in the order of its page where known, then those that it no longer has.
/// The place must be in a comparison.
std::vector<Row> includeRows(const NavigationState &state);

QString whyNoIncludeRows(const NavigationState &state);

} // namespace incmap
