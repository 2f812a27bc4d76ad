#include "gui/publish/websvg.h"

#include "gui/canvas/counts.h"
#include "gui/canvas/groupboxes.h"
#include "report/phrase.h"

#include <QFontMetricsF>

namespace incmap {
namespace {

using BoxForm = Diagram::Box::Form;
using Colour = std::function<QColor(const Theme &)>;

QString figure(double value)
{
    return QString::number(std::round(value * 10) / 10, 'g', 8);
}

class WebSvgWriter
{
public:
    explicit WebSvgWriter(bool inPage)
        : m_inPage(inPage)
    {}

    void addBox(const Diagram::Box &box, const BoxState &state, const BoxLink &link)
    {
        m_bounds |= box.rect;
        if (!link.href.isEmpty())
            m_body += QStringLiteral("<a href=\"%1\"%2>")
                          .arg(printable(link.href).toHtmlEscaped(),
                               QLatin1String(m_inPage ? "" : " target=\"_top\""));
        else
            m_body += QLatin1String("<g>");
        if (!link.tooltip.isEmpty())
            m_body += QStringLiteral("<title>%1</title>").arg(link.tooltip.toHtmlEscaped());
        if (box.form == BoxForm::File)
            addFile(box, state);
        else if (box.form == BoxForm::Folder || box.form == BoxForm::Group)
            addFolder(box, state);
        else
            addStack(box);
        if (state.hasNewDeclarations && !box.isOpen)
            addBadge(box.rect.topRight() + QPointF(-2.5, 2.5));
        m_body += QLatin1String(link.href.isEmpty() ? "</g>\n" : "</a>\n");
    }

    void addArrow(const Diagram::Arrow &arrow, bool isStrong)
    {
        const Points &curve = arrow.curve;
        if (curve.size() < 4)
            return;
        m_bounds |= boundingRect(curve);
        const Colour colour = [&arrow](const Theme &theme) { return colourOf(arrow.ink, theme); };
        const double width =
            isStrong ? 1.5 : std::array{1.0, 1.1, 1.7, 2.4}[std::size_t(arrow.weight)];
        QString path;
        for (qsizetype i = 0; i < curve.size(); ++i)
            path += (i == 0   ? u'M'
                     : i == 1 ? u'C'
                              : u' ')
                    + figure(curve[i].x()) + u' ' + figure(curve[i].y());
        m_body +=
            QStringLiteral("<path class=\"%1\" d=\"%2\"/>")
                .arg(classOf(QLatin1String("fill:none;") + strokeOf(colour, width, arrow.style)),
                     path);
        if (!arrow.hasHead)
            return;
        const QPointF tip = arrow.pointsBack ? curve.first() : curve.last();
        const QPointF behind = arrow.pointsBack ? pointOnCubic(curve.constData(), 0.1)
                                                : pointOnCubic(&curve[curve.size() - 4], 0.9);
        const QPointF along = (behind - tip) * (6 / std::max(0.01, QLineF(tip, behind).length()));
        const QPointF across = QPointF(-along.y(), along.x()) * 0.45;
        QStringList corners;
        for (const QPointF &corner : {tip, tip + along + across, tip + along - across})
            corners << figure(corner.x()) << figure(corner.y());
        m_body += QStringLiteral("<path class=\"%1\" d=\"M%2z\"/>\n")
                      .arg(classOf(themedProperty("fill", colour)), corners.join(u' '));
    }

    void addLabel(const Diagram::Label &label, bool isAlarming)
    {
        addRect(label.rect, 8.5, &Theme::canvas, isAlarming ? &Theme::danger : &Theme::boxBorder);
        addRuns(
            {label.rect.center().x() - widthOfCounts(label.counts) / 2, label.rect.center().y()},
            label.counts, isAlarming ? &Theme::danger : &Theme::muted);
    }

    WebPicture finished(const LegendKeys &legend)
    {
        constexpr double margin = 8;
        addLegend(legend);
        const QRectF all = m_bounds.adjusted(-margin, -margin, margin, margin).toAlignedRect();
        QString style = QStringLiteral("svg text{font-family:\"%1\",sans-serif}svg a:hover "
                                       "rect,svg a:focus rect{stroke-width:2}%2")
                            .arg(boxFont().family().remove(u'"').toHtmlEscaped(),
                                 QLatin1String(m_inPage ? "" : ":root{color-scheme:light dark}"));
        const QString background = classOf(themedProperty("fill", &Theme::canvas));
        for (qsizetype i = 0; i < m_rules.size(); ++i)
            style += QStringLiteral("\n.k%1{%2}").arg(QString::number(i), m_rules[i]);
        return {QStringLiteral(
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%1 %2 %3 "
                    "%4\"%5>\n<style>%6</style>\n"
                    "<rect class=\"%7\" x=\"%1\" y=\"%2\" width=\"%3\" height=\"%4\"/>\n%8</svg>\n")
                    .arg(figure(all.x()), figure(all.y()), figure(all.width()),
                         figure(all.height()),
                         m_inPage ? QStringLiteral(" width=\"%1\"").arg(all.width()) : QString(),
                         style, background, m_body),
                all.size()};
    }

private:
    QString classOf(const QString &declarations)
    {
        if (!m_rules.contains(declarations))
            m_rules << declarations;
        return u'k' + QString::number(m_rules.indexOf(declarations));
    }

    static QString strokeOf(const Colour &colour, double width, Qt::PenStyle style)
    {
        return themedProperty("stroke", colour) + QStringLiteral("stroke-width:%1;").arg(width)
               + QLatin1String(style == Qt::DashLine  ? "stroke-dasharray:4 2"
                               : style == Qt::DotLine ? "stroke-dasharray:1 2"
                                                      : "");
    }

    void addRect(const QRectF &rect, double radius, const Colour &fill, const Colour &border,
                 double width = 1, Qt::PenStyle style = Qt::SolidLine)
    {
        m_body += QStringLiteral(
                      "<rect class=\"%1\" x=\"%2\" y=\"%3\" width=\"%4\" height=\"%5\" rx=\"%6\"/>")
                      .arg(classOf(themedProperty("fill", fill) + strokeOf(border, width, style)),
                           figure(rect.x() + 0.5), figure(rect.y() + 0.5), figure(rect.width() - 1),
                           figure(rect.height() - 1), figure(radius));
    }

    void addBoxOutline(const QRectF &rect, const BoxState &state)
    {
        const BoxLook look = lookOf(state, Theme::light());
        addRect(
            rect, 4, [&state](const Theme &theme) { return lookOf(state, theme).fill; },
            [&state](const Theme &theme) { return lookOf(state, theme).border; }, look.borderWidth,
            look.borderStyle);
    }

    /// From `start`, which is halfway up its left. A browser with another font keeps to the width
    /// that was measured here, which this returns.
    double addText(QPointF start, const QString &text, const QFont &font, const Colour &colour)
    {
        const double width = QFontMetricsF(font).horizontalAdvance(text);
        if (!text.isEmpty())
            m_body += QStringLiteral("<text class=\"%1\" x=\"%2\" y=\"%3\" textLength=\"%4\" "
                                     "lengthAdjust=\"spacingAndGlyphs\">%5</text>")
                          .arg(classOf(themedProperty("fill", colour)
                                       + QStringLiteral("font-size:%1px;font-weight:%2")
                                             .arg(font.pixelSize())
                                             .arg(int(font.weight()))),
                               figure(start.x()), figure(start.y() + font.pixelSize() * 0.36),
                               figure(width), printable(text).toHtmlEscaped());
        return width;
    }

    void addRuns(QPointF start, const TextLine &runs, const Colour &plain,
                 const QFont &font = countFont())
    {
        for (const TextRun &run : runs)
            start.rx() +=
                countGap + addText(start, run.text, font, [&](const Theme &theme) {
                    return run.mark == Mark::None ? plain(theme) : colourOf(run.mark, theme);
                });
    }

    void addFile(const Diagram::Box &box, const BoxState &state)
    {
        const Colour ink = [&state](const Theme &theme) { return lookOf(state, theme).text; };
        const QFont font = box.lettering == Diagram::Box::Lettering::Bold ? rootFont() : boxFont();
        const QString label =
            QFontMetricsF(font).elidedText(box.label, Qt::ElideMiddle, box.rect.width() - 4);
        addBoxOutline(box.rect, state);
        if (state.direct)
            addRect({box.rect.left() + 6.5, box.rect.center().y() - 2.5, 5, 5}, 2, ink, ink);
        addText(box.rect.center()
                    + QPointF(((state.direct ? directDotRoom : 0)
                               - QFontMetricsF(font).horizontalAdvance(label))
                                  / 2,
                              0),
                label, font, ink);
    }

    void addFolder(const Diagram::Box &box, const BoxState &state)
    {
        const bool isOneLine = box.isOpen || box.rect.height() <= oneLineFolderHeight;
        const auto look = [&](const Theme &theme) {
            return box.isOpen ? lookOfOpenFolder(box, state, theme) : lookOf(state, theme);
        };
        if (box.isOpen)
            addRect(
                box.rect, 8, [&](const Theme &theme) { return look(theme).fill; },
                [&](const Theme &theme) { return look(theme).border; });
        else
            addBoxOutline(box.rect, state);
        // No chevron stands before the name here.
        const QPointF start =
            box.rect.topLeft() + QPointF(box.isOpen ? 13 : 16, box.isOpen ? 14 : 12);
        const double width = addText(start, box.label, rootFont(),
                                     [&](const Theme &theme) { return look(theme).text; });
        addRuns(start + (isOneLine ? QPointF(width + countGap, 0) : QPointF(0, 16)), box.counts[0],
                &Theme::muted);
    }

    void addStack(const Diagram::Box &box)
    {
        addRect(box.rect, 4, &Theme::band, &Theme::line);
        QPointF start = box.rect.topLeft()
                        + QPointF(box.form == BoxForm::Strip ? 12 : 4, 3 + stripLineHeight / 2);
        for (const TextLine &line : box.counts) {
            addRuns(start, line, &Theme::muted,
                    box.form == BoxForm::Strip ? boxFont() : countFont());
            start.ry() += stripLineHeight;
        }
    }

    void addBadge(QPointF centre)
    {
        addRect({centre - QPointF(6.5, 6.5), QSizeF(13, 13)}, 6, &Theme::rootFill,
                &Theme::rootFill);
        addText(centre - QPointF(2.5, 0.5), QStringLiteral("ƒ"), countFont(), &Theme::rootText);
    }

    void addLegend(const LegendKeys &legend)
    {
        using Key = LegendKeys::Key;
        constexpr double narrowest = 360;
        const double right = m_bounds.left() + std::max(m_bounds.width(), narrowest);
        QPointF at(m_bounds.left(), m_bounds.bottom() + 20);
        for (const Key &key : legend.all()) {
            if (key.isForWindow)
                continue;
            const double room = key.form == Key::Text ? 0 : 24;
            const double length = room + QFontMetricsF(boxFont()).horizontalAdvance(key.text);
            if (at.x() > m_bounds.left() && at.x() + length > right)
                at = {m_bounds.left(), at.y() + 20};
            const QRectF swatch(at - QPointF(0, 7), QSizeF(18, 14));
            if (key.form == Key::Edge)
                m_body += QStringLiteral("<path class=\"%1\" d=\"M%2 %3h18\"/>")
                              .arg(classOf(strokeOf(key.colour ? key.colour : &Theme::muted, 1.4,
                                                    key.style)),
                                   figure(at.x()), figure(at.y()));
            else if (key.box.hasNewDeclarations)
                addBadge(swatch.center());
            else if (key.form != Key::Text)
                addFile({.rect = swatch, .label = key.sign}, key.box);
            addText(at + QPointF(room, 0), key.text, boxFont(), &Theme::muted);
            m_bounds |= QRectF(swatch.topLeft(), QSizeF(length, 14));
            at.rx() += length + 15;
        }
    }

    bool m_inPage;
    QString m_body;
    QStringList m_rules;
    QRectF m_bounds;
};

} // namespace

QString themedProperty(const char *property, const std::function<QColor(const Theme &)> &colourIn)
{
    // A program that does not know the second keeps the first.
    return QStringLiteral("%1:%2;%1:light-dark(%2,%3);")
        .arg(QLatin1String(property), colourIn(Theme::light()).name(),
             colourIn(Theme::dark()).name());
}

WebPicture webSvgOf(const Diagram &diagram, const Styling &styling,
                    const std::vector<BoxLink> &links, const LegendKeys &legend, bool inPage)
{
    WebSvgWriter writer(inPage);
    const auto addBoxes = [&](bool areOpen) {
        for (std::size_t i = 0; i < diagram.boxes.size(); ++i) {
            if (diagram.boxes[i].isOpen == areOpen && !diagram.boxes[i].rect.isNull())
                writer.addBox(diagram.boxes[i], styling.boxes[i],
                              i < links.size() ? links[i] : BoxLink());
        }
    };
    addBoxes(true);
    for (const Diagram::Arrow &arrow : diagram.arrows)
        writer.addArrow(arrow, false);
    for (const Diagram::Arrow &arrow : styling.arrows)
        writer.addArrow(arrow, true);
    addBoxes(false);
    for (const Diagram::Label &label : diagram.labels)
        writer.addLabel(label, diagram.arrows[label.owner].ink.role == Ink::Role::Danger);
    return writer.finished(legend);
}

} // namespace incmap
