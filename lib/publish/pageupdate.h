#pragma once

#include "edit/editablemap.h"
#include "edit/save.h"

namespace incmap {

/// An edited map with the arrows that the editor shows.
struct DrawnMap
{
    EditableMap map;
    /// Its nodes are the map's boxes, with their names.
    FileGraph graph;
    /// By edge, from the parent to the child.
    std::vector<Points> curves;
};

/// Gives the bytes of a bitmap, in the format of that extension, for an SVG of that size.
using Rasteriser =
    std::function<QByteArray(const QByteArray &svg, QSize size, const QByteArray &format)>;

/// What makes a browser show the map that was saved at `path`: its picture drawn anew, and the page
/// with the map's areas. Files that would not change are left out. Reads the pages beside it, so
/// keep it off the UI thread.
Result<std::vector<FileWrite>> writesThatUpdatePage(const DrawnMap &drawn, const QString &path,
                                                    const Rasteriser &rasterise);

} // namespace incmap
