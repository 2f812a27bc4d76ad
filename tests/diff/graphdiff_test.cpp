#include "support/twodocs.h"

#include "diff/diagram.h"
#include "diff/releasediff.h"

namespace incmap::test {
namespace {

class GraphDiffs : public TwoDocs
{
protected:
    QByteArray verdict(const QStringList &options = {}) const
    {
        return diff(m_map, options).out.split('\n').first();
    }

    const QString m_map = "a_8cpp__incl.map";
};

TEST_F(GraphDiffs, OneNewHeaderIsOneChangeThoughEveryIdShifts)
{
    make("a.cpp: b.h; b.h: map vector", "a.cpp: new.h b.h; b.h: map vector; new.h:");
    EXPECT_EQ(diff(m_map, {"--alone"}).out,
              "a.cpp: new.h added\nThe other 4 boxes only moved.\n\nBoxes\n  + new.h\n");
}

TEST_F(GraphDiffs, AMovedIncludeIsCertainWithPagesAndLikelyAlone)
{
    make("a.cpp: b.h c.h; b.h: iostream; c.h: map", "a.cpp: b.h c.h; b.h:; c.h: map iostream",
         {.pages = true});
    EXPECT_EQ(verdict(), "a.cpp: same headers; iostream moved from b.h to c.h");
    EXPECT_EQ(verdict({"--alone"}),
              "a.cpp: same headers; one unnamed header probably moved from b.h to c.h");
}

TEST_F(GraphDiffs, AnIncludeBetweenOldBoxesIsNotVisibleInLoneMaps)
{
    make("a.cpp: b.h c.h; b.h: d.h; c.h: map; d.h:",
         "a.cpp: b.h c.h; b.h: d.h; c.h: map d.h; d.h:");
    EXPECT_EQ(verdict({"--alone"}), "a.cpp: no visible change");
    EXPECT_EQ(diff(m_map, {"--alone"}).code, 0);
    EXPECT_EQ(verdict(), "a.cpp: same headers; c.h now includes d.h");
}

TEST_F(GraphDiffs, ABoxPushedOverTheLimitIsCutOffNotRemoved)
{
    make("a.cpp: b.h; b.h: c.h d.h; c.h:; d.h:",
         "a.cpp: b.h new.h; b.h: c.h d.h; c.h:; d.h:; new.h:", {.pages = true, .maxNodes = 4});
    const QJsonValue map = diff(m_map, {"--format", "json"}).json().value("maps")[0];
    EXPECT_EQ(map["added"], QJsonArray{"new.h"});
    EXPECT_EQ(map["removed"], QJsonArray());
    EXPECT_EQ(map["cut_off"], QJsonArray{"d.h"});
}

TEST_F(GraphDiffs, ALoneCopyEqualsItsMapInTheFolder)
{
    writeDocs(newPath(), randomProject(2, 14, 0.3), {.pages = true, .svgs = true, .maxNodes = 9});
    for (const QString &name : QDir(newPath()).entryList({"*.map"})) {
        const QString copy = m_folder.write(name + "/Ab12Cd_" + name, readFile(newPath(name)));
        EXPECT_EQ(cli({"diff", copy, newPath(name)}).code, 0) << qPrintable(name);
        EXPECT_EQ(cli({"diff", newPath(name), copy}).code, 0) << qPrintable(name);
    }
}

TEST_F(GraphDiffs, TheTwoDirectionsAreNotCompared)
{
    make("a.cpp: b.h; b.h: map", "a.cpp: b.h; b.h: map");
    const Output output = cli({"diff", oldPath("b_8h__incl.map"), newPath("b_8h__dep__incl.map")});
    EXPECT_EQ(output.code, 2);
    EXPECT_THAT(output.errors, Says("another kind of graph"));
}

TEST_F(GraphDiffs, AMergedDiagramMarksBothSides)
{
    make("a.cpp: b.h old.h; b.h: map; old.h:", "a.cpp: b.h map new.h; b.h:; new.h:",
         {.pages = true});
    Progress progress;
    const auto inputs = valueOf(openBothSides({oldPath(m_map), newPath(m_map)}, {}, progress));
    const ReleaseDiffPtr pair = valueOf(compareInputs(inputs[Before], inputs[After], {}, progress));
    const Graph before = graphOf(*pair->releases[Before], pair->maps[0].graphs[Before]);
    const Graph after = graphOf(*pair->releases[After], pair->maps[0].graphs[After]);
    const Diagram diagram = mergedDiagram(before, after, compareGraphs(before, after, *pair));

    const auto sign = [](Mark mark) { return QString("=+-~?"[int(mark)]); };
    QStringList marks;
    for (int i = 0; i < diagram.graph.size(); ++i)
        marks << sign(diagram.nodes[i].mark) + diagram.labels[i];
    for (std::size_t i = 0; i < diagram.edges.size(); ++i) {
        const Edge &edge = diagram.graph.edges[i];
        marks << sign(diagram.edges[i].mark) + diagram.labels[edge.parent] + '>'
                     + diagram.labels[edge.child];
    }
    marks.sort();
    EXPECT_EQ(marks, words("=a.cpp =b.h ~map +new.h -old.h =a.cpp>b.h +a.cpp>map +a.cpp>new.h "
                           "-a.cpp>old.h -b.h>map"));
}

} // namespace
} // namespace incmap::test
