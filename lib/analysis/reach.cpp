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

/// Sums the weights of the bits that are set.
class BitWeigher
{
public:
    explicit BitWeigher(std::span<const qint64> weights)
        : m_ofByte(Bits::size / byteSize)
    {
        for (std::size_t bit = 0; bit < weights.size(); ++bit) {
            std::array<qint64, 256> &table = m_ofByte[bit / byteSize];
            const unsigned own = 1U << (bit % byteSize);
            for (unsigned lower = 0; lower < own; ++lower)
                table[own | lower] = table[lower] + weights[bit];
            m_ofWord[bit / Bits::wordSize] += weights[bit];
        }
    }

    qint64 weigh(const Bits &bits) const
    {
        qint64 sum = 0;
        for (std::size_t at = 0; at < bits.words.size(); ++at) {
            const bool isFull = ~bits.words[at] == 0;
            sum += isFull ? m_ofWord[at] : 0;
            std::size_t byte = at * sizeof(std::uint64_t);
            for (std::uint64_t word = isFull ? 0 : bits.words[at]; word != 0; word >>= byteSize)
                sum += m_ofByte[byte++][word & 0xFF];
        }
        return sum;
    }

private:
    static constexpr int byteSize = 8;

    /// For each byte of the bits, the weight of each value that it can have.
    std::vector<std::array<qint64, 256>> m_ofByte;
    std::array<qint64, Bits::size / Bits::wordSize> m_ofWord{};
};

} // namespace

BlockReach::BlockReach(const Digraph &graph)
    : m_component(componentsOf(graph))
{
    const int count = m_component.empty() ? 0 : std::ranges::max(m_component) + 1;
    Digraph::Pairs upward;
    Digraph::Pairs members;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        members.emplace_back(m_component[vertex], vertex);
        for (const Digraph::Arc &arc : graph.from(vertex)) {
            if (m_component[arc.to] != m_component[vertex])
                upward.emplace_back(m_component[arc.to], m_component[vertex]);
        }
    }
    m_includers = {count, upward};
    m_members = {graph.size(), members};
    m_reached.resize(count);
    m_isTouched.resize(count);
}

const std::vector<int> &BlockReach::aimAt(std::span<const int> targets)
{
    for (const int component : m_touched)
        m_reached[component] = {};
    m_touched.clear();
    for (int bit = 0; const int target : targets) {
        m_reached[m_component[target]].set(bit++);
        m_isTouched[m_component[target]] = 1;
    }
    for (std::size_t next = 0; (next = m_isTouched.find('\1', next)) != std::string::npos;
         m_isTouched[next] = 0) {
        const int component = m_touched.emplace_back(int(next));
        for (const Digraph::Arc &arc : m_includers.from(component)) {
            m_reached[arc.to] = m_reached[arc.to] | m_reached[component];
            m_isTouched[arc.to] = 1;
        }
    }
    return m_touched;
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
    const std::vector<qint64> sums =
        reachSums(graph, std::vector<qint64>(graph.size(), 1), progress);
    std::vector<int> counts(sums.size());
    std::ranges::transform(sums, counts.begin(), [](qint64 sum) { return int(sum) - 1; });
    return counts;
}

std::vector<qint64> reachSums(const Digraph &graph, const std::vector<qint64> &weights,
                              const Progress &progress)
{
    BlockReach reach(graph);
    // One vertex stands for each component that weighs anything.
    std::vector<int> targets;
    std::vector<qint64> targetWeights;
    for (int component = 0; component < reach.componentCount(); ++component) {
        qint64 weight = 0;
        for (const Digraph::Arc &member : reach.verticesOf(component))
            weight += weights[member.to];
        if (weight != 0) {
            targets.push_back(reach.verticesOf(component).front().to);
            targetWeights.push_back(weight);
        }
    }
    std::vector<qint64> ofComponents(reach.componentCount());
    for (std::size_t first = 0; first < targets.size() && !progress.isCancelled();
         first += Bits::size) {
        const std::span<const int> block = blockAt(targets, first);
        const BitWeigher weigher({&targetWeights[first], block.size()});
        for (const int component : reach.aimAt(block))
            ofComponents[component] += weigher.weigh(reach.ofComponent(component));
    }
    std::vector<qint64> sums(graph.size());
    for (int vertex = 0; vertex < graph.size(); ++vertex)
        sums[vertex] = ofComponents[reach.componentOf(vertex)];
    return sums;
}

std::vector<int> commonReachCounts(const Digraph &first, const Digraph &second,
                                   const Progress &progress)
{
    BlockReach one(first);
    BlockReach other(second);
    std::vector<int> sorted(first.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::sort(sorted, {}, [&one](int vertex) { return one.componentOf(vertex); });
    std::vector<int> counts(first.size(), -1);
    for (int start = 0; start < first.size() && !progress.isCancelled(); start += Bits::size) {
        other.aimAt(blockAt(sorted, start));
        for (const int component : one.aimAt(blockAt(sorted, start))) {
            for (const Digraph::Arc &member : one.verticesOf(component))
                counts[member.to] += (one.ofComponent(component) & other[member.to]).count();
        }
    }
    return counts;
}

} // namespace incmap
