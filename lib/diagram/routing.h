#pragma once

#include "base/points.h"

#include <QRectF>

#include <span>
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
    /// From the bottom of a box, on the side toward `goal`.
    Route(const QRectF &box, double goal);

    void runDownTo(double y);
    /// Swings sideways, and arrives heading down.
    void bendTo(QPointF point);
    /// Goes down through the rows, with the least detour on the way to `goal`.
    void pass(std::span<const BoxRow> rows, double goal);
    /// Ends at the top of a box that lies in `row`, the next one.
    void enter(const QRectF &box, const BoxRow &row);
    /// Joins another route that has come as far down, and follows it back to its start.
    Points joinedWith(const Route &other, double dip) const;
    const Points &points() const { return m_points; }

private:
    Points m_points;
    bool m_endsStraight = false;
};

/// The straight end that an arrowhead needs.
constexpr double arrowTail = 6;

/// For boxes that were placed freely: those that overlap in height share a row.
std::vector<BoxRow> boxRowsOf(std::vector<QRectF> boxes);
/// The row that holds a box.
std::span<const BoxRow>::iterator rowAround(std::span<const BoxRow> rows, const QRectF &box);
/// A curve from one box of `rows` to another, or to itself, that crosses none.
Points routeBetween(std::span<const BoxRow> rows, const QRectF &from, const QRectF &to);

} // namespace incmap
