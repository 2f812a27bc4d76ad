#pragma once

#include "edit/includeedits.h"

/// Edits of where boxes lie. Edge areas follow their boxes.
namespace incmap {

/// Curves as cubic Bezier points from parent to child, by the boxes of parent and child.
using BoxCurves = std::map<std::pair<int, int>, Points>;

/// A rectangle takes its new bounds; any other shape keeps its size and takes their centre. An
/// edge with an entry in `curves` is drawn along it.
Result<EditableMap> placeBoxes(const EditableMap &map, const std::map<int, QRectF> &bounds,
                               const BoxCurves &curves = {});
Result<EditableMap> moveBoxes(const EditableMap &map, const std::vector<int> &boxes,
                              QPointF offset);
/// Takes the numbers of a coords attribute, as they were typed.
Result<EditableMap> setBoxCoordinates(const EditableMap &map, int box, const QString &list);

/// The coordinates of a shape, moved.
std::vector<double> shifted(Shape shape, std::vector<double> coordinates, QPointF offset);

} // namespace incmap
