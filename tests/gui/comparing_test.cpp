#include "gui/windowtest.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLineEdit>

namespace incmap::test {

using testing::Contains;
using testing::ElementsAre;

class Comparing : public WindowTest
{
protected:
    void compareSmallMaps()
    {
        open({folder.write("old/a_8h__incl.map", drawnMap({"a.h b.h", "a.h c.h", "a.h idle.h",
                                                           "b.h gone.h", "b.h moved.h"})),
              folder.write("new/a_8h__incl.map", drawnMap({"a.h idle.h", "a.h b.h", "a.h c.h",
                                                           "c.h moved.h", "c.h fresh.h"}))});
    }
};

TEST_F(Comparing, OpensWithAVerdictMarksAndALegend)
{
    compareSmallMaps();
    EXPECT_THAT(find<QLabel>("verdict")->text(),
                Says("fresh.h added; gone.h removed; 1 header included differently."));
    EXPECT_THAT(boxesWhere(),
                ElementsAre("+ fresh.h", "a.h", "b.h", "c.h", "idle.h", "~ moved.h", "− gone.h"));
    EXPECT_FALSE(box("gone.h").rect().intersects(box("moved.h").rect()));
    EXPECT_THAT(find<Legend>()->keys().texts(),
                ElementsAre("added", "removed", "included differently"));
    EXPECT_THAT(rowsOf("changes").mid(0, 7),
                ElementsAre("Added (1)", "+ fresh.h", "Removed (1)", "− gone.h",
                            "Included differently (1)", "~ moved.h", "Layout only (3)"));
}

TEST_F(Comparing, StepsThroughTheChangesWithThePanelInStep)
{
    compareSmallMaps();
    QStringList steps;
    for (const char *keys : {"Alt+Down", "Alt+Down", "Alt+Down", "Alt+Down", "Alt+Up"}) {
        press(keys);
        steps.append(find<RowView>("changes")->currentRow()->cells[0]);
    }
    EXPECT_THAT(steps, ElementsAre("+ fresh.h", "− gone.h", "~ moved.h", "+ fresh.h", "~ moved.h"));
    EXPECT_EQ(find<QLabel>("before")->text(), "included by b.h");
    EXPECT_EQ(find<QLabel>("after")->text(), "included by c.h");
    clickRow("changes", "− gone.h");
    EXPECT_THAT(boxesWhere(&BoxState::selected), ElementsAre("− gone.h"));
    EXPECT_EQ(find<QLabel>("after")->text(), "not in this graph");
    EXPECT_THAT(rowsOf("insight"), ElementsAre("a.h", "└ b.h", "└ gone.h"));
}

TEST_F(Comparing, AGraphThatGrewNamesTheIncludeToBlame)
{
    open({folder.write("old/a_8h__incl.map", drawnMap({"a.h b.h", "b.h gone.h"})),
          folder.write("new/a_8h__incl.map", drawnMap({"a.h b.h", "a.h small.h", "b.h big.h",
                                                       "big.h x.h", "big.h y.h", "x.h y.h"}))});
    EXPECT_THAT(find<QLabel>("verdict")->text(),
                Says("The new include b.h → big.h leads to 3 of the added boxes."));
    EXPECT_THAT(rowsOf("changes").mid(0, 6), ElementsAre("Causes (3)", "b.h", "+ big.h | 3", "a.h",
                                                         "+ small.h | 1", "− gone.h | 1"));
    clickRow("changes", "+ big.h");
    EXPECT_THAT(boxesWhere(&BoxState::dimmed), ElementsAre("+ small.h", "− gone.h"));
    clickBox("x.h");
    EXPECT_THAT(boxesWhere(&BoxState::dimmed), ElementsAre());

    // Of the two ways to y.h, the packed boxes keep the shorter.
    press("Ctrl+2");
    EXPECT_EQ(view().graphScene()->allEdges().strokes().size(), 5U);
}

TEST_F(Comparing, AnIncludeIsNotBlamedForBoxesThatWouldComeAnyway)
{
    open({folder.write("old/a_8h__incl.map", drawnMap({"a.h b.h"})),
          folder.write("new/a_8h__incl.map", drawnMap({"a.h b.h", "a.h all.h", "all.h x.h",
                                                       "all.h y.h", "b.h x.h", "b.h y.h"}))});
    EXPECT_THAT(find<QLabel>("verdict")->text(), testing::Not(Says("leads to")));
    EXPECT_THAT(rowsOf("changes"), testing::IsSupersetOf({"+ all.h | 1–3", "+ x.h | 0–1"}));
    clickRow("changes", "+ all.h");
    EXPECT_THAT(document().spotlight().caption, Says("2 of them can also be reached another way."));
}

TEST_F(Comparing, ANarrowWindowKeepsTheSearchAndMostOfItsRoomForTheCanvas)
{
    openSampleComparison();
    clickRow("graphs", "Bearing.hpp");
    const int wide = view().width();
    window->resize(1000, 650);
    settle();
    EXPECT_GT(view().width(), 500);
    press("Ctrl+F");
    type("log");
    EXPECT_EQ(selected(), "Log.hpp");
    window->resize(1600, 1000);
    settle();
    EXPECT_EQ(view().width(), wide);
}

TEST_F(Comparing, ABlameThatRestsOnTheOrderOfAMapIsLikely)
{
    const QString name = "Tern_8hpp__incl.map";
    open({folder.write("old/" + name, readFile(samplePath("1.0/" + name))),
          folder.write("new/" + name, readFile(samplePath("2.0/" + name)))});
    EXPECT_THAT(find<QLabel>("verdict")->text(), Says("Log.hpp (likely) leads to"));
}

TEST_F(Comparing, ChangesOnlyLeavesOutTheRest)
{
    compareSmallMaps();
    press("Ctrl+4");
    EXPECT_THAT(boxesWhere(), testing::AllOf(testing::SizeIs(6), testing::Not(Contains("idle.h"))));
}

TEST_F(Comparing, SideBySideIsLinkedByHeaderNotByPixel)
{
    compareSmallMaps();
    clickToolButton("sideBySide");
    const GraphView &old = *canvas().views().front();
    ASSERT_LT(old.mapTo(window.get(), QPoint()).x(), view().mapTo(window.get(), QPoint()).x());
    EXPECT_TRUE(old.graphScene()->item(nodeNamed("gone.h"))->isVisible());
    EXPECT_FALSE(old.graphScene()->item(nodeNamed("fresh.h"))->isVisible());
    EXPECT_FALSE(box("gone.h").isVisible());

    clickBox("idle.h");
    const NodeItem &twin = *old.graphScene()->item(nodeNamed("idle.h"));
    EXPECT_TRUE(twin.state().selected);
    ASSERT_NE(twin.rect(), box("idle.h").rect());
    turnWheel(pointOf("idle.h"), 4);
    EXPECT_EQ(old.zoom(), view().zoom());
    EXPECT_LE((old.mapFromScene(twin.rect().center()) - pointOf("idle.h")).manhattanLength(), 2);
}

TEST_F(Comparing, FollowingABoxComparesItsMapsToo)
{
    compareSampleMaps("LatLon_8hpp__incl.map");
    doubleClickBox("Check.hpp");
    EXPECT_EQ(rootName(), "include/tern/util/Check.hpp");
    EXPECT_THAT(boxesWhere(), Contains("+ Log.hpp"));
}

TEST_F(Comparing, ACauseLeadsToItsGraphsAndAGraphToItsDiff)
{
    openSampleComparison();
    EXPECT_THAT(
        find<QLabel>("verdict")->text(),
        Says("17 includes changed, 3 files added, 1 file removed, 1 file moved, 1 new cycle."));
    EXPECT_THAT(rowsOf("causes"), testing::IsSupersetOf({"Route.hpp ↔ Router.hpp",
                                                         "include/tern/io/Gpx.hpp | 3 graphs"}));
    const qsizetype changed = rowsOf("graphs").size();
    click(find("layoutOnly"));
    EXPECT_EQ(rowsOf("graphs").size(), changed + 1);

    clickRow("causes", "− include/tern/io/Xml.hpp");
    EXPECT_THAT(rowsOf("graphs"),
                ElementsAre(Says("Gpx.hpp | "), Says("Gpx.cpp | "), Says("Tern.hpp | 51 → 54")));
    clickRow("graphs", "Gpx.hpp");
    EXPECT_THAT(boxesWhere(&BoxState::selected), ElementsAre("− Xml.hpp"));
    click(find("toSummary"));
    EXPECT_EQ(rowsOf("graphs").size(), 3);

    press("Ctrl+F");
    type("mutex");
    EXPECT_THAT(rowsOf("causes"), ElementsAre(Says("(1)"), Says("Log.hpp"), "+ iostream", "+ mutex",
                                              "+ string_view"));
}

TEST_F(Comparing, GraphsAreListedByGrowthAndFoundBySearch)
{
    openSampleComparison();
    EXPECT_THAT(rowsOf("graphs").first(), Says("Route.hpp | 13 → 20"));
    press("Ctrl+F");
    type("bearing");
    EXPECT_THAT(rowsOf("graphs"), ElementsAre("Bearing.hpp | 7 → 11 | +4"));
}

TEST_F(Comparing, ThePagePanelShowsEitherReleaseAndBothIncludeLists)
{
    openSampleComparison();
    clickRow("causes", "include/tern/util/Check.hpp");
    EXPECT_THAT(pageText(), Says("tern/util/Log.hpp"));
    clickTab("Page before");
    EXPECT_THAT(pageText(),
                testing::AllOf(Says("Check.hpp File Reference"), testing::Not(Says("Log.hpp"))));
    clickTab("Includes");
    EXPECT_THAT(rowsOf("includes"), ElementsAre("Error.hpp | ✓ | ✓", "+ Log.hpp |  | ✓"));
}

TEST_F(Comparing, TheRealPatchesReadAsTheyShould)
{
    SKIP_WITHOUT_SHARED_DATA();
    open({sharedPath("samples/transpose.patch")});
    EXPECT_EQ(find<QLabel>("verdict")->accessibleName(),
              "ScatterNdLayer.hpp added. The other 167 boxes only moved.");
    EXPECT_EQ(find<QLabel>("pageAbsent")->text(), "This page is not beside the patch.");
    open({sharedPath("samples/depthwise.patch")});
    EXPECT_EQ(find<QLabel>("before")->text(), "included by TypesUtils.hpp (likely)");
    EXPECT_EQ(find<QLabel>("after")->text(), "included by Utils.hpp (likely)");
}

using InRelease = WindowTest;

TEST_F(InRelease, FilesAreFilteredSortedAndSwitchedToIncluders)
{
    open({samplePath("2.0")});
    auto *files = find<RowView>("files");
    const QAbstractItemModelTester tester(files->model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    EXPECT_EQ(files->currentRow()->cells[0], "Tern.hpp");
    click(find("fileFilter"));
    type("util/log");
    EXPECT_THAT(rowsOf("files"), ElementsAre("include/tern/util", "Log.hpp | 3 | 3 | 37"));
    clickRow("files", "Log.hpp");
    EXPECT_EQ(document().analyzed()->graph().file, "Log_8hpp__incl.map");
    click(find("showIncluders"));
    EXPECT_EQ(document().analyzed()->graph().file, "Log_8hpp__dep__incl.map");

    find<QLineEdit>("fileFilter")->clear();
    QTest::mouseClick(files->header()->viewport(), Qt::LeftButton, {},
                      {files->header()->sectionPosition(2) + 15, 8});
    settle();
    EXPECT_EQ(rowsOf("files").size(), 50);
    EXPECT_THAT(rowsOf("files").first(), Says("Tern.hpp | 14 | 54"));
}

TEST_F(InRelease, QuickOpenReachesAnyFileFromAReleaseOrFromOneMap)
{
    for (const QString &path : {samplePath("2.0"), samplePath("2.0/Log_8hpp__incl.map")}) {
        open({path});
        press("Ctrl+P");
        type("klmn");
        press("Return");
        EXPECT_EQ(rootName(), "include/tern/filter/Kalman.hpp");
    }
}

} // namespace incmap::test
