#pragma once

#include "doxygen/catalog.h"
#include "graph/filegraph.h"
#include "maps/graphvizgraph.h"

namespace incmap {

/// The topology of a graph that has a picture and no map. Box i is the picture's node i.
MapTopology topologyOfPicture(const GraphvizGraph &picture, GraphKind kind);

/// Gives a graph the labels, truncation marks, edges and curves of its picture. Edge areas, being
/// what the editor changes, outrank the picture's edges. Returns false, and changes nothing, if
/// the picture shows another graph.
bool applyPicture(const GraphvizGraph &picture, const Catalog &catalog, FileGraph &graph);

/// Whether the picture draws the graph, with most boxes where the map has them.
bool hasSameLayout(const GraphvizGraph &picture, const Catalog &catalog, const FileGraph &graph);

} // namespace incmap
