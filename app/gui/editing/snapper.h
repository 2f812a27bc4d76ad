#pragma once

#include <QLineF>
#include <QRectF>

#include <vector>

namespace incmap {

/// Pulls what is dragged into line with the sides and middles of other boxes, and stops it at the
/// top and left of the picture. Results are whole pixels where the boxes' are.
class Snapper
{
public:
    Snapper() = default;
    explicit Snapper(std::vector<QRectF> others);

    struct Snapped
    {
        QPointF offset;
        std::vector<QLineF> guides;
    };

    /// How far to move `dragged`, which may be a point. With a `reach` of 0 nothing pulls.
    Snapped snap(const QRectF &dragged, QPointF offset, double reach) const;

private:
    std::vector<QRectF> m_others;
};

} // namespace incmap
