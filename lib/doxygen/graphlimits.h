#pragma once

#include "doxygen/beliefs.h"
#include "doxygen/graphfiles.h"

namespace incmap {

/// What the maps show of the settings that made them. A map does not say whether it was cut, and
/// Doxygen leaves out a graph that it cannot start within its node limit.
struct GraphLimits
{
    static constexpr int doxygenDefault = 50;

    /// The box count at which a graph is probably cut.
    int nodeLimit = doxygenDefault;
    /// Graphs of any size are cut, as by MAX_DOT_GRAPH_DEPTH.
    bool cutsAnySize = false;
    /// The most boxes in one map, for each direction that has maps at all.
    ByDirection<int> largest;

    bool mayBeCut(std::size_t boxes) const { return cutsAnySize || int(boxes) == nodeLimit; }
};

/// `maps` must be all that the docs have.
GraphLimits limitsOf(const std::vector<int> &maps, const std::vector<ParsedGraphFile> &parsed,
                     const IncludeBeliefs &beliefs, const Progress &progress);

/// An upper bound.
int mostRootChildren(const MapTopology &topology);

} // namespace incmap
