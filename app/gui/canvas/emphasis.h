#pragma once

#include "gui/canvas/boxlook.h"
#include "gui/canvas/edgelayer.h"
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
    int hovered = -1;
    /// An index into the layout's stacks, or -1.
    int hoveredStack = -1;
};

/// How the boxes and edges of a layout look under some emphasis.
struct Styling
{
    /// By node, and by stack.
    std::vector<BoxState> boxes;
    std::vector<BoxState> stacks;
    /// Drawn over the resting strokes.
    std::vector<EdgeLayer::Stroke> strokes;
    bool dims = false;
};

/// The edges that show whatever stands out.
std::vector<EdgeLayer::Stroke> restingStrokesOf(const GraphLayout &graphLayout, const Theme &theme);
Styling stylingOf(const GraphLayout &graphLayout, const Emphasis &emphasis, const Theme &theme);

} // namespace incmap
