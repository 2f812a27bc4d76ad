#include "analysis/filestats.h"

#include "analysis/costs.h"
#include "analysis/reach.h"
#include "analysis/weighedgraph.h"

#include <algorithm>

namespace incmap {

FileStats statsOfFile(const IncludeGraph &graph, FileId file)
{
    const Digraph includes(graph);
    const std::vector<FileId> reached = includes.reachable(file);
    const auto hidesNothing = [&graph](FileId id) { return graph.files[id].hidesNothing(); };
    return {file,
            int(includes.from(file).size()),
            int(reached.size()) - 1,
            int(includes.reversed().reachable(file).size()) - 1,
            std::ranges::all_of(reached, hidesNothing),
            graph.coversProject(),
            hidesNothing(file)};
}

std::vector<FileStats> fileStatsOf(const IncludeGraph &graph, const Progress &progress)
{
    const Digraph includes(graph);
    const Digraph includers = includes.reversed();
    const std::vector<int> transitive = reachCounts(includes, progress);
    const std::vector<int> includedBy = reachCounts(includers, progress);

    std::vector<FileId> incomplete;
    for (FileId file = 0; file < graph.size(); ++file) {
        if (!graph.files[file].hidesNothing())
            incomplete.push_back(file);
    }
    std::vector<bool> inexact(graph.files.size());
    for (const FileId file : includers.reachable(incomplete))
        inexact[file] = true;

    const std::vector<qint64> lines = linesMeasure()->isKnownIn(graph)
                                          ? pulledInByEach(graph, *linesMeasure(), progress)
                                          : std::vector<qint64>();
    std::vector<FileStats> stats;
    for (FileId file = 0; file < graph.size(); ++file) {
        if (graph.files[file].isProject()) {
            stats.push_back(
                {file, int(includes.from(file).size()), transitive[file], includedBy[file],
                 !inexact[file], graph.coversProject(), graph.files[file].hidesNothing(),
                 lines.empty() || !hasLinesOf(graph, file) ? std::nullopt
                                                           : std::optional(lines[file])});
        }
    }
    std::ranges::sort(stats, {}, [&](const FileStats &s) { return graph.files[s.file].path; });
    return stats;
}

} // namespace incmap
