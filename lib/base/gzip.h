#pragma once

#include "base/problem.h"

#include <QByteArray>

#include <string_view>

namespace incmap {

// These use zlib, because libarchive skips the checksum and so reads a damaged map as a sound one.

bool isGzip(std::string_view bytes);
/// Refuses output past limits::fileBytes.
Result<QByteArray> gunzip(std::string_view bytes, const QString &name);
/// Up to `count` bytes from the start of a stream that may be cut short.
QByteArray gunzipStart(std::string_view bytes, qsizetype count);
Result<QByteArray> gzip(std::string_view bytes, const QString &name);

} // namespace incmap
