#pragma once

#include "base/progress.h"

#include <QStringList>

namespace incmap {

/// When any of these was last written, replaced or removed, in milliseconds since the epoch. A
/// folder stands for the docs in it.
qint64 lastChangeOf(const QStringList &paths, const Progress &progress);
/// The same for these files and folders below `root`. A folder changes when a file comes or goes.
qint64 lastChangeBelow(const QString &root, const std::vector<std::string> &paths,
                       const Progress &progress);

} // namespace incmap
