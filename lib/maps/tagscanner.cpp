#include "maps/tagscanner.h"

#include "base/limits.h"
#include "base/tr.h"

#include <array>

namespace incmap {
namespace {

constexpr auto endsName = [] {
    std::array<bool, 256> table{};
    for (const char c : std::string_view(" \t\n\r\f/>="))
        table[static_cast<unsigned char>(c)] = true;
    return table;
}();

} // namespace

TagScanner::TagScanner(std::string_view text, int start)
    : m_text(text)
    , m_position(start)
{
    m_attributes.reserve(8);
}

bool TagScanner::next()
{
    if (m_fault != Fault::None || !skipRawText())
        return false;
    std::size_t textStart = m_position;
    while ((m_position = m_text.find('<', m_position)) != std::string_view::npos) {
        const std::string_view rest = m_text.substr(m_position + 1);
        if (rest.empty() || rest == "/")
            return stop(Fault::CutShort);
        if (isLetter(rest[0]) || (rest[0] == '/' && isLetter(rest[1]))) {
            m_before = {int(textStart), int(m_position)};
            return readTag();
        }
        if (rest[0] == '!' || rest[0] == '?' || rest[0] == '/') {
            if (!skipNonTag())
                return stop(Fault::CutShort);
            textStart = m_position;
        } else {
            ++m_position;
        }
    }
    m_position = m_text.size();
    return false;
}

std::optional<Problem> TagScanner::fault(const QString &file) const
{
    if (m_fault == Fault::None)
        return std::nullopt;
    const int line = lineAt(m_text, m_position);
    if (m_fault == Fault::CutShort) {
        return Problem{
            file, line,
            Tr::tr("the file is cut short: what starts on line %1 is never closed").arg(line)};
    }
    return Problem{file, line,
                   Tr::tr("too many attributes: the limit is %1").arg(limits::attributes)};
}

const Attribute *TagScanner::attribute(std::string_view name) const
{
    for (const Attribute &attribute : m_attributes) {
        if (equalsIgnoringCase(attribute.name, name))
            return &attribute;
    }
    return nullptr;
}

Span TagScanner::valueSpan(std::string_view name) const
{
    const Attribute *found = attribute(name);
    return found ? found->value : Span();
}

bool TagScanner::hasClass(std::string_view name) const
{
    for (std::string_view rest = value("class"); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        if (word == name)
            return true;
        rest.remove_prefix(std::min(rest.size(), word.size() + 1));
    }
    return false;
}

std::string_view TagScanner::textAfter() const
{
    const std::string_view rest = m_text.substr(m_span.end);
    return rest.substr(0, rest.find('<'));
}

bool TagScanner::skipPast(std::string_view end, std::size_t from)
{
    const std::size_t found = m_text.find(end, from);
    if (found == std::string_view::npos)
        return false;
    m_position = found + end.size();
    return true;
}

bool TagScanner::skipNonTag()
{
    const std::string_view rest = m_text.substr(m_position);
    if (rest.starts_with("<!--"))
        return skipPast("-->", m_position + 2);
    if (rest.starts_with("<![CDATA["))
        return skipPast("]]>", m_position);
    return skipPast(">", m_position);
}

bool TagScanner::skipRawText()
{
    if (m_closing || m_selfClosing || !(is("script") || is("style")))
        return true;
    const std::string_view name = is("script") ? "script" : "style";
    for (std::size_t at = m_position; (at = m_text.find("</", at)) != std::string_view::npos;
         ++at) {
        if (equalsIgnoringCase(m_text.substr(at + 2, name.size()), name)) {
            m_position = at;
            return true;
        }
    }
    m_position = m_span.begin;
    return stop(Fault::CutShort);
}

bool TagScanner::readTag()
{
    std::size_t at = m_position + 1;
    m_closing = m_text[at] == '/';
    at += m_closing ? 1 : 0;
    const std::size_t nameStart = at;
    while (at < m_text.size() && !isSpace(m_text[at]) && m_text[at] != '/' && m_text[at] != '>')
        ++at;
    m_name = m_text.substr(nameStart, at - nameStart);
    m_attributes.clear();
    m_selfClosing = false;

    while (at < m_text.size()) {
        const char c = m_text[at];
        if (c == '>') {
            m_span = {int(m_position), int(at + 1)};
            m_position = at + 1;
            return true;
        }
        m_selfClosing = c == '/';
        if (c == '/' || isSpace(c))
            ++at;
        else if (m_attributes.size() == limits::attributes)
            return stop(Fault::TooManyAttributes);
        else if (!readAttribute(at))
            break;
    }
    return stop(Fault::CutShort);
}

bool TagScanner::readAttribute(std::size_t &at)
{
    const char *text = m_text.data();
    const std::size_t size = m_text.size();
    const std::size_t start = at++;
    while (at < size && !endsName[static_cast<unsigned char>(text[at])])
        ++at;
    Attribute &attribute = m_attributes.emplace_back();
    attribute.name = {text + start, at - start};
    attribute.value = {int(at), int(at)};

    std::size_t ahead = at;
    while (ahead < size && isSpace(text[ahead]))
        ++ahead;
    if (ahead < size && text[ahead] == '=') {
        at = ahead + 1;
        while (at < size && isSpace(text[at]))
            ++at;
        if (at < size && (text[at] == '"' || text[at] == '\'')) {
            attribute.quote = text[at];
            const std::size_t end = m_text.find(attribute.quote, at + 1);
            if (end == std::string_view::npos)
                return false;
            attribute.value = {int(at + 1), int(end)};
            at = end + 1;
        } else {
            const std::size_t begin = at;
            while (at < size && !isSpace(text[at]) && text[at] != '>')
                ++at;
            attribute.value = {int(begin), int(at)};
        }
    }
    attribute.whole = {int(start), int(at)};
    return true;
}

bool TagScanner::stop(Fault fault)
{
    m_fault = fault;
    return false;
}

} // namespace incmap
