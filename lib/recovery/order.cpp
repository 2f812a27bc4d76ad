#include "recovery/order.h"

#include "model/intmap.h"
#include "recovery/writerguess.h"

namespace incmap {
namespace {

/// One map, seen with what is known about its files.
class MapInContext
{
public:
    MapInContext(const Outline &outline, const BoxOrder &order, const IncludeFacts &facts)
        : m_facts(facts)
        , m_inverse(outline.kind == GraphKind::IncludedBy)
    {
        m_files.reserve(order.size());
        for (int rank = 0; rank < order.size(); ++rank)
            m_files.push_back(outline.boxes[order.box(rank)].file);
    }

    FileId file(int rank) const { return m_files[rank]; }

    /// The includer and the included file of an edge between two ranks.
    std::pair<FileId, FileId> includeOf(int parent, int child) const
    {
        return m_inverse ? std::pair(m_files[child], m_files[parent])
                         : std::pair(m_files[parent], m_files[child]);
    }

    bool operator()(int writer, int rank) const
    {
        if (m_files[writer] == noFile)
            return !m_facts.unlinkedAreLeaves;
        if (m_files[rank] == noFile)
            return true;
        const auto [from, to] = includeOf(writer, rank);
        return m_facts.belief(from, to) != Belief::Absent;
    }

private:
    const IncludeFacts &m_facts;
    bool m_inverse;
    std::vector<FileId> m_files;
};

/// Calls `visit(parent, child, include)` for each entry of the facts between two boxes.
template<typename Visit>
void forEachFact(const Outline &outline, const IncludeFacts &facts, const Visit &visit)
{
    const IntMap boxes = boxesByFile(outline.boxes);
    const bool inverse = outline.kind == GraphKind::IncludedBy;
    for (int from = 0; from < int(outline.boxes.size()); ++from) {
        if (!outline.boxes[from].hasFile())
            continue;
        for (const Include &include : facts.files[outline.boxes[from].file].includes) {
            if (const int to = boxes[include.to]; to >= 0)
                visit(inverse ? to : from, inverse ? from : to, include);
        }
    }
}

/// A known parent is an upper bound on the writer, which is the lowest parent.
void lowerCeiling(const BoxOrder &order, int parent, int child, std::vector<int> &ceiling)
{
    if (order.rank(parent) >= 0 && order.rank(child) >= 0)
        ceiling[order.rank(child)] = std::min(ceiling[order.rank(child)], order.rank(parent));
}

void addWriters(const Outline &outline, const BoxOrder &order, const BoxOrder::Writers &writers,
                const WriterGuess::May &may, bool trusted, Graph &graph)
{
    std::vector<int> lowestParent(order.size(), order.size());
    for (const Edge &edge : graph.edges) {
        if (edge.certain)
            lowerCeiling(order, edge.parent, edge.child, lowestParent);
    }
    std::vector<std::pair<int, int>> likely;
    for (const Edge &edge : graph.edges) {
        if (!edge.certain)
            likely.emplace_back(edge.parent, edge.child);
    }
    std::sort(likely.begin(), likely.end());

    std::optional<WriterGuess> guess;
    for (int at = 1; at < order.size(); ++at) {
        const int rank = order.sequence()[at];
        const int child = order.box(rank);
        const bool first =
            at == 1 && outline.boxes[child].number == 2 && order.isIntactAmongLinked();
        const bool certain = (trusted && writers.isProved(rank)) || first;
        if (!certain && !guess)
            guess.emplace(outline, order, writers, may);
        const int writer = certain ? writers.high[rank] : guess->best(rank);
        if (certain)
            graph.nodes[child].candidates = {order.box(writer)};
        else if (order.isIntactAmongLinked())
            graph.nodes[child].candidates = guess->candidates(rank);
        const bool known =
            trusted ? lowestParent[rank] == writer : lowestParent[rank] < order.size();
        if (!known
            && !std::binary_search(likely.begin(), likely.end(),
                                   std::pair(order.box(writer), child)))
            graph.edges.push_back({order.box(writer), child, certain, Evidence::Order});
    }
}

/// Adds the known edges, and says how complete they are for each node.
void addFacts(const Outline &outline, const IncludeFacts &facts, Graph &graph)
{
    const bool inverse = outline.kind == GraphKind::IncludedBy;
    std::vector<int> certainChildren(graph.nodes.size());
    std::vector<char> doubtful(graph.nodes.size());
    graph.edges.reserve(graph.nodes.size() * 3);
    forEachFact(outline, facts, [&](int parent, int child, const Include &include) {
        if (include.isPresent()) {
            graph.edges.push_back(
                {parent, child, include.belief == Belief::Certain, include.evidence});
            graph.evidence = std::min(graph.evidence, std::max(include.evidence, Evidence::Pages));
        }
        certainChildren[parent] += int(include.belief == Belief::Certain);
        doubtful[parent] |=
            char(include.belief == Belief::Possible || include.belief == Belief::Likely);
    });

    const auto isUnlinked = [](const Node &node) { return !node.hasFile(); };
    const bool anyUnlinked = std::any_of(graph.nodes.begin(), graph.nodes.end(), isUnlinked);
    const bool allListed =
        std::all_of(graph.nodes.begin(), graph.nodes.end(), [&](const Node &node) {
            return !node.hasFile() || facts.files[node.file].coverage != Coverage::Some;
        });
    for (int i = 0; i < graph.size(); ++i) {
        Node &node = graph.nodes[i];
        if (!node.hasFile()) {
            node.children = facts.unlinkedAreLeaves ? Coverage::All : Coverage::Some;
            continue;
        }
        const FileFacts &file = facts.files[node.file];
        const bool listed = inverse ? file.includersListed || allListed
                                    : file.coverage != Coverage::Some || file.external;
        if (listed && doubtful[i] == 0)
            node.children = anyUnlinked ? Coverage::Linked : Coverage::All;
        const auto isLinkedChild = [&](const Include &include) {
            return include.belief == Belief::Certain && !facts.files[include.to].unresolved;
        };
        const auto known =
            inverse ? file.certainIncluders : std::ranges::count_if(file.includes, isLinkedChild);
        node.truncated = known > certainChildren[i] && !outline.partial && !outline.orderEdited
                         && outline.boxes.size() > 1;
        graph.truncated |= node.truncated;
    }
}

/// The sweeps that narrow the facts until no map has more to say.
class FolderSolver
{
public:
    FolderSolver(const std::vector<const Outline *> &outlines, IncludeFacts &facts)
        : m_facts(facts)
    {
        for (const Outline *outline : outlines) {
            std::optional<BoxOrder> order = BoxOrder::of(*outline);
            if (order && order->isIntactAmongLinked() && order->size() > 1
                && order->size() == int(outline->boxes.size())) {
                m_maps.push_back({outline, std::move(*order)});
            }
        }
        // Small maps settle most includes, and leave the large ones nothing to solve.
        std::ranges::stable_sort(m_maps, {}, [](const Map &map) { return map.order.size(); });
    }

    void run()
    {
        if (m_maps.size() < 2)
            return;
        m_facts.unlinkedAreLeaves = std::ranges::none_of(m_maps, needsUnlinkedWriter);
        boundByRuns();
        constexpr int mostSweeps = 8;
        for (int sweep = 0; sweep < mostSweeps && std::exchange(m_learned, false); ++sweep) {
            for (Map &map : m_maps) {
                if (!map.settled)
                    narrow(map);
            }
        }
        for (const Map &map : m_maps) {
            if (!map.settled)
                guessRootChildren(map);
        }
    }

private:
    struct Map
    {
        const Outline *outline;
        BoxOrder order;
        bool settled = false;
    };

    static bool needsUnlinkedWriter(const Map &map)
    {
        const auto linked = [&map](int writer, int) {
            return map.outline->boxes[map.order.box(writer)].hasFile();
        };
        const std::vector<int> noCeiling(map.order.size(), map.order.size());
        return !map.order.solve(linked, noCeiling)
               && map.order.solve([](int, int) { return true; }, noCeiling);
    }

    /// A includes B only if B is in the ascending run of A's include map, and A in that of B's
    /// included-by map.
    void boundByRuns()
    {
        std::vector<std::pair<FileId, FileId>> fromIncluders;
        std::vector<std::pair<FileId, FileId>> fromIncluded;
        std::vector<char> hasIncludeMap(m_facts.files.size());
        for (const Map &map : m_maps) {
            const FileId root = map.outline->boxes[0].file;
            const bool inverse = map.outline->kind == GraphKind::IncludedBy;
            if (inverse)
                m_facts.files[root].includersListed = true;
            else
                hasIncludeMap[root] = 1;
            for (int at = 1, run = map.order.ascendingRun(); at <= run; ++at) {
                const FileId file = map.outline->boxes[at].file;
                if (file != noFile && inverse)
                    fromIncluded.emplace_back(file, root);
                else if (file != noFile)
                    fromIncluders.emplace_back(root, file);
            }
        }
        std::sort(fromIncluded.begin(), fromIncluded.end());

        std::vector<std::vector<Include>> possible(m_facts.files.size());
        for (const auto &pair : fromIncluders) {
            if (!m_facts.files[pair.second].includersListed
                || std::binary_search(fromIncluded.begin(), fromIncluded.end(), pair)) {
                possible[pair.first].push_back({pair.second});
            }
        }
        for (const auto &[from, to] : fromIncluded) {
            if (hasIncludeMap[from] == 0)
                possible[from].push_back({to});
        }
        for (FileId from = 0; from < FileId(possible.size()); ++from) {
            FileFacts &file = m_facts.files[from];
            if (file.coverage != Coverage::Some)
                continue;
            m_facts.merge(from, possible[from]);
            if (hasIncludeMap[from] != 0)
                file.coverage = Coverage::Linked;
        }
    }

    struct Doubt
    {
        int parent;
        int child;
    };

    std::optional<BoxOrder::Writers> solve(const Map &map, const MapInContext &context,
                                           std::vector<Doubt> &doubts) const
    {
        std::vector<int> ceiling(map.order.size(), map.order.size());
        forEachFact(*map.outline, m_facts, [&](int parent, int child, const Include &include) {
            if (include.belief == Belief::Certain)
                lowerCeiling(map.order, parent, child, ceiling);
            else if (include.belief != Belief::Absent)
                doubts.push_back({map.order.rank(parent), map.order.rank(child)});
        });
        const bool anyOpen = std::ranges::any_of(map.outline->boxes, [this](const Box &box) {
            return box.hasFile() && m_facts.files[box.file].coverage == Coverage::Some
                   && !m_facts.files[box.file].external;
        });
        if (doubts.empty() && !anyOpen)
            return std::nullopt;
        return map.order.solve(context, ceiling);
    }

    void narrow(Map &map)
    {
        const MapInContext context(*map.outline, map.order, m_facts);
        std::vector<Doubt> doubts;
        const bool usable = map.order.isIntact() || m_facts.unlinkedAreLeaves;
        const std::optional<BoxOrder::Writers> writers =
            usable ? solve(map, context, doubts) : std::nullopt;
        map.settled = !writers || doubts.empty();
        if (!writers)
            return;
        for (const Doubt &doubt : doubts) {
            if (doubt.child > 0 && doubt.parent < writers->low[doubt.child])
                learn(context, doubt.parent, doubt.child, Belief::Absent);
        }
        for (int rank = 1; rank < map.order.size(); ++rank) {
            if (!writers->isProved(rank))
                continue;
            const int writer = writers->low[rank];
            learn(context, writer, rank, Belief::Certain);
            // Whoever has a later child has the next number for its first child.
            if (map.order.isIntact())
                learn(context, writer, writer + 1, Belief::Certain);
        }
    }

    void guessRootChildren(const Map &map)
    {
        const MapInContext context(*map.outline, map.order, m_facts);
        const auto inDoubt = [&](int rank) {
            const auto [from, to] = context.includeOf(0, rank);
            return from != noFile && to != noFile && m_facts.belief(from, to) == Belief::Possible;
        };
        const auto run = map.order.sequence().begin() + 1;
        const auto runEnd = run + map.order.ascendingRun();
        if (map.outline->kind == GraphKind::IncludedBy || std::none_of(run, runEnd, inDoubt))
            return;
        std::vector<Doubt> doubts;
        const std::optional<BoxOrder::Writers> writers = solve(map, context, doubts);
        if (!writers)
            return;
        const WriterGuess::May may = std::cref(context);
        const WriterGuess guess(*map.outline, map.order, *writers, may);
        for (auto rank = run; rank != runEnd; ++rank) {
            if (guess.best(*rank) == 0)
                learn(context, 0, *rank, Belief::Likely);
        }
    }

    void learn(const MapInContext &context, int parent, int child, Belief belief)
    {
        const auto [from, to] = context.includeOf(parent, child);
        if (from == noFile || to == noFile)
            return;
        const Belief held = m_facts.belief(from, to);
        if (held == Belief::Possible || (held == Belief::Likely && belief != held)) {
            m_facts.set(from, {to, belief, Evidence::Order});
            m_learned = true;
        }
    }

    IncludeFacts &m_facts;
    std::vector<Map> m_maps;
    bool m_learned = true;
};

} // namespace

void applyOrder(const Outline &outline, const IncludeFacts &facts, Graph &graph)
{
    // The lines that a patch leaves out would make every guess a poor one.
    if (outline.root < 0 || outline.partial)
        return;
    const bool hasDirection =
        outline.kind == GraphKind::Includes || outline.kind == GraphKind::IncludedBy;
    const std::optional<BoxOrder> order = BoxOrder::of(outline);
    if (hasDirection)
        addFacts(outline, facts, graph);

    if (order) {
        std::vector<int> ceiling(order->size(), order->size());
        const MapInContext context(outline, *order, facts);
        WriterGuess::May may = std::cref(context);
        bool trusted =
            order->isIntact() || (order->isIntactAmongLinked() && facts.unlinkedAreLeaves);
        std::optional<BoxOrder::Writers> writers;
        if (hasDirection && order->isIntactAmongLinked()) {
            for (const Edge &edge : graph.edges) {
                if (edge.certain)
                    lowerCeiling(*order, edge.parent, edge.child, ceiling);
            }
            writers = order->solve(context, ceiling);
            if (!writers) {
                graph.edges.clear();
                graph.evidence = Evidence::Order;
                graph.truncated = false;
                for (Node &node : graph.nodes) {
                    node.children = Coverage::Some;
                    node.truncated = false;
                }
            }
        }
        if (!writers) {
            may = [](int, int) { return true; };
            trusted = order->isIntact();
            writers = order->solve(may, std::vector<int>(order->size(), order->size()));
        }
        if (writers)
            addWriters(outline, *order, *writers, may, trusted, graph);
    }
    guessParentsFromRows(graph);
}

void learnFromOrder(const std::vector<const Outline *> &outlines, IncludeFacts &facts)
{
    FolderSolver(outlines, facts).run();
}

} // namespace incmap
