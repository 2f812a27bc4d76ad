#include "gui/windowtest.h"

#include "gui/documents/settings.h"
#include "gui/window/welcomepage.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QThread>
#include <QToolButton>

namespace incmap::test {

using testing::ElementsAre;
using Opening = WindowTest;

TEST_F(Opening, WelcomePageLeadsToTheSampleAndComesBackOnClose)
{
    click(find<QPushButton>("openSample"));
    EXPECT_EQ(window->windowTitle(), "Tern 1.0 → 2.1 – Incmap");
    press("Ctrl+W");
    EXPECT_TRUE(find<WelcomePage>());
    EXPECT_FALSE(window->action("export")->isEnabled());
}

TEST_F(Opening, FileDialogOpensAMapWhichIsThenRecentInTheNextRun)
{
    click(find<QPushButton>("open"));
    answerFileDialog(samplePath("2.0/Check_8hpp__incl.map"));
    EXPECT_EQ(rootName(), "include/tern/util/Check.hpp");

    restart();
    const auto buttons = find<WelcomePage>()->findChildren<QToolButton *>();
    ASSERT_EQ(buttons.size(), 1);
    EXPECT_EQ(buttons[0]->text(), "2.0/Check_8hpp__incl.map");
    click(buttons[0]);
    EXPECT_EQ(rootName(), "include/tern/util/Check.hpp");

    auto *menu = window->findChild<QMenu *>("recentMenu");
    menu->popup({});
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(menu->actions().first()).center());
    settle();
    EXPECT_EQ(window->tabs()->count(), 2);
}

TEST_F(Opening, TwoDroppedFilesAreCompared)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(folder.write("old/a_8h__incl.map", drawnMap({"a.h b.h"}))),
                  QUrl::fromLocalFile(
                      folder.write("new/a_8h__incl.map", drawnMap({"a.h b.h", "a.h c.h"})))});
    // Qt 6.4 takes only a QPoint here, which later versions deprecate.
    QT_IGNORE_DEPRECATIONS(
        QDragEnterEvent enter(QPoint(400, 400), Qt::CopyAction, &data, Qt::LeftButton, {});)
    QApplication::sendEvent(window.get(), &enter);
    ASSERT_TRUE(enter.isAccepted());
    QDropEvent drop({400, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &drop);
    settle();
    EXPECT_THAT(verdict(), Says("c.h added."));
}

TEST_F(Opening, AnUnreadableFileIsNamedAndWhatWasOpenStays)
{
    open({samplePath("2.0/Check_8hpp__incl.map")});
    const QString broken =
        folder.write("broken.map", "<map id=\"a\">\n<area href=\"$b_8h.html\" coords=\"1,2");
    open({broken});
    EXPECT_THAT(message(), Says(broken + ":2: the file is cut short"));
    EXPECT_EQ(window->tabs()->count(), 1);
    EXPECT_EQ(rootName(), "include/tern/util/Check.hpp");
}

TEST_F(Opening, AnEmptyMapSaysSo)
{
    open({folder.write("empty.map", "")});
    QStringList hints;
    for (const QLabel *label : canvas().findChildren<QLabel *>())
        hints.append(label->text());
    EXPECT_THAT(hints, testing::Contains("This map is empty: it has no boxes."));
    for (const char *keys : {"Down", "Ctrl+3", "Ctrl+2", "Ctrl+9"})
        press(keys);
    EXPECT_THAT(statusText(), Says("0 boxes"));
}

TEST_F(Opening, AConflictOffersToCompareItsSides)
{
    const QByteArray ours = drawnMap({"a.h b.h"});
    open({folder.write("a_8h__incl.map", "<<<<<<< HEAD\n" + ours + "=======\n"
                                             + drawnMap({"a.h c.h"}) + ">>>>>>> topic\n")});
    EXPECT_THAT(message(), Says("conflict"));
    click(find<QPushButton>("offer"));
    EXPECT_THAT(boxesWhere(), ElementsAre("+ c.h", "~ a.h", "− b.h"));
}

TEST_F(Opening, APatchComesFromTheClipboard)
{
    folder.write("old/a_8h__incl.map", drawnMap({"a.h b.h"}));
    folder.write("new/a_8h__incl.map", drawnMap({"a.h b.h", "b.h c.h"}));
    QGuiApplication::clipboard()->setText(run("diff", {"-ru", "old", "new"}, folder.path()).out);
    press("Ctrl+Shift+V");
    EXPECT_EQ(selected(), "c.h");
}

TEST_F(Opening, SeveralReleasesAreListedAndTwoCompared)
{
    open({INCMAP_SOURCE_DIR "/resources/sample/docs.tar.xz"});
    EXPECT_THAT(rowsOf("releases"), ElementsAre("1.0", "2.0", "2.1", "2.2", "2.3", "3.0"));
    clickRow("releases", "2.0");
    clickRow("releases", "1.0");
    press("Return");
    EXPECT_EQ(document().opened().title(), "Tern 1.0 → 2.0");
    clickRow("changes", "Check.hpp");
    clickTab("Page");
    EXPECT_THAT(pageText(), Says("Logs \\p message and throws it"));
}

TEST_F(Opening, OneArchiveGivenTwiceAsksOnceAndOffersItsNewestTwo)
{
    const QString archive = INCMAP_SOURCE_DIR "/resources/sample/docs.tar.xz";
    open({archive, archive});
    press("Return");
    EXPECT_EQ(document().opened().title(), "Tern 2.3 → 3.0");

    open({samplePath("1.0"), archive});
    EXPECT_THAT(find<QDialog>()->findChild<QLabel *>()->text(), Says("Choose the one for After."));
    press("Return");
    EXPECT_EQ(document().opened().request->paths,
              QStringList({samplePath("1.0"), archive + "/3.0"}));
}

TEST_F(Opening, LinksOutOfTheFolderAreFollowedOnlyWhenTheUserAgrees)
{
    folder.write("docs/a_8h__incl.map", drawnMap({"a.h b.h"}));
    QFile::link(folder.write("elsewhere/b_8h__incl.map", drawnMap({"b.h c.h"})),
                folder.path("docs/b_8h__incl.map"));
    open({folder.path("docs")});
    EXPECT_EQ(document().opened().release(After).docs.maps().size(), 1U);
    click(find<QPushButton>("offer"));
    EXPECT_EQ(document().opened().release(After).docs.maps().size(), 2U);
}

TEST_F(Opening, AnUnreadableFileOfAReleaseIsListed)
{
    folder.write("a_8h__incl.map", drawnMap({"a.h b.h"}));
    folder.write("b_8h__incl.map", "version https://git-lfs.github.com/spec/v1\n");
    open({folder.path()});
    click(find("showProblems"));
    EXPECT_THAT(rowsOf("list"), ElementsAre(Says("b_8h__incl.map:1: this is a Git LFS pointer")));
}

TEST_F(Opening, CompareDialogSwapsItsSides)
{
    clickToolButton("compare");
    find<QLineEdit>("beforePath")->setText(samplePath("2.0"));
    find<QLineEdit>("afterPath")->setText(samplePath("1.0"));
    click(find("swapSides"));
    QTest::keyClick(find("afterPath"), Qt::Key_Return);
    settle();
    EXPECT_EQ(document().opened().title(), "Tern 1.0 → 2.0");
    choose("swap");
    EXPECT_EQ(document().opened().title(), "Tern 2.0 → 1.0");
}

TEST_F(Opening, CompareDialogPicksTagsOfARepository)
{
    const auto git = [this](const QString &words) {
        ASSERT_EQ(run("git", ("-c user.name=t -c user.email=t@example.com " + words).split(' '),
                      folder.path())
                      .code,
                  0);
    };
    git("init -q -b main");
    for (const auto &[tag, header] : {std::pair("v1", "b.h"), std::pair("v2", "c.h")}) {
        folder.write("html/a_8h__incl.map", drawnMap({QString("a.h ") + header}));
        git("add .");
        git("commit -qm docs");
        git(QString("tag ") + tag);
    }
    press("Ctrl+K");
    clickTab("Git revisions");
    find<QLineEdit>("repository")->setText(folder.path());
    settle();
    EXPECT_EQ(find<QComboBox>("beforeRevision")->count(), 6);
    EXPECT_EQ(find<QComboBox>("beforeRevision")->currentText(), "v1  (tag)  docs");
    QTest::keyClick(find("repository"), Qt::Key_Return);
    settle();
    EXPECT_THAT(rowsOf("changes"), testing::Contains(Says("now includes c.h, and drops b.h")));
}

TEST_F(Opening, ALongLoadShowsProgressAndCanBeCancelled)
{
    open({samplePath("2.0/Check_8hpp__incl.map")});
    bool finished = false;
    document().loading()->start(
        [](Progress &progress) {
            progress.countPage();
            Progress(&progress).countPage();
            while (!progress.isCancelled())
                QThread::msleep(1);
            return 0;
        },
        [&finished](int) { finished = true; });
    auto *cancel = window->findChild<QToolButton *>("cancelLoading");
    ASSERT_TRUE(QTest::qWaitFor([cancel] { return cancel->isVisible(); }, 30'000));
    EXPECT_TRUE(QTest::qWaitFor([this] { return statusText().contains("2 pages read"); }, 30'000));
    click(cancel);
    EXPECT_FALSE(cancel->isVisible());
    EXPECT_FALSE(finished);
}

TEST_F(Opening, AHeaderOfALoneMapShowsWhatTheMapKnowsUntilTheDocsAreFound)
{
    open({folder.write("lone/Tern_8hpp__incl.map",
                       readFile(samplePath("2.0/Tern_8hpp__incl.map")))});
    doubleClickBox("Router.hpp");
    EXPECT_THAT(rootName(), Says("Router.hpp"));
    EXPECT_THAT(message(), Says("what the open map knows of Router.hpp"));
    EXPECT_EQ(window->messages()->objectName(), "banner");
    click(find("offer"));
    answerFileDialog(samplePath("2.0"));
    EXPECT_EQ(document().analyzed()->graph().file, "Router_8hpp__incl.map");
    EXPECT_EQ(message(), "");
}

TEST_F(Opening, AWindowThatWasLeftOffTheScreenComesBack)
{
    window->setGeometry(20'000, 20'000, 700, 500);
    Settings().setLayout("window", window->saveGeometry());
    const MainWindow next;
    EXPECT_TRUE(next.screen()->availableGeometry().contains(next.geometry().center()));
}

TEST(Problems, WithOneMessageAreToldOnce)
{
    EXPECT_THAT(eachOnce({{"a.map", 0, "empty"}, {"b.map", 3, "cut off"}, {"c.map", 2, "empty"}}),
                testing::ElementsAre("a.map, c.map:2: empty", "b.map:3: cut off"));
}

TEST_F(Opening, AChangedFileIsReloadedKeepingTheView)
{
    open({folder.write("a_8h__incl.map", drawnMap({"a.h b.h", "a.h c.h"}))});
    clickBox("c.h");
    turnWheel({300, 300}, 2);
    const QRectF seen = view().visibleRect();
    folder.write("a_8h__incl.map", drawnMap({"a.h d.h", "a.h b.h", "a.h c.h"}));
    ASSERT_TRUE(
        QTest::qWaitFor([this] { return document().analyzed()->graph().size() == 4; }, 30'000));
    settle();
    EXPECT_EQ(selected(), "c.h");
    EXPECT_EQ(view().visibleRect(), seen);
}

TEST_F(Opening, EachTabKeepsItsOwnState)
{
    open({samplePath("2.0/Check_8hpp__incl.map")});
    clickBox("Log.hpp");
    open({samplePath("2.0/Angle_8hpp__dep__incl.map")});
    EXPECT_EQ(selected(), "");
    clickTab("Check_8hpp__incl.map");
    EXPECT_EQ(selected(), "Log.hpp");
}

TEST_F(Opening, ATabsButtonClosesThatTab)
{
    open({samplePath("2.0/Log_8hpp__incl.map")});
    open({samplePath("2.0/Gpx_8hpp__incl.map")});
    click(window->tabs()->tabBar()->tabButton(0, QTabBar::RightSide));
    EXPECT_EQ(window->tabs()->count(), 1);
    EXPECT_EQ(rootName(), "include/tern/io/Gpx.hpp");
}

TEST_F(Opening, SettingsOfTheFirstReleaseStayReadable)
{
    window.reset();
    {
        QSettings store(QSettings::IniFormat, QSettings::UserScope, "incmap", "incmap");
        store.sync();
        QDir().mkpath(QFileInfo(store.fileName()).path());
        QFile::remove(store.fileName());
        ASSERT_TRUE(QFile::copy(firstReleasePath("incmap.ini"), store.fileName()));
    }
    const Settings settings;
    EXPECT_EQ(settings.theme(), ThemeChoice::Dark);
    EXPECT_EQ(settings.language(), "de");
    EXPECT_EQ(settings.recent(),
              (QList<Settings::Recent>{{{"v1:html", "v2:html"}, {"/srv/docs"}}}));
    EXPECT_EQ(settings.docsUrl("/srv/patches"), "https://docs.example.com/");
}

TEST_F(Opening, ANameThatFitsSeveralFilesOffersEach)
{
    openGraph({samplePath("2.0")}, "Options.hpp");
    EXPECT_EQ(find<QPushButton>("offer")->text(), "io/Options.hpp");
    click(find<QPushButton>("offer"));
    EXPECT_EQ(rootName(), "include/tern/io/Options.hpp");
}

} // namespace incmap::test
