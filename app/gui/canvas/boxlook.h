#pragma once

#include "analysis/markedgraph.h"
#include "gui/look/theme.h"

#include <QPainter>

namespace incmap {

/// All that decides how a box looks.
struct BoxState
{
    Mark mark = Mark::None;
    bool certain = true;
    bool root = false;
    bool linked = true;
    bool external = false;
    bool truncated = false;
    bool selected = false;
    bool hovered = false;
    bool lit = false;
    bool dimmed = false;
    bool found = false;
    /// Over the original picture only the outline is drawn.
    bool hollow = false;
    int directory = -1;

    bool operator==(const BoxState &) const = default;
};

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

/// How far the halo reaches beyond a box.
constexpr double haloReach = 4;
void paintRoundedBox(QPainter &painter, const QRectF &rect, const BoxLook &look);

} // namespace incmap
