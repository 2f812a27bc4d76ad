#include "gui/timeline/timelinechart.h"

#include "analysis/measure.h"
#include "base/tr.h"
#include "gui/look/theme.h"
#include "report/costwords.h"
#include "report/historywords.h"
#include "report/words.h"

#include <QPainterPath>

namespace incmap {
namespace {

constexpr double chartMargin = 14;
constexpr double flagsLine = 34;
constexpr double totalTop = 44;
constexpr double totalBottom = 62;
constexpr double barsLine = 86;
constexpr double tallestBar = 17;
constexpr double labelsTop = 105;

QString addedNote()
{
    return Tr::tr("+ includes");
}

QString removedNote()
{
    return Tr::tr("− includes");
}

/// A ring for a cycle, and a warning triangle for a rule. What is only likely is hollow.
void paintFlag(QPainter &painter, QPointF at, bool isCycle, bool certain)
{
    const Theme &theme = Theme::current();
    painter.setPen(
        QPen(theme.danger, isCycle ? 2 : 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isCycle || !certain ? theme.panel : theme.danger);
    if (isCycle) {
        painter.drawEllipse(at, 3.8, 3.8);
        return;
    }
    painter.drawPolygon(
        QPolygonF{at + QPointF(0, -5), at + QPointF(5.2, 4.3), at + QPointF(-5.2, 4.3)});
    painter.setPen(QPen(certain ? theme.panel : theme.danger, 1.3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(at + QPointF(0, -1.6), at + QPointF(0, 0.8));
    painter.drawPoint(at + QPointF(0, 2.9));
}

void paintGapMark(QPainter &painter, QPointF at)
{
    painter.setPen(QPen(Theme::current().text, 1.5, Qt::SolidLine, Qt::RoundCap));
    for (const double lean : {-3.5, 3.5})
        painter.drawLine(at - QPointF(lean, 3.5), at + QPointF(lean, 3.5));
}

} // namespace

TimelineChart::TimelineChart(HistoryPtr history, const ReleaseSpan &span, double width)
    : m_history(std::move(history))
    , m_span(span)
    , m_width(width)
{
    constexpr double scaleWidth = 84;
    const QFontMetricsF metrics(chartFont());
    const double left = chartMargin + 10
                        + std::max({metrics.horizontalAdvance(addedNote()),
                                    metrics.horizontalAdvance(removedNote()),
                                    metrics.horizontalAdvance(Tr::tr("Total")),
                                    metrics.horizontalAdvance(Tr::tr("Lines"))});
    m_axis = {left, std::max(20.0, width - left - scaleWidth), m_history->listedCount()};
}

int TimelineChart::releaseNear(double x) const
{
    constexpr double reach = 4;
    const auto pullOf = [this](int release) {
        const HistoryStep &step = (*m_history)[release];
        return std::pair(!step.changes.cycles[After].empty() || step.brokenRules > 0,
                         step.changes.countIncludes(Before) + step.changes.countIncludes(After));
    };
    int best = m_axis.releaseAt(x);
    if (m_axis.slot() >= reach || best >= m_history->size())
        return best;
    for (int release = m_axis.releaseAt(x - reach);
         release <= std::min(m_axis.releaseAt(x + reach), m_history->size() - 1); ++release)
        best = pullOf(release) > pullOf(best) ? release : best;
    return best;
}

QString TimelineChart::caption() const
{
    const History &history = *m_history;
    const HistoryStep &step = history[m_span[After]];
    const ListedRelease &release = history.listed(m_span[After]);
    QStringList parts;
    if (m_span[Before] == step.previous)
        parts << release.label << changesOfStepText(step) << alarmsOfStep(step)
              << commitText(release);
    else
        parts << QStringLiteral("%1 → %2").arg(history.listed(m_span[Before]).label, release.label)
              << Tr::tr("%Ln release(s) apart", nullptr, m_span[After] - m_span[Before]);
    parts.removeAll(QString());
    return printable(parts.join(QStringLiteral("  ·  ")));
}

void TimelineChart::paint(QPainter &painter, double reserved, int hovered) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeading(painter, m_width - chartMargin - reserved);
    paintSpan(painter, hovered);
    paintTotal(painter);
    paintBars(painter);
    paintMarks(painter);
    paintReleaseLabels(painter, *m_history, m_axis,
                       {chartMargin, labelsTop, m_width - 2 * chartMargin, height - labelsTop - 2},
                       {m_span[After], m_span[Before] == (*m_history)[m_span[After]].previous
                                           ? -1
                                           : m_span[Before]});
}

void TimelineChart::paintHeading(QPainter &painter, double right) const
{
    const Theme &theme = Theme::current();
    constexpr double middle = headingHeight / 2.0 + 1;
    painter.setFont(chartFont());
    const auto addKey = [&](const QString &text, bool (*applies)(const HistoryStep &)) {
        if (std::ranges::none_of(m_history->steps,
                                 [applies](const auto &step) { return applies(*step); }))
            return std::optional<QPointF>();
        right -= QFontMetricsF(chartFont()).horizontalAdvance(text);
        painter.setPen(theme.muted);
        painter.drawText(QRectF(right, 1, m_width, headingHeight), Qt::AlignVCenter, text);
        right -= 28;
        return std::optional(QPointF(right + 18, middle));
    };
    if (const auto at =
            addKey(Tr::tr("Cannot be read"), [](const HistoryStep &step) { return step.isGap(); }))
        paintGapMark(painter, *at);
    if (const auto at = addKey(Tr::tr("Rule broken"),
                               [](const HistoryStep &step) { return step.brokenRules > 0; }))
        paintFlag(painter, *at, false, true);
    if (const auto at = addKey(Tr::tr("New cycle"), [](const HistoryStep &step) {
            return !step.changes.cycles[After].empty();
        }))
        paintFlag(painter, *at, true, true);
    painter.setFont(boxFont());
    painter.setPen(theme.text);
    painter.drawText(
        QRectF(chartMargin, 1, m_width, headingHeight), Qt::AlignVCenter,
        QFontMetricsF(boxFont()).elidedText(caption(), Qt::ElideRight, right - chartMargin));
}

/// The band covers the releases whose changes are on show.
void TimelineChart::paintSpan(QPainter &painter, int hovered) const
{
    const Theme &theme = Theme::current();
    const auto band = [&](int first, int last, const QColor &colour) {
        const double half = std::clamp(m_axis.slot() / 2, 2.0, 34.0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(QPointF(m_axis.xOf(first) - half, flagsLine - 7),
                                       QPointF(m_axis.xOf(last) + half, labelsTop)),
                                4, 4);
    };
    if (hovered >= 0)
        band(hovered, hovered, blend(theme.panel, theme.text, 0.06));
    const bool isOneStep = m_span[Before] == (*m_history)[m_span[After]].previous;
    band(m_span[isOneStep ? After : Before], m_span[After], blend(theme.panel, theme.text, 0.13));
}

void TimelineChart::paintTotal(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    const History &history = *m_history;
    const bool isInLines = history.hasLines();
    const Measure &measure = isInLines ? *linesMeasure() : *filesMeasure();
    qint64 least = history[m_span[After]].totalIn(isInLines);
    qint64 most = least;
    for (const std::shared_ptr<const HistoryStep> &step : history.steps) {
        least = step->isGap() ? least : std::min(least, step->totalIn(isInLines));
        most = std::max(most, step->totalIn(isInLines));
    }
    const auto pointOf = [&](int release) {
        const double share = most == least ? 0.5
                                           : double(history[release].totalIn(isInLines) - least)
                                                 / double(most - least);
        return QPointF(m_axis.xOf(release), totalBottom - share * (totalBottom - totalTop));
    };
    // Dotted over a gap, and where two totals are not comparable.
    std::array<QPainterPath, 2> lines;
    for (int release = 0; release < history.size(); ++release) {
        const HistoryStep &step = history[release];
        if (step.previous < 0)
            continue;
        const bool isSolid = step.previous == release - 1 && !step.hasGapIn(isInLines);
        QPainterPath &line = lines[isSolid ? 0 : 1];
        if (line.isEmpty() || line.currentPosition() != pointOf(step.previous))
            line.moveTo(pointOf(step.previous));
        line.lineTo(pointOf(release));
    }
    painter.strokePath(lines[0], QPen(theme.text, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(lines[1], QPen(theme.muted, 1.4, Qt::DotLine));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawEllipse(pointOf(m_span[After]), 3, 3);
    paintNote(painter, Qt::AlignLeft, (totalTop + totalBottom) / 2,
              isInLines ? Tr::tr("Lines") : Tr::tr("Total"), theme.text);
    const BothSides<QString> limits = numbersText({least, most}, measure);
    paintNote(painter, Qt::AlignRight, most == least ? pointOf(m_span[After]).y() : totalTop,
              limits[After], theme.muted);
    if (most != least)
        paintNote(painter, Qt::AlignRight, totalBottom - 2, limits[Before], theme.muted);
}

/// Heights go by the square root, so that small steps show beside a rewrite. The share that is only
/// likely is pale.
void TimelineChart::paintBars(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    BothSides<int> most{};
    for (const std::shared_ptr<const HistoryStep> &step : m_history->steps) {
        for (const Side side : {Before, After})
            most[side] = std::max(most[side], step->changes.countIncludes(side));
    }
    const double width = std::clamp(m_axis.slot() * 0.6, 1.0, 14.0);
    for (const Side side : {Before, After}) {
        const double direction = side == After ? -1 : 1;
        const QColor &colour = side == After ? theme.accent : theme.removed;
        const auto bar = [&](int release, int count, const QColor &fill) {
            const double length =
                count == 0
                    ? 0
                    : std::max(3.0, tallestBar * std::sqrt(double(count) / std::ranges::max(most)));
            painter.fillRect(QRectF(m_axis.xOf(release) - width / 2, barsLine + direction, width,
                                    direction * length)
                                 .normalized(),
                             fill);
        };
        for (int release = 0; release < m_history->size(); ++release) {
            const HistoryStep &step = (*m_history)[release];
            bar(release, step.changes.countIncludes(side), blend(colour, theme.panel, 0.6));
            bar(release, step.changes.countIncludes(side) - step.changes.countLikelyIncludes(side),
                colour);
        }
        paintNote(painter, Qt::AlignLeft, barsLine + direction * 8,
                  side == After ? addedNote() : removedNote(), colour);
        if (most[side] > 0)
            paintNote(painter, Qt::AlignRight, barsLine + direction * 8,
                      (side == After ? u'+' : u'−') + QLocale().toString(most[side]), theme.muted);
    }
}

void TimelineChart::paintMarks(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    const History &history = *m_history;
    painter.setPen(QPen(theme.boxBorder, 1));
    painter.drawLine(QPointF(m_axis.xOf(0), barsLine),
                     QPointF(m_axis.xOf(m_axis.count - 1), barsLine));
    const double radius = std::clamp(m_axis.slot() / 4, 0.7, 2.5);
    for (int release = 0; release < m_axis.count; ++release) {
        const QPointF at(m_axis.xOf(release), barsLine);
        const bool isRead = release < history.size();
        if (isRead && history[release].isGap()) {
            paintGapMark(painter, at);
            continue;
        }
        painter.setPen(isRead ? QPen(theme.panel, radius / 3) : QPen(theme.boxBorder, 1));
        painter.setBrush(isRead ? theme.text : theme.panel);
        painter.drawEllipse(at, radius, radius);
        if (!isRead)
            continue;
        const HistoryStep &step = history[release];
        const bool hasCycle = !step.changes.cycles[After].empty();
        const double apart = hasCycle && step.brokenRules > 0 ? 6 : 0;
        if (hasCycle)
            paintFlag(painter, {at.x() - apart, flagsLine}, true, true);
        if (step.brokenRules > 0)
            paintFlag(painter, {at.x() + apart, flagsLine}, false,
                      step.brokenRules > step.likelyBrokenRules);
    }
}

void TimelineChart::paintNote(QPainter &painter, Qt::Alignment side, double y, const QString &text,
                              const QColor &colour) const
{
    painter.setFont(chartFont());
    painter.setPen(colour);
    painter.drawText(QRectF(chartMargin, y - 8, m_width - 2 * chartMargin, 16),
                     int(side | Qt::AlignVCenter), text);
}

QStringList descriptionOfRelease(const History &history, int release)
{
    QStringList lines{history.listed(release).label, commitText(history.listed(release))};
    if (release >= history.size()) {
        lines << Tr::tr("It has not been read yet.");
    } else if (const HistoryStep &step = history[release]; step.isGap()) {
        lines << step.failure->text();
    } else {
        lines << changesOfStepText(step) << alarmsOfStep(step)
              << Tr::tr("%Ln file(s)", nullptr, step.files) << totalOfStepText(history, release);
    }
    lines.removeAll(QString());
    return lines;
}

} // namespace incmap
