#pragma once

#include "gui/canvas/graphview.h"

namespace incmap {

/// The whole graph in the corner of a view, shown while part of it is off screen. A click or a
/// drag moves the view.
class Minimap final : public QWidget
{
    Q_OBJECT

public:
    explicit Minimap(GraphView *view);

    void setWanted(bool wanted);

private:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

    void follow();
    QTransform fromScene() const;
    QPixmap drawBoxes() const;

    GraphView *m_view;
    bool m_wanted = true;
    QPixmap m_boxes;
};

} // namespace incmap
