#pragma once

#include "base/progress.h"
#include "compare/difference.h"

namespace incmap {

/// Works out what the changed includes do: which cycles come and go and, if `countsAllGraphs` is
/// set, how many graphs each change affects and `withGrowth` whose transitive includes grow.
void addEffects(const GraphPair &graphs, GraphDifference &difference, const Progress &progress,
                bool withGrowth = true);

/// How all that one file pulls in, or all that includes it, has changed.
struct ReachChange
{
    Side side = After; ///< The latest that has the file.
    FileId file = noFile;
    GraphKind kind = GraphKind::Includes;
    /// The file itself is not counted.
    BothSides<int> counts{};
    int added = 0;
    int removed = 0;
    bool isOnBothSides = true;
};

/// One entry for each graph that holds a changed include.
std::vector<ReachChange> reachChangesOf(const GraphPair &graphs, const GraphDifference &difference,
                                        const Progress &progress);

} // namespace incmap
