#pragma once

#include "base/points.h"
#include "gui/canvas/linebitmap.h"

#include <QGraphicsItem>
#include <QPen>

#include <span>

namespace incmap {

/// Many edges as one item, painted only where exposed.
class EdgeLayer final : public QGraphicsItem
{
public:
    struct Stroke
    {
        Points curve; ///< Cubic Bezier points.
        QColor colour;
        Qt::PenStyle style = Qt::SolidLine;
        /// The arrowhead is at the start.
        bool pointsBack = false;
        /// Marked with a ring halfway, for the hidden boxes that it passes.
        bool isBridge = false;
        /// False where it joins another edge, whose head it shares.
        bool hasHead = true;
        /// What it draws, if either: an edge of the graph, or an arrow of its Structure layout.
        int edge = -1;
        int arrow = -1;
    };

    /// `width` is in device-independent pixels, at any zoom.
    explicit EdgeLayer(double width);

    void setStrokes(std::vector<Stroke> strokes);
    const std::vector<Stroke> &strokes() const { return m_strokes; }
    /// The nearest within `reach`; null if there is none.
    const Stroke *strokeAt(QPointF point, double reach) const;
    /// Paints every stroke in this colour; invalid to use their own.
    void setTint(const QColor &colour);

    QRectF boundingRect() const override { return m_bounds; }
    /// Empty, so that clicks pass through.
    QPainterPath shape() const override { return {}; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    /// As much of a stroke as is in sight.
    struct Part
    {
        const Stroke *stroke;
        std::span<const QPointF> points;
    };

    const QColor &colourOf(const Stroke &stroke) const
    {
        return m_tint.isValid() ? m_tint : stroke.colour;
    }
    void paintFinely(QPainter &painter, const std::vector<Part> &parts, double width) const;
    /// `area` is in the widget's coordinates.
    void paintRoughly(QPainter &painter, const std::vector<Part> &parts, const QRectF &area);

    double m_width;
    QColor m_tint;
    std::vector<Stroke> m_strokes;
    std::vector<QRectF> m_extents;
    QRectF m_bounds;
    LineBitmap m_bitmap;
    /// What the bitmap was drawn for; a hover repaints it unchanged.
    std::optional<std::pair<QTransform, QRect>> m_drawnFor;
};

/// From a point to the curve of the first `count` cubic Bezier points.
double distanceToCurve(const Points &points, qsizetype count, QPointF point);

} // namespace incmap
