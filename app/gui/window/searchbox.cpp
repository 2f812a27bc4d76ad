#include "gui/window/searchbox.h"

#include "base/tr.h"
#include "gui/look/icons.h"
#include "gui/look/widgets.h"

#include <QKeyEvent>

namespace incmap {

SearchBox::SearchBox(Tabs *tabs)
    : m_tabs(tabs)
    , m_count(plainLabel())
{
    setObjectName("search");
    setAccessibleName(Tr::tr("Find a header"));
    setPlaceholderText(
        Tr::tr("Find a header (%1)")
            .arg(QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText)));
    addAction(themedIcon(QStringLiteral("search")), LeadingPosition);
    setMinimumWidth(150);
    setMaximumWidth(290);
    m_count->setParent(this);
    m_count->setObjectName("hint");
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_count->setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(tabs, &Tabs::stateChanged, this, &SearchBox::refresh);
    connect(this, &QLineEdit::textEdited, this,
            [tabs](const QString &text) { tabs->current()->document()->setSearch(text); });
    refresh();
}

void SearchBox::start()
{
    setFocus();
    selectAll();
}

void SearchBox::keyPressEvent(QKeyEvent *event)
{
    Workspace *workspace = m_tabs->current();
    Document *document = workspace->document();
    const int key = event->key();
    if (key == Qt::Key_Down || key == Qt::Key_Up) {
        document->stepThroughMatches(key == Qt::Key_Down ? 1 : -1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (document->analyzed() && document->matches().empty() && !text().trimmed().isEmpty()) {
            emit workspace->message(
                Tr::tr("%1 is not in this graph. Ctrl+P opens the graph of any file.").arg(text()));
            return;
        }
        workspace->canvas()->view()->reveal(
            workspace->canvas()->graphLayout() ? document->selection() : -1, true);
        workspace->focusContent();
    } else if (key == Qt::Key_Escape) {
        document->setSearch({});
        workspace->focusContent();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void SearchBox::resizeEvent(QResizeEvent *event)
{
    QLineEdit::resizeEvent(event);
    m_count->setGeometry(rect().adjusted(0, 0, -8, 0));
}

void SearchBox::refresh()
{
    const Document *document = m_tabs->current() ? m_tabs->current()->document() : nullptr;
    setEnabled(document != nullptr);
    if (const QString search = document ? document->search() : QString(); search != text())
        setText(search);
    QString count;
    if (document && document->analyzed() && !text().trimmed().isEmpty()) {
        const std::vector<int> &matches = document->matches();
        const auto at =
            std::size_t(std::ranges::find(matches, document->selection()) - matches.begin());
        count = at < matches.size() ? Tr::tr("%1 of %2").arg(at + 1).arg(matches.size())
                                    : Tr::tr("%1 found").arg(matches.size());
    }
    m_count->setText(count);
    setTextMargins(0, 0, fontMetrics().horizontalAdvance(count) + 4, 0);
}

} // namespace incmap
