#include "diagram/arrowchoice.h"

#include "analysis/ordering.h"

#include <numeric>

namespace incmap {
namespace {

/// More in one folder can no longer be followed by eye.
constexpr int mostArrows = 50;

class ArrowChooser
{
public:
    ArrowChooser(const Folds &folds, int item, const std::vector<IncludeBundle> &bundles)
        : m_tree(folds.tree())
        , m_bundles(bundles)
        , m_children(folds.keptChildrenOf(item))
        , m_isDrawn(bundles.size())
        , m_drawnFrom(m_children.size())
    {
        for (int i = 0; i < std::ssize(bundles); ++i) {
            if (!m_tree.standsAside(bundles[i].from) && !m_tree.standsAside(bundles[i].to))
                m_heaviestFirst.push_back(i);
        }
        std::ranges::stable_sort(m_heaviestFirst, std::greater(), [&bundles](int i) {
            return std::pair(bundles[i].added + bundles[i].removed, bundles[i].includes.size());
        });
    }

    ArrowChoice inFolder(const Progress &progress)
    {
        constexpr std::size_t fewArrows = 6;
        std::vector<int> downward;
        Digraph::Pairs ends;
        std::vector<bool> trusted;
        for (const int i : m_heaviestFirst) {
            if (m_heaviestFirst.size() <= fewArrows || m_bundles[i].isAlarming())
                draw(i);
            if (m_bundles[i].from < m_bundles[i].to) {
                downward.push_back(i);
                ends.push_back(endsOf(i));
                trusted.push_back(isTrusted(i));
            }
        }
        std::vector<int> places(m_children.size());
        std::iota(places.begin(), places.end(), 0);
        const std::vector<bool> implied = impliedEdges(places, ends, trusted, progress);
        for (std::size_t i = 0; i < downward.size(); ++i) {
            if (!implied[i])
                draw(downward[i]);
        }
        std::vector<int> upward;
        for (const int i : m_heaviestFirst) {
            if (m_bundles[i].hasChanges() && m_count < mostArrows)
                draw(i);
            if (m_bundles[i].from > m_bundles[i].to)
                upward.push_back(i);
        }
        // The longest way up stands in for most others.
        std::ranges::stable_sort(upward, {},
                                 [this](int i) { return m_bundles[i].to - m_bundles[i].from; });
        for (const int i : upward) {
            if (!isImplied(i))
                draw(i);
        }
        return result({});
    }

    ArrowChoice inTangle(bool isComparison)
    {
        constexpr std::size_t mostFoldersWithArrows = 30;
        const auto isNewFault = [&](int i) {
            const IncludeBundle &bundle = m_bundles[i];
            return bundle.broken > 0 || (isComparison && bundle.against > 0 && bundle.hasChanges());
        };
        for (const int i : m_heaviestFirst) {
            if (isNewFault(i) && m_count < mostArrows)
                draw(i);
        }
        if (m_children.size() > mostFoldersWithArrows && m_count == 0)
            return result({});
        const std::vector<int> bands = cutIntoBands();
        const auto spanOf = [&](int i) { return bands[endsOf(i).second] - bands[endsOf(i).first]; };
        const auto budget = m_children.size() > mostFoldersWithArrows
                                ? 0
                                : m_count + int(m_children.size()) * 5 / 4;
        for (const int i : m_heaviestFirst) {
            if (m_bundles[i].hasChanges() && spanOf(i) != 0 && m_count < budget * 2 / 3)
                draw(i);
        }
        // First each folder gets one arrow, and that a short one if it has any.
        std::vector<bool> hasArrow(m_children.size());
        for (const int longest : {1, int(m_children.size())}) {
            for (const int i : m_heaviestFirst) {
                const auto [from, to] = endsOf(i);
                if (budget > 0 && spanOf(i) > 0 && spanOf(i) <= longest
                    && (!hasArrow[from] || !hasArrow[to])) {
                    draw(i);
                    hasArrow[from] = hasArrow[to] = true;
                }
            }
        }
        for (const int i : m_heaviestFirst) {
            if (m_count < budget && spanOf(i) > 0 && !isImplied(i))
                draw(i);
        }
        return result(bands);
    }

private:
    std::pair<int, int> endsOf(int bundle) const
    {
        const auto indexOf = [this](int item) {
            return int(std::ranges::lower_bound(m_children, item) - m_children.begin());
        };
        return {indexOf(m_bundles[bundle].from), indexOf(m_bundles[bundle].to)};
    }

    /// It can stand in for others, whichever side is on show.
    bool isTrusted(int bundle) const
    {
        const IncludeBundle &sum = m_bundles[bundle];
        return sum.certain && sum.counts[Before] > 0 && sum.counts[After] > 0;
    }

    void draw(int bundle)
    {
        if (m_isDrawn[bundle])
            return;
        m_isDrawn[bundle] = true;
        ++m_count;
        if (isTrusted(bundle))
            m_drawnFrom[endsOf(bundle).first].push_back(endsOf(bundle).second);
    }

    /// By the arrows that are drawn so far.
    bool isImplied(int bundle) const
    {
        const auto [start, goal] = endsOf(bundle);
        std::vector<bool> isSeen(m_children.size());
        for (std::vector<int> waiting{start}; !waiting.empty() && !isSeen[goal];) {
            const int box = waiting.back();
            waiting.pop_back();
            for (const int next : m_drawnFrom[box]) {
                if (!isSeen[next])
                    waiting.push_back(next);
                isSeen[next] = true;
            }
        }
        return isSeen[goal];
    }

    /// By child, its row. The rows are few and about equally long, and hide as few includes as
    /// they can between neighbours in one row. No arrow that is drawn already lies within one.
    std::vector<int> cutIntoBands() const
    {
        const auto size = int(m_children.size());
        constexpr int fewRows = 4;
        constexpr int longestRow = 8;
        const int longest = size < fewRows ? 1 : std::min(longestRow, size / fewRows + 1);
        std::vector<std::vector<std::pair<int, double>>> earlier(size);
        for (const int i : m_heaviestFirst) {
            const auto [from, to] = endsOf(i);
            earlier[std::max(from, to)].emplace_back(
                std::min(from, to), m_isDrawn[i] ? 1e12 : double(m_bundles[i].includes.size()));
        }
        // A row costs more than all that it could hide, until there are as few as `longest` allows.
        constexpr double rowCost = 1e7;
        std::vector<double> least(size + 1);
        std::vector<int> starts(size + 1);
        for (int end = 1; end <= size; ++end) {
            least[end] = std::numeric_limits<double>::max();
            for (int start = std::max(0, end - longest); start < end; ++start) {
                double cost = least[start] + rowCost;
                for (int child = start; child < end; ++child) {
                    for (const auto &[other, weight] : earlier[child])
                        cost += other >= start ? weight : 0;
                }
                if (cost < least[end])
                    std::tie(least[end], starts[end]) = std::pair(cost, start);
            }
        }
        std::vector<int> bands(size);
        for (int end = size; end > 0; end = starts[end])
            bands[starts[end]] = int(starts[end] > 0);
        std::partial_sum(bands.begin(), bands.end(), bands.begin());
        return bands;
    }

    ArrowChoice result(const std::vector<int> &bands) const
    {
        ArrowChoice choice{m_isDrawn, {}, int(m_heaviestFirst.size()) - m_count};
        for (std::size_t i = 0; i < bands.size(); ++i)
            choice.bands.emplace(m_children[i], bands[i]);
        return choice;
    }

    const FolderTree &m_tree;
    const std::vector<IncludeBundle> &m_bundles;
    std::vector<int> m_children;
    /// The bundles that can have an arrow; in a comparison, those that changed most come first.
    std::vector<int> m_heaviestFirst;
    std::vector<bool> m_isDrawn;
    int m_count = 0;
    /// By child.
    std::vector<std::vector<int>> m_drawnFrom;
};

} // namespace

ArrowChoice chooseArrows(const Folds &folds, int item, const std::vector<IncludeBundle> &bundles,
                         const Progress &progress)
{
    ArrowChooser chooser(folds, item, bundles);
    return folds.tree()[item].kind == FolderTree::Item::Kind::Tangle && !bundles.empty()
               ? chooser.inTangle(folds.project().isComparison)
               : chooser.inFolder(progress);
}

} // namespace incmap
