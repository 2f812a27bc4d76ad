#pragma once

#include "analysis/costs.h"
#include "compare/difference.h"

namespace incmap {

/// Whether one side's total rests on something that the other does not know: a file that did not
/// come or go, an include that did not change, or a file's weight. The totals are then not
/// comparable.
bool hasGap(const IncludeDifference &difference, const Measure &measure,
            const Patterns &roots = {});

} // namespace incmap
