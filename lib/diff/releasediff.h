#pragma once

#include "diff/causes.h"
#include "diff/mapchange.h"

namespace incmap {

/// Everything that differs between two releases, two maps, or the sides of a patch. Before holds
/// what was removed, After what was added.
struct ReleaseDiff : ReleasePair, Causes
{
    using ReleasePair::ReleasePair;

    struct Move
    {
        QString from;
        QString to;
    };
    /// A file whose count of transitive includes changed.
    struct Growth
    {
        FileId file = noFile; ///< In After.
        QString name;
        BothSides<int> counts{};

        int change() const { return counts[After] - counts[Before]; }
    };

    std::vector<Move> moves;
    /// Sets of files that include each other, each sorted.
    BothSides<std::vector<QStringList>> cycles;
    /// From the greatest rise to the greatest fall.
    std::vector<Growth> growth;
    /// By name; identical maps too.
    std::vector<MapChange> maps;
    /// One graph is compared, so there are no causes beyond its own.
    bool isSingleGraph = false;
    /// A file, a box or an include changed, certainly or likely.
    bool hasChanges = false;

    /// Otherwise some graphs are unseen, and a count of graphs is a lower bound.
    bool seesEveryGraph() const
    {
        return releases[Before]->isWhole() && releases[After]->isWhole();
    }
    std::vector<Problem> problems() const;
    int countMaps(MapChange::Status status) const;
    /// The indexes in `maps` of the include graphs that hold the includes of a file of `side`.
    std::vector<int> mapsHolding(Side side, FileId file) const;
    /// The index in `maps` of a file's graph, or -1.
    int mapOf(Side side, FileId file, GraphKind kind) const;
};

using ReleaseDiffPtr = std::shared_ptr<const ReleaseDiff>;

Result<ReleaseDiffPtr> compareReleases(const ReleasePtr &before, const ReleasePtr &after,
                                       Progress &progress);

/// Loads both sides at once and compares them. When one input is a file and the other a release,
/// the file is compared with its own graph in that release.
Result<ReleaseDiffPtr> compareInputs(const Input &before, const Input &after,
                                     const LoadOptions &options, Progress &progress);

} // namespace incmap
