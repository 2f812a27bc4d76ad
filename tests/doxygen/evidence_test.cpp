#include "support/summaries.h"

#include "doxygen/boxorder.h"

namespace incmap::test {
namespace {

class Evidences : public testing::Test
{
protected:
    /// Returns the path of `file` in docs with these settings.
    QString docs(const DocSettings &settings, const QString &file = "main_8cpp__incl.map")
    {
        return writeDocs(m_folder.path(QString::number(++m_made)), m_project, settings) + '/'
               + file;
    }

    static QStringList sourcesIn(const QString &path)
    {
        QStringList sources;
        for (const QJsonValue edge : jsonOf({"show", path}).value("maps")[0]["edges"].toArray())
            sources << edge["source"].toString();
        sources.removeDuplicates();
        return sources;
    }

    TempFolder m_folder;
    int m_made = 0;
    Project m_project = projectOf("main.cpp: a.h b.h; a.h: c.h vector; b.h: c.h; c.h: map");
    const QStringList m_all = words("main.cpp>a.h main.cpp>b.h a.h>c.h a.h>vector b.h>c.h c.h>map");
};

MapTopology topologyNumbered(const std::vector<int> &numbers)
{
    MapTopology topology;
    topology.root = 0;
    for (const int number : numbers)
        topology.boxes.push_back({{}, noFile, number, int(topology.boxes.size())});
    return topology;
}

TEST(BoxOrders, BoundEachFirstIncluder)
{
    const BoxOrder order = BoxOrder::of(topologyNumbered({1, 2, 6, 3, 5, 4})).value();
    EXPECT_TRUE(order.isIntact());
    EXPECT_EQ(order.ascendingRun(), 2);
    const auto includers = order.solve([](int, int) { return true; }, std::vector(6, 6)).value();
    EXPECT_EQ(includers.low, (std::vector{0, 0, 1, 2, 1, 0}));
    EXPECT_EQ(includers.high, (std::vector{0, 0, 1, 2, 1, 0}));
    EXPECT_FALSE(order.solve([](int includer, int) { return includer != 1; }, std::vector(6, 6)));
}

TEST(BoxOrders, NeedEachNumberOnce)
{
    EXPECT_FALSE(BoxOrder::of(topologyNumbered({1, 2, 2})));
    EXPECT_FALSE(BoxOrder::of(topologyNumbered({1, 2, 4})).value().isIntact());
}

TEST_F(Evidences, ALoneMapGivesOneIncluderForEachBox)
{
    EXPECT_EQ(includesShown({docs({.pages = true, .svgs = true}), "--alone"}),
              words("main.cpp>a.h main.cpp>b.h a.h>c.h a.h>_ c.h>_"));
}

TEST_F(Evidences, WhatRestsOnTheRowsIsOnlyLikely)
{
    m_project = projectOf("main.cpp: a.h; a.h: b.h; b.h: c.h; c.h:");
    EXPECT_EQ(includesShown({docs({}), "--alone"}), words("main.cpp>a.h a.h>b.h? b.h>c.h?"));
}

TEST_F(Evidences, AFolderOfMapsProvesTheIncludesBetweenLinkedFiles)
{
    const QString map = docs({});
    EXPECT_EQ(includesShown({map}), words("main.cpp>a.h main.cpp>b.h a.h>c.h a.h>_ b.h>c.h c.h>_"));
    EXPECT_EQ(sourcesIn(map), words("order"));
}

TEST_F(Evidences, EdgeAreasGiveEveryEdge)
{
    const QString map = docs({.maps = MapForm::EdgeAreas});
    EXPECT_EQ(includesShown({map, "--alone"}),
              words("main.cpp>a.h main.cpp>b.h a.h>c.h a.h>_ b.h>c.h c.h>_"));
    EXPECT_EQ(sourcesIn(map), words("map"));
}

TEST_F(Evidences, PagesAndPicturesGiveEveryEdgeAndName)
{
    for (const auto &[path, source] : {
             std::pair(docs({.pages = true}), "pages"),
             {docs({.maps = MapForm::InPages}, "main_8cpp.html"), "pages"},
             {docs({.pages = true, .svgs = true}), "picture"},
             {docs({.dots = true}), "picture"},
             {docs({.maps = MapForm::LinkedOnly, .svgs = true}), "picture"},
             {docs({.maps = MapForm::None, .svgs = true}, "main_8cpp__incl.svg"), "picture"},
             {docs({.maps = MapForm::None, .dots = true}, "main_8cpp__incl.dot"), "picture"},
         }) {
        EXPECT_EQ(includesShown({path}), m_all) << qPrintable(path);
        EXPECT_EQ(sourcesIn(path), words(source)) << qPrintable(path);
    }
}

TEST_F(Evidences, OldMapsGetARootAndTheirLinkedIncludes)
{
    const QStringList linked = words("main.cpp>a.h main.cpp>b.h a.h>c.h b.h>c.h");
    EXPECT_EQ(includesShown({docs({.maps = MapForm::LinkedOnly})}), linked);
    EXPECT_EQ(includesShown({docs({.maps = MapForm::NoIds, .pages = true})}), linked);
    EXPECT_THAT(includesShown({docs({.maps = MapForm::NoIds})}),
                testing::ElementsAre(Says(".h>c.h?"), "main.cpp>a.h?", "main.cpp>b.h?"));
}

TEST_F(Evidences, AnIncludedByGraphRunsFromIncluderToIncluded)
{
    EXPECT_EQ(includesShown({docs({}, "c_8h__dep__incl.map")}),
              words("main.cpp>a.h main.cpp>b.h a.h>c.h b.h>c.h"));
}

TEST_F(Evidences, AnUndocumentedHeaderGivesItsIncludesFromItsListing)
{
    m_project = projectOf("main.cpp: undoc.h; undoc.h: a.h vector; a.h:");
    EXPECT_EQ(includesShown({docs({.pages = true})}),
              words("main.cpp>undoc.h undoc.h>a.h undoc.h>vector"));
}

TEST_F(Evidences, PagesMarkTheBoxesThatALimitCut)
{
    for (const DocSettings &settings :
         {DocSettings{.pages = true, .maxNodes = 5}, {.pages = true, .maxDepth = 2}}) {
        const QJsonValue map = jsonOf({"show", docs(settings)}).value("maps")[0];
        QStringList cut;
        for (const QJsonValue node : map["nodes"].toArray()) {
            if (node["truncated"].toBool())
                cut << node["name"].toString();
        }
        EXPECT_EQ(cut, words("c.h"));
        EXPECT_EQ(map["exact"], false);
        EXPECT_EQ(includesIn(map), words("main.cpp>a.h main.cpp>b.h a.h>c.h a.h>vector b.h>c.h"));
    }
}

TEST_F(Evidences, APictureOfAnotherReleaseIsNotUsed)
{
    const QString map = docs({});
    m_project = projectOf("main.cpp: b.h; b.h:");
    QFile::copy(docs({.svgs = true}, "main_8cpp__incl.svg"), map.chopped(3) + "svg");
    EXPECT_EQ(sourcesIn(map), words("order"));
}

} // namespace
} // namespace incmap::test
