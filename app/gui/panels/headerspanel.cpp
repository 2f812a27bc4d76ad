#include "gui/panels/headerspanel.h"

#include "base/tr.h"
#include "gui/look/widgets.h"

namespace incmap {
namespace {

/// Row::item of the row under which a header's own includes stand.
constexpr int homeRow = 1;

std::vector<Row> headerRows(const AnalyzedGraph &analyzed)
{
    // QTreeView recurses over open rows, and has no room for more levels anyway.
    constexpr int deepest = 40;
    const FileGraph &graph = analyzed.graph();
    const auto homeEdge = [&analyzed](int node) {
        const int edge = analyzed.chains[analyzed.latest()]->edgeInto(node);
        return edge >= 0 ? edge : analyzed.anyChains->edgeInto(node);
    };
    std::vector<Row> rows;
    std::vector<int> depths;
    for (int node = 0; node < graph.size(); ++node) {
        if (homeEdge(node) >= 0 || graph.nodes[node].superseded)
            continue;
        rows.push_back(rowOfNode(analyzed, node));
        rows.back().item = homeRow;
        rows.back().expanded = true;
        depths.push_back(0);
    }
    for (int parent = 0; parent < int(rows.size()); ++parent) {
        if (rows[parent].item != homeRow)
            continue;
        std::vector<Digraph::Arc> arcs;
        std::ranges::copy_if(
            analyzed.marked.children.from(rows[parent].node), std::back_inserter(arcs),
            [&graph](const Digraph::Arc &arc) { return !graph.nodes[arc.to].superseded; });
        std::ranges::stable_sort(arcs, std::bind_front(&MarkedGraph::listsBefore, &analyzed.marked),
                                 &Digraph::Arc::to);
        for (const auto &[child, edge] : arcs) {
            Row row = rowOfNode(analyzed, child);
            row.parent = depths[parent] < deepest ? parent : rows[parent].parent;
            row.item = edge == homeEdge(child) ? homeRow : 0;
            if (row.item != homeRow && row.tone == Row::Tone::Plain)
                row.tone = Row::Tone::Muted;
            if (!graph.edges[edge].certain) {
                row.italic = true;
                row.tooltip.append(Tr::tr("This include is likely, not certain."));
            }
            depths.push_back(std::min(deepest, depths[parent] + 1));
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace

HeadersPanel::HeadersPanel(Document *document)
    : m_document(document)
    , m_tree(new RowView("headers", Tr::tr("Headers")))
    , m_note(hintLabel(Tr::tr("In italics: likely, not certain.")))
{
    QVBoxLayout *layout = makeStack(this);
    layout->addWidget(m_tree);
    layout->addWidget(m_note);
    setFocusProxy(m_tree);
    m_tree->setGuidance(Tr::tr("The includes of the graph that is shown appear here as a tree."));
    connect(document, &Document::graphChanged, this, &HeadersPanel::rebuild);
    connect(document, &Document::selectionChanged, this, &HeadersPanel::followSelection);
    connect(m_tree, &RowView::picked, this,
            [document](const Row &row) { document->select(row.node); });
    connect(m_tree, &RowView::opened, this,
            [document](const Row &row) { document->follow(row.node); });
}

void HeadersPanel::rebuild()
{
    m_tree->setRows({});
    m_building->cancel();
    const AnalyzedGraphPtr &analyzed = m_document->analyzed();
    m_note->setVisible(analyzed && !std::ranges::all_of(analyzed->graph().edges, &Edge::certain));
    if (!analyzed)
        return;
    m_building->start([analyzed](Progress &) { return headerRows(*analyzed); },
                      [this](std::vector<Row> rows) {
                          m_tree->setRows(std::move(rows));
                          followSelection();
                      });
}

void HeadersPanel::followSelection()
{
    const int node = m_document->selection();
    const Row *current = m_tree->currentRow();
    if (!current || current->node != node || !m_tree->selectionModel()->hasSelection())
        m_tree->markRow([node](const Row &row) { return row.node == node && row.item == homeRow; });
}

} // namespace incmap
