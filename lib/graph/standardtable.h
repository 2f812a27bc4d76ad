#pragma once

#include "graph/includegraph.h"

namespace incmap {

/// What the standard headers make a compiler read in one dialect, as resources/standard/measure
/// found it. They share most of their lines, so those come in parts.
struct StandardTable
{
    struct Part
    {
        int lines = 0;
        /// They are read whenever this is.
        std::vector<int> below = {};
    };

    std::vector<Part> parts;
    /// By spelling, the topmost parts. The first holds the header's own file.
    QHash<QString, std::vector<int>> headers;
    /// Those that the compiler defines as a number, and those by which its library names itself.
    QHash<QByteArray, qint64> macros;

    /// By part, whether one of these headers reads it.
    std::vector<bool> partsReadBy(const QStringList &spellings) const;
};

/// For a name that dialectOf() gave, or "c-gnu", which is C with _GNU_SOURCE.
const StandardTable &standardTable(const QString &dialect);

/// The nearest that the table has to a value of -std, such as "gnu++2a"; null if it is none.
QString dialectOf(const QString &standard);

/// Takes the dialect that the user asked for, unless it is null.
void adoptDialect(Dialects &dialects, const QString &dialect);

inline Language languageOfDialect(const QString &dialect)
{
    return dialect.startsWith(u"c++") ? Language::Cpp : Language::C;
}

} // namespace incmap
