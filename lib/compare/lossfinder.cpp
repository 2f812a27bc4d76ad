#include "compare/lossfinder.h"

#include <QVarLengthArray>
#include <numeric>

namespace incmap {

LossFinder::LossFinder(const IncludeDifference &difference, BothSides<Digraph> includes)
    : m_both(difference)
    , m_includes(std::move(includes))
    , m_oldIncluders(m_includes[Before].reversed())
    , m_reach{BlockReach(m_includes[Before]), BlockReach(m_includes[After])}
{
    for (const auto *changes : {&difference.includeChanges[Before], &difference.switched[Before]}) {
        for (const IncludeChange &change : *changes) {
            const int from = m_both.vertex(Before, change.fromFile);
            const int to = change.toFile == noFile ? -1 : m_both.vertex(Before, change.toFile);
            const auto isOn = [&](Side side) {
                return std::ranges::count(m_includes[side].from(from), to, &Digraph::Arc::to) > 0;
            };
            // Within one cycle, another way leads there.
            if (isOn(Before) && !isOn(After)
                && m_reach[After].componentOf(from) != m_reach[After].componentOf(to))
                m_removed.push_back({from, to, &change});
        }
    }
    // Of two includes that led to a header, that of the higher file answers for it.
    std::ranges::sort(m_removed, {}, [this](const Removed &removed) {
        return std::tuple(-m_reach[After].componentOf(removed.from), removed.from, removed.to);
    });
}

std::vector<int> LossFinder::suspects() const
{
    return m_oldIncluders.reachable(endsOfRemoved(&Removed::from));
}

LossFinder::Lists LossFinder::lostBy(const std::vector<int> &files, const Progress &progress)
{
    std::vector<int> behind = m_includes[Before].reachable(endsOfRemoved(&Removed::to));
    // Headers that much includes then share a block.
    std::ranges::sort(behind, {},
                      [this](int vertex) { return m_reach[Before].componentOf(vertex); });
    Lists lost(files.size());
    std::vector<int> places(m_includes[Before].size(), -1);
    for (int place = 0; const int file : files)
        places[file] = place++;
    for (std::size_t first = 0; first < behind.size() && !progress.isCancelled();
         first += Bits::size) {
        m_reach[After].aimAt(blockAt(behind, first));
        for (const int component : m_reach[Before].aimAt(blockAt(behind, first))) {
            for (const auto &[file, edge] : m_reach[Before].verticesOf(component)) {
                if (const int place = places[file]; place >= 0)
                    lostTargetsOf(file).forEach(
                        [&](int bit) { lost[place].push_back(behind[first + bit]); });
            }
        }
    }
    std::ranges::for_each(lost, std::ranges::sort);
    return lost;
}

std::vector<LostHeaders> LossFinder::explain(const std::vector<int> &files, const Lists &lost,
                                             const Lists &wanted, Progress &progress)
{
    const Lists cuts = cutsBelow(files, progress);
    constexpr std::size_t parts = 8;
    std::vector<LostHeaders> losses(files.size());
    forEachInParallel(parts, progress, [&](std::size_t part) {
        std::vector<bool> isLost(m_both.size());
        for (std::size_t i = part; i < files.size() && !progress.isCancelled(); i += parts) {
            if (wanted[i].empty())
                continue;
            for (const int vertex : lost[i])
                isLost[vertex] = true;
            losses[i] = lossOf(files[i], cuts[i], isLost, wanted[i]);
            for (const int vertex : lost[i])
                isLost[vertex] = false;
        }
    });
    return losses;
}

std::vector<int> LossFinder::endsOfRemoved(int Removed::*end) const
{
    std::vector<int> vertices(m_removed.size());
    std::ranges::transform(m_removed, vertices.begin(), end);
    return vertices;
}

void LossFinder::aimAt(std::span<const int> cuts, int Removed::*end)
{
    std::vector<int> targets(cuts.size());
    std::ranges::transform(cuts, targets.begin(), [&](int cut) { return m_removed[cut].*end; });
    for (BlockReach &reach : m_reach)
        reach.aimAt(targets);
}

/// For each file, the removed includes that led from something that it keeps to something that
/// it has lost.
LossFinder::Lists LossFinder::cutsBelow(const std::vector<int> &files, const Progress &progress)
{
    // Headers that much includes then share a block.
    std::vector<int> order(m_removed.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [this](int cut) { return m_reach[Before].componentOf(m_removed[cut].to); });
    Lists cuts(files.size());
    std::vector<Bits> kept(files.size());
    for (std::size_t first = 0; first < order.size() && !progress.isCancelled();
         first += Bits::size) {
        aimAt(blockAt(order, first), &Removed::from);
        for (std::size_t i = 0; i < files.size(); ++i)
            kept[i] = m_reach[Before][files[i]] & m_reach[After][files[i]];
        aimAt(blockAt(order, first), &Removed::to);
        for (std::size_t i = 0; i < files.size(); ++i)
            (kept[i] & lostTargetsOf(files[i])).forEach([&](int bit) {
                cuts[i].push_back(order[first + bit]);
            });
    }
    std::ranges::for_each(cuts, std::ranges::sort);
    return cuts;
}

LostHeaders LossFinder::lossOf(FileId file, const std::vector<int> &cuts, std::vector<bool> &isLost,
                               const std::vector<int> &wanted) const
{
    LostHeaders loss{.file = file, .name = m_both.nameOf(file)};
    loss.causes.reserve(cuts.size());
    for (const int cut : cuts) {
        const auto &[from, to, change] = m_removed[cut];
        QStringList headers = takeHeadersBehind(to, isLost, wanted);
        if (headers.isEmpty())
            continue;
        loss.count += int(headers.size());
        const bool certain = change->certain && !change->mayHoldThere;
        loss.certain = loss.certain && certain;
        loss.causes.push_back(
            {from, change->from, change->to, std::move(headers), change->isSwitched, certain});
    }
    std::ranges::stable_sort(loss.causes, std::greater(),
                             [](const LostHeaders::Cause &cause) { return cause.headers.size(); });
    return loss;
}

QStringList LossFinder::takeHeadersBehind(int start, std::vector<bool> &isLost,
                                          const std::vector<int> &wanted) const
{
    QVarLengthArray<int, 64> found;
    const auto visit = [&](int vertex) {
        if (isLost[vertex])
            found.push_back(vertex);
        isLost[vertex] = false;
    };
    visit(start);
    for (qsizetype i = 0; i < found.size(); ++i) {
        for (const Digraph::Arc &arc : m_includes[Before].from(found[i]))
            visit(arc.to);
    }
    found.removeIf([&wanted](int vertex) { return !std::ranges::binary_search(wanted, vertex); });
    std::ranges::sort(found, {}, [this](int vertex) {
        return std::tuple(m_both.fileAt(vertex).isProject(), !m_both.fileAt(vertex).isPublic(),
                          -std::ssize(m_oldIncluders.from(vertex)), vertex);
    });
    QStringList names;
    names.reserve(found.size());
    for (const int vertex : found) {
        if (!m_both.nameOf(vertex).isEmpty())
            names.append(m_both.nameOf(vertex));
    }
    return names;
}

} // namespace incmap
