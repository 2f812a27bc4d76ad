#pragma once

#include "graph/includegraph.h"

namespace incmap {

/// By file, from the usual names of folders and files, and from who includes whom. `paths` are from
/// the project's root, and empty for what is no file of it. Roles that are `stated` stay.
std::vector<Role> guessRoles(const IncludeGraph &graph, const std::vector<QString> &paths,
                             const std::vector<std::optional<Role>> &stated);

/// Under a folder "include" at the top, or one below it.
bool liesInIncludeFolder(const QString &path);

} // namespace incmap
