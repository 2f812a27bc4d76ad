#pragma once

#include <QByteArrayList>

namespace incmap {

/// The headers that the C++ standard gives for a name such as "std::sort", with the lightest first.
/// A library often has it from others too, but another library need not. Empty for most of the rare
/// names, and for those of C.
QByteArrayList standardHeadersOf(const QByteArray &name);

/// Whether <iosfwd> announces it.
bool isStreamType(const QByteArray &name);

} // namespace incmap
