#include "gui/documents/bitmap.h"

#include "base/limits.h"

#include <QBuffer>
#include <QImageReader>

#include <mutex>

namespace incmap {

QImage readBitmap(const QByteArray &bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    const QByteArray format = bytes.isEmpty() ? QByteArray() : reader.format();
    // Not SVG, which can name other files.
    if (format != "png" && format != "gif" && format != "jpeg")
        return {};
    // Qt's own limit is lower than ours, at up to eight bytes a pixel.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit,
                   int(limits::imagePixels * 8 / limits::mebibyte) + 1);
    const QSize size = reader.size();
    return qint64(size.width()) * size.height() > limits::imagePixels ? QImage() : reader.read();
}

} // namespace incmap
