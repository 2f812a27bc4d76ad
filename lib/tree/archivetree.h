#pragma once

#include "base/progress.h"
#include "tree/filetree.h"

namespace incmap {

using PathTest = bool (*)(std::string_view path);

/// Reads the entries under `directory` of a tar, zip or 7z archive into memory; nothing is written
/// to disk. A file that is not needed is kept only if it is text, and there is room.
Result<FileTreePtr> openArchive(const QString &path, std::string_view directory, PathTest isNeeded,
                                Progress &progress);

} // namespace incmap
