#include "release/mappairs.h"

#include "maps/doxygennames.h"

#include <map>

namespace incmap {
namespace {

const GraphFiles &filesOf(const Comparison &comparison, Side side, int graph)
{
    return comparison.releases[side]->catalog().graphs()[graph];
}

/// Pairs the graphs of the same file and kind; failing that, those stored under the same name.
std::vector<BothSides<int>> pairGraphs(const Comparison &comparison)
{
    const std::vector<int> &before = comparison.releases[Before]->docs.maps();
    const std::vector<int> &after = comparison.releases[After]->docs.maps();
    const BothSides<bool> named{comparison.releases[Before]->subject != noFile,
                                comparison.releases[After]->subject != noFile};
    if (named[Before] && named[After] && before.size() == 1 && after.size() == 1)
        return {{before[0], after[0]}};

    std::multimap<FileId, int> byOwner;
    std::multimap<std::string_view, int> byStem;
    for (const int graph : after) {
        byOwner.emplace(filesOf(comparison, After, graph).owner, graph);
        byStem.emplace(filesOf(comparison, After, graph).stem, graph);
    }
    std::vector<bool> taken(comparison.releases[After]->catalog().graphs().size());
    const auto takeFrom = [&](auto range, GraphKind kind, bool namelessOnly) {
        for (auto it = range.first; it != range.second; ++it) {
            const GraphFiles &files = filesOf(comparison, After, it->second);
            const bool unclaimed = comparison.files.counterpart[After][files.owner] == noFile
                                   && !isShortName(files.stem);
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
        const GraphFiles &files = filesOf(comparison, Before, graph);
        const FileId twin = comparison.files.counterpart[Before][files.owner];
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

/// A graph that could not be read is a problem, not a graph that was removed. Sources have none,
/// and those of a site are not fetched.
bool isUnreadableOpposite(const Comparison &comparison, const BothSides<int> &graphs)
{
    if (graphs[Before] >= 0 && graphs[After] >= 0)
        return false;
    const Side side = graphs[Before] >= 0 ? Before : After;
    const Release &there = *comparison.releases[otherSide(side)];
    if (there.docs.isEmpty() || there.docs.hasMapsOnSite())
        return true;
    const GraphFiles &files = filesOf(comparison, side, graphs[side]);
    const FileId twin = comparison.files.counterpart[side][files.owner];
    const int graph = twin == noFile ? there.catalog().findGraph(files.stem)
                                     : there.catalog().file(twin).graph(files.kind);
    return (graph >= 0 && !there.docs.parsed(graph).isRead
            && !there.catalog().graphs()[graph].mainFile().empty())
           || (there.graph.hasUnknownFile && isShortName(files.stem));
}

} // namespace

std::vector<BothSides<int>> pairMaps(const Comparison &comparison)
{
    std::vector<BothSides<int>> pairs = pairGraphs(comparison);
    std::erase_if(pairs, [&](const BothSides<int> &graphs) {
        return isUnreadableOpposite(comparison, graphs);
    });
    return pairs;
}

} // namespace incmap
