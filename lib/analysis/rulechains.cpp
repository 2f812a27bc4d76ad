#include "analysis/rulechains.h"

#include <mutex>

namespace incmap {
namespace {

/// `starts` are ascending.
ChainsBetween chainsDownTo(FileId goal, const Digraph &includers, const std::vector<FileId> &starts,
                           const std::vector<bool> &isGoal,
                           const std::function<bool(FileId, FileId)> &isTaken)
{
    ChainsBetween chains;
    QHash<FileId, FileId> leadsTo{{goal, noFile}};
    std::vector<FileId> queue{goal};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Digraph::Arc &arc : includers.from(queue[i])) {
            if (arc.to != goal && std::ranges::binary_search(starts, arc.to)
                && !chains.contains({arc.to, goal})) {
                std::vector<FileId> &chain = chains[{arc.to, goal}] = {arc.to};
                for (FileId step = queue[i]; step != noFile; step = leadsTo.value(step))
                    chain.push_back(step);
            }
            if (!isGoal[arc.to] && !leadsTo.contains(arc.to) && isTaken(arc.to, queue[i])) {
                leadsTo.insert(arc.to, queue[i]);
                queue.push_back(arc.to);
            }
        }
    }
    return chains;
}

} // namespace

Digraph includesWhere(const IncludeGraph &graph, const IncludeChoice &keeps)
{
    Digraph::Pairs pairs;
    for (FileId id = 0; id < graph.size(); ++id) {
        for (const Include &include : graph.files[id].includes) {
            if (keeps(id, include))
                pairs.emplace_back(id, include.to);
        }
    }
    return {graph.size(), pairs};
}

std::map<FileId, std::vector<FileId>>
chainsToGoals(const Digraph &includes, FileId start, const std::function<bool(FileId)> &isGoal,
              const std::function<bool(FileId, FileId)> &isOpen)
{
    std::map<FileId, std::vector<FileId>> chains;
    QHash<FileId, FileId> cameFrom{{start, noFile}};
    std::vector<FileId> queue{start};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Digraph::Arc &arc : includes.from(queue[i])) {
            if (cameFrom.contains(arc.to) || (isOpen && !isOpen(queue[i], arc.to)))
                continue;
            cameFrom.insert(arc.to, queue[i]);
            if (!isGoal(arc.to)) {
                queue.push_back(arc.to);
                continue;
            }
            std::vector<FileId> &chain = chains[arc.to];
            for (FileId step = arc.to; step != noFile; step = cameFrom.value(step))
                chain.push_back(step);
            std::ranges::reverse(chain);
        }
    }
    return chains;
}

ChainsBetween chainsBetween(const IncludeGraph &graph, const Digraph &includes,
                            const std::vector<FileId> &starts, const std::vector<bool> &isGoal,
                            Answer least, Progress &progress)
{
    // Starts that the same builds read take the same includes.
    QHash<QBitArray, std::vector<FileId>> byBuilds;
    for (const FileId start : starts) {
        if (!includes.from(start).empty())
            byBuilds[graph.files[start].builds].push_back(start);
    }
    ChainsBetween all;
    std::mutex mutex;
    const Digraph includers = includes.reversed();
    std::vector<FileId> goals;
    for (FileId id = 0; id < graph.size(); ++id) {
        if (isGoal[id] && !includers.from(id).empty())
            goals.push_back(id);
    }
    for (const std::vector<FileId> &alike : std::as_const(byBuilds)) {
        const auto isTaken = [&](FileId from, FileId to) {
            return graph.files[alike.front()].takes(*graph.find(from, to)) >= least;
        };
        // One search for each file of the smaller side.
        const bool goesUp = goals.size() < alike.size();
        forEachInParallel(goesUp ? goals.size() : alike.size(), progress, [&](std::size_t i) {
            ChainsBetween found;
            if (goesUp) {
                found = chainsDownTo(goals[i], includers, alike, isGoal, isTaken);
            } else {
                for (auto &[goal, chain] : chainsToGoals(
                         includes, alike[i], [&isGoal](FileId id) { return bool(isGoal[id]); },
                         [&](FileId from, FileId to) {
                             return from == alike[i] || isTaken(from, to);
                         }))
                    found.emplace(std::pair(alike[i], goal), std::move(chain));
            }
            const std::scoped_lock lock(mutex);
            all.merge(found);
        });
    }
    return all;
}

} // namespace incmap
