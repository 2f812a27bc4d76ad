#include "support/support.h"

#include "maps/mapfile.h"

namespace incmap::test {

TEST(GraphvizAreas, ReadAsTheTagScannerReadsThem)
{
    const auto partsOf = [](const QByteArray &text) {
        const MapFile file = valueOf(readMapFile(text, "x.map"));
        std::vector<std::tuple<int, int, int, int, int, int, int, QRectF>> parts;
        for (const Area &a : file.maps.at(0).areas) {
            parts.emplace_back(a.element.begin, a.element.end, a.id.end, a.href.begin, a.title.end,
                               a.alt.begin, a.coords.end, a.bounds);
        }
        return parts;
    };
    const QByteArray text = R"(<map id="a" name="a">
<area shape="rect" id="node1" title=" " alt="" coords="5,5,40,32"/>
<area shape="rect" id="node2" href="$b_8h.html" title="a > b" alt="" coords="0,80,123456,107"/>
<area shape="rect" href="$c_8h.html" coords="9,9,9,9"/>
<area shape="rect" id="node4" coords="40,32,5,5"/>
<area shape="rect" id="node5" coords="1.5,-2,3,4"/>
<area shape="rect" title="x" id="node6" coords="1,2,3,4"/>
</map>)";
    EXPECT_EQ(partsOf(text).size(), 6);
    EXPECT_EQ(partsOf(text), partsOf(QByteArray(text).replace("<area", "<AREA")));
}

} // namespace incmap::test
