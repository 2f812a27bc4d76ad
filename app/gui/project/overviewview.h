#pragma once

#include "gui/canvas/zoomview.h"
#include "gui/project/overviewscene.h"

#include <QVariantAnimation>

namespace incmap {

/// Shows the overview, and turns clicks and keys into changes of the document.
class OverviewView final : public ZoomView
{
    Q_OBJECT

public:
    explicit OverviewView(Document *document);

    OverviewScene *overviewScene() const { return m_scene; }
    /// Within one project, boxes glide to their new places.
    void present(const ProjectLayoutPtr &layout);
    void emphasise();
    bool isAnimating() const { return m_animation.state() == QAbstractAnimation::Running; }

private:
    std::optional<Picture> picture() const override;
    bool pointAt(QPointF viewPoint) override;
    void clickAt(QPointF viewPoint) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;

    /// Null while the one on show is of an earlier release.
    const ProjectLayout *current() const;
    /// The closed box or the arrow at a point; else the open folder there.
    std::pair<int, const OverviewLayout::Arrow *> targetAt(QPointF viewPoint) const;
    /// What is aimed at for a box: of an open folder, its heading.
    QRectF handleOf(int item) const;
    int itemInDirection(Qt::Key key) const;
    void activate(int item, QPointF viewPoint);

    Document *m_document;
    OverviewScene *m_scene = new OverviewScene(this);
    QVariantAnimation m_animation;
    QHash<int, QRectF> m_tweenFrom;
    /// The folder that was opened or closed, and where, until the next layout.
    std::optional<std::pair<int, QPointF>> m_toggled;
};

} // namespace incmap
