#include "edit/ribbons.h"

#include <cmath>

namespace incmap {
namespace {

Points ribbonAround(const Points &line)
{
    constexpr double halfWidth = 2.5;
    Points ribbon(2 * line.size());
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QPointF along =
            line[std::min(i + 1, line.size() - 1)] - line[std::max<qsizetype>(i - 1, 0)];
        const double length = std::hypot(along.x(), along.y());
        const QPointF side = length > 0 ? QPointF(along.y(), -along.x()) * (halfWidth / length)
                                        : QPointF(halfWidth, 0);
        ribbon[i] = (line[i] + side).toPoint();
        ribbon[ribbon.size() - 1 - i] = (line[i] - side).toPoint();
    }
    return ribbon;
}

QPointF borderToward(const QRectF &box, QPointF target)
{
    const QPointF way = target - box.center();
    double share = 1;
    if (way.x() != 0)
        share = std::min(share, box.width() / 2 / std::abs(way.x()));
    if (way.y() != 0)
        share = std::min(share, box.height() / 2 / std::abs(way.y()));
    return box.center() + way * share;
}

/// How far a point on or near a box goes when the box moves and stretches.
QPointF shiftOf(QPointF point, const BoxMove &move)
{
    const auto share = [](double offset, double size) {
        return size > 0 ? std::clamp(offset / size, 0.0, 1.0) : 0.0;
    };
    const QPointF offset = point - move.from.topLeft();
    const QSizeF growth = move.to.size() - move.from.size();
    return move.to.topLeft() - move.from.topLeft()
           + QPointF(growth.width() * share(offset.x(), move.from.width()),
                     growth.height() * share(offset.y(), move.from.height()));
}

} // namespace

Points straightRibbon(const QRectF &parent, const QRectF &child)
{
    if (parent == child) {
        const QPointF side(parent.right(), parent.center().y());
        return ribbonAround({side + QPointF(0, -6), side + QPointF(18, 0), side + QPointF(0, 6)});
    }
    return ribbonAround(
        {borderToward(parent, child.center()), borderToward(child, parent.center())});
}

Points ribbonAlong(const Points &curve)
{
    // Graphviz gives an area at most 100 points.
    const qsizetype segments = (curve.size() - 1) / 3;
    const qsizetype steps = std::min<qsizetype>(4 * segments, 49);
    Points line;
    for (qsizetype step = 0; step <= steps; ++step) {
        const double along = double(step * segments) / double(steps);
        const qsizetype segment = std::min(qsizetype(along), segments - 1);
        line.append(pointOnCubic(curve.constData() + 3 * segment, along - double(segment)));
    }
    return ribbonAround(line);
}

bool canBend(const BoxMove &parent, const BoxMove &child)
{
    const QPointF before = child.from.center() - parent.from.center();
    const QPointF after = child.to.center() - parent.to.center();
    return (after - before).manhattanLength() <= before.manhattanLength() / 4
           && before.y() * after.y() >= 0;
}

std::vector<Points> bentRibbons(std::vector<Points> pieces, const BoxMove &parent,
                                const BoxMove &child)
{
    qsizetype count = 0;
    for (const Points &piece : pieces)
        count += piece.size() / 2;
    const Points &last = pieces.back();
    if (pieces.front().size() < 2 || last.size() < 2 || count < 2)
        return pieces;
    const QPointF start = shiftOf(pieces.front().first(), parent);
    const QPointF end = shiftOf(last[last.size() / 2], child);
    qsizetype passed = 0;
    for (Points &piece : pieces) {
        for (qsizetype i = 0; i < piece.size(); ++i) {
            const double t = double(passed + std::min(i, piece.size() - 1 - i)) / double(count - 1);
            piece[i] += (start + (end - start) * t).toPoint();
        }
        passed += piece.size() / 2;
    }
    return pieces;
}

std::vector<double> flattened(const Points &points)
{
    std::vector<double> numbers;
    for (const QPointF &point : points)
        numbers.insert(numbers.end(), {point.x(), point.y()});
    return numbers;
}

} // namespace incmap
