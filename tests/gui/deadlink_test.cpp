#include "gui/windowtest.h"

#include <QDir>

namespace incmap::test {

/// A copy of the sample's second release, in which one map links Check.hpp by a wrong name.
class DeadLink : public WindowTest
{
protected:
    DeadLink()
    {
        for (const QFileInfo &file : QDir(samplePath("2.0")).entryInfoList(QDir::Files))
            folder.write(file.fileName(), readFile(file.filePath()));
        folder.write(mapName, readFile(folder.path(mapName)).replace("$Check_8hpp", "$Old_8hpp"));
    }

    const QString mapName = "LatLon_8hpp__incl.map";
};

TEST_F(DeadLink, IsMarkedOnTheHeaderThatThePictureShows)
{
    open({folder.path(mapName)});
    EXPECT_THAT(boxesWhere(), testing::Contains("Check.hpp !"));
    EXPECT_THAT(statusText(), Says("1 dead link"));
    clickBox("Check.hpp");
    clickTab("Page");
    EXPECT_THAT(pageText(), Says("Check.hpp File Reference"));
}

TEST_F(DeadLink, IsExplainedInThePagePanelWhenNothingElseNamesTheHeader)
{
    for (const QString &picture : QDir(folder.path()).entryList({"*.svg"}))
        QFile::remove(folder.path(picture));
    open({folder.path(mapName)});
    clickBox("Old.hpp");
    clickTab("Page");
    EXPECT_THAT(find<QLabel>("pageAbsent")->text(), Says("This link is dead"));
}

TEST_F(DeadLink, NoneIsClaimedOfAMapWithNoDocsAroundIt)
{
    open({folder.write("alone/" + mapName, readFile(folder.path(mapName)))});
    EXPECT_THAT(boxesWhere(), testing::Contains("Old.hpp"));
}

TEST_F(DeadLink, CheckingAllMapsLeadsToItsBox)
{
    open({folder.path()});
    choose("check");
    EXPECT_THAT(rowsOf("list"),
                testing::ElementsAre(Says("1 problem in"), Says("dead link: $Old_8hpp.html")));
    clickRow("list", rowsOf("list").last());
    press("Return");
    EXPECT_EQ(rootName(), "include/tern/geo/LatLon.hpp");
    EXPECT_EQ(selected(), "Check.hpp");
}

TEST_F(DeadLink, ChangesNothingInAComparison)
{
    const auto against = [](const QString &after) {
        return cli({"diff", samplePath("1.0"), after, "--format", "json"}).json();
    };
    EXPECT_EQ(against(folder.path()), against(samplePath("2.0")));
}

TEST_F(DeadLink, RelinkWarnsOfOneThatItWouldMake)
{
    const auto warningsFor = [this](const char *to) {
        return cli({"relink", folder.path(), "--from", "Old_", "--to", to}).errors;
    };
    EXPECT_THAT(warningsFor("Typo_"), Says("dead link: $Typo_8hpp.html"));
    EXPECT_EQ(warningsFor("Check_"), "");
}

} // namespace incmap::test
