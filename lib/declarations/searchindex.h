#pragma once

#include "declarations/declaration.h"
#include "tree/filetree.h"

namespace incmap {

/// The classes, functions and macros in the files of Doxygen's own search box, each with only its
/// kind, name, text and place. Empty if the docs have none.
std::vector<Declaration> readSearchIndex(const FileTree &docs, Progress &progress);

} // namespace incmap
