#pragma once

#include "analysis/bits.h"
#include "analysis/digraph.h"

#include <string>

/// Who reaches whom, for some hundred targets at a time, so that memory stays linear.
namespace incmap {

/// It treats each cycle as one vertex, and looks only at what reaches a target.
class BlockReach
{
public:
    explicit BlockReach(const Digraph &graph);

    /// An arc never leads to a higher number.
    int componentOf(int vertex) const { return m_component[vertex]; }
    int componentCount() const { return m_includers.size(); }
    std::span<const Digraph::Arc> verticesOf(int component) const
    {
        return m_members.from(component);
    }

    /// Takes at most Bits::size vertices. Returns the components that reach one of them.
    const std::vector<int> &aimAt(std::span<const int> targets);
    /// The targets that a vertex is or reaches.
    const Bits &operator[](int vertex) const { return m_reached[m_component[vertex]]; }
    const Bits &ofComponent(int component) const { return m_reached[component]; }

private:
    std::vector<int> m_component;
    /// Both go by component.
    Digraph m_includers;
    Digraph m_members;
    std::vector<Bits> m_reached;
    /// A string, whose search is the quickest.
    std::string m_isTouched;
    std::vector<int> m_touched;
};

/// Up to Bits::size of the vertices.
std::span<const int> blockAt(const std::vector<int> &vertices, std::size_t first);

/// Spreads bits along the arcs, where each bit may have one vertex that it cannot enter. A cycle
/// that holds such a vertex is no longer one for that bit, so BlockReach cannot do this. The graph
/// must outlive it. Safe from any thread.
class BitFlow
{
public:
    explicit BitFlow(const Digraph &graph);

    /// `bits` holds, by vertex, where each bit starts. `barriers` holds a vertex for each bit, or
    /// is empty.
    void spread(std::vector<Bits> &bits, std::span<const int> barriers = {}) const;

private:
    const Digraph &m_graph;
    /// Each component after all that lead to it, and in the order of a search within itself.
    std::vector<int> m_order;
    std::vector<int> m_component;
};

/// For each vertex, how many others it reaches. Once cancelled, the counts mean nothing.
std::vector<int> reachCounts(const Digraph &graph, const Progress &progress = {});
/// For each vertex, its weight and those of all that it reaches.
std::vector<qint64> reachSums(const Digraph &graph, const std::vector<qint64> &weights,
                              const Progress &progress);
/// How many others it reaches in both of two graphs over the same vertices.
std::vector<int> commonReachCounts(const Digraph &first, const Digraph &second,
                                   const Progress &progress);

} // namespace incmap
