#include "doxygen/replay.h"

#include "base/depthfirst.h"
#include "graph/rows.h"

#include <algorithm>
#include <map>
#include <span>

namespace incmap {
namespace {

/// Whether Doxygen followed a line: by includer and target, or by target alone for a hidden header.
using Choice = std::pair<FileId, FileId>;
using Choices = std::map<Choice, bool>;

/// Doxygen's steps: choose the first files breadth-first, number them depth-first, and let
/// Graphviz write them parent by parent.
class Replay
{
public:
    /// `index` has a -1 for each file, and has it again when a run is over.
    Replay(const IncludeBeliefs &beliefs, FileId root, int count, std::vector<int> &index)
        : m_beliefs(beliefs)
        , m_root(root)
        , m_count(count)
        , m_index(index)
    {}

    /// `depthLimit` is MAX_DOT_GRAPH_DEPTH; 0 for none. False if there are too few files, or if
    /// the run came to a choice that `choices` leaves open.
    bool run(int depthLimit, const Choices &choices)
    {
        m_choices = &choices;
        open.reset();
        isOverfull = false;
        if (depthLimit > 0 && m_distance.empty())
            measureDistances();
        std::vector<FileId> visible{m_root};
        visible.reserve(m_count);
        m_index[m_root] = 0;
        for (std::size_t i = 0; i < visible.size() && !open && !isOverfull; ++i) {
            for (const ResolvedLine &line : listOf(visible[i])) {
                if (m_index[line.to] >= 0 || (depthLimit > 0 && m_distance[line.to] > depthLimit))
                    continue;
                if (int(visible.size()) == m_count) {
                    isOverfull = isOverfull || isSurelyFollowed(visible[i], line);
                } else if (isFollowed(visible[i], line)) {
                    m_index[line.to] = int(visible.size());
                    visible.push_back(line.to);
                }
            }
        }
        const bool isFull = !open && int(visible.size()) == m_count;
        if (isFull)
            number();
        for (const FileId file : visible)
            m_index[file] = -1;
        return isFull && !open;
    }

    const std::vector<ResolvedLine> &listOf(FileId file) const
    {
        static const std::vector<ResolvedLine> none;
        const std::optional<std::vector<ResolvedLine>> &list = m_beliefs.files[file].inOrder;
        return list ? *list : none;
    }

    std::vector<FileId> byRank;
    std::vector<int> written;               ///< Ranks, in the order of the areas.
    std::vector<std::pair<int, int>> edges; ///< Ranks, sorted.
    std::vector<char> isCut;                ///< By rank.
    /// More files were within the depth limit than the map has boxes.
    bool isOverfull = false;
    std::optional<Choice> open;

private:
    static Choice choiceOf(FileId from, const ResolvedLine &line)
    {
        return {line.mayBeSkipped ? from : noFile, line.to};
    }

    bool isInDoubt(const ResolvedLine &line) const
    {
        return line.mayBeSkipped || m_beliefs.files[line.to].mayBeHidden;
    }

    bool isSurelyFollowed(FileId from, const ResolvedLine &line) const
    {
        if (!isInDoubt(line))
            return true;
        const auto found = m_choices->find(choiceOf(from, line));
        return found != m_choices->end() && found->second;
    }

    bool isFollowed(FileId from, const ResolvedLine &line)
    {
        if (!isInDoubt(line))
            return true;
        if (!open && !m_choices->contains(choiceOf(from, line)))
            open = choiceOf(from, line);
        return isSurelyFollowed(from, line);
    }

    void number()
    {
        std::vector<int> rank(m_count, -1);
        rank[0] = 0;
        byRank = {m_root};
        byRank.reserve(m_count);
        walkDepthFirst(m_root, std::bind_front(&Replay::listOf, this),
                       [&](FileId from, const ResolvedLine &line, int) {
                           const int at = m_index[line.to];
                           if (at < 0 || !isFollowed(from, line) || rank[at] >= 0)
                               return noFile;
                           rank[at] = int(byRank.size());
                           byRank.push_back(line.to);
                           return line.to;
                       });

        edges.clear();
        written = {0};
        written.reserve(m_count);
        isCut.assign(m_count, 0);
        std::vector<char> isWritten(m_count);
        isWritten[0] = 1;
        for (int parent = 0; parent < int(byRank.size()); ++parent) {
            const auto first = qsizetype(edges.size());
            for (const ResolvedLine &line : listOf(byRank[parent])) {
                if (!isSurelyFollowed(byRank[parent], line))
                    continue;
                if (const int at = m_index[line.to]; at >= 0)
                    edges.emplace_back(parent, rank[at]);
                else
                    isCut[parent] = 1;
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
        m_distance.assign(m_beliefs.files.size(), unseen);
        m_distance[m_root] = 0;
        walkDepthFirst(m_root, std::bind_front(&Replay::listOf, this),
                       [&](FileId, const ResolvedLine &line, int depth) {
                           const bool isNew = m_distance[line.to] == unseen;
                           m_distance[line.to] = std::min(m_distance[line.to], depth);
                           return isNew ? line.to : noFile;
                       });
    }

    const IncludeBeliefs &m_beliefs;
    FileId m_root;
    int m_count;
    std::vector<int> &m_index;
    const Choices *m_choices = nullptr;
    std::vector<int> m_distance;
};

/// One way in which the lists give the map. Everything is by node.
struct Explanation
{
    std::vector<FileId> files;
    std::vector<char> isCut;
    std::vector<std::pair<int, int>> edges;
    bool isOverfull = false;
    /// It rests on more than the pages' lists.
    bool isDoubtful = false;
};

/// A file with unknown includes was replayed as having none. That is safe only if the box numbered
/// after it cannot be its child; otherwise the unlinked boxes may have other names.
bool unknownFileMayHaveChildren(const Replay &replay, const IncludeBeliefs &beliefs,
                                const FileGraph &graph)
{
    std::vector<double> top(graph.nodes.size());
    for (int i = 0; i < graph.size(); ++i)
        top[replay.written[i]] = graph.nodes[i].rect.center().y();
    for (int rank = 0; rank + 1 < graph.size(); ++rank) {
        const FileBeliefs &file = beliefs.files[replay.byRank[rank]];
        if (!file.inOrder && !file.unresolved && !file.external
            && top[rank + 1] > top[rank] + rowTolerance)
            return true;
    }
    return false;
}

std::optional<Explanation> explanationOf(const Replay &replay, const IncludeBeliefs &beliefs,
                                         const FileGraph &graph)
{
    // Doxygen draws no graph at all if it cannot show every child of the root.
    if (replay.isCut[0] != 0)
        return std::nullopt;
    Explanation way{{}, {}, {}, replay.isOverfull};
    std::vector<int> nodeOf(graph.nodes.size());
    for (int i = 0; i < graph.size(); ++i) {
        const int rank = replay.written[i];
        const FileId file = way.files.emplace_back(replay.byRank[rank]);
        const Node &node = graph.nodes[i];
        const bool sameFile = node.hasFile() ? node.file == file : beliefs.files[file].unresolved;
        if (!sameFile
            || (!graph.drawnEdges && graph.nodes[0].number != 0 && node.number != rank + 1))
            return std::nullopt;
        nodeOf[rank] = i;
        way.isCut.push_back(replay.isCut[rank]);
        way.isDoubtful = way.isDoubtful || beliefs.files[file].listing;
    }
    way.edges.reserve(replay.edges.size());
    for (const auto &[parent, child] : replay.edges)
        way.edges.emplace_back(nodeOf[parent], nodeOf[child]);
    if (graph.drawnEdges) {
        std::ranges::sort(way.edges);
        if (!std::ranges::equal(way.edges, graph.edges, {}, {}, [](const Edge &edge) {
                return std::pair(edge.parent, edge.child);
            }))
            return std::nullopt;
    } else if (unknownFileMayHaveChildren(replay, beliefs, graph)) {
        return std::nullopt;
    }
    return way;
}

/// Empty if there are none, or too many ways to try.
std::vector<Explanation> explanationsOf(const Recovery &recovery, const FileGraph &graph)
{
    constexpr int deepestLimitTried = 12;
    constexpr int mostRuns = 512;
    // Clearing one entry for each file of the release would cost more than the replay.
    thread_local std::vector<int> index;
    index.resize(std::max(index.size(), recovery.beliefs.files.size()), -1);
    Replay replay(recovery.beliefs, graph.nodes[0].file, graph.size(), index);
    const bool isAtNodeLimit = graph.size() == recovery.limits.nodeLimit;
    std::vector<Explanation> ways;
    for (int limit = 0; ways.empty() && limit <= deepestLimitTried; ++limit) {
        bool anyFull = false;
        int runs = 0;
        for (std::vector<Choices> untried{{}}; !untried.empty(); ++runs) {
            if (runs == mostRuns)
                return {};
            Choices choices = std::move(untried.back());
            untried.pop_back();
            if (replay.run(limit, choices)) {
                anyFull = true;
                if (std::optional<Explanation> way =
                        explanationOf(replay, recovery.beliefs, graph)) {
                    // Lines that Doxygen never saw would also make too many files.
                    if (!way->isOverfull || isAtNodeLimit || (!way->isDoubtful && choices.empty()))
                        ways.push_back(std::move(*way));
                }
            } else if (replay.open) {
                for (const bool followed : {false, true}) {
                    choices[*replay.open] = followed;
                    untried.push_back(choices);
                }
            }
        }
        if (!anyFull && limit == 0)
            break;
    }
    return ways;
}

} // namespace

bool replayPages(const Recovery &recovery, FileGraph &graph)
{
    const IncludeBeliefs &beliefs = recovery.beliefs;
    if (graph.kind != GraphKind::Includes || graph.root != 0 || graph.linkedOnly || graph.partial
        || graph.orderEdited || !beliefs.files[graph.nodes[0].file].inOrder) {
        return false;
    }
    std::vector<Explanation> ways = explanationsOf(recovery, graph);
    if (ways.empty())
        return false;

    const Explanation &first = ways.front();
    const std::span others = std::span(ways).subspan(1);
    graph.truncated = false;
    for (int i = 0; i < graph.size(); ++i) {
        const FileBeliefs &known = beliefs.files[first.files[i]];
        Node &node = graph.nodes[i];
        if (std::ranges::all_of(
                others, [&](const Explanation &way) { return way.files[i] == first.files[i]; }))
            node.name = recovery.catalog.file(first.files[i]).name;
        node.truncated =
            std::ranges::all_of(ways, [i](const Explanation &way) { return way.isCut[i] != 0; });
        graph.truncated |= node.truncated;
        if (known.inOrder || known.unresolved || known.external)
            node.children = Coverage::All;
    }
    if (graph.drawnEdges)
        return true;

    std::map<std::pair<int, int>, std::size_t> votes;
    for (const Explanation &way : others) {
        for (const std::pair<int, int> &edge : way.edges)
            ++votes[edge];
    }
    graph.edges.reserve(first.edges.size());
    for (const auto &[parent, child] : first.edges) {
        const auto vote = votes.extract({parent, child});
        graph.edges.push_back(
            {parent, child, (vote ? vote.mapped() : 0) == others.size(), Evidence::Pages});
    }
    for (const auto &[edge, count] : votes)
        graph.nodes[edge.first].children = Coverage::Some;
    graph.evidence = Evidence::Pages;
    return true;
}

} // namespace incmap
