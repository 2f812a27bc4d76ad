#include "gui/timeline/subjectchart.h"

#include "gui/look/theme.h"
#include "gui/timeline/releaseaxis.h"
#include "report/historywords.h"

#include <QPainterPath>

namespace incmap {

void paintChart(QPainter &painter, const HistoryChartData &chart, const QRectF &area,
                double scaleWidth)
{
    const HistoryPtr &history = chart.history;
    const HistoryAnswer &subject = chart.subject;
    constexpr double textHeight = 16;
    const Theme &theme = Theme::current();
    std::vector<std::optional<qint64>> figures(subject.figures.size());
    for (int release = 0; release < std::ssize(figures); ++release)
        figures[release] = subject.mainFigure(release);
    const qint64 most = std::max<qint64>(1, std::ranges::max(figures).value_or(0));
    const QString scale = figureText(subject, most);
    const QRectF plot = area.adjusted(
        0, textHeight + 8,
        -std::max(scaleWidth, QFontMetricsF(chartFont()).horizontalAdvance(scale) + 6),
        -textHeight - 2);
    const ReleaseAxis axis{plot.left(), plot.width(), history->size()};
    const auto yOf = [&](qint64 figure) {
        return plot.bottom() - plot.height() * double(figure) / double(most);
    };

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(chartFont());
    painter.setPen(theme.muted);
    painter.drawText(
        area, Qt::AlignTop | Qt::TextSingleLine,
        QFontMetricsF(chartFont()).elidedText(measureText(subject), Qt::ElideRight, area.width()));
    painter.drawText(QRectF(area.left(), plot.top() - 7, area.width(), textHeight), Qt::AlignRight,
                     scale);
    painter.drawText(QRectF(area.left(), plot.bottom() - 9, area.width(), textHeight),
                     Qt::AlignRight, QLocale().toString(0));
    const double half = std::clamp(axis.slot() / 2, 1.0, 30.0);
    painter.fillRect(
        QRectF(axis.xOf(chart.current) - half, plot.top() - 4, 2 * half, plot.height() + 4),
        blend(theme.panel, theme.text, 0.1));

    const auto isKnown = [&](int release) {
        return figures[release] && (*figures[release] > 0 || !subject.isLowerBound[release]);
    };
    // A figure holds for the whole slot of its release.
    QPainterPath line;
    QPainterPath fill;
    for (int release = 0; release < axis.count; ++release) {
        if (!isKnown(release))
            continue;
        const QPointF start(axis.xOf(release) - axis.slot() / 2, yOf(*figures[release]));
        if (release > 0 && isKnown(release - 1))
            line.lineTo(start);
        else
            line.moveTo(start);
        line.lineTo(start + QPointF(axis.slot(), 0));
        fill.addRect(QRectF(start, QPointF(start.x() + axis.slot(), plot.bottom())));
    }
    QColor shade = theme.text;
    shade.setAlphaF(0.07F);
    painter.fillPath(fill, shade);
    painter.setPen(theme.boxBorder);
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    painter.strokePath(line, QPen(theme.text, 1.4));
    painter.setPen(Qt::NoPen);
    for (const HistoryEvent &event : subject.events) {
        const bool rises =
            event.kind == HistoryEvent::Kind::Added || event.counts[After] > event.counts[Before];
        const bool falls =
            event.kind == HistoryEvent::Kind::Removed || event.counts[After] < event.counts[Before];
        if ((!rises && !falls)
            || (event.kind == HistoryEvent::Kind::Changed && event.edits.empty()))
            continue;
        painter.setBrush(rises ? theme.accent : theme.removed);
        painter.drawEllipse(QPointF(axis.xOf(event.release) - axis.slot() / 2,
                                    yOf(figures[event.release].value_or(0))),
                            2.8, 2.8);
    }
    paintReleaseLabels(painter, *history, axis,
                       {area.left(), plot.bottom() + 2, area.width(), textHeight}, {chart.current});
}

} // namespace incmap
