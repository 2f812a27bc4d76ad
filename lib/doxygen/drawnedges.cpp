#include "doxygen/drawnedges.h"

#include "doxygen/entries.h"

namespace incmap {

void learnFromGraph(const FileGraph &graph, Catalog &catalog, IncludeBeliefs &beliefs)
{
    if (!graph.drawnEdges)
        return;
    std::vector<std::vector<BelievedInclude>> includes(graph.nodes.size());
    std::vector<char> hasUnnamed(graph.nodes.size());
    for (const Edge &edge : graph.edges) {
        const Node &from = graph.nodes[graph.includer(edge)];
        const Node &to = graph.nodes[graph.included(edge)];
        if (!from.hasFile() || beliefs.files[from.file].coverage == Coverage::All)
            continue;
        if (!to.hasFile() && to.name.isEmpty()) {
            hasUnnamed[graph.includer(edge)] = 1;
            continue;
        }
        includes[graph.includer(edge)].push_back(
            {to.hasFile() ? to.file : catalog.addUnresolved(to.name),
             edge.certain ? Belief::Certain : Belief::Likely, edge.evidence});
    }
    coverFiles(catalog, beliefs);

    // Only a picture marks every box that is cut. Doxygen never cuts the root.
    const bool marksAreKnown =
        std::ranges::none_of(graph.nodes, [](const Node &node) { return node.name.isEmpty(); })
        && (graph.evidence == Evidence::Picture
            || std::ranges::any_of(graph.nodes, &Node::truncated));
    for (int i = 0; i < graph.size(); ++i) {
        const Node &node = graph.nodes[i];
        if (!node.hasFile())
            continue;
        catalog.hintName(node.file, node.name);
        if (!includes[i].empty())
            beliefs.merge(node.file, includes[i]);
        FileBeliefs &file = beliefs.files[node.file];
        if (graph.kind == GraphKind::IncludedBy) {
            file.includersListed |= i == graph.root;
        } else if (!file.external && (i == graph.root || (marksAreKnown && !node.truncated))) {
            file.coverage =
                std::max(file.coverage, hasUnnamed[i] != 0 ? Coverage::Linked : Coverage::All);
        }
    }
}

} // namespace incmap
