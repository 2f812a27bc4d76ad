#include "gui/documents/sheet.h"

#include "edit/check.h"
#include "gui/look/theme.h"
#include "model/tr.h"
#include "report/words.h"

#include <QFontMetricsF>

namespace incmap {
namespace {

void measure(Sheet &sheet)
{
    constexpr double height = 20;
    constexpr double padding = 14;
    constexpr double narrowest = 28;
    constexpr double widest = 420;
    const QFontMetricsF metrics(boxFont());
    sheet.sizes.reserve(sheet.diagram.nodes.size());
    for (int node = 0; node < sheet.graph().size(); ++node) {
        const double width = metrics.horizontalAdvance(sheet.markedLabel(node).left(200));
        sheet.sizes.emplace_back(std::clamp(std::ceil(width + padding), narrowest, widest), height);
    }
}

void analyse(Sheet &sheet)
{
    const Diagram &diagram = sheet.diagram;
    const Graph &graph = diagram.graph;
    sheet.children = Digraph(graph);
    sheet.parents = sheet.children.reversed();
    sheet.anyChains.emplace(graph);
    if (sheet.change) {
        for (const Side side : {Before, After})
            sheet.chains[side].emplace(graph, -1, diagram.edgesMissingOn(side));
    } else {
        sheet.chains[After] = sheet.anyChains;
    }
    sheet.cuts = Cuts(graph, diagram.edgesMissingOn(sheet.latest()));

    Digraph::Pairs present;
    for (std::size_t i = 0; i < graph.edges.size(); ++i) {
        if (diagram.edges[i].on[sheet.latest()])
            present.emplace_back(graph.edges[i].parent, graph.edges[i].child);
    }
    sheet.cycles = cyclesOf(Digraph(graph.size(), present));

    for (int node = 0; node < graph.size(); ++node) {
        if (diagram.nodes[node].mark != Mark::None && diagram.nodes[node].mark != Mark::CutOff)
            sheet.changed.push_back(node);
    }
    std::ranges::stable_sort(sheet.changed, std::bind_front(&Diagram::listsBefore, &diagram));
    std::ranges::stable_sort(sheet.changed, {},
                             [&diagram](int node) { return diagram.nodes[node].mark; });
    sheet.blames = blamesOf(diagram);
    if (std::ranges::all_of(sheet.blames,
                            [](const Blame &blame) { return blame.nodes.size() < 2; }))
        sheet.blames.clear();
    measure(sheet);
}

std::shared_ptr<Sheet> plainSheet(Graph graph, int index)
{
    auto sheet = std::make_shared<Sheet>();
    sheet->indexes[After] = index;
    sheet->diagram = plainDiagram(graph);
    sheet->graphs[After] = std::move(graph);
    return sheet;
}

std::shared_ptr<Sheet> comparedSheet(const Content &content, const BothSides<int> &indexes)
{
    auto sheet = std::make_shared<Sheet>();
    sheet->indexes = indexes;
    for (const Side side : {Before, After}) {
        if (indexes[side] >= 0)
            sheet->graphs[side] = graphOf(content.release(side), indexes[side]);
    }
    const auto &[before, after] = sheet->graphs;
    sheet->diff = compareOrList(before, after, indexes, *content.diff);
    sheet->change = describeChange(indexes, before, after, sheet->diff, content.diff->files);
    sheet->diagram = mergedDiagram(before, after, sheet->diff);
    return sheet;
}

QString markText(const Diagram::NodeInfo &info)
{
    switch (info.mark) {
    case Mark::Added:
        return info.certain ? Tr::tr("Added") : Tr::tr("Probably added");
    case Mark::Removed:
        return info.certain ? Tr::tr("Removed") : Tr::tr("Probably removed");
    case Mark::Rewired:
        return info.certain ? Tr::tr("Included differently")
                            : Tr::tr("Probably included differently");
    case Mark::CutOff:
        return Tr::tr("Shown on one side only; the other is cut off by Doxygen's node limit");
    case Mark::None:
        break;
    }
    return {};
}

} // namespace

QString marked(Mark mark, const QString &text)
{
    switch (mark) {
    case Mark::Added:
        return QStringLiteral("+ ") + text;
    case Mark::Removed:
        return QStringLiteral("− ") + text;
    case Mark::Rewired:
        return QStringLiteral("~ ") + text;
    default:
        return text;
    }
}

QString Sheet::label(int node) const
{
    return diagram.labels[node].isEmpty() ? QStringLiteral("?") : printable(diagram.labels[node]);
}

QString Sheet::markedLabel(int node) const
{
    return marked(diagram.nodes[node].mark,
                  hasDeadLink(node) ? label(node) + QLatin1String(" !") : label(node));
}

QString Sheet::edgeLabel(int edge) const
{
    const Edge &ends = graph().edges[edge];
    return QStringLiteral("%1 → %2").arg(label(graph().includer(ends)),
                                         label(graph().included(ends)));
}

QString Sheet::sentenceOf(const Blame &blame) const
{
    const auto count = int(blame.nodes.size());
    const QString sentence =
        (blame.mark == Mark::Added
             ? Tr::tr("The new include %1 leads to %n of the added boxes.", nullptr, count)
             : Tr::tr("The removed include %1 led to %n of the removed boxes.", nullptr, count))
            .arg(qualified(edgeLabel(blame.edge), blame.certain));
    if (blame.sole == count)
        return sentence;
    return sentence + u' '
           + Tr::tr("%n of them can also be reached another way.", nullptr, count - blame.sole);
}

Verdict Sheet::verdict() const
{
    Verdict result = verdictOf(*change);
    if (!blames.empty() && blames.front().sole > 1)
        result.detail = (result.detail + u' ' + sentenceOf(blames.front())).trimmed();
    return result;
}

Chain Sheet::chainTo(int node) const
{
    const Chains &own = *chains[diagram.sideOf(node)];
    return own.depth(node) >= 0 ? own.to(node) : anyChains->to(node);
}

FileRef Sheet::fileOf(int node, Side side) const
{
    if (diagram.nodes[node].origin[side] < 0)
        side = otherSide(side);
    return {side, graphs[side].nodes[diagram.nodes[node].origin[side]].file};
}

int Sheet::nodeOf(const FileRef &file) const
{
    for (int node = 0; file.exists() && node < graph().size(); ++node) {
        if (fileOf(node, file.side) == file)
            return node;
    }
    return -1;
}

QStringList Sheet::describe(int node) const
{
    const Node &box = graph().nodes[node];
    QStringList lines{box.name.isEmpty() ? Tr::tr("A header that the map does not name") : box.name,
                      box.title, markText(diagram.nodes[node])};
    if (hasDeadLink(node))
        lines.append(Tr::tr("Dead link: %1").arg(box.href));
    else if (box.external)
        lines.append(Tr::tr("External: documented elsewhere"));
    else if (!box.hasFile() && !box.name.isEmpty())
        lines.append(Tr::tr("Has no page in these docs"));
    if (box.truncated)
        lines.append(Tr::tr("Truncated: Doxygen left out some of its edges"));
    return lines;
}

SheetPtr makeSheet(const Content &content, const BothSides<int> &indexes)
{
    const Release &latest = content.release(After);
    const auto sheet = content.isComparison()
                           ? comparedSheet(content, indexes)
                           : plainSheet(graphOf(latest, indexes[After]), indexes[After]);
    // The diagram starts with the nodes of After.
    if (indexes[After] >= 0)
        sheet->deadLinks = deadLinksOf(latest, sheet->graphs[After]);
    analyse(*sheet);
    return sheet;
}

SheetPtr makeSheet(Graph graph, int index)
{
    const auto sheet = plainSheet(std::move(graph), index);
    analyse(*sheet);
    return sheet;
}

} // namespace incmap
