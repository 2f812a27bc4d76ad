#include "gui/canvas/arrange.h"

#include "base/limits.h"
#include "base/tr.h"
#include "gui/canvas/framedgraph.h"
#include "gui/canvas/measures.h"
#include "gui/canvas/zoomview.h"
#include "gui/look/theme.h"

namespace incmap {
namespace {

QRectF boundsOfPlacement(const Placement &placement)
{
    QRectF bounds;
    for (const QRectF &rect : placement.rects)
        bounds |= rect;
    for (const Points &curve : placement.curves)
        bounds |= boundingRect(curve);
    return bounds;
}

/// The graph of a class or a function, of which only Doxygen's picture has the arrows.
bool needsPicture(const FileGraph &graph, const ViewOptions &options)
{
    return !options.layout && graph.kind == GraphKind::Other && graph.edges.empty()
           && !graph.partial;
}

Layout layoutFor(const FileGraph &graph, const ViewOptions &options)
{
    const bool isImageMap = graph.root < 0 && graph.edges.empty() && !graph.partial;
    const Layout wanted = options.layout.value_or(
        isImageMap || needsPicture(graph, options) ? Layout::Original : Layout::Structure);
    // A graph from pages or from a .dot file has no coordinates of its own.
    const bool hasPlaces =
        std::ranges::any_of(graph.nodes, [](const Node &node) { return !node.rect.isNull(); });
    return wanted == Layout::Original && !hasPlaces ? Layout::Structure : wanted;
}

/// Original shows the map as Doxygen drew it, and the other layouts all that is known.
bool belongsIn(Layout layout, const Node &node)
{
    return layout == Layout::Original ? node.drawn : !node.superseded;
}

std::vector<bool> shownNodes(const Shown &here, const ViewOptions &options, Layout layout)
{
    const AnalyzedGraph &analyzed = *here.analyzed;
    const FileGraph &graph = analyzed.graph();
    std::vector<bool> shown = passing(graph, options.filter);
    if (layout == Layout::Focus && graph.size() > 0) {
        std::vector<int> changes = analyzed.changed;
        for (std::size_t i = 0; i < graph.edges.size(); ++i) {
            if (analyzed.marked.edges[i].isEdit)
                changes.insert(changes.end(), {graph.edges[i].parent, graph.edges[i].child});
        }
        const int centre = options.focus >= 0 ? options.focus : std::max(0, graph.root);
        const std::vector<bool> near = options.focus < 0 && !changes.empty()
                                           ? withChains(graph, changes)
                                           : neighbourhoodOf(graph, centre);
        for (int node = 0; node < graph.size(); ++node)
            shown[node] = shown[node] && near[node];
    }
    for (int node = 0; node < graph.size(); ++node)
        shown[node] = shown[node] && belongsIn(layout, graph.nodes[node]);
    if (here.selectedBox() >= 0)
        shown[here.selectedBox()] = true;
    return shown;
}

/// Wraps a little wider than the view, and so shows smaller, if that brings every box on screen.
Placement fittedCompact(const MarkedGraph &marked, const std::vector<bool> &shown, QSizeF viewport)
{
    const std::vector<QSizeF> sizes = boxSizesOf(marked);
    constexpr double narrowest = 200;
    const double width = std::max(narrowest, viewport.width() - 2 * viewMargin);
    const Placement full = compactLayout(marked, shown, sizes, width);
    const double smallest = legibleZoom(Layout::Compact);
    const double height = boundsOfPlacement(full).height();
    if (height + 2 * viewMargin <= viewport.height())
        return full;
    for (int percent = 97; percent >= smallest * 100 && height < 2 * viewport.height();
         percent -= 3) {
        Placement wider = compactLayout(marked, shown, sizes, width * 100 / percent);
        if (zoomToFit(boundsOfPlacement(wider), viewport) >= percent / 100.0)
            return wider;
    }
    // It will scroll, so leave the minimap a margin in which it covers no box.
    constexpr double minimapMargin = 70;
    return compactLayout(marked, shown, sizes, std::max(narrowest, width - 2 * minimapMargin));
}

/// The dots say nothing while every direct include has its arrow.
std::vector<bool> directIncludesOf(const GraphLayout &graphLayout)
{
    const MarkedGraph &marked = *graphLayout.marked;
    const Structure &structure = graphLayout.structure;
    std::vector<bool> direct(marked.nodes.size());
    bool lacksArrow = false;
    for (const auto &[child, edge] : marked.graph.root < 0
                                         ? std::span<const Digraph::Arc>()
                                         : marked.children.from(marked.graph.root)) {
        direct[child] =
            direct[child] || (marked.graph.edges[edge].certain && child != marked.graph.root);
        lacksArrow = lacksArrow || (structure.arrowOf[edge] < 0 && structure.groupOf[child] >= 0);
    }
    return lacksArrow ? direct : std::vector<bool>();
}

void placeStructure(GraphLayout &graphLayout, const Shown &here, const ViewOptions &options,
                    const std::vector<bool> &shown, QSizeF viewport, const Progress &progress)
{
    const AnalyzedGraph &analyzed = *here.analyzed;
    constexpr double smallestLabel = 11;
    constexpr QSizeF leastRoom(200, 200);
    StructureOptions wishes{(viewport - QSizeF(2, 2) * viewMargin).expandedTo(leastRoom),
                            smallestLabel / boxFont().pixelSize(),
                            legibleZoom(Layout::Structure) + 0.01,
                            !analyzed.graph().hasAllEdges(),
                            options.stacks,
                            narrowZoom + 0.01,
                            options.showsAll};
    const bool isFramed = here.opened->timeline && graphLayout.layout == Layout::Structure
                          && !options.filter.isActive()
                          && placeInFrame(graphLayout, here, wishes, progress);
    const int centre = graphLayout.layout == Layout::Focus ? options.focus : -1;
    if (!isFramed)
        graphLayout.structure = structureOf(
            {analyzed.marked, shown, graphLayout.bridges, analyzed.blames, centre}, progress);
    graphLayout.direct = directIncludesOf(graphLayout);
    if (isFramed)
        return;
    const Structure &structure = graphLayout.structure;
    if (here.selectedBox() >= 0)
        wishes.choices.try_emplace(stackKeyOf(structure, here.selectedBox()), true);
    graphLayout.take(layOutStructure(
        analyzed.marked, structure,
        structureSizesOf(analyzed.marked, structure, graphLayout.direct), wishes, progress));
}

/// Side by side, each map is shown as it was drawn. Otherwise the later one takes in the rest.
void placeOriginal(GraphLayout &graphLayout, const Shown &here, const ViewOptions &options,
                   std::vector<bool> shown)
{
    const AnalyzedGraph &analyzed = *here.analyzed;
    const bool isOwnMap = graphLayout.side && (options.sideBySide || options.showPicture);
    const Side side = isOwnMap ? *graphLayout.side : analyzed.latest();
    const FileGraph &drawn = analyzed.graphs[side];
    const std::vector<bool> passes = passing(analyzed.graph(), options.filter);
    for (int node = 0; isOwnMap && node < analyzed.graph().size(); ++node) {
        const int origin = analyzed.marked.nodes[node].origin[side];
        shown[node] =
            origin >= 0
            && (node == here.selectedBox() || (passes[node] && drawn.nodes[origin].drawn));
    }
    graphLayout.placement = originalLayout(analyzed.marked, drawn, side, shown, [&](int node) {
        return boxSizeOf(analyzed.marked, node);
    });
    if (const auto left = int(std::ranges::count(drawn.nodes, false, &Node::drawn)))
        graphLayout.note =
            Tr::tr("This is the map as Doxygen drew it. The other layouts show %Ln more box(es).",
                   nullptr, left);

    const Release &release = here.opened->release(side);
    const DoxygenDocs docs =
        (options.showPicture || needsPicture(drawn, options)) && analyzed.roots[side] != noFile
            ? release.docs.withMapOf(analyzed.roots[side], analyzed.graph().kind)
            : DoxygenDocs();
    if (const int map = docs.mapOf(analyzed.roots[side], analyzed.graph().kind); map >= 0) {
        graphLayout.underlay =
            loadUnderlay(*release.input.source, docs.catalog().graphs()[map], drawn);
        if (!graphLayout.underlay.warning.isEmpty() && options.showPicture)
            graphLayout.note = graphLayout.underlay.warning;
    }
    for (int edge = 0; edge < int(analyzed.graph().edges.size()); ++edge) {
        const Edge &ends = analyzed.graph().edges[edge];
        graphLayout.placement.curves[edge] =
            shown[ends.parent] && shown[ends.child] ? graphLayout.curveOf(edge) : Points();
    }
    graphLayout.bounds = boundsOfPlacement(graphLayout.placement) | graphLayout.underlay.rect;
}

void colourFolders(GraphLayout &graphLayout, const Shown &here)
{
    graphLayout.folders = here.opened->folders;
    for (int node = 0; node < graphLayout.graph().size(); ++node) {
        const FileRef file = here.analyzed->fileOf(node);
        const bool isOwn = file.exists() && !graphLayout.graph().nodes[node].external;
        graphLayout.folderOf.push_back(
            isOwn ? graphLayout.folders.colourOf(here.opened->placedPathOf(file)) : -1);
    }
}

/// One box alone would be a riddle.
QString noteAbout(const AnalyzedGraph &analyzed)
{
    const FileGraph &graph = analyzed.graph();
    if (graph.size() != 1 || graph.nodes.front().drawn || !graph.edges.empty())
        return {};
    if (!graph.isExact())
        return graph.kind == GraphKind::IncludedBy ? Tr::tr("No includer of this file is known.")
                                                   : Tr::tr("No includes of this file are known.");
    return graph.kind == GraphKind::IncludedBy
               ? Tr::tr("No file of this project includes this file.")
               : Tr::tr("This file includes nothing.");
}

/// In Compact they always show, and in a large graph each passes many rows.
void routeChanges(GraphLayout &graphLayout)
{
    for (int edge = 0; edge < int(graphLayout.marked->edges.size()); ++edge) {
        const MarkedGraph::EdgeInfo &info = graphLayout.marked->edges[edge];
        if ((info.isEdit || info.explainsChange) && graphLayout.showsEdge(edge))
            graphLayout.placement.curves[edge] = graphLayout.curveOf(edge);
    }
}

/// Takes out what the layout's side lacks, and leaves the rest where it is.
GraphLayoutPtr finished(GraphLayout graphLayout)
{
    const auto isMissing = [&graphLayout](int node) {
        return graphLayout.side && graphLayout.marked->nodes[node].origin[*graphLayout.side] < 0;
    };
    for (int node = 0; node < graphLayout.graph().size(); ++node) {
        if (isMissing(node))
            graphLayout.placement.rects[node] = {};
    }
    for (StructureLayout::Stack &stack : graphLayout.stacks)
        std::erase_if(stack.nodes, isMissing);
    std::erase_if(graphLayout.stacks,
                  [](const StructureLayout::Stack &stack) { return stack.nodes.empty(); });
    graphLayout.stackOf.assign(graphLayout.graph().nodes.size(), -1);
    for (int stack = 0; stack < int(graphLayout.stacks.size()); ++stack) {
        for (const int node : graphLayout.stacks[stack].nodes)
            graphLayout.stackOf[node] = stack;
    }
    if (!graphLayout.direct.empty() && graphLayout.side) {
        for (const auto &[child, edge] :
             graphLayout.marked->children.from(graphLayout.graph().root))
            graphLayout.direct[child] =
                graphLayout.direct[child] && graphLayout.marked->edges[edge].on[*graphLayout.side];
    }
    std::erase_if(graphLayout.bridges, [&](const Bridge &b) {
        return !graphLayout.holds(b.parent) || !graphLayout.holds(b.child);
    });
    if (graphLayout.layout == Layout::Compact)
        routeChanges(graphLayout);
    return std::make_shared<const GraphLayout>(std::move(graphLayout));
}

} // namespace

std::vector<GraphLayoutPtr> arrange(const Shown &here, const ViewOptions &options, QSizeF viewport,
                                    const GraphLayoutPtr &earlier, const Progress &progress)
{
    const AnalyzedGraph &analyzed = *here.analyzed;
    GraphLayout graphLayout;
    graphLayout.frame = earlier ? earlier->frame : nullptr;
    graphLayout.marked = {here.analyzed, &analyzed.marked};
    graphLayout.layout = layoutFor(analyzed.graph(), options);
    graphLayout.note = noteAbout(analyzed);
    const std::vector<bool> shown = shownNodes(here, options, graphLayout.layout);
    if (graphLayout.isStructured() && std::ranges::count(shown, true) > limits::structureBoxes) {
        graphLayout.layout = Layout::Compact;
        graphLayout.note =
            Tr::tr("Arrows are laid out for up to %L1 boxes, so this graph is packed in rows.")
                .arg(limits::structureBoxes);
    }
    for (int node = 0; node < analyzed.graph().size(); ++node)
        graphLayout.hidden +=
            int(!shown[node] && belongsIn(graphLayout.layout, analyzed.graph().nodes[node]));
    if (options.filter.isActive()) {
        std::vector<bool> passes = passing(analyzed.graph(), options.filter);
        if (here.selectedBox() >= 0 && graphLayout.layout != Layout::Focus)
            passes[here.selectedBox()] = true;
        graphLayout.bridges = bridgesOver(analyzed.graph(), passes);
    }
    if (options.colourByFolder)
        colourFolders(graphLayout, here);

    // One placement serves both sides, so that every box keeps its place.
    if (graphLayout.isStructured()) {
        placeStructure(graphLayout, here, options, shown, viewport, progress);
    } else if (graphLayout.layout == Layout::Compact) {
        graphLayout.placement = fittedCompact(analyzed.marked, shown, viewport);
        graphLayout.bounds = boundsOfPlacement(graphLayout.placement);
    }
    using Sides = std::vector<std::optional<Side>>;
    std::vector<GraphLayoutPtr> layouts;
    for (const std::optional<Side> &side : !analyzed.change     ? Sides(1)
                                           : options.sideBySide ? Sides{Before, After}
                                                                : Sides{options.side}) {
        GraphLayout one = graphLayout;
        one.side = side;
        if (one.layout == Layout::Original)
            placeOriginal(one, here, options, shown);
        layouts.push_back(finished(std::move(one)));
    }
    return layouts;
}

} // namespace incmap
