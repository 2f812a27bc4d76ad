#pragma once

#include "gui/canvas/graphscene.h"
#include "gui/canvas/zoomview.h"

#include <QVariantAnimation>

namespace incmap {

/// Shows a GraphScene, and turns clicks and keys into requests. A mode with gestures of its own
/// filters the events of this view and of its viewport.
class GraphView final : public ZoomView
{
    Q_OBJECT

public:
    enum class Camera {
        Keep,
        /// Like Keep, but the boxes are in the user's hand, and do not glide.
        Follow,
        Frame,
    };

    explicit GraphView(QWidget *parent = nullptr);

    GraphScene *graphScene() const { return m_scene; }
    /// When the graph stays the same, boxes glide to their new places.
    void present(const GraphLayoutPtr &graphLayout, Camera camera);
    bool isAnimating() const { return m_animation.state() == QAbstractAnimation::Running; }

    /// Scrolls a box into view; with `legibly`, also zooms in until it can be read.
    void reveal(int node, bool legibly = false);
    int nodeAt(QPointF viewPoint) const;
    void setSelection(int node) { m_selection = node; }

signals:
    /// -1 to select nothing.
    void chosen(int node);
    void activated(int node);
    /// By a click, or by Space. `key` is as in StackChoices.
    void stackToggled(int key, bool open);
    void menuRequested(int node, const QPoint &globalPosition);
    /// An arrow was clicked, and with the right button if there is a position for its menu.
    void edgesChosen(const std::vector<int> &edges, std::optional<QPoint> menuPosition);

private:
    std::optional<Picture> picture() const override;
    bool pointAt(QPointF viewPoint) override;
    void clickAt(QPointF viewPoint) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;

    void sharpenPicture();
    std::vector<int> edgesAt(QPointF viewPoint) const;

    GraphScene *m_scene = new GraphScene(this);
    Job *m_sharpening = new Job(this);
    QVariantAnimation m_animation;
    std::vector<QRectF> m_tweenFrom;
    int m_selection = -1;
    bool m_sharpenAgain = false;
    /// The stack that was clicked, and where, until the next layout.
    std::optional<std::pair<int, QPointF>> m_clickedStack;
};

} // namespace incmap
