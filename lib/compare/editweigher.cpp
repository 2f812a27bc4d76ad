#include "compare/editweigher.h"

namespace incmap {

EditWeigher::EditWeigher(const BothSides<WeighedGraph> &graphs, std::vector<int> readers)
    : m_graphs(graphs)
    , m_readers(std::move(readers))
    , m_includers{graphs[Before].arcs.reversed(), graphs[After].arcs.reversed()}
    , m_component(componentsOf(graphs[After].arcs))
    , m_down(graphs[After].arcs)
    , m_up{BitFlow(m_includers[Before]), BitFlow(m_includers[After])}
{}

std::vector<EditWeigher::Credit> EditWeigher::weigh(std::span<const int> edited,
                                                    const Progress &progress) const
{
    constexpr std::size_t mostExamples = 3;
    std::vector<Candidate> candidates = candidatesOf(edited);
    // Edits share most of their headers, and those of one edit lie close together in this order.
    std::ranges::sort(candidates, {}, [this](const Candidate &each) {
        return std::pair(m_component[each.vertex], each.vertex);
    });
    std::vector<Bits> reachedEdits = whoReaches(Before, edited);
    for (std::size_t vertex = 0; const Bits &now : whoReaches(After, edited)) {
        reachedEdits[vertex] = reachedEdits[vertex] & now;
        ++vertex;
    }
    std::vector<Credit> credits(edited.size());
    // By reader, the edits that it felt.
    std::vector<Bits> feltEdits(m_readers.size());
    for (auto first = candidates.begin(); first != candidates.end() && !progress.isCancelled();) {
        std::vector<int> headers;
        std::map<std::pair<int, Side>, std::vector<Candidate>> byEdit;
        for (; first != candidates.end(); ++first) {
            if (headers.empty() || headers.back() != first->vertex) {
                if (std::ssize(headers) == Bits::size)
                    break;
                headers.push_back(first->vertex);
            }
            first->bit = int(headers.size()) - 1;
            byEdit[{first->edit, first->side}].push_back(*first);
        }
        const BothSides<std::vector<Bits>> only = whoReachesOnOneSide(headers);
        BothSides<std::vector<int>> changedReaders;
        for (const Side side : {Before, After}) {
            for (int i = 0; i < std::ssize(m_readers); ++i) {
                if (only[side][m_readers[i]].any())
                    changedReaders[side].push_back(i);
            }
        }
        for (const auto &[key, some] : byEdit) {
            const auto [edit, side] = key;
            Bits wanted;
            for (const Candidate &each : some)
                wanted.set(each.bit);
            BitCounter readers;
            for (const int i : changedReaders[side]) {
                if (!reachedEdits[m_readers[i]].has(edit))
                    continue;
                if (const Bits felt = only[side][m_readers[i]] & wanted; felt.any()) {
                    readers.add(felt);
                    feltEdits[i].set(edit);
                }
            }
            Effect &effect = credits[edit].effect;
            for (const Candidate &each : some) {
                const qint64 weight = m_graphs[side].weights[each.vertex];
                const qint64 all = weight * readers[each.bit];
                const qint64 own = only[side][edited[edit]].has(each.bit) ? weight : 0;
                (side == After ? effect.gained : effect.lost) += all;
                effect.own += side == After ? own : -own;
                credits[edit].ofInclude[{side, each.through}] += all + own;
            }
        }
    }
    for (std::size_t i = 0; i < m_readers.size(); ++i) {
        feltEdits[i].forEach([&](int edit) {
            Effect &effect = credits[edit].effect;
            if (std::size_t(effect.files++) < mostExamples)
                effect.examples.push_back(m_readers[i]);
        });
    }
    return credits;
}

/// What a new include leads to and no old one of the file does; and what a dropped one led to and
/// the file no longer reaches. So an include that was redundant is credited with nothing.
std::vector<EditWeigher::Candidate> EditWeigher::candidatesOf(std::span<const int> edited) const
{
    const auto has = [this](Side side, int from, int to) {
        return std::ranges::binary_search(m_graphs[side].arcs.from(from), to, {},
                                          &Digraph::Arc::to);
    };
    // Bit 2n is for all that edit n reaches now, and the next for what its old includes do.
    std::vector<Bits> reached(m_graphs[After].weights.size());
    std::vector<int> barriers;
    for (int bit = 0; const int file : edited) {
        for (const Digraph::Arc &arc : m_graphs[After].arcs.from(file)) {
            reached[arc.to].set(bit + Before);
            if (has(Before, file, arc.to))
                reached[arc.to].set(bit + After);
        }
        barriers.insert(barriers.end(), 2, file);
        bit += 2;
    }
    m_down.spread(reached, barriers);

    std::vector<Candidate> candidates;
    for (int bit = 0; bit < std::ssize(barriers); ++bit) {
        const auto side = Side(bit % 2);
        const std::size_t first = candidates.size();
        const auto take = [&](int vertex, int through) {
            if (vertex != barriers[bit] && !reached[vertex].has(bit))
                candidates.push_back({bit / 2, side, vertex, through});
            reached[vertex].set(bit);
        };
        for (const Digraph::Arc &arc : m_graphs[side].arcs.from(barriers[bit]))
            take(arc.to, arc.to);
        for (std::size_t i = first; i < candidates.size(); ++i) {
            const Candidate from = candidates[i];
            for (int each = side; each <= After; ++each) {
                for (const Digraph::Arc &arc : m_graphs[each].arcs.from(from.vertex))
                    take(arc.to, from.through);
            }
        }
    }
    std::erase_if(candidates, [this](const Candidate &each) {
        return m_graphs[each.side].weights[each.vertex] == 0;
    });
    return candidates;
}

std::vector<Bits> EditWeigher::whoReaches(Side side, std::span<const int> targets) const
{
    std::vector<Bits> bits(m_graphs[side].weights.size());
    for (int bit = 0; const int target : targets)
        bits[target].set(bit++);
    m_up[side].spread(bits);
    return bits;
}

BothSides<std::vector<Bits>> EditWeigher::whoReachesOnOneSide(std::span<const int> targets) const
{
    BothSides<std::vector<Bits>> bits{whoReaches(Before, targets), whoReaches(After, targets)};
    for (std::size_t vertex = 0; vertex < bits[After].size(); ++vertex) {
        const Bits both = bits[Before][vertex] & bits[After][vertex];
        for (const Side side : {Before, After})
            bits[side][vertex] = bits[side][vertex].without(both);
    }
    return bits;
}

} // namespace incmap
