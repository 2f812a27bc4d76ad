#pragma once

#include <QRectF>

#include <vector>

namespace incmap {

/// Boxes of one rank share their centre line, give or take this many pixels of rounding.
constexpr double rowTolerance = 6;

/// The rank that Graphviz gave each rectangle, from 0 at the root's end. Null rectangles come
/// first, in a row of their own. Ranks run downward, or to the right when `sideways`.
std::vector<int> rowsOf(const std::vector<QRectF> &rects, bool sideways = false);

/// Whether the ranks are columns, as in the graphs of Doxygen 1.4.
bool runsSideways(const std::vector<QRectF> &rects);

} // namespace incmap
