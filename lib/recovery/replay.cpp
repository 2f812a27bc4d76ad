#include "recovery/replay.h"

#include "model/depthfirst.h"
#include "model/intmap.h"
#include "model/rows.h"

#include <functional>

namespace incmap {
namespace {

/// Doxygen's steps: choose the first files breadth-first, number them depth-first, and let
/// Graphviz write them parent by parent.
class Replay
{
public:
    Replay(const IncludeFacts &facts, FileId root, int count)
        : m_facts(facts)
        , m_root(root)
        , m_count(count)
    {}

    /// `depthLimit` is MAX_DOT_GRAPH_DEPTH; 0 for none. False if there are too few files.
    bool run(int depthLimit)
    {
        if (depthLimit > 0 && m_distance.empty())
            measureDistances();
        std::vector<FileId> visible{m_root};
        IntMap index(m_count);
        index.insert(m_root, 0);
        for (std::size_t i = 0; i < visible.size() && int(visible.size()) < m_count; ++i) {
            for (const FileId child : listOf(visible[i])) {
                if (int(visible.size()) < m_count
                    && (depthLimit == 0 || m_distance[child] <= depthLimit)
                    && index.insert(child, int(visible.size()))) {
                    visible.push_back(child);
                }
            }
        }
        if (int(visible.size()) < m_count)
            return false;
        number(visible, index);
        return true;
    }

    const std::vector<FileId> &listOf(FileId file) const
    {
        static const std::vector<FileId> none;
        const std::optional<std::vector<FileId>> &list = m_facts.files[file].inOrder;
        return list ? *list : none;
    }

    std::vector<FileId> byRank;
    std::vector<int> written;               ///< Ranks, in the order of the areas.
    std::vector<std::pair<int, int>> edges; ///< Ranks, sorted.

private:
    void number(const std::vector<FileId> &visible, const IntMap &index)
    {
        std::vector<int> rank(visible.size(), -1);
        rank[0] = 0;
        byRank = {m_root};
        walkDepthFirst(m_root, std::bind_front(&Replay::listOf, this),
                       [&](FileId, FileId child, int) {
                           const int at = index[child];
                           if (at < 0 || rank[at] >= 0)
                               return noFile;
                           rank[at] = int(byRank.size());
                           byRank.push_back(child);
                           return child;
                       });
        edges.clear();
        written = {0};
        std::vector<char> isWritten(visible.size());
        isWritten[0] = 1;
        for (int parent = 0; parent < int(byRank.size()); ++parent) {
            const auto first = qsizetype(edges.size());
            for (const FileId child : listOf(byRank[parent])) {
                if (const int at = index[child]; at >= 0)
                    edges.emplace_back(parent, rank[at]);
            }
            std::sort(edges.begin() + first, edges.end());
            for (auto edge = edges.begin() + first; edge != edges.end(); ++edge) {
                if (std::exchange(isWritten[edge->second], 1) == 0)
                    written.push_back(edge->second);
            }
        }
    }

    /// As Doxygen does: a shorter way found later shortens that file only, not those below it.
    void measureDistances()
    {
        constexpr int unseen = std::numeric_limits<int>::max();
        m_distance.assign(m_facts.files.size(), unseen);
        m_distance[m_root] = 0;
        walkDepthFirst(m_root, std::bind_front(&Replay::listOf, this),
                       [&](FileId, FileId child, int depth) {
                           const bool isNew = m_distance[child] == unseen;
                           m_distance[child] = std::min(m_distance[child], depth);
                           return isNew ? child : noFile;
                       });
    }

    const IncludeFacts &m_facts;
    FileId m_root;
    int m_count;
    std::vector<int> m_distance;
};

/// The replay's edges between the graph's nodes, if the two are the same graph.
std::optional<std::vector<Edge>> edgesIfSame(const Replay &replay, const IncludeFacts &facts,
                                             const Graph &graph)
{
    std::vector<int> nodeOf(graph.nodes.size());
    for (int i = 0; i < graph.size(); ++i) {
        const int rank = replay.written[i];
        const FileId file = replay.byRank[rank];
        const Node &node = graph.nodes[i];
        const bool sameFile = node.hasFile() ? node.file == file : facts.files[file].unresolved;
        if (!sameFile
            || (!graph.drawnEdges && graph.nodes[0].number != 0 && node.number != rank + 1))
            return std::nullopt;
        nodeOf[rank] = i;
    }
    std::vector<Edge> edges;
    edges.reserve(replay.edges.size());
    for (const auto &[parent, child] : replay.edges) {
        const Belief belief = facts.belief(replay.byRank[parent], replay.byRank[child]);
        edges.push_back(
            {nodeOf[parent], nodeOf[child], belief == Belief::Certain, Evidence::Pages});
    }
    if (graph.drawnEdges) {
        const auto ends = [](const Edge &edge) { return std::pair(edge.parent, edge.child); };
        std::ranges::sort(edges, {}, ends);
        if (!std::ranges::equal(edges, graph.edges, {}, ends, ends))
            return std::nullopt;
    }
    return edges;
}

/// A file with unknown includes was replayed as having none. That is safe only if the box numbered
/// after it cannot be its child; otherwise the unlinked boxes may have other names.
bool unknownFileMayHaveChildren(const Replay &replay, const IncludeFacts &facts, const Graph &graph)
{
    std::vector<double> top(graph.nodes.size());
    for (int i = 0; i < graph.size(); ++i)
        top[replay.written[i]] = graph.nodes[i].rect.center().y();
    for (int rank = 0; rank + 1 < graph.size(); ++rank) {
        const FileFacts &file = facts.files[replay.byRank[rank]];
        if (!file.inOrder && !file.unresolved && !file.external
            && top[rank + 1] > top[rank] + rowTolerance)
            return true;
    }
    return false;
}

} // namespace

bool replayPages(const Catalog &catalog, const IncludeFacts &facts, Graph &graph)
{
    if (graph.kind != GraphKind::Includes || graph.root != 0 || graph.linkedOnly || graph.partial
        || graph.orderEdited || !facts.files[graph.nodes[0].file].inOrder) {
        return false;
    }
    constexpr int deepestLimitTried = 12;
    Replay replay(facts, graph.nodes[0].file, graph.size());
    std::optional<std::vector<Edge>> edges;
    for (int limit = 0; !edges && limit <= deepestLimitTried; ++limit) {
        if (replay.run(limit))
            edges = edgesIfSame(replay, facts, graph);
        else if (limit == 0)
            break;
    }
    if (!edges || (!graph.drawnEdges && unknownFileMayHaveChildren(replay, facts, graph)))
        return false;

    std::vector<std::size_t> shown(graph.nodes.size());
    for (const Edge &edge : *edges)
        ++shown[edge.parent];
    graph.truncated = false;
    for (int i = 0; i < graph.size(); ++i) {
        const FileId file = replay.byRank[replay.written[i]];
        const FileFacts &known = facts.files[file];
        Node &node = graph.nodes[i];
        node.name = catalog.file(file).name;
        node.truncated = shown[i] < replay.listOf(file).size();
        graph.truncated |= node.truncated;
        if (known.inOrder || known.unresolved || known.external)
            node.children = Coverage::All;
    }
    if (!graph.drawnEdges) {
        graph.edges = std::move(*edges);
        graph.evidence = Evidence::Pages;
    }
    return true;
}

} // namespace incmap
