#pragma once

#include "formats/pagehead.h"

namespace incmap {

/// Reads a source listing, whose #include lines may stand anywhere and under any #if.
PageHead readListing(const TextFile &file);

} // namespace incmap
