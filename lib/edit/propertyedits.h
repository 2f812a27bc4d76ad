#pragma once

#include "edit/editablemap.h"

/// Edits of the text that a box or a map carries. Values are plain text, with no entities.
namespace incmap {

enum class BoxField { Href, Title, Alt, Id, Coordinates };

QString fieldOf(const EditableMap &map, int box, BoxField field);
/// A server-side map has only links and coordinates.
bool hasField(const EditableMap &map, BoxField field);
/// An empty link or id is removed. Edge areas follow a new id.
Result<EditableMap> setField(const EditableMap &map, int box, BoxField field, const QString &value);

QString mapNameOf(const EditableMap &map);
/// The map's id, and the images of its page, follow if they used the old name.
Result<EditableMap> setMapName(const EditableMap &map, const QString &name);

} // namespace incmap
