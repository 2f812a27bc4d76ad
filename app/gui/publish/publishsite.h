#pragma once

#include "place/openedrelease.h"

namespace incmap {

/// Writes a copy of the docs of `request` in which each file's page shows Incmap's pictures. With
/// two paths, the copy is of the second, and the pictures carry what changed since the first. The
/// folder appears whole or not at all. Returns the warnings. Keep it off the UI thread.
Result<std::vector<Problem>> publishSite(const Request &request, const QString &folder,
                                         Progress &progress);

} // namespace incmap
