#include "diff/releasediff.h"

#include "diff/effects.h"
#include "model/tr.h"

#include <map>

namespace incmap {
namespace {

const GraphFiles &filesOf(const ReleasePair &pair, Side side, int graph)
{
    return pair.releases[side]->catalog.graphs()[graph];
}

bool areComparable(GraphKind a, GraphKind b)
{
    return a == b || a == GraphKind::Unknown || b == GraphKind::Unknown;
}

/// Pairs the graphs of the same file and kind; failing that, those stored under the same name.
std::vector<BothSides<int>> pairGraphs(const ReleasePair &pair)
{
    const std::vector<int> &before = pair.releases[Before]->graphs;
    const std::vector<int> &after = pair.releases[After]->graphs;
    const BothSides<bool> named{!pair.releases[Before]->input.file.empty(),
                                !pair.releases[After]->input.file.empty()};
    if (named[Before] && named[After] && before.size() == 1 && after.size() == 1)
        return {{before[0], after[0]}};

    std::multimap<FileId, int> byOwner;
    std::multimap<std::string_view, int> byStem;
    for (const int graph : after) {
        byOwner.emplace(filesOf(pair, After, graph).owner, graph);
        byStem.emplace(filesOf(pair, After, graph).stem, graph);
    }
    std::vector<bool> taken(pair.releases[After]->catalog.graphs().size());
    const auto takeFrom = [&](auto range, GraphKind kind, bool namelessOnly) {
        for (auto it = range.first; it != range.second; ++it) {
            const GraphFiles &files = filesOf(pair, After, it->second);
            const bool unclaimed =
                pair.files.counterpart[After][files.owner] == noFile && !isShortName(files.stem);
            if (!taken[it->second] && areComparable(kind, files.kind)
                && (!namelessOnly || unclaimed)) {
                taken[it->second] = true;
                return it->second;
            }
        }
        return -1;
    };

    std::vector<BothSides<int>> pairs;
    for (const int graph : before) {
        const GraphFiles &files = filesOf(pair, Before, graph);
        const FileId twin = pair.files.counterpart[Before][files.owner];
        const int same = twin != noFile
                             ? takeFrom(byOwner.equal_range(twin), files.kind, false)
                             : takeFrom(byStem.equal_range(files.stem), files.kind, true);
        // One map against a release leaves the release's other graphs out.
        if (same >= 0 || named[Before] || !named[After])
            pairs.push_back({graph, same});
    }
    for (const int graph : after) {
        if (!taken[graph] && (named[After] || !named[Before]))
            pairs.push_back({-1, graph});
    }
    return pairs;
}

/// A graph that could not be read is a problem, not a graph that was removed.
bool isUnreadableOpposite(const ReleasePair &pair, const BothSides<int> &graphs)
{
    if (graphs[Before] >= 0 && graphs[After] >= 0)
        return false;
    const Side side = graphs[Before] >= 0 ? Before : After;
    const Release &there = *pair.releases[otherSide(side)];
    const GraphFiles &files = filesOf(pair, side, graphs[side]);
    const FileId twin = pair.files.counterpart[side][files.owner];
    const int graph = twin == noFile ? there.catalog.findGraph(files.stem)
                                     : there.catalog.file(twin).graph(files.kind);
    return (graph >= 0 && !there.drawings[graph].isRead
            && !there.catalog.graphs()[graph].mainFile().empty())
           || (there.lostUnknownFile && isShortName(files.stem));
}

struct Compared
{
    MapChange change;
    BothSides<std::vector<IncludeChange>> causes;
};

/// The includes that one pair of graphs shows to have changed.
std::vector<IncludeChange> causesIn(const Graph &graph, const GraphDiff &diff, Side side,
                                    const ReleasePair &pair)
{
    std::vector<IncludeChange> causes;
    for (const GraphDiff::EdgeChange &change : diff.edges[side]) {
        const Node &from = graph.nodes[graph.includer(graph.edges[change.edge])];
        const Node &to = graph.nodes[graph.included(graph.edges[change.edge])];
        if (change.isCause && from.hasFile() && !from.name.isEmpty() && !to.name.isEmpty()) {
            causes.push_back({from.file, to.file, comparedName(pair, side, from.file),
                              to.hasFile() ? comparedName(pair, side, to.file) : to.name,
                              change.certain, int(graph.kind != GraphKind::IncludedBy)});
        }
    }
    return causes;
}

Compared compareMaps(const ReleasePair &pair, const BothSides<int> &indexes, bool byFacts)
{
    BothSides<Graph> graphs;
    for (const Side side : {Before, After}) {
        if (indexes[side] >= 0)
            graphs[side] = graphOf(*pair.releases[side], indexes[side], Detail::Structure);
    }
    const GraphDiff diff = compareOrList(graphs[Before], graphs[After], indexes, pair);
    Compared compared{describeChange(indexes, graphs[Before], graphs[After], diff, pair.files), {}};
    // Edge areas can show what the pages do not, such as an edit.
    const bool drawn =
        graphs[Before].evidence == Evidence::Map && graphs[After].evidence == Evidence::Map;
    if (compared.change.kind != GraphKind::Other && (!byFacts || drawn)) {
        for (const Side side : {Before, After})
            compared.causes[side] = causesIn(graphs[side], diff, side, pair);
    }
    return compared;
}

void mergeCauses(std::vector<Compared> &compared, Side side, ReleaseDiff &diff)
{
    std::vector<IncludeChange> &all = diff.includeChanges[side];
    std::map<std::pair<QString, QString>, std::size_t> known;
    for (std::size_t i = 0; i < all.size(); ++i)
        known.emplace(std::pair(all[i].from, all[i].to), i);
    for (Compared &map : compared) {
        for (IncludeChange &cause : map.causes[side]) {
            const auto [entry, isNew] = known.emplace(std::pair(cause.from, cause.to), all.size());
            if (isNew) {
                all.push_back(std::move(cause));
            } else {
                all[entry->second].certain |= cause.certain;
                all[entry->second].graphs += cause.graphs;
            }
        }
    }
    for (IncludeChange &change : all)
        change.graphs = std::max(change.graphs, 1);
}

/// A graph comes or goes with Doxygen's settings too; it counts where nothing else explains it.
bool countsAsChange(const MapChange &map, const ReleasePair &pair)
{
    if (map.status != MapChange::Status::Added && map.status != MapChange::Status::Removed)
        return map.status == MapChange::Status::Changed;
    const Side side = map.status == MapChange::Status::Added ? After : Before;
    const FileId owner = filesOf(pair, side, map.graphs[side]).owner;
    const Release &here = *pair.releases[side];
    if (pair.files.counterpart[side][owner] != noFile)
        return !here.isWhole() && map.kind != GraphKind::IncludedBy;
    const Outline &outline = here.drawings[map.graphs[side]].outline;
    return !pair.releases[otherSide(side)]->isWhole() || !hasDirection(outline.kind)
           || pair.limits[otherSide(side)].wouldDraw(outline);
}

} // namespace

std::vector<Problem> ReleaseDiff::problems() const
{
    std::vector<Problem> all = releases[Before]->problems;
    all.insert(all.end(), releases[After]->problems.begin(), releases[After]->problems.end());
    return all;
}

int ReleaseDiff::countMaps(MapChange::Status status) const
{
    return int(std::ranges::count(maps, status, &MapChange::status));
}

std::vector<int> ReleaseDiff::mapsHolding(Side side, FileId file) const
{
    std::vector<int> holders = includers[side].reachable(file);
    std::sort(holders.begin(), holders.end());
    std::vector<int> found;
    for (int i = 0; i < int(maps.size()); ++i) {
        const int graph = maps[i].graphs[side];
        if (graph < 0 || maps[i].kind == GraphKind::IncludedBy)
            continue;
        const std::vector<Box> &boxes = releases[side]->drawings[graph].outline.boxes;
        if (std::ranges::binary_search(holders, filesOf(*this, side, graph).owner)
            || std::ranges::find(boxes, file, &Box::file) != boxes.end()) {
            found.push_back(i);
        }
    }
    return found;
}

int ReleaseDiff::mapOf(Side side, FileId file, GraphKind kind) const
{
    const FileId twin = files.counterpart[side][file];
    const int graph = releases[side]->catalog.file(file).graph(kind);
    const int opposite =
        twin == noFile ? -1 : releases[otherSide(side)]->catalog.file(twin).graph(kind);
    const auto found = std::ranges::find_if(maps, [&](const MapChange &map) {
        return (graph >= 0 && map.graphs[side] == graph)
               || (opposite >= 0 && map.graphs[otherSide(side)] == opposite);
    });
    return found == maps.end() ? -1 : int(found - maps.begin());
}

Result<ReleaseDiffPtr> compareReleases(const ReleasePtr &before, const ReleasePtr &after,
                                       Progress &progress)
{
    const auto diff = std::make_shared<ReleaseDiff>(before, after);
    std::vector<BothSides<int>> pairs = pairGraphs(*diff);
    std::erase_if(
        pairs, [&](const BothSides<int> &graphs) { return isUnreadableOpposite(*diff, graphs); });
    const bool whole = diff->seesEveryGraph();
    const bool named = !before->input.file.empty() || !after->input.file.empty();
    if (pairs.size() == 1 && pairs[0][Before] >= 0 && pairs[0][After] >= 0
        && !areComparable(filesOf(*diff, Before, pairs[0][Before]).kind,
                          filesOf(*diff, After, pairs[0][After]).kind)) {
        return failure(
            after->input.description(), 0,
            Tr::tr("this is another kind of graph than %1").arg(before->input.description()));
    }

    std::vector<Compared> compared(pairs.size());
    forEachInParallel(pairs.size(), progress,
                      [&](std::size_t i) { compared[i] = compareMaps(*diff, pairs[i], whole); });
    if (progress.isCancelled())
        return cancellation();

    if (!named)
        static_cast<Causes &>(*diff) = findCauses(*diff);
    diff->isSingleGraph = pairs.size() == 1 && !whole && diff->loneFiles[Before].empty()
                          && diff->loneFiles[After].empty();
    for (const Side side : {Before, After})
        mergeCauses(compared, side, *diff);
    for (const FileId file : diff->files.moved) {
        const auto shows = [&](int graph) {
            const std::vector<Box> &boxes = before->drawings[graph].outline.boxes;
            return std::ranges::find(boxes, file, &Box::file) != boxes.end();
        };
        if (!named || std::ranges::any_of(before->graphs, shows)) {
            diff->moves.push_back(
                {diff->files.withoutBuildPath(Before, before->catalog.file(file).name),
                 comparedName(*diff, Before, file)});
        }
    }
    std::ranges::sort(diff->moves, {}, &ReleaseDiff::Move::from);
    addEffects(*diff);

    diff->maps.reserve(compared.size());
    for (Compared &map : compared)
        diff->maps.push_back(std::move(map.change));
    std::ranges::stable_sort(diff->maps, [](const MapChange &a, const MapChange &b) {
        return std::tie(a.name, a.kind) < std::tie(b.name, b.kind);
    });
    diff->hasChanges =
        !diff->moves.empty() || std::ranges::any_of(diff->maps, [&](const MapChange &map) {
            return countsAsChange(map, *diff);
        });
    for (const Side side : {Before, After})
        diff->hasChanges |= !diff->loneFiles[side].empty() || !diff->includeChanges[side].empty();
    return diff;
}

Result<ReleaseDiffPtr> compareInputs(const Input &before, const Input &after,
                                     const LoadOptions &options, Progress &progress)
{
    BothSides<Result<ReleasePtr>> loaded{cancellation(), cancellation()};
    forEachInParallel(2, progress, [&](std::size_t side) {
        loaded[side] = loadRelease(side == Before ? before : after, options, progress);
    });
    for (const Result<ReleasePtr> &release : loaded) {
        if (!release)
            return failure(release.error());
    }
    // Between the sides of a patch, or two files, there is nothing else to show.
    if ((*loaded[Before])->graphs.empty() && (*loaded[After])->graphs.empty()) {
        for (const Result<ReleasePtr> &release : loaded) {
            if (!(*release)->problems.empty())
                return failure((*release)->problems.front());
        }
    }
    return compareReleases(*loaded[Before], *loaded[After], progress);
}

} // namespace incmap
