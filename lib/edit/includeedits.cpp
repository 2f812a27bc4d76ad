#include "edit/includeedits.h"

#include "base/tr.h"
#include "doxygen/areas.h"
#include "edit/markup.h"
#include "edit/ribbons.h"
#include "maps/doxygennames.h"

#include <set>

namespace incmap {
namespace {

struct NewEdge
{
    int parent = 0;
    int child = 0;
    Points curve;
};

QString sixDigits(int number)
{
    return QStringLiteral("Node%1").arg(number, 6, 10, QChar(u'0'));
}

QString edgeId(int serial, int parent, int child)
{
    return QStringLiteral("edge%1_%2_%3").arg(serial).arg(sixDigits(parent), sixDigits(child));
}

int serialOf(const MapFile &file, const Area &area)
{
    std::string_view id = file.raw(area.id);
    return takePrefix(id, "edge") ? takeNumber(id) : 0;
}

NewEdge edgeOf(const EditableMap &map, BoxInclude include)
{
    if (map.topology().kind == GraphKind::IncludedBy)
        return {include.included, include.includer, {}};
    return {include.includer, include.included, {}};
}

/// An id that someone chose may be in use elsewhere, so it is never replaced.
QString whyNotNumbered(const EditableMap &map, int box)
{
    const Span span = map.box(box).id;
    std::string_view id = map.file().raw(span);
    if (map.numberOf(box) > 0 || id.empty()
        || (takePrefix(id, "box") && takeNumber(id) >= 0 && id.empty())) {
        return {};
    }
    return Tr::tr("Includes name their boxes by ids such as node2. Change or clear the id \"%1\" "
                  "first.")
        .arg(map.file().unescaped(span));
}

QString whyNumbersAreAmbiguous(const EditableMap &map)
{
    std::set<int> numbers;
    for (int box = 0; box < map.boxCount(); ++box) {
        if (map.numberOf(box) > 0 && !numbers.insert(map.numberOf(box)).second) {
            return Tr::tr("Two boxes have the id \"%1\". Change one of them first.")
                .arg(map.file().unescaped(map.box(box).id));
        }
    }
    return {};
}

/// `first` are the boxes to number before any other.
Result<EditableMap> withEdges(const EditableMap &map, const std::vector<NewEdge> &edges,
                              const std::vector<int> &first, Splices splices)
{
    const MapFile &file = map.file();
    std::map<int, int> given;
    const auto number = [&](int box) {
        if (map.numberOf(box) > 0)
            return map.numberOf(box);
        const auto [entry, isNew] = given.emplace(box, map.unusedNumber() + int(given.size()));
        if (isNew) {
            splices.push_back(
                setAttribute(file, map.box(box).element, "id", numberedId(map, entry->second)));
        }
        return entry->second;
    };
    for (const int box : first)
        number(box);
    int serial = 0;
    for (const Area &area : map.map().areas)
        serial = std::max(serial, serialOf(file, area));

    std::vector<NewArea> areas;
    for (const NewEdge &edge : edges) {
        const Points ribbon = edge.curve.size() >= 4 ? ribbonAlong(edge.curve)
                                                     : straightRibbon(map.box(edge.parent).bounds,
                                                                      map.box(edge.child).bounds);
        const int parent = number(edge.parent);
        areas.push_back({Shape::Polygon,
                         flattened(ribbon),
                         {{"id", edgeId(++serial, parent, number(edge.child))}}});
    }
    return map.with(std::move(splices)).and_then([&](const EditableMap &numbered) {
        return numbered.with(appendAreas(numbered, areas)).and_then([&](const EditableMap &next) {
            return map.edited({spliceBetween(map.text(), next.text())});
        });
    });
}

QString serverSideHasNoIncludes()
{
    return Tr::tr("A server-side map has no way to store includes.");
}

} // namespace

std::vector<BoxInclude> storedIncludes(const EditableMap &map)
{
    const MapTopology &topology = map.topology();
    std::vector<BoxInclude> includes;
    for (const Edge &edge : topology.edges) {
        const int parent = map.boxOfArea(topology.boxes[edge.parent].area);
        const int child = map.boxOfArea(topology.boxes[edge.child].area);
        if (parent >= 0 && child >= 0) {
            includes.push_back(topology.kind == GraphKind::IncludedBy ? BoxInclude{child, parent}
                                                                      : BoxInclude{parent, child});
        }
    }
    std::sort(includes.begin(), includes.end());
    return includes;
}

QString whyIncludesCannotBeStored(const EditableMap &map, const FileGraph &graph)
{
    if (map.isServerSide())
        return serverSideHasNoIncludes();
    if (map.storesIncludes())
        return Tr::tr("This map already stores its includes.");
    if (std::ranges::any_of(graph.nodes, [](const Node &node) { return node.area < 0; }))
        return Tr::tr(
            "Some boxes of this graph have no area in the map, as before Doxygen 1.8.15.");
    const QString remedy = Tr::tr("Open the map in its docs folder, beside its SVG or its pages.");
    const auto likely = int(std::ranges::count(graph.edges, false, &Edge::certain));
    if (likely > 0) {
        return Tr::tr("Storing would turn %n likely include(s) into fact.", nullptr, likely) + u' '
               + remedy;
    }
    if (!graph.hasAllEdges())
        return Tr::tr("The graph may have includes that the map does not show.") + u' ' + remedy;
    if (graph.edges.empty())
        return Tr::tr("This map has no includes to store.");
    for (int box = 0; box < map.boxCount(); ++box) {
        if (QString reason = whyNotNumbered(map, box); !reason.isNull())
            return reason;
    }
    return whyNumbersAreAmbiguous(map);
}

Result<EditableMap> storeIncludes(const EditableMap &map, const FileGraph &graph)
{
    if (const QString reason = whyIncludesCannotBeStored(map, graph); !reason.isNull())
        return map.refusal(reason);
    const auto boxOf = [&](int node) { return map.boxOfArea(graph.nodes[node].area); };
    std::vector<NewEdge> edges;
    edges.reserve(graph.edges.size());
    for (std::size_t i = 0; i < graph.edges.size(); ++i) {
        edges.push_back({boxOf(graph.edges[i].parent), boxOf(graph.edges[i].child),
                         i < graph.curves.size() ? graph.curves[i] : Points()});
    }
    // The copy of a map in a page has edge areas that no longer say what they join.
    Splices nameless;
    for (const Area &area : map.map().areas) {
        if (area.id.size() <= 0 && isEdgeArea(map.file(), area))
            nameless.push_back(removeElement(map.file(), area.element));
    }
    return withEdges(map, edges, {boxOf(std::max(graph.root, 0))}, std::move(nameless));
}

bool takesIncludes(const EditableMap &map)
{
    return !map.isServerSide() && (map.storesIncludes() || map.topology().root < 0);
}

Result<EditableMap> addIncludes(const EditableMap &map, const std::vector<BoxInclude> &includes)
{
    if (!takesIncludes(map)) {
        return map.refusal(map.isServerSide() ? serverSideHasNoIncludes()
                                              : Tr::tr("Store the includes in the map first."));
    }
    if (const QString reason = whyNumbersAreAmbiguous(map); !reason.isNull())
        return map.refusal(reason);
    const std::vector<BoxInclude> stored = storedIncludes(map);
    std::vector<NewEdge> edges;
    for (const BoxInclude include : includes) {
        for (const int box : {include.includer, include.included}) {
            if (const QString reason = whyNotNumbered(map, box); !reason.isNull())
                return map.refusal(reason);
        }
        if (!std::binary_search(stored.begin(), stored.end(), include))
            edges.push_back(edgeOf(map, include));
    }
    return withEdges(map, edges, {}, {});
}

Result<EditableMap> removeInclude(const EditableMap &map, BoxInclude include)
{
    const NewEdge edge = edgeOf(map, include);
    EdgeAreas edges = edgeAreasOf(map);
    Splices splices;
    for (const Area *piece : edges[{map.numberOf(edge.parent), map.numberOf(edge.child)}])
        splices.push_back(removeElement(map.file(), piece->element));
    return map.edited(std::move(splices));
}

EdgeAreas edgeAreasOf(const EditableMap &map)
{
    EdgeAreas edges;
    for (const Area &area : map.map().areas) {
        const std::pair<int, int> ends = edgeEnds(map.file().raw(area.id));
        if (ends.first > 0 && area.shape == Shape::Polygon)
            edges[ends].push_back(&area);
    }
    return edges;
}

QString numberedId(const EditableMap &map, int number)
{
    const auto isPadded = [&map](const Area &area) {
        return map.file().raw(area.id).starts_with("Node0");
    };
    return map.boxCount() == 0 || std::ranges::any_of(map.map().areas, isPadded)
               ? sixDigits(number)
               : QStringLiteral("node%1").arg(number);
}

Splices renumberEdges(const EditableMap &map, int from, int to)
{
    Splices splices;
    const auto renumbered = [=](int number) { return number == from ? to : number; };
    for (const auto &[ends, pieces] : edgeAreasOf(map)) {
        if (ends.first != from && ends.second != from)
            continue;
        for (const Area *piece : pieces) {
            const QString id = edgeId(serialOf(map.file(), *piece), renumbered(ends.first),
                                      renumbered(ends.second));
            splices.push_back({piece->id, id.toLatin1()});
        }
    }
    return splices;
}

} // namespace incmap
