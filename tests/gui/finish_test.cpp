#include "gui/windowtest.h"

#include "gui/documents/settings.h"
#include "gui/editing/editcommands.h"
#include "gui/panels/pagepanel.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QLineEdit>
#include <QToolBar>

namespace incmap::test {

namespace {

double contrastOf(const QColor &a, const QColor &b)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double v) {
            return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
               + 0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

} // namespace

using Finish = WindowTest;

TEST(Themes, AllTextHasReadableContrast)
{
    for (const Theme &theme : {Theme::light(), Theme::dark()}) {
        for (const QColor &text :
             {theme.text, theme.muted, theme.accent, theme.removed, theme.edited, theme.danger}) {
            for (const QColor &ground : {theme.canvas, theme.panel, theme.chrome, theme.accentFill})
                EXPECT_GE(contrastOf(text, ground), 4.5)
                    << qPrintable(text.name() + " on " + ground.name());
        }
        for (const BoxState &state : std::vector<BoxState>{{.mark = Mark::Added},
                                                           {.mark = Mark::Removed},
                                                           {.mark = Mark::Edited},
                                                           {.root = true},
                                                           {.linked = false},
                                                           {.linked = false, .dimmed = true},
                                                           {.dimmed = true},
                                                           {.found = true},
                                                           {.folder = 0},
                                                           {.dimmed = true, .folder = 1}}) {
            const BoxLook look = lookOf(state, theme);
            EXPECT_GE(contrastOf(look.text, look.fill), 4.5)
                << qPrintable(look.text.name() + " on " + look.fill.name());
        }
    }
}

TEST_F(Finish, TheChosenThemeReachesTheCanvasAndIsRemembered)
{
    open({samplePath("2.0/Check_8hpp__incl.map")});
    choose("themeDark");
    EXPECT_EQ(view().viewport()->grab().toImage().pixelColor(2, 2), Theme::dark().canvas);
    EXPECT_EQ(box("Check.hpp").look().fill, Theme::dark().rootFill);
    EXPECT_EQ(Settings().theme(), ThemeChoice::Dark);
    choose("themeSystem");
    EXPECT_EQ(box("Check.hpp").look().fill, Theme::light().rootFill);
}

TEST_F(Finish, TheSystemThemeFollowsADarkDesktop)
{
    qputenv("GTK_THEME", "Adwaita:dark");
    applyTheme(ThemeChoice::System);
    qunsetenv("GTK_THEME");
    EXPECT_TRUE(Theme::current().isDark);
    applyTheme(ThemeChoice::Light);
}

TEST_F(Finish, HiddenPanelsStayHiddenInTheNextRun)
{
    open({samplePath("2.0/Check_8hpp__incl.map")});
    const int width = view().width();
    press("Shift+F9");
    restart();
    open({samplePath("2.0/Check_8hpp__incl.map")});
    EXPECT_FALSE(window->tabs()->current()->pagePanel()->isVisible());
    EXPECT_GT(view().width(), width + 200);
}

TEST_F(Finish, FitsASmallScreenAndNamesEveryControl)
{
    window->resize(1280, 720);
    openSampleGraph("Gpx.hpp");
    clickToolButton("filter");
    EXPECT_EQ(window->size(), QSize(1280, 720));
    EXPECT_TRUE(find<QLineEdit>("search")->isVisible());
    EXPECT_GE(view().width(), 560);
    for (QWidget *widget : window->findChildren<QWidget *>()) {
        const bool isPart = widget->objectName().startsWith("qt_") || widget == view().viewport()
                            || qobject_cast<QLineEdit *>(widget->parentWidget());
        if (widget->isVisible() && !isPart && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            EXPECT_NE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name), "")
                << widget->metaObject()->className();
        }
    }
}

TEST_F(Finish, HelpListsTheShortcutsAndNoneIsUsedTwice)
{
    press("F1");
    EXPECT_THAT(rowsOf("list"),
                testing::IsSupersetOf({"Next Change | Alt+Down", "Go to File | Ctrl+P",
                                       "Follow an edge | Up, Down"}));
    const auto expectDistinctKeys = [this](const auto &counts) {
        QSet<QKeySequence> used;
        for (const QAction *action : window->findChildren<QAction *>()) {
            for (const QKeySequence &keys :
                 counts(action) ? action->shortcuts() : QList<QKeySequence>()) {
                EXPECT_FALSE(used.contains(keys)) << qPrintable(keys.toString());
                used.insert(keys);
            }
        }
    };
    // The editor's commands work only in an editor, where they may take the keys of those that do
    // not.
    const auto editsMaps = [commands = window->findChild<EditCommands *>()](const QAction *action) {
        return action->parent() == commands;
    };
    expectDistinctKeys([&](const QAction *action) { return !editsMaps(action); });
    press("Escape");
    open({samplePath("2.0/LatLon_8hpp__incl.map")});
    press("Ctrl+E");
    ASSERT_TRUE(window->tabs()->currentEditor());
    expectDistinctKeys(
        [&](const QAction *action) { return editsMaps(action) || action->isEnabled(); });
}

} // namespace incmap::test
