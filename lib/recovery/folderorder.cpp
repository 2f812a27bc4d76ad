#include "recovery/folderorder.h"

#include "recovery/mapcontext.h"
#include "recovery/writerguess.h"

namespace incmap {
namespace {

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

    /// Whether two of the boxes could have an include that the facts do not list.
    bool mayHoldUnlisted(const Outline &outline) const
    {
        const bool inverse = outline.kind == GraphKind::IncludedBy;
        bool openIncluder = false;
        bool openIncluded = false;
        for (const Box &box : outline.boxes) {
            if (!box.hasFile())
                continue;
            const FileFacts &file = m_facts.files[box.file];
            // No box wrote the root.
            const bool isRoot = &box == &outline.boxes.front();
            openIncluder |=
                file.coverage == Coverage::Some && !file.external && !(isRoot && inverse);
            openIncluded |= !file.includersListed && (!isRoot || inverse);
        }
        return openIncluder && openIncluded;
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
        if (doubts.empty() && !mayHoldUnlisted(*map.outline))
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

void learnFromOrder(const std::vector<const Outline *> &outlines, IncludeFacts &facts)
{
    FolderSolver(outlines, facts).run();
}

} // namespace incmap
