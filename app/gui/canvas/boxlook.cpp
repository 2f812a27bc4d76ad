#include "gui/canvas/boxlook.h"

#include <QPainter>

namespace incmap {

QPen BoxLook::pen() const
{
    // A pen of one device pixel takes the raster engine's fast path.
    QPen result(border, borderWidth, borderStyle);
    result.setCosmetic(borderWidth <= 1);
    return result;
}

QColor colourOf(Mark mark, const Theme &theme)
{
    switch (mark) {
    case Mark::Added:
        return theme.accent;
    case Mark::Removed:
        return theme.removed;
    case Mark::Edited:
        return theme.edited;
    default:
        return {};
    }
}

QColor colourOf(const Ink &ink, const Theme &theme)
{
    const QColor full = [&] {
        switch (ink.role) {
        case Ink::Role::QuietEdge:
            return blend(theme.edge, theme.canvas, theme.isDark ? 0 : 0.3);
        case Ink::Role::ChangedEdge:
            return blend(theme.edge, theme.text, 0.35);
        case Ink::Role::Muted:
            return theme.muted;
        case Ink::Role::Text:
            return theme.text;
        case Ink::Role::Added:
            return theme.accent;
        case Ink::Role::Removed:
            return theme.removed;
        case Ink::Role::Danger:
            return theme.danger;
        case Ink::Role::Edge:
            break;
        }
        return theme.edge;
    }();
    return ink.fade > 0 ? blend(full, theme.canvas, ink.fade) : full;
}

BoxLook lookOf(const BoxState &state, const Theme &theme)
{
    constexpr double strong = 1.7;
    BoxLook look{theme.canvas, theme.boxBorder, theme.text, {}};
    if (!state.linked) {
        look = {
            theme.unlinkedFill, blend(theme.unlinkedFill, theme.boxBorder, 0.4), theme.muted, {}};
    } else if (state.folder >= 0) {
        look.fill = theme.folderFill(state.folder);
        look.border = theme.folderBorder(state.folder);
    }
    if (state.breaksRule) {
        look.fill = theme.dangerFill;
        look.border = theme.danger;
    }
    if (state.external || state.mark == Mark::CutOff) {
        look.border = theme.muted;
        look.borderStyle = Qt::DotLine;
    }
    if (state.dimmed || state.recedes) {
        look.fill = blend(look.fill, theme.canvas, state.dimmed ? 0.7 : 0.55);
        look.border = blend(look.border, theme.canvas, state.dimmed ? 0.6 : 0.4);
        look.text = theme.muted;
    }
    if (state.lit || state.hovered || state.selected) {
        look.border =
            state.selected || state.hovered ? theme.text : blend(look.border, theme.text, 0.55);
        look.text = theme.text;
        look.borderWidth = state.selected ? 2 : state.hovered ? strong : 1;
    }
    if (state.holdsChanges && !state.lit && !state.hovered && !state.selected)
        look.border = blend(look.border, theme.text, 0.25);
    if (state.truncated)
        look.border = state.dimmed ? blend(theme.danger, theme.canvas, 0.5) : theme.danger;
    if (state.root)
        look = {theme.rootFill, theme.rootFill, theme.rootText, {}};

    if (const QColor colour = colourOf(state.mark, theme); colour.isValid() && state.dimmed) {
        look.border = blend(colour, theme.canvas, 0.65);
    } else if (colour.isValid()) {
        look.border = colour;
        look.borderWidth = state.selected || state.hovered || state.root ? 2 : 1.3;
        look.borderStyle = state.certain ? Qt::SolidLine : Qt::DashLine;
        if (!state.root) {
            look.text = colour;
            look.fill = state.mark == Mark::Added     ? theme.accentFill
                        : state.mark == Mark::Removed ? theme.removedFill
                                                      : theme.editedFill;
        }
    } else if (state.found && !state.root) {
        look.fill = theme.foundFill;
        look.text = theme.text;
    }
    if (state.found)
        look.halo = blend(theme.found, theme.foundFill, 0.6);
    if (state.selected)
        look.halo =
            blend(theme.text, theme.canvas, state.root || showsChange(state.mark) ? 0.6 : 0.85);
    if (state.hollow) {
        look.fill = state.selected || state.found || state.mark != Mark::None
                        ? look.border
                        : Theme::light().accent;
        look.border = look.fill;
        look.fill.setAlpha(state.selected || state.lit ? 70 : 20);
    }
    return look;
}

void paintDeclarationsBadge(QPainter &painter, const QRectF &box, const Theme &theme)
{
    constexpr double size = 13;
    const QRectF badge(box.right() + haloReach - size, box.top() - haloReach, size, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.rootFill);
    painter.drawEllipse(badge);
    QFont font = boxFont();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(theme.rootText);
    painter.drawText(badge.translated(0, -0.5), Qt::AlignCenter, QStringLiteral("ƒ"));
}

void paintDirectDot(QPainter &painter, const QRectF &box, const BoxLook &look)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.text);
    painter.drawEllipse(QPointF(box.left() + 9, box.center().y()), 2.2, 2.2);
}

void paintStackedBox(QPainter &painter, const QRectF &rect, const BoxLook &look)
{
    BoxLook behind = look;
    behind.halo = QColor();
    behind.borderWidth = 1;
    paintRoundedBox(painter, rect.adjusted(3, 2.5, 0, 2.5), behind);
    paintRoundedBox(painter, rect.adjusted(0, 0, -3, 0), look);
}

void paintChevron(QPainter &painter, QPointF centre, bool isOpen, const QColor &colour)
{
    const QPointF along = isOpen ? QPointF(0, 1.8) : QPointF(1.8, 0);
    const QPointF across = QPointF(along.y(), along.x()) * 2;
    const std::array points{centre - along + across, centre + along, centre - along - across};
    painter.setPen(QPen(colour, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.data(), int(points.size()));
}

void paintRoundedBox(QPainter &painter, const QRectF &rect, const BoxLook &look)
{
    constexpr double radius = 5;
    const QRectF inside = rect.adjusted(0.5, 0.5, -0.5, -0.5);
    if (look.halo.isValid()) {
        painter.setPen(QPen(look.halo, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(inside.adjusted(-1.5, -1.5, 1.5, 1.5), radius + 1.5, radius + 1.5);
    }
    painter.setPen(look.pen());
    painter.setBrush(look.fill);
    painter.drawRoundedRect(inside, radius, radius);
}

} // namespace incmap
