#include "edit/fixtures.h"

#include <QDir>

namespace incmap::test {
namespace {

/// "kind:line" for each problem.
QStringList problemsIn(const QString &path)
{
    const Output output = cli({"check", path, "--format", "json"});
    QStringList found;
    for (const auto &problem : output.json()["problems"].toArray()) {
        found.append(problem.toObject()["kind"].toString() + ':'
                     + QString::number(problem.toObject()["line"].toInt()));
    }
    EXPECT_EQ(output.code, found.isEmpty() ? 0 : 1);
    return found;
}

QStringList problemsAfter(const QByteArray &before, const QByteArray &after)
{
    const TempFolder folder;
    for (const char *page : {"kiln_8c.html", "fire_8h.html", "clay_8h.html", "ash_8h.html"})
        folder.write(page, "<html></html>");
    folder.write("kiln_8c__incl.svg", "<svg width=\"147pt\" height=\"141pt\"></svg>");
    return problemsIn(folder.write("kiln_8c__incl.map", replacing(edgeAreaMap, before, after)));
}

TEST(Check, FindsEachKindOfFault)
{
    using List = QStringList;
    EXPECT_EQ(problemsAfter("$ash_8h.html", "https://example.org/ash"), List());
    EXPECT_EQ(problemsAfter("$ash_8h.html", "$soot_8h.html"), List{"dead-link:7"});
    EXPECT_EQ(problemsAfter("\"Node000003", "\"Node000002"),
              (List{"repeated-id:7", "loose-edge:8"}));
    EXPECT_EQ(problemsAfter("5,155,85,182", "5,155,5,182"), List{"empty-box:7"});
    EXPECT_EQ(problemsAfter("5,155,85,182", "0,90,85,182"), List{"overlap:7"});
    EXPECT_EQ(problemsAfter("5,155,85,182", "5,155,85,199"), List{"outside-picture:7"});
}

TEST(Check, FindsLinesThatDoxygenWouldSpoil)
{
    const QByteArray start = "<area shape=\"rect\" id=\"Node000003\" href=\"$ash_8h.html\"";
    for (const QByteArray &spoilt : {"  " + start, replacing(start, "<area", "<AREA"), start + '\n',
                                     replacing(start, "\"$ash_8h.html\"", "'$ash_8h.html'"),
                                     replacing(start, "$ash", "https://example.org/$ash"),
                                     replacing(start, "shape", "data-id=\"7\" shape")}) {
        EXPECT_EQ(problemsAfter(start, spoilt), QStringList{"read-back:7"}) << spoilt.constData();
    }
}

TEST(Check, BlamesNeitherALoneMapNorOneThatIsNotDoxygens)
{
    const TempFolder folder;
    folder.write("notes.html", "<html></html>");
    EXPECT_EQ(cli({"check", folder.write("kiln_8c__incl.map", orderOnlyMap)}).out,
              "No problems in 1 map.\n");
    EXPECT_EQ(problemsIn(folder.write("a.map", "<MAP>\n  <AREA COORDS=0,0,9,9>\n</MAP>")),
              QStringList());
}

TEST(Check, AnUnreadableMapIsAProblemInAFolderAndAnErrorAlone)
{
    const TempFolder folder;
    folder.write("app.js.map", "{\"version\": 3}");
    const QString cut = folder.write("kiln_8c__incl.map", orderOnlyMap.left(60));
    EXPECT_EQ(problemsIn(folder.path()), QStringList{"unreadable:2"});
    EXPECT_EQ(cli({"check", cut}).code, 2);
}

TEST(Check, TheSampleIsClean)
{
    EXPECT_EQ(problemsIn(samplePath("1.0")), QStringList());
    EXPECT_EQ(problemsIn(samplePath("2.0")), QStringList());
}

TEST(Check, UntouchedOutputOfEveryVersionIsClean)
{
    SKIP_WITHOUT_SHARED_DATA();
    const QDir kiln(sharedPath("corpus/kiln"));
    for (const QString &config : kiln.entryList({"1.*"}))
        EXPECT_EQ(problemsIn(kiln.filePath(config + "/v1")), QStringList()) << qPrintable(config);
}

} // namespace
} // namespace incmap::test
