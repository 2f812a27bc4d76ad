#pragma once

#include "sources/source.h"

namespace incmap {

/// The tree of a revision, read from the object store with no checkout. `repository` is any
/// folder inside one, or a bare one.
Result<SourcePtr> openRevision(const QString &repository, const QString &revision);

struct Revision
{
    enum class Kind { Tag, Branch, Commit };

    Kind kind = Kind::Commit;
    QString name;    ///< What git accepts for it.
    QString summary; ///< The subject of its commit.
};

/// Every tag and branch, newest first, then the latest commits of HEAD.
Result<std::vector<Revision>> listRevisions(const QString &repository);

} // namespace incmap
