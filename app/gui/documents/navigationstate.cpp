#include "gui/documents/navigationstate.h"

#include "base/tr.h"
#include "files/docsroot.h"
#include "files/foldersource.h"
#include "release/why.h"
#include "report/words.h"

#include <QFileInfo>

namespace incmap {
namespace {

/// The file's own, else the largest include graph.
GraphRef firstGraphOf(const OpenedRelease &opened)
{
    const Release &release = opened.release(After);
    const std::vector<GraphRef> graphs = graphsOf(release);
    if (graphs.empty())
        return {opened.stats.front().file};
    if (release.subject != noFile)
        return graphs.front();
    std::vector<int> pulledIn(release.graph.files.size());
    for (const FileStats &stats : opened.stats)
        pulledIn[stats.file] = stats.transitive;
    return *std::ranges::max_element(graphs, {}, [&](const GraphRef &graph) {
        return std::tuple(graph.kind == GraphKind::Includes, pulledIn[graph.file],
                          graph.map < 0 ? 0 : release.docs.parsed(graph.map).topology.boxes.size());
    });
}

/// What to load for a graph of a file: its map, or else its page.
std::optional<Input> findGraphIn(const SourcePtr &source, const DocFile &file, GraphKind kind)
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
                                   const DocsPlace &place, const Progress &progress)
{
    if (id == noFile || release.input.isSources() || !release.catalog().file(id).isProject())
        return std::nullopt;
    const DocFile &file = release.catalog().file(id);
    if (const int graph = file.graph(kind);
        graph >= 0 && !release.input.source->isExcerpt() && !release.input.source->isRemote())
        return Input{release.input.source, release.catalog().graphs()[graph].mainFile()};
    for (const SourcePtr &source : docsAround(release, place, progress)) {
        if (std::optional<Input> input = findGraphIn(source, file, kind))
            return input;
    }
    return std::nullopt;
}

/// Looks in After, and then in Before.
Result<FileRef> fileNamed(const OpenedRelease &opened, const QString &name)
{
    Side side = After;
    Result<FileId> file = fileNamed(opened.release(After), name);
    if (!file && file.error().cause == Problem::Cause::Missing && opened.diff)
        file = fileNamed(opened.release(side = Before), name);
    return file.map([side](FileId id) { return FileRef{side, id}; });
}

Result<NavigationState> withBoxSelected(NavigationState state, const QString &select)
{
    if (select.isEmpty()) {
        // One header that came or went is what the user has come to see.
        std::vector<int> changed = state.analyzed ? state.analyzed->changed : std::vector<int>();
        std::erase_if(changed, [&](int node) {
            return state.analyzed->marked.nodes[node].mark == Mark::Edited;
        });
        if (changed.size() == 1)
            state.selection = changed.front();
        return state;
    }
    const std::vector<int> nodes =
        state.analyzed ? state.analyzed->graph().find(select) : std::vector<int>();
    if (nodes.empty())
        return failure(state.opened->release(After).input.description(), 0,
                       Tr::tr("no box or file is named %1").arg(select));
    QStringList names;
    for (const int node : nodes)
        names.append(state.analyzed->graph().nodes[node].name);
    if (names.removeDuplicates(); names.size() > 1)
        return ambiguousName(select, names);
    state.selection = nodes.front();
    return state;
}

Result<NavigationState> stateOfProject(const OpenedReleasePtr &opened, const FirstView &wanted)
{
    if (!opened->hasSummary())
        return failure(opened->release(After).input.description(), 0,
                       Tr::tr("--view needs a whole release, and this is one graph"));
    NavigationState state{opened};
    // A patch knows too little about its folders for a picture of them.
    state.project.view = wanted.view.value_or(opened->diff && !opened->diff->countsAllGraphs
                                                  ? ProjectView::Graphs
                                                  : ProjectView::Overview);
    if (wanted.select.isEmpty())
        return state;
    return fileNamed(*opened, wanted.select).map([&](const FileRef &file) {
        state.file = file;
        state.project.selection = {opened->pathOf(file)};
        return state;
    });
}

} // namespace

FileRef NavigationState::subject(Side side) const
{
    if (analyzed) {
        const int node = selection >= 0 ? selection : analyzed->graph().root;
        return node >= 0 ? analyzed->fileOf(node, side) : FileRef();
    }
    const FileId twin = file.exists() && opened->diff ? opened->diff->bothOf(file)[side] : noFile;
    return twin == noFile ? file : FileRef{side, twin};
}

Result<NavigationState> firstState(const OpenedReleasePtr &opened, const FirstView &wanted)
{
    const QString &select = wanted.select;
    if (wanted.view || (opened->hasSummary() && select.isEmpty() && !wanted.wantsGraph))
        return stateOfProject(opened, wanted);
    if (opened->diff && opened->diff->subject)
        return withBoxSelected({opened, opened->analyze(opened->diff->subject->latestRoot(),
                                                        opened->diff->subject->kind)},
                               select);
    if (!select.isEmpty() && (opened->diff || opened->release(After).subject == noFile)) {
        const Result<FileRef> file = fileNamed(*opened, select);
        if (file)
            return withBoxSelected({opened, opened->analyze(*file, likelierKindOf(*opened, *file))},
                                   {});
        if (file.error().cause != Problem::Cause::Missing)
            return failure(file.error());
    }
    if (opened->diff && (!select.isEmpty() || opened->project->edits.empty()))
        return withBoxSelected(stateOfProject(opened, {}).value(), select);
    if (opened->diff)
        return NavigationState{opened, opened->analyze({After, opened->project->edits.front().file},
                                                       GraphKind::Includes)};
    const GraphRef first = firstGraphOf(*opened);
    return withBoxSelected({opened, opened->analyze({After, first.file}, first.kind)}, select);
}

GraphKind likelierKindOf(const OpenedRelease &opened, const FileRef &file)
{
    BothSides<FileId> ids{noFile, file.file};
    if (opened.diff)
        ids = opened.diff->bothOf(file);
    bool hasIncluders = false;
    for (const Side side : {Before, After}) {
        if (ids[side] == noFile)
            continue;
        const Release &release = opened.release(side);
        const File &known = release.graph.files[ids[side]];
        if (!known.includes.empty() || known.mapFanOut.includes != 0
            || release.docs.mapOf(ids[side], GraphKind::Includes) >= 0)
            return GraphKind::Includes;
        hasIncluders =
            hasIncluders || known.mapFanOut.includedBy != 0
            || std::ranges::any_of(release.graph.files, [&](const File &other) {
                   return std::ranges::binary_search(other.includes, ids[side], {}, &Include::to);
               });
    }
    return hasIncluders ? GraphKind::IncludedBy : GraphKind::Includes;
}

Result<NavigationState> stateOfFile(const OpenedReleasePtr &opened, const FileRef &file,
                                    GraphKind kind, const DocsPlace &place, Progress &progress)
{
    const Release &release = opened->release(file.side);
    const File &wanted = release.graph.files[file.file];
    if (!wanted.isProject())
        return failure({}, 0, Tr::tr("This header is external: its page is in other docs."),
                       Problem::Cause::Missing);
    const bool isListed = !opened->isFirstLook && kind == GraphKind::Includes && wanted.isListed
                          && wanted.mapFanOut[kind] == 0 && !opened->diff;
    if (release.isProject() || release.docs.mapOf(file.file, kind) >= 0 || isListed)
        return NavigationState{opened, opened->analyze(file, kind)};

    std::optional<Input> own = ownGraphInput(release, file.file, kind, place, progress);
    if (!own) {
        return failure(
            {}, 0,
            Tr::tr("The map of %1 is not here. Choose the docs folder in the Page panel.")
                .arg(displayName(baseName(wanted.path))),
            Problem::Cause::Missing);
    }
    const auto stateOfSubject = [kind](const OpenedReleasePtr &loaded) {
        return withBoxSelected(
            {loaded, loaded->analyze({After, loaded->release(After).subject}, kind)}, {});
    };
    if (opened->isFirstLook)
        return withFirstLookAt(*opened, *own, progress).and_then(stateOfSubject);
    Request request{opened->request->paths, opened->request->options, Target{*own, {}}};
    request.folders = opened->folders;
    // Two maps in their own folders go on being compared.
    if (opened->diff && file.side == After && !opened->release(Before).input.source->isExcerpt())
        request.target->before = ownGraphInput(
            opened->release(Before), opened->diff->bothOf(file)[Before], kind, {}, progress);
    return openRelease(std::make_shared<const Request>(std::move(request)), progress)
        .and_then(stateOfSubject);
}

std::vector<SourcePtr> docsAround(const Release &release, const DocsPlace &place,
                                  const Progress &progress)
{
    std::vector<SourcePtr> sources{release.input.source};
    if (!place.folder.isEmpty()) {
        const auto chosen = std::make_shared<FolderSource>(place.folder);
        sources.push_back(findDocs(chosen, progress).value_or(chosen));
    }
    for (const QString &folder : release.input.pageFolders) {
        if (QFileInfo(folder).isDir())
            sources.push_back(std::make_shared<FolderSource>(folder));
    }
    if (place.site)
        sources.push_back(place.site);
    return sources;
}

FileRef selectedFileOf(const NavigationState &state)
{
    const AnalyzedProject &project = *state.opened->project;
    const ProjectSelection &selection = state.project.selection;
    const int item =
        selection.isEmpty() || !selection.to.isEmpty() ? -1 : project.tree.find(selection.from);
    return item >= 0 && project.tree[item].isFile() ? project.fileRefOf(project.tree[item].file)
                                                    : FileRef();
}

FileRef fileOrHeaderOf(const NavigationState &state, int node)
{
    if (const FileRef file = state.analyzed->fileOf(node); file.exists())
        return file;
    const Side side = state.analyzed->marked.sideOf(node);
    return {side, state.opened->release(side).graph.outsideHeaders.value(
                      state.analyzed->graph().nodes[node].name, noFile)};
}

} // namespace incmap
