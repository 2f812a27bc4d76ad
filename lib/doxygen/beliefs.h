#pragma once

#include "graph/filegraph.h"

#include <optional>

namespace incmap {

/// What is known about one include, weakest first.
enum class Belief : unsigned char { Absent, Possible, Likely, Certain };

struct BelievedInclude
{
    FileId to = noFile;
    Belief belief = Belief::Possible;
    Evidence evidence = Evidence::Order;

    bool isPresent() const { return belief >= Belief::Likely; }
};

/// One #include of a page or a listing, tied to its file.
struct ResolvedLine
{
    FileId to = noFile;
    QString spelling;
    int line = 0;
    QString condition = {};
    /// It is in a listing, and nothing says whether Doxygen followed it.
    bool mayBeSkipped = false;
    bool disabled = false;
    /// It names a standard header between angle brackets, and no other line leads to its file.
    bool mayBeStandard = false;
    ByLanguage<bool> isDead = {};
};

struct FileBeliefs
{
    /// Sorted by `to`.
    std::vector<BelievedInclude> includes;
    /// How far an include that is not listed is absent.
    Coverage coverage = Coverage::Some;
    /// Every file that may include this one lists it, so any other does not.
    bool includersListed = false;
    /// The includes in the order of the source, when a page or a listing gave them all.
    std::optional<std::vector<ResolvedLine>> inOrder;
    /// What a listing adds, for a file that has no list.
    struct Listing
    {
        std::vector<ResolvedLine> followed;
        std::vector<ResolvedLine> skipped;
        int lines = 0;
        bool includesMacro = false;
        ByLanguage<int> codeLines = {};
    };
    std::optional<Listing> listing;
    /// The entries that the hunks of a patch show of the file's page.
    std::optional<std::vector<FileId>> excerpt;
    bool unresolved = false;
    bool external = false;
    /// For an unresolved header: it may be an undocumented file, which graphs leave out.
    bool mayBeHidden = false;
    /// For an unresolved header: files of the project have that name.
    bool isAmbiguous = false;
    int certainIncluders = 0;
    /// How many of `includes` are certain and lead to a file with a link.
    int certainLinked = 0;

    bool isFullyListed() const { return unresolved || external || coverage == Coverage::All; }
};

/// The direct includes of a release's files, from every source together. Indexed by FileId.
struct IncludeBeliefs
{
    std::vector<FileBeliefs> files;
    /// No box without a link includes anything. False for docs that show undocumented files
    /// without linking them, and when there are too few maps to tell.
    bool unlinkedAreLeaves = false;

    const BelievedInclude *find(FileId from, FileId to) const
    {
        const std::vector<BelievedInclude> &list = files[from].includes;
        const auto at = std::partition_point(list.begin(), list.end(),
                                             [to](const BelievedInclude &i) { return i.to < to; });
        return at != list.end() && at->to == to ? &*at : nullptr;
    }

    Belief belief(FileId from, FileId to) const
    {
        if (const BelievedInclude *include = find(from, to))
            return include->belief;
        const Coverage coverage = files[from].coverage;
        if (coverage == Coverage::All)
            return Belief::Absent;
        // Neither an unresolved header nor a self-include leaves a trace in the order of a map.
        if (files[to].unresolved || from == to)
            return Belief::Possible;
        return coverage == Coverage::Linked || files[to].includersListed ? Belief::Absent
                                                                         : Belief::Possible;
    }

    /// Adds the include, or replaces what was believed about it.
    void set(FileId from, const BelievedInclude &include);
    /// Adds many at once. Of two entries for one target, the stronger belief stays.
    void merge(FileId from, const std::vector<BelievedInclude> &more);
};

} // namespace incmap
