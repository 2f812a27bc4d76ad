#pragma once

#include "history/history.h"

#include <QPainter>

/// What the charts over a history share.
namespace incmap {

/// Gives each release an equal slot of a width, from left to right.
struct ReleaseAxis
{
    double left = 0;
    double width = 0;
    int count = 1;

    double slot() const { return width / count; }
    double xOf(int release) const { return left + (release + 0.5) * slot(); }
    int releaseAt(double x) const
    {
        return std::clamp(int(std::floor((x - left) / slot())), 0, count - 1);
    }
};

QFont chartFont();

/// Labels as many releases as fit in `area`; first those in `wanted`, in bold.
void paintReleaseLabels(QPainter &painter, const History &history, const ReleaseAxis &axis,
                        const QRectF &area, const std::vector<int> &wanted);

} // namespace incmap
