#include "diff/releasepair.h"

#include "analysis/filestats.h"

namespace incmap {

ReleasePair::ReleasePair(const ReleasePtr &before, const ReleasePtr &after)
    : releases{before, after}
    , files(matchFiles(*before, *after))
{
    for (const Side side : {Before, After}) {
        includes[side] = includeDigraph(releases[side]->facts);
        includers[side] = includes[side].reversed();
        limits[side] = GraphLimits(*releases[side]);
        const std::vector<DocFile> &all = releases[side]->catalog.files();
        hasPages[side] = std::ranges::any_of(all, [](const DocFile &f) { return !f.page.empty(); });
        hasNameless[side] =
            releases[side]->lostUnknownFile || std::ranges::any_of(all, &DocFile::isNameless);
    }
}

FileId ReleasePair::counterpartOf(Side side, const Node &node) const
{
    if (node.hasFile())
        return files.counterpart[side][node.file];
    return releases[otherSide(side)]->catalog.findUnresolved(node.name);
}

} // namespace incmap
