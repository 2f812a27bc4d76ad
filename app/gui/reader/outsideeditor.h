#pragma once

#include "base/problem.h"

namespace incmap {

/// Starts the user's own command, or else the desktop's program for such files. The problem says
/// why it did not.
Result<void> openInEditor(const QString &path, int line, const QString &command);

} // namespace incmap
