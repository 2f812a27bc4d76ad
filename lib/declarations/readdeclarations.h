#pragma once

#include "declarations/declaration.h"
#include "open/release.h"

namespace incmap {

/// Whether it was read from docs that have the pages of files.
bool hasPages(const Release &release);

/// Reads the pages of all files, and of the classes and namespaces that the docs link to. Once
/// cancelled, the answer means nothing.
Declarations readDeclarations(const Release &release, Progress &progress);

/// For a search. On a site it takes Doxygen's own index in place of the pages of the classes, so
/// the members have only a name and a place.
Declarations readSearchableDeclarations(const Release &release, Progress &progress);

} // namespace incmap
