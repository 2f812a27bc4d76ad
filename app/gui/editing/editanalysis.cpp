#include "gui/editing/editanalysis.h"

#include "base/limits.h"
#include "doxygen/areas.h"
#include "formats/picturesize.h"
#include "gui/documents/page.h"

#include <QFile>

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

/// For each node of `earlier`, the node of `graph` with the same id and link, or -1.
std::vector<int> sameNodes(const EditAnalysis &earlier, const EditableMap &map,
                           const FileGraph &graph)
{
    using Key = std::pair<std::string_view, std::string_view>;
    const auto keyOf = [](const EditableMap &in, const Node &node) {
        if (node.area < 0)
            return Key("<root>", {});
        const Area &area = in.map().areas[node.area];
        return Key(in.file().raw(area.id), in.file().raw(area.href));
    };
    std::multimap<Key, int> unmatched;
    for (int node = 0; node < graph.size(); ++node)
        unmatched.emplace(keyOf(map, graph.nodes[node]), node);
    std::vector<int> same;
    for (const Node &node : earlier.graph.nodes) {
        const Key key = keyOf(earlier.map, node);
        const auto found = unmatched.lower_bound(key);
        const bool matches = found != unmatched.end() && found->first == key;
        same.push_back(matches ? found->second : -1);
        if (matches)
            unmatched.erase(found);
    }
    return same;
}

void carryOver(const EditAnalysis &earlier, const EditableMap &map, FileGraph &graph)
{
    const FileGraph &old = earlier.graph;
    std::vector<int> same = sameNodes(earlier, map, graph);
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
        node.name = was.name;
        node.file = was.file;
        node.external = was.external;
        node.truncated = was.truncated;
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

EditAnalysisPtr analyzeEdit(const EditOrigin &origin, const EditableMap &map, Progress &progress)
{
    const std::optional<LoadedGraph> loaded = loadInPlace(origin.input, map, progress);
    const DocsIndex docs(origin.input.source);
    constexpr qint64 header = 1 << 17;
    const MapPlace place{origin.fileName(), origin.input.file, map.topology().kind,
                         pictureSizeOf(viewOf(imageBytes(origin.image, header)))};
    return std::make_shared<const EditAnalysis>(
        EditAnalysis{map, loaded ? loaded->release.docs.graphOf(loaded->index) : FileGraph(),
                     checkMap(map.file(), map.map(), place, docs), docs.pages()});
}

Underlay loadBackdrop(const EditOrigin &origin, Progress &progress)
{
    if (!origin.image.isEmpty()) {
        const QImage image = readBitmap(imageBytes(origin.image, limits::fileBytes));
        return {image, image.rect(), {}};
    }
    const std::optional<LoadedGraph> loaded = loadInPlace(origin.input, origin.saved, progress);
    return loaded ? loadUnderlay(loaded->release, loaded->index,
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
