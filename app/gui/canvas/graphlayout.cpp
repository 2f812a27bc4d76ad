#include "gui/canvas/graphlayout.h"

#include "base/tr.h"
#include "gui/look/theme.h"
#include "layout/dotlayout.h"
#include "report/graphwords.h"

#include <QFontMetricsF>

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

Layout layoutFor(const AnalyzedGraph &analyzed, const ViewOptions &options, QSizeF viewport)
{
    QRectF bounds;
    for (const Node &node : analyzed.graph().nodes)
        bounds |= node.rect;
    // A graph from a .dot file has no coordinates of its own.
    if (bounds.isNull() && options.layout != Layout::Focus && analyzed.graph().size() > 0)
        return Layout::Compact;
    if (options.layout)
        return *options.layout;
    if (!std::ranges::all_of(analyzed.graph().nodes, &Node::drawn))
        return Layout::Compact;
    return zoomToFit(bounds, viewport) >= legibleZoom(Layout::Original) ? Layout::Original
                                                                        : Layout::Compact;
}

/// Original shows the map as Doxygen drew it, and the other layouts all that is known.
bool belongsIn(Layout layout, const Node &node)
{
    return layout == Layout::Original ? node.drawn : !node.superseded;
}

std::vector<bool> shownNodes(const NavigationState &state, const ViewOptions &options,
                             Layout layout)
{
    const AnalyzedGraph &analyzed = *state.analyzed;
    const FileGraph &graph = analyzed.graph();
    std::vector<bool> shown = passing(graph, options.filter);
    if (layout == Layout::Focus && graph.size() > 0) {
        std::vector<int> changes = analyzed.changed;
        for (std::size_t i = 0; i < graph.edges.size(); ++i) {
            if (analyzed.marked.edges[i].mark != Mark::None)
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
    if (state.selection >= 0)
        shown[state.selection] = true;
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

/// A row of more boxes than a screen holds is better wrapped.
bool suitsDot(const MarkedGraph &marked, const std::vector<bool> &shown)
{
    constexpr int mostBoxes = 120;
    constexpr int mostSiblings = 24;
    for (int node = 0; node < marked.graph.size(); ++node) {
        const auto isShown = [&shown](const Digraph::Arc &arc) { return bool(shown[arc.to]); };
        if (shown[node]
            && std::ranges::count_if(marked.children.from(node), isShown) > mostSiblings)
            return false;
    }
    return std::count(shown.begin(), shown.end(), true) <= mostBoxes;
}

/// Empty if Graphviz fails, which `graphLayout` then notes, or if neither direction is legible.
std::optional<Placement> legibleDotLayout(GraphLayout &graphLayout, const std::vector<bool> &shown,
                                          QSizeF viewport, const Progress &progress)
{
    constexpr double smallestZoom = 0.7;
    std::vector<QSizeF> sizes = boxSizesOf(*graphLayout.marked);
    for (std::size_t node = 0; node < sizes.size(); ++node)
        sizes[node] = shown[node] ? sizes[node] + QSizeF(4, 4) : QSizeF();
    Digraph::Pairs edges;
    for (const Edge &edge : graphLayout.graph().edges)
        edges.emplace_back(edge.parent, edge.child);
    for (const Bridge &bridge : graphLayout.bridges)
        edges.emplace_back(bridge.parent, bridge.child);

    // Labels are wide, so many siblings fit better in a column than in a row.
    for (const Qt::Orientation ranks : {Qt::Vertical, Qt::Horizontal}) {
        Result<Placement> placed = dotLayout(sizes, edges, progress, ranks);
        if (!placed) {
            graphLayout.note = Tr::tr("Packed in rows, because %1.").arg(placed.error().message);
            break;
        }
        if (zoomToFit(boundsOfPlacement(*placed), viewport) >= smallestZoom) {
            placed->curves.resize(graphLayout.graph().edges.size());
            return std::move(*placed);
        }
    }
    return std::nullopt;
}

void placeFocus(GraphLayout &graphLayout, const std::vector<bool> &shown, QSizeF viewport,
                const Progress &progress)
{
    std::optional<Placement> drawn = suitsDot(*graphLayout.marked, shown)
                                         ? legibleDotLayout(graphLayout, shown, viewport, progress)
                                         : std::nullopt;
    graphLayout.placement =
        drawn ? std::move(*drawn) : fittedCompact(*graphLayout.marked, shown, viewport);
}

void colourDirectories(GraphLayout &graphLayout)
{
    const FileGraph &graph = graphLayout.graph();
    QHash<QString, int> uses;
    for (const Node &node : graph.nodes) {
        if (node.hasFile() && node.name.contains(u'/'))
            ++uses[directoryOf(node.name)];
    }
    graphLayout.directories = uses.keys();
    std::ranges::sort(graphLayout.directories, {},
                      [&uses](const QString &name) { return std::pair(-uses.value(name), name); });
    for (int i = 0; i < graphLayout.directories.size(); ++i)
        uses[graphLayout.directories[i]] = i;
    for (const Node &node : graph.nodes)
        graphLayout.directoryOf.push_back(node.hasFile() ? uses.value(directoryOf(node.name), -1)
                                                         : -1);
    if (graphLayout.directories.size() <= 1 && std::ranges::count(graphLayout.directoryOf, 0) <= 1)
        graphLayout.note =
            Tr::tr("A lone map does not name directories. Open it inside its docs folder.");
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
    return graph.kind == GraphKind::IncludedBy ? Tr::tr("No file of these docs includes this file.")
                                               : Tr::tr("This file includes nothing.");
}

GraphLayoutPtr finished(GraphLayout graphLayout, const NavigationState &state,
                        const ViewOptions &options, std::vector<bool> shown)
{
    const AnalyzedGraph &analyzed = *state.analyzed;
    const std::vector<bool> passes = passing(analyzed.graph(), options.filter);
    graphLayout.bounds = boundsOfPlacement(graphLayout.placement);
    for (int node = 0; graphLayout.side && node < analyzed.graph().size(); ++node) {
        const int origin = analyzed.marked.nodes[node].origin[*graphLayout.side];
        if (origin >= 0 && graphLayout.layout == Layout::Original && node != state.selection)
            shown[node] = passes[node] && analyzed.graphs[*graphLayout.side].nodes[origin].drawn;
        shown[node] = shown[node] && origin >= 0;
        if (!shown[node] && graphLayout.layout != Layout::Original)
            graphLayout.placement.rects[node] = {};
    }
    if (graphLayout.layout == Layout::Original) {
        const Side side = graphLayout.side.value_or(analyzed.latest());
        graphLayout.placement = originalLayout(analyzed.marked, analyzed.graphs[side], side, shown,
                                               boxSizesOf(analyzed.marked));
        const Release &release = state.opened->release(side);
        if (const auto left =
                int(std::ranges::count(analyzed.graphs[side].nodes, false, &Node::drawn)))
            graphLayout.note = Tr::tr(
                "This is the map as Doxygen drew it. The other layouts show %n more box(es).",
                nullptr, left);
        if (const int map = release.docs.mapOf(analyzed.roots[side], analyzed.graph().kind);
            options.showPicture && map >= 0) {
            graphLayout.underlay = loadUnderlay(release, map, analyzed.graphs[side]);
            if (!graphLayout.underlay.warning.isEmpty())
                graphLayout.note = graphLayout.underlay.warning;
        }
    }
    for (int edge = 0;
         graphLayout.placement.bands.empty() && edge < int(analyzed.graph().edges.size()); ++edge)
        graphLayout.placement.curves[edge] =
            graphLayout.showsEdge(edge) ? graphLayout.curveOf(edge) : Points();
    if (graphLayout.layout == Layout::Original)
        graphLayout.bounds = boundsOfPlacement(graphLayout.placement) | graphLayout.underlay.rect;
    std::erase_if(graphLayout.bridges, [&](const Bridge &b) {
        return !graphLayout.shows(b.parent) || !graphLayout.shows(b.child);
    });
    return std::make_shared<const GraphLayout>(std::move(graphLayout));
}

} // namespace

std::vector<QSizeF> boxSizesOf(const MarkedGraph &marked)
{
    constexpr double height = 20;
    constexpr double padding = 14;
    constexpr double narrowest = 28;
    constexpr double widest = 420;
    const QFontMetricsF metrics(boxFont());
    std::vector<QSizeF> sizes;
    sizes.reserve(marked.nodes.size());
    for (int node = 0; node < marked.graph.size(); ++node) {
        const double width = metrics.horizontalAdvance(markedLabelOf(marked, node).left(200));
        sizes.emplace_back(std::clamp(std::ceil(width + padding), narrowest, widest), height);
    }
    return sizes;
}

bool GraphLayout::isTruncated(int node) const
{
    return graph().nodes[node].truncated
           && (layout == Layout::Original || graph().nodes[node].children != Coverage::All);
}

bool GraphLayout::showsEdge(int edge) const
{
    const Edge &ends = graph().edges[edge];
    return shows(ends.parent) && shows(ends.child) && (!side || marked->edges[edge].on[*side]);
}

bool GraphLayout::isEdgeOffPicture(int edge) const
{
    const Edge &ends = graph().edges[edge];
    return !offPicture.empty()
           && (ends.evidence == Evidence::Map || offPicture[ends.parent] || offPicture[ends.child]);
}

Points GraphLayout::curveOf(int edge) const
{
    const Edge &ends = graph().edges[edge];
    const Points &own = placement.curves[edge];
    return own.size() >= 4
               ? own
               : curveBetween(placement.rects[ends.parent], placement.rects[ends.child]);
}

std::vector<GraphLayoutPtr> arrange(const NavigationState &state, const ViewOptions &options,
                                    QSizeF viewport, const Progress &progress)
{
    const AnalyzedGraph &analyzed = *state.analyzed;
    GraphLayout graphLayout;
    graphLayout.marked = {state.analyzed, &analyzed.marked};
    graphLayout.layout = layoutFor(analyzed, options, viewport);
    const std::vector<bool> shown = shownNodes(state, options, graphLayout.layout);
    for (int node = 0; node < analyzed.graph().size(); ++node)
        graphLayout.hidden +=
            int(!shown[node] && belongsIn(graphLayout.layout, analyzed.graph().nodes[node]));
    if (options.filter.isActive()) {
        std::vector<bool> passes = passing(analyzed.graph(), options.filter);
        if (state.selection >= 0 && graphLayout.layout != Layout::Focus)
            passes[state.selection] = true;
        graphLayout.bridges = bridgesOver(analyzed.graph(), passes);
    }
    graphLayout.note = noteAbout(analyzed);
    if (options.colourByDirectory)
        colourDirectories(graphLayout);
    if (graphLayout.layout == Layout::Compact)
        graphLayout.placement = fittedCompact(analyzed.marked, shown, viewport);
    else if (graphLayout.layout == Layout::Focus)
        placeFocus(graphLayout, shown, viewport, progress);

    if (!options.sideBySide || !analyzed.change)
        return {finished(std::move(graphLayout), state, options, shown)};
    // In Compact and Focus both sides share one placement, so that they line up.
    std::vector<GraphLayoutPtr> both;
    for (const Side side : {Before, After}) {
        graphLayout.side = side;
        both.push_back(finished(graphLayout, state, options, shown));
    }
    return both;
}

double legibleZoom(Layout layout)
{
    // Both give text of about 9 px.
    return layout == Layout::Original ? 0.7 : 0.81;
}

double zoomToFit(const QRectF &bounds, QSizeF viewport)
{
    const QSizeF room = (viewport - QSizeF(2, 2) * viewMargin).expandedTo({1, 1});
    const QSizeF size = bounds.size().expandedTo({1, 1});
    return std::min(room.width() / size.width(), room.height() / size.height());
}

} // namespace incmap
