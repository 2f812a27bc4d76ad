#pragma once

#include "diagram/diagram.h"
#include "gui/canvas/graphlayout.h"

namespace incmap {

/// What stands out.
struct Emphasis
{
    int selection = -1;
    Spotlight spotlight = {};
    std::vector<int> found = {};
    /// The edges from the root to the selection.
    Chain chain = {};
    /// The nodes whose declarations changed.
    std::vector<int> declaring = {};
    int hovered = -1;
    /// An index into the layout's stacks, or -1.
    int hoveredStack = -1;
};

/// Its boxes are the nodes of the graph, and then the layout's stacks.
Diagram diagramOf(const GraphLayout &graphLayout);
Styling stylingOf(const GraphLayout &graphLayout, const Emphasis &emphasis);

} // namespace incmap
