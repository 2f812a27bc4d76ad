#include "diff/releasepair.h"

#include "analysis/filestats.h"

namespace incmap {
namespace {

/// A limit shows as several graphs with the same, largest, size.
int nodeLimitOf(const Release &release)
{
    constexpr int doxygenDefault = 50;
    int largest = 0;
    int ties = 0;
    for (const int graph : release.graphs) {
        const auto size = int(release.drawings[graph].outline.boxes.size());
        ties = size > largest ? 1 : ties + int(size == largest);
        largest = std::max(largest, size);
    }
    if (!release.isWhole())
        return doxygenDefault;
    return ties > 1 || largest == doxygenDefault ? largest : std::numeric_limits<int>::max();
}

} // namespace

ReleasePair::ReleasePair(const ReleasePtr &before, const ReleasePtr &after)
    : releases{before, after}
    , files(matchFiles(*before, *after))
{
    for (const Side side : {Before, After}) {
        includes[side] = includeDigraph(releases[side]->facts);
        includers[side] = includes[side].reversed();
        nodeLimit[side] = nodeLimitOf(*releases[side]);
    }
}

FileId ReleasePair::counterpartOf(Side side, const Node &node) const
{
    if (node.hasFile())
        return files.counterpart[side][node.file];
    return releases[otherSide(side)]->catalog.findUnresolved(node.name);
}

} // namespace incmap
