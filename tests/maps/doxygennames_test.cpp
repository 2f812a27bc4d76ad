#include "maps/doxygennames.h"

#include "support/support.h"

namespace incmap::test {

TEST(DoxygenNames, DecodeInOnePassInBothCaseModes)
{
    EXPECT_EQ(decodeName("_i_o___port2__x86_8hpp"), "IO_Port2_x86.hpp");
    EXPECT_EQ(decodeName("IO__Port2__x86_8hpp"), "IO_Port2_x86.hpp");
    EXPECT_EQ(decodeName("a__8_8h"), "a_8.h");
    EXPECT_EQ(decodeName("net_2my-config_8h"), "net/my-config.h");
    EXPECT_EQ(decodeName("_1_2_3_4_5_6_7_8_9"), ":/<>*&|.!");
    EXPECT_EQ(decodeName("_00_01_02_03_04_05_06_07_08_09"), ", {}?^%()+");
    EXPECT_EQ(decodeName("_0a_0b_0c_0d_0e_0f_0g_0h_0i_0j_0k_0l"), "=$\\@][#\"~';`");
    EXPECT_EQ(decodeName("a_0z_"), "a_0z_");
}

TEST(DoxygenNames, AnEscapedByteMustStartACharacter)
{
    EXPECT_EQ(decodeName("_gr_xC3_xB6_xC3_x9Fe_8hpp"), "Größe.hpp");
    EXPECT_EQ(decodeName("_xE7_x82_x89_8h"), "炉.h");
    EXPECT_EQ(decodeName("_xab_8h"), "Xab.h");
    EXPECT_EQ(decodeName("_x86_8h"), "X86.h");
    EXPECT_EQ(decodeName("_größe_8h"), "Größe.h");
}

TEST(DoxygenNames, TellCountersHashesAndOtherPages)
{
    EXPECT_TRUE(isShortName("a00017"));
    EXPECT_FALSE(isShortName("a00017_8h"));
    EXPECT_TRUE(isHashedName(std::string(96, 'x') + std::string(32, 'e')));
    EXPECT_FALSE(isHashedName(std::string(128, 'x')));
    EXPECT_TRUE(isOtherPageName("class_oven"));
    EXPECT_FALSE(isOtherPageName("classic_8h"));
    EXPECT_TRUE(isHashDirectory("d4/d0f"));
    EXPECT_FALSE(isHashDirectory("d4/doc"));
}

TEST(DoxygenNames, FileNamesGiveTypeKindAndOwner)
{
    using Type = DocName::Type;
    const auto parts = [](std::string_view file) {
        const DocName name = parseDocName(file);
        return std::tuple(name.type, name.kind, std::string(name.owner));
    };
    EXPECT_EQ(parts("a_8h__incl.MAP.gz"), std::tuple(Type::Map, GraphKind::Includes, "a_8h"));
    EXPECT_EQ(parts("a_8h__dep__incl_org.svg"),
              std::tuple(Type::PlainSvg, GraphKind::IncludedBy, "a_8h"));
    EXPECT_EQ(parts("a_8h__dep__incl (1).map"), std::tuple(Type::Map, GraphKind::IncludedBy, ""));
    EXPECT_EQ(parts("class_a__coll__graph.png"), std::tuple(Type::Bitmap, GraphKind::Other, ""));
    EXPECT_EQ(parts("a_8h_source.xhtml"), std::tuple(Type::Listing, GraphKind::Unknown, ""));
    EXPECT_EQ(parts("a__source.html"), std::tuple(Type::Page, GraphKind::Unknown, ""));
}

TEST(DoxygenNames, LinksComeApart)
{
    const Link listing = parseLink("$d4/d0f/a_8h_source.html?q#l1");
    EXPECT_EQ(listing.path, "d4/d0f/a_8h_source.html");
    EXPECT_EQ(listing.stem, "a_8h");
    EXPECT_EQ(listing.anchor, "l1");
    EXPECT_TRUE(listing.fromRoot && listing.isListing && !listing.isUrl);

    const Link tagged = parseLink("C:/docs/lib.tag$b_8h.html.html");
    EXPECT_EQ(tagged.tagFile, "C:/docs/lib.tag");
    EXPECT_EQ(tagged.stem, "b_8h");

    for (const char *url : {"https://example.org/$a", "view-source:a", "s3:a", "/a.html"})
        EXPECT_TRUE(parseLink(url).isUrl && !parseLink(url).fromRoot) << url;
}

TEST(DoxygenNames, IdsGiveNodeNumbers)
{
    EXPECT_EQ(nodeNumber("node12"), 12);
    EXPECT_EQ(nodeNumber("Node000012"), 12);
    EXPECT_EQ(nodeNumber("node12a"), 0);
    EXPECT_EQ(nodeNumber("node99999999999"), 0);
    EXPECT_EQ(edgeEnds("edge3_Node000002_Node000005"), std::pair(2, 5));
    EXPECT_EQ(edgeEnds("edge1-headlabel"), std::pair(0, 0));
}

} // namespace incmap::test
