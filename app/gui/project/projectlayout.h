#pragma once

#include "analysis/matrix.h"
#include "diagram/overviewlayout.h"
#include "gui/documents/document.h"

namespace incmap {

/// A whole release, arranged for the overview or the matrix. Made off the UI thread, and never
/// changed.
struct ProjectLayout
{
    AnalyzedProjectPtr project;
    FolderColours colours;
    FoldChoices choices;
    Folds folds;
    /// Only that of the view is made.
    OverviewLayout overview = {};
    IncludeMatrix matrix = {};
    /// The overview of the project's frame, if it has one, and the width that it was made for.
    std::shared_ptr<const OverviewLayout> whole = {};
    double width = 0;

    const FolderTree &tree() const { return project->tree; }
};

using ProjectLayoutPtr = std::shared_ptr<const ProjectLayout>;

/// `viewport` is in pixels. If nobody has chosen the folds yet, opens the folders that fit.
/// `earlier` may be null; it only saves work.
ProjectLayoutPtr arrangeProject(const Shown &here, QSizeF viewport, const ProjectLayoutPtr &earlier,
                                const Progress &progress);

/// What stands out in either view, as boxes that show.
struct ProjectEmphasis
{
    /// The selected item's box, or -1.
    int selected = -1;
    /// The ends of the selected includes, or -1.
    std::pair<int, int> selectedEnds{-1, -1};
    /// Those of the selection or the spotlight, between the boxes that really hold their ends.
    std::vector<IncludeBundle> bundles = {};
    QSet<int> lit = {};
    std::optional<Side> side = {};
    /// The boxes that hold a file whose declarations changed.
    QSet<int> declaring = {};
};

QSet<int> boxesWithNewDeclarations(const ProjectLayout &layout, const Shown &here);
ProjectEmphasis emphasisOf(const ProjectLayout &layout, const Document &document);

} // namespace incmap
