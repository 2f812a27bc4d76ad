#include "gui/look/widgets.h"
#include "gui/window/actions.h"
#include "gui/windowtest.h"

#include <QMenuBar>
#include <QTest>

namespace incmap::test {

using testing::AllOf;
using testing::Contains;
using testing::Not;

class Commands : public WindowTest
{
protected:
    QStringList inMenus()
    {
        QStringList names;
        for (const QAction *title : window->menuBar()->actions()) {
            QMenu *menu = QMenu::menuInAction(title);
            menu->popup({});
            EXPECT_FALSE(menu->isEmpty());
            for (const QAction *action : menu->actions()) {
                if (!action->isSeparator())
                    names << action->objectName();
            }
            menu->close();
        }
        return names;
    }

    void runByName(const QString &words)
    {
        auto *field = find("commandList")->findChild<QLineEdit *>();
        QTest::keyClicks(field, words);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }
};

TEST_F(Commands, MenusHoldWhatAppliesAndTheKeysOfTheRestStillWork)
{
    EXPECT_THAT(inMenus(), AllOf(Contains("open"), Not(Contains("export")), Not(Contains("save"))));
    openSampleGraph("Gpx.hpp");
    const QStringList names = inMenus();
    EXPECT_THAT(names, AllOf(Contains("export"), Not(Contains("matrix")), Not(Contains("colour"))));
    EXPECT_LT(names.size(), 55);
    window->activateWindow();
    settle();
    press("Ctrl+Shift+D");
    EXPECT_FALSE(document().options().colourByFolder);
}

TEST_F(Commands, TheListFindsACommandByItsWordsAndRunsOnlyWhatApplies)
{
    openSampleComparison();
    press("Ctrl+Shift+P");
    runByName("side by");
    EXPECT_THAT(rowsOf("commands"), testing::ElementsAre(Says("Side by Side")));
    find("commandList")->findChild<QLineEdit *>()->clear();
    runByName("view matr");
    EXPECT_EQ(document().place().view, ProjectView::Matrix);
}

TEST_F(Commands, TheListOfShortcutsHasEveryKeyUnderATask)
{
    press("F1");
    const QStringList rows = rowsOf("list");
    EXPECT_THAT(rows, Contains("Compare releases"));
    for (const auto &[action, menu] : window->findChild<Actions *>()->commands()) {
        if (!action->shortcut().isEmpty()) {
            EXPECT_THAT(rows, Contains(bareText(action->text()) + " | "
                                       + action->shortcut().toString(QKeySequence::NativeText)));
        }
    }
}

} // namespace incmap::test
