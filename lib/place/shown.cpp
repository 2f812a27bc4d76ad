#include "place/shown.h"

#include "open/gitseries.h"
#include "place/firstplace.h"
#include "place/includelines.h"

namespace incmap {
namespace {

const QString &nameOfNode(const Node &node)
{
    return node.name.isEmpty() ? node.id : node.name;
}

/// `here` with the selection and the page of `place`, as far as it has them.
Shown withDetailsOf(const Place &place, Shown here)
{
    if (!here.analyzed) {
        here.place.selection = place.graph ? Selection() : place.selection;
    } else if (place.graph) {
        const FileGraph &graph = here.analyzed->graph();
        const auto [name, to, box] = place.selection;
        const std::vector<int> nodes =
            box >= 0 && box < graph.size() && nameOfNode(graph.nodes[box]) == name
                ? std::vector{box}
                : graph.find(name);
        here.place = here.atBox(nodes.empty() ? -1 : nodes.front());
    }
    here.place.page = place.page;
    return here;
}

Result<OpenedReleasePtr> inTime(const Place &place, OpenedReleasePtr opened, Progress &progress)
{
    const Timeline *shown = opened->shownTimeline();
    if (!shown)
        return opened;
    const HistoryPtr history = shown->reader->history();
    const ReleaseSpan &span = place.span;
    // A history that was read again may no longer have the release.
    const bool isThere = span[After] >= 0 && span[After] < history->size()
                         && history->listed(span[After]).path == place.releasePath
                         && std::ranges::none_of(span, [&](int release) {
                                return release >= 0 && (*history)[release].isGap();
                            });
    if (!isThere || (span == shown->span && history == shown->history))
        return opened;
    return withSpan(*opened, span, progress);
}

FileRef findRoot(const GraphOfFile &graph, const OpenedRelease &opened)
{
    const auto isIt = [&](const FileRef &file) {
        const ReleasePtr &release = opened.releases[file.side];
        return release && file.exists() && file.file < release->graph.size()
               && release->graph.files[file.file].isProject()
               && release->graph.files[file.file].path == graph.path;
    };
    if (isIt(graph.file))
        return graph.file;
    for (const Side side : {After, Before}) {
        if (!opened.releases[side] || graph.path.isEmpty())
            continue;
        const Release &release = opened.release(side);
        if (isIt({side, release.subject}))
            return {side, release.subject};
        // A timeline knows its moves, so there a namesake is another file.
        if (const std::vector<FileId> files = release.graph.findFiles(graph.path);
            !files.empty() && (!opened.timeline || isIt({side, files.front()})))
            return {side, files.front()};
    }
    return {};
}

} // namespace

FileRef Shown::selectedFile() const
{
    return analyzed || !place.selection.to.isEmpty() ? FileRef()
                                                     : opened->fileAt(place.selection.from);
}

FileRef Shown::fileInHand(Side side) const
{
    if (analyzed) {
        const int node = selectedBox() >= 0 ? selectedBox() : analyzed->graph().root;
        return node >= 0 ? analyzed->fileOf(node, side) : FileRef();
    }
    const FileRef file = selectedFile();
    const FileId twin = opened->versionsOf(file)[side];
    return twin == noFile ? file : FileRef{side, twin};
}

FileRef Shown::fileOrHeaderOf(int node) const
{
    if (const FileRef file = analyzed->fileOf(node); file.exists())
        return file;
    const Side side = analyzed->marked.sideOf(node);
    return {side, opened->release(side).graph.outsideHeaders.value(
                      analyzed->graph().nodes[node].name, noFile)};
}

std::pair<FileRef, FileRef> Shown::endsOf(int edge) const
{
    if (analyzed) {
        const FileGraph &graph = analyzed->graph();
        return {fileOrHeaderOf(graph.includer(graph.edges[edge])),
                fileOrHeaderOf(graph.included(graph.edges[edge]))};
    }
    const AnalyzedProject &project = *opened->project;
    return {project.fileRefOf(project.marked.includes[edge].from),
            project.fileRefOf(project.marked.includes[edge].to)};
}

std::optional<std::pair<FileRef, FileRef>> Shown::litInclude() const
{
    if (spotlight.edges.size() != 1 || spotlight.nodes.size() == 1)
        return std::nullopt;
    const std::pair ends = endsOf(spotlight.edges.front());
    return ends.first.exists() && ends.second.exists() ? std::optional(ends) : std::nullopt;
}

Place Shown::atBox(int node) const
{
    return place.selecting(
        node < 0 ? Selection() : Selection{nameOfNode(analyzed->graph().nodes[node]), {}, node});
}

Place Shown::atItem(const QString &path) const
{
    // In a timeline it may belong to another release.
    const ProjectFramePtr &frame = opened->project->frame;
    const FolderTree &tree = frame ? frame->tree : opened->project->tree;
    const int item = tree.find(path);
    Place next = place.selecting({item > FolderTree::root ? tree[item].path : QString()});
    next.graph.reset();
    if (item <= FolderTree::root)
        return next;
    FoldChoices folds = place.folds;
    if ((!folds.hidden.isEmpty() || !folds.narrowedTo.isEmpty())
        && !Folds(frame ? frame->marked : opened->project->marked, tree, folds).isKept(item))
        folds = {folds.open};
    for (int outer = tree[item].parent; outer > FolderTree::root; outer = tree[outer].parent)
        folds.open.insert(tree[outer].path);
    return next.withFolds(folds);
}

std::optional<Place> Shown::atCommitsBetween(const ReleaseSpan &span) const
{
    const Timeline *timeline = opened->shownTimeline();
    if (!timeline || span[Before] < 0 || !place.request)
        return std::nullopt;
    const History &history = *timeline->history;
    const QStringList paths =
        pathsOfCommitsBetween(history.listed(span[Before]), history.listed(span[After]));
    if (paths.isEmpty())
        return std::nullopt;
    Place next = place.selecting(place.selection);
    next.request = std::make_shared<const Request>(
        Request{.paths = paths, .options = place.request->options, .wantsTimeline = true});
    next.span = {-1, -1};
    next.releasePath.clear();
    return next;
}

Place Shown::atDeclaration(const Declaration &declaration, Side side) const
{
    Place next = declaration.file == noFile ? place : withFileInHand({side, declaration.file});
    next.page = PageLink{{}, declaration.page, declaration.anchor, side};
    return next;
}

Place Shown::atChange(const DeclarationChange &change) const
{
    if (!change.file.exists())
        return atDeclaration(change.latest(), change.latestSide());
    const DocFile &header = opened->release(change.file.side).catalog().file(change.file.file);
    Place next = withFileInHand(change.file);
    next.page = PageLink{{},
                         header.page.empty() ? header.listing : header.page,
                         change.latest().name,
                         change.file.side,
                         true};
    return next;
}

bool Shown::comparesDeclarationsOnlyIfAsked() const
{
    return opened->timeline || opened->release(Before).input.source->isRemote()
           || opened->release(After).input.source->isRemote();
}

Place Shown::atGraph(const FileRef &file, std::optional<GraphKind> kind,
                     const FileRef &select) const
{
    Place next = place.selecting({});
    next.graph = {opened->file(file).path, file, kind};
    if (select.exists()) {
        const FileId latest = opened->versionsOf(select)[After];
        next.selection = {opened->file(latest == noFile ? select : FileRef{After, latest}).path};
        next.page = kind == GraphKind::IncludedBy ? lineOfInclude(*opened, select, file)
                                                  : lineOfInclude(*opened, file, select);
    }
    return next;
}

Place Shown::atPage(const PageLink &link) const
{
    Place next = place;
    PageLink own = link;
    for (const Side side : {Before, After}) {
        if (!opened->releases[side])
            continue;
        const Release &release = opened->release(side);
        if (const int node = analyzed ? analyzed->nodeOf({side, fileOfPage(release, link)}) : -1;
            node >= 0)
            next = atBox(node);
        if (link.source == release.input.source)
            own = {{}, link.path, link.anchor, side};
    }
    next.page = own;
    return next;
}

Shown wholeOf(const OpenedReleasePtr &opened, const Place &like)
{
    Place place{.request = opened->request,
                .cuts = opened->cutSteps,
                .view = like.view,
                .folds = like.folds,
                .chooser = like.chooser};
    if (const Timeline *timeline = opened->shownTimeline()) {
        place.span = timeline->span;
        place.releasePath = timeline->history->listed(place.span[After]).path;
    }
    return {place, opened};
}

Shown graphOf(const OpenedReleasePtr &opened, AnalyzedGraphPtr analyzed, const Place &like)
{
    Shown here = wholeOf(opened, like);
    const FileRef root = analyzed->root();
    here.place.graph = {root.exists() ? opened->file(root).path : QString(), root,
                        analyzed->graph().kind};
    here.analyzed = std::move(analyzed);
    return here;
}

std::optional<Shown> showAtOnce(const Place &place, const Shown &current)
{
    const Place &now = current.place;
    if (place.request != now.request || place.span != now.span || place.cuts != now.cuts
        || (place.graph ? place.graph != now.graph : !current.opened->hasSummary()))
        return std::nullopt;
    return withDetailsOf(place, place.graph ? graphOf(current.opened, current.analyzed, place)
                                            : wholeOf(current.opened, place));
}

Result<Shown> show(const Place &place, OpenedReleasePtr opened, Progress &progress)
{
    const Result<OpenedReleasePtr> there =
        (opened && opened->request == place.request ? opened : openRelease(place.request, progress))
            .and_then([&](const OpenedReleasePtr &now) { return inTime(place, now, progress); })
            .and_then([&](const OpenedReleasePtr &then) -> Result<OpenedReleasePtr> {
                return then->cutSteps == place.cuts ? then : withCuts(then, place.cuts, progress);
            });
    if (!there)
        return failure(there.error());
    opened = *there;

    if (!place.graph && opened->hasSummary())
        return withDetailsOf(place, wholeOf(opened, place));
    if (const FileRef root = place.graph ? findRoot(*place.graph, *opened) : FileRef();
        root.exists()) {
        const GraphKind kind =
            place.graph->kind ? *place.graph->kind : likelierKindOf(*opened, root);
        return withDetailsOf(place, graphOf(opened, opened->analyze(root, kind), place));
    }
    return showFirst(opened).map([&place](const Shown &first) {
        Shown here = first.analyzed ? graphOf(first.opened, first.analyzed, place)
                                    : wholeOf(first.opened, place);
        here.lostFile = place.graph ? place.graph->path : QString();
        return withDetailsOf(place, std::move(here));
    });
}

GraphKind likelierKindOf(const OpenedRelease &opened, const FileRef &file)
{
    const BothSides<FileId> ids = opened.versionsOf(file);
    bool hasIncluders = false;
    for (const Side side : {Before, After}) {
        if (ids[side] == noFile)
            continue;
        const Release &release = opened.release(side);
        const File &known = release.graph.files[ids[side]];
        if (!known.includes.empty() || known.clues.fanOut.includes != 0
            || release.docs.mapOf(ids[side], GraphKind::Includes) >= 0)
            return GraphKind::Includes;
        hasIncluders =
            hasIncluders || known.clues.fanOut.includedBy != 0
            || std::ranges::any_of(release.graph.files, [&](const File &other) {
                   return std::ranges::binary_search(other.includes, ids[side], {}, &Include::to);
               });
    }
    return hasIncluders ? GraphKind::IncludedBy : GraphKind::Includes;
}

} // namespace incmap
