#include "release/comparison.h"

#include "analysis/closure.h"
#include "base/tr.h"
#include "compare/effects.h"
#include "compare/findchanges.h"
#include "release/mappairs.h"
#include "release/renames.h"

#include <QSet>

namespace incmap {
namespace {

/// Only a file's listing can tell an include that was removed from one that was switched off, or
/// show a line that Doxygen skipped, and listings are long. So they are read for the files that
/// seem to have changed, and for those that have such lines.
IncludeDifference differenceWithLines(const BothSides<Release *> &releases, Progress &progress)
{
    const GraphPair graphs{&releases[Before]->graph, &releases[After]->graph};
    IncludeDifference difference =
        differenceOf(graphs, matchReleases({releases[Before], releases[After]}, progress));
    BothSides<std::set<FileId>> wanted;
    for (const Side side : {Before, After}) {
        // On a site each listing is a request. That is worth it only before saying "no change".
        const Release &release = *releases[side];
        std::vector<FileId> files =
            release.input.source->isRemote() && !difference.isEmpty()
                ? std::vector<FileId>()
                : release.docs.filesWithSkippedLines(release.graph, progress);
        for (const auto &[include, fate] : difference.fates[side])
            files.push_back(include.first);
        for (const FileId file : files) {
            if (const FileId twin = difference.files.counterpart[side][file]; twin != noFile) {
                wanted[side].insert(file);
                wanted[otherSide(side)].insert(twin);
            }
        }
    }
    bool anyListing = false;
    for (const Side side : {Before, After}) {
        Release &release = *releases[side];
        release.addSourceLines({wanted[side].begin(), wanted[side].end()}, progress);
        anyListing =
            anyListing
            || (!release.graph.hasEveryLine && std::ranges::any_of(wanted[side], [&](FileId id) {
                   return release.graph.files[id].lines > 0;
               }));
    }
    return anyListing ? differenceOf(graphs, std::move(difference.files)) : difference;
}

BothSides<FileId> rootsOfMaps(const Comparison &comparison, const BothSides<int> &maps)
{
    const auto rootOn = [&](Side side) {
        return maps[side] < 0 ? noFile
                              : comparison.releases[side]->catalog().graphs()[maps[side]].owner;
    };
    return {rootOn(Before), rootOn(After)};
}

MapChange compareMap(const Comparison &comparison, const BothSides<int> &maps)
{
    BothSides<FileGraph> graphs;
    for (const Side side : {Before, After}) {
        if (maps[side] >= 0)
            graphs[side] = comparison.releases[side]->docs.graphOf(maps[side], Detail::Structure);
    }
    // Maps from before 1.8.15 would hide every change of an outside header.
    if (graphs[Before].linkedOnly && graphs[After].linkedOnly) {
        for (const Side side : {Before, After})
            graphs[side] = completed(std::move(graphs[side]), comparison.graph(side));
    }
    return compareFileGraphs(rootsOfMaps(comparison, maps), std::move(graphs), comparison).change;
}

std::vector<MapChange> compareMaps(const Comparison &comparison,
                                   const std::vector<BothSides<int>> &maps, Progress &progress)
{
    std::vector<MapChange> changes(maps.size());
    forEachInParallel(maps.size(), progress,
                      [&](std::size_t i) { changes[i] = compareMap(comparison, maps[i]); });
    std::ranges::stable_sort(changes, [](const MapChange &a, const MapChange &b) {
        return std::tie(a.name, a.kind) < std::tie(b.name, b.kind);
    });
    return changes;
}

GraphKind kindOfMaps(const Comparison &comparison, const BothSides<int> &maps)
{
    GraphKind kind = GraphKind::Unknown;
    for (const Side side : {After, Before}) {
        if (maps[side] >= 0 && kind == GraphKind::Unknown)
            kind = comparison.releases[side]->docs.parsed(maps[side]).topology.kind;
    }
    return kind;
}

/// For files that the user named: what was read beside them is no part of the comparison.
void narrowToNamedGraphs(Comparison &diff)
{
    BothSides<ByDirection<QSet<FileId>>> held;
    const auto hold = [&](const BothSides<FileId> &roots, GraphKind kind) {
        for (const Side side : {Before, After}) {
            for (const FileId file : roots[side] == noFile
                                         ? std::vector<int>()
                                         : diff.arcs[side][kind].reachable(roots[side]))
                held[side][kind].insert(file);
        }
    };
    for (const MapChange &map : diff.unexplainedMaps)
        hold(diff.bothOf(map.latestRoot()), map.kind);
    if (diff.subject)
        hold(diff.subject->roots, diff.subject->kind);
    const auto isOnBothSides = [&](const FileRef &file, GraphKind kind) {
        const BothSides<FileId> ids = diff.bothOf(file);
        return held[Before][kind].contains(ids[Before]) && held[After][kind].contains(ids[After]);
    };
    diff.narrow(
        [&](Side side, const IncludeChange &change) {
            return isOnBothSides({side, change.fromFile}, GraphKind::Includes)
                   || (change.toFile != noFile
                       && isOnBothSides({side, change.toFile}, GraphKind::IncludedBy));
        },
        [&](const Changes::Move &move) {
            return std::ranges::any_of(bothDirections, [&](GraphKind kind) {
                return held[Before][kind].contains(diff.files.counterpart[After][move.file]);
            });
        });
    diff.loneFiles = {};
}

/// A lower bound, for when not every includer is known.
void countMapsThatShow(const Release &release, std::vector<IncludeChange> &changes)
{
    std::vector<int> maps(release.graph.files.size());
    for (const int map : release.docs.maps()) {
        const MapTopology &topology = release.docs.parsed(map).topology;
        for (const Box &box : topology.boxes) {
            if (box.hasFile() && topology.kind == GraphKind::Includes)
                ++maps[box.file];
        }
    }
    for (IncludeChange &change : changes)
        change.graphs = std::max(1, maps[change.fromFile]);
}

/// A map comes or goes with Doxygen's settings too; it counts where nothing else explains it.
bool countsAsChange(const MapChange &map, const Comparison &comparison)
{
    if (map.roots[Before] != noFile && map.roots[After] != noFile)
        return map.status == MapChange::Status::Changed;
    const auto [side, root] = map.latestRoot();
    const IncludeGraph &there = comparison.graph(otherSide(side));
    if (comparison.files.counterpart[side][root] != noFile)
        return !comparison.releases[side]->isProject() && map.kind != GraphKind::IncludedBy
               && map.cutOff.empty();
    if (!comparison.releases[otherSide(side)]->isProject()
        || !comparison.releases[side]->isProject() || !hasDirection(map.kind))
        return true;
    return there.scope == IncludeGraph::Scope::Mapped
           && comparison.graph(side).files[root].clues.fanOut[map.kind]
                  < there.mapFanOutLimit[map.kind];
}

/// The one graph that a comparison is about, if there is just one.
std::optional<std::pair<FileRef, GraphKind>> subjectOf(const Comparison &diff)
{
    const Side latest = diff.releases[After]->subject != noFile ? After : Before;
    const FileId named = diff.releases[latest]->subject;
    if (diff.mapPairs.empty() && named != noFile)
        return {{{latest, named}, GraphKind::Includes}};
    const bool isOfProjects =
        diff.releases[Before]->isProject() && diff.releases[After]->isProject();
    const bool hasLoneFiles = !diff.loneFiles[Before].empty() || !diff.loneFiles[After].empty();
    if (diff.mapPairs.size() != 1 || isOfProjects || (named == noFile && hasLoneFiles))
        return std::nullopt;
    return {{diff.unexplainedMaps.front().latestRoot(), diff.unexplainedMaps.front().kind}};
}

/// Those that most graphs hold come first.
void rankIncludeChanges(IncludeDifference &difference)
{
    for (const Side side : {Before, After}) {
        for (std::vector<IncludeChange> *changes :
             {&difference.includeChanges[side], &difference.switched[side]})
            std::ranges::sort(*changes, [](const IncludeChange &a, const IncludeChange &b) {
                return std::tie(b.graphs, a.from, a.to) < std::tie(a.graphs, b.from, b.to);
            });
    }
}

} // namespace

IncludeDifference differenceOfProjects(const BothSides<Release *> &releases, Progress &progress)
{
    IncludeDifference difference = differenceWithLines(releases, progress);
    difference.countsAllGraphs = true;
    addEffects(difference, progress);
    rankIncludeChanges(difference);
    return difference;
}

Result<ComparisonPtr> compareReleases(BothSides<Release> releases, Progress &progress)
{
    const auto diff = std::make_shared<Comparison>();
    static_cast<IncludeDifference &>(*diff) =
        differenceWithLines({&releases[Before], &releases[After]}, progress);
    const bool isNamed = releases[Before].subject != noFile || releases[After].subject != noFile;
    diff->adopt(std::move(releases));

    std::vector<BothSides<int>> pairs = diff->mapPairs = pairMaps(*diff);
    const auto kindOn = [&](Side side) {
        return diff->releases[side]->catalog().graphs()[pairs[0][side]].kind;
    };
    if (pairs.size() == 1 && pairs[0][Before] >= 0 && pairs[0][After] >= 0
        && !areComparable(kindOn(Before), kindOn(After))) {
        return failure(diff->releases[After]->input.description(), 0,
                       Tr::tr("this is another kind of graph than %1")
                           .arg(diff->releases[Before]->input.description()));
    }
    // Comparing the maps of two releases takes half as long as reading them.
    if (diff->countsAllGraphs && !diff->isEmpty())
        std::erase_if(pairs,
                      [&](const auto &maps) { return hasDirection(kindOfMaps(*diff, maps)); });
    diff->unexplainedMaps = compareMaps(*diff, pairs, progress);
    if (progress.isCancelled())
        return cancellation();

    if (const auto subject = subjectOf(*diff))
        diff->subject =
            diff->compareGraphOf(subject->first, subject->second, Detail::Structure).change;
    if (isNamed)
        narrowToNamedGraphs(*diff);
    addEffects(*diff, progress);
    for (const Side side : {Before, After}) {
        for (std::vector<IncludeChange> *changes :
             {&diff->includeChanges[side], &diff->switched[side]}) {
            if (!diff->countsAllGraphs)
                countMapsThatShow(*diff->releases[side], *changes);
        }
    }
    rankIncludeChanges(*diff);
    const auto counts = [&diff](const MapChange &map) { return countsAsChange(map, *diff); };
    diff->hasChanges = !diff->isEmpty()
                       || (diff->subject ? counts(*diff->subject)
                                         : std::ranges::any_of(diff->unexplainedMaps, counts));
    return progress.isCancelled() ? Result<ComparisonPtr>(cancellation()) : diff;
}

void Comparison::adopt(BothSides<Release> sides)
{
    countsAllGraphs = sides[Before].isProject() && sides[After].isProject();
    for (const Side side : {Before, After}) {
        arcs[side].includes = Digraph(sides[side].graph);
        arcs[side].includedBy = arcs[side].includes.reversed();
        releases[side] = std::make_shared<const Release>(std::move(sides[side]));
        graphs[side] = &releases[side]->graph;
    }
}

std::vector<Problem> Comparison::problems() const
{
    std::vector<Problem> all = releases[Before]->problems;
    all.insert(all.end(), releases[After]->problems.begin(), releases[After]->problems.end());
    if (usersCode)
        std::ranges::copy(usersCode->release->problems, std::back_inserter(all));
    return all;
}

std::vector<MapChange> Comparison::compareEveryMap(Progress &progress) const
{
    return unexplainedMaps.size() == mapPairs.size() ? unexplainedMaps
                                                     : compareMaps(*this, mapPairs, progress);
}

ComparedGraph Comparison::compareGraphOf(const FileRef &file, GraphKind kind, Detail detail) const
{
    BothSides<FileId> roots = bothOf(file);
    // Maps can be paired although their files are not: by their own names, or by the user.
    const auto paired = std::ranges::find_if(mapPairs, [&](const BothSides<int> &maps) {
        return rootsOfMaps(*this, maps)[file.side] == file.file
               && (kindOfMaps(*this, maps) == GraphKind::IncludedBy)
                      == (kind == GraphKind::IncludedBy);
    });
    const Side there = otherSide(file.side);
    if (paired != mapPairs.end() && (*paired)[there] >= 0)
        roots = rootsOfMaps(*this, *paired);
    else if (roots[there] != noFile && releases[there]->docs.mapOf(roots[there], kind) < 0
             && !(graph(there).coversProject() && graph(there).files[roots[there]].isListed)
             && arcs[there][kind].from(roots[there]).empty() && paired != mapPairs.end())
        roots[there] = noFile;

    BothSides<FileGraph> versions;
    for (const Side side : {Before, After}) {
        if (roots[side] != noFile)
            versions[side] =
                completeGraphOf(*releases[side], roots[side],
                                kind == GraphKind::IncludedBy ? kind : GraphKind::Includes, detail);
    }
    return compareFileGraphs(roots, std::move(versions), *this);
}

Result<ComparisonPtr> compareInputs(const Input &before, const Input &after,
                                    const LoadOptions &options, Progress &progress)
{
    BothSides<Result<Release>> loaded{cancellation(), cancellation()};
    forEachInParallel(2, progress, [&](std::size_t side) {
        loaded[side] = loadRelease(side == Before ? before : after, options, progress);
    });
    for (const Result<Release> &release : loaded) {
        if (!release)
            return failure(release.error());
    }
    // Between the sides of a patch there may be nothing else to show.
    const auto isBlank = [](const Result<Release> &release) {
        return release->docs.maps().empty() && !release->graph.coversProject();
    };
    if (std::ranges::all_of(loaded, isBlank)) {
        for (const Result<Release> &release : loaded) {
            if (!release->problems.empty())
                return failure(release->problems.front());
        }
    }
    return compareReleases({std::move(*loaded[Before]), std::move(*loaded[After])}, progress);
}

} // namespace incmap
