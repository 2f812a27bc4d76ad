#pragma once

#include "gui/canvas/boxlook.h"

namespace incmap {

/// Paints a stack, the strip or a folder into `rect`.
void paintGroupBox(QPainter &painter, const QRectF &rect, const Diagram::Box &box,
                   const BoxState &state, const Theme &theme);

BoxLook lookOfOpenFolder(const Diagram::Box &box, const BoxState &state, const Theme &theme);

} // namespace incmap
