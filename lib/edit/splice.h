#pragma once

#include "base/text.h"

#include <vector>

namespace incmap {

/// Puts `text` in place of a range of bytes.
struct Splice
{
    Span span;
    QByteArray text;
};

using Splices = std::vector<Splice>;

inline Splice insertion(int at, QByteArray text)
{
    return {{at, at}, std::move(text)};
}

/// The spans refer to `text`, and must not overlap. Insertions at one place keep their order.
QByteArray spliced(const QByteArray &text, Splices splices);

/// The shortest single splice that turns `from` into `to`.
Splice spliceBetween(const QByteArray &from, const QByteArray &to);

} // namespace incmap
