#pragma once

#include <QString>
#include <QStringList>

#include <tl/expected.hpp>

namespace incmap {

/// Why something could not be read or written, or a warning about what was.
struct Problem
{
    /// The causes that a caller can act on.
    enum class Cause {
        Other,
        Missing,
        NotFetched,
        Conflict,
        SeveralReleases,
        LeavesRoot,
        /// A server would not give it, and may not have it; or the user has not allowed it.
        Forbidden,
        /// Nothing is wrong: what was read does not tell.
        NotKnown,
        Cancelled
    };

    QString file;
    int line = 0; ///< From 1; 0 when the problem is with the whole file.
    QString message;
    Cause cause = Cause::Other;
    QStringList choices = {}; ///< For SeveralReleases: paths that each open one release.

    /// For SeveralReleases: the tree can be read as sources instead.
    bool holdsSources = false;

    /// "file:line: message".
    QString text() const;
};

/// Their texts, with those that share a message as one: "a.map, b.map:3: message".
QStringList eachOnce(const std::vector<Problem> &problems);

template<typename T>
using Result = tl::expected<T, Problem>;

tl::unexpected<Problem> failure(Problem problem);
tl::unexpected<Problem> failure(const QString &file, int line, const QString &message,
                                Problem::Cause cause = Problem::Cause::Other);
tl::unexpected<Problem> cancellation();
tl::unexpected<Problem> tooLarge(const QString &file, qint64 limitBytes);

} // namespace incmap
