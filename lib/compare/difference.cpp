#include "compare/difference.h"

namespace incmap {

IncludeDifference::IncludeDifference(const GraphPair &sides, FileMatch match)
    : graphs(sides)
    , files(std::move(match))
    , m_ofBefore(files.counterpart[Before])
{
    for (FileId id = 0; id < FileId(m_ofBefore.size()); ++id) {
        if (m_ofBefore[id] == noFile) {
            m_ofBefore[id] = size();
            m_onlyBefore.push_back(id);
        }
    }
    for (const Side side : {Before, After})
        m_mayHaveFate[side].resize(graph(side).files.size());
}

FileRef IncludeDifference::refOf(int vertex) const
{
    const int extra = vertex - graph(After).size();
    return extra < 0 ? FileRef{After, vertex} : FileRef{Before, m_onlyBefore[extra]};
}

const File &IncludeDifference::fileAt(int vertex) const
{
    const auto [side, file] = refOf(vertex);
    return graph(side).files[file];
}

const QString &IncludeDifference::nameOf(int vertex) const
{
    const auto [side, file] = refOf(vertex);
    return files.names[side][file];
}

BothSides<FileId> IncludeDifference::bothOf(const FileRef &file) const
{
    const FileId twin = files.counterpart[file.side][file.file];
    return file.side == Before ? BothSides<FileId>{file.file, twin}
                               : BothSides<FileId>{twin, file.file};
}

bool IncludeDifference::setFate(Side side, FileId from, FileId to, Fate fate)
{
    m_mayHaveFate[side][from].set(to % 64);
    return fates[side].try_emplace({from, to}, fate).second;
}

Fate IncludeDifference::fateOf(Side side, FileId from, FileId to) const
{
    if (from == noFile || to == noFile || !m_mayHaveFate[side][from][to % 64])
        return Fate::Unchanged;
    const auto found = fates[side].find({from, to});
    return found == fates[side].end() ? Fate::Unchanged : found->second;
}

bool IncludeDifference::isSwitchedOnThere(Side side, FileId from, FileId to) const
{
    const std::vector<FileId> &twins = files.counterpart[side];
    return !switched[otherSide(side)].empty()
           && fateOf(otherSide(side), twins[from], twins[to]) == Fate::Switched;
}

void IncludeDifference::narrow(const std::function<bool(Side, const IncludeChange &)> &keepsChange,
                               const std::function<bool(const Move &)> &keepsMove)
{
    for (const Side side : {Before, After}) {
        for (std::vector<IncludeChange> *changes : {&includeChanges[side], &switched[side]})
            std::erase_if(*changes, [&](const IncludeChange &change) {
                return !keepsChange(side, change)
                       && (change.toFile == noFile
                           || fates[side].erase({change.fromFile, change.toFile}) > 0);
            });
    }
    std::erase_if(moves, std::not_fn(keepsMove));
}

Digraph::Pairs IncludeDifference::where(
    const std::function<bool(Side, FileId, const Include &, Fate)> &keeps) const
{
    Digraph::Pairs pairs;
    for (const Side side : {Before, After}) {
        auto fate = fates[side].begin();
        for (FileId id = 0; id < graphs[side]->size(); ++id) {
            for (const Include &include : graphs[side]->files[id].includes) {
                const std::pair ends(id, include.to);
                while (fate != fates[side].end() && fate->first < ends)
                    ++fate;
                if (keeps(side, id, include,
                          fate != fates[side].end() && fate->first == ends ? fate->second
                                                                           : Fate::Unchanged))
                    pairs.emplace_back(vertex(side, id), vertex(side, include.to));
            }
        }
    }
    // Two nearly sorted runs, on which a merge sort is several times quicker.
    std::ranges::stable_sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

Digraph IncludeDifference::levelled(Side side) const
{
    return {size(), levelledWhere(side, [](const Include &) { return true; })};
}

Digraph IncludeDifference::asResolved(Side side) const
{
    return {size(), asResolvedWhere(side, [](const Include &) { return true; })};
}

Digraph::Pairs IncludeDifference::levelledWhere(Side side, const IncludeTest &keeps) const
{
    return where([&](Side from, FileId, const Include &include, Fate fate) {
        // Of two readings of one line, the one that found a file says more.
        if (fate == Fate::SameLine)
            return !graphs[from]->files[include.to].isOutside() && keeps(include);
        return (from == side || !isChange(fate)) && keeps(include);
    });
}

Digraph::Pairs IncludeDifference::asResolvedWhere(Side side, const IncludeTest &keeps) const
{
    return where([&](Side from, FileId, const Include &include, Fate fate) {
        return (from == side || (!isChange(fate) && fate != Fate::SameLine)) && keeps(include);
    });
}

Digraph IncludeDifference::proved(Side side) const
{
    return {size(), where([side](Side from, FileId, const Include &include, Fate) {
                return from == side && include.isBeyondDoubt();
            })};
}

Digraph IncludeDifference::possible(Side side) const
{
    return {size(), where([&](Side from, FileId file, const Include &include, Fate fate) {
                return from == side ? !isSwitchedOnThere(side, file, include.to)
                                    : fate != Fate::Changed && fate != Fate::Switched;
            })};
}

std::vector<ComparedInclude> compareIncludesOf(const IncludeDifference &difference, Side side,
                                               FileId file)
{
    const GraphPair &graphs = difference.graphs;
    const FileMatch &files = difference.files;
    const BothSides<FileId> ids = difference.bothOf({side, file});
    std::vector<ComparedInclude> rows;
    for (const Side here : {After, Before}) {
        const Side there = otherSide(here);
        std::vector<Include> includes =
            ids[here] == noFile ? std::vector<Include>() : graphs[here]->files[ids[here]].includes;
        std::ranges::stable_sort(includes, {}, &Include::position);
        for (const Include &include : includes) {
            const FileId twin = files.counterpart[here][include.to];
            const Include *same = ids[there] == noFile || twin == noFile
                                      ? nullptr
                                      : graphs[there]->find(ids[there], twin);
            const Fate fate = difference.fateOf(here, ids[here], include.to);
            if (here == Before && (same || fate == Fate::SameLine))
                continue;
            ComparedInclude &row =
                rows.emplace_back(ComparedInclude{files.names[here][include.to],
                                                  graphs[here]->files[include.to].isOutside(),
                                                  {},
                                                  here,
                                                  fate});
            if (same && difference.isSwitchedOnThere(here, ids[here], include.to))
                std::tie(row.side, row.fate) = std::pair(there, Fate::Switched);
            row.present[here] = include.certain ? Answer::Yes : Answer::NotKnown;
            row.present[there] = (same && same->certain) || fate == Fate::SameLine ? Answer::Yes
                                 : isChange(fate)                                  ? Answer::No
                                                  : Answer::NotKnown;
        }
    }
    return rows;
}

} // namespace incmap
