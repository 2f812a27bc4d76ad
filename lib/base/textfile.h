#pragma once

#include "base/problem.h"
#include "base/text.h"

#include <optional>

#include <QStringConverter>

namespace incmap {

using Encoding = QStringConverter::Encoding;

/// A file as ASCII-compatible text, with what it takes to write it back the way it was.
struct TextFile
{
    /// UTF-8 and Latin-1 files keep their bytes, broken ones too; wider encodings become UTF-8.
    QByteArray text;
    Encoding encoding = Encoding::Utf8;
    bool hasBom = false;
    bool gzipped = false;
    /// The offset in `text` of the first byte that is not valid in the encoding, or -1.
    int brokenAt = -1;

    bool isWide() const { return encoding != Encoding::Utf8 && encoding != Encoding::Latin1; }
    std::string_view view() const { return viewOf(text); }
    /// A part of `text` as UTF-8. Broken bytes are kept, because file names hold them too.
    std::string toUtf8(std::string_view part) const;
    /// The value of an attribute or the text between tags, with its entities resolved.
    QString unescaped(std::string_view part) const;
    QString unescaped(Span span) const { return unescaped(span.in(view())); }
    /// The same as UTF-8 bytes, for an href that names a file.
    std::string attributeBytes(Span span) const;
};

/// Unpacks and decodes by content. Refuses binary data. `name` is for messages.
Result<TextFile> decodeText(QByteArray bytes, const QString &name);

/// The inverse of decodeText, short of compressing.
QByteArray encodeText(const TextFile &file);

/// The bytes to save. If compressed, they hold the same text as were read, but need not be the
/// same.
Result<QByteArray> packText(const TextFile &file, const QString &name);

} // namespace incmap
