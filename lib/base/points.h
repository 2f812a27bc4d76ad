#pragma once

#include <QList>
#include <QRectF>

namespace incmap {

/// A polygon, or the points of a curve. QPolygonF would need QtGui.
using Points = QList<QPointF>;

inline QRectF boundingRect(const Points &points)
{
    if (points.isEmpty())
        return {};
    QPointF low = points.first();
    QPointF high = low;
    for (const QPointF &point : points) {
        low = {std::min(low.x(), point.x()), std::min(low.y(), point.y())};
        high = {std::max(high.x(), point.x()), std::max(high.y(), point.y())};
    }
    return {low, high};
}

inline Points translated(Points points, QPointF offset)
{
    for (QPointF &point : points)
        point += offset;
    return points;
}

/// `p` holds the four points of a cubic Bezier segment.
inline QPointF pointOnCubic(const QPointF *p, double t)
{
    const double u = 1 - t;
    return p[0] * (u * u * u) + p[1] * (3 * u * u * t) + p[2] * (3 * u * t * t)
           + p[3] * (t * t * t);
}

} // namespace incmap
