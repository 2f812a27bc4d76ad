#include "gui/project/overviewdiagram.h"

#include "gui/project/counttexts.h"
#include "report/phrase.h"
#include "report/projectwords.h"

#include <map>

namespace incmap {
namespace {

Ink inkOfBundle(const IncludeBundle &bundle, bool isStrong)
{
    if (bundle.isAlarming() && bundle.counts[After] > 0)
        return {Ink::Role::Danger};
    if (bundle.counts[Before] == 0 || bundle.counts[After] == 0)
        return inkOf(bundle.counts[Before] == 0 ? Mark::Added : Mark::Removed);
    if (isStrong)
        return {Ink::Role::Text, 0.1};
    return {bundle.hasChanges() ? Ink::Role::ChangedEdge : Ink::Role::Edge};
}

Diagram::Arrow arrowOfBundle(const IncludeBundle &bundle, const Points &curve, bool isStrong)
{
    using Weight = Diagram::Arrow::Weight;
    const bool isNotable =
        bundle.includes.size() >= 10 || bundle.hasChanges() || bundle.isAlarming();
    return {.curve = curve,
            .ink = inkOfBundle(bundle, isStrong),
            .style = bundle.certain ? Qt::SolidLine : Qt::DashLine,
            .weight = bundle.includes.size() >= 100 ? Weight::Thick
                      : isNotable                   ? Weight::Medium
                                                    : Weight::Thin};
}

BoxState stateOfItem(const ProjectLayout &layout, const OverviewLayout::Box &box,
                     const ProjectEmphasis &emphasis)
{
    const FolderTree::Item &item = layout.tree()[box.item];
    const MarkedProject &marked = layout.project->marked;
    // A box that has the colour of the folder around it stands out better in white.
    const int colour = layout.colours.colourOf(item.path);
    const bool hasOwnColour = box.isOpen || item.parent == FolderTree::root
                              || layout.tree()[item.parent].isAlwaysOpen()
                              || colour != layout.colours.colourOf(layout.tree()[item.parent].path);
    const bool isAside = layout.tree().standsAside(box.item);
    return {.mark = item.mark(),
            .certain = !item.isFile() || marked.files[item.file].certain,
            .linked = !isAside,
            .breaksRule = item.isFile() && item.broken > 0,
            .selected = box.item == emphasis.selected,
            .lit = emphasis.lit.contains(box.item),
            .recedes = isAside
                       || (marked.isComparison && item.changeCount() == 0
                           && !emphasis.declaring.contains(box.item)),
            .holdsChanges = item.changeCount() > 0,
            .hasNewDeclarations = emphasis.declaring.contains(box.item),
            .folder = hasOwnColour && !isAside ? colour : -1};
}

} // namespace

Diagram diagramOf(const ProjectLayout &layout, std::optional<Side> side)
{
    Diagram diagram;
    for (const OverviewLayout::Box &box : layout.overview.boxes) {
        const FolderTree::Item &item = layout.tree()[box.item];
        Diagram::Box &drawn = diagram.boxes.emplace_back();
        if (box.item == FolderTree::root || !isOnSide(item, side))
            continue;
        drawn = {.rect = box.rect,
                 .label = markedLabelOfItem(layout.tree(), box.item),
                 .isOpen = box.isOpen,
                 .depth = item.depth - 1};
        if (!item.isFile()) {
            drawn.form =
                item.isAlwaysOpen() ? Diagram::Box::Form::Group : Diagram::Box::Form::Folder;
            drawn.counts = {countsOfBox(layout.tree(), box.item, item, side)};
        }
    }
    for (int index = 0; index < std::ssize(layout.overview.arrows); ++index) {
        const auto &[bundle, curve, label] = layout.overview.arrows[index];
        if (side && bundle.counts[*side] == 0)
            continue;
        if (!label.isNull())
            diagram.labels.push_back(
                {label, countsOfBundle(bundle, side), int(diagram.arrows.size())});
        // On one side, the arrow that a changed one would join may be missing.
        const bool isWhole = (side && bundle.hasChanges()) || curve.own == curve.points.size();
        Diagram::Arrow &drawn = diagram.arrows.emplace_back(
            arrowOfBundle(bundle, isWhole ? curve.points : curve.points.first(curve.own), false));
        drawn.hasHead = isWhole;
        drawn.arrow = index;
    }
    return diagram;
}

Styling stylingOf(const ProjectLayout &layout, const ProjectEmphasis &emphasis)
{
    const OverviewLayout &overview = layout.overview;
    Styling styling{.boxes = {}, .dims = !emphasis.bundles.empty()};
    for (const OverviewLayout::Box &box : overview.boxes)
        styling.boxes.push_back(box.item == FolderTree::root ? BoxState()
                                                             : stateOfItem(layout, box, emphasis));
    std::map<std::pair<int, int>, const Points *> laidOut;
    for (const OverviewLayout::Arrow &arrow : overview.arrows)
        laidOut.emplace(std::pair(arrow.bundle.from, arrow.bundle.to), &arrow.curve.points);
    for (const IncludeBundle &bundle : emphasis.bundles) {
        const auto known = laidOut.find({bundle.from, bundle.to});
        styling.arrows.push_back(arrowOfBundle(
            bundle,
            known != laidOut.end() ? *known->second
                                   : overview.routeBetween(layout.tree(), bundle.from, bundle.to),
            true));
        styling.arrows.back().edge = int(styling.arrows.size()) - 1;
    }
    return styling;
}

std::vector<BoxLink> linksOfOverview(const OpenedRelease &opened, const ProjectLayout &layout,
                                     const PageAddresses &addresses,
                                     const std::function<QString(int)> &ofFolder)
{
    std::vector<BoxLink> links;
    for (const OverviewLayout::Box &box : layout.overview.boxes) {
        const FolderTree::Item &item = layout.tree()[box.item];
        QStringList lines = eachOf({pathOfItem(layout.tree(), box.item),
                                    changesOfItemText(*layout.project, box.item),
                                    meaningOfItemText(layout.tree(), box.item)},
                                   printable);
        lines.removeAll(QString());
        links.push_back(
            {item.isFile() ? addressOfFile(opened, layout.project->fileRefOf(item.file), addresses)
             : ofFolder    ? ofFolder(box.item)
                           : QString(),
             lines.join(u'\n')});
    }
    return links;
}

Diagram::Arrow strongArrowOf(const ProjectLayout &layout, int arrow)
{
    const OverviewLayout::Arrow &laidOut = layout.overview.arrows[arrow];
    Diagram::Arrow drawn = arrowOfBundle(laidOut.bundle, laidOut.curve.points, true);
    drawn.arrow = arrow;
    return drawn;
}

} // namespace incmap
