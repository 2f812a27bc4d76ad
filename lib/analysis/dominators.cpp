#include "analysis/dominators.h"

#include "base/depthfirst.h"

#include <algorithm>
#include <utility>

namespace incmap {

Dominators::Dominators(const Digraph &graph)
    : m_graph(graph)
    , m_numbers(graph.size(), -1)
{}

void Dominators::walk(int root)
{
    for (const Vertex &vertex : m_vertices)
        m_numbers[vertex.vertex] = -1;
    m_vertices = {{root}};
    m_arrivals.clear();
    m_numbers[root] = 0;
    const auto arcsFrom = [this](int vertex) { return m_graph.from(vertex); };
    walkDepthFirst(root, arcsFrom, [this](int vertex, const Digraph::Arc &arc, int) {
        const int from = m_numbers[vertex];
        int &number = m_numbers[arc.to];
        const bool isNew = number < 0;
        if (isNew) {
            number = int(m_vertices.size());
            m_vertices.push_back({arc.to, from, from, number, number});
        }
        m_arrivals.push_back(
            {from, arc.edge,
             std::exchange(m_vertices[number].lastArrival, int(m_arrivals.size()))});
        return isNew ? arc.to : -1;
    });
}

/// Georgiadis's SEMI-NCA algorithm. That of Boost.Graph recurses, and starts afresh for each root.
void Dominators::findDominators()
{
    std::vector<int> path;
    for (int number = int(m_vertices.size()) - 1; number > 0; --number) {
        Vertex &vertex = m_vertices[number];
        for (int arrival = vertex.lastArrival; arrival >= 0;
             arrival = m_arrivals[arrival].previous) {
            const int from = m_arrivals[arrival].from;
            for (int at = from; m_vertices[at].ancestor > number; at = m_vertices[at].ancestor)
                path.push_back(at);
            for (; !path.empty(); path.pop_back()) {
                Vertex &step = m_vertices[path.back()];
                step.label = std::min(step.label, m_vertices[step.ancestor].label);
                step.ancestor = m_vertices[step.ancestor].ancestor;
            }
            vertex.semi = std::min(vertex.semi, m_vertices[from].label);
        }
        vertex.label = vertex.semi;
    }
    for (Vertex &vertex : m_vertices) {
        while (vertex.dominator > vertex.semi)
            vertex.dominator = m_vertices[vertex.dominator].dominator;
    }
}

const std::vector<Dominators::Entry> &Dominators::from(int root)
{
    walk(root);
    findDominators();
    const auto count = int(m_vertices.size());
    for (int number = count - 1; number > 0; --number)
        m_vertices[m_vertices[number].dominator].size += m_vertices[number].size;

    // A dominator has a lower number, so it has its place first. `end` is its next free one.
    m_entries.resize(count);
    for (Vertex &vertex : m_vertices) {
        if (vertex.vertex != root) {
            int &next = m_entries[m_vertices[vertex.dominator].place].end;
            vertex.place = std::exchange(next, next + vertex.size);
        }
        m_entries[vertex.place] = {vertex.vertex, vertex.place + 1};
    }
    for (const Vertex &vertex : m_vertices) {
        Entry &entry = m_entries[vertex.place];
        int ways = 0;
        for (int arrival = vertex.lastArrival; arrival >= 0 && ways < 2;
             arrival = m_arrivals[arrival].previous) {
            const Vertex &parent = m_vertices[m_arrivals[arrival].from];
            if (parent.place < vertex.place || parent.place >= entry.end)
                entry.soleEdge = ++ways == 1 ? m_arrivals[arrival].edge : -1;
        }
    }
    return m_entries;
}

} // namespace incmap
