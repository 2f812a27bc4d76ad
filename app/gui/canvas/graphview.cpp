#include "gui/canvas/graphview.h"

#include "base/tr.h"
#include "gui/canvas/navigation.h"
#include "gui/look/widgets.h"
#include "report/graphwords.h"

#include <QKeyEvent>
#include <QToolTip>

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
    : ZoomView(parent)
{
    setScene(m_scene);
    setAccessibleName(Tr::tr("Include graph"));
    connect(this, &GraphView::cameraMoved, this, &GraphView::sharpenPicture);

    constexpr int glideMilliseconds = 240;
    m_animation.setDuration(glideMilliseconds);
    m_animation.setEasingCurve(QEasingCurve::InOutCubic);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant &share) {
        if (!m_tweenFrom.empty())
            m_scene->tween(m_tweenFrom, share.toDouble());
    });
}

void GraphView::present(const GraphLayoutPtr &graphLayout, Camera camera)
{
    if (isAnimating())
        m_animation.setCurrentTime(m_animation.duration());
    constexpr int mostAnimated = 1500;
    const GraphLayoutPtr old = m_scene->graphLayout();
    const bool glides = camera != Camera::Follow && old && old->marked == graphLayout->marked
                        && old->side == graphLayout->side && isVisible()
                        && old->placement.rects != graphLayout->placement.rects
                        && graphLayout->graph().size() <= mostAnimated;
    const QTransform oldCamera = viewportTransform();
    m_sharpening->cancel();
    m_scene->setGraphLayout(graphLayout);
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

    m_tweenFrom.clear();
    if (!glides)
        return;
    // The camera jumps, so each box starts from where it was on the screen.
    const QTransform carry = oldCamera * viewportTransform().inverted();
    for (int node = 0; node < old->graph().size(); ++node)
        m_tweenFrom.push_back(old->holds(node) ? carry.mapRect(old->placeOf(node)) : QRectF());
    m_scene->tween(m_tweenFrom, 0);
    m_animation.start();
}

void GraphView::reveal(int node, bool legibly)
{
    if (m_scene->graphLayout() && node >= 0)
        revealRect(m_scene->graphLayout()->placeOf(node), legibly);
}

std::optional<ZoomView::Picture> GraphView::picture() const
{
    const GraphLayoutPtr &shown = m_scene->graphLayout();
    if (!shown)
        return std::nullopt;
    const auto placeOf = [&shown](int node) {
        return node >= 0 && node < shown->graph().size() ? shown->placeOf(node) : QRectF();
    };
    return Picture{shown->bounds,
                   legibleZoom(shown->layout),
                   shown->isStructured() ? 1.4 : 1,
                   shown->layout != Layout::Original,
                   shown->layout == Layout::Compact,
                   placeOf(shown->graph().root),
                   placeOf(m_selection)};
}

bool GraphView::pointAt(QPointF viewPoint)
{
    const int node = nodeAt(viewPoint);
    const int stack = node < 0 ? m_scene->stackAt(toScene(viewPoint)) : -1;
    m_scene->setHovered(node, stack);
    return node >= 0 || stack >= 0;
}

int GraphView::nodeAt(QPointF viewPoint) const
{
    // Far out a box is smaller than the pointer.
    constexpr double reach = 2;
    constexpr double farReach = 6;
    return m_scene->nodeAt(toScene(viewPoint), (zoom() < 0.4 ? farReach : reach) / zoom());
}

std::vector<int> GraphView::edgesAt(QPointF viewPoint) const
{
    constexpr double reach = 4;
    return m_scene->edgesAt(toScene(viewPoint), reach / zoom());
}

void GraphView::clickAt(QPointF viewPoint)
{
    const int node = nodeAt(viewPoint);
    const int index = node < 0 ? m_scene->stackAt(toScene(viewPoint)) : -1;
    if (index < 0) {
        if (const std::vector<int> edges = node < 0 ? edgesAt(viewPoint) : std::vector<int>();
            edges.empty())
            emit chosen(node);
        else
            emit edgesChosen(edges, std::nullopt);
        return;
    }
    const StructureLayout::Stack &stack = m_scene->graphLayout()->stacks[index];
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
                                     : viewport()->mapToGlobal(mapFromScene(
                                         m_scene->graphLayout()->placeOf(node).center())));
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    const GraphLayoutPtr &graphLayout = m_scene->graphLayout();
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

void GraphView::changeEvent(QEvent *event)
{
    if (isThemeChange(*event))
        m_scene->followTheme();
    QGraphicsView::changeEvent(event);
}

bool GraphView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        m_scene->setHovered(-1);
    } else if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const int node = nodeAt(help->pos());
        const int stack = m_scene->stackAt(toScene(help->pos()));
        const QStringList lines = node >= 0 ? descriptionOf(*m_scene->graphLayout()->marked, node)
                                  : stack >= 0
                                      ? stackTooltip(*m_scene->graphLayout(), stack)
                                      : arrowTooltip(m_scene->graphLayout(), edgesAt(help->pos()));
        QToolTip::showText(help->globalPos(), plainTooltip(lines), viewport());
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

/// One drawing at a time: a pan asks for many, and only the last matters.
void GraphView::sharpenPicture()
{
    const GraphLayoutPtr &graphLayout = m_scene->graphLayout();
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
            m_scene->setSharpPart(part, image);
            if (m_sharpenAgain)
                sharpenPicture();
        });
}

} // namespace incmap
