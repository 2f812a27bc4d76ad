#include "gui/windowtest.h"
#include <QScrollBar>

namespace incmap::test {

using testing::ElementsAre;

class Insight : public WindowTest
{
protected:
    QString details() const { return rowsOf("details").join(", "); }

    void openSmallGraph()
    {
        open({folder.write("a_8h__incl.map", drawnMap({"a.h b.h", "a.h c.h", "b.h d.h", "d.h e.h",
                                                       "c.h e.h", "d.h f.h", "f.h d.h"}))});
    }
};

TEST_F(Insight, WhyGivesTheShortestChainAndTheOtherWaysIn)
{
    openSmallGraph();
    clickBox("e.h");
    EXPECT_THAT(details(),
                Says("Why a.h includes it, a.h, └ c.h, └ e.h, Also through d.h | 3 steps"));
    clickRow("details", "Also through d.h");
    EXPECT_THAT(boxesWhere(&BoxState::lit), ElementsAre("a.h", "b.h", "d.h", "e.h"));
}

TEST_F(Insight, AChainInAnIncludedByGraphSaysItsDirection)
{
    open({folder.write("a_8h__dep__incl.map", drawnMap({"a.h main.c"}))});
    clickBox("main.c");
    EXPECT_THAT(details(), Says("Why it includes a.h, a.h, └ included by main.c"));
}

TEST_F(Insight, SavingsRankTheIncludesAndShowWhatWouldDropOut)
{
    openSmallGraph();
    press("Alt+4");
    EXPECT_THAT(details(), Says("a.h → b.h | 3, b.h → d.h | 2"));
    press("Down");
    press("Down");
    EXPECT_THAT(boxesWhere(&BoxState::dimmed), ElementsAre("c.h", "e.h"));
    clickBox("b.h");
    EXPECT_THAT(details(),
                testing::AllOf(Says("Cutting the one include of it drops 3 of 5 headers."),
                               Says("b.h → d.h | 2")));
}

TEST_F(Insight, CyclesAreListedAndLit)
{
    openSmallGraph();
    press("Alt+5");
    clickRow("details", "Cycle of 2 files");
    EXPECT_THAT(boxesWhere(&BoxState::lit), ElementsAre("d.h", "f.h"));
    EXPECT_EQ(view().diagramScene()->strongArrows().size(), 2U);
}

TEST_F(Insight, ALoneBareMapGetsNoNumberThatLooksExact)
{
    open({folder.write("Check_8hpp__incl.map", readFile(samplePath("2.0/Check_8hpp__incl.map")))});
    EXPECT_THAT(statusText(), Says("3 are only likely"));
    EXPECT_THAT(find<Legend>()->keys().texts(), testing::Contains("likely include"));
    EXPECT_THAT(details(), testing::AllOf(Says("cannot be counted"), testing::Not(Says("→"))));
}

TEST_F(Insight, DetailsLeadToWhatABoxIncludesAndToItsIncludersAnywhere)
{
    open({samplePath("2.0")});
    press("Ctrl+P");
    type("Check.hpp");
    press("Return");
    clickRow("details", "Log.hpp");
    EXPECT_EQ(selected(), "Log.hpp");
    EXPECT_THAT(details(), testing::AllOf(Says("3 | headers pulled in | 37 | files depend on it"),
                                          Says("Includes (3), iostream, mutex, string_view")));
    clickRow("details", "Draw what includes it");
    EXPECT_EQ(document().analyzed()->graph().file, "Log_8hpp__dep__incl.map");
}

TEST_F(Insight, ALongListWaitsBehindItsCountOnlyIfItLacksRoom)
{
    window->resize(1200, 500);
    open({samplePath("2.0/Tern_8hpp__incl.map")});
    const qsizetype folded = rowsOf("details").size();
    clickRow("details", "6 more");
    EXPECT_EQ(rowsOf("details").size(), folded + 5);

    press("Ctrl+W");
    window->resize(1200, 1600);
    open({samplePath("2.0/Tern_8hpp__incl.map")});
    EXPECT_THAT(rowsOf("details").filter(QRegularExpression("^\\d+ more$")), testing::IsEmpty());
    EXPECT_FALSE(find<RowView>("details")->verticalScrollBar()->isVisible());
}

} // namespace incmap::test
