#pragma once

#include "gui/documents/document.h"
#include "gui/documents/underlay.h"
#include "layout/placement.h"

namespace incmap {

using MarkedGraphPtr = std::shared_ptr<const MarkedGraph>;

/// A graph, arranged for one view. Made off the UI thread, and never changed.
struct GraphLayout
{
    MarkedGraphPtr marked;
    Layout layout = Layout::Original;
    /// Set when the view shows one side of a comparison.
    std::optional<Side> side;
    /// Every shown edge has a curve, except in Compact, which draws few of them.
    Placement placement;
    std::vector<Bridge> bridges;
    Underlay underlay;
    /// While editing, by node: the picture does not draw it where it now is. If this is not empty
    /// the picture is faded.
    std::vector<bool> offPicture;
    QRectF bounds;
    /// By node, an index into `directories`, or -1. Empty unless boxes are coloured.
    std::vector<int> directoryOf;
    QStringList directories; ///< The most used first.
    int hidden = 0;
    /// Something that the user should know about this arrangement.
    QString note;

    const FileGraph &graph() const { return marked->graph; }
    /// Whether Doxygen left out some of a box's edges, and this layout lacks them too.
    bool isTruncated(int node) const;
    bool shows(int node) const { return !placement.rects[node].isNull(); }
    bool showsEdge(int edge) const;
    /// While editing: the map stores it, or one of its boxes has moved.
    bool isEdgeOffPicture(int edge) const;
    Points curveOf(int edge) const;
};

using GraphLayoutPtr = std::shared_ptr<const GraphLayout>;

/// One layout, or two for side by side. `viewport` is the room that each has, in pixels. The
/// selected node is shown whatever the filter says.
std::vector<GraphLayoutPtr> arrange(const NavigationState &state, const ViewOptions &options,
                                    QSizeF viewport, const Progress &progress);

/// What each box needs for its label in boxFont().
std::vector<QSizeF> boxSizesOf(const MarkedGraph &marked);

/// The smallest zoom at which a layout's labels can be read.
double legibleZoom(Layout layout);

/// The pixels that a fitted view leaves free on each side.
constexpr double viewMargin = 12;
double zoomToFit(const QRectF &bounds, QSizeF viewport);

} // namespace incmap
