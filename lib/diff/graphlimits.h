#pragma once

#include "release/release.h"

namespace incmap {

/// What a release's graphs show of the settings that made them. A map does not say whether it was
/// cut, and Doxygen leaves out a graph that it cannot start within its node limit.
class GraphLimits
{
public:
    GraphLimits() = default;
    explicit GraphLimits(const Release &release);

    /// Whether one of the release's graphs may leave out boxes.
    bool mayBeCut(const Graph &graph) const;
    /// Whether these settings would give a graph like this one, from any release.
    bool wouldDraw(const Outline &outline) const;

private:
    int m_largest = 0;
    /// The box count at which a graph is probably cut.
    int m_nodeLimit = 0;
    /// Graphs of any size are cut, as by MAX_DOT_GRAPH_DEPTH.
    bool m_cutsAnySize = false;
    bool m_drawsIncludes = false;
    bool m_drawsIncluders = false;
};

} // namespace incmap
