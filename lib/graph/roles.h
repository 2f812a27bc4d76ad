#pragma once

#include "base/patterns.h"
#include "graph/includegraph.h"

namespace incmap {

/// In the order of Role, as in --with, .incmap.toml and JSON.
QStringList roleNames();

struct RoleSettings
{
    /// By Role. They overrule the guesses, and the first that fits counts.
    std::array<Patterns, 4> patterns = {};
    /// If empty, the headers under a folder "include" at the top or one below it; if there are
    /// none, all headers.
    Patterns publicHeaders = {};
    /// They count as code does.
    QList<Role> with = {};
};

/// Gives each file of the project its role and its exposure. Only in a whole project is any set
/// aside.
void assignRoles(IncludeGraph &graph, const RoleSettings &settings);

/// The folder that docs were built in, with its slash, if all their paths are absolute.
QString buildFolderOf(const IncludeGraph &graph);

} // namespace incmap
