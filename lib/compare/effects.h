#pragma once

#include "base/progress.h"
#include "compare/difference.h"

namespace incmap {

/// Works out what the changed includes do: which cycles come and go and, if `countsAllGraphs` is
/// set, how many graphs each change affects.
void addEffects(IncludeDifference &difference, const Progress &progress);

/// A file whose count of transitive includes changed.
struct Growth
{
    FileId file = noFile; ///< In After.
    QString name;
    BothSides<int> counts{};

    int change() const { return counts[After] - counts[Before]; }
};

/// The files whose counts of transitive includes changed, from the greatest rise to the greatest
/// fall.
std::vector<Growth> growthOf(const IncludeDifference &difference, const Progress &progress);

/// How all that one file pulls in, or all that includes it, has changed.
struct ReachChange
{
    Side side = After; ///< The latest that has the file.
    FileId file = noFile;
    GraphKind kind = GraphKind::Includes;
    int added = 0;
    int removed = 0;
};

/// One entry for each graph that holds a changed include.
std::vector<ReachChange> reachChangesOf(const IncludeDifference &difference,
                                        const Progress &progress);

} // namespace incmap
