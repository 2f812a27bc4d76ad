#pragma once

#include "gui/canvas/graphview.h"

namespace incmap {

/// The sides of a box that one of its eight handles moves.
std::vector<Qt::Edges> allHandles();
QPointF handlePosition(const QRectF &box, Qt::Edges handle);

/// What the editor draws over the graph, at sizes that ignore the zoom. Geometry is in map pixels.
class Overlay final : public QWidget
{
    Q_OBJECT

public:
    struct Selected
    {
        std::vector<QRectF> boxes;
        bool hasHandles = false;
        Points curve; ///< Of a selected include.
    };
    /// The gesture under way.
    struct Feedback
    {
        QRectF band = {};
        std::vector<QLineF> guides = {};
        std::optional<QLineF> arrow = {};
        bool arrowRemoves = false;
    };

    explicit Overlay(GraphView *view);

    const Selected &selected() const { return m_selected; }
    void setSelected(Selected selected);
    void setFeedback(Feedback feedback);

private:
    void paintEvent(QPaintEvent *event) override;

    GraphView *m_view;
    Selected m_selected;
    Feedback m_feedback;
};

QPainterPath pathOfCurve(const Points &curve);

} // namespace incmap
