#include "maps/mapfile.h"

#include "base/entities.h"
#include "base/limits.h"
#include "maps/conflict.h"
#include "maps/oven.h"

namespace incmap::test {
namespace {

MapFile mapFileOf(const QByteArray &bytes)
{
    return valueOf(readMapFile(bytes, "x"));
}

QString mapRefusal(const QByteArray &bytes)
{
    return oven::refusalIn(readMapFile(bytes, "x"));
}

/// "left,top,right,bottom", or "none".
QString boundsText(const Area &area)
{
    const QRectF &r = area.bounds;
    return r.isNull()
               ? "none"
               : QString("%1,%2,%3,%4").arg(r.left()).arg(r.top()).arg(r.right()).arg(r.bottom());
}

QString boundsOfTag(const QByteArray &tag)
{
    return boundsText(mapFileOf(tag).maps.at(0).areas.at(0));
}

} // namespace

TEST(MapReader, KeepsTheSpanOfEveryPart)
{
    const MapFile file =
        mapFileOf("<MAP Name=n ID='G'>\n <Area ID=a HREF = 'b.html' title=\"it's\" "
                  "alt coords=1,2,3,4 href=ignored >\n</Map >");
    const ImageMap &map = file.maps.at(0);
    EXPECT_EQ(map.dialect, ImageMap::Dialect::Html);
    EXPECT_EQ(file.raw(map.openTag), "<MAP Name=n ID='G'>");
    EXPECT_EQ(file.raw(map.name), "n");
    EXPECT_EQ(file.raw(map.id), "G");
    const Area &area = map.areas.at(0);
    EXPECT_EQ(area.element.begin, 21);
    EXPECT_EQ(area.element.end, file.text.indexOf("</Map >") - 1);
    EXPECT_EQ(file.raw(area.id), "a");
    EXPECT_EQ(file.raw(area.href), "b.html");
    EXPECT_EQ(file.raw(area.title), "it's");
    EXPECT_EQ(file.raw(area.coords), "1,2,3,4");
    EXPECT_TRUE(area.alt.exists());
    EXPECT_EQ(area.alt.size(), 0);
}

TEST(MapReader, ReadsShapesAndCoordinatesAsHtmlDoes)
{
    EXPECT_EQ(boundsOfTag("<area coords='30;40 10,20,99'>"), "10,20,30,40");
    EXPECT_EQ(boundsOfTag("<area shape=blob coords='x1.5,-2,50%,1e2'>"), "1.5,-2,50,100");
    EXPECT_EQ(boundsOfTag("<area shape=RECTANGLE coords='one,1,2,3'>"), "0,1,2,3");
    EXPECT_EQ(boundsOfTag("<area shape=circ coords='10,20,5'>"), "5,15,15,25");
    EXPECT_EQ(boundsOfTag("<area shape=Polygon coords='1,9,5,2,8,7,99'>"), "1,2,8,9");
    EXPECT_EQ(boundsOfTag("<area shape=poly coords='1,9,5,2'>"), "none");
    EXPECT_EQ(boundsOfTag("<area coords='1,2,3'>"), "none");
    EXPECT_EQ(boundsOfTag("<area shape=default coords='1,2,3,4'>"), "none");
}

TEST(MapReader, ReadsAreasWithNoMapAndSeveralMaps)
{
    const MapFile file = mapFileOf("<area id=a><area id=a><map id=m><area></map><map id=n/></map>");
    ASSERT_EQ(file.maps.size(), 3U);
    EXPECT_EQ(file.maps[0].dialect, ImageMap::Dialect::BareAreas);
    EXPECT_EQ(file.maps[0].areas.size(), 2U);
    EXPECT_EQ(file.maps[1].areas.size(), 1U);
    EXPECT_EQ(file.maps[2].areas.size(), 0U);
}

TEST(MapReader, ReadsServerSideMaps)
{
    const MapFile file = mapFileOf("# made by dot\r\nbase referer\r\ndefault i.html\r\n"
                                   "RECT $a.html 5,6 50,60\r\ncircle b.html 9,9,4\r\n"
                                   "poly c.html 0,0 9,0 9,8 \"Room 101\"");
    EXPECT_EQ(file.maps.at(0).dialect, ImageMap::Dialect::ServerSide);
    QStringList areas;
    for (const Area &area : file.maps[0].areas)
        areas << file.unescaped(area.href) + ' ' + boundsText(area);
    EXPECT_EQ(areas.join('|'), "i.html none|$a.html 5,6,50,60|b.html 5,5,13,13|c.html 0,0,9,8");
    EXPECT_EQ(file.raw(file.maps[0].areas[1].element), "RECT $a.html 5,6 50,60");
}

TEST(MapReader, FindsTheMapsOfAPageButNoneInCommentsOrScripts)
{
    const MapFile file = mapFileOf("<html><script>'<map><area>'</script><!-- <map><area> -->"
                                   "<img src=a.png usemap=#other><map name=m><area></map></html>");
    EXPECT_TRUE(file.isPage);
    ASSERT_EQ(file.maps.size(), 1U);
    EXPECT_EQ(file.raw(file.maps[0].image), "a.png");
    EXPECT_EQ(file.maps[0].areas.size(), 1U);
}

TEST(MapReader, BlankFilesHoldOneEmptyMap)
{
    for (const char *blank : {"", " \r\n", "\xEF\xBB\xBF", "<map id=G>\n</map>", "<map/>"}) {
        const MapFile file = mapFileOf(blank);
        ASSERT_EQ(file.maps.size(), 1U) << blank;
        EXPECT_TRUE(file.maps[0].areas.empty());
    }
}

TEST(MapReader, NotesTheCommentThatDisownsTheOrder)
{
    EXPECT_TRUE(mapFileOf("<map>\n" + bytesOf(orderEditedComment) + "</map>").maps[0].orderEdited);
    EXPECT_FALSE(mapFileOf(oven::first).maps[0].orderEdited);
}

TEST(Entities, ResolveAsInAnAttribute)
{
    EXPECT_EQ(resolveEntities("a&#45;b&#x41;&lt;&quot;&amp;lt;&eacute;&#150;"), "a-bA<\"&lt;é–");
    EXPECT_EQ(resolveEntities("a & b &c; &#; ?x&copy=1 &"), "a & b &c; &#; ?x&copy=1 &");
    EXPECT_EQ(resolveEntities("&#0;&#xD800;&#99999999999;"), "\uFFFD\uFFFD\uFFFD");
}

TEST(MapRefusals, NoMapThatIsCutShortOpens)
{
    const QByteArray whole = oven::first.trimmed();
    for (qsizetype size = 4; size < whole.size(); ++size)
        EXPECT_THAT(mapRefusal(whole.left(size)), Says("the file is cut short")) << size;
}

TEST(MapRefusals, NameTheLineOfTheDamage)
{
    EXPECT_EQ(mapRefusal("<map>\n<area>\n"),
              "x:2: the file is cut short: it ends on line 2 with no </map>");
    EXPECT_EQ(mapRefusal("<map>\n<area>\n<area id=\"a"),
              "x:3: the file is cut short: what starts on line 3 is never closed");
    for (const char *area : {"<area coords=\"1,2,3,4\"", "<area coords=\"1,2,3,4/>"}) {
        EXPECT_EQ(mapRefusal(QByteArray("<map>\n") + area + "\n<area id=\"a\"/>\n</map>"),
                  "x:2: the <area> on line 2 is cut short: a quote or its \">\" is missing");
    }
    EXPECT_EQ(mapRefusal("rect a.html 1,2 3,4\nrect b.html 1,2"),
              "x:2: line 2 is cut short, or is not a server-side map entry");
}

TEST(MapRefusals, NameWhatTheFileIsInstead)
{
    for (const auto &[bytes, cause] : std::initializer_list<std::pair<QByteArray, const char *>>{
             {R"({"version":3,"sourcesContent":["<map><area>"],"mappings":"AAAA"})",
              "this is a JavaScript or CSS source map, not an image map"},
             {"Memory Configuration\n\n .text std::map<int> f<map>()\n",
              "this is a linker map, not an image map"},
             {"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n",
              "this is a Git LFS pointer, not the file itself; run \"git lfs pull\""},
             {"/annex/objects/SHA256E-s9--00.map\n",
              "this is a git-annex pointer, not the file itself"},
             {QByteArray("GIF89a\1\0\1\0", 10), "this is binary data: it holds a zero byte"},
             {"#include <map>\nint main() {}\n",
              "this is not an image map: it has no <map> or <area>"},
             {"<map version=\"1.0\"><layer/></map>",
              "this is not an image map: its <map> has no <area>"},
             {"2c2\n< <area id=\"a\">\n---\n> <area id=\"b\">\n",
              "this diff is not in the unified format; make it with \"diff -u\""},
             {"*** a\n--- b\n***************\n*** 1 ****\n! <area>\n--- 1 ----\n! <area id=b>\n",
              "this diff is not in the unified format; make it with \"diff -u\""},
             {"@@ -2 +2 @@\n-<area>\n+<area id=b>\n",
              "this is a patch, not an image map; it can only be compared"}}) {
        EXPECT_EQ(mapRefusal(bytes), QString("x:1: ") + cause);
    }
}

TEST(MapLimits, AreRefusedByName)
{
    EXPECT_EQ(mapRefusal(QByteArray("<area>").repeated(limits::areas + 1)),
              "x:1: too many areas: the limit is 500000");
    EXPECT_EQ(mapRefusal("<map><area " + QByteArray("a ").repeated(257) + "></map>"),
              "x:1: too many attributes: the limit is 256");
    EXPECT_EQ(mapRefusal("<area shape=poly coords='"
                         + QByteArray("1 1 ").repeated(limits::points + 1) + "'>"),
              "x:1: too many points: the limit is 8000000");
    for (const char *huge : {"1000000001", "-1e10", "1e999"}) {
        EXPECT_EQ(mapRefusal(QByteArray("<area coords='1,2,3,") + huge + "'>"),
                  "x:1: a coordinate is too large: the limit is 1000000000");
    }
    EXPECT_EQ(boundsOfTag("<area coords='0,0,1,1000000000'>"), "0,0,1,1e+09");
}

TEST(Conflicts, AreNamedAndSplitIntoTheirSides)
{
    const QByteArray text =
        "<map>\r\n<<<<<<< HEAD\r\n<area id=a>\r\n||||||| base\r\n<area id=o>\r\n"
        "=======\r\n<area id=b>\r\n>>>>>>> topic\r\n</map>\r\n";
    const Result<MapFile> file = readMapFile(text, "x");
    ASSERT_EQ(oven::refusalIn(file), "x:2: unresolved git conflict: the file holds two versions");
    EXPECT_EQ(file.error().cause, Problem::Cause::Conflict);
    const ConflictSides sides = splitConflict(viewOf(text));
    EXPECT_EQ(sides.ours, "<map>\r\n<area id=a>\r\n</map>\r\n");
    EXPECT_EQ(sides.theirs, "<map>\r\n<area id=b>\r\n</map>\r\n");
}

TEST(Conflicts, MayStartOnTheFirstLine)
{
    EXPECT_EQ(mapRefusal("<<<<<<< a\n<map id=a>\n=======\n<map id=b>\n>>>>>>> b\n</map>"),
              "x:1: unresolved git conflict: the file holds two versions");
    EXPECT_EQ(mapRefusal("<map><area title='<<<<<<< ======='></map>"), "accepted");
}

} // namespace incmap::test
