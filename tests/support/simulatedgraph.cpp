#include "support/simulatedgraph.h"

#include <QHash>

#include <functional>

namespace incmap::test {
namespace {

struct Reached
{
    QString name;
    int distance = 0;
    std::vector<int> children;
    bool visible = false;
};

/// Depth-first. A shorter way found later shortens that file only, not those below it.
std::vector<Reached> reachedFrom(const Project &children, const QString &root)
{
    std::vector<Reached> all;
    QHash<QString, int> known;
    const std::function<int(const QString &, int)> visit = [&](const QString &name, int distance) {
        if (const int seen = known.value(name, -1); seen >= 0) {
            all[seen].distance = std::min(all[seen].distance, distance);
            return seen;
        }
        const int index = int(all.size());
        known.insert(name, index);
        all.push_back({name, distance});
        for (const QString &next : children.value(name)) {
            const int child = visit(next, distance + 1);
            all[index].children.push_back(child);
        }
        return index;
    };
    visit(root, 0);
    return all;
}

void markVisible(std::vector<Reached> &all, const DocSettings &settings)
{
    std::vector<int> queue{0};
    int left = settings.maxNodes;
    for (std::size_t i = 0; i < queue.size() && left > 0; ++i) {
        Reached &node = all[queue[i]];
        if (node.visible || (settings.maxDepth > 0 && node.distance > settings.maxDepth))
            continue;
        node.visible = true;
        --left;
        queue.insert(queue.end(), node.children.begin(), node.children.end());
    }
}

/// Like Graphviz, breaks cycles by a walk of its own, so rows need not follow Doxygen's numbers.
void place(std::vector<SimulatedGraph::Node> &nodes)
{
    std::vector<int> finished;
    std::vector<bool> seen(nodes.size());
    const std::function<void(int)> walk = [&](int node) {
        seen[node] = true;
        for (auto it = nodes[node].children.rbegin(); it != nodes[node].children.rend(); ++it) {
            if (!seen[*it])
                walk(*it);
        }
        finished.push_back(node);
    };
    walk(0);

    std::vector<int> rows(nodes.size());
    std::vector<int> rowEnds(nodes.size(), 5);
    for (auto it = finished.rbegin(); it != finished.rend(); ++it) {
        SimulatedGraph::Node &node = nodes[*it];
        const int row = rows[*it];
        for (const int child : node.children)
            rows[child] = std::max(rows[child], row + 1);
        node.rect = QRect(rowEnds[row], 5 + 75 * row, 24 + 8 * int(node.name.size()), 28);
        rowEnds[row] += node.rect.width() + 24;
    }
}

} // namespace

SimulatedGraph::SimulatedGraph(const Project &children, const QString &root,
                               const DocSettings &settings)
{
    const qsizetype direct = children.value(root).size();
    if (direct == 0 || direct >= settings.maxNodes)
        return;
    std::vector<Reached> all = reachedFrom(children, root);
    markVisible(all, settings);

    std::vector<int> mentioned(all.size(), -1);
    const std::function<int(int)> mention = [&](int index) {
        if (mentioned[index] >= 0)
            return mentioned[index];
        const int node = mentioned[index] = int(nodes.size());
        nodes.push_back({all[index].name, index + 1});
        for (const int child : all[index].children) {
            const int shown = all[child].visible ? mention(child) : -1;
            if (shown >= 0)
                nodes[node].children.push_back(shown);
            nodes[node].truncated |= shown < 0;
        }
        std::ranges::sort(nodes[node].children);
        return node;
    };
    mention(0);
    place(nodes);
}

} // namespace incmap::test
