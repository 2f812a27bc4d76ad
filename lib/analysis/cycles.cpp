#include "analysis/cycles.h"

#include "analysis/digraph.h"

#include <algorithm>

namespace incmap {
namespace {

class LoopFinder
{
public:
    explicit LoopFinder(const Digraph &includes)
        : m_includes(includes)
        , m_component(componentsOf(includes))
        , m_cameFrom(includes.size(), noFile)
        , m_toured(includes.size())
    {}

    std::vector<FileId> shortestThrough(FileId first) { return closed({first}); }

    std::vector<FileId> tourOf(const std::vector<FileId> &files)
    {
        constexpr qint64 stepsPerFile = 1000;
        const qint64 lastStep = m_steps + stepsPerFile * qint64(files.size());
        std::vector<FileId> tour{files.front()};
        m_toured[files.front()] = true;
        for (std::size_t left = files.size() - 1; left > 0 && m_steps < lastStep; --left) {
            extend(tour, [this](FileId file) { return !m_toured[file]; });
            m_toured[tour.back()] = true;
        }
        return closed(std::move(tour));
    }

private:
    std::vector<FileId> closed(std::vector<FileId> walk)
    {
        extend(walk, [first = walk.front()](FileId file) { return file == first; });
        walk.pop_back();
        return walk;
    }

    /// Walks on to the nearest file of the same cycle that is a goal. There must be one.
    template<typename IsGoal>
    void extend(std::vector<FileId> &walk, const IsGoal &isGoal)
    {
        const FileId start = walk.back();
        std::vector<FileId> queue{start};
        FileId goal = noFile;
        for (std::size_t i = 0; goal == noFile; ++i) {
            const FileId from = queue[i];
            for (const Digraph::Arc &arc : m_includes.from(from)) {
                ++m_steps;
                if (arc.to == from || m_component[arc.to] != m_component[start]
                    || m_cameFrom[arc.to] != noFile)
                    continue;
                m_cameFrom[arc.to] = from;
                queue.push_back(arc.to);
                if (isGoal(arc.to)) {
                    goal = arc.to;
                    break;
                }
            }
        }
        const auto length = qsizetype(walk.size());
        do
            walk.push_back(goal);
        while ((goal = m_cameFrom[goal]) != start);
        std::reverse(walk.begin() + length, walk.end());
        for (const FileId file : queue)
            m_cameFrom[file] = noFile;
    }

    const Digraph &m_includes;
    std::vector<int> m_component;
    std::vector<FileId> m_cameFrom;
    std::vector<bool> m_toured;
    qint64 m_steps = 0;
};

} // namespace

std::vector<Cycle> cyclesOf(const IncludeGraph &graph)
{
    const auto pathOf = [&graph](FileId id) -> const QString & { return graph.files[id].path; };
    const Digraph includes(graph, true);
    LoopFinder finder(includes);
    std::vector<Cycle> cycles;
    for (std::vector<FileId> &files : cyclesOf(includes)) {
        std::ranges::sort(files, {}, pathOf);
        cycles.push_back({files, finder.tourOf(files), finder.shortestThrough(files.front())});
    }
    std::ranges::sort(cycles, {}, [&](const Cycle &cycle) { return pathOf(cycle.files.front()); });
    return cycles;
}

std::optional<std::pair<FileId, FileId>> conditionalIncludeOf(const IncludeGraph &graph,
                                                              const Cycle &cycle)
{
    IntMap indexOf(cycle.files.size());
    for (int i = 0; i < std::ssize(cycle.files); ++i)
        indexOf.insert(cycle.files[i], i);
    Digraph::Pairs always;
    for (const FileId file : cycle.files) {
        for (const Include &include : graph.files[file].includes) {
            if (include.certain && !include.isConditional() && indexOf.contains(include.to))
                always.emplace_back(indexOf[file], indexOf[include.to]);
        }
    }
    if (!cyclesOf(Digraph(int(cycle.files.size()), always)).empty())
        return std::nullopt;
    for (std::size_t i = 0; i < cycle.shortest.size(); ++i) {
        const std::pair ends(cycle.shortest[i], cycle.shortest[(i + 1) % cycle.shortest.size()]);
        if (graph.find(ends.first, ends.second)->isConditional())
            return ends;
    }
    return std::nullopt;
}

std::vector<FileId> selfIncluders(const IncludeGraph &graph)
{
    std::vector<FileId> files;
    for (FileId id = 0; id < graph.size(); ++id) {
        if (graph.includes(id, id) == Answer::Yes)
            files.push_back(id);
    }
    std::ranges::sort(files, {}, [&graph](FileId id) { return graph.files[id].path; });
    return files;
}

} // namespace incmap
