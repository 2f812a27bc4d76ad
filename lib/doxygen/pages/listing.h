#pragma once

#include "doxygen/pages/pagehead.h"

namespace incmap {

/// Reads a source listing, whose #include lines may stand anywhere and under any #if.
PageHead readListing(const TextFile &file);

/// How many #include lines that would find, from a search of the bytes alone.
int countIncludeLines(const TextFile &file);

} // namespace incmap
