#pragma once

#include "base/progress.h"
#include "graph/filegraph.h"

#include <span>

namespace incmap {

/// Adjacency lists over numbered vertices. Nothing in analysis/ recurses, so depth is no limit.
class Digraph
{
public:
    struct Arc
    {
        int to = 0;
        int edge = 0; ///< Its index in the list that the graph was made from.
    };
    using Pairs = std::vector<std::pair<int, int>>;

    Digraph() = default;
    Digraph(int size, const Pairs &edges);
    /// From the root outward.
    explicit Digraph(const FileGraph &graph);
    /// Over its FileIds, from includer to included.
    explicit Digraph(const IncludeGraph &graph, bool certainOnly = false);

    int size() const { return int(m_starts.size()) - 1; }
    std::span<const Arc> from(int vertex) const
    {
        return {m_arcs.data() + m_starts[vertex], m_arcs.data() + m_starts[vertex + 1]};
    }
    Digraph reversed() const;

    /// `start` and all that it leads to, breadth-first.
    std::vector<int> reachable(int start) const { return reachable(std::vector{start}); }
    std::vector<int> reachable(const std::vector<int> &starts) const;

private:
    std::vector<int> m_starts{0};
    std::vector<Arc> m_arcs;
};

/// For each vertex its strongly connected component. An arc never leads to a higher number.
std::vector<int> componentsOf(const Digraph &graph);

/// The sets of two or more vertices that all reach each other.
std::vector<std::vector<int>> cyclesOf(const Digraph &graph);

} // namespace incmap
