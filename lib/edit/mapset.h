#pragma once

#include "doxygen/docsroot.h"
#include "maps/mapfile.h"
#include "tree/input.h"

namespace incmap {

/// The files that hold the maps of an input, sorted: every .map of a folder, or its pages if it
/// has none. A picture, or a page that only shows one, stands for the map beside it.
Result<DocsListing> mapFilesOf(const Input &input, Progress &progress);

/// A file of mapFilesOf, with the bytes that it was read from.
struct ReadMap
{
    QByteArray bytes;
    MapFile file;
};

/// Empty for a file in a folder that only has the name of a map, as a linker's does.
std::optional<Result<ReadMap>> readMapOf(const Input &input, const std::string &path);

} // namespace incmap
