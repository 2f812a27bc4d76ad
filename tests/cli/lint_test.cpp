#include "support/sourcetrees.h"
#include "support/summaries.h"

#include <QJsonArray>

namespace incmap::test {
namespace {

class LintCommand : public testing::Test
{
protected:
    Output lint(const QByteArray &rules, const QStringList &more = {}) const
    {
        folder.write("p/.incmap.toml", rules);
        return cli(QStringList{"lint", root} + more);
    }

    QStringList violations(const QByteArray &rules, const QStringList &more = {}) const
    {
        return fieldsOf(lint(rules, more + QStringList{"--format", "json"}).json()["violations"],
                        {"rule", "from", "to"});
    }

    const QByteArray forbid =
        "[[forbid]]\nfrom = 'include/**'\nto = 'src/**'\nwhy = 'Keep <it> private.'\n";
    TempFolder folder;
    QString root = writeTree(folder, "p",
                             treeOf("include/a.h: <map> ../src/s.h; include/b.h: a.h; src/s.h: "
                                    "t.h; src/t.h:; src/m.cpp: ../include/b.h"));
};

TEST_F(LintCommand, ReportsInTheFormOfACompiler)
{
    const Output output = lint(forbid);
    EXPECT_EQ(output.code, 1);
    EXPECT_THAT(output.out, testing::AllOf(Says("include/a.h:3: error: includes src/s.h"),
                                           Says("Keep <it> private.")));
    EXPECT_THAT(lint("cycles = 'forbid'"), ExitsWith(0));
}

TEST_F(LintCommand, ChecksChainsLayersBudgetsAndCycles)
{
    EXPECT_THAT(violations(forbid + "indirect = true"),
                testing::Contains("forbid>include/b.h>src/s.h"));
    EXPECT_THAT(lint(forbid + "indirect = true").out,
                Says("include/b.h -> include/a.h -> src/s.h"));
    EXPECT_THAT(violations("[[layers]]\norder = ['src/**', 'include/**']"),
                testing::ElementsAre("layers>include/a.h>src/s.h"));
    EXPECT_THAT(violations("[[budget]]\nfiles = 'include/**'\nmax_pulled_in = 3"),
                testing::ElementsAre(Says("budget>include/b.h")));
    folder.write("p/src/t.h", "#include \"s.h\"\n");
    EXPECT_THAT(violations("cycles = 'forbid'"), testing::ElementsAre(Says("cycle")));
}

TEST_F(LintCommand, LeavesOutWhatAPatternWithAnExclamationMarkMatches)
{
    const auto indirect = [this](const QByteArray &from, const QByteArray &to) {
        return violations("[[forbid]]\nindirect = true\nfrom = " + from + "\nto = " + to);
    };
    EXPECT_THAT(indirect("['!a.h', 'include/**']", "'src/**'"),
                testing::ElementsAre("forbid>include/b.h>src/s.h"));
    EXPECT_THAT(indirect("'include/a.h'", "['src', '!src/s.h']"),
                testing::ElementsAre("forbid>include/a.h>src/t.h"));
    EXPECT_THAT(indirect("'!src/**'", "'map'"), testing::SizeIs(2));
    EXPECT_THAT(lint("[[forbid]]\nfrom = ['src', '!src/typo.h']\nto = 'map'").errors,
                Says("!src/typo.h matches no file"));
    folder.write("p/.incmap.toml", "exclude = ['src/**', '!src/s.h']");
    EXPECT_THAT(includesFound({root}),
                testing::UnorderedElementsAre("include/a.h>map", "include/a.h>src/s.h",
                                              "include/b.h>include/a.h", "src/s.h>t.h"));
}

TEST_F(LintCommand, TakesExceptionsToEveryRuleAndReportsThoseThatExcuseNothing)
{
    folder.write("p/src/t.h", "#include \"../include/b.h\"\n");
    folder.write("p/src/own/detail.h", "");
    folder.write("p/include/c.h", "#include \"../src/own/detail.h\"\n");
    const QByteArray both = "'include/a.h -> src/s.h', 'include/c.h'";
    for (const auto &[rule, exceptions] : std::initializer_list<std::pair<QByteArray, QByteArray>>{
             {forbid, both},
             {forbid + "indirect = true\n", both},
             {"[[layers]]\norder = ['src', 'include']\n", "'include/* -> src/**'"},
             {"[[independent]]\nfolders = ['src', 'include']\n", both + ", 'src/** -> b.h'"},
             {"[[private]]\nfolders = '**/own'\n", "'c.h -> detail.h'"},
             {"[[budget]]\nfiles = 'include/**'\nmax_pulled_in = 1\n", "'a.h', 'include/b.h'"},
             {"cycles = 'forbid'\n", "'src/t.h -> include/b.h'"}}) {
        EXPECT_THAT(lint(rule), ExitsWith(1)) << rule.constData();
        EXPECT_EQ(lint(rule + "except = [" + exceptions + "]").out, "No rule is broken.\n")
            << rule.constData();
        const Output stale = lint(rule + "except = [" + exceptions + ",\n'src/gone.h']");
        EXPECT_THAT(stale, ExitsWith(0));
        EXPECT_THAT(stale.errors,
                    Says(QString(".incmap.toml:%1: the exception \"src/gone.h\" excuses nothing")
                             .arg(rule.count('\n') + 2)));
    }
    EXPECT_THAT(lint(forbid + "except = 'a -> b -> c'").errors, Says(":5: an exception must be"));
    EXPECT_THAT(lint("except = 'a -> b'").errors, Says(":1: except stands inside a rule"));
}

TEST_F(LintCommand, KeepsFoldersIndependentOrPrivate)
{
    writeTree(folder, "p",
              treeOf("plugins/a/a.h: ../b/deep/b.h ../common/c.h own.h; plugins/a/own.h: "
                     "detail/d.h; plugins/b/deep/b.h: ../../a/detail/d.h;"
                     "plugins/common/c.h:; plugins/all.h: a/a.h; plugins/a/detail/d.h: "
                     "x/detail/e.h; plugins/a/detail/x/detail/e.h:"));
    for (const QByteArray common : {"!plugins/common", "!plugins/common/**"}) {
        EXPECT_THAT(violations("[[independent]]\nfolders = ['plugins/*', '" + common + "']"),
                    testing::ElementsAre("independent>plugins/a/a.h>plugins/b/deep/b.h",
                                         "independent>plugins/b/deep/b.h>plugins/a/detail/d.h"));
    }
    EXPECT_THAT(violations("[[private]]\nfolders = '**/detail'"),
                testing::ElementsAre("private>plugins/a/detail/d.h>plugins/a/detail/x/detail/e.h",
                                     "private>plugins/b/deep/b.h>plugins/a/detail/d.h"));
    EXPECT_THAT(lint("[[private]]\nfolders = '**/detail'").out,
                Says("plugins/a/detail is private to plugins/a"));
    // Neither could ever be broken.
    EXPECT_THAT(lint("[[private]]\nfolders = '**/detial'"), ExitsWith(2));
    EXPECT_THAT(lint("[[independent]]\nfolders = 'plugins'"), ExitsWith(2));
    EXPECT_THAT(lint("[[independant]]\nfolders = 'plugins'").errors,
                Says("the nearest is independent"));
}

TEST_F(LintCommand, CountsABudgetInLines)
{
    const QByteArray budget = "[[budget]]\nfiles = 'include/**'\nweight = 'lines'\n";
    EXPECT_THAT(lint(budget + "max_pulled_in = 40000"), ExitsWith(0));
    EXPECT_THAT(violations(budget + "max_pulled_in = 1000"), testing::SizeIs(2));
    commitAll(root, "v1");
    // No include changes.
    folder.write("p/src/t.h", filler("grown", 30));
    const QStringList since{"--since", "v1:", "-C", root};
    EXPECT_THAT(lint(budget + "max_growth = 30", since), ExitsWith(0));
    EXPECT_THAT(lint(budget + "max_growth = 29\nexcept = 'b.h'", since).out,
                testing::AllOf(Says("include/a.h: error: has grown in lines by an estimated 30"),
                               Says("1 new violation")));
}

TEST_F(LintCommand, NamesTheFlagThatWouldSettleALikelyViolation)
{
    folder.write("p/include/a.h", "#include <t.h>\n");
    EXPECT_THAT(lint(forbid).out,
                testing::AllOf(Says("warning"), Says("-I src makes this certain")));
    EXPECT_THAT(lint(forbid, {"-I", "src"}), ExitsWith(1));
}

TEST_F(LintCommand, WithSinceReportsOnlyWhatIsNew)
{
    commitAll(root, "v1");
    const QStringList since{"--since", "v1:", "-C", root};
    const QByteArray budget = "[[budget]]\nfiles = 'include/b.h'\nmax_growth = 0\n";
    EXPECT_THAT(lint(forbid + budget, since), ExitsWith(0));
    folder.write("p/include/b.h", "#include \"a.h\"\n#include \"../src/t.h\"\n#include <set>\n");
    EXPECT_THAT(violations(forbid + budget, since),
                testing::ElementsAre("forbid>include/b.h>src/t.h", Says("budget>include/b.h")));
}

TEST_F(LintCommand, WithSinceBlamesANewCycleOnTheNewInclude)
{
    writeTree(folder, "p", treeOf("c/a.h: b.h; c/b.h: a.h z.h; c/z.h:"));
    commitAll(root, "v1");
    folder.write("p/c/z.h", "#include \"b.h\"\n");
    EXPECT_THAT(
        lint("cycles = 'forbid'", {"--since", "v1:", "-C", root}).out,
        Says("c/z.h:1: error: includes c/b.h, which closes a cycle in a tangle of 3 files"));
    EXPECT_THAT(lint("cycles = 'forbid'", {"--since", "v1", "-C", root}).errors,
                Says("add a colon"));
}

TEST_F(LintCommand, FindsOrExplainsAHeaderThatIsNamedAsInAnInclude)
{
    writeTree(
        folder, "p",
        treeOf("src/s.h: <windows.h> ../include/lib/x.h; src/t.h: <Windows.h>; include/lib/x.h:"));
    const QByteArray rule = "[[forbid]]\nfrom = 'src'\nto = ";
    EXPECT_THAT(
        lint(rule + "'<windows.h>'").out,
        testing::AllOf(Says("error: includes windows.h"), Says("warning: includes Windows.h")));
    EXPECT_THAT(lint(rule + "'lib/x.h'").errors, Says("such as include/lib/x.h"));
    EXPECT_THAT(lint(rule + "['*.h', '!t.h']").out,
                Says("windows.h, which line 1 of the rules forbids"));
}

TEST_F(LintCommand, WarnsOfALayerThatAnEarlierOneHides)
{
    EXPECT_THAT(lint("[[layers]]\norder = ['src/**', 'src/t.h']").errors,
                Says("the layer src/t.h is empty"));
    EXPECT_EQ(lint("[[layers]]\norder = [['src/**', '!t.h'], 'src/t.h']").errors, "");
}

TEST_F(LintCommand, OnOneFolderDoesNotCallTheRulesForOthersIdle)
{
    folder.write("p/.incmap.toml", forbid + "except = 'include/a.h -> src/s.h'");
    const Output output = run(INCMAP_BINARY_DIR "/bin/incmap-cli", {"lint", "src"}, root);
    EXPECT_THAT(output, ExitsWith(0));
    EXPECT_THAT(output.errors, testing::Not(testing::AnyOf(Says("matches no"), Says("excuses"))));
}

TEST_F(LintCommand, OnlyWarnsOfWhatIsLikelyOrUndecided)
{
    folder.write("p/include/a.h", "#include \"../SRC/S.h\"\n");
    const Output likely = lint(forbid);
    EXPECT_EQ(likely.code, 0);
    EXPECT_THAT(likely.out, Says("include/a.h:1: warning:"));
    folder.write("p/include/a.h", "#include WHATEVER\n");
    const Output undecided = lint(forbid);
    EXPECT_EQ(undecided.code, 0);
    EXPECT_THAT(undecided.out + undecided.errors, Says("cannot be fully decided"));
    const Output unmatched = lint("[[forbid]]\nfrom = 'inclde/**'\nto = 'src/**'");
    EXPECT_EQ(unmatched.code, 2);
    EXPECT_THAT(unmatched.out + unmatched.errors, Says("inclde/** matches no file"));
}

TEST_F(LintCommand, NamesTheLineAndTheNearestKeyOfAMistake)
{
    const Output output = lint("\n[[forbid]]\nform = 'a'\n");
    EXPECT_EQ(output.code, 2);
    EXPECT_THAT(output.errors, testing::AllOf(Says(".incmap.toml:3"), Says("from")));
    EXPECT_THAT(lint(forbid + "cycles = 'forbid'").errors,
                Says(":5: cycles must stand at the top"));
}

TEST_F(LintCommand, WithNoRulesPrintsSomeThatWork)
{
    const Output output = cli({"lint", root});
    EXPECT_EQ(output.code, 2);
    EXPECT_THAT(output.errors, Says(".incmap.toml"));
    EXPECT_THAT(lint(output.out).code, testing::AnyOf(0, 1));
    EXPECT_THAT(violations(output.out.mid(output.out.indexOf("# [[forbid]]")).replace("# ", "")),
                testing::ElementsAre("forbid>include/a.h>src/s.h"));
}

TEST_F(LintCommand, WritesSarifAndMarkdown)
{
    const QJsonObject sarif = lint(forbid, {"--format", "sarif"}).json();
    EXPECT_EQ(sarif["version"], "2.1.0");
    const QJsonValue result = sarif["runs"][0]["results"][0];
    EXPECT_EQ(result["level"], "error");
    EXPECT_THAT(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].toString(),
                Says("include/a.h"));
    EXPECT_EQ(result["locations"][0]["physicalLocation"]["region"]["startLine"], 3);
    EXPECT_THAT(lint(forbid, {"--format", "markdown"}).out,
                testing::AllOf(Says("`src/s.h`"), testing::Not(Says(" <it> private.\n"))));
}

TEST_F(LintCommand, ChecksDocsToo)
{
    const QString docs = writeDocs(
        folder.path("docs"), projectOf("include/a.h: src/s.h; src/s.h:; src/m.cpp: include/a.h"),
        {.pages = true});
    const Output output = cli({"lint", docs, "--rules", folder.write("rules.toml", forbid)});
    EXPECT_EQ(output.code, 1);
    EXPECT_THAT(output.out, Says("includes src/s.h"));
}

TEST_F(LintCommand, SarifHasWhatCodeScanningRequires)
{
    commitAll(folder.path());
    const QJsonValue run =
        lint("[[budget]]\nfiles = 'b.h'\nmax_pulled_in = 0", {"--format", "sarif"})
            .json()
            .value("runs")[0];
    for (const QJsonArray rules = run["tool"]["driver"]["rules"].toArray();
         const QJsonValue rule : rules) {
        for (const char *text : {"shortDescription", "fullDescription", "help"})
            EXPECT_NE(rule[text]["text"].toString(), "");
    }
    const QJsonValue place = run["results"][0]["locations"][0]["physicalLocation"];
    EXPECT_EQ(place["artifactLocation"]["uri"], "p/include/b.h");
    EXPECT_EQ(place["region"]["startLine"], 1);
}

TEST_F(LintCommand, SarifAndMermaidSayWhenTheirReadersWouldRefuseThem)
{
    QByteArray text;
    for (int i = 0; i < 25'010; ++i)
        text += "#include <src/" + QByteArray::number(i) + ">\n";
    folder.write("p/include/many.h", text);
    const Output sarif = lint(forbid, {"--format", "sarif"});
    EXPECT_EQ(sarif.json().value("runs")[0]["results"].toArray().size(), 25'000);
    EXPECT_THAT(sarif.errors, Says("at most 25000 results"));
    EXPECT_THAT(cli({"graph", root, "--format", "mermaid"}).errors,
                Says("Mermaid draws at most 500"));
    EXPECT_EQ(cli({"graph", root, "--format", "mermaid", "--depth", "1"}).errors, "");
}

TEST_F(LintCommand, AnAddressInPlaceOfAFileIsRefusedWithoutItsPassword)
{
    for (const char *option : {"--rules", "--compile-commands", "-C", "-I"}) {
        const Output output = cli({"lint", root, option, "https://me:secret@example.invalid/x"});
        EXPECT_THAT(output.errors,
                    testing::AllOf(Says("no address"), testing::Not(Says("secret"))));
    }
}

} // namespace
} // namespace incmap::test
