#pragma once

#include "base/progress.h"
#include "compare/difference.h"

namespace incmap {

/// What a public header pulled in before, and does not surely pull in now. Code that relied on it
/// may stop compiling. A header has up to three of these: certain, likely and conditional.
struct LostHeaders
{
    /// The removed include that led to some of them.
    struct Cause
    {
        /// In After.
        FileId file = noFile;
        QString from;
        QString to;
        /// Outside headers first, and the most used of each: those that other code is likeliest to
        /// rely on.
        QStringList headers = {};
        bool isSwitched = false;
        /// The include is surely gone.
        bool certain = true;
    };

    FileId file = noFile; ///< In After.
    QString name;
    /// Most headers first.
    std::vector<Cause> causes = {};
    int count = 0;
    /// They were there whatever the macros, every cause is certain, and nothing could still lead to
    /// them.
    bool certain = true;
    /// They still come, but only under an #if.
    bool isConditional = false;

    QStringList headers(qsizetype most = std::numeric_limits<qsizetype>::max()) const;
};

/// Certain ones first, and then most headers first. `isPublic` is by file of After.
std::vector<LostHeaders> headersNoLongerProvided(const IncludeDifference &difference,
                                                 const std::vector<bool> &isPublic,
                                                 Progress &progress);

/// Only the headers to which no include leads any more, in one entry for each file, as a trial of
/// cuts lists them.
std::vector<LostHeaders> headersOutOfReach(const IncludeDifference &difference,
                                           const std::vector<bool> &isWanted, Progress &progress);

} // namespace incmap
