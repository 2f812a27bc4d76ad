#pragma once

#include "base/points.h"

#include <vector>

/// The outline of an edge area is a ribbon: out along one side of the edge, from parent to child,
/// and back along the other.
namespace incmap {

/// From the border of one box to the border of the other.
Points straightRibbon(const QRectF &parent, const QRectF &child);
/// `curve` holds cubic Bezier points.
Points ribbonAlong(const Points &curve);

struct BoxMove
{
    QRectF from;
    QRectF to;
};

/// Whether an edge still looks right if it is bent to follow its boxes, and not drawn anew.
bool canBend(const BoxMove &parent, const BoxMove &child);
/// The pieces of one edge, in order, after its boxes have moved.
std::vector<Points> bentRibbons(std::vector<Points> pieces, const BoxMove &parent,
                                const BoxMove &child);

std::vector<double> flattened(const Points &points);

} // namespace incmap
