#include "diff/blame.h"

#include "analysis/cuts.h"

#include <unordered_set>

namespace incmap {
namespace {

/// The boxes with the edge's mark that it leads to, through such boxes only.
std::vector<int> changedBehind(const Diagram &diagram, const Digraph &arcs, int edge)
{
    std::vector<int> nodes{diagram.graph.edges[edge].child};
    std::unordered_set<int> seen{nodes.front()};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const Digraph::Arc &arc : arcs.from(nodes[i])) {
            if (diagram.nodes[arc.to].mark == diagram.edges[edge].mark
                && seen.insert(arc.to).second)
                nodes.push_back(arc.to);
        }
    }
    return nodes;
}

} // namespace

std::vector<Blame> blamesOf(const Diagram &diagram)
{
    // Many includes that each lead to many boxes would take quadratic time, and tell nobody
    // anything.
    constexpr std::size_t mostBoxes = 500'000;
    if (std::ranges::count(diagram.edges, Mark::None, &Diagram::EdgeInfo::mark)
        == std::ssize(diagram.edges))
        return {};
    const Digraph arcs(diagram.graph);
    const BothSides<Cuts> cuts{Cuts(diagram.graph, diagram.edgesMissingOn(Before)),
                               Cuts(diagram.graph, diagram.edgesMissingOn(After))};
    const bool hasAllEdges = diagram.graph.hasAllEdges();
    std::vector<Blame> blames;
    std::size_t boxes = 0;
    for (int edge = 0; edge < int(diagram.edges.size()) && boxes < mostBoxes; ++edge) {
        const Mark mark = diagram.edges[edge].mark;
        const Edge &ends = diagram.graph.edges[edge];
        if (mark == Mark::None || diagram.nodes[ends.child].mark != mark
            || !diagram.isOnBothSides(ends.parent))
            continue;
        Blame &blame = blames.emplace_back(Blame{edge, mark, changedBehind(diagram, arcs, edge)});
        std::vector<int> dropped = cuts[mark == Mark::Added ? After : Before].dropped(edge);
        std::ranges::sort(dropped);
        blame.sole = int(std::ranges::count_if(
            blame.nodes, [&](int node) { return std::ranges::binary_search(dropped, node); }));
        blame.certain = hasAllEdges && diagram.edges[edge].certain
                        && std::ranges::all_of(
                            blame.nodes, [&](int node) { return diagram.nodes[node].certain; });
        boxes += blame.nodes.size() + dropped.size();
    }
    std::ranges::stable_sort(blames, std::greater(),
                             [](const Blame &b) { return std::pair(b.sole, b.nodes.size()); });
    return blames;
}

} // namespace incmap
