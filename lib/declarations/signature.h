#pragma once

#include <QStringList>

namespace incmap {

/// The words and signs of a piece of C++, as views into it.
using Tokens = QList<QStringView>;

Tokens tokensOf(QStringView text);
bool isWord(QStringView token);
/// With a space only between two words.
QString joined(const Tokens &tokens);
/// Doxygen's spacing, made as people write: "f (A< B > &x)" becomes "f(A<B> &x)".
QString tidied(QString text);

/// The names that heads such as "template<class T, int N = 3>" declare.
QStringList templateParametersOf(const QString &heads);

/// What stays the same whatever the spacing and the names of the parameters. `placeholders` are the
/// parameters of templates or of a macro, which count by their position.
QString formOf(const QString &text, const QStringList &placeholders = {});

/// For what follows a function's name: the types of its parameters, and its const and reference
/// qualifiers.
QString overloadKeyOf(const QString &afterName, const QStringList &placeholders);

/// Splits at each `separator` that lies in no brackets.
QStringList splitOutsideBrackets(const QString &text, QChar separator);

} // namespace incmap
