#include "compiler/unitcommand.h"
#include "open/release.h"
#include "support/sourcetrees.h"
#include "support/summaries.h"

#include <QDir>
#include <QJsonDocument>

namespace incmap::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

class Measuring : public testing::Test
{
protected:
    Output cost(const QStringList &flags = {}) const
    {
        return cli(
            QStringList{"cost", root, "--compile-commands", database, "--measure", "--top", "0"}
            + flags);
    }
    QJsonObject costs() const { return cost({"--format", "json"}).json(); }

    /// A compiler that notes each source which it is given, after it has run `first`.
    QString loggingCompiler(const QByteArray &first = {}) const
    {
        const QString path = folder.write(
            "bin/logging", "#!/bin/sh\nfor last; do :; done\n" + first + "\nbasename \"$last\" >>"
                               + folder.path("log").toUtf8() + "\nexec g++ \"$@\"\n");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        return path;
    }
    QStringList takeLog() const
    {
        const QStringList sources =
            words(QString(readFile(folder.path("log"))).simplified()).filter(".cpp");
        folder.write("log", "");
        return sources;
    }
    void useCommand(const QString &command)
    {
        writeDatabase(root, {"a.cpp", "b.cpp"}, command + " " + flags);
    }

    TempFolder folder;
    QString library =
        folder.write("library/big.h", "#pragma once\n#include <inner.h>\n" + filler("big", 100));
    QString inner = folder.write("library/inner.h", "#pragma once\n" + filler("inner", 40));
    QString root = writeTree(folder, "p",
                             {{"a.cpp", "#include \"x.h\"\n#include <inner.h>\nint a;\n"},
                              {"b.cpp", "#include \"x.h\"\n#include PLATFORM\nint b;\n"},
                              {"x.h", "#pragma once\n#include <big.h>\n#if SIZE > 1\n#include "
                                      "\"wide.h\"\n#endif\nextern int x;\n"},
                              {"wide.h", filler("wide", 500)},
                              {"linux.h", filler("linux_", 7)}});
    QString flags = "-isystem " + folder.path("library") + R"( -DSIZE=1 -DPLATFORM=\"linux.h\")";
    QString database = writeDatabase(root, {"a.cpp", "b.cpp"}, "g++ " + flags);
};

constexpr int measuredTotal = 2 * (100 + 40 + 1 + 1) + 7;

TEST_F(Measuring, CountsOutsideHeadersAndOnlyTheBranchesThatAreTaken)
{
    for (const QString compiler : {"g++", "clang++"}) {
        useCommand(compiler);
        const QJsonObject json = costs();
        EXPECT_EQ(json["total"], measuredTotal);
        EXPECT_EQ(json["measured"], true);
        EXPECT_EQ(json["exact"], true);
        // a.cpp has inner.h by a line of its own, which a guard made the compiler skip.
        EXPECT_THAT(fieldsOf(json["includes"], {"from", "to", "saves"}),
                    testing::UnorderedElementsAre("x.h>big.h>240", "b.cpp>x.h>141", "a.cpp>x.h>101",
                                                  "b.cpp>linux.h>7"));
        EXPECT_THAT(cost().out,
                    Says(compiler == "g++" ? "measured with GCC" : "measured with Clang"));
        EXPECT_EQ(cost({"--cut", "x.h:big.h", "--format", "json"}).json()["total_after_cuts"],
                  measuredTotal - 240);
    }
    const Output estimate = cli({"cost", root, "--compile-commands", database});
    EXPECT_THAT(estimate.out, Says("The lines are estimated"));
}

TEST_F(Measuring, ResolvesAnIncludeOfAMacro)
{
    EXPECT_EQ(answerOfWhy(root, "linux.h", "b.cpp", {"--compile-commands", database}),
              "not-known?");
    EXPECT_EQ(answerOfWhy(root, "linux.h", "b.cpp", {"--compile-commands", database, "--measure"}),
              "yes");
}

TEST_F(Measuring, AgreesWithThePreprocessorOnTheStandardLibrary)
{
    const QString source = folder.write(
        "p/a.cpp",
        "#include <cassert>\n#include <string>\nvoid f(char *p) { assert(p != NULL); }\n");
    writeDatabase(root, {"a.cpp"});
    const QStringList lines =
        QString(run("g++", {"-E", "-P", source}).out).split('\n').filter(QRegularExpression("\\S"));
    EXPECT_NEAR(costs()["total"].toDouble(), double(lines.size()), double(lines.size()) / 200);
}

TEST_F(Measuring, TakesLaunchersAndResponseFilesAndWritesNothing)
{
    folder.write("build/flags.rsp", flags.toUtf8());
    writeDatabase(root, {"a.cpp", "b.cpp"},
                  "cmake -E env A=1 /no/such/ccache g++ @flags.rsp -MD -MF unit.d -Wp,-MMD,%1/wp.d "
                  "-save-temps -P -C -Werror --coverage");
    const auto before = contentsOf(folder.path());
    EXPECT_EQ(costs()["total"], measuredTotal);
    EXPECT_EQ(contentsOf(folder.path()), before);
}

TEST_F(Measuring, ReadsAPrecompiledHeaderFromItsSource)
{
    const QString header =
        folder.write("build/pch.hxx", "#include \"" + root.toUtf8() + "/wide.h\"\n");
    ASSERT_THAT(run("clang++", {"-x", "c++-header", header, "-o", header + ".pch"}), ExitsWith(0));
    for (const QString &command :
         {"g++ -Winvalid-pch -fpch-preprocess -include " + header, "clang++ -include " + header,
          "clang++ -include-pch " + header + ".pch",
          QString("clang++ -Xclang -include-pch -Xclang %2.pch -Xclang -include -Xclang %2")
              .replace("%2", header)}) {
        useCommand(command);
        EXPECT_EQ(costs()["total"], measuredTotal + 1000) << qPrintable(command);
    }
}

TEST_F(Measuring, CountsAUnityBuildOnce)
{
    const QString unity = folder.write(
        "build/unity.cxx", "#include \"" + root.toUtf8() + "/a.cpp\"\n#include \"../p/b.cpp\"\n");
    writeDatabase(root, {unity}, "g++ -I%1 " + flags);
    EXPECT_EQ(costs()["total"], 100 + 40 + 1 + 2 + 7);
    EXPECT_EQ(costs()["roots"], 2);
}

TEST_F(Measuring, RefusesOtherCompilers)
{
    const QString renamed = folder.path("bin/cl.exe");
    QFile::rename(loggingCompiler(), renamed);
    for (const QString &compiler : {renamed, QString("true")}) {
        useCommand(compiler);
        EXPECT_THAT(cost(), ExitsWith(2));
        EXPECT_THAT(cost().errors, Says("only GCC and Clang can be asked, and " + compiler));
    }
    EXPECT_FALSE(QFileInfo::exists(folder.path("log")));
    useCommand("/no/such/g++");
    EXPECT_THAT(cost().errors, Says("/no/such/g++ cannot be run"));
}

TEST_F(Measuring, RunsNothingUnlessTheFlagIsGiven)
{
    useCommand(loggingCompiler());
    EXPECT_THAT(cli({"cost", root, "--compile-commands", database}), ExitsWith(0));
    EXPECT_THAT(cli({"cost", root, "--measure"}).errors,
                Says("--measure needs --compile-commands"));
    folder.write("p/.incmap.toml", "measure = true\n");
    EXPECT_THAT(cli({"cost", root, "--compile-commands", database}), ExitsWith(2));
    EXPECT_FALSE(QFileInfo::exists(folder.path("log")));
}

TEST_F(Measuring, ListsAUnitThatFailsAndSaysThatItIsMissing)
{
    folder.write("p/linux.h", "\n#include <absent.h>\n");
    const Output output = cost();
    EXPECT_THAT(output, ExitsWith(0));
    EXPECT_THAT(output.errors,
                Says("b.cpp: this could not be measured: linux.h:2: absent.h: No such file"));
    EXPECT_THAT(output.out, Says("1 root file could not be measured, and is missing"));
    EXPECT_EQ(costs()["total"], 142);
    EXPECT_EQ(costs()["exact"], false);
}

TEST_F(Measuring, MeasuresAgainOnlyWhatHasChanged)
{
    const QString compiler = loggingCompiler();
    useCommand(compiler);
    const auto measuredNow = [this](int total) {
        EXPECT_EQ(costs()["total"], total);
        return takeLog();
    };
    EXPECT_THAT(measuredNow(measuredTotal), ElementsAre("a.cpp", "b.cpp"));
    EXPECT_THAT(measuredNow(measuredTotal), ElementsAre());
    folder.write("p/linux.h", filler("linux_", 9));
    EXPECT_THAT(measuredNow(measuredTotal + 2), ElementsAre("b.cpp"));
    folder.write("library/inner.h", "#pragma once\n" + filler("inner", 41));
    EXPECT_THAT(measuredNow(measuredTotal + 4), ElementsAre("a.cpp", "b.cpp"));
    useCommand(compiler + " -I%1");
    EXPECT_THAT(measuredNow(measuredTotal + 4), ElementsAre("a.cpp", "b.cpp"));
    // No file that was read changes, but another now takes the place of one.
    folder.write("p/big.h", "");
    EXPECT_THAT(measuredNow(41 + 4 + 9), ElementsAre("a.cpp", "b.cpp"));
}

TEST_F(Measuring, EndsACompilerThatHangs)
{
    useCommand(loggingCompiler("case $last in *b.cpp) sleep 600 & echo $! >"
                               + folder.path("child").toUtf8() + "; wait;; esac"));
    Progress progress;
    const OpenOptions options{.compileCommands = database,
                              .compiling = {true, {}, std::chrono::seconds(2)}};
    const Release release = valueOf(loadRelease(valueOf(openPath(root, options, progress)).input,
                                                {.countsLines = true}, progress));
    ASSERT_EQ(release.problems.size(), 1);
    EXPECT_THAT(release.problems[0].text(), Says("gave no answer in 2 seconds"));
    QFile state("/proc/" + readFile(folder.path("child")).trimmed() + "/stat");
    EXPECT_THAT(state.open(QIODevice::ReadOnly) ? state.readAll() : "", Not(Says("(sleep) S")));
}

TEST_F(Measuring, ComparesARevisionWithTheWorkingTree)
{
    commitAll(root);
    folder.write("p/x.h", "#pragma once\n#include <inner.h>\nextern int x;\n");
    const QJsonObject diff =
        jsonOf({"diff", "-C", root, "HEAD:", root, "--compile-commands", database, "--measure"});
    EXPECT_EQ(diff["measured"], true);
    EXPECT_EQ(diff["lines"]["before"], measuredTotal);
    EXPECT_EQ(diff["lines"]["after"], measuredTotal - 200);
    EXPECT_THAT(fieldsOf(diff["edits"], {"file", "lines_lost"}), ElementsAre("x.h>200"));
    commitAll(root);
    EXPECT_THAT(fieldsOf(jsonOf({"history", "-C", root, "HEAD~1..HEAD:", "--compile-commands",
                                 database, "--measure"})["releases"],
                         {"lines"}),
                Contains(QString::number(measuredTotal - 200)));
}

TEST(UnitCommands, KeepWhatDecidesHowASourceIsRead)
{
    const auto flagsOf = [](const QString &command) {
        return unitCommandOf({"/b", "/p/a.c", command.split(' ')}).call.arguments.mid(2).join(' ');
    };
    EXPECT_EQ(flagsOf("distcc cc -Iinc -O2 -g3 -MT a.o -MMD -oa.o -c ../p/a.c && rm a.o"),
              "-Iinc -O2");
    EXPECT_EQ(flagsOf("cc -Wp,-D_FORTIFY_SOURCE=2,-MD,a.d -Werror=shadow -x c-header /p/a.c"),
              "-Xpreprocessor -D_FORTIFY_SOURCE=2 -Wshadow -x c");
    EXPECT_EQ(
        flagsOf("clang -MJ a.json -ftime-trace --serialize-diagnostics a.dia -mllvm -opt /p/a.c"),
        "-mllvm -opt");
}

} // namespace
} // namespace incmap::test
