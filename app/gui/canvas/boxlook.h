#pragma once

#include "diagram/diagram.h"
#include "gui/look/theme.h"

namespace incmap {

struct BoxLook
{
    QColor fill;
    QColor border;
    QColor text;
    /// A ring around a selected or found box; invalid for none.
    QColor halo;
    double borderWidth = 1;
    Qt::PenStyle borderStyle = Qt::SolidLine;

    QPen pen() const;
};

BoxLook lookOf(const BoxState &state, const Theme &theme);

/// Invalid for Mark::None and Mark::CutOff.
QColor colourOf(Mark mark, const Theme &theme);

QColor colourOf(const Ink &ink, const Theme &theme);

/// How far the halo reaches beyond a box.
constexpr double haloReach = 4;
/// On the upper right corner, and within the reach of a halo.
void paintDeclarationsBadge(QPainter &painter, const QRectF &box, const Theme &theme);
/// The room before a label for the dot of a direct include, which paintDirectDot() draws.
constexpr double directDotRoom = 8;
void paintDirectDot(QPainter &painter, const QRectF &box, const BoxLook &look);
/// The card that shows behind the first box of a closed stack, and that box.
void paintStackedBox(QPainter &painter, const QRectF &rect, const BoxLook &look);
/// A small arrow that points right while something is closed, and down while it is open.
void paintChevron(QPainter &painter, QPointF centre, bool isOpen, const QColor &colour);
void paintRoundedBox(QPainter &painter, const QRectF &rect, const BoxLook &look);

} // namespace incmap
