#include "maps/filekind.h"

#include "base/gzip.h"
#include "base/tr.h"
#include "maps/patch.h"
#include "maps/tagscanner.h"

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

FileKind kindOfMarkup(std::string_view text)
{
    TagScanner tags(text);
    while (tags.next()) {
        if (tags.opens("map") && trimmed(tags.textBefore()).ends_with("include"))
            continue;
        if (tags.opens("map") || tags.opens("area"))
            return FileKind::Map;
        if (tags.opens("svg"))
            return FileKind::Svg;
        if (tags.opens("html") || tags.opens("head") || tags.opens("body"))
            return FileKind::Page;
    }
    // A map that ends inside its first tag is reported as cut short by its reader.
    return text.starts_with("<map") || text.starts_with("<area") ? FileKind::Map
                                                                 : FileKind::Unknown;
}

bool isLinkerMap(std::string_view text)
{
    const std::string_view start = text.substr(0, 1 << 16);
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

/// The output of plain "diff" or of "diff -c", whose lines would read as the areas of one map.
bool isOldStyleDiff(std::string_view text)
{
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const bool isRange = !line.empty() && isDigit(line.front()) && isDigit(line.back())
                             && line.find_first_not_of("0123456789,acd") == std::string_view::npos;
        if ((isRange && (text.starts_with("< ") || text.starts_with("> ")))
            || (line == "***************" && text.starts_with("*** "))) {
            return true;
        }
    }
    return false;
}

bool isJson(std::string_view text)
{
    return text.starts_with('{') || text.starts_with(")]}");
}

} // namespace

FileKind kindOfFile(std::string_view text)
{
    text = trimmed(text);
    if (text.empty())
        return FileKind::Empty;
    if (text.starts_with('<') && !text.starts_with("<<<<<<<"))
        return kindOfMarkup(text);
    // A source map quotes whole files, markup among them.
    if (isJson(text))
        return FileKind::Unknown;
    const std::string_view first = firstStatement(text);
    if (first.starts_with("digraph") || first.starts_with("strict digraph"))
        return FileKind::Dot;
    if (looksLikePatch(text))
        return FileKind::Patch;
    if (isServerSideStatement(first))
        return FileKind::ServerSideMap;
    // The template arguments in a linker map look like markup too.
    return isLinkerMap(text) || isOldStyleDiff(text) ? FileKind::Unknown : kindOfMarkup(text);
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

QString pointerText(std::string_view text)
{
    const std::string_view body = trimmed(text);
    if (body.starts_with("version https://git-lfs.") || body.starts_with("version https://hawser."))
        return Tr::tr("this is a Git LFS pointer, not the file itself; run \"git lfs pull\"");
    if (body.starts_with("/annex/objects/"))
        return Tr::tr("this is a git-annex pointer, not the file itself");
    return {};
}

QString impostorText(std::string_view text)
{
    const std::string_view body = trimmed(text);
    if (QString pointer = pointerText(body); !pointer.isEmpty())
        return pointer;
    if (isJson(body) && (contains(body, "\"mappings\"") || contains(body, "\"sections\"")))
        return Tr::tr("this is a JavaScript or CSS source map, not an image map");
    if (isLinkerMap(body))
        return Tr::tr("this is a linker map, not an image map");
    if (isOldStyleDiff(body))
        return Tr::tr("this diff is not in the unified format; make it with \"diff -u\"");
    return {};
}

Problem refusalOf(std::string_view text, const QString &name)
{
    const FileKind content = kindOfFile(text);
    if (content == FileKind::Empty)
        return {name, 0, Tr::tr("the file is empty")};
    if (content == FileKind::Patch)
        return {name, 1, Tr::tr("this is a patch, not an image map; it can only be compared")};
    if (content == FileKind::Page)
        return {name, 1, Tr::tr("this page holds no include graph")};
    const QString impostor = impostorText(text);
    return {name, 1,
            impostor.isEmpty() ? Tr::tr("this is not an image map: it has no <map> or <area>")
                               : impostor};
}

} // namespace incmap
