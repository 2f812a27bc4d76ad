#include "analysis/costs.h"

#include "analysis/closure.h"
#include "analysis/dominators.h"
#include "analysis/weighedgraph.h"
#include "base/tr.h"

#include <mutex>
#include <set>

namespace incmap {

namespace {

/// Sums over some of the roots.
struct Savings
{
    std::vector<qint64> ofEdges;
    std::vector<qint64> ofFiles;
    std::vector<int> rebuilds;
    qint64 total = 0;

    explicit Savings(const WeighedGraph &graph)
        : ofEdges(graph.ends.size())
        , ofFiles(graph.weights.size())
        , rebuilds(graph.weights.size())
    {}

    void add(const std::vector<Dominators::Entry> &tree, const std::vector<qint64> &weights,
             std::vector<qint64> &before)
    {
        before.assign(tree.size() + 1, 0);
        for (std::size_t i = 1; i < tree.size(); ++i)
            before[i + 1] = before[i] + weights[tree[i].vertex];
        for (std::size_t i = 1; i < tree.size(); ++i) {
            const qint64 dominated = before[tree[i].end] - before[i];
            ofFiles[tree[i].vertex] += dominated;
            ++rebuilds[tree[i].vertex];
            if (tree[i].soleEdge >= 0)
                ofEdges[tree[i].soleEdge] += dominated;
        }
        total += before.back();
    }

    void add(const Savings &other)
    {
        std::ranges::transform(ofEdges, other.ofEdges, ofEdges.begin(), std::plus());
        std::ranges::transform(ofFiles, other.ofFiles, ofFiles.begin(), std::plus());
        std::ranges::transform(rebuilds, other.rebuilds, rebuilds.begin(), std::plus());
        total += other.total;
    }
};

/// One dominator tree for each root.
Savings savingsOf(const WeighedGraph &graph, const std::vector<FileId> &roots, Progress &progress)
{
    constexpr std::size_t parts = 8;
    const Savings none(graph);
    Savings all = none;
    std::mutex mutex;
    progress.expect(std::ssize(roots));
    forEachInParallel(parts, progress, [&](std::size_t part) {
        Savings own = none;
        Dominators dominators(graph.arcs);
        std::vector<qint64> scratch;
        for (std::size_t i = part; i < roots.size() && !progress.isCancelled(); i += parts) {
            own.add(dominators.from(roots[i]), graph.weights, scratch);
            progress.advance();
        }
        const std::scoped_lock lock(mutex);
        all.add(own);
    });
    return all;
}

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
        , m_costs{&measure, int(roots.size())}
    {}

    Costs count(Progress &progress)
    {
        for (const Language language : bothLanguages) {
            std::vector<FileId> roots = m_roots;
            std::erase_if(roots, [&](FileId id) {
                return m_graph.languageOf(m_graph.files[id]) != language;
            });
            if (!roots.empty())
                add(language, roots, progress);
        }
        listIncludes();
        listHeaders(pulledInByEach(m_graph, m_measure, progress));
        countDoubts();
        return std::move(m_costs);
    }

private:
    void add(Language language, const std::vector<FileId> &roots, Progress &progress)
    {
        const WeighedGraph weighed(m_graph, m_measure, language);
        const Savings savings = savingsOf(weighed, roots, progress);
        m_costs.languages[language] = true;
        m_costs.total += savings.total;
        for (const FileId root : roots) {
            m_costs.total += m_measure.countsOwnWeight() ? weighed.weights[root] : 0;
            m_isRead[root] = true;
        }
        for (std::size_t edge = 0; edge < weighed.includeCount; ++edge) {
            if (savings.ofEdges[edge] > 0)
                m_includes[weighed.ends[edge]] += savings.ofEdges[edge];
        }
        qint64 all = 0;
        for (int vertex = 0; vertex < std::ssize(weighed.weights); ++vertex) {
            all += savings.rebuilds[vertex] > 0 ? weighed.weights[vertex] : 0;
            if (vertex >= m_graph.size() || savings.rebuilds[vertex] == 0)
                continue;
            m_headers[vertex].saves += savings.ofFiles[vertex];
            m_headers[vertex].rebuilds += savings.rebuilds[vertex];
            m_isRead[vertex] = true;
        }
        m_costs.allHeaders = std::max(m_costs.allHeaders, all);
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
    const std::vector<qint64> sums = pulledInByEach(
        graph, options.measure ? *options.measure : *defaultMeasure(graph), progress);
    qint64 total = 0;
    for (const FileId root : rootsOf(graph, options.roots))
        total += sums[root];
    return total;
}

std::optional<qint64> linesReadBy(const IncludeGraph &graph, FileId file)
{
    if (!linesMeasure()->isKnownIn(graph))
        return std::nullopt;
    const WeighedGraph weighed(graph, *linesMeasure(), graph.languageOf(graph.files[file]));
    qint64 lines = 0;
    for (const int vertex : weighed.arcs.reachable(file))
        lines += weighed.weights[vertex];
    return lines;
}

std::optional<LinesOfGraph> linesOfGraph(const IncludeGraph &graph, const FileGraph &drawn)
{
    if (drawn.kind != GraphKind::Includes || drawn.root < 0 || !drawn.nodes[drawn.root].hasFile()
        || !linesMeasure()->isKnownIn(graph))
        return std::nullopt;
    const FileId root = drawn.nodes[drawn.root].file;
    const WeighedGraph weighed(graph, *linesMeasure(), graph.languageOf(graph.files[root]));
    Savings savings(weighed);
    std::vector<qint64> scratch;
    savings.add(Dominators(weighed.arcs).from(root), weighed.weights, scratch);

    LinesOfGraph lines{savings.total + weighed.weights[root]};
    std::vector<FileId> files;
    for (const Node &node : drawn.nodes) {
        files.push_back(fileOfNode(graph, node));
        lines.ofNode.push_back(files.back() == noFile ? 0 : savings.ofFiles[files.back()]);
    }
    for (const Edge &edge : drawn.edges) {
        const std::span arcs = files[edge.parent] == noFile ? std::span<const Digraph::Arc>()
                                                            : weighed.arcs.from(files[edge.parent]);
        const auto arc = std::ranges::lower_bound(arcs, files[edge.child], {}, &Digraph::Arc::to);
        lines.ofEdge.push_back(
            arc != arcs.end() && arc->to == files[edge.child] ? savings.ofEdges[arc->edge] : 0);
    }
    return lines;
}

} // namespace incmap
