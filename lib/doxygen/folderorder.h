#pragma once

#include "base/progress.h"
#include "doxygen/beliefs.h"

namespace incmap {

/// Proves includes, and their absence, from the order of many maps together. Each topology is the
/// own graph of its root.
void learnFromOrder(const std::vector<const MapTopology *> &topologies, IncludeBeliefs &beliefs,
                    const Progress &progress);

} // namespace incmap
