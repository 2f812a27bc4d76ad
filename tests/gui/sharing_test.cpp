#include "gui/windowtest.h"

#include "gui/window/startup.h"
#include "support/simulator.h"

#include <QClipboard>
#include <QStatusBar>
#include <QXmlStreamReader>

namespace incmap::test {

namespace {

QStringList textsOfSvg(const QString &path)
{
    QStringList texts;
    QXmlStreamReader xml(readFile(path));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
            texts.append(xml.readElementText());
    }
    EXPECT_FALSE(xml.hasError()) << qPrintable(xml.errorString());
    return texts;
}

Output runWithNoDisplay(const QStringList &arguments)
{
    return run("env", QStringList{"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "QT_QPA_PLATFORM",
                                  QString(INCMAP_BINARY_DIR) + "/bin/incmap"}
                          + arguments);
}

} // namespace

using Sharing = WindowTest;

TEST_F(Sharing, ExportsMarksAndLegendWithTextAsText)
{
    compareSampleMaps("Check_8hpp__incl.map");
    for (const char *name : {"out.svg", "out.png", "out.pdf"}) {
        press("Ctrl+Shift+E");
        answerFileDialog(folder.path(name));
    }
    EXPECT_THAT(textsOfSvg(folder.path("out.svg")),
                testing::IsSupersetOf({"+ Log.hpp", "Error.hpp", "its own includes changed"}));
    EXPECT_EQ(window->statusBar()->currentMessage(), "Saved to " + folder.path("out.pdf"));
    EXPECT_TRUE(readFile(folder.path("out.pdf")).startsWith("%PDF"));
    press("Ctrl+Shift+C");
    const QImage copied = QGuiApplication::clipboard()->image();
    EXPECT_GT(copied.width(), 2 * canvas().graphLayout()->bounds.width());
    EXPECT_EQ(QImage(folder.path("out.png")).size(), copied.size());
}

TEST_F(Sharing, ThePictureNamesTheReleasesAndSaysWhatIsLit)
{
    openSampleGraph("Bearing.hpp");
    press("Alt+4");
    clickRow("details", "Check.hpp → Log.hpp");
    press("Ctrl+Shift+E");
    answerFileDialog(folder.path("out.svg"));
    EXPECT_THAT(
        textsOfSvg(folder.path("out.svg")).join(' ').simplified(),
        testing::AllOf(Says("Tern 1.0 → 2.0"), Says("leads to 4 of the added files"),
                       Says("If Check.hpp did not include Log.hpp: 4 headers would drop out.")));
}

TEST_F(Sharing, MarkupInANameStaysTextInTheSvg)
{
    open({folder.write("a__incl.map",
                       drawnMap({"a b.h"}).replace("id=\"a\"", "id=\"&lt;b&gt;&amp;&#27;\""))});
    press("Ctrl+Shift+E");
    answerFileDialog(folder.path("out.svg"));
    EXPECT_THAT(textsOfSvg(folder.path("out.svg")), testing::Contains("<b>&\\u001b"));
}

TEST_F(Sharing, ANoncharacterInANameLeavesTheSvgWellFormed)
{
    open({folder.write("a__incl.map",
                       drawnMap({"a b.h"}).replace("id=\"a\"", "id=\"x\xEF\xBF\xBFy\""))});
    press("Ctrl+Shift+E");
    answerFileDialog(folder.path("out.svg"));
    EXPECT_THAT(textsOfSvg(folder.path("out.svg")), testing::Contains("x\\uffffy"));
}

TEST_F(Sharing, AnImagePastTheLimitIsRefused)
{
    open({folder.write("a_8h__incl.map",
                       drawnMap({"a.h b.h"}).replace("5,80,105,107", "90000,80,90100,107"))});
    press("Ctrl+1");
    press("Ctrl+Shift+E");
    answerFileDialog(folder.path("out.png"));
    EXPECT_THAT(message(), Says("too large for an image"));
    EXPECT_FALSE(QFileInfo::exists(folder.path("out.png")));
}

TEST(WindowProgram, AnswersExportsAndTakesScreenshotsWithNoDisplay)
{
    const TempFolder folder;
    EXPECT_EQ(runWithNoDisplay({"--version"}).out, "incmap " INCMAP_VERSION "\n");
    EXPECT_THAT(runWithNoDisplay({"--help"}).out, Says("--screenshot <FILE>"));
    EXPECT_THAT(runWithNoDisplay({}).errors, Says("there is no display"));

    const Output done = runWithNoDisplay(
        {samplePath("1.0"), samplePath("2.0"), "--select", "Gpx.hpp", "--layout", "compact",
         "--export", folder.path("a.svg"), "--screenshot", folder.path("a.png")});
    EXPECT_EQ(done.code, 0) << qPrintable(done.errors);
    EXPECT_THAT(textsOfSvg(folder.path("a.svg")), testing::Contains("− Xml.hpp"));
    EXPECT_EQ(QImage(folder.path("a.png")).size(), QSize(1600, 1000));

    const Output failed =
        runWithNoDisplay({folder.path("none.map"), "--export", folder.path("b.svg")});
    EXPECT_EQ(failed.code, 2);
    EXPECT_THAT(failed.errors, Says("none.map: no such file"));
}

TEST(WindowProgram, ListsTheFilesThatAnAmbiguousSelectMayMean)
{
    const TempFolder folder;
    const QString docs =
        writeDocs(folder.path("docs"), projectOf("a.cpp: one/x.h two/x.h; one/x.h:; two/x.h:"),
                  {.pages = true});
    const Output output =
        runWithNoDisplay({docs, "--select", "x.h", "--export", folder.path("a.svg")});
    EXPECT_EQ(output.code, 2);
    EXPECT_THAT(output.errors, testing::AllOf(Says("one/x.h"), Says("two/x.h")));
}

TEST(WindowProgram, RefusesABadCommandLine)
{
    EXPECT_THAT(parseStartup({"incmap", "--layout", "round"}).error().message,
                Says("structure, original, focus or compact"));
    EXPECT_THAT(parseStartup({"incmap", "--view", "round"}).error().message,
                Says("costs or timeline"));
}

TEST(WindowProgram, ExportsTheOverviewAndTheMatrixWithNoDisplay)
{
    const TempFolder folder;
    for (const QString view : {"overview", "matrix"}) {
        for (const QString format : {"svg", "png", "pdf"}) {
            const Output done =
                runWithNoDisplay({samplePath("1.0"), samplePath("2.1"), "--view", view, "--export",
                                  folder.path(view + '.' + format)});
            EXPECT_EQ(done.code, 0) << qPrintable(done.errors);
        }
        EXPECT_THAT(textsOfSvg(folder.path(view + ".svg")),
                    testing::IsSupersetOf({"The includes of Tern 1.0 → 2.1", "+ detail",
                                           "includes against the layering"}));
        EXPECT_GT(QImage(folder.path(view + ".png")).width(), 1000);
    }
    EXPECT_THAT(runWithNoDisplay({samplePath("2.0/Log_8hpp__incl.map"), "--view", "matrix",
                                  "--export", folder.path("a.svg")})
                    .errors,
                Says("--view needs a whole release"));
}

} // namespace incmap::test
