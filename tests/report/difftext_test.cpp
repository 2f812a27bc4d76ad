#include "support/twodocs.h"

#include "report/words.h"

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
Graphs: 3 changed, 1 added, 0 removed, 0 layout only, 0 identical.
Headers pulled in, in total: 3 before and 4 after (+33.3%).

Edits with the widest effect, in headers gained and lost over all files
  b.h now includes n.h, a.h; drops 1: +7 -3 in 3 files

Cycles
  new: a.h, b.h

May break code that upgrades
  a.h no longer brings in map
  b.h no longer brings in map

Files
  + n.h

Includes, by the file that changed
  b.h affects 3 graphs
    + a.h
    + n.h
    - map
  n.h affects 4 graphs
    + set

Transitive includes that rose or fell most
  b.h: 1 -> 3 (+2)
  a.cpp: 3 -> 4 (+1)
  a.h: 2 -> 3 (+1)

May break code that upgrades, in full
  a.h no longer brings in map
    1 of them because b.h dropped map
  b.h no longer brings in map
    1 of them because b.h dropped map
)");
}

TEST_F(Reports, MarkdownQuotesNamesAndEscapesSigns)
{
    makeSmall();
    const QByteArray text = diff({}, {"--format", "markdown"}).out;
    EXPECT_THAT(text, Says("## Include changes: `old` -> `new`\n\n**4 includes changed, 1 file "
                           "added, 1 new cycle.** Graphs: 3 changed"));
    EXPECT_THAT(text, Says("### Cycles\n\n- new: `a.h`, `b.h`\n"));
    EXPECT_THAT(text,
                Says("- `b.h` affects 3 graphs\n  - \\+ `a.h`\n  - \\+ `n.h`\n  - \\- `map`\n"));
}

TEST_F(Reports, TheSummaryFitsOneScreenWithHugeCycles)
{
    makeRings(12);
    const QByteArray text = diff().out;
    const QByteArrayList summary = text.left(text.indexOf("\nIncludes, by")).split('\n');
    EXPECT_LE(summary.size(), 24);
    for (const QByteArray &line : summary)
        EXPECT_LE(line.size(), 100) << line.constData();
    EXPECT_THAT(text, Says("Header10.h and 10 more files\n"));
    EXPECT_THAT(text, Says("\n  8 more cycles\n"));
    const QByteArray cycles = text.mid(text.indexOf("Cycles in full")) + "\n\n";
    EXPECT_EQ(cycles.left(cycles.indexOf("\n\n")).count(".h"), 120);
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

TEST(Printable, EscapesWhatATerminalWouldActOn)
{
    EXPECT_EQ(printable(QString("a\x1b[2J\n") + QChar(0x202E) + "ö"), "a\\u001b[2J\\u000a\\u202eö");
}

} // namespace
} // namespace incmap::test
