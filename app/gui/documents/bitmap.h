#pragma once

#include <QImage>

namespace incmap {

/// Decodes an image, unless it is past the limits or not a bitmap.
QImage readBitmap(const QByteArray &bytes);

} // namespace incmap
