#pragma once

#include "model/graph.h"

namespace incmap {

/// The graph as a tree of shortest chains, with the other includes of each box beside it.
QString graphText(const Graph &graph);

/// Why the graph holds `node`; or, if that is -1, that it does not hold `header`.
QString reasonsText(const Graph &graph, int node, const QString &header);

/// A sorted form with no coordinates, ids or guesses, for line-by-line comparison. Never
/// translated.
QString stableText(const Graph &graph);

QString graphDot(const Graph &graph);
QByteArray graphsGraphMl(const std::vector<Graph> &graphs);

} // namespace incmap
