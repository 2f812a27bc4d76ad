#pragma once

#include "recovery/facts.h"

namespace incmap {

/// Proves includes, and their absence, from the order of many maps together. Each outline is the
/// own graph of its root.
void learnFromOrder(const std::vector<const Outline *> &outlines, IncludeFacts &facts);

} // namespace incmap
