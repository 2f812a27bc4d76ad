#include "gui/panels/reportdelegate.h"
#include "gui/panels/reportview.h"
#include "gui/windowtest.h"
#include "support/sourcetrees.h"
#include "support/summaries.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace incmap::test {
namespace {

using testing::Contains;
using testing::Not;

class Cutting : public WindowTest
{
protected:
    void openCosts(const QString &path)
    {
        open({path});
        clickToolButton("costs");
    }

    QString summary() const { return find<QLabel>("costSummary")->text(); }
    QString trial() const { return find<QLabel>("trial")->text(); }

    void chooseFromMenuAt(QWidget *widget, QPoint point, const QString &text)
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget->mapToGlobal(point));
        QApplication::sendEvent(widget, &event);
        auto *menu = find<QMenu>("cutMenu");
        for (QAction *action : menu->actions()) {
            if (action->text().contains(text))
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
        settle();
    }

    void forbidPrivateHeaders() const
    {
        folder.write(
            "p/.incmap.toml",
            "[[forbid]]\nfrom = 'include/**'\nto = 'src/**'\nwhy = 'Keep <b>it</b> private.'\n");
    }

    QString root =
        writeTree(folder, "p",
                  withCode(treeOf("src/a.cpp: ../include/x.h; src/b.cpp: ../include/x.h z.h; "
                                  "include/x.h: ../src/y.h; src/y.h: z.h; src/z.h:")));
};

TEST_F(Cutting, RanksCostsAndTriesCutsWithUndo)
{
    const QByteArray before = readFile(root + "/include/x.h");
    openCosts(root);
    EXPECT_THAT(summary(), Says("about 6 lines for 2 root files"));
    EXPECT_THAT(rowsOf("includeCosts"), Contains(testing::AllOf(Says("x.h → y.h"), Says("50.0%"))));
    clickRow("includeCosts", "x.h → y.h");
    click(find("tryCut"));
    EXPECT_THAT(trial(), Says("6 → 3"));
    EXPECT_THAT(rowsOf("changes"),
                Contains(testing::AllOf(Says("a.cpp"), Says("y.h"), Says("z.h"))));
    EXPECT_THAT(rowsOf("includeCosts"), Not(Contains(Says("x.h → y.h"))));

    clickRow("includeCosts", "b.cpp → z.h");
    press("Ctrl+X");
    EXPECT_THAT(trial(), Says("6 → 2"));
    click(find("copyCuts"));
    EXPECT_EQ(QApplication::clipboard()->text(), "include/x.h:src/y.h\nsrc/b.cpp:src/z.h\n");
    press("Ctrl+Z");
    EXPECT_THAT(trial(), Says("6 → 3"));
    press("F5");
    EXPECT_THAT(trial(), Says("6 → 3"));
    click(find("stopCutting"));
    EXPECT_FALSE(document().opened().isComparison());
    EXPECT_THAT(summary(), Says("6 lines"));
    EXPECT_EQ(readFile(root + "/include/x.h"), before);
}

TEST_F(Cutting, LeadsFromARowToItsLineAndItsGraph)
{
    openCosts(root);
    clickRow("includeCosts", "b.cpp → x.h");
    click(find("costLine"));
    EXPECT_EQ(find<QLabel>("sourceName")->text(), "src/b.cpp:2");
    click(find("costGraph"));
    EXPECT_EQ(rootName(), "src/b.cpp");
    EXPECT_EQ(selected(), "x.h");
}

TEST_F(Cutting, CutsEveryIncludeOfAHeader)
{
    openCosts(root);
    clickTab("Headers");
    clickRow("headerCosts", "z.h");
    click(find("tryCut"));
    EXPECT_THAT(trial(), testing::AllOf(Says("2 includes"), Says("6 → 4")));
}

TEST_F(Cutting, SetsTestsAsideUntilAClickBringsThemIn)
{
    folder.write("p/tests/t.cpp", "#include \"../src/z.h\"\n");
    openCosts(root);
    EXPECT_THAT(summary(), testing::AllOf(Says("2 root files"), Says("Set aside: 1 test file.")));
    click(find("countRoles"));
    EXPECT_THAT(summary(), Says("about 7 lines for 3 root files"));
    clickRow("details", "Count only the code");
    EXPECT_THAT(summary(), Says("2 root files"));
    clickToolButton("files");
    EXPECT_THAT(rowsOf("fileTable").last(), testing::AllOf(Says("tests/t.cpp"), Says("Test")));
    clickRow("fileTable", "tests/t.cpp");
    EXPECT_THAT(rowsOf("details"), Contains(Says("This file is a test.")));
}

TEST_F(Cutting, ChecksTheUsersOwnCodeAgainstAnUpgrade)
{
    open({writeTree(folder, "old", treeOf("include/l/a.h: <map>; include/l/b.h: <set>")),
          writeTree(folder, "new", treeOf("include/l/a.h:; include/l/b.h:"))});
    choose("checkMyCode");
    answerFileDialog(writeTree(folder, "mine", treeOf("main.cpp: <l/a.h>")));
    EXPECT_THAT(rowsOf("changes"), Contains(testing::AllOf(Says("loses map"), Says("main.cpp:2"))));
    EXPECT_THAT(rowsOf("changes"), Not(Contains(Says("b.h"))));
    clickRow("changes", "Show all changes");
    EXPECT_THAT(rowsOf("changes"), Contains(Says("dropped set")));
}

TEST_F(Cutting, SaysWhyLinesCannotBeCounted)
{
    openCosts(writeDocs(folder.path("docs"), projectOf("a.cpp: b.h; b.h: c.h; c.h:"), {}));
    QTest::keyClick(find<QComboBox>("costWeight"), Qt::Key_Up);
    settle();
    EXPECT_THAT(summary(), Says("source listings"));
}

TEST_F(Cutting, CutsAnArrowOfAGraphAndStaysInIt)
{
    openGraph({root}, "a.cpp");
    chooseFromMenuAt(view().viewport(), (pointOf("x.h") + pointOf("y.h")) / 2, "Try cutting");
    EXPECT_THAT(trial(), Says("x.h → y.h"));
    EXPECT_EQ(rootName(), "src/a.cpp");
    EXPECT_THAT(boxesWhere([](const BoxState &state) { return state.mark == Mark::Removed; }),
                Contains(Says("y.h")));
    press("Alt+Left");
    EXPECT_FALSE(document().opened().isTrial());
}

TEST_F(Cutting, CutsAStepOfAChainWithItsScissors)
{
    openGraph({root}, "a.cpp");
    clickBox("z.h");
    auto *details = find<ReportView>("details");
    const auto step = std::ranges::find_if(details->rows(),
                                           [](const Row &row) { return row.cells[0] == "└ y.h"; });
    ASSERT_NE(step, details->rows().end());
    QTest::mouseClick(details->viewport(), Qt::LeftButton, {},
                      ReportDelegate::scissorsIn(details->visualRect(details->rowModel()->indexOf(
                                                     int(step - details->rows().begin()))))
                          .center());
    settle();
    EXPECT_THAT(trial(), Says("x.h → y.h"));
}

TEST_F(Cutting, OffersTheFewestCutsForAHeaderAndForACycle)
{
    openGraph({root}, "b.cpp");
    clickBox("z.h");
    EXPECT_THAT(rowsOf("details"), Contains(Says("To get rid of it, cut 2 includes")));
    clickRow("details", "Try cutting these 2 includes");
    EXPECT_THAT(trial(), Says("6 → 4"));

    open({writeTree(folder, "q", treeOf("a.cpp: x.h; x.h: y.h; y.h: x.h"))});
    clickRow("details", "To break it, cut 1 include");
    EXPECT_THAT(rowsOf("changes"), Contains(Says("Broken cycles (1)")));
}

TEST_F(Cutting, MarksViolationsAndDropsThemAfterTheCut)
{
    forbidPrivateHeaders();
    openGraph({root}, "a.cpp");
    EXPECT_THAT(boxesWhere([](const BoxState &state) { return state.breaksRule; }),
                testing::ElementsAre("x.h !"));
    document().showWholeRelease();
    settle();
    EXPECT_THAT(rowsOf("details"), Contains(Says("Keep <b>it</b> private.")));
    const std::vector<OverviewLayout::Arrow> &arrows =
        workspace().projectPane()->projectLayout()->overview.arrows;
    const auto broken =
        std::ranges::find_if(arrows, [](const auto &arrow) { return arrow.bundle.broken > 0; });
    ASSERT_NE(broken, arrows.end());
    OverviewView *overview = workspace().projectPane()->overview();
    chooseFromMenuAt(overview->viewport(), overview->mapFromScene(broken->label.center()),
                     "Try cutting");
    document().select(Selection{});
    clickTab("Details");
    EXPECT_THAT(rowsOf("details"), Contains(Says("No known include breaks a rule")));
}

TEST_F(Cutting, TakesBackAnyOneCut)
{
    open({root});
    document().tryCuts({{"include/x.h", "src/y.h"}});
    document().tryCuts({{"src/b.cpp", "src/z.h"}});
    settle();
    clickRow("changes", "x.h → y.h");
    EXPECT_THAT(trial(), Says("Trial without b.cpp → z.h"));
}

TEST_F(Cutting, AComparisonListsOnlyTheNewlyBrokenRules)
{
    const QString later =
        writeTree(folder, "q",
                  withCode(treeOf("src/a.cpp: ../include/x.h; src/b.cpp: ../include/x.h z.h; "
                                  "include/x.h: ../src/y.h ../src/z.h; src/y.h:; src/z.h:")));
    folder.write("q/.incmap.toml", "[[forbid]]\nfrom = 'include/**'\nto = 'src/**'\n");
    open({root, later});
    EXPECT_THAT(rowsOf("changes"), Contains(Says("Newly broken rules (1)")));
    EXPECT_THAT(rowsOf("changes"), Contains(Says("includes z.h, but")));
    EXPECT_THAT(rowsOf("changes"), Contains(Says("no longer includes z.h (x.h took over z.h)")));
}

TEST_F(Cutting, TurnsAnArrowIntoARuleThatLintThenChecks)
{
    open({root});
    document().select(Selection{"include", "src"});
    settle();
    clickRow("details", "Copy a rule that forbids this");
    folder.write("p/.incmap.toml", QApplication::clipboard()->text().toUtf8());
    EXPECT_THAT(cli({"lint", root}).out, Says("include/x.h:2: error"));
}

} // namespace
} // namespace incmap::test
