#pragma once

#include <QString>

#include <functional>
#include <string>

namespace incmap {

/// Says whether git ignores a file or a folder, by its path from a root. Safe from any thread.
using IgnoreTest = std::function<bool(const std::string &path, bool isDirectory)>;

/// Empty if `root` is in no working tree, or is ignored itself.
IgnoreTest ignoreTestFor(const QString &root);

} // namespace incmap
