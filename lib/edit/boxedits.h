#pragma once

#include "edit/editablemap.h"

/// Edits of which boxes a map has, and in what order. New boxes come after all others.
namespace incmap {

Result<EditableMap> addBox(const EditableMap &map, const QRectF &bounds);
/// Their edge areas go with them.
Result<EditableMap> removeBoxes(const EditableMap &map, const std::vector<int> &boxes);

/// The boxes and the includes among them, as the UTF-8 text of a map.
QByteArray copyBoxes(const EditableMap &map, const std::vector<int> &boxes);
/// Takes the text of any map. Includes come along if this map stores its own.
Result<EditableMap> pasteBoxes(const EditableMap &map, const QByteArray &text, QPointF offset);

/// Where areas overlap, the first wins.
enum class OrderStep { First, Earlier, Later, Last };

/// For each position, the box that stands there once `boxes` have taken the step.
std::vector<int> orderAfter(OrderStep step, const std::vector<int> &boxes, int count);
Result<EditableMap> reorderBoxes(const EditableMap &map, const std::vector<int> &order);

} // namespace incmap
