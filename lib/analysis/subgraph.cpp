#include "analysis/subgraph.h"

#include "analysis/chains.h"

#include <QRegularExpression>

namespace incmap {
namespace {

std::optional<QRegularExpression> expressionOf(const QString &pattern)
{
    static const QRegularExpression separators(QStringLiteral("[\\s,]+"));
    QStringList alternatives;
    for (const QString &word : pattern.split(separators, Qt::SkipEmptyParts)) {
        alternatives.append(QRegularExpression::escape(word)
                                .replace(QLatin1String("\\*"), QLatin1String(".*"))
                                .replace(QLatin1String("\\?"), QLatin1String(".")));
    }
    if (alternatives.isEmpty())
        return std::nullopt;
    return QRegularExpression(alternatives.join(u'|'), QRegularExpression::CaseInsensitiveOption);
}

} // namespace

std::vector<bool> passing(const FileGraph &graph, const Filter &filter)
{
    std::vector<bool> shown(graph.nodes.size(), true);
    if (!filter.isActive())
        return shown;
    const Chains chains(graph);
    const std::optional<QRegularExpression> hidden = expressionOf(filter.pattern);
    for (int i = 0; i < graph.size(); ++i) {
        const Node &node = graph.nodes[i];
        const bool hides =
            (filter.depth > 0 && chains.depth(i) > filter.depth)
            || (filter.hideUnlinked && !node.hasFile())
            || (hidden && !node.name.isEmpty() && hidden->match(node.name).hasMatch());
        shown[i] = i == graph.root || !hides;
    }
    return shown;
}

std::vector<bool> neighbourhoodOf(const FileGraph &graph, int node)
{
    std::vector<int> parents{node};
    for (const Edge &edge : graph.edges) {
        if (edge.child == node)
            parents.push_back(edge.parent);
    }
    std::vector<bool> shown = withChains(graph, parents);
    for (const Edge &edge : graph.edges)
        shown[edge.child] = shown[edge.child] || edge.parent == node;
    return shown;
}

std::vector<bool> withChains(const FileGraph &graph, const std::vector<int> &nodes)
{
    const Chains chains(graph);
    std::vector<bool> shown(graph.nodes.size());
    if (graph.root >= 0)
        shown[graph.root] = true;
    for (int node : nodes) {
        while (!shown[node]) {
            shown[node] = true;
            if (chains.edgeInto(node) >= 0)
                node = graph.edges[chains.edgeInto(node)].parent;
        }
    }
    return shown;
}

std::vector<Bridge> bridgesOver(const FileGraph &graph, const std::vector<bool> &shown)
{
    // Past this many steps more bridges would only bury the picture.
    qint64 budget = 2'000'000;
    const Digraph arcs(graph);
    std::vector<Bridge> bridges;
    std::vector<int> seenFrom(graph.nodes.size(), -1);
    for (int parent = 0; parent < graph.size() && budget > 0; ++parent) {
        if (!shown[parent])
            continue;
        seenFrom[parent] = parent;
        std::vector<Bridge> queue;
        for (const auto &[child, edge] : arcs.from(parent)) {
            seenFrom[child] = parent;
            if (!shown[child])
                queue.push_back({parent, child, child, graph.edges[edge].certain});
        }
        for (std::size_t i = 0; i < queue.size(); ++i) {
            const Bridge sofar = queue[i];
            for (const auto &[child, edge] : arcs.from(sofar.child)) {
                --budget;
                if (std::exchange(seenFrom[child], parent) == parent)
                    continue;
                (shown[child] ? bridges : queue)
                    .push_back(
                        {parent, child, sofar.through, sofar.certain && graph.edges[edge].certain});
            }
        }
    }
    return bridges;
}

} // namespace incmap
