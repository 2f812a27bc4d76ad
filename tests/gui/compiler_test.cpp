#include "gui/documents/settings.h"
#include "gui/windowtest.h"
#include "support/sourcetrees.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace incmap::test {
namespace {

using testing::Contains;
using testing::Not;

class AskingTheCompiler : public WindowTest
{
protected:
    AskingTheCompiler()
    {
        QFile::setPermissions(compiler, QFile::ReadOwner | QFile::ExeOwner);
        window->tabs()->open({{root}, {.compileCommands = database}});
        settle();
        clickToolButton("costs");
    }

    QString summary() const { return find<QLabel>("costSummary")->text(); }
    bool hasRun() const { return QFile::remove(folder.path("ran")); }

    QString compiler = folder.write("bin/g++", "#!/bin/sh\ntouch " + folder.path("ran").toUtf8()
                                                   + "\nexec g++ \"$@\"\n");
    QString library = folder.write("library/big.h", filler("big", 300));
    QString root = writeTree(folder, "p",
                             {{"a.cpp", "#include \"x.h\"\nint a = fromX();\n"},
                              {"x.h", "#include <big.h>\nint fromX();\n"}});
    QString database =
        writeDatabase(root, {"a.cpp"}, compiler + " -isystem " + folder.path("library"));
};

TEST_F(AskingTheCompiler, ShowsItAndRunsItOnlyAfterAClick)
{
    EXPECT_THAT(summary(), Says("The lines are estimated"));
    EXPECT_THAT(statusText(), Says("lines are estimated"));
    choose("measure");
    EXPECT_THAT(find<QLabel>("programsToRun")->text(), Says(compiler));
    EXPECT_THAT(find<QPlainTextEdit>("commandToRun")->toPlainText(), Says("-isystem"));
    press("Return");
    EXPECT_FALSE(hasRun());

    click(find("askCompiler"));
    click(find("runCompiler"));
    EXPECT_TRUE(hasRun());
    EXPECT_THAT(summary(), testing::AllOf(Says("302 lines"), Says("measured with GCC")));
    EXPECT_THAT(statusText(), Says("lines are measured"));
    EXPECT_EQ(Settings().recent().first().options.compiling, Compiling());

    click(find("askCompiler"));
    EXPECT_THAT(summary(), Says("The lines are estimated"));
    EXPECT_FALSE(hasRun());
}

TEST_F(AskingTheCompiler, RunsNoCommandThatTheUserHasNotSeen)
{
    choose("measure");
    click(find("runCompiler"));
    ASSERT_TRUE(hasRun());
    writeDatabase(root, {"a.cpp"}, compiler + " -DOTHER");
    press("F5");
    EXPECT_FALSE(hasRun());
    EXPECT_THAT(summary(), Says("The lines are estimated"));
    EXPECT_THAT(eachOnce(document().opened().problems()),
                Contains(Says("changed since you agreed")));
}

TEST_F(AskingTheCompiler, FindsTheBestCutsAndOffersNoPatchBeforeThereIsOne)
{
    click(find("patchBestCuts"));
    QTest::mouseClick(find("runCompiler"), Qt::LeftButton);
    EXPECT_FALSE(find("savePatch")->isEnabled());
    settle();
    EXPECT_TRUE(find("savePatch")->isEnabled());
    EXPECT_THAT(rowsOf("patchSummary"), Contains(Says("compiled the 1 unit")));
}

TEST_F(AskingTheCompiler, MakesAPatchOfTheCutsOnTrial)
{
    const auto before = contentsOf(root);
    document().tryCuts({{"x.h", "big.h"}, {"a.cpp", "x.h"}});
    settle();
    click(find("makePatch"));
    EXPECT_FALSE(hasRun());
    click(find("runCompiler"));
    EXPECT_THAT(rowsOf("patchSummary"), Contains(Says("x.h:1 → big.h | 300 | deleted")));
    EXPECT_THAT(rowsOf("patchSummary"), Contains(Says("a.cpp uses fromX")));
    EXPECT_THAT(find<QPlainTextEdit>("patchText")->toPlainText(), Says("#include <big.h>"));
    click(find("savePatch"));
    answerFileDialog(folder.path("cuts.patch"));
    EXPECT_EQ(contentsOf(root), before);
    EXPECT_THAT(run("git", {"apply", folder.path("cuts.patch")}, root), ExitsWith(0));
    EXPECT_THAT(readFile(root + "/x.h"), Not(Says("big.h")));
}

} // namespace
} // namespace incmap::test
