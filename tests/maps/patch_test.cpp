#include "maps/patch.h"

#include "maps/oven.h"

#include <QFile>

namespace incmap::test {
namespace {

/// For each file "PATH TEXT => PATH TEXT", with "..." after a partial text.
QString changesIn(const QByteArray &patch)
{
    const Result<std::vector<FileChange>> changes = readPatch(valueOf(decodeText(patch, "x")), "x");
    if (!changes)
        return changes.error().text();
    EXPECT_TRUE(looksLikePatch(viewOf(patch)));
    const auto side = [](const std::optional<PatchedFile> &file) -> QString {
        return file ? fromUtf8(file->path) + ' ' + file->text + (file->partial ? "..." : "")
                    : "none";
    };
    QStringList files;
    for (const FileChange &change : *changes)
        files << side(change.before) + " => " + side(change.after);
    return files.join(" | ");
}

const QByteArray smallHunk = "@@ -1,2 +1,3 @@\n <map>\n+<area id=a>\n </map>\n";
const QByteArray smallPatch = "--- a/x.map\n+++ b/x.map\n" + smallHunk;
const QString smallChange = "x.map <map>\n</map>\n => x.map <map>\n<area id=a>\n</map>\n";

QByteArray withMargin(const QByteArray &margin, QByteArray text)
{
    return margin + text.replace("\n", "\n" + margin);
}

} // namespace

TEST(PatchReader, IgnoresHowThePatchWasPassedOn)
{
    const auto with = [](const char *from, const char *to) {
        return QByteArray(smallPatch).replace(from, to);
    };
    for (const QByteArray &patch :
         {smallPatch, with("\n", "\r\n"), with("\n", "\r"), with("\n", "\r\r\n"),
          smallPatch.chopped(1), with("\n ", "\n"), with("\n ", "\n\xC2\xA0"),
          with("\n", "\x1b[m\n\x1b[1;32m"), with(".map\n", ".map\t2024-05-06 10:00:00 +0200\n"),
          withMargin("    ", smallPatch), withMargin("> ", smallPatch),
          QByteArray("Look:\n```diff\n" + smallPatch + "```\n"),
          QByteArray("Subject: [PATCH] A\n\n    @@ -1 +1 @@\n---\n x.map | 1 +\n\n" + smallPatch
                     + "-- \n2.39\n")}) {
        EXPECT_EQ(changesIn(patch), smallChange) << patch.constData();
    }
}

TEST(PatchReader, PassesOverOtherFilesEvenWithStrayLineEnds)
{
    EXPECT_EQ(changesIn("--- a/n.txt\n+++ b/n.txt\n@@ -1,2 +1,2 @@\n--- one\n+++ two\n a\rb\n"
                        "Binary files a/x.png and b/x.png differ\n"
                        + smallPatch),
              smallChange);
}

TEST(PatchReader, ReadsHunksThatLostTheirHeader)
{
    EXPECT_EQ(changesIn(smallHunk), QString(smallChange).replace("x.map", "unnamed"));
}

TEST(PatchReader, ReadsUnusualPaths)
{
    const auto pathOf = [](const QByteArray &header) {
        return changesIn("--- " + header + "\n+++ " + header + '\n' + smallHunk)
            .section(" <", 0, 0);
    };
    EXPECT_EQ(pathOf("\"a/\\303\\266 \\\"x.map\""), "ö \"x.map");
    EXPECT_EQ(pathOf("docs 2024/my  x.map    2024-05-06 10:00:00"), "docs 2024/my  x.map");
    EXPECT_EQ(pathOf("docs\\html\\x.map\t(revision 4)"), "docs/html/x.map");
}

TEST(PatchReader, KnowsAddedAndDeletedFiles)
{
    const QByteArray added = "@@ -0,0 +1 @@\n+<area>\n";
    EXPECT_EQ(changesIn("--- /dev/null\n+++ b/x.map\n" + added), "none => x.map <area>\n");
    EXPECT_EQ(changesIn("--- x.map\t(nonexistent)\n+++ x.map\t(working copy)\n" + added),
              "none => x.map <area>\n");
    EXPECT_EQ(changesIn("--- old/x.map\t2024-05-06 10:00:00\n+++ new/x.map\t1969-12-31 19:00:00\n"
                        "@@ -1 +0,0 @@\n-<area>\n"),
              "old/x.map <area>\n => none");
    // Reproducible builds date every file at the epoch.
    EXPECT_EQ(changesIn(QByteArray(smallPatch).replace(".map\n", ".map\t1970-01-01 00:00:00\n")),
              smallChange);
}

TEST(PatchReader, LeavesBlankTheLinesThatNoHunkShows)
{
    EXPECT_EQ(changesIn("--- x.map\n+++ x.map\n@@ -2 +2 @@\n-a\n+b\n\n@@ -4,0 +5 @@\n+c\n"),
              "x.map \na\n\n\n... => x.map \nb\n\n\nc\n...");
    const QByteArray start = "--- x.map\n+++ x.map\n@@ -1 +1 @@\n-a\n+b\n";
    EXPECT_EQ(changesIn(start), "x.map a\n... => x.map b\n...");
    EXPECT_EQ(changesIn(start + "\\ No newline at end of file\n"), "x.map a\n => x.map b\n");
}

TEST(PatchReader, TakesACopyForAnAddedFile)
{
    EXPECT_EQ(changesIn("diff --git a/x.map b/y.map\ncopy from x.map\ncopy to y.map\n"
                        "--- a/x.map\n+++ b/y.map\n@@ -1 +1 @@\n-a\n+b\n"),
              "none => y.map b\n...");
}

TEST(PatchReader, JoinsDiffsAgainstBackupFiles)
{
    const QByteArray header = "--- x.map.orig\n+++ x.map\n@@ -1 +1 @@\n";
    EXPECT_EQ(changesIn(header + "-a\n+b\n" + header + "-b\n+c\n"),
              "x.map.orig a\n... => x.map c\n...");
}

TEST(PatchReader, FollowsASeriesInEitherOrderThroughARename)
{
    const TempFolder folder;
    folder.write("x.map", oven::first);
    oven::commitAll(folder.path(), "v1");
    folder.write("x.map", oven::second);
    oven::commitAll(folder.path(), "v2");
    QFile::rename(folder.path("x.map"), folder.path("ö y.map"));
    oven::commitAll(folder.path(), "v3");
    folder.write("ö y.map", oven::third);
    oven::commitAll(folder.path(), "v4");

    const QString last = " => ö y.map " + oven::third;
    for (const QString command : {"format-patch --stdout", "log -p", "log -p --reverse",
                                  "log -p --oneline", "log -p --color=always"}) {
        const QStringList words = command.split(' ') << "-U9";
        EXPECT_EQ(changesIn(oven::git(folder.path(), words + QStringList{"v1..v4"})),
                  "x.map " + oven::first + last)
            << qPrintable(command);
        EXPECT_EQ(changesIn(oven::git(folder.path(), words + QStringList{"--root", "v4"})),
                  "none" + last)
            << qPrintable(command);
    }
}

TEST(PatchReader, OrdersCommitsThatDoNotOverlapByTheirBlobs)
{
    const auto commit = [](const char *blobs, const char *hunk) {
        return QByteArray("commit 1\ndiff --git a/x.map b/x.map\nindex ") + blobs
               + " 100644\n--- a/x.map\n+++ b/x.map\n" + hunk;
    };
    const QByteArray older = commit("aa..bb", "@@ -0,0 +1 @@\n+top\n");
    const QByteArray newer = commit("bb..cc", "@@ -3 +3 @@\n-a\n+b\n");
    EXPECT_EQ(changesIn(older + newer), "x.map \na\n... => x.map top\n\nb\n...");
    EXPECT_EQ(changesIn(newer + older), changesIn(older + newer));
}

TEST(PatchReader, RefusesByCause)
{
    const QByteArray header = "--- x.map\n+++ x.map\n";
    for (const auto &[patch, cause] : std::initializer_list<std::pair<QByteArray, const char *>>{
             {smallPatch.chopped(8), "x:5: the patch is cut short or damaged"},
             {header, "x:2: the patch is cut short or damaged"},
             {header + "@@ -1,x +1 @@\n", "x:3: the patch is damaged: bad hunk header"},
             {header + "@@ -1 +1 @@\n-a\n+b\n+<area>\n",
              "x:6: the patch is damaged: the hunk before"},
             {header + "@@ -1 +1 @@\n<area id=[-a-]{+b+}>\n", "a word diff cannot be read"},
             {smallPatch + smallPatch, "x:7: the hunks for x.map do not follow from the earlier"},
             {"diff --cc x.map\n", "x:1: this is the combined diff of a merge"},
             {"Content-Transfer-Encoding: quoted-printable\n\n" + smallPatch,
              "x:1: this mail is encoded as quoted-printable"},
             {header + "@@ -4000001 +1 @@\n-a\n+b\n", "x:3: too many lines: the limit is 4000000"},
             {header + "@@ -99 +99 @@\n-a\n+b\n--- y.map\n+++ y.map\n@@ -3999999 +1 @@\n-a\n+b\n",
              "too many lines: the limit is 4000000"}}) {
        EXPECT_THAT(changesIn(patch), Says(cause));
    }
}

} // namespace incmap::test
