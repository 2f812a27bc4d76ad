#include "gui/panels/summarypage.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "gui/panels/summaryrows.h"
#include "report/words.h"

#include <QHeaderView>
#include <QSplitter>

namespace incmap {

SummaryPage::SummaryPage(Document *document)
    : m_document(document)
    , m_causes(new RowView("causes", Tr::tr("Causes")))
    , m_graphs(new RowView("graphs", Tr::tr("Graphs")))
    , m_graphsTitle(new ElidedLabel)
    , m_layoutOnly(new QCheckBox(Tr::tr("Show layout-only graphs")))
{
    m_causes->setColumns({{}, {}}, Tr::tr("%n graph(s)", nullptr, 8888));
    m_graphs->setColumns(
        {Tr::tr("Graph"), Tr::tr("Files"), Tr::tr("Changes")}, QStringLiteral("888 → 888"),
        {Tr::tr("Sort by name"),
         Tr::tr("How many files it pulls in, or how many include it. Sort by growth"),
         Tr::tr("Boxes added (+), removed (−) and included differently (~)")});
    QHeaderView *header = m_graphs->header();
    header->resizeSection(2, fontMetrics().horizontalAdvance(statusText(MapChange::Status::Removed))
                                 + 20);
    m_graphs->setSortable({1, true});
    connect(m_graphs, &RowView::orderChanged, this, &SummaryPage::listGraphs);
    m_graphs->setColumnsOptional();
    m_graphs->setRootIsDecorated(false);
    m_graphs->setGuidance(Tr::tr("No graph changed here."));
    m_graphsTitle->setObjectName("hint");
    m_graphsTitle->setContentsMargins(11, 2, 10, 4);
    m_layoutOnly->setObjectName("layoutOnly");

    auto *left = new QWidget;
    QVBoxLayout *causes = makeSurface(left, "page");
    causes->addWidget(headingBar({Tr::tr("Causes")}));
    causes->addWidget(m_causes);
    auto *right = new QWidget;
    QVBoxLayout *graphs = makeSurface(right, "page");
    graphs->addWidget(headingBar({Tr::tr("Graphs")}));
    graphs->addWidget(m_graphsTitle);
    auto *list = new QVBoxLayout;
    list->setContentsMargins(4, 0, 0, 6);
    list->setSpacing(6);
    list->addWidget(m_graphs);
    list->addWidget(m_layoutOnly);
    graphs->addLayout(list);
    left->setMinimumWidth(220);
    QSplitter *splitter = thinSplitter(Qt::Horizontal, {left, right});
    splitter->setSizes({550, 450});
    makeStack(this)->addWidget(splitter);
    setFocusProxy(m_causes);

    connect(document, &Document::releaseChanged, this, &SummaryPage::rebuild);
    connect(document, &Document::searchChanged, this, [this] {
        if (m_document->state().isSummary())
            rebuild();
    });
    connect(m_layoutOnly, &QCheckBox::toggled, this, &SummaryPage::listGraphs);
    connect(m_causes, &RowView::picked, this, [this](const Row &row) {
        m_document->selectFile(row.file);
        listGraphs();
    });
    connect(m_causes, &RowView::opened, this, [this](const Row &row) {
        if (row.file.exists() && !m_listing->isRunning() && !m_graphs->rows().empty())
            openGraph(m_graphs->rows().front());
    });
    connect(m_graphs, &RowView::opened, this, &SummaryPage::openGraph);
    connect(m_graphs, &RowView::clicked, this,
            [this](const QModelIndex &index) { openGraph(m_graphs->rowModel()->rowAt(index)); });
}

void SummaryPage::rebuild()
{
    m_building->cancel();
    m_listing->cancel();
    m_causes->setRows({});
    m_graphs->setRows({});
    const ReleaseDiffPtr &diff = m_document->opened().diff;
    if (!diff || diff->subject)
        return;
    const QString filter = m_document->search().trimmed();
    m_building->start([diff, filter](Progress &) { return causeRows(*diff, filter); },
                      [this, filter](std::vector<Row> rows) {
                          m_causes->setGuidance(
                              filter.isEmpty()
                                  ? Tr::tr("No file or include is known to have changed.")
                                  : Tr::tr("No cause matches the search."));
                          m_causes->setRows(std::move(rows));
                          listGraphs();
                      });
}

void SummaryPage::listGraphs()
{
    const Row cause = m_causes->currentRow() ? *m_causes->currentRow() : Row();
    const ReleaseDiffPtr &diff = m_document->opened().diff;
    const QString name =
        cause.file.exists()
            ? baseName(diff->releases[cause.file.side]->catalog().file(cause.file.file).name)
            : QString();
    const QString search = m_document->search().trimmed();
    const QString all = search.isEmpty()
                            ? Tr::tr("All that changed. Select a cause to narrow them.")
                            : Tr::tr("Those that match \"%1\"").arg(search);
    m_graphsTitle->setText(!cause.file.exists() ? all
                           : cause.item >= 0    ? Tr::tr("Affected by %1").arg(name)
                                                : Tr::tr("The graphs of %1").arg(name));
    const GraphChoice choice{cause, search, m_layoutOnly->isChecked(), m_graphs->order()};
    m_listing->start([opened = m_document->state().opened,
                      choice](Progress &) { return graphRows(*opened, choice); },
                     [this](std::vector<Row> rows) { m_graphs->setRows(std::move(rows)); });
}

void SummaryPage::openGraph(const Row &row)
{
    const ReleaseDiff &diff = *m_document->opened().diff;
    const Row *cause = m_causes->currentRow();
    FileRef select = cause ? cause->file : FileRef();
    if (cause && cause->item >= 0 && cause->item != wholeCause) {
        const FileId target = diff.includeChanges[select.side][cause->item].toFile;
        if (!diff.graph(select.side).files[target].isOutside())
            select.file = target;
    }
    const GraphChange &graph = m_document->opened().graphChanges[row.item];
    m_document->showFile(graph.root, graph.kind, select);
}

} // namespace incmap
