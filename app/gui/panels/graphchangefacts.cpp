#include "gui/panels/graphchangefacts.h"

#include "base/tr.h"
#include "report/graphwords.h"

#include <map>

namespace incmap {
namespace {

/// The changed includes of one file.
struct EditOfFile
{
    int file = 0;
    std::vector<int> edges;
    std::size_t effect = 0;
};

Row rowOfEdit(Facts &facts, const AnalyzedGraph &analyzed, int edge, const Blame *blame)
{
    const FileGraph &graph = analyzed.graph();
    const MarkedGraph::EdgeInfo &info = analyzed.marked.edges[edge];
    const int target = graph.included(graph.edges[edge]);
    Chain chain =
        analyzed.chains[info.mark == Mark::Added ? After : Before]->to(graph.edges[edge].parent);
    chain.push_back(edge);
    const QString text =
        qualified(withMark(info.mark, linkToNode(analyzed, target).cells[0]), info.certain);
    const QString sentence =
        blame ? sentenceOf(analyzed.marked, *blame)
              : (info.mark == Mark::Added ? Tr::tr("The include %1 is new.")
                                          : Tr::tr("The include %1 is gone."))
                    .arg(qualified(edgeLabelOf(analyzed.marked, edge), info.certain));
    return facts.lighting(
        {.cells = {text},
         .tone = toneOf(info.mark),
         .tooltip = {sentence},
         .note = blame && blame->nodes.size() > 1 ? effectText(graph.kind, *blame) : QString(),
         .indent = 1},
        {blame ? blame->nodes : std::vector<int>(), chain, sentence});
}

void addEdits(Facts &facts, const AnalyzedGraph &analyzed)
{
    const FileGraph &graph = analyzed.graph();
    std::vector<const Blame *> blameOf(graph.edges.size());
    for (const Blame &blame : analyzed.blames)
        blameOf[blame.edge] = &blame;
    const auto effectOf = [&](int edge) {
        // An include that brings nothing new still matters more if it is of a project file.
        const bool isOwn = graph.nodes[graph.included(graph.edges[edge])].hasFile();
        return 2 * (blameOf[edge] ? blameOf[edge]->nodes.size() + blameOf[edge]->sole : 0)
               + std::size_t(isOwn);
    };

    std::map<int, EditOfFile> byFile;
    for (int edge = 0; edge < int(graph.edges.size()); ++edge) {
        if (analyzed.marked.edges[edge].isEdit) {
            EditOfFile &edit = byFile[graph.includer(graph.edges[edge])];
            edit.file = graph.includer(graph.edges[edge]);
            edit.edges.push_back(edge);
            edit.effect = std::max(edit.effect, effectOf(edge));
        }
    }
    std::vector<EditOfFile> edits;
    edits.reserve(byFile.size());
    for (auto &entry : byFile)
        edits.push_back(std::move(entry.second));
    std::ranges::stable_sort(edits, std::greater(), &EditOfFile::effect);
    if (edits.empty())
        return;

    facts.addHeading(counted(Tr::tr("Edited files"), edits.size()));
    for (EditOfFile &edit : edits) {
        facts.rows.push_back(linkToNode(analyzed, edit.file));
        facts.rows.back().tone = Row::Tone::Plain;
        facts.rows.back().bold = true;
        std::ranges::stable_sort(edit.edges, std::greater(), effectOf);
        std::vector<Row> rows;
        rows.reserve(edit.edges.size());
        for (const int edge : edit.edges)
            rows.push_back(rowOfEdit(facts, analyzed, edge, blameOf[edge]));
        facts.addList(std::move(rows), 3);
        facts.rows.back().indent = 1;
    }
}

void addMarked(Facts &facts, const AnalyzedGraph &analyzed, Mark mark, const QString &heading)
{
    std::vector<int> nodes;
    for (int node = 0; node < analyzed.graph().size(); ++node) {
        if (analyzed.marked.nodes[node].mark == mark)
            nodes.push_back(node);
    }
    std::ranges::stable_sort(nodes, std::bind_front(&MarkedGraph::listsBefore, &analyzed.marked));
    std::vector<Row> rows;
    for (const int node : nodes) {
        Row &row = rows.emplace_back(linkToNode(analyzed, node));
        row.cells[0] = qualified(withMark(mark, row.cells[0]), analyzed.marked.nodes[node].certain);
        row.tone = toneOf(mark);
    }
    if (!rows.empty())
        facts.addHeading(counted(heading, rows.size()));
    facts.addList(std::move(rows));
}

} // namespace

Facts changesOfGraph(const AnalyzedGraph &analyzed)
{
    Facts facts;
    const Verdict verdict = verdictOf(analyzed);
    facts.addHeading(printable(verdict.sentence().left(400)));
    facts.addParagraph(verdict.detail);
    addEdits(facts, analyzed);
    addMarked(facts, analyzed, Mark::Added, Tr::tr("Added"));
    addMarked(facts, analyzed, Mark::Removed, Tr::tr("Removed"));
    addMarked(facts, analyzed, Mark::CutOff, Tr::tr("Cut off on one side"));
    return facts;
}

QString includersText(const AnalyzedGraph &analyzed, int node, Side side)
{
    const int origin = analyzed.marked.nodes[node].origin[side];
    if (origin < 0)
        return analyzed.marked.nodes[node].mark == Mark::CutOff ? Tr::tr("not shown")
                                                                : Tr::tr("not in this graph");
    const FileGraph &graph = analyzed.graphs[side];
    std::vector<std::pair<bool, QString>> includers;
    for (int i = 0; i < int(graph.edges.size()); ++i) {
        const Edge &edge = graph.edges[i];
        if (graph.included(edge) != origin)
            continue;
        const QString &path = graph.nodes[graph.includer(edge)].name;
        const QString name = path.isEmpty() ? QStringLiteral("?") : baseName(path);
        const bool changed =
            std::ranges::count(analyzed.diff.edges[side], i, &GraphDiff::EdgeChange::edge) > 0;
        includers.emplace_back(!changed, qualified(name, edge.certain));
    }
    if (includers.empty())
        return origin == graph.root ? Tr::tr("the root of the graph")
                                    : Tr::tr("no includer is known");
    std::sort(includers.begin(), includers.end());
    constexpr std::size_t mostNamed = 2;
    QStringList names;
    for (std::size_t i = 0; i < std::min(includers.size(), mostNamed); ++i)
        names.append(includers[i].second);
    const QString list = names.join(QLatin1String(", "));
    return includers.size() > mostNamed
               ? Tr::tr("included by %1 and %2 more")
                     .arg(list, QString::number(includers.size() - mostNamed))
               : Tr::tr("included by %1").arg(list);
}

} // namespace incmap
