#pragma once

#include "base/points.h"
#include "maps/imagemap.h"

namespace incmap {

/// Removes and returns the next number of a list, by HTML's rules: junk before it is skipped,
/// junk after it is dropped, and what is no number is 0. False at the end of the list.
bool takeCoordinate(std::string_view &list, double &value);

/// The pairs of a list; an odd last number is dropped.
Points pointsOf(std::string_view list);

/// How many pairs that would be, without the memory for them.
qint64 countPoints(std::string_view list);

/// The bounds of a shape. Null when there are too few numbers.
QRectF boundsOf(Shape shape, std::string_view list);

/// Whether a rectangle is finite and within limits::coordinate.
bool isWithinLimits(const QRectF &rect);

/// What to say of a file that is past one of the limits on shapes.
QString coordinateLimitText();
QString areaLimitText();
QString pointLimitText();

} // namespace incmap
