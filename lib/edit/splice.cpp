#include "edit/splice.h"

namespace incmap {

QByteArray spliced(const QByteArray &text, Splices splices)
{
    std::ranges::stable_sort(splices, {}, [](const Splice &splice) {
        return std::pair(splice.span.begin, splice.span.end);
    });
    QByteArray result;
    result.reserve(text.size());
    int copied = 0;
    for (const Splice &splice : splices) {
        Q_ASSERT(copied <= splice.span.begin && splice.span.end <= text.size());
        result.append(text.constData() + copied, splice.span.begin - copied).append(splice.text);
        copied = splice.span.end;
    }
    return result.append(text.constData() + copied, text.size() - copied);
}

Splice spliceBetween(const QByteArray &from, const QByteArray &to)
{
    const auto head =
        int(std::mismatch(from.begin(), from.end(), to.begin(), to.end()).first - from.begin());
    const auto tail =
        int(std::mismatch(from.rbegin(), from.rend() - head, to.rbegin(), to.rend() - head).first
            - from.rbegin());
    return {{head, int(from.size()) - tail}, to.mid(head, to.size() - head - tail)};
}

} // namespace incmap
