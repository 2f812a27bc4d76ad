#pragma once

#include "analysis/digraph.h"
#include "compare/changes.h"
#include "compare/filematch.h"

#include <QStringList>

#include <bitset>
#include <functional>
#include <map>

namespace incmap {

/// What became of an include that the other side does not have in the same form.
enum class Fate : unsigned char {
    Unchanged, ///< Also where the other side does not say.
    Changed,
    LikelyChanged,
    /// The other side's source has the line too, but skips it or has it only under an #if.
    Switched,
    /// The other side has the same line, and resolved it in another way.
    SameLine,
    /// The other side leaves out its file, or may not have followed it.
    NotComparable,
};

using IncludeTest = std::function<bool(const Include &)>;

/// The union of two include graphs: their changes, and what became of each file and include. Its
/// vertices are the files of After, then those that only Before has.
struct IncludeDifference : Changes
{
    /// They must outlive it.
    GraphPair graphs{};
    FileMatch files;
    /// Between docs and sources: how many files only that side has. They are not compared.
    BothSides<int> filesLeftOut{};
    /// By includer and included file; unchanged includes have no entry.
    BothSides<std::map<std::pair<FileId, FileId>, Fate>> fates;

    /// Every includer was in sight, so that IncludeChange::graphs is no lower bound.
    bool countsAllGraphs = false;

    IncludeDifference() = default;
    /// With no change yet.
    IncludeDifference(const GraphPair &sides, FileMatch match);

    const IncludeGraph &graph(Side side) const { return *graphs[side]; }
    int size() const { return graph(After).size() + int(m_onlyBefore.size()); }
    int vertex(Side side, FileId file) const { return side == After ? file : m_ofBefore[file]; }
    /// On the latest side that has it.
    FileRef refOf(int vertex) const;
    const File &fileAt(int vertex) const;
    const QString &nameOf(int vertex) const;
    /// The file on both sides; noFile on one that lacks it.
    BothSides<FileId> bothOf(const FileRef &file) const;

    /// Says whether the include had no fate yet.
    bool setFate(Side side, FileId from, FileId to, Fate fate);
    Fate fateOf(Side side, FileId from, FileId to) const;
    /// Whether this conditional include is unconditional on the other side.
    bool isSwitchedOnThere(Side side, FileId from, FileId to) const;
    /// Forgets the changes of includes, and the moves, for which the tests are false.
    void narrow(const std::function<bool(Side, const IncludeChange &)> &keepsChange,
                const std::function<bool(const Move &)> &keepsMove);

    /// A side with all that only the other knows, so that the two differ by the changes alone, and
    /// knowing more about one makes no growth.
    Digraph levelled(Side side) const;
    /// The same, but a line that the sides resolved in two ways leads where this side says.
    Digraph asResolved(Side side) const;
    /// The part of either for which the test is true.
    Digraph::Pairs levelledWhere(Side side, const IncludeTest &keeps) const;
    Digraph::Pairs asResolvedWhere(Side side, const IncludeTest &keeps) const;
    /// Only what the side itself proves.
    Digraph proved(Side side) const;
    /// All that the side may have, but for what only the other has without a condition.
    Digraph possible(Side side) const;

private:
    /// The includes of both sides for which the test is true.
    Digraph::Pairs
    where(const std::function<bool(Side, FileId from, const Include &, Fate)> &keeps) const;

    std::vector<int> m_ofBefore;
    std::vector<FileId> m_onlyBefore;
    /// A quick no for most includes: for each includer, a bit for the low part of each id in
    /// `fates`.
    BothSides<std::vector<std::bitset<64>>> m_mayHaveFate;
};

constexpr bool isChange(Fate fate)
{
    return fate == Fate::Changed || fate == Fate::LikelyChanged || fate == Fate::Switched;
}

/// One include of a file in a comparison.
struct ComparedInclude
{
    QString name;
    bool isOutside = false;
    BothSides<Answer> present{};
    Side side = After; ///< The latest that has it.
    Fate fate = Fate::Unchanged;
};

/// The includes of a file of `side` in the order of its source, then those that it no longer has.
std::vector<ComparedInclude> compareIncludesOf(const IncludeDifference &difference, Side side,
                                               FileId file);

} // namespace incmap
