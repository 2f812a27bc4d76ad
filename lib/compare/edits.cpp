#include "compare/edits.h"

#include "compare/unitedgraphs.h"

#include <bitset>
#include <map>
#include <queue>

namespace incmap {
namespace {

/// Works out the effect of one edit at a time, from any thread.
class EditWeigher
{
public:
    EditWeigher(const GraphPair &graphs, const GraphDifference &difference)
        : m_both(graphs, difference)
        , m_latest(*graphs[After])
        , m_includes{m_both.asResolved(Before), m_both.asResolved(After)}
        , m_includers(m_includes[After].reversed())
        , m_components(componentsOf(m_includes[After]))
    {}

    /// Every file that reaches the edited one gets all that this pulls in. So the edit matters only
    /// for the headers that the file itself gains or loses, to the files that have no other way to
    /// them.
    void weigh(EditEffect &edit) const
    {
        const BothSides<std::vector<int>> firstSteps{firstStepsFrom(edit.file, Before),
                                                     firstStepsFrom(edit.file, After)};
        const std::vector<int> files = m_includers.reachable(edit.file);
        std::vector<bool> differs(m_both.size());
        for (const Side side : {Before, After}) {
            std::vector<int> headers;
            std::map<int, int> countByStep;
            for (int vertex = 0; vertex < m_both.size(); ++vertex) {
                if (firstSteps[side][vertex] >= 0 && firstSteps[otherSide(side)][vertex] < 0) {
                    headers.push_back(vertex);
                    ++countByStep[firstSteps[side][vertex]];
                }
            }
            std::ranges::stable_sort(
                edit.changes[side], std::greater(), [&](const IncludeChange &change) {
                    return std::pair(countByStep[m_both.vertex(side, change.toFile)],
                                     change.to.contains(u'/'));
                });
            for (std::size_t first = 0; first < headers.size(); first += slice) {
                const std::span part =
                    std::span(headers).subspan(first, std::min(slice, headers.size() - first));
                const std::vector<Bits> reached = reachedAround(edit.file, part);
                for (const int file : files) {
                    const auto missed = qint64(part.size() - reached[file].count());
                    if (missed > 0 && file < m_latest.size() && m_latest.files[file].isProject()) {
                        (side == After ? edit.gained : edit.lost) += missed;
                        differs[file] = true;
                    }
                }
            }
        }
        edit.files = int(std::ranges::count(differs, true));
    }

private:
    static constexpr std::size_t slice = 256;
    using Bits = std::bitset<slice>;

    /// In the new graph, with the file's own includes as `side` has them: for each vertex, the one
    /// of those includes that leads to it, or -1. A removed file keeps its old includes.
    std::vector<int> firstStepsFrom(int file, Side side) const
    {
        std::vector<int> steps(m_both.size(), -1);
        steps[file] = file;
        std::vector<int> queue{file};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            const int vertex = queue[i];
            for (const Digraph::Arc &arc : m_includes[i == 0                     ? side
                                                      : vertex < m_latest.size() ? After
                                                                                 : Before]
                                               .from(vertex)) {
                if (steps[arc.to] < 0) {
                    steps[arc.to] = i == 0 ? arc.to : steps[vertex];
                    queue.push_back(arc.to);
                }
            }
        }
        return steps;
    }

    /// Which of the headers each vertex is, or reaches without passing through `file`.
    std::vector<Bits> reachedAround(int file, std::span<const int> headers) const
    {
        std::vector<Bits> reached(m_both.size());
        std::vector<bool> isWaiting(m_both.size());
        // Included before includer, so that only a cycle makes a vertex wait twice.
        std::priority_queue<std::pair<int, int>, Digraph::Pairs, std::greater<>> waiting;
        for (std::size_t bit = 0; bit < headers.size(); ++bit) {
            reached[headers[bit]].set(bit);
            waiting.emplace(m_components[headers[bit]], headers[bit]);
        }
        while (!waiting.empty()) {
            const int vertex = waiting.top().second;
            waiting.pop();
            isWaiting[vertex] = false;
            for (const Digraph::Arc &arc : m_includers.from(vertex)) {
                if (arc.to == file || (reached[vertex] & ~reached[arc.to]).none())
                    continue;
                reached[arc.to] |= reached[vertex];
                if (!isWaiting[arc.to])
                    waiting.emplace(m_components[arc.to], arc.to);
                isWaiting[arc.to] = true;
            }
        }
        return reached;
    }

    UnitedGraphs m_both;
    const IncludeGraph &m_latest;
    BothSides<Digraph> m_includes;
    Digraph m_includers;
    std::vector<int> m_components;
};

} // namespace

std::vector<EditEffect> effectsOfEdits(const GraphPair &graphs, const GraphDifference &difference,
                                       Progress &progress)
{
    std::map<FileId, EditEffect> byFile;
    for (const Side side : {Before, After}) {
        for (const auto *changes : {&difference.includeChanges[side], &difference.switched[side]}) {
            for (const IncludeChange &change : *changes) {
                const FileId twin = difference.files.counterpart[side][change.fromFile];
                if (twin == noFile)
                    continue;
                const FileId file = side == After ? change.fromFile : twin;
                EditEffect &edit =
                    byFile.try_emplace(file, EditEffect{file, change.from}).first->second;
                edit.changes[side].push_back(change);
                edit.certain = edit.certain && change.certain;
            }
        }
    }
    if (byFile.empty())
        return {};
    std::vector<EditEffect> edits;
    edits.reserve(byFile.size());
    for (auto &entry : byFile)
        edits.push_back(std::move(entry.second));

    const EditWeigher weigher(graphs, difference);
    forEachInParallel(edits.size(), progress, [&](std::size_t i) { weigher.weigh(edits[i]); });
    std::ranges::sort(edits, {}, [](const EditEffect &edit) {
        return std::pair(-edit.gained - edit.lost, edit.name);
    });
    return edits;
}

} // namespace incmap
