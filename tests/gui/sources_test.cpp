#include "gui/documents/settings.h"
#include "gui/panels/pagepanel.h"
#include "gui/reader/codeview.h"
#include "gui/windowtest.h"
#include "support/sourcetrees.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

namespace incmap::test {
namespace {

class SourceWindow : public WindowTest
{
protected:
    SourceWindow()
    {
        folder.write("p/src/a.cpp",
                     QByteArray("// <b>bold</b>\n").repeated(300)
                         + "#include \"b.h\"\n#ifdef _WIN32\n#include \"win.h\"\n#endif\n"
                         + QByteArray("\n").repeated(300));
    }

    QString sourceName() const { return find<QLabel>("sourceName")->text(); }
    int fileCount() const { return int(document().opened().fileStats().size()); }

    QString root = writeTree(folder, "p",
                             treeOf("src/b.h: <vector> ../include/c.h; src/win.h:; include/c.h:"));
};

TEST_F(SourceWindow, ShowsTheSourceAsTextAndFollowsItsIncludes)
{
    openGraph({root}, "a.cpp");
    clickTab("Source");
    EXPECT_THAT(pageText(), Says("// <b>bold</b>"));
    clickBox("b.h");
    EXPECT_EQ(sourceName(), "src/b.h");
    auto *browser = find<CodeView>();
    QTest::mouseClick(browser->viewport(), Qt::LeftButton, {},
                      browser->cursorRect(browser->document()->find("../incl")).center());
    settle();
    EXPECT_EQ(sourceName(), "include/c.h");
    EXPECT_EQ(selected(), "c.h");
}

TEST_F(SourceWindow, ScrollsToTheLineOfAnIncludeAndOpensItInTheEditor)
{
    Settings().setEditorCommand("sh -c \"echo $0 > $1.opened\" %l %f");
    openGraph({root}, "a.cpp");
    clickBox("b.h");
    clickRow("details", "Show the #include");
    EXPECT_EQ(sourceName(), "src/a.cpp:301");
    auto *browser = find<CodeView>();
    EXPECT_TRUE(browser->viewport()->rect().intersects(
        browser->cursorRect(browser->document()->find("#incl"))));
    click(find("openSourceInEditor"));
    EXPECT_TRUE(QTest::qWaitFor(
        [this] {
            return QFile::exists(root + "/src/a.cpp.opened")
                   && readFile(root + "/src/a.cpp.opened") == "301\n";
        },
        30'000));
}

TEST_F(SourceWindow, ShowsAndHidesConditionalIncludes)
{
    openGraph({root}, "a.cpp");
    EXPECT_THAT(rowsOf("details"), testing::Contains(Says("#if defined(_WIN32)")));
    press("Ctrl+Shift+H");
    EXPECT_EQ(rootName(), "src/a.cpp");
    EXPECT_THAT(boxesWhere(), testing::Not(testing::Contains("win.h")));
    EXPECT_THAT(statusText(), Says("conditional includes are hidden"));
    press("Alt+Left");
    EXPECT_THAT(boxesWhere(), testing::Contains("win.h"));
}

TEST_F(SourceWindow, FollowsSavesAndKeepsTheView)
{
    openGraph({root}, "a.cpp");
    clickBox("c.h");
    writeTree(folder, "p", treeOf("src/win.h: new/d.h; src/new/d.h:"));
    ASSERT_TRUE(QTest::qWaitFor([this] { return fileCount() == 5; }, 30'000));
    settle();
    EXPECT_EQ(selected(), "c.h");
    EXPECT_THAT(boxesWhere(), testing::Contains("d.h"));
}

TEST_F(SourceWindow, OffersTheSourcesBesideDocs)
{
    folder.write("p/docs/x_8h__incl.map", drawnMap({"x.h y.h"}));
    open({root});
    EXPECT_THAT(message(), Says("sources too"));
    for (QPushButton *button : window->messages()->findChildren<QPushButton *>()) {
        if (button->text() == "Read the Sources")
            click(button);
    }
    EXPECT_EQ(fileCount(), 4);
}

TEST_F(SourceWindow, ReadingOptionsApplyAndAreRemembered)
{
    open({root});
    choose("reading");
    QTest::keyClicks(find<QPlainTextEdit>("exclude"), "include/**");
    QTest::keyClick(find<QLineEdit>("compileCommands"), Qt::Key_Return);
    settle();
    EXPECT_EQ(fileCount(), 3);
    EXPECT_THAT(Settings().recent().first().options.exclude, testing::ElementsAre("include/**"));
}

TEST_F(SourceWindow, TheCompareDialogOffersTheWorkingTree)
{
    commitAll(root);
    writeTree(folder, "p", treeOf("include/c.h: <map>"));
    open({root});
    press("Ctrl+K");
    settle();
    QTest::keyClick(find<QLineEdit>("repository"), Qt::Key_Return);
    settle();
    EXPECT_EQ(document().opened().title(), "p HEAD → working tree");
    EXPECT_THAT(rowsOf("changes"), testing::Contains(Says("c.h")));
}

TEST_F(SourceWindow, TheEditorSaysThatItNeedsMaps)
{
    openGraph({root}, "a.cpp");
    choose("edit");
    EXPECT_THAT(message(), Says("need Doxygen's maps"));
}

TEST_F(SourceWindow, AComparisonWithHeadFollowsACommit)
{
    commitAll(root);
    folder.write("p/src/win.h", "#include <windows.h>\n");
    const auto restore = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
    QDir::setCurrent(root);
    open({"HEAD:", root});
    EXPECT_TRUE(document().opened().diff->hasChanges);
    commitAll(root);
    EXPECT_TRUE(QTest::qWaitFor([this] { return !document().opened().diff->hasChanges; }, 30'000));
}

TEST_F(SourceWindow, ACopiedRuleMatchesJustItsInclude)
{
    writeTree(folder, "p",
              treeOf("top.c: t[1].h; t[1].h:; t1.h:; src/x/top.c: ../../t1.h ../../t[1].h"));
    openGraph({root}, "top.c");
    QTest::mouseClick(view().viewport(), Qt::LeftButton, {},
                      (pointOf("top.c") + pointOf("t[1].h")) / 2);
    settle();
    press("Ctrl+Alt+R");
    folder.write("p/.incmap.toml", QGuiApplication::clipboard()->text().toUtf8());
    EXPECT_THAT(
        fieldsOf(cli({"lint", root, "--format", "json"}).json()["violations"], {"from", "to"}),
        testing::ElementsAre("top.c>t[1].h"));
}

TEST_F(SourceWindow, ACopiedRuleNamesAnExcludedHeaderByItsPath)
{
    const QString root = writeTree(folder, "p", treeOf("src/a.c: ../gen/conf.h; gen/conf.h:"));
    folder.write("p/.incmap.toml", "exclude = ['gen/**']\n");
    openGraph({root}, "a.c");
    document().setSpotlight({.cuts = {{"src/a.c", "../gen/conf.h"}}});
    press("Ctrl+Alt+R");
    EXPECT_THAT(QGuiApplication::clipboard()->text(), Says("to = \"gen/conf.h\""));
}

} // namespace
} // namespace incmap::test
