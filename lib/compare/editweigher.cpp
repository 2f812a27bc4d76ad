#include "compare/editweigher.h"

namespace incmap {

EditWeigher::EditWeigher(const BothSides<WeighedGraph> &graphs, std::vector<int> readers)
    : m_graphs(graphs)
    , m_readers(std::move(readers))
    , m_includers{graphs[Before].arcs.reversed(), graphs[After].arcs.reversed()}
    , m_down(graphs[After].arcs)
    , m_up{BitFlow(m_includers[Before]), BitFlow(m_includers[After])}
{}

std::vector<EditWeigher::Credit> EditWeigher::weigh(std::span<const int> edited,
                                                    const Progress &progress) const
{
    constexpr std::size_t mostExamples = 3;
    const std::vector<Candidate> candidates = candidatesOf(edited);
    std::vector<Credit> credits(edited.size());
    // By reader, the edits that it felt.
    std::vector<Bits> feltEdits(m_readers.size());
    for (std::size_t first = 0; first < candidates.size() && !progress.isCancelled();
         first += Bits::size) {
        const std::span some =
            std::span(candidates)
                .subspan(first, std::min<std::size_t>(Bits::size, candidates.size() - first));
        const std::vector<Bits> felt = whoFelt(some, edited);
        std::vector<std::pair<int, Bits>> bitsOfEdits;
        for (int bit = 0; bit < std::ssize(some); ++bit) {
            if (bitsOfEdits.empty() || bitsOfEdits.back().first != some[bit].edit)
                bitsOfEdits.emplace_back(some[bit].edit, Bits());
            bitsOfEdits.back().second.set(bit);
        }
        BitCounter readers;
        for (std::size_t i = 0; i < m_readers.size(); ++i) {
            const Bits &own = felt[m_readers[i]];
            if (!own.any())
                continue;
            readers.add(own);
            for (const auto &[edit, bits] : bitsOfEdits) {
                if ((own & bits).any())
                    feltEdits[i].set(edit);
            }
        }
        for (int bit = 0; bit < std::ssize(some); ++bit) {
            const auto &[edit, side, vertex, through] = some[bit];
            const qint64 weight = m_graphs[side].weights[vertex];
            const qint64 own = felt[edited[edit]].has(bit) ? weight : 0;
            Effect &effect = credits[edit].effect;
            (side == After ? effect.gained : effect.lost) += weight * readers[bit];
            effect.own += side == After ? own : -own;
            credits[edit].ofInclude[{side, through}] += weight * readers[bit] + own;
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

std::vector<Bits> EditWeigher::whoFelt(std::span<const Candidate> some,
                                       std::span<const int> edited) const
{
    std::vector<Bits> edits(m_graphs[After].weights.size());
    std::vector<Bits> headers(edits.size());
    Bits brought;
    for (int bit = 0; bit < std::ssize(some); ++bit) {
        edits[edited[some[bit].edit]].set(bit);
        headers[some[bit].vertex].set(bit);
        if (some[bit].side == After)
            brought.set(bit);
    }
    BothSides<std::vector<Bits>> reachesEdit{edits, std::move(edits)};
    BothSides<std::vector<Bits>> reachesHeader{headers, std::move(headers)};
    for (const Side side : {Before, After}) {
        m_up[side].spread(reachesEdit[side]);
        m_up[side].spread(reachesHeader[side]);
    }
    for (std::size_t vertex = 0; Bits & felt : reachesEdit[After]) {
        const Bits &was = reachesHeader[Before][vertex];
        const Bits &is = reachesHeader[After][vertex];
        felt = felt & reachesEdit[Before][vertex++]
               & ((is.without(was) & brought) | was.without(is).without(brought));
    }
    return std::move(reachesEdit[After]);
}

} // namespace incmap
