#pragma once

#include <QByteArray>
#include <QString>

#include <algorithm>
#include <optional>
#include <string_view>

/// Small helpers for ASCII-compatible bytes and for slash-separated paths.
namespace incmap {

/// A half-open range of bytes.
struct Span
{
    int begin = -1;
    int end = -1;

    bool exists() const { return begin >= 0; }
    int size() const { return end - begin; }
    std::string_view in(std::string_view text) const
    {
        return exists() ? text.substr(begin, size()) : std::string_view();
    }
};

inline std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), std::size_t(bytes.size())};
}
inline QByteArray bytesOf(std::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}
inline QString fromUtf8(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

/// The name of a file, whose bytes are Latin-1 if they are not UTF-8.
inline QString nameOfBytes(std::string_view bytes)
{
    const QByteArrayView view(bytes);
    return view.isValidUtf8() ? QString::fromUtf8(view) : QString::fromLatin1(view);
}

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f';
}
constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}
constexpr char toLower(char c)
{
    return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
}
constexpr bool isLetter(char c)
{
    return toLower(c) >= 'a' && toLower(c) <= 'z';
}

/// `lower` must be in lower case.
constexpr bool equalsIgnoringCase(std::string_view text, std::string_view lower)
{
    if (text.size() != lower.size())
        return false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (toLower(text[i]) != lower[i])
            return false;
    }
    return true;
}
constexpr bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}
/// Removes the prefix if it is there, and says whether it was.
constexpr bool takePrefix(std::string_view &text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    if (found)
        text.remove_prefix(prefix.size());
    return found;
}
constexpr bool takeSuffix(std::string_view &text, std::string_view suffix)
{
    const bool found = text.ends_with(suffix);
    if (found)
        text.remove_suffix(suffix.size());
    return found;
}

/// Removes leading digits and returns their value; -1 if there are none, or more than nine.
int takeNumber(std::string_view &text);
/// Removes and returns the first line, without its LF, CRLF or CR.
std::string_view takeLine(std::string_view &text);
std::string inLowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);
/// The line, from 1, that holds this byte.
int lineAt(std::string_view text, std::size_t offset);

std::string_view baseName(std::string_view path);
QString baseName(const QString &path);
/// Empty for a path with no slash.
std::string_view directoryOf(std::string_view path);
QString directoryOf(const QString &path);
std::string joinPath(std::string_view directory, std::string_view name);
/// Folds "." and ".." away. A path that climbs out of its root keeps its leading "..".
std::string cleanPath(std::string_view path);
/// In any case; the extensions are without their dot.
bool hasExtension(const QString &path, std::initializer_list<const char *> extensions);
/// Without its dot; empty if the name has none.
std::string_view extensionOf(std::string_view path);
/// What is left of `path` below `folder`; nothing if it lies elsewhere.
std::optional<std::string_view> pathBelow(std::string_view path, std::string_view folder);
/// What a spelling such as "../net/x.h" says about the end of its file's path.
QString withoutLeadingDots(const QString &spelling);
bool isAbsolutePath(const QString &path);
/// Whether `path` is `folder`, or below it.
bool liesIn(const QString &path, const QString &folder);
/// Whether `tail` is `path`, or its last components.
bool endsWithPath(const QString &path, const QString &tail);

} // namespace incmap
