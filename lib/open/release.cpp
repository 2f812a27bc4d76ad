#include "open/release.h"

#include "analysis/closure.h"
#include "analysis/digraph.h"
#include "base/tr.h"
#include "compiler/measuring.h"
#include "doxygen/docsindex.h"
#include "graph/standardtable.h"

#include <numeric>
#include <span>

namespace incmap {

namespace {

Result<Release> loadSources(const Input &input, const LoadOptions &options, Progress &progress)
{
    Result<ImportedSources> imported =
        importSources(input, progress, options.treeIndex.get(), options.countsLines);
    if (!imported)
        return failure(imported.error());
    if (const Result<void> measured = input.tree.compiling.measures
                                          ? measureSources(input, *imported, progress)
                                          : Result<void>();
        !measured) {
        // The window goes on with the estimate until the user has seen the new commands.
        if (measured.error().cause != Problem::Cause::Forbidden)
            return failure(measured.error());
        imported->problems.push_back(measured.error());
    }
    for (File &file :
         options.withoutConditional ? std::span(imported->graph.files) : std::span<File>()) {
        for (Include include : file.includes) {
            include.to = noFile;
            if (include.isConditional())
                file.skipped.push_back(include);
        }
        std::erase_if(file.includes, std::mem_fn(&Include::isConditional));
    }
    return Release{.input = input,
                   .graph = std::move(imported->graph),
                   .sources = std::move(imported->files),
                   .project = baseName(input.tree.place),
                   .version = input.tree.revision,
                   .problems = std::move(imported->problems),
                   .unread = std::move(imported->unread)};
}

/// An excluded file is then as one of another project: it can be included, but includes nothing.
void excludeFromDocs(Release &release)
{
    for (File &file : release.graph.files) {
        if (file.isProject() && release.input.tree.exclude.matches(file.placed(file.path))) {
            file = {
                .kind = File::Kind::External, .path = file.path, .hasWholePath = file.hasWholePath};
            std::erase_if(release.unread, [&](const Unread &unread) {
                return unread.file == &file - release.graph.files.data();
            });
            release.graph.unprovedChains.clear();
            release.docs = release.docs.withoutMaps();
        }
    }
}

Result<Release> loadDocs(const Input &input, const LoadOptions &options, Progress &progress)
{
    if (input.tree.compiling.measures)
        return failure(input.description(), 0,
                       Tr::tr("these are docs, and the compiler can measure only sources"));
    Result<ImportedDocs> imported = importDocs(input, options, progress);
    if (!imported)
        return failure(imported.error());
    Release release{.input = input,
                    .graph = std::move(imported->graph),
                    .docs = std::move(imported->docs),
                    .subject = imported->subject,
                    .project = imported->project,
                    .version = imported->version,
                    .problems = std::move(imported->problems),
                    .unread = std::move(imported->unread)};
    excludeFromDocs(release);
    assignRoles(release.graph, input.tree.roles);
    adoptDialect(release.graph.dialects, input.tree.dialect);
    if (options.withSourceLines
        || (options.countsLines && release.isProject() && !input.source->isRemote())) {
        std::vector<FileId> all(release.graph.files.size());
        std::iota(all.begin(), all.end(), 0);
        release.addSourceLines(all, progress);
    }
    return release;
}

} // namespace

int Release::countUnread() const
{
    return isProject() ? int(std::ranges::count(unread, Unread::Kind::File, &Unread::kind)) : 0;
}

void Release::addSourceLines(const std::vector<FileId> &files, Progress &progress)
{
    for (Unread &listing : docs.addSourceLines(files, graph, progress)) {
        if (std::ranges::count(unread, listing.file, &Unread::file) > 0)
            continue;
        problems.push_back(listing.problem);
        unread.push_back(std::move(listing));
    }
}

std::string Release::textOf(FileId file) const
{
    return file < std::ssize(sources.paths) ? sources.paths[file]
           : file < catalog().fileCount()   ? catalog().file(file).listing
                                            : std::string();
}

QString Release::placeOfFiles() const
{
    return input.isSources() ? input.tree.place : QString();
}

QString Release::title() const
{
    if (input.isSources() && !project.isEmpty())
        return (project + u' ' + version).trimmed();
    return project.isEmpty() || version.isEmpty() || !isProject() ? input.description()
                                                                  : project + u' ' + version;
}

Result<Release> loadRelease(const Input &input, LoadOptions options, Progress &progress)
{
    if (options.withRules && input.tree.project && input.tree.project->rules.countLines())
        options.countsLines = true;
    Result<Release> release = input.isSources() ? loadSources(input, options, progress)
                                                : loadDocs(input, options, progress);
    if (release && options.withRules)
        applyRules(*release, progress);
    return progress.isCancelled() ? Result<Release>(cancellation()) : std::move(release);
}

Result<void> requireMaps(const Input &input)
{
    if (input.isSources())
        return failure(
            input.description(), 0,
            Tr::tr("this is a source tree; checking, relinking and editing need Doxygen's maps"));
    return {};
}

void applyRules(Release &release, Progress &progress)
{
    const TreeSettings &tree = release.input.tree;
    if (!tree.project || tree.project->rules.count() == 0)
        return;
    release.ruleReport = checkRules(release.graph, tree.project->rules,
                                    {release.graph, tree.rootInProject}, progress);
    release.ruleReport.isChecked = true;
    for (File &file : release.graph.files) {
        for (Include &include : file.includes)
            include.breaksRule = false;
    }
    for (const Violation &violation : release.ruleReport.violations) {
        if (violation.to() != noFile)
            std::ranges::lower_bound(release.graph.files[violation.from()].includes,
                                     violation.chain[1], {}, &Include::to)
                ->breaksRule = true;
    }
}

std::vector<GraphRef> graphsOf(const Release &release)
{
    std::vector<GraphRef> graphs;
    for (const int map : release.docs.maps())
        graphs.push_back(
            {release.catalog().graphs()[map].owner, release.catalog().graphs()[map].kind, map});
    if (!graphs.empty() || !release.graph.coversProject())
        return graphs;

    const Digraph includers = Digraph(release.graph).reversed();
    for (FileId id = 0; id < release.graph.size(); ++id) {
        const File &file = release.graph.files[id];
        if (!file.isProject() || (release.subject != noFile && release.subject != id))
            continue;
        if (!file.includes.empty() || id == release.subject)
            graphs.push_back({id, GraphKind::Includes});
        if (!includers.from(id).empty())
            graphs.push_back({id, GraphKind::IncludedBy});
    }
    std::ranges::stable_sort(
        graphs, {}, [&](const GraphRef &graph) { return release.graph.files[graph.file].path; });
    return graphs;
}

FileGraph drawnGraphOf(const Release &release, const GraphRef &graph, Detail detail)
{
    if (graph.map >= 0)
        return release.docs.graphOf(graph.map, detail);
    FileGraph closure = closureOf(release.graph, graph.file, graph.kind);
    if (release.input.isSources()) {
        closure.file = closure.name;
        return closure;
    }
    const DocFile &root = release.catalog().file(graph.file);
    closure.file = fromUtf8(root.page.empty() ? root.listing : root.page);
    return closure;
}

FileGraph completeGraphOf(const Release &release, FileId file, GraphKind kind, Detail detail)
{
    std::optional<DoxygenDocs> fetched;
    if (detail == Detail::Full && release.input.source && release.input.source->isRemote())
        fetched = release.docs.withMapOf(file, kind);
    const DoxygenDocs &docs = fetched ? *fetched : release.docs;
    const int map = docs.mapOf(file, kind);
    FileGraph graph =
        map < 0 ? drawnGraphOf(release, {file, kind}, detail) : docs.graphOf(map, detail);
    // Before Doxygen 1.8.15, the map of a file that includes only system headers is empty.
    if (graph.nodes.empty() && release.graph.files[file].isListed && hasDirection(kind))
        return drawnGraphOf(release, {file, kind}, detail);
    return map < 0 ? graph : completed(std::move(graph), release.graph);
}

Result<FileGraph> graphAlone(const Release &release, int map)
{
    const Input input{release.input.source, release.catalog().graphs()[map].mainFile()};
    Progress unwatched;
    return importDocs(input, {.alone = true}, unwatched).map([&](const ImportedDocs &alone) {
        const std::vector<int> &maps = alone.docs.maps();
        return alone.docs.graphOf(
            maps[std::min<std::size_t>(release.docs.parsed(map).mapIndex, maps.size() - 1)]);
    });
}

std::vector<int> deadLinksOf(const Release &release, const FileGraph &graph)
{
    if (release.input.isSources())
        return {};
    std::vector<std::string> hrefs;
    bool anyInDoubt = false;
    for (const Node &node : graph.nodes) {
        const Link link = parseLink(hrefs.emplace_back(node.href.toStdString()));
        const Catalog::Pages pages = release.catalog().pagesOf(link.stem);
        anyInDoubt |= node.hasFile() && !node.external && !link.stem.empty()
                      && (link.isListing ? pages.listing : pages.page).empty();
    }
    // Listing the folder again would take longer than the rest of showing a graph.
    return anyInDoubt ? DocsIndex(release.input.source).deadAmong(hrefs, graph.file.toStdString())
                      : std::vector<int>();
}

} // namespace incmap
