#include "trim/search.h"

#include "base/text.h"
#include "base/tr.h"
#include "tree/linediff.h"
#include "trim/forecast.h"
#include "trim/planner.h"

#include <QElapsedTimer>

namespace incmap {
namespace {

/// Checking an edit of a header in full can take a whole build. So each edit gets only its
/// likeliest checks at first, and the rest are run for many edits together.
class Search
{
public:
    Search(const Survey &survey, Checker &checker, const std::vector<Ends> &wanted,
           QDeadlineTimer deadline, const Progress &progress)
        : m_survey(survey)
        , m_checker(checker)
        , m_wanted(wanted)
        , m_deadline(deadline)
        , m_progress(progress)
        , m_planner(survey, checker.compiledUnits())
        , m_forecast(survey)
        , m_total(checker.linesWith({}))
        , m_worthOfLine(std::clamp<qint64>(m_total / 1500, 5, 1000))
    {}

    Result<Findings> run()
    {
        m_sinceFullCheck.start();
        for (;;) {
            const std::optional<std::pair<Ends, qint64>> next = nextCut();
            if (!next && m_edits.size() == m_found.edits.size())
                return m_found;
            Result<void> step = next ? tryCut(next->first, next->second) : Result<void>();
            if (step && m_edits.size() > m_found.edits.size() && (!next || isFullCheckDue()))
                step = checkInFull();
            if (m_progress.isCancelled()) {
                m_found.end = Trim::End::Stopped;
                return m_found;
            }
            if (!step)
                return failure(step.error());
        }
    }

private:
    std::optional<std::pair<Ends, qint64>> nextCut()
    {
        if (m_found.end == Trim::End::OutOfTime && m_deadline.hasExpired())
            return std::nullopt;
        // The ranking changes only with the edits.
        if (!std::exchange(m_isRanked, true))
            m_ranking = m_forecast.ranking(m_edits);
        for (const Ends &cut : m_wanted) {
            const auto ranked = std::ranges::find(m_ranking, cut, &std::pair<Ends, qint64>::first);
            if (!m_tried.contains(cut))
                return std::pair(cut, ranked == m_ranking.end() ? 0 : ranked->second);
        }
        for (const auto &[cut, saves] : m_ranking) {
            if (m_wanted.empty() && saves >= m_worthOfLine && !m_tried.contains(cut)
                && m_survey.projectFile(cut.first).counts()
                && std::ranges::count(m_survey.linksFrom(cut.first), cut.second, &Survey::Link::to)
                       > 0)
                return std::pair(cut, saves);
        }
        return std::nullopt;
    }

    Result<void> tryCut(const Ends &cut, qint64 saves)
    {
        m_tried[cut] = saves;
        if (const QString reason = m_planner.whyKept(cut); !reason.isEmpty())
            return refuse(cut, reason);
        const int mostLines = m_wanted.empty() ? int(saves / m_worthOfLine) : INT_MAX;
        Result<Edit> edit = m_planner.plan(cut, m_edits, m_needs[cut], mostLines);
        if (!edit)
            return refuse(cut, edit.error().message);
        m_edits.push_back(std::move(*edit));
        const QString flaw = flawOfLastEdit();
        const bool isLate = flaw.isEmpty() && !m_deadline.isForever()
                            && timeOfFullCheck() * 3 / 2 > m_deadline.remainingTimeAsDuration();
        if (!flaw.isEmpty() || isLate) {
            m_edits.pop_back();
            m_found.end = isLate ? Trim::End::OutOfTime : m_found.end;
            return refuse(cut, isLate ? Tr::tr("there was no time left to check it") : flaw);
        }
        m_isRanked = false;
        describe(Tr::tr("Trying %1 without %2")
                     .arg(m_survey.nameOf(cut.first), m_survey.nameOf(cut.second)));
        return m_checker.run(m_checker.firstChecksOf(m_edits), m_edits)
            .map([this](const std::optional<Objection> &objection) {
                if (objection)
                    answer(*objection, m_edits.size() - 1);
            });
    }

    /// What speaks against it before any compiler is asked.
    QString flawOfLastEdit() const
    {
        const Edit &edit = m_edits.back();
        if (m_wanted.empty() && m_forecast.savedByLast(m_edits) < m_worthOfLine * edit.size())
            return Tr::tr("it saves too little for the files that would need it instead");
        std::map<int, IncludeChanges> changes = changesOf(m_edits);
        for (const auto &[file, own] : changesOf({&edit, 1})) {
            const IncludeList &list = m_survey.listOf(file);
            // JSON can hold nothing else.
            if (!list.text().isValidUtf8()
                && !unifiedDiff("file", {list.text(), list.textWith(changes[file])}).isValidUtf8())
                return Tr::tr("the lines around the change in %1 are not UTF-8")
                    .arg(m_survey.nameOf(file));
        }
        return {};
    }

    /// What the compiler said first tells more than why no repair helped.
    Result<void> refuse(const Ends &cut, const QString &reason)
    {
        m_found.refusals.push_back(
            {cut, m_tried[cut], m_firstObjections.try_emplace(cut, reason).first->second});
        return {};
    }

    std::chrono::milliseconds timeOfFullCheck() const
    {
        return m_checker.timeFor(m_checker.allChecksOf(m_edits), m_edits);
    }

    /// The first comes at once, so that stopping early gives something. They take at most half of
    /// the time.
    bool isFullCheckDue() const
    {
        return m_found.edits.empty() || timeOfFullCheck().count() <= m_sinceFullCheck.elapsed();
    }

    Result<void> checkInFull()
    {
        const auto restart = qScopeGuard([this] { m_sinceFullCheck.restart(); });
        describe(Tr::tr("Compiling all that the %n edit(s) touch", nullptr, int(m_edits.size())));
        const Result<std::optional<Objection>> result =
            m_checker.run(m_checker.allChecksOf(m_edits), m_edits);
        if (!result)
            return failure(result.error());
        if (!*result) {
            m_found.edits = m_edits;
            m_saved = m_total - m_checker.linesWith(m_edits);
            return {};
        }
        // The first edit with which that one check fails.
        Objection objection = **result;
        std::size_t good = m_found.edits.size();
        for (std::size_t bad = m_edits.size(); bad - good > 1;) {
            const std::size_t middle = (good + bad) / 2;
            const Result<std::optional<Objection>> part =
                m_checker.run({objection.check}, Edits(m_edits).first(middle));
            if (!part)
                return failure(part.error());
            (*part ? bad : good) = middle;
            objection = part->value_or(objection);
        }
        answer(objection, good);
        return {};
    }

    /// Takes back an edit and all that were planned on top of it. It gets another try if an include
    /// may mend what the compiler said.
    void answer(const Objection &objection, std::size_t culprit)
    {
        constexpr std::size_t mostRepairs = 24;
        const Edit edit = m_edits[culprit];
        for (const Edit &later : Edits(m_edits).subspan(culprit + 1))
            m_tried.erase(later.cut);
        m_edits.resize(culprit);
        m_isRanked = false;
        m_firstObjections.try_emplace(edit.cut, objection.problem.text());
        const std::optional<Ends> repair = repairFor(objection, edit);
        if (repair && m_needs[edit.cut].size() < mostRepairs) {
            m_needs[edit.cut].insert(*repair);
            m_tried.erase(edit.cut);
        } else {
            std::ignore = refuse(edit.cut, {});
        }
    }

    /// First the header for the name that the compiler missed, then the one that was cut. First in
    /// the file where it complained, then in the one that it started from.
    std::optional<Ends> repairFor(const Objection &objection, const Edit &edit)
    {
        const int start = objection.check.header >= 0
                              ? objection.check.header
                              : m_survey.units()[objection.check.unit]->files.front();
        const std::vector<int> above =
            m_survey.graphWith(m_edits, false).reversed().reachable(edit.cut.first);
        const auto complaining = std::ranges::find_if(above, [&](int file) {
            return m_survey.isProject(file) && m_survey.nameOf(file) == objection.problem.file;
        });
        const int file = complaining == above.end() ? start : *complaining;
        for (const int header :
             {m_planner.providerFor(objection.problem.message, edit.cut), edit.cut.second}) {
            const Ends need(file, header);
            if (header >= 0 && need != edit.cut && m_survey.isEditable(file)
                && !m_needs[edit.cut].contains(need))
                return need;
        }
        return std::nullopt;
    }

    void describe(const QString &activity) const
    {
        m_progress.describe(
            Tr::tr("%1% saved so far. %2")
                .arg(QLocale().toString(
                         100 * double(m_saved) / double(std::max<qint64>(1, m_total)), 'f', 1),
                     activity));
    }

    const Survey &m_survey;
    Checker &m_checker;
    const std::vector<Ends> &m_wanted;
    QDeadlineTimer m_deadline;
    const Progress &m_progress;
    Planner m_planner;
    Forecast m_forecast;
    qint64 m_total;
    /// What each line of the patch must save.
    qint64 m_worthOfLine;
    qint64 m_saved = 0;

    Findings m_found;
    /// Those of m_found, and then those that have passed only their first checks.
    std::vector<Edit> m_edits;
    std::vector<std::pair<Ends, qint64>> m_ranking;
    bool m_isRanked = false;
    /// With what each would save.
    std::map<Ends, qint64> m_tried;
    std::map<Ends, Needs> m_needs;
    std::map<Ends, QString> m_firstObjections;
    QElapsedTimer m_sinceFullCheck;
};

} // namespace

Result<Findings> searchForEdits(const Survey &survey, Checker &checker,
                                const std::vector<Ends> &wanted, QDeadlineTimer deadline,
                                const Progress &progress)
{
    return Search(survey, checker, wanted, deadline, progress).run();
}

} // namespace incmap
