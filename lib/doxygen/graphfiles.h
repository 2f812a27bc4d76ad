#pragma once

#include "base/progress.h"
#include "doxygen/catalog.h"
#include "maps/graphvizgraph.h"
#include "maps/mapfile.h"
#include "tree/filetree.h"

namespace incmap {

/// One graph as its own file gives it, with its boxes tied to the catalog.
struct ParsedGraphFile
{
    bool isRead = false;
    MapTopology topology;
    /// The text of the map; kept only if it was asked for.
    std::shared_ptr<const MapFile> mapFile;
    int mapIndex = 0;
    /// For a graph that has no map.
    std::shared_ptr<const GraphvizGraph> picture;
};

/// Indexed as the catalog's graphs are.
struct ParsedGraphFiles
{
    std::vector<ParsedGraphFile> all;
    std::vector<Problem> problems;
    /// Files that were read, with something to say about them.
    std::vector<Problem> warnings;
    /// A graph could not be read, and its name does not say whose it was.
    bool lostUnknownFile = false;
};

/// Reads these graphs in parallel, and adds the files that they link to the catalog. A file with
/// several maps adds a graph for each. Returns the graphs that were read.
std::vector<int> readGraphFiles(const FileTree &source, const std::vector<int> &graphs,
                                bool keepText, Catalog &catalog, ParsedGraphFiles &into,
                                Progress &progress);

/// False only for a map that has no edge areas. It reads the file.
bool mayDrawEdges(const FileTree &source, const GraphFiles &graph, const Catalog &catalog);

/// Reads an SVG or a .dot file, going by its content.
Result<std::shared_ptr<const GraphvizGraph>> readPicture(const FileTree &source,
                                                         const std::string &path);

} // namespace incmap
