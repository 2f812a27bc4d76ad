#include "doxygen/includerodds.h"

#include "graph/rows.h"

#include <numeric>

namespace incmap {
namespace {

/// Factors of the odds, fitted to the SVGs of projects with and without cycles.
namespace odds {
/// By how many rows the box lies below its includer: above it, level with it, 1, 2 and more.
constexpr std::array byDrop{0.04, 0.01, 1.0, 0.14, 0.06};
constexpr double nextInNumber = 13;
constexpr double sameAsPreviousArea = 2.7;
constexpr double againstRuleOfRows(Cycles cycles)
{
    return cycles == Cycles::Few ? 0.01 : 0.2;
}
constexpr double levelWithItsFirstChild = 0.1;
constexpr double unlinked = 0.0003;
} // namespace odds

/// One value for each includer that an area can have.
struct ByIncluder
{
    int low = 0;
    std::vector<double> values;

    int high() const { return low + int(values.size()) - 1; }
    double of(int includer) const
    {
        return includer < low || includer > high() ? 0 : values[includer - low];
    }
    double &operator[](int includer) { return values[includer - low]; }

    void normalize()
    {
        const double sum = std::accumulate(values.begin(), values.end(), 0.0);
        for (double &value : values)
            value = sum > 0 ? value / sum : 0;
    }
};

/// By position in the file: the odds of each includer, with no regard to the other areas.
std::vector<ByIncluder> ownOdds(const MapTopology &topology, const BoxOrder &order,
                                const BoxOrder::FirstIncluders &possible,
                                const std::function<bool(int, int)> &may, Cycles cycles)
{
    std::vector<QRectF> rects(order.size());
    for (int rank = 0; rank < order.size(); ++rank)
        rects[rank] = topology.boxes[order.box(rank)].rect;
    const std::vector<int> rows = rowsOf(rects);
    // The first later rank that is not below each.
    std::vector<int> reach(order.size(), order.size());
    std::vector<int> open;
    for (int rank = 1; rank < order.size(); open.push_back(rank++)) {
        for (; !open.empty() && rows[rank] <= rows[open.back()]; open.pop_back())
            reach[open.back()] = rank;
    }

    std::vector<ByIncluder> all{{0, {1}}};
    for (int at = 1; at < order.size(); ++at) {
        const int rank = order.sequence()[at];
        ByIncluder &choices = all.emplace_back(ByIncluder{possible.low[rank]});
        for (int includer = possible.low[rank]; includer <= possible.high[rank]; ++includer) {
            const bool isAllowed = order.isWrittenBefore(includer, rank) && may(includer, rank);
            choices.values.push_back(
                int(isAllowed) * odds::byDrop[std::clamp(rows[rank] - rows[includer], -1, 3) + 1]
                * (includer + 1 == rank ? odds::nextInNumber : 1)
                * (rank < reach[includer] ? 1 : odds::againstRuleOfRows(cycles))
                * (rows[includer + 1] == rows[includer] ? odds::levelWithItsFirstChild : 1)
                * (topology.boxes[order.box(includer)].hasFile() ? 1 : odds::unlinked));
        }
    }
    return all;
}

} // namespace

/// The forward-backward algorithm. Each area depends only on the one before it: its includer is
/// the same or later, and later if its own number falls.
std::vector<LikeliestIncluder> likeliestIncluders(const MapTopology &topology,
                                                  const BoxOrder &order,
                                                  const BoxOrder::FirstIncluders &possible,
                                                  const std::function<bool(int, int)> &may,
                                                  Cycles cycles)
{
    constexpr qint64 mostChoices = 4'000'000;
    qint64 count = 0;
    for (int rank = 1; rank < order.size(); ++rank)
        count += possible.high[rank] - possible.low[rank] + 1;
    if (count > mostChoices)
        return {};

    const std::vector<ByIncluder> own = ownOdds(topology, order, possible, may, cycles);
    const auto staying = [&](int at) { return order.falls(at) ? 0 : odds::sameAsPreviousArea; };
    std::vector<ByIncluder> forward = own;
    for (int at = 1; at < order.size(); ++at) {
        const ByIncluder &previous = forward[at - 1];
        double earlier = 0;
        for (int includer = std::min(previous.low, own[at].low); includer <= own[at].high();
             ++includer) {
            if (includer >= own[at].low)
                forward[at][includer] *= earlier + staying(at) * previous.of(includer);
            earlier += previous.of(includer);
        }
        forward[at].normalize();
    }

    std::vector<LikeliestIncluder> likeliest(order.size());
    ByIncluder backward = own.back();
    std::ranges::fill(backward.values, 1);
    for (int at = order.size() - 1; at > 0; --at) {
        ByIncluder &chances = forward[at];
        std::ranges::transform(chances.values, backward.values, chances.values.begin(),
                               std::multiplies());
        chances.normalize();
        const auto best = std::ranges::max_element(chances.values);
        likeliest[order.sequence()[at]] = {chances.low + int(best - chances.values.begin()), *best};

        ByIncluder previous = own[at - 1];
        double later = 0;
        for (int includer = std::max(previous.high(), own[at].high()); includer >= previous.low;
             --includer) {
            const double onward = own[at].of(includer) * backward.of(includer);
            if (includer <= previous.high())
                previous[includer] = later + staying(at) * onward;
            later += onward;
        }
        previous.normalize();
        backward = std::move(previous);
    }
    return likeliest;
}

} // namespace incmap
