#include "gui/panels/answerfacts.h"

#include "base/tr.h"
#include "gui/documents/cuts.h"
#include "gui/documents/sourcepage.h"
#include "gui/panels/cutfacts.h"
#include "report/graphwords.h"

namespace incmap {
namespace {

void addChain(Facts &facts, const NavigationState &state, const Chain &chain)
{
    const AnalyzedGraph &analyzed = *state.analyzed;
    constexpr std::size_t mostSteps = 100;
    constexpr std::size_t mostIndented = 6;
    const FileGraph &graph = analyzed.graph();
    const auto addStep = [&](int node, const QString &pattern, bool certain, int indent) {
        Row &row = facts.rows.emplace_back(linkToNode(analyzed, node));
        row.cells = QStringList{qualified(pattern.arg(row.cells[0]), certain)};
        row.indent = indent;
    };
    addStep(graph.root, QStringLiteral("%1"), true, 0);
    const std::size_t first = chain.size() > mostSteps ? chain.size() - mostSteps : 0;
    for (std::size_t i = first; i < chain.size(); ++i) {
        const QString corner =
            i == first && first > 0 ? QStringLiteral("… ") : QStringLiteral("└ ");
        const Edge &edge = graph.edges[chain[i]];
        addStep(edge.child,
                corner
                    + (graph.kind == GraphKind::IncludedBy ? Tr::tr("included by %1")
                                                           : QStringLiteral("%1")),
                edge.certain, int(std::min(i, mostIndented)));
        facts.rows.back().note =
            conditionText(includeBetween(*state.opened, analyzed.fileOf(graph.includer(edge)),
                                         fileOrHeaderOf(state, graph.included(edge))));
        facts.rows.back().cuts = cutsOfEdges(state, {chain[i]});
    }
    if (const std::optional<PageLink> line = lineOfIncludeInHand(state, {chain.back()}))
        facts.rows.push_back({.cells = {Tr::tr("Show the #include"),
                                        QStringLiteral("%1:%2")
                                            .arg(printable(fromUtf8(baseName(line->path))))
                                            .arg(lineOf(*line))},
                              .tone = Row::Tone::Link,
                              .action = [line](Document &document) { document.showPage(*line); }});
}

Row rowOfCut(Facts &facts, const NavigationState &state, const Doubt &doubt, int edge)
{
    const AnalyzedGraph &analyzed = *state.analyzed;
    const FileGraph &graph = analyzed.graph();
    const Edge &ends = graph.edges[edge];
    const int count = analyzed.cuts.count(edge);
    const QString condition = Tr::tr("If %1 did not include %2:")
                                  .arg(labelOf(analyzed.marked, graph.includer(ends)),
                                       labelOf(analyzed.marked, graph.included(ends)));
    const QStringList lines{condition, savingText(graph.kind, count), doubtText(doubt)};
    return facts.lighting(
        {.cells = {edgeLabelOf(analyzed.marked, edge),
                   (doubt.exists() ? QStringLiteral("≈%1") : QStringLiteral("%1")).arg(count)},
         .tone = Row::Tone::Link,
         .tooltip = lines,
         .cuts = cutsOfEdges(state, {edge})},
        {analyzed.cuts.dropped(edge), {edge}, lines.join(u' ').trimmed()});
}

QString lossText(const AnalyzedGraph &analyzed, int node, const Doubt &doubt)
{
    const FileGraph &graph = analyzed.graph();
    const std::vector<bool> unusable = analyzed.marked.edgesMissingOn(analyzed.latest());
    const auto ways =
        int(std::ranges::count_if(analyzed.marked.parents.from(node),
                                  [&](const Digraph::Arc &arc) { return !unusable[arc.edge]; }));
    const QString lost = (doubt.exists() ? QStringLiteral("≈%1") : QStringLiteral("%1"))
                             .arg(countLostWithout(graph, node, unusable));
    const QString all = QString::number(
        std::ranges::count(analyzed.graphs[analyzed.latest()].nodes, false, &Node::superseded) - 1);
    return (graph.kind == GraphKind::IncludedBy
                ? Tr::tr("Cutting its %Ln include(s) in this graph drops %1 of %2 includers.",
                         nullptr, ways)
                : Tr::tr("Cutting the %Ln include(s) of it drops %1 of %2 headers.", nullptr, ways))
        .arg(lost, all);
}

/// Empty unless the graph holds the whole loop.
Spotlight spotlightOfLoop(const AnalyzedGraph &analyzed, const std::vector<FileId> &loop)
{
    Spotlight spotlight;
    for (const FileId file : loop)
        spotlight.nodes.push_back(analyzed.nodeOf({After, file}));
    if (std::ranges::count(spotlight.nodes, -1) > 0)
        return {};
    const bool inverse = analyzed.graph().kind == GraphKind::IncludedBy;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        for (const Digraph::Arc &arc :
             (inverse ? analyzed.marked.parents : analyzed.marked.children)
                 .from(spotlight.nodes[i])) {
            if (arc.to == spotlight.nodes[(i + 1) % loop.size()]
                && analyzed.marked.edges[arc.edge].on[After])
                spotlight.edges.push_back(arc.edge);
        }
    }
    return spotlight;
}

/// The rows, and below each of the first ones how to break its cycle.
std::vector<Row> withWaysToBreak(const OpenedRelease &opened,
                                 const std::vector<std::pair<Row, const Cycle *>> &cycles)
{
    constexpr std::size_t mostRows = 200;
    const Digraph includes(opened.release(After).graph);
    std::vector<Row> rows;
    for (const auto &[row, cycle] : cycles) {
        rows.push_back(row);
        if (cycle && rows.size() < mostRows)
            rows.push_back(rowThatBreaks(opened, *cycle, includes));
    }
    return rows;
}

} // namespace

void addReasons(Facts &facts, const NavigationState &state, int node)
{
    const AnalyzedGraph &analyzed = *state.analyzed;
    const FileGraph &graph = analyzed.graph();
    if (graph.root < 0 || node == graph.root)
        return;
    const Side side = analyzed.marked.sideOf(node);
    const Reasons reasons = reasonsFor(graph, node, analyzed.marked.edgesMissingOn(side));
    const Chain shortest = reasons.isReached ? reasons.shortest : analyzed.chainTo(node);
    const QString heading =
        graph.kind == GraphKind::IncludedBy
            ? (side == After ? Tr::tr("Why it includes %1") : Tr::tr("Why it included %1"))
            : (side == After ? Tr::tr("Why %1 includes it") : Tr::tr("Why %1 included it"));
    facts.addHeading(heading.arg(labelOf(analyzed.marked, graph.root)));
    if (shortest.empty())
        facts.addParagraph(Tr::tr("No known include leads to this box."));
    else
        addChain(facts, state, shortest);

    std::vector<Row> others;
    for (const Chain &chain : reasons.others) {
        const int via = graph.edges[chain.back()].parent;
        const bool certain =
            std::ranges::all_of(chain, [&graph](int edge) { return graph.edges[edge].certain; });
        const QString text = via == graph.root
                                 ? Tr::tr("Also directly")
                                 : Tr::tr("Also through %1").arg(labelOf(analyzed.marked, via));
        others.push_back(facts.lighting(
            {.cells = {qualified(text, certain), Tr::tr("%Ln step(s)", nullptr, int(chain.size()))},
             .tone = Row::Tone::Link,
             .tooltip = {Tr::tr("Click to light this chain")}},
            {{}, chain}));
    }
    facts.addList(std::move(others), 3);
    const QString doubt = doubtAndRemedyText(doubtAboutCounts(analyzed.graphs[side]));
    facts.addParagraph(doubt.isEmpty() && reasons.otherCount == 0 && !shortest.empty()
                           ? onlyWayText(graph.kind)
                           : doubt);
}

void addSavings(Facts &facts, const NavigationState &state, int node)
{
    const AnalyzedGraph &analyzed = *state.analyzed;
    constexpr std::size_t mostRanked = 20;
    const FileGraph &graph = analyzed.graph();
    const FileGraph &own = analyzed.graphs[analyzed.latest()];
    if (graph.root < 0 || graph.edges.empty()
        || (node >= 0
            && (node == graph.root || analyzed.marked.nodes[node].origin[analyzed.latest()] < 0)))
        return;
    if (!canCountSavings(own)) {
        if (node < 0) {
            facts.addHeading(savingsHeading(false));
            facts.addParagraph(
                Tr::tr("What a cut would save cannot be counted: not every include of this graph "
                       "is known. "
                       "Open the map in its docs folder, with its pages or pictures."));
        }
        return;
    }
    const Doubt doubt = doubtAboutCounts(own);
    facts.addHeading(savingsHeading(node >= 0));
    if (node >= 0) {
        facts.addParagraph(lossText(analyzed, node, doubt));
        addFewestCuts(facts, state, node);
        std::vector<Row> rows;
        for (const int edge : analyzed.cuts.ranked()) {
            const Edge &ends = graph.edges[edge];
            if (rows.size() < mostRanked && ends.parent == node && analyzed.cuts.count(edge) > 1)
                rows.push_back(rowOfCut(facts, state, doubt, edge));
        }
        facts.addParagraph(
            rows.empty()
                ? QString()
                : Tr::tr("Headers that would drop out if one of its own includes were cut:"));
        facts.addList(std::move(rows), 3);
        return;
    }
    std::vector<int> edges = analyzed.cuts.ranked();
    std::erase_if(edges,
                  [&graph](int edge) { return graph.nodes[graph.edges[edge].child].superseded; });
    edges.resize(std::min(edges.size(), mostRanked));
    facts.addParagraph(
        edges.empty() ? Tr::tr("This graph has no include whose cut would drop a header.")
        : graph.kind == GraphKind::IncludedBy
            ? Tr::tr("Files that would stop including the root if one include were cut.")
            : Tr::tr("Headers that would drop out if one include were cut."));
    std::vector<Row> rows;
    rows.reserve(edges.size());
    for (const int edge : edges)
        rows.push_back(rowOfCut(facts, state, doubt, edge));
    facts.addList(std::move(rows), 5);
    if (doubt.exists())
        facts.addParagraph(doubtText(doubt) + u' ' + Tr::tr("The counts are estimates."));
}

void addCycles(Facts &facts, const NavigationState &state, FileId file)
{
    const OpenedRelease &opened = *state.opened;
    const Release &release = opened.release(After);
    std::vector<std::pair<Row, const Cycle *>> rows;
    // In a graph, those of the whole release would follow the user around.
    const bool isOfGraph = state.analyzed && file == noFile && opened.hasSummary();
    for (const Cycle &cycle : opened.cycles) {
        if (file != noFile && std::ranges::count(cycle.files, file) == 0)
            continue;
        QStringList names;
        for (const FileId id : cycle.readableLoop())
            names.append(printable(baseName(release.graph.files[id].path)));
        Row row{.cells = {Tr::tr("Cycle of %Ln file(s)", nullptr, int(cycle.files.size()))},
                .tone = Row::Tone::Link,
                .tooltip = {loopText(release.graph, cycle)},
                .note = (names << names.first()).join(QStringLiteral(" → "))};
        if (Spotlight loop = state.analyzed ? spotlightOfLoop(*state.analyzed, cycle.readableLoop())
                                            : Spotlight();
            !loop.isEmpty()) {
            rows.emplace(rows.begin(), facts.lighting(row, std::move(loop)), &cycle);
        } else if (!isOfGraph) {
            row.cells.append(state.analyzed ? Tr::tr("in another graph") : QString());
            row.file = {After, cycle.files.front()};
            rows.emplace_back(row, &cycle);
        }
    }
    for (const FileId self : opened.selfIncluders) {
        if (isOfGraph ? state.analyzed->nodeOf({After, self}) >= 0
                      : file == noFile || self == file) {
            Row &row = rows.emplace_back(linkToFile(state, {After, self}), nullptr).first;
            row.cells = QStringList{Tr::tr("%1 includes itself.").arg(row.cells[0])};
        }
    }
    if (!rows.empty()) {
        facts.addHeading(
            counted(file == noFile ? cyclesHeading() : Tr::tr("Cycles that it is on"), rows.size()),
            Row::Tone::Danger);
        facts.addList(withWaysToBreak(opened, rows), 6);
    } else if (file == noFile) {
        const bool isAllKnown =
            release.isProject() && std::ranges::all_of(opened.stats, &FileStats::exact);
        facts.addHeading(cyclesHeading());
        facts.addParagraph(isAllKnown ? (isOfGraph ? Tr::tr("This graph has no include cycle.")
                                                   : Tr::tr("This release has no include cycle."))
                                      : Tr::tr("The known includes form no cycle."));
    }
}

QString savingsHeading(bool aboutSelection)
{
    return aboutSelection ? Tr::tr("Without it") : Tr::tr("Includes that bring in most");
}

QString cyclesHeading()
{
    return Tr::tr("Cycles");
}

} // namespace incmap
