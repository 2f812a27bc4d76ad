#pragma once

#include "gui/documents/openedrelease.h"

namespace incmap {

/// A page that was reached by a link in another.
struct PageLink
{
    SourcePtr source;
    std::string path;
    QString anchor;
};

/// Where in what is open the user is.
struct NavigationState
{
    OpenedReleasePtr opened;
    /// Null on the summary of a comparison.
    AnalyzedGraphPtr analyzed = {};
    int selection = -1;
    /// The file in hand on the summary.
    FileRef file = {};
    std::optional<PageLink> page = {};
    /// The file that should be on show, but that the docs have lost since.
    QString lostFile = {};

    bool isSummary() const { return !analyzed; }
    /// The selected box's file, else the root's, else `file`.
    FileRef subject(Side side = After) const;
};

/// Where a document opens: a comparison's summary or only graph, a map, or a release's largest
/// include graph. `select` names a box to select, or a file whose graph to show.
Result<NavigationState> firstState(const OpenedReleasePtr &opened, const QString &select = {});

/// What a file includes; or, if that is nothing, what includes it.
GraphKind likelierKindOf(const OpenedRelease &opened, const FileRef &file);

/// A file's own graph. If what is open does not cover it, it is loaded from the docs around the
/// open map, or from `docsFolder`.
Result<NavigationState> stateOfFile(const OpenedReleasePtr &opened, const FileRef &file,
                                    GraphKind kind, const QString &docsFolder, Progress &progress);

/// Where a side's pages and other maps may lie: its own docs first.
std::vector<SourcePtr> docsAround(const Release &release, const QString &docsFolder,
                                  const Progress &progress);

} // namespace incmap
