#pragma once

#include <QStringList>

namespace incmap {

/// A phrase is a sentence of a report, written once for all who read it. It is a string with marks
/// in it, so it can be an argument of a translated pattern. A printed report gives it in full, and
/// the window in short.

/// Replaces with an escape what a terminal would act on, what would reorder the line, and what XML
/// cannot hold.
QString printable(const QString &text);

/// Text from a file, which Markdown puts in a code span.
QString named(const QString &name);
/// A path, which is `label` in short.
QString named(const QString &path, const QString &label);
/// A path, which is its last part in short.
QString namedFile(const QString &path);
QString either(const QString &full, const QString &brief);
/// For what only the window has a use for, such as a button.
inline QString onlyInShort(const QString &phrase)
{
    return either({}, phrase);
}
inline QString onlyInFull(const QString &phrase)
{
    return either(phrase, {});
}
/// "a.h → b.h", from two phrases.
QString arrowBetween(const QString &from, const QString &to);
/// "a, b, c and 4 more": the first `most` of the phrases, of which there are `count` in all.
QString someOf(const QStringList &phrases, qsizetype most, qsizetype count = -1);
QStringList eachOf(QStringList names, QString (*phrase)(const QString &));

QString inShort(const QString &phrase);
/// With ASCII for the arrows and the minus sign.
QString inFull(const QString &phrase);
/// In full, with nothing in it that Markdown or HTML would act on.
QString inMarkdown(const QString &phrase);
/// In full, as the content of an HTML element.
QString inHtml(const QString &phrase);

} // namespace incmap
