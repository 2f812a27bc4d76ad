#pragma once

#include "analysis/markedgraph.h"
#include "declarations/declaration.h"
#include "release/comparison.h"

#include <QSet>

namespace incmap {

struct DeclarationChange
{
    /// Null on the side that lacks it. They point into the lists of their DeclarationChanges.
    BothSides<const Declaration *> sides;
    bool certain = true;
    /// Its header on the latest side that has it, and the path of that in the comparison. Neither
    /// exists if the docs do not say.
    FileRef file = {};
    QString path = {};
    /// It is in a header that users include, and in no namespace of details.
    bool isPublic = false;

    Side latestSide() const { return sides[After] ? After : Before; }
    const Declaration &latest() const { return *sides[latestSide()]; }
    /// Added, Removed, or Edited if it changed.
    Mark mark() const
    {
        return !sides[Before] ? Mark::Added : !sides[After] ? Mark::Removed : Mark::Edited;
    }
    /// It is public, and gone or takes other parameters.
    bool mayBreak() const
    {
        return isPublic && sides[Before]
               && (!sides[After] || sides[Before]->parameters != sides[After]->parameters);
    }
};

struct DeclarationChanges
{
    BothSides<DeclarationsPtr> declared;
    /// By header, those with changes that may break code first; in each, the removed, the changed
    /// and the added.
    std::vector<DeclarationChange> all = {};
    /// By side, the files that have any.
    BothSides<QSet<FileId>> files = {};

    bool touches(const FileRef &file) const { return files[file.side].contains(file.file); }
    int pagesNotKnown() const
    {
        return declared[Before]->pagesNotKnown + declared[After]->pagesNotKnown;
    }
    /// A side has no page that could be compared.
    bool isNotKnown() const;
};

using DeclarationChangesPtr = std::shared_ptr<const DeclarationChanges>;

/// Whether both sides are docs with pages.
bool hasDeclarations(const Comparison &diff);

/// By qualified name, and among overloads by signature. A class that came or left is one entry.
/// What a side may only have failed to document is likely, and what is on a page that it lacks is
/// left out. Once cancelled, the answer means nothing.
DeclarationChangesPtr compareDeclarations(const Comparison &diff, Progress &progress);

} // namespace incmap
