#include "gui/reader/codeview.h"

#include "base/tr.h"
#include "gui/look/theme.h"
#include "report/graphwords.h"
#include "report/words.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace incmap {
namespace {

constexpr int gutterGap = 7;

QTextCharFormat formatOf(CodeLine::Run::Kind kind, Mark mark, const Theme &theme)
{
    using Kind = CodeLine::Run::Kind;
    QTextCharFormat format;
    if (kind == Kind::Differing)
        format.setBackground(
            blend(theme.canvas, mark == Mark::Added ? theme.accent : theme.removed, 0.33));
    else
        format.setForeground(kind == Kind::Link      ? theme.accent
                             : kind == Kind::Comment ? theme.muted
                             : kind == Kind::Literal ? theme.literal
                                                     : theme.keyword);
    return format;
}

QList<QTextLayout::FormatRange> formatsOf(const CodeLine &line, const Theme &theme)
{
    QList<QTextLayout::FormatRange> ranges;
    if (line.style != CodeLine::Style::Code) {
        QTextCharFormat whole;
        whole.setFontFamilies({QGuiApplication::font().family()});
        whole.setFontWeight(line.style == CodeLine::Style::Heading ? QFont::Bold : QFont::Normal);
        whole.setForeground(line.style == CodeLine::Style::Heading ? theme.text : theme.muted);
        ranges.append({0, int(line.text.size()), whole});
    }
    for (const CodeLine::Run &run : line.runs)
        ranges.append({run.start, run.length, formatOf(run.kind, line.mark, theme)});
    return ranges;
}

} // namespace

CodeView::CodeView()
{
    setAccessibleName(Tr::tr("Source"));
    setObjectName("code");
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    viewport()->setMouseTracking(true);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeView::setCode(std::shared_ptr<const CodeText> code, int marked)
{
    m_code = std::move(code);
    m_marked = marked;
    m_isColoured.assign(m_code->size(), false);
    m_lastNumbers = {};
    m_hasMarks = false;
    QString text;
    for (const CodeLine &line : *m_code) {
        text += line.text;
        text += u'\n';
        m_hasMarks = m_hasMarks || line.mark != Mark::None;
        for (const Side side : {Before, After})
            m_lastNumbers[side] = std::max(m_lastNumbers[side], line.numbers[side]);
    }
    text.chop(1);
    setPlainText(text);
    fitGutter();
}

void CodeView::scrollTo(const std::function<bool(const CodeLine &)> &isWanted)
{
    constexpr int linesAbove = 3;
    const auto line = std::ranges::find_if(*m_code, isWanted);
    if (line == m_code->end())
        return;
    const auto index = int(line - m_code->begin());
    setTextCursor(QTextCursor(document()->findBlockByNumber(index)));
    verticalScrollBar()->setValue(
        document()
            ->findBlockByNumber(std::max(0, index - (line->anchor.isEmpty() ? linesAbove : 1)))
            .firstLineNumber());
}

void CodeView::forEachLineInSight(
    const std::function<void(const QTextBlock &, const CodeLine &, const QRectF &)> &visit) const
{
    QTextBlock block = firstVisibleBlock();
    for (double top = blockBoundingGeometry(block).translated(contentOffset()).top();
         block.isValid() && block.blockNumber() < std::ssize(*m_code) && top < viewport()->height();
         block = block.next()) {
        const double height = blockBoundingRect(block).height();
        visit(block, (*m_code)[block.blockNumber()], {0, top, double(viewport()->width()), height});
        top += height;
    }
}

void CodeView::colourLinesInSight()
{
    forEachLineInSight([this](const QTextBlock &block, const CodeLine &line, const QRectF &) {
        if (m_isColoured[block.blockNumber()])
            return;
        m_isColoured[block.blockNumber()] = true;
        block.layout()->setFormats(formatsOf(line, Theme::current()));
        document()->markContentsDirty(block.position(), block.length());
    });
}

void CodeView::paintEvent(QPaintEvent *event)
{
    colourLinesInSight();
    const Theme &theme = Theme::current();
    QPainter painter(viewport());
    forEachLineInSight([&](const QTextBlock &, const CodeLine &line, const QRectF &rect) {
        if (line.mark != Mark::None)
            painter.fillRect(
                rect,
                blend(theme.canvas, line.mark == Mark::Added ? theme.accent : theme.removed, 0.11));
        else if (m_marked > 0 && line.numbers[After] == m_marked)
            painter.fillRect(rect, theme.foundFill);
    });
    painter.end();
    QPlainTextEdit::paintEvent(event);
}

void CodeView::fitGutter()
{
    int width = gutterGap + (m_hasMarks ? fontMetrics().horizontalAdvance(u'+') : 0);
    for (const int last : m_lastNumbers)
        width += last > 0 ? fontMetrics().horizontalAdvance(QString::number(last)) + gutterGap : 0;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, viewport()->height());
}

void CodeView::paintGutter()
{
    const Theme &theme = Theme::current();
    QPainter painter(m_gutter);
    painter.setFont(font());
    painter.fillRect(m_gutter->rect(), theme.panel);
    forEachLineInSight([&](const QTextBlock &, const CodeLine &line, QRectF rect) {
        painter.setPen(theme.muted);
        rect.setRight(0);
        for (const Side side : {Before, After}) {
            if (m_lastNumbers[side] == 0)
                continue;
            rect.setRight(rect.right() + gutterGap
                          + fontMetrics().horizontalAdvance(QString::number(m_lastNumbers[side])));
            if (line.numbers[side] > 0)
                painter.drawText(rect, Qt::AlignRight, QString::number(line.numbers[side]));
        }
        rect.setRight(m_gutter->width() - 2);
        painter.setPen(line.mark == Mark::Added ? theme.accent : theme.removed);
        painter.drawText(rect, Qt::AlignRight, withMark(line.mark, {}).trimmed());
    });
}

bool CodeView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
}

void CodeView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitGutter();
    if (isThemeChange(*event))
        m_isColoured.assign(m_code->size(), false);
}

std::pair<const CodeLine *, const CodeLine::Run *> CodeView::linkAt(QPoint point) const
{
    const QTextCursor cursor = cursorForPosition(point);
    // Past the end of a line, the cursor is that of its end.
    if (cursor.blockNumber() >= std::ssize(*m_code)
        || !cursorRect(cursor)
                .adjusted(-fontMetrics().height(), 0, fontMetrics().height() / 2, 0)
                .contains(point))
        return {};
    const CodeLine &line = (*m_code)[cursor.blockNumber()];
    for (const CodeLine::Run &run : line.runs) {
        if (!run.href.isEmpty() && cursor.positionInBlock() >= run.start
            && cursor.positionInBlock() <= run.start + run.length)
            return {&line, &run};
    }
    return {};
}

void CodeView::mouseMoveEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(linkAt(event->position().toPoint()).second ? Qt::PointingHandCursor
                                                                     : Qt::IBeamCursor);
}

void CodeView::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (const auto [line, run] = linkAt(event->position().toPoint());
        run && event->button() == Qt::LeftButton && !textCursor().hasSelection())
        emit linkClicked(QString(run->href), line->side);
}

} // namespace incmap
