#include "graph/ifexpression.h"
#include "graph/standardtable.h"
#include "support/sourcetrees.h"
#include "support/summaries.h"

#include <QJsonDocument>

namespace incmap::test {
namespace {

class Lines : public testing::Test
{
protected:
    QJsonObject costOf(const TreeFiles &files, const QStringList &flags = {})
    {
        root = writeTree(folder, QString::number(++m_trees), files);
        return jsonOf(QStringList{"cost", root} + flags);
    }
    int linesOf(const QByteArray &source, const QStringList &flags = {})
    {
        return costOf({{"a.cpp", source}}, flags)["total"].toInt(-1);
    }
    /// With a database that compiles a.cpp with these flags.
    QJsonObject builtCostOf(const TreeFiles &files, const QString &flags,
                            const QStringList &more = {})
    {
        const QJsonObject entry{{"directory", folder.path(QString::number(m_trees + 1))},
                                {"file", "a.cpp"},
                                {"command", "c++ " + flags + " -c a.cpp"}};
        return costOf(
            files, QStringList{"--compile-commands",
                               folder.write("db.json", QJsonDocument(QJsonArray{entry}).toJson())}
                       + more);
    }
    static int linesByCompiler(const QStringList &arguments, const QString &place = {})
    {
        const Output output = run("g++", QStringList{"-E", "-P"} + arguments, place);
        EXPECT_EQ(output.code, 0) << qPrintable(output.errors);
        return int(std::ranges::count_if(output.out.split('\n'), [](const QByteArray &line) {
            return !line.trimmed().isEmpty();
        }));
    }

    TempFolder folder;
    QString root;

private:
    int m_trees = 0;
};

TEST_F(Lines, AFileWeighsWhatThePreprocessorPutsOut)
{
    const QByteArray source =
        "// a\n/* b\n c */\n\nint a; // d\n  \n#define X \\\n  1 /* e\n */\nint b = 4 / 2;\n"
        "auto c = R\"(\n# f\n)\";\n/* g */ int d;\r\n#if 0\nint e;\n#else\nchar f = "
        "'\"';\n#endif\nint g;";
    EXPECT_EQ(linesOf(source), 8);
    EXPECT_EQ(linesByCompiler({root + "/a.cpp"}), 8);
    EXPECT_EQ(linesOf("module;\nexport module m;\nimport n;\nint a;\n"), 1);
}

TEST_F(Lines, StandardHeadersShareTheirParts)
{
    const int both = linesOf("#include <string>\n#include <iostream>\n");
    EXPECT_EQ(both, linesOf("#include <iostream>\n"));
    EXPECT_GT(both, linesOf("#include <string>\n"));
    const QJsonObject json = costOf(treeOf("a.cpp: <string> <iostream> <zlib.h>"));
    EXPECT_THAT(fieldsOf(json["includes"], {"to"}), testing::ElementsAre("iostream"));
    EXPECT_EQ(json["not_counted"], QJsonArray{"zlib.h"});
}

TEST_F(Lines, TheTableIsCloseToTheCompilerInEachStandard)
{
    if (!run("g++", {"-dumpversion"}).out.startsWith("12"))
        GTEST_SKIP() << "the table was measured with GCC 12";
    const QByteArray source =
        "#include <algorithm>\n#include <map>\n#include <sstream>\n#include <unistd.h>\n";
    for (const QString standard : {"c++03", "gnu++11", "c++17", "c++2a"}) {
        const int lines = linesOf(source, {"--std", standard});
        EXPECT_NEAR(lines, linesByCompiler({"-std=" + standard, root + "/a.cpp"}), lines * 0.03)
            << qPrintable(standard);
    }
    const int ofC = costOf(treeOf("a.c: <stdio.h> <stdlib.h> <pthread.h>"))["total"].toInt();
    EXPECT_NEAR(ofC, linesByCompiler({"-xc", root + "/a.c"}), ofC * 0.05);

    const QString sample = INCMAP_SOURCE_DIR "/resources/sample/tern";
    int real = 0;
    for (const char *unit : {"Distance", "Gpx", "Graph", "Nmea", "Pipeline", "Statistics"})
        real +=
            linesByCompiler({"-std=c++17", "-Iinclude", QString("src/%1.cpp").arg(unit)}, sample);
    for (const QString &path : {sample, samplePath("1.0")})
        EXPECT_NEAR(
            jsonOf({"cost", path, "--rules", folder.write("none.toml", "")})["total"].toInt(), real,
            real * 0.02)
            << qPrintable(path);
}

TEST_F(Lines, TheDatabaseChoosesTheStandardBeforeTheFlagDoes)
{
    const TreeFiles files = treeOf("a.cpp: <vector>");
    EXPECT_EQ(costOf(files)["standard"], "c++17");
    EXPECT_EQ(builtCostOf(files, "", {"--std", "c++20"})["standard"], "c++20");
    EXPECT_EQ(builtCostOf(files, "-std=gnu++1y", {"--std", "c++20"})["standard"], "c++14");
    EXPECT_THAT(cli({"cost", root, "--std", "c++11"}).out, Says("as in C++11, as you chose"));
    EXPECT_THAT(cli({"cost", root, "--std", "c++12"}), ExitsWith(2));
    EXPECT_EQ(dialectOf("c99"), "c-iso");
    EXPECT_EQ(dialectOf("gnu11"), "c");
}

TEST_F(Lines, ABranchThatIsSurelyDeadWeighsNothing)
{
    const auto lives = [this](const QByteArray &test) {
        return linesOf("#if " + test + "\n#include <map>\nint a;\n#endif\n") > 0;
    };
    for (const char *test :
         {"defined(_WIN32)", "defined _MSC_VER && X", "__cplusplus >= 202002L",
          "!defined(__linux__)", "__GNUC__ * 100 < 400", "!__has_include(<map>)"})
        EXPECT_FALSE(lives(test)) << test;
    for (const char *test : {"defined(MINE)", "!MINE", "defined(_WIN32) || X", "F(1)",
                             "_POSIX_SPAWN > 0", "(1", "__has_include(<zlib.h>)"})
        EXPECT_TRUE(lives(test)) << test;
    EXPECT_EQ(linesOf("#ifdef __linux__\nint a;\n#elif X\nint b;\nint c;\n#else\nint d;\n#endif\n"),
              1);
}

TEST_F(Lines, MacrosComeFromTheDatabaseAndFromHeadersThatAreSurelyRead)
{
    const TreeFiles files{
        {"a.cpp", "#include \"config.h\"\n#if LEVEL > 1\nint a;\n#endif\n#ifdef HEADER_ONLY\nint "
                  "b;\nint c;\n#endif\n"},
        {"config.h", "#ifdef COMPILED\n#undef HEADER_ONLY\n#else\n#define "
                     "HEADER_ONLY\n#endif\n#ifndef LEVEL\n#define LEVEL (0 + 1)\n#endif\n"}};
    EXPECT_EQ(builtCostOf(files, "")["total"], 2);
    EXPECT_EQ(builtCostOf(files, "-DCOMPILED -DLEVEL=2")["total"], 1);
    EXPECT_EQ(builtCostOf(files, "-DCOMPILED -UCOMPILED")["total"], 2);
    // Only Windows reads the header that defines it.
    EXPECT_EQ(costOf({{"a.cpp",
                       "#ifdef _WIN32\n#include \"win.h\"\n#endif\n#ifndef WIN\nint a;\n#endif\n"},
                      {"win.h", "#define WIN\n"}})["total"],
              1);
    EXPECT_EQ(
        linesOf(
            "#define A B + B\n#define B A + A\n#define C C + C\n#if A + B + C\nint a;\n#endif\n"),
        1);
}

TEST_F(Lines, EachRootReadsAHeaderInItsOwnLanguage)
{
    const QJsonObject json =
        costOf({{"a.cpp", "#include \"x.h\"\n"},
                {"b.c", "#include \"x.h\"\n"},
                {"x.h", "#ifdef __cplusplus\nint a;\nint b;\n#endif\nint c;\n"}});
    EXPECT_EQ(json["total"], 4);
}

TEST(IfExpressions, KeepTheOrderOfOperatorsAndWhatIsNotKnown)
{
    const auto valueOf = [](std::string_view text) {
        return evaluateIf(text,
                          [](std::string_view name) {
                              return name == "PRESUMED" ? MacroValue{Answer::No} : MacroValue();
                          })
            .isTrue();
    };
    for (const char *text : {"1 + 2 * 3 == 7", "0 && X || 1", "!(2 < 1)", "0x10 == 16u",
                             "!PRESUMED", "3 - 1 - 1 == 1"})
        EXPECT_EQ(valueOf(text), Answer::Yes) << text;
    for (const char *text : {"X", "PRESUMED > 1", "1 ? 0 : 0", "", "0 0", "1 &&", "defined("})
        EXPECT_EQ(valueOf(text), Answer::NotKnown) << text;
}

} // namespace
} // namespace incmap::test
