#include "analysis/markedgraph.h"

#include <algorithm>

namespace incmap {

bool MarkedGraph::isOutside(int node) const
{
    return graph.root >= 0 && node != graph.root && !graph.nodes[node].isLinked()
           && children.from(node).empty();
}

bool MarkedGraph::listsBefore(int node, int other) const
{
    if (labels[node].isEmpty() != labels[other].isEmpty())
        return labels[other].isEmpty();
    return labels[node].compare(labels[other], Qt::CaseInsensitive) < 0;
}

std::vector<bool> MarkedGraph::edgesMissingOn(Side side) const
{
    std::vector<bool> missing;
    missing.reserve(edges.size());
    for (std::size_t i = 0; i < edges.size(); ++i)
        missing.push_back(!edges[i].on[side] || graph.nodes[graph.edges[i].child].superseded);
    return missing;
}

int MarkedGraph::deadLinkCount() const
{
    return int(std::ranges::count_if(nodes, &NodeInfo::deadLink));
}

void MarkedGraph::index()
{
    labels = graph.shortNames();
    // The box of a class is named after its page, whose name starts with its kind.
    for (int node = 0; graph.kind == GraphKind::Other && node < graph.size(); ++node) {
        for (const QLatin1String kind :
             {QLatin1String("class"), QLatin1String("struct"), QLatin1String("union")}) {
            if (labels[node].startsWith(kind) && graph.nodes[node].href.contains(kind))
                labels[node].remove(0, kind.size());
        }
    }
    children = Digraph(graph);
    parents = children.reversed();
}

MarkedGraph unmarkedGraph(FileGraph graph)
{
    MarkedGraph marked;
    marked.graph = std::move(graph);
    marked.graph.curves.resize(marked.graph.edges.size());
    marked.edges.resize(marked.graph.edges.size());
    marked.nodes.resize(marked.graph.nodes.size());
    for (int node = 0; node < marked.graph.size(); ++node)
        marked.nodes[node].origin[After] = node;
    marked.index();
    return marked;
}

} // namespace incmap
