#include "release/analyzedgraph.h"

#include "analysis/closure.h"
#include "analysis/fewestcuts.h"
#include "release/mergedgraph.h"

namespace incmap {
namespace {

void findChains(AnalyzedGraph &analyzed)
{
    MarkedGraph &marked = analyzed.marked;
    analyzed.anyChains.emplace(marked.graph);
    analyzed.chains[After] = analyzed.anyChains;
    if (!analyzed.change)
        return;
    for (const Side side : {Before, After})
        analyzed.chains[side].emplace(marked.graph, -1, marked.edgesMissingOn(side));
    for (int edge = 0; edge < int(marked.edges.size()); ++edge) {
        const Edge &ends = marked.graph.edges[edge];
        MarkedGraph::EdgeInfo &info = marked.edges[edge];
        info.explainsChange =
            info.mark != Mark::None
            && (info.isEdit
                || analyzed.chains[info.on[After] ? After : Before]->edgeInto(ends.child) == edge);
    }
}

void markViolations(AnalyzedGraph &analyzed, const Release &latest)
{
    MarkedGraph &marked = analyzed.marked;
    if (latest.ruleReport.violations.empty())
        return;
    const auto fileOf = [&](int node) {
        return marked.sideOf(node) == After ? fileOfNode(latest.graph, marked.graph.nodes[node])
                                            : noFile;
    };
    QSet<FileId> offenders;
    for (const Violation &violation : latest.ruleReport.violations)
        offenders.insert(violation.from());
    for (int node = 0; node < marked.graph.size(); ++node)
        marked.nodes[node].breaksRule = offenders.contains(fileOf(node));
    for (std::size_t edge = 0; edge < marked.edges.size(); ++edge) {
        const Edge &ends = marked.graph.edges[edge];
        const int includer = marked.graph.includer(ends);
        const Include *include =
            marked.nodes[includer].breaksRule
                ? latest.graph.find(fileOf(includer), fileOf(marked.graph.included(ends)))
                : nullptr;
        marked.edges[edge].breaksRule = include && include->breaksRule;
        // The arrow to an outside header is not drawn.
        if (marked.edges[edge].breaksRule && latest.graph.files[include->to].isOutside())
            marked.nodes[marked.graph.included(ends)].breaksRule = true;
    }
}

void markCycles(MarkedGraph &marked, const Release &release)
{
    const std::vector<std::vector<int>> cycles = cyclesOf(Digraph(marked.graph));
    if (cycles.empty())
        return;
    const auto fileOf = [&](int node) {
        return fileOfNode(release.graph, marked.graph.nodes[node]);
    };
    const Digraph includes(release.graph);
    QSet<std::pair<int, int>> cuts;
    for (const std::vector<int> &nodes : cycles) {
        std::vector<FileId> files;
        std::ranges::transform(nodes, std::back_inserter(files), fileOf);
        std::erase(files, noFile);
        for (const std::pair<int, int> &cut : includesThatBreak(files, includes))
            cuts.insert(cut);
    }
    for (std::size_t edge = 0; edge < marked.edges.size(); ++edge) {
        const Edge &ends = marked.graph.edges[edge];
        marked.edges[edge].closesCycle = cuts.contains(
            {fileOf(marked.graph.includer(ends)), fileOf(marked.graph.included(ends))});
    }
}

/// `latest` is the release of After, whose nodes come first.
AnalyzedGraphPtr finish(AnalyzedGraph analyzed, const Release &latest)
{
    MarkedGraph &marked = analyzed.marked;
    for (const int node : deadLinksOf(latest, analyzed.graphs[After]))
        marked.nodes[node].deadLink = true;
    markViolations(analyzed, latest);
    if (!marked.isComparison)
        markCycles(marked, latest);
    findChains(analyzed);
    analyzed.cuts = Cuts(marked.graph, marked.edgesMissingOn(analyzed.latest()));
    analyzed.lines = linesOfGraph(latest.graph, analyzed.graphs[After]);

    for (int node = marked.graph.size() - 1; node >= 0; --node) {
        const MarkedGraph::NodeInfo &info = marked.nodes[node];
        if (showsChange(info.mark))
            analyzed.changed.push_back(node);
        for (const Side side : {Before, After}) {
            if (const FileRef file = analyzed.fileOf(node, side); file.exists())
                analyzed.nodesByFile[file.side].insert(file.file, node);
        }
    }
    std::ranges::reverse(analyzed.changed);
    std::ranges::stable_sort(analyzed.changed, std::bind_front(&MarkedGraph::listsBefore, &marked));
    std::ranges::stable_sort(analyzed.changed, {}, [&marked](int node) {
        return std::pair(marked.nodes[node].mark != Mark::Edited, marked.nodes[node].mark);
    });
    analyzed.blames = blamesOf(marked);

    return std::make_shared<const AnalyzedGraph>(std::move(analyzed));
}

} // namespace

Chain AnalyzedGraph::chainTo(int node) const
{
    const Chains &own = *chains[marked.sideOf(node)];
    return own.depth(node) >= 0 ? own.to(node) : anyChains->to(node);
}

FileRef AnalyzedGraph::fileOf(int node, Side side) const
{
    if (marked.nodes[node].origin[side] < 0)
        side = otherSide(side);
    return {side, graphs[side].nodes[marked.nodes[node].origin[side]].file};
}

AnalyzedGraphPtr analyzeGraph(const Release &release, FileId root, GraphKind kind)
{
    return analyzeGraph(release, root, completeGraphOf(release, root, kind));
}

AnalyzedGraphPtr analyzeGraph(const Release &release, FileId root, FileGraph graph)
{
    AnalyzedGraph analyzed;
    analyzed.roots[After] = root;
    analyzed.graphs[After] = std::move(graph);
    analyzed.marked = unmarkedGraph(analyzed.graphs[After]);
    return finish(std::move(analyzed), release);
}

AnalyzedGraphPtr analyzeGraph(const Comparison &diff, const FileRef &root, GraphKind kind)
{
    ComparedGraph compared = diff.compareGraphOf(root, kind);
    AnalyzedGraph analyzed;
    analyzed.roots = compared.change.roots;
    analyzed.marked = mergedGraph(compared.graphs[Before], compared.graphs[After], compared.diff);
    analyzed.graphs = std::move(compared.graphs);
    analyzed.diff = std::move(compared.diff);
    analyzed.change = std::move(compared.change);
    return finish(std::move(analyzed), *diff.releases[After]);
}

} // namespace incmap
