#include "gui/panels/pagepanel.h"
#include "gui/windowtest.h"
#include "support/sourcetrees.h"
#include "support/webserver.h"

#include <QClipboard>
#include <QDir>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>

namespace incmap::test {

using testing::AllOf;
using testing::Contains;
using testing::Not;

class InReader : public WindowTest
{
protected:
    void search(const QString &text)
    {
        workspace().focusContent();
        press("Ctrl+F");
        type(text);
    }

    template<typename View>
    void clickLink(const QString &text)
    {
        auto *view = find<View>();
        ASSERT_TRUE(view->find(text)) << qPrintable(text);
        QTextCursor cursor = view->textCursor();
        cursor.setPosition(cursor.selectionStart() + 2);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect(cursor).center());
        settle();
    }
};

TEST_F(InReader, ASearchTellsWhetherAFunctionChangedAndLeadsToHow)
{
    openSampleComparison();
    EXPECT_THAT(rowsOf("changes"), Contains(Says("Router::plan | changed")));
    EXPECT_THAT(workspace().projectPane()->findChild<Legend *>()->keys().texts(),
                Contains("declarations changed"));
    search("parseNumber");
    EXPECT_THAT(rowsOf("results"), Contains(Says("Strings.hpp · unchanged")));
    press("Escape");
    search("Router::plan");
    EXPECT_THAT(rowsOf("results"), Contains(Says("Router.hpp · changed")));
    press("Return");
    EXPECT_THAT(document().place().selection.from, Says("Router.hpp"));
    EXPECT_THAT(
        pageText(),
        AllOf(
            Says("tern::Router::plan  changed\nResult<Route> plan(LatLon from, LatLon to) const\n"),
            Says("Lines\n")));

    clickLink<CodeView>("tern::Router::plan");
    EXPECT_THAT(pageText(), AllOf(Says("Router Class Reference"), Says("departure")));
    clickTab("Before");
    EXPECT_THAT(pageText(), AllOf(Says("Router Class Reference"), Not(Says("departure"))));
    press("Alt+Left");
    EXPECT_THAT(pageText(), Says("plan  changed"));
    press("F8");
    EXPECT_THAT(rowsOf("fileTable"), Contains(Says("Router.hpp  ƒ")));
}

TEST_F(InReader, TheIndexIsBuiltOnlyForASearch)
{
    open({samplePath("2.0")});
    EXPECT_FALSE(document().here().searchable);
    search("parseNumber");
    press("Return");
    EXPECT_THAT(document().place().selection.from, Says("Strings.hpp"));
    EXPECT_THAT(pageText(), Says("Reads a decimal number"));
}

TEST_F(InReader, ThePageTakesHalfOrAllOfTheWindowAndThatIsRemembered)
{
    openGraph({samplePath("2.0")}, "Gpx.hpp");
    press("F4");
    EXPECT_NEAR(workspace().panel()->width(), window->width() / 2.0, 10);
    press("Shift+F4");
    EXPECT_FALSE(canvas().isVisible());
    restart();
    openGraph({samplePath("2.0")}, "Gpx.hpp");
    EXPECT_TRUE(canvas().isVisible());
    clickTab("Page");
    EXPECT_FALSE(canvas().isVisible());
    EXPECT_GT(find<QListWidget>("contents")->count(), 1);

    clickLink<QTextBrowser>("This graph shows which files");
    EXPECT_TRUE(canvas().isVisible());
    EXPECT_EQ(document().analyzed()->graph().kind, GraphKind::IncludedBy);
}

TEST_F(InReader, FindCopyAndZoomWorkInALongSource)
{
    folder.write("p/a.cpp",
                 "#include \"b.h\"\n" + QByteArray("int x;\n").repeated(50'000) + "int needle;\n");
    folder.write("p/b.h", "// there\n");
    openGraph({folder.path("p")}, "a.cpp");
    press("Alt+6");
    press("Ctrl+F");
    type("needl");
    auto *code = find<CodeView>();
    EXPECT_EQ(code->textCursor().blockNumber(), 50'001);
    press("Escape");
    press("Ctrl+C");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "needl");
    const double size = code->font().pointSizeF();
    const double zoom = view().zoom();
    press("Ctrl+=");
    EXPECT_GT(code->font().pointSizeF(), size);
    EXPECT_EQ(view().zoom(), zoom);
    press("Ctrl+Home");
    clickLink<CodeView>("b.h");
    EXPECT_EQ(pageText(), "// there");
}

TEST_F(InReader, SourcesShowTheirDifferingLinesAndSwitchingKeepsThePlace)
{
    QByteArray lines;
    for (int i = 0; i < 400; ++i)
        lines += "int v" + QByteArray::number(i) + ";\n";
    folder.write("old/a.cpp", "#include <map>\n" + lines);
    folder.write("new/a.cpp", "#include <set>\n" + QByteArray("// more\n").repeated(50) + lines);
    openGraph({folder.path("old"), folder.path("new")}, "a.cpp");
    document().select(-1);
    press("Alt+6");
    EXPECT_THAT(pageText(), AllOf(Says("#include <map>\n#include <set>"), Not(Says("v200"))));
    click(find("changesSideBySide"));
    EXPECT_EQ(std::ranges::count_if(window->findChildren<CodeView *>(), &QWidget::isVisible), 2);

    clickTab("Before");
    find<CodeView>()->verticalScrollBar()->setValue(201);
    clickTab("After");
    EXPECT_EQ(find<CodeView>()->cursorForPosition({0, 4}).block().text(), "int v200;");
}

TEST_F(InReader, ASiteIsAskedForItsClassPagesOnlyWhenTheUserAsks)
{
    WebServer server(samplePath({}));
    open({server.url("1.0/"), server.url("2.0/")});
    EXPECT_FALSE(document().here().declarations);
    EXPECT_THAT(server.takePaths(), Not(Contains(Says("classtern"))));
    clickRow("changes", "Compare the declarations");
    EXPECT_THAT(rowsOf("changes"), Contains(Says("Router::plan | changed")));
}

TEST_F(InReader, ASiteIsSearchedThroughDoxygensOwnIndex)
{
    for (const QFileInfo &page : QDir(samplePath("2.0")).entryInfoList(QDir::Files))
        folder.write("site/" + page.fileName(), readFile(page.filePath()));
    folder.write("site/search/searchdata.js",
                 "var a = {\n 4: \"p\"\n};\nvar b = {\n 4: \"functions\"\n};\n");
    folder.write("site/search/functions_0.js",
                 "var searchData=\n[\n  "
                 "['plan_0',['plan',['../classtern_1_1Router.html#a1',1,'tern::Router']]]\n];\n");
    WebServer server(folder.path("site"));
    open({server.url({})});
    search("plan");
    EXPECT_THAT(rowsOf("results"), Contains("tern::Router::plan | Router.hpp"));
    EXPECT_THAT(server.takePaths(), Not(Contains(Says("classtern"))));
    press("Return");
    EXPECT_THAT(pageText(), Says("Router Class Reference"));
}

} // namespace incmap::test
