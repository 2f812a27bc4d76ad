#include "gui/window/messagebar.h"

#include "base/tr.h"
#include "gui/look/widgets.h"

#include <QStyle>
#include <QToolButton>

namespace incmap {

MessageBar::MessageBar()
    : m_text(plainLabel())
{
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton *close = closeButton(Tr::tr("Dismiss"));
    auto *row = new QHBoxLayout;
    row->setContentsMargins(14, 6, 8, 7);
    row->setSpacing(8);
    row->addWidget(m_text, 1);
    row->addLayout(m_offers);
    row->addWidget(close);
    makeSurface(this, "message")->addLayout(row);
    hide();
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
}

void MessageBar::showMessage(const QString &text, const std::vector<Offer> &offers)
{
    constexpr qsizetype longest = 1000;
    m_text->setText(text.left(longest));
    while (const std::unique_ptr<QLayoutItem> old{m_offers->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const Offer &offer : offers) {
        QPushButton *button = pushButton(offer.text, QStringLiteral("offer"));
        connect(button, &QPushButton::clicked, this, [this, action = offer.action] {
            hide();
            action();
        });
        m_offers->addWidget(button);
    }
    restyleAs(this, "message");
    show();
}

void MessageBar::showNotice(const QString &text, const std::vector<Offer> &offers)
{
    showMessage(text, offers);
    restyleAs(this, "banner");
}

} // namespace incmap
