#include "support/sourcetrees.h"
#include "support/twodocs.h"

namespace incmap::test {
namespace {

class Reports : public TwoDocs
{
protected:
    void makeSmall()
    {
        make("a.cpp: a.h; a.h: b.h; b.h: map", "a.cpp: a.h; a.h: b.h; b.h: a.h n.h; n.h: set",
             {.pages = true, .includedBy = false});
    }

    /// Ten new cycles of `size` files each.
    void makeRings(int size)
    {
        QString before;
        QString after;
        for (int i = 0; i < 10 * size; ++i) {
            const QString name = "some/long/folder/Header%1.h";
            before += name.arg(i) + ": map;";
            after += name.arg(i) + ": " + name.arg((i + 10) % (10 * size)) + ';';
        }
        make(before, after,
             {.pages = true, .includedBy = false, .only = "some/long/folder/Header0.h"});
    }
};

TEST_F(Reports, TextOpensWithTheSummary)
{
    makeSmall();
    EXPECT_EQ(diff().out, R"(old -> new: 4 includes changed, 1 file added, 1 new cycle
Headers pulled in, in total: 3 before and 4 after (+33.3%).

Edits with the widest effect
  Headers gained and lost, summed over all files
  b.h: now includes n.h, a.h, and drops map, so 3 files such as a.cpp pull in 7 more and 3 fewer headers in all

New cycles (1)
  a.h <-> b.h

New against the layering
  No new include runs against the order of the folders.

May break code that upgrades
  No longer brought in:
  b.h: dropped map (2 public headers)

Added
  + n.h

Includes, by the file that changed
  b.h
    + a.h
    + n.h
    - map
  n.h
    + set

May break code that upgrades, in full
  b.h: dropped map (2 public headers)
    b.h: map
    a.h: map
)");
}

TEST_F(Reports, MarkdownQuotesNamesAndEscapesSigns)
{
    makeSmall();
    const QByteArray text = diff({}, {"--format", "markdown"}).out;
    EXPECT_THAT(text, Says("## Include changes: `old` -> `new`\n\n**4 includes changed, 1 file "
                           "added, 1 new cycle**\n"));
    EXPECT_THAT(text, Says("### New cycles (1)\n\n- `a.h` \\<-> `b.h`\n"));
    EXPECT_THAT(text, Says("- `b.h`\n  - \\+ `a.h`\n  - \\+ `n.h`\n  - \\- `map`\n"));
}

TEST_F(Reports, TheSummaryFitsOneScreenWithHugeCycles)
{
    makeRings(12);
    const QByteArray text = diff().out;
    const QByteArrayList summary = text.left(text.indexOf("\nIncludes, by")).split('\n');
    EXPECT_LE(summary.size(), 24);
    for (const QByteArray &line : summary)
        EXPECT_LE(line.size(), 120) << line.constData();
    EXPECT_THAT(text, Says("Header10.h and 10 more\n"));
    EXPECT_THAT(text, Says("\n  8 more\n"));
    const QByteArray cycles = text.mid(text.indexOf("New cycles (10), in full")) + "\n\n";
    for (int i = 0; i < 120; ++i)
        EXPECT_THAT(cycles.left(cycles.indexOf("\n\n")),
                    Says(qPrintable(QString("/Header%1.h").arg(i))));
}

TEST_F(Reports, MarkdownFoldsLongListsAndFitsAComment)
{
    makeRings(60);
    const QByteArray text = diff({}, {"--format", "markdown"}).out;
    EXPECT_LT(text.size(), 65'536);
    EXPECT_THAT(text, Says("<details><summary>Includes, by the file that changed</summary>"));
    EXPECT_THAT(text, Says("more lines in the text report\n"));
    EXPECT_EQ(text.count("<details>"), text.count("</details>"));
}

TEST(StrandedIncludes, AreThoseOfAHeaderThatMovedWithoutThem)
{
    const TempFolder folder;
    const QString before = writeTree(folder, "1", treeOf("m.cpp: net/a.h map; net/a.h: set"));
    const QString after = writeTree(folder, "2", treeOf("m.cpp: net/a.h map; io/a.h: set"));
    const QString mended = writeTree(folder, "3", treeOf("m.cpp: io/a.h map; io/a.h: set"));
    EXPECT_THAT(cli({"diff", before, after}).out,
                Says("no longer there (1)\n  m.cpp: still includes net/a.h\n"));
    EXPECT_THAT(cli({"diff", before, mended}).out, testing::Not(Says("no longer there")));
}

} // namespace
} // namespace incmap::test
