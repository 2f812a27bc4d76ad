#pragma once

#include <QByteArrayList>
#include <QHash>
#include <QSet>

namespace incmap {

/// A class that one line can declare: it is no template, and lies in plain namespaces.
struct PlainClass
{
    /// "class" or "struct".
    QByteArray keyword;
    QByteArray name;
    QByteArrayList namespaces = {};

    bool operator==(const PlainClass &) const = default;
};

/// The names that a file declares and uses, in every branch of each #if. They are read with no
/// compiler, so they can only tell what a file may need.
///
/// A name is "Table", "std::vector", "open(" for a function, or ".size" for a member. What
/// `delete` uses is ".~".
struct Names
{
    QSet<QByteArray> declared;
    /// The classes among those.
    QSet<QByteArray> classes;
    QHash<QByteArray, PlainClass> plainClasses;
    /// By `class Table;`.
    QSet<QByteArray> announced;

    QSet<QByteArray> used;
    /// Used other than in a pointer, a reference or a friend.
    QSet<QByteArray> usedWhole;
    /// Used where a compiler may never have looked: under an #if, in a macro or in an assert.
    QSet<QByteArray> usedUnseen;
    /// Used elsewhere, whether or not there too.
    QSet<QByteArray> usedPlainly;
    /// The macros in the conditions of its #if lines.
    QSet<QByteArray> tested;
    /// It may read or write a stream.
    bool usesStreams = false;
    /// It has more than #include lines and a guard.
    bool hasCode = false;
};

Names namesIn(const QByteArray &text);

} // namespace incmap
