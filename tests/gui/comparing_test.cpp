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
    EXPECT_THAT(verdict(), Says("fresh.h added; gone.h removed."));
    EXPECT_THAT(boxesWhere(),
                ElementsAre("+ fresh.h", "a.h", "idle.h", "moved.h", "~ b.h", "~ c.h", "− gone.h"));
    EXPECT_FALSE(box("gone.h").rect().intersects(box("moved.h").rect()));
    EXPECT_THAT(find<Legend>()->keys().texts(),
                ElementsAre("added", "removed", "its own includes changed"));
    EXPECT_THAT(rowsOf("changes").mid(1),
                ElementsAre("Edited files (2)", "b.h", "− gone.h", "− moved.h", "c.h", "+ fresh.h",
                            "+ moved.h", "Added (1)", "+ fresh.h", "Removed (1)", "− gone.h"));
}

TEST_F(Comparing, StepsThroughTheChangesWithThePanelInStep)
{
    compareSmallMaps();
    QStringList steps;
    for (const char *keys : {"Alt+Down", "Alt+Down", "Alt+Down", "Alt+Down", "Alt+Up"}) {
        press(keys);
        steps.append(find<RowView>("changes")->currentRow()->cells[0]);
    }
    EXPECT_THAT(steps, ElementsAre("b.h", "c.h", "+ fresh.h", "− gone.h", "+ fresh.h"));
    clickBox("moved.h");
    EXPECT_EQ(find<QLabel>("before")->text(), "included by b.h");
    EXPECT_EQ(find<QLabel>("after")->text(), "included by c.h");
    clickRow("changes", "b.h");
    EXPECT_THAT(boxesWhere(&BoxState::selected), ElementsAre("~ b.h"));
    clickBox("gone.h");
    EXPECT_EQ(find<QLabel>("after")->text(), "not in this graph");
    clickTab("Details");
    EXPECT_THAT(rowsOf("details").join(", "), Says("Why a.h included it, a.h, └ b.h, └ gone.h"));
}

TEST_F(Comparing, AGraphThatGrewNamesTheIncludeToBlame)
{
    open({folder.write("old/a_8h__incl.map", drawnMap({"a.h b.h", "b.h gone.h"})),
          folder.write("new/a_8h__incl.map", drawnMap({"a.h b.h", "a.h small.h", "b.h big.h",
                                                       "big.h x.h", "big.h y.h", "x.h y.h"}))});
    EXPECT_THAT(verdict(), Says("The new include b.h → big.h leads to 3 of the added files."));
    EXPECT_THAT(rowsOf("changes").mid(3, 5), ElementsAre("b.h", "+ big.h | Brings in 3 headers",
                                                         "− gone.h", "a.h", "+ small.h"));
    clickRow("changes", "+ big.h");
    EXPECT_THAT(boxesWhere(&BoxState::dimmed), ElementsAre("+ small.h", "− gone.h"));
    clickBox("x.h");
    EXPECT_THAT(boxesWhere(&BoxState::dimmed), ElementsAre());

    // Of the two ways to y.h, the packed boxes keep the shorter.
    press("Ctrl+2");
    EXPECT_EQ(view().diagramScene()->restingArrows().size(), 5U);
}

TEST_F(Comparing, AnIncludeIsNotBlamedForBoxesThatWouldComeAnyway)
{
    open({folder.write("old/a_8h__incl.map", drawnMap({"a.h b.h"})),
          folder.write("new/a_8h__incl.map", drawnMap({"a.h b.h", "a.h all.h", "all.h x.h",
                                                       "all.h y.h", "b.h x.h", "b.h y.h"}))});
    EXPECT_THAT(verdict(), testing::Not(Says("leads to")));
    EXPECT_THAT(
        rowsOf("changes"),
        testing::IsSupersetOf({"+ all.h | Brings in 3 headers; 1 comes no other way", "+ x.h"}));
    clickRow("changes", "+ all.h");
    EXPECT_THAT(document().spotlight().caption, Says("2 of them can also be reached another way."));
}

TEST_F(Comparing, ANarrowWindowKeepsTheSearchAndMostOfItsRoomForTheCanvas)
{
    openSampleGraph("Bearing.hpp");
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
    EXPECT_THAT(verdict(), Says("Log.hpp (likely) leads to"));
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
    press("Ctrl+1");
    clickToolButton("sideBySide");
    const GraphView &old = *canvas().views().front();
    ASSERT_LT(old.mapTo(window.get(), QPoint()).x(), view().mapTo(window.get(), QPoint()).x());
    EXPECT_TRUE(old.diagramScene()->boxItems()[nodeNamed("gone.h")]->isVisible());
    EXPECT_FALSE(old.diagramScene()->boxItems()[nodeNamed("fresh.h")]->isVisible());
    EXPECT_FALSE(box("gone.h").isVisible());

    clickBox("idle.h");
    const BoxItem &twin = *old.diagramScene()->boxItems()[nodeNamed("idle.h")];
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

TEST_F(Comparing, ThePagePanelShowsEitherReleaseAndBothIncludeLists)
{
    openSampleComparison();
    clickRow("changes", "Check.hpp");
    clickTab("Page");
    EXPECT_THAT(pageText(), Says("tern/util/Log.hpp"));
    clickTab("Before");
    EXPECT_THAT(pageText(),
                testing::AllOf(Says("Check.hpp File Reference"), testing::Not(Says("Log.hpp"))));
    clickTab("Includes");
    EXPECT_THAT(rowsOf("includes"), ElementsAre("Error.hpp | ✓ | ✓", "+ Log.hpp | ✓"));
}

TEST_F(Comparing, TheRealPatchesReadAsTheyShould)
{
    SKIP_WITHOUT_SHARED_DATA();
    open({sharedPath("samples/transpose.patch")});
    EXPECT_EQ(verdict(),
              "ScatterNdLayer.hpp added. The rest of the map differs only in its layout.");
    clickTab("Page");
    EXPECT_EQ(find<QLabel>("pageAbsent")->text(), "This page is not beside the patch.");
    open({sharedPath("samples/depthwise.patch")});
    EXPECT_THAT(verdict(),
                Says("one unnamed header probably moved from TypesUtils.hpp to Utils.hpp"));
    EXPECT_THAT(boxesWhere(), testing::IsSupersetOf({"~ TypesUtils.hpp", "~ Utils.hpp"}));
    const MarkedGraph &marked = document().analyzed()->marked;
    document().select(marked.graph
                          .edges[std::ranges::find_if(marked.edges, &MarkedGraph::EdgeInfo::isEdit)
                                 - marked.edges.begin()]
                          .child);
    EXPECT_EQ(find<QLabel>("before")->text(), "included by TypesUtils.hpp (likely)");
    EXPECT_EQ(find<QLabel>("after")->text(), "included by Utils.hpp (likely)");
}

using InRelease = WindowTest;

TEST_F(InRelease, FilesAreFilteredSortedAndSwitchedToIncluders)
{
    openGraph({samplePath("2.0")}, "Tern.hpp");
    press("F9");
    auto *files = find<RowView>("files");
    const QAbstractItemModelTester tester(files->model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    EXPECT_EQ(files->currentRow()->cells[0], "Tern.hpp");
    click(find("fileFilter"));
    type("util/log");
    EXPECT_THAT(rowsOf("files"), ElementsAre("include/tern/util", "Log.hpp | 3 | 3 | 37"));
    clickRow("files", "Log.hpp");
    EXPECT_EQ(document().analyzed()->graph().file, "Log_8hpp__incl.map");
    clickToolButton("includers");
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
