#pragma once

#include "gui/canvas/measures.h"

#include <QPainter>

namespace incmap {

/// The small figures on folders and arrows.

constexpr double countGap = 7;
QFont countFont();

double widthOfCounts(const TextLine &counts);
/// From the left of `area`, centred in its height. Unmarked runs are in `plain`.
void paintCounts(QPainter &painter, const QRectF &area, const TextLine &counts,
                 const QColor &plain);

constexpr double folderHeading = 30;
constexpr double oneLineFolderHeight = 24;
/// From the left of a folder's box to its name.
constexpr double folderTextInset = 24;

} // namespace incmap
