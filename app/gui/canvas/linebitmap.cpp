#include "gui/canvas/linebitmap.h"

#include <algorithm>
#include <cmath>

namespace incmap {
namespace {

constexpr bool isOnDash(int position)
{
    return position % 8 < 5;
}

} // namespace

void LineBitmap::reset(QSize size)
{
    m_size = size;
    m_pixels.assign(std::size_t(size.width()) * size.height(), 0);
}

void LineBitmap::drawPolyline(const QPolygonF &points, QRgb colour, Qt::PenStyle style)
{
    for (qsizetype i = 1; i < points.size(); ++i)
        drawLine(points[i - 1], points[i], colour, style != Qt::SolidLine);
}

QImage LineBitmap::image() const
{
    return {reinterpret_cast<const uchar *>(m_pixels.data()), m_size.width(), m_size.height(),
            QImage::Format_ARGB32_Premultiplied};
}

void LineBitmap::drawLine(QPointF from, QPointF to, QRgb colour, bool dashed)
{
    if (from.y() > to.y())
        std::swap(from, to);
    const double width = m_size.width();
    if (to.y() < 0 || from.y() >= m_size.height() || std::max(from.x(), to.x()) < 0
        || std::min(from.x(), to.x()) >= width)
        return;

    const double slope = (to.x() - from.x()) / std::max(to.y() - from.y(), 1e-6);
    const bool steep = std::abs(slope) < 1;
    const int last = int(std::min(to.y(), m_size.height() - 1.0));
    double start = from.x() + slope * std::max(0.0, -from.y());
    for (int y = int(std::max(from.y(), 0.0)); y <= last; ++y) {
        const double end = y + 1 > to.y() ? to.x() : from.x() + slope * (y + 1 - from.y());
        const double low = std::min(start, end);
        const double high = std::max(start, end);
        start = end;
        if (high < 0 || low >= width)
            continue;
        const int left = int(std::clamp(steep ? (low + high) / 2 : low + 0.5, 0.0, width - 1));
        const int right = steep ? left + 1 : std::max(left + 1, int(std::min(high + 0.5, width)));
        QRgb *row = &m_pixels[std::size_t(y) * m_size.width()];
        if (!dashed) {
            std::fill(row + left, row + right, colour);
            continue;
        }
        for (int x = left; x < right; ++x) {
            if (isOnDash(steep ? y : x))
                row[x] = colour;
        }
    }
}

} // namespace incmap
