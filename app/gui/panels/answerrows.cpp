#include "gui/panels/answerrows.h"

#include "base/tr.h"
#include "report/graphwords.h"
#include "report/words.h"

namespace incmap {
namespace {

using AnswerRows = InsightPanel::AnswerRows;

int addRow(AnswerRows &answer, Row row, std::optional<Spotlight> spotlight = {})
{
    if (spotlight) {
        row.item = int(answer.spotlights.size());
        answer.spotlights.push_back(std::move(*spotlight));
    }
    answer.rows.push_back(std::move(row));
    return int(answer.rows.size()) - 1;
}

void addNodes(AnswerRows &answer, const AnalyzedGraph &analyzed, std::vector<int> nodes, int parent)
{
    constexpr std::size_t mostListed = 500;
    nodes.resize(std::min(nodes.size(), mostListed));
    std::ranges::stable_sort(nodes, std::bind_front(&MarkedGraph::listsBefore, &analyzed.marked));
    for (const int node : nodes)
        answer.rows[addRow(answer, rowOfNode(analyzed, node))].parent = parent;
}

void addChain(AnswerRows &answer, const AnalyzedGraph &analyzed, const Chain &chain, int parent)
{
    constexpr std::size_t mostSteps = 100;
    constexpr std::size_t mostIndented = 6;
    const FileGraph &graph = analyzed.graph();
    const auto addStep = [&](int node, const QString &prefix, bool certain) {
        Row row = rowOfNode(analyzed, node);
        const bool inverse = graph.kind == GraphKind::IncludedBy && node != graph.root;
        row.cells = QStringList{
            prefix
            + qualified(inverse ? Tr::tr("included by %1").arg(labelOf(analyzed.marked, node))
                                : labelOf(analyzed.marked, node),
                        certain)};
        row.tone = Row::Tone::Link;
        row.parent = parent;
        addRow(answer, row);
    };
    addStep(graph.root, {}, true);
    const std::size_t first = chain.size() > mostSteps ? chain.size() - mostSteps : 0;
    for (std::size_t i = first; i < chain.size(); ++i) {
        const QString corner =
            i == first && first > 0 ? QStringLiteral("… ") : QStringLiteral("└ ");
        addStep(graph.edges[chain[i]].child,
                QString(qsizetype(2 * std::min(i, mostIndented)), u' ') + corner,
                graph.edges[chain[i]].certain);
    }
}

AnswerRows whyAnswer(const AnalyzedGraph &analyzed, int node)
{
    AnswerRows answer;
    const FileGraph &graph = analyzed.graph();
    answer.guidance = node >= 0 && node == graph.root
                          ? Tr::tr("This is the root of the graph. Select another box.")
                          : Tr::tr("Select a box to see the chain of includes that leads to it.");
    if (node < 0 || node == graph.root)
        return answer;
    const Side side = analyzed.marked.sideOf(node);
    const Reasons reasons = reasonsFor(graph, node, analyzed.marked.edgesMissingOn(side));
    const Chain shortest = reasons.isReached ? reasons.shortest : analyzed.chainTo(node);
    answer.note = doubtAndRemedyText(doubtAboutCounts(analyzed.graphs[side]));
    if (shortest.empty()) {
        answer.guidance = Tr::tr("No known include leads to this box.");
        return answer;
    }
    addChain(answer, analyzed, shortest, -1);
    if (reasons.otherCount == 0) {
        if (answer.note.isEmpty())
            answer.note = onlyWayText(graph.kind);
        return answer;
    }
    const int group =
        addRow(answer,
               {.cells = {Tr::tr("Other ways in (%1)").arg(reasons.otherCount)}, .expanded = true});
    for (const Chain &chain : reasons.others) {
        const int via = graph.edges[chain.back()].parent;
        const bool certain =
            std::ranges::all_of(chain, [&graph](int edge) { return graph.edges[edge].certain; });
        const QString text = via == graph.root
                                 ? Tr::tr("directly")
                                 : Tr::tr("through %1").arg(labelOf(analyzed.marked, via));
        const int row = addRow(answer, {.cells = {qualified(text, certain)}, .parent = group},
                               Spotlight{{}, chain});
        addChain(answer, analyzed, chain, row);
    }
    return answer;
}

void addCut(AnswerRows &answer, const AnalyzedGraph &analyzed, const Doubt &doubt, int edge,
            int parent)
{
    const FileGraph &graph = analyzed.graph();
    const Edge &ends = graph.edges[edge];
    const int count = analyzed.cuts.count(edge);

    const QString figure =
        doubt.exists() ? QStringLiteral("≈%1").arg(count) : QString::number(count);
    const QString condition = Tr::tr("If %1 did not include %2:")
                                  .arg(labelOf(analyzed.marked, graph.includer(ends)),
                                       labelOf(analyzed.marked, graph.included(ends)));
    const QStringList lines{condition, savingText(graph.kind, count), doubtText(doubt)};
    const int row =
        addRow(answer,
               {.cells = {edgeLabelOf(analyzed.marked, edge), figure},
                .tone = count == 0 ? Row::Tone::Muted : Row::Tone::Plain,
                .tooltip = lines,
                .parent = parent},
               Spotlight{analyzed.cuts.dropped(edge), {edge}, lines.join(u' ').trimmed()});
    addNodes(answer, analyzed, analyzed.cuts.dropped(edge), row);
}

AnswerRows savingsAnswer(const AnalyzedGraph &analyzed, int node)
{
    constexpr std::size_t mostRanked = 100;
    AnswerRows answer;
    const FileGraph &own = analyzed.graphs[analyzed.latest()];
    answer.guidance = Tr::tr("This graph has no include whose cut would drop a header.");
    const Doubt doubt = doubtAboutCounts(own);
    if (!canCountSavings(own)) {
        answer.guidance = Tr::tr(
            "What a cut would save cannot be counted: not every include of this graph is known. "
            "Open the map in its docs folder, with its pages or pictures.");
        return answer;
    }
    answer.note = analyzed.graph().kind == GraphKind::IncludedBy
                      ? Tr::tr("Files that would stop including the root if one include were cut.")
                      : Tr::tr("Headers that would drop out if one include were cut.");
    if (doubt.exists())
        answer.note += u' ' + doubtText(doubt) + u' ' + Tr::tr("The counts are estimates.");

    const auto addGroup = [&](const QString &title, std::vector<int> edges) {
        std::erase_if(edges, [&analyzed](int edge) {
            return !analyzed.marked.edges[edge].on[analyzed.latest()]
                   || analyzed.graph().nodes[analyzed.graph().edges[edge].child].superseded;
        });
        std::ranges::stable_sort(edges, std::greater(),
                                 [&analyzed](int edge) { return analyzed.cuts.count(edge); });
        edges.resize(std::min(edges.size(), mostRanked));
        const int group =
            edges.empty()
                ? -1
                : addRow(answer, {.cells = {title}, .tone = Row::Tone::Muted, .expanded = true});
        for (const int edge : edges)
            addCut(answer, analyzed, doubt, edge, group);
    };
    if (node >= 0) {
        std::vector<int> edges;
        for (const Digraph *arcs : {&analyzed.marked.parents, &analyzed.marked.children}) {
            for (const Digraph::Arc &arc : arcs->from(node))
                edges.push_back(arc.edge);
        }
        addGroup(Tr::tr("Around %1").arg(labelOf(analyzed.marked, node)), edges);
    }
    addGroup(Tr::tr("Largest in this graph"), analyzed.cuts.ranked());
    return answer;
}

/// Empty unless the graph holds the whole loop.
Spotlight spotlightOf(const AnalyzedGraph &analyzed, const std::vector<FileId> &loop)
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

Row rowOfFile(const NavigationState &state, FileId file, const QString &pattern)
{
    const QString &path = state.opened->release(After).graph.files[file].path;
    return {.cells = {pattern.arg(displayName(baseName(path)))},
            .tone = Row::Tone::Link,
            .node = state.analyzed->nodeOf({After, file}),
            .file = {After, file},
            .tooltip = {path}};
}

AnswerRows cyclesAnswer(const NavigationState &state)
{
    const OpenedRelease &opened = *state.opened;
    const Release &release = opened.release(After);
    AnswerRows answer;
    const bool isAllKnown =
        release.isProject() && std::ranges::all_of(opened.stats, &FileStats::exact);
    answer.guidance = isAllKnown ? Tr::tr("This release has no include cycle.")
                                 : Tr::tr("The known includes form no cycle.");
    if (!release.isProject())
        answer.note = Tr::tr("Open the whole docs folder for the cycles of every file.");
    for (const bool inGraph : {true, false}) {
        for (const Cycle &cycle : opened.cycles) {
            const std::vector<FileId> &loop = cycle.readableLoop();
            const Spotlight spotlight = spotlightOf(*state.analyzed, loop);
            if (spotlight.isEmpty() == inGraph)
                continue;
            const auto count = int(cycle.files.size());
            const int parent =
                addRow(answer,
                       {.cells = {inGraph ? Tr::tr("Cycle of %n file(s)", nullptr, count)
                                          : Tr::tr("Cycle of %n file(s), not in this graph",
                                                   nullptr, count)},
                        .tooltip = {loopText(release.graph, cycle)},
                        .expanded = true},
                       spotlight);
            for (std::size_t step = 0; step <= loop.size(); ++step) {
                const QString pattern = step == 0 ? QStringLiteral("%1") : Tr::tr("includes %1");
                Row row = rowOfFile(state, loop[step % loop.size()], pattern);
                row.parent = parent;
                row.item = answer.rows[parent].item;
                addRow(answer, row);
            }
        }
    }
    for (const FileId file : opened.selfIncluders)
        addRow(answer, rowOfFile(state, file, Tr::tr("%1 includes itself.")));
    return answer;
}

} // namespace

InsightPanel::AnswerRows answerRowsFor(InsightPanel::Question question,
                                       const NavigationState &state)
{
    if (question == InsightPanel::Why)
        return whyAnswer(*state.analyzed, state.selection);
    return question == InsightPanel::Savings ? savingsAnswer(*state.analyzed, state.selection)
                                             : cyclesAnswer(state);
}

} // namespace incmap
