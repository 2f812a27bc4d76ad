#include "report/sections/sections.h"

#include "analysis/fewestcuts.h"
#include "base/tr.h"
#include "place/cuts.h"
#include "place/includelines.h"
#include "report/costwords.h"
#include "report/graphwords.h"
#include "report/reports.h"

#include <numeric>

namespace incmap {
namespace {

void addChain(Report &report, const Shown &here, const Chain &chain)
{
    constexpr std::size_t mostSteps = 100;
    constexpr std::size_t mostIndented = 6;
    const FileGraph &graph = here.analyzed->graph();
    const bool isInverse = graph.kind == GraphKind::IncludedBy;
    report.rows.push_back(rowOfBox(here, graph.root));
    report.rows.back().cells.resize(1);
    const std::size_t first = chain.size() > mostSteps ? chain.size() - mostSteps : 0;
    for (std::size_t i = 0; i < chain.size(); ++i) {
        const Edge &edge = graph.edges[chain[i]];
        const QString step = QLatin1String(isInverse ? " <- " : " -> ");
        if (i < first) {
            report.rows.push_back(
                {.cells = {onlyInFull(
                     qualified(step + nameOfBox(here.analyzed->marked, edge.child), edge.certain))},
                 .style = Row::Style::Step});
            continue;
        }
        const bool skips = i == first && first > 0;
        Row &row = report.rows.emplace_back(rowOfBox(here, edge.child));
        const QString name = row.cells[0];
        row.cells = QStringList{qualified(
            either(step + name, (skips ? QStringLiteral("… ") : QStringLiteral("└ "))
                                    + (isInverse ? Tr::tr("included by %1").arg(name) : name)),
            edge.certain)};
        row.style = Row::Style::Step;
        row.indent = int(std::min(i, mostIndented));
        const auto [from, to] = here.endsOf(chain[i]);
        row.note = conditionText(*here.opened, from, to);
        row.cuts = cutsOfEdges(here, {chain[i]});
    }
    if (const std::optional<PageLink> line = lineOfIncludeInHand(here, {chain.back()})) {
        Place place = here.place;
        place.page = line;
        report.rows.push_back(buttonRow(Tr::tr("Show the #include"), place));
        report.rows.back().cells << QStringLiteral("%1:%2").arg(
            printable(fromUtf8(baseName(line->path))), QString::number(lineOf(*line)));
    }
}

QString wholeChainText(const MarkedGraph &marked, const Chain &chain)
{
    const FileGraph &graph = marked.graph;
    QString text = nameOfBox(marked, graph.root);
    for (const int edge : chain)
        text += QLatin1String(graph.kind == GraphKind::IncludedBy ? " <- " : " -> ")
                + qualified(nameOfBox(marked, graph.edges[edge].child), graph.edges[edge].certain);
    return text;
}

qint64 linesOfEdge(const AnalyzedGraph &analyzed, int edge)
{
    return analyzed.lines && edge < std::ssize(analyzed.lines->ofEdge)
               ? analyzed.lines->ofEdge[edge]
               : 0;
}

/// By lines where they are known, and then without those that save none.
std::vector<int> rankedCuts(const AnalyzedGraph &analyzed)
{
    std::vector<int> edges = analyzed.cuts.ranked();
    if (!analyzed.lines)
        return edges;
    edges.resize(analyzed.lines->ofEdge.size());
    std::iota(edges.begin(), edges.end(), 0);
    std::erase_if(edges, [&analyzed](int edge) { return linesOfEdge(analyzed, edge) == 0; });
    std::ranges::stable_sort(edges, std::greater(),
                             std::bind_front(linesOfEdge, std::cref(analyzed)));
    return edges;
}

/// A sentence that follows one on headers, with its space; empty if lines are not known.
QString linesSavedText(const AnalyzedGraph &analyzed, qint64 saved)
{
    if (!analyzed.lines)
        return {};
    return u' '
           + (saved == 0   ? Tr::tr("The compiler would read no less.")
              : saved == 1 ? Tr::tr("The compiler would read one line less, of %1.")
                                 .arg(linesMeasure()->numberText(analyzed.lines->total))
                           : Tr::tr("The compiler would read %1 fewer lines, of %2.")
                                 .arg(linesMeasure()->numberText(saved),
                                      linesMeasure()->numberText(analyzed.lines->total)));
}

QString savingOfEdgeText(const AnalyzedGraph &analyzed, int edge)
{
    const FileGraph &graph = analyzed.graph();
    return Tr::tr("If %1 did not include %2:")
               .arg(nameOfBox(analyzed.marked, graph.includer(graph.edges[edge])),
                    nameOfBox(analyzed.marked, graph.included(graph.edges[edge])))
           + u' ' + savingText(graph.kind, analyzed.cuts.count(edge))
           + linesSavedText(analyzed, linesOfEdge(analyzed, edge));
}

Row rowOfCut(const Shown &here, const Doubt &doubt, int edge)
{
    const AnalyzedGraph &analyzed = *here.analyzed;
    const QStringList lines{savingOfEdgeText(analyzed, edge), doubtText(doubt)};
    return {
        .cells = {nameOfEdge(analyzed.marked, edge),
                  (doubt.exists() ? QStringLiteral("≈%1") : QStringLiteral("%1"))
                      .arg(analyzed.lines ? linesMeasure()->numberText(linesOfEdge(analyzed, edge))
                                          : QString::number(analyzed.cuts.count(edge)))},
        .tone = Row::Tone::Link,
        .spotlight = Spotlight{analyzed.cuts.dropped(edge), {edge}, lines.join(u' ').trimmed()},
        .cuts = cutsOfEdges(here, {edge}),
        .tooltip = lines};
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
               .arg(lost, all)
           + linesSavedText(analyzed, analyzed.lines ? analyzed.lines->ofNode[node] : 0);
}

/// The fewest includes without which the root does not lead to a box.
void addFewestCuts(Report &report, const Shown &here, int node)
{
    const AnalyzedGraph &analyzed = *here.analyzed;
    const FileGraph &graph = analyzed.graph();
    const FileGraph &own = analyzed.graphs[analyzed.latest()];
    if (graph.root < 0 || node < 0 || node == graph.root || !canCountSavings(own))
        return;
    const std::vector<int> edges =
        minimumCut(graph, graph.root, node, analyzed.marked.edgesMissingOn(analyzed.latest()));
    if (edges.empty())
        return;
    report.addParagraph(fewestCutsText(int(edges.size()), !doubtAboutCounts(own).exists()));
    std::vector<Row> rows;
    rows.reserve(edges.size());
    for (const int edge : edges)
        rows.push_back(lighting(
            {.cells = {qualified(nameOfEdge(analyzed.marked, edge), graph.edges[edge].certain)},
             .tone = Row::Tone::Link,
             .cuts = cutsOfEdges(here, {edge})},
            {{}, {edge}}));
    report.addList(std::move(rows), 4);
    if (const CutList cuts = cutsOfEdges(here, edges);
        cuts.size() > 1 && cuts.size() == edges.size())
        report.rows.push_back(rowThatCuts(here, cuts));
}

/// The one include on the way to a box whose cut would save most, if that is more than the box.
void addBestCutOnTheWay(Report &report, const Shown &here, int node)
{
    const AnalyzedGraph &analyzed = *here.analyzed;
    const Chain chain = analyzed.chainTo(node);
    const auto best = std::ranges::max_element(chain, {}, [&analyzed](int edge) {
        return std::pair(linesOfEdge(analyzed, edge), analyzed.cuts.count(edge));
    });
    if (best != chain.end() && analyzed.cuts.count(*best) > 1)
        report.addParagraph(savingOfEdgeText(analyzed, *best));
}

} // namespace

void addReasons(Report &report, const Shown &here, int node)
{
    const AnalyzedGraph &analyzed = *here.analyzed;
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
    report.addHeading(heading.arg(nameOfBox(analyzed.marked, graph.root)));
    if (shortest.empty())
        report.addParagraph(Tr::tr("No known include leads to this box."));
    else
        addChain(report, here, shortest);

    std::vector<Row> others;
    for (const Chain &chain : reasons.others) {
        const int via = graph.edges[chain.back()].parent;
        const bool certain =
            std::ranges::all_of(chain, [&graph](int edge) { return graph.edges[edge].certain; });
        const QString text = via == graph.root
                                 ? Tr::tr("Also directly")
                                 : Tr::tr("Also through %1").arg(nameOfBox(analyzed.marked, via));
        others.push_back(lighting({.cells = {either(text, qualified(text, certain)),
                                             Tr::tr("%Ln step(s)", nullptr, int(chain.size()))},
                                   .tone = Row::Tone::Link,
                                   .note = onlyInFull(wholeChainText(analyzed.marked, chain)),
                                   .tooltip = {Tr::tr("Click to light this chain")}},
                                  {{}, chain}));
    }
    report.addList(std::move(others), 3);
    const QString doubt = doubtAndRemedyText(doubtAboutCounts(analyzed.graphs[side]));
    report.addParagraph(doubt.isEmpty() && reasons.otherCount == 0 && !shortest.empty()
                            ? onlyWayText(graph.kind)
                            : doubt);
}

void addSavings(Report &report, const Shown &here, int node)
{
    const AnalyzedGraph &analyzed = *here.analyzed;
    constexpr std::size_t mostRanked = 20;
    const FileGraph &graph = analyzed.graph();
    const FileGraph &own = analyzed.graphs[analyzed.latest()];
    if (graph.root < 0 || graph.edges.empty()
        || (node >= 0
            && (node == graph.root || analyzed.marked.nodes[node].origin[analyzed.latest()] < 0)))
        return;
    if (!canCountSavings(own)) {
        if (node < 0) {
            report.addHeading(savingsHeading(false));
            report.addParagraph(
                Tr::tr("What a cut would save cannot be counted: not every include of this graph "
                       "is known. "
                       "Open the map in its docs folder, with its pages or pictures."));
        }
        return;
    }
    const Doubt doubt = doubtAboutCounts(own);
    report.addHeading(savingsHeading(node >= 0));
    if (node >= 0) {
        report.addParagraph(lossText(analyzed, node, doubt));
        addBestCutOnTheWay(report, here, node);
        addFewestCuts(report, here, node);
        std::vector<Row> rows;
        for (const int edge : rankedCuts(analyzed)) {
            const Edge &ends = graph.edges[edge];
            if (rows.size() < mostRanked && ends.parent == node
                && (analyzed.lines || analyzed.cuts.count(edge) > 1))
                rows.push_back(rowOfCut(here, doubt, edge));
        }
        report.addParagraph(
            rows.empty() ? QString()
            : analyzed.lines
                ? Tr::tr("Lines that would go if one of its own includes were cut:")
                : Tr::tr("Headers that would drop out if one of its own includes were cut:"));
        report.addList(std::move(rows), 3);
        if (analyzed.lines)
            report.addParagraph(
                onlyInFull(originOfLinesText(here.opened->release(analyzed.latest()).graph)));
        return;
    }
    std::vector<int> edges = rankedCuts(analyzed);
    std::erase_if(edges,
                  [&graph](int edge) { return graph.nodes[graph.edges[edge].child].superseded; });
    edges.resize(std::min(edges.size(), mostRanked));
    report.addParagraph(
        edges.empty()    ? Tr::tr("This graph has no include whose cut would drop a header.")
        : analyzed.lines ? Tr::tr("Lines that would go if one include were cut.")
        : graph.kind == GraphKind::IncludedBy
            ? Tr::tr("Files that would stop including the root if one include were cut.")
            : Tr::tr("Headers that would drop out if one include were cut."));
    std::vector<Row> rows;
    rows.reserve(edges.size());
    for (const int edge : edges)
        rows.push_back(rowOfCut(here, doubt, edge));
    report.addList(std::move(rows), 5);
    if (doubt.exists())
        report.addParagraph(doubtText(doubt) + u' ' + Tr::tr("The counts are estimates."));
}

QString savingsHeading(bool aboutSelection)
{
    return aboutSelection ? Tr::tr("Without it") : Tr::tr("Includes that bring in most");
}

} // namespace incmap
