#pragma once

#include "catalog/catalog.h"
#include "formats/mapfile.h"
#include "formats/picture.h"
#include "model/progress.h"
#include "sources/source.h"

namespace incmap {

/// One graph as its own file gives it, with its boxes tied to the catalog.
struct Drawing
{
    bool isRead = false;
    Outline outline;
    /// The text of the map; kept only if it was asked for.
    std::shared_ptr<const MapFile> mapFile;
    int mapIndex = 0;
    /// For a graph that has no map.
    std::shared_ptr<const Picture> picture;
};

/// Indexed as the catalog's graphs are.
struct Drawings
{
    std::vector<Drawing> all;
    std::vector<Problem> problems;
    /// Files that were read, with something to say about them.
    std::vector<Problem> warnings;
    /// A graph could not be read, and its name does not say whose it was.
    bool lostUnknownFile = false;
};

/// Reads these graphs in parallel, and adds the files that they link to the catalog. A file with
/// several maps adds a graph for each. Returns the graphs that were read.
std::vector<int> readDrawings(const Source &source, const std::vector<int> &graphs, bool keepText,
                              Catalog &catalog, Drawings &into, Progress &progress);

/// Reads an SVG or a .dot file, going by its content.
Result<Picture> readPicture(const Source &source, const std::string &path);

} // namespace incmap
