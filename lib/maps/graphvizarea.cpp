#include "maps/graphvizarea.h"

namespace incmap {
namespace {

class AreaCursor
{
public:
    AreaCursor(std::string_view text, int start)
        : m_text(text)
        , m_rest(text.substr(start))
    {}

    int position() const { return int(m_text.size() - m_rest.size()); }
    bool take(std::string_view literal) { return takePrefix(m_rest, literal); }

    /// The value after `opening`, which ends with its quote. A missing attribute has no span.
    Span takeValue(std::string_view opening)
    {
        if (!take(opening))
            return {};
        const int begin = position();
        m_rest.remove_prefix(std::min(m_rest.find('"'), m_rest.size()));
        const int end = position();
        take("\"");
        return {begin, end};
    }

    bool takeNumberBefore(char separator, int &value)
    {
        constexpr std::size_t mostDigits = 8;
        std::size_t size = 0;
        for (; size < std::min(mostDigits, m_rest.size()) && isDigit(m_rest[size]); ++size)
            value = value * 10 + (m_rest[size] - '0');
        if (size == 0 || size == m_rest.size() || m_rest[size] != separator)
            return false;
        m_rest.remove_prefix(size + 1);
        return true;
    }

private:
    std::string_view m_text;
    std::string_view m_rest;
};

} // namespace

// Flattened, so that each literal is compared in line.
[[gnu::flatten]] std::optional<Area> takeGraphvizArea(std::string_view text, int &at)
{
    AreaCursor cursor(text, at);
    if (!cursor.take("\n<area shape=\"rect\""))
        return std::nullopt;
    Area area;
    area.id = cursor.takeValue(" id=\"");
    area.href = cursor.takeValue(" href=\"");
    area.title = cursor.takeValue(" title=\"");
    area.alt = cursor.takeValue(" alt=\"");
    if (!cursor.take(" coords=\""))
        return std::nullopt;
    const int coords = cursor.position();
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    if (!cursor.takeNumberBefore(',', left) || !cursor.takeNumberBefore(',', top)
        || !cursor.takeNumberBefore(',', right) || !cursor.takeNumberBefore('"', bottom)) {
        return std::nullopt;
    }
    area.coords = {coords, cursor.position() - 1};
    if (!cursor.take("/>") || right < left || bottom < top)
        return std::nullopt;
    area.bounds = QRectF(left, top, right - left, bottom - top);
    area.element = {at + 1, cursor.position()};
    at = area.element.end;
    return area;
}

} // namespace incmap
