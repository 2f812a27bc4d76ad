#include "gui/documents/settings.h"
#include "gui/windowtest.h"
#include "support/webserver.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QMimeData>
#include <QTextBrowser>

namespace incmap::test {

using testing::Contains;
using testing::IsEmpty;
using testing::Not;

class OnTheWeb : public WindowTest
{
protected:
    QString loneMap(const QString &release) const
    {
        const QString name = "Router_8hpp__incl.map";
        return folder.write(release + '/' + name, readFile(samplePath(release + '/' + name)));
    }
    void giveDocsAddress(const QString &address)
    {
        clickTab("Page");
        click(find("setDocsUrl"));
        find<QInputDialog>()->setTextValue(address);
        find<QInputDialog>()->accept();
        settle();
    }
    void clickOffer(const QString &text)
    {
        for (QAbstractButton *button : window->messages()->findChildren<QAbstractButton *>()) {
            if (button->text() == text)
                return click(button);
        }
        ADD_FAILURE() << "no offer: " << qPrintable(message());
    }
    int unnamedBoxes() const
    {
        return int(std::ranges::count_if(document().analyzed()->graph().nodes,
                                         [](const Node &node) { return node.name.isEmpty(); }));
    }

    WebServer server{samplePath(".")};
};

TEST_F(OnTheWeb, AnAddressIsTypedPastedOrDropped)
{
    press("Ctrl+L");
    type(server.url("1.0/") + ' ' + server.url("2.1/"));
    press("Return");
    EXPECT_EQ(document().opened().title(), "Tern 1.0 → 2.1");

    press("Ctrl+O");
    answerFileDialog(server.url("2.0/"));
    EXPECT_EQ(document().opened().title(), "Tern 2.0");

    QGuiApplication::clipboard()->setText(server.url("1.0/index.html\n"));
    press("Ctrl+V");
    EXPECT_EQ(document().opened().title(), "Tern 1.0");

    QMimeData data;
    data.setUrls({server.url("1.0/"), server.url("2.0/"), server.url("2.1/")});
    QT_IGNORE_DEPRECATIONS(
        QDragEnterEvent enter(QPoint(400, 400), Qt::CopyAction, &data, Qt::LeftButton, {});)
    QApplication::sendEvent(window.get(), &enter);
    QDropEvent drop({400, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &drop);
    settle();
    ASSERT_TRUE(document().opened().timeline);
    EXPECT_EQ(document().opened().timeline->history->listed(1).label, "2.0");
}

TEST_F(OnTheWeb, AMapAndOtherPagesAreFetchedWhenTheyAreShown)
{
    open({server.url("2.1/")});
    EXPECT_THAT(server.takePaths(),
                Not(Contains(testing::AnyOf(Says("incl."), Says("class"), Says("_source")))));
    press("Ctrl+F");
    type("Router.hpp");
    press("Return");
    if (!document().analyzed())
        press("Return");
    ASSERT_EQ(rootName(), "include/tern/route/Router.hpp");
    EXPECT_THAT(
        server.takePaths().filter("incl."),
        testing::UnorderedElementsAre("/2.1/Router_8hpp__incl.map", "/2.1/Router_8hpp__incl.svg"));
    choose("original");
    EXPECT_EQ(canvas().graphLayout()->layout, Layout::Original);

    clickTab("Page");
    emit find<QTextBrowser>()->anchorClicked(QUrl("classtern_1_1Router.html"));
    settle();
    EXPECT_THAT(pageText(), Says("Router Class Reference"));
    choose("edit");
    EXPECT_TRUE(window->tabs()->currentEditor()) << qPrintable(message());
}

TEST_F(OnTheWeb, TheStatusBarNamesWhatIsBeingOpenedUntilThatIsCancelled)
{
    server.setRule([](const WebServer::Request &, WebServer::Answer &answer) {
        answer.delivery = WebServer::Answer::Silent;
    });
    window->tabs()->open({{server.url("2.1/")}});
    ASSERT_TRUE(QTest::qWaitFor(
        [this] { return window->findChild<QWidget *>("cancelLoading")->isVisible(); }, 14'000));
    EXPECT_THAT(statusText(), Says("Opening http://127.0.0.1:"));
    click(find("cancelLoading"));
    EXPECT_THAT(statusText(), testing::Not(Says("Opening")));
}

TEST_F(OnTheWeb, OnePagesGraphShowsWhileTheRestLoadsAndCanBeCancelled)
{
    server.setRule([](const WebServer::Request &request, WebServer::Answer &answer) {
        if (request.path.contains("_8") && !request.path.contains("Router_8hpp"))
            answer.delivery = WebServer::Answer::Silent;
    });
    window->tabs()->open({{server.url("2.1/Router_8hpp.html")}});
    ASSERT_TRUE(QTest::qWaitFor(
        [this] {
            return window->tabs()->current() && canvas().graphLayout()
                   && window->findChild<QWidget *>("cancelLoading")->isVisible()
                   && canvas().isSettled();
        },
        14'000));
    EXPECT_EQ(rootName(), "include/tern/route/Router.hpp");
    EXPECT_EQ(unnamedBoxes(), 0);
    EXPECT_THAT(statusText(), Says("The rest of the site is loading"));
    click(find("cancelLoading"));
    EXPECT_THAT(statusText(), Says("F5 loads the whole site"));

    server.setRule({});
    press("F5");
    EXPECT_EQ(rootName(), "include/tern/route/Router.hpp");
    EXPECT_TRUE(document().opened().hasSummary());
    EXPECT_THAT(document().opened().problems(), IsEmpty());
}

TEST_F(OnTheWeb, ALoneMapGetsItsPagesAndNamesFromItsSite)
{
    open({loneMap("2.1")});
    ASSERT_GT(unnamedBoxes(), 0);
    giveDocsAddress(server.url("2.1/"));
    EXPECT_THAT(pageText(), Says("Router.hpp File Reference"));
    EXPECT_THAT(server.takePaths().filter("_8"), testing::ElementsAre("/2.1/Router_8hpp.html"));
    clickOffer("Load Its Includes");
    EXPECT_EQ(unnamedBoxes(), 0);
    EXPECT_THAT(statusText(), Says("every include is certain"));
    EXPECT_THAT(server.takePaths(), Not(Contains(Says("_8cpp"))));
}

TEST_F(OnTheWeb, ASiteThatNoLongerMatchesTheMapIsNotUsed)
{
    open({loneMap("1.0")});
    const int unnamed = unnamedBoxes();
    giveDocsAddress(server.url("2.1/"));
    clickOffer("Load Its Includes");
    EXPECT_THAT(message(), Says("no longer matches the map"));
    EXPECT_EQ(unnamedBoxes(), unnamed);

    choose("docsAddress");
    find<QInputDialog>()->setTextValue(server.url("1.0/"));
    find<QInputDialog>()->accept();
    settle();
    clickOffer("Load Its Includes");
    EXPECT_EQ(unnamedBoxes(), 0);
}

TEST_F(OnTheWeb, ASiteThatIsMostlyUnreadSaysSoAboveThePicture)
{
    server.setRule([](const WebServer::Request &request, WebServer::Answer &answer) {
        if (request.path.contains("_8hpp"))
            answer = {404};
    });
    open({server.url("2.1/")});
    EXPECT_THAT(message(), Says("Much of this could not be read"));
}

TEST_F(OnTheWeb, APatchTakesNamesOnTheSideThatTheSiteMatches)
{
    loneMap("1.0");
    loneMap("2.1");
    open({folder.write("change.patch",
                       run("diff",
                           {"-U999", "1.0/Router_8hpp__incl.map", "2.1/Router_8hpp__incl.map"},
                           folder.path())
                           .out)});
    const int unnamed = unnamedBoxes();
    giveDocsAddress(server.url("2.1/"));
    EXPECT_THAT(pageText(), Says("File Reference"));
    clickOffer("Load Its Includes");
    EXPECT_LT(unnamedBoxes(), unnamed) << qPrintable(message());
}

TEST_F(OnTheWeb, AStoredAddressIsNotFetchedUntilItIsConfirmed)
{
    open({loneMap("2.1")});
    giveDocsAddress(server.url("2.1/").replace("//", "//ann:sesame@"));
    open({server.url("2.0/").replace("//", "//ann:sesame@")});
    restart();
    server.takeRequests();
    open({loneMap("2.1")});
    clickTab("Page");
    doubleClickBox("Graph.hpp");
    EXPECT_THAT(server.takePaths(), IsEmpty());
    click(find("confirmDocsUrl"));
    EXPECT_THAT(pageText(), Says("File Reference"));

    restart();
    const QByteArray stored = readFile(qgetenv("XDG_CONFIG_HOME") + "/incmap/incmap.ini");
    EXPECT_THAT(stored, testing::AllOf(Says(server.url("2.0/")), Not(Says("sesame"))));
    EXPECT_EQ(Settings().docsUrl(folder.path("2.1")), server.url("2.1/"));
}

TEST_F(OnTheWeb, ReloadAsksAgainAndTheCacheCanBeCleared)
{
    open({server.url("2.1/")});
    server.takeRequests();
    document().reload();
    settle();
    EXPECT_THAT(server.takePaths(), IsEmpty());
    press("F5");
    EXPECT_THAT(server.takePaths(), Contains("/2.1/files.html"));

    window->tabs()->setOffline(true);
    open({server.url("2.1/")});
    EXPECT_EQ(window->tabs()->count(), 2);
    choose("clearWebCache");
    EXPECT_THAT(message(), Says("empty now"));
    open({server.url("2.1/")});
    EXPECT_THAT(message(), Says("not in the cache"));
    EXPECT_THAT(server.takePaths(), IsEmpty());
}

} // namespace incmap::test
