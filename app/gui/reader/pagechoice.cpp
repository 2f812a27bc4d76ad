#include "gui/reader/pagechoice.h"

#include "base/tr.h"
#include "place/includelines.h"
#include "reader/changestext.h"

namespace incmap {

PageChoice choosePage(const Shown &here, std::optional<Side> side)
{
    const OpenedRelease &opened = *here.opened;
    PageChoice choice{lineOfIncludeInHand(here, here.spotlight.edges),
                      here.fileInHand(side.value_or(After))};
    auto &[link, file, whyNone, wantsChanges] = choice;
    const int node = here.selectedBox();
    if (!link || (here.place.page && here.spotlight.isEmpty()))
        link = here.place.page;
    // An outside header has no source of its own, but the line that brings it in is of use.
    if (const Chain chain =
            !link && node >= 0 && !file.exists() ? here.analyzed->chainTo(node) : Chain();
        !chain.empty())
        link = lineOfIncludeInHand(here, {chain.back()});
    if (link && opened.releases[link->side]) {
        link = withSource(*link, opened);
        const FileId own = fileOfPage(opened.release(link->side), {link->source, link->path, {}});
        if (own != noFile && (!side || link->showsChanges)
            && (here.spotlight.isEmpty() || here.place.page))
            file = {link->side, own};
        if (side && link->showsChanges)
            link = PageLink{link->source, link->path, {}, link->side};
        if (side && *side != link->side && here.place.page && opened.diff)
            link = counterpartOf(here, *link);
    }
    wantsChanges = !side && file.exists() && opened.file(file).isProject();
    if (!link && (!file.exists() || (side == Before && file.side != side)))
        whyNone = file.exists()
                      ? Tr::tr("This file is not in the earlier release, or not in its graph.")
                  : node >= 0 ? Tr::tr(
                        "This header has no page: Doxygen did not find it, as with system headers.")
                  : opened.release(After).docs.isEmpty()
                      ? Tr::tr("Select a file to read its source here.")
                      : Tr::tr("Select a header to read its page here.");
    return choice;
}

Page loadChosenPage(const Shown &here, const PageChoice &choice, const PageLocations &locations,
                    const PageOptions &options, Progress &progress)
{
    QString note;
    if (choice.wantsChanges) {
        ChangesText changes = changesOfFile(here, choice.file, progress);
        if (!changes.isEmpty) {
            const Release &release = here.opened->release(choice.file.side);
            return {
                .state = Page::State::Shown,
                .link = {release.input.source, pagePathOf(here, choice.file),
                         choice.link && choice.link->showsChanges ? choice.link->anchor : QString(),
                         choice.file.side, true},
                .message = {},
                .text = {},
                .code = std::make_shared<const CodeText>(std::move(changes.lines)),
                .isSource = release.docs.isEmpty()};
        }
        note = changes.summary;
    }
    PageLink link = choice.link ? *choice.link : findPage(here, choice.file, locations, progress);
    link.side = choice.link ? link.side : choice.file.side;
    link.showsChanges = false;
    Page page = loadPage(*here.opened, link, options, progress);
    if (page.state == Page::State::Shown)
        page.message = note;
    return page;
}

Place placeOfGraph(const Shown &here, const PageLink &page, const QString &picture)
{
    const std::string path = cleanPath(joinPath(directoryOf(page.path), picture.toStdString()));
    const DocName name = parseDocName(baseName(path));
    const Release &release = here.opened->release(page.side);
    const int known = release.catalog().findGraph(name.stem);
    const GraphFiles files = known < 0 ? GraphFiles() : release.catalog().graphs()[known];
    const GraphKind kind = hasDirection(files.kind) ? files.kind : name.kind;
    if (const FileId file = fileOfPage(release, page); file != noFile && hasDirection(kind))
        return here.atGraph({page.side, file}, kind);
    // The graph of a class or of a function is a map by itself.
    Request request{here.place.request->paths, here.place.request->options,
                    Target{{page.source, !files.mainFile().empty()         ? files.mainFile()
                                         : name.type == DocName::Type::Svg ? path
                                                                           : page.path},
                           {}}};
    return {.request = std::make_shared<const Request>(std::move(request)),
            .page = PageLink{page.source, page.path, {}}};
}

} // namespace incmap
