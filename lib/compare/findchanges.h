#pragma once

#include "compare/difference.h"

namespace incmap {

/// The one comparison of includes. A change is certain only if presence on one side and absence
/// on the other are both proved; knowing more about one side is no change. The cycles and the
/// counts of graphs are left to addEffects().
IncludeDifference differenceOf(const GraphPair &graphs, FileMatch files);

} // namespace incmap
