#include "base/gzip.h"
#include "edit/boxedits.h"
#include "edit/fixtures.h"
#include "edit/geometryedits.h"
#include "edit/propertyedits.h"

namespace incmap::test {
namespace {

QByteArray bytesAfter(const Result<EditableMap> &map)
{
    return valueOf(map).bytes();
}

QString refusalIn(const Result<EditableMap> &map)
{
    return map ? QString("accepted") : map.error().message;
}

TEST(Edits, MoveRewritesOnlyTheNumbersThatChange)
{
    const QByteArray typed = "<MAP NAME=a>\r\n  <AREA data-x=1 COORDS='75; 107.0  5 80'>\r\n</MAP>";
    EXPECT_EQ(bytesAfter(moveBoxes(editable(typed), {0}, {2.5, 0})),
              replacing(typed, "75; 107.0  5 80", "77.5; 107.0  7.5 80"));
    EXPECT_EQ(bytesAfter(placeBoxes(editable(typed), {{0, {5, 80, 90, 27}}})),
              replacing(typed, "75;", "95;"));
}

TEST(Edits, CirclesAndPolygonsMoveWhole)
{
    const EditableMap map = editable("<area shape=circle coords=9,9,4><area shape=poly "
                                     "coords=0,0,4,0,0,4>");
    EXPECT_EQ(bytesAfter(moveBoxes(map, {0, 1}, {1, 2})),
              "<area shape=circle coords=10,11,4><area shape=poly coords=1,2,5,2,1,6>");
}

TEST(Edits, EdgesFollowTheirBoxes)
{
    const EditableMap map = editable(edgeAreaMap);
    const QByteArray nudged = replacing(edgeAreaMap, "5,155,85,182", "9,155,89,182");
    EXPECT_EQ(bytesAfter(moveBoxes(map, {3}, {4, 0})),
              replacing(nudged, "48,141,43,141", "52,141,47,141"));
    EXPECT_THAT(bytesAfter(moveBoxes(map, {3}, {300, -75})), Says("85,91,305,91,305,96,85,96"));
    EXPECT_THAT(bytesAfter(moveBoxes(map, {1, 3}, {300, 0})),
                Says("348,107,348,141,343,141,343,107"));
}

TEST(Edits, ValuesAreEscapedForTheirQuotesAndEncoding)
{
    const auto titled = [](const QByteArray &bytes, const QString &title) {
        return bytesAfter(setField(editable(bytes), 0, BoxField::Title, title));
    };
    EXPECT_EQ(titled("<area title=a>", "b & \"c\""), "<area title=\"b &amp; &quot;c&quot;\">");
    EXPECT_EQ(titled("<area title='a'>", "it's\n"), "<area title='it&#39;s&#10;'>");
    EXPECT_EQ(titled("<area title>", "a"), "<area title=\"a\">");
    EXPECT_EQ(titled("<AREA ID='a' ALT=''>", "b"), "<AREA ID='a' TITLE='b' ALT=''>");
    EXPECT_EQ(titled("<area title=\"\xE9\">", "ü→"), "<area title=\"\xFC&#8594;\">");
    EXPECT_EQ(titled("<html><map><area title=\"\"></map>", "ü"),
              "<html><map><area title=\"&#252;\"></map>");
}

TEST(Edits, CompressionAndWideEncodingsSurvive)
{
    const auto wide = [](const QByteArray &text) {
        return encodeText({text, Encoding::Utf16BE, true, false});
    };
    const QByteArray moved = replacing(orderOnlyMap, "60,5,140", "61,5,141");
    EXPECT_EQ(bytesAfter(moveBoxes(editable(wide(orderOnlyMap)), {0}, {1, 0})), wide(moved));

    QByteArray packed = gzipped(orderOnlyMap);
    packed[4] = 'T'; // A time stamp, which packing again would lose.
    const EditableMap there = valueOf(moveBoxes(editable(packed), {0}, {1, 0}));
    EXPECT_EQ(valueOf(gunzip(viewOf(valueOf(there.fileBytes())), {})), moved);
    EXPECT_EQ(valueOf(valueOf(moveBoxes(there, {0}, {-1, 0})).fileBytes()), packed);
}

TEST(Edits, AnEmptyLinkIsRemovedAndANewOneGoesInItsUsualPlace)
{
    const EditableMap bare = valueOf(setField(editable(orderOnlyMap), 1, BoxField::Href, ""));
    EXPECT_EQ(bare.bytes(), replacing(orderOnlyMap, " href=\"$fire_8h.html\"", ""));
    EXPECT_EQ(bytesAfter(setField(bare, 1, BoxField::Href, "$fire_8h.html")), orderOnlyMap);
}

TEST(Edits, NewBoxesFollowTheFilesStyle)
{
    const auto added = [](const QByteArray &bytes) {
        return bytesAfter(addBox(editable(bytes), {1, 2, 3, 4}));
    };
    EXPECT_EQ(added(orderOnlyMap),
              replacing(orderOnlyMap, "</map>",
                        "<area shape=\"rect\" id=\"box1\" title=\" \" alt=\"\" "
                        "coords=\"1,2,4,6\"/>\n</map>"));
    EXPECT_THAT(added(edgeAreaMap), Says("\n<area shape=\"rect\" id=\"Node000005\" title"));
    EXPECT_EQ(added("<MAP>\r\n\t<AREA COORDS='0,0,9,9' SHAPE='rect'> <!-- a -->\r\n</MAP>"),
              "<MAP>\r\n\t<AREA COORDS='0,0,9,9' SHAPE='rect'> <!-- a -->\r\n"
              "\t<AREA COORDS='1,2,4,6' SHAPE='rect'>\r\n</MAP>");
    EXPECT_EQ(added("base referer\nrect a.html 0,0 9,9\n"),
              "base referer\nrect a.html 0,0 9,9\nrect # 1,2 4,6\n");
    EXPECT_EQ(added("<map name=\"a\"/>"), "<map name=\"a\">\n<area shape=\"rect\" "
                                          "id=\"Node000001\" title=\" \" alt=\"\" "
                                          "coords=\"1,2,4,6\"/>\n</map>");
}

TEST(Edits, InDoxygensMapsANewBoxIsALineThatDoxygenReads)
{
    const EditableMap map = editable("<MAP> <AREA ID=node2 HREF='$a.html' COORDS=0,0,9,9></MAP>");
    EXPECT_THAT(bytesAfter(addBox(map, {1, 2, 3, 4})),
                Says("\n<area shape=\"rect\" id=\"box1\" coords=\"1,2,4,6\">\n</MAP>"));
}

TEST(Edits, DeletingABoxTakesItsEdgesAndIsNoTruncation)
{
    const EditableMap map = valueOf(removeBoxes(editable(edgeAreaMap), {1}));
    QByteArrayList lines = edgeAreaMap.split('\n');
    lines.removeIf([](const QByteArray &line) { return line.contains("Node000002"); });
    EXPECT_EQ(map.bytes(), disowned(lines.join('\n')));
    EXPECT_FALSE(graphOfBytes(map.bytes()).truncated);
}

TEST(Edits, ReorderingDisownsTheOrder)
{
    EXPECT_THAT(orderAfter(OrderStep::Earlier, {0, 2, 3}, 4), testing::ElementsAre(0, 2, 3, 1));
    EXPECT_THAT(orderAfter(OrderStep::Last, {0}, 3), testing::ElementsAre(1, 2, 0));
    QByteArrayList lines = orderOnlyMap.split('\n');
    lines.swapItemsAt(3, 4);
    EXPECT_EQ(
        bytesAfter(reorderBoxes(editable(orderOnlyMap), orderAfter(OrderStep::Later, {2}, 4))),
        disowned(lines.join('\n')));
}

TEST(Edits, LiftingAPossibleChildOfAnUndocumentedFileDisownsTheOrder)
{
    const auto lifted = [](const QByteArray &bytes) {
        return valueOf(moveBoxes(editable(bytes), {3}, {200, -75})).map().orderEdited;
    };
    EXPECT_FALSE(lifted(orderOnlyMap));
    EXPECT_TRUE(lifted(replacing(orderOnlyMap, "fire_8h.html", "fire_8h_source.html")));
}

TEST(Edits, EdgesFollowANewId)
{
    const EditableMap map = editable(edgeAreaMap);
    const EditableMap renamed = valueOf(setField(map, 1, BoxField::Id, "Node000009"));
    EXPECT_EQ(renamed.bytes(), disowned(QByteArray(edgeAreaMap).replace("000002", "000009")));
    EXPECT_THAT(refusalIn(setField(map, 1, BoxField::Id, "node3")), Says("in use"));
    EXPECT_THAT(refusalIn(setField(map, 1, BoxField::Id, "fire")), Says("needs an id"));
    EXPECT_THAT(refusalIn(setField(editable(orderOnlyMap), 1, BoxField::Id, "Node000002")),
                Says("store their includes"));
    EXPECT_THAT(refusalIn(setField(editable(orderOnlyMap), 1, BoxField::Id, "edge1")),
                Says("as an edge"));
}

TEST(Edits, TypedCoordinatesAreChecked)
{
    const EditableMap map = editable(orderOnlyMap);
    const auto typed = [&](const char *list) { return setBoxCoordinates(map, 0, list); };
    EXPECT_EQ(bytesAfter(typed("60 5, 150,32")), replacing(orderOnlyMap, "140,32", "150,32"));
    EXPECT_THAT(refusalIn(typed("1,2,3")), Says("four numbers"));
    EXPECT_THAT(refusalIn(typed("1,2,3,x")), Says("not a number"));
    EXPECT_THAT(refusalIn(typed("1,2,3,1e12")), Says("too large"));
}

TEST(Edits, RenamingAMapKeepsItsImage)
{
    const QByteArray page = "<html><img usemap=\"#old\"><map name=\"old\" id=\"old\"></map>";
    EXPECT_EQ(bytesAfter(setMapName(editable(page), "new")),
              QByteArray(page).replace("old", "new"));
}

TEST(Edits, PastingBringsUnknownAttributesAndInnerIncludes)
{
    const EditableMap map =
        editable(replacing(edgeAreaMap, "ash_8h.html\"", "ash_8h.html\" rel=\"next\""));
    const EditableMap pasted = valueOf(pasteBoxes(map, copyBoxes(map, {1, 3}), {200, 0}));
    EXPECT_THAT(pasted.bytes(),
                Says("<area shape=\"rect\" id=\"Node000006\" href=\"$ash_8h.html\" "
                     "rel=\"next\" title=\" \" alt=\"\" coords=\"205,155,285,182\"/>"));
    EXPECT_EQ(storedIncludes(pasted), (std::vector<BoxInclude>{{0, 1}, {0, 2}, {1, 3}, {4, 5}}));

    const EditableMap bare = valueOf(pasteBoxes(editable(orderOnlyMap), edgeAreaMap, {}));
    EXPECT_EQ(fieldOf(bare, 7, BoxField::Id), "box4");
    EXPECT_FALSE(bare.storesIncludes());
    EXPECT_THAT(refusalIn(pasteBoxes(map, "hello", {})), Says("no boxes"));
}

TEST(Includes, AreEdgeAreasFromParentToChild)
{
    const EditableMap map = editable(edgeAreaMap, GraphKind::Includes);
    const EditableMap added = valueOf(addIncludes(map, {{2, 3}, {0, 1}}));
    EXPECT_THAT(added.bytes(), Says("\n<area shape=\"poly\" id=\"edge4_Node000004_Node000003\" "
                                    "title=\" \" alt=\"\" coords=\""));
    EXPECT_EQ(bytesAfter(removeInclude(added, {2, 3})), edgeAreaMap);
    EXPECT_THAT(bytesAfter(addIncludes(editable(edgeAreaMap, GraphKind::IncludedBy), {{2, 3}})),
                Says("edge4_Node000003_Node000004"));
}

TEST(Includes, AreStoredOnlyWhenAllAreCertain)
{
    const EditableMap map = editable(orderOnlyMap, GraphKind::Includes);
    EXPECT_THAT(refusalIn(addIncludes(map, {{2, 3}})), Says("Store the includes"));
    FileGraph graph = graphOfBytes(orderOnlyMap);
    EXPECT_THAT(refusalIn(storeIncludes(map, graph)), Says("docs folder"));

    for (Node &node : graph.nodes)
        node.children = Coverage::All;
    for (Edge &edge : graph.edges)
        edge.certain = true;
    const EditableMap stored = valueOf(storeIncludes(map, graph));
    EXPECT_TRUE(stored.bytes().startsWith(orderOnlyMap.chopped(7)));
    EXPECT_EQ(storedIncludes(stored), storedIncludes(editable(edgeAreaMap)));
    EXPECT_TRUE(graphOfBytes(stored.bytes()).hasAllEdges());
}

TEST(Includes, RemovingTheLastDoesNotBringBackTheOrder)
{
    const QByteArray edge = "<area shape=\"poly\" id=\"edge1_Node000001_Node000002\" "
                            "coords=\"1,1,2,2,3,1\"/>\n</map>";
    EXPECT_EQ(bytesAfter(removeInclude(editable(replacing(orderOnlyMap, "</map>", edge)), {0, 1})),
              disowned(orderOnlyMap));
}

} // namespace
} // namespace incmap::test
