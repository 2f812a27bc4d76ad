#pragma once

#include "analysis/digraph.h"

namespace incmap {

/// The vertices through which every path from a root must pass. One object serves many roots, each
/// in a time that depends only on what that root reaches.
class Dominators
{
public:
    /// A vertex that the root reaches.
    struct Entry
    {
        int vertex = 0;
        /// It dominates the entries from itself up to this one.
        int end = 0;
        /// The edge without which it is out of reach; -1 if there is none.
        int soleEdge = -1;
    };

    /// The graph must outlive this.
    explicit Dominators(const Digraph &graph);
    /// The dominator tree in preorder, so the root is first. Valid until the next call.
    const std::vector<Entry> &from(int root);

private:
    /// By the number that the walk gives it.
    struct Vertex
    {
        int vertex = 0;
        int dominator = 0;
        int ancestor = 0;
        int semi = 0;
        int label = 0;
        int lastArrival = -1;
        int size = 1;
        int place = 0;
    };
    struct Arrival
    {
        int from = 0;
        int edge = 0;
        int previous = -1;
    };

    void walk(int root);
    void findDominators();

    const Digraph &m_graph;
    std::vector<int> m_numbers;
    std::vector<Vertex> m_vertices;
    std::vector<Arrival> m_arrivals;
    std::vector<Entry> m_entries;
};

} // namespace incmap
