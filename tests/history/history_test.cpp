#include "analysis/costs.h"
#include "history/frames.h"
#include "history/historyreader.h"
#include "support/simulator.h"
#include "support/sourcetrees.h"

#include <QDir>
#include <QRegularExpression>

namespace incmap::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Histories : public testing::Test
{
protected:
    /// Each becomes a folder of sources, named 1.0, 2.0 and so on.
    void write(const QStringList &trees) const
    {
        for (int i = 0; i < trees.size(); ++i) {
            QDir().mkpath(folder.path(QString("all/%1.0").arg(i + 1)));
            writeTree(folder, QString("all/%1.0").arg(i + 1), treeOf(trees[i]));
        }
    }

    Output history(const QStringList &arguments = {}) const
    {
        return cli(QStringList{"history", all} + arguments);
    }
    QJsonArray releases() const
    {
        return history({"--format", "json"}).json()["releases"].toArray();
    }

    /// Each event as "label>event", and its edits after that.
    QStringList events(const QString &kind, const QString &name) const
    {
        const Output output = history({"--" + kind, name, "--format", "json"});
        EXPECT_THAT(output, ExitsWith(0));
        QStringList lines;
        const QJsonObject answer = output.json()[kind].toObject();
        for (const QJsonValue event : answer["events"].toArray())
            lines << (fieldsOf(QJsonArray{event}, {"label", "event"})
                      + fieldsOf(event["edits"], {"from", "to"}))
                         .join(' ');
        return lines;
    }

    std::shared_ptr<HistoryReader> reader(const QString &path, const QString &repository = {})
    {
        return valueOf(HistoryReader::open({path}, {.repository = repository}, {}, progress));
    }

    TempFolder folder;
    QString all = folder.path("all");
    Progress progress;
};

TEST_F(Histories, EachStepSaysWhatDiffSays)
{
    const std::array settings{DocSettings{.pages = true}, DocSettings{},
                              DocSettings{.maps = MapForm::EdgeAreas, .pages = true},
                              DocSettings{.svgs = true}};
    for (unsigned seed = 0; seed < settings.size(); ++seed) {
        const QString repository = folder.path(QString::number(seed));
        Project project = randomProject(seed, 30, 0.05);
        for (unsigned i = 0; i < 4; ++i) {
            QDir(repository + "/html").removeRecursively();
            writeDocs(repository + "/html", project = mutated(project, seed * 10 + i, 4),
                      settings[seed]);
            commitAll(repository);
        }
        const QJsonArray steps =
            cli({"history", "-C", repository, "..HEAD:html", "--format", "json"})
                .json()["releases"]
                .toArray();
        ASSERT_EQ(steps.size(), 4);
        for (int i = 1; i < steps.size(); ++i) {
            const QJsonObject diff = cli({"diff", "-C", repository, steps[i - 1]["path"].toString(),
                                          steps[i]["path"].toString(), "--format", "json"})
                                         .json();
            EXPECT_FALSE(diff["includes_added"].toArray().isEmpty()
                         && diff["includes_removed"].toArray().isEmpty());
            for (const QString key :
                 {"files_added", "files_removed", "files_likely", "files_moved", "includes_added",
                  "includes_removed", "includes_switched", "cycles_added", "cycles_removed"})
                EXPECT_EQ(steps[i][key], diff[key]) << seed << ' ' << i << ' ' << qPrintable(key);
            EXPECT_EQ(steps[i]["total_comparable"], !diff["total"].isNull());
            if (!diff["total"].isNull()) {
                EXPECT_EQ(steps[i]["total"], diff["total"]["after"]);
            }
        }
    }
}

TEST_F(Histories, ASmallGraphGivesTheReleaseBackAndSharesWhatStays)
{
    write({"a.cpp: a.h b.h; a.h: <map>; b.h: <set>",
           "a.cpp: a.h b.h; a.h: <map> <list>; b.h: <set>; 0.h:"});
    writeDocs(folder.path("all/3.0"), randomProject(1, 30, 0.1), {.maxNodes = 8});
    writeDocs(folder.path("all/4.0"), randomProject(2, 30, 0.1), {.pages = true});
    const HistoryPtr read = valueOf(reader(all)->read(progress));
    ASSERT_EQ(read->size(), 4);
    for (int i = 0; i < read->size(); ++i) {
        LoadOptions options{{.sparesMaps = true}};
        options.countsLines = true;
        const Release whole =
            valueOf(loadRelease(valueOf(read->list->open(i, progress)), options, progress));
        Release small = read->rebuild(i);
        ASSERT_EQ(small.graph.size(), whole.graph.size());
        EXPECT_EQ(small.graph.outsideHeaders, whole.graph.outsideHeaders);
        for (FileId id = 0; id < whole.graph.size(); ++id) {
            for (const GraphKind kind : bothDirections) {
                auto &set = small.graph.files[id].clues.among[kind];
                const auto &original = whole.graph.files[id].clues.among[kind];
                set = set && original && *set == *original ? original : set;
            }
            EXPECT_TRUE(small.graph.files[id] == whole.graph.files[id])
                << i << qPrintable(whole.graph.files[id].path);
        }
    }
    const auto versionOf = [&read](int release, const QString &path) {
        return (*read)[release].graph.files()[read->rebuild(release).graph.findFiles(path).at(0)];
    };
    EXPECT_EQ(versionOf(0, "b.h"), versionOf(1, "b.h"));
    EXPECT_NE(versionOf(0, "a.h"), versionOf(1, "a.h"));
}

TEST_F(Histories, ReadsEachBlobOnceAndGoesOnAfterACancellation)
{
    for (const char *tree : {"a.cpp: a.h; a.h: <map>", "b.h:", "c.h: a.h"}) {
        writeTree(folder, "all", treeOf(tree));
        commitAll(all);
    }
    const QString blob = gitIn(all, {"rev-parse", "HEAD:a.h"}).trimmed();
    const std::shared_ptr<HistoryReader> history = reader("..HEAD:", all);
    EXPECT_EQ(valueOf(history->read(progress, QDeadlineTimer(0)))->size(), 1);
    Progress cancelled;
    cancelled.cancel();
    EXPECT_FALSE(history->read(cancelled));
    EXPECT_EQ(history->history()->size(), 1);

    // The later commits could not read it now.
    ASSERT_TRUE(QFile::remove(all + "/.git/objects/" + blob.left(2) + '/' + blob.mid(2)));
    const HistoryPtr read = valueOf(history->read(progress));
    EXPECT_EQ(read->size(), 3);
    EXPECT_TRUE(read->problems().empty());
    EXPECT_EQ((*read)[2].total, 2);
}

TEST_F(Histories, AMapStillSettlesWhatItsPageLeavesOpen)
{
    for (const char *name : {"/1.0", "/2.0"}) {
        const QString docs =
            writeDocs(all + name, projectOf("m.cpp: a/x.h; a/x.h:; b/x.h:"), {.pages = true});
        const QByteArray page = readFile(docs + "/m_8cpp.html");
        folder.write(QString("all") + name + "/m_8cpp.html",
                     QString(page).replace(QRegularExpression("<a class.*?</a>"), "x.h").toUtf8());
    }
    EXPECT_THAT(events("include", "m.cpp:a/x.h"), ElementsAre("1.0>present"));
}

TEST_F(Histories, AGapIsMarkedAndBridged)
{
    write({"a.cpp: a.h; a.h:", "", "a.cpp: a.h; a.h: <map>"});
    const QJsonArray steps = releases();
    EXPECT_EQ(steps[1]["gap"], true);
    EXPECT_TRUE(steps[1]["files"].isNull());
    EXPECT_THAT(fieldsOf(steps[2]["includes_added"], {"from", "to"}), ElementsAre("a.h>map"));
    EXPECT_TRUE(steps[2]["files_added"].toArray().isEmpty());
    EXPECT_THAT(history(), ExitsWith(0));
    EXPECT_THAT(history().errors, Says("2.0"));
    EXPECT_THAT(history().out, Says("cannot be read"));
}

TEST_F(Histories, OtherSettingsOfDoxygenAreNoStep)
{
    const Project project = randomProject(3, 25, 0);
    writeDocs(all + "/1.0", project, {.maps = MapForm::LinkedOnly, .buildPath = "/old/"});
    writeDocs(all + "/2.0", project, {.pages = true, .buildPath = "/build/x/"});
    writeDocs(all + "/3.0", project, {.maps = MapForm::EdgeAreas, .pages = true, .maxNodes = 5});
    const HistoryPtr read = valueOf(reader(all)->read(progress));
    EXPECT_TRUE((*read)[1].changes.isEmpty());
    EXPECT_TRUE((*read)[2].changes.isEmpty());
    EXPECT_EQ(read->places.size(), project.size());
    EXPECT_THAT(read->places.filter("build/"), IsEmpty());
}

TEST_F(Histories, APathThatComesBackUnderAnotherPrefixHasOneBox)
{
    const Project project = projectOf("src/a.cpp: src/a.h; src/a.h:; src/b.h:; src/c.h:");
    Project more = project;
    more["src/x.h"] = QStringList("map");
    writeDocs(all + "/1.0", more, {.pages = true, .buildPath = "/one/"});
    writeDocs(all + "/2.0", project, {.pages = true, .buildPath = "/two/"});
    writeDocs(all + "/3.0", more, {.pages = true, .buildPath = "/three/"});
    const ProjectFramePtr frame = projectFrameOf(*valueOf(reader(all)->read(progress)));
    EXPECT_EQ(frame->marked.files.size(), more.size());
    EXPECT_EQ(frame->tree[FolderTree::root].path, "/three/src");
}

TEST_F(Histories, AllReleasesTakeTheNewestProjectFile)
{
    write({"src/a.cpp: a.h; src/a.h:; pub/p.h:; ext/e.h:",
           "src/a.cpp: a.h; src/a.h:; pub/p.h: ../src/a.h; ext/f.h:",
           "src/a.cpp: a.h; src/a.h: ../pub/p.h; pub/p.h: ../src/a.h"});
    folder.write("all/1.0/.incmap.toml", "not toml");
    folder.write("all/3.0/.incmap.toml",
                 "exclude = ['ext/**']\n[[forbid]]\nfrom = 'pub/**'\nto = 'src/**'\n");
    const QJsonArray steps = releases();
    EXPECT_TRUE(steps[1]["files_added"].toArray().isEmpty());
    EXPECT_EQ(steps[1]["new_violations"], 1);
    EXPECT_EQ(steps[2]["new_violations"], 0);
    EXPECT_EQ(steps[2]["cycles_added"].toArray().size(), 1);
    EXPECT_EQ(steps[2]["cycles"], 1);
}

TEST_F(Histories, AFileKeepsItsIdentityAndEachJumpHasItsEdit)
{
    const QString rest = "; big.h: <map> <set>";
    write({"m.cpp:; x.h:" + rest, "m.cpp: old/a.h; old/a.h: x.h; x.h:" + rest,
           "m.cpp: new/a.h; new/a.h: x.h; x.h:" + rest,
           "m.cpp: new/a.h; new/a.h: x.h; x.h: <list> big.h" + rest, "m.cpp:; x.h:" + rest,
           "m.cpp: new/a.h; new/a.h:; x.h:" + rest});
    for (const char *name : {"a.h", "old/a.h", "new/a.h"})
        EXPECT_THAT(events("file", name),
                    ElementsAre("2.0>added", "3.0>moved", "4.0>changed x.h>big.h x.h>list",
                                "5.0>removed", "6.0>added"));
    const QJsonValue none;
    EXPECT_EQ(history({"--file", "a.h", "--format", "json"}).json().value("file")["pulls_in"],
              (QJsonArray{none, 1, 1, 5, none, 0}));
    EXPECT_THAT(history({"--file", "a.h"}).out,
                testing::AllOf(Says("Reads 0 -> 14,800 lines"), Says("x.h now includes big.h"),
                               Says("From old/a.h to new/a.h")));
    EXPECT_THAT(events("include", "x.h:list"),
                ElementsAre("4.0>added x.h>list", "5.0>removed x.h>list"));
    EXPECT_THAT(events("include", "a.h:x.h"),
                ElementsAre("2.0>added old/a.h>x.h", "3.0>moved", "4.0>changed x.h>big.h x.h>list",
                            "5.0>removed new/a.h>x.h"));
    EXPECT_THAT(events("file", "big.h"), ElementsAre("1.0>present"));
}

TEST_F(Histories, AFilesOwnEditCountsWithNoJumpAndNamesakesAreToldApart)
{
    write({"a/x.h: ../b/x.h; b/x.h: <map>", "a/x.h: ../b/x.h <map>; b/x.h: <map>"});
    EXPECT_THAT(history({"--file", "a/x.h"}).out,
                testing::AllOf(Says("Its own includes changed"), Says("a/x.h now includes map")));
}

TEST_F(Histories, AFolderIsFollowedThroughAMove)
{
    write({"m.cpp:", "m.cpp: io/a.h; io/a.h: b.h; io/b.h:",
           "m.cpp: net/a.h; net/a.h: b.h; net/b.h: <map>"});
    for (const char *name : {"io", "net/"})
        EXPECT_THAT(events("file", name),
                    ElementsAre("2.0>added", "3.0>moved", "3.0>changed net/b.h>map"));
}

TEST_F(Histories, KnowingMoreIsNeverCalledAnEdit)
{
    const Project project = projectOf("a.cpp: a.h b.h; a.h: b.h vector; b.h:");
    writeDocs(all + "/1.0", project, {.maps = MapForm::LinkedOnly});
    writeDocs(all + "/2.0", project, {.pages = true});
    EXPECT_THAT(events("include", "a.h:vector"), ElementsAre("2.0>first-seen"));
    EXPECT_THAT(
        history({"--file", "a.h"}).out,
        testing::AllOf(Says("Pulls in ≥1 -> 2"), Says("No edit of an include explains this")));
}

TEST_F(Histories, NamesThatFitNoneOrSeveralAreErrors)
{
    write({"a/x.h: <map>; b/x.h: <map>", "a/x.h: <map>; b/x.h:"});
    for (const auto &[option, name, message] :
         {std::tuple("--file", "x.h", "b/x.h"),
          {"--file", "y.h", "no release has a file"},
          {"--include", "x.h:map", "a/x.h:map"},
          {"--include", "a/x.h:set", "no release has the include"},
          {"--include", "a/x.h", "takes FROM:TO"}}) {
        EXPECT_THAT(history({option, name}), ExitsWith(2));
        EXPECT_THAT(history({option, name}).errors, Says(message));
    }
}

TEST_F(Histories, TextFromACommitStaysText)
{
    for (const char *tree : {"a.cpp:", "a.cpp: <map>"}) {
        writeTree(folder, "all", treeOf(tree));
        commitAll(all);
    }
    gitIn(all, {"commit", "-q", "--amend", "-m", "=SUM(1,2) \x1b[31m"});
    const auto out = [this](const char *format) {
        return cli({"history", "-C", all, "..HEAD:", "--file", "a.cpp", "--format", format}).out;
    };
    EXPECT_THAT(out("csv"), Says("\"'=SUM(1,2)"));
    EXPECT_THAT(out("csv"), Says(",1,changed,0,0,"));
    for (const char *format : {"text", "csv", "json"})
        EXPECT_FALSE(out(format).contains('\x1b'));
}

TEST_F(Histories, LibfrankaLosesLogAlthoughItsPageStays)
{
    SKIP_WITHOUT_SHARED_DATA();
    const Output output = cli({"history", sharedPath("corpus/libfranka-releases.tar.xz"), "--file",
                               "log.h", "--format", "json"});
    EXPECT_EQ(output.json()["releases"].toArray().size(), 21);
    EXPECT_EQ(fieldsOf(output.json().value("file")["events"], {"label", "event"}).last(),
              "0.15.0>removed");
}

/// A commit that changes only code is not read afresh.
TEST_F(Histories, ACommitThatTouchesNoIncludeGivesWhatReadingItAloneDoes)
{
    const QByteArray guard = "#ifndef X_H\n#define X_H\n";
    const QString root = writeTree(folder, "repo",
                                   {{"a.cpp", "#include \"x.h\"\n"},
                                    {"b.c", "#include \"x.h\"\n"},
                                    {"y.h", "int y;\n"},
                                    {"README", "a"}});
    const TreeFiles commits{{"x.h", guard + "#include \"y.h\"\n#endif\n"},
                            {"x.h", guard + "int one;\n\n#include \"y.h\"\nint two;\n#endif\n"},
                            {"README", "b"},
                            {"y.h", "int y;\n#ifdef __cplusplus\nint z;\n#endif\n"},
                            {"y.h", "int y;\n#ifdef __cplusplus\nint z;\nint w;\n#endif\n"},
                            {"y.h", "#ifdef __cplusplus\nint z;\nint w;\n#endif\n"},
                            {"b.c", "#include \"x.h\"\nint b;\n"},
                            {"a.cpp", "#include <map>\n"}};
    for (const auto &commit : commits)
        commitAll(writeTree(folder, "repo", {commit}));
    Progress progress;
    const HistoryPtr history = valueOf(reader("..HEAD:", root)->read(progress));
    ASSERT_EQ(history->size(), commits.size());
    for (int release = 0; release < history->size(); ++release) {
        const Input input =
            valueOf(openPath(history->listed(release).path, {root}, progress)).input;
        const Release alone = valueOf(loadRelease(input, {.countsLines = true}, progress));
        EXPECT_TRUE(history->rebuild(release).graph.files == alone.graph.files) << release;
        EXPECT_EQ((*history)[release].lines, totalOf(alone.graph, {}, progress)) << release;
        EXPECT_EQ((*history)[release].title, alone.title());
    }
}

} // namespace
} // namespace incmap::test
