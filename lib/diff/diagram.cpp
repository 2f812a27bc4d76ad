#include "diff/diagram.h"

#include <map>

namespace incmap {
namespace {

/// Appends the nodes that only Before has, and returns where each of its nodes is in the diagram.
std::vector<int> mergeNodes(const Graph &before, const GraphDiff &diff, Diagram &diagram)
{
    std::vector<int> place = diff.match[Before];
    for (int node = 0; node < before.size(); ++node) {
        const Node &old = before.nodes[node];
        if (place[node] < 0) {
            place[node] = diagram.graph.size();
            diagram.graph.nodes.push_back(old);
            diagram.graph.nodes.back().candidates.clear();
            diagram.nodes.emplace_back();
        }
        Node &merged = diagram.graph.nodes[place[node]];
        if (merged.name.isEmpty())
            merged.name = old.name;
        diagram.nodes[place[node]].origin[Before] = node;
        diagram.nodes[place[node]].moved = merged.rect != old.rect;
    }
    if (diagram.graph.root < 0 && before.root >= 0)
        diagram.graph.root = place[before.root];
    return place;
}

/// Of the old edges, those that changed are kept, and those that join the old boxes to the rest.
void mergeEdges(const Graph &before, const GraphDiff &diff, const std::vector<int> &place,
                Diagram &diagram)
{
    for (const GraphDiff::EdgeChange &change : diff.edges[After])
        diagram.edges[change.edge] = {Mark::Added, change.certain, {false, true}};
    for (std::size_t i = 0; i < diagram.edges.size(); ++i) {
        const Edge &edge = diagram.graph.edges[i];
        diagram.edges[i].on[Before] = diagram.edges[i].mark == Mark::None
                                      && diff.match[After][edge.parent] >= 0
                                      && diff.match[After][edge.child] >= 0;
    }
    std::map<int, bool> removed;
    for (const GraphDiff::EdgeChange &change : diff.edges[Before])
        removed[change.edge] = change.certain;
    for (int i = 0; i < int(before.edges.size()); ++i) {
        Edge edge = before.edges[i];
        const auto change = removed.find(i);
        const bool changed = change != removed.end();
        if (!changed && diff.match[Before][edge.parent] >= 0 && diff.match[Before][edge.child] >= 0)
            continue;
        edge.parent = place[edge.parent];
        edge.child = place[edge.child];
        diagram.graph.edges.push_back(edge);
        diagram.edges.push_back(
            {changed ? Mark::Removed : Mark::None, !changed || change->second, {true, false}});
    }
    diagram.graph.curves.resize(diagram.graph.edges.size());
}

} // namespace

bool Diagram::listsBefore(int node, int other) const
{
    if (labels[node].isEmpty() != labels[other].isEmpty())
        return labels[other].isEmpty();
    return labels[node].compare(labels[other], Qt::CaseInsensitive) < 0;
}

std::vector<bool> Diagram::edgesMissingOn(Side side) const
{
    std::vector<bool> missing;
    missing.reserve(edges.size());
    for (const EdgeInfo &edge : edges)
        missing.push_back(!edge.on[side]);
    return missing;
}

Diagram plainDiagram(Graph graph)
{
    Diagram diagram;
    diagram.graph = std::move(graph);
    diagram.graph.curves.resize(diagram.graph.edges.size());
    diagram.edges.resize(diagram.graph.edges.size());
    diagram.nodes.resize(diagram.graph.nodes.size());
    for (int node = 0; node < diagram.graph.size(); ++node)
        diagram.nodes[node].origin[After] = node;
    diagram.labels = diagram.graph.shortNames();
    return diagram;
}

Diagram mergedDiagram(const Graph &before, const Graph &after, const GraphDiff &diff)
{
    Diagram diagram = plainDiagram(after);
    if (after.nodes.empty()) {
        static_cast<GraphTraits &>(diagram.graph) = before;
        diagram.graph.name = before.name;
        diagram.graph.evidence = before.evidence;
    }
    const std::vector<int> place = mergeNodes(before, diff, diagram);
    mergeEdges(before, diff, place, diagram);

    const auto mark = [&diagram](int node, Mark as, bool certain) {
        Diagram::NodeInfo &info = diagram.nodes[node];
        info.certain = certain || (info.mark == as && info.certain);
        info.mark = as;
    };
    for (const Side side : {Before, After}) {
        for (const GraphDiff::BoxChange &box : diff.boxes[side])
            mark(side == After ? box.node : place[box.node],
                 side == After ? Mark::Added : Mark::Removed, box.certain);
        for (const int node : diff.cutOff[side])
            mark(side == After ? node : place[node], Mark::CutOff, true);
    }
    for (const GraphDiff::Rewiring &rewiring : diff.rewired)
        mark(rewiring.box, Mark::Rewired, rewiring.certain);
    diagram.labels = diagram.graph.shortNames();
    return diagram;
}

} // namespace incmap
