#include "gui/panels/insightpanel.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "gui/panels/answerrows.h"

namespace incmap {

InsightPanel::InsightPanel(Document *document)
    : m_document(document)
    , m_tabs(headingBar({Tr::tr("Why included"), Tr::tr("Savings"), Tr::tr("Cycles")}))
    , m_list(new RowView("insight", Tr::tr("Why included")))
    , m_note(hintLabel())
{
    m_tabs->setTabToolTip(Why,
                          Tr::tr("The shortest chain to the selected box, and the other ways in"));
    m_tabs->setTabToolTip(Savings, Tr::tr("What would drop out if an include were cut"));
    m_tabs->setTabToolTip(Cycles, Tr::tr("Files that include each other"));
    m_list->setColumns({{}, {}}, QStringLiteral("≈888"));
    QVBoxLayout *layout = makeSurface(this, "panel");
    layout->addWidget(m_tabs);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_note);
    setFocusProxy(m_list);

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_document->setSpotlight({});
        m_list->setRows({});
        refresh();
    });
    connect(document, &Document::graphChanged, this, [this] {
        const std::size_t cycles = m_document->opened().cycles.size();
        m_tabs->setTabText(Cycles,
                           cycles > 0 ? Tr::tr("Cycles (%1)").arg(cycles) : Tr::tr("Cycles"));
        m_list->setRows({});
    });
    connect(document, &Document::selectionChanged, this, &InsightPanel::refresh);
    connect(m_list, &RowView::picked, this, &InsightPanel::pick);
    connect(m_list, &RowView::opened, this, [this](const Row &row) {
        if (row.node >= 0)
            m_document->select(row.node);
        else if (row.file.exists())
            m_document->showFile(row.file, GraphKind::Includes);
        else
            m_list->setExpanded(m_list->currentIndex().siblingAtColumn(0),
                                !m_list->isExpanded(m_list->currentIndex().siblingAtColumn(0)));
    });
}

void InsightPanel::ask(Question question)
{
    m_tabs->setCurrentIndex(question);
    m_list->setFocus();
}

void InsightPanel::refresh()
{
    m_answering->cancel();
    if (!m_document->analyzed())
        return;
    const auto question = Question(m_tabs->currentIndex());
    m_answering->start([question, state = m_document->state()](
                           Progress &) { return answerRowsFor(question, state); },
                       [this, question](AnswerRows answer) {
                           m_list->setAccessibleName(m_tabs->tabText(question));
                           m_list->setGuidance(answer.guidance);
                           m_list->setRows(std::move(answer.rows));
                           m_list->setColumnHidden(1, question != Savings);
                           m_spotlights = std::move(answer.spotlights);
                           m_note->setText(answer.note);
                           m_note->setVisible(!answer.note.isEmpty());
                       });
}

/// A step of a chain lights up with its chain and leaves the answer in place; Enter selects it.
void InsightPanel::pick(const Row &row)
{
    if (row.item >= 0)
        m_document->setSpotlight(m_spotlights[row.item]);
    else if (row.node >= 0)
        m_document->setSpotlight({{row.node}, m_document->analyzed()->chainTo(row.node)});
    else
        m_document->setSpotlight({});
}

} // namespace incmap
