#include "analysis/blame.h"

#include "analysis/cuts.h"

#include <unordered_set>

namespace incmap {
namespace {

/// The boxes with the edge's mark that it leads to, through such boxes only.
std::vector<int> changedBehind(const MarkedGraph &marked, int edge)
{
    std::vector<int> nodes{marked.graph.edges[edge].child};
    std::unordered_set<int> seen{nodes.front()};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const Digraph::Arc &arc : marked.children.from(nodes[i])) {
            if (marked.nodes[arc.to].mark == marked.edges[edge].mark && seen.insert(arc.to).second)
                nodes.push_back(arc.to);
        }
    }
    return nodes;
}

} // namespace

std::vector<Blame> blamesOf(const MarkedGraph &marked)
{
    // Many includes that each lead to many boxes would take quadratic time, and tell nobody
    // anything.
    constexpr std::size_t mostBoxes = 500'000;
    if (std::ranges::count(marked.edges, Mark::None, &MarkedGraph::EdgeInfo::mark)
        == std::ssize(marked.edges))
        return {};

    const BothSides<Cuts> cuts{Cuts(marked.graph, marked.edgesMissingOn(Before)),
                               Cuts(marked.graph, marked.edgesMissingOn(After))};
    const bool hasAllEdges = marked.graph.hasAllEdges();
    std::vector<Blame> blames;
    std::size_t boxes = 0;
    for (int edge = 0; edge < int(marked.edges.size()) && boxes < mostBoxes; ++edge) {
        const Mark mark = marked.edges[edge].mark;
        const Edge &ends = marked.graph.edges[edge];
        if (mark == Mark::None || marked.nodes[ends.child].mark != mark
            || !marked.isOnBothSides(ends.parent))
            continue;
        Blame &blame = blames.emplace_back(Blame{edge, mark, changedBehind(marked, edge)});
        std::vector<int> dropped = cuts[mark == Mark::Added ? After : Before].dropped(edge);
        std::ranges::sort(dropped);
        blame.sole = int(std::ranges::count_if(
            blame.nodes, [&](int node) { return std::ranges::binary_search(dropped, node); }));
        blame.certain = hasAllEdges && marked.edges[edge].certain
                        && std::ranges::all_of(
                            blame.nodes, [&](int node) { return marked.nodes[node].certain; });
        boxes += blame.nodes.size() + dropped.size();
    }
    std::ranges::stable_sort(blames, std::greater(),
                             [](const Blame &b) { return std::pair(b.sole, b.nodes.size()); });
    return blames;
}

} // namespace incmap
