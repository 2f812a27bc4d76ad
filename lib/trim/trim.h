#pragma once

#include "edit/save.h"
#include "open/release.h"
#include "release/trialcuts.h"

namespace incmap {

struct TrimOptions
{
    /// Only these, whatever they save. With none, all that are worth their lines.
    CutList cuts = {};
    /// Unset, it is eight times what compiling the project takes, and at least twenty seconds. Zero
    /// is no limit.
    std::optional<std::chrono::seconds> timeLimit = {};
};

/// A patch that the compiler has checked, with what it does.
struct Trim
{
    /// An include that was tried.
    struct Include
    {
        QString from;
        int line = 0;
        QString to;
        /// For one that stays, what cutting it alone would have saved.
        qint64 saves = 0;
    };
    struct Edit
    {
        Include include;
        /// What the same file has in its place, as "<utility>" or "class Table".
        QStringList replacements = {};
        /// The includes that other files gain.
        CutList moves = {};
    };
    struct Failure
    {
        Include include;
        QString reason;
    };
    struct LighterHeader
    {
        QString path;
        BothSides<qint64> lines{};
        /// Those that the project names somewhere.
        QStringList lostHeaders = {};
    };
    struct ChangedFile
    {
        /// As the tree knows it.
        std::string path;
        BothSides<QByteArray> texts;
        /// Some unit that compiles reads it.
        bool isCompiled = true;
    };
    enum class End { Finished, OutOfTime, Stopped };

    QStringList compilers;
    /// The units that read a changed file, and compile.
    int checkedUnits = 0;
    /// Measured, over all units.
    BothSides<qint64> lines{};
    std::vector<Edit> edits = {};
    std::vector<Failure> failures = {};
    std::vector<LighterHeader> lighterHeaders = {};
    std::vector<ChangedFile> files = {};
    std::vector<Problem> problems = {};
    End end = End::Finished;

    /// For `git apply` in the root of the tree.
    QByteArray patch() const;
};

/// Goes down the ranking of a source tree's includes, and keeps each edit that the compiler
/// accepts. It changes nothing on disk. Cancelled once it has measured the project, it gives the
/// patch so far.
Result<Trim> trimIncludes(const Release &release, const TrimOptions &options,
                          const Progress &progress);

/// Changes all of the files or none, and none if one has changed since it was read.
std::optional<SaveFailure> writeTrim(const Release &release, const Trim &trim);

} // namespace incmap
