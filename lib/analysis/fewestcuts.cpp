#include "analysis/fewestcuts.h"

#include "analysis/ordering.h"

#include <algorithm>

namespace incmap {

std::vector<int> minimumCut(const FileGraph &graph, int from, int to,
                            const std::vector<bool> &unusable)
{
    const Digraph children(graph);
    const Digraph parents = children.reversed();
    std::vector<bool> isFull(graph.edges.size());
    // Each round finds one more path with edges of its own, backwards from `to`.
    while (from != to) {
        std::vector<int> via(graph.size(), -1);
        std::vector<int> queue{to};
        for (std::size_t i = 0; i < queue.size() && via[from] < 0; ++i) {
            for (const Digraph *arcs : {&parents, &children}) {
                for (const Digraph::Arc &arc : arcs->from(queue[i])) {
                    if (arc.to != to && via[arc.to] < 0 && isFull[arc.edge] == (arcs == &children)
                        && (unusable.empty() || !unusable[arc.edge])) {
                        via[arc.to] = arc.edge;
                        queue.push_back(arc.to);
                    }
                }
            }
        }
        if (via[from] < 0) {
            const auto isNear = [&](int node) { return node == to || via[node] >= 0; };
            std::vector<int> cut;
            for (int edge = 0; edge < int(isFull.size()); ++edge) {
                if (isFull[edge] && isNear(graph.edges[edge].child)
                    && !isNear(graph.edges[edge].parent))
                    cut.push_back(edge);
            }
            return cut;
        }
        for (int node = from; node != to;) {
            const Edge &edge = graph.edges[via[node]];
            isFull[via[node]].flip();
            node = edge.parent == node ? edge.child : edge.parent;
        }
    }
    return {};
}

Digraph::Pairs includesThatBreak(std::vector<FileId> cycle, const Digraph &includes)
{
    std::ranges::sort(cycle);
    IntMap indexOf(cycle.size());
    for (int i = 0; i < int(cycle.size()); ++i)
        indexOf.insert(cycle[i], i);
    Digraph::Pairs edges;
    for (int i = 0; i < int(cycle.size()); ++i) {
        for (const Digraph::Arc &arc : includes.from(cycle[i])) {
            if (indexOf.contains(arc.to) && arc.to != cycle[i])
                edges.emplace_back(i, indexOf[arc.to]);
        }
    }
    const std::vector<int> places = placesAlongEdges(int(cycle.size()), edges);
    const auto backward = std::ranges::stable_partition(
        edges, [&places](const auto &edge) { return places[edge.first] < places[edge.second]; });
    const Digraph::Pairs candidates(backward.begin(), backward.end());
    edges.resize(edges.size() - candidates.size());

    // One that closes no cycle once the others are gone can stay.
    constexpr std::size_t mostSteps = 2'000'000;
    const bool isAffordable = candidates.size() * edges.size() <= mostSteps;
    Digraph::Pairs cut;
    for (const auto &[from, to] : candidates) {
        if (isAffordable
            && std::ranges::count(Digraph(int(cycle.size()), edges).reachable(to), from) == 0)
            edges.emplace_back(from, to);
        else
            cut.emplace_back(cycle[from], cycle[to]);
    }
    return cut;
}

} // namespace incmap
