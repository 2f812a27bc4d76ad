#pragma once

#include "gui/look/theme.h"

namespace incmap {

/// Widgets choose their part of it by object name: "panel", "page", "bar", "banner", "message",
/// "hint", "heading", "segments", "results", "footer" or "divided".
QString styleSheetOf(const Theme &theme);

} // namespace incmap
