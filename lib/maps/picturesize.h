#pragma once

#include <QSizeF>

#include <string_view>

namespace incmap {

/// The size in map pixels of a PNG, GIF, JPEG or SVG, from the start of its file. Invalid if it
/// states none, or is a bitmap that Graphviz had to shrink.
QSizeF pictureSizeOf(std::string_view start);

} // namespace incmap
