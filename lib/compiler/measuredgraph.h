#pragma once

#include "code/sourcetree.h"
#include "compiler/readings.h"
#include "graph/measurement.h"

namespace incmap {

/// Makes the graph say what the preprocessor found: the lines of each file, the includes that were
/// followed, and those that a macro names. It completes `measurement`, and gives it to the graph.
void adoptReadings(ImportedSources &sources, const FileTree &tree, const Readings &readings,
                   const std::vector<Readings::Unit> &units, Measurement measurement);

} // namespace incmap
