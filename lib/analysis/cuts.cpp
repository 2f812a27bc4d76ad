#include "analysis/cuts.h"

#include "analysis/digraph.h"
#include "base/depthfirst.h"

#include <numeric>

namespace incmap {
namespace {

struct DepthFirst
{
    std::vector<int> vertices; ///< In preorder.
    std::vector<int> numbers;  ///< By vertex; -1 if out of reach.
    std::vector<int> parents;  ///< By number.
};

DepthFirst walk(const Digraph &graph, int root)
{
    DepthFirst tree{{root}, std::vector<int>(graph.size(), -1), {0}};
    tree.numbers[root] = 0;
    const auto arcsFrom = [&graph](int vertex) { return graph.from(vertex); };
    walkDepthFirst(root, arcsFrom, [&tree](int vertex, const Digraph::Arc &arc, int) {
        if (tree.numbers[arc.to] >= 0)
            return -1;
        tree.numbers[arc.to] = int(tree.vertices.size());
        tree.vertices.push_back(arc.to);
        tree.parents.push_back(tree.numbers[vertex]);
        return arc.to;
    });
    return tree;
}

/// Immediate dominators by preorder number, with Georgiadis's SEMI-NCA algorithm.
std::vector<int> dominatorsOf(const Digraph &incoming, const DepthFirst &tree)
{
    const int count = int(tree.vertices.size());
    std::vector<int> semi(count);
    std::iota(semi.begin(), semi.end(), 0);
    std::vector<int> label = semi;
    std::vector<int> ancestor = tree.parents;
    std::vector<int> path;
    for (int number = count - 1; number > 0; --number) {
        for (const Digraph::Arc &arc : incoming.from(tree.vertices[number])) {
            const int from = tree.numbers[arc.to];
            if (from < 0)
                continue;
            for (int at = from; ancestor[at] > number; at = ancestor[at])
                path.push_back(at);
            for (; !path.empty(); path.pop_back()) {
                const int at = path.back();
                label[at] = std::min(label[at], label[ancestor[at]]);
                ancestor[at] = ancestor[ancestor[at]];
            }
            semi[number] = std::min(semi[number], label[from]);
        }
        label[number] = semi[number];
    }
    std::vector<int> dominators = tree.parents;
    for (int number = 1; number < count; ++number) {
        while (dominators[number] > semi[number])
            dominators[number] = dominators[dominators[number]];
    }
    return dominators;
}

} // namespace

Cuts::Cuts(const FileGraph &graph, const std::vector<bool> &unusable)
    : m_counts(graph.edges.size())
    , m_starts(graph.edges.size())
{
    if (graph.root < 0)
        return;
    // An unusable edge becomes a loop, which keeps the edges' indexes and dominates nothing.
    Digraph::Pairs pairs;
    for (const Edge &edge : graph.edges) {
        const bool usable = unusable.empty() || !unusable[pairs.size()];
        pairs.emplace_back(usable ? edge.parent : edge.child, edge.child);
    }
    const Digraph outgoing(graph.size(), pairs);
    const Digraph incoming = outgoing.reversed();
    const DepthFirst tree = walk(outgoing, graph.root);
    const std::vector<int> dominators = dominatorsOf(incoming, tree);

    Digraph::Pairs branches;
    for (int number = 1; number < int(dominators.size()); ++number)
        branches.emplace_back(tree.vertices[dominators[number]], tree.vertices[number]);
    const DepthFirst dominated = walk(Digraph(graph.size(), branches), graph.root);
    m_preorder = dominated.vertices;
    std::vector<int> sizes(m_preorder.size(), 1);
    for (int number = int(sizes.size()) - 1; number > 0; --number)
        sizes[dominated.parents[number]] += sizes[number];

    for (int number = 1; number < int(sizes.size()); ++number) {
        int ways = 0;
        int edge = 0;
        for (const Digraph::Arc &arc : incoming.from(m_preorder[number])) {
            const int from = dominated.numbers[arc.to];
            if (from >= 0 && (from < number || from >= number + sizes[number])) {
                ++ways;
                edge = arc.edge;
            }
        }
        if (ways == 1) {
            m_counts[edge] = sizes[number];
            m_starts[edge] = number;
        }
    }
}

std::vector<int> Cuts::dropped(int edge) const
{
    const auto first = m_preorder.begin() + m_starts[edge];
    return {first, first + m_counts[edge]};
}

std::vector<int> Cuts::ranked() const
{
    std::vector<int> edges;
    for (int edge = 0; edge < int(m_counts.size()); ++edge) {
        if (m_counts[edge] > 0)
            edges.push_back(edge);
    }
    std::ranges::stable_sort(edges, std::greater(), [this](int edge) { return m_counts[edge]; });
    return edges;
}

} // namespace incmap
