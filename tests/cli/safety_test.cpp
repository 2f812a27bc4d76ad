#include "maps/oven.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace incmap::test {
namespace {

/// Markup for each format that we write, a terminal escape, and a right-to-left override.
const QString hostileName =
    QString("<b>[a](b)`\"];x\\&amp;\x1b[2J\n# ") + QChar(0x9B) + QChar(0x202E) + ".h";

class HostileNames : public testing::Test
{
protected:
    void SetUp() override
    {
        const QByteArray name = hostileName.toHtmlEscaped().toUtf8();
        const auto svg = [&name](const QByteArray &more) {
            return "<svg><title>" + name + "</title><g id=node1 class=node><title>1</title><text>"
                   + name + "</text></g>" + more + "</svg>";
        };
        before = folder.write("old/a00001.svg", svg(""));
        after = folder.write("new/a00001.svg",
                             svg("<g id=node2 class=node><title>2</title><text>2" + name
                                 + "</text></g><g class=edge><title>1->2</title></g>"));
    }

    const TempFolder folder;
    QString before;
    QString after;
};

QByteArray chainOfIncludes(int length, bool edgeAreas)
{
    QByteArray text = "<map id=\"a.c\">\n";
    for (int i = 1; i <= length; ++i) {
        const QByteArray n = QByteArray::number(i);
        const QByteArray top = QByteArray::number(i * 75);
        text += "<area id=Node" + n + (i > 1 ? " href=$h" + n + "_8h.html" : QByteArray())
                + " coords=5," + top + ",60," + QByteArray::number(i * 75 + 26) + ">\n";
        if (edgeAreas && i > 1) {
            text += "<area shape=poly id=edge" + n + "_Node" + QByteArray::number(i - 1) + "_Node"
                    + n + " coords=0,0,9,0,9," + top + ">\n";
        }
    }
    return text + "</map>\n";
}

} // namespace

TEST_F(HostileNames, NeverReachTheTerminalAsControls)
{
    const QRegularExpression control(R"([\x00-\x09\x0B-\x1F\x7F-\x9F]|\n# \S*\.h)");
    for (const QStringList &arguments :
         {QStringList{"show", after},
          {"show", after, "--format", "json"},
          {"show", after, "--format", "dot"},
          {"show", after, "--format", "graphml"},
          {"diff", before, after},
          {"diff", before, after, "--format", "markdown"},
          {"diff", before, after, "--format", "json"},
          {"why", after, "node2"},
          {"textconv", after},
          {"show", folder.write(hostileName.left(3) + "\x1b[2J[a](b)", "?")}}) {
        const Output output = cli(arguments);
        const QString text = output.out + output.errors;
        EXPECT_THAT(text, Says("[a](b)"));
        EXPECT_FALSE(text.contains(control)) << qPrintable(text);
        EXPECT_TRUE(arguments.contains("json") || !text.contains(QChar(0x202E)));
    }
}

TEST_F(HostileNames, ComeBackWholeFromJson)
{
    const QJsonObject shown = cli({"show", after, "--format", "json"}).json();
    EXPECT_EQ(shown["maps"][0]["nodes"][1]["name"].toString(), '2' + hostileName);
    const QJsonObject diff = cli({"diff", before, after, "--format", "json"}).json();
    EXPECT_EQ(diff["maps"][0]["added"][0].toString(), '2' + hostileName);
}

TEST_F(HostileNames, StayInsideCodeSpansInMarkdown)
{
    QString text = cli({"diff", before, after, "--format", "markdown"}).out;
    EXPECT_THAT(text, Says("<b>[a](b)"));
    text.remove(QRegularExpression("(?<!`)(`+)(?!`).*?(?<!`)\\1(?!`)"));
    EXPECT_THAT(text, testing::Not(testing::AnyOf(Says("<b>"), Says("[a]"), Says("`"))));
}

TEST_F(HostileNames, StayLabelsInDot)
{
    const Output drawn = run("dot", {"-Tsvg"}, {}, cli({"show", after, "--format", "dot"}).out);
    EXPECT_EQ(drawn.errors, "");
    EXPECT_EQ(drawn.out.count("class=\"node\""), 2);
    EXPECT_THAT(drawn.out, Says(">2&lt;b&gt;[a](b)`&quot;];x\\&amp;amp;"));
}

TEST_F(HostileNames, StayTextInGraphMl)
{
    QXmlStreamReader xml(cli({"show", after, "--format", "graphml"}).out);
    QStringList names;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement
            && xml.attributes().value("key") == u"name")
            names << xml.readElementText().left(19);
    }
    EXPECT_FALSE(xml.hasError()) << qPrintable(xml.errorString());
    EXPECT_EQ(names, QStringList({hostileName.left(19), '2' + hostileName.left(18)}));
}

TEST(StrangeDocs, ReadAPageOutsideTheirFolderOnlyWhenAllowed)
{
    const TempFolder folder;
    const QString page = folder.write(
        "heat_8h.html", "<html><title>P: secret/heat.h File Reference</title><body></body></html>");
    const QString map =
        folder.write("docs/" + oven::mapName, QByteArray(oven::first).replace("$heat", "$../heat"));
    const QStringList show{"show", map, "--format", "json"};
    EXPECT_THAT(cli(show).out, testing::Not(Says("secret")));

    folder.write("docs/" + oven::mapName, oven::first);
    QFile::link(page, folder.path("docs/heat_8h.html"));
    EXPECT_THAT(cli(show).out, testing::Not(Says("secret")));
    EXPECT_THAT(cli(show + QStringList{"--follow-links"}).out, Says("secret/heat.h"));
}

// A call for each include would need far more than this stack, so a short chain proves the point.
TEST(StrangeDocs, ALongChainNeedsNoDeepStack)
{
    const TempFolder folder;
    const auto onSmallStack = [&](const QStringList &arguments) {
        return run("sh",
                   QStringList{"-c", "ulimit -s 192 && exec \"$@\"", "sh",
                               INCMAP_BINARY_DIR "/bin/incmap-cli"}
                       + arguments,
                   folder.path());
    };
    for (const bool edgeAreas : {false, true}) {
        const QString before = folder.write("old/a_8c__incl.map", chainOfIncludes(6000, edgeAreas));
        const QString after = folder.write("new/a_8c__incl.map", chainOfIncludes(6001, edgeAreas));
        EXPECT_TRUE(onSmallStack({"show", after}).out.contains("h6001.h"));
        EXPECT_TRUE(onSmallStack({"diff", before, after}).out.contains("h6001.h added"));
        EXPECT_TRUE(onSmallStack({"why", after, "h6001.h"}).out.contains("h3000.h"));
    }
}

} // namespace incmap::test
