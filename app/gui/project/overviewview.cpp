#include "gui/project/overviewview.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "gui/panels/cutmenu.h"
#include "gui/project/counttexts.h"
#include "gui/project/overviewdiagram.h"
#include "gui/project/projectgestures.h"

#include <QKeyEvent>

namespace incmap {

OverviewView::OverviewView(Document *document)
    : DiagramView(nullptr)
    , m_document(document)
{
    setAccessibleName(Tr::tr("Overview"));
}

void OverviewView::present(const ProjectLayoutPtr &layout)
{
    arrive();
    const ProjectLayoutPtr old = std::exchange(m_layout, layout);
    const QTransform oldCamera = viewportTransform();
    const bool isSameProject = old && old->project == layout->project;
    m_emphasis = {};
    m_hovered = {};
    const auto toggled = std::exchange(m_toggled, std::nullopt);
    if (const OverviewLayout::Box *box =
            toggled && isSameProject ? layout->overview.boxOf(toggled->first) : nullptr) {
        keepUnder(box->rect, toggled->second);
        // A folder at the edge of the window would open out of sight.
        if (box->isOpen && box->rect.bottom() > visibleRect().bottom())
            revealRect({toScene(toggled->second).x(), box->rect.top(), 1,
                        std::min(box->rect.height(), visibleRect().height() * 0.85)},
                       false);
    } else if (isFramed() || (old && old->choices.narrowedTo != layout->choices.narrowedTo)) {
        frame();
    }
    takeEmphasis(true);
    if (!toggled && m_emphasis.selected >= 0)
        revealRect(handleOf(m_emphasis.selected), true);

    constexpr std::size_t mostAnimated = 600;
    const bool glides = isSameProject && isVisible() && old->choices != layout->choices
                        && layout->overview.boxes.size() <= mostAnimated;
    if (!glides)
        return;
    std::vector<QRectF> from;
    for (const OverviewLayout::Box &box : layout->overview.boxes) {
        const OverviewLayout::Box *earlier = old->overview.boxOf(box.item);
        from.push_back(earlier ? earlier->rect : QRectF());
    }
    glide(std::move(from), oldCamera);
}

void OverviewView::takeEmphasis(bool isNewLayout)
{
    const std::optional<Side> side = m_emphasis.side;
    m_emphasis = emphasisOf(*m_layout, *m_document);
    if (isNewLayout || side != m_emphasis.side)
        diagramScene()->setDiagram(diagramOf(*m_layout, m_emphasis.side));
    m_styling = stylingOf(*m_layout, m_emphasis);
    m_hovered = {};
    restyle();
}

void OverviewView::setHovered(const Target &target)
{
    if (std::exchange(m_hovered, target) != target)
        restyle();
}

void OverviewView::restyle()
{
    if (!m_layout)
        return;
    const OverviewLayout &overview = m_layout->overview;
    Styling styling = m_styling;
    if (m_hovered.item >= 0)
        styling.boxes[overview.boxOf(m_hovered.item) - overview.boxes.data()].hovered = true;
    else if (m_hovered.bundle)
        styling.pointedAt = m_hovered.edge >= 0 ? styling.arrows[m_hovered.edge]
                                                : strongArrowOf(*m_layout, m_hovered.arrow);
    diagramScene()->setStyling(std::move(styling));
}

void OverviewView::emphasise()
{
    if (!current())
        return;
    const int before = m_emphasis.selected;
    takeEmphasis(false);
    if (const int selected = m_emphasis.selected;
        selected >= 0 && selected != before
        && !visibleRect().intersects(current()->overview.boxOf(selected)->rect))
        revealRect(handleOf(selected), false);
}

const ProjectLayout *OverviewView::current() const
{
    const ProjectLayoutPtr &layout = m_layout;
    return layout && layout->project == m_document->opened().project
                   && m_document->here().showsWholeRelease()
               ? layout.get()
               : nullptr;
}

std::optional<ZoomView::Picture> OverviewView::picture() const
{
    if (!m_layout)
        return std::nullopt;
    const int selected = m_emphasis.selected;
    return Picture{.bounds = bounds(),
                   .legibleZoom = 0.68,
                   .largestZoom = 1.3,
                   .selection = selected < 0 ? QRectF() : handleOf(selected)};
}

QRectF OverviewView::handleOf(int item) const
{
    const OverviewLayout::Box &box = *m_layout->overview.boxOf(item);
    const double width = m_layout->tree()[item].isAlwaysOpen() ? 360 : 160;
    return box.isOpen ? QRectF(box.rect.topLeft(),
                               QSizeF(std::min(width, box.rect.width()), folderHeading))
                      : box.rect;
}

int OverviewView::itemAt(QPointF viewPoint) const
{
    const int box = diagramScene()->boxAt(toScene(viewPoint));
    return box < 0 ? -1 : m_layout->overview.boxes[box].item;
}

OverviewView::Target OverviewView::targetAt(QPointF viewPoint) const
{
    constexpr double reach = 5;
    if (!current())
        return {};
    const int item = itemAt(viewPoint);
    const Diagram::Arrow *drawn = item < 0 || m_layout->folds.isOpen(item)
                                      ? diagramScene()->arrowAt(toScene(viewPoint), reach / zoom())
                                      : nullptr;
    if (!drawn)
        return {item};
    return {-1, drawn->edge, drawn->arrow,
            drawn->edge >= 0 ? &m_emphasis.bundles[drawn->edge]
                             : &m_layout->overview.arrows[drawn->arrow].bundle};
}

bool OverviewView::pointAt(QPointF viewPoint)
{
    setHovered(targetAt(viewPoint));
    return m_hovered.bundle
           || (m_hovered.item >= 0 && handleOf(m_hovered.item).contains(toScene(viewPoint)));
}

void OverviewView::clickAt(QPointF viewPoint)
{
    if (!current())
        return;
    const auto [item, edge, arrow, bundle] = targetAt(viewPoint);
    const QPointF point = toScene(viewPoint);
    if (bundle) {
        selectBundle(*m_document, *current(), bundle->from, bundle->to);
    } else if (item >= 0 && !current()->tree()[item].isFile() && handleOf(item).contains(point)
               && point.x() < handleOf(item).left() + folderTextInset) {
        activate(item, viewPoint);
    } else {
        // The inside of an open folder is background; its heading selects it.
        selectItem(*m_document, *current(),
                   item >= 0 && point.y() <= handleOf(item).bottom() ? item : -1);
    }
}

void OverviewView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const int item = targetAt(event->position()).item;
        item >= 0 && event->button() == Qt::LeftButton && !isAnimating() && !m_toggled) {
        // Its arrows would bury what it holds.
        selectItem(*m_document, *current(), current()->tree()[item].isFile() ? item : -1);
        activate(item, event->position());
    }
}

void OverviewView::activate(int item, QPointF viewPoint)
{
    if (!current()->tree()[item].isFile() && !current()->tree()[item].isAlwaysOpen())
        m_toggled.emplace(item, viewPoint);
    activateItem(*m_document, *current(), item);
}

void OverviewView::contextMenuEvent(QContextMenuEvent *event)
{
    if (!current())
        return;
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const auto [item, edge, arrow, bundle] =
        byMouse ? targetAt(event->pos()) : Target{m_emphasis.selected};
    if (bundle)
        selectBundle(*m_document, *current(), bundle->from, bundle->to);
    if (bundle || (!byMouse && !m_document->place().selection.to.isEmpty()))
        showCutMenu(m_document, this, event->globalPos());
    else
        showItemMenu(m_document, *current(), item, this, event->globalPos());
}

/// Left and Right read through every box in turn. Up and Down go to the nearest that way.
int OverviewView::itemInDirection(Qt::Key key) const
{
    std::vector<std::pair<QPointF, int>> stops;
    for (const OverviewLayout::Box &box : std::span(current()->overview.boxes).subspan(1)) {
        if (isOnSide(current()->tree()[box.item], m_emphasis.side))
            stops.emplace_back(QPointF(handleOf(box.item).center().x(), box.rect.top()), box.item);
    }
    std::ranges::sort(stops, {},
                      [](const auto &stop) { return std::pair(stop.first.y(), stop.first.x()); });
    const auto here =
        std::ranges::find(stops, m_emphasis.selected, &std::pair<QPointF, int>::second);
    if (stops.empty() || here == stops.end() || key == Qt::Key_Home)
        return stops.empty() ? -1 : stops.front().second;
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        return stops[std::clamp<qsizetype>(here - stops.begin() + (key == Qt::Key_Left ? -1 : 1), 0,
                                           std::ssize(stops) - 1)]
            .second;
    return std::ranges::min_element(
               stops, {},
               [&](const auto &stop) {
                   const QPointF step = stop.first - here->first;
                   const double ahead = key == Qt::Key_Down ? step.y() : -step.y();
                   return std::pair(ahead <= 0, std::abs(ahead) * 3 + std::abs(step.x()));
               })
        ->second;
}

void OverviewView::keyPressEvent(QKeyEvent *event)
{
    if (isBackOrForward(*event))
        return;
    const auto key = Qt::Key(event->key());
    const int selected = m_emphasis.selected;
    if (!current()) {
        event->ignore();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Up
               || key == Qt::Key_Down || key == Qt::Key_Home) {
        if (const int item = itemInDirection(key); item >= 0) {
            selectItem(*m_document, *current(), item);
            revealRect(handleOf(item), true);
        }
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
               && selected >= 0) {
        activateItem(*m_document, *current(), selected);
    } else if (key == Qt::Key_Escape) {
        selectItem(*m_document, *current(), -1);
    } else {
        ZoomView::keyPressEvent(event);
    }
}

QStringList OverviewView::tooltipAt(QPointF viewPoint) const
{
    const Target target = targetAt(viewPoint);
    if (target.bundle)
        return descriptionOfBundle(*m_layout, *target.bundle);
    return target.item >= 0 && handleOf(target.item).contains(toScene(viewPoint))
               ? descriptionOfItem(*m_layout, target.item)
               : QStringList();
}

} // namespace incmap
