#pragma once

#include "gui/documents/openedrelease.h"
#include "gui/documents/projectstate.h"

namespace incmap {

/// A page that was reached by a link in another.
struct PageLink
{
    SourcePtr source;
    std::string path;
    QString anchor;
};

/// Where the user has said that the pages of a lone map or a patch are.
struct DocsPlace
{
    QString folder;
    /// Null until the user has given or confirmed its address in this run.
    SourcePtr site = {};
};

/// Where in what is open the user is.
struct NavigationState
{
    OpenedReleasePtr opened;
    /// Null while the whole release shows.
    AnalyzedGraphPtr analyzed = {};
    int selection = -1;
    /// The file in hand while the whole release shows.
    FileRef file = {};
    std::optional<PageLink> page = {};
    /// The file that should be on show, but that the docs have lost since.
    QString lostFile = {};
    ProjectState project = {};
    /// The one include that is lit, by its ends.
    std::optional<std::pair<FileRef, FileRef>> include = {};

    bool isSummary() const { return !analyzed; }
    /// The selected box's file, else the root's, else `file`.
    FileRef subject(Side side = After) const;
};

/// What the user wants to see first.
struct FirstView
{
    /// A box to select, or a file whose graph to show.
    QString select = {};
    /// Of a release too: its largest, or that of its widest edit.
    bool wantsGraph = false;
    /// With this, `select` names a file to select in the view.
    std::optional<ProjectView> view = {};
};

/// Where a document opens: on the whole of a release or a comparison, or on its only graph.
Result<NavigationState> firstState(const OpenedReleasePtr &opened, const FirstView &wanted = {});

/// The file that is selected in the whole release, if that is what the selection is.
FileRef selectedFileOf(const NavigationState &state);

/// The file of a box of the graph on show; unlike AnalyzedGraph::fileOf, an outside header too.
FileRef fileOrHeaderOf(const NavigationState &state, int node);

/// What a file includes; or, if that is nothing, what includes it.
GraphKind likelierKindOf(const OpenedRelease &opened, const FileRef &file);

/// A file's own graph. If what is open does not cover it, it is loaded from the docs around the
/// open map, or from `place`.
Result<NavigationState> stateOfFile(const OpenedReleasePtr &opened, const FileRef &file,
                                    GraphKind kind, const DocsPlace &place, Progress &progress);

/// Where a side's pages and other maps may lie: its own docs first.
std::vector<SourcePtr> docsAround(const Release &release, const DocsPlace &place,
                                  const Progress &progress);

} // namespace incmap
