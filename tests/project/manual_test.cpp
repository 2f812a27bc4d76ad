#include "support/support.h"

#include <QDir>
#include <QRegularExpression>

namespace incmap::test {
namespace {

QFileInfoList manualPages()
{
    return QDir(INCMAP_SOURCE_DIR "/docs").entryInfoList({"*.md"})
           << QFileInfo(INCMAP_SOURCE_DIR "/README.md");
}

TEST(Manual, EachCommandPrintsWhatIsShownBelowIt)
{
    const TempFolder folder;
    ASSERT_THAT(run("cp", {"-R", samplePath("."), folder.path()}), ExitsWith(0));
    const QRegularExpression example("^\\$ (.*)\n((?:[^$`\n].*\n|\n)*)",
                                     QRegularExpression::MultilineOption);
    int examples = 0;
    for (const QFileInfo &page : manualPages()) {
        const QString text = readFile(page.filePath());
        for (const QRegularExpressionMatch &match : example.globalMatch(text)) {
            const Output output =
                run("env",
                    {"PATH=" INCMAP_BINARY_DIR "/bin:" + qgetenv("PATH"), "LC_ALL=C.UTF-8",
                     "LANGUAGE=", "sh", "-c", match.captured(1)},
                    folder.path());
            EXPECT_EQ(output.code, 0) << qPrintable(match.captured(1) + ": " + output.errors);
            EXPECT_EQ(QString(output.out), match.captured(2)) << qPrintable(match.captured(1));
            ++examples;
        }
    }
    EXPECT_GE(examples, 4);
}

TEST(Manual, EveryLinkLeadsToAFile)
{
    int links = 0;
    for (const QFileInfo &page : manualPages()) {
        const QString text = readFile(page.filePath());
        for (const QRegularExpressionMatch &match :
             QRegularExpression(R"(\]\(([^)#:]+)[)#])").globalMatch(text)) {
            EXPECT_TRUE(page.dir().exists(match.captured(1)))
                << qPrintable(page.fileName() + ": " + match.captured(1));
            ++links;
        }
    }
    EXPECT_GE(links, 10);
}

} // namespace
} // namespace incmap::test
