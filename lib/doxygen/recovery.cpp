#include "doxygen/recovery.h"

#include "doxygen/areas.h"
#include "doxygen/order.h"
#include "doxygen/pictures.h"
#include "doxygen/replay.h"

namespace incmap {
namespace {

bool isFullyKnown(const FileGraph &graph)
{
    return graph.hasAllEdges() && std::ranges::none_of(graph.nodes, [](const Node &node) {
               return node.name.isEmpty();
           });
}

FileGraph withEdges(const Recovery &recovery, int index, Detail detail)
{
    const ParsedGraphFile &parsed = recovery.parsed[index];
    FileGraph graph = graphAsDrawn(recovery, index, detail);
    if ((parsed.picture || detail == Detail::Full) && addPicture(recovery, index, graph))
        return graph;
    if (graph.root >= 0 && !replayPages(recovery, graph)) {
        if (!graph.drawnEdges)
            applyOrder(parsed.topology, recovery.beliefs, graph);
        else if (recovery.hasAllMaps)
            markTruncated(recovery.beliefs, graph);
    }
    if (detail == Detail::Structure && !recovery.catalog.graphs()[index].drawing().empty()
        && !isFullyKnown(graph)) {
        FileGraph pictured = graphAsDrawn(recovery, index, detail);
        if (addPicture(recovery, index, pictured))
            return pictured;
    }
    return graph;
}

} // namespace

FileGraph graphAsDrawn(const Recovery &recovery, int index, Detail detail)
{
    const ParsedGraphFile &parsed = recovery.parsed[index];
    const GraphFiles &files = recovery.catalog.graphs()[index];
    FileGraph graph;
    static_cast<GraphTraits &>(graph) = parsed.topology;
    graph.file = fromUtf8(files.mainFile());
    graph.name = recovery.catalog.file(files.owner).name;
    graph.edges = parsed.topology.edges;
    if (graph.drawnEdges)
        graph.evidence = parsed.picture ? Evidence::Picture : Evidence::Map;
    graph.nodes.resize(parsed.topology.boxes.size());
    for (int i = 0; i < graph.size(); ++i) {
        Node &node = graph.nodes[i];
        static_cast<Box &>(node) = parsed.topology.boxes[i];
        if (graph.drawnEdges && !graph.partial)
            node.children = Coverage::All;
        if (node.hasFile()) {
            const DocFile &file = recovery.catalog.file(node.file);
            node.name = file.name;
            node.external = file.kind == File::Kind::External;
        }
    }
    if (detail == Detail::Full && parsed.mapFile)
        addAreaDetails(*parsed.mapFile, parsed.mapFile->maps[parsed.mapIndex], graph);
    return graph;
}

/// A picture that cannot be read is no loss while other evidence remains.
bool addPicture(const Recovery &recovery, int index, FileGraph &graph)
{
    if (const std::shared_ptr<const GraphvizGraph> &own = recovery.parsed[index].picture) {
        applyPicture(*own, recovery.catalog, graph);
        return true;
    }
    const GraphFiles &files = recovery.catalog.graphs()[index];
    if (graph.partial || graph.root < 0)
        return false;
    for (const std::string *path : {&files.plainSvg, &files.svg, &files.dot}) {
        if (path->empty() || recovery.source->isPartial(*path))
            continue;
        const auto picture = readPicture(*recovery.source, *path);
        if (picture && applyPicture(**picture, recovery.catalog, graph))
            return true;
    }
    return false;
}

FileGraph recoverGraph(const Recovery &recovery, int index, Detail detail)
{
    FileGraph graph = withEdges(recovery, index, detail);
    // A picture marks every box that is cut.
    graph.mayBeCut = graph.truncated
                     || (graph.evidence != Evidence::Picture && !graph.partial
                         && recovery.limits.mayBeCut(graph.nodes.size()));
    if (detail == Detail::Full)
        makeUpMissingIds(graph);
    return graph;
}

} // namespace incmap
