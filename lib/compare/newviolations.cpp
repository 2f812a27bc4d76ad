#include "compare/newviolations.h"

#include "analysis/digraph.h"
#include "analysis/excuses.h"
#include "analysis/weighedgraph.h"
#include "compare/effects.h"
#include "compare/gaps.h"

namespace incmap {

namespace {

/// Without those that were conditional, and are so no longer.
Digraph oldIncludes(const IncludeDifference &difference)
{
    Digraph::Pairs pairs;
    for (FileId from = 0; from < difference.graph(Before).size(); ++from) {
        for (const Include &include : difference.graph(Before).files[from].includes) {
            if (!difference.isSwitchedOnThere(Before, from, include.to))
                pairs.emplace_back(from, include.to);
        }
    }
    return {difference.graph(Before).size(), pairs};
}

/// How much more the files of After pull in.
class Growths
{
public:
    Growths(const IncludeDifference &difference, const Rules &rules, Progress &progress)
    {
        for (const Growth &growth :
             rules.budgets.empty() ? std::vector<Growth>() : growthOf(difference, progress))
            m_headers.insert(growth.file, growth.change());
        if (!rules.countLines())
            return;
        m_hasGapInLines = !linesMeasure()->isKnownIn(difference.graph(Before))
                          || incmap::hasGap(difference, *linesMeasure());
        const std::vector<qint64> before =
            pulledInByEach(difference.graph(Before), *linesMeasure(), progress);
        const std::vector<qint64> after =
            pulledInByEach(difference.graph(After), *linesMeasure(), progress);
        for (FileId id = 0; id < std::ssize(after); ++id) {
            if (const FileId twin = difference.files.counterpart[After][id]; twin != noFile)
                m_lines.insert(id, after[id] - before[twin]);
        }
    }

    qint64 of(FileId file, bool isInLines) const
    {
        return (isInLines ? m_lines : m_headers).value(file);
    }
    bool hasGap(bool isInLines) const { return isInLines && m_hasGapInLines; }

private:
    QHash<FileId, qint64> m_headers;
    QHash<FileId, qint64> m_lines;
    bool m_hasGapInLines = false;
};

class NewnessJudge
{
public:
    NewnessJudge(const IncludeDifference &difference, const Growths &growths, const RuleReport &old)
        : m_difference(difference)
        , m_twins(difference.files.counterpart[After])
        , m_oldComponents(componentsOf(oldIncludes(difference)))
        , m_growths(growths)
        , m_isInDoubt(m_twins.size())
    {
        for (const Violation &violation : old.violations)
            m_old.emplace(violation.rule.line, violation.kind, violation.from(), violation.to());
        for (const Changes::Move &move : difference.moves)
            m_moved.insert(move.file);
        std::vector<FileId> doubtful;
        for (const Side side : {Before, After}) {
            for (const IncludeChange &change : difference.includeChanges[side]) {
                const FileId file = side == After
                                        ? change.fromFile
                                        : difference.files.counterpart[side][change.fromFile];
                if (!change.certain && file != noFile)
                    doubtful.push_back(file);
            }
        }
        for (const FileId file : Digraph(difference.graph(After)).reversed().reachable(doubtful))
            m_isInDoubt[file] = true;
    }

    bool isInDoubt(FileId file) const { return m_isInDoubt[file]; }

    /// It is new, and its two files were not in one cycle.
    bool mayCloseCycle(FileId from, FileId to) const
    {
        return isChange(m_difference.fateOf(After, from, to))
               && (oldComponentOf(from) < 0 || oldComponentOf(from) != oldComponentOf(to));
    }

    Answer isNew(const Violation &violation) const
    {
        if (violation.kind == Violation::Kind::Cycle)
            return isNewCycle(violation);
        const FileId from = m_twins[violation.from()];
        const FileId to = violation.to() == noFile ? noFile : m_twins[violation.to()];
        if (m_old.contains({violation.rule.line, violation.kind, from, to}))
            return Answer::No;
        // A file can come under a rule by moving.
        if (m_moved.contains(violation.from()) || m_moved.contains(violation.to()))
            return Answer::Yes;
        if (violation.kind == Violation::Kind::Budget)
            return from == noFile ? isAdded(violation.from())
                   : m_growths.of(violation.from(), violation.isInLines) <= 0 ? Answer::No
                   : isInDoubt(violation.from())                              ? Answer::NotKnown
                                                                              : Answer::Yes;
        Answer answer = from == noFile ? isAdded(violation.from()) : Answer::No;
        for (std::size_t i = 1; i < violation.chain.size(); ++i) {
            const Fate fate =
                m_difference.fateOf(After, violation.chain[i - 1], violation.chain[i]);
            answer = std::max(answer, fate == Fate::Changed || fate == Fate::Switched ? Answer::Yes
                                      : fate == Fate::Unchanged                       ? Answer::No
                                                                : Answer::NotKnown);
        }
        return answer;
    }

private:
    Answer isAdded(FileId file) const
    {
        const auto &added = m_difference.loneFiles[After];
        const auto found = std::ranges::lower_bound(added, m_difference.files.names[After][file],
                                                    {}, &LoneFile::name);
        return found != added.end() && found->file == file && found->certain ? Answer::Yes
                                                                             : Answer::NotKnown;
    }

    int oldComponentOf(FileId file) const
    {
        return m_twins[file] == noFile ? -1 : m_oldComponents[m_twins[file]];
    }

    Answer isNewCycle(const Violation &violation) const
    {
        const int first = oldComponentOf(violation.from());
        if (first >= 0 && std::ranges::all_of(violation.tangle, [&](FileId file) {
                return oldComponentOf(file) == first;
            }))
            return Answer::No;
        const QString &name = m_difference.files.names[After][violation.from()];
        return std::ranges::any_of(
                   m_difference.cycles[After],
                   [&name](const QStringList &cycle) { return cycle.contains(name); })
                   ? Answer::Yes
                   : Answer::NotKnown;
    }

    const IncludeDifference &m_difference;
    const std::vector<FileId> &m_twins;
    std::set<std::tuple<int, Violation::Kind, FileId, FileId>> m_old;
    std::vector<int> m_oldComponents;
    QSet<FileId> m_moved;
    const Growths &m_growths;
    /// It reaches a change that is only likely.
    std::vector<bool> m_isInDoubt;
};

} // namespace

RuleReport newViolations(const IncludeDifference &difference, const Rules &rules,
                         const QString &root, Progress &progress)
{
    const Growths growths(difference, rules, progress);
    const NewnessJudge judge(
        difference, growths,
        checkRules(difference.graph(Before), rules, {difference.graph(Before), root}, progress));
    const FileMatcher matcher(difference.graph(After), root);
    RuleReport report = checkRules(difference.graph(After), rules, matcher, progress,
                                   [&judge](FileId from, const Include &include) {
                                       return judge.mayCloseCycle(from, include.to);
                                   });
    for (Violation &violation : std::exchange(report.violations, {})) {
        if (const Answer isNew = judge.isNew(violation); isNew != Answer::No) {
            violation.certain = violation.certain && isNew == Answer::Yes;
            report.violations.push_back(std::move(violation));
        }
    }
    for (const Rules::Budget &rule : rules.budgets) {
        const std::vector<Answer> files = matcher.matching(rule.files);
        Excuses excuses(rule, matcher);
        const std::size_t first = report.violations.size();
        for (FileId id = 0; rule.mostGrowth && id < std::ssize(files); ++id) {
            if (const qint64 growth = growths.of(id, rule.isInLines);
                files[id] == Answer::Yes && growth > *rule.mostGrowth
                && !excuses.excuse(id, noFile))
                report.violations.push_back(
                    {.kind = Violation::Kind::Growth,
                     .rule = rule,
                     .chain = {id},
                     .certain = !judge.isInDoubt(id) && !growths.hasGap(rule.isInLines),
                     .count = growth,
                     .limit = *rule.mostGrowth,
                     .isInLines = rule.isInLines});
        }
        std::ranges::stable_sort(std::span(report.violations).subspan(first), std::greater(),
                                 &Violation::count);
    }
    return report;
}

} // namespace incmap
