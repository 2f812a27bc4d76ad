#include "doxygen/fetching.h"

#include "maps/filekind.h"

namespace incmap {
namespace {

std::string mapBesidePicture(const GraphFiles &graph)
{
    const std::string &picture = graph.svg.empty() ? graph.bitmap : graph.svg;
    return !graph.map.empty() && !graph.inPage ? graph.map
           : picture.empty()                   ? std::string()
                             : joinPath(directoryOf(picture), graph.stem + ".map");
}

} // namespace

std::vector<std::string> fetchListings(const FileTree &source, const Catalog &catalog,
                                       const std::vector<FileId> &files, Progress &progress)
{
    std::vector<std::string> paths;
    paths.reserve(files.size());
    for (const FileId file : files)
        paths.push_back(file < catalog.fileCount() ? catalog.file(file).listing : std::string());
    if (!source.isRemote())
        return paths;
    const auto isMissing = [&source](const std::string &path) {
        const Result<QByteArray> bytes = source.read(path);
        return !bytes && bytes.error().cause == Problem::Cause::Missing;
    };

    // Docs are often published without any listings, and asking for each would double the wait.
    constexpr std::size_t samples = 12;
    std::vector<std::string> named = paths;
    std::erase(named, std::string());
    std::vector<std::string> sample;
    for (std::size_t i = 0; i < samples && named.size() > samples; ++i)
        sample.push_back(named[i * named.size() / samples]);
    source.prefetch(sample, progress);
    if (!sample.empty() && std::ranges::all_of(sample, isMissing))
        return std::vector<std::string>(files.size());

    source.prefetch(named, progress);
    for (std::string &path : paths) {
        if (!path.empty() && isMissing(path))
            path.clear();
    }
    return paths;
}

std::vector<std::string> filesThatDraw(const Catalog &catalog, const std::vector<int> &graphs)
{
    std::vector<std::string> paths;
    for (const int graph : graphs)
        paths.insert(paths.end(), {mapBesidePicture(catalog.graphs()[graph]),
                                   catalog.graphs()[graph].drawing()});
    return paths;
}

void adoptFetchedMaps(const FileTree &source, const std::vector<int> &graphs, Catalog &catalog)
{
    for (const int index : graphs) {
        GraphFiles &graph = catalog.graph(index);
        const std::string map = mapBesidePicture(graph);
        if (const Result<TextFile> text = source.readText(map);
            text && kindOfFile(text->view()) == FileKind::Map) {
            graph.map = map;
            graph.inPage = false;
        }
    }
}

} // namespace incmap
