#include "base/text.h"

#include <vector>

namespace incmap {

int takeNumber(std::string_view &text)
{
    constexpr std::size_t mostDigits = 9;
    std::size_t length = 0;
    int value = 0;
    for (; length < text.size() && isDigit(text[length]); ++length) {
        if (length == mostDigits)
            return -1;
        value = value * 10 + (text[length] - '0');
    }
    text.remove_prefix(length);
    return length > 0 ? value : -1;
}

std::string_view takeLine(std::string_view &text)
{
    std::size_t end = 0;
    while (end < text.size() && text[end] != '\n' && text[end] != '\r')
        ++end;
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    // Text mode on Windows turns CRLF into CR CR LF.
    if (!takePrefix(text, "\r\n") && !takePrefix(text, "\r\r\n") && !text.empty())
        text.remove_prefix(1);
    return line;
}

std::string inLowerCase(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), toLower);
    return lower;
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

int lineAt(std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    const char end = contains(text, "\n") ? '\n' : '\r';
    return 1 + int(std::count(before.begin(), before.end(), end));
}

std::string_view baseName(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

QString baseName(const QString &path)
{
    return path.mid(path.lastIndexOf(u'/') + 1);
}

std::string_view directoryOf(std::string_view path)
{
    const std::size_t slash = path.rfind('/');
    return slash == std::string_view::npos ? std::string_view() : path.substr(0, slash);
}

QString directoryOf(const QString &path)
{
    return path.left(std::max<qsizetype>(0, path.lastIndexOf(u'/')));
}

std::string joinPath(std::string_view directory, std::string_view name)
{
    std::string path(directory);
    if (!path.empty() && !name.empty() && path.back() != '/')
        path += '/';
    path += name;
    return path;
}

std::string cleanPath(std::string_view path)
{
    if (path.find_first_of("/\\") == std::string_view::npos && path != ".")
        return std::string(path);
    std::vector<std::string_view> parts;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find_first_of("/\\"));
        path.remove_prefix(std::min(path.size(), part.size() + 1));
        if (part == ".." && !parts.empty() && parts.back() != "..")
            parts.pop_back();
        else if (!part.empty() && part != ".")
            parts.push_back(part);
    }
    std::string clean;
    for (const std::string_view part : parts) {
        if (!clean.empty())
            clean += '/';
        clean += part;
    }
    return clean;
}

bool hasExtension(const QString &path, std::initializer_list<const char *> extensions)
{
    const qsizetype dot = path.lastIndexOf(u'.');
    return dot >= 0 && std::ranges::any_of(extensions, [&](const char *extension) {
               return QStringView(path).mid(dot + 1).compare(QLatin1String(extension),
                                                             Qt::CaseInsensitive)
                      == 0;
           });
}

QString withoutLeadingDots(const QString &spelling)
{
    const std::string clean = cleanPath(spelling.toStdString());
    std::string_view rest = clean;
    while (takePrefix(rest, "../")) {
    }
    return fromUtf8(rest);
}

bool liesIn(const QString &path, const QString &folder)
{
    return path.startsWith(folder) && (path.size() == folder.size() || path[folder.size()] == u'/');
}

bool isAbsolutePath(const QString &path)
{
    return path.startsWith(u'/') || (path.size() > 2 && path[1] == u':' && path[2] == u'/');
}

bool endsWithPath(const QString &path, const QString &tail)
{
    return !tail.isEmpty() && path.endsWith(tail)
           && (path.size() == tail.size() || path[path.size() - tail.size() - 1] == u'/');
}

std::string_view extensionOf(std::string_view path)
{
    const std::string_view name = baseName(path);
    const std::size_t dot = name.rfind('.');
    return dot == std::string_view::npos ? std::string_view() : name.substr(dot + 1);
}

std::optional<std::string_view> pathBelow(std::string_view path, std::string_view folder)
{
    if (folder.empty() || (takePrefix(path, folder) && (path.empty() || takePrefix(path, "/"))))
        return path;
    return std::nullopt;
}

} // namespace incmap
