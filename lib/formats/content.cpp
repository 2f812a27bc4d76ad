#include "formats/content.h"

#include "formats/gzip.h"
#include "formats/patch.h"
#include "formats/tagscanner.h"
#include "model/tr.h"

#include <array>

namespace incmap {
namespace {

/// The first line that is neither blank nor a comment in one of the plain-text formats.
std::string_view firstStatement(std::string_view text)
{
    while (!text.empty()) {
        const std::string_view line = trimmed(takeLine(text));
        if (!line.empty() && !line.starts_with('#') && !line.starts_with("//")
            && !line.starts_with("<<<<<<<")) {
            return line;
        }
    }
    return {};
}

bool isServerSideStatement(std::string_view line)
{
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    if (equalsIgnoringCase(word, "base") || equalsIgnoringCase(word, "default")) {
        const std::string_view rest = trimmed(line.substr(word.size()));
        return !rest.empty() && !contains(rest, " ");
    }
    return contains(line, ",")
           && (equalsIgnoringCase(word, "rect") || equalsIgnoringCase(word, "circle")
               || equalsIgnoringCase(word, "poly"));
}

Content markupContent(std::string_view text)
{
    TagScanner tags(text);
    while (tags.next()) {
        if (tags.opens("map") || tags.opens("area"))
            return Content::Map;
        if (tags.opens("svg"))
            return Content::Svg;
        if (tags.opens("html") || tags.opens("head") || tags.opens("body"))
            return Content::Page;
    }
    // A map that ends inside its first tag is reported as cut short by its reader.
    return text.starts_with("<map") || text.starts_with("<area") ? Content::Map : Content::Unknown;
}

bool isLinkerMap(std::string_view start)
{
    constexpr std::array<std::string_view, 9> signs{"Linker script and memory map",
                                                    "Memory Configuration",
                                                    "Archive member included",
                                                    "Discarded input sections",
                                                    "Preferred load address",
                                                    "Publics by Value",
                                                    "# Object files:",
                                                    "Size Align Out",
                                                    "Memory Map of the image"};
    return std::any_of(signs.begin(), signs.end(),
                       [start](std::string_view sign) { return contains(start, sign); });
}

bool isJson(std::string_view text)
{
    return text.starts_with('{') || text.starts_with(")]}");
}

} // namespace

Content contentOf(std::string_view text)
{
    text = trimmed(text);
    if (text.empty())
        return Content::Empty;
    if (text.starts_with('<') && !text.starts_with("<<<<<<<"))
        return markupContent(text);
    // A source map quotes whole files, markup among them.
    if (isJson(text))
        return Content::Unknown;
    if (looksLikePatch(text))
        return Content::Patch;
    const std::string_view first = firstStatement(text);
    if (isServerSideStatement(first))
        return Content::ServerSideMap;
    if (first.starts_with("digraph") || first.starts_with("strict digraph"))
        return Content::Dot;
    // So do the template arguments in a linker map.
    return isLinkerMap(text.substr(0, 1 << 16)) ? Content::Unknown : markupContent(text);
}

bool isArchive(std::string_view start)
{
    using namespace std::string_view_literals;
    constexpr std::size_t tarMagicAt = 257;
    const auto isTar = [](std::string_view bytes) {
        return bytes.size() > tarMagicAt && bytes.substr(tarMagicAt).starts_with("ustar");
    };
    if (isGzip(start))
        return isTar(viewOf(gunzipStart(start, 512)));
    constexpr std::array magics{"PK\3\4"sv, "PK\5\6"sv,           "\xFD\x37zXZ"sv,
                                "BZh"sv,    "\x28\xB5\x2F\xFD"sv, "7z\xBC\xAF"sv};
    return isTar(start) || std::any_of(magics.begin(), magics.end(), [start](auto magic) {
               return start.starts_with(magic);
           });
}

Problem refusalOf(std::string_view text, const QString &name)
{
    const std::string_view body = trimmed(text);
    QString message = Tr::tr("this is not an image map: it has no <map> or <area>");
    if (body.starts_with("version https://git-lfs.") || body.starts_with("version https://hawser."))
        message = Tr::tr("this is a Git LFS pointer, not the file itself; run \"git lfs pull\"");
    else if (body.starts_with("/annex/objects/"))
        message = Tr::tr("this is a git-annex pointer, not the file itself");
    else if (isJson(body) && (contains(body, "\"mappings\"") || contains(body, "\"sections\"")))
        message = Tr::tr("this is a JavaScript or CSS source map, not an image map");
    else if (isLinkerMap(body.substr(0, 1 << 16)))
        message = Tr::tr("this is a linker map, not an image map");
    else if (contentOf(body) == Content::Patch)
        message = Tr::tr("this is a patch, not an image map; it can only be compared");
    else if (contentOf(body) == Content::Page)
        message = Tr::tr("this page holds no include graph");
    return {name, 1, message};
}

} // namespace incmap
