#include "doxygen/areas.h"

#include "base/progress.h"
#include "maps/coords.h"
#include "maps/doxygennames.h"

#include <QHash>
#include <QSet>

namespace incmap {
namespace {

GraphKind kindByLinks(const MapFile &file, const ImageMap &map)
{
    const auto leadsToOther = [&file](const Area &area) {
        const Link link = parseLink(file.raw(area.href));
        return (link.fromRoot && !link.anchor.empty() && !link.anchor.starts_with("45;"))
               || isOtherPageName(link.stem);
    };
    return std::any_of(map.areas.begin(), map.areas.end(), leadsToOther) ? GraphKind::Other
                                                                         : GraphKind::Unknown;
}

/// Finds the root, or makes one up if the map is Doxygen's.
void chooseRoot(const MapFile &file, const ImageMap &map, MapTopology &topology)
{
    std::vector<Box> &boxes = topology.boxes;
    const auto isLinked = [&](const Box &box) { return map.areas[box.area].href.size() > 0; };
    const auto hasDollar = [&](const Box &box) {
        return contains(file.raw(map.areas[box.area].href), "$");
    };
    const bool numbered =
        std::any_of(boxes.begin(), boxes.end(), [](const Box &box) { return box.number > 0; });
    const bool named = hasDirection(topology.kind);
    const bool fromDoxygen = named || std::any_of(boxes.begin(), boxes.end(), hasDollar);
    if (boxes.empty() || (!fromDoxygen && (!numbered || topology.kind == GraphKind::Other)))
        return;

    const auto first =
        std::find_if(boxes.begin(), boxes.end(), [](const Box &box) { return box.number == 1; });
    if (first != boxes.end() && (!isLinked(*first) || named || !fromDoxygen)) {
        topology.root = int(first - boxes.begin());
    } else if (!numbered && !isLinked(boxes.front())) {
        topology.root = 0;
    } else if (fromDoxygen && first == boxes.end()) {
        topology.linkedOnly =
            !topology.partial && std::all_of(boxes.begin(), boxes.end(), isLinked);
        Box root;
        root.number = numbered ? 1 : 0;
        boxes.insert(boxes.begin(), root);
        topology.root = 0;
    }
}

IntMap boxesByNumber(const std::vector<Box> &boxes)
{
    IntMap index(boxes.size());
    for (int i = 0; i < int(boxes.size()); ++i) {
        if (boxes[i].number > 0)
            index.insert(boxes[i].number, i);
    }
    return index;
}

void readEdgeAreas(const MapFile &file, const ImageMap &map, MapTopology &topology)
{
    std::optional<IntMap> byNumber;
    std::vector<std::pair<int, int>> ends;
    for (const Area &area : map.areas) {
        const std::string_view id = file.raw(area.id);
        // Ids of this form came with edge areas, so such a map has an area for every edge.
        topology.drawnEdges |= id.starts_with("Node0");
        const auto [from, to] = area.shape == Shape::Polygon ? edgeEnds(id) : std::pair(0, 0);
        if (from == 0)
            continue;
        topology.drawnEdges = true;
        if (!byNumber)
            byNumber = boxesByNumber(topology.boxes);
        if (byNumber->contains(from) && byNumber->contains(to))
            ends.emplace_back((*byNumber)[from], (*byNumber)[to]);
    }
    // A long edge is cut into several areas.
    std::sort(ends.begin(), ends.end());
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    const bool idsRepeat = byNumber && [&] {
        for (std::size_t i = 0; i < topology.boxes.size(); ++i) {
            if (topology.boxes[i].number > 0 && (*byNumber)[topology.boxes[i].number] != int(i))
                return true;
        }
        return false;
    }();
    for (const auto &[parent, child] : ends)
        topology.edges.push_back({parent, child, !idsRepeat, Evidence::Map});
}

/// An edge area is a ribbon: out along one side of the curve and back along the other.
Points centreLineOf(const Points &ribbon)
{
    Points line(ribbon.size() / 2);
    for (qsizetype i = 0; i < line.size(); ++i)
        line[i] = (ribbon[i] + ribbon[ribbon.size() - 1 - i]) / 2;
    return line;
}

/// A Catmull-Rom spline through the points, as cubic Bezier points.
Points curveThrough(const Points &line)
{
    if (line.size() < 2)
        return {};
    const auto at = [&line](qsizetype i) {
        return line[std::clamp<qsizetype>(i, 0, line.size() - 1)];
    };
    Points curve;
    curve.reserve(3 * line.size());
    curve << line.first();
    for (qsizetype i = 0; i + 1 < line.size(); ++i) {
        // Shortened to the segment, so that a short one next to a long one does not loop.
        const double most = (at(i + 1) - at(i)).manhattanLength() / 3;
        const auto handle = [most](QPointF span) {
            return span * std::min(1.0 / 6, most / std::max(1.0, span.manhattanLength()));
        };
        curve << at(i) + handle(at(i + 1) - at(i - 1)) << at(i + 1) - handle(at(i + 2) - at(i))
              << at(i + 1);
    }
    return curve;
}

void addCurves(const MapFile &file, const ImageMap &map, FileGraph &graph)
{
    QHash<std::pair<int, int>, QVarLengthArray<Span, 1>> pieces;
    pieces.reserve(qsizetype(graph.edges.size()));
    for (const Area &area : map.areas) {
        if (area.shape == Shape::Polygon && isEdgeArea(file, area))
            pieces[edgeEnds(file.raw(area.id))].append(area.coords);
    }
    graph.curves.resize(graph.edges.size());
    Progress progress;
    forEachInParallel(graph.edges.size(), progress, [&](std::size_t i) {
        const Node &parent = graph.nodes[graph.edges[i].parent];
        const Node &child = graph.nodes[graph.edges[i].child];
        Points line;
        for (const Span coords : std::as_const(pieces).value({parent.number, child.number}))
            line += centreLineOf(pointsOf(file.raw(coords)));
        // The ribbon stops short of the arrowhead.
        if (line.size() >= 2) {
            const bool back = graph.kind == GraphKind::IncludedBy;
            const QRectF &target = back ? parent.rect : child.rect;
            QPointF &end = back ? line.first() : line.last();
            end = {std::clamp(end.x(), target.left(), target.right()),
                   std::clamp(end.y(), target.top(), target.bottom())};
        }
        graph.curves[i] = curveThrough(line);
    });
}

} // namespace

bool isEdgeArea(const MapFile &file, const Area &area)
{
    const std::string_view id = file.raw(area.id);
    if (id.starts_with("edge"))
        return id.size() > 4 && isDigit(id[4]);
    // The copy of a map in a page has lost its ids.
    return area.shape == Shape::Polygon && id.empty() && !area.href.exists()
           && file.raw(area.title) == " ";
}

bool isBoxArea(const MapFile &file, const Area &area)
{
    return area.shape != Shape::Default && !isEdgeArea(file, area);
}

QString rootNameOf(const MapFile &file, const ImageMap &map)
{
    if (file.isPage)
        return {};
    const QString name = file.unescaped(map.id.size() > 0 ? map.id : map.name).trimmed();
    return name.isEmpty() || name == u"G" ? QString() : name;
}

MapTopology topologyOfMap(const MapFile &file, const ImageMap &map, GraphKind kind, bool partial)
{
    MapTopology topology;
    topology.kind = kind == GraphKind::Unknown ? kindByLinks(file, map) : kind;
    topology.partial = partial;
    topology.orderEdited = map.orderEdited;
    topology.boxes.reserve(map.areas.size());
    for (std::size_t i = 0; i < map.areas.size(); ++i) {
        const Area &area = map.areas[i];
        if (isBoxArea(file, area))
            topology.boxes.push_back({area.bounds, noFile, nodeNumber(file.raw(area.id)), int(i)});
    }
    chooseRoot(file, map, topology);
    readEdgeAreas(file, map, topology);
    if (topology.drawnEdges) {
        topology.boxes.shrink_to_fit();
        topology.linkedOnly = false;
        // Doxygen numbers the nodes before it truncates.
        const auto pastEnd = [&](const Box &box) {
            return box.number > int(topology.boxes.size());
        };
        topology.truncated = !partial && !map.orderEdited
                             && std::any_of(topology.boxes.begin(), topology.boxes.end(), pastEnd);
    }
    return topology;
}

void addAreaDetails(const MapFile &file, const ImageMap &map, FileGraph &graph)
{
    for (Node &node : graph.nodes) {
        if (node.area < 0)
            continue;
        const Area &area = map.areas[node.area];
        node.id = file.unescaped(area.id);
        if (area.href.size() > 0)
            node.href = file.unescaped(area.href);
        node.title = file.unescaped(area.title).trimmed();
        node.shape = area.shape;
        if (area.shape == Shape::Polygon)
            node.polygon = pointsOf(file.raw(area.coords));
    }
    makeUpMissingIds(graph);
    if (graph.drawnEdges)
        addCurves(file, map, graph);
}

void makeUpMissingIds(FileGraph &graph)
{
    QSet<QString> taken;
    for (Node &node : graph.nodes) {
        if (taken.contains(node.id))
            node.id.clear();
        taken.insert(node.id);
    }
    for (int i = 0; i < graph.size(); ++i) {
        if (!graph.nodes[i].id.isEmpty())
            continue;
        QString id = QStringLiteral("node%1").arg(i + 1);
        for (int copy = 2; taken.contains(id); ++copy)
            id = QStringLiteral("node%1-%2").arg(i + 1).arg(copy);
        taken.insert(graph.nodes[i].id = id);
    }
}

} // namespace incmap
