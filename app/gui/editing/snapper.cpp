#include "gui/editing/snapper.h"

#include <array>
#include <cmath>
#include <optional>

namespace incmap {
namespace {

struct Pull
{
    double shift = 0;
    double line = 0;
    QRectF toward;
};

std::array<double, 3> linesOf(const QRectF &rect, Qt::Orientation axis)
{
    if (axis == Qt::Horizontal)
        return {rect.left(), rect.center().x(), rect.right()};
    return {rect.top(), rect.center().y(), rect.bottom()};
}

std::optional<Pull> strongestPull(const std::vector<QRectF> &others, const QRectF &dragged,
                                  Qt::Orientation axis, double reach)
{
    constexpr int middle = 1;
    const std::array<double, 3> own = linesOf(dragged, axis);
    std::optional<Pull> best;
    for (const QRectF &other : others) {
        const std::array<double, 3> lines = linesOf(other, axis);
        for (int i = 0; i < 3; ++i) {
            const double shift = lines[i] - own[i];
            if (std::abs(shift) < reach && (i != middle || !dragged.isNull())) {
                reach = std::abs(shift);
                best = Pull{std::round(shift), lines[i], other};
            }
        }
    }
    return best;
}

} // namespace

Snapper::Snapper(std::vector<QRectF> others)
    : m_others(std::move(others))
{}

Snapper::Snapped Snapper::snap(const QRectF &dragged, QPointF offset, double reach) const
{
    Snapped snapped{offset.toPoint(), {}};
    const QRectF moved = dragged.translated(snapped.offset);
    if (const std::optional<Pull> x = strongestPull(m_others, moved, Qt::Horizontal, reach)) {
        snapped.offset.rx() += x->shift;
        snapped.guides.emplace_back(x->line, std::min(moved.top(), x->toward.top()), x->line,
                                    std::max(moved.bottom(), x->toward.bottom()));
    }
    if (const std::optional<Pull> y = strongestPull(m_others, moved, Qt::Vertical, reach)) {
        snapped.offset.ry() += y->shift;
        snapped.guides.emplace_back(std::min(moved.left(), y->toward.left()), y->line,
                                    std::max(moved.right(), y->toward.right()), y->line);
    }
    snapped.offset = {std::max(snapped.offset.x(), std::min(0.0, -dragged.left())),
                      std::max(snapped.offset.y(), std::min(0.0, -dragged.top()))};
    return snapped;
}

} // namespace incmap
