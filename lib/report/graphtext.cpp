#include "report/graphtext.h"

#include "analysis/chains.h"
#include "model/tr.h"
#include "report/words.h"

#include <QXmlStreamWriter>

namespace incmap {
namespace {

QString nodeText(const Graph &graph, int node)
{
    return printable(displayName(graph.nodes[node].name));
}

/// Deep chains stop moving right, or the text would grow with the square of their length.
QString indentation(int depth)
{
    constexpr int deepest = 40;
    return QString(qsizetype{2} * std::min(depth, deepest), u' ');
}

QString chainText(const Graph &graph, const Chain &chain)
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

QString dotString(QString text)
{
    text = printable(text);
    text.replace(u'\\', QLatin1String("\\\\")).replace(u'"', QLatin1String("\\\""));
    return u'"' + text.replace(u'&', QLatin1String("&amp;")) + u'"';
}

} // namespace

QString graphText(const Graph &graph)
{
    const QString title = printable(graph.name.isEmpty() ? graph.file : graph.name);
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

QString reasonsText(const Graph &graph, int node, const QString &header)
{
    const QString root = printable(displayName(graph.name));
    QStringList lines;
    if (node < 0) {
        lines.append((isExact(graph) && graph.kind != GraphKind::IncludedBy
                          ? Tr::tr("%1 does not include %2.")
                          : Tr::tr("The graph of %1 does not show %2."))
                         .arg(root, printable(header)));
    } else if (const Reasons reasons = reasonsFor(graph, node); !reasons.isReached) {
        lines.append(Tr::tr("%1 is in the graph, but no known include leads to it.")
                         .arg(nodeText(graph, node)));
    } else {
        lines.append(Tr::tr("Shortest chain:"));
        lines.append(indentation(1) + chainText(graph, reasons.shortest));
        if (reasons.otherCount > 0)
            lines.append(Tr::tr("%n other way(s) in:", nullptr, reasons.otherCount));
        else if (reasons.exact)
            lines.append(Tr::tr("There is no other way in."));
        for (const Chain &chain : reasons.others)
            lines.append(indentation(1) + chainText(graph, chain));
    }
    if (!isExact(graph))
        lines.append(inexactText(graph));
    return lines.join(u'\n') + u'\n';
}

QString stableText(const Graph &graph)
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

QString graphDot(const Graph &graph)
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

QByteArray graphsGraphMl(const std::vector<Graph> &graphs)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    const auto start = [&xml](const char *name,
                              std::initializer_list<std::pair<const char *, QString>> attributes) {
        xml.writeStartElement(QLatin1String(name));
        for (const auto &[key, value] : attributes)
            xml.writeAttribute(QLatin1String(key), value);
    };
    const auto data = [&](const char *key, const QString &value) {
        if (value.isEmpty())
            return;
        start("data", {{"key", QLatin1String(key)}});
        xml.writeCharacters(printable(value).remove(QChar(0xFFFE)).remove(QChar(0xFFFF)));
        xml.writeEndElement();
    };

    xml.writeStartDocument();
    start("graphml", {{"xmlns", QStringLiteral("http://graphml.graphdrawing.org/xmlns")}});
    for (const auto &[key, owner, type] :
         {std::tuple("root", "graph", "string"), std::tuple("name", "node", "string"),
          std::tuple("href", "node", "string"), std::tuple("certain", "edge", "boolean")}) {
        start("key", {{"id", QLatin1String(key)},
                      {"for", QLatin1String(owner)},
                      {"attr.name", QLatin1String(key)},
                      {"attr.type", QLatin1String(type)}});
        xml.writeEndElement();
    }
    for (std::size_t index = 0; index < graphs.size(); ++index) {
        const Graph &graph = graphs[index];
        // Node ids must be unique across the whole document.
        const auto id = [index](int node) { return QStringLiteral("g%1n%2").arg(index).arg(node); };
        start("graph", {{"id", QStringLiteral("g%1").arg(index)},
                        {"edgedefault", QStringLiteral("directed")}});
        data("root", graph.name);
        for (int node = 0; node < graph.size(); ++node) {
            start("node", {{"id", id(node)}});
            data("name", graph.nodes[node].name);
            data("href", graph.nodes[node].href);
            xml.writeEndElement();
        }
        for (const Edge &edge : graph.edges) {
            start("edge",
                  {{"source", id(graph.includer(edge))}, {"target", id(graph.included(edge))}});
            data("certain", edge.certain ? QStringLiteral("true") : QStringLiteral("false"));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace incmap
