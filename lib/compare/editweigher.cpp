#include "compare/editweigher.h"

namespace incmap {

EditWeigher::EditWeigher(const BothSides<WeighedGraph> &graphs, std::vector<int> readers)
    : m_graphs(graphs)
    , m_readers(std::move(readers))
    , m_isReader(graphs[After].weights.size())
    , m_reach{BlockReach(graphs[Before].arcs), BlockReach(graphs[After].arcs)}
    , m_down(graphs[After].arcs)
{
    for (const int reader : m_readers)
        m_isReader[reader] = true;
}

bool EditWeigher::mayChangeReach(int edited) const
{
    return std::ranges::any_of(std::array{Before, After}, [&](Side side) {
        const Side other = otherSide(side);
        return std::ranges::any_of(m_graphs[side].arcs.from(edited), [&](const Digraph::Arc &arc) {
            return m_reach[other].componentOf(arc.to) != m_reach[other].componentOf(edited)
                   && !std::ranges::binary_search(m_graphs[other].arcs.from(edited), arc.to, {},
                                                  &Digraph::Arc::to);
        });
    });
}

std::vector<EditWeigher::Credit> EditWeigher::weigh(std::span<const int> edited,
                                                    const Progress &progress) const
{
    constexpr std::size_t mostExamples = 3;
    std::vector<Candidate> candidates = candidatesOf(edited);
    // Edits share most of their headers, and those of one edit lie close together in this order.
    std::ranges::sort(candidates, {}, [this](const Candidate &each) {
        return std::pair(m_reach[After].componentOf(each.vertex), each.vertex);
    });
    BothSides<BlockReach> reach = m_reach;
    std::vector<Bits> reachedEdits(m_isReader.size());
    reach[Before].aimAt(edited);
    forEachReader(reach[After], edited, [&](int reader) {
        reachedEdits[reader] = reach[Before][reader] & reach[After][reader];
    });
    std::vector<Credit> credits(edited.size());
    // By reader, the edits that it felt.
    std::vector<Bits> feltEdits(m_isReader.size());
    for (auto first = candidates.begin(); first != candidates.end() && !progress.isCancelled();) {
        const auto start = first;
        std::vector<int> headers;
        // For each side, the edits that have one of those headers, and by edit its headers.
        BothSides<Bits> concerned{};
        std::vector<BothSides<Bits>> wanted(edited.size());
        for (; first != candidates.end(); ++first) {
            if (headers.empty() || headers.back() != first->vertex) {
                if (std::ssize(headers) == Bits::size)
                    break;
                headers.push_back(first->vertex);
            }
            first->bit = int(headers.size()) - 1;
            wanted[first->edit][first->side].set(first->bit);
            concerned[first->side].set(first->edit);
        }
        BothSides<std::vector<int>> reaching;
        for (const Side side : {Before, After})
            forEachReader(reach[side], headers,
                          [&](int reader) { reaching[side].push_back(reader); });
        const auto onlyOn = [&reach](Side side, int vertex) {
            return reach[side][vertex].without(reach[otherSide(side)][vertex]);
        };
        std::vector<BothSides<BitCounter>> readers(edited.size());
        for (const Side side : {Before, After}) {
            for (const int reader : reaching[side]) {
                const Bits changed = onlyOn(side, reader);
                (changed.any() ? reachedEdits[reader] & concerned[side] : Bits())
                    .forEach([&](int edit) {
                        if (const Bits felt = changed & wanted[edit][side]; felt.any()) {
                            readers[edit][side].add(felt);
                            feltEdits[reader].set(edit);
                        }
                    });
            }
        }
        for (const auto &[edit, side, vertex, through, bit] : std::span(start, first)) {
            Effect &effect = credits[edit].effect;
            const qint64 weight = m_graphs[side].weights[vertex];
            const qint64 all = weight * readers[edit][side][bit];
            const qint64 own =
                reach[side][edited[edit]].has(bit) && !reach[otherSide(side)][edited[edit]].has(bit)
                    ? weight
                    : 0;
            (side == After ? effect.gained : effect.lost) += all;
            effect.own += side == After ? own : -own;
            credits[edit].ofInclude[{side, through}] += all + own;
        }
    }
    for (const int reader : m_readers) {
        feltEdits[reader].forEach([&](int edit) {
            Effect &effect = credits[edit].effect;
            if (std::size_t(effect.files++) < mostExamples)
                effect.examples.push_back(reader);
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

void EditWeigher::forEachReader(BlockReach &reach, std::span<const int> targets,
                                const std::function<void(int)> &visit) const
{
    for (const int component : reach.aimAt(targets)) {
        for (const Digraph::Arc &member : reach.verticesOf(component)) {
            if (m_isReader[member.to])
                visit(member.to);
        }
    }
}

} // namespace incmap
