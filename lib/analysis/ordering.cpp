#include "analysis/ordering.h"

#include <bitset>
#include <numeric>
#include <random>
#include <set>

namespace incmap {
namespace {

/// Vertices that all reach each other, numbered from 0.
struct Tangle
{
    std::vector<int> vertices;
    Digraph::Pairs edges;
    std::vector<int> weights;

    int size() const { return int(vertices.size()); }
};

/// Tries every set of vertices as the end of the order.
std::vector<int> bestOrderOf(const Tangle &tangle)
{
    const Digraph into = Digraph(tangle.size(), tangle.edges).reversed();
    std::vector<qint64> cost(std::size_t{1} << tangle.size(), std::numeric_limits<qint64>::max());
    std::vector<int> first(cost.size());
    cost[0] = 0;
    for (unsigned set = 1; set < cost.size(); ++set) {
        for (int vertex = 0; vertex < tangle.size(); ++vertex) {
            const unsigned rest = set & ~(1U << vertex);
            if (rest == set)
                continue;
            qint64 sum = cost[rest];
            for (const Digraph::Arc &arc : into.from(vertex))
                sum += (rest >> arc.to & 1) != 0 ? tangle.weights[arc.edge] : 0;
            if (sum < cost[set]) {
                cost[set] = sum;
                first[set] = vertex;
            }
        }
    }
    std::vector<int> order;
    for (std::size_t set = cost.size() - 1; set != 0; set &= ~(std::size_t{1} << first[set]))
        order.push_back(first[set]);
    return order;
}

/// Eades, Lin and Smyth: sinks go last, sources first, and otherwise whatever gives most and takes
/// least.
std::vector<int> greedyOrderOf(const Tangle &tangle)
{
    const Digraph out(tangle.size(), tangle.edges);
    const Digraph into = out.reversed();
    std::vector<qint64> gives(tangle.size());
    std::vector<qint64> takes(tangle.size());
    for (std::size_t i = 0; i < tangle.edges.size(); ++i) {
        gives[tangle.edges[i].first] += tangle.weights[i];
        takes[tangle.edges[i].second] += tangle.weights[i];
    }
    const auto keyOf = [&](int v) {
        return std::tuple(gives[v] > 0, takes[v] > 0, takes[v] - gives[v], v);
    };
    std::set<decltype(keyOf(0))> waiting;
    for (int vertex = 0; vertex < tangle.size(); ++vertex)
        waiting.insert(keyOf(vertex));

    std::vector<int> order(tangle.size());
    for (int front = 0, back = tangle.size(); front < back;) {
        const int vertex = std::get<3>(waiting.extract(waiting.begin()).value());
        order[gives[vertex] == 0 ? --back : front++] = vertex;
        for (const auto &[arcs, sums] : {std::pair(&out, &takes), std::pair(&into, &gives)}) {
            for (const Digraph::Arc &arc : arcs->from(vertex)) {
                if (waiting.erase(keyOf(arc.to)) > 0) {
                    (*sums)[arc.to] -= tangle.weights[arc.edge];
                    waiting.insert(keyOf(arc.to));
                }
            }
        }
    }
    return order;
}

/// Moves one vertex at a time to its best place, for as long as that helps.
class OrderSearch
{
public:
    explicit OrderSearch(const Tangle &tangle)
        : m_size(tangle.size())
        , m_balance(std::size_t(m_size) * m_size)
    {
        for (std::size_t i = 0; i < tangle.edges.size(); ++i) {
            const auto [from, to] = tangle.edges[i];
            m_balance[indexOf(from, to)] += tangle.weights[i];
            m_balance[indexOf(to, from)] -= tangle.weights[i];
        }
    }

    /// It starts again from the best order so far, a little shuffled. The result is the same each
    /// time.
    std::vector<int> improve(std::vector<int> best) const
    {
        constexpr int effort = 2'000'000;
        std::minstd_rand random; // NOLINT(cert-msc32-c,cert-msc51-cpp)
        qint64 bestScore = descend(best);
        for (int round = std::min(400, effort / (m_size * m_size)); round > 0; --round) {
            std::vector<int> order = best;
            for (int swaps = 2 + round % (m_size / 2); swaps > 0; --swaps) {
                int &one = order[random() % m_size];
                std::swap(one, order[random() % m_size]);
            }
            if (const qint64 score = descend(order); score > bestScore)
                std::tie(bestScore, best) = std::pair(score, order);
        }
        return best;
    }

private:
    std::size_t indexOf(int from, int to) const { return std::size_t(from) * m_size + to; }

    /// Returns what points forward less what points backward.
    qint64 descend(std::vector<int> &order) const
    {
        for (bool hasImproved = true; std::exchange(hasImproved, false);) {
            for (int vertex = 0; vertex < m_size; ++vertex) {
                const auto was = order.erase(std::ranges::find(order, vertex)) - order.begin();
                std::vector<qint64> losses{0};
                for (const int other : order)
                    losses.push_back(losses.back() + m_balance[indexOf(vertex, other)]);
                const auto best = std::ranges::min_element(losses);
                hasImproved |= *best < losses[was];
                order.insert(order.begin() + (*best < losses[was] ? best - losses.begin() : was),
                             vertex);
            }
        }
        qint64 score = 0;
        for (int i = 0; i < m_size; ++i) {
            for (int later = i + 1; later < m_size; ++later)
                score += m_balance[indexOf(order[i], order[later])];
        }
        return score;
    }

    int m_size;
    /// By pair: what leads from the first to the second, less what leads back.
    std::vector<qint64> m_balance;
};

std::vector<int> orderOfTangle(const Tangle &tangle)
{
    constexpr int mostExact = 14;
    constexpr int mostSearched = 600;
    if (tangle.size() <= mostExact)
        return bestOrderOf(tangle);
    return tangle.size() > mostSearched ? greedyOrderOf(tangle)
                                        : OrderSearch(tangle).improve(greedyOrderOf(tangle));
}

} // namespace

std::vector<int> placesAlongEdges(int size, const Digraph::Pairs &edges,
                                  const std::vector<int> &weights)
{
    const std::vector<int> components = componentsOf(Digraph(size, edges));
    std::vector<Tangle> tangles(size);
    std::vector<int> inTangle(size);
    for (int vertex = 0; vertex < size; ++vertex) {
        inTangle[vertex] = tangles[components[vertex]].size();
        tangles[components[vertex]].vertices.push_back(vertex);
    }
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (const auto [from, to] = edges[i]; from != to && components[from] == components[to]) {
            tangles[components[from]].edges.emplace_back(inTangle[from], inTangle[to]);
            tangles[components[from]].weights.push_back(weights.empty() ? 1 : weights[i]);
        }
    }

    std::vector<int> places(size);
    int next = 0;
    for (auto tangle = tangles.rbegin(); tangle != tangles.rend(); ++tangle) {
        if (tangle->size() == 1) {
            places[tangle->vertices.front()] = next++;
        } else if (tangle->size() > 1) {
            for (const int i : orderOfTangle(*tangle))
                places[tangle->vertices[i]] = next++;
        }
    }
    return places;
}

std::vector<bool> impliedEdges(const std::vector<int> &places, const Digraph::Pairs &edges,
                               const std::vector<bool> &trusted, const Progress &progress)
{
    Digraph::Pairs byPlace;
    for (const auto &[from, to] : edges)
        byPlace.emplace_back(places[from], places[to]);
    const Digraph graph(int(places.size()), byPlace);

    // One slice of the targets at a time, so that memory grows only with the graph.
    constexpr int slice = 1024;
    std::vector<std::bitset<slice>> reached(places.size());
    std::vector<bool> implied(edges.size());
    for (int low = 0; low < graph.size() && !progress.isCancelled(); low += slice) {
        const int high = std::min(low + slice, graph.size());
        for (int vertex = high - 1; vertex >= 0; --vertex) {
            std::bitset<slice> indirectly;
            for (const Digraph::Arc &arc : graph.from(vertex)) {
                if (arc.to < high && trusted[arc.edge])
                    indirectly |= reached[arc.to];
            }
            reached[vertex] = indirectly;
            for (const Digraph::Arc &arc : graph.from(vertex)) {
                if (arc.to < low || arc.to >= high)
                    continue;
                implied[arc.edge] = indirectly[arc.to - low];
                if (trusted[arc.edge])
                    reached[vertex].set(arc.to - low);
            }
        }
    }
    return implied;
}

} // namespace incmap
