#include "gui/panels/changespanel.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "report/graphwords.h"
#include "report/words.h"

#include <QFormLayout>

namespace incmap {
namespace {

/// In the row of a box, Row::item is this if its group is unfolded. A row with no box has the index
/// of its blame there.
constexpr int unfolded = 1;

/// Each under the file that changed. The figure is how many boxes hang on it alone, up to how many
/// it leads to.
std::vector<Row> blameRows(const AnalyzedGraph &analyzed)
{
    constexpr int mostListed = 100;
    if (analyzed.blames.empty())
        return {};
    const FileGraph &graph = analyzed.graph();
    std::vector<Row> rows{
        {.cells = {QStringLiteral("%1 (%2)").arg(Tr::tr("Causes")).arg(analyzed.blames.size())},
         .expanded = true}};
    std::map<int, int> rowOfIncluder;
    for (int i = 0; i < std::min(mostListed, int(analyzed.blames.size())); ++i) {
        const Blame &blame = analyzed.blames[i];
        const Edge &edge = graph.edges[blame.edge];
        const auto [parent, isNew] = rowOfIncluder.emplace(graph.includer(edge), int(rows.size()));
        if (isNew)
            rows.push_back({.cells = {labelOf(analyzed.marked, parent->first)},
                            .tooltip = descriptionOf(analyzed.marked, parent->first),
                            .parent = 0,
                            .expanded = true});
        const auto count = int(blame.nodes.size());
        const QString figure = blame.sole == count
                                   ? QString::number(count)
                                   : QStringLiteral("%1–%2").arg(blame.sole).arg(count);
        rows.push_back({.cells = {qualified(withMark(blame.mark, labelOf(analyzed.marked,
                                                                         graph.included(edge))),
                                            blame.certain),
                                  figure},
                        .tone = toneOf(blame.mark),
                        .item = i,
                        .tooltip = {sentenceOf(analyzed.marked, blame)},
                        .parent = parent->second});
    }
    return rows;
}

Spotlight spotlightOf(const AnalyzedGraph &analyzed, const Blame &blame)
{
    const Side side = blame.mark == Mark::Added ? After : Before;
    Chain chain = analyzed.chains[side]->to(analyzed.graph().edges[blame.edge].parent);
    chain.push_back(blame.edge);
    return {blame.nodes, chain, sentenceOf(analyzed.marked, blame)};
}

std::vector<Row> changeRows(const AnalyzedGraph &analyzed)
{
    std::vector<Row> rows = blameRows(analyzed);
    const auto addGroup = [&](const QString &title, const std::vector<int> &nodes, bool open) {
        const auto group = int(rows.size());
        rows.push_back({.cells = {QStringLiteral("%1 (%2)").arg(title).arg(nodes.size())},
                        .tone = nodes.empty() || !open ? Row::Tone::Muted : Row::Tone::Plain,
                        .expanded = open});
        for (const int node : nodes) {
            rows.push_back(rowOfNode(analyzed, node));
            rows.back().parent = group;
            rows.back().item = open ? unfolded : 0;
            rows.back().cells[0] = qualified(markedLabelOf(analyzed.marked, node),
                                             analyzed.marked.nodes[node].certain);
        }
    };
    const auto changed = [&analyzed](Mark mark) {
        std::vector<int> nodes = analyzed.changed;
        std::erase_if(nodes, [&](int node) { return analyzed.marked.nodes[node].mark != mark; });
        return nodes;
    };
    addGroup(Tr::tr("Added"), changed(Mark::Added), true);
    addGroup(Tr::tr("Removed"), changed(Mark::Removed), true);
    addGroup(Tr::tr("Included differently"), changed(Mark::Rewired), true);

    std::vector<int> cutOff;
    std::vector<int> moved;
    for (int node = 0; node < analyzed.graph().size(); ++node) {
        const MarkedGraph::NodeInfo &info = analyzed.marked.nodes[node];
        if (info.mark == Mark::CutOff)
            cutOff.push_back(node);
        else if (info.mark == Mark::None && info.moved)
            moved.push_back(node);
    }
    if (!cutOff.empty())
        addGroup(Tr::tr("Cut off"), cutOff, false);
    addGroup(Tr::tr("Layout only"), moved, false);
    return rows;
}

/// What includes a box on one side, those that changed first.
QString sideText(const AnalyzedGraph &analyzed, int node, Side side)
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

} // namespace

ChangesPanel::ChangesPanel(Document *document)
    : m_document(document)
    , m_list(new RowView("changes", Tr::tr("Changes")))
{
    m_list->setColumns({{}, {}}, QStringLiteral("88–88"));
    auto *form = new QFormLayout(m_details);
    form->setContentsMargins(11, 4, 10, 6);
    form->setVerticalSpacing(2);
    for (const Side side : {Before, After}) {
        m_sides[side] = plainLabel();
        m_sides[side]->setObjectName(side == Before ? "before" : "after");
        m_sides[side]->setWordWrap(true);
        m_sides[side]->setMinimumWidth(1);
        QLabel *title = plainLabel(sideName(side));
        title->setObjectName("hint");
        form->addRow(title, m_sides[side]);
    }
    QVBoxLayout *layout = makeSurface(this, "panel");
    layout->addWidget(headingBar({Tr::tr("Changes")}));
    layout->addWidget(m_list, 1);
    layout->addWidget(m_details);
    setFocusProxy(m_list);

    connect(document, &Document::graphChanged, this, &ChangesPanel::rebuild);
    connect(document, &Document::selectionChanged, this, &ChangesPanel::followSelection);
    connect(m_list, &RowView::picked, this, [document](const Row &row) {
        if (row.node >= 0) {
            document->select(row.node);
        } else if (row.item >= 0) {
            document->setSpotlight(
                spotlightOf(*document->analyzed(), document->analyzed()->blames[row.item]));
        }
    });
    connect(m_list, &RowView::opened, this, [document](const Row &row) {
        if (row.node >= 0)
            document->follow(row.node);
    });
}

void ChangesPanel::rebuild()
{
    const AnalyzedGraphPtr &analyzed = m_document->analyzed();
    m_list->setRows(analyzed && analyzed->change ? changeRows(*analyzed) : std::vector<Row>());
    m_list->setColumnHidden(1, !analyzed || analyzed->blames.empty());
}

void ChangesPanel::followSelection()
{
    const AnalyzedGraphPtr &analyzed = m_document->analyzed();
    const int node = analyzed && analyzed->change ? m_document->selection() : -1;
    // A box that only moved does not unfold its long list.
    const Row *current = m_list->currentRow();
    m_list->markRow([&](const Row &row) {
        return node >= 0 && row.node == node && (row.item == unfolded || &row == current);
    });
    m_details->setVisible(node >= 0);
    for (const Side side : {Before, After})
        m_sides[side]->setText(node >= 0 ? sideText(*analyzed, node, side) : QString());
}

} // namespace incmap
