#include "gui/canvas/navigation.h"

#include "graph/rows.h"

namespace incmap {
namespace {

int nearestOf(const std::vector<int> &nodes, const std::vector<QRectF> &rects, int from)
{
    const auto nearest = std::ranges::min_element(nodes, {}, [&](int node) {
        return (rects[node].center() - rects[from].center()).manhattanLength();
    });
    return nearest == nodes.end() ? -1 : *nearest;
}

/// A closed stack stands where its first box would.
std::vector<QRectF> stopsOf(const GraphLayout &graphLayout, int from)
{
    std::vector<QRectF> rects = graphLayout.placement.rects;
    for (const StructureLayout::Stack &stack : graphLayout.stacks) {
        if (!stack.isOpen)
            rects[from >= 0 && graphLayout.stackAround(from) == &stack ? from
                                                                       : stack.nodes.front()] =
                stack.rect;
    }
    return rects;
}

int alongEdges(const GraphLayout &graphLayout, const std::vector<QRectF> &rects, int from,
               bool down)
{
    const MarkedGraph &marked = *graphLayout.marked;
    if (const Chain chain = Chains(marked.graph).to(from);
        !down && !chain.empty() && graphLayout.showsEdge(chain.back()))
        return marked.graph.edges[chain.back()].parent;
    std::vector<int> nodes;
    for (const Digraph::Arc &arc : (down ? marked.children : marked.parents).from(from)) {
        if (arc.to != from && graphLayout.showsEdge(arc.edge) && !rects[arc.to].isNull())
            nodes.push_back(arc.to);
    }
    for (const Bridge &bridge : graphLayout.bridges) {
        if ((down ? bridge.parent : bridge.child) == from)
            nodes.push_back(down ? bridge.child : bridge.parent);
    }
    return nearestOf(nodes, rects, from);
}

} // namespace

int nodeInDirection(const GraphLayout &graphLayout, int from, Qt::Key key)
{
    const std::vector<QRectF> rects = stopsOf(graphLayout, from);
    const std::vector<int> rows = rowsOf(rects);
    std::vector<int> reading;
    for (int node = 0; node < int(rects.size()); ++node) {
        if (!rects[node].isNull())
            reading.push_back(node);
    }
    std::ranges::sort(reading, {},
                      [&](int node) { return std::pair(rows[node], rects[node].left()); });
    if (reading.empty())
        return -1;
    if (from < 0 || rects[from].isNull() || key == Qt::Key_Home) {
        const int root = graphLayout.graph().root;
        return root >= 0 && graphLayout.shows(root) ? root : reading.front();
    }

    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const qsizetype at =
            std::ranges::find(reading, from) - reading.begin() + (key == Qt::Key_Left ? -1 : 1);
        return at >= 0 && at < qsizetype(reading.size()) ? reading[at] : -1;
    }
    const bool down = key == Qt::Key_Down;
    if (const int node = alongEdges(graphLayout, rects, from, down); node >= 0)
        return node;
    std::erase_if(reading, [&](int node) { return rows[node] != rows[from] + (down ? 1 : -1); });
    return nearestOf(reading, rects, from);
}

} // namespace incmap
