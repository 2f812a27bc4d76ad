#include "gui/editing/editanalysis.h"

#include "base/limits.h"
#include "doxygen/areas.h"
#include "edit/propertyedits.h"
#include "gui/documents/bitmap.h"
#include "maps/picturesize.h"

#include <QFile>

#include <numeric>

namespace incmap {
namespace {

struct LoadedGraph
{
    Release release;
    int index = -1;
};

/// Empty if the reader makes no graph of the map, which the checks then explain.
std::optional<LoadedGraph> loadInPlace(const Input &input, const EditableMap &map,
                                       Progress &progress)
{
    const Input edited = withContent(input, map.bytes());
    // Beside its docs, a page stands for its .map files and not for the maps that it holds.
    for (const bool alone : {false, true}) {
        Result<Release> release = loadRelease(edited, {{.alone = alone}}, progress);
        for (const int graph : release ? release->docs.maps() : std::vector<int>()) {
            if (release->catalog().graphs()[graph].map == input.file
                && release->docs.parsed(graph).mapIndex == map.index())
                return LoadedGraph{std::move(*release), graph};
        }
    }
    return std::nullopt;
}

QByteArray imageBytes(const QString &path, qint64 most)
{
    QFile file(path);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly)
               ? file.read(std::min(most, file.size()))
               : QByteArray();
}

/// For each node of `earlier`, the node of `graph` with the same id and link; else with one of
/// them; else -1.
std::vector<int> sameNodes(const EditAnalysis &earlier, const EditableMap &map,
                           const FileGraph &graph)
{
    using Key = std::pair<std::string_view, std::string_view>;
    std::vector<int> same(earlier.graph.nodes.size(), -1);
    const auto isUnchanged = [&](const Node &was, const Node &node) {
        return was.area == node.area && was.id == node.id && was.href == node.href;
    };
    if (std::ranges::equal(earlier.graph.nodes, graph.nodes, isUnchanged)) {
        std::iota(same.begin(), same.end(), 0);
        return same;
    }
    std::vector<bool> taken(graph.nodes.size());
    for (const std::pair<bool, bool> &uses :
         {std::pair(true, true), {true, false}, {false, true}}) {
        const auto keyOf = [&uses](const EditableMap &in, const Node &node) {
            if (node.area < 0)
                return Key("<root>", {});
            const Area &area = in.map().areas[node.area];
            return Key(uses.first ? in.file().raw(area.id) : "",
                       uses.second ? in.file().raw(area.href) : "");
        };
        std::multimap<Key, int> unmatched;
        for (int node = 0; node < graph.size(); ++node) {
            if (const Key key = keyOf(map, graph.nodes[node]);
                !taken[node] && (key != Key() || uses.first == uses.second))
                unmatched.emplace(key, node);
        }
        for (std::size_t i = 0; i < same.size(); ++i) {
            const Key key = keyOf(earlier.map, earlier.graph.nodes[i]);
            if (const auto found = unmatched.lower_bound(key);
                same[i] < 0 && found != unmatched.end() && found->first == key)
                taken[same[i] = unmatched.extract(found).mapped()] = true;
        }
    }
    return same;
}

bool differsOnlyInPlaces(const EditableMap &one, const EditableMap &other)
{
    const auto isSame = [&](const Area &a, const Area &b) {
        return one.file().raw(a.id) == other.file().raw(b.id)
               && one.file().raw(a.href) == other.file().raw(b.href)
               && one.file().raw(a.title) == other.file().raw(b.title);
    };
    return std::ranges::equal(one.map().areas, other.map().areas, isSame)
           && mapNameOf(one) == mapNameOf(other);
}

void carryOver(const EditAnalysis &earlier, const EditableMap &map, FileGraph &graph)
{
    const FileGraph &old = earlier.graph;
    std::vector<int> same = sameNodes(earlier, map, graph);
    // A box that the user adds has no includes until they draw them.
    for (Node &node : graph.nodes)
        node.children = Coverage::All;
    graph.partial = old.partial;
    for (int i = 0; i < old.size(); ++i) {
        const Node &was = old.nodes[i];
        if (was.area < 0 && same[i] < 0 && i != old.root) {
            same[i] = graph.size();
            graph.nodes.emplace_back();
        }
        if (same[i] < 0)
            continue;
        Node &node = graph.nodes[same[i]];
        if (was.area < 0)
            node = was;
        node.truncated = was.truncated;
        node.children = was.children;
        if (was.href == node.href) {
            node.name = was.name;
            node.file = was.file;
            node.external = was.external;
        }
    }
    for (std::size_t i = 0; !map.storesIncludes() && i < old.edges.size(); ++i) {
        const Edge &edge = old.edges[i];
        const int parent = same[edge.parent];
        const int child = same[edge.child];
        if (parent < 0 || child < 0)
            continue;
        const bool stayed = graph.nodes[parent].rect == old.nodes[edge.parent].rect
                            && graph.nodes[child].rect == old.nodes[edge.child].rect;
        graph.edges.push_back({parent, child, edge.certain, edge.evidence});
        graph.curves.push_back(stayed && i < old.curves.size() ? old.curves[i] : Points());
    }
}

void fillNames(const EditAnalysis &first, const EditableMap &map, FileGraph &graph)
{
    const std::vector<int> same = sameNodes(first, map, graph);
    for (int i = 0; i < first.graph.size(); ++i) {
        // Without an id, only their order matches the boxes that have no link.
        const int area = same[i] < 0 ? -1 : graph.nodes[same[i]].area;
        if (area >= 0 && map.map().areas[area].id.size() > 0 && graph.nodes[same[i]].name.isEmpty())
            graph.nodes[same[i]].name = first.graph.nodes[i].name;
    }
}

} // namespace

EditAnalysisPtr analyzeEdit(const EditOrigin &origin, const EditableMap &map,
                            const EditAnalysis *first, const EditAnalysis *latest,
                            Progress &progress)
{
    EditAnalysis analysis{map, {}, {}, {}, {}};
    if (latest && differsOnlyInPlaces(latest->map, map)) {
        analysis = {map, sketchGraph(map, first, latest), {}, latest->pages, latest->docs, true};
    } else {
        if (const std::optional<LoadedGraph> loaded = loadInPlace(origin.input, map, progress))
            analysis.graph = loaded->release.docs.graphOf(loaded->index);
        // An added box makes the reader doubt what the docs proved before.
        if (first && first->graph.hasAllEdges() && !analysis.graph.hasAllEdges()
            && !map.storesIncludes() && !first->map.storesIncludes()) {
            const EditAnalysis named{map, std::move(analysis.graph), {}, {}, {}};
            analysis.graph = sketchGraph(map, &named, first);
        }
        analysis.docs = std::make_shared<const DocsIndex>(origin.input.source);
        analysis.pages = analysis.docs->pages();
    }
    constexpr qint64 header = 1 << 17;
    const MapPlace place{origin.fileName(), origin.input.file, map.topology().kind,
                         pictureSizeOf(viewOf(imageBytes(origin.image, header)))};
    analysis.findings = checkMap(map.file(), map.map(), place, *analysis.docs);
    return std::make_shared<const EditAnalysis>(std::move(analysis));
}

Underlay loadBackdrop(const EditOrigin &origin, Progress &progress)
{
    if (!origin.image.isEmpty()) {
        const QImage image = readBitmap(imageBytes(origin.image, limits::fileBytes));
        return {image, image.rect(), {}};
    }
    const std::optional<LoadedGraph> loaded = loadInPlace(origin.input, origin.saved, progress);
    return loaded ? loadUnderlay(*loaded->release.input.source,
                                 loaded->release.catalog().graphs()[loaded->index],
                                 loaded->release.docs.graphOf(loaded->index))
                  : Underlay();
}

FileGraph sketchGraph(const EditableMap &map, const EditAnalysis *first, const EditAnalysis *latest)
{
    FileGraph graph;
    static_cast<GraphTraits &>(graph) = map.topology();
    graph.edges = map.topology().edges;
    for (const Box &box : map.topology().boxes)
        static_cast<Box &>(graph.nodes.emplace_back()) = box;
    addAreaDetails(map.file(), map.map(), graph);
    if (latest) {
        carryOver(*latest, map, graph);
        fillNames(*first, map, graph);
    }
    for (Node &node : graph.nodes) {

        if (node.name.isEmpty() && !node.href.isEmpty())
            node.name = decodeName(parseLink(node.href.toStdString()).stem);
        if (node.name.isEmpty())
            node.name = node.title;
    }
    return graph;
}

} // namespace incmap
