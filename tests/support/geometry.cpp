#include "support/geometry.h"

#include <algorithm>

namespace incmap::test {

std::vector<QLineF> linesOf(const Points &curve)
{
    constexpr int steps = 12;
    std::vector<QLineF> lines;
    for (qsizetype i = 0; i + 3 < curve.size(); i += 3) {
        for (int step = 0; step < steps; ++step)
            lines.emplace_back(pointOnCubic(&curve[i], double(step) / steps),
                               pointOnCubic(&curve[i], double(step + 1) / steps));
    }
    return lines;
}

bool passesThrough(const Points &curve, const QRectF &box)
{
    const QRectF inside = box.adjusted(0.1, 0.1, -0.1, -0.1);
    if (!boundingRect(curve).adjusted(-1, -1, 1, 1).intersects(inside))
        return false;
    return std::ranges::any_of(linesOf(curve), [&inside](const QLineF &line) {
        return inside.contains(line.p1())
               || line.intersects({inside.topLeft(), inside.bottomRight()})
                      == QLineF::BoundedIntersection
               || line.intersects({inside.topRight(), inside.bottomLeft()})
                      == QLineF::BoundedIntersection;
    });
}

int countCrossings(const std::vector<Points> &curves)
{
    struct Piece
    {
        QLineF line;
        std::size_t curve = 0;
        double top = 0;
    };
    std::vector<Piece> pieces;
    for (std::size_t curve = 0; curve < curves.size(); ++curve) {
        for (const QLineF &line : linesOf(curves[curve]))
            pieces.push_back({line, curve, std::min(line.y1(), line.y2())});
    }
    std::ranges::sort(pieces, {}, &Piece::top);
    const auto isLeftOf = [](const QLineF &line, QPointF point) {
        return line.dx() * (point.y() - line.y1()) > line.dy() * (point.x() - line.x1());
    };
    const auto straddles = [&](const QLineF &a, const QLineF &b) {
        return isLeftOf(a, b.p1()) != isLeftOf(a, b.p2());
    };
    int crossings = 0;
    for (auto a = pieces.begin(); a != pieces.end(); ++a) {
        const double bottom = std::max(a->line.y1(), a->line.y2());
        for (auto b = a + 1; b != pieces.end() && b->top < bottom - 1e-6; ++b) {
            // An arrow that ends by joining a lane does not cross it.
            const bool joins = std::ranges::any_of(
                std::array{std::pair(a, b), std::pair(b, a)}, [&](const auto &pair) {
                    return pair.first->line.p2() == curves[pair.first->curve].last()
                           && pair.second->line.x2() == pair.first->line.x2();
                });
            crossings += int(a->curve != b->curve && !joins && straddles(a->line, b->line)
                             && straddles(b->line, a->line));
        }
    }
    return crossings;
}

} // namespace incmap::test
