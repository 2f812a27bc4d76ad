#include "gui/documents/place.h"

#include "model/tr.h"
#include "report/words.h"
#include "sources/docsroot.h"
#include "sources/foldersource.h"

#include <QFileInfo>

namespace incmap {
namespace {

int largestIncludeGraph(const Release &release)
{
    return *std::ranges::max_element(release.graphs, {}, [&release](int graph) {
        const Outline &outline = release.drawings[graph].outline;
        return std::pair(outline.kind == GraphKind::Includes, outline.boxes.size());
    });
}

bool hasAny(const BothSides<int> &indexes)
{
    return indexes[Before] >= 0 || indexes[After] >= 0;
}

/// The graph of `file` in docs that have not been loaded.
std::optional<Input> findGraphIn(const SourcePtr &source, const DocFile &file, GraphKind kind)
{
    const Result<std::vector<std::string>> paths = listDocs(*source);
    if (!paths)
        return std::nullopt;
    const Catalog catalog(*paths);
    const int graph = catalog.findGraph(graphStemOf(file.stem, kind));
    if (graph < 0 || catalog.graphs()[graph].mainFile().empty())
        return std::nullopt;
    return Input{source, catalog.graphs()[graph].mainFile()};
}

std::optional<Input> ownGraphInput(const Release &release, FileId id, GraphKind kind,
                                   const QString &docsFolder, const Progress &progress)
{
    if (id == noFile || !release.catalog.file(id).isDocumented())
        return std::nullopt;
    const DocFile &file = release.catalog.file(id);
    if (const int graph = file.graph(kind); graph >= 0 && release.input.source->listsEverything())
        return Input{release.input.source, release.catalog.graphs()[graph].mainFile()};
    for (const SourcePtr &source : docsAround(release, docsFolder, progress)) {
        if (std::optional<Input> input = findGraphIn(source, file, kind))
            return input;
    }
    return std::nullopt;
}

FileRef fileNamed(const Content &content, const QString &name)
{
    for (const Side side : {After, Before}) {
        if (content.releases[side]) {
            if (const std::vector<FileId> files = content.release(side).findFiles(name);
                !files.empty())
                return {side, files.front()};
        }
    }
    return {};
}

} // namespace

FileRef Place::subject(Side side) const
{
    if (sheet) {
        const int node = selection >= 0 ? selection : sheet->graph().root;
        return node >= 0 ? sheet->fileOf(node, side) : FileRef();
    }
    if (file.exists() && file.side != side && content->diff) {
        if (const FileId twin = content->diff->files.counterpart[file.side][file.file];
            twin != noFile)
            return {side, twin};
    }
    return file;
}

Result<Place> firstPlace(const ContentPtr &content, const QString &select)
{
    Place place{content};
    const Release &latest = content->release(After);
    const bool isOneGraph =
        content->diff ? content->diff->isSingleGraph : !latest.input.file.empty();
    BothSides<int> indexes{-1, -1};
    if (isOneGraph) {
        indexes = content->diff ? content->diff->maps.front().graphs
                                : BothSides<int>{-1, latest.graphs.front()};
    } else if (place.file = fileNamed(*content, select); place.file.exists()) {
        indexes = graphsOfFile(*content, place.file, GraphKind::Includes);
        if (!hasAny(indexes))
            indexes = graphsOfFile(*content, place.file, GraphKind::IncludedBy);
    } else if (!content->diff && !latest.graphs.empty()) {
        indexes[After] = largestIncludeGraph(latest);
    }
    if (hasAny(indexes))
        place.sheet = makeSheet(*content, indexes);

    if (!select.isEmpty() && !place.file.exists()) {
        const std::vector<int> nodes =
            place.sheet ? place.sheet->graph().find(select) : std::vector<int>();
        if (nodes.empty())
            return failure(latest.input.description(), 0,
                           Tr::tr("no box or file is named %1").arg(select));
        place.selection = nodes.front();
    } else if (place.sheet && place.sheet->changed.size() == 1) {
        place.selection = place.sheet->changed.front();
    }
    return place;
}

BothSides<int> graphsOfFile(const Content &content, const FileRef &file, GraphKind kind)
{
    if (!file.exists())
        return {-1, -1};
    if (content.diff) {
        const int map = content.diff->mapOf(file.side, file.file, kind);
        return map < 0 ? BothSides<int>{-1, -1} : content.diff->maps[map].graphs;
    }
    // A graph of unknown direction stands in for the include graph.
    const Release &release = content.release(After);
    const auto found = std::ranges::find_if(release.graphs, [&](int graph) {
        const GraphFiles &files = release.catalog.graphs()[graph];
        return files.owner == file.file
               && (files.kind == GraphKind::IncludedBy) == (kind == GraphKind::IncludedBy);
    });
    return {-1, found == release.graphs.end() ? -1 : *found};
}

Result<Place> placeOfFile(const ContentPtr &content, const FileRef &file, GraphKind kind,
                          const QString &docsFolder, Progress &progress)
{
    if (const BothSides<int> indexes = graphsOfFile(*content, file, kind); hasAny(indexes))
        return Place{content, makeSheet(*content, indexes)};

    const Release &release = content->release(file.side);
    const std::optional<Input> own =
        release.isWhole() ? std::nullopt
                          : ownGraphInput(release, file.file, kind, docsFolder, progress);
    if (!own) {
        const DocFile &wanted = release.catalog.file(file.file);
        const QString why =
            release.isWhole() || !wanted.page.empty()
                ? (kind == GraphKind::IncludedBy
                       ? Tr::tr("%1 has no included-by graph in these docs.")
                       : Tr::tr("%1 has no include graph in these docs."))
                : Tr::tr("The map of %1 is not here. Choose the docs folder in the Page panel.");
        return failure({}, 0, why.arg(displayName(baseName(wanted.name))), Problem::Cause::Missing);
    }
    Request request{content->request.paths, content->request.options, Target{*own, {}}};
    // Two maps in their own folders go on being compared.
    if (content->diff && file.side == After
        && content->release(Before).input.source->listsEverything()) {
        request.target->before =
            ownGraphInput(content->release(Before),
                          content->diff->files.counterpart[After][file.file], kind, {}, progress);
    }
    return loadContent(request, progress).and_then([](const ContentPtr &loaded) {
        return firstPlace(loaded);
    });
}

Result<Place> samePlaceIn(const ContentPtr &content, const Place &old)
{
    Place place{content};
    if (!old.sheet) {
        if (old.file.exists())
            place.file = fileNamed(
                *content, old.content->release(old.file.side).catalog.file(old.file.file).name);
        return place.isSummary() || place.file.exists() ? place : firstPlace(content);
    }
    const BothSides<int> indexes = graphsOfFile(
        *content, fileNamed(*content, old.sheet->graph().name), old.sheet->graph().kind);
    if (hasAny(indexes))
        place.sheet = makeSheet(*content, indexes);
    else
        place = firstPlace(content).value_or(place);
    if (place.sheet && old.selection >= 0) {
        const Node &selected = old.sheet->graph().nodes[old.selection];
        const std::vector<int> nodes =
            place.sheet->graph().find(selected.name.isEmpty() ? selected.id : selected.name);
        place.selection = nodes.empty() ? -1 : nodes.front();
    }
    return place;
}

std::vector<SourcePtr> docsAround(const Release &release, const QString &docsFolder,
                                  const Progress &progress)
{
    std::vector<SourcePtr> sources{release.input.source};
    if (!docsFolder.isEmpty()) {
        const auto chosen = std::make_shared<FolderSource>(docsFolder);
        sources.push_back(findDocs(chosen, progress).value_or(chosen));
    }
    for (const QString &folder : release.input.pageFolders) {
        if (QFileInfo(folder).isDir())
            sources.push_back(std::make_shared<FolderSource>(folder));
    }
    return sources;
}

} // namespace incmap
