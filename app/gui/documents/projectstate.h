#pragma once

#include "analysis/folds.h"

namespace incmap {

/// The ways to see a whole release. Graphs is the list of those that changed.
enum class ProjectView { Overview, Matrix, Files, Costs, Graphs };

/// An item of the tree by its path; with `to`, the includes from it to another.
struct ProjectSelection
{
    QString from = {};
    QString to = {};

    bool isEmpty() const { return from.isEmpty(); }
    bool operator==(const ProjectSelection &) const = default;
};

/// How the whole release is shown. It stays while the user looks at a graph, and through a reload.
struct ProjectState
{
    ProjectView view = ProjectView::Overview;
    FoldChoices folds = {};
    /// Who has chosen the open folders. Until the user does, they are those that fit the window.
    enum class Chooser { Nobody, Picture, User } chooser = Chooser::Nobody;
    ProjectSelection selection = {};
};

} // namespace incmap
