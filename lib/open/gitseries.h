#pragma once

#include "open/listedrelease.h"

namespace incmap {

/// Whether a path names several revisions: a range "A..B:DIR", or tags as in "v*:DIR".
bool isGitSeries(const QString &path);

/// Oldest first. Tags go by version. A range has, as in git, the commits after A; it follows first
/// parents, and leaves out those that do not change DIR. With no A it starts at the first commit.
Result<std::vector<ListedRelease>> listGitSeries(const QString &repository, const QString &path);

/// The paths of a history that starts at one tag and has the commits up to another. Empty unless
/// both come from git, and the later is no commit of a range.
QStringList pathsOfCommitsBetween(const ListedRelease &first, const ListedRelease &last);

} // namespace incmap
