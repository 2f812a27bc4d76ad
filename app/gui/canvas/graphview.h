#pragma once

#include "gui/canvas/graphscene.h"

#include <QGraphicsView>
#include <QTimer>
#include <QVariantAnimation>

namespace incmap {

/// Shows a GraphScene, and turns the mouse and the keys into zooming, panning and requests. A mode
/// with gestures of its own filters the events of this view and of its viewport.
class GraphView final : public QGraphicsView
{
    Q_OBJECT

public:
    enum class Camera {
        Keep,
        /// Like Keep, but the boxes are in the user's hand, and do not glide.
        Follow,
        /// Fits the layout, but not so small that a packed layout cannot be read.
        Frame,
    };

    explicit GraphView(QWidget *parent = nullptr);

    GraphScene *graphScene() const { return m_scene; }
    /// When the graph stays the same, boxes glide to their new places.
    void present(const GraphLayoutPtr &graphLayout, Camera camera);
    bool isAnimating() const { return m_animation.state() == QAbstractAnimation::Running; }
    /// The user has not zoomed or panned since the view was last framed.
    bool isFramed() const { return m_framed; }

    double zoom() const { return transform().m11(); }
    /// Keeps the scene under `anchor`, a point of the viewport, where it is.
    void zoomTo(double zoom, std::optional<QPointF> anchor = {});
    /// A step is one notch of the wheel.
    void zoomBySteps(double steps, std::optional<QPointF> anchor = {});
    void fit();
    /// Puts a point of the scene at a point of the viewport.
    void place(QPointF scenePoint, QPointF viewPoint, double zoom);
    /// Scrolls a box into view; with `legibly`, also zooms in until it can be read.
    void reveal(int node, bool legibly = false);
    QRectF visibleRect() const;
    QPointF toScene(QPointF viewPoint) const
    {
        return viewportTransform().inverted().map(viewPoint);
    }
    int nodeAt(QPointF viewPoint) const;
    void setSelection(int node) { m_selection = node; }

signals:
    /// -1 to select nothing.
    void chosen(int node);
    void activated(int node);
    /// By a click, or by Space. `key` is as in StackChoices.
    void stackToggled(int key, bool open);
    void menuRequested(int node, const QPoint &globalPosition);
    void cameraMoved();
    void resized();

private:
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;

    void sharpenPicture();
    void frame(bool legibly);
    void keepStackAt(int key, QPointF viewPoint);
    /// The layout is too long for one screen, and is read like a page.
    bool scrolls() const;
    void panBy(QPointF pixels);
    /// Stops at the top and the bottom of the picture.
    void scrollBy(double pixels);
    void clickAt(QPointF viewPoint);
    double fittedZoom() const;
    QPointF viewCentre() const { return QRectF(viewport()->rect()).center(); }

    GraphScene *m_scene = new GraphScene(this);
    Job *m_sharpening = new Job(this);
    QVariantAnimation m_animation;
    std::vector<QRectF> m_tweenFrom;
    int m_selection = -1;
    bool m_framed = true;
    bool m_sharpenAgain = false;
    /// The stack that was clicked, and where, until the next layout.
    std::optional<std::pair<int, QPointF>> m_clickedStack;
    std::optional<QPointF> m_pressedAt;
    bool m_panning = false;
};

} // namespace incmap
