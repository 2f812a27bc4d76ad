#pragma once

#include "support/support.h"

#include <QJsonArray>

namespace incmap::test {

using TreeFiles = QList<std::pair<QString, QByteArray>>;

/// Returns the folder.
QString writeTree(const TempFolder &folder, const QString &name, const TreeFiles &files);
/// From "a.h: b.h <vector>; b.h:" each file with those #include lines, in quotes unless given.
TreeFiles treeOf(const QString &description);
/// With that many lines of code at the end of each header.
TreeFiles withCode(TreeFiles files, int lines = 1);
/// The includes that `incmap-cli graph` finds, as "a.h>b.h". A likely one ends in "?", and a
/// condition follows in brackets.
QStringList includesFound(const QStringList &arguments);
/// One field of each object in a JSON array; several are joined by ">".
QStringList fieldsOf(const QJsonValue &array, const QStringList &fields);

/// Writes "build/compile_commands.json" beside the tree, with a command for each source, and
/// returns its path. In `command`, %1 stands for the root.
QString writeDatabase(const QString &root, const QStringList &sources,
                      const QString &command = "g++ -I%1 -I%1/include");
/// That many lines of declarations, with names that start with `prefix`.
QByteArray filler(const QByteArray &prefix, int lines);
/// The bytes of every file below a folder, by path.
QMap<QString, QByteArray> contentsOf(const QString &folder);

/// Makes a symbolic link, and the folders on the way.
void makeLink(const QString &target, const QString &link);
/// The answer of `incmap-cli why`, with "?" after it if it is not exact.
QString answerOfWhy(const QString &root, const QString &header, const QString &from,
                    const QStringList &flags = {});

/// Runs git with an author and no user's settings; a failure fails the test.
QByteArray gitIn(const QString &repository, const QStringList &arguments);
/// Makes the repository if there is none, and commits all that is in it.
void commitAll(const QString &repository, const QString &tag = {});

} // namespace incmap::test
