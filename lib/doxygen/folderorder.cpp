#include "doxygen/folderorder.h"

#include "doxygen/includerguess.h"
#include "doxygen/mapcontext.h"

namespace incmap {
namespace {

/// The sweeps that narrow the beliefs until no map has more to say.
class FolderSolver
{
public:
    FolderSolver(const std::vector<const MapTopology *> &topologies, IncludeBeliefs &beliefs)
        : m_beliefs(beliefs)
    {
        for (const MapTopology *topology : topologies) {
            std::optional<BoxOrder> order = BoxOrder::of(*topology);
            if (order && order->isIntactAmongLinked() && order->size() > 1
                && order->size() == int(topology->boxes.size())) {
                m_maps.push_back({topology, std::move(*order)});
            }
        }
        // Small maps settle most includes, and leave the large ones nothing to solve.
        std::ranges::stable_sort(m_maps, {}, [](const Map &map) { return map.order.size(); });
    }

    void run(const Progress &progress)
    {
        if (m_maps.size() < 2)
            return;
        m_beliefs.unlinkedAreLeaves = std::ranges::none_of(m_maps, needsUnlinkedIncluder);
        boundByRuns();
        constexpr int mostSweeps = 8;
        for (int sweep = 0; sweep < mostSweeps && std::exchange(m_learned, false); ++sweep) {
            for (Map &map : m_maps) {
                if (!map.settled && !progress.isCancelled())
                    narrow(map);
            }
        }
        for (const Map &map : m_maps) {
            if (!map.settled && !progress.isCancelled())
                guessRootChildren(map);
        }
    }

private:
    struct Map
    {
        const MapTopology *topology;
        BoxOrder order;
        bool settled = false;
    };

    static bool needsUnlinkedIncluder(const Map &map)
    {
        const auto linked = [&map](int includer, int) {
            return map.topology->boxes[map.order.box(includer)].hasFile();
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
        std::vector<char> hasIncludeMap(m_beliefs.files.size());
        for (const Map &map : m_maps) {
            const FileId root = map.topology->boxes[0].file;
            const bool inverse = map.topology->kind == GraphKind::IncludedBy;
            if (inverse)
                m_beliefs.files[root].includersListed = true;
            else
                hasIncludeMap[root] = 1;
            for (int at = 1, run = map.order.ascendingRun(); at <= run; ++at) {
                const FileId file = map.topology->boxes[at].file;
                if (file != noFile && inverse)
                    fromIncluded.emplace_back(file, root);
                else if (file != noFile)
                    fromIncluders.emplace_back(root, file);
            }
        }
        std::sort(fromIncluded.begin(), fromIncluded.end());

        std::vector<std::vector<BelievedInclude>> possible(m_beliefs.files.size());
        for (const auto &pair : fromIncluders) {
            if (!m_beliefs.files[pair.second].includersListed
                || std::binary_search(fromIncluded.begin(), fromIncluded.end(), pair)) {
                possible[pair.first].push_back({pair.second});
            }
        }
        for (const auto &[from, to] : fromIncluded) {
            if (hasIncludeMap[from] == 0)
                possible[from].push_back({to});
        }
        for (FileId from = 0; from < FileId(possible.size()); ++from) {
            FileBeliefs &file = m_beliefs.files[from];
            if (file.coverage != Coverage::Some)
                continue;
            m_beliefs.merge(from, possible[from]);
            if (hasIncludeMap[from] != 0)
                file.coverage = Coverage::Linked;
        }
    }

    /// Whether two of the boxes could have an include that the beliefs do not list.
    bool mayHoldUnlisted(const MapTopology &topology) const
    {
        const bool inverse = topology.kind == GraphKind::IncludedBy;
        bool openIncluder = false;
        bool openIncluded = false;
        for (const Box &box : topology.boxes) {
            if (!box.hasFile())
                continue;
            const FileBeliefs &file = m_beliefs.files[box.file];
            // No box wrote the root.
            const bool isRoot = &box == &topology.boxes.front();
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

    std::optional<BoxOrder::FirstIncluders> solve(const Map &map, const MapInContext &context,
                                                  std::vector<Doubt> &doubts) const
    {
        std::vector<int> ceiling(map.order.size(), map.order.size());
        forEachBelief(*map.topology, m_beliefs,
                      [&](int parent, int child, const BelievedInclude &include) {
                          if (include.belief == Belief::Certain)
                              lowerCeiling(map.order, parent, child, ceiling);
                          else if (include.belief != Belief::Absent)
                              doubts.push_back({map.order.rank(parent), map.order.rank(child)});
                      });
        if (doubts.empty() && !mayHoldUnlisted(*map.topology))
            return std::nullopt;
        return map.order.solve(context, ceiling);
    }

    void narrow(Map &map)
    {
        const MapInContext context(*map.topology, map.order, m_beliefs);
        std::vector<Doubt> doubts;
        const bool usable = map.order.isIntact() || m_beliefs.unlinkedAreLeaves;
        const std::optional<BoxOrder::FirstIncluders> includers =
            usable ? solve(map, context, doubts) : std::nullopt;
        map.settled = !includers || doubts.empty();
        if (!includers)
            return;
        for (const Doubt &doubt : doubts) {
            if (doubt.child > 0 && doubt.parent < includers->low[doubt.child])
                learn(context, doubt.parent, doubt.child, Belief::Absent);
        }
        for (int rank = 1; rank < map.order.size(); ++rank) {
            if (!includers->isProved(rank))
                continue;
            const int includer = includers->low[rank];
            learn(context, includer, rank, Belief::Certain);
            // Whoever has a later child has the next number for its first child.
            if (map.order.isIntact())
                learn(context, includer, includer + 1, Belief::Certain);
        }
    }

    void guessRootChildren(const Map &map)
    {
        const MapInContext context(*map.topology, map.order, m_beliefs);
        const auto inDoubt = [&](int rank) {
            const auto [from, to] = context.includeOf(0, rank);
            return from != noFile && to != noFile && m_beliefs.belief(from, to) == Belief::Possible;
        };
        const auto run = map.order.sequence().begin() + 1;
        const auto runEnd = run + map.order.ascendingRun();
        if (map.topology->kind == GraphKind::IncludedBy || std::none_of(run, runEnd, inDoubt))
            return;
        std::vector<Doubt> doubts;
        const std::optional<BoxOrder::FirstIncluders> includers = solve(map, context, doubts);
        if (!includers)
            return;
        const IncluderGuess::May may = std::cref(context);
        const IncluderGuess guess(*map.topology, map.order, *includers, may, false);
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
        const Belief held = m_beliefs.belief(from, to);
        if (held == Belief::Possible || (held == Belief::Likely && belief != held)) {
            m_beliefs.set(from, {to, belief, Evidence::Order});
            m_learned = true;
        }
    }

    IncludeBeliefs &m_beliefs;
    std::vector<Map> m_maps;
    bool m_learned = true;
};

} // namespace

void learnFromOrder(const std::vector<const MapTopology *> &topologies, IncludeBeliefs &beliefs,
                    const Progress &progress)
{
    FolderSolver(topologies, beliefs).run(progress);
}

} // namespace incmap
