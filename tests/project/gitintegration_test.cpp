#include "support/support.h"

#include <QDir>

namespace incmap::test {
namespace {

/// The shell block of docs/git.md that holds `part`.
QString documented(const QString &part)
{
    const QString page = readFile(INCMAP_SOURCE_DIR "/docs/git.md");
    for (const QString &rest : page.split("```sh\n").mid(1)) {
        if (const QString block = rest.section("```", 0, 0); block.contains(part))
            return block;
    }
    ADD_FAILURE() << "docs/git.md has no block with " << qPrintable(part);
    return {};
}

} // namespace

/// A repository with the sample's two releases in docs/html.
class GitIntegration : public testing::Test
{
protected:
    void SetUp() override
    {
        // The window must draw its picture and exit; the report says what it was given to compare.
        standIn("incmap", R"(
            [ "$1" != - ] || cat > "$HOME/patch"
            touch "$HOME/patch"
            "$BIN/incmap" "$@" --screenshot "$HOME/window$$.bmp" < "$HOME/patch" || exit
            incmap-cli diff "$@" < "$HOME/patch" || [ $? = 1 ])");
        const Output made = shell(R"(
            git init -q && git config user.name Test && git config user.email test@example.invalid
            mkdir docs
            for version in 1.0 2.0; do
                rm -rf docs/html && cp -R "$BIN/../share/incmap/sample/$version" docs/html
                git add -A && git commit -qm $version && git tag v$version
            done)");
        ASSERT_EQ(made.code, 0) << qPrintable(made.errors);
    }

    Output shell(const QString &script) const
    {
        QDir().mkpath(m_home.path("repository"));
        return run("env",
                   {"-i", "HOME=" + m_home.path(), QString("BIN=%1/bin").arg(INCMAP_BINARY_DIR),
                    "PATH=" + m_home.path("bin") + ":" INCMAP_BINARY_DIR "/bin:" + qgetenv("PATH"),
                    "ASAN_OPTIONS=" + qgetenv("ASAN_OPTIONS"), "LC_ALL=C.UTF-8",
                    "GIT_CONFIG_NOSYSTEM=1", "sh", "-c", script},
                   m_home.path("repository"));
    }

    qsizetype windowsShown() const { return QDir(m_home.path()).entryList({"window*"}).size(); }

private:
    void standIn(const QString &name, const QByteArray &script) const
    {
        QFile::setPermissions(m_home.write("bin/" + name, "#!/bin/sh\n" + script + '\n'),
                              QFile::ReadOwner | QFile::ExeOwner);
    }

    TempFolder m_home;
};

constexpr const char *wholeChange =
    "17 includes changed, 3 files added, 1 file removed, 1 file moved, 1 new cycle";

TEST_F(GitIntegration, ComparesRevisions)
{
    EXPECT_THAT(shell(documented("v1.0:docs/html")).out, Says(wholeChange));
    EXPECT_EQ(windowsShown(), 1);
}

TEST_F(GitIntegration, TextconvShowsNamesAndNoCoordinates)
{
    const Output output =
        shell(documented("diff.incmap.textconv") + "git diff v1.0 -- '*Tern_8hpp__incl.map'");
    EXPECT_EQ(output.code, 0);
    EXPECT_THAT(output.out, Says("\n+box Kalman.hpp\n"));
    EXPECT_THAT(output.out, Says("\n-box MovingAverage.hpp\n"));
    EXPECT_THAT(output.out, testing::Not(Says("coords")));
}

TEST_F(GitIntegration, OpensACommitFromAPipe)
{
    EXPECT_THAT(shell("git show | incmap -").out, Says(wholeChange));
    EXPECT_EQ(windowsShown(), 1);
}

TEST_F(GitIntegration, AsksForAPatchWithoutTextconv)
{
    const Output converted =
        shell(documented("diff.incmap.textconv") + "git show -- '*Tern_8hpp*' | incmap-cli diff -");
    EXPECT_EQ(converted.code, 2);
    EXPECT_THAT(converted.errors, Says("--no-textconv"));
    EXPECT_THAT(shell(documented("git show")).out, Says(wholeChange));
}

TEST_F(GitIntegration, DifftoolOpensChangedAndAddedMaps)
{
    const Output output = shell(documented("difftool.incmap.cmd") + documented("--no-prompt"));
    EXPECT_THAT(output.out, Says("MovingAverage.hpp, Xml.hpp removed"));
    EXPECT_THAT(output.out, Says("Log.hpp: 4 headers added"));
    EXPECT_EQ(windowsShown(), 2);
}

TEST_F(GitIntegration, DirDiffOpensTheWholeChange)
{
    EXPECT_THAT(shell(documented("difftool.incmap.cmd") + documented("--dir-diff")).out,
                Says(wholeChange));
    EXPECT_EQ(windowsShown(), 1);
}

TEST_F(GitIntegration, DirDiffNeedsLinksFollowedOrCopies)
{
    shell(documented("difftool.incmap.cmd").remove("--follow-links"));
    EXPECT_THAT(shell(documented("--dir-diff")).errors, Says("--follow-links"));
    EXPECT_THAT(shell(documented("--dir-diff").replace("v1.0", "--no-symlinks v1.0")).out,
                Says(wholeChange));
}

} // namespace incmap::test
