#include "gui/project/projectlayout.h"

#include "diagram/framedoverview.h"
#include "gui/canvas/zoomview.h"
#include "gui/project/counttexts.h"

namespace incmap {

namespace {

/// It or a folder around it, up to `outer`, stands aside.
bool isAside(const FolderTree &tree, int item, int outer)
{
    return tree[item].isSetAside() && !tree[tree[outer].parent].isSetAside();
}

} // namespace

ProjectLayoutPtr arrangeProject(const Shown &here, QSizeF viewport, const ProjectLayoutPtr &earlier,
                                const Progress &progress)
{
    const AnalyzedProjectPtr &project = here.opened->project;
    const ProjectFramePtr &frame = project->frame;
    const auto foldsOfWhole = [&](const FoldChoices &choices) {
        return frame ? Folds(frame->marked, frame->tree, choices)
                     : Folds(project->marked, project->tree, choices);
    };
    const OverviewRuler ruler = frame ? overviewRuler(*frame) : overviewRuler(project->tree);
    const QSizeF room = (viewport - QSizeF(2, 2) * viewMargin).expandedTo({300, 200});
    FoldChoices choices = here.place.folds;
    if (here.place.chooser == Place::Chooser::Nobody) {
        // A little smaller is better than one level less.
        constexpr double shrinking = 1.09;
        for (int item = project->tree.find(here.place.selection.from); item > FolderTree::root;
             item = project->tree[item].parent)
            choices.open.insert(project->tree[project->tree[item].parent].path);
        choices.open += foldersToOpen(foldsOfWhole(choices), ruler,
                                      {room.width(), room.height() * shrinking}, progress);
    }
    ProjectLayout layout{
        project, here.opened->folders, choices, {project->marked, project->tree, choices}};
    if (here.place.view == ProjectView::Matrix) {
        layout.matrix = matrixOf(layout.folds);
    } else if (frame) {
        layout.width = room.width();
        const bool isKnown = earlier && earlier->project->frame == frame
                             && earlier->choices == choices && earlier->width == layout.width;
        layout.whole = isKnown ? earlier->whole
                               : std::make_shared<const OverviewLayout>(
                                   layOutOverview(foldsOfWhole(choices), ruler, room, progress));
        layout.overview = overviewWithin(*layout.whole, frame->tree, layout.folds,
                                         overviewRuler(project->tree), progress);
    } else {
        layout.overview = layOutOverview(layout.folds, ruler, room, progress);
    }
    return std::make_shared<const ProjectLayout>(std::move(layout));
}

QSet<int> boxesWithNewDeclarations(const ProjectLayout &layout, const Shown &here)
{
    QSet<int> boxes;
    for (const Side side : {Before, After}) {
        for (const FileId file :
             here.declarations ? here.declarations->files[side] : QSet<FileId>()) {
            if (const int index = layout.project->indexOf({side, file}); index >= 0)
                boxes.insert(layout.folds.boxOf(layout.tree().itemOfFile(index)));
        }
    }
    return boxes;
}

ProjectEmphasis emphasisOf(const ProjectLayout &layout, const Document &document)
{
    const Folds &folds = layout.folds;
    const Selection &selection = document.place().selection;
    const auto itemAt = [&](const QString &path) {
        const int item = path.isEmpty() ? -1 : layout.tree().find(path);
        return item > FolderTree::root && folds.isKept(item) ? item : -1;
    };
    ProjectEmphasis emphasis{.side = layout.project->marked.isComparison ? document.options().side
                                                                         : std::nullopt};
    emphasis.declaring = boxesWithNewDeclarations(layout, document.here());
    const int from = itemAt(selection.from);
    const int to = itemAt(selection.to);
    if (from >= 0 && selection.to.isEmpty())
        emphasis.selected = folds.boxOf(from);

    if (const Spotlight &spotlight = document.spotlight(); !spotlight.isEmpty()) {
        for (const int file : spotlight.nodes)
            emphasis.lit.insert(folds.boxOf(layout.tree().itemOfFile(file)));
        emphasis.bundles = folds.bundleByBoxes(spotlight.edges);
    } else if (from >= 0 && to >= 0) {
        emphasis.selectedEnds = {folds.boxOf(from), folds.boxOf(to)};
        emphasis.bundles = folds.bundle(folds.includesBetween(from, to),
                                        [&](int, int) { return emphasis.selectedEnds; });
    } else if (emphasis.selected >= 0 && layout.tree()[emphasis.selected].upward > 0) {
        std::vector<int> upward = folds.includesBetween(emphasis.selected, emphasis.selected);
        std::erase_if(upward, [&](int index) {
            const MarkedProject::Include &include = folds.project().includes[index];
            return !include.isOn(After) || !layout.tree().isAgainstLayering(include)
                   || layout.tree().tangleOf(layout.tree().foldersAbove(include).first)
                          != emphasis.selected;
        });
        emphasis.bundles = folds.bundleByBoxes(upward);
    } else if (emphasis.selected >= 0) {
        emphasis.bundles = folds.bundlesAround(emphasis.selected);
    }
    std::erase_if(emphasis.bundles, [&](const IncludeBundle &bundle) {
        return !folds.isKept(bundle.from) || !folds.isKept(bundle.to)
               || (emphasis.side && bundle.counts[*emphasis.side] == 0)
               || layout.tree().holds(bundle.from, bundle.to)
               || layout.tree().holds(bundle.to, bundle.from);
    });
    for (const IncludeBundle &bundle : emphasis.bundles)
        emphasis.lit << bundle.from << bundle.to;
    std::erase_if(emphasis.bundles, [&](const IncludeBundle &bundle) {
        const auto [one, other] = layout.tree().siblingsAbove(bundle.from, bundle.to);
        return !layout.overview.boxes.empty()
               && (isAside(layout.tree(), bundle.from, one)
                   || isAside(layout.tree(), bundle.to, other));
    });
    return emphasis;
}

} // namespace incmap
