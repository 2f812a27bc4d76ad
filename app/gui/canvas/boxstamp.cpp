#include "gui/canvas/boxstamp.h"

#include <QPainter>
#include <QPixmapCache>

#include <array>
#include <bit>

namespace incmap {
namespace {

/// `size` includes the `margin` on each side.
QPixmap stampOf(const BoxLook &look, QSize size, int margin, double scale)
{
    const std::array traits{look.fill.rgba(),
                            look.border.rgba(),
                            look.halo.isValid() ? look.halo.rgba() : 0,
                            uint(look.borderWidth * 16),
                            uint(size.width()),
                            uint(size.height()),
                            uint(scale * 16)};
    const QString key =
        QLatin1String("box")
        + QLatin1String(reinterpret_cast<const char *>(traits.data()), sizeof traits);
    QPixmap stamp;
    if (QPixmapCache::find(key, &stamp))
        return stamp;
    stamp = QPixmap(size);
    stamp.fill(Qt::transparent);
    QPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(margin, margin);
    painter.scale(scale, scale);
    paintRoundedBox(painter, {QPointF(), QSizeF(size - QSize(2, 2) * margin) / scale}, look);
    painter.end();
    QPixmapCache::insert(key, stamp);
    return stamp;
}

} // namespace

void stampRoundedBox(QPainter &painter, const QRectF &rect, const BoxLook &look)
{
    constexpr int largest = 1024;
    constexpr int tallest = 128;
    const double ratio = painter.device()->devicePixelRatio();
    const QTransform world = painter.worldTransform();
    const QRectF exact = (world * QTransform::fromScale(ratio, ratio)).mapRect(rect);
    // In steps, so that a zoom does not make new stamps for every frame.
    const double scale = std::ceil(world.m11() * ratio * 16) / 16;
    const int margin = int(std::ceil(haloReach * scale));
    const int cap = margin + int(std::ceil(7 * scale));
    // Dashes would not meet where the two parts do.
    if (look.borderStyle != Qt::SolidLine || exact.width() < 2 * cap || exact.width() > largest
        || exact.height() > tallest) {
        paintRoundedBox(painter, rect, look);
        return;
    }

    const QRect target = QRect(exact.topLeft().toPoint(), exact.size().toSize())
                             .adjusted(-margin, -margin, margin, margin);
    const QPixmap stamp =
        stampOf(look, {int(std::bit_ceil(uint(std::max(256, target.width())))), target.height()},
                margin, scale);
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter.drawPixmap(target.topLeft(), stamp, QRect(0, 0, target.width() - cap, target.height()));
    painter.drawPixmap(target.topLeft() + QPoint(target.width() - cap, 0), stamp,
                       QRect(stamp.width() - cap, 0, cap, target.height()));
    painter.setWorldTransform(world);
}

} // namespace incmap
