#include "gui/project/projectlegend.h"

#include "base/tr.h"

namespace incmap {

LegendKeys legendOf(const ProjectLayout &layout)
{
    using Key = LegendKeys::Key;
    const FolderTree &tree = layout.tree();
    const bool isMatrix = layout.overview.boxes.empty();
    std::vector<const IncludeBundle *> bundles;
    bundles.reserve(layout.matrix.cells.size() + layout.overview.arrows.size());
    for (const IncludeBundle &cell : layout.matrix.cells)
        bundles.push_back(&cell);
    for (const OverviewLayout::Arrow &arrow : layout.overview.arrows)
        bundles.push_back(&arrow.bundle);
    const auto showsAny = [&bundles](const auto &test) {
        return std::ranges::any_of(
            bundles, [&](const IncludeBundle *bundle) { return bool(std::invoke(test, *bundle)); });
    };
    // Its counts are those of all the boxes.
    FolderTree::Item all;
    for (const int child : layout.folds.keptChildrenOf(FolderTree::root)) {
        using Item = FolderTree::Item;
        for (const auto count : {&Item::added, &Item::removed, &Item::edited, &Item::broken})
            all.*count += tree[child].*count;
    }

    std::vector<Key> keys;
    if (isMatrix)
        keys.push_back(
            {Tr::tr("A cell counts the includes from its row to its column."), {}, {}, Key::Text});
    if (all.added > 0 || showsAny(&IncludeBundle::added))
        keys.push_back({Tr::tr("added"), {.mark = Mark::Added}, QStringLiteral("+")});
    if (all.removed > 0 || showsAny(&IncludeBundle::removed))
        keys.push_back({Tr::tr("removed"), {.mark = Mark::Removed}, QStringLiteral("−")});
    if (all.edited > 0)
        keys.push_back(
            {Tr::tr("files whose includes changed"), {.mark = Mark::Edited}, QStringLiteral("~")});
    const auto isTangle = [&tree](const OverviewLayout::Box &box) {
        return tree[box.item].upward > 0;
    };
    if (!layout.project->marked.isComparison && !showsAny(&IncludeBundle::against)
        && std::ranges::any_of(layout.overview.boxes, isTangle))
        keys.push_back({.text = Tr::tr("includes that point up, once their tangle is selected"),
                        .form = Key::Edge,
                        .colour = &Theme::danger,
                        .isForWindow = true});
    if (showsAny(&IncludeBundle::against))
        keys.push_back({.text = Tr::tr("includes against the layering"),
                        .form = isMatrix ? Key::Cell : Key::Edge,
                        .colour = &Theme::danger});
    if (all.broken > 0 || showsAny(&IncludeBundle::broken))
        keys.push_back({Tr::tr("breaks a rule"), {}, QStringLiteral("!"), Key::Cell});
    if (showsAny([](const IncludeBundle &bundle) { return !bundle.certain; }))
        keys.push_back({.text = isMatrix ? Tr::tr("In italics: likely, not certain.")
                                         : Tr::tr("likely include"),
                        .form = isMatrix ? Key::Text : Key::Edge,
                        .style = Qt::DashLine});
    if (std::ranges::any_of(layout.overview.boxes, [&tree](const OverviewLayout::Box &box) {
            return tree.standsAside(box.item);
        }))
        keys.push_back({Tr::tr("set aside"), {.linked = false, .recedes = true}});
    if (layout.overview.leftOut > 0) {
        keys.push_back({.text = Tr::tr("%Ln arrow(s) left out", nullptr, layout.overview.leftOut),
                        .form = Key::Text});
        keys.push_back(
            {.text = Tr::tr("See all in the matrix"), .form = Key::Link, .isForWindow = true});
    }
    return LegendKeys(std::move(keys));
}

} // namespace incmap
