#include "gui/project/filetable.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "report/reports.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace incmap {

FileTable::FileTable(Document *document)
    : m_document(document)
    , m_onlyChanged(new QCheckBox(Tr::tr("Only those that changed")))
    , m_count(new ElidedLabel)
    , m_table(new RowView("fileTable", Tr::tr("Files")))
{
    m_filter->setObjectName("tableFilter");
    m_filter->setPlaceholderText(Tr::tr("Filter files"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setMaximumWidth(320);
    addClearButton(m_filter);
    m_onlyChanged->setObjectName("tableTick");
    m_count->setObjectName("hint");
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_table->setRootIsDecorated(false);
    m_table->setGuidance(Tr::tr("No file matches the filter."));

    auto *controls = new QHBoxLayout;
    controls->setContentsMargins(4, 0, 8, 8);
    controls->setSpacing(14);
    controls->addWidget(m_filter, 1);
    controls->addWidget(m_onlyChanged);
    controls->addWidget(m_count, 1);
    QVBoxLayout *layout = makeSurface(this, "page");
    layout->setContentsMargins(10, 10, 6, 0);
    layout->addLayout(controls);
    layout->addWidget(m_table, 1);
    m_table->setSortable({});
    setColumns(columnsOfFiles(document->opened()));
    setFocusProxy(m_table);

    connect(m_filter, &QLineEdit::textChanged, this, &FileTable::rebuild);
    connect(m_onlyChanged, &QCheckBox::toggled, this, &FileTable::rebuild);
    connect(m_table, &RowView::orderChanged, this, &FileTable::rebuild);
    connect(document, &Document::releaseChanged, this, [this] { m_table->setRows({}); });
    connect(document, &Document::declarationsChanged, this, [this] {
        m_opened.reset();
        followSelection();
    });
    connect(document, &Document::selectionChanged, this, &FileTable::followSelection);
    connect(document, &Document::projectViewChanged, this, &FileTable::followSelection);
    connect(m_table, &RowView::opened, this,
            [document](const Row &row) { document->showFile(row.file); });
    connect(m_table, &RowView::picked, this, [document](const Row &row) {
        document->go(document->here().withFileInHand(row.file));
    });
}

void FileTable::showEvent(QShowEvent * /*event*/)
{
    followSelection();
}

void FileTable::setColumns(const FileColumns &columns)
{
    if (std::exchange(m_columns, columns) == columns)
        return;
    m_onlyChanged->setVisible(columns.changes);
    QStringList headers{Tr::tr("File")};
    QStringList tooltips{Tr::tr("Sort by path")};
    for (const auto &[header, change, tooltip] :
         {std::tuple(Tr::tr("Includes"), Tr::tr("± includes"), Tr::tr("Direct includes")),
          std::tuple(Tr::tr("Pulls in"), Tr::tr("± pulled in"),
                     Tr::tr("Transitive includes: all that the file brings in")),
          std::tuple(Tr::tr("Included by"), Tr::tr("± includers"),
                     Tr::tr("Included by: the files that include it, directly or not"))}) {
        headers << header;
        tooltips << tooltip;
        if (columns.changes) {
            headers << change;
            tooltips << Tr::tr("How many came (+) and went (−) since the earlier release");
        }
    }
    const int first = columns.changes ? 4 : columns.lines ? int(headers.size()) : 2;
    if (columns.lines) {
        headers << Tr::tr("Lines read");
        tooltips << Tr::tr("All that the compiler reads for the file, with the standard headers");
    }
    if (columns.roles) {
        headers << Tr::tr("Role");
        tooltips << Tr::tr("Tests, examples and third-party code are set aside, and come last");
    }
    m_table->setColumns(headers, QStringLiteral("+88 −888"), tooltips);
    m_table->header()->setSortIndicator(first, Qt::DescendingOrder);
}

void FileTable::rebuild()
{
    const Shown &here = m_document->here();
    m_opened = here.opened;
    m_folds = here.place.folds;
    setColumns(columnsOfFiles(*here.opened));
    m_building->start(
        [here, filter = m_filter->text().trimmed(), onlyChanged = m_onlyChanged->isChecked(),
         order = m_table->order(),
         roleColumn = m_table->model()->columnCount() - int(m_columns->roles)](Progress &) {
            std::vector<Row> rows = rowsOfFiles(here, filter, onlyChanged);
            sortRows(rows, {0});
            sortRows(rows, order);
            if (order.column > 0 && order.column < roleColumn)
                std::ranges::stable_partition(rows, [&here](const Row &row) {
                    return !here.opened->file(row.file).isSetAside;
                });
            return rows;
        },
        [this](std::vector<Row> rows) {
            m_count->setText(Tr::tr("%Ln file(s)", nullptr, int(rows.size())));
            m_table->setRows(std::move(rows));
        });
}

void FileTable::followSelection()
{
    const Shown &here = m_document->here();
    if (!isVisible() || !here.opened->hasSummary())
        return;
    const FoldChoices &folds = here.place.folds;
    if (m_opened.lock() != here.opened || folds.hidden != m_folds.hidden
        || folds.narrowedTo != m_folds.narrowedTo)
        rebuild();
    else
        m_table->markRow([file = here.selectedFile()](const Row &row) { return row.file == file; });
}

} // namespace incmap
