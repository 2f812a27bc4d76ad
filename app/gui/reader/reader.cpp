#include "gui/reader/reader.h"

#include "base/tr.h"
#include "gui/documents/settings.h"
#include "gui/look/widgets.h"
#include "place/includelines.h"
#include "reader/changestext.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTimer>

namespace incmap {
namespace {

constexpr int leastWidthWithContents = 760;

int zoomOfPages()
{
    return std::clamp(Settings().layout(QStringLiteral("pageZoom"), 0).toInt(), -4, 12);
}

/// From the selection on, and then from the other end. False if the text lacks it.
template<typename View>
bool findIn(View &view, const QString &text, int step, bool goesRound)
{
    const QTextDocument::FindFlags flags =
        step < 0 ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor found = view.document()->find(text, view.textCursor(), flags);
    if (found.isNull() && goesRound)
        found = view.document()->find(text, step < 0 ? view.document()->characterCount() - 1 : 0,
                                      flags);
    if (!found.isNull())
        view.setTextCursor(found);
    return !found.isNull();
}

} // namespace

template<typename Work>
auto Reader::withText(const Work &work) const
{
    return m_page.code ? work(*m_code[After]) : work(*m_browser);
}

Reader::Reader()
    : m_findBar(makeFindBar())
{
    m_browser->setAccessibleName(Tr::tr("Page"));
    m_browser->setOpenLinks(false);
    m_contents->setObjectName("contents");
    m_contents->setAccessibleName(Tr::tr("Contents"));
    m_contents->setFixedWidth(210);
    m_contents->setWordWrap(true);
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(m_contents);
    for (QAbstractScrollArea *view :
         std::initializer_list<QAbstractScrollArea *>{m_browser, m_code[Before], m_code[After]}) {
        row->addWidget(view, 1);
        view->viewport()->installEventFilter(this);
        view->hide();
    }
    QVBoxLayout *layout = makeStack(this);
    layout->addLayout(row, 1);
    layout->addWidget(m_findBar);

    connect(m_browser, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &url) { emit linkClicked(url, {}); });
    connect(m_contents, &QListWidget::clicked, this, [this](const QModelIndex &index) {
        emit linkClicked(QUrl(u'#' + m_page.contents[index.row()].second), {});
    });
    for (const Side side : {Before, After}) {
        connect(m_code[side], &CodeView::linkClicked, this, [this](const QString &href, Side to) {
            emit linkClicked(QUrl(href),
                             m_page.link.showsChanges ? std::optional(to) : std::nullopt);
        });
        // The keys scroll it without a signal from its bars.
        connect(m_code[side], &CodeView::updateRequest, this,
                [this, side](const QRect &, int scrolled) {
                    if (scrolled != 0 || m_code[side]->hasFocus())
                        alignColumnWith(side);
                });
        for (const QScrollBar *bar :
             {m_code[side]->verticalScrollBar(), m_code[side]->horizontalScrollBar()})
            connect(bar, &QScrollBar::valueChanged, this, [this, side] { alignColumnWith(side); });
    }
}

void Reader::alignColumnWith(Side leader)
{
    for (const auto bar : {&CodeView::verticalScrollBar, &CodeView::horizontalScrollBar}) {
        QScrollBar *follower = (m_code[otherSide(leader)]->*bar)();
        // One with a shorter range must not pull the other back.
        const int value = (m_code[leader]->*bar)()->value();
        if (!m_code[Before]->isHidden()
            && (value != (m_code[leader]->*bar)()->maximum() || follower->value() <= value))
            follower->setValue(value);
    }
}

QWidget *Reader::makeFindBar()
{
    m_findField->setObjectName("findInPage");
    m_findField->setPlaceholderText(Tr::tr("Find in this page"));
    m_findField->setAccessibleName(m_findField->placeholderText());
    m_findField->installEventFilter(this);
    m_findResult = plainLabel();
    m_findResult->setObjectName("hint");
    QToolButton *close = closeButton(Tr::tr("Close the search"));
    auto *row = new QHBoxLayout;
    row->setContentsMargins(10, 5, 6, 5);
    row->setSpacing(8);
    row->addWidget(m_findField, 1);
    row->addWidget(m_findResult);
    row->addWidget(close);
    auto *bar = new QWidget;
    makeSurface(bar, "footer")->addLayout(row);
    bar->hide();
    connect(close, &QToolButton::clicked, bar, &QWidget::hide);
    connect(m_findField, &QLineEdit::textEdited, this, [this] { find(1, true); });
    return bar;
}

void Reader::present(const Page &page, bool isSideBySide)
{
    const bool hadFocus = hasFocus() || m_code[Before]->hasFocus();
    m_page = page;
    m_contents->clear();
    for (const auto &[title, anchor] : page.contents)
        m_contents->addItem(title);
    m_contents->setVisible(showsContents());
    const bool isSplit = isSideBySide && page.link.showsChanges;
    if (page.text) {
        m_browser->setDocument(page.text.get());
        m_shownText = page.text;
    } else if (isSplit) {
        BothSides<CodeText> columns = sideBySide(*page.code);
        for (const Side side : {Before, After})
            m_code[side]->setCode(std::make_shared<const CodeText>(std::move(columns[side])));
    } else {
        m_code[After]->setCode(page.code, page.link.showsChanges ? 0 : lineOf(page.link));
    }
    // Wrapped lines would part the two columns.
    m_code[After]->setLineWrapMode(page.link.showsChanges && !isSplit ? QPlainTextEdit::WidgetWidth
                                                                      : QPlainTextEdit::NoWrap);
    applyFonts();
    m_browser->setVisible(page.text != nullptr);
    m_code[Before]->setVisible(isSplit);
    m_code[After]->setVisible(page.code != nullptr);
    layout()->activate();
    withText([this](QWidget &view) { setFocusProxy(&view); });
    if (hadFocus)
        setFocus();
    m_heldPosition.reset();
    scrollToAnchor(page.link.anchor);
    if (const int step = std::exchange(m_pendingFind, 0); step != 0) {
        m_browser->moveCursor(step > 0 ? QTextCursor::Start : QTextCursor::End);
        findIn(*m_browser, m_findField->text(), step, true);
    }
}

void Reader::applyFonts()
{
    QFont text = font();
    text.setPointSizeF(QFontInfo(font()).pointSizeF() * std::pow(1.1, zoomOfPages()));
    if (m_shownText)
        m_shownText->setDefaultFont(text);
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setPointSizeF(text.pointSizeF() * 0.95);
    for (CodeView *view : m_code)
        view->setFont(code);
}

Reader::Position Reader::position() const
{
    return withText([](const auto &view) {
        QTextBlock top = view.cursorForPosition({0, 4}).block();
        while (top.text().trimmed().size() < 3 && top.next().isValid())
            top = top.next();
        return Position{top.text(), view.verticalScrollBar()->value(),
                        double(top.blockNumber()) / view.document()->blockCount(), view.width()};
    });
}

void Reader::scrollTo(const Position &position, bool isSameText)
{
    if (position.scroll == 0)
        return;
    isSameText =
        isSameText && position.width == withText([](const QWidget &view) { return view.width(); });
    const QTextDocument &text = *withText([](const auto &view) { return view.document(); });
    // The same line nearest to where it was, or else that very place.
    const double expected = position.share * text.blockCount();
    QTextBlock best;
    for (QTextBlock block = text.begin(); block.isValid() && !isSameText; block = block.next()) {
        if (block.text() == position.topLine
            && (!best.isValid()
                || std::abs(block.blockNumber() - expected)
                       < std::abs(best.blockNumber() - expected)))
            best = block;
    }
    if (!best.isValid())
        best = text.findBlockByNumber(int(expected));
    if (m_page.code) {
        m_code[After]->verticalScrollBar()->setValue(isSameText ? position.scroll
                                                                : best.firstLineNumber());
        return;
    }
    // Asking for its size lays the page out, which gives the scroll bar its range.
    QScrollBar *bar = m_browser->verticalScrollBar();
    bar->setMaximum(int(text.size().height()) - m_browser->viewport()->height());
    bar->setValue(isSameText ? position.scroll
                             : int(text.documentLayout()->blockBoundingRect(best).top()));
}

void Reader::scrollToAnchor(const QString &anchor)
{
    if (anchor.isEmpty())
        return;
    if (m_page.code)
        m_code[After]->scrollTo([&anchor, number = lineOf({{}, {}, anchor})](const CodeLine &line) {
            return line.anchor == anchor || (number > 0 && line.numbers[After] >= number);
        });
    else
        m_browser->scrollToAnchor(anchor);
}

bool Reader::showsContents() const
{
    return m_page.contents.size() > 1 && width() >= leastWidthWithContents;
}

void Reader::startFind()
{
    m_findBar->show();
    m_findField->setFocus();
    m_findField->selectAll();
}

void Reader::findNext(int step)
{
    find(step, false);
}

void Reader::find(int step, bool staysOnMatch)
{
    const QString text = m_findField->text();
    const auto parts = int(m_page.parts.size());
    int otherPart = -1;
    for (int i = parts - 1; i > 0; --i) {
        const int part = (m_page.part + step * i + parts) % parts;
        otherPart = m_page.parts[part].contains(text, Qt::CaseInsensitive) ? part : otherPart;
    }
    const bool isSplit = m_code[Before]->isVisible();
    bool isFound = withText([&](auto &view) {
        QTextCursor cursor = view.textCursor();
        cursor.setPosition(cursor.selectionStart());
        if (staysOnMatch)
            view.setTextCursor(cursor);
        return text.isEmpty() || findIn(view, text, step, otherPart < 0);
    });
    isFound = isFound || (isSplit && findIn(*m_code[Before], text, step, true));
    if (!isFound && otherPart >= 0) {
        m_pendingFind = step;
        emit linkClicked(QUrl(u'#' + anchorOfPart(otherPart)), {});
    }
    m_findResult->setText(isFound || otherPart >= 0 ? QString() : Tr::tr("Not found"));
}

void Reader::zoomBySteps(int steps)
{
    const Position was = position();
    Settings().setLayout(QStringLiteral("pageZoom"), steps == 0 ? 0 : zoomOfPages() + steps);
    applyFonts();
    scrollTo(was, false);
}

bool Reader::eventFilter(QObject *watched, QEvent *event)
{
    // At another width, the same scroll position is another place in the page.
    if (event->type() == QEvent::Resize && watched == m_browser->viewport() && m_page.text
        && static_cast<QResizeEvent *>(event)->oldSize().width()
               != m_browser->viewport()->width()) {
        if (!m_heldPosition)
            QTimer::singleShot(0, this, [this] {
                if (const auto held = std::exchange(m_heldPosition, std::nullopt))
                    scrollTo(*held, false);
            });
        m_heldPosition = m_heldPosition.value_or(position());
    }
    if (event->type() == QEvent::Wheel) {
        const auto *wheel = static_cast<QWheelEvent *>(event);
        const bool zooms = wheel->modifiers().testFlag(Qt::ControlModifier);
        if (zooms && wheel->angleDelta().y() != 0)
            zoomBySteps(wheel->angleDelta().y() > 0 ? 1 : -1);
        return zooms;
    }
    if (watched != m_findField || event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (key->key() == Qt::Key_Escape) {
        m_findBar->hide();
        setFocus();
    } else if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) {
        findNext(key->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

void Reader::resizeEvent(QResizeEvent * /*event*/)
{
    m_contents->setVisible(showsContents());
    emit resized();
}

} // namespace incmap
