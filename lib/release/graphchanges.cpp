#include "release/graphchanges.h"

#include "compare/effects.h"

namespace incmap {

std::vector<GraphChange> graphChangesOf(const ReleaseDiff &diff, const Progress &progress)
{
    using Status = MapChange::Status;
    std::vector<GraphChange> changes;
    std::map<std::tuple<FileId, FileId, GraphKind>, std::size_t> places;
    const auto keyOf = [&diff](const FileRef &root, GraphKind kind) {
        const BothSides<FileId> ids = diff.bothOf(root);
        return std::tuple(ids[Before], ids[After], kind);
    };
    for (const MapChange &map : diff.maps) {
        if (map.isOnlyUndrawn() && diff.countsAllGraphs)
            continue;
        places.emplace(keyOf(map.latestRoot(), map.kind), changes.size());
        changes.push_back(
            {map.latestRoot(),
             map.kind,
             map.name,
             map.status,
             {std::max(0, map.boxCounts[Before] - 1), std::max(0, map.boxCounts[After] - 1)},
             int(map.added.size()),
             int(map.removed.size()),
             map.rewiredBoxes});
    }
    for (const ReachChange &reach : diff.countsAllGraphs
                                        ? reachChangesOf(diff.graphs(), diff, progress)
                                        : std::vector<ReachChange>()) {
        const FileRef root{reach.side, reach.file};
        const auto [place, isNew] = places.emplace(keyOf(root, reach.kind), changes.size());
        GraphChange &change = isNew ? changes.emplace_back() : changes[place->second];
        const Status status = reach.isOnBothSides   ? Status::Changed
                              : reach.side == After ? Status::Added
                                                    : Status::Removed;
        change = {root,          reach.kind,    diff.files.names[reach.side][reach.file],
                  status,        reach.counts,  reach.added,
                  reach.removed, change.rewired};
    }
    std::ranges::stable_sort(changes, [](const GraphChange &a, const GraphChange &b) {
        return std::tie(a.name, a.kind) < std::tie(b.name, b.kind);
    });
    return changes;
}

std::vector<FileId> graphsHolding(const ReleaseDiff &diff, const FileRef &file)
{
    std::vector<FileId> roots = diff.arcs[file.side].includedBy.reachable(file.file);
    const Release &release = *diff.releases[file.side];
    // A map can show a box without showing the way to it.
    for (const int map : release.docs.maps()) {
        const MapTopology &topology = release.docs.parsed(map).topology;
        if (topology.kind != GraphKind::IncludedBy
            && std::ranges::count(topology.boxes, file.file, &Box::file) > 0)
            roots.push_back(release.catalog().graphs()[map].owner);
    }
    std::ranges::sort(roots);
    return roots;
}

} // namespace incmap
