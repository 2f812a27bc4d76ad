#pragma once

#include "graph/filegraph.h"
#include "release/why.h"

namespace incmap {

/// The graph as a tree of shortest chains, with the other includes of each box beside it.
QString graphText(const FileGraph &graph);

QString whyText(const WhyReport &report);

/// A sorted form with no coordinates, ids or guesses, for line-by-line comparison. Never
/// translated.
QString stableText(const FileGraph &graph);

/// A name as a quoted string of the dot language.
QString dotString(QString text);
QString graphDot(const FileGraph &graph);

} // namespace incmap
