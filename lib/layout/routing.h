#pragma once

#include "base/points.h"

#include <QRectF>

#include <vector>

namespace incmap {

/// Boxes side by side. An arrow passes a row straight down between them, and bends only between
/// rows.
struct BoxRow
{
    double top = 0;
    double bottom = 0;
    /// The left and right of each box, ascending.
    std::vector<std::pair<double, double>> spans = {};
};

/// Builds a curve of cubic Bezier points from the top down.
class Route
{
public:
    explicit Route(QPointF start)
        : m_points{start}
    {}

    void runDownTo(double y);
    /// Swings sideways, and arrives heading down.
    void bendTo(QPointF point);
    const Points &points() const { return m_points; }

private:
    Points m_points;
    bool m_endsStraight = false;
};

/// The straight end that an arrowhead needs.
constexpr double arrowTail = 6;

/// A curve from one box of `rows` to another, or to itself, that crosses none.
Points routeBetween(const std::vector<BoxRow> &rows, const QRectF &from, const QRectF &to);

} // namespace incmap
