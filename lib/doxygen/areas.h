#pragma once

#include "graph/filegraph.h"
#include "maps/mapfile.h"

namespace incmap {

/// Whether an area draws an edge, or a label or cluster of a directory graph, and is no box.
bool isEdgeArea(const MapFile &file, const Area &area);
bool isBoxArea(const MapFile &file, const Area &area);

/// The path of the root, from the map's id. Null where Doxygen wrote none.
QString rootNameOf(const MapFile &file, const ImageMap &map);

/// The boxes of a map and the edges of its edge areas. A missing root is made up as the first box.
/// `Box::file` is left for the caller; `kind` is what the file's name says.
MapTopology topologyOfMap(const MapFile &file, const ImageMap &map, GraphKind kind, bool partial);

/// Adds what only a shown graph needs: ids, links, titles, shapes, and the curves of edge areas.
/// `graph` holds the topology's boxes and edges.
void addAreaDetails(const MapFile &file, const ImageMap &map, FileGraph &graph);

/// Gives a unique id to each node whose own is empty, or repeats an earlier one.
void makeUpMissingIds(FileGraph &graph);

} // namespace incmap
