#include "place/placecosts.h"

namespace incmap {
namespace {

template<typename Count>
auto countIn(const Release &release, CostOptions options, Progress &progress, const Count &count)
{
    options.roots = options.roots.seenFrom({QString(), release.input.tree.rootInProject});
    std::vector<FileId> unread;
    for (FileId id = 0;
         options.measure && options.measure->needsText() && id < release.catalog().fileCount();
         ++id) {
        if (release.graph.files[id].lines == 0)
            unread.push_back(id);
    }
    if (unread.empty())
        return count(release.graph, options);
    IncludeGraph graph = release.graph;
    release.docs.addSourceLines(unread, graph, progress);
    return count(graph, options);
}

} // namespace

Result<Costs> costsOf(const Release &release, const CostOptions &options, Progress &progress)
{
    return countIn(release, options, progress,
                   [&](const IncludeGraph &graph, const CostOptions &own) {
                       return costsOf(graph, own, progress);
                   });
}

qint64 totalOf(const Release &release, const CostOptions &options, Progress &progress)
{
    return countIn(release, options, progress,
                   [&](const IncludeGraph &graph, const CostOptions &own) {
                       return totalOf(graph, own, progress);
                   });
}

} // namespace incmap
