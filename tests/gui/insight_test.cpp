#include "gui/windowtest.h"

namespace incmap::test {

using testing::ElementsAre;

class Insight : public WindowTest
{
protected:
    void openGraph()
    {
        open({folder.write("a_8h__incl.map", drawnMap({"a.h b.h", "a.h c.h", "b.h d.h", "d.h e.h",
                                                       "c.h e.h", "d.h f.h", "f.h d.h"}))});
    }
};

TEST_F(Insight, WhyGivesTheShortestChainAndTheOtherWaysIn)
{
    openGraph();
    EXPECT_THAT(find<RowView>("insight")->guidance(), Says("Select a box"));
    clickBox("e.h");
    EXPECT_THAT(rowsOf("insight"), ElementsAre("a.h", "└ c.h", "└ e.h", "Other ways in (1)",
                                               "through d.h", "a.h", "└ b.h", "└ d.h", "└ e.h"));
    clickRow("insight", "through d.h");
    EXPECT_THAT(boxesWhere(&BoxState::lit), ElementsAre("a.h", "b.h", "d.h", "e.h"));
}

TEST_F(Insight, AChainInAnIncludedByGraphSaysItsDirection)
{
    open({folder.write("a_8h__dep__incl.map", drawnMap({"a.h main.c"}))});
    clickBox("main.c");
    EXPECT_THAT(rowsOf("insight"), ElementsAre("a.h", "└ included by main.c"));
}

TEST_F(Insight, SavingsRankTheIncludesAndShowWhatWouldDropOut)
{
    openGraph();
    press("Alt+4");
    EXPECT_THAT(rowsOf("insight").mid(0, 6), ElementsAre("Largest in this graph", "a.h → b.h | 3",
                                                         "b.h", "d.h", "f.h", "b.h → d.h | 2"));
    press("Down");
    press("Down");
    EXPECT_THAT(boxesWhere(&BoxState::dimmed), ElementsAre("c.h", "e.h"));
    clickBox("e.h");
    EXPECT_THAT(rowsOf("insight").mid(0, 3),
                testing::UnorderedElementsAre("Around e.h", "d.h → e.h | 0", "c.h → e.h | 0"));
}

TEST_F(Insight, CyclesAreListedAndLit)
{
    openGraph();
    clickTab("Cycles (1)");
    clickRow("insight", "Cycle of 2 files");
    EXPECT_THAT(boxesWhere(&BoxState::lit), ElementsAre("d.h", "f.h"));
    EXPECT_EQ(view().graphScene()->strongEdges().strokes().size(), 2U);
}

TEST_F(Insight, ALoneBareMapGetsNoNumberThatLooksExact)
{
    open({folder.write("Check_8hpp__incl.map", readFile(samplePath("2.0/Check_8hpp__incl.map")))});
    EXPECT_THAT(statusText(), Says("read from the order of the map"));
    EXPECT_THAT(find<Legend>()->keys().texts(), testing::Contains("likely include"));
    clickTab("Savings");
    EXPECT_THAT(rowsOf("insight"), ElementsAre());
    EXPECT_THAT(find<RowView>("insight")->guidance(), Says("cannot be counted"));
}

} // namespace incmap::test
