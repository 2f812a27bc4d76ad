#pragma once

#include "files/source.h"

namespace incmap {

/// A path in the tree of a revision.
struct RevisionPath
{
    SourcePtr tree;
    std::string path;
};

/// Opens "REV:PATH" in git's own syntax, from the object store and with no checkout. `repository`
/// is any folder inside one, or a bare one; git's environment variables count as they do for git.
Result<RevisionPath> openRevision(const QString &repository, const QString &revisionAndPath);

/// The colon that ends the revision in "REV:PATH"; -1 if there is none.
qsizetype endOfRevision(const QString &text);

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
