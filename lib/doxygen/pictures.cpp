#include "doxygen/pictures.h"

#include "maps/doxygennames.h"

#include <QHash>

#include <map>

namespace incmap {
namespace {

bool nearlyEqual(const QRectF &a, const QRectF &b)
{
    constexpr double rounding = 3;
    return (a.topLeft() - b.topLeft()).manhattanLength() <= 2 * rounding
           && (a.bottomRight() - b.bottomRight()).manhattanLength() <= 2 * rounding;
}

/// For each node of the picture, the node of the graph that it draws, or -1. Empty if they clash.
std::vector<int> join(const GraphvizGraph &picture, const Catalog &catalog, const FileGraph &graph)
{
    std::vector<std::string_view> stems;
    stems.reserve(graph.nodes.size());
    for (const Node &node : graph.nodes)
        stems.emplace_back(node.hasFile() ? std::string_view(catalog.file(node.file).stem) : "");
    const bool fromPicture = std::all_of(graph.nodes.begin(), graph.nodes.end(),
                                         [](const Node &node) { return node.area < 0; });
    const bool numbered = std::any_of(graph.nodes.begin(), graph.nodes.end(),
                                      [](const Node &node) { return node.number > 0; });
    std::map<int, int> byNumber;
    std::map<std::string_view, int> byStem;
    for (int i = 0; i < graph.size(); ++i) {
        if (graph.nodes[i].number > 0 && !byNumber.emplace(graph.nodes[i].number, i).second)
            return {};
        if (!stems[i].empty() && i != graph.root)
            byStem.emplace(stems[i], i);
    }
    const auto lookUp = [](const auto &index, const auto &key) {
        const auto found = index.find(key);
        return found == index.end() ? -1 : found->second;
    };

    std::vector<int> joined;
    for (const GraphvizGraph::Node &drawn : picture.nodes) {
        const std::string_view stem = parseLink(drawn.href).stem;
        int node = graph.root;
        if (fromPicture)
            node = int(joined.size());
        else if (!joined.empty() && numbered && !graph.linkedOnly)
            node = lookUp(byNumber, nodeNumber(drawn.id.toStdString()));
        else if (!joined.empty())
            node = lookUp(byStem, stem);
        // An edit may change a box's link or its place, and leave it the same box.
        const bool same = node < 0 || node == graph.root || stems[node] == stem
                          || nearlyEqual(graph.nodes[node].rect, drawn.rect);
        if (!same)
            return {};
        joined.push_back(node);
    }
    return joined;
}

/// An interactive SVG has lost its origin, so the map's boxes say where it is. Empty when too few
/// of them agree: then the map was laid out anew.
std::optional<QPointF> offsetOf(const GraphvizGraph &picture, const std::vector<int> &joined,
                                const FileGraph &graph)
{
    std::vector<double> xs;
    std::vector<double> ys;
    for (std::size_t i = 0; i < joined.size(); ++i) {
        if (joined[i] < 0 || graph.nodes[joined[i]].rect.isNull() || picture.nodes[i].rect.isNull())
            continue;
        const QPointF shift = graph.nodes[joined[i]].rect.center() - picture.nodes[i].rect.center();
        xs.push_back(shift.x());
        ys.push_back(shift.y());
    }
    if (xs.empty())
        return std::nullopt;
    const auto median = [](std::vector<double> &values) {
        std::nth_element(values.begin(), values.begin() + qsizetype(values.size() / 2),
                         values.end());
        return values[values.size() / 2];
    };
    return QPointF(median(xs), median(ys));
}

/// A box whose link leads to no page is still the header that the picture links there.
void seeThroughDeadLink(const GraphvizGraph::Node &drawn, const Catalog &catalog, Node &node)
{
    const auto hasPage = [&catalog](std::string_view stem) {
        const Catalog::Pages pages = catalog.pagesOf(stem);
        return !pages.page.empty() || !pages.listing.empty();
    };
    const std::string_view stem = parseLink(drawn.href).stem;
    if (!node.hasFile() || node.external || catalog.file(node.file).stem == stem
        || hasPage(catalog.file(node.file).stem) || !hasPage(stem))
        return;
    const FileId file = catalog.find(stem);
    node.name = file == noFile ? drawn.label : catalog.file(file).name;
    node.file = file == noFile ? node.file : file;
}

void takeEdges(const GraphvizGraph &picture, const std::vector<int> &joined, QPointF offset,
               FileGraph &graph)
{
    const auto stayed = [&](int drawn) {
        return nearlyEqual(graph.nodes[joined[drawn]].rect,
                           picture.nodes[drawn].rect.translated(offset));
    };
    std::map<std::pair<int, int>, Points> curves;
    for (const GraphvizGraph::Edge &edge : picture.edges) {
        if (joined[edge.parent] >= 0 && joined[edge.child] >= 0) {
            curves[{joined[edge.parent], joined[edge.child]}] =
                stayed(edge.parent) && stayed(edge.child) ? translated(edge.curve, offset)
                                                          : Points();
        }
    }
    if (graph.evidence != Evidence::Map) {
        graph.edges.clear();
        for (const auto &entry : curves)
            graph.edges.push_back({entry.first.first, entry.first.second, true, Evidence::Picture});
        graph.evidence = Evidence::Picture;
    }
    graph.curves.resize(graph.edges.size());
    for (std::size_t i = 0; i < graph.edges.size(); ++i) {
        const Points &curve = curves[{graph.edges[i].parent, graph.edges[i].child}];
        if (!curve.isEmpty())
            graph.curves[i] = curve;
    }
}

} // namespace

MapTopology topologyOfPicture(const GraphvizGraph &picture, GraphKind kind)
{
    MapTopology topology;
    topology.kind = kind;
    if (kind == GraphKind::Unknown) {
        const auto isOther = [](const GraphvizGraph::Node &node) {
            const Link link = parseLink(node.href);
            return !link.anchor.empty() || isOtherPageName(link.stem);
        };
        if (std::any_of(picture.nodes.begin(), picture.nodes.end(), isOther))
            topology.kind = GraphKind::Other;
    }
    topology.root = picture.nodes.empty() ? -1 : 0;
    topology.drawnEdges = true;
    for (const GraphvizGraph::Node &node : picture.nodes) {
        topology.boxes.push_back(
            {node.rect, noFile, nodeNumber(node.id.toStdString()), -1, node.truncated});
        topology.truncated |= node.truncated;
    }
    for (const GraphvizGraph::Edge &edge : picture.edges)
        topology.edges.push_back({edge.parent, edge.child, true, Evidence::Picture});
    return topology;
}

bool hasSameLayout(const GraphvizGraph &picture, const Catalog &catalog, const FileGraph &graph)
{
    const std::vector<int> joined = join(picture, catalog, graph);
    const std::optional<QPointF> offset = offsetOf(picture, joined, graph);
    if (!offset)
        return !joined.empty();
    int inPlace = 0;
    for (std::size_t i = 0; i < joined.size(); ++i)
        inPlace += int(
            joined[i] >= 0
            && nearlyEqual(graph.nodes[joined[i]].rect, picture.nodes[i].rect.translated(*offset)));
    return 2 * inPlace
           >= std::ranges::count_if(graph.nodes, [](const Node &node) { return node.area >= 0; });
}

bool applyPicture(const GraphvizGraph &picture, const Catalog &catalog, FileGraph &graph)
{
    std::vector<int> joined = join(picture, catalog, graph);
    const auto found = std::count_if(joined.begin(), joined.end(), [](int n) { return n >= 0; });
    const auto fromDoxygen = std::count_if(graph.nodes.begin(), graph.nodes.end(),
                                           [](const Node &node) { return node.number > 0; });
    // A box that the picture lacks means that it is older than the map.
    const bool mustMatch = graph.evidence != Evidence::Map;
    if (found == 0
        || (mustMatch
            && found < (graph.linkedOnly || fromDoxygen == 0 ? graph.size() : fromDoxygen)))
        return false;

    const QPointF offset = offsetOf(picture, joined, graph).value_or(QPointF());
    graph.truncated = false;
    for (std::size_t i = 0; i < joined.size(); ++i) {
        const GraphvizGraph::Node &drawn = picture.nodes[i];
        if (joined[i] < 0 && graph.linkedOnly && drawn.href.empty()) {
            joined[i] = graph.size();
            graph.nodes.emplace_back().number = nodeNumber(drawn.id.toStdString());
        }
        if (joined[i] < 0)
            continue;
        Node &node = graph.nodes[joined[i]];
        if (node.area < 0) {
            node.id = drawn.id;
            node.title = drawn.title.trimmed();
            node.href = drawn.href.empty() ? QString() : fromUtf8(drawn.href);
            node.rect = drawn.rect.isNull() ? QRectF() : drawn.rect.translated(offset.toPoint());
        }
        if (joined[i] != graph.root)
            seeThroughDeadLink(drawn, catalog, node);
        // A label names a linked file better than a link that is cut or only a counter.
        if (!drawn.label.isEmpty() && node.name.isEmpty())
            node.name = drawn.label;
        node.truncated = drawn.truncated;
        node.children = Coverage::All;
        graph.truncated |= drawn.truncated;
    }
    graph.linkedOnly = false;
    graph.drawnEdges = true;
    takeEdges(picture, joined, offset, graph);
    return true;
}

} // namespace incmap
