#pragma once

#include "doxygen/entries.h"
#include "doxygen/recovery.h"

namespace incmap {

/// Takes the pages' #include lists, which hold just what Doxygen's preprocessor followed.
void learnFromLists(const PageReader &reader, EntryResolver &resolver, Recovery &recovery);

/// Takes the listings of the files that have no list. A listing shows every branch, so it comes
/// last, and never overrules what `maps` have proved.
void learnFromListings(const PageReader &reader, EntryResolver &resolver,
                       const std::vector<int> &maps, Recovery &recovery);

} // namespace incmap
