#include "base/textfile.h"

#include "base/gzip.h"
#include "base/limits.h"
#include "maps/mapfile.h"
#include "maps/oven.h"

#include <QStringEncoder>

namespace incmap::test {
namespace {

const QString accentedMap =
    "<map>\r\n<area title=\"Größe\" href=\"é.html\" coords=\"1,2,3,4\">\r\n</map>";

struct Saved
{
    QStringConverter::Encoding converter;
    bool bom;
    Encoding encoding;
};

QByteArray savedAs(const QString &text, const Saved &how)
{
    QStringEncoder encode(how.converter, how.bom ? QStringConverter::Flag::WriteBom
                                                 : QStringConverter::Flag::Default);
    return encode(text);
}

} // namespace

TEST(Encodings, KeepSpansSoThatASpliceChangesNothingElse)
{
    for (const Saved &how : {Saved{QStringConverter::Utf8, false, Encoding::Utf8},
                             Saved{QStringConverter::Utf8, true, Encoding::Utf8},
                             Saved{QStringConverter::Latin1, false, Encoding::Latin1},
                             Saved{QStringConverter::Utf16LE, true, Encoding::Utf16LE},
                             Saved{QStringConverter::Utf16LE, false, Encoding::Utf16LE},
                             Saved{QStringConverter::Utf16BE, true, Encoding::Utf16BE},
                             Saved{QStringConverter::Utf16BE, false, Encoding::Utf16BE},
                             Saved{QStringConverter::Utf32LE, true, Encoding::Utf32LE},
                             Saved{QStringConverter::Utf32BE, true, Encoding::Utf32BE}}) {
        SCOPED_TRACE(QStringConverter::nameForEncoding(how.converter));
        const QByteArray bytes = savedAs(accentedMap, how);
        MapFile file = valueOf(readMapFile(bytes, "x"));
        EXPECT_EQ(file.encoding, how.encoding);
        EXPECT_EQ(file.hasBom, how.bom);
        EXPECT_TRUE(file.warnings.empty());
        const Area area = file.maps.at(0).areas.at(0);
        EXPECT_EQ(file.unescaped(area.title), "Größe");
        EXPECT_EQ(file.attributeBytes(area.href), "é.html");
        EXPECT_EQ(encodeText(file), bytes);

        file.text.replace(area.coords.begin, area.coords.size(), "10,20,30,40");
        EXPECT_EQ(encodeText(file),
                  savedAs(QString(accentedMap).replace("1,2,3,4", "10,20,30,40"), how));
    }
}

TEST(Encodings, Latin1IsReadAsWindows1252)
{
    const TextFile file = valueOf(decodeText("\x93\x80\xE9\x94", "x"));
    EXPECT_EQ(file.unescaped(file.view()), "“€é”");
}

TEST(Encodings, BrokenUtf8OpensWithAWarningAndKeepsItsBytes)
{
    for (const char *broken : {"\xC3", "\xE0\x80\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
        const QByteArray bytes = QByteArray("<map>\n<area title=\"ö") + broken + "\"></map>";
        const MapFile file = valueOf(readMapFile(bytes, "x"));
        EXPECT_EQ(file.brokenAt, 21);
        EXPECT_EQ(file.warnings.at(0).text(),
                  "x:2: not valid UTF-8; the bytes are kept as they are");
        EXPECT_EQ(encodeText(file), bytes);
    }
}

TEST(Encodings, Utf16CutInsideACharacterIsRefused)
{
    const QByteArray bytes = savedAs(accentedMap, {QStringConverter::Utf16LE, true, {}});
    EXPECT_EQ(oven::refusalIn(decodeText(bytes.chopped(1), "x")),
              "x: damaged UTF-16 or UTF-32: cut short, or binary data");
}

TEST(Gzip, IsUnpackedByContentAndPackedAgain)
{
    const QByteArray bytes = savedAs(accentedMap, {QStringConverter::Utf16BE, true, {}});
    const TextFile file = valueOf(decodeText(run("gzip", {}, {}, bytes).out, "x"));
    EXPECT_EQ(file.text, accentedMap.toUtf8());
    EXPECT_EQ(run("gzip", {"-d"}, {}, valueOf(packText(file, "x"))).out, bytes);
}

TEST(Gzip, JoinsMembersAndRefusesACutOne)
{
    const QByteArray both = valueOf(gzip("<map>", "x")) + valueOf(gzip("</map>", "x"));
    EXPECT_EQ(valueOf(gunzip(viewOf(both), "x")), "<map></map>");
    EXPECT_EQ(oven::refusalIn(decodeText(both.chopped(3), "x")),
              "x: the gzip data is damaged or cut short");
}

TEST(Gzip, RefusesAWrongChecksum)
{
    QByteArray packed = gzipped("<map></map>");
    packed[packed.size() - 8] ^= 1;
    EXPECT_EQ(gunzip(viewOf(packed), "x").error().text(),
              "x: the gzip data is damaged or cut short");
}

TEST(Gzip, StopsAtTheFileLimit)
{
    const QByteArray member = valueOf(gzip(std::string(limits::mebibyte, ' '), "x"));
    EXPECT_EQ(oven::refusalIn(decodeText(member.repeated(10'000), "x")),
              "x: too large: the limit is 256 MiB");
}

} // namespace incmap::test
