#include "analysis/costs.h"

#include "analysis/closure.h"
#include "analysis/reach.h"
#include "analysis/savings.h"
#include "base/tr.h"

#include <mutex>
#include <numeric>
#include <set>

namespace incmap {

namespace {

/// Roots by how they are weighed.
struct SortedRoots
{
    std::set<const MeasuredUnit *> units;
    std::vector<FileId> others;
    int unmeasured = 0;

    SortedRoots(const IncludeGraph &graph, const Measure &measure, const std::vector<FileId> &roots)
    {
        for (const FileId root : roots) {
            if (const MeasuredUnit *unit = measuredUnitOf(graph, measure, root))
                units.insert(unit);
            else if (measure.measurementOf(graph) && !graph.files[root].codeLines)
                ++unmeasured;
            else
                others.push_back(root);
        }
    }
};

/// The costs for roots of any language.
class CostCounter
{
public:
    CostCounter(const IncludeGraph &graph, const Measure &measure, const std::vector<FileId> &roots)
        : m_graph(graph)
        , m_measure(measure)
        , m_roots(roots)
        , m_headers(graph.files.size())
        , m_isRead(graph.files.size())
        , m_costs{&measure}
    {}

    Costs count(Progress &progress)
    {
        const SortedRoots sorted(m_graph, m_measure, m_roots);
        m_costs.unmeasuredRoots = sorted.unmeasured;
        m_costs.roots = int(m_roots.size()) - sorted.unmeasured;
        for (const Language language : bothLanguages)
            addLanguage(language, sorted.others, progress);
        addUnits({sorted.units.begin(), sorted.units.end()}, progress);
        listIncludes();
        listHeaders(pulledInByEach(m_graph, m_measure, progress));
        if (!m_measure.measurementOf(m_graph))
            countDoubts();
        return std::move(m_costs);
    }

private:
    void addLanguage(Language language, std::vector<FileId> roots, Progress &progress)
    {
        const auto isInOther = [&](FileId id) {
            return m_graph.languageOf(m_graph.files[id]) != language;
        };
        std::vector<FileId> all = m_roots;
        std::erase_if(all, isInOther);
        std::erase_if(roots, isInOther);
        if (all.empty())
            return;
        const WeighedGraph weighed(m_graph, m_measure, language);
        m_costs.languages[language] = true;
        for (const FileId root : roots) {
            m_costs.total += m_measure.countsOwnWeight() ? weighed.weights[root] : 0;
            m_isRead[root] = true;
        }
        std::vector<FileId> files(weighed.weights.size(), noFile);
        std::iota(files.begin(), files.begin() + m_graph.size(), 0);
        add(weighed, savingsOf(weighed, roots, progress), files);

        std::vector<int> included;
        for (const FileId root : all)
            std::ranges::transform(weighed.arcs.from(root), std::back_inserter(included),
                                   &Digraph::Arc::to);
        std::ranges::sort(included);
        included.erase(std::ranges::unique(included).begin(), included.end());
        qint64 headers = 0;
        for (const int vertex : weighed.arcs.reachable(included))
            headers += weighed.weights[vertex];
        m_costs.allHeaders = std::max(m_costs.allHeaders, headers);
    }

    void addUnits(const std::vector<const MeasuredUnit *> &units, Progress &progress)
    {
        std::mutex mutex;
        forEachInParallel(units.size(), progress, [&](std::size_t i) {
            const WeighedGraph weighed(m_graph, *units[i]);
            const Savings savings(weighed, 0);
            const std::scoped_lock lock(mutex);
            m_costs.total += weighed.weights.front();
            add(weighed, savings, units[i]->files);
        });
    }

    /// `files` goes by vertex.
    void add(const WeighedGraph &weighed, const Savings &savings, const std::vector<FileId> &files)
    {
        m_costs.total += savings.total;
        for (std::size_t edge = 0; edge < weighed.includeCount; ++edge) {
            if (const auto [from, to] = weighed.ends[edge]; savings.ofEdges[edge] > 0)
                m_includes[{files[from], files[to]}] += savings.ofEdges[edge];
        }
        for (std::size_t vertex = 0; vertex < files.size(); ++vertex) {
            if (files[vertex] == noFile || savings.rebuilds[vertex] == 0)
                continue;
            m_headers[files[vertex]].saves += savings.ofFiles[vertex];
            m_headers[files[vertex]].rebuilds += savings.rebuilds[vertex];
            m_isRead[files[vertex]] = true;
        }
    }

    using Key = std::tuple<qint64, const QString &, const QString &>;

    /// Whoever names roots that are set aside wants to see their includes too.
    void listIncludes()
    {
        std::set<Role> roles;
        for (const FileId root : m_roots)
            roles.insert(m_graph.files[root].role);
        for (const auto &[ends, saves] : m_includes.asKeyValueRange()) {
            if (const File &from = m_graph.files[ends.first];
                !from.isSetAside || roles.contains(from.role))
                m_costs.includes.push_back({ends.first, ends.second, saves});
        }
        std::ranges::sort(m_costs.includes, {}, [this](const Costs::OfInclude &cost) {
            return std::tuple(
                Key(-cost.saves, m_graph.files[cost.from].path, m_graph.files[cost.to].path),
                cost.from, cost.to);
        });
    }

    void listHeaders(const std::vector<qint64> &pulledIn)
    {
        for (FileId id = 0; id < m_graph.size(); ++id) {
            if (m_headers[id].rebuilds > 0)
                m_costs.headers.push_back(
                    {id, m_headers[id].saves, m_headers[id].rebuilds, pulledIn[id]});
        }
        std::ranges::sort(m_costs.headers, {}, [this](const Costs::OfHeader &cost) {
            return Key(-cost.saves, m_graph.files[cost.file].path, m_graph.files[cost.file].path);
        });
        std::vector<Costs::OfHeader> uncounted;
        for (const Costs::OfHeader &cost : m_costs.headers) {
            const File &file = m_graph.files[cost.file];
            m_costs.unweighedHeaders += int(!m_measure.weigh(file, Language::Cpp));
            if (!file.isProject() && !file.path.isEmpty()
                && std::ranges::none_of(bothLanguages, [&](Language language) {
                       const StandardTable *table = m_costs.languages[language]
                                                        ? m_measure.tableOf(m_graph, language)
                                                        : nullptr;
                       return m_costs.languages[language]
                              && (!table || table->headers.contains(file.path));
                   }))
                uncounted.push_back(cost);
        }
        std::ranges::stable_sort(uncounted, std::greater(), &Costs::OfHeader::rebuilds);
        for (const Costs::OfHeader &cost : uncounted)
            m_costs.uncounted << m_graph.files[cost.file].path;
    }

    void countDoubts()
    {
        for (FileId id = 0; id < m_graph.size(); ++id) {
            const File &file = m_graph.files[id];
            if (!m_isRead[id])
                continue;
            m_costs.incompleteFiles +=
                int(file.hasUnknownIncludes || (file.isProject() && !file.hidesNothing()));
            for (const Include &include : file.includes) {
                if (!m_measure.follows(include, m_graph.languageOf(file)))
                    continue;
                m_costs.likelyIncludes +=
                    int(!include.certain || file.takes(include) != Answer::Yes);
                m_costs.conditionalIncludes += int(include.isConditional());
            }
        }
    }

    const IncludeGraph &m_graph;
    const Measure &m_measure;
    const std::vector<FileId> &m_roots;
    QHash<std::pair<FileId, FileId>, qint64> m_includes;
    /// By FileId.
    std::vector<Costs::OfHeader> m_headers;
    std::vector<bool> m_isRead;
    Costs m_costs;
};

/// The lines of what one file brings in.
struct AsReadFor
{
    const MeasuredUnit *unit;
    WeighedGraph weighed;

    AsReadFor(const IncludeGraph &graph, FileId root)
        : unit(measuredUnitOf(graph, *linesMeasure(), root))
        , weighed(unit ? WeighedGraph(graph, *unit)
                       : WeighedGraph(graph, *linesMeasure(), graph.languageOf(graph.files[root])))
    {}

    int vertexOf(FileId file) const { return unit ? unit->vertexOf(file) : file; }
};

} // namespace

Costs Costs::best(int top) const
{
    Costs first = *this;
    if (top > 0) {
        first.includes.resize(std::min<std::size_t>(top, includes.size()));
        first.headers.resize(std::min<std::size_t>(top, headers.size()));
    }
    return first;
}

std::vector<FileId> rootsOf(const IncludeGraph &graph, const Patterns &patterns)
{
    std::vector<FileId> all;
    std::vector<FileId> roots;
    for (FileId id = 0; id < graph.size(); ++id) {
        const File &file = graph.files[id];
        if (!file.isProject() || file.path.isEmpty() || (file.isSetAside && patterns.isEmpty()))
            continue;
        all.push_back(id);
        if (patterns.isEmpty() ? file.isUnit : patterns.matches(file.placed(file.path)))
            roots.push_back(id);
    }
    return roots.empty() && patterns.isEmpty() ? all : roots;
}

Result<Costs> costsOf(const IncludeGraph &graph, const CostOptions &options, Progress &progress)
{
    const Measure &measure = options.measure ? *options.measure : *defaultMeasure(graph);
    const std::vector<FileId> roots = rootsOf(graph, options.roots);
    if (roots.empty())
        return failure(
            {}, 0, Tr::tr("no file matches the roots %1").arg(options.roots.globs().join(u' ')));
    if (!measure.isKnownIn(graph))
        return failure({}, 0, measure.mostUnknownText());
    Costs costs = CostCounter(graph, measure, roots).count(progress);
    return progress.isCancelled() ? Result<Costs>(cancellation()) : std::move(costs);
}

qint64 totalOf(const IncludeGraph &graph, const CostOptions &options, Progress &progress)
{
    const Measure &measure = options.measure ? *options.measure : *defaultMeasure(graph);
    const SortedRoots roots(graph, measure, rootsOf(graph, options.roots));
    qint64 total = 0;
    for (const MeasuredUnit *unit : roots.units)
        total += WeighedGraph(graph, *unit).weightFrom(0);
    const std::vector<qint64> sums =
        roots.others.empty() ? std::vector<qint64>() : pulledInByEach(graph, measure, progress);
    for (const FileId root : roots.others)
        total += sums[root];
    return total;
}

ByLanguage<std::vector<qint64>> rootsThatRead(const IncludeGraph &graph, const Measure &measure)
{
    ByLanguage<std::vector<qint64>> counts;
    const std::vector<FileId> roots = rootsOf(graph);
    for (const Language language : bothLanguages) {
        const Digraph includers = WeighedGraph(graph, measure, language).arcs.reversed();
        std::vector<qint64> isRoot(includers.size());
        for (const FileId root : roots)
            isRoot[root] = int(graph.languageOf(graph.files[root]) == language);
        counts[language] = reachSums(includers, isRoot, Progress());
    }
    return counts;
}

bool hasLinesOf(const IncludeGraph &graph, FileId file)
{
    const File &known = graph.files[file];
    return !graph.measured
           || (known.isProject() ? known.codeLines.has_value()
                                 : graph.measured->outside.headers.contains(known.path));
}

std::optional<qint64> linesReadBy(const IncludeGraph &graph, FileId file)
{
    if (!linesMeasure()->isKnownIn(graph) || !hasLinesOf(graph, file))
        return std::nullopt;
    const AsReadFor read(graph, file);
    return read.weighed.weightFrom(read.vertexOf(file));
}

std::optional<LinesOfGraph> linesOfGraph(const IncludeGraph &graph, const FileGraph &drawn)
{
    if (drawn.kind != GraphKind::Includes || drawn.root < 0 || !drawn.nodes[drawn.root].hasFile()
        || !linesMeasure()->isKnownIn(graph) || !hasLinesOf(graph, drawn.nodes[drawn.root].file))
        return std::nullopt;
    const AsReadFor read(graph, drawn.nodes[drawn.root].file);
    const int root = read.vertexOf(drawn.nodes[drawn.root].file);
    const Savings savings(read.weighed, root);

    LinesOfGraph lines{savings.total + read.weighed.weights[root]};
    std::vector<int> vertices;
    for (const Node &node : drawn.nodes) {
        vertices.push_back(read.vertexOf(fileOfNode(graph, node)));
        lines.ofNode.push_back(vertices.back() < 0 ? 0 : savings.ofFiles[vertices.back()]);
    }
    QHash<std::pair<int, int>, qint64> ofEnds;
    for (std::size_t edge = 0; edge < read.weighed.includeCount; ++edge) {
        if (savings.ofEdges[edge] > 0)
            ofEnds.insert(read.weighed.ends[edge], savings.ofEdges[edge]);
    }
    for (const Edge &edge : drawn.edges)
        lines.ofEdge.push_back(ofEnds.value({vertices[edge.parent], vertices[edge.child]}));
    return lines;
}

} // namespace incmap
