#include "maps/doxygennames.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace incmap {
namespace {

int upperHexDigit(char c)
{
    if (isDigit(c))
        return c - '0';
    return c >= 'A' && c <= 'F' ? c - 'A' + 10 : -1;
}

/// The byte of a leading "_xHH", or -1.
int escapedByte(std::string_view text)
{
    if (text.size() < 4 || !text.starts_with("_x"))
        return -1;
    const int high = upperHexDigit(text[2]);
    const int low = upperHexDigit(text[3]);
    return high < 0 || low < 0 ? -1 : high * 16 + low;
}

void takeEscape(std::string_view &text, std::string &out)
{
    constexpr std::string_view shortEscapes = "0:/<>*&|.!";
    constexpr std::string_view longCodes = "0123456789abcdefghijkl";
    constexpr std::string_view longEscapes = ", {}?^%()+=$\\@][#\"~';`";

    const char code = text[1];
    const int lead = escapedByte(text);
    if (lead >= 0xC2 && lead <= 0xF4) {
        int byte = lead;
        do {
            out += char(byte);
            text.remove_prefix(4);
            byte = escapedByte(text);
        } while (byte >= 0x80 && byte <= 0xBF);
    } else if (code == '0' && text.size() > 2
               && longCodes.find(text[2]) != std::string_view::npos) {
        out += longEscapes[longCodes.find(text[2])];
        text.remove_prefix(3);
    } else if (code == '_' || (code >= '1' && code <= '9')) {
        out += code == '_' ? '_' : shortEscapes[code - '0'];
        text.remove_prefix(2);
    } else if (code >= 'a' && code <= 'z') {
        out += char(code - 'a' + 'A');
        text.remove_prefix(2);
    } else {
        out += '_';
        text.remove_prefix(1);
    }
}

/// Removes an unescaped "_source": "a__source" is the file "a_source", not a listing.
bool takeListingSuffix(std::string_view &stem)
{
    std::string_view rest = stem;
    if (takeSuffix(rest, "_source")) {
        const std::size_t underscores = rest.size() - (rest.find_last_not_of('_') + 1);
        if (underscores % 2 == 1)
            return false;
    } else if (!takeSuffix(rest, "-source")) {
        return false;
    }
    stem = rest;
    return true;
}

bool isDirectoryPageName(std::string_view stem)
{
    constexpr std::size_t hashLength = 32;
    return takePrefix(stem, "dir_") && stem.size() == hashLength
           && stem.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool hasScheme(std::string_view href)
{
    std::size_t end = 0;
    const auto inScheme = [](char c) { return isDigit(c) || c == '+' || c == '-' || c == '.'; };
    while (end < href.size() && (isLetter(href[end]) || (end > 0 && inScheme(href[end]))))
        ++end;
    // One letter is a drive.
    return end > 1 && end < href.size() && href[end] == ':';
}

DocName::Type typeOfExtension(std::string_view extension)
{
    using Type = DocName::Type;
    constexpr std::array<std::pair<std::string_view, Type>, 13> types{{
        {"map", Type::Map},
        {"svg", Type::Svg},
        {"html", Type::Page},
        {"png", Type::Bitmap},
        {"dot", Type::Dot},
        {"gif", Type::Bitmap},
        {"jpg", Type::Bitmap},
        {"svgz", Type::Svg},
        {"xhtml", Type::Page},
        {"htm", Type::Page},
        {"shtml", Type::Page},
        {"php", Type::Page},
        {"asp", Type::Page},
    }};
    for (const auto &[name, type] : types) {
        if (equalsIgnoringCase(extension, name))
            return type;
    }
    return Type::Unknown;
}

/// HTML_FILE_EXTENSION can be anything, but not that of Doxygen's other output, or of a backup.
bool isPageWithOwnExtension(std::string_view stem, std::string_view extension)
{
    constexpr std::array<std::string_view, 16> others{"3",   "bak", "eps", "js",   "json", "lock",
                                                      "md",  "md5", "new", "orig", "pdf",  "rej",
                                                      "rtf", "tex", "tmp", "xml"};
    constexpr std::array<std::string_view, 12> sources{"_8c",   "_8cc",  "_8cpp", "_8cu",
                                                       "_8cxx", "_8h",   "_8hh",  "_8hpp",
                                                       "_8hxx", "_8inc", "_8inl", "_8ipp"};
    takeListingSuffix(stem);
    return std::ranges::count(others, extension) == 0 && !extension.ends_with('~')
           && (stem == "files" || isShortName(stem)
               || std::ranges::any_of(
                   sources, [stem](std::string_view end) { return stem.ends_with(end); }));
}

void readGraphKind(DocName &name)
{
    std::string_view owner = name.stem;
    const std::string_view stem = name.stem;
    if (takeSuffix(owner, "__dep__incl")) {
        name.kind = GraphKind::IncludedBy;
        name.owner = owner;
    } else if (takeSuffix(owner, "__incl")) {
        name.kind = GraphKind::Includes;
        name.owner = owner;
    } else if (stem.ends_with("__graph") || stem.ends_with("cgraph")
               || stem.starts_with("inherit_graph_") || stem.starts_with("inherit__graph__")
               || stem.starts_with("group__") || stem == "graph_legend"
               || (stem.starts_with("dir_") && stem.ends_with("_dep"))) {
        name.kind = GraphKind::Other;
    } else if (contains(stem, "__dep__incl") || stem.ends_with("dep-incl")) {
        // Copies, such as "x__dep__incl (1).map", keep their direction but belong to no file.
        name.kind = GraphKind::IncludedBy;
    } else if (contains(stem, "__incl") || stem.ends_with("-incl")) {
        name.kind = GraphKind::Includes;
    }
}

} // namespace

QString decodeName(std::string_view stem)
{
    std::string bytes;
    while (!stem.empty()) {
        if (stem.size() > 1 && stem.front() == '_') {
            takeEscape(stem, bytes);
        } else {
            bytes += stem.front();
            stem.remove_prefix(1);
        }
    }
    return fromUtf8(bytes);
}

bool isShortName(std::string_view stem)
{
    return stem.size() >= 6 && takePrefix(stem, "a") && takeNumber(stem) >= 0 && stem.empty();
}

bool isHashedName(std::string_view stem)
{
    constexpr std::size_t kept = 96;
    return stem.size() == kept + 32
           && stem.find_first_not_of("0123456789abcdef", kept) == std::string_view::npos;
}

bool isOtherPageName(std::string_view stem)
{
    constexpr std::array<std::string_view, 7> prefixes{"class", "struct",  "union",    "namespace",
                                                       "dir_",  "group__", "interface"};
    return std::any_of(prefixes.begin(), prefixes.end(),
                       [stem](std::string_view prefix) { return stem.starts_with(prefix); })
           && (!contains(stem, "_8") || contains(stem, "_3") || isDirectoryPageName(stem));
}

bool spellsFileName(std::string_view stem)
{
    return contains(stem, "_8") && !isOtherPageName(stem) && !stem.ends_with("-example")
           && !stem.ends_with("-members") && !stem.starts_with("md_")
           && (!contains(stem, "__8") || decodeName(stem).contains(u'.'));
}

std::string stemAsNamed(std::string_view stem, const QString &path)
{
    const QString spelt = decodeName(stem);
    const QString tail = path.right(spelt.size());
    if (tail == spelt || tail.compare(spelt, Qt::CaseInsensitive) != 0)
        return std::string(stem);
    std::string named(stem);
    qsizetype letter = 0;
    for (std::size_t at = 0; at < named.size() && letter < tail.size(); ++at, ++letter) {
        // An escaped letter shows that the name was not meant to have capitals.
        if ((named[at] & 0x80) != 0 || (named[at] == '_' && isLetter(named[at + 1])))
            return std::string(stem);
        if (named[at] == '_')
            at += named[at + 1] == '0' ? 2 : 1;
        else
            named[at] = tail[letter].toLatin1();
    }
    return named;
}

bool isHashDirectory(std::string_view path)
{
    const auto hex = [](char c) { return isDigit(c) || (c >= 'a' && c <= 'f'); };
    return path.size() == 6 && path[0] == 'd' && hex(path[1]) && path[2] == '/' && path[3] == 'd'
           && hex(path[4]) && hex(path[5]);
}

Link parseLink(std::string_view href)
{
    Link link;
    href = trimmed(href);
    const std::size_t dollar = href.starts_with('$') ? 0 : href.find('$');
    if (dollar == 0 || (dollar != std::string_view::npos && !hasScheme(href))) {
        link.tagFile = href.substr(0, dollar);
        link.fromRoot = true;
        href.remove_prefix(dollar + 1);
    }
    link.isUrl = href.starts_with('/') || hasScheme(href);

    std::size_t baseStart = 0;
    std::size_t extension = std::string_view::npos;
    std::size_t end = 0;
    for (; end < href.size() && href[end] != '#' && href[end] != '?'; ++end) {
        if (href[end] == '/') {
            baseStart = end + 1;
            extension = std::string_view::npos;
        } else if (href[end] == '.') {
            extension = std::min(extension, end);
        }
    }
    link.path = href.substr(0, end);
    if (const std::size_t hash = href.find('#', end); hash != std::string_view::npos)
        link.anchor = href.substr(hash + 1);
    // Doxygen escapes every dot in a name, so the first one starts the extension.
    link.stem = href.substr(baseStart, std::min(extension, end) - baseStart);
    link.isListing = takeListingSuffix(link.stem);
    return link;
}

DocName parseDocName(std::string_view fileName)
{
    DocName name;
    takeSuffix(fileName, ".gz");
    const std::size_t dot = fileName.rfind('.');
    name.stem = fileName.substr(0, dot);
    if (dot != std::string_view::npos)
        name.type = typeOfExtension(fileName.substr(dot + 1));

    // Doxygen escapes every dot in a name, so the first one starts a page's extension.
    const std::string_view beforeDots = fileName.substr(0, fileName.find('.'));
    if (name.type == DocName::Type::Unknown && dot != std::string_view::npos
        && isPageWithOwnExtension(beforeDots, fileName.substr(dot + 1)))
        name.type = DocName::Type::Page;
    if (name.type == DocName::Type::Page) {
        name.stem = beforeDots.empty() ? name.stem : beforeDots;
        if (takeListingSuffix(name.stem))
            name.type = DocName::Type::Listing;
        return name;
    }
    if (name.type == DocName::Type::Svg && takeSuffix(name.stem, "_org"))
        name.type = DocName::Type::PlainSvg;
    readGraphKind(name);
    return name;
}

std::string_view docsRootOf(std::string_view path)
{
    constexpr std::size_t hashLength = 6;
    const std::string_view directory = directoryOf(path);
    if (directory.size() < hashLength)
        return directory;
    std::string_view root = directory.substr(0, directory.size() - hashLength);
    const bool hashed = isHashDirectory(directory.substr(root.size()));
    return hashed && (root.empty() || takeSuffix(root, "/")) ? root : directory;
}

int nodeNumber(std::string_view id)
{
    if (!equalsIgnoringCase(id.substr(0, 4), "node"))
        return 0;
    id.remove_prefix(4);
    const int number = takeNumber(id);
    return number > 0 && id.empty() ? number : 0;
}

std::pair<int, int> edgeEnds(std::string_view id)
{
    if (!takePrefix(id, "edge") || takeNumber(id) < 0 || !takePrefix(id, "_Node"))
        return {};
    const int from = takeNumber(id);
    const int to = takePrefix(id, "_Node") ? takeNumber(id) : -1;
    return from > 0 && to > 0 && id.empty() ? std::pair(from, to) : std::pair(0, 0);
}

std::string graphStemOf(std::string_view stem, GraphKind kind)
{
    return std::string(stem) + (kind == GraphKind::IncludedBy ? "__dep__incl" : "__incl");
}

} // namespace incmap
