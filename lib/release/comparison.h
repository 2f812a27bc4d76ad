#pragma once

#include "analysis/digraph.h"
#include "compare/difference.h"
#include "open/release.h"
#include "release/mapchange.h"
#include "release/uses.h"

namespace incmap {

/// Everything that differs between two releases, two maps, or the sides of a patch: the difference
/// of their include graphs, and under it that of each map.
struct Comparison : IncludeDifference
{
    BothSides<ReleasePtr> releases;
    /// Each side's includes, in both directions.
    BothSides<ByDirection<Digraph>> arcs;

    /// Each map with its counterpart, as pairMaps() gives them.
    std::vector<BothSides<int>> mapPairs;
    /// The changes of those maps that the changed includes say nothing about, by name. In a patch,
    /// and where no include changed, that is all of them, identical ones too.
    std::vector<MapChange> unexplainedMaps;
    /// Set if the comparison is about one file's graph, which is then compared whole.
    std::optional<MapChange> subject;
    /// A file, a box or an include changed, certainly or likely.
    bool hasChanges = false;

    /// After is Before without some includes, and exists nowhere else.
    bool isTrial = false;
    /// Set if it holds only the changes that concern this code.
    std::optional<UsersCode> usersCode;

    /// Takes the releases that were compared.
    void adopt(BothSides<Release> sides);
    std::vector<Problem> problems() const;
    /// By name, identical ones too. Keep it off the UI thread.
    std::vector<MapChange> compareEveryMap(Progress &progress) const;
    /// A file's graph on both sides, with all that is known. May read pictures.
    ComparedGraph compareGraphOf(const FileRef &file, GraphKind kind,
                                 Detail detail = Detail::Full) const;
};

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// What compareReleases() would say of the files and includes of two whole releases. It adds to
/// both the lines of the includes that changed.
IncludeDifference differenceOfProjects(const BothSides<Release *> &releases, Progress &progress);

Result<ComparisonPtr> compareReleases(BothSides<Release> releases, Progress &progress);

/// Loads both sides at once and compares them. When one input is a file and the other a release,
/// the file is compared with its own graph in that release.
Result<ComparisonPtr> compareInputs(const Input &before, const Input &after,
                                    const LoadOptions &options, Progress &progress);

} // namespace incmap
