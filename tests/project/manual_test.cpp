#include "support/sourcetrees.h"
#include "support/webserver.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace incmap::test {
namespace {

QFileInfoList manualPages()
{
    QFileInfoList pages{QFileInfo(INCMAP_SOURCE_DIR "/README.md")};
    for (QDirIterator page(INCMAP_SOURCE_DIR "/docs", {"*.md"}, QDir::Files,
                           QDirIterator::Subdirectories);
         page.hasNext();)
        pages << page.nextFileInfo();
    return pages;
}

QStringList blocksIn(const QString &page, const QString &language)
{
    QStringList blocks;
    for (const QString &rest : QString(readFile(page)).split("```" + language + '\n').mid(1))
        blocks << rest.section("```", 0, 0);
    return blocks;
}

/// A copy of the sample's docs, and a checkout of its sources with two tags.
class Manual : public testing::Test
{
protected:
    Manual()
    {
        // The window must draw its picture and end.
        standIn(
            "incmap",
            R"(case "$*" in *--export*|*--publish*) ;; *) set -- "$@" --screenshot "$HOME/window.bmp";; esac
                             exec "$BIN/incmap" "$@")");
        standIn("gh", R"(echo "$@"; cat "$5")");
        const Output made = shell(".", R"(
            cp -R "$BIN/../share/incmap/sample" docs && cp -R "$SAMPLE/tern" tern && mkdir my-project && cd tern
            git config --global user.name Test && git config --global user.email test@example.invalid
            echo '#include <tern/util/Check.hpp>' > ../my-project/main.cpp
            mkdir old new && cp -R ../docs/1.0 old/html && cp -R ../docs/2.0 new/html && ln -s ../build build
            printf '/old\n/new\n/build\n' > .gitignore && echo 'cycles = "forbid"' > .incmap.toml
            git init -qb main && git add -A && git commit -qm 1.0 && git tag v1.0
            git apply "$SAMPLE/tern-2.0.patch" && git add -A && git commit -qm 2.0 && git tag v2.0)");
        EXPECT_THAT(made, ExitsWith(0));
        writeDatabase(home.path("tern"), {"src/Distance.cpp"}, "g++ -std=c++17 -I%1/include");
    }

    Output shell(const QString &folder, const QString &script) const
    {
        const QString bin = INCMAP_BINARY_DIR "/bin";
        const QString sample = INCMAP_SOURCE_DIR "/resources/sample";
        return run("env",
                   {"-i", "HOME=" + home.path(), "BIN=" + bin, "SAMPLE=" + sample,
                    "PATH=" + home.path("bin") + ':' + bin + ":/usr/bin:/bin",
                    "ASAN_OPTIONS=" + qgetenv("ASAN_OPTIONS"),
                    "LSAN_OPTIONS=" + qgetenv("LSAN_OPTIONS"), "LC_ALL=C.UTF-8",
                    "GIT_CONFIG_NOSYSTEM=1", "sh", "-ec", script},
                   home.path(folder));
    }

    void standIn(const QString &name, const QByteArray &script) const
    {
        QFile::setPermissions(home.write("bin/" + name, "#!/bin/sh\n" + script + '\n'),
                              QFile::ReadOwner | QFile::ExeOwner);
    }

    TempFolder home;
};

TEST_F(Manual, EachCommandPrintsWhatIsShownBelowIt)
{
    const QRegularExpression example("^\\$ (.*)\n((?:[^$`\n].*\n|\n)*)",
                                     QRegularExpression::MultilineOption);
    int examples = 0;
    for (const QFileInfo &page : manualPages()) {
        const QString text = readFile(page.filePath());
        for (const QRegularExpressionMatch &match : example.globalMatch(text)) {
            const Output output = shell("docs", match.captured(1));
            EXPECT_EQ(output.code, 0) << qPrintable(match.captured(1) + ": " + output.errors);
            EXPECT_EQ(QString(output.out), match.captured(2)) << qPrintable(match.captured(1));
            ++examples;
        }
    }
    EXPECT_GE(examples, 4);
}

/// GitIntegration runs those of git.md, and `./dev package` does what install.md says.
TEST_F(Manual, EveryOtherCommandRuns)
{
    const WebServer site(home.path("docs/1.0"));
    home.write("docs/.incmap.toml",
               blocksIn(INCMAP_SOURCE_DIR "/docs/tour.md", "toml").first().toUtf8());
    int commands = 0;
    for (const QFileInfo &page : manualPages()) {
        for (QString line :
             blocksIn(page.filePath(), "sh").join("").split('\n', Qt::SkipEmptyParts)) {
            if (line.startsWith("./dev") || page.fileName() == "git.md"
                || page.fileName() == "install.md")
                continue;
            const Output output = shell(page.fileName() == "tour.md" ? "docs" : "tern",
                                        line.replace("https://example.org/docs/", site.url()));
            const bool mayFind = line.contains(QRegularExpression("-cli (diff|lint|check)"));
            EXPECT_LE(output.code, int(mayFind)) << qPrintable(line + ": " + output.errors);
            ++commands;
        }
    }
    EXPECT_GE(commands, 30);
}

TEST_F(Manual, EverySettingsFileIsRead)
{
    int files = 0;
    for (const QFileInfo &page : manualPages()) {
        for (const QString &block : blocksIn(page.filePath(), "toml")) {
            home.write("tern/.incmap.toml", block.toUtf8());
            const Output output =
                shell("tern", block.contains("[[") ? "incmap-cli lint ." : "incmap-cli graph .");
            EXPECT_LE(output.code, 1) << qPrintable(block);
            EXPECT_EQ(output.errors, "") << qPrintable(block);
            ++files;
        }
    }
    EXPECT_GE(files, 3);
}

TEST_F(Manual, TheWorkflowReportsAndFailsInAShallowClone)
{
    const QString workflow = blocksIn(INCMAP_SOURCE_DIR "/docs/ci.md", "yaml").last();
    QString script;
    for (const QRegularExpressionMatch &step :
         QRegularExpression(R"(run: \|\n((?: {10}.*\n)+))").globalMatch(workflow))
        script += step.captured(1);
    const auto runOn = [&](const QString &change) {
        return shell(
            ".", "rm -rf clone && cd tern && git checkout -qB topic v1.0 && " + change
                     + " && git commit -qam change && git checkout -qB merge v1.0 && git merge -q "
                       "--no-ff -m merge topic && cd .. && "
                       "git clone -q --depth 2 \"file://$HOME/tern\" clone && cd clone && PR=7\n"
                     + script);
    };
    const Output broken = runOn("git checkout -q v2.0 -- .");
    EXPECT_THAT(broken, ExitsWith(1));
    EXPECT_THAT(broken.out, Says("pr comment 7 --body-file includes.md\n## Include changes"));
    EXPECT_THAT(broken.out, Says("closes a cycle"));
    EXPECT_THAT(readFile(home.path("clone/includes.sarif")), Says("\"ruleId\":\"cycles\""));
    EXPECT_THAT(readFile(home.path("clone/includes.html")), Says("New cycles (1)"));

    const Output harmless = runOn("echo '// More.' >> src/Gpx.cpp");
    EXPECT_THAT(harmless, ExitsWith(0));
    EXPECT_THAT(harmless.out, testing::Not(Says("pr comment")));
}

TEST_F(Manual, TheHookOfPreCommitStopsANewViolation)
{
    home.write("hooks/.pre-commit-hooks.yaml",
               readFile(INCMAP_SOURCE_DIR "/.pre-commit-hooks.yaml"));
    commitAll(home.path("hooks"));
    home.write("tern/.pre-commit-config.yaml",
               blocksIn(INCMAP_SOURCE_DIR "/docs/ci.md", "yaml")
                   .first()
                   .replace("https://example.org/incmap.git", "file://" + home.path("hooks"))
                   .toUtf8());
    const Output old = shell(
        "tern", "pre-commit autoupdate && pre-commit install && git add -A && git commit -m hook");
    EXPECT_THAT(old, ExitsWith(0));
    const Output added = shell("tern", "echo '#include <tern/util/Check.hpp>' >> "
                                       "include/tern/util/Error.hpp && git commit -am cycle");
    EXPECT_THAT(added, ExitsWith(1));
    EXPECT_THAT(added.errors, Says("closes a cycle"));
}

TEST(ManualPages, EveryLinkLeadsToAFileAndItsHeading)
{
    int links = 0;
    for (const QFileInfo &page : manualPages()) {
        const QString text = readFile(page.filePath());
        for (const QRegularExpressionMatch &match :
             QRegularExpression(R"(\]\(([^)#:]+)(?:#([^)]+))?\))").globalMatch(text)) {
            ASSERT_TRUE(page.dir().exists(match.captured(1)))
                << qPrintable(page.fileName() + ": " + match.captured(1));
            if (match.hasCaptured(2)) {
                EXPECT_THAT(
                    readFile(page.dir().filePath(match.captured(1))).toLower().replace(' ', '-'),
                    Says("#-" + match.captured(2) + '\n'));
            }
            ++links;
        }
    }
    EXPECT_GE(links, 10);
}

} // namespace
} // namespace incmap::test
