#pragma once

#include "trim/objects.h"
#include "trim/survey.h"

namespace incmap {

/// A unit to compile, or with `header` that header alone, by the unit's flags.
struct Check
{
    int unit = 0;
    int header = -1;

    auto operator<=>(const Check &) const = default;
};

struct Objection
{
    Check check;
    /// Its file is a path as Build::nameOf() gives it.
    Problem problem;
};

/// Asks the compiler whether all is well after some edits. It remembers each answer for as long as
/// the files that the check reads stay the same. The build and the survey must outlive it.
class Checker
{
public:
    Checker(Build &build, const Survey &survey, const Progress &progress);

    /// Compiles these units as they are. Those that fail are only preprocessed from then on.
    std::vector<Problem> start(const std::vector<int> &units);
    /// By unit.
    std::vector<bool> compiledUnits() const;

    /// The few that are the likeliest to fail with the last of the edits.
    std::vector<Check> firstChecksOf(Edits edits) const;
    /// Every unit that the edits touch, after every header that they take something from.
    std::vector<Check> allChecksOf(Edits edits) const;

    /// Runs the checks on all cores until one fails. It fails itself only if it could not look.
    Result<std::optional<Objection>> run(const std::vector<Check> &checks, Edits edits);
    /// What run() would take for them.
    std::chrono::milliseconds timeFor(const std::vector<Check> &checks, Edits edits) const;
    /// What all units take.
    std::chrono::milliseconds timeOfBuild() const;
    /// Those that all units read. The checks of the edits must have passed.
    qint64 linesWith(Edits edits) const;

private:
    struct Verdict
    {
        std::optional<Problem> problem = {};
        qint64 lines = 0;
    };
    using Changes = std::map<int, IncludeChanges>;
    /// A check, with a digest of the changes to the files that it reads.
    using Key = std::pair<Check, std::size_t>;

    std::vector<Key> keysOf(const std::vector<Check> &checks, Edits edits) const;
    std::vector<Check> checksOfHeader(int header) const;
    Result<void> apply(const Changes &changes);
    Verdict judge(const Check &check) const;
    std::optional<Problem> changeOfMeaning(int unit, const Trace &trace) const;
    Result<Object> compile(int unit) const;

    Build &m_build;
    const Survey &m_survey;
    const Progress &m_progress;
    Digraph m_includers;
    QTemporaryDir m_objects;
    /// By unit, as they were.
    std::vector<std::optional<Object>> m_originals;
    std::vector<std::chrono::milliseconds> m_times;
    Changes m_applied;
    std::map<Key, Verdict> m_verdicts;
    /// The checks of headers that fail even with no edit.
    std::set<Check> m_hopeless;
};

} // namespace incmap
