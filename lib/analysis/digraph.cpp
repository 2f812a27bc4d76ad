#include "analysis/digraph.h"

#include <numeric>

namespace incmap {
namespace {

Digraph::Pairs pairsOf(const FileGraph &graph)
{
    Digraph::Pairs pairs;
    pairs.reserve(graph.edges.size());
    for (const Edge &edge : graph.edges)
        pairs.emplace_back(edge.parent, edge.child);
    return pairs;
}

Digraph::Pairs pairsOf(const IncludeGraph &graph, bool certainOnly)
{
    Digraph::Pairs pairs;
    for (FileId from = 0; from < graph.size(); ++from) {
        for (const Include &include : graph.files[from].includes) {
            if (include.certain || !certainOnly)
                pairs.emplace_back(from, include.to);
        }
    }
    return pairs;
}

} // namespace

Digraph::Digraph(int size, const Pairs &edges)
    : m_starts(size + 1)
    , m_arcs(edges.size())
{
    for (const auto &edge : edges)
        ++m_starts[edge.first];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (int i = int(edges.size()) - 1; i >= 0; --i)
        m_arcs[--m_starts[edges[i].first]] = {edges[i].second, i};
}

Digraph::Digraph(const FileGraph &graph)
    : Digraph(graph.size(), pairsOf(graph))
{}

Digraph::Digraph(const IncludeGraph &graph, bool certainOnly)
    : Digraph(graph.size(), pairsOf(graph, certainOnly))
{}

Digraph Digraph::reversed() const
{
    Pairs pairs(m_arcs.size());
    for (int vertex = 0; vertex < size(); ++vertex) {
        for (const Arc &arc : from(vertex))
            pairs[arc.edge] = {arc.to, vertex};
    }
    return {size(), pairs};
}

std::vector<int> Digraph::reachable(const std::vector<int> &starts) const
{
    std::vector<bool> seen(size());
    std::vector<int> found;
    for (const int start : starts) {
        if (!seen[start])
            found.push_back(start);
        seen[start] = true;
    }
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const Arc &arc : from(found[i])) {
            if (!seen[arc.to]) {
                seen[arc.to] = true;
                found.push_back(arc.to);
            }
        }
    }
    return found;
}

// Tarjan's algorithm, with a stack of its own.
std::vector<int> componentsOf(const Digraph &graph)
{
    std::vector<int> component(graph.size(), -1);
    std::vector<int> order(graph.size(), -1);
    std::vector<int> low(graph.size());
    std::vector<int> open;
    std::vector<std::pair<int, std::size_t>> path;
    int visited = 0;
    int components = 0;
    const auto enter = [&](int vertex) {
        order[vertex] = low[vertex] = visited++;
        open.push_back(vertex);
        path.emplace_back(vertex, 0);
    };
    for (int start = 0; start < graph.size(); ++start) {
        if (order[start] < 0)
            enter(start);
        while (!path.empty()) {
            const int vertex = path.back().first;
            if (path.back().second < graph.from(vertex).size()) {
                const int next = graph.from(vertex)[path.back().second++].to;
                if (order[next] < 0)
                    enter(next);
                else if (component[next] < 0)
                    low[vertex] = std::min(low[vertex], order[next]);
                continue;
            }
            path.pop_back();
            if (!path.empty())
                low[path.back().first] = std::min(low[path.back().first], low[vertex]);
            if (low[vertex] != order[vertex])
                continue;
            for (; component[vertex] < 0; open.pop_back())
                component[open.back()] = components;
            ++components;
        }
    }
    return component;
}

std::vector<std::vector<int>> cyclesOf(const Digraph &graph)
{
    const std::vector<int> component = componentsOf(graph);
    std::vector<std::vector<int>> members(graph.size());
    for (int vertex = 0; vertex < graph.size(); ++vertex)
        members[component[vertex]].push_back(vertex);
    std::erase_if(members, [](const std::vector<int> &set) { return set.size() < 2; });
    std::sort(members.begin(), members.end());
    return members;
}

} // namespace incmap
