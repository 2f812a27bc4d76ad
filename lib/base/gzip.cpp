#include "base/gzip.h"

#include "base/limits.h"
#include "base/tr.h"

#define ZLIB_CONST
#include <zlib.h>

namespace incmap {
namespace {

constexpr int gzipWindow = MAX_WBITS + 16;

z_stream streamOver(std::string_view bytes)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef *>(bytes.data());
    stream.avail_in = uInt(bytes.size());
    return stream;
}

/// Inflates until the input ends or `out` holds `most` bytes. Returns zlib's last status.
int inflateUpTo(std::string_view bytes, qsizetype most, QByteArray &out)
{
    z_stream stream = streamOver(bytes);
    int status = inflateInit2(&stream, gzipWindow);
    qsizetype used = 0;
    while (status == Z_OK && used < most) {
        if (used == out.size()) {
            const qsizetype size = std::min(most, std::max<qsizetype>(used * 2, 1 << 16));
            out.reserve(size);
            out.resize(size);
        }
        stream.next_out = reinterpret_cast<Bytef *>(out.data() + used);
        stream.avail_out = uInt(out.size() - used);
        status = inflate(&stream, Z_NO_FLUSH);
        used = out.size() - stream.avail_out;
        // Several members in a row are one file.
        if (status == Z_STREAM_END && isGzip(bytes.substr(bytes.size() - stream.avail_in)))
            status = inflateReset(&stream);
    }
    inflateEnd(&stream);
    out.resize(used);
    return status;
}

} // namespace

bool isGzip(std::string_view bytes)
{
    return bytes.starts_with("\x1f\x8b");
}

Result<QByteArray> gunzip(std::string_view bytes, const QString &name)
{
    QByteArray out;
    const int status = inflateUpTo(bytes, limits::fileBytes + 1, out);
    if (out.size() > limits::fileBytes)
        return tooLarge(name, limits::fileBytes);
    if (status == Z_MEM_ERROR)
        return failure(name, 0, Tr::tr("cannot be read: %1").arg(QLatin1String(zError(status))));
    if (status != Z_STREAM_END)
        return failure(name, 0, Tr::tr("the gzip data is damaged or cut short"));
    return out;
}

QByteArray gunzipStart(std::string_view bytes, qsizetype count)
{
    QByteArray out;
    inflateUpTo(bytes, count, out);
    return out;
}

Result<QByteArray> gzip(std::string_view bytes, const QString &name)
{
    constexpr int memoryLevel = 8;
    z_stream stream = streamOver(bytes);
    int status = deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, gzipWindow, memoryLevel,
                              Z_DEFAULT_STRATEGY);
    QByteArray out(qsizetype(deflateBound(&stream, uLong(bytes.size()))), Qt::Uninitialized);
    stream.next_out = reinterpret_cast<Bytef *>(out.data());
    stream.avail_out = uInt(out.size());
    if (status == Z_OK)
        status = deflate(&stream, Z_FINISH);
    out.resize(qsizetype(stream.total_out));
    deflateEnd(&stream);
    if (status != Z_STREAM_END)
        return failure(name, 0,
                       Tr::tr("cannot be compressed: %1").arg(QLatin1String(zError(status))));
    return out;
}

} // namespace incmap
