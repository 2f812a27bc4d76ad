#include "gui/browser.h"
#include "gui/editingfixture.h"
#include "gui/publish/publishsite.h"
#include "publish/pagepictures.h"
#include "support/sourcetrees.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QStandardPaths>

namespace incmap::test {
namespace {

class Publishing : public Editing
{
protected:
    void SetUp() override
    {
        if (!Browser::isInstalled() || QStandardPaths::findExecutable("doxygen").isEmpty())
            GTEST_SKIP() << "this needs Chromium and Doxygen";
    }

    QString docsWith(const QString &name, const QByteArray &settings,
                     const char *tree = "a.cpp: b.h c.h; b.h: c.h d.h <map>; c.h:; d.h: c.h")
    {
        const QString sources = writeTree(folder, name + "-sources", treeOf(tree));
        EXPECT_THAT(run("doxygen", {"-"}, sources,
                        "EXTRACT_ALL=YES\nQUIET=YES\nGENERATE_LATEX=NO\nDIRECTORY_GRAPH=NO\nHAVE_"
                        "DOT=NO\nHTML_OUTPUT="
                            + folder.path(name).toUtf8() + '\n' + settings),
                    ExitsWith(0));
        return folder.path(name);
    }

    static QString publish(const QStringList &docs, const QString &out)
    {
        Progress progress;
        const auto warnings = publishSite({docs}, out, progress);
        return warnings ? eachOnce(*warnings).join('\n') : warnings.error().message;
    }

    static QMap<QString, QByteArray> filesIn(const QString &root)
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator file(root, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString path = file.next();
            files[path.mid(root.size())] = readFile(path);
        }
        return files;
    }

    static QString pathIn(const QString &root, const QString &name)
    {
        return root + filesIn(root).keys().filter('/' + name).value(0);
    }

    static QString boxTo(const QString &page)
    {
        return "document.querySelector('object, "
               "iframe[src$=svg]').contentDocument.querySelector('a[*|href*=\""
               + page + "\"]')";
    }
};

TEST_F(Publishing, ABoxOfAPublishedPageLeadsToItsPageAndTheIncludesReadTheSame)
{
    Browser browser;
    // The dynamic menu that Doxygen writes throws in an .xhtml page.
    for (int run = 0;
         const char *settings :
         {"", "CREATE_SUBDIRS=YES\nHTML_FILE_EXTENSION=.xhtml\nHAVE_DOT=YES\nHTML_DYNAMIC_MENUS=NO",
          "HAVE_DOT=YES\nDOT_IMAGE_FORMAT=svg\nSHOW_INCLUDE_FILES=NO\nVERBATIM_HEADERS=NO"}) {
        SCOPED_TRACE(settings);
        const QString docs = docsWith(QString("docs%1").arg(++run), settings);
        const QString out = folder.path(QString("out%1").arg(run));
        const auto given = filesIn(docs);
        ASSERT_EQ(publish({docs}, out), "");
        const auto written = filesIn(out);
        ASSERT_EQ(publish({docs}, out), "");
        EXPECT_TRUE(filesIn(out) == written && filesIn(docs) == given);
        const Output read = cli({"graph", out, "--format", "json"});
        EXPECT_EQ(read.errors, "");
        EXPECT_EQ(read.json()["includes"],
                  cli({"graph", docs, "--format", "json"}).json()["includes"]);

        const QString page = pathIn(out, "a_8cpp.");
        const QString extension = page.section('.', -1);
        browser.open(page);
        EXPECT_EQ(
            browser.evaluate("document.querySelectorAll('.contents img, .contents iframe').length"),
            0);
        browser.click(boxTo("d_8h"));
        EXPECT_TRUE(browser.arrivesAt("d_8h." + extension));
        browser.open(out + "/files." + extension);
        browser.click(boxTo("b_8h"));
        EXPECT_TRUE(browser.arrivesAt("b_8h." + extension));
    }
    EXPECT_THAT(browser.troubles(folder.path("out")), testing::IsEmpty());
}

TEST_F(Publishing, SinceMarksTheChangesAndOtherFilesAreNeverReplaced)
{
    const QString old = docsWith("old", "", "a.cpp: b.h; b.h:");
    const QString docs = docsWith("docs", "");
    ASSERT_EQ(publish({old, docs}, folder.path("out")), "");
    EXPECT_THAT(QString(readFile(folder.path("out/a_8cpp__incl.svg"))), Says(">+ c.h<"));
    EXPECT_THAT(QString(readFile(folder.path("out/files.html"))),
                Says("href=\"incmap-changes.html\""));
    EXPECT_THAT(QString(readFile(folder.path("out/incmap-changes.html"))),
                Says("now includes <code>c.h"));

    folder.write("out/mine.txt", "mine");
    EXPECT_THAT(publish({docs}, folder.path("out")), Says("holds other files, such as mine.txt"));
    EXPECT_THAT(publish({docs}, docs + "/inner"), Says("must lie apart"));
    EXPECT_THAT(publish({folder.path("out")}, folder.path("again")), Says("has published this"));
    EXPECT_EQ(readFile(folder.path("out/mine.txt")), "mine");
    EXPECT_THAT(QDir(folder.path()).entryList({"*unfinished*", "again"}), testing::IsEmpty());
}

TEST_F(Publishing, TheReportWorksInABrowserAndNamesStayText)
{
    const QString evil = "x<img src=y onerror=boom()>&'.h";
    writeTree(folder, "old", treeOf("a.cpp: b.h; b.h:"));
    writeTree(folder, "new", treeOf("a.cpp: b.h; b.h: <map>"));
    folder.write("new/" + evil, "#include \"b.h\"\n#include <</script>\n");
    folder.write("new/binary.h", QByteArray("\0\1\2\0", 4));
    open({folder.path("old"), folder.path("new")});
    answerWithFile(folder.path("report.html"));
    press("Ctrl+Shift+E");
    ASSERT_TRUE(
        QTest::qWaitFor([this] { return QFile::exists(folder.path("report.html")); }, 30'000));
    EXPECT_TRUE(readFile(folder.path("report.html")).contains("new/binary.h"));
    EXPECT_FALSE(readFile(folder.path("report.html")).contains(folder.path().toUtf8()));

    Browser browser;
    const auto text = [&browser] {
        return browser.evaluate("document.querySelector('main').innerText").toString();
    };
    browser.open(folder.path("report.html"));
    EXPECT_THAT(text(), testing::AllOf(Says("now includes map"), Says(evil)));
    browser.click("document.querySelector('svg a[href=\"#/b.h\"]')");
    ASSERT_TRUE(browser.arrivesAt("#/b.h"));
    EXPECT_THAT(text(), testing::AllOf(Says("+ map"), Says("Included by (2)"),
                                       testing::Not(Says("now includes"))));
    browser.evaluate("history.back()");
    ASSERT_TRUE(browser.arrivesAt("report.html"));
    EXPECT_THAT(text(), Says("now includes map"));

    browser.click("document.getElementById('search')");
    browser.call("Input.insertText", {{"text", "onerror"}});
    browser.press("Enter", 13);
    ASSERT_TRUE(browser.arrivesAt(".h"));
    EXPECT_THAT(text(), testing::AllOf(Says(evil), Says("Includes (")));
    browser.call("Emulation.setDeviceMetricsOverride",
                 {{"width", 360}, {"height", 700}, {"deviceScaleFactor", 1}, {"mobile", true}});
    EXPECT_EQ(browser.evaluate("document.documentElement.scrollWidth"), 360);
    EXPECT_EQ(browser.evaluate("document.images.length"), 0);
    EXPECT_THAT(browser.troubles(folder.path("report.html")), testing::IsEmpty());
}

TEST_F(Publishing, AnEditReachesThePageAndReadsBackOnce)
{
    Browser browser;
    for (const QString format : {"png", "svg"}) {
        SCOPED_TRACE(qPrintable(format));
        const QString docs =
            docsWith(format, "HAVE_DOT=YES\nDOT_CLEANUP=NO\nDOT_IMAGE_FORMAT=" + format.toUtf8());
        const QJsonValue includes = cli({"graph", docs, "--format", "json"}).json()["includes"];
        editPath(docs + "/b_8h__incl.map");
        int box = 0;
        while (!fieldOf(map(), box, BoxField::Href).contains("c_8h"))
            ++box;
        drag(centreOf(box), centreOf(box) + QPointF(150, 90));
        const QRectF moved = map().box(box).bounds;
        EXPECT_FALSE(window->findChild<QAction *>("updatePage")->isEnabled());
        if (format == "png")
            answer("ok", "Doxygen overwrites");
        press("Ctrl+S");
        answer("update", "b_8h.html\nb_8h__incl.");
        clickButton("updatePage");
        EXPECT_TRUE(QTest::qWaitFor([this] {
            const EditAnalysis *analysis = window->findChild<EditCanvas *>()->analysis();
            return analysis && analysis->findings.empty();
        }));
        press("Ctrl+W");

        browser.open(docs + "/b_8h.html");
        EXPECT_GT(browser.evaluate("document.querySelector('.center > *').clientWidth").toInt(),
                  moved.right());
        browser.click(format == "png" ? "document.querySelector('area[href*=c_8h]')"
                                      : boxTo("c_8h"));
        EXPECT_TRUE(browser.arrivesAt("c_8h.html"));
        EXPECT_THAT(cli({"check", docs}), ExitsWith(0));
        EXPECT_EQ(cli({"graph", docs, "--format", "json"}).json()["includes"], includes);
        EXPECT_EQ(
            cli({"show", docs + "/b_8h.html", "--format", "json"}).json()["maps"].toArray().size(),
            2);
    }
    EXPECT_THAT(browser.troubles(folder.path()), testing::IsEmpty());
}

TEST_F(Publishing, AnExportedSvgLinksEachBoxToItsPage)
{
    open({docsWith("docs", "") + "/a_8cpp.html"});
    answerWithFile(folder.path("graph.svg"));
    press("Ctrl+Shift+E");
    ASSERT_TRUE(
        QTest::qWaitFor([this] { return QFile::exists(folder.path("graph.svg")); }, 30'000));
    Browser browser;
    browser.open(folder.path("graph.svg"));
    EXPECT_THAT(
        browser.evaluate("document.querySelector('a[*|href*=d_8h] title').textContent").toString(),
        Says("d.h"));
    browser.click("document.querySelector('a[*|href=\"docs/d_8h.html\"]')");
    EXPECT_TRUE(browser.arrivesAt("docs/d_8h.html"));
}

TEST(LinksFromMaps, AreWrittenOnlyIfRelativeOrOnTheWeb)
{
    for (const char *href : {"a.html", "../d/a.html#x:y", "#a", "HTTPS://example.org/a"})
        EXPECT_TRUE(isSafeLink(href)) << href;
    for (const char *href :
         {"", "javascript:a()", " javascript:a()", "java\tscript:a()", "data:text/html,a",
          "//example.org/a", "/a.html", "\\\\host\\a", "file:///a"})
        EXPECT_FALSE(isSafeLink(href)) << href;
}

} // namespace
} // namespace incmap::test
