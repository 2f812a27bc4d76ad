#include "support/support.h"

#include "doxygen/owners.h"

namespace incmap::test {

TEST(Catalogs, GroupTheFilesOfAGraphAndOfAPage)
{
    Catalog catalog({"d1/d02/_a_8h__incl.map", "d1/d02/_a_8h__incl.svg",
                     "d1/d02/_a_8h__incl_org.svg", "d3/d04/_a_8h.xhtml",
                     "d3/d04/_a_8h_source.xhtml", "class_a.xhtml", "x.css"});
    ASSERT_EQ(catalog.graphs().size(), 1);
    EXPECT_EQ(catalog.graphs()[0].kind, GraphKind::Includes);
    EXPECT_EQ(catalog.graphs()[0].mainFile(), "d1/d02/_a_8h__incl.map");
    EXPECT_EQ(catalog.graphs()[0].drawing(), "d1/d02/_a_8h__incl_org.svg");
    EXPECT_THAT(catalog.likelyFileStems(), testing::ElementsAre("_a_8h"));

    const DocFile &file = catalog.file(catalog.addFile("_a_8h"));
    EXPECT_EQ(file.name, "A.h");
    EXPECT_EQ(file.page, "d3/d04/_a_8h.xhtml");
    EXPECT_EQ(file.listing, "d3/d04/_a_8h_source.xhtml");
}

TEST(Catalogs, KeepTheNameThatSaysMost)
{
    Catalog catalog;
    const FileId id = catalog.addFile("net_2config_8h");
    catalog.stateName(id, "config.h");
    EXPECT_EQ(catalog.file(id).name, "net/config.h");
    catalog.stateName(id, "src/net/config.h");
    catalog.hintName(id, "other.h");
    EXPECT_EQ(catalog.file(id).name, "src/net/config.h");
    EXPECT_NE(catalog.addFile("net_2config_8h", true), id);
}

TEST(Catalogs, ResolveLinksAgainstTheRootOrThePage)
{
    const Catalog catalog({"b_8h.html"});
    for (const char *href :
         {"$d1/d02/a_8h.html", "../../d1/d02/a_8h.html", "https://mirror.test/b_8h.html"})
        EXPECT_FALSE(catalog.isExternal(parseLink(href), "d3/d04/b.html")) << href;
    for (const char *href :
         {"/b/lib.tag$b_8h.html", "../lib/b_8h.html", "https://a.test/a_8h.html"})
        EXPECT_TRUE(catalog.isExternal(parseLink(href), "b.html")) << href;
}

TEST(Catalogs, TellTheGraphOfFooDepFromTheIncludersOfFoo)
{
    for (const auto &[root, kind] :
         {std::pair("foo", GraphKind::IncludedBy), {"foo_dep", GraphKind::Includes}}) {
        Catalog catalog({"foo__dep__incl.map"});
        MapTopology topology;
        topology.kind = GraphKind::IncludedBy;
        claimRoots({{0, root, true, &topology}}, catalog);
        EXPECT_EQ(topology.kind, kind);
        EXPECT_EQ(catalog.file(catalog.graphs()[0].owner).name, root);
    }
}

TEST(Catalogs, ReadOwnersFromTheCountersOfShortNames)
{
    Catalog catalog({"a00003.map", "a00004.map", "a00006.map", "a00009.map"});
    std::array<MapTopology, 4> topologies;
    const QStringList roots{"a.h", "a.h", "main.cpp", "Widget"};
    std::vector<RootClaim> claims(4);
    for (int i = 0; i < 4; ++i)
        claims[i] = {i, roots[i], true, &topologies[i]};
    claimRoots(claims, catalog);
    const auto graphsOf = [&](const char *stem) {
        const DocFile &file = catalog.file(catalog.find(stem));
        return std::pair(file.graphs.includes, file.graphs.includedBy);
    };
    EXPECT_EQ(graphsOf("a00002"), std::pair(0, 1));
    EXPECT_EQ(graphsOf("a00005"), std::pair(2, -1));
    EXPECT_EQ(topologies[3].kind, GraphKind::Other);
}

} // namespace incmap::test
