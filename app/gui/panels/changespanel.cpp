#include "gui/panels/changespanel.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "gui/panels/graphchangefacts.h"
#include "report/graphwords.h"

#include <QFormLayout>

namespace incmap {
namespace {

Facts changesOf(const NavigationState &state)
{
    if (state.analyzed && state.analyzed->change)
        return changesOfGraph(*state.analyzed);
    Facts facts;
    if (state.opened->diff) {
        const Verdict verdict = verdictOf(*state.opened->diff);
        facts.addHeading(verdict.sentence());
        facts.addParagraph(verdict.detail);
    }
    return facts;
}

} // namespace

ChangesPanel::ChangesPanel(Document *document)
    : m_document(document)
    , m_list(new FactView("changes", Tr::tr("What changed"), document, changesOf))
    , m_name(new ElidedLabel)
{
    m_footer->setObjectName("footer");
    m_footer->setAttribute(Qt::WA_StyledBackground);
    auto *form = new QFormLayout(m_footer);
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
    QVBoxLayout *layout = makeStack(this);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_footer);
    setFocusProxy(m_list);

    connect(document, &Document::selectionChanged, this, &ChangesPanel::followSelection);
}

void ChangesPanel::followSelection()
{
    const AnalyzedGraphPtr &analyzed = m_document->analyzed();
    const int node = analyzed && analyzed->change ? m_document->selection() : -1;
    m_list->markRow([node](const Row &row) { return node >= 0 && row.node == node; });
    m_footer->setVisible(node >= 0);
    m_name->setText(node >= 0 ? linkToNode(*analyzed, node).cells[0] : QString());
    for (const Side side : {Before, After})
        m_sides[side]->setText(node >= 0 ? includersText(*analyzed, node, side) : QString());
}

} // namespace incmap
