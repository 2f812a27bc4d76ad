#pragma once

#include "base/points.h"

#include <QLineF>

#include <vector>

namespace incmap::test {

/// A curve of cubic Bezier points as short straight lines.
std::vector<QLineF> linesOf(const Points &curve);
/// Whether it passes through the inside of the box, and does not just touch it.
bool passesThrough(const Points &curve, const QRectF &box);
/// How often one of the curves crosses another.
int countCrossings(const std::vector<Points> &curves);

} // namespace incmap::test
