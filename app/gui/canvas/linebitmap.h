#pragma once

#include <QImage>
#include <QPolygonF>

#include <vector>

namespace incmap {

/// Draws hairlines with no antialiasing, a run of pixels at a time. The edges of a wide graph are
/// long and nearly level, and QPainter, which steps through every pixel, takes 30 times as long
/// over 20,000.
class LineBitmap
{
public:
    /// Starts again, transparent. The memory is kept from one frame to the next.
    void reset(QSize size);
    /// `points` are in pixels, and may lie outside. Any style but a solid line is drawn dashed.
    void drawPolyline(const QPolygonF &points, QRgb colour, Qt::PenStyle style);
    /// Shares the pixels, until the next reset().
    QImage image() const;

private:
    void drawLine(QPointF from, QPointF to, QRgb colour, bool dashed);

    QSize m_size;
    std::vector<QRgb> m_pixels;
};

} // namespace incmap
