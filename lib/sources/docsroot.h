#pragma once

#include "model/progress.h"
#include "sources/source.h"

namespace incmap {

/// The docs root of a file: its folder, less the two levels of CREATE_SUBDIRS.
std::string_view docsRootOf(std::string_view path);

/// Whether the name is that of a map, or of the picture of an include graph.
bool isGraphFile(std::string_view fileName);

/// The files of a docs root, those in its CREATE_SUBDIRS folders too.
Result<std::vector<std::string>> listDocs(const Source &root);

/// The one docs folder in or below the root of `source`. Fails with SeveralReleases, and the
/// folders to choose from, when there are more.
Result<SourcePtr> findDocs(const SourcePtr &source, const Progress &progress);

Problem severalReleases(const QString &name, QStringList choices);

} // namespace incmap
