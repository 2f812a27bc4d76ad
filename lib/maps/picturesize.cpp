#include "maps/picturesize.h"

#include "base/limits.h"
#include "maps/tagscanner.h"

#include <QtEndian>

namespace incmap {
namespace {

QSizeF jpegSize(std::string_view bytes)
{
    for (std::size_t at = 2; at + 9 <= bytes.size() && bytes[at] == '\xFF';) {
        const auto marker = static_cast<unsigned char>(bytes[at + 1]);
        const auto number = [&](int offset) {
            return qFromBigEndian<quint16>(&bytes[at + offset]);
        };
        if (marker >= 0xC0 && marker <= 0xC2)
            return QSize(number(7), number(5));
        at += 2 + number(2);
    }
    return {};
}

double svgLength(std::string_view text)
{
    const double scale = takeSuffix(text, "pt") ? 96.0 / 72 : 1;
    takeSuffix(text, "px");
    bool isNumber = false;
    const double value = bytesOf(text).toDouble(&isNumber);
    return isNumber ? value * scale : -1;
}

} // namespace

QSizeF pictureSizeOf(std::string_view start)
{
    QSizeF size;
    if (start.starts_with("\x89PNG") && start.size() >= 24) {
        size = QSize(qFromBigEndian<qint32>(&start[16]), qFromBigEndian<qint32>(&start[20]));
    } else if (start.starts_with("GIF8") && start.size() >= 10) {
        size = QSize(qFromLittleEndian<quint16>(&start[6]), qFromLittleEndian<quint16>(&start[8]));
    } else if (start.starts_with("\xFF\xD8")) {
        size = jpegSize(start);
    } else if (TagScanner tags(start); tags.next() && tags.opens("svg")) {
        return {svgLength(tags.value("width")), svgLength(tags.value("height"))};
    }
    const bool shrunk = std::max(size.width(), size.height()) >= limits::imageSide - 1;
    return shrunk ? QSizeF() : size;
}

} // namespace incmap
