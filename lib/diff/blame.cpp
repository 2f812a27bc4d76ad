#include "diff/blame.h"

#include <unordered_set>

namespace incmap {
namespace {

/// The boxes with the edge's mark that it leads to, through such boxes only.
std::vector<int> changedBehind(const Diagram &diagram, const Digraph &arcs, int edge,
                               bool provedOnly)
{
    const Mark mark = diagram.edges[edge].mark;
    std::vector<int> nodes;
    std::unordered_set<int> seen;
    const auto follow = [&](int index) {
        const Edge &ends = diagram.graph.edges[index];
        const Diagram::NodeInfo &child = diagram.nodes[ends.child];
        const bool proved = ends.certain && diagram.edges[index].certain && child.certain;
        if (child.mark == mark && (proved || !provedOnly) && seen.insert(ends.child).second)
            nodes.push_back(ends.child);
    };
    follow(edge);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const Digraph::Arc &arc : arcs.from(nodes[i]))
            follow(arc.edge);
    }
    return nodes;
}

} // namespace

std::vector<Blame> blamesOf(const Diagram &diagram)
{
    // Many includes that each lead to many boxes would take quadratic time, and tell nobody
    // anything.
    constexpr std::size_t mostBoxes = 500'000;
    const Digraph arcs(diagram.graph);
    std::vector<Blame> blames;
    std::size_t boxes = 0;
    for (int edge = 0; edge < int(diagram.edges.size()) && boxes < mostBoxes; ++edge) {
        const Mark mark = diagram.edges[edge].mark;
        const Edge &ends = diagram.graph.edges[edge];
        if (mark == Mark::None || diagram.nodes[ends.child].mark != mark
            || !diagram.isOnBothSides(ends.parent))
            continue;
        std::vector<int> nodes = changedBehind(diagram, arcs, edge, false);
        const bool certain = changedBehind(diagram, arcs, edge, true).size() == nodes.size();
        boxes += nodes.size();
        blames.push_back({edge, mark, std::move(nodes), certain});
    }
    std::ranges::stable_sort(blames, std::greater(), [](const Blame &b) { return b.nodes.size(); });
    return blames;
}

} // namespace incmap
