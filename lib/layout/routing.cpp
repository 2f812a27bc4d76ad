#include "layout/routing.h"

#include <algorithm>

namespace incmap {
namespace {

/// The free place in a row that is the least detour on the way from `x` to `goal`.
double passageThrough(const BoxRow &row, double x, double goal)
{
    constexpr double clearance = 6;
    const auto box = std::ranges::partition_point(
        row.spans, [x](const auto &span) { return span.second + 3 <= x; });
    if (box == row.spans.end() || x <= box->first - 3)
        return x;
    const double before =
        box == row.spans.begin() ? box->first - 2 * clearance : std::prev(box)->second;
    const double after =
        std::next(box) == row.spans.end() ? box->second + 2 * clearance : std::next(box)->first;
    const double left = std::max(box->first - clearance, (before + box->first) / 2);
    const double right = std::min(box->second + clearance, (after + box->second) / 2);
    const auto detour = [=](double via) { return std::abs(via - x) + 0.9 * std::abs(via - goal); };
    return detour(left) < detour(right) ? left : right;
}

double portToward(const QRectF &box, double x)
{
    const double reach = std::max(box.width() * 0.3, box.width() / 2 - 24);
    return std::clamp(x, box.center().x() - reach, box.center().x() + reach);
}

Points loopAt(const QRectF &box)
{
    const QPointF side(box.right(), box.top() + 11);
    return {side - QPointF(0, 6), side + QPointF(10, -11), side + QPointF(10, 8),
            side + QPointF(0, 4)};
}

} // namespace

void Route::runDownTo(double y)
{
    if (y <= m_points.last().y())
        return;
    if (std::exchange(m_endsStraight, true))
        m_points.resize(m_points.size() - 3);
    const QPointF start = m_points.last();
    const QPointF third(0, (y - start.y()) / 3);
    m_points << start + third << start + third * 2 << QPointF(start.x(), y);
}

void Route::bendTo(QPointF point)
{
    const QPointF start = m_points.last();
    if (std::abs(point.x() - start.x()) < 0.01) {
        runDownTo(point.y());
        return;
    }
    // A long swing turns early and late, so that it is plain where it leaves and arrives.
    const double drop = point.y() - start.y();
    const double pull = drop * std::clamp(0.5 + std::abs(point.x() - start.x()) / 600, 0.5, 0.85);
    m_points << start + QPointF(0, pull) << point - QPointF(0, pull) << point;
    m_endsStraight = false;
}

Points routeBetween(const std::vector<BoxRow> &rows, const QRectF &from, const QRectF &to)
{
    if (from == to)
        return loopAt(from);

    const auto rowOf = [&rows](const QRectF &box) {
        return std::ranges::partition_point(
            rows, [&box](const BoxRow &row) { return row.bottom <= box.top(); });
    };
    const bool isUpward = rowOf(from) > rowOf(to);
    const QRectF &upper = isUpward ? to : from;
    const QRectF &lower = isUpward ? from : to;
    const auto first = rowOf(upper);
    const auto last = rowOf(lower);
    const double goal = lower.center().x();

    Route route({portToward(upper, goal), upper.bottom()});
    route.runDownTo(first->bottom);
    if (first == last) {
        const double dip =
            first->bottom
            + (first + 1 == rows.end() ? 16 : std::min(24.0, (first + 1)->top - first->bottom));
        const QPointF start = route.points().last();
        const QPointF end(portToward(lower, start.x()), first->bottom);
        Points points = route.points();
        points << QPointF(start.x(), dip) << QPointF(end.x(), dip) << end;
        if (lower.bottom() < end.y())
            points << end << QPointF(end.x(), lower.bottom()) << QPointF(end.x(), lower.bottom());
        return points;
    }
    for (auto row = first + 1; row != last; ++row) {
        route.bendTo({passageThrough(*row, route.points().last().x(), goal), row->top});
        route.runDownTo(row->bottom);
    }
    const double tail = std::min(arrowTail, (last->top - (last - 1)->bottom) / 3);
    route.bendTo({portToward(lower, route.points().last().x()), last->top - tail});
    route.runDownTo(lower.top());
    Points points = route.points();
    if (isUpward)
        std::ranges::reverse(points);
    return points;
}

} // namespace incmap
