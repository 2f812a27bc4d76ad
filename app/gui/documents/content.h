#pragma once

#include "analysis/filestats.h"
#include "diff/releasediff.h"

namespace incmap {

/// What the user asked to open.
struct Request
{
    /// One path, or two to compare.
    QStringList paths;
    OpenOptions options = {};
    /// Opens these in place of `paths`, which then say only where they came from.
    std::optional<Target> target = {};
    /// A map or patch from the clipboard, in place of `paths`.
    QByteArray pasted = {};
    /// Compare the two sides of a map with conflict markers.
    bool splitConflict = false;

    /// The folder or revision under which choices for these docs are remembered.
    QString origin() const;
};

/// What a request loaded. Immutable, and shared with background work.
struct Content
{
    Request request;
    /// Before is null unless this is a comparison.
    BothSides<ReleasePtr> releases;
    ReleaseDiffPtr diff;
    /// The files of After, if it is more than one graph.
    std::vector<FileStats> stats;

    const Release &release(Side side) const { return *releases[side]; }
    bool isComparison() const { return diff != nullptr; }
    /// Short, for a tab.
    QString title() const;
    std::vector<Problem> problems() const;
};

using ContentPtr = std::shared_ptr<const Content>;

Result<ContentPtr> loadContent(const Request &request, Progress &progress);

} // namespace incmap
