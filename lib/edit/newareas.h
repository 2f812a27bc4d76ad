#pragma once

#include "edit/editablemap.h"

namespace incmap {

/// An area apart from any file.
struct NewArea
{
    Shape shape = Shape::Rect;
    std::vector<double> coordinates;
    /// All but the shape and the coordinates. Names are in lower case, values unescaped.
    std::vector<std::pair<QByteArray, QString>> attributes;

    /// Null if it is missing.
    QString value(const QByteArray &name) const;
    /// A null value removes it.
    void set(const QByteArray &name, const QString &value);
};

NewArea copyOfArea(const EditableMap &map, const Area &area);

/// Adds areas after the others, spelt as the map's own are. Where Doxygen could not read that
/// spelling, and the map is Doxygen's, each is one plain line.
Splices appendAreas(const EditableMap &map, const std::vector<NewArea> &areas);

} // namespace incmap
