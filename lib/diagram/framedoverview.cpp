#include "diagram/framedoverview.h"

#include "diagram/arrowchoice.h"

#include <map>

namespace incmap {
namespace {

/// Points along a curve, from its middle outward.
Points pointsFromMiddle(const Points &curve)
{
    constexpr int perSegment = 12;
    std::vector<std::pair<double, QPointF>> points{{0, curve.first()}};
    for (qsizetype first = 0; first + 3 < curve.size(); first += 3) {
        for (int i = 1; i <= perSegment; ++i) {
            const QPointF point = pointOnCubic(&curve[first], double(i) / perSegment);
            points.emplace_back(
                points.back().first + (point - points.back().second).manhattanLength(), point);
        }
    }
    const double middle = points.back().first / 2;
    std::ranges::stable_sort(
        points, {}, [middle](const auto &point) { return std::abs(point.first - middle); });
    Points sorted;
    for (const auto &point : points)
        sorted << point.second;
    return sorted;
}

/// On the curve if there is room, else hanging from it at one side; null if nothing `fits`.
QRectF placeAlong(const Points &points, QSizeF size,
                  const std::function<bool(const QRectF &)> &fits)
{
    for (const double lean : {0.0, -1.0, 1.0}) {
        for (const QPointF &point : points) {
            const QPointF centre = point + QPointF(lean * (size.width() / 2 - arrowTail), 0);
            if (const QRectF label((centre - QPointF(size.width(), size.height()) / 2).toPoint(),
                                   size);
                fits(label))
                return label;
        }
    }
    return {};
}

/// A label covers no box, heading or other label, and if it can no other arrow.
void placeLabels(OverviewLayout &layout, const OverviewRuler &ruler)
{
    constexpr double clearance = 3;
    constexpr std::size_t mostLabels = 300;
    std::vector<QRectF> taken;
    for (const OverviewLayout::Box &box : std::span(layout.boxes).subspan(1))
        taken.push_back(box.isOpen ? QRectF(box.rect.topLeft(), ruler.heading(box.item))
                                   : box.rect);
    std::vector<OverviewLayout::Arrow *> labelled;
    for (OverviewLayout::Arrow &arrow : layout.arrows) {
        if (!ruler.label(arrow.bundle).isEmpty())
            labelled.push_back(&arrow);
    }
    // Short arrows have the fewest places to offer.
    std::ranges::stable_sort(labelled, {}, [](const OverviewLayout::Arrow *arrow) {
        return std::pair(!arrow->bundle.isAlarming(), boundingRect(arrow->curve.points).height());
    });
    labelled.resize(std::min(labelled.size(), mostLabels));
    std::vector<Points> along;
    for (const OverviewLayout::Arrow &arrow :
         labelled.empty() ? std::span<OverviewLayout::Arrow>() : layout.arrows)
        along.push_back(pointsFromMiddle(arrow.curve.points));
    for (OverviewLayout::Arrow *arrow : labelled) {
        const Points &own = along[arrow - layout.arrows.data()];
        const QRectF head(arrow->curve.points.last() - QPointF(1, 1) * arrowTail,
                          QSizeF(2, 2) * arrowTail);
        const auto isFree = [&](const QRectF &label) {
            const QRectF room = label.adjusted(-clearance, -clearance, clearance, clearance);
            return !label.intersects(head)
                   && std::ranges::none_of(
                       taken, [&room](const QRectF &rect) { return rect.intersects(room); });
        };
        const auto hidesNoArrow = [&](const QRectF &label) {
            const auto isHidden = [&label](const QPointF &point) { return label.contains(point); };
            return isFree(label) && std::ranges::none_of(along, [&](const Points &other) {
                       return &other != &own && std::ranges::any_of(other, isHidden);
                   });
        };
        const QSizeF size = ruler.label(arrow->bundle);
        arrow->label =
            layout.arrows.size() <= mostLabels ? placeAlong(own, size, hidesNoArrow) : QRectF();
        if (arrow->label.isNull())
            arrow->label = placeAlong(own, size, isFree);
        taken.push_back(arrow->label);
    }
}

} // namespace

OverviewLayout overviewWithin(const OverviewLayout &whole, const FolderTree &wholeTree,
                              const Folds &folds, const OverviewRuler &ruler,
                              const Progress &progress)
{
    const FolderTree &tree = folds.tree();
    const auto inWhole = [&](int item) {
        return item == FolderTree::root ? item : wholeTree.find(tree[item].path);
    };
    OverviewLayout layout;
    for (int item = FolderTree::root; item < tree.size(); ++item) {
        if (item == FolderTree::root || (folds.isKept(item) && folds.boxOf(item) == item))
            layout.boxes.emplace_back(*whole.boxOf(inWhole(item))).item = item;
    }
    std::map<std::pair<int, int>, const Points *> curves;
    for (const OverviewLayout::Arrow &arrow : whole.arrows)
        curves.emplace(std::pair(arrow.bundle.from, arrow.bundle.to), &arrow.curve.points);
    std::map<int, std::vector<IncludeBundle>> byFolder;
    for (IncludeBundle &bundle :
         folds.bundle(folds.includes(), std::bind_front(&FolderTree::siblingsAbove, &tree))) {
        if (layout.boxOf(bundle.from))
            byFolder[tree[bundle.from].parent].push_back(std::move(bundle));
    }
    for (const auto &[folder, bundles] : byFolder) {
        const ArrowChoice choice = chooseArrows(folds, folder, bundles, progress);
        layout.leftOut += choice.leftOut;
        for (std::size_t i = 0; i < bundles.size(); ++i) {
            if (!choice.isDrawn[i])
                continue;
            const auto known = curves.find({inWhole(bundles[i].from), inWhole(bundles[i].to)});
            const Points points = known != curves.end()
                                      ? *known->second
                                      : layout.routeBetween(tree, bundles[i].from, bundles[i].to);
            layout.arrows.push_back({bundles[i], {points, points.size()}});
        }
    }
    placeLabels(layout, ruler);
    return layout;
}

} // namespace incmap
