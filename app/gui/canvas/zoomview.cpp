#include "gui/canvas/zoomview.h"

#include <QApplication>
#include <QWheelEvent>

#include <cmath>

namespace incmap {

double zoomToFit(const QRectF &bounds, QSizeF viewport)
{
    const QSizeF room = (viewport - QSizeF(2, 2) * viewMargin).expandedTo({1, 1});
    const QSizeF size = bounds.size().expandedTo({1, 1});
    return std::min(room.width() / size.width(), room.height() / size.height());
}

ZoomView::ZoomView(QWidget *parent)
    : QGraphicsView(parent)
{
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
}

void ZoomView::zoomTo(double zoom, std::optional<QPointF> anchor)
{
    constexpr double closestZoom = 8;
    const std::optional<Picture> shown = picture();
    if (!shown)
        return;
    QPointF at = anchor.value_or(viewCentre());
    if (!anchor && visibleRect().intersects(shown->selection))
        at = viewportTransform().map(shown->selection.center());
    place(toScene(at), at,
          std::clamp(zoom, std::min(0.2, zoomToFit(shown->bounds, viewport()->size()) / 2),
                     closestZoom));
}

void ZoomView::zoomBySteps(double steps, std::optional<QPointF> anchor)
{
    zoomTo(zoom() * std::pow(1.25, steps), anchor);
}

void ZoomView::fit()
{
    if (const std::optional<Picture> shown = picture())
        frame(*shown, false);
}

/// The camera is the scene rectangle, which leaves no scroll bars to round or to overflow.
void ZoomView::place(QPointF scenePoint, QPointF viewPoint, double zoom)
{
    const QPointF corner = scenePoint * zoom - viewPoint;
    setTransform(QTransform::fromScale(zoom, zoom));
    setSceneRect(
        {QPointF(std::round(corner.x()), std::round(corner.y())) / zoom, QSizeF(1, 1) / zoom});
    m_framed = false;
    emit cameraMoved();
}

void ZoomView::revealRect(const QRectF &box, bool legibly)
{
    const std::optional<Picture> shown = picture();
    const bool zoomsIn = shown && legibly && zoom() < shown->legibleZoom * 0.95;
    if (!shown || box.isNull() || (!zoomsIn && visibleRect().contains(box)))
        return;
    const bool staysFramed = m_framed && !zoomsIn;
    // Toward the middle, but no further than the graph goes.
    const double wanted = zoomsIn ? 1 : zoom();
    const QSizeF visible = QSizeF(viewport()->size()) / wanted;
    const QRectF all = shown->bounds.adjusted(-viewMargin, -viewMargin, viewMargin, viewMargin);
    const auto centre = [](double at, double low, double high, double span) {
        return high - low <= span ? (low + high) / 2
                                  : std::clamp(at, low + span / 2, high - span / 2);
    };
    place({centre(box.center().x(), all.left(), all.right(), visible.width()),
           centre(box.center().y(), all.top(), all.bottom(), visible.height())},
          viewCentre(), wanted);
    m_framed = staysFramed;
}

QRectF ZoomView::visibleRect() const
{
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

void ZoomView::frame()
{
    if (const std::optional<Picture> shown = picture())
        frame(*shown, shown->isPage);
}

void ZoomView::frame(const Picture &shown, bool legibly)
{
    const QRectF &bounds = shown.bounds;
    double fitted = zoomToFit(bounds, viewport()->size());
    // A small picture is enlarged, but not by so little that it would only blur.
    fitted = std::min(fitted, fitted > 1.15 ? shown.largestZoom : 1);
    const bool overflows = legibly && fitted < shown.legibleZoom;
    if (overflows)
        fitted = std::clamp((viewport()->width() - 2 * viewMargin) / std::max(1.0, bounds.width()),
                            shown.legibleZoom, 1.0);

    const bool isWide = bounds.width() * fitted > viewport()->width() && !shown.start.isNull();
    if (overflows || shown.hangsFromTop)
        place({(isWide ? shown.start : bounds).center().x(), bounds.top()},
              {viewCentre().x(), viewMargin}, fitted);
    else
        place(bounds.center(), viewCentre(), fitted);
    m_framed = true;
}

void ZoomView::keepUnder(const QRectF &box, QPointF viewPoint)
{
    const bool wasFramed = m_framed;
    if (wasFramed)
        frame();
    const QRectF inside = box.adjusted(6, 6, -6, -6);
    const QPointF under = toScene(viewPoint);
    place({std::clamp(under.x(), inside.left(), inside.right()),
           std::clamp(under.y(), inside.top(), inside.bottom())},
          viewPoint, zoom());
    m_framed = wasFramed;
}

void ZoomView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
        scrollBy(viewport()->height() * (event->key() == Qt::Key_PageUp ? 0.8 : -0.8));
    else
        event->ignore();
}

void ZoomView::wheelEvent(QWheelEvent *event)
{
    const bool isTouchpad = event->phase() != Qt::NoScrollPhase && !event->pixelDelta().isNull();
    const QPoint turn = event->angleDelta();
    const std::optional<Picture> shown = picture();
    const bool scrolls = shown && shown->isPage
                         && shown->bounds.height() * shown->legibleZoom > viewport()->height();

    if (isTouchpad && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(event->pixelDelta());
    else if (event->modifiers().testFlag(Qt::ShiftModifier) || turn.y() == 0)
        panBy(turn);
    else if (scrolls && !event->modifiers().testFlag(Qt::ControlModifier))
        scrollBy(turn.y());
    else
        zoomBySteps(turn.y() / 120.0, event->position());
    event->accept();
}

void ZoomView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_pressedAt = event->position();
    else
        event->ignore();
}

void ZoomView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressedAt) {
        viewport()->setCursor(pointAt(event->position()) ? Qt::PointingHandCursor
                                                         : Qt::ArrowCursor);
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

void ZoomView::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_pressedAt && !m_panning && event->button() == Qt::LeftButton)
        clickAt(event->position());
    m_pressedAt.reset();
    m_panning = false;
    viewport()->unsetCursor();
}

void ZoomView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    if (m_framed)
        frame();
    emit resized();
}

void ZoomView::scrollBy(double pixels)
{
    if (!picture())
        return;
    const QRectF all = viewportTransform().mapRect(picture()->bounds);
    panBy({0, std::clamp(pixels, std::min(0.0, viewport()->height() - viewMargin - all.bottom()),
                         std::max(0.0, viewMargin - all.top()))});
}

void ZoomView::panBy(QPointF pixels)
{
    if (!picture())
        return;
    // Some of the graph always stays in view.
    const QSizeF slack = visibleRect().size() * 0.45;
    const QRectF allowed =
        picture()->bounds.adjusted(-slack.width(), -slack.height(), slack.width(), slack.height());
    const QPointF centre = toScene(viewCentre() - pixels);
    place({std::clamp(centre.x(), allowed.left(), allowed.right()),
           std::clamp(centre.y(), allowed.top(), allowed.bottom())},
          viewCentre(), zoom());
}

} // namespace incmap
