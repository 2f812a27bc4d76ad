#include "formats/textfile.h"

#include "formats/entities.h"
#include "formats/gzip.h"
#include "model/limits.h"
#include "model/tr.h"

#include <QStringConverter>

#include <array>
#include <cstring>

namespace incmap {
namespace {

using namespace std::string_view_literals;

struct Unicode
{
    Encoding encoding;
    QStringConverter::Encoding converter;
    std::string_view bom;
};

// UTF-32LE comes before UTF-16LE, whose mark is a prefix of its own.
constexpr std::array unicodeEncodings{
    Unicode{Encoding::Utf8, QStringConverter::Utf8, "\xEF\xBB\xBF"sv},
    Unicode{Encoding::Utf32LE, QStringConverter::Utf32LE, "\xFF\xFE\0\0"sv},
    Unicode{Encoding::Utf32BE, QStringConverter::Utf32BE, "\0\0\xFE\xFF"sv},
    Unicode{Encoding::Utf16LE, QStringConverter::Utf16LE, "\xFF\xFE"sv},
    Unicode{Encoding::Utf16BE, QStringConverter::Utf16BE, "\xFE\xFF"sv},
};

const Unicode &unicodeOf(Encoding encoding)
{
    const auto *found = std::find_if(unicodeEncodings.begin(), unicodeEncodings.end(),
                                     [&](const Unicode &u) { return u.encoding == encoding; });
    return found == unicodeEncodings.end() ? unicodeEncodings.front() : *found;
}

bool isWide(Encoding encoding)
{
    return encoding != Encoding::Utf8 && encoding != Encoding::Latin1;
}

void detectEncoding(std::string_view bytes, TextFile &file)
{
    for (const Unicode &unicode : unicodeEncodings) {
        if (bytes.starts_with(unicode.bom)) {
            file.encoding = unicode.encoding;
            file.hasBom = true;
            return;
        }
    }
    // Everything we read starts in ASCII, which UTF-16 pads with zeros.
    const auto padded = [bytes](std::size_t letter) {
        for (std::size_t i = 0; i < 8; i += 2) {
            if (bytes[i + letter] == 0 || bytes[i + 1 - letter] != 0)
                return false;
        }
        return true;
    };
    if (bytes.size() >= 8 && (padded(0) || padded(1)))
        file.encoding = padded(0) ? Encoding::Utf16LE : Encoding::Utf16BE;
}

bool isAscii(std::string_view text)
{
    quint64 all = 0;
    for (quint64 word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        all |= word;
    }
    for (const char c : text)
        all |= static_cast<unsigned char>(c);
    return (all & 0x8080'8080'8080'8080) == 0;
}

/// The length of the valid multi-byte sequence at the start of `text`, or 0.
std::size_t sequenceLength(std::string_view text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    // Overlong forms, surrogates and values past U+10FFFF show in the second byte.
    const auto second = static_cast<unsigned char>(text.size() > 1 ? text[1] : 0);
    if ((lead == 0xE0 && second < 0xA0) || (lead == 0xED && second > 0x9F)
        || (lead == 0xF0 && second < 0x90) || (lead == 0xF4 && second > 0x8F)) {
        return 0;
    }
    const std::size_t length = 2 + std::size_t(lead >= 0xE0) + std::size_t(lead >= 0xF0);
    const auto continues = [](char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; };
    const std::string_view rest = text.substr(1, length - 1);
    return rest.size() == length - 1 && std::all_of(rest.begin(), rest.end(), continues) ? length
                                                                                         : 0;
}

/// Latin-1 text all but never holds a valid UTF-8 sequence, so one marks damaged UTF-8.
void tellLatin1FromBrokenUtf8(TextFile &file)
{
    const std::string_view text = file.view();
    bool anyValid = file.hasBom;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (static_cast<unsigned char>(text[i]) < 0x80)
            continue;
        if (const std::size_t length = sequenceLength(text.substr(i))) {
            anyValid = true;
            i += length - 1;
        } else if (file.brokenAt < 0) {
            file.brokenAt = int(i);
        }
    }
    if (file.brokenAt >= 0 && !anyValid) {
        file.encoding = Encoding::Latin1;
        file.brokenAt = -1;
    }
}

QByteArray toWide(const QByteArray &utf8, Encoding encoding)
{
    QStringDecoder decode(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    QStringEncoder encode(unicodeOf(encoding).converter);
    return encode(QString(decode(utf8)));
}

} // namespace

std::string TextFile::toUtf8(std::string_view part) const
{
    if (encoding != Encoding::Latin1)
        return std::string(part);
    std::string utf8;
    for (const char c : part)
        appendCodePoint(utf8, static_cast<unsigned char>(c));
    return utf8;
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

    detectEncoding(viewOf(bytes), file);
    if (file.hasBom)
        bytes.remove(0, qsizetype(unicodeOf(file.encoding).bom.size()));
    if (isWide(file.encoding)) {
        QStringDecoder decode(unicodeOf(file.encoding).converter,
                              QStringConverter::Flag::ConvertInitialBom);
        file.text = QString(decode(bytes)).toUtf8();
        if (toWide(file.text, file.encoding) != bytes) {
            return failure(name, 0, Tr::tr("damaged UTF-16 or UTF-32: cut short, or binary data"));
        }
    } else {
        file.text = std::move(bytes);
        if (!isAscii(file.view()))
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
    QByteArray bytes = isWide(file.encoding) ? toWide(file.text, file.encoding) : file.text;
    if (file.hasBom)
        bytes.prepend(bytesOf(unicodeOf(file.encoding).bom));
    return file.gzipped ? gzip(viewOf(bytes)) : bytes;
}

} // namespace incmap
