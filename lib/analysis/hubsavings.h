#pragma once

#include "analysis/savings.h"

namespace incmap {

/// The part of the savings that lies in what `hub` reaches, for roots that all reach the hub.
///
/// It needs two dominator trees where the plain way needs one for each root, so it is close to
/// linear in a large cycle. Without a vertex V, a root still reaches a target through the hub,
/// unless V dominates the root's way to the hub or the hub's way to the target. Then only a path
/// that stays among what V dominates can join them, and Bypasses counts those.
///
/// Empty if that would need more than linear memory.
std::optional<Savings> savingsBehind(int hub, const WeighedGraph &graph,
                                     const std::vector<int> &roots, const Progress &progress);

} // namespace incmap
