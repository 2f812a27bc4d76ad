#include "gui/panels/reportdelegate.h"

#include "gui/look/icons.h"
#include "gui/look/theme.h"
#include "gui/panels/rowview.h"
#include "gui/timeline/subjectchart.h"

#include <QLocale>
#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace incmap {
namespace {

constexpr int rowMargin = 10;
constexpr int rowIndent = 12;
constexpr int headingSpace = 16;
constexpr int scissorsRoom = 24;

/// A path or a macro can be wider than the panel.
QTextOption wrapping()
{
    QTextOption option(Qt::AlignTop);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

const Row &rowAt(const QModelIndex &index)
{
    return static_cast<const RowModel *>(index.model())->rowAt(index);
}

bool standsApart(const Row &row)
{
    return row.style == Row::Style::Heading || row.style == Row::Style::Note;
}

bool isWrapped(const Row &row)
{
    return row.style == Row::Style::Heading || row.style == Row::Style::Paragraph
           || row.style == Row::Style::Note;
}

QFont scaledFont(QFont font, double scale, QFont::Weight weight = QFont::Normal)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QFont fontOfRow(const Row &row, const QFont &plain)
{
    if (row.style == Row::Style::Title || row.style == Row::Style::Figures)
        return scaledFont(plain, row.style == Row::Style::Title ? 1.3 : 1.45, QFont::DemiBold);
    return row.style == Row::Style::Heading || row.bold ? scaledFont(plain, 1, QFont::DemiBold)
                                                        : plain;
}

QFont noteFont(const QFont &plain)
{
    return scaledFont(plain, 0.94);
}

int wrappedHeight(const QString &text, const QFont &font, int width)
{
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), font);
    layout.setTextOption(wrapping());
    layout.beginLayout();
    qreal height = 0;
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty();
         line = layout.createLine()) {
        line.setLineWidth(std::max(40, width));
        height += std::ceil(line.height());
    }
    layout.endLayout();
    return int(height);
}

void paintCards(QPainter &painter, const Row &row, const QRect &area, const QFont &plain)
{
    constexpr int gap = 8;
    const Theme &theme = Theme::current();
    const auto count = int(row.cells.size() / 2);
    const int width = (area.width() - gap * (count - 1)) / count;
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < count; ++i) {
        const QRect card(area.left() + i * (width + gap), area.top() + 6, width, area.height() - 8);
        painter.setPen(theme.line);
        painter.setBrush(theme.canvas);
        painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
        const QRect inside = card.adjusted(11, 7, -6, 0);
        const QFont large = fontOfRow(row, plain);
        const bool fits = QFontMetrics(large).horizontalAdvance(row.cells[2 * i]) <= inside.width();
        painter.setFont(fits ? large : scaledFont(plain, 1, QFont::DemiBold));
        painter.setPen(theme.text);
        painter.drawText(inside, Qt::AlignTop, row.cells[2 * i]);
        painter.setFont(noteFont(plain));
        painter.setPen(theme.muted);
        painter.drawText(inside.adjusted(0, QFontMetrics(large).height(), 0, 0),
                         row.cells[2 * i + 1], wrapping());
    }
}

void paintBar(QPainter &painter, const Row::Bar &bar, QRectF area, const QFont &plain)
{
    const double longest = area.width() * 0.45;
    const std::array parts{std::tuple(bar.gained, Row::Tone::Added, u'+'),
                           std::tuple(bar.lost, Row::Tone::Removed, u'−')};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const auto &[count, tone, sign] : parts) {
        const double length =
            count == 0 ? 0 : std::max(3.0, longest * double(count) / double(bar.widest));
        painter.setBrush(colourOfTone(tone));
        painter.drawRoundedRect(QRectF(area.left(), area.center().y() - 3, length, 6), 2, 2);
        area.setLeft(area.left() + length + (count == 0 ? 0 : 2));
    }
    painter.setFont(scaledFont(plain, 0.94, QFont::DemiBold));
    for (const auto &[count, tone, sign] : parts) {
        const QString text =
            count == 0 ? QString()
                       : QStringLiteral(" %1%2").arg(QChar(sign), bar.measure->numberText(count));
        painter.setPen(colourOfTone(tone));
        painter.drawText(area, Qt::AlignVCenter, text);
        area.setLeft(area.left() + painter.fontMetrics().horizontalAdvance(text));
    }
}

void paintLine(QPainter &painter, const Row &row, QRect area, const QStyleOptionViewItem &option)
{
    const Theme &theme = Theme::current();
    QFont font = fontOfRow(row, option.font);
    const QFontMetrics metrics(font);
    const QString aside = row.cells.value(1);
    // The name matters more than what stands beside it.
    const int room =
        std::max(area.width() / 4, area.width() - metrics.horizontalAdvance(row.cells[0]) - 12);
    if (row.bar)
        paintBar(painter, *row.bar,
                 QRectF(area.left(), area.bottom() - metrics.height() - 3, area.width(),
                        metrics.height()),
                 option.font);
    painter.setFont(noteFont(option.font));
    painter.setPen(aside.startsWith(u'−') ? theme.removed : theme.muted);
    const QString shown = painter.fontMetrics().elidedText(aside, Qt::ElideMiddle, room);
    painter.drawText(area.adjusted(0, 1, 0, 0), Qt::AlignRight | Qt::AlignTop, shown);
    painter.setPen(theme.muted);
    painter.drawText(area.adjusted(0, metrics.height() + 1, 0, 0), row.note, wrapping());
    area.setWidth(area.width()
                  - (shown.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(shown) + 10));

    font.setUnderline(option.state.testFlag(QStyle::State_MouseOver) && row.isActive());
    painter.setFont(font);
    painter.setPen(colourOfTone(row.tone));
    painter.drawText(area, Qt::AlignTop | Qt::TextSingleLine,
                     shortened(row.cells[0], metrics, area.width()));
}

} // namespace

ReportDelegate::ReportDelegate(QAbstractItemView *view)
    : QStyledItemDelegate(view)
    , m_view(view)
{}

QRect ReportDelegate::scissorsIn(const QRect &row)
{
    return {row.right() - rowMargin - scissorsRoom + 5, row.top(), scissorsRoom, 20};
}

QSize ReportDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Row &row = rowAt(index);
    const int width = m_view->viewport()->width() - 2 * rowMargin - row.indent * rowIndent
                      - (row.cuts.empty() ? 0 : scissorsRoom);
    const QFont font = fontOfRow(row, option.font);
    int height = QFontMetrics(font).height() + 5;
    if (row.style == Row::Style::Figures) {
        int captions = 0;
        for (qsizetype i = 1; i < row.cells.size(); i += 2)
            captions =
                std::max(captions, wrappedHeight(row.cells[i], noteFont(option.font),
                                                 (width + 8) * 2 / int(row.cells.size()) - 25));
        height += captions + 19;
    } else if (row.chart) {
        height = subjectChartHeight + 6;
    } else if (isWrapped(row)) {
        height =
            wrappedHeight(row.cells[0], font, width) + (standsApart(row) ? headingSpace + 4 : 6);
    } else if (!row.note.isEmpty()) {
        height += wrappedHeight(row.note, noteFont(option.font), width) + 2;
    }
    return {0, height + (row.bar ? option.fontMetrics.height() : 0)
                   + (row.style == Row::Style::Title ? 10 : 0)};
}

void ReportDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                           const QModelIndex &index) const
{
    const Theme &theme = Theme::current();
    const Row &row = rowAt(index);
    const bool hasFocus =
        option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    if (hasFocus || (row.isActive() && option.state.testFlag(QStyle::State_Selected)))
        painter->fillRect(option.rect, row.isActive() ? theme.accentFill : theme.hover());
    const QRect area = option.rect.adjusted(rowMargin + row.indent * rowIndent, 2,
                                            -rowMargin - (row.cuts.empty() ? 0 : scissorsRoom), 0);
    painter->save();
    if (!row.cuts.empty())
        themedIcon(QStringLiteral("cut"))
            .paint(painter, scissorsIn(option.rect).adjusted(5, 3, -5, -3), Qt::AlignCenter,
                   option.state.testFlag(QStyle::State_MouseOver) ? QIcon::Normal
                                                                  : QIcon::Disabled);
    if (row.style == Row::Style::Figures) {
        paintCards(*painter, row, area.adjusted(0, -2, 0, 0), option.font);
    } else if (row.chart) {
        paintChart(*painter, *row.chart, area.adjusted(0, 0, 0, -4));
    } else if (isWrapped(row)) {
        painter->setFont(fontOfRow(row, option.font));
        painter->setPen(colourOfTone(row.tone));
        painter->drawText(area.adjusted(0, standsApart(row) ? headingSpace - 2 : 0, 0, 0),
                          row.cells[0], wrapping());
    } else {
        paintLine(*painter, row, area.adjusted(0, row.style == Row::Style::Title ? 8 : 0, 0, 0),
                  option);
    }
    painter->restore();
}

} // namespace incmap
