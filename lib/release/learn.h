#pragma once

#include "catalog/filepages.h"
#include "release/release.h"

namespace incmap {

/// Fills the facts of a release whose graphs have been read: from its pages, then from drawn edges,
/// then from the order of the maps, each only for what the ones before left open.
void learnIncludes(const std::vector<FilePage> &pages, Release &release, Progress &progress);

} // namespace incmap
