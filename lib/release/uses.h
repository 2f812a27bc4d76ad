#pragma once

#include "open/release.h"

#include <QSet>
#include <span>

namespace incmap {

struct Comparison;

/// An #include line of the user's own code that names a header of the earlier release.
struct Use
{
    /// In Before.
    FileId header = noFile;
    /// Of the user's code.
    FileId from = noFile;
    QString path;
    int line = 0;
};

/// The user's own sources, and where they use a library.
struct UsersCode
{
    ReleasePtr release;
    /// By header, path and line.
    std::vector<Use> uses = {};

    std::span<const Use> usesOf(FileId header) const;
    /// The outside headers that one of its files includes itself, or through other files of its
    /// own.
    QSet<QString> ownHeadersOf(FileId file) const;
};

/// The comparison with only what concerns the headers that the sources at `path` include.
Result<std::shared_ptr<const Comparison>> narrowedToUses(const Comparison &diff,
                                                         const QString &path,
                                                         const OpenOptions &options,
                                                         Progress &progress);

} // namespace incmap
