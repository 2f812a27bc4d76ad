#include "formats/entities.h"

#include "model/text.h"

#include <gumbo.h>

#include <array>
#include <unordered_map>

namespace incmap {
namespace {

/// Gumbo holds HTML's table of 2,231 names, and offers it only through its parser.
std::string askGumbo(std::string_view reference)
{
    const std::string html = "<html a=\"" + std::string(reference) + "\">";
    GumboOutput *output = gumbo_parse_with_options(&kGumboDefaultOptions, html.data(), html.size());
    const GumboAttribute *attribute = gumbo_get_attribute(&output->root->v.element.attributes, "a");
    std::string value = attribute ? attribute->value : std::string(reference);
    gumbo_destroy_output(&kGumboDefaultOptions, output);
    return value;
}

std::string resolveRare(std::string_view reference)
{
    constexpr std::size_t mostCached = 4096;
    thread_local std::unordered_map<std::string, std::string> cache;
    if (cache.size() > mostCached)
        cache.clear();
    const auto [entry, isNew] = cache.try_emplace(std::string(reference));
    if (isNew)
        entry->second = askGumbo(reference);
    return entry->second;
}

bool takeNumericReference(std::string_view &text, std::string &out)
{
    std::string_view rest = text.substr(2);
    const bool hex = takePrefix(rest, "x") || takePrefix(rest, "X");
    const std::string_view digits = hex ? "0123456789abcdef" : "0123456789";
    constexpr char32_t tooHigh = 0x110000;
    char32_t value = 0;
    std::size_t length = 0;
    for (; length < rest.size(); ++length) {
        const std::size_t digit = digits.find(toLower(rest[length]));
        if (digit == std::string_view::npos)
            break;
        value = std::min(tooHigh, char32_t(value * digits.size() + digit));
    }
    if (length == 0)
        return false;
    text = rest.substr(length);
    takePrefix(text, ";");
    const bool valid = value != 0 && value != tooHigh && !QChar::isSurrogate(value);
    appendCodePoint(out, valid ? value : char32_t(QChar::ReplacementCharacter));
    return true;
}

void takeReference(std::string_view &text, std::string &out)
{
    constexpr std::array<std::pair<std::string_view, char>, 4> common{
        {{"&lt;", '<'}, {"&gt;", '>'}, {"&quot;", '"'}, {"&amp;", '&'}}};
    for (const auto &[reference, letter] : common) {
        if (takePrefix(text, reference)) {
            out += letter;
            return;
        }
    }
    if (text.starts_with("&#") && takeNumericReference(text, out))
        return;

    constexpr std::size_t longestName = 33;
    std::size_t end = 1;
    while (end < std::min(text.size(), longestName) && (isLetter(text[end]) || isDigit(text[end])))
        ++end;
    const bool named = end > 2;
    if (named && end < text.size() && (text[end] == ';' || text[end] == '='))
        ++end;
    out += named ? resolveRare(text.substr(0, end)) : std::string(text.substr(0, end));
    text.remove_prefix(end);
}

} // namespace

void appendCodePoint(std::string &text, char32_t codePoint)
{
    if (codePoint < 0x80)
        text += char(codePoint);
    else if (codePoint < 0xA0)
        text += resolveRare("&#" + std::to_string(codePoint) + ";");
    else if (codePoint == QChar::ByteOrderMark)
        text += "\xEF\xBB\xBF";
    else
        text += QString::fromUcs4(&codePoint, 1).toStdString();
}

std::string resolveEntities(std::string_view utf8)
{
    std::string out;
    out.reserve(utf8.size());
    for (std::size_t at = utf8.find('&'); at != std::string_view::npos; at = utf8.find('&')) {
        out += utf8.substr(0, at);
        utf8.remove_prefix(at);
        takeReference(utf8, out);
    }
    out += utf8;
    return out;
}

} // namespace incmap
