#pragma once

#include "tree/filetree.h"

namespace incmap {

/// Those that may be of a class, a namespace or a group.
std::vector<std::string> classPagesAmong(const std::vector<std::string> &paths);

/// Whether the page of some class names a file that has neither a page nor a listing. It reads all
/// of those pages, so ask only where the docs have no listings of headers, which would tell.
bool classesNameUndocumentedFiles(const FileTree &source, const std::vector<std::string> &pages,
                                  Progress &progress);

} // namespace incmap
