#pragma once

#include "base/progress.h"
#include "diagram/routing.h"

namespace incmap {

/// Any boxes and arrows, with the room that they have.
struct LayoutProblem
{
    struct Arrow
    {
        int from = 0;
        int to = 0;
        /// Long arrows with one target and one bundle share a lane.
        int bundle = 0;
        /// It points against the others, as one arrow of each cycle has to.
        bool isReversed = false;
    };

    /// In whole pixels.
    std::vector<QSizeF> sizes;
    std::vector<Arrow> arrows;
    /// Rows are no wider than this, unless one box is, or their lanes alone take half of it. Spare
    /// height goes between them.
    QSizeF room;
    /// A box that has the first row to itself, or -1.
    int top = -1;
    /// The arrows point up, toward the top box, and those on cycles down.
    bool flowsUp = false;
    double leastRowGap = 22;
    double mostRowGap = 56;
    /// Between arrows at one edge of a box, where there is room.
    double portSpacing = 9;
    /// From this one on the boxes are labels, which their arrows pass through the middle of; or -1.
    int firstLabel = -1;
    /// Where the same boxes were in a picture that this one should resemble; or empty.
    std::vector<QRectF> earlier = {};
    /// By box, or empty. Those with a lower number come higher, and only equals share a row.
    std::vector<int> bands = {};
    /// By box, or empty. Where a row is full, these are the last to wait for the next.
    std::vector<bool> isUrgent = {};
};

struct LayeredLayout
{
    struct Curve
    {
        /// Cubic Bezier points from the arrow's start to its end.
        Points points;
        /// How many of them come before it joins the lane of another; all if it joins none.
        qsizetype own = 0;
    };

    std::vector<QRectF> rects;
    std::vector<Curve> curves;
    std::vector<BoxRow> rows;
};

/// Puts the boxes in rows, so that all arrows but a few on cycles point one way. No boxes overlap,
/// and no arrow crosses one. The same problem always gives the same picture, which starts at (0,
/// 0).
LayeredLayout layeredLayout(const LayoutProblem &problem, const Progress &progress = {});

/// The least height of that layout, in a small part of its time.
double leastHeightOf(const LayoutProblem &problem);

} // namespace incmap
