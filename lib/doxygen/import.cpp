#include "doxygen/import.h"

#include "base/tr.h"
#include "doxygen/classpages.h"
#include "doxygen/conclusions.h"
#include "doxygen/docsroot.h"
#include "doxygen/fetching.h"
#include "doxygen/learn.h"
#include "doxygen/neededmaps.h"
#include "doxygen/unreaddocs.h"

#include <set>

namespace incmap {
namespace {

class Importer
{
public:
    Importer(const Input &input, const ImportOptions &options, Progress &progress)
        : m_input(input)
        , m_source(*input.source)
        , m_options(options)
        , m_progress(progress)
    {
        m_recovery->source = input.source;
        m_result.problems = input.warnings;
    }

    Result<ImportedDocs> run()
    {
        if (const Result<void> listed = listFiles(); !listed)
            return failure(listed.error());
        if (m_input.file.empty())
            readEverything();
        else
            readOneFile(m_input.file);
        if (!m_pages->showsLists() && !m_isLeftover && reaches(Reach::Included))
            m_pages->readListingsOfPages(m_progress);
        if (m_progress.isCancelled())
            return cancellation();
        if (std::optional<Problem> problem = fatalProblem())
            return failure(*problem);

        m_recovery->parsed = std::move(m_parsed.all);
        m_recovery->parsed.resize(catalog().graphs().size());
        learnIncludes(*m_pages, m_maps, *m_recovery, m_progress);
        conclude();
        if (m_progress.isCancelled())
            return cancellation();
        return std::move(m_result);
    }

private:
    Catalog &catalog() const { return m_recovery->catalog; }

    Result<void> listFiles()
    {
        DocsListing listing;
        std::optional<FileList> list;
        if (!m_options.alone || m_input.file.empty()) {
            Result<DocsListing> listed = listDocs(m_source);
            if (!listed && m_input.file.empty())
                return failure(listed.error());
            // One file can be read even from a folder that cannot be listed.
            listing = listed ? std::move(*listed) : DocsListing{{}, {listed.error()}};
        }
        m_hasUnlistedFolder = !listing.problems.empty();
        if (!m_source.isExcerpt())
            list = readFileList(m_source, listing.paths, listing.problems);
        m_mayBeStale = list && list->mayBeStale;
        m_classPages = classPagesAmong(listing.paths);
        catalog() =
            Catalog(std::move(listing.paths), list ? list->paths() : std::set<std::string>());
        m_pages.emplace(m_source, catalog(), std::move(list));
        m_pages->problems = std::move(listing.problems);
        return {};
    }

    std::vector<int> readGraphs(const std::vector<int> &graphs, bool keepText)
    {
        if (m_source.isRemote() && m_leavesMapsOnSite) {
            // A map in a page costs nothing, and an SVG says more than its map.
            std::vector<std::string> pictures;
            pictures.reserve(graphs.size());
            for (const int graph : graphs)
                pictures.push_back(catalog().graphs()[graph].drawing());
            m_source.prefetch(pictures, m_progress);
        } else if (m_source.isRemote()) {
            m_source.prefetch(filesThatDraw(catalog(), graphs), m_progress);
            adoptFetchedMaps(m_source, graphs, catalog());
        }
        return readGraphFiles(m_source, graphs, keepText, catalog(), m_parsed, m_progress);
    }

    /// On disk, all pages are cheap enough.
    bool reaches(Reach reach) const { return !m_source.isRemote() || m_options.reach >= reach; }

    void readAllPages()
    {
        if (!reaches(Reach::All))
            return;
        m_pages->readAll(m_progress);
        m_hasAllPages = !m_source.isExcerpt() && !m_pages->pages.empty();
    }

    /// Says whether it took any out of `wanted`. A map that draws its edges can contradict a page.
    bool spareMaps(std::vector<int> &wanted) const
    {
        const std::optional<std::vector<int>> needed =
            m_hasAllPages ? mapsThatPagesNeed(*m_pages, catalog()) : std::nullopt;
        const auto isOwned = [this](int graph) {
            return catalog().graphs()[graph].owner != noFile;
        };
        if (!needed || wanted.empty() || !std::ranges::all_of(wanted, isOwned)
            || mayDrawEdges(m_source, catalog().graphs()[wanted.front()], catalog()))
            return false;
        std::erase_if(wanted,
                      [&needed](int graph) { return !std::ranges::binary_search(*needed, graph); });
        return true;
    }

    void readEverything()
    {
        readAllPages();
        if (!m_source.isExcerpt())
            m_pages->dropUnshownGraphs();
        std::vector<int> wanted;
        for (int i = 0; i < int(catalog().graphs().size()); ++i) {
            const GraphFiles &graph = catalog().graphs()[i];
            // A short name that no file page links to is a class or call graph.
            const bool unclaimed =
                m_hasAllPages && (isShortName(graph.stem) || isHashedName(graph.stem));
            const bool mayBeOne = graph.kind == GraphKind::Unknown && !unclaimed
                                  && (!graph.map.empty() || isShortName(graph.stem));
            if ((hasDirection(graph.kind) || mayBeOne) && !graph.mainFile().empty())
                wanted.push_back(i);
        }
        m_leavesMapsOnSite =
            m_source.isRemote() && !m_source.isExcerpt() && !m_options.fetchesAllMaps;
        if (m_leavesMapsOnSite)
            wanted = mapsWorthFetching(*m_pages, catalog());
        const bool hasSpared = m_leavesMapsOnSite || (m_options.sparesMaps && spareMaps(wanted));
        m_maps = readGraphs(wanted, m_options.keepText);
        std::erase_if(m_maps, [this](int graph) {
            return m_parsed.all[graph].topology.kind == GraphKind::Other;
        });
        m_pages->readReachable(m_progress);
        m_recovery->hasAllMaps = !m_source.isExcerpt() && !hasSpared;

        const std::vector<std::string> &leftovers = catalog().leftovers();
        if (!leftovers.empty()) {
            m_pages->problems.push_back(
                {m_source.describe(*std::ranges::min_element(leftovers)), 0,
                 Tr::tr("ignored %n file(s) like this one, left over from an earlier run of "
                        "Doxygen; \"incmap-cli check\" lists them",
                        nullptr, int(leftovers.size()))});
        }
    }

    /// The graphs of the file whose page this is. With none, its #include lines have to do.
    std::optional<std::vector<int>> graphsOfPage(std::string_view stem)
    {
        m_pages->insistOn(stem);
        m_pages->read({std::string(stem)}, m_progress);
        m_pages->dropUnshownGraphs();
        const FileId file = catalog().find(stem);
        std::vector<int> own;
        for (const GraphKind kind : bothDirections) {
            int graph = file == noFile ? -1 : catalog().file(file).graph(kind);
            if (graph < 0)
                graph = catalog().findGraph(graphStemOf(stem, kind));
            if (graph >= 0 && !catalog().graphs()[graph].mainFile().empty())
                own.push_back(graph);
        }
        if (own.empty() && m_pages->pages.empty())
            return std::nullopt;
        m_result.subject = file;
        return own;
    }

    /// The graph that a map or a picture stands for. One that is left over still opens.
    int graphOfFile(const std::string &path, const DocName &name)
    {
        const int index = catalog().addGraph(name.stem);
        const GraphFiles asListed = catalog().graphs()[index];
        if (isShortName(name.stem) || isHashedName(name.stem))
            readAllPages();
        else if (!name.owner.empty())
            m_pages->read({std::string(name.owner)}, m_progress);
        if (!m_source.isExcerpt())
            m_pages->dropUnshownGraphs();

        GraphFiles &graph = catalog().graph(index);
        m_isLeftover = std::ranges::count(catalog().leftovers(), path) > 0 && !name.owner.empty();
        if (std::ranges::count(catalog().leftovers(), path) > 0) {
            // The map of the latest run does not go with an older picture.
            const bool hasLiveMap = !graph.map.empty();
            graph = asListed;
            if (hasLiveMap && name.type != DocName::Type::Bitmap)
                graph.map.clear();
        }
        if (graph.owner == noFile)
            graph.kind = name.kind;
        const bool isPicture = path == graph.svg || path == graph.plainSvg || path == graph.dot;
        const bool isBitmap = path == graph.bitmap && !graph.mainFile().empty();
        if (!isPicture && !isBitmap) {
            graph.map = path;
            graph.inPage = false;
        }
        return index;
    }

    void readOneFile(const std::string &path)
    {
        const DocName name = parseDocName(baseName(path));
        const bool isPage = name.type == DocName::Type::Page || name.type == DocName::Type::Listing;
        std::optional<std::vector<int>> graphs =
            isPage && !m_options.alone ? graphsOfPage(name.stem) : std::nullopt;
        if (!graphs)
            graphs = {{graphOfFile(path, name)}};
        if (graphs->empty()) {
            readAllPages();
            if (reaches(Reach::Included))
                m_pages->readReachable(m_progress);
            return;
        }
        if (!m_options.alone && m_pages->pages.empty()
            && isShortName(catalog().graphs()[graphs->front()].stem))
            readAmongShortNames(graphs->front());
        else
            m_maps = readGraphs(*graphs, true);
        if (m_maps.empty())
            return;
        m_result.subject = catalog().graphs()[m_maps.front()].owner;
        if (m_options.alone || !reaches(Reach::Included))
            return;

        // Any file may be an includer.
        if (isPage || catalog().graphs()[m_maps.front()].kind == GraphKind::IncludedBy)
            readAllPages();
        m_pages->readReachable(m_progress);
        if (m_isLeftover) {
            m_pages->pages.clear();
            m_hasAllPages = false;
            m_pages->problems.push_back(
                {m_input.description(), 0,
                 Tr::tr("this is left over from an earlier run of Doxygen: no page shows it")});
            return;
        }
        if (!m_source.isExcerpt())
            m_pages->dropUnshownGraphs();
        readNeighbours();
    }

    /// With no pages, only all the graphs together say whose each counter is.
    void readAmongShortNames(int wanted)
    {
        std::vector<int> all;
        for (int i = 0; i < int(catalog().graphs().size()); ++i) {
            const GraphFiles &graph = catalog().graphs()[i];
            if (isShortName(graph.stem) && !graph.mainFile().empty())
                all.push_back(i);
        }
        m_maps = readGraphs(all, true);
        std::erase_if(m_maps, [&](int graph) {
            return catalog().graphs()[graph].stem != catalog().graphs()[wanted].stem;
        });
        const QString name = m_input.description();
        for (std::vector<Problem> *list : {&m_parsed.problems, &m_parsed.warnings})
            std::erase_if(*list, [&name](const Problem &problem) { return problem.file != name; });
    }

    /// Where lists are lacking, the graphs of the files in this graph give paths and includes.
    void readNeighbours()
    {
        std::set<FileId> listed;
        for (const FilePage &page : m_pages->pages) {
            if (!page.includes.empty() || page.form == FilePage::Form::Listing)
                listed.insert(page.file);
        }
        // A picture is slow to read, and worth it only in docs that have no maps.
        const bool takesPictures = catalog().graphs()[m_maps.front()].map.empty();
        std::vector<int> neighbours;
        for (FileId id = 0; id < catalog().fileCount(); ++id) {
            const DocFile &file = catalog().file(id);
            const int includes = catalog().findGraph(graphStemOf(file.stem, GraphKind::Includes));
            if (!file.isProject() || listed.contains(id) || (!file.page.empty() && includes < 0))
                continue;
            for (const int graph :
                 {includes, catalog().findGraph(graphStemOf(file.stem, GraphKind::IncludedBy))}) {
                if (graph < 0 || m_parsed.all[graph].isRead)
                    continue;
                const GraphFiles &files = catalog().graphs()[graph];
                if (!(takesPictures ? files.mainFile() : files.map).empty())
                    neighbours.push_back(graph);
            }
        }
        // What is wrong with a graph that was not asked for is not reported.
        const std::size_t problems = m_parsed.problems.size();
        const std::size_t warnings = m_parsed.warnings.size();
        readGraphs(neighbours, false);
        m_parsed.problems.resize(problems);
        m_parsed.warnings.resize(warnings);
    }

    std::optional<Problem> fatalProblem() const
    {
        // Without its objects a partial clone would look like a release that lost its files.
        for (const auto *list : {&m_parsed.problems, &m_pages->problems}) {
            for (const Problem &problem : *list) {
                if (problem.cause == Problem::Cause::NotFetched)
                    return problem;
            }
        }
        const bool wantsMap = !m_input.file.empty() && m_result.subject == noFile;
        const bool hasLines =
            m_pages->showsLists()
            || std::ranges::count(m_pages->pages, FilePage::Form::Listing, &FilePage::form) > 0;
        if (!m_maps.empty() || (!wantsMap && (hasLines || m_source.isExcerpt())))
            return std::nullopt;

        const std::vector<Problem> &problems =
            m_parsed.problems.empty() ? m_pages->problems : m_parsed.problems;
        if (m_parsed.problems.empty() && !m_pages->pages.empty() && !wantsMap)
            return noIncludeData(m_input.description());
        if (problems.empty())
            return Problem{m_input.description(), 0, Tr::tr("no include graphs were found here")};
        const Problem &first = problems.front();
        if (!m_input.file.empty())
            return first;
        return Problem{m_input.description(), 0,
                       Tr::tr("no include graphs could be read here; %1").arg(first.text()),
                       first.cause == Problem::Cause::LeavesRoot ? first.cause
                                                                 : Problem::Cause::Other};
    }

    /// The maps that can say more by themselves than the beliefs do.
    std::vector<int> loneMaps(const IncludeGraph &graph) const
    {
        std::vector<int> maps = m_maps;
        std::erase_if(maps, [&](int map) {
            const MapTopology &topology = m_recovery->parsed[map].topology;
            const auto isListed = [&graph](const Box &box) {
                return !box.hasFile() || graph.files[box.file].isListed;
            };
            if (!m_recovery->hasAllMaps)
                return std::ranges::all_of(topology.boxes, isListed);
            // In a whole folder, only a map whose root the order of them all has left open.
            const File &root = graph.files[catalog().graphs()[map].owner];
            return topology.kind == GraphKind::IncludedBy
                       ? root.clues.includersKnown || m_hasAllPages
                       : root.coverage != Coverage::Some;
        });
        return maps;
    }

    void noteUnread()
    {
        m_result.unread = unreadFilesOf(m_source, catalog(), *m_pages, m_parsed, m_result.graph);
        // Nothing says which files these would have told of.
        std::vector<Problem> general = m_input.warnings;
        if (m_pages->lostUnknownFile || m_mayBeStale || m_hasUnlistedFolder)
            std::ranges::copy(m_pages->problems, std::back_inserter(general));
        if (m_parsed.lostUnknownFile || m_source.isExcerpt() || !m_hasAllPages)
            std::ranges::copy(m_parsed.problems, std::back_inserter(general));
        QSet<QString> named;
        for (const Unread &unread : m_result.unread)
            named.insert(unread.problem.file);
        for (const Problem &problem : general) {
            if (!named.contains(problem.file))
                m_result.unread.push_back({Unread::Kind::Files, problem});
        }
    }

    void conclude()
    {
        IncludeGraph &graph = m_result.graph = includeGraphOf(*m_recovery);
        addLoneMaps(*m_recovery, loneMaps(graph), graph, m_progress);
        const std::vector<Problem> disputes =
            weighEdgeAreas(*m_recovery, m_maps, m_result.subject != noFile, graph);

        if (m_hasAllPages && m_pages->problems.empty() && m_pages->showsLists())
            setDeadLinksApart(catalog(), graph);

        using Scope = IncludeGraph::Scope;
        graph.scope = m_hasAllPages            ? Scope::Documented
                      : m_recovery->hasAllMaps ? Scope::Mapped
                                               : Scope::Part;
        graph.hasAllHeaders = m_hasAllPages && m_pages->hasListingOf(isHeaderFile);
        graph.hasAllSources = m_hasAllPages && m_pages->hasListingOf(isSourceFile);
        graph.namesUndocumentedFiles =
            m_hasAllPages && !graph.hasAllHeaders
            && classesNameUndocumentedFiles(m_source, m_classPages, m_progress);
        graph.hasUnknownFile = graph.hasUnknownFile || m_pages->lostUnknownFile
                               || m_parsed.lostUnknownFile
                               || (m_hasUnlistedFolder && !m_pages->hasList());

        // A lone map can add outside headers to the graph that the catalog lacks.
        for (FileId id = 0; id < catalog().fileCount(); ++id)
            graph.files[id].listedFolder = m_pages->listedFolderOf(catalog().file(id).stem);
        doubtStandardNamesakes(m_recovery->beliefs, graph);
        noteUnread();
        if (m_mayBeStale)
            doubtEverything(graph);

        for (const std::vector<Problem> *list :
             {&std::as_const(m_parsed.problems), &std::as_const(m_pages->problems),
              &std::as_const(m_parsed.warnings), &disputes})
            m_result.problems.insert(m_result.problems.end(), list->begin(), list->end());
        m_result.project = m_pages->project;
        m_result.version = m_pages->version;
        // The few maps that were fetched would pass for all that there are.
        m_result.docs = m_leavesMapsOnSite ? DoxygenDocs(m_recovery, {}, true)
                                           : DoxygenDocs(m_recovery, m_maps);
    }

    const Input &m_input;
    const FileTree &m_source;
    ImportOptions m_options;
    Progress &m_progress;
    std::shared_ptr<Recovery> m_recovery = std::make_shared<Recovery>();
    std::optional<PageReader> m_pages;
    std::vector<std::string> m_classPages;
    ParsedGraphFiles m_parsed;
    /// The graphs that were asked for and could be read.
    std::vector<int> m_maps;
    ImportedDocs m_result;
    bool m_hasAllPages = false;
    bool m_hasUnlistedFolder = false;
    bool m_mayBeStale = false;
    bool m_leavesMapsOnSite = false;
    /// The file that was named is from an earlier run, and the pages are not about it.
    bool m_isLeftover = false;
};

} // namespace

Result<ImportedDocs> importDocs(const Input &input, const ImportOptions &options,
                                Progress &progress)
{
    return Importer(input, options, progress).run();
}

} // namespace incmap
