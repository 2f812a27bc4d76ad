#include "gui/canvas/scenery.h"

#include "layout/dotlayout.h"
#include "model/tr.h"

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

Layout layoutFor(const Sheet &sheet, const ViewOptions &options, QSizeF viewport)
{
    QRectF bounds;
    for (const Node &node : sheet.graph().nodes)
        bounds |= node.rect;
    // A graph from a .dot file has no coordinates of its own.
    if (bounds.isNull() && options.layout != Layout::Focus && sheet.graph().size() > 0)
        return Layout::Compact;
    if (options.layout)
        return *options.layout;
    return zoomToFit(bounds, viewport) >= legibleZoom(Layout::Original) ? Layout::Original
                                                                        : Layout::Compact;
}

std::vector<bool> shownNodes(const Place &place, const ViewOptions &options, Layout layout)
{
    const Sheet &sheet = *place.sheet;
    const Graph &graph = sheet.graph();
    std::vector<bool> shown = passing(graph, options.filter);
    if (layout == Layout::Focus && graph.size() > 0) {
        std::vector<int> changes = sheet.changed;
        for (std::size_t i = 0; i < graph.edges.size(); ++i) {
            if (sheet.diagram.edges[i].mark != Mark::None)
                changes.insert(changes.end(), {graph.edges[i].parent, graph.edges[i].child});
        }
        const int centre = options.focus >= 0 ? options.focus : std::max(0, graph.root);
        const std::vector<bool> near = options.focus < 0 && !changes.empty()
                                           ? withChains(graph, changes)
                                           : neighbourhoodOf(graph, centre);
        for (int node = 0; node < graph.size(); ++node)
            shown[node] = shown[node] && near[node];
    }
    if (place.selection >= 0)
        shown[place.selection] = true;
    return shown;
}

/// Wraps a little wider than the view, and so shows smaller, if that brings every box on screen.
Placement fittedCompact(const Sheet &sheet, const std::vector<bool> &shown, QSizeF viewport)
{
    constexpr double narrowest = 200;
    const double width = std::max(narrowest, viewport.width() - 2 * viewMargin);
    const Placement full = compactLayout(sheet.diagram, shown, sheet.sizes, width);
    const double smallest = legibleZoom(Layout::Compact);
    const double height = boundsOfPlacement(full).height();
    if (height + 2 * viewMargin <= viewport.height())
        return full;
    for (int percent = 97; percent >= smallest * 100 && height < 2 * viewport.height();
         percent -= 3) {
        Placement wider = compactLayout(sheet.diagram, shown, sheet.sizes, width * 100 / percent);
        if (zoomToFit(boundsOfPlacement(wider), viewport) >= percent / 100.0)
            return wider;
    }
    // It will scroll, so leave the minimap a margin in which it covers no box.
    constexpr double minimapMargin = 70;
    return compactLayout(sheet.diagram, shown, sheet.sizes,
                         std::max(narrowest, width - 2 * minimapMargin));
}

/// A row of more boxes than a screen holds is better wrapped.
bool suitsDot(const Sheet &sheet, const std::vector<bool> &shown)
{
    constexpr int mostBoxes = 120;
    constexpr int mostSiblings = 24;
    for (int node = 0; node < sheet.graph().size(); ++node) {
        const auto isShown = [&shown](const Digraph::Arc &arc) { return bool(shown[arc.to]); };
        if (shown[node] && std::ranges::count_if(sheet.children.from(node), isShown) > mostSiblings)
            return false;
    }
    return std::count(shown.begin(), shown.end(), true) <= mostBoxes;
}

/// Empty if Graphviz fails, which `scenery` then notes, or if neither direction is legible.
std::optional<Placement> legibleDotLayout(Scenery &scenery, const std::vector<bool> &shown,
                                          QSizeF viewport, const Progress &progress)
{
    constexpr double smallestZoom = 0.7;
    const Sheet &sheet = *scenery.sheet;
    std::vector<QSizeF> sizes = sheet.sizes;
    for (std::size_t node = 0; node < sizes.size(); ++node)
        sizes[node] = shown[node] ? sizes[node] + QSizeF(4, 4) : QSizeF();
    Digraph::Pairs edges;
    for (const Edge &edge : sheet.graph().edges)
        edges.emplace_back(edge.parent, edge.child);
    for (const Bridge &bridge : scenery.bridges)
        edges.emplace_back(bridge.parent, bridge.child);

    // Labels are wide, so many siblings fit better in a column than in a row.
    for (const Qt::Orientation ranks : {Qt::Vertical, Qt::Horizontal}) {
        Result<Placement> placed = dotLayout(sizes, edges, progress, ranks);
        if (!placed) {
            scenery.note = Tr::tr("Packed in rows, because %1.").arg(placed.error().message);
            break;
        }
        if (zoomToFit(boundsOfPlacement(*placed), viewport) >= smallestZoom) {
            placed->curves.resize(sheet.graph().edges.size());
            return std::move(*placed);
        }
    }
    return std::nullopt;
}

void placeFocus(Scenery &scenery, const std::vector<bool> &shown, QSizeF viewport,
                const Progress &progress)
{
    const Sheet &sheet = *scenery.sheet;
    std::optional<Placement> drawn = suitsDot(sheet, shown)
                                         ? legibleDotLayout(scenery, shown, viewport, progress)
                                         : std::nullopt;
    scenery.placement = drawn ? std::move(*drawn) : fittedCompact(sheet, shown, viewport);
}

void colourDirectories(Scenery &scenery)
{
    const Graph &graph = scenery.sheet->graph();
    QHash<QString, int> uses;
    for (const Node &node : graph.nodes) {
        if (node.hasFile() && node.name.contains(u'/'))
            ++uses[directoryOf(node.name)];
    }
    scenery.directories = uses.keys();
    std::ranges::sort(scenery.directories, {},
                      [&uses](const QString &name) { return std::pair(-uses.value(name), name); });
    for (int i = 0; i < scenery.directories.size(); ++i)
        uses[scenery.directories[i]] = i;
    for (const Node &node : graph.nodes)
        scenery.directoryOf.push_back(node.hasFile() ? uses.value(directoryOf(node.name), -1) : -1);
    if (scenery.directories.size() <= 1 && std::ranges::count(scenery.directoryOf, 0) <= 1)
        scenery.note =
            Tr::tr("A lone map does not name directories. Open it inside its docs folder.");
}

SceneryPtr finished(Scenery scenery, const Place &place, const ViewOptions &options,
                    std::vector<bool> shown)
{
    const Sheet &sheet = *place.sheet;
    scenery.bounds = boundsOfPlacement(scenery.placement);
    for (int node = 0; scenery.side && node < sheet.graph().size(); ++node) {
        shown[node] = shown[node] && sheet.diagram.nodes[node].origin[*scenery.side] >= 0;
        if (!shown[node] && scenery.layout != Layout::Original)
            scenery.placement.rects[node] = {};
    }
    if (scenery.layout == Layout::Original) {
        const Side side = scenery.side.value_or(sheet.latest());
        scenery.placement =
            originalLayout(sheet.diagram, sheet.graphs[side], side, shown, sheet.sizes);
        if (options.showPicture && sheet.indexes[side] >= 0) {
            scenery.underlay =
                loadUnderlay(place.content->release(side), sheet.indexes[side], sheet.graphs[side]);
            scenery.note = scenery.underlay.warning;
        }
    }
    for (int edge = 0; scenery.placement.bands.empty() && edge < int(sheet.graph().edges.size());
         ++edge)
        scenery.placement.curves[edge] = scenery.showsEdge(edge) ? scenery.curveOf(edge) : Points();
    if (scenery.layout == Layout::Original)
        scenery.bounds = boundsOfPlacement(scenery.placement) | scenery.underlay.rect;
    std::erase_if(scenery.bridges, [&](const Bridge &b) {
        return !scenery.shows(b.parent) || !scenery.shows(b.child);
    });
    return std::make_shared<const Scenery>(std::move(scenery));
}

} // namespace

bool Scenery::showsEdge(int edge) const
{
    const Edge &ends = sheet->graph().edges[edge];
    return shows(ends.parent) && shows(ends.child)
           && (!side || sheet->diagram.edges[edge].on[*side]);
}

bool Scenery::isEdgeOffPicture(int edge) const
{
    const Edge &ends = sheet->graph().edges[edge];
    return !offPicture.empty()
           && (ends.evidence == Evidence::Map || offPicture[ends.parent] || offPicture[ends.child]);
}

Points Scenery::curveOf(int edge) const
{
    const Edge &ends = sheet->graph().edges[edge];
    const Points &own = placement.curves[edge];
    return own.size() >= 4
               ? own
               : curveBetween(placement.rects[ends.parent], placement.rects[ends.child]);
}

std::vector<SceneryPtr> arrange(const Place &place, const ViewOptions &options, QSizeF viewport,
                                const Progress &progress)
{
    const Sheet &sheet = *place.sheet;
    Scenery scenery;
    scenery.sheet = place.sheet;
    scenery.layout = layoutFor(sheet, options, viewport);
    const std::vector<bool> shown = shownNodes(place, options, scenery.layout);
    scenery.hidden = int(std::count(shown.begin(), shown.end(), false));
    if (scenery.hidden > 0 && scenery.layout != Layout::Focus) {
        scenery.bridges = bridgesOver(sheet.graph(), shown);
    } else if (options.filter.isActive()) {
        scenery.bridges = bridgesOver(sheet.graph(), passing(sheet.graph(), options.filter));
    }
    if (options.colourByDirectory)
        colourDirectories(scenery);
    if (scenery.layout == Layout::Compact)
        scenery.placement = fittedCompact(sheet, shown, viewport);
    else if (scenery.layout == Layout::Focus)
        placeFocus(scenery, shown, viewport, progress);

    if (!options.sideBySide || !sheet.change)
        return {finished(std::move(scenery), place, options, shown)};
    // In Compact and Focus both sides share one placement, so that they line up.
    std::vector<SceneryPtr> both;
    for (const Side side : {Before, After}) {
        scenery.side = side;
        both.push_back(finished(scenery, place, options, shown));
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
