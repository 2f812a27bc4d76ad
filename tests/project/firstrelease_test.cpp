#include "edit/autosave.h"
#include "support/support.h"

#include <QDir>
#include <QJsonDocument>

namespace incmap::test {
namespace {

/// Objects may have gained fields since.
void expectStillHolds(const QJsonValue &was, const QJsonValue &is, const QString &where)
{
    if (was.isObject() && is.isObject()) {
        for (const QString &key : was.toObject().keys())
            expectStillHolds(was[key], is[key], where + '.' + key);
    } else if (was.isArray() && was.toArray().size() == is.toArray().size()) {
        for (qsizetype i = 0; i < was.toArray().size(); ++i)
            expectStillHolds(was[i], is[i], where + '.' + QString::number(i));
    } else {
        EXPECT_EQ(is, was) << qPrintable(where);
    }
}

TEST(FirstRelease, EveryFieldOfItsJsonKeepsItsValue)
{
    for (const QString command : {"show 2.0/Check_8hpp__incl.map",
                                  "diff 1.0/Bearing_8hpp__incl.map 2.0/Bearing_8hpp__incl.map",
                                  "why 2.0 Units.hpp --from Segment.hpp", "check 2.0",
                                  "relink 2.0/Check_8hpp__incl.map --from Log_ --to Time_"}) {
        const QStringList arguments = command.split(' ');
        const QJsonObject was =
            QJsonDocument::fromJson(readFile(firstReleasePath(arguments[0] + ".json"))).object();
        ASSERT_EQ(was["format"], 1);
        expectStillHolds(was,
                         run(INCMAP_BINARY_DIR "/bin/incmap-cli",
                             arguments + QStringList{"--format", "json"}, samplePath({}))
                             .json(),
                         arguments[0]);
    }
}

TEST(FirstRelease, ItsCrashBackupOpensWholeAndADamagedOneIsReported)
{
    const TempFolder folder;
    const QByteArray bytes = readFile(firstReleasePath("edit.unsaved"));
    folder.write("whole/edit.unsaved", bytes);
    const UnsavedMap map = valueOf(Autosave::abandonedIn(folder.path("whole")).at(0)->read());
    EXPECT_EQ(map.path, "/srv/docs/a_8h__dep__incl.map");
    EXPECT_EQ(map.kind, GraphKind::IncludedBy);
    EXPECT_THAT(map.saved, Says("name=\"a.h\""));
    EXPECT_THAT(map.edited, Says("name=\"b.h\""));

    folder.write("cut/edit.unsaved", bytes.chopped(9));
    const Result<UnsavedMap> cut = Autosave::abandonedIn(folder.path("cut")).at(0)->read();
    ASSERT_FALSE(cut);
    EXPECT_THAT(cut.error().text(), Says("edit.unsaved: this backup is damaged"));
}

} // namespace
} // namespace incmap::test
