#pragma once

#include "analysis/folds.h"
#include "place/openedrelease.h"

namespace incmap {

/// The ways to see a whole release.
enum class ProjectView { Overview, Matrix, Files, Costs };

/// A file, a folder or a box, by its path; with `to`, the includes from it to another.
struct Selection
{
    QString from = {};
    QString to = {};
    /// In a graph: which of the boxes with that name or id is meant, if there are several.
    int box = -1;

    bool isEmpty() const { return from.isEmpty() && box < 0; }
    bool operator==(const Selection &) const = default;
};

/// One file's graph.
struct GraphOfFile
{
    QString path;
    /// Which of the files with that path is meant, if there are several.
    FileRef file = {};
    /// Unset: what the file includes or, if that is nothing, what includes it.
    std::optional<GraphKind> kind = {};

    bool operator==(const GraphOfFile &) const = default;
};

/// A page or a source file.
struct PageLink
{
    /// Null for the docs or sources of `side`.
    FileTreePtr source;
    std::string path;
    QString anchor;
    Side side = After;
    /// What changed in the file of that page. The anchor is then the name of a declaration.
    bool showsChanges = false;

    bool operator==(const PageLink &) const = default;
};

/// Where the user is. It names things by their paths and holds nothing that was loaded, so it keeps
/// no release alive, and leads to the same spot in one that was read again.
struct Place
{
    std::shared_ptr<const Request> request = {};
    /// In a timeline: the releases on show, and the path of the later one.
    ReleaseSpan span{-1, -1};
    QString releasePath = {};
    CutSteps cuts = {};

    /// How the whole release shows. It stays while the user looks at a graph.
    ProjectView view = ProjectView::Overview;
    FoldChoices folds = {};
    /// Who has chosen the open folders. Until the user does, they are those that fit the window.
    enum class Chooser { Nobody, Picture, User } chooser = Chooser::Nobody;

    /// Unset while the whole release shows.
    std::optional<GraphOfFile> graph = {};
    Selection selection = {};
    /// One that a link led to, in place of the selection's own.
    std::optional<PageLink> page = {};
    /// On a site and in a timeline, declarations are compared only once the user has asked.
    bool asksForDeclarations = false;

    bool operator==(const Place &) const = default;

    // Each of these returns this place with one change.
    Place selecting(Selection other) const;
    Place withFolds(FoldChoices other) const;
    Place withFolderOpen(const QString &path, bool isOpen) const;
    Place withAllFoldersShown() const { return withFolds({folds.open}); }
    /// Adds those that it does not have yet, as one step.
    Place cutting(CutList more) const;
    Place withoutCut(const Cut &cut) const;
    Place withoutLastCuts() const;
    Place withoutCuts() const;

    /// For a link that was made at `origin`: where it leads from `now`. What it did not change
    /// there stays as it is now.
    Place rebased(const Place &origin, const Place &now) const;
};

/// The same place in other releases of a timeline, where its files may have other paths.
Place inReleases(Place place, const Timeline &timeline, const ReleaseSpan &span);

} // namespace incmap
