#include "analysis/cuts.h"

#include "analysis/dominators.h"

namespace incmap {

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
    Dominators dominators(outgoing);
    for (const Dominators::Entry &entry : dominators.from(graph.root)) {
        if (entry.soleEdge >= 0) {
            m_starts[entry.soleEdge] = int(m_preorder.size());
            m_counts[entry.soleEdge] = entry.end - m_starts[entry.soleEdge];
        }
        m_preorder.push_back(entry.vertex);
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
