#pragma once

#include "edit/splice.h"
#include "maps/mapfile.h"
#include "maps/tagscanner.h"

/// The smallest changes to the text of one tag. They know nothing of boxes or includes.
namespace incmap {

/// The scanner stands on the tag, which must be one.
TagScanner tagAt(const MapFile &file, Span tag);

/// The file's first line ending; LF if it has none.
QByteArray lineEndOf(const MapFile &file);
int lineStart(std::string_view text, int at);

/// A value in the file's encoding, fit to stand between `quote`s on one line.
QByteArray escapedValue(const MapFile &file, const QString &value, char quote = '"');
/// A link as one word of a server-side map.
QByteArray serverSideWord(const MapFile &file, const QString &href);

QByteArray quotedIfNeeded(QByteArray escaped);
/// Replaces a value with text that is already escaped, adding quotes only if it needs them.
Splice replaceValue(const Attribute &attribute, const QByteArray &escaped);
/// Changes an attribute, or adds it where Graphviz would have written it.
Splice setAttribute(const MapFile &file, Span tag, std::string_view name, const QString &value);
/// Every attribute of that name, since a second would take the place of the first.
Splices removeAttribute(const MapFile &file, Span tag, std::string_view name);
/// Takes the line too, if nothing else is on it.
Splice removeElement(const MapFile &file, Span element);

std::vector<double> coordinatesOf(const MapFile &file, const Area &area);
QByteArray coordinatesText(const std::vector<double> &numbers);
/// Rewrites only the numbers that differ, if there are as many as before.
Splices setCoordinates(const MapFile &file, const Area &area, const std::vector<double> &numbers);

inline void append(Splices &to, const Splices &more)
{
    to.insert(to.end(), more.begin(), more.end());
}

} // namespace incmap
