#include "gui/project/tablepage.h"

#include "base/tr.h"
#include "gui/look/widgets.h"

#include <QBoxLayout>

namespace incmap {

TablePage::TablePage(Document *document, ProjectView view)
    : m_document(document)
    , m_listsGraphs(view == ProjectView::Graphs)
    , m_tick(new QCheckBox(m_listsGraphs ? Tr::tr("Also those in which boxes only moved")
                                         : Tr::tr("Only those that changed")))
    , m_count(new ElidedLabel)
    , m_table(m_listsGraphs ? new RowView("graphs", Tr::tr("Graphs"))
                            : new RowView("fileTable", Tr::tr("Files")))
{
    m_filter->setObjectName("tableFilter");
    m_filter->setPlaceholderText(Tr::tr("Filter files"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setMaximumWidth(320);
    addClearButton(m_filter);
    m_tick->setObjectName("tableTick");
    m_count->setObjectName("hint");
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_table->setRootIsDecorated(false);
    m_table->setGuidance(m_listsGraphs ? Tr::tr("No graph changed here.")
                                       : Tr::tr("No file matches the filter."));

    const bool isComparison = document->opened().isComparison();
    const TableColumns columns = m_listsGraphs ? columnsOfGraphs() : columnsOfFiles(isComparison);
    m_table->setColumns(columns.headers,
                        m_listsGraphs ? Tr::tr("other includes") : QStringLiteral("+88 −888"),
                        columns.tooltips);
    m_table->setSortable(columns.order);

    auto *controls = new QHBoxLayout;
    controls->setContentsMargins(4, 0, 8, 8);
    controls->setSpacing(14);
    controls->addWidget(m_filter, 1);
    controls->addWidget(m_tick);
    controls->addWidget(m_count, 1);
    QVBoxLayout *layout = makeSurface(this, "page");
    layout->setContentsMargins(10, 10, 6, 0);
    layout->addLayout(controls);
    layout->addWidget(m_table, 1);
    m_tick->setVisible(isComparison);
    setFocusProxy(m_table);

    connect(m_filter, &QLineEdit::textChanged, this, &TablePage::rebuild);
    connect(m_tick, &QCheckBox::toggled, this, &TablePage::rebuild);
    connect(m_table, &RowView::orderChanged, this, &TablePage::rebuild);
    connect(document, &Document::releaseChanged, this, [this] { m_table->setRows({}); });
    connect(document, &Document::selectionChanged, this, &TablePage::followSelection);
    connect(document, &Document::projectViewChanged, this, &TablePage::followSelection);
    connect(m_table, &RowView::opened, this, &TablePage::open);
    if (m_listsGraphs)
        connect(m_table, &RowView::clicked, this,
                [this](const QModelIndex &index) { open(m_table->rowModel()->rowAt(index)); });
    else
        connect(m_table, &RowView::picked, this, [document](const Row &row) {
            document->selectInProject({document->opened().pathOf(row.file)});
        });
}

void TablePage::showEvent(QShowEvent * /*event*/)
{
    followSelection();
}

void TablePage::rebuild()
{
    const NavigationState &state = m_document->state();
    m_opened = state.opened;
    m_folds = state.project.folds;
    m_file = state.file;
    const TableChoice choice{m_filter->text().trimmed(), m_tick->isChecked(), m_table->order()};
    m_building->start(
        [state, choice, graphs = m_listsGraphs](Progress &) {
            return graphs ? rowsOfGraphs(state, choice) : rowsOfFiles(state, choice);
        },
        [this, name = baseName(state.opened->pathOf(state.file))](std::vector<Row> rows) {
            const auto count = int(rows.size());
            m_table->setRows(std::move(rows));
            m_count->setText(!m_listsGraphs ? Tr::tr("%Ln file(s)", nullptr, count)
                             : name.isEmpty()
                                 ? Tr::tr("%Ln graph(s)", nullptr, count)
                                 : Tr::tr("%Ln graph(s) with %1", nullptr, count).arg(name));
        });
}

void TablePage::followSelection()
{
    const NavigationState &state = m_document->state();
    if (!isVisible() || !state.isSummary() || (m_listsGraphs && !state.opened->diff))
        return;
    const FoldChoices &folds = state.project.folds;
    if (m_opened.lock() != state.opened || folds.hidden != m_folds.hidden
        || folds.narrowedTo != m_folds.narrowedTo || (m_listsGraphs && m_file != state.file))
        rebuild();
    else if (!m_listsGraphs)
        m_table->markRow([&state](const Row &row) { return row.file == state.file; });
}

void TablePage::open(const Row &row)
{
    m_document->showFile(row.file,
                         row.graph.value_or(likelierKindOf(m_document->opened(), row.file)),
                         m_listsGraphs ? m_file : FileRef());
}

} // namespace incmap
