#pragma once

#include "base/progress.h"

#include <QStringList>

namespace incmap {

/// When any of these was last written, replaced or removed, in milliseconds since the epoch. A
/// folder stands for the docs in it.
qint64 lastChangeOf(const QStringList &paths, const Progress &progress);

} // namespace incmap
