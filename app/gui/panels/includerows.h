#pragma once

#include "gui/documents/place.h"
#include "gui/panels/rows.h"

namespace incmap {

/// A file's includes in the order of its page where known, then those that it no longer has.
/// The place must be in a comparison.
std::vector<Row> includeRows(const Place &place);

QString whyNoIncludeRows(const Place &place);

} // namespace incmap
