#include "maps/sparsefile.h"

#include "base/text.h"

namespace incmap {
namespace {

void appendLine(SparseFile::Text &text, std::optional<std::string_view> line)
{
    if (line)
        text.bytes.append(line->data(), qsizetype(line->size()));
    text.bytes += '\n';
    text.hasGaps |= !line;
}

} // namespace

bool SparseFile::apply(const std::vector<Hunk> &hunks)
{
    std::vector<Line> next;
    std::size_t at = 0;
    for (const Hunk &hunk : hunks) {
        if (std::size_t(hunk.oldStart) < at)
            return false;
        extendTo(hunk.oldStart);
        next.insert(next.end(), m_current.begin() + qsizetype(at),
                    m_current.begin() + hunk.oldStart);
        at = hunk.oldStart;
        for (const auto &[sign, text] : hunk.lines) {
            if (sign == '+') {
                next.push_back({-1, text});
                continue;
            }
            extendTo(at + 1);
            const Line line = m_current[at++];
            const std::optional<std::string_view> known = textOf(line);
            if (known && trimmed(*known) != trimmed(text))
                return false;
            if (!known)
                m_original[line.origin] = text;
            if (sign == ' ')
                next.push_back(line);
        }
        m_reachesEnd |= hunk.reachesEnd;
    }
    next.insert(next.end(), m_current.begin() + qsizetype(at), m_current.end());
    m_current = std::move(next);
    return true;
}

SparseFile::Text SparseFile::before() const
{
    Text text;
    for (const std::optional<std::string_view> &line : m_original)
        appendLine(text, line);
    return text;
}

SparseFile::Text SparseFile::after() const
{
    Text text;
    for (const Line &line : m_current)
        appendLine(text, textOf(line));
    return text;
}

std::optional<std::string_view> SparseFile::textOf(const Line &line) const
{
    return line.origin < 0 ? line.added : m_original[line.origin];
}

void SparseFile::extendTo(std::size_t count)
{
    while (m_current.size() < count) {
        m_current.push_back({int(m_original.size()), {}});
        m_original.emplace_back();
    }
}

} // namespace incmap
