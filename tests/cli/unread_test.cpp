#include "support/sourcetrees.h"

namespace incmap::test {
namespace {

using testing::ElementsAre;

/// A check that could not look does not pass.
class Unchecked : public testing::Test
{
protected:
    Output lint(const QByteArray &rules, const QStringList &more = {}) const
    {
        return cli(QStringList{"lint", m_new, "--rules", m_folder.write("rules/r.toml", rules)}
                   + more);
    }

    Output diff(const QStringList &more = {}) const
    {
        return cli(QStringList{"diff", m_old, m_new} + more);
    }

    const QByteArray m_binary{"\1\0\2", 3};
    const QByteArray m_forbid = "[[forbid]]\nfrom = 'api/**'\nto = 'src/**'\n";
    const TreeFiles m_files = treeOf("api/a.h: b.h; api/b.h:; src/s.h:; src/m.c: s.h");
    TempFolder m_folder;
    QString m_old = writeTree(m_folder, "old", m_files);
    QString m_new = writeTree(m_folder, "new", m_files);
};

TEST_F(Unchecked, ManyWarningsOfOneKindAreCounted)
{
    for (int i = 0; i < 25; ++i)
        m_folder.write(QString("new/api/blob%1.h").arg(i), m_binary);
    const QByteArray errors = cli({"graph", m_new}).errors.toUtf8();
    EXPECT_EQ(errors.count('\n'), 4);
    EXPECT_THAT(errors, Says("and 22 more files"));
}

TEST_F(Unchecked, AFileThatCouldBreakARuleStopsThePass)
{
    for (const QByteArray &bytes : {m_binary, QByteArray("/* open"),
                                    QByteArray("version https://git-lfs.github.com/spec/v1\n")}) {
        m_folder.write("new/api/b.h", bytes);
        const Output output = lint(m_forbid, {"--format", "json"});
        EXPECT_THAT(output, ExitsWith(2));
        EXPECT_THAT(output.errors, Says("--allow-unread accepts that\n  " + m_new + "/api/b.h"));
        EXPECT_THAT(fieldsOf(output.json()["unread"], {"file"}), ElementsAre(m_new + "/api/b.h"));
        EXPECT_THAT(lint(m_forbid, {"--allow-unread"}), ExitsWith(0));
        EXPECT_THAT(lint(m_forbid, {"--since", m_old}), ExitsWith(2));
        EXPECT_THAT(diff(), ExitsWith(2));
        EXPECT_THAT(diff({"--fail-on", "new-cycle"}), ExitsWith(2));
        EXPECT_THAT(diff({"--allow-unread"}), ExitsWith(0));
    }
}

TEST_F(Unchecked, WhatCannotChangeTheAnswerDoesNot)
{
    m_folder.write("new/src/m.c", m_binary);
    EXPECT_THAT(lint(m_forbid), ExitsWith(0));
    EXPECT_THAT(lint("cycles = 'forbid'"), ExitsWith(0));
    EXPECT_THAT(diff({"--fail-on", "new-cycle"}), ExitsWith(0));
    m_folder.write("old/src/m.c", m_binary);
    EXPECT_THAT(diff(), ExitsWith(0));

    m_folder.write("new/api/b.h", m_binary);
    m_folder.write("new/api/a.h", "#include \"../src/s.h\"\n");
    EXPECT_THAT(lint(m_forbid), ExitsWith(1));
    EXPECT_THAT(diff(), ExitsWith(1));
}

TEST_F(Unchecked, AnEarlierSideThatWasNotReadMayHideThatAViolationIsNew)
{
    m_folder.write("old/api/b.h", m_binary);
    EXPECT_THAT(lint(m_forbid, {"--since", m_old}), ExitsWith(0));
    m_folder.write("new/api/b.h", "#include \"../src/s.h\"\n#include \"a.h\"\n");
    EXPECT_THAT(lint(m_forbid, {"--since", m_old}), ExitsWith(2));
    EXPECT_THAT(diff({"--fail-on", "new-cycle"}), ExitsWith(2));
}

TEST_F(Unchecked, AFolderBehindALinkIsNeitherRemovedNorChecked)
{
    ASSERT_TRUE(QFile::rename(m_new + "/src", m_folder.path("elsewhere")));
    makeLink("../elsewhere", m_new + "/src");
    EXPECT_THAT(diff(), ExitsWith(2));
    EXPECT_THAT(lint("cycles = 'forbid'"), ExitsWith(2));
    EXPECT_THAT(diff({"--follow-links"}), ExitsWith(0));
}

TEST_F(Unchecked, APartialCloneIsNotFetchedAndDoesNotPass)
{
    commitAll(m_old);
    gitIn(m_old, {"config", "uploadpack.allowFilter", "true"});
    gitIn(m_folder.path(), {"clone", "-q", "-n", "--filter=blob:none", "file://" + m_old, "clone"});
    const QStringList inClone{"-C", m_folder.path("clone"), "--rules",
                              m_folder.write("r.toml", m_forbid)};
    EXPECT_THAT(cli(QStringList{"lint", "HEAD:"} + inClone), ExitsWith(2));
    EXPECT_THAT(cli(QStringList{"diff", "HEAD:", "HEAD:"} + inClone), ExitsWith(0));
}

TEST_F(Unchecked, APatternThatPicksNoFileToCheckIsAnError)
{
    for (const char *rules :
         {"[[forbid]]\nfrom = ['api/**', 'apj/**']\nto = 'src/**'",
          "[[layers]]\norder = ['scr', 'api']", "[[budget]]\nfiles = '*.hpp'\nmax_pulled_in = 9",
          "exclude = ['api/b.h']\n[[forbid]]\nfrom = 'api/b.h'\nto = 'src/**'"}) {
        EXPECT_THAT(lint(rules), ExitsWith(2)) << rules;
        EXPECT_THAT(lint(rules).out, Says("could not be checked in full"));
        EXPECT_THAT(lint(rules, {"--allow-unread"}), ExitsWith(0));
    }
    EXPECT_THAT(lint("[[forbid]]\nfrom = 'api/**'\nto = 'windows.h'"), ExitsWith(0));
}

TEST_F(Unchecked, ARuleStillSeesAnIncludeOfAnExcludedFile)
{
    m_folder.write("new/src/z/z.h", "");
    for (const QByteArray spelling : {"\"../src/s.h\"", "<z/z.h>"}) {
        m_folder.write("new/api/b.h", "#include " + spelling + '\n');
        EXPECT_THAT(lint("exclude = ['src']\n" + m_forbid), ExitsWith(1)) << spelling.constData();
    }
}

TEST_F(Unchecked, AnIncludeThatMovesUnderAnIfOrOutOfOneIsAChange)
{
    m_folder.write("old/api/b.h", "#ifdef X\n#include \"a.h\"\n#endif\n");
    m_folder.write("new/api/b.h", "#include \"a.h\"\n");
    const auto switches = [](const Output &output) {
        return fieldsOf(output.json()["includes_switched"], {"to", "now"});
    };
    EXPECT_THAT(switches(diff({"--format", "json"})), ElementsAre("api/a.h>on"));
    EXPECT_THAT(switches(cli({"diff", m_new, m_old, "--format", "json"})),
                ElementsAre("api/a.h>off"));
    EXPECT_THAT(diff({"--fail-on", "new-cycle"}), ExitsWith(1));
    EXPECT_THAT(lint("cycles = 'forbid'", {"--since", m_old}), ExitsWith(1));
    EXPECT_THAT(cli({"history", m_new, m_old}).out, Says("1 include switched off"));
    EXPECT_THAT(cli({"history", m_new, m_old, "--include", "b.h:a.h", "--format", "csv"}).out,
                Says(",switched-off,0,1,"));
}

TEST_F(Unchecked, ALineThatNowLeadsToAnotherFileIsAChange)
{
    writeTree(m_folder, "old", treeOf("api/b.h: <x.h>; first/x.h: <set>; src/x.h: ../api/b.h"));
    writeTree(m_folder, "new", treeOf("api/b.h: <x.h>; first/keep.h:; src/x.h: ../api/b.h"));
    m_folder.write("new/first/keep.h", "struct Keep;\n");
    EXPECT_THAT(diff({"-Ifirst", "-Isrc", "--fail-on", "new-cycle"}), ExitsWith(1));
}

} // namespace
} // namespace incmap::test
