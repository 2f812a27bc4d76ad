#include "gui/canvas/graphlayout.h"

namespace incmap {

void GraphLayout::take(StructureLayout placed)
{
    bounds = placed.bounds();
    placement = {std::move(placed.rects), {}, {}, std::move(placed.rows)};
    arrows = std::move(placed.curves);
    stacks = std::move(placed.stacks);
}

bool GraphLayout::isTruncated(int node) const
{
    return graph().nodes[node].truncated
           && (layout == Layout::Original || graph().nodes[node].children != Coverage::All);
}

const StructureLayout::Stack *GraphLayout::stackAround(int node) const
{
    return stackOf.empty() || stackOf[node] < 0 ? nullptr : &stacks[stackOf[node]];
}

QRectF GraphLayout::placeOf(int node) const
{
    return shows(node) || !stackAround(node) ? placement.rects[node] : stackAround(node)->rect;
}

bool GraphLayout::showsEdge(int edge) const
{
    const Edge &ends = graph().edges[edge];
    return holds(ends.parent) && holds(ends.child) && (!side || marked->edges[edge].on[*side]);
}

bool GraphLayout::isEdgeOffPicture(int edge) const
{
    const Edge &ends = graph().edges[edge];
    return !offPicture.empty()
           && (ends.evidence == Evidence::Map || offPicture[ends.parent] || offPicture[ends.child]);
}

Points GraphLayout::curveBetween(int parent, int child) const
{
    if (placement.rows.empty())
        return incmap::curveBetween(placement.rects[parent], placement.rects[child]);
    if (layout == Layout::Original) {
        const QRectF &from = placement.rects[parent];
        const QRectF &to = placement.rects[child];
        return std::abs(rowAround(placement.rows, from) - rowAround(placement.rows, to)) > 1
                   ? routeBetween(placement.rows, from, to)
                   : incmap::curveBetween(from, to);
    }
    const auto frameOf = [this](int node) {
        return stackAround(node) ? stackAround(node)->rect : placement.rects[node];
    };
    if (stackAround(parent) && stackAround(parent) == stackAround(child))
        return {};
    return routeBetween(placement.rows, frameOf(parent), frameOf(child));
}

Points GraphLayout::curveOf(int edge) const
{
    if (isStructured() && structure.arrowOf[edge] >= 0) {
        const Points &points = arrows[structure.arrowOf[edge]].points;
        return graph().kind == GraphKind::IncludedBy ? Points(points.rbegin(), points.rend())
                                                     : points;
    }
    if (!isStructured() && placement.curves[edge].size() >= 4)
        return placement.curves[edge];
    return curveBetween(graph().edges[edge].parent, graph().edges[edge].child);
}

double legibleZoom(Layout layout)
{
    // Text of about 9 px.
    return layout == Layout::Original ? narrowZoom : 0.78;
}

} // namespace incmap
