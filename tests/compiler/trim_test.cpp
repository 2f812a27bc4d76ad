#include "support/sourcetrees.h"
#include "support/summaries.h"
#include "trim/trim.h"

#include <QDir>
#include <QProcess>

#include <csignal>

namespace incmap::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

class Trimming : public testing::Test
{
protected:
    /// Writes the project, with a heavy.h that has `heavy` in it, and a command for each source
    /// that is not named "other".
    void make(const QByteArray &heavy, const TreeFiles &files,
              const QString &command = "g++ -Wall -I%1")
    {
        folder.write("p/heavy.h", "#pragma once\n" + heavy + filler("heavy", 300));
        writeTree(folder, "p", files);
        QStringList sources;
        for (const auto &[path, text] : files) {
            if (isSourceFile(path) && !path.contains("other"))
                sources << path;
        }
        database = writeDatabase(root, sources, command);
    }

    Output trim(const QStringList &flags = {}) const
    {
        return cli(QStringList{"trim", root, "--compile-commands", database} + flags);
    }

    /// Gives the patch to git, and returns the answer.
    QJsonObject apply() const
    {
        const auto before = contentsOf(folder.path());
        const Output output = trim({"--format", "json"});
        EXPECT_THAT(output, ExitsWith(0));
        EXPECT_EQ(contentsOf(folder.path()), before);
        if (const QByteArray patch = output.json()["patch"].toString().toUtf8(); !patch.isEmpty()) {
            EXPECT_THAT(run("git", {"apply"}, root, patch), ExitsWith(0));
        }
        return output.json();
    }

    /// Why x.h keeps heavy.h.
    QString reasonKept() const
    {
        const QJsonObject json = apply();
        EXPECT_THAT(text("x.h"), Says("heavy.h"));
        return fieldsOf(json["kept"], {"from", "to", "reason"}).filter("x.h>heavy.h>").value(0);
    }

    QByteArray text(const QString &path) const { return readFile(root + '/' + path); }

    static TreeFiles usersOfX(const QByteArray &x, const QByteArray &inA = {})
    {
        return {{"x.h", "#pragma once\n\n" + x + "int fromX();\n"},
                {"a.cpp", "#include \"x.h\"\n\n" + inA + "int a() { return fromX(); }\n"},
                {"b.cpp", "#include \"x.h\"\n\nint b() { return fromX(); }\n"}};
    }

    TempFolder folder;
    QString root = folder.path("p");
    QString database;
    QByteArray heavyLine = "#include \"heavy.h\"\n\n";
};

TEST_F(Trimming, DeletesAnIncludeThatNobodyNeeds)
{
    for (const char *command : {"g++ -I%1", "clang++ -I../p"}) {
        make({}, usersOfX(heavyLine), command);
        const Output output = trim();
        EXPECT_EQ(output.out, "--- a/x.h\n+++ b/x.h\n@@ -1,5 +1,3 @@\n #pragma once\n \n-#include "
                              "\"heavy.h\"\n-\n int fromX();\n");
        EXPECT_THAT(output.errors,
                    AllOf(Says("x.h:3 -> heavy.h: deleted (600)"), Says("Only the configuration"),
                          Says("x.h: no longer brings in heavy.h")));
        const QJsonObject json = apply();
        EXPECT_EQ(json["before"], 604);
        EXPECT_EQ(json["after"], 4);
    }
}

TEST_F(Trimming, MovesAnIncludeToTheFilesThatNeedIt)
{
    make("int fromHeavy();\n", usersOfX(heavyLine, "int more() { return fromHeavy(); }\n"));
    apply();
    EXPECT_THAT(text("a.cpp"), Says("#include \"heavy.h\"\n#include \"x.h\"\n"));
    EXPECT_THAT(text("b.cpp") + text("x.h"), Not(Says("heavy")));
}

TEST_F(Trimming, LetsTheCompilerSayWhoNeedsWhatNoNameShows)
{
    make("#define MAKE(name) struct name##Thing {};\nMAKE(Odd)\n",
         usersOfX(heavyLine, "OddThing thing;\n"));
    apply();
    EXPECT_THAT(text("a.cpp"), Says("heavy.h"));
    EXPECT_THAT(text("b.cpp") + text("x.h"), Not(Says("heavy")));
}

TEST_F(Trimming, DeclaresAClassInPlaceOfItsHeader)
{
    make("namespace n {\nclass Table { public: int rows(); };\n}\n",
         {{"x.h", "#pragma once\n\n" + heavyLine + "namespace n {\n\nTable *open();\n\n}\n"},
          {"a.cpp", "#include \"x.h\"\n\nint a() { return n::open()->rows(); }\n"},
          {"b.cpp", "#include \"x.h\"\n\nvoid b() { n::open(); }\n"},
          {"other.cpp", "#include \"x.h\"\n\nint c() { return n::open()->rows(); }\n"}});
    apply();
    EXPECT_EQ(text("x.h"),
              "#pragma once\n\nnamespace n {\n\nclass Table;\n\nTable *open();\n\n}\n");
    EXPECT_THAT(text("a.cpp"), Says("heavy.h"));
    EXPECT_THAT(text("b.cpp"), Not(Says("heavy.h")));
    EXPECT_THAT(run("g++", {"-fsyntax-only", "other.cpp"}, root), ExitsWith(0));
}

TEST_F(Trimming, PutsLighterStandardHeadersInPlace)
{
    make({}, {{"x.h", "#pragma once\n\n#include <algorithm>\n#include <iostream>\n\n"
                      "inline void flip(int &a, int &b) { std::swap(a, b); }\nvoid "
                      "print(std::ostream &out);\n"},
              {"a.cpp", "#include \"x.h\"\n"}});
    apply();
    EXPECT_THAT(text("x.h"), Says("once\n\n#include <iosfwd>\n#include <utility>\n\ninline"));
}

TEST_F(Trimming, KeepsAStandardHeaderThatThisLibraryGivesByTheWay)
{
    make({},
         {{"a.cpp",
           "#include <algorithm>\n#include <string>\n\nstd::string s(std::min(1, 2), 'x');\n"}});
    EXPECT_THAT(fieldsOf(apply()["kept"], {"to", "reason"}),
                Contains("algorithm>a.cpp uses std::min"));
}

TEST_F(Trimming, KeepsOwnHeadersAndThoseWithAPragma)
{
    for (const QByteArray line :
         {"#include \"heavy.h\" // IWYU pragma: keep\n",
          "#include \"heavy.h\" /* IWYU pragma: export */\n",
          "// IWYU pragma: begin_exports\n#include \"heavy.h\"\n// IWYU pragma: end_exports\n"}) {
        make({}, usersOfX(line) << std::pair(QString("heavy.cpp"), heavyLine + "int own;\n"));
        EXPECT_THAT(reasonKept(), Says("marked to stay"));
        EXPECT_THAT(text("heavy.cpp"), Says("heavy.h"));
    }
}

TEST_F(Trimming, LeavesWhatNoCompilerSawMayNeed)
{
    for (const QByteArray use : {"#ifdef _WIN32\nextern Wide wide;\n#endif\n",
                                 "#define LATER(name) Wide name;\n", "#if HAVE_FAST\n#endif\n"}) {
        make("struct Wide {};\n/* #undef HAVE_FAST */\n", usersOfX(heavyLine + use));
        EXPECT_THAT(reasonKept(), Says("in code that was not compiled")) << use.constData();
    }
    make("struct Wide {};\n",
         usersOfX(heavyLine, "#include \"y.h\"\nint y = fromY();\n")
             << std::pair(QString("y.h"),
                          QByteArray("int fromY();\n#ifdef _WIN32\nextern Wide wide;\n#endif\n")));
    EXPECT_THAT(reasonKept(), Says("y.h may need Wide"));
}

TEST_F(Trimming, AddsNoHeaderOfOneSystemToAFileForAnother)
{
    make(
        "int fromHeavy();\n",
        usersOfX(heavyLine) << std::pair(QString("all.h"),
                                         QByteArray("#ifndef _WIN32\n#include \"x.h\"\n#endif\n"))
                            << std::pair(QString("other.cpp"),
                                         QByteArray("#include \"all.h\"\nint c = fromHeavy();\n")));
    EXPECT_THAT(reasonKept(), Says("only under an #if"));
}

TEST_F(Trimming, KeepsWhatChangesTheProgramWithoutAnError)
{
    // No name shows that these are needed.
    const std::pair<QByteArray, QByteArray> cases[] = {
        {"int enrol();\nstatic int enrolled = enrol();\n", ""},
        {"#define HEAVY_SIZE 8\n",
         "#define JOIN(a, b) a##b\n#define TEXT(x) TEXT2(x)\n#define TEXT2(x) #x\n"
         "inline const char *size() { return TEXT(JOIN(HEAVY_, SIZE)); }\n"},
        {"#pragma GCC diagnostic ignored \"-Wunused-variable\"\n",
         "inline void f() { int unused; }\n"}};
    const char *reasons[] = {"object would lose", "its code would change",
                             "new warning: unused variable"};
    for (int i = 0; const auto &[heavy, x] : cases) {
        make(heavy, usersOfX(heavyLine + x));
        EXPECT_THAT(reasonKept(), Says(reasons[i++]));
    }
}

TEST_F(Trimming, KeepsEachHeaderWholeByItself)
{
    make("#define MAKE(name) struct name##Thing {};\nMAKE(Odd)\n",
         usersOfX(heavyLine) << std::pair(QString("unused.h"),
                                          QByteArray("#include \"x.h\"\nextern OddThing thing;\n"))
                             << std::pair(QString("broken.h"),
                                          QByteArray("#include \"x.h\"\nextern Unknown thing;\n")));
    apply();
    EXPECT_THAT(text("x.h") + text("broken.h"), Not(Says("heavy")));
    EXPECT_THAT(run("g++", {"-fsyntax-only", "-xc++", "unused.h"}, root), ExitsWith(0));
}

TEST_F(Trimming, SeesThroughAPrecompiledHeaderAndALink)
{
    makeLink(root, folder.path("link"));
    const QString header =
        folder.write("build/pch.hxx", "#include \"" + folder.path("link/x.h").toUtf8() + "\"\n");
    make("#define MAKE(name) struct name##Thing {};\nMAKE(Odd)\n",
         usersOfX(heavyLine, "OddThing thing;\n"),
         "g++ -I" + folder.path("link") + " -Winvalid-pch -include " + header);
    ASSERT_THAT(run("g++", {"-x", "c++-header", header}), ExitsWith(0));
    const QJsonObject json = apply();
    EXPECT_EQ(json["before"].toInt() - json["after"].toInt(), 301);
    EXPECT_THAT(text("a.cpp"), Says("heavy.h"));
}

TEST_F(Trimming, KeepsTheWayAFileIsSaved)
{
    make("int fromHeavy();\n", {{"x.h", "\xEF\xBB\xBF#include \"heavy.h\"\r\nint fromX();"},
                                {"my a.cpp", "// \xA9 Latin-1\r\n\r\n\r\n\r\n\r\n#  include "
                                             "\"x.h\"\r\nint a = fromHeavy() + fromX();\r\n"},
                                {"b.cpp", "#include \"x.h\"\nint b = fromX();\n"}});
    apply();
    EXPECT_EQ(text("x.h"), "\xEF\xBB\xBFint fromX();");
    EXPECT_TRUE(text("my a.cpp")
                    .endsWith("\r\n#  include \"heavy.h\"\r\n#  include \"x.h\"\r\nint a = "
                              "fromHeavy() + fromX();\r\n"));
}

TEST_F(Trimming, ListsAUnitThatDoesNotCompile)
{
    make({}, usersOfX(heavyLine, "int broken = ;\n"));
    EXPECT_THAT(
        trim().errors,
        AllOf(Says("a.cpp: this does not compile as it is: a.cpp:3: expected"), Says("deleted")));
    make({}, {{"a.cpp", "int broken = ;\n"}});
    EXPECT_THAT(trim(), ExitsWith(2));
    EXPECT_THAT(cli({"trim", root}).errors, Says("trim needs --compile-commands"));
}

TEST_F(Trimming, WritesAllOrNothing)
{
    make("int fromHeavy();\n", usersOfX(heavyLine, "int more() { return fromHeavy(); }\n"));
    Progress progress;
    const Release release = valueOf(loadRelease(
        valueOf(openPath(root, {.compileCommands = database}, progress)).input, {}, progress));
    const Trim made = valueOf(trimIncludes(release, {}, progress));
    folder.write("p/x.h", text("x.h") + "// Edited meanwhile.\n");
    const auto before = contentsOf(root);
    EXPECT_TRUE(writeTrim(release, made).has_value());
    EXPECT_EQ(contentsOf(root), before);

    EXPECT_EQ(trim({"--write", "--format", "json"}).json()["written"], true);
    EXPECT_THAT(text("a.cpp"), Says("heavy.h"));
    EXPECT_THAT(text("x.h"), AllOf(Not(Says("heavy.h")), Says("Edited meanwhile")));
}

TEST_F(Trimming, GivesThePatchSoFarWhenStopped)
{
    // It hangs once the second edit is tried.
    const QString compiler =
        folder.write("bin/g++", "#!/bin/sh\nfor last; do :; done\n"
                                "case $last in *c.cpp) grep -q light \"$last\" || { touch "
                                    + folder.path("hangs").toUtf8()
                                    + "; sleep 600; };; esac\nexec g++ \"$@\"\n");
    QFile::setPermissions(compiler, QFile::ReadOwner | QFile::ExeOwner);
    make({},
         usersOfX(heavyLine) << std::pair(QString("light.h"), filler("light", 50))
                             << std::pair(QString("c.cpp"),
                                          QByteArray("#include \"light.h\"\nint c;\n")),
         compiler);
    QDir().mkpath(folder.path("tmp"));
    const QString cli = INCMAP_BINARY_DIR "/bin/incmap-cli";
    QProcess program;
    program.start(
        "env", {"TMPDIR=" + folder.path("tmp"), cli, "trim", root, "--compile-commands", database});
    while (!QFileInfo::exists(folder.path("hangs")) && !program.waitForFinished(10)) {
    }
    kill(pid_t(program.processId()), SIGTERM);
    ASSERT_TRUE(program.waitForFinished());
    EXPECT_THAT(program.readAllStandardOutput(),
                AllOf(Says("-#include \"heavy.h\""), Not(Says("light"))));
    EXPECT_THAT(program.readAllStandardError(), Says("stopped early"));
    EXPECT_TRUE(QDir(folder.path("tmp")).isEmpty());

    const QJsonObject json = trim({"--time-limit", "4", "--format", "json"}).json();
    EXPECT_EQ(json["finished"], false);
    EXPECT_THAT(fieldsOf(json["edits"], {"to"}), ElementsAre("heavy.h"));
}

} // namespace
} // namespace incmap::test
