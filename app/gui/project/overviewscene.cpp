#include "gui/project/overviewscene.h"

#include "gui/canvas/stackitem.h"
#include "gui/project/counttexts.h"

#include <map>

namespace incmap {
namespace {

EdgeLayer::Stroke strokeOfArrow(const OverviewLayout::Arrow &arrow, const QColor &colour,
                                bool isWhole)
{
    const LayeredLayout::Curve &curve = arrow.curve;
    return {isWhole ? curve.points : curve.points.first(curve.own),
            colour,
            arrow.bundle.certain ? Qt::SolidLine : Qt::DashLine,
            false,
            false,
            isWhole || curve.own == curve.points.size()};
}

} // namespace

OverviewScene::OverviewScene(QObject *parent)
    : QGraphicsScene(parent)
{
    setItemIndexMethod(NoIndex);
    for (EdgeLayer *layer : {m_arrows[0], m_arrows[1], m_arrows[2], m_strong, m_pointedAt})
        addItem(layer);
}

void OverviewScene::setProjectLayout(const ProjectLayoutPtr &layout)
{
    m_layout = layout;
    setEmphasis({.side = m_emphasis.side});
}

void OverviewScene::setEmphasis(ProjectEmphasis emphasis)
{
    setHovered(-1, nullptr);
    m_emphasis = std::move(emphasis);
    m_strongArrows.clear();
    const OverviewLayout &overview = m_layout->overview;
    std::map<std::pair<int, int>, const OverviewLayout::Arrow *> drawn;
    for (const OverviewLayout::Arrow &arrow : overview.arrows)
        drawn.emplace(std::pair(arrow.bundle.from, arrow.bundle.to), &arrow);
    for (const IncludeBundle &bundle : m_emphasis.bundles) {
        const auto known = drawn.find({bundle.from, bundle.to});
        const Points points = known != drawn.end()
                                  ? known->second->curve.points
                                  : overview.routeBetween(m_layout->tree(), bundle.from, bundle.to);
        m_strongArrows.push_back({bundle, {points, points.size()}});
    }
    restyle();
}

void OverviewScene::setHovered(int item, const OverviewLayout::Arrow *arrow)
{
    if (m_hovered == item && m_hoveredArrow == arrow)
        return;
    m_hovered = item;
    m_hoveredArrow = arrow;
    m_pointedAt->setStrokes(
        arrow ? std::vector{strokeOfArrow(*arrow, colourOfBundle(arrow->bundle, true), true)}
              : std::vector<EdgeLayer::Stroke>());
    update();
}

void OverviewScene::restyle()
{
    if (!m_layout)
        return;
    std::array<std::vector<EdgeLayer::Stroke>, 3> resting;
    for (const OverviewLayout::Arrow &arrow : m_layout->overview.arrows) {
        const IncludeBundle &bundle = arrow.bundle;
        const int weight =
            bundle.includes.size() >= 100
                ? 2
                : int(bundle.includes.size() >= 10 || bundle.hasChanges() || bundle.isAlarming());
        const QColor colour = blend(colourOfBundle(bundle, false), Theme::current().canvas,
                                    m_strongArrows.empty() ? 0 : 0.62);
        if (isShown(bundle))
            resting[weight].push_back(
                strokeOfArrow(arrow, colour, m_emphasis.side && bundle.hasChanges()));
    }
    for (std::size_t weight = 0; weight < resting.size(); ++weight)
        m_arrows[weight]->setStrokes(std::move(resting[weight]));
    std::vector<EdgeLayer::Stroke> strong;
    strong.reserve(m_strongArrows.size());
    for (const OverviewLayout::Arrow &arrow : m_strongArrows)
        strong.push_back(strokeOfArrow(arrow, colourOfBundle(arrow.bundle, true), true));
    m_strong->setStrokes(std::move(strong));
    update();
}

void OverviewScene::tween(const QHash<int, QRectF> &from, double share)
{
    m_tweenFrom = from;
    m_share = share;
    for (QGraphicsItem *layer : items())
        layer->setOpacity(std::pow(share, 6));
    update();
}

int OverviewScene::itemAt(QPointF point) const
{
    const std::vector<OverviewLayout::Box> &boxes = m_layout->overview.boxes;
    const auto box =
        std::find_if(boxes.rbegin(), boxes.rend() - 1, [&](const OverviewLayout::Box &each) {
            return each.rect.contains(point)
                   && isOnSide(m_layout->tree()[each.item], m_emphasis.side);
        });
    return box == boxes.rend() - 1 ? -1 : box->item;
}

const OverviewLayout::Arrow *OverviewScene::arrowAt(QPointF point, double reach) const
{
    for (const OverviewLayout::Arrow &arrow : m_layout->overview.arrows) {
        if (arrow.label.contains(point) && isShown(arrow.bundle))
            return &arrow;
    }
    const OverviewLayout::Arrow *nearest = nullptr;
    for (const auto *arrows : {&m_strongArrows, &m_layout->overview.arrows}) {
        for (const OverviewLayout::Arrow &arrow : *arrows) {
            if (!isShown(arrow.bundle)
                || !boundingRect(arrow.curve.points)
                        .adjusted(-reach, -reach, reach, reach)
                        .contains(point))
                continue;
            if (const double distance = distanceToCurve(arrow.curve.points, arrow.curve.own, point);
                distance < reach) {
                reach = distance;
                nearest = &arrow;
            }
        }
    }
    return nearest;
}

void OverviewScene::drawBackground(QPainter *painter, const QRectF &exposed)
{
    painter->fillRect(exposed, Theme::current().canvas);
    for (const OverviewLayout::Box &box : m_layout ? std::span(m_layout->overview.boxes).subspan(1)
                                                   : std::span<const OverviewLayout::Box>()) {
        if (box.isOpen && rectOf(box).intersects(exposed)
            && isOnSide(m_layout->tree()[box.item], m_emphasis.side))
            paintOpenFolder(*painter, box);
    }
}

void OverviewScene::drawForeground(QPainter *painter, const QRectF &exposed)
{
    if (!m_layout)
        return;
    for (const OverviewLayout::Box &box : m_layout->overview.boxes) {
        if (box.isOpen
            || !rectOf(box)
                    .adjusted(-haloReach, -haloReach, haloReach, haloReach)
                    .intersects(exposed)
            || !isOnSide(m_layout->tree()[box.item], m_emphasis.side))
            continue;
        painter->setOpacity(m_tweenFrom.contains(box.item) ? 1 : m_share * m_share);
        paintClosedBox(*painter, box);
    }
    painter->setOpacity(std::pow(m_share, 6));
    for (const OverviewLayout::Arrow &arrow : m_layout->overview.arrows) {
        if (arrow.label.intersects(exposed) && isShown(arrow.bundle))
            paintLabel(*painter, arrow);
    }
    painter->setOpacity(1);
}

QColor OverviewScene::colourOfBundle(const IncludeBundle &bundle, bool isStrong) const
{
    const Theme &theme = Theme::current();
    if (bundle.isAlarming() && bundle.counts[After] > 0)
        return theme.danger;
    if (bundle.counts[Before] == 0 || bundle.counts[After] == 0)
        return bundle.counts[Before] == 0 ? theme.accent : theme.removed;
    if (isStrong)
        return blend(theme.text, theme.canvas, 0.1);
    return bundle.hasChanges() ? blend(theme.edge, theme.text, 0.35) : theme.edge;
}

QRectF OverviewScene::rectOf(const OverviewLayout::Box &box) const
{
    const QRectF from = m_share < 1 ? m_tweenFrom.value(box.item, box.rect) : box.rect;
    return {from.topLeft() + (box.rect.topLeft() - from.topLeft()) * m_share,
            from.size() + (box.rect.size() - from.size()) * m_share};
}

void OverviewScene::paintOpenFolder(QPainter &painter, const OverviewLayout::Box &box) const
{
    const Theme &theme = Theme::current();
    const FolderTree::Item &item = m_layout->tree()[box.item];
    const QRectF rect = rectOf(box);
    const int colour = m_layout->colours.colourOf(item.path);
    const QColor own = colour < 0 ? theme.unlinkedFill : theme.folderFill(colour);
    const QColor markColour = colourOf(item.mark(), theme);
    const bool isSelected = box.item == m_emphasis.selected;
    const QColor border = isSelected                          ? theme.text
                          : markColour.isValid()              ? markColour
                          : m_emphasis.lit.contains(box.item) ? theme.muted
                          : colour < 0                        ? theme.line
                                       : blend(theme.folderBorder(colour), theme.canvas, 0.45);
    // Levels take turns, so that each stands out from the one around it.
    painter.setBrush(blend(theme.canvas, own, item.depth % 2 == 1 ? 0.42 : 0.9));
    painter.setPen(QPen(border, isSelected ? 2 : 1));
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    const QRectF heading(rect.left() + folderTextInset, rect.top(), rect.width(),
                         folderHeading - 2);
    paintChevron(painter, {rect.left() + 14, heading.center().y()}, true, theme.muted);
    const QString name = markedLabelOfItem(m_layout->tree(), box.item);
    painter.setFont(rootFont());
    painter.setPen(markColour.isValid() ? markColour : theme.text);
    painter.drawText(heading, Qt::AlignVCenter, name);
    paintCounts(painter,
                heading.translated(QFontMetricsF(rootFont()).horizontalAdvance(name) + 10, 0),
                countsOfItem(item, m_emphasis.side), theme.muted);
}

void OverviewScene::paintClosedBox(QPainter &painter, const OverviewLayout::Box &box) const
{
    constexpr double smallestZoom = 0.3;
    const Theme &theme = Theme::current();
    const FolderTree::Item &item = m_layout->tree()[box.item];
    const MarkedProject &marked = m_layout->project->marked;
    const QRectF rect = rectOf(box);
    // A box that has the colour of the folder around it stands out better in white.
    const int colour = m_layout->colours.colourOf(item.path);
    const bool hasOwnColour =
        item.parent == FolderTree::root
        || colour != m_layout->colours.colourOf(m_layout->tree()[item.parent].path);
    const bool isLit = m_emphasis.lit.contains(box.item);
    BoxLook look = lookOf({.mark = item.mark(),
                           .certain = !item.isFile() || marked.files[item.file].certain,
                           .breaksRule = item.isFile() && item.broken > 0,
                           .selected = box.item == m_emphasis.selected,
                           .hovered = box.item == m_hovered,
                           .lit = isLit,
                           .recedes = marked.isComparison && item.changeCount() == 0,
                           .folder = hasOwnColour ? colour : -1},
                          theme);
    if (item.changeCount() > 0 && item.mark() == Mark::None && !isLit && look.borderWidth == 1)
        look.border = blend(look.border, theme.text, 0.25);
    if (painter.worldTransform().m11() < smallestZoom) {
        painter.fillRect(rect, look.border);
        return;
    }
    paintRoundedBox(painter, rect, look);
    painter.setFont(item.isFile() ? boxFont() : rootFont());
    painter.setPen(look.text);
    const QString name = markedLabelOfItem(m_layout->tree(), box.item);
    if (item.isFile()) {
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, name);
        return;
    }
    const QRectF line(rect.left() + folderTextInset, rect.top() + 4, rect.width(), 16);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextDontClip, name);
    paintCounts(painter, line.translated(0, 16), countsOfItem(item, m_emphasis.side), theme.muted);
    paintChevron(painter, {rect.left() + 13, line.center().y()}, false, theme.muted);
}

void OverviewScene::paintLabel(QPainter &painter, const OverviewLayout::Arrow &arrow) const
{
    const Theme &theme = Theme::current();
    const bool isAlarming = arrow.bundle.isAlarming() && arrow.bundle.counts[After] > 0;
    const TextLine counts = countsOfBundle(arrow.bundle, m_emphasis.side);
    painter.setBrush(theme.canvas);
    painter.setPen(isAlarming                 ? blend(theme.danger, theme.canvas, 0.4)
                   : &arrow == m_hoveredArrow ? theme.text
                                              : theme.boxBorder);
    painter.drawRoundedRect(arrow.label.adjusted(0.5, 0.5, -0.5, -0.5), 8.5, 8.5);
    paintCounts(painter,
                arrow.label.translated((arrow.label.width() - widthOfCounts(counts)) / 2, 0),
                counts, isAlarming ? theme.danger : theme.muted);
}

} // namespace incmap
