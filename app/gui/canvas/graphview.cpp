#include "gui/canvas/graphview.h"

#include "base/tr.h"
#include "gui/canvas/navigation.h"
#include "gui/look/widgets.h"
#include "report/graphwords.h"

#include <QKeyEvent>

namespace incmap {
namespace {

QStringList stackTooltip(const GraphLayout &graphLayout, int index)
{
    constexpr std::size_t mostNamed = 12;
    const StructureLayout::Stack &stack = graphLayout.stacks[index];
    if (stack.isOpen)
        return {Tr::tr("Click here, or press Space, to close")};
    QStringList lines;
    for (std::size_t i = 0; i < std::min(stack.nodes.size(), mostNamed); ++i)
        lines.append(markedLabelOf(*graphLayout.marked, stack.nodes[i]));
    return lines << Tr::tr("Click to show all %1").arg(stack.nodes.size());
}

QStringList arrowTooltip(const GraphLayoutPtr &graphLayout, const std::vector<int> &edges)
{
    constexpr std::size_t mostNamed = 12;
    QStringList lines;
    for (std::size_t i = 0; i < std::min(edges.size(), mostNamed); ++i)
        lines.append(edgeLabelOf(*graphLayout->marked, edges[i]));
    if (edges.size() > mostNamed)
        lines.append(Tr::tr("%1 more").arg(edges.size() - mostNamed));
    return lines;
}

} // namespace

GraphView::GraphView(QWidget *parent)
    : DiagramView(parent)
{
    setAccessibleName(Tr::tr("Include graph"));
    connect(this, &GraphView::cameraMoved, this, &GraphView::sharpenPicture);
}

void GraphView::present(const GraphLayoutPtr &graphLayout, Camera camera)
{
    arrive();
    constexpr int mostAnimated = 1500;
    const GraphLayoutPtr old = m_graphLayout;
    const bool glides = camera != Camera::Follow && old && old->marked == graphLayout->marked
                        && old->side == graphLayout->side && isVisible()
                        && old->placement.rects != graphLayout->placement.rects
                        && graphLayout->graph().size() <= mostAnimated;
    const QTransform oldCamera = viewportTransform();
    m_sharpening->cancel();
    if (!old || old->marked != graphLayout->marked)
        m_emphasis = {};
    m_emphasis.hoveredStack = -1;
    m_graphLayout = graphLayout;
    diagramScene()->setDiagram(diagramOf(*graphLayout));
    diagramScene()->setUnderlay(graphLayout->underlay, !graphLayout->offPicture.empty());
    restyle();
    const auto clicked = m_clickedStack
                             ? std::ranges::find(graphLayout->stacks, m_clickedStack->first,
                                                 &StructureLayout::Stack::key)
                             : graphLayout->stacks.end();
    if (clicked != graphLayout->stacks.end())
        keepUnder(clicked->rect, m_clickedStack->second);
    else if (camera == Camera::Frame)
        frame();
    else
        sharpenPicture();
    m_clickedStack.reset();

    if (!glides)
        return;
    std::vector<QRectF> from(old->graph().size());
    for (int node = 0; node < old->graph().size(); ++node)
        from[node] = old->placeOf(node);
    glide(std::move(from), oldCamera);
}

void GraphView::setEmphasis(Emphasis emphasis)
{
    emphasis.hovered = m_emphasis.hovered;
    emphasis.hoveredStack = m_emphasis.hoveredStack;
    m_emphasis = std::move(emphasis);
    restyle();
}

void GraphView::setHovered(int node, int stack)
{
    if (m_emphasis.hovered == node && m_emphasis.hoveredStack == stack)
        return;
    m_emphasis.hovered = node;
    m_emphasis.hoveredStack = stack;
    restyle();
}

void GraphView::restyle()
{
    if (m_graphLayout)
        diagramScene()->setStyling(stylingOf(*m_graphLayout, m_emphasis));
}

void GraphView::reveal(int node, bool legibly)
{
    if (m_graphLayout && node >= 0)
        revealRect(m_graphLayout->placeOf(node), legibly);
}

std::optional<ZoomView::Picture> GraphView::picture() const
{
    const GraphLayoutPtr &shown = m_graphLayout;
    if (!shown)
        return std::nullopt;
    const auto placeOf = [&shown](int node) {
        return node >= 0 && node < shown->graph().size() ? shown->placeOf(node) : QRectF();
    };
    const double widthZoom = zoomToFit({0, 0, shown->bounds.width(), 1}, viewport()->size());
    return Picture{shown->bounds,
                   shown->isStructured() && widthZoom >= narrowZoom
                       ? std::min(widthZoom - 0.01, legibleZoom(shown->layout))
                       : legibleZoom(shown->layout),
                   shown->isStructured() ? 1.4 : 1,
                   shown->layout != Layout::Original,
                   shown->layout == Layout::Compact,
                   placeOf(shown->graph().root),
                   placeOf(m_selection)};
}

bool GraphView::pointAt(QPointF viewPoint)
{
    const int node = nodeAt(viewPoint);
    const int stack = stackAt(viewPoint);
    setHovered(node, stack);
    return node >= 0 || stack >= 0;
}

int GraphView::boxAt(QPointF viewPoint) const
{
    // Far out a box is smaller than the pointer.
    constexpr double reach = 2;
    constexpr double farReach = 6;
    return diagramScene()->boxAt(toScene(viewPoint), (zoom() < 0.4 ? farReach : reach) / zoom());
}

int GraphView::nodeAt(QPointF viewPoint) const
{
    const int box = boxAt(viewPoint);
    return box >= 0 && box < m_graphLayout->graph().size() ? box : -1;
}

int GraphView::stackAt(QPointF viewPoint) const
{
    const int box = boxAt(viewPoint);
    return box < 0 ? -1 : std::max(-1, box - m_graphLayout->graph().size());
}

std::vector<int> GraphView::edgesAt(QPointF viewPoint) const
{
    constexpr double reach = 4;
    const Diagram::Arrow *drawn = diagramScene()->arrowAt(toScene(viewPoint), reach / zoom());
    std::vector<int> edges;
    for (int edge = 0; drawn && edge < int(m_graphLayout->graph().edges.size()); ++edge) {
        if (edge == drawn->edge
            || (drawn->arrow >= 0 && m_graphLayout->structure.arrowOf[edge] == drawn->arrow))
            edges.push_back(edge);
    }
    return edges;
}

void GraphView::clickAt(QPointF viewPoint)
{
    const int node = nodeAt(viewPoint);
    const int index = stackAt(viewPoint);
    if (index < 0) {
        if (const std::vector<int> edges = node < 0 ? edgesAt(viewPoint) : std::vector<int>();
            edges.empty())
            emit chosen(node);
        else
            emit edgesChosen(edges, std::nullopt);
        return;
    }
    const StructureLayout::Stack &stack = m_graphLayout->stacks[index];
    m_clickedStack.emplace(stack.key, viewPoint);
    emit stackToggled(stack.key, !stack.isOpen);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const int node = nodeAt(event->position());
        node >= 0 && event->button() == Qt::LeftButton && !isAnimating()) {
        emit chosen(node);
        emit activated(node);
    }
}

void GraphView::contextMenuEvent(QContextMenuEvent *event)
{
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const int node = byMouse ? nodeAt(event->pos()) : m_selection;
    if (node < 0) {
        if (const std::vector<int> edges = edgesAt(event->pos()); byMouse && !edges.empty())
            emit edgesChosen(edges, event->globalPos());
        return;
    }
    emit chosen(node);
    emit menuRequested(node, byMouse ? event->globalPos()
                                     : viewport()->mapToGlobal(
                                         mapFromScene(m_graphLayout->placeOf(node).center())));
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    if (isBackOrForward(*event))
        return;
    const GraphLayoutPtr &graphLayout = m_graphLayout;
    const auto key = Qt::Key(event->key());
    const bool isArrow =
        key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Up || key == Qt::Key_Down;
    if (graphLayout && (isArrow || key == Qt::Key_Home)) {
        if (const int node = nodeInDirection(*graphLayout, m_selection, key); node >= 0) {
            emit chosen(node);
            reveal(node, true);
        }

    } else if (key == Qt::Key_Space && graphLayout && m_selection >= 0
               && graphLayout->stackAround(m_selection)) {
        emit stackToggled(graphLayout->stackAround(m_selection)->key,
                          !graphLayout->stackAround(m_selection)->isOpen);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_selection >= 0) {
        emit activated(m_selection);
    } else if (key == Qt::Key_Escape) {
        emit chosen(-1);
    } else {
        ZoomView::keyPressEvent(event);
    }
}

QStringList GraphView::tooltipAt(QPointF viewPoint) const
{
    if (const int node = nodeAt(viewPoint); node >= 0)
        return descriptionOf(*m_graphLayout->marked, node);
    if (const int stack = stackAt(viewPoint); stack >= 0)
        return stackTooltip(*m_graphLayout, stack);
    return arrowTooltip(m_graphLayout, edgesAt(viewPoint));
}

/// One drawing at a time: a pan asks for many, and only the last matters.
void GraphView::sharpenPicture()
{
    const GraphLayoutPtr &graphLayout = m_graphLayout;
    m_sharpenAgain = m_sharpening->isRunning();
    if (!graphLayout || graphLayout->underlay.shapes.isEmpty() || m_sharpenAgain)
        return;
    const QRectF part = visibleRect() & graphLayout->underlay.rect;
    if (part.isEmpty())
        return;
    m_sharpening->start(
        [graphLayout, part, pixels = (part.size() * zoom() * devicePixelRatio()).toSize()](
            Progress &) { return graphLayout->underlay.drawPart(part, pixels); },
        [this, part](const QImage &image) {
            diagramScene()->setSharpPart(part, image);
            if (m_sharpenAgain)
                sharpenPicture();
        });
}

} // namespace incmap
