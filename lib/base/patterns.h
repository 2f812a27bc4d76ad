#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <memory>

namespace incmap {

/// Glob patterns for paths. `*` and `?` stay within a name, `**` crosses folders, and `{a,b}` is
/// either. A pattern with no slash also matches a file's name in any folder. A folder's path stands
/// for all below it. What matches a pattern that starts with `!` is left out, wherever in the list
/// that stands; with no other pattern, from everything.
class Patterns
{
public:
    Patterns() = default;
    explicit Patterns(const QStringList &globs);
    /// Here a folder stands for itself alone, and "a/**" for "a".
    static Patterns ofFolders(const QStringList &globs);

    QStringList globs() const;
    bool isEmpty() const { return m_lists.empty(); }
    bool matches(const QString &path) const;
    bool leavesOut(const QString &path) const;
    /// Whether everything that could lie in the folder matches.
    bool covers(const QString &folder) const;
    /// For paths that start in another folder than the patterns do. Each of `roots` is a way from
    /// the patterns' folder to that of the paths, and one that fits is enough.
    Patterns seenFrom(const QStringList &roots) const;
    /// Each pattern by itself, but for those with `!`.
    std::vector<Patterns> split() const;
    /// Each of those by itself, without its `!`.
    std::vector<Patterns> splitLeftOut() const;
    Patterns &operator+=(const Patterns &other);

private:
    struct Compiled;
    struct List
    {
        std::shared_ptr<const Compiled> taken;
        std::shared_ptr<const Compiled> leftOut;
        QStringList roots{QString()};

        bool fits(const Compiled &globs, const QString &path) const;
        bool matches(const QString &path) const;
    };

    Patterns(const QStringList &globs, bool areFolders);
    std::vector<Patterns> eachOf(std::shared_ptr<const Compiled> List::*part) const;

    std::vector<List> m_lists;
};

/// The pattern that matches just this path.
QString literalPattern(const QString &path);
/// The folders or the whole path that a pattern starts with, up to its first wildcard.
QString literalStartOf(const QString &glob);

} // namespace incmap
