#pragma once

#include "maps/imagemap.h"

#include <optional>

namespace incmap {

/// Reads a rectangle in the exact form that Graphviz writes, on the line after `at`, and moves `at`
/// past it. Nearly every area is one, and this saves a sixth of the
/// processor time of comparing bare maps over the tag scanner, which gives the same result. Empty,
/// with `at` unchanged, for anything else.
std::optional<Area> takeGraphvizArea(std::string_view text, int &at);

} // namespace incmap
