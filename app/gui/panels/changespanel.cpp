#include "gui/panels/changespanel.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "report/graphwords.h"
#include "report/reports.h"

namespace incmap {
ChangesPanel::ChangesPanel(Document *document)
    : m_document(document)
    , m_list(new ReportView("changes", Tr::tr("What changed"), document, changesOf))
    , m_name(new ElidedLabel)
    , m_includes(new RowView("editedIncludes", Tr::tr("Includes before and after")))
    , m_hint(hintLabel(Tr::tr("Click the entry again to see it in its graph.")))
{
    m_footer->setObjectName("footer");
    m_footer->setAttribute(Qt::WA_StyledBackground);
    QFormLayout *form = m_form = new QFormLayout(m_footer);
    form->setContentsMargins(14, 10, 12, 12);
    form->setVerticalSpacing(4);
    QFont bold = m_name->font();
    bold.setWeight(QFont::DemiBold);
    m_name->setFont(bold);
    form->addRow(m_name);
    for (const Side side : {Before, After}) {
        m_sides[side] = plainLabel();
        m_sides[side]->setObjectName(side == Before ? "before" : "after");
        m_sides[side]->setWordWrap(true);
        m_sides[side]->setMinimumWidth(1);
        QLabel *title = plainLabel(sideName(side));
        title->setObjectName("hint");
        form->addRow(title, m_sides[side]);
    }
    m_includes->setRootIsDecorated(false);
    m_includes->setColumns({QStringLiteral("#include"), Tr::tr("Before"), Tr::tr("After")}, {});
    m_includes->setSortable({});
    connect(m_includes, &RowView::orderChanged, this, &ChangesPanel::followSelection);
    m_hint->setContentsMargins({});
    form->addRow(m_includes);
    form->addRow(m_hint);
    QVBoxLayout *layout = makeStack(this);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_footer);
    setFocusProxy(m_list);
    m_list->setSelectsFiles();

    connect(document, &Document::declarationsChanged, m_list, &ReportView::refresh);
    connect(document, &Document::selectionChanged, this, &ChangesPanel::followSelection);
}

void ChangesPanel::followSelection()
{
    const Shown &here = m_document->here();
    const int node = here.opened->diff ? here.selectedBox() : -1;
    const FileRef file = here.opened->diff ? here.selectedFile() : FileRef();
    const bool showsFile = file.exists();
    if (!showsFile)
        m_list->markRow([node](const Row &row) { return node >= 0 && row.node == node; });
    // If it shrank, a list that is scrolled to its end would slide away under the pointer.
    m_footer->setMinimumHeight(showsFile && m_footer->isVisible() ? m_footer->height() : 0);
    m_footer->setVisible(node >= 0 || showsFile);
    m_name->setText(labelOfSelection(here));
    for (const Side side : {Before, After}) {
        m_sides[side]->setText(node >= 0 ? includersText(*here.analyzed, node, side) : QString());
        m_form->setRowVisible(m_sides[side], node >= 0);
    }
    m_form->setRowVisible(m_includes, showsFile);
    m_form->setRowVisible(m_hint,
                          showsFile && m_list->currentRow() && m_list->currentRow()->file == file);
    if (showsFile)
        listIncludes();
}

void ChangesPanel::listIncludes()
{
    constexpr int mostInSight = 8;
    std::vector<Row> rows = rowsOfComparedIncludes(m_document->here());
    std::ranges::stable_partition(rows,
                                  [](const Row &row) { return row.tone != Row::Tone::Plain; });
    sortRows(rows, m_includes->order());
    const int count = std::clamp(int(rows.size()), 1, mostInSight);
    m_includes->setRows(std::move(rows));
    m_includes->setGuidance(whyNoComparedIncludes(m_document->here()));
    m_includes->setFixedHeight((count + 1) * (fontMetrics().height() + 6) + 6);
}

} // namespace incmap
