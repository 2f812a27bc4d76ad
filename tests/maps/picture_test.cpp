#include "maps/graphvizgraph.h"

#include "base/limits.h"
#include "maps/oven.h"

namespace incmap::test {
namespace {

const QByteArray twoBoxSvg =
    R"svg(<svg><g id="graph0" class="graph" transform="scale(1 1) translate(3 78)">
<title>my&#45;oven.c</title>
<g id="node1" class="node"><title>Node1</title>
<polygon points="0,-57 0,-75 42,-75 42,-57"/><text>my&#45;</text><text>oven.c</text></g>
<g id="node2" class="node"><title>Node5</title><g><a xlink:href="heat_8h.html" xlink:title="Hot">
<polygon stroke="red" points="0,0 0,-18 42,-18 42,0"/><text>heat.h</text></a></g></g>
<g id="edge1" class="edge"><title>Node1&#45;&gt;Node5</title>
<path d="M21,-57C21,-48 21,-39 21,-30"/><polygon points="24,-30 21,-18 18,-30"/></g>
</g></svg>)svg";

Result<GraphvizGraph> svgPictureOf(const QByteArray &text)
{
    return readSvgPicture(TextFile{text}, "x");
}

Result<GraphvizGraph> dotPictureOf(const QByteArray &text)
{
    return readDotPicture(TextFile{text}, "x");
}

} // namespace

TEST(SvgReader, GivesLabelsEdgesAndMapPixels)
{
    const GraphvizGraph picture = valueOf(svgPictureOf(twoBoxSvg));
    EXPECT_EQ(picture.name, "my-oven.c");
    ASSERT_EQ(picture.nodes.size(), 2U);
    EXPECT_EQ(picture.nodes[0].label, "my-oven.c");
    EXPECT_EQ(picture.nodes[0].rect, QRectF(4, 4, 56, 24));
    EXPECT_FALSE(picture.nodes[0].truncated);
    const GraphvizGraph::Node &heat = picture.nodes[1];
    EXPECT_EQ(std::tuple(heat.id, heat.href, heat.title, heat.truncated),
              std::tuple("node2", "heat_8h.html", "Hot", true));
    ASSERT_EQ(picture.edges.size(), 1U);
    EXPECT_EQ(std::pair(picture.edges[0].parent, picture.edges[0].child), std::pair(0, 1));
    EXPECT_EQ(picture.edges[0].curve, Points({{32, 28}, {32, 40}, {32, 52}, {32, 80}}));
}

TEST(SvgReader, AnArrowThatPointsBackStretchesTheStartOfItsCurve)
{
    const QByteArray back = QByteArray(twoBoxSvg).replace("21,-18 18", "21,-60 18");
    const Points curve = valueOf(svgPictureOf(back)).edges.at(0).curve;
    EXPECT_LT(curve.first().y(), 28);
    EXPECT_LT(curve.last().y(), 80);
}

TEST(SvgReader, MakesUpTheTranslationOfAnInteractivePicture)
{
    const QByteArray lost = QByteArray(twoBoxSvg).replace("class=\"graph\"", "");
    EXPECT_EQ(valueOf(svgPictureOf(lost)).nodes[0].rect, QRectF(5, 5, 56, 24));
}

TEST(SvgReader, MeasuresRoundNodes)
{
    const GraphvizGraph picture =
        valueOf(svgPictureOf("<svg><g class='graph' transform='translate(0 36)'><g class='node'>"
                             "<ellipse cx='27' cy='-18' rx='27' ry='18'/></g></g></svg>"));
    EXPECT_EQ(picture.nodes.at(0).rect, QRectF(0, 0, 72, 48));
}

TEST(SvgReader, RefusesByCause)
{
    const auto refusal = [](const QByteArray &text) { return oven::refusalIn(svgPictureOf(text)); };
    EXPECT_EQ(refusal(""), "x: the file is empty");
    EXPECT_EQ(refusal(twoBoxSvg.chopped(6)), "x:9: the file is cut short: it has no </svg>");
    EXPECT_EQ(refusal("<svg><path d='M0 0'/></svg>"), "x: this SVG holds no Graphviz nodes");
    EXPECT_EQ(refusal("<svg>" + QByteArray("<g>").repeated(257)),
              "x:1: nested too deeply: the limit is 256");
    EXPECT_EQ(refusal(QByteArray(twoBoxSvg).replace("42,0", "1e308,0")),
              "x: a coordinate is too large: the limit is 1000000000");
}

TEST(DotReader, GivesNodesInTheOrderOfFirstMention)
{
    const GraphvizGraph picture = valueOf(dotPictureOf(R"(digraph "src/oven.c" {
        // Node7 -> Node8
        bgcolor="transparent"; node [color="red"]; /* Node9 */
        Node1 [label="src/\loven.c"];
        Node1 -> Node4 [dir="back"];
        Node4 [label="a\"b.h",color="red",URL="$b_8h.html",tooltip="Hot"];
        Node4 -> Node2 -> Node1; Node2 [id="Node000002"];
    })"));
    EXPECT_EQ(picture.name, "src/oven.c");
    QStringList parts;
    for (const GraphvizGraph::Node &node : picture.nodes)
        parts << node.id + ' ' + node.label + (node.truncated ? " red" : "");
    for (const GraphvizGraph::Edge &edge : picture.edges)
        parts << QString("%1>%2").arg(edge.parent).arg(edge.child);
    EXPECT_EQ(parts.join('|'), "node1 src/oven.c|node2 a\"b.h red|Node000002 Node2|0>1|1>2|2>0");
    EXPECT_EQ(picture.nodes[1].href, "$b_8h.html");
}

TEST(DotReader, RefusesByCause)
{
    EXPECT_EQ(oven::refusalIn(dotPictureOf("digraph {\n a -> b [label=\"}")),
              "x:2: the file is cut short: it has no closing brace");
    EXPECT_EQ(
        oven::refusalIn(dotPictureOf("digraph {" + QByteArray("a->").repeated(limits::areas + 9))),
        "x: too many areas: the limit is 500000");
}

} // namespace incmap::test
