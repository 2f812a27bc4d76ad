#include "place/othermaps.h"

#include "base/tr.h"
#include "doxygen/docsroot.h"
#include "place/firstplace.h"
#include "tree/disktree.h"

#include <QFileInfo>

namespace incmap {
namespace {

/// What to load for a graph of a file: its map, or else its page.
std::optional<Input> findGraphIn(const FileTreePtr &source, const DocFile &file, GraphKind kind)
{
    Result<DocsListing> listing = listDocs(*source);
    if (!listing)
        return std::nullopt;
    const Catalog catalog(std::move(listing->paths));
    if (const int graph = catalog.findGraph(graphStemOf(file.stem, kind));
        graph >= 0 && !catalog.graphs()[graph].mainFile().empty())
        return Input{source, catalog.graphs()[graph].mainFile()};
    const Catalog::Pages pages = catalog.pagesOf(file.stem);
    if ((source->isExcerpt() && !source->isRemote())
        || (pages.page.empty() && pages.listing.empty()))
        return std::nullopt;
    return Input{source, pages.page.empty() ? pages.listing : pages.page};
}

std::optional<Input> ownGraphInput(const Release &release, FileId id, GraphKind kind,
                                   const PageLocations &locations, const Progress &progress)
{
    if (id == noFile || release.catalog().fileCount() <= id
        || !release.catalog().file(id).isProject())
        return std::nullopt;
    const DocFile &file = release.catalog().file(id);
    if (const int graph = file.graph(kind);
        graph >= 0 && !release.input.source->isExcerpt() && !release.input.source->isRemote())
        return Input{release.input.source, release.catalog().graphs()[graph].mainFile()};
    for (const FileTreePtr &source : docsAround(release, locations, progress)) {
        if (std::optional<Input> input = findGraphIn(source, file, kind))
            return input;
    }
    return std::nullopt;
}

} // namespace

std::vector<FileTreePtr> docsAround(const Release &release, const PageLocations &locations,
                                    const Progress &progress)
{
    std::vector<FileTreePtr> sources{release.input.source};
    if (!locations.folder.isEmpty()) {
        const auto chosen = std::make_shared<DiskTree>(locations.folder);
        sources.push_back(findDocs(chosen, progress).value_or(chosen));
    }
    for (const QString &folder : release.input.pageFolders) {
        if (QFileInfo(folder).isDir())
            sources.push_back(std::make_shared<DiskTree>(folder));
    }
    if (locations.site)
        sources.push_back(locations.site);
    return sources;
}

Result<Shown> showLinkedGraph(const Place &place, const OpenedReleasePtr &opened,
                              const PageLocations &locations, Progress &progress)
{
    const FileRef &file = place.graph->file;
    const GraphKind kind = place.graph->kind ? *place.graph->kind : likelierKindOf(*opened, file);
    const Release &release = opened->release(file.side);
    const File &wanted = release.graph.files[file.file];
    if (!wanted.isProject())
        return failure({}, 0, Tr::tr("This header is external: its page is in other docs."),
                       Problem::Cause::NotKnown);
    const bool isListed = !opened->isFirstLook && kind == GraphKind::Includes && wanted.isListed
                          && wanted.clues.fanOut[kind] == 0 && !opened->diff;
    if (release.isProject() || release.docs.mapOf(file.file, kind) >= 0 || isListed)
        return show(place, opened, progress);

    std::optional<Input> own = ownGraphInput(release, file.file, kind, locations, progress);
    if (!own) {
        return show(place, opened, progress).map([](Shown known) {
            known.lacksOwnMap = true;
            return known;
        });
    }
    const auto showSubject = [&](const OpenedReleasePtr &loaded) {
        return withLoneChangeSelected(
            graphOf(loaded, loaded->analyze({After, loaded->release(After).subject}, kind), place));
    };
    if (opened->isFirstLook)
        return withFirstLookAt(*opened, *own, progress).map(showSubject);
    Request request{opened->request->paths, opened->request->options, Target{*own, {}}};
    request.folders = opened->folders;
    // Two maps in their own folders go on being compared.
    if (opened->diff && file.side == After && !opened->release(Before).input.source->isExcerpt())
        request.target->before = ownGraphInput(
            opened->release(Before), opened->diff->bothOf(file)[Before], kind, {}, progress);
    return openRelease(std::make_shared<const Request>(std::move(request)), progress)
        .map(showSubject);
}

} // namespace incmap
