#pragma once

#include "base/progress.h"
#include "compare/difference.h"

namespace incmap {

/// What a public header pulled in before, and does not now. Code that relied on it stops compiling.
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
    };

    FileId file = noFile; ///< In After.
    QString name;
    /// Most headers first.
    std::vector<Cause> causes = {};
    int count = 0;
    /// Every cause is certain, and no unknown include could still lead to them.
    bool certain = true;

    QStringList headers(qsizetype most = std::numeric_limits<qsizetype>::max()) const;
};

/// By path: those under a folder "include" at the top or one below it, or every header if none is.
/// `buildFolder` does not count as a part of a path.
std::vector<bool> publicHeadersAmong(const std::vector<QString> &paths, const QString &buildFolder);

/// Most headers first. `isPublic` is by file of After.
std::vector<LostHeaders> headersNoLongerProvided(const IncludeDifference &difference,
                                                 const std::vector<bool> &isPublic,
                                                 Progress &progress);

} // namespace incmap
