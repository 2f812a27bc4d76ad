#include "compare/edits.h"

#include "analysis/reach.h"

#include <map>

namespace incmap {
namespace {

/// A header that an edited file itself pulls in on one side only.
struct OneSidedHeader
{
    int edit = 0;
    Side side = After;
    int vertex = 0;
};

/// Every file that reaches an edited one gets all that this pulls in. So the edit matters only for
/// the headers that the file itself gains or loses, to the files that have no other way to them.
/// Both questions are put for many edits at once. Safe from any thread.
class EditWeigher
{
public:
    /// The edits that weigh() takes at most: each needs a bit for either side.
    static constexpr std::size_t batch = Bits::size / 2;

    EditWeigher(const IncludeDifference &difference)
        : m_both(difference)
        , m_latest(difference.graph(After))
        , m_includes{m_both.asResolved(Before), m_both.asResolved(After)}
        , m_withRemovedFiles(withRemovedFiles())
        , m_includers(m_includes[After].reversed())
        , m_down(m_withRemovedFiles)
        , m_up(m_includers)
    {}

    void weigh(std::span<EditEffect> edits, const Progress &progress) const
    {
        const std::vector<OneSidedHeader> headers = oneSidedHeadersOf(edits);
        // By vertex: the edits that make a difference to it.
        std::vector<Bits> differs(m_both.size());
        std::vector<Bits> reachesEdit(m_both.size());
        std::vector<Bits> reachesHeader(m_both.size());
        for (std::size_t first = 0; first < headers.size() && !progress.isCancelled();
             first += Bits::size) {
            const std::span some = std::span(headers).subspan(
                first, std::min<std::size_t>(Bits::size, headers.size() - first));
            std::ranges::fill(reachesEdit, Bits());
            std::ranges::fill(reachesHeader, Bits());
            std::vector<int> edited;
            for (int bit = 0; bit < int(some.size()); ++bit) {
                reachesEdit[edited.emplace_back(edits[some[bit].edit].file)].set(bit);
                reachesHeader[some[bit].vertex].set(bit);
            }
            m_up.spread(reachesEdit);
            m_up.spread(reachesHeader, edited);
            const std::vector<std::uint64_t> runs = runsOf(some);
            for (FileId file = 0; file < m_latest.size(); ++file) {
                if (const Bits missed = reachesEdit[file].without(reachesHeader[file]);
                    missed.any() && m_latest.files[file].isProject())
                    count(missed, some, runs, edits, differs[file]);
            }
        }
        for (const Bits &bits : differs)
            bits.forEach([&edits](int edit) { ++edits[edit].files; });
    }

private:
    /// The new graph, in which a removed file keeps its old includes.
    Digraph withRemovedFiles() const
    {
        Digraph::Pairs pairs;
        for (int vertex = 0; vertex < m_both.size(); ++vertex) {
            for (const Digraph::Arc &arc :
                 m_includes[vertex < m_latest.size() ? After : Before].from(vertex))
                pairs.emplace_back(vertex, arc.to);
        }
        return {m_both.size(), pairs};
    }

    /// By edit and side. It also ranks each edit's changes.
    std::vector<OneSidedHeader> oneSidedHeadersOf(std::span<EditEffect> edits) const
    {
        // Bit 2n is for what edit n pulled in before, and the next for what it does now.
        std::vector<Bits> pulledIn(m_both.size());
        std::vector<int> edited;
        for (const EditEffect &edit : edits) {
            for (const Side side : {Before, After}) {
                for (const Digraph::Arc &arc : m_includes[side].from(edit.file))
                    pulledIn[arc.to].set(int(edited.size()));
                edited.push_back(edit.file);
            }
        }
        m_down.spread(pulledIn, edited);
        std::vector<std::vector<int>> byBit(edited.size());
        for (int vertex = 0; vertex < m_both.size(); ++vertex) {
            constexpr std::uint64_t evenBits = 0x5555'5555'5555'5555;
            Bits opposite = pulledIn[vertex];
            for (std::uint64_t &word : opposite.words)
                word = (word & evenBits) << 1 | (word >> 1 & evenBits);
            pulledIn[vertex].without(opposite).forEach(
                [&](int bit) { byBit[bit].push_back(vertex); });
        }
        std::vector<OneSidedHeader> headers;
        std::vector<bool> isLeft(m_both.size());
        for (int bit = 0; bit < int(byBit.size()); ++bit) {
            const Side side = bit % 2 == 0 ? Before : After;
            for (const int vertex : byBit[bit]) {
                headers.push_back({bit / 2, side, vertex});
                isLeft[vertex] = true;
            }
            rankChanges(edits[bit / 2], side, isLeft);
        }
        return headers;
    }

    /// Gives each one-sided header to the nearest include that leads to it, and so clears `isLeft`.
    void rankChanges(EditEffect &edit, Side side, std::vector<bool> &isLeft) const
    {
        std::map<int, int> countByTarget;
        Digraph::Pairs queue;
        const auto take = [&](int vertex, int target) {
            if (isLeft[vertex]) {
                queue.emplace_back(vertex, target);
                ++countByTarget[target];
            }
            isLeft[vertex] = false;
        };
        for (const Digraph::Arc &arc : m_includes[side].from(edit.file))
            take(arc.to, arc.to);
        for (std::size_t i = 0; i < queue.size(); ++i) {
            const auto [vertex, target] = queue[i];
            for (const Digraph::Arc &arc : m_withRemovedFiles.from(vertex))
                take(arc.to, target);
        }
        std::ranges::stable_sort(
            edit.changes[side], std::greater(), [&](const IncludeChange &change) {
                return std::pair(
                    change.toFile == noFile ? 0 : countByTarget[m_both.vertex(side, change.toFile)],
                    change.to.contains(u'/'));
            });
    }

    /// For each header, it and the later bits of its word that are for the same edit and side.
    static std::vector<std::uint64_t> runsOf(std::span<const OneSidedHeader> headers)
    {
        std::vector<std::uint64_t> runs(headers.size());
        for (std::size_t bit = headers.size(); bit-- > 0;) {
            const std::size_t next = bit + 1;
            const bool goesOn = next < headers.size() && next % Bits::wordSize != 0
                                && headers[next].edit == headers[bit].edit
                                && headers[next].side == headers[bit].side;
            runs[bit] = std::uint64_t{1} << (bit % Bits::wordSize) | (goesOn ? runs[next] : 0);
        }
        return runs;
    }

    static void count(const Bits &missed, std::span<const OneSidedHeader> headers,
                      const std::vector<std::uint64_t> &runs, std::span<EditEffect> edits,
                      Bits &differs)
    {
        for (int at = 0; at < int(missed.words.size()); ++at) {
            for (std::uint64_t word = missed.words[at]; word != 0;) {
                const int bit = at * Bits::wordSize + std::countr_zero(word);
                EditEffect &edit = edits[headers[bit].edit];
                (headers[bit].side == After ? edit.gained : edit.lost) +=
                    std::popcount(word & runs[bit]);
                differs.set(headers[bit].edit);
                word &= ~runs[bit];
            }
        }
    }

    const IncludeDifference &m_both;
    const IncludeGraph &m_latest;
    BothSides<Digraph> m_includes;
    Digraph m_withRemovedFiles;
    Digraph m_includers;
    BitFlow m_down;
    BitFlow m_up;
};

} // namespace

std::vector<EditEffect> effectsOfEdits(const IncludeDifference &difference, Progress &progress)
{
    std::map<FileId, EditEffect> byFile;
    for (const Side side : {Before, After}) {
        for (const auto *changes : {&difference.includeChanges[side], &difference.switched[side]}) {
            for (const IncludeChange &change : *changes) {
                const FileId twin = difference.files.counterpart[side][change.fromFile];
                if (twin == noFile)
                    continue;
                const FileId file = side == After ? change.fromFile : twin;
                EditEffect &edit =
                    byFile.try_emplace(file, EditEffect{file, change.from}).first->second;
                edit.changes[side].push_back(change);
                edit.certain = edit.certain && change.certain && !change.mayHoldThere;
            }
        }
    }
    if (byFile.empty())
        return {};
    std::vector<EditEffect> edits;
    edits.reserve(byFile.size());
    for (auto &entry : byFile)
        edits.push_back(std::move(entry.second));

    const EditWeigher weigher(difference);
    constexpr std::size_t batch = EditWeigher::batch;
    forEachInParallel((edits.size() + batch - 1) / batch, progress, [&](std::size_t i) {
        weigher.weigh(
            std::span(edits).subspan(i * batch, std::min(batch, edits.size() - i * batch)),
            progress);
    });
    std::ranges::sort(edits, {}, [](const EditEffect &edit) {
        return std::pair(-edit.gained - edit.lost, edit.name);
    });
    return edits;
}

} // namespace incmap
