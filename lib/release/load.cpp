#include "release/release.h"

#include "catalog/filepages.h"
#include "catalog/owners.h"
#include "model/tr.h"
#include "release/learn.h"
#include "sources/docsroot.h"

#include <set>

namespace incmap {
namespace {

class Loader
{
public:
    Loader(const Input &input, const LoadOptions &options, Progress &progress)
        : m_source(*input.source)
        , m_options(options)
        , m_progress(progress)
    {
        m_release.input = input;
        m_release.problems = input.warnings;
    }

    Result<ReleasePtr> load()
    {
        const std::string &file = m_release.input.file;
        if (!m_options.alone || file.empty()) {
            // One file can be read even from a folder that cannot be listed.
            Result<std::vector<std::string>> paths = listDocs(m_source);
            if (!paths && file.empty())
                return failure(paths.error());
            catalog() = Catalog(std::move(paths).value_or(std::vector<std::string>()));
        }
        if (file.empty())
            readEverything();
        else
            readOneFile(file);
        if (m_progress.isCancelled())
            return cancellation();
        if (std::optional<Problem> problem = fatalProblem())
            return failure(*problem);

        m_release.drawings = std::move(m_drawings.all);
        m_release.drawings.resize(catalog().graphs().size());
        learnIncludes(m_pages.pages, m_release, m_progress);
        if (m_progress.isCancelled())
            return cancellation();
        for (const auto *list : {&m_drawings.problems, &m_pages.problems, &m_drawings.warnings})
            m_release.problems.insert(m_release.problems.end(), list->begin(), list->end());
        m_release.lostUnknownFile = m_pages.lostUnknownFile || m_drawings.lostUnknownFile;
        m_release.project = m_pages.project;
        m_release.version = m_pages.version;
        return std::make_shared<const Release>(std::move(m_release));
    }

private:
    Catalog &catalog() { return m_release.catalog; }

    void readPages(std::vector<std::string> stems)
    {
        std::erase_if(stems,
                      [this](const std::string &s) { return !m_stemsRead.insert(s).second; });
        readFilePages(m_source, stems, catalog(), m_pages, m_progress);
    }

    void readPagesOfKnownFiles()
    {
        std::vector<std::string> stems;
        for (const DocFile &file : catalog().files()) {
            if (!file.page.empty() || !file.listing.empty())
                stems.push_back(file.stem);
        }
        readPages(std::move(stems));
    }

    std::vector<int> readGraphs(const std::vector<int> &graphs, bool keepText)
    {
        return readDrawings(m_source, graphs, keepText, catalog(), m_drawings, m_progress);
    }

    void readEverything()
    {
        readPages(catalog().likelyFileStems());
        const bool pagesLinkGraphs = !m_pages.pages.empty() && m_source.listsEverything();
        std::vector<int> wanted;
        for (int i = 0; i < int(catalog().graphs().size()); ++i) {
            const GraphFiles &graph = catalog().graphs()[i];
            // A short name that no file page links to is a class or call graph.
            const bool unclaimed =
                pagesLinkGraphs && (isShortName(graph.stem) || isHashedName(graph.stem));
            const bool mayBeOne = graph.kind == GraphKind::Unknown && !unclaimed
                                  && (!graph.map.empty() || isShortName(graph.stem));
            if ((hasDirection(graph.kind) || mayBeOne) && !graph.mainFile().empty())
                wanted.push_back(i);
        }
        m_release.graphs = readGraphs(wanted, m_options.keepText);
        std::erase_if(m_release.graphs, [this](int graph) {
            return m_drawings.all[graph].outline.kind == GraphKind::Other;
        });
        readPagesOfKnownFiles();
    }

    /// The graphs that a page, a map or a picture stands for.
    std::vector<int> graphsOfFile(const std::string &path)
    {
        const DocName name = parseDocName(baseName(path));
        const bool isPage = name.type == DocName::Type::Page || name.type == DocName::Type::Listing;
        if (isPage && !m_options.alone) {
            readPages({std::string(name.stem)});
            std::vector<int> own;
            for (const GraphKind kind : {GraphKind::Includes, GraphKind::IncludedBy}) {
                const FileId file = catalog().find(name.stem);
                int graph = file == noFile ? -1 : catalog().file(file).graph(kind);
                if (graph < 0)
                    graph = catalog().findGraph(graphStemOf(name.stem, kind));
                if (graph >= 0 && !catalog().graphs()[graph].mainFile().empty())
                    own.push_back(graph);
            }
            if (!own.empty())
                return own;
        }
        if (isShortName(name.stem) || isHashedName(name.stem))
            readPages(catalog().likelyFileStems());

        const int index = catalog().addGraph(name.stem);
        GraphFiles &graph = catalog().graph(index);
        if (graph.owner == noFile)
            graph.kind = name.kind;
        const bool isPicture = path == graph.svg || path == graph.plainSvg || path == graph.dot;
        const bool isBitmap = path == graph.bitmap && !graph.mainFile().empty();
        if (!isPicture && !isBitmap) {
            graph.map = path;
            graph.inPage = false;
        }
        return {index};
    }

    void readOneFile(const std::string &path)
    {
        const std::vector<int> graphs = graphsOfFile(path);
        const GraphFiles &files = catalog().graphs()[graphs.front()];
        if (!m_options.alone && m_pages.pages.empty() && isShortName(files.stem)) {
            readAmongShortNames(graphs.front());
            return;
        }
        m_release.graphs = readGraphs(graphs, true);
        if (m_options.alone || m_release.graphs.empty())
            return;
        readPagesOfKnownFiles();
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
        m_release.graphs = readGraphs(all, true);
        std::erase_if(m_release.graphs, [&](int graph) {
            return catalog().graphs()[graph].stem != catalog().graphs()[wanted].stem;
        });
        const QString name = m_release.input.description();
        for (std::vector<Problem> *list : {&m_drawings.problems, &m_drawings.warnings})
            std::erase_if(*list, [&name](const Problem &problem) { return problem.file != name; });
    }

    /// Where pages are lacking, the graphs of the files in this graph give paths and includes.
    void readNeighbours()
    {
        std::set<FileId> listed;
        for (const FilePage &page : m_pages.pages) {
            if (!page.includes.empty() || page.form == FilePage::Form::Listing)
                listed.insert(page.file);
        }
        // A picture is slow to read, and worth it only in docs that have no maps.
        const bool takesPictures = catalog().graphs()[m_release.graphs.front()].map.empty();
        std::vector<int> neighbours;
        for (FileId id = 0; id < catalog().fileCount(); ++id) {
            const DocFile &file = catalog().file(id);
            const int includes = catalog().findGraph(graphStemOf(file.stem, GraphKind::Includes));
            if (!file.isDocumented() || listed.contains(id) || (!file.page.empty() && includes < 0))
                continue;
            for (const int graph :
                 {includes, catalog().findGraph(graphStemOf(file.stem, GraphKind::IncludedBy))}) {
                if (graph < 0 || m_drawings.all[graph].isRead)
                    continue;
                const GraphFiles &files = catalog().graphs()[graph];
                if (!(takesPictures ? files.mainFile() : files.map).empty())
                    neighbours.push_back(graph);
            }
        }
        // What is wrong with a graph that was not asked for is not reported.
        const std::size_t problems = m_drawings.problems.size();
        const std::size_t warnings = m_drawings.warnings.size();
        readGraphs(neighbours, false);
        m_drawings.problems.resize(problems);
        m_drawings.warnings.resize(warnings);
    }

    std::optional<Problem> fatalProblem() const
    {
        // Without its objects a partial clone would look like a release that lost its files.
        for (const auto *list : {&m_drawings.problems, &m_pages.problems}) {
            for (const Problem &problem : *list) {
                if (problem.cause == Problem::Cause::NotFetched)
                    return problem;
            }
        }
        const bool isPatchSide = m_release.input.file.empty() && !m_source.listsEverything();
        if (!m_release.graphs.empty() || isPatchSide)
            return std::nullopt;
        if (m_drawings.problems.empty())
            return Problem{m_release.input.description(), 0,
                           Tr::tr("no include graphs were found here")};
        Problem problem = m_drawings.problems.front();
        if (m_release.input.file.empty()) {
            problem = {m_release.input.description(), 0,
                       Tr::tr("no include graphs could be read here; %1").arg(problem.text()),
                       problem.cause == Problem::Cause::LeavesRoot ? problem.cause
                                                                   : Problem::Cause::Other};
        }
        return problem;
    }

    const Source &m_source;
    LoadOptions m_options;
    Progress &m_progress;
    Release m_release;
    Drawings m_drawings;
    FilePages m_pages;
    std::set<std::string> m_stemsRead;
};

} // namespace

Result<ReleasePtr> loadRelease(const Input &input, const LoadOptions &options, Progress &progress)
{
    return Loader(input, options, progress).load();
}

} // namespace incmap
