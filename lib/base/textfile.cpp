#include "base/textfile.h"

#include "base/entities.h"
#include "base/gzip.h"
#include "base/limits.h"
#include "base/tr.h"

#include <QStringConverter>

namespace incmap {
namespace {

QByteArray byteOrderMarkOf(Encoding encoding)
{
    return QStringEncoder(encoding)(QStringView(u"\uFEFF"));
}

/// Latin-1 text all but never holds a valid UTF-8 sequence, so one marks damaged UTF-8.
void tellLatin1FromBrokenUtf8(TextFile &file)
{
    const QString text = QString::fromUtf8(file.text);
    const auto wasValid = [](QChar c) {
        return c.unicode() >= 0x80 && c != QChar::ReplacementCharacter;
    };
    if (file.hasBom || std::ranges::any_of(text, wasValid))
        file.brokenAt = int(text.left(text.indexOf(QChar::ReplacementCharacter)).toUtf8().size());
    else
        file.encoding = Encoding::Latin1;
}

QByteArray toWide(const QByteArray &utf8, Encoding encoding)
{
    QStringDecoder decode(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    QStringEncoder encode(encoding);
    return encode(QString(decode(utf8)));
}

} // namespace

std::string TextFile::toUtf8(std::string_view part) const
{
    if (encoding != Encoding::Latin1)
        return std::string(part);
    // As in a browser, Latin-1 is read as Windows-1252.
    return QString(QStringDecoder("windows-1252")(QByteArrayView(part))).toStdString();
}

QString TextFile::unescaped(std::string_view part) const
{
    if (encoding != Encoding::Latin1 && !contains(part, "&"))
        return fromUtf8(part);
    return fromUtf8(resolveEntities(toUtf8(part)));
}

std::string TextFile::attributeBytes(Span span) const
{
    return resolveEntities(toUtf8(span.in(view())));
}

Result<TextFile> decodeText(QByteArray bytes, const QString &name)
{
    TextFile file;
    if (isGzip(viewOf(bytes))) {
        Result<QByteArray> plain = gunzip(viewOf(bytes), name);
        if (!plain)
            return failure(plain.error());
        bytes = std::move(*plain);
        file.gzipped = true;
    }
    if (bytes.size() > limits::fileBytes)
        return tooLarge(name, limits::fileBytes);

    // Everything we read starts in ASCII, which the wider encodings pad with zeros.
    const char16_t firstLetter = bytes.size() < 8 ? 0 : std::max(bytes[0], bytes[1]) & 0x7F;
    file.encoding = QStringConverter::encodingForData(bytes, firstLetter).value_or(Encoding::Utf8);
    const QByteArray mark = byteOrderMarkOf(file.encoding);
    file.hasBom = bytes.startsWith(mark);
    if (file.hasBom)
        bytes.remove(0, mark.size());
    if (file.isWide()) {
        QStringDecoder decode(file.encoding, QStringConverter::Flag::ConvertInitialBom);
        file.text = QString(decode(bytes)).toUtf8();
        if (toWide(file.text, file.encoding) != bytes) {
            return failure(name, 0, Tr::tr("damaged UTF-16 or UTF-32: cut short, or binary data"));
        }
    } else {
        file.text = std::move(bytes);
        if (!file.text.isValidUtf8())
            tellLatin1FromBrokenUtf8(file);
    }

    if (const std::size_t zero = file.view().find('\0'); zero != std::string_view::npos) {
        return failure(name, lineAt(file.view(), zero),
                       Tr::tr("this is binary data: it holds a zero byte"));
    }
    return file;
}

QByteArray encodeText(const TextFile &file)
{
    QByteArray bytes = file.isWide() ? toWide(file.text, file.encoding) : file.text;
    if (file.hasBom)
        bytes.prepend(byteOrderMarkOf(file.encoding));
    return bytes;
}

Result<QByteArray> packText(const TextFile &file, const QString &name)
{
    return file.gzipped ? gzip(viewOf(encodeText(file)), name) : encodeText(file);
}

} // namespace incmap
