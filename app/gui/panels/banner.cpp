#include "gui/panels/banner.h"

#include "base/tr.h"
#include "gui/look/icons.h"
#include "gui/look/theme.h"
#include "gui/look/widgets.h"
#include "report/graphwords.h"
#include "report/words.h"

#include <QEvent>

namespace incmap {

Banner::Banner(Document *document)
    : m_document(document)
{
    m_toSummary->setObjectName("toSummary");
    m_toSummary->setText(Tr::tr("Summary"));
    m_toSummary->setIcon(themedIcon(QStringLiteral("back")));
    m_toSummary->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_text->setObjectName("verdict");
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setMinimumSize(1, 26);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(14, 6, 8, 6);
    row->setSpacing(10);
    row->addWidget(m_text, 1);
    row->addWidget(m_toSummary);
    makeSurface(this, "banner")->addLayout(row);
    hide();
    connect(document, &Document::graphChanged, this, &Banner::refresh);
    connect(m_toSummary, &QToolButton::clicked, document, &Document::showSummary);
}

void Banner::changeEvent(QEvent *event)
{
    if (isThemeChange(*event) && m_document->isOpen())
        refresh();
    QWidget::changeEvent(event);
}

void Banner::refresh()
{
    const AnalyzedGraphPtr &analyzed = m_document->analyzed();
    const ReleaseDiffPtr &diff = m_document->opened().diff;
    const bool compares = analyzed ? analyzed->change.has_value() : diff != nullptr;
    setVisible(compares);
    if (!compares)
        return;
    const Verdict verdict = analyzed ? verdictOf(*analyzed) : verdictOf(*diff);
    m_text->setText(QStringLiteral("<b style=\"color: %1\">%2</b>&nbsp; %3")
                        .arg(Theme::current().accent.name(),
                             verdict.sentence().left(400).toHtmlEscaped(),
                             verdict.detail.left(600).toHtmlEscaped()));
    m_text->setAccessibleName(verdict.sentence() + u' ' + verdict.detail);
    m_toSummary->setVisible(analyzed && m_document->opened().hasSummary());
}

} // namespace incmap
