#include "gui/canvas/boxlook.h"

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
    case Mark::Rewired:
        return theme.rewired;
    default:
        return {};
    }
}

BoxLook lookOf(const BoxState &state, const Theme &theme)
{
    constexpr double strong = 1.7;
    BoxLook look{theme.canvas, theme.boxBorder, theme.text, {}};
    if (!state.linked) {
        look = {
            theme.unlinkedFill, blend(theme.unlinkedFill, theme.boxBorder, 0.4), theme.muted, {}};
    } else if (state.directory >= 0) {
        look.fill = theme.directoryFill(state.directory);
    }
    if (state.external || state.mark == Mark::CutOff) {
        look.border = theme.muted;
        look.borderStyle = Qt::DotLine;
    }
    if (state.dimmed) {
        look.fill = blend(look.fill, theme.canvas, 0.4);
        look.border = blend(look.border, theme.canvas, 0.4);
        look.text = blend(theme.muted, theme.canvas, state.directory >= 0 ? 0 : 0.06);
    }
    if (state.lit || state.hovered || state.selected) {
        look.border = state.selected ? theme.accent : theme.text;
        look.text = theme.text;
        look.borderWidth = strong;
    }
    if (state.truncated)
        look.border = state.dimmed ? blend(theme.danger, theme.canvas, 0.5) : theme.danger;
    if (state.root)
        look = {theme.rootFill, theme.rootFill, theme.rootText, {}};

    if (const QColor colour = colourOf(state.mark, theme); colour.isValid() && state.dimmed) {
        look.border = blend(colour, theme.canvas, 0.65);
    } else if (colour.isValid()) {
        look.border = colour;
        look.borderWidth = strong;
        look.borderStyle =
            state.certain && state.mark != Mark::Removed ? Qt::SolidLine : Qt::DashLine;
        if (!state.root) {
            look.text = colour;
            look.fill = state.mark == Mark::Added     ? theme.accentFill
                        : state.mark == Mark::Removed ? theme.removedFill
                                                      : theme.rewiredFill;
        }
    } else if (state.found && !state.root) {
        look.fill = theme.foundFill;
        look.text = theme.text;
    }
    if (state.found)
        look.halo = blend(theme.found, theme.foundFill, 0.6);
    if (state.selected)
        look.halo = blend(theme.accent, theme.canvas, 0.6);
    if (state.hollow) {
        look.fill = state.selected || state.found || state.mark != Mark::None
                        ? look.border
                        : Theme::light().accent;
        look.border = look.fill;
        look.fill.setAlpha(state.selected || state.lit ? 70 : 20);
    }
    return look;
}

void paintRoundedBox(QPainter &painter, const QRectF &rect, const BoxLook &look)
{
    constexpr double radius = 4;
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
