#include "edit/markup.h"

#include "maps/coords.h"

#include <array>
#include <charconv>
#include <cmath>

namespace incmap {
namespace {

/// An ASCII page may declare any encoding, and Latin-1 must not come to look like UTF-8.
bool needsEntity(const MapFile &file, char32_t c)
{
    if (c < 0x80)
        return c < 0x20;
    if (file.encoding == Encoding::Latin1)
        return c < 0xC0 || c > 0xFF;
    return file.isPage && file.encoding == Encoding::Utf8 && !file.hasBom
           && std::ranges::none_of(file.view(), [](char byte) { return (byte & 0x80) != 0; });
}

double roundedCoordinate(double value)
{
    // Adding zero turns -0 into 0.
    return std::round(value * 1000) / 1000 + 0.0;
}

void appendCoordinate(QByteArray &text, double value)
{
    std::array<char, 32> digits{};
    const char *end =
        std::to_chars(digits.data(), digits.data() + digits.size(), roundedCoordinate(value),
                      std::abs(value) < 1e14 ? std::chars_format::fixed
                                             : std::chars_format::general)
            .ptr;
    text.append(digits.data(), end - digits.data());
}

int placeInGraphvizOrder(std::string_view name)
{
    constexpr std::array<std::string_view, 8> order{"shape",  "id",    "name", "href",
                                                    "target", "title", "alt",  "coords"};
    const auto *found = std::ranges::find_if(
        order, [name](std::string_view known) { return equalsIgnoringCase(name, known); });
    return found == order.end() ? -1 : int(found - order.begin());
}

} // namespace

TagScanner tagAt(const MapFile &file, Span tag)
{
    TagScanner scanner(file.view(), tag.begin);
    scanner.next();
    return scanner;
}

QByteArray lineEndOf(const MapFile &file)
{
    const std::size_t at = file.view().find_first_of("\r\n");
    if (at == std::string_view::npos)
        return "\n";
    return bytesOf(file.view().substr(at, file.view().substr(at).starts_with("\r\n") ? 2 : 1));
}

int lineStart(std::string_view text, int at)
{
    while (at > 0 && text[at - 1] != '\n' && text[at - 1] != '\r')
        --at;
    return at;
}

QByteArray escapedValue(const MapFile &file, const QString &value, char quote)
{
    QByteArray bytes;
    for (const char32_t c : value.toUcs4()) {
        if (c == 0)
            continue;
        if (c == U'&')
            bytes += "&amp;";
        else if (c == U'<')
            bytes += "&lt;";
        else if (c == U'>')
            bytes += "&gt;";
        else if (c == U'"')
            bytes += "&quot;";
        else if (c == char32_t(quote) || needsEntity(file, c))
            bytes += "&#" + QByteArray::number(uint(c)) + ';';
        else if (c < 0x80 || file.encoding == Encoding::Latin1)
            bytes += char(c);
        else
            bytes += QString::fromUcs4(&c, 1).toUtf8();
    }
    return bytes;
}

QByteArray serverSideWord(const MapFile &file, const QString &href)
{
    QByteArray word;
    for (const char c : href.toUtf8()) {
        const auto byte = static_cast<unsigned char>(c);
        const bool unsafe =
            byte <= ' ' || c == '"' || (byte >= 0x80 && file.encoding == Encoding::Latin1);
        word += unsafe ? QByteArray(1, c).toPercentEncoding() : QByteArray(1, c);
    }
    return word;
}

QByteArray quotedIfNeeded(QByteArray escaped)
{
    if (!escaped.isEmpty() && viewOf(escaped).find_first_of(" \"'=`") == std::string_view::npos)
        return escaped;
    return '"' + escaped.replace('"', "&quot;") + '"';
}

Splice replaceValue(const Attribute &attribute, const QByteArray &escaped)
{
    if (attribute.quote != 0)
        return {attribute.value, escaped};
    const bool hasEquals = attribute.whole.size() > int(attribute.name.size());
    return {attribute.value, hasEquals ? quotedIfNeeded(escaped) : "=\"" + escaped + '"'};
}

Splice setAttribute(const MapFile &file, Span tag, std::string_view name, const QString &value)
{
    const TagScanner scanner = tagAt(file, tag);
    if (const Attribute *found = scanner.attribute(name))
        return replaceValue(*found, escapedValue(file, value, found->quote));

    const std::vector<Attribute> &attributes = scanner.attributes();
    const bool upper = scanner.name().front() != toLower(scanner.name().front());
    // Doxygen follows a link only in double quotes.
    const bool single = !attributes.empty() && attributes.front().quote == '\''
                        && !(name == "href" && value.contains(u'$'));
    const char quote = single ? '\'' : '"';
    const QByteArray text = (upper ? bytesOf(name).toUpper() : bytesOf(name)) + '=' + quote
                            + escapedValue(file, value, quote) + quote;
    int at = tag.begin + 1 + int(scanner.name().size());
    for (const Attribute &attribute : attributes) {
        if (placeInGraphvizOrder(attribute.name) > placeInGraphvizOrder(name))
            break;
        // After "name=" with no value, the new attribute would be taken for the value.
        if (attribute.quote != 0 || attribute.value.size() > 0)
            at = attribute.whole.end;
    }
    return insertion(at, ' ' + text);
}

Splices removeAttribute(const MapFile &file, Span tag, std::string_view name)
{
    Splices splices;
    const TagScanner scanner = tagAt(file, tag);
    for (const Attribute &attribute : scanner.attributes()) {
        if (!equalsIgnoringCase(attribute.name, name))
            continue;
        Span span = attribute.whole;
        const char next = file.text[span.end];
        if (file.text[span.begin - 1] == ' ' && (isSpace(next) || next == '>'))
            --span.begin;
        splices.push_back({span, {}});
    }
    return splices;
}

Splice removeElement(const MapFile &file, Span element)
{
    const std::string_view text = file.view();
    const auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
    Span line = element;
    while (line.begin > 0 && isBlank(text[line.begin - 1]))
        --line.begin;
    while (line.end < int(text.size()) && isBlank(text[line.end]))
        ++line.end;
    const std::string_view rest = text.substr(line.end);
    const bool startsLine = line.begin == 0 || isSpace(text[line.begin - 1]);
    if (!startsLine || !(rest.empty() || isSpace(rest.front())))
        return {element, {}};
    line.end += rest.starts_with("\r\n") ? 2 : int(!rest.empty());
    return {line, {}};
}

std::vector<double> coordinatesOf(const MapFile &file, const Area &area)
{
    std::vector<double> numbers;
    std::string_view list = file.raw(area.coords);
    for (double value = 0; takeCoordinate(list, value);)
        numbers.push_back(value);
    return numbers;
}

QByteArray coordinatesText(const std::vector<double> &numbers)
{
    QByteArray text;
    for (const double number : numbers)
        appendCoordinate(text.isEmpty() ? text : text.append(','), number);
    return text;
}

Splices setCoordinates(const MapFile &file, const Area &area, const std::vector<double> &numbers)
{
    // The separators stay, and so does the spelling of each number that keeps its value.
    QByteArray text;
    std::string_view list = file.raw(area.coords);
    std::size_t count = 0;
    double old = 0;
    std::string_view rest = list;
    for (; takeCoordinate(list, old); rest = list, ++count) {
        const std::string_view word = rest.substr(0, rest.size() - list.size());
        if (count >= numbers.size() || roundedCoordinate(old) == roundedCoordinate(numbers[count]))
            text.append(word);
        else
            appendCoordinate(text.append(word.substr(0, word.find_first_not_of(",; \t\r\n\f"))),
                             numbers[count]);
    }
    if (count != numbers.size()) {
        return {setAttribute(file, area.element, "coords",
                             QString::fromLatin1(coordinatesText(numbers)))};
    }
    text.append(rest);
    return viewOf(text) == file.raw(area.coords) ? Splices() : Splices{{area.coords, text}};
}

} // namespace incmap
