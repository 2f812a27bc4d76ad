#include "gui/canvas/groupboxes.h"

#include "gui/canvas/counts.h"

namespace incmap {
namespace {

void paintClosedStack(QPainter &painter, const QRectF &rect, const Diagram::Box &box,
                      const BoxState &state, const Theme &theme)
{
    const BoxLook look = lookOf(state, theme);
    paintStackedBox(painter, rect, look);
    if (state.direct)
        paintDirectDot(painter, rect, look);

    const QString &count = box.counts[0][0].text;
    QRectF badge({}, stackBadgeSizeOf(count));
    badge.moveTopRight(rect.topRight() + QPointF(-7, 3));
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.fill == theme.canvas ? theme.unlinkedFill : theme.canvas);
    painter.drawRoundedRect(badge, 8, 8);
    painter.setPen(look.text);
    painter.drawText(badge, Qt::AlignCenter, count);
    QRectF label = rect.adjusted(boxPadding + (state.direct ? directDotRoom : 0), 0, 0, 0);
    label.setRight(badge.left());
    painter.drawText(
        label, Qt::AlignVCenter,
        QFontMetricsF(boxFont()).elidedText(box.label, Qt::ElideMiddle, label.width()));
}

/// Of an open stack.
void paintGutter(QPainter &painter, const QRectF &rect, const Diagram::Box &box, const Theme &theme)
{
    const QString &count = box.counts[0][0].text;
    const QRectF gutter(rect.topLeft(), QSizeF(stackGutter, rect.height()));
    paintChevron(painter, {gutter.center().x(), gutter.top() + 15}, true, theme.muted);
    QFont small = boxFont();
    small.setPixelSize(count.size() <= 2 ? 11 : 9);
    painter.setFont(small);
    if (gutter.height() > 2 * boxHeight)
        painter.drawText(gutter.adjusted(0, 24, 0, 0), Qt::AlignHCenter, count);
}

void paintStripText(QPainter &painter, const QRectF &rect, const Diagram::Box &box,
                    const Theme &theme)
{
    QPointF at = rect.topLeft() + QPointF(0, 3);
    paintChevron(painter, at + QPointF(13, stripLineHeight / 2), box.isOpen, theme.muted);
    const QFontMetricsF metrics(boxFont());
    for (const TextLine &line : box.counts) {
        at.setX(rect.left() + 24);
        for (const TextRun &run : line) {
            const QRectF room(at, QPointF(rect.right(), at.y() + stripLineHeight));
            painter.setPen(run.mark == Mark::None ? theme.muted : colourOf(run.mark, theme));
            painter.drawText(room, Qt::AlignVCenter,
                             metrics.elidedText(run.text, Qt::ElideRight, room.width()));
            at.rx() += metrics.horizontalAdvance(run.text) + stripRunGap;
        }
        at.ry() += stripLineHeight;
    }
}

void paintClosedFolder(QPainter &painter, const QRectF &rect, const Diagram::Box &box,
                       const BoxState &state, const Theme &theme)
{
    const BoxLook look = lookOf(state, theme);
    paintRoundedBox(painter, rect, look);
    painter.setFont(rootFont());
    painter.setPen(look.text);
    const QRectF line(rect.left() + folderTextInset, rect.top() + 4, rect.width(), 16);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextDontClip, box.label);
    const QPointF toCounts =
        rect.height() > oneLineFolderHeight
            ? QPointF(0, 16)
            : QPointF(QFontMetricsF(rootFont()).horizontalAdvance(box.label) + countGap, 0);
    paintCounts(painter, line.translated(toCounts), box.counts[0], theme.muted);
    paintChevron(painter, {rect.left() + 13, line.center().y()}, false, theme.muted);
}

void paintOpenFolder(QPainter &painter, const QRectF &rect, const Diagram::Box &box,
                     const BoxState &state, const Theme &theme)
{
    const BoxLook look = lookOfOpenFolder(box, state, theme);
    const bool isGroup = box.form == Diagram::Box::Form::Group;
    painter.setBrush(look.fill);
    painter.setPen(QPen(look.border, state.selected ? 2 : 1));
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    const QRectF heading(rect.left() + (isGroup ? 13 : folderTextInset), rect.top(), rect.width(),
                         folderHeading - 2);
    if (!isGroup)
        paintChevron(painter, {rect.left() + 14, heading.center().y()}, true, theme.muted);
    painter.setFont(rootFont());
    painter.setPen(look.text);
    painter.drawText(heading, Qt::AlignVCenter, box.label);
    paintCounts(painter,
                heading.translated(QFontMetricsF(rootFont()).horizontalAdvance(box.label) + 10, 0),
                box.counts[0], theme.muted);
}

} // namespace

BoxLook lookOfOpenFolder(const Diagram::Box &box, const BoxState &state, const Theme &theme)
{
    const QColor own = state.folder < 0 ? theme.unlinkedFill : theme.folderFill(state.folder);
    const QColor markColour = colourOf(state.mark, theme);
    const bool isGroup = box.form == Diagram::Box::Form::Group;
    // Levels take turns, so that each stands out from the one around it.
    return {isGroup ? theme.band : blend(theme.canvas, own, box.depth % 2 == 0 ? 0.42 : 0.9),
            state.selected         ? theme.text
            : markColour.isValid() ? markColour
            : state.lit            ? theme.muted
            : state.folder < 0     ? theme.line
                                   : blend(theme.folderBorder(state.folder), theme.canvas, 0.45),
            markColour.isValid()       ? markColour
            : isGroup || !state.linked ? theme.muted
                                       : theme.text,
            {}};
}

void paintGroupBox(QPainter &painter, const QRectF &rect, const Diagram::Box &box,
                   const BoxState &state, const Theme &theme)
{
    using Form = Diagram::Box::Form;
    constexpr double smallestZoom = 0.3;
    const bool isLegible = painter.worldTransform().m11() >= smallestZoom;
    painter.setFont(boxFont());
    if ((box.form == Form::Folder && box.isOpen) || box.form == Form::Group) {
        paintOpenFolder(painter, rect, box, state, theme);
    } else if (box.isOpen || box.form == Form::Strip) {
        const bool standsOut = state.hovered || (!box.isOpen && (state.lit || state.selected));
        const QColor halo = state.found && !box.isOpen ? lookOf(state, theme).halo : QColor();
        paintRoundedBox(painter, rect,
                        {theme.band, standsOut ? theme.muted : theme.line, {}, halo});
        if (isLegible)
            (box.form == Form::Strip ? paintStripText : paintGutter)(painter, rect, box, theme);
    } else if (!isLegible) {
        painter.fillRect(rect, lookOf(state, theme).border);
    } else {
        (box.form == Form::Folder ? paintClosedFolder : paintClosedStack)(painter, rect, box, state,
                                                                          theme);
    }
}

} // namespace incmap
