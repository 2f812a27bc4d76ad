#include "gui/panels/answers.h"

#include "model/tr.h"
#include "report/words.h"

namespace incmap {
namespace {

using Answer = InsightPanel::Answer;

int addRow(Answer &answer, Row row, std::optional<Spotlight> spotlight = {})
{
    if (spotlight) {
        row.item = int(answer.spotlights.size());
        answer.spotlights.push_back(std::move(*spotlight));
    }
    answer.rows.push_back(std::move(row));
    return int(answer.rows.size()) - 1;
}

void addNodes(Answer &answer, const Sheet &sheet, std::vector<int> nodes, int parent)
{
    constexpr std::size_t mostListed = 500;
    nodes.resize(std::min(nodes.size(), mostListed));
    std::ranges::stable_sort(nodes, std::bind_front(&Diagram::listsBefore, &sheet.diagram));
    for (const int node : nodes)
        answer.rows[addRow(answer, rowOfNode(sheet, node))].parent = parent;
}

void addChain(Answer &answer, const Sheet &sheet, const Chain &chain, int parent)
{
    constexpr std::size_t mostSteps = 100;
    constexpr std::size_t mostIndented = 6;
    const Graph &graph = sheet.graph();
    const auto addStep = [&](int node, const QString &prefix, bool certain) {
        Row row = rowOfNode(sheet, node);
        const bool inverse = graph.kind == GraphKind::IncludedBy && node != graph.root;
        row.cells =
            QStringList{prefix
                        + qualified(inverse ? Tr::tr("included by %1").arg(sheet.label(node))
                                            : sheet.label(node),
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

QString adviceFor(const Graph &graph)
{
    if (isExact(graph))
        return {};
    const bool lone = graph.evidence == Evidence::Order && !graph.partial;
    return inexactText(graph)
           + (lone ? u' ' + Tr::tr("Open the map in its docs folder for exact includes.")
                   : QString());
}

Answer whyAnswer(const Sheet &sheet, int node)
{
    Answer answer;
    const Graph &graph = sheet.graph();
    answer.guidance = node >= 0 && node == graph.root
                          ? Tr::tr("This is the root of the graph. Select another box.")
                          : Tr::tr("Select a box to see the chain of includes that leads to it.");
    if (node < 0 || node == graph.root)
        return answer;
    const Side side = sheet.diagram.sideOf(node);
    const Reasons reasons = reasonsFor(graph, node, sheet.diagram.edgesMissingOn(side));
    const Chain shortest = reasons.isReached ? reasons.shortest : sheet.chainTo(node);
    answer.note = adviceFor(sheet.graphs[side]);
    if (shortest.empty()) {
        answer.guidance = Tr::tr("No known include leads to this box.");
        return answer;
    }
    addChain(answer, sheet, shortest, -1);
    if (reasons.otherCount == 0) {
        if (answer.note.isEmpty())
            answer.note = Tr::tr("There is no other way in.");
        return answer;
    }
    const int group =
        addRow(answer,
               {.cells = {Tr::tr("Other ways in (%1)").arg(reasons.otherCount)}, .expanded = true});
    for (const Chain &chain : reasons.others) {
        const int via = graph.edges[chain.back()].parent;
        const bool certain =
            std::ranges::all_of(chain, [&graph](int edge) { return graph.edges[edge].certain; });
        const QString text =
            via == graph.root ? Tr::tr("directly") : Tr::tr("through %1").arg(sheet.label(via));
        const int row = addRow(answer, {.cells = {qualified(text, certain)}, .parent = group},
                               Spotlight{{}, chain});
        addChain(answer, sheet, chain, row);
    }
    return answer;
}

void addCut(Answer &answer, const Sheet &sheet, int edge, int parent)
{
    const Graph &graph = sheet.graph();
    const Edge &ends = graph.edges[edge];
    const int count = sheet.cuts.count(edge);
    // A missing edge could keep any of them in, and a truncated box could take more out.
    const Graph &own = sheet.graphs[sheet.latest()];
    const QString figure = isExact(own) ? QString::number(count) : QStringLiteral("≈%1").arg(count);
    const QString condition =
        Tr::tr("If %1 did not include %2:")
            .arg(sheet.label(graph.includer(ends)), sheet.label(graph.included(ends)));
    const QString effect =
        count == 0 ? Tr::tr("Nothing would drop out: there is another way in.")
        : graph.kind == GraphKind::IncludedBy
            ? Tr::tr("%n file(s) would no longer include the root.", nullptr, count)
            : Tr::tr("%n header(s) would drop out.", nullptr, count);
    const QStringList lines{condition, effect, inexactText(own)};
    const int row = addRow(answer,
                           {.cells = {sheet.edgeLabel(edge), figure},
                            .tone = count == 0 ? Row::Tone::Muted : Row::Tone::Plain,
                            .tooltip = lines,
                            .parent = parent},
                           Spotlight{sheet.cuts.dropped(edge), {edge}, lines.join(u' ').trimmed()});
    addNodes(answer, sheet, sheet.cuts.dropped(edge), row);
}

Answer savingsAnswer(const Sheet &sheet, int node)
{
    constexpr std::size_t mostRanked = 100;
    Answer answer;
    const Graph &own = sheet.graphs[sheet.latest()];
    answer.guidance = Tr::tr("This graph has no include whose cut would drop a header.");
    // A lone map gives one includer for each box, so every count would be far too high.
    if (!own.hasAllEdges() && own.evidence == Evidence::Order) {
        answer.guidance = Tr::tr(
            "What a cut would save cannot be counted: not every include of this graph is known. "
            "Open the map in its docs folder, with its pages or pictures.");
        return answer;
    }
    answer.note = sheet.graph().kind == GraphKind::IncludedBy
                      ? Tr::tr("Files that would stop including the root if one include were cut.")
                      : Tr::tr("Headers that would drop out if one include were cut.");
    if (!isExact(own))
        answer.note += u' ' + inexactText(own) + u' ' + Tr::tr("The counts are estimates.");

    const auto addGroup = [&](const QString &title, std::vector<int> edges) {
        std::erase_if(edges,
                      [&sheet](int edge) { return !sheet.diagram.edges[edge].on[sheet.latest()]; });
        std::ranges::stable_sort(edges, std::greater(),
                                 [&sheet](int edge) { return sheet.cuts.count(edge); });
        edges.resize(std::min(edges.size(), mostRanked));
        const int group =
            edges.empty()
                ? -1
                : addRow(answer, {.cells = {title}, .tone = Row::Tone::Muted, .expanded = true});
        for (const int edge : edges)
            addCut(answer, sheet, edge, group);
    };
    if (node >= 0) {
        std::vector<int> edges;
        for (const Digraph *arcs : {&sheet.parents, &sheet.children}) {
            for (const Digraph::Arc &arc : arcs->from(node))
                edges.push_back(arc.edge);
        }
        addGroup(Tr::tr("Around %1").arg(sheet.label(node)), edges);
    }
    addGroup(Tr::tr("Largest in this graph"), sheet.cuts.ranked());
    return answer;
}

Answer cyclesAnswer(const Sheet &sheet)
{
    Answer answer;
    const Graph &own = sheet.graphs[sheet.latest()];
    answer.guidance = isExact(own) ? Tr::tr("This graph has no include cycle.")
                                   : Tr::tr("The known includes form no cycle.");
    answer.note = adviceFor(own);
    for (const std::vector<int> &cycle : sheet.cycles) {
        Spotlight spotlight{cycle, {}};
        bool certain = true;
        for (const int node : cycle) {
            for (const Digraph::Arc &arc : sheet.children.from(node)) {
                if (std::ranges::binary_search(cycle, arc.to)
                    && sheet.diagram.edges[arc.edge].on[sheet.latest()]) {
                    spotlight.edges.push_back(arc.edge);
                    certain = certain && sheet.graph().edges[arc.edge].certain;
                }
            }
        }
        const QString title = Tr::tr("Cycle of %n file(s)", nullptr, int(cycle.size()));
        const int row =
            addRow(answer, {.cells = {qualified(title, certain)}, .expanded = true}, spotlight);
        addNodes(answer, sheet, cycle, row);
    }
    return answer;
}

} // namespace

Answer answerTo(InsightPanel::Question question, const Sheet &sheet, int node)
{
    if (question == InsightPanel::Why)
        return whyAnswer(sheet, node);
    return question == InsightPanel::Savings ? savingsAnswer(sheet, node) : cyclesAnswer(sheet);
}

} // namespace incmap
