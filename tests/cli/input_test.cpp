#include "base/gzip.h"
#include "base/text.h"
#include "maps/oven.h"
#include "support/sourcetrees.h"

#include <QStringEncoder>

namespace incmap::test {
namespace {

/// The ways in which editors, shells and browsers save the same text.
QByteArrayList savedForms(const QByteArray &text)
{
    QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
    const QByteArray windows = QByteArray(text).replace("\n", "\r\n");
    return {text,
            "\xEF\xBB\xBF" + windows,
            utf16(QString(windows)),
            QString(text).toLatin1(),
            QByteArray(text).replace("\n", "\r"),
            "\n\n" + text.trimmed(),
            gzipped(text)};
}

/// The names of the boxes in each map that `show` prints.
QString boxesShown(const QString &path)
{
    const Output output = cli({"show", path, "--format", "json"});
    if (output.code != 0)
        return output.errors;
    QStringList maps;
    for (const QJsonValue map : output.json().value("maps").toArray()) {
        QStringList names;
        for (const QJsonValue node : map["nodes"].toArray())
            names << node["name"].toString("?");
        maps << names.join(' ');
    }
    return maps.join(" | ");
}

/// For each map of a diff, its status and the boxes that came and went.
QString mapChangesIn(const Output &output)
{
    if (output.code == 2)
        return output.errors;
    QStringList words;
    for (const QJsonValue map : output.json().value("maps").toArray()) {
        words << map["status"].toString() + (map["partial"].toBool() ? " in part" : "");
        for (const QJsonValue name : map["added"].toArray())
            words << '+' + name.toString();
        for (const QJsonValue name : map["removed"].toArray())
            words << '-' + name.toString();
    }
    return words.join(' ');
}

QString mapChangesOfPatch(const QByteArray &patch)
{
    const TempFolder folder;
    return mapChangesIn(cli({"diff", folder.write("changes.txt", patch), "--format", "json"}));
}

const QByteArray heatMap = oven::mapOf({"wire"}).replace("src/oven.c", "heat.h");

} // namespace

TEST(SavedMaps, ShowTheSameBoxesInEveryFormAndUnderAnyName)
{
    const TempFolder folder;
    for (const QByteArray &bytes : savedForms(oven::mapOf({"tür", "door"}))) {
        for (const QString &name : {oven::mapName, QString("моя карта (1).txt")})
            EXPECT_EQ(boxesShown(folder.write(name, bytes)), "src/oven.c tür.h door.h");
    }
}

TEST(SavedMaps, ShowTheSameBoxesInEveryDialect)
{
    const TempFolder folder;
    const auto shown = [&](const QByteArray &bytes) {
        return boxesShown(folder.write(oven::mapName, bytes));
    };
    const auto with = [](const char *from, const char *to) {
        return QByteArray(oven::first).replace(from, to);
    };
    const QString whole = "src/oven.c heat.h door.h";
    EXPECT_EQ(shown(with("\n", "")), whole);
    EXPECT_EQ(shown(with("\"", "'").replace("<area shape", "<AREA SHAPE")), whole);
    EXPECT_EQ(shown(with("id=\"node", "data-id=\"node")), whole);
    EXPECT_EQ(shown(with("node3", "node2")), whole);
    EXPECT_EQ(shown(with("title=\" \"", "title=\"salt & pepper\"")), whole);
    EXPECT_EQ(shown(with("heat", "h&#101;at")), whole);
    EXPECT_EQ(shown(oven::first + heatMap), whole + " | heat.h wire.h");

    const QString rootFromFileName = "oven.c heat.h door.h";
    EXPECT_EQ(shown(with("src/oven.c", "G")), rootFromFileName);
    EXPECT_EQ(shown(oven::first.mid(oven::first.indexOf("<area")).chopped(7)), rootFromFileName);
    EXPECT_EQ(
        shown("base referer\nrect $heat_8h.html 5,80 65,106\nrect $door_8h.html 105,80 165,106\n"),
        rootFromFileName);
}

TEST(SavedMaps, ABitmapStandsForTheMapBesideIt)
{
    const TempFolder folder;
    folder.write(oven::mapName, oven::first);
    EXPECT_EQ(boxesShown(folder.write("oven_8c__incl.png", QByteArray("\x89PNG\r\n\x1a\n\0", 9))),
              "src/oven.c heat.h door.h");
}

TEST(SavedMaps, AnEmptyOneOpensAndSaysSo)
{
    const TempFolder folder;
    for (const char *bytes : {"", "<map id=\"G\">\n</map>\n"}) {
        const Output output = cli({"show", folder.write("x.map", bytes)});
        EXPECT_EQ(output.code, 0);
        EXPECT_THAT(output.out, Says("empty map"));
    }
}

TEST(PassedOnPatches, SayTheSameInEveryForm)
{
    const TempFolder folder;
    folder.write("html/" + oven::mapName, oven::first);
    oven::commitAll(folder.path(), "v1");
    folder.write("html/" + oven::mapName, oven::mapOf({"heat", "tür"}).trimmed());
    folder.write("notes.txt", "--- a\n+++ b\n");
    folder.write("html/oven_8c__incl.png", QByteArray(9, '\0'));
    oven::commitAll(folder.path(), "v2");
    for (const QString command : {"diff v1 v2", "diff --no-prefix --binary v1 v2",
                                  "show --color=always", "format-patch --stdout v1"}) {
        for (const QByteArray &bytes : savedForms(oven::git(folder.path(), command.split(' '))))
            EXPECT_EQ(mapChangesOfPatch(bytes), "changed +tür.h -door.h") << qPrintable(command);
    }
}

TEST(PassedOnPatches, ComeFromPlainDiffToo)
{
    const TempFolder folder;
    folder.write("old/" + oven::mapName, oven::first);
    folder.write("new/" + oven::mapName, oven::second);
    folder.write("new/heat_8h__incl.map", heatMap);
    const auto changes = [&](const QString &arguments) {
        return mapChangesOfPatch(run("diff", arguments.split(' '), folder.path()).out);
    };
    const QString files = " old/oven_8c__incl.map new/oven_8c__incl.map";
    EXPECT_EQ(changes("-U9" + files), "changed +fan.h");
    EXPECT_EQ(changes("-U1" + files), "changed in part +fan.h");
    EXPECT_EQ(changes("-rN -U9 old new"), "added +heat.h +wire.h changed +fan.h");
    EXPECT_EQ(changes("-rN -U9 new old"), "removed -heat.h -wire.h changed -fan.h");
    EXPECT_THAT(changes("-c" + files), Says("this diff is not in the unified format"));
    EXPECT_THAT(changes("-u old old"), Says("this is empty, so it is not a patch"));

    const QByteArray patch = run("diff", ("-U9" + files).split(' '), folder.path()).out;
    EXPECT_EQ(mapChangesOfPatch(patch.mid(patch.indexOf("@@"))), "changed +fan.h");
    const Output piped = run(INCMAP_BINARY_DIR "/bin/incmap-cli", {"diff", "-", "--format", "json"},
                             folder.path(), patch);
    EXPECT_EQ(piped.code, 1);
    EXPECT_EQ(mapChangesIn(piped), "changed +fan.h");
}

TEST(PassedOnPatches, CountTheGraphsThatTheyShowAsALowerBound)
{
    const TempFolder folder;
    const QString patch =
        folder.write("all.patch", run("diff", {"-rN", "-U9999", "1.0", "2.0"}, samplePath("")).out);
    EXPECT_THAT(fieldsOf(cli({"diff", patch, "--format", "json"}).json()["includes_added"],
                         {"from", "graphs"}),
                testing::Contains("include/tern/util/Log.hpp>38"));
}

TEST(PassedOnPatches, SayWhichMapsTheyNameButDoNotShow)
{
    const TempFolder folder;
    const QByteArray shown =
        run("diff", {"-u", "1.0/Tern_8hpp__incl.map", "2.0/Tern_8hpp__incl.map"}, samplePath(""))
            .out;
    const Output some =
        cli({"diff",
             folder.write("some.patch",
                          "Only in 2.0: Log_8hpp__incl.map\nOnly in 2.0: logo.png\n" + shown),
             "--format", "json"});
    EXPECT_EQ(some.code, 1);
    const QJsonArray problems = some.json().value("problems").toArray();
    ASSERT_EQ(problems.size(), 1);
    EXPECT_EQ(problems[0]["line"], 1);
    EXPECT_THAT(problems[0]["message"].toString(), Says("Log_8hpp__incl.map is on one side only"));

    const Output none = cli(
        {"diff", folder.write("none.patch", "diff --git a/x_8h__incl.map b/x_8h__incl.map\nBinary "
                                            "files a/x_8h__incl.map and /dev/null differ\n")});
    EXPECT_EQ(none.code, 2);
    EXPECT_THAT(none.errors, Says("none.patch:2: x_8h__incl.map changed, but"));
}

TEST(UnreadableMaps, AreRefusedAloneAndListedInAReleaseButNeverRemoved)
{
    const TempFolder folder;
    folder.write("old/" + oven::mapName, oven::first);
    folder.write("old/heat_8h__incl.map", heatMap);
    folder.write("new/heat_8h__incl.map", heatMap);
    for (const auto &[bytes, cause] : std::initializer_list<std::pair<QByteArray, const char *>>{
             {oven::first.left(150), "cut short"},
             {R"({"version":3,"mappings":""})", "source map"},
             {"Linker script and memory map\n", "linker map"},
             {"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"},
             {"<map>\n<<<<<<< a\n=======\n>>>>>>> b\n</map>\n", "git conflict"},
             {QByteArray(9, '\0'), "binary data"}}) {
        SCOPED_TRACE(cause);
        const Output alone = cli({"show", folder.write("new/" + oven::mapName, bytes)});
        EXPECT_EQ(alone.code, 2);
        EXPECT_EQ(alone.out, "");
        EXPECT_THAT(alone.errors, Says(cause));

        const Output diff =
            cli({"diff", folder.path("old"), folder.path("new"), "--format", "json"});
        const QJsonObject json = diff.json();
        EXPECT_EQ(diff.code, 2);
        EXPECT_THAT(json["unread"][0]["message"].toString(), Says(cause));
        EXPECT_THAT(json["problems"][0]["message"].toString(), Says(cause));
        EXPECT_EQ(json["files_removed"].toArray().size(), 0);
        EXPECT_EQ(json["includes_removed"].toArray().size(), 0);
        EXPECT_THAT(mapChangesIn(diff), testing::Not(Says("removed")));
    }
}

TEST(UnreadableMaps, AFolderWithNoGraphsIsRefused)
{
    const TempFolder folder;
    folder.write("index.html", "<html></html>");
    const Output output = cli({"show", folder.path()});
    EXPECT_EQ(output.code, 2);
    EXPECT_EQ(output.errors,
              "incmap-cli: " + folder.path()
                  + ": no include graphs were found here, and no C or C++ sources\n");
}

} // namespace incmap::test
