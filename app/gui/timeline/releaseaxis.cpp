#include "gui/timeline/releaseaxis.h"

#include "gui/look/theme.h"
#include "report/words.h"

namespace incmap {

QFont chartFont()
{
    QFont font = boxFont();
    font.setPixelSize(11);
    return font;
}

void paintReleaseLabels(QPainter &painter, const History &history, const ReleaseAxis &axis,
                        const QRectF &area, const std::vector<int> &wanted)
{
    constexpr double widest = 130;
    constexpr double gap = 9;
    std::vector<QRectF> taken;
    const auto paint = [&](int release, bool isBold) {
        QFont font = chartFont();
        font.setWeight(isBold ? QFont::DemiBold : QFont::Normal);
        const QFontMetricsF metrics(font);
        // The id of a commit says nothing about where on the axis it lies.
        const ListedRelease &listed = history.listed(release);
        const QString name = listed.isCommit && !isBold ? listed.date.date().toString(Qt::ISODate)
                                                        : printable(listed.label.left(200));
        const QString text = metrics.elidedText(name, Qt::ElideMiddle, widest);
        QRectF rect(0, area.top(), std::ceil(metrics.horizontalAdvance(text)), area.height());
        rect.moveLeft(std::max(area.left(), std::min(axis.xOf(release) - rect.width() / 2,
                                                     area.right() - rect.width())));
        if (std::ranges::any_of(taken, [&](const QRectF &other) { return other.intersects(rect); }))
            return;
        taken.push_back(rect.adjusted(-gap, 0, gap, 0));
        painter.setFont(font);
        painter.setPen(isBold ? Theme::current().text : Theme::current().muted);
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
    };
    for (const int release : wanted) {
        if (release >= 0)
            paint(release, true);
    }
    paint(0, false);
    paint(axis.count - 1, false);
    const double usual =
        QFontMetricsF(chartFont()).horizontalAdvance(history.listed(axis.count / 2).label.left(30));
    const int stride =
        std::max(1, int(std::ceil((std::min(widest, usual) + 2 * gap) / axis.slot())));
    for (int release = stride; release < axis.count; release += stride)
        paint(release, false);
}

} // namespace incmap
