#pragma once

#include "support/doxygenrun.h"

#include <random>

/// Small random C++ projects for the real Doxygen, with the truth about their includes.
namespace incmap::test {

struct SourceLine
{
    enum class Guard { None, IfFeature, ElseFeature, Never };

    QString target; ///< A path of the project, or a system header.
    Guard guard = Guard::None;
    /// Spelt by its name alone, where that finds it.
    bool isShort = false;
};

struct SourceFile
{
    bool documented = true;
    QList<SourceLine> lines;
};

struct SourceTree
{
    QMap<QString, SourceFile> files;
    /// Whether FEATURE is defined for the preprocessor.
    bool feature = false;

    Sources sources() const;
    /// What the file's #include lines name: those that the preprocessor follows, or all.
    QStringList includesOf(const QString &path, bool onlyFollowed) const;
    /// Everything that a file pulls in.
    QStringList closureOf(const QString &path) const;
};

class RandomSources
{
public:
    explicit RandomSources(unsigned seed)
        : m_random(seed)
    {}

    bool chance(int percent) { return below(100) < percent; }
    SourceTree tree();
    /// Adds, removes, guards and documents things; sometimes nothing.
    SourceTree edited(SourceTree tree);
    /// Lines for a Doxyfile.
    QByteArray settings();

private:
    int below(qsizetype count) { return int(m_random() % unsigned(count)); }
    QString anyOf(const QStringList &list) { return list[below(list.size())]; }
    QString addFile(SourceTree &tree, const QString &extension);
    void addLine(SourceTree &tree, const QString &from, const QString &target = {});

    std::mt19937 m_random;
};

} // namespace incmap::test
