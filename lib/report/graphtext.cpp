#include "report/graphtext.h"

#include "analysis/chains.h"
#include "base/tr.h"
#include "report/graphwords.h"
#include "report/words.h"

namespace incmap {
namespace {

QString nodeText(const FileGraph &graph, int node)
{
    return printable(displayName(graph.nodes[node].name));
}

/// Deep chains stop moving right, or the text would grow with the square of their length.
QString indentation(int depth)
{
    constexpr int deepest = 40;
    return QString(qsizetype{2} * std::min(depth, deepest), u' ');
}

QString chainText(const FileGraph &graph, const Chain &chain)
{
    const QString arrow =
        graph.kind == GraphKind::IncludedBy ? QStringLiteral(" <- ") : QStringLiteral(" -> ");
    QString text = nodeText(graph, graph.root);
    for (const int edge : chain) {
        text +=
            arrow + qualified(nodeText(graph, graph.edges[edge].child), graph.edges[edge].certain);
    }
    return text;
}

QStringList chainLines(const WhyReport &report)
{
    const FileGraph &graph = report.graph;
    const Reasons &reasons = report.answer.reasons;
    if (!reasons.isReached)
        return {Tr::tr("%1 is in the graph, but no known include leads to it.")
                    .arg(nodeText(graph, report.answer.node))};
    QStringList lines{Tr::tr("Shortest chain:"),
                      indentation(1) + chainText(graph, reasons.shortest)};
    if (reasons.otherCount > 0)
        lines.append(Tr::tr("%n other way(s) in:", nullptr, reasons.otherCount));
    else if (reasons.exact)
        lines.append(onlyWayText(graph.kind));
    for (const Chain &chain : reasons.others)
        lines.append(indentation(1) + chainText(graph, chain));
    const auto best = std::ranges::max_element(report.savings, {}, &WhyReport::Saving::count);
    if (best != report.savings.end() && best->count > 1) {
        const Edge &edge = graph.edges[best->edge];
        lines.append(
            Tr::tr("If %1 did not include %2:")
                .arg(nodeText(graph, graph.includer(edge)), nodeText(graph, graph.included(edge)))
            + u' ' + savingText(graph.kind, best->count));
    }
    if (!report.cut.empty())
        lines.append(fewestCutsText(int(report.cut.size()), !report.answer.doubt.exists()));
    for (const int edge : report.cut)
        lines.append(indentation(1)
                     + qualified(nodeText(graph, graph.includer(graph.edges[edge]))
                                     + QLatin1String(" -> ")
                                     + nodeText(graph, graph.included(graph.edges[edge])),
                                 graph.edges[edge].certain));
    if (!report.cycleCut.empty())
        lines.append(Tr::tr("It is on a cycle. To break that, cut %n include(s):", nullptr,
                            int(report.cycleCut.size())));
    for (const Cut &cut : report.cycleCut)
        lines.append(indentation(1) + printable(cut.from + QLatin1String(" -> ") + cut.to));
    return lines;
}

} // namespace

QString dotString(QString text)
{
    text = printable(text);
    text.replace(u'\\', QLatin1String("\\\\")).replace(u'"', QLatin1String("\\\""));
    return u'"' + text.replace(u'&', QLatin1String("&amp;")) + u'"';
}

QString graphText(const FileGraph &graph)
{
    const QString title = printable(graph.title());
    if (graph.nodes.empty())
        return Tr::tr("%1: empty map").arg(title) + u'\n';
    const auto likely = int(std::ranges::count(graph.edges, false, &Edge::certain));
    QString text =
        QStringLiteral("%1 (%2): %3, %4; %5\n")
            .arg(title, kindText(graph.kind), Tr::tr("%n box(es)", nullptr, graph.size()),
                 Tr::tr("%1 certain and %2 likely edges")
                     .arg(graph.edges.size() - likely)
                     .arg(likely),
                 evidenceText(graph));

    const Chains chains(graph);
    const Digraph arcs(graph);
    struct Line
    {
        int node;
        int edge;
        int depth;
    };
    std::vector<Line> stack;
    for (int node = graph.size() - 1; node >= 0; --node) {
        if (chains.edgeInto(node) < 0)
            stack.push_back({node, -1, 0});
    }
    while (!stack.empty()) {
        const Line line = stack.back();
        stack.pop_back();
        const bool expands = line.edge == chains.edgeInto(line.node);
        text += indentation(line.depth)
                + qualified(nodeText(graph, line.node),
                            line.edge < 0 || graph.edges[line.edge].certain);
        if (graph.nodes[line.node].external)
            text += u' ' + Tr::tr("(external)");
        if (expands && graph.nodes[line.node].truncated)
            text += u' ' + Tr::tr("(truncated)");
        const std::span children = arcs.from(line.node);
        text += expands || children.empty() ? QStringLiteral("\n") : QStringLiteral(" ...\n");
        for (auto arc = children.rbegin(); expands && arc != children.rend(); ++arc)
            stack.push_back({arc->to, arc->edge, line.depth + 1});
    }
    return text;
}

QString whyText(const WhyReport &report)
{
    const WhyAnswer &answer = report.answer;
    QStringList lines;
    if (answer.node >= 0) {
        lines = chainLines(report);
    } else {
        lines.append((answer.included == Answer::No
                          ? Tr::tr("%1 does not include %2.")
                          : Tr::tr("Not known: the graph of %1 does not show %2."))
                         .arg(printable(displayName(report.graph.name)), printable(answer.header)));
    }
    if (!report.skippedIn.isNull()) {
        const Problem note{printable(report.skippedIn), report.skipped.line,
                           report.skipped.source == Evidence::Code
                               ? Tr::tr("An #include of it is switched off by #if %1.")
                                     .arg(printable(report.skipped.condition))
                           : report.skipped.isConditional()
                               ? Tr::tr("Doxygen skipped an #include of it under the condition %1.")
                                     .arg(printable(report.skipped.condition))
                               : Tr::tr("Doxygen skipped an #include of it.")};
        lines.append(note.text());
    }
    if (answer.doubt.exists())
        lines.append(doubtAndRemedyText(answer.doubt));
    return lines.join(u'\n') + u'\n';
}

QString stableText(const FileGraph &graph)
{
    const auto name = [&graph](int node) {
        return graph.nodes[node].name.isEmpty() ? QStringLiteral("?")
                                                : printable(graph.nodes[node].name);
    };
    QStringList lines;
    for (int node = 0; node < graph.size(); ++node) {
        if (node != graph.root)
            lines.append(QLatin1String("box ") + name(node));
    }
    // Which edges the order proves changes with the layout, and would show as noise.
    for (const Edge &edge : graph.edges) {
        if (edge.evidence != Evidence::Order)
            lines.append(QStringLiteral("include %1 -> %2")
                             .arg(name(graph.includer(edge)), name(graph.included(edge))));
    }
    lines.sort();
    lines.prepend(QLatin1String("map ") + printable(graph.name));
    return lines.join(u'\n') + u'\n';
}

QString graphDot(const FileGraph &graph)
{
    QString text = QStringLiteral("digraph %1 {\n  node [shape=box];\n").arg(dotString(graph.name));
    for (const Node &node : graph.nodes) {
        text += QStringLiteral("  %1 [label=%2%3];\n")
                    .arg(dotString(node.id),
                         dotString(node.name.isEmpty() ? QStringLiteral("?") : node.name),
                         node.truncated ? QStringLiteral(", color=red") : QString());
    }
    for (const Edge &edge : graph.edges) {
        text += QStringLiteral("  %1 -> %2%3;\n")
                    .arg(dotString(graph.nodes[graph.includer(edge)].id),
                         dotString(graph.nodes[graph.included(edge)].id),
                         edge.certain ? QString() : QStringLiteral(" [style=dashed]"));
    }
    return text + QLatin1String("}\n");
}

} // namespace incmap
