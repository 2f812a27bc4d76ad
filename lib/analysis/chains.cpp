#include "analysis/chains.h"

namespace incmap {

Chains::Chains(const FileGraph &graph, int avoid, const std::vector<bool> &unusable)
    : m_depths(graph.nodes.size(), -1)
    , m_edges(graph.nodes.size(), -1)
    , m_parents(graph.nodes.size(), -1)
{
    if (graph.root < 0 || graph.root == avoid)
        return;
    const Digraph arcs(graph);
    std::vector<int> queue{graph.root};
    m_depths[graph.root] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const int parent = queue[i];
        for (const auto &[child, edge] : arcs.from(parent)) {
            if (child == avoid || (!unusable.empty() && unusable[edge]))
                continue;
            const bool isNew = m_depths[child] < 0;
            const bool isSurer = !isNew && m_depths[child] == m_depths[parent] + 1
                                 && graph.edges[edge].certain
                                 && !graph.edges[m_edges[child]].certain;
            if (isNew)
                queue.push_back(child);
            if (isNew || isSurer) {
                m_depths[child] = m_depths[parent] + 1;
                m_edges[child] = edge;
                m_parents[child] = parent;
            }
        }
    }
}

Chain Chains::to(int node) const
{
    Chain chain;
    for (; m_edges[node] >= 0; node = m_parents[node])
        chain.push_back(m_edges[node]);
    std::reverse(chain.begin(), chain.end());
    return chain;
}

Reasons reasonsFor(const FileGraph &graph, int node, const std::vector<bool> &unusable)
{
    Reasons reasons;
    reasons.exact = graph.isExact();
    const Chains all(graph, -1, unusable);
    reasons.isReached = all.depth(node) >= 0;
    reasons.shortest = all.to(node);

    // A parent that is only reached through the node itself is no way in.
    const Chains around(graph, node, unusable);
    std::vector<int> ways;
    for (int i = 0; i < int(graph.edges.size()); ++i) {
        const Edge &edge = graph.edges[i];
        if (edge.child == node && i != all.edgeInto(node) && around.depth(edge.parent) >= 0
            && (unusable.empty() || !unusable[i])) {
            ways.push_back(i);
        }
    }
    std::ranges::sort(ways, {}, [&](int edge) {
        const int parent = graph.edges[edge].parent;
        return std::tuple(around.depth(parent), graph.nodes[parent].name, parent);
    });
    reasons.otherCount = int(ways.size());
    ways.resize(std::min(reasons.otherCount, Reasons::mostOthers));
    for (const int edge : ways) {
        reasons.others.push_back(around.to(graph.edges[edge].parent));
        reasons.others.back().push_back(edge);
    }
    return reasons;
}

int countLostWithout(const FileGraph &graph, int node, const std::vector<bool> &unusable)
{
    const Chains with(graph, -1, unusable);
    const Chains without(graph, node, unusable);
    int lost = 0;
    for (int other = 0; other < graph.size(); ++other)
        lost += int(with.depth(other) >= 0 && (other == node || without.depth(other) < 0));
    return lost;
}

} // namespace incmap
