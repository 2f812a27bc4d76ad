#include "analysis/savings.h"

#include "analysis/hubsavings.h"

#include <algorithm>
#include <mutex>

namespace incmap {
namespace {

/// The largest cycle; empty unless it is large.
std::vector<int> largeCycleOf(const Digraph &graph)
{
    constexpr std::size_t largeCycle = 100;
    const std::vector<std::vector<int>> cycles = cyclesOf(graph);
    const auto largest = std::ranges::max_element(cycles, {}, &std::vector<int>::size);
    return largest == cycles.end() || largest->size() < largeCycle ? std::vector<int>() : *largest;
}

/// Adds one dominator tree for each root. `arcs` has the vertices and edge numbers of `graph`.
void addEach(Savings &all, const WeighedGraph &graph, const Digraph &arcs,
             const std::vector<int> &roots, Progress &progress)
{
    constexpr std::size_t parts = 8;
    std::mutex mutex;
    progress.expect(std::ssize(roots));
    forEachInParallel(parts, progress, [&](std::size_t part) {
        Savings own(graph);
        Dominators dominators(arcs);
        for (std::size_t i = part; i < roots.size() && !progress.isCancelled(); i += parts) {
            own.add(dominators.from(roots[i]), graph.weights);
            progress.advance();
        }
        const std::scoped_lock lock(mutex);
        all.add(own);
    });
}

/// Each edge into what `start` reaches becomes a loop, so that all keep their numbers.
Digraph withoutReachOf(int start, const WeighedGraph &graph)
{
    std::vector<bool> isReached(graph.weights.size());
    for (const int vertex : graph.arcs.reachable(start))
        isReached[vertex] = true;
    Digraph::Pairs ends = graph.ends;
    for (auto &[from, to] : ends)
        to = isReached[to] ? from : to;
    return {graph.arcs.size(), ends};
}

} // namespace

Savings::Savings(const WeighedGraph &graph)
    : ofEdges(graph.ends.size())
    , ofFiles(graph.weights.size())
    , rebuilds(graph.weights.size())
{}

Savings::Savings(const WeighedGraph &graph, int root)
    : Savings(graph)
{
    add(Dominators(graph.arcs).from(root), graph.weights);
}

void Savings::add(const std::vector<Dominators::Entry> &tree, const std::vector<qint64> &weights)
{
    std::vector<qint64> before(tree.size() + 1);
    for (std::size_t i = 1; i < tree.size(); ++i)
        before[i + 1] = before[i] + weights[tree[i].vertex];
    for (std::size_t i = 1; i < tree.size(); ++i) {
        const qint64 dominated = before[tree[i].end] - before[i];
        ofFiles[tree[i].vertex] += dominated;
        ++rebuilds[tree[i].vertex];
        if (tree[i].soleEdge >= 0)
            ofEdges[tree[i].soleEdge] += dominated;
    }
    total += before.back();
}

void Savings::add(const Savings &other)
{
    std::ranges::transform(ofEdges, other.ofEdges, ofEdges.begin(), std::plus());
    std::ranges::transform(ofFiles, other.ofFiles, ofFiles.begin(), std::plus());
    std::ranges::transform(rebuilds, other.rebuilds, rebuilds.begin(), std::plus());
    total += other.total;
}

Savings savingsOf(const WeighedGraph &graph, std::vector<int> roots, Progress &progress)
{
    Savings all(graph);
    if (const std::vector<int> cycle = largeCycleOf(graph.arcs); !cycle.empty()) {
        const Digraph reversed = graph.arcs.reversed();
        const int hub = std::ranges::max(cycle, {}, [&](int vertex) {
            return graph.arcs.from(vertex).size() * reversed.from(vertex).size();
        });
        std::vector<bool> missesHub(reversed.size(), true);
        for (const int vertex : reversed.reachable(hub))
            missesHub[vertex] = false;
        const auto rest = std::ranges::partition(roots, [&](int root) { return missesHub[root]; });
        const std::vector<int> aboveHub(rest.begin(), rest.end());
        if (const std::optional<Savings> behind = savingsBehind(hub, graph, aboveHub, progress)) {
            all.add(*behind);
            addEach(all, graph, withoutReachOf(hub, graph), aboveHub, progress);
            roots.erase(rest.begin(), rest.end());
        }
    }
    addEach(all, graph, graph.arcs, roots, progress);
    return all;
}

} // namespace incmap
