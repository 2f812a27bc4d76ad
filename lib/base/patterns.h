#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace incmap {

/// Glob patterns for paths. `*` and `?` stay within a name, and `**` crosses folders. A pattern
/// with no slash also matches a file's name in any folder. A folder's path stands for all below it.
class Patterns
{
public:
    Patterns() = default;
    /// `root` is the folder of the paths, seen from where the patterns were written. A path then
    /// matches with that folder before it, or without.
    explicit Patterns(QStringList globs, const QString &root = {});

    const QStringList &globs() const { return m_globs; }
    bool isEmpty() const { return m_globs.isEmpty(); }
    bool matches(const QString &path) const;
    /// Whether everything that could lie in the folder matches.
    bool covers(const QString &folder) const;
    Patterns seenFrom(const QString &root) const { return Patterns(m_globs, root); }
    /// Each pattern by itself.
    std::vector<Patterns> split() const;

private:
    QStringList m_globs;
    QString m_root;
    QRegularExpression m_expression;
};

/// The pattern that matches just this path.
QString literalPattern(const QString &path);

} // namespace incmap
