#pragma once

#include "analysis/projectframe.h"
#include "compare/edits.h"
#include "compare/provided.h"
#include "release/comparison.h"

namespace incmap {

/// A file or a whole folder that came, went or moved.
struct PathChange
{
    /// Added, Removed, or None for a move.
    Mark mark = Mark::None;
    int item = 0;
    /// Where a moved one was.
    QString from = {};
    bool certain = true;
    /// It is, or holds, a public header; for the user's code, one that this includes.
    bool isPublic = false;
};

/// A whole release, or two merged, with the answers that are asked of it. It never changes once
/// made.
struct AnalyzedProject
{
    MarkedProject marked;
    FolderTree tree;
    /// By file: its base name, with as much of its folder as keeps namesakes apart.
    std::vector<QString> labels;
    /// Null unless the tree is a part of this one's.
    ProjectFramePtr frame = {};
    /// Includes of the project. In a comparison, only those that are new there.
    std::vector<int> againstLayering = {};

    std::vector<EditEffect> edits = {};
    std::vector<LostHeaders> lostHeaders = {};
    std::vector<PathChange> pathChanges = {};
    std::vector<Violation> newViolations = {};
    /// The includes that are new, and lead from a public header to a private one.
    std::vector<IncludeChange> exposures = {};
    /// What the roots of each side pull in, in headers and in lines; empty unless both are whole,
    /// and know the same.
    std::optional<BothSides<qint64>> totals = {};
    std::optional<BothSides<qint64>> lines = {};
    /// Both are whole, but one lacks what the total of the other rests on.
    bool hasGap = false;
    /// Every include on both sides is known, so the effects of the edits are no estimates.
    bool countsAreExact = true;

    FileRef fileRefOf(int file) const
    {
        return {marked.files[file].latest(), marked.files[file].ids[marked.files[file].latest()]};
    }
    /// -1 for a file that is not the project's.
    int indexOf(const FileRef &file) const
    {
        return file.exists() ? marked.indexOf[file.side][file.file] : -1;
    }
};

/// For a trial of cuts, `lostHeaders` looks at this many files, public or not.
constexpr int mostFilesAfterCuts = 500;

using AnalyzedProjectPtr = std::shared_ptr<const AnalyzedProject>;

AnalyzedProjectPtr analyzeProject(const Release &release, const Framing &framing = {});
AnalyzedProjectPtr analyzeProject(const Comparison &diff, Progress &progress,
                                  const Framing &framing = {});

} // namespace incmap
