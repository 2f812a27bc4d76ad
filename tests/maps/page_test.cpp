#include "base/limits.h"
#include "doxygen/pages/listing.h"
#include "doxygen/pages/pagecleaner.h"
#include "doxygen/pages/pagehead.h"
#include "maps/oven.h"

namespace incmap::test {
namespace {

const QByteArray ovenPage =
    R"(<html><head><title>Oven: src/oven.c File Reference</title></head><body>
<div id="projectname">Oven<span id="projectnumber">&#160;2.0</span></div>
<p>Use <code>#include "prose.h"</code> first.</p>
<code>#include "<a class="el" href="heat_8h_source.html">oven/heat.h</a>"</code><br />
<code>#include &lt;<a class="elRef" href="../lib/fan_8h.html">fan.h</a>&gt;</code><br />
<code>#import &lt;math.h&gt;</code><br />
<div>Include dependency graph for oven.c:</div><div><iframe src="a00003.svg"></iframe></div>
<img src="oven_8c__dep__incl.png" usemap="#x"/></body></html>)";

QString includesText(const PageHead &head)
{
    QStringList lines;
    for (const ListedInclude &include : head.includes) {
        lines << (include.angled ? '<' + include.spelling + '>' : include.spelling)
                     + (include.href.empty() ? "" : ' ' + fromUtf8(include.href))
                     + (include.external ? " external" : "")
                     + (include.condition.isNull() ? "" : " if " + include.condition);
    }
    return lines.join('|');
}

CleanPage cleanedBody(const QByteArray &body)
{
    return valueOf(cleanPage(TextFile{"<html><body>" + body + "</body></html>"}, "x"));
}

} // namespace

TEST(PageHeadReader, GivesPathIncludesAndGraphs)
{
    const PageHead head = readPageHead(TextFile{ovenPage}, PageExtent::Head);
    EXPECT_EQ(head.filePath("oven_8c"), "src/oven.c");
    EXPECT_EQ(head.project + '|' + head.version, "Oven|2.0");
    EXPECT_EQ(includesText(head),
              "oven/heat.h heat_8h_source.html|<fan.h> ../lib/fan_8h.html external|<math.h>");
    ASSERT_EQ(head.graphs.size(), 2U);
    EXPECT_EQ(head.graphs[0].picture, "a00003.svg");
    EXPECT_EQ(head.graphs[0].kind, GraphKind::Includes);
    EXPECT_EQ(head.graphs[1].kind, GraphKind::IncludedBy);
    EXPECT_TRUE(head.complete);
}

TEST(PageHeadReader, KnowsWhenTheListWasCutShort)
{
    const TextFile cut{ovenPage.left(ovenPage.indexOf("<code>#import"))};
    EXPECT_FALSE(readPageHead(cut, PageExtent::Head).complete);
}

TEST(PageHeadReader, FindsThePathInOtherLanguages)
{
    PageHead head;
    head.title = "Ofen: src/oven.c-Dateireferenz";
    EXPECT_EQ(head.filePath("oven_8c"), "src/oven.c");
    EXPECT_EQ(head.filePath("a00002"), "src/oven.c");
    EXPECT_EQ(head.filePath("class_oven"), "");
    head.title = QString(1'000'000, 'a');
    EXPECT_EQ(head.filePath("a00002"), "");
}

TEST(ListingReader, TellsAGuardFromAConditionAtAnyLineNumber)
{
    QByteArray page = "<html>";
    int number = 9997;
    for (const char *line : {"#ifndef H", "#define H", "#include \"a.h\"", "#ifdef X",
                             "#include \"b.h\"", "#endif", "# include &lt;c&gt;", "#endif"}) {
        page += QString("<a name=\"l%1\"></a><span class=\"preprocessor\">%2</span>\n")
                    .arg(number++, 5, 10, QChar('0'))
                    .arg(line)
                    .toUtf8();
    }
    const PageHead head = readListing(TextFile{page + "</html>"});
    EXPECT_EQ(includesText(head), "a.h|b.h if defined(X)|<c>");
    EXPECT_TRUE(head.complete);
}

TEST(PageCleaner, KeepsTheContentsAndDropsNavigationAndGraphs)
{
    EXPECT_EQ(cleanedBody("<div id=top><div>Menu</div></div><div class=title>oven.c</div>"
                          "<div class=dyncontent><img src=g.png></div><P style=x>Hot<br/>"
                          "<table><tr class=memitem:a><td>int<td>heat</tr></table>")
                  .parts.first(),
              "<h2>oven.c</h2><p>Hot<br><div class=\"member\">int heat </div></p>");
}

TEST(PageCleaner, FoldsInheritedMembersAndLinksGraphsAndSections)
{
    const TextFile page{
        "<html><body><div class=dynheader>Graph of <b>a</b>:</div><div class=dyncontent>"
        "<img src=a__incl.png usemap=#m></div><table><tr><td><h2>Functions</h2></td></tr>"
        "<tr class='inherit_header base'><td>From <a href=b.html>B</a></td></tr>"
        "<tr class='memitem:x base'><td>old</td></tr></table>"
        "<table><tr class=memitem:y><td>own</td></tr></table></body></html>"};
    const CleanPage folded = valueOf(cleanPage(page, "x"));
    EXPECT_THAT(folded.parts.first(),
                testing::AllOf(Says("<a href=\"#graph:a__incl.png\">Graph of a →"),
                               Says("<a href=\"#fold:base\">▸ From B"), Says("own"),
                               testing::Not(Says("old<")), testing::Not(Says("old "))));
    EXPECT_THAT(folded.contents, testing::ElementsAre(std::pair("Functions", "section:0")));
    EXPECT_THAT(valueOf(cleanPage(page, "x", {"base"})).parts.first(), Says(">old "));
}

TEST(PageCleaner, ShowsAnExampleAsPlainLines)
{
    EXPECT_EQ(cleanedBody("<div class=fragment><div class=line><a href=x>a</a> &lt; b</div>\n"
                          "<div class=line>c</div></div>")
                  .parts.first(),
              "<pre>a &lt; b\nc\n</pre>");
}

TEST(PageCleaner, DropsWhatCouldRunOrLoad)
{
    EXPECT_EQ(cleanedBody("<script>a()</script><style>b{}</style><iframe src=c>d</iframe>"
                          "<link href=e><object data=f></object><svg><image href=g /></svg>"
                          "<b onclick=h() style='background:url(i)'>&lt;img src=j&gt;</b>")
                  .parts.first(),
              "<b>&lt;img src=j&gt;</b>");
}

TEST(PageCleaner, KeepsOnlyRelativeImages)
{
    const CleanPage page = cleanedBody(
        "<img src='https://example.org/a.png'><img src=' //example.org/a.png'><img src=/a.png>"
        "<img src='file:a.png'><img src='\\\\host\\a.png'><img src='C:/a.png'><img src=':/icon'>"
        "<img src='data:image/png,x'><img src='a\"&amp;b.png' onerror=x>");
    EXPECT_EQ(page.parts.first(), "<img src=\"a&quot;&amp;b.png\">");
    EXPECT_EQ(page.images, QStringList{"a\"&b.png"});
}

TEST(PageCleaner, KeepsOnlyRelativeAndWebLinks)
{
    for (const QByteArray href : {"a.html#b:c", "../../d4/a.html", "HTTPS://example.org/"})
        EXPECT_EQ(cleanedBody("<a href='" + href + "'>x</a>").parts.first(),
                  "<a href=\"" + href + "\">x</a>");
    for (const QByteArray href : {"javascript:a()", "java&#9;script:a()", "file:///a", "/a"})
        EXPECT_EQ(cleanedBody("<a href='" + href + "'>x</a>").parts.first(), "<a name=\"\">x</a>");
}

TEST(PageCleaner, CutsEndlessTextIntoPartsThatAreEachWhole)
{
    const QStringList parts = cleanedBody("<pre>" + QByteArray(200'000, 'x') + "</pre>").parts;
    EXPECT_EQ(parts.size(), 3);
    EXPECT_THAT(parts, testing::Each(testing::AllOf(Says("<pre>x"), Says("x</pre>"))));
    EXPECT_EQ(parts.join("").count('x'), 200'000);
}

TEST(PageCleaner, RefusesByCause)
{
    const auto refusal = [](const QByteArray &text) {
        return oven::refusalIn(cleanPage(TextFile{text}, "x"));
    };
    EXPECT_EQ(refusal(oven::first), "x: this is not an HTML page");
    EXPECT_EQ(refusal("<html>" + QByteArray("<div>").repeated(256)),
              "x:1: nested too deeply: the limit is 256");
    EXPECT_EQ(refusal(QByteArray(limits::pageBytes + 1, ' ')), "x: too large: the limit is 16 MiB");
}

} // namespace incmap::test
