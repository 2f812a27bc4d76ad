#include "gui/timeline/timelinestrip.h"
#include "gui/window/startup.h"
#include "gui/windowtest.h"
#include "support/geometry.h"
#include "support/simulator.h"
#include "support/sourcetrees.h"

#include <QDialogButtonBox>
#include <QDir>

namespace incmap::test {
namespace {

using testing::AllOf;
using testing::Contains;

class Timelines : public WindowTest
{
protected:
    void openTimeline(const QString &path,
                      std::chrono::milliseconds patience = std::chrono::minutes(1))
    {
        window->tabs()->open({.paths = {path}, .wantsTimeline = true, .patience = patience});
        settle();
    }

    TimelineStrip &strip() const { return *workspace().timeline(); }
    QPoint markOf(int release) const { return {qRound(strip().chart().axis().xOf(release)), 80}; }
    QString title() const { return document().opened().title(); }

    void clickRelease(int release)
    {
        QTest::mouseClick(&strip(), Qt::LeftButton, {}, markOf(release));
        settle();
    }

    const ProjectLayout &overview() const { return *workspace().projectPane()->projectLayout(); }

    void clickItem(const QString &path)
    {
        OverviewView *view = workspace().projectPane()->overview();
        const OverviewLayout::Box *found = overview().overview.boxOf(overview().tree().find(path));
        ASSERT_TRUE(found) << qPrintable(path);
        const QRectF box = found->rect;
        view->revealRect(box, false);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->mapFromScene(box.left() + 34, box.top() + 11));
        settle();
    }

    /// Steps from the first release to the last. `places` gives each box on the screen by its name.
    void expectStillBoxes(const std::function<QMap<QString, QRect>()> &places)
    {
        QMap<QString, QRect> seen;
        int repeats = 0;
        for (int release = 0; release < workspace().timeTravel()->history()->size(); ++release) {
            clickRelease(release);
            const QMap<QString, QRect> now = places();
            for (const auto &[name, rect] : now.asKeyValueRange()) {
                repeats += int(seen.contains(name));
                EXPECT_EQ(seen.value(name, rect), rect) << qPrintable(name) << " in " << release;
            }
            seen.insert(now);
        }
        EXPECT_GT(repeats, 20);
    }

    QString writeRandomHistory(unsigned seed) const
    {
        Project project = randomProject(seed, 30, 0.05);
        project["app/All.cpp"] = project.keys().filter(".h");
        for (unsigned i = 0; i < 5; ++i) {
            const QStringList all = project["app/All.cpp"];
            project = mutated(project, seed + i, 6);
            project.insert("app/All.cpp", project.value("app/All.cpp", all));
            writeDocs(folder.path(QString("%1/1.%2").arg(seed).arg(i)), project,
                      {.maps = MapForm::None, .pages = true});
        }
        return folder.path(QString::number(seed));
    }
};

TEST_F(Timelines, StepsByClicksAndKeysAndComparesADraggedRange)
{
    choose("openSampleTimeline");
    EXPECT_EQ(title(), "Tern 2.3 → 3.0");
    press("Left");
    EXPECT_EQ(title(), "Tern 2.2 → 2.3");
    press("Home");
    EXPECT_EQ(title(), "Tern 1.0");
    EXPECT_THAT(verdict(), Says("first release"));
    EXPECT_FALSE(find("earlierButton")->isEnabled());
    click(find("laterButton"));
    EXPECT_THAT(strip().chart().caption(), AllOf(Says("2.0"), Says("1 new cycle")));
    press("Shift+Right");
    EXPECT_EQ(title(), "Tern 1.0 → 2.1");
    clickRelease(2);
    EXPECT_THAT(rowsOf("changes"), Contains(AllOf(Says("Router.hpp"), Says("Search.hpp"))));

    QTest::mousePress(&strip(), Qt::LeftButton, {}, markOf(4));
    QTest::mouseRelease(&strip(), Qt::LeftButton, {}, markOf(1));
    settle();
    EXPECT_EQ(title(), "Tern 2.0 → 2.3");
    const QJsonObject diff =
        cli({"diff", samplePath("2.0"), samplePath("2.3"), "--format", "json"}).json();
    EXPECT_EQ(qsizetype(document().opened().diff->includeChanges[After].size()),
              diff["includes_added"].toArray().size());
    EXPECT_FALSE(document().canGoBack());
    press("F5");
    EXPECT_EQ(title(), "Tern 2.0 → 2.3");
    choose("openWhole");
    EXPECT_FALSE(document().opened().release(After).docs.maps().empty());
    EXPECT_FALSE(strip().isVisible());
}

TEST_F(Timelines, TheOtherViewsAndPagesFollow)
{
    openTimeline(samplePath({}));
    clickToolButton("costs");
    clickRelease(2);
    EXPECT_THAT(rowsOf("includeCosts"), Contains(Says("Check.hpp → Log.hpp")));
    press("Ctrl+Right");
    EXPECT_THAT(rowsOf("includeCosts"), testing::Not(Contains(Says("Check.hpp → Log.hpp"))));
    clickToolButton("matrix");
    press("Ctrl+Right");
    EXPECT_GE(overview().tree().find("include/tern/io/Kml.hpp"), 0);
    clickToolButton("overview");
    choose("openFolders");
    clickItem("src/Kml.cpp");
    clickTab("Page");
    clickTab("After");
    EXPECT_THAT(pageText(), Says("Writing KML"));
}

TEST_F(Timelines, BoxesOfTheOverviewKeepTheirPlaces)
{
    for (const QString &path : {samplePath({}), writeRandomHistory(1), writeRandomHistory(2)}) {
        openTimeline(path);
        choose("openFolders");
        expectStillBoxes([this] {
            QMap<QString, QRect> places;
            const OverviewLayout &layout = overview().overview;
            for (const OverviewLayout::Box &box : layout.boxes) {
                places[overview().tree()[box.item].path] =
                    workspace().projectPane()->overview()->mapFromScene(box.rect).boundingRect();
                for (const OverviewLayout::Arrow &arrow : layout.arrows)
                    EXPECT_TRUE(box.isOpen
                                || !(passesThrough(arrow.curve.points, box.rect)
                                     || arrow.label.intersects(box.rect)));
            }
            return places;
        });
    }
}

TEST_F(Timelines, BoxesOfAGraphKeepTheirPlaces)
{
    for (const auto &[path, file] : {std::pair<QString, QString>(samplePath({}), "Tern.hpp"),
                                     {writeRandomHistory(3), "All.cpp"},
                                     {samplePath({}), "Error.hpp"}}) {
        window->tabs()->open({.paths = {path}, .wantsTimeline = true}, {.select = file});
        settle();
        if (file == "Error.hpp")
            press("Ctrl+Shift+I");
        expectStillBoxes([this] {
            QMap<QString, QRect> places;
            const GraphLayoutPtr layout = canvas().graphLayout();
            for (int node = 0; node < layout->graph().size(); ++node) {
                places[layout->graph().nodes[node].name] =
                    view().mapFromScene(layout->placeOf(node)).boundingRect();
                for (const LayeredLayout::Curve &curve : layout->arrows)
                    EXPECT_FALSE(passesThrough(curve.points, layout->placeOf(node)));
            }
            return places;
        });
    }
}

TEST_F(Timelines, AGraphFollowsItsFileThroughAMoveAndWaitsForItsReturn)
{
    window->tabs()->open({.paths = {samplePath({})}, .wantsTimeline = true}, {.select = "Xml.hpp"});
    settle();
    EXPECT_EQ(rootName(), "src/detail/Xml.hpp");
    clickRelease(2);
    EXPECT_EQ(rootName(), "include/tern/io/Xml.hpp");

    window->tabs()->open({.paths = {samplePath({})}, .wantsTimeline = true}, {.select = "Kml.hpp"});
    settle();
    clickRelease(2);
    EXPECT_TRUE(document().here().showsWholeRelease());
    clickRelease(3);
    clickRelease(4);
    EXPECT_EQ(rootName(), "include/tern/io/Kml.hpp");
}

TEST_F(Timelines, DetailsTellsTheHistoryOfTheSelection)
{
    openTimeline(samplePath({}));
    choose("openFolders");
    clickItem("include/tern/route/Router.hpp");
    EXPECT_THAT(rowsOf("details"), Contains(AllOf(Says("Reads 35,900 → 27,800 lines"), Says("3.0"),
                                                  Says("Router.hpp dropped Search.hpp"))));
    clickRow("details", "Reads 30,600 → 43,500 lines");
    EXPECT_EQ(title(), "Tern 2.0 → 2.1");

    clickItem("src/detail/Search.hpp");
    clickRelease(0);
    EXPECT_THAT(rowsOf("details"),
                AllOf(Contains(Says("It is not in 1.0")), Contains(Says("Came in | 2.1"))));
    clickRelease(5);
    clickItem("src/detail/Xml.hpp");
    clickRelease(1);
    EXPECT_EQ(document().place().selection.from, "include/tern/io/Xml.hpp");
    EXPECT_THAT(rowsOf("details"), Contains(Says("Moved | 2.3")));

    clickRelease(5);
    clickItem("src/detail");
    EXPECT_THAT(rowsOf("details"), Contains(Says("Came in | 2.1")));
    document().select(Selection{"include/tern/route/Router.hpp", "src/detail/Search.hpp"});
    settle();
    EXPECT_THAT(rowsOf("details"),
                AllOf(Contains(Says("Came in | 2.1")), Contains(Says("Left | 3.0"))));
}

TEST_F(Timelines, TheSearchFindsAFileThatHasLeft)
{
    writeTree(folder, "p/1", treeOf("a.cpp: log.h; log.h:; lowpass_range.h:"));
    for (const QString name : {"2", "3"})
        writeTree(folder, "p/" + name, treeOf("a.cpp:; lowpass_range.h:"));
    openTimeline(folder.path("p"));
    press("Ctrl+F");
    type("log.h");
    press("Return");
    EXPECT_THAT(rowsOf("details"),
                AllOf(Contains(Says("It is not in 3")), Contains(Says("Left | 2"))));
}

TEST_F(Timelines, AnOutsideHeaderHasTheHistoryOfItsInclude)
{
    window->tabs()->open({.paths = {samplePath({})}, .wantsTimeline = true},
                         {.select = "Router.hpp"});
    settle();
    press("Ctrl+F");
    type("memory");
    press("Return");
    clickTab("Details");
    EXPECT_THAT(rowsOf("details"), AllOf(Contains("The history of Router.hpp → memory"),
                                         Contains(Says("Came in | 3.0"))));
}

TEST_F(Timelines, AnArrowOfAGraphHasItsHistory)
{
    window->tabs()->open({.paths = {samplePath({})}, .wantsTimeline = true},
                         {.select = "Check.hpp"});
    settle();
    clickRelease(2);
    const GraphLayoutPtr layout = canvas().graphLayout();
    const auto edge =
        int(std::ranges::find(layout->graph().edges, nodeNamed("Log.hpp"), &Edge::child)
            - layout->graph().edges.begin());
    const Points curve = layout->curveOf(edge);
    QTest::mouseClick(view().viewport(), Qt::LeftButton, {},
                      view().mapFromScene((curve.first() + curve.last()) / 2));
    settle();
    EXPECT_THAT(rowsOf("details"),
                AllOf(Contains(Says("Check.hpp → Log.hpp")), Contains(Says("Left | 2.2"))));
}

TEST_F(Timelines, ReleasesAppearAsTheyAreReadAndReadingCanBeCancelled)
{
    const QMetaObject::Connection cancelling =
        QObject::connect(window->tabs(), &Tabs::workspaceCreated, [](Workspace *workspace) {
            // Holds the reader, as a slow release would, by cancelling as soon as it starts.
            Job *job = workspace->timeTravel()->reading();
            QObject::connect(job, &Job::runningChanged, job, &Job::cancel,
                             Qt::SingleShotConnection);
        });
    openTimeline(samplePath({}), {});
    QObject::disconnect(cancelling);
    ASSERT_FALSE(workspace().timeTravel()->history()->isComplete());
    EXPECT_EQ(title(), "Tern 1.0");
    clickRelease(5);
    EXPECT_EQ(title(), "Tern 1.0");
    click(find("link"));
    EXPECT_TRUE(workspace().timeTravel()->history()->isComplete());
    EXPECT_EQ(title(), "Tern 2.3 → 3.0");
}

TEST_F(Timelines, StepsBridgeAGap)
{
    writeTree(folder, "p/1.0", treeOf("a.cpp: a.h; a.h:"));
    QDir().mkpath(folder.path("p/1.1"));
    writeTree(folder, "p/1.2", treeOf("a.cpp: a.h b.h; a.h:; b.h:"));
    openTimeline(folder.path("p"));
    EXPECT_EQ(title(), "1.0 → 1.2");
    clickRelease(1);
    EXPECT_EQ(title(), "1.0 → 1.2");
    EXPECT_THAT(descriptionOfRelease(*workspace().timeTravel()->history(), 1).join(' '),
                Says("no C or C++ sources"));
    EXPECT_THAT(find<QAbstractButton>("showProblems")->text(), Says("1 problem"));
    press("Left");
    EXPECT_EQ(title(), "1.0");
}

TEST_F(Timelines, SkipsTheReleasesThatChangedNothing)
{
    for (const QString name : {"1", "2", "3", "4"})
        writeTree(folder, "p/" + name, treeOf(name == "1" ? "a.cpp:" : "a.cpp: <map>"));
    openTimeline(folder.path("p"));
    press("PgUp");
    EXPECT_EQ(title(), "1 → 2");
    press("End");
    EXPECT_THAT(rowsOf("changes"), Contains("The last change before this"));
    clickRow("changes", "2");
    EXPECT_EQ(title(), "1 → 2");
}

TEST_F(Timelines, ThePickerOffersItFirstAndTheCompareDialogHasTags)
{
    open({samplePath({})});
    QPushButton *accept = find<QDialogButtonBox>()->button(QDialogButtonBox::Ok);
    EXPECT_EQ(accept->text(), "Show the Timeline");
    QTest::keyClick(find("releases"), Qt::Key_Return);
    settle();
    EXPECT_TRUE(strip().isVisible());

    for (const auto &[tree, tag] :
         {std::pair("a.cpp:", "v1"), {"a.cpp: <map>", "v2"}, {"b.cpp:", "v3"}}) {
        writeTree(folder, "repo", treeOf(tree));
        commitAll(folder.path("repo"), tag);
    }
    open({folder.path("repo")});
    choose("compare");
    click(find("timelineOfTags"));
    EXPECT_EQ(title(), "repo v2 → v3");
    choose("gitTimeline");
    click(find("timelineOfCommits"));
    EXPECT_TRUE(workspace().timeTravel()->history()->listed(2).isCommit);
}

TEST_F(Timelines, AStepBetweenTwoTagsOpensItsCommits)
{
    for (const auto &[tree, tag] :
         {std::pair("a.cpp:", "v1"), {"a.cpp: <map>", "inner"}, {"a.cpp: <map>; b.cpp:", "v2"}}) {
        writeTree(folder, "repo", treeOf(tree));
        commitAll(folder.path("repo"), tag);
    }
    Request request{.paths = {"v*:"}, .patience = std::chrono::minutes(1)};
    request.options.repository = folder.path("repo");
    window->tabs()->open(request);
    settle();
    const auto releases = [this] { return workspace().timeTravel()->history()->size(); };
    clickRow("changes", "Show the commits between these tags");
    ASSERT_EQ(releases(), 3);
    clickRelease(1);
    EXPECT_THAT(rowsOf("changes"), AllOf(Contains(Says("now includes map")),
                                         testing::Not(Contains(Says("Show the commits")))));
    press("Alt+Left");
    EXPECT_EQ(title(), "repo v1 → v2");
    EXPECT_EQ(releases(), 2);
    QTest::mouseDClick(&strip(), Qt::LeftButton, {}, markOf(1));
    settle();
    EXPECT_EQ(releases(), 3);
}

TEST_F(Timelines, ExportsWithThePicture)
{
    const QString file = folder.path("out.svg");
    const Output output = run(INCMAP_BINARY_DIR "/bin/incmap",
                              {samplePath("1.0"), samplePath("2.0"), samplePath("2.1"), "--select",
                               "Router.hpp", "--export", file});
    ASSERT_THAT(output, ExitsWith(0));
    EXPECT_THAT(readFile(file), AllOf(Says("New cycle"), Says("+ includes"),
                                      Says("The history of include/tern/route/Router.hpp")));
    EXPECT_TRUE(
        valueOf(parseStartup({"incmap", "--view", "timeline", "docs"})).request.isTimeline());
}

} // namespace
} // namespace incmap::test
