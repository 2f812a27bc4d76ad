#pragma once

#include <QString>

namespace incmap {

/// Whether the spelling is that of a standard C, C++, POSIX or Windows header.
bool isStandardHeader(const QString &spelling);

} // namespace incmap
