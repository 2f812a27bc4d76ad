#include "analysis/reach.h"

#include <algorithm>
#include <numeric>

namespace incmap {
namespace {

std::vector<int> reversePostorderOf(const Digraph &graph)
{
    std::vector<int> order;
    std::vector<bool> isSeen(graph.size());
    std::vector<std::pair<int, std::size_t>> path;
    for (int start = 0; start < graph.size(); ++start) {
        if (!isSeen[start])
            path.emplace_back(start, 0);
        isSeen[start] = true;
        while (!path.empty()) {
            auto &[vertex, next] = path.back();
            if (next == graph.from(vertex).size()) {
                order.push_back(vertex);
                path.pop_back();
            } else if (const int to = graph.from(vertex)[next++].to; !isSeen[to]) {
                isSeen[to] = true;
                path.emplace_back(to, 0);
            }
        }
    }
    std::ranges::reverse(order);
    return order;
}

} // namespace

BlockReach::BlockReach(const Digraph &graph)
    : m_graph(graph)
    , m_component(componentsOf(graph))
    , m_sorted(graph.size())
{
    std::iota(m_sorted.begin(), m_sorted.end(), 0);
    std::ranges::sort(m_sorted, {}, [this](int vertex) { return m_component[vertex]; });
    m_reached.resize(m_sorted.empty() ? 0 : m_component[m_sorted.back()] + 1);
}

std::span<const int> BlockReach::aimAt(std::span<const int> targets)
{
    const auto component = [this](int vertex) { return m_component[vertex]; };
    const int lowest = component(*std::ranges::min_element(targets, {}, component));
    std::ranges::fill(m_reached, Bits());
    for (int bit = 0; bit < int(targets.size()); ++bit)
        m_reached[component(targets[bit])].set(bit);
    const std::span<const int> above(std::ranges::lower_bound(m_sorted, lowest, {}, component),
                                     m_sorted.end());
    for (const int vertex : above) {
        const int own = component(vertex);
        for (const Digraph::Arc &arc : m_graph.from(vertex)) {
            if (const int other = component(arc.to); other >= lowest && other != own)
                m_reached[own] = m_reached[own] | m_reached[other];
        }
    }
    return above;
}

std::span<const int> blockAt(const std::vector<int> &vertices, std::size_t first)
{
    return std::span(vertices).subspan(first,
                                       std::min<std::size_t>(Bits::size, vertices.size() - first));
}

BitFlow::BitFlow(const Digraph &graph)
    : m_graph(graph)
    , m_order(reversePostorderOf(graph))
    , m_component(componentsOf(graph))
{
    std::ranges::stable_sort(m_order, std::greater(),
                             [this](int vertex) { return m_component[vertex]; });
}

void BitFlow::spread(std::vector<Bits> &bits, std::span<const int> barriers) const
{
    // Most vertices bar nothing, and share the first entry.
    std::vector<Bits> barred(1);
    std::vector<int> barredAt(bits.size());
    for (int bit = 0; bit < int(barriers.size()); ++bit) {
        int &entry = barredAt[barriers[bit]];
        if (entry == 0) {
            entry = int(barred.size());
            barred.emplace_back();
        }
        barred[entry].set(bit);
    }
    std::vector<char> isDue(bits.size(), 1);
    // Says whether a vertex of the same cycle got a new bit.
    const auto passOn = [&](int vertex) {
        if (std::exchange(isDue[vertex], 0) == 0)
            return false;
        const Bits own = bits[vertex] = bits[vertex].without(barred[barredAt[vertex]]);
        if (!own.any())
            return false;
        bool hasGrown = false;
        for (const Digraph::Arc &arc : m_graph.from(vertex)) {
            Bits &theirs = bits[arc.to];
            if (m_component[arc.to] == m_component[vertex]) {
                if (!own.without(theirs | barred[barredAt[arc.to]]).any())
                    continue;
                isDue[arc.to] = 1;
                hasGrown = true;
            }
            theirs = theirs | own;
        }
        return hasGrown;
    };
    for (auto first = m_order.begin(); first != m_order.end();) {
        const auto last = std::find_if(first, m_order.end(), [&](int vertex) {
            return m_component[vertex] != m_component[*first];
        });
        // To and fro, or bits would go against the order by one step in each sweep.
        for (bool isForward = true, hasGrown = true; hasGrown; isForward = !isForward) {
            hasGrown = false;
            for (std::ptrdiff_t i = 0; i < last - first; ++i)
                hasGrown |= passOn(isForward ? first[i] : last[-1 - i]);
        }
        first = last;
    }
}

std::vector<int> reachCounts(const Digraph &graph, const Progress &progress)
{
    BlockReach reach(graph);
    std::vector<int> counts(graph.size(), -1);
    for (int first = 0; first < graph.size() && !progress.isCancelled(); first += Bits::size) {
        for (const int vertex : reach.aimAt(blockAt(reach.sorted(), first)))
            counts[vertex] += reach[vertex].count();
    }
    return counts;
}

std::vector<qint64> reachSums(const Digraph &graph, const std::vector<qint64> &weights,
                              const Progress &progress)
{
    constexpr int byteSize = 8;
    BlockReach reach(graph);
    std::vector<qint64> sums(graph.size());
    // For each byte of the bits, the weight of each value that it can have.
    std::vector<std::array<qint64, 256>> ofByte(Bits::size / byteSize);
    for (int first = 0; first < graph.size() && !progress.isCancelled(); first += Bits::size) {
        const std::span<const int> targets = blockAt(reach.sorted(), first);
        qint64 whole = 0;
        for (std::size_t bit = 0; bit < targets.size(); ++bit) {
            std::array<qint64, 256> &table = ofByte[bit / byteSize];
            const unsigned own = 1U << (bit % byteSize);
            for (unsigned lower = 0; lower < own; ++lower)
                table[own | lower] = table[lower] + weights[targets[bit]];
            whole += weights[targets[bit]];
        }
        for (const int vertex : reach.aimAt(targets)) {
            const Bits &bits = reach[vertex];
            if (std::ranges::all_of(bits.words, [](std::uint64_t word) { return ~word == 0; })) {
                sums[vertex] += whole;
                continue;
            }
            for (std::size_t at = 0; at < bits.words.size(); ++at) {
                std::size_t byte = at * sizeof(std::uint64_t);
                for (std::uint64_t word = bits.words[at]; word != 0; word >>= byteSize)
                    sums[vertex] += ofByte[byte++][word & 0xFF];
            }
        }
    }
    return sums;
}

std::vector<int> commonReachCounts(const Digraph &first, const Digraph &second,
                                   const Progress &progress)
{
    BlockReach one(first);
    BlockReach other(second);
    std::vector<int> counts(first.size(), -1);
    for (int start = 0; start < first.size() && !progress.isCancelled(); start += Bits::size) {
        other.aimAt(blockAt(one.sorted(), start));
        for (const int vertex : one.aimAt(blockAt(one.sorted(), start)))
            counts[vertex] += (one[vertex] & other[vertex]).count();
    }
    return counts;
}

} // namespace incmap
