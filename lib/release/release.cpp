#include "release/release.h"

#include "recovery/areas.h"
#include "recovery/order.h"
#include "recovery/pictures.h"
#include "recovery/replay.h"

namespace incmap {
namespace {

Graph graphAsDrawn(const Release &release, int index, Detail detail)
{
    const Drawing &drawing = release.drawings[index];
    const GraphFiles &files = release.catalog.graphs()[index];
    Graph graph;
    static_cast<GraphTraits &>(graph) = drawing.outline;
    graph.file = fromUtf8(files.mainFile());
    graph.name = release.catalog.file(files.owner).name;
    graph.edges = drawing.outline.edges;
    if (graph.drawnEdges)
        graph.evidence = drawing.picture ? Evidence::Picture : Evidence::Map;
    graph.nodes.resize(drawing.outline.boxes.size());
    for (int i = 0; i < graph.size(); ++i) {
        Node &node = graph.nodes[i];
        static_cast<Box &>(node) = drawing.outline.boxes[i];
        if (graph.drawnEdges && !graph.partial)
            node.children = Coverage::All;
        if (node.hasFile()) {
            const DocFile &file = release.catalog.file(node.file);
            node.name = file.name;
            node.external = file.origin == DocFile::Origin::External;
        }
    }
    if (detail == Detail::Full && drawing.mapFile)
        addAreaDetails(*drawing.mapFile, drawing.mapFile->maps[drawing.mapIndex], graph);
    return graph;
}

/// A picture that cannot be read is no loss while other evidence remains.
bool useSiblingPicture(const Release &release, int index, Graph &graph)
{
    const GraphFiles &files = release.catalog.graphs()[index];
    const Source &source = *release.input.source;
    if (graph.partial || graph.root < 0)
        return false;
    for (const std::string *path : {&files.plainSvg, &files.svg, &files.dot}) {
        if (path->empty() || source.isPartial(*path))
            continue;
        const Result<Picture> picture = readPicture(source, *path);
        if (picture && applyPicture(*picture, release.catalog, graph))
            return true;
    }
    return false;
}

bool isFullyKnown(const Graph &graph)
{
    return graph.hasAllEdges() && std::ranges::none_of(graph.nodes, [](const Node &node) {
               return node.name.isEmpty();
           });
}

} // namespace

QString Release::title() const
{
    return project.isEmpty() || version.isEmpty() || !isWhole() ? input.description()
                                                                : project + u' ' + version;
}

std::vector<FileId> Release::findFiles(const QString &text) const
{
    std::vector<FileId> found;
    for (FileId id = 0; id < catalog.fileCount(); ++id) {
        const DocFile &file = catalog.file(id);
        if (file.isDocumented() && file.name == text)
            return {id};
        if (file.isDocumented() && endsWithPath(file.name, text))
            found.push_back(id);
    }
    return found;
}

Graph graphOf(const Release &release, int index, Detail detail)
{
    const Drawing &drawing = release.drawings[index];
    Graph graph = graphAsDrawn(release, index, detail);
    if (drawing.picture) {
        applyPicture(*drawing.picture, release.catalog, graph);
        return graph;
    }
    if (detail == Detail::Full && useSiblingPicture(release, index, graph))
        return graph;
    if (graph.root >= 0 && !replayPages(release.catalog, release.facts, graph)) {
        if (!graph.drawnEdges)
            applyOrder(drawing.outline, release.facts, graph);
        else if (release.isWhole()) // One map may have been edited since its pages were made.
            markTruncated(release.facts, graph);
    }

    if (detail == Detail::Structure && !release.catalog.graphs()[index].drawing().empty()
        && !isFullyKnown(graph)) {
        Graph pictured = graphAsDrawn(release, index, detail);
        if (useSiblingPicture(release, index, pictured))
            return pictured;
    }
    return graph;
}

Graph graphAlone(const Release &release, int index)
{
    const std::vector<GraphFiles> &graphs = release.catalog.graphs();
    const Input input{release.input.source, graphs[index].mainFile()};
    Progress unwatched;
    const Result<ReleasePtr> alone = loadRelease(input, {.alone = true}, unwatched);
    const auto position = std::size_t(release.drawings[index].mapIndex);
    // The file was read a moment ago; should it be gone now, what was read then still stands.
    if (!alone || position >= (*alone)->graphs.size())
        return graphOf(release, index);
    return graphOf(**alone, (*alone)->graphs[position]);
}

} // namespace incmap
