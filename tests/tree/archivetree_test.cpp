#include "base/gzip.h"
#include "base/limits.h"
#include "base/text.h"
#include "tree/opening.h"

#include <archive.h>
#include <archive_entry.h>

#include <filesystem>
#include <random>

namespace incmap::test {
namespace {

struct ArchiveItem
{
    const char *path;
    QByteArray bytes;
    const char *linkTo = nullptr;
};

/// For what the tar program would not write, and for zip, whose program may be absent.
QByteArray archiveOf(int format, const std::vector<ArchiveItem> &items)
{
    QByteArray bytes(limits::mebibyte, '\0');
    std::size_t used = 0;
    archive *writer = archive_write_new();
    archive_write_set_format(writer, format);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &used);
    for (const ArchiveItem &item : items) {
        archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, item.path);
        archive_entry_set_mode(entry, (item.linkTo ? AE_IFLNK : AE_IFREG) | 0644);
        archive_entry_set_symlink(entry, item.linkTo);
        archive_entry_set_size(entry, item.bytes.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, item.bytes.constData(), item.bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.left(qsizetype(used));
}

QString tarOf(const TempFolder &folder, const QString &name, const QStringList &paths)
{
    EXPECT_EQ(run("tar", QStringList{"caf", name} + paths, folder.path()).code, 0);
    return folder.path(name);
}

} // namespace

TEST(ArchiveTree, ReadsEachFormatByContent)
{
    const TempFolder folder;
    // Larger than any one block, and too random to shrink.
    QByteArray picture(300'000, '\0');
    std::ranges::generate(picture, [random = std::mt19937(1)]() mutable { return char(random()); });
    const std::vector<ArchiveItem> items{{"site/html/oven_8c__incl.map", oven::first},
                                         {"site/html/größe 1.png", picture},
                                         {"site/html/empty.map", ""},
                                         {"site/html/._oven_8c__incl.map", "resource fork"}};
    for (const ArchiveItem &item : items)
        folder.write(item.path, item.bytes);
    QStringList archives{folder.write("zip", archiveOf(ARCHIVE_FORMAT_ZIP, items))};
    for (const QString name : {"a.tar", "a.tar.gz", "a.tar.xz"})
        archives << folder.write(name + ".download", readFile(tarOf(folder, name, {"./site"})));

    for (const QString &path : archives) {
        const FileTreePtr docs = docsAt(path);
        EXPECT_EQ(docs->describe({}), path + "/site/html");
        EXPECT_EQ(filesIn(docs), "empty.map größe 1.png oven_8c__incl.map");
        EXPECT_EQ(contentIn(docs, oven::mapName), oven::first);
        EXPECT_EQ(contentIn(docs, "empty.map"), "");
        EXPECT_TRUE(valueOf(docs->read("größe 1.png")) == picture);
    }
}

TEST(ArchiveTree, NamesDoNotDependOnTheLocale)
{
    const TempFolder folder;
    QByteArray zip = archiveOf(ARCHIVE_FORMAT_ZIP, {{"gr##e/oven_8c__incl.map", oven::first}})
                         .replace("##", "ö");
    // The flag that says UTF-8, in the entry's header and in the directory.
    zip[7] = zip[zip.indexOf("PK\1\2") + 9] = 0x08;
    EXPECT_THAT(run("env", {"LC_ALL=C", INCMAP_BINARY_DIR "/bin/incmap-cli", "show",
                            folder.write("a.zip", zip)}),
                ExitsWith(0));
}

TEST(ArchiveTree, OpensEachOfSeveralReleasesWithTheFilesThatTheyShare)
{
    const TempFolder folder;
    const QString shared = folder.write("1.0/heat_8h__incl.map", "shared");
    folder.write("1.0/" + oven::mapName, oven::first);
    folder.write("2.0/" + oven::mapName, oven::second);
    std::filesystem::create_hard_link(shared.toStdString(),
                                      folder.path("2.0/heat_8h__incl.map").toStdString());
    const QString path = tarOf(folder, "a.tgz", {"1.0", "2.0"});

    const Result<Target> whole = tryToOpen(path);
    ASSERT_FALSE(whole);
    ASSERT_EQ(whole.error().choices, QStringList({path + "/1.0", path + "/2.0"}));
    EXPECT_EQ(contentIn(docsAt(path + "/1.0"), oven::mapName), oven::first);
    EXPECT_EQ(contentIn(docsAt(path + ":2.0"), "heat_8h__incl.map"), "shared");
    EXPECT_EQ(valueOf(tryToOpen(path + "/2.0/" + oven::mapName)).input.file, "oven_8c__incl.map");
    EXPECT_EQ(oven::refusalIn(tryToOpen(path + "/3.0")), path + "/3.0: no such file or folder");
}

TEST(ArchiveTree, EntriesAndLinksReachNothingOutsideTheDocs)
{
    const TempFolder folder;
    const QByteArray outside = folder.write("outside.html", "secret").toUtf8();
    const FileTreePtr docs = docsAt(
        folder.write("a.tar", archiveOf(ARCHIVE_FORMAT_TAR_PAX_RESTRICTED,
                                        {{"html/oven_8c__incl.map", oven::first},
                                         {"html/../../escaped_8c__incl.map", oven::second},
                                         {"html-private/note.html", "secret"},
                                         {"html/inside.map", "", "oven_8c__incl.map"},
                                         {"html/absolute.html", "", outside.constData()},
                                         {"html/sibling.html", "", "../html-private/note.html"},
                                         {"html/loop.html", "", "loop.html"}})));
    EXPECT_EQ(filesIn(docs), "absolute.html inside.map loop.html oven_8c__incl.map sibling.html");
    EXPECT_EQ(contentIn(docs, "inside.map"), oven::first);
    for (const char *link : {"absolute.html", "sibling.html", "loop.html"})
        EXPECT_EQ(contentIn(docs, link), "this link leads to no file here");
    EXPECT_EQ(contentIn(docs, "../html-private/note.html"),
              "this lies outside the folder that was opened");
}

TEST(ArchiveTree, RefusesOneThatIsCutShortEvenBetweenEntries)
{
    const TempFolder folder;
    const std::vector<ArchiveItem> items{{"a_8c__incl.map", oven::first},
                                         {"b_8c__incl.map", oven::second}};
    const QByteArray tar = archiveOf(ARCHIVE_FORMAT_TAR_USTAR, items);
    const QByteArray zip = archiveOf(ARCHIVE_FORMAT_ZIP, items);
    for (const QByteArray &cut : {tar.left(1024), tar.left(1600), gzipped(tar).chopped(40),
                                  zip.left(zip.indexOf("b_8c") + 80)}) {
        EXPECT_THAT(oven::refusalIn(tryToOpen(folder.write("cut", cut))), Says("cut short"))
            << cut.size();
    }
}

TEST(ArchiveTree, RefusesABombByItsHeader)
{
    const TempFolder folder;
    QFile::resize(folder.write(oven::mapName, ""), 2 * limits::fileBytes);
    const QString path = tarOf(folder, "a.tar", {"--sparse", oven::mapName});
    EXPECT_EQ(
        oven::refusalIn(tryToOpen(path)),
        path + ": the archive expands too far: the limit is 400 times its size, and 16384 MiB");
}

TEST(ArchiveTree, CanBeCancelled)
{
    const TempFolder folder;
    Progress progress;
    progress.cancel();
    const QByteArray zip = archiveOf(ARCHIVE_FORMAT_ZIP, {{"a_8c__incl.map", oven::first}});
    EXPECT_EQ(oven::refusalIn(openPath(folder.write("a.zip", zip), {}, progress)), "cancelled");
}

} // namespace incmap::test
