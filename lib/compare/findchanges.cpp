#include "compare/findchanges.h"

#include "base/text.h"
#include "compare/missingfiles.h"

#include <QSet>

#include <algorithm>

namespace incmap {
namespace {

/// Finds the includes of one file by their spelling, or where that is unknown by their target.
class LineIndex
{
public:
    LineIndex(const IncludeGraph &graph, const std::vector<Include> &lines)
        : m_graph(graph)
    {
        for (const Include &line : lines)
            m_byName.insert(baseName(line.to == noFile ? line.spelling : graph.files[line.to].path),
                            &line);
    }

    /// The line that is `include`, an include of `graph`; null if there is none.
    const Include *find(const IncludeGraph &graph, const Include &include) const
    {
        const File &target = graph.files[include.to];
        const QString &spelling = target.isOutside() ? target.path : include.spelling;
        const auto [first, last] = m_byName.equal_range(baseName(target.path));
        for (auto it = first; it != last; ++it) {
            const Include &line = **it;
            const File *other = line.to == noFile ? nullptr : &m_graph.files[line.to];
            const bool isUnlinked = !other || other->isOutside();
            const QString &otherSpelling = other && isUnlinked ? other->path : line.spelling;
            if (spelling.isNull()        ? isUnlinked && mayName(otherSpelling, target)
                : otherSpelling.isNull() ? target.isOutside() && mayName(spelling, *other)
                                         : spelling == otherSpelling)
                return &line;
        }
        return nullptr;
    }

private:
    static bool mayName(const QString &spelling, const File &file)
    {
        const QString tail = withoutLeadingDots(spelling);
        return endsWithPath(file.path, tail) || endsWithPath(tail, file.path);
    }

    const IncludeGraph &m_graph;
    QMultiHash<QString, const Include *> m_byName;
};

/// Looks at what one side has and the other lacks.
class OneSide
{
public:
    OneSide(IncludeDifference &difference, Side side)
        : m_here(difference.graph(side))
        , m_there(difference.graph(otherSide(side)))
        , m_side(side)
        , m_difference(difference)
        , m_twins(difference.files.counterpart[side])
        , m_missing(difference.graphs, difference.files, side)
    {}

    void compare()
    {
        std::vector<FileId> lone;
        for (FileId from = 0; from < m_here.size(); ++from) {
            if (m_twins[from] != noFile)
                compareFile(from);
            else if (m_difference.files.unseenThere[m_side].contains(from))
                leaveOut(from);
            else if (m_here.files[from].isProject())
                lone.push_back(from);
        }
        if (m_here.hasEveryLine == m_there.hasEveryLine) {
            compareLoneFiles(lone);
        } else {
            // Docs cover a part of the sources, and may document generated files.
            m_difference.filesLeftOut[m_side] = int(lone.size());
            for (const FileId from : lone)
                leaveOut(from);
        }
        compareLeads();
    }

private:
    /// How many files have a base name here, and there. Only a comparison with bare maps asks.
    std::array<int, 2> namesakesOf(const QString &path) const
    {
        if (!m_namesakes) {
            m_namesakes.emplace();
            for (const auto &[graph, step] : {std::pair(&m_here, 0), std::pair(&m_there, 1)}) {
                for (const File &file : graph->files) {
                    if (file.isProject())
                        ++(*m_namesakes)[baseName(file.path)][step];
                }
            }
        }
        return m_namesakes->value(baseName(path));
    }

    bool isNamed(FileId from, FileId to) const
    {
        return !m_here.files[from].path.isEmpty() && !m_here.files[to].path.isEmpty();
    }

    bool isGuessed(FileId id) const { return m_difference.files.guessed[m_side].contains(id); }

    void record(FileId from, FileId to, Fate fate)
    {
        if (fate == Fate::Changed && (isGuessed(from) || isGuessed(to)))
            fate = Fate::LikelyChanged;
        if (fate == Fate::Unchanged || !m_difference.setFate(m_side, from, to, fate)
            || !isChange(fate))
            return;
        const std::vector<QString> &names = m_difference.files.names[m_side];
        (fate == Fate::Switched ? m_difference.switched : m_difference.includeChanges)[m_side]
            .push_back({from, to, names[from], names[to], fate != Fate::LikelyChanged, 1,
                        fate == Fate::Switched, fate == Fate::Switched && !m_there.hasEveryLine});
    }

    static Fate changeOf(const Include &include, bool absenceIsProved)
    {
        return include.certain && absenceIsProved ? Fate::Changed : Fate::LikelyChanged;
    }

    void compareFile(FileId from)
    {
        const File &twin = m_there.files[m_twins[from]];
        std::optional<LineIndex> active;
        std::optional<LineIndex> skipped;
        for (const Include &include : m_here.files[from].includes) {
            const FileId to = m_twins[include.to];
            if (const Include *same = to == noFile ? nullptr : m_there.find(m_twins[from], to)) {
                if (same->contradicted && !include.contradicted)
                    record(from, include.to, Fate::LikelyChanged);
                else if (haveEveryLine() && same->isConditional() && !include.isConditional())
                    record(from, include.to, Fate::Switched);
                continue;
            }
            if (!isNamed(from, include.to))
                continue;
            if (!active) {
                active.emplace(m_there, twin.includes);
                skipped.emplace(m_there, twin.skipped);
            }
            if (const Include *line = active->find(m_here, include)) {
                if (to == noFile && m_there.files[line->to].isOutside())
                    m_missing.noteAsOutsideThere(include.to, line->to);
                record(from, include.to, fateOfSameLine(include, *line));
            } else if (isMergedThere(from, include)) {
                record(from, include.to, Fate::SameLine);
            } else if (const Include *passed = skipped->find(m_here, include)) {
                // Sources have every branch, and docs only those that Doxygen followed.
                const bool isOtherBranch = m_here.hasEveryLine && !m_there.hasEveryLine
                                           && (include.isConditional() || !passed->isConditional());
                record(from, include.to,
                       include.certain && !isOtherBranch ? Fate::Switched : Fate::NotComparable);
            } else {
                const Fate fate = fateOfUnmatched(from, include);
                if (isChange(fate)) {
                    m_missing.corroborate(from);
                    m_missing.corroborate(include.to);
                }
                record(from, include.to, fate);
            }
        }
        if (!m_here.hasEveryLine && twin.lines > 0)
            compareSkippedLines(from);
    }

    /// Doxygen lists a file once. So if it links two lines to one file, which the other side does
    /// not know, the second line seems to be gone.
    bool isMergedThere(FileId from, const Include &include) const
    {
        const File &target = m_here.files[include.to];
        const auto standsForBoth = [&](const Include &line) {
            const File &linked = m_there.files[line.to];
            if (!linked.isProject() || !endsWithPath(linked.path, withoutLeadingDots(target.path)))
                return false;
            const FileId first = m_here.outsideHeaders.value(line.spelling, noFile);
            return first != noFile && m_here.find(from, first);
        };
        return !m_there.hasEveryLine && target.isOutside()
               && std::ranges::any_of(m_there.files[m_twins[from]].includes, standsForBoth);
    }

    bool haveEveryLine() const { return m_here.hasEveryLine && m_there.hasEveryLine; }

    /// For one line that leads to another file on each side. In sources that can be a true change,
    /// as when a header comes to hide its namesake.
    Fate fateOfSameLine(const Include &here, const Include &there) const
    {
        if (!haveEveryLine())
            return Fate::SameLine;
        if (here.certain && there.certain && m_here.files[here.to].isProject()
            && m_there.files[there.to].isProject())
            return Fate::Changed;
        return there.isConditional() && !here.isConditional() ? Fate::Switched : Fate::SameLine;
    }

    /// A compiler may follow a line that Doxygen skipped, so one that comes or goes is a change.
    void compareSkippedLines(FileId from)
    {
        if (m_here.files[from].skipped.empty())
            return;
        const File &twin = m_there.files[m_twins[from]];
        QSet<QString> known;
        for (const std::vector<Include> *lines : {&twin.includes, &twin.skipped}) {
            for (const Include &line : *lines) {
                if (!line.disabled)
                    known.insert(line.spelling);
            }
        }
        for (const Include &line : m_here.files[from].skipped) {
            if (line.disabled || !line.isConditional() || known.contains(line.spelling))
                continue;
            known.insert(line.spelling);
            m_difference.includeChanges[m_side].push_back(
                {from, noFile, m_difference.files.names[m_side][from], line.spelling});
        }
    }

    /// For an include of which the other side's version of the file has no trace.
    Fate fateOfUnmatched(FileId from, const Include &include) const
    {
        const File &file = m_here.files[from];
        const File &twin = m_there.files[m_twins[from]];
        const File &target = m_here.files[include.to];
        const FileId to = m_twins[include.to];
        if (file.clues.excerpt && twin.clues.excerpt) {
            const bool gone = std::ranges::count(*file.clues.excerpt, include.to) > 0
                              && std::ranges::count(*twin.clues.excerpt, to) == 0;
            if (gone)
                return changeOf(include, to != noFile || !twin.clues.excerptMayBeCut);
        }
        if (!isAbsentThere(m_twins[from], include))
            return Fate::Unchanged;
        // A listing shows every branch, and the other side only what its preprocessor followed.
        const bool mayBeSkipped = include.source == Evidence::Code
                                      ? include.isConditional() && !m_there.hasEveryLine
                                      : include.source == Evidence::Listing && !include.certain;
        if (mayBeSkipped && twin.lines == 0)
            return Fate::NotComparable;
        if (twin.hasUnknownIncludes && (!file.hasUnknownIncludes || include.line == 0))
            return haveEveryLine() ? Fate::LikelyChanged : Fate::NotComparable;
        if (twin.isListed)
            return changeOf(include, true);
        // From here on only maps speak for the other side, and they may not link the header.
        if (to == noFile && target.kind == File::Kind::External && !twin.isComplete())
            return Fate::NotComparable;
        if (target.mayBeProjectFile)
            return Fate::NotComparable;
        const std::array<int, 2> namesakes = namesakesOf(target.path);
        const bool becameAmbiguous = namesakes[1] > std::max(1, namesakes[0]) && !twin.isComplete();
        return changeOf(include, !becameAmbiguous);
    }

    bool isAbsentThere(FileId fromThere, const Include &include) const
    {
        const File &twin = m_there.files[fromThere];
        const File &target = m_here.files[include.to];
        const std::shared_ptr<const FileSet> &among = twin.clues.among.includes;
        if (const FileId to = m_twins[include.to]; to != noFile) {
            // Two different guesses are no change, but a box that is new has a new way in.
            const bool hasBoxThere = !among || std::ranges::binary_search(among->files, to);
            return m_there.includes(fromThere, to) == Answer::No
                   && !(include.guessed && hasBoxThere);
        }
        if (target.isOutside())
            return twin.isComplete() || (among && among->hasAllOutsideHeaders);
        if (among && !among->hasNameless)
            return true;
        const auto isNameless = [this](FileId id) { return m_there.files[id].path.isEmpty(); };
        return twin.coverage >= Coverage::Linked
               && std::ranges::none_of(twin.clues.undecided, isNameless)
               && std::ranges::none_of(twin.includes, isNameless, &Include::to);
    }

    /// Whether the other side knows, by name, every file that includes this one.
    bool namesAllIncluders(FileId toThere) const
    {
        const File &file = m_there.files[toThere];
        return file.clues.among.includedBy && !file.clues.among.includedBy->hasNameless;
    }

    void leaveOut(FileId from)
    {
        for (const Include &include : m_here.files[from].includes)
            record(from, include.to, Fate::NotComparable);
    }

    void compareLoneFiles(const std::vector<FileId> &lone)
    {
        const auto isSeenMissing = [this](FileId from, const Include &include) {
            // Docs can leave out an undocumented file, however many headers it includes.
            const bool mayBeLeftOut = m_missing.existsThere(from)
                                      || (m_here.scope == IncludeGraph::Scope::Documented
                                          && (m_there.scope == IncludeGraph::Scope::Documented
                                              || !m_here.files[from].documented));
            return !mayBeLeftOut && m_twins[include.to] != noFile
                   && namesAllIncluders(m_twins[include.to]);
        };
        for (const FileId from : lone) {
            for (const Include &include : m_here.files[from].includes) {
                if (isNamed(from, include.to) && isSeenMissing(from, include)) {
                    m_missing.corroborate(from);
                    m_missing.corroborate(include.to);
                    record(from, include.to, changeOf(include, true));
                }
            }
        }
        for (const FileId from : lone) {
            for (const Include &include : m_here.files[from].includes)
                m_missing.corroborateByMaps(from, include.to);
        }
        m_missing.findNarrowing(lone);
        for (const FileId from : lone) {
            const Answer missing = m_missing.isMissing(from);
            if (missing != Answer::No)
                m_difference.loneFiles[m_side].push_back(
                    {from, m_difference.files.names[m_side][from],
                     missing == Answer::Yes && !isGuessed(from)});
            const bool isGone = missing != Answer::No && !m_missing.existsThere(from);
            const bool isLeftOut =
                m_missing.existsThere(from) || m_there.scope == IncludeGraph::Scope::Documented;
            const bool isProved = missing == Answer::Yes
                                  || (m_there.scope == IncludeGraph::Scope::Mapped
                                      && m_missing.missesMap(from, GraphKind::Includes));
            for (const Include &include : m_here.files[from].includes) {
                if (isNamed(from, include.to) && !include.guessed)
                    record(from, include.to,
                           isGone      ? changeOf(include, isProved)
                           : isLeftOut ? Fate::NotComparable
                                       : Fate::Unchanged);
            }
        }
        std::ranges::sort(m_difference.loneFiles[m_side], {}, &LoneFile::name);
    }

    /// A file has probably changed its way in if none that it may have here is one that it may
    /// have there.
    void compareLeads()
    {
        std::map<std::tuple<FileId, GraphKind, FileId>, const UnprovedChain *> there;
        for (const UnprovedChain &lead : m_there.unprovedChains)
            there.emplace(std::tuple(lead.root, lead.kind, lead.file), &lead);
        for (const UnprovedChain &lead : m_here.unprovedChains) {
            const FileId file = m_twins[lead.file];
            if (file == noFile || m_twins[lead.via.front()] == noFile)
                continue;
            const auto other = there.find({m_twins[lead.root], lead.kind, file});
            const auto endsOf = [&lead](FileId via, FileId end) {
                return lead.kind == GraphKind::IncludedBy ? std::pair(end, via)
                                                          : std::pair(via, end);
            };
            const auto stays = [&](FileId via) {
                if (m_twins[via] == noFile)
                    return false;
                const auto [from, to] = endsOf(m_twins[via], file);
                return other == there.end()
                           ? m_there.includes(from, to) != Answer::No
                           : m_there.find(from, to)
                                 || std::ranges::count(other->second->via, m_twins[via]) > 0;
            };
            const auto [from, to] = endsOf(lead.via.front(), lead.file);
            if (isNamed(from, to) && std::ranges::none_of(lead.via, stays))
                record(from, to, Fate::LikelyChanged);
        }
    }

    const IncludeGraph &m_here;
    const IncludeGraph &m_there;
    Side m_side;
    IncludeDifference &m_difference;
    const std::vector<FileId> &m_twins;
    MissingFiles m_missing;
    mutable std::optional<QHash<QString, std::array<int, 2>>> m_namesakes;
};

} // namespace

IncludeDifference differenceOf(const GraphPair &graphs, FileMatch files)
{
    IncludeDifference difference(graphs, std::move(files));
    for (const Side side : {Before, After})
        OneSide(difference, side).compare();
    const FileMatch &match = difference.files;
    for (const FileId file : match.moved) {
        difference.moves.push_back(
            {match.counterpart[Before][file],
             match.withoutBuildPath(Before, graphs[Before]->files[file].path),
             match.names[Before][file]});
    }
    std::ranges::sort(difference.moves, {}, &Changes::Move::from);
    return difference;
}

} // namespace incmap
