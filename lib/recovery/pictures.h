#pragma once

#include "catalog/catalog.h"
#include "formats/picture.h"
#include "model/graph.h"

namespace incmap {

/// The outline of a graph that has a picture and no map. Box i is the picture's node i.
Outline outlineOfPicture(const Picture &picture, GraphKind kind);

/// Gives a graph the labels, truncation marks, edges and curves of its picture. Edge areas, being
/// what the editor changes, outrank the picture's edges. Returns false, and changes nothing, if
/// the picture shows another graph.
bool applyPicture(const Picture &picture, const Catalog &catalog, Graph &graph);

} // namespace incmap
