#include "analysis/filestats.h"

namespace incmap {

Digraph includeDigraph(const IncludeFacts &facts)
{
    Digraph::Pairs pairs;
    for (FileId from = 0; from < FileId(facts.files.size()); ++from) {
        for (const Include &include : facts.files[from].includes) {
            if (include.isPresent())
                pairs.emplace_back(from, include.to);
        }
    }
    return {int(facts.files.size()), pairs};
}

std::vector<FileStats> fileStatsOf(const Release &release)
{
    const Digraph includes = includeDigraph(release.facts);
    const Digraph includers = includes.reversed();
    const std::vector<int> transitive = reachCounts(includes);
    const std::vector<int> includedBy = reachCounts(includers);

    std::vector<bool> inexact(includes.size());
    std::vector<FileId> queue;
    for (FileId file = 0; file < includes.size(); ++file) {
        inexact[file] = !release.facts.files[file].isFullyListed();
        if (inexact[file])
            queue.push_back(file);
    }
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Digraph::Arc &arc : includers.from(queue[i])) {
            if (!inexact[arc.to]) {
                inexact[arc.to] = true;
                queue.push_back(arc.to);
            }
        }
    }

    std::vector<FileStats> stats;
    for (FileId file = 0; file < includes.size(); ++file) {
        if (release.catalog.file(file).isDocumented()) {
            stats.push_back({file, int(includes.from(file).size()), transitive[file],
                             includedBy[file], !inexact[file]});
        }
    }
    std::ranges::sort(stats, {},
                      [&](const FileStats &s) { return release.catalog.file(s.file).name; });
    return stats;
}

Graph closureOf(const Release &release, FileId root)
{
    Graph graph;
    graph.kind = GraphKind::Includes;
    graph.root = 0;
    graph.name = release.catalog.file(root).name;
    const std::vector<FileId> files = includeDigraph(release.facts).reachable(root);
    std::vector<int> nodeOf(release.facts.files.size());
    for (const FileId file : files) {
        nodeOf[file] = graph.size();
        Node &node = graph.nodes.emplace_back();
        node.file = release.catalog.file(file).isResolved() ? file : noFile;
        node.name = release.catalog.file(file).name;
        node.children = release.facts.files[file].isFullyListed() ? Coverage::All : Coverage::Some;
    }
    for (const FileId file : files) {
        for (const Include &include : release.facts.files[file].includes) {
            if (!include.isPresent())
                continue;
            graph.edges.push_back({nodeOf[file], nodeOf[include.to],
                                   include.belief == Belief::Certain, include.evidence});
            graph.evidence = std::min(graph.evidence, include.evidence);
        }
    }
    return graph;
}

} // namespace incmap
