#pragma once

#include <QString>

namespace incmap {

/// Clicks and types in every view and in the editor, and reports for each the longest time in which
/// the window could not have answered. The paths are two releases, and the name of a map in both.
void measureInputs(const QString &before, const QString &after, const QString &map);

} // namespace incmap
