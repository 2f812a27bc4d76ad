#pragma once

#include "diagram/placement.h"
#include "gui/documents/document.h"
#include "gui/documents/underlay.h"

namespace incmap {

using MarkedGraphPtr = std::shared_ptr<const MarkedGraph>;

struct FramePicture;

/// A graph, arranged for one view. Made off the UI thread, and never changed.
struct GraphLayout
{
    MarkedGraphPtr marked;
    Layout layout = Layout::Original;
    /// Set when the view shows one side of a comparison.
    std::optional<Side> side;
    /// Original has all its curves here, and Compact those of the changes.
    Placement placement;
    std::vector<Bridge> bridges;

    /// These are for Structure and Focus.
    Structure structure;
    std::vector<LayeredLayout::Curve> arrows;
    std::vector<StructureLayout::Stack> stacks;
    /// By node, an index into `stacks`, or -1; or empty.
    std::vector<int> stackOf;
    /// By node, whether it has the dot of a direct include; or empty.
    std::vector<bool> direct;
    /// In a timeline, that of the graph in all its releases.
    std::shared_ptr<const FramePicture> frame;

    Underlay underlay;
    /// While editing, by node: the picture does not draw it where it now is. If this is not empty
    /// the picture is faded.
    std::vector<bool> offPicture;
    QRectF bounds;
    FolderColours folders;
    /// By node, a colour of `folders`, or -1; or empty.
    std::vector<int> folderOf;
    int hidden = 0;
    /// Something that the user should know about this arrangement.
    QString note;

    /// For Structure and Focus.
    void take(StructureLayout placed);

    const FileGraph &graph() const { return marked->graph; }
    bool isStructured() const { return layout == Layout::Structure || layout == Layout::Focus; }
    /// Whether Doxygen left out some of a box's edges, and this layout lacks them too.
    bool isTruncated(int node) const;
    /// It has a box of its own.
    bool shows(int node) const { return !placement.rects[node].isNull(); }
    /// Null for a node that is in none.
    const StructureLayout::Stack *stackAround(int node) const;
    /// Its box, else that of its closed stack. Null if it is hidden.
    QRectF placeOf(int node) const;
    bool holds(int node) const { return !placeOf(node).isNull(); }
    bool showsEdge(int edge) const;
    /// While editing: the map stores it, or one of its boxes has moved.
    bool isEdgeOffPicture(int edge) const;
    /// Between boxes, or the stacks that they are in. Empty within one stack.
    Points curveBetween(int parent, int child) const;
    /// From the parent to the child.
    Points curveOf(int edge) const;
};

using GraphLayoutPtr = std::shared_ptr<const GraphLayout>;

/// The smallest zoom at which a layout's labels can be read.
double legibleZoom(Layout layout);
/// The least at which a structure shows, if it is too wide for any larger one.
constexpr double narrowZoom = 0.7;

} // namespace incmap
