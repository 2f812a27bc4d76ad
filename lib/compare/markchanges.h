#pragma once

#include "analysis/markedproject.h"
#include "compare/difference.h"

namespace incmap {

/// The project's own files of both sides, with what changed marked.
MarkedProject markedProjectOf(const IncludeDifference &difference);

} // namespace incmap
