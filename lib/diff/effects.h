#pragma once

#include "diff/releasediff.h"

namespace incmap {

/// Works out what the changed includes do: how many graphs each affects, which cycles come and go,
/// and whose transitive includes grow. Sorts the includes by file, widest effect first.
void addEffects(ReleaseDiff &diff);

} // namespace incmap
