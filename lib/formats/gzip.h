#pragma once

#include "model/problem.h"

#include <QByteArray>

#include <string_view>

namespace incmap {

bool isGzip(std::string_view bytes);
/// Refuses output past limits::fileBytes.
Result<QByteArray> gunzip(std::string_view bytes, const QString &name);
/// Up to `count` bytes from the start of a stream that may be cut short.
QByteArray gunzipStart(std::string_view bytes, qsizetype count);
QByteArray gzip(std::string_view bytes);

} // namespace incmap
