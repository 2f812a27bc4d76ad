#include "support/doxygenrun.h"

#include <QJsonArray>
#include <QJsonObject>

namespace incmap::test {
namespace {

/// "map from to" for each edge of each map.
QSet<QString> edgesOfMaps(const QJsonObject &shown)
{
    QSet<QString> edges;
    for (const QJsonValue map : shown["maps"].toArray()) {
        for (const QJsonValue edge : map["edges"].toArray())
            edges << map["file"].toString() + ' ' + edge["from"].toString() + ' '
                         + edge["to"].toString();
    }
    return edges;
}

TEST_F(RealDoxygen, TheGuessesFromLoneMapsHoldInSpiteOfManyCycles)
{
    // Two random projects in one have enough includes to tangle most of their headers.
    Project project = randomProject(3, 60, 0.3);
    const Project second = randomProject(4, 60, 0.3);
    for (const auto &[file, includes] : second.asKeyValueRange()) {
        project[file] << includes;
        project[file].removeDuplicates();
    }
    const QString docs = document("a", sourcesOf(project), "INCLUDED_BY_GRAPH=NO\n");
    const QSet<QString> drawn = edgesOfMaps(jsonOf({"show", docs}));
    const QString maps = copyOf(docs, "maps", {"*.map"});
    // Since 1.9.7 a map holds its edges.
    if (jsonOf({"show", maps, "--alone"}).value("maps")[0]["edges"][0]["source"] == "map")
        GTEST_SKIP() << "this Doxygen leaves nothing to guess";
    const QJsonObject alone = jsonOf({"show", maps, "--alone"});
    const QSet<QString> guessed = edgesOfMaps(alone);
    qsizetype boxes = 0;
    for (const QJsonValue map : alone["maps"].toArray())
        boxes += map["nodes"].toArray().size() - 1;

    ASSERT_GT(boxes, 1500);
    EXPECT_GT(guessed.size(), boxes * 9 / 10);
    EXPECT_LT((guessed - drawn).size(), guessed.size() / 50);
}

} // namespace
} // namespace incmap::test
