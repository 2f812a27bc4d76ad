#include "release/release.h"

#include "catalog/filepages.h"
#include "model/tr.h"
#include "recovery/drawnedges.h"
#include "recovery/order.h"
#include "recovery/pages.h"
#include "sources/docsroot.h"

#include <set>

namespace incmap {
namespace {

bool hasDirection(GraphKind kind)
{
    return kind == GraphKind::Includes || kind == GraphKind::IncludedBy;
}

class Loader
{
public:
    Loader(const Input &input, const LoadOptions &options, Progress &progress)
        : m_source(*input.source)
        , m_options(options)
        , m_progress(progress)
    {
        m_release.input = input;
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
        learn();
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
            if (hasDirection(graph.kind)
                    ? !graph.mainFile().empty()
                    : graph.kind == GraphKind::Unknown && !graph.map.empty() && !unclaimed) {
                wanted.push_back(i);
            }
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
            for (const char *suffix : {"__incl", "__dep__incl"}) {
                const GraphKind kind =
                    suffix[2] == 'i' ? GraphKind::Includes : GraphKind::IncludedBy;
                const FileId file = catalog().find(name.stem);
                int graph = file == noFile ? -1 : catalog().file(file).graph(kind);
                graph = graph >= 0 ? graph : catalog().findGraph(std::string(name.stem) + suffix);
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
        m_release.graphs = readGraphs(graphsOfFile(path), true);
        if (m_options.alone || m_release.graphs.empty())
            return;
        readPagesOfKnownFiles();

        // Where pages are lacking, the maps of the files in this graph give paths and includes.
        std::set<FileId> listed;
        for (const FilePage &page : m_pages.pages) {
            if (!page.includes.empty() || page.form == FilePage::Form::Listing)
                listed.insert(page.file);
        }
        std::vector<int> neighbours;
        for (FileId id = 0; id < catalog().fileCount(); ++id) {
            const DocFile &file = catalog().file(id);
            const int includes = catalog().findGraph(file.stem + "__incl");
            if (!file.isDocumented() || listed.contains(id) || (!file.page.empty() && includes < 0))
                continue;
            for (const int graph : {includes, catalog().findGraph(file.stem + "__dep__incl")}) {
                if (graph >= 0 && !m_drawings.all[graph].isRead
                    && !catalog().graphs()[graph].map.empty())
                    neighbours.push_back(graph);
            }
        }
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

    /// The graphs that speak for their root: read whole, and the root's own.
    std::vector<int> ownGraphs() const
    {
        std::vector<int> own;
        for (int i = 0; i < int(m_release.drawings.size()); ++i) {
            const Outline &outline = m_release.drawings[i].outline;
            if (outline.root < 0 || outline.partial || !hasDirection(outline.kind))
                continue;
            const DocFile &root = m_release.catalog.file(outline.boxes[outline.root].file);
            if (root.graph(outline.kind) == i)
                own.push_back(i);
        }
        return own;
    }

    void learn()
    {
        IncludeFacts &facts = m_release.facts;
        const auto outlineOf = [this](int graph) {
            const Drawing &drawing = m_release.drawings[graph];
            return drawing.isRead ? &drawing.outline : nullptr;
        };
        learnFromPages(m_pages.pages, outlineOf, catalog(), facts);
        const std::vector<int> own = ownGraphs();
        learnFromDrawnEdges(own);

        std::vector<const Outline *> bare;
        for (const int graph : own) {
            const Outline &outline = m_release.drawings[graph].outline;
            // A renamed copy may be from another release than its neighbours.
            const bool isCopy = catalog().file(outline.boxes[outline.root].file).stem.empty();
            if (!outline.drawnEdges && !isCopy)
                bare.push_back(&outline);
        }
        const auto isOpen = [](const FileFacts &file) {
            return file.coverage == Coverage::Some && !file.unresolved && !file.external;
        };
        const auto hasOpenBox = [&](const Outline *outline) {
            return std::ranges::any_of(outline->boxes, [&](const Box &box) {
                return box.hasFile() && isOpen(facts.files[box.file]);
            });
        };
        if (std::ranges::any_of(bare, hasOpenBox))
            learnFromOrder(bare, facts);
        for (const FileFacts &file : facts.files) {
            for (const Include &include : file.includes)
                facts.files[include.to].certainIncluders += int(include.belief == Belief::Certain);
        }
    }

    /// Reads the includes of each file that has no list from a graph that draws them. Its own
    /// graph shows them all; failing that, the smallest graphs are the least likely to be cut.
    void learnFromDrawnEdges(std::vector<int> own)
    {
        const IncludeFacts &facts = m_release.facts;
        const auto outlineAt = [this](int graph) -> const Outline & {
            return m_release.drawings[graph].outline;
        };
        // One shown graph reads its own picture, and needs no others.
        const bool readsPictures = m_release.input.file.empty();
        std::erase_if(own, [&](int graph) {
            return !outlineAt(graph).drawnEdges
                   && (!readsPictures || catalog().graphs()[graph].drawing().empty());
        });
        std::ranges::stable_sort(own, {}, [&](int graph) { return outlineAt(graph).boxes.size(); });

        constexpr int mostTries = 3;
        std::vector<int> tries(facts.files.size());
        for (const int graph : own) {
            const Outline &outline = outlineAt(graph);
            if (outline.kind == GraphKind::Includes)
                tries[outline.boxes[outline.root].file] = mostTries;
        }
        std::vector<int> chosen;
        for (const int graph : own) {
            const Outline &outline = outlineAt(graph);
            bool helps = false;
            for (int i = 0; i < int(outline.boxes.size()); ++i) {
                const FileId file = outline.boxes[i].file;
                if (file == noFile || facts.files[file].coverage == Coverage::All
                    || facts.files[file].external)
                    continue;
                const bool isOwn = i == outline.root && outline.kind == GraphKind::Includes;
                const bool ownless = catalog().file(file).graph(GraphKind::Includes) < 0;
                helps |= isOwn || (outline.drawnEdges && ownless)
                         || (outline.kind == GraphKind::Includes && tries[file]++ < mostTries);
            }
            if (helps)
                chosen.push_back(graph);
        }

        // In batches, since a whole release of graphs would not fit in memory at once.
        constexpr std::size_t batch = 64;
        for (std::size_t start = 0; start < chosen.size(); start += batch) {
            std::vector<Graph> graphs(std::min(batch, chosen.size() - start));
            forEachInParallel(graphs.size(), m_progress, [&](std::size_t i) {
                graphs[i] = graphOf(m_release, chosen[start + i], Detail::Structure);
            });
            for (const Graph &graph : graphs)
                learnFromGraph(graph, catalog(), m_release.facts);
        }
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
