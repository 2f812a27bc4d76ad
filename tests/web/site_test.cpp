#include "support/doxygenrun.h"
#include "web/samplesite.h"

#include <QDir>
#include <QThread>

#include <future>

namespace incmap::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::IsEmpty;
using testing::Not;

TEST_F(SampleSite, GivesTheGraphOnDiskFromPagesAndListingsAlone)
{
    const QJsonObject graph = jsonOf({"graph", site()});
    const QJsonObject onDisk = jsonOf({"graph", samplePath("2.1")});
    for (const char *field : {"name", "files", "includes", "problems"})
        EXPECT_EQ(graph[field], onDisk[field]) << field;
    QStringList paths = m_server.takePaths();
    EXPECT_THAT(paths, Each(testing::AnyOf(Says("_8"), "/2.1/", "/2.1/files.html")));
    EXPECT_THAT(paths, Not(Contains(Says("incl."))));
    EXPECT_EQ(paths.removeDuplicates(), 0);
}

TEST_F(SampleSite, AnyPageStandsForItsSite)
{
    for (const QString &address :
         {site().chopped(1), site("files.html"), site("classtern_1_1Router.html?x=1#details"),
          site("Router_8hpp.html"), site("Router_8hpp_source.html"),
          site().replace("http", "HTTP")})
        EXPECT_EQ(includesOfDocs(address), trueIncludes()) << qPrintable(address);
}

TEST_F(SampleSite, AMapOpensWithThePagesThatItLeadsTo)
{
    for (const char *file : {"Router_8hpp__incl.map", "Router_8hpp__incl.svg"})
        EXPECT_EQ(includesShown({site(file)}), includesShown({samplePath("2.1/") + file}));
    EXPECT_THAT(m_server.takePaths(), Not(Contains(Says("_8cpp"))));
}

TEST_F(SampleSite, ShowAndCheckFetchEveryMap)
{
    EXPECT_EQ(jsonOf({"show", site()})["maps"].toArray().size(),
              jsonOf({"show", samplePath("2.1")})["maps"].toArray().size());
    EXPECT_THAT(cli({"check", site()}), ExitsWith(0));
    EXPECT_THAT(cli({"relink", site(), "--from", "Router", "--to", "x", "--write"}).errors,
                Says("cannot be written"));
}

TEST_F(SampleSite, ComparesWithSitesFoldersAndItself)
{
    const QStringList causes = causesBetween(samplePath("1.0"), samplePath("2.1"));
    EXPECT_EQ(causesBetween(m_server.url("1.0/"), site()), causes);
    EXPECT_EQ(causesBetween(samplePath("1.0"), site()), causes);
    const Output same = diffWithDisk();
    EXPECT_THAT(same, ExitsWith(0));
    EXPECT_EQ(QJsonValue(same.json()["maps"]), QJsonValue(QJsonArray()));
}

TEST_F(SampleSite, SeveralAddressesMakeAHistory)
{
    const auto changesOf = [](const QStringList &paths) {
        QJsonArray changes;
        for (const QJsonValue release :
             jsonOf(QStringList("history") + paths)["releases"].toArray())
            changes << release["name"] << release["includes_added"] << release["includes_removed"];
        return changes;
    };
    const QJsonArray changes =
        changesOf({m_server.url("1.0/index.html"), m_server.url("2.0"), site("Router_8hpp.html")});
    EXPECT_EQ(changes.size(), 9);
    EXPECT_EQ(changes, changesOf({samplePath("1.0"), samplePath("2.0"), samplePath("2.1")}));
}

TEST_F(SampleSite, AsksSixAtATimeByNameAndTakesGzip)
{
    m_server.setRule([](const WebServer::Request &, WebServer::Answer &answer) {
        QThread::msleep(15);
        answer.body = gzipped(answer.body);
        answer.headers << "Content-Encoding: gzip";
    });
    // Two names for one server would get six connections each from Qt.
    EXPECT_EQ(causesBetween(m_server.url("1.0/").replace("127.0.0.1", "localhost"), site()),
              causesBetween(samplePath("1.0"), samplePath("2.1")));
    EXPECT_THAT(m_server.mostAtOnce(), testing::AllOf(testing::Gt(1), testing::Le(6)));
    const WebServer::Request request = m_server.takeRequests().back();
    EXPECT_THAT(request.headers["user-agent"], Says("Incmap/"));
    EXPECT_THAT(request.headers["accept-encoding"], Says("gzip"));
}

TEST_F(SampleSite, TheCacheIsRevalidatedAndServesOffline)
{
    EXPECT_THAT(cli({"graph", site(), "--offline"}).errors, Says("not in the cache"));
    EXPECT_THAT(m_server.takePaths(), IsEmpty());
    const Output first = cli({"graph", site().chopped(1), "--format", "json"});
    m_server.takeRequests();
    EXPECT_EQ(cli({"graph", site().chopped(1), "--format", "json", "--offline"}).out, first.out);
    EXPECT_THAT(m_server.takePaths(), IsEmpty());

    m_server.answer("/Router_8hpp.html", {200, readFile(samplePath("1.0/Router_8hpp.html"))});
    EXPECT_NE(includesOfDocs(site()), trueIncludes());
    EXPECT_EQ(std::ranges::count(m_server.takeRequests(), 200, &WebServer::Request::status), 1);
}

TEST_F(SampleSite, TwoProgramsShareTheCacheAndADamagedEntryIsFetchedAgain)
{
    const auto graph = [this] {
        return run(INCMAP_BINARY_DIR "/bin/incmap-cli", {"graph", site(), "--format", "json"});
    };
    std::future<Output> other = std::async(std::launch::async, graph);
    const Output output = graph();
    ASSERT_THAT(output, ExitsWith(0));
    EXPECT_EQ(other.get().out, output.out);
    EXPECT_EQ(cli({"graph", site(), "--format", "json", "--offline"}).out, output.out);
    ASSERT_THAT(run("find", {qgetenv("XDG_CACHE_HOME"), "-type", "f", "-size", "+1k", "-exec",
                             "truncate", "-s", "-40", "{}", "+"}),
                ExitsWith(0));
    EXPECT_THAT(cli({"graph", site(), "--offline"}), ExitsWith(2));
    EXPECT_EQ(graph().out, output.out);
}

TEST_F(SampleSite, ListingsThatWereNotPublishedAreNoProblemAndAreNotAllAskedFor)
{
    m_server.answer("_source", {404});
    EXPECT_EQ(QJsonValue(jsonOf({"graph", site()})["problems"]), QJsonValue(QJsonArray()));
    EXPECT_EQ(m_server.takePaths().filter("_source").size(), 12);
}

TEST_F(SampleSite, FollowsAPageThatPointsToTheDocsAndServersThatDropExtensions)
{
    m_server.setRule([](const WebServer::Request &request, WebServer::Answer &answer) {
        if (request.path == "/")
            answer = {200, "<meta http-equiv=refresh content=\"0; URL='2.1/index.html'\">"};
        else if (request.path.endsWith(".html"))
            answer = {308, {}, {"Location: " + request.path.toUtf8().chopped(5)}};
        else if (const QString page = samplePath(request.path + ".html"); QFileInfo::exists(page))
            answer = {200, readFile(page)};
    });
    EXPECT_EQ(includesOfDocs(m_server.url()), trueIncludes());
}

TEST_F(SampleSite, LocalFilesNeverLoadQtNetwork)
{
    for (const char *program : {"incmap", "incmap-cli"}) {
        const Output libraries = run("ldd", {QString(INCMAP_BINARY_DIR "/bin/") + program});
        EXPECT_THAT(libraries.out, Says("Qt6Core"));
        EXPECT_THAT(libraries.out, Not(Says("Qt6Network")));
    }
}

using DoxygenSite = RealDoxygen;

TEST_F(DoxygenSite, EveryLayoutGivesTheGraphOnDisk)
{
    const char *project =
        "main.cpp: a/x.h b/x.h undoc.h; a/x.h: vector; b/x.h: a/x.h; undoc.h: b/x.h map";
    WebServer server(m_folder.path());
    int count = 0;
    for (const char *settings :
         {"CREATE_SUBDIRS=YES", "SHORT_NAMES=YES\nDOT_IMAGE_FORMAT=png",
          "HTML_FILE_EXTENSION=.xhtml\nDOT_IMAGE_FORMAT=svg\nINTERACTIVE_SVG=YES",
          "SHOW_INCLUDE_FILES=NO\nDOT_IMAGE_FORMAT=svg"}) {
        const QString docs = document(QString("docs%1").arg(++count), project, settings);
        EXPECT_EQ(includesOfDocs(server.url(QDir(m_folder.path()).relativeFilePath(docs))),
                  includesOfDocs(docs))
            << settings;
    }
}

TEST_F(DoxygenSite, OneGraphTellsAnOutsideHeaderFromAHiddenOne)
{
    const Sources sources{{"a.h", documented("#include \"vendor.h\"\n")},
                          {"b.h", documented("#include \"a.h\"\n#include \"vendor.h\"\n")},
                          {"c.h", documented("#include \"a.h\"\n")}};
    const QString docs = document("docs", sources, "VERBATIM_HEADERS=NO\nDOT_IMAGE_FORMAT=svg");
    WebServer server(docs);
    const auto answerOf = [](const QString &path) {
        return cli({"why", path, "b.h", "--from", "c.h"}).out;
    };
    EXPECT_EQ(answerOf(server.url()), answerOf(docs));
    EXPECT_THAT(server.takePaths(), Contains("/a_8h__incl.svg"));
}

TEST_F(DoxygenSite, AHeaderOfTheSameNameElsewhereIsNotTheFileItself)
{
    const QString docs =
        document("docs", Sources{{"codec.h", documented("#include <vendor/codec.h>\n")}},
                 "FULL_PATH_NAMES=NO");
    const WebServer server(docs);
    for (const QString &path : {docs, server.url()})
        EXPECT_EQ(includesOfDocs(path), QStringList("codec.h>vendor/codec.h"));
}

TEST_F(DoxygenSite, TheOtherListsStandInForFilesHtml)
{
    const QString docs = document("docs", "main.cpp: a.h; a.h: b.h; b.h: vector; lone.h: b.h",
                                  "GENERATE_TREEVIEW=YES");
    WebServer server(docs);
    QByteArray crawl = "<html><body>";
    QByteArray sitemap = "<urlset>";
    for (const QString &page : QDir(docs).entryList({"*.html"})) {
        crawl += "<a href=\"" + page.toUtf8() + "\"/>";
        sitemap += "<url><loc>" + server.url(page).toUtf8() + "</loc></url>";
    }
    const QMap<QString, QByteArray> lists{
        {"/doxygen_crawl.html", crawl + "</body></html>"},
        {"/sitemap.xml", sitemap + "</urlset>"},
        {"/navtreeindex0.js", readFile(docs + "/navtreeindex0.js")}};
    for (const QString &list : lists.keys()) {
        for (const int cut : {0, 20}) {
            server.setRule([=](const WebServer::Request &request, WebServer::Answer &answer) {
                if (request.path == list)
                    answer = {200, lists[list].chopped(cut)};
                else if (request.path == "/files.html" || lists.contains(request.path))
                    answer = {404};
            });
            if (cut == 0)
                EXPECT_EQ(includesOfDocs(server.url()), includesOfDocs(docs)) << qPrintable(list);
            else
                EXPECT_THAT(cli({"graph", server.url()}).errors, Says("cut short"))
                    << qPrintable(list);
        }
    }
}

TEST_F(SampleSite, AHostMayDropExtensionsAndCapitalsFromItsLinks)
{
    for (const bool isLowerCase : {false, true}) {
        m_server.setRule(
            [isLowerCase](const WebServer::Request &request, WebServer::Answer &answer) {
                const QString name = request.path.section('/', -1);
                const QStringList same =
                    QDir(samplePath("2.1")).entryList({name.isEmpty() ? "index.html" : name});
                if (same.isEmpty() || !same.first().endsWith(".html"))
                    return;
                QString page = readFile(samplePath("2.1/" + same.first()));
                for (const QRegularExpressionMatch &link :
                     QRegularExpression(R"(href="(\w+)\.html)").globalMatch(page))
                    page.replace(link.captured(), isLowerCase
                                                      ? "href=\"/2.1/" + link.captured(1).toLower()
                                                      : "href=\"" + link.captured(1));
                answer = {200, page.toUtf8()};
            });
        EXPECT_EQ(includesOfDocs(site()), trueIncludes()) << isLowerCase;
    }
}

TEST_F(SampleSite, APageThatIsSentOnToLowerCaseStillNamesItsFile)
{
    m_server.setRule([](const WebServer::Request &request, WebServer::Answer &answer) {
        if (request.path == "/2.1/Router_8hpp.html")
            answer = {301, {}, {"Location: router_8hpp.html"}};
        if (request.path == "/2.1/router_8hpp.html")
            answer = {200, readFile(samplePath("2.1/Router_8hpp.html"))};
    });
    EXPECT_THAT(jsonOf({"why", site("Router_8hpp.html"), "Route.hpp"}).value("from").toString(),
                Says("/Router.hpp"));
}

TEST_F(SampleSite, APageThatFailsKeepsACheckFromPassing)
{
    m_server.setRule([](const WebServer::Request &request, WebServer::Answer &answer) {
        if (request.path.contains(QRegularExpression("Route_8hpp|incl")))
            answer = {500};
    });
    const TempFolder folder;
    EXPECT_THAT(cli({"lint", site(), "--rules", folder.write("r.toml", "cycles = 'forbid'"),
                     "--since", samplePath("2.1")}),
                ExitsWith(2));
    EXPECT_THAT(cli({"diff", samplePath("2.1"), site(), "--fail-on", "new-cycle"}), ExitsWith(2));
}

TEST_F(SampleSite, WithNoPlaceForACacheItIsReadAllTheSame)
{
    const TempFolder folder;
    const Output output =
        run("env", {"XDG_CACHE_HOME=" + folder.write("file", ""), "no_proxy=127.0.0.1",
                    QString(INCMAP_BINARY_DIR) + "/bin/incmap-cli", "graph", site()});
    EXPECT_THAT(output, ExitsWith(0));
    EXPECT_EQ(output.errors, "");
}

} // namespace
} // namespace incmap::test
