#include "diagram/routing.h"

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

Route::Route(const QRectF &box, double goal)
    : Route({portToward(box, goal), box.bottom()})
{}

void Route::pass(std::span<const BoxRow> rows, double goal)
{
    for (const BoxRow &row : rows) {
        bendTo({passageThrough(row, m_points.last().x(), goal), row.top});
        runDownTo(row.bottom);
    }
}

void Route::enter(const QRectF &box, const BoxRow &row)
{
    const QPointF at = m_points.last();
    bendTo({portToward(box, at.x()), row.top - std::min(arrowTail, (row.top - at.y()) / 3)});
    runDownTo(box.top());
}

Points Route::joinedWith(const Route &other, double dip) const
{
    Points points = m_points;
    points << m_points.last() + QPointF(0, dip) << other.m_points.last() + QPointF(0, dip);
    std::ranges::reverse_copy(other.m_points, std::back_inserter(points));
    return points;
}

std::vector<BoxRow> boxRowsOf(std::vector<QRectF> boxes)
{
    std::erase_if(boxes, [](const QRectF &box) { return box.isEmpty(); });
    std::ranges::sort(boxes, {}, &QRectF::top);
    std::vector<BoxRow> rows;
    for (const QRectF &box : boxes) {
        if (rows.empty() || box.top() >= rows.back().bottom)
            rows.push_back({box.top(), box.bottom()});
        rows.back().bottom = std::max(rows.back().bottom, box.bottom());
        rows.back().spans.emplace_back(box.left(), box.right());
    }
    for (BoxRow &row : rows) {
        std::ranges::sort(row.spans);
        std::vector<std::pair<double, double>> merged;
        for (const auto &[left, right] : row.spans) {
            if (merged.empty() || left > merged.back().second)
                merged.emplace_back(left, right);
            merged.back().second = std::max(merged.back().second, right);
        }
        row.spans = std::move(merged);
    }
    return rows;
}

std::span<const BoxRow>::iterator rowAround(std::span<const BoxRow> rows, const QRectF &box)
{
    return std::ranges::partition_point(
        rows, [&box](const BoxRow &row) { return row.bottom <= box.top(); });
}

Points routeBetween(std::span<const BoxRow> rows, const QRectF &from, const QRectF &to)
{
    if (from == to)
        return loopAt(from);
    const auto first = rowAround(rows, from);
    const auto last = rowAround(rows, to);
    if (first > last) {
        const Points points = routeBetween(rows, to, from);
        return {points.rbegin(), points.rend()};
    }
    Route route(from, to.center().x());
    route.runDownTo(first->bottom);
    if (first == last) {
        Route back(to, from.center().x());
        back.runDownTo(first->bottom);
        return route.joinedWith(
            back, first + 1 == rows.end() ? 16 : std::min(24.0, (first + 1)->top - first->bottom));
    }
    route.pass({first + 1, last}, to.center().x());
    route.enter(to, *last);
    return route.points();
}

} // namespace incmap
