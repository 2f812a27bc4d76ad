#include "doxygen/conclusions.h"

#include "analysis/closure.h"
#include "base/tr.h"
#include "graph/standardheaders.h"

namespace incmap {
namespace {

Include *findIn(File &file, FileId to)
{
    const auto at = std::ranges::lower_bound(file.includes, to, {}, &Include::to);
    return at != file.includes.end() && at->to == to ? &*at : nullptr;
}

/// Of two includes of one file the surer stays, and of two that are equally sure the older.
void sortIncludes(File &file)
{
    std::ranges::stable_sort(file.includes, {},
                             [](const Include &i) { return std::pair(i.to, !i.certain); });
    file.includes.erase(std::ranges::unique(file.includes, {}, &Include::to).begin(),
                        file.includes.end());
    std::erase_if(file.clues.undecided, [&file](FileId to) { return findIn(file, to) != nullptr; });
}

void addLines(const FileBeliefs &beliefs, File &file)
{
    if (!beliefs.listing && !beliefs.inOrder)
        return;
    file.isListed = true;
    file.coverage = Coverage::All;
    int position = 0;
    for (const ResolvedLine &line :
         beliefs.listing ? beliefs.listing->followed : *beliefs.inOrder) {
        if (Include *include = findIn(file, line.to)) {
            include->spelling = line.spelling;
            include->line = line.line;
            include->condition = line.condition;
            include->isDead = line.isDead;
            include->position = position++;
        }
    }
    if (!beliefs.listing)
        return;
    file.lines = beliefs.listing->lines;
    file.codeLines = beliefs.listing->codeLines;
    file.hasUnknownIncludes = beliefs.listing->includesMacro;
    for (const ResolvedLine &line : beliefs.listing->skipped)
        file.skipped.push_back({.source = Evidence::Listing,
                                .spelling = line.spelling,
                                .line = line.line,
                                .condition = line.condition,
                                .disabled = line.disabled});
}

/// The root of an included-by map is never cut, so its includers are among the boxes.
std::shared_ptr<const FileSet> possibleIncluders(const Recovery &recovery, FileId root,
                                                 const MapTopology &map)
{
    FileSet set;
    for (const Box &box : map.boxes) {
        if (box.hasFile() && recovery.beliefs.belief(box.file, root) == Belief::Absent
            && box.file != root)
            continue;
        set.hasNameless =
            set.hasNameless || !box.hasFile() || recovery.catalog.file(box.file).isNameless();
        set.files.push_back(box.file);
    }
    std::ranges::sort(set.files);
    return std::make_shared<const FileSet>(std::move(set));
}

/// Takes one recovered map into an include graph.
class LoneMap
{
public:
    LoneMap(const FileGraph &map, IncludeGraph &graph)
        : m_map(map)
        , m_graph(graph)
    {
        for (const Node &node : map.nodes) {
            if (!node.hasFile() && !node.name.isEmpty()
                && !graph.outsideHeaders.contains(node.name)) {
                graph.outsideHeaders.insert(node.name, graph.size());
                graph.files.push_back({.kind = File::Kind::Outside, .path = node.name});
            }
            m_files.push_back(fileOfNode(graph, node));
        }
    }

    /// Where boxes are hidden, so is the size that would tell whether the map was cut. In a whole
    /// folder there is no need to trust such a map beyond its root.
    void add(bool hasAllMaps)
    {
        addEdges();
        if (m_map.partial)
            return addExcerpts();
        addBounds(m_map.mayBeCut || (m_map.linkedOnly && hasAllMaps));
        if (!m_map.mayBeCut)
            addLeads();
    }

private:
    void addEdges()
    {
        for (const Edge &edge : m_map.edges) {
            const FileId from = m_files[m_map.includer(edge)];
            const FileId to = m_files[m_map.included(edge)];
            if (from != noFile && to != noFile && !m_graph.files[from].isListed) {
                m_graph.files[from].includes.push_back(
                    {.to = to,
                     .certain = edge.certain && hasDirection(m_map.kind),
                     .source = edge.evidence,
                     .guessed = !edge.certain && edge.evidence == Evidence::Order});
            }
        }
    }

    void addExcerpts()
    {
        for (const FileId id : m_map.drawnEdges ? m_files : std::vector<FileId>()) {
            if (id == noFile)
                continue;
            File &file = m_graph.files[id];
            const bool isOwn = id == m_files[m_map.root] && m_map.kind == GraphKind::Includes;
            file.clues.excerptMayBeCut =
                !isOwn && (!file.clues.excerpt || file.clues.excerptMayBeCut);
            if (!file.clues.excerpt)
                file.clues.excerpt.emplace();
        }
        for (const Edge &edge : m_map.edges) {
            const FileId from = m_files[m_map.includer(edge)];
            if (from != noFile && m_files[m_map.included(edge)] != noFile)
                m_graph.files[from].clues.excerpt->push_back(m_files[m_map.included(edge)]);
        }
    }

    void addBounds(bool mayBeCut)
    {
        FileSet set{m_files, !m_map.linkedOnly && std::ranges::count(m_files, noFile) == 0};
        set.hasNameless = std::ranges::any_of(
            m_map.nodes, [](const Node &node) { return node.hasFile() && node.name.isEmpty(); });
        std::ranges::sort(set.files);
        const auto shared = std::make_shared<const FileSet>(std::move(set));
        std::vector<bool> hasUnnamedChild(m_files.size());
        for (const Edge &edge : m_map.edges)
            hasUnnamedChild[edge.parent] =
                hasUnnamedChild[edge.parent] || m_files[edge.child] == noFile;

        for (int i = 0; i < m_map.size(); ++i) {
            const Node &node = m_map.nodes[i];
            const bool isWhole =
                i == m_map.root
                || (m_map.evidence == Evidence::Picture ? !node.truncated : !mayBeCut);
            if (!node.hasFile() || node.external || !isWhole)
                continue;
            File &file = m_graph.files[node.file];
            if (!file.clues.among[m_map.kind] || i == m_map.root)
                file.clues.among[m_map.kind] = shared;
            if (!m_map.drawnEdges)
                continue;
            if (m_map.kind == GraphKind::IncludedBy)
                file.clues.includersKnown = true;
            else
                file.coverage =
                    std::max(file.coverage, hasUnnamedChild[i] ? Coverage::Linked : Coverage::All);
        }
    }

    void addLeads()
    {
        for (int i = 0; i < m_map.size(); ++i) {
            UnprovedChain lead{m_files[m_map.root], m_map.kind, m_files[i], {}};
            for (const int parent : m_map.nodes[i].candidates)
                lead.via.push_back(m_files[parent]);
            if (lead.file != noFile && !lead.via.empty()
                && std::ranges::count(lead.via, noFile) == 0)
                m_graph.unprovedChains.push_back(std::move(lead));
        }
    }

    const FileGraph &m_map;
    IncludeGraph &m_graph;
    std::vector<FileId> m_files; ///< By node.
};

/// The includes of listed files on which one map and the lists disagree.
std::vector<std::pair<FileId, FileId>> disagreementsWith(const MapTopology &map,
                                                         const IncludeBeliefs &beliefs)
{
    const auto hasList = [&beliefs](FileId id) {
        return id != noFile && beliefs.files[id].inOrder && !beliefs.files[id].listing;
    };
    std::vector<std::pair<FileId, FileId>> found;
    std::vector<std::pair<FileId, FileId>> drawn;
    for (const Edge &edge : map.edges) {
        std::pair ends(map.boxes[edge.parent].file, map.boxes[edge.child].file);
        if (map.kind == GraphKind::IncludedBy)
            std::swap(ends.first, ends.second);
        if (!hasList(ends.first) || ends.second == noFile)
            continue;
        drawn.push_back(ends);
        if (edge.certain && beliefs.belief(ends.first, ends.second) == Belief::Absent)
            found.push_back(ends);
    }
    std::ranges::sort(drawn);
    const IntMap boxes = boxesByFile(map.boxes);
    for (const Box &box : map.boxes) {
        if (!hasList(box.file))
            continue;
        for (const BelievedInclude &include : beliefs.files[box.file].includes) {
            if (include.belief == Belief::Certain && boxes.contains(include.to)
                && !std::ranges::binary_search(drawn, std::pair(box.file, include.to)))
                found.emplace_back(box.file, include.to);
        }
    }
    return found;
}

} // namespace

IncludeGraph includeGraphOf(const Recovery &recovery)
{
    IncludeGraph graph;
    graph.mapFanOutLimit = recovery.limits.largest;
    graph.files.reserve(recovery.catalog.files().size());
    for (FileId id = 0; id < recovery.catalog.fileCount(); ++id) {
        const DocFile &known = recovery.catalog.file(id);
        const FileBeliefs &beliefs = recovery.beliefs.files[id];
        File &file = graph.files.emplace_back();
        file.kind = known.kind;
        file.path = known.name;
        file.hasWholePath = known.nameIsStated;
        file.documented = !known.page.empty();
        file.isUnit = isSourceFile(file.path);
        file.mayBeProjectFile = beliefs.mayBeHidden || beliefs.isAmbiguous;
        file.coverage = beliefs.coverage;
        file.clues.includersKnown = beliefs.includersListed;
        file.clues.excerpt = beliefs.excerpt;
        for (const BelievedInclude &include : beliefs.includes) {
            if (include.isPresent())
                file.includes.push_back(
                    {include.to, include.belief == Belief::Certain, include.evidence});
            else if (include.belief == Belief::Possible)
                file.clues.undecided.push_back(include.to);
        }
        addLines(beliefs, file);

        for (const GraphKind kind : bothDirections) {
            if (known.graph(kind) < 0)
                continue;
            const ParsedGraphFile &map = recovery.parsed[known.graph(kind)];
            file.clues.fanOut[kind] = map.isRead && map.topology.root >= 0
                                          ? std::max(1, mostRootChildren(map.topology))
                                          : -1;
            if (kind == GraphKind::IncludedBy && beliefs.includersListed)
                file.clues.among.includedBy = possibleIncluders(recovery, id, map.topology);
        }
        if (file.isOutside())
            graph.outsideHeaders.insert(file.path, id);
        graph.hasUnknownFile = graph.hasUnknownFile || known.isNameless();
    }
    return graph;
}

void setDeadLinksApart(const Catalog &catalog, IncludeGraph &graph)
{
    std::vector<bool> isIncluded(graph.files.size());
    for (const File &file : graph.files) {
        for (const Include &include : file.includes)
            isIncluded[include.to] = true;
    }
    for (FileId id = 0; id < catalog.fileCount(); ++id) {
        const DocFile &known = catalog.file(id);
        File &file = graph.files[id];
        if (file.isProject() && known.page.empty() && known.listing.empty() && !isIncluded[id]
            && file.includes.empty() && file.clues.fanOut.includes == 0
            && file.clues.fanOut.includedBy == 0)
            file.kind = File::Kind::DeadLink;
    }
}

void doubtStandardNamesakes(const IncludeBeliefs &beliefs, IncludeGraph &graph)
{
    for (FileId id = 0; id < std::ssize(beliefs.files); ++id) {
        const FileBeliefs &file = beliefs.files[id];
        if (!file.listing && !file.inOrder)
            continue;
        for (const ResolvedLine &line : file.listing ? file.listing->followed : *file.inOrder) {
            Include *include = line.mayBeStandard ? findIn(graph.files[id], line.to) : nullptr;
            if (!include || !graph.files[line.to].isProject())
                continue;
            const QString path = graph.files[line.to].placed(graph.files[line.to].path);
            const QString folder =
                path.left(std::max<qsizetype>(0, path.size() - line.spelling.size() - 1));
            include->certain = include->certain && isUsualIncludeFolder(folder.toStdString());
        }
    }
}

void doubtEverything(IncludeGraph &graph)
{
    graph.hasUnknownFile = true;
    graph.scope = IncludeGraph::Scope::Mapped;
    for (File &file : graph.files) {
        file.coverage = Coverage::Some;
        file.isListed = false;
        file.clues.includersKnown = false;
        file.clues.among = {};
        for (Include &include : file.includes)
            include.certain = false;
    }
}

void addLoneMaps(const Recovery &recovery, const std::vector<int> &maps, IncludeGraph &graph,
                 Progress &progress)
{
    constexpr std::size_t batch = 64;
    for (std::size_t start = 0; start < maps.size() && !progress.isCancelled(); start += batch) {
        std::vector<FileGraph> recovered(std::min(batch, maps.size() - start));
        forEachInParallel(recovered.size(), progress, [&](std::size_t i) {
            recovered[i] = recoverGraph(recovery, maps[start + i], Detail::Structure);
        });
        for (const FileGraph &map : recovered) {
            if (map.root >= 0 && map.kind != GraphKind::Other)
                LoneMap(map, graph).add(recovery.hasAllMaps);
        }
    }
    for (File &file : graph.files)
        sortIncludes(file);
}

std::vector<Problem> weighEdgeAreas(const Recovery &recovery, const std::vector<int> &maps,
                                    bool mapsWin, IncludeGraph &graph)
{
    std::vector<Problem> warnings;
    for (const int index : maps) {
        const MapTopology &map = recovery.parsed[index].topology;
        if (!map.drawnEdges || map.partial || !hasDirection(map.kind))
            continue;
        const std::vector<std::pair<FileId, FileId>> disputed =
            disagreementsWith(map, recovery.beliefs);
        for (const auto &[from, to] : disputed) {
            File &file = graph.files[from];
            Include *listed = findIn(file, to);
            if (recovery.beliefs.belief(from, to) == Belief::Absent) {
                file.includes.push_back({.to = to,
                                         .certain = mapsWin,
                                         .source = Evidence::Map,
                                         .position = int(file.includes.size())});
                sortIncludes(file);
            } else if (listed && mapsWin) {
                file.includes.erase(file.includes.begin() + (listed - file.includes.data()));
            } else if (listed) {
                listed->certain = false;
                listed->contradicted = true;
            }
        }
        if (!disputed.empty() && !mapsWin) {
            warnings.push_back(
                {recovery.source->describe(recovery.catalog.graphs()[index].mainFile()), 0,
                 Tr::tr("this graph and the pages disagree on whether %1 includes %2, so that is "
                        "only likely")
                     .arg(graph.files[disputed.front().first].path,
                          graph.files[disputed.front().second].path)});
        }
    }
    return warnings;
}

} // namespace incmap
