#include "support/simulatedgraph.h"

#include <functional>
#include <set>
#include <span>

namespace incmap::test {
namespace {

/// Each graph walks the whole project, and tests are not optimised, so this keeps to plain arrays.
struct Walk
{
    const int *children;
    const int *starts;
    /// By file, from 1; 0 until it is reached.
    int *numbers;
    int *distances;
    int count = 0;

    /// Depth-first. A shorter way found later shortens that file only, not those below it.
    void visit(int file, int distance)
    {
        numbers[file] = ++count;
        distances[file] = distance;
        for (int at = starts[file]; at < starts[file + 1]; ++at) {
            if (const int child = children[at]; numbers[child] == 0)
                visit(child, distance + 1);
            else if (distances[child] > distance + 1)
                distances[child] = distance + 1;
        }
    }
};

std::span<const int> childrenOf(const NumberedFiles &files, int file)
{
    return std::span(files.children)
        .subspan(files.starts[file], files.starts[file + 1] - files.starts[file]);
}

std::set<int> visibleFrom(const NumberedFiles &files, int root, const std::vector<int> &distances,
                          const DocSettings &settings)
{
    std::set<int> visible;
    std::vector<int> queue{root};
    for (std::size_t i = 0; i < queue.size() && std::ssize(visible) < settings.maxNodes; ++i) {
        if ((settings.maxDepth == 0 || distances[queue[i]] <= settings.maxDepth)
            && visible.insert(queue[i]).second)
            std::ranges::copy(childrenOf(files, queue[i]), std::back_inserter(queue));
    }
    return visible;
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

NumberedFiles::NumberedFiles(const Project &links)
{
    const auto numberOf = [this](const QString &name) {
        if (!numbers.contains(name)) {
            numbers.insert(name, int(names.size()));
            names << name;
        }
        return numbers.value(name);
    };
    std::ranges::for_each(links.keys(), numberOf);
    for (qsizetype file = 0; file < names.size(); ++file) {
        starts.push_back(int(children.size()));
        std::ranges::transform(links.value(names[file]), std::back_inserter(children), numberOf);
    }
    starts.push_back(int(children.size()));
}

SimulatedGraph::SimulatedGraph(const NumberedFiles &files, const QString &root,
                               const DocSettings &settings)
{
    const int start = files.numbers.value(root, -1);
    if (start < 0 || childrenOf(files, start).empty()
        || std::ssize(childrenOf(files, start)) >= settings.maxNodes)
        return;
    std::vector<int> numbers(files.names.size());
    std::vector<int> distances(files.names.size());
    Walk{files.children.data(), files.starts.data(), numbers.data(), distances.data()}.visit(start,
                                                                                             0);
    const std::set<int> visible = visibleFrom(files, start, distances, settings);

    QHash<int, int> mentioned;
    const std::function<int(int)> mention = [&](int file) {
        if (mentioned.contains(file))
            return mentioned[file];
        const int node = mentioned[file] = int(nodes.size());
        nodes.push_back({files.names[file], numbers[file]});
        for (const int child : childrenOf(files, file)) {
            const int shown = visible.contains(child) ? mention(child) : -1;
            if (shown >= 0)
                nodes[node].children.push_back(shown);
            nodes[node].truncated |= shown < 0;
        }
        std::ranges::sort(nodes[node].children);
        return node;
    };
    mention(start);
    place(nodes);
}

} // namespace incmap::test
