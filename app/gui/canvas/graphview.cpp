#include "gui/canvas/graphview.h"

#include "base/tr.h"
#include "gui/canvas/navigation.h"
#include "gui/look/widgets.h"
#include "report/graphwords.h"

#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>

namespace incmap {
namespace {

constexpr double closestZoom = 8;

QStringList stackTooltip(const GraphLayout &graphLayout, int index)
{
    constexpr std::size_t mostNamed = 12;
    const StructureLayout::Stack &stack = graphLayout.stacks[index];
    if (stack.isOpen)
        return {Tr::tr("Click to close")};
    QStringList lines;
    for (std::size_t i = 0; i < std::min(stack.nodes.size(), mostNamed); ++i)
        lines.append(markedLabelOf(*graphLayout.marked, stack.nodes[i]));
    return lines << Tr::tr("Click to show all %1").arg(stack.nodes.size());
}

} // namespace

GraphView::GraphView(QWidget *parent)
    : QGraphicsView(parent)
{
    setScene(m_scene);
    setAccessibleName(Tr::tr("Include graph"));
    setRenderHint(QPainter::Antialiasing);
    setOptimizationFlags(DontSavePainterState | DontAdjustForAntialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    // The scene paints its own background, so nothing behind it need be painted first.
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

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
    if (camera == Camera::Frame)
        frame(graphLayout->layout != Layout::Original);
    else if (m_clickedStack)
        keepStackAt(m_clickedStack->first, m_clickedStack->second);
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

void GraphView::zoomTo(double zoom, std::optional<QPointF> anchor)
{
    if (!m_scene->graphLayout())
        return;
    QPointF at = anchor.value_or(viewCentre());
    if (!anchor && m_selection >= 0 && m_scene->graphLayout()->shows(m_selection)
        && visibleRect().intersects(m_scene->item(m_selection)->rect()))
        at = viewportTransform().map(m_scene->item(m_selection)->rect().center());
    place(toScene(at), at, std::clamp(zoom, std::min(0.2, fittedZoom() / 2), closestZoom));
}

void GraphView::zoomBySteps(double steps, std::optional<QPointF> anchor)
{
    zoomTo(zoom() * std::pow(1.25, steps), anchor);
}

void GraphView::fit()
{
    if (m_scene->graphLayout())
        frame(false);
}

/// The camera is the scene rectangle, which leaves no scroll bars to round or to overflow.
void GraphView::place(QPointF scenePoint, QPointF viewPoint, double zoom)
{
    const QPointF corner = scenePoint * zoom - viewPoint;
    setTransform(QTransform::fromScale(zoom, zoom));
    setSceneRect(
        {QPointF(std::round(corner.x()), std::round(corner.y())) / zoom, QSizeF(1, 1) / zoom});
    m_framed = false;
    emit cameraMoved();
}

void GraphView::reveal(int node, bool legibly)
{
    const GraphLayoutPtr &graphLayout = m_scene->graphLayout();
    if (!graphLayout || node < 0 || !graphLayout->holds(node))
        return;
    const QRectF box = graphLayout->placeOf(node);
    const bool zoomsIn = legibly && zoom() < legibleZoom(graphLayout->layout) * 0.95;
    if (!zoomsIn && visibleRect().contains(box))
        return;
    // Toward the middle, but no further than the graph goes.
    const double wanted = zoomsIn ? 1 : zoom();
    const QSizeF visible = QSizeF(viewport()->size()) / wanted;
    const QRectF all =
        graphLayout->bounds.adjusted(-viewMargin, -viewMargin, viewMargin, viewMargin);
    const auto centre = [](double at, double low, double high, double span) {
        return high - low <= span ? (low + high) / 2
                                  : std::clamp(at, low + span / 2, high - span / 2);
    };
    place({centre(box.center().x(), all.left(), all.right(), visible.width()),
           centre(box.center().y(), all.top(), all.bottom(), visible.height())},
          viewCentre(), wanted);
}

QRectF GraphView::visibleRect() const
{
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

int GraphView::nodeAt(QPointF viewPoint) const
{
    // Far out a box is smaller than the pointer.
    constexpr double reach = 2;
    constexpr double farReach = 6;
    return m_scene->nodeAt(toScene(viewPoint), (zoom() < 0.4 ? farReach : reach) / zoom());
}

void GraphView::wheelEvent(QWheelEvent *event)
{
    const bool isTouchpad = event->phase() != Qt::NoScrollPhase && !event->pixelDelta().isNull();
    const QPoint turn = event->angleDelta();

    if (isTouchpad && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(event->pixelDelta());
    else if (event->modifiers().testFlag(Qt::ShiftModifier) || turn.y() == 0)
        panBy(turn);
    else if (scrolls() && !event->modifiers().testFlag(Qt::ControlModifier))
        scrollBy(turn.y());
    else
        zoomBySteps(turn.y() / 120.0, event->position());
    event->accept();
}

void GraphView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_pressedAt = event->position();
    else
        event->ignore();
}

void GraphView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressedAt) {
        const int node = nodeAt(event->position());
        const int stack = node < 0 ? m_scene->stackAt(toScene(event->position())) : -1;
        m_scene->setHovered(node, stack);
        viewport()->setCursor(node >= 0 || stack >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    const QPointF moved = event->position() - *m_pressedAt;
    m_panning = m_panning || moved.manhattanLength() >= QApplication::startDragDistance();
    if (m_panning) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        panBy(moved);
        m_pressedAt = event->position();
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_pressedAt && !m_panning && event->button() == Qt::LeftButton)
        clickAt(event->position());
    m_pressedAt.reset();
    m_panning = false;
    viewport()->unsetCursor();
}

void GraphView::clickAt(QPointF viewPoint)
{
    const int node = nodeAt(viewPoint);
    const int index = node < 0 ? m_scene->stackAt(toScene(viewPoint)) : -1;
    if (index < 0) {
        emit chosen(node);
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
    if (node < 0)
        return;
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
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        scrollBy(viewport()->height() * (key == Qt::Key_PageUp ? 0.8 : -0.8));
    } else if (key == Qt::Key_Space && graphLayout && m_selection >= 0
               && graphLayout->stackAround(m_selection)) {
        emit stackToggled(graphLayout->stackAround(m_selection)->key,
                          !graphLayout->stackAround(m_selection)->isOpen);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_selection >= 0) {
        emit activated(m_selection);
    } else if (key == Qt::Key_Escape) {
        emit chosen(-1);
    } else {
        event->ignore();
    }
}

void GraphView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    if (m_framed && m_scene->graphLayout())
        frame(m_scene->graphLayout()->layout != Layout::Original);
    emit resized();
}

void GraphView::changeEvent(QEvent *event)
{
    if (isThemeChange(*event))
        m_scene->restyle();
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
                                  : stack >= 0 ? stackTooltip(*m_scene->graphLayout(), stack)
                                               : QStringList();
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

void GraphView::frame(bool legibly)
{
    const GraphLayout &graphLayout = *m_scene->graphLayout();
    const QRectF &bounds = graphLayout.bounds;
    // A small graph is enlarged, but not by so little that it would only blur.
    const double largest = graphLayout.isStructured() && fittedZoom() > 1.15 ? 1.4 : 1;
    double fitted = std::min(fittedZoom(), largest);
    const bool overflows = legibly && fitted < legibleZoom(graphLayout.layout);
    if (overflows)
        fitted = std::clamp((viewport()->width() - 2 * viewMargin) / std::max(1.0, bounds.width()),
                            legibleZoom(graphLayout.layout), 1.0);

    // Bands and long pictures read from the top; a drawing hangs in the middle.
    const int root = graphLayout.graph().root;
    const bool isWide =
        bounds.width() * fitted > viewport()->width() && root >= 0 && graphLayout.shows(root);
    if (overflows || graphLayout.layout == Layout::Compact)
        place({(isWide ? graphLayout.placeOf(root) : bounds).center().x(), bounds.top()},
              {viewCentre().x(), viewMargin}, fitted);
    else
        place(bounds.center(), viewCentre(), fitted);
    m_framed = true;
}

/// Moves the view no more than it takes to bring the stack under the point.
void GraphView::keepStackAt(int key, QPointF viewPoint)
{
    const std::vector<StructureLayout::Stack> &stacks = m_scene->graphLayout()->stacks;
    const auto stack = std::ranges::find(stacks, key, &StructureLayout::Stack::key);
    if (stack == stacks.end())
        return;
    const QRectF inside = stack->rect.adjusted(6, 6, -6, -6);
    const QPointF under = toScene(viewPoint);
    place({std::clamp(under.x(), inside.left(), inside.right()),
           std::clamp(under.y(), inside.top(), inside.bottom())},
          viewPoint, zoom());
}

bool GraphView::scrolls() const
{
    const GraphLayoutPtr &graphLayout = m_scene->graphLayout();
    return graphLayout && graphLayout->layout != Layout::Original
           && graphLayout->bounds.height() * legibleZoom(graphLayout->layout)
                  > viewport()->height();
}

void GraphView::scrollBy(double pixels)
{
    if (!m_scene->graphLayout())
        return;
    const QRectF all = viewportTransform().mapRect(m_scene->graphLayout()->bounds);
    panBy({0, std::clamp(pixels, std::min(0.0, viewport()->height() - viewMargin - all.bottom()),
                         std::max(0.0, viewMargin - all.top()))});
}

void GraphView::panBy(QPointF pixels)
{
    if (!m_scene->graphLayout())
        return;
    // Some of the graph always stays in view.
    const QSizeF slack = visibleRect().size() * 0.45;
    const QRectF allowed = m_scene->graphLayout()->bounds.adjusted(-slack.width(), -slack.height(),
                                                                   slack.width(), slack.height());
    const QPointF centre = toScene(viewCentre() - pixels);
    place({std::clamp(centre.x(), allowed.left(), allowed.right()),
           std::clamp(centre.y(), allowed.top(), allowed.bottom())},
          viewCentre(), zoom());
}

double GraphView::fittedZoom() const
{
    return zoomToFit(m_scene->graphLayout()->bounds, viewport()->size());
}

} // namespace incmap
