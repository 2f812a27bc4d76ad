#pragma once

#include "history/historyanswer.h"
#include "place/shown.h"
#include "report/phrase.h"

namespace incmap {

/// What a file, a folder or an include pulls in, from release to release.
struct HistoryChartData
{
    HistoryPtr history;
    HistoryAnswer subject;
    /// The release on show.
    int current = 0;
};

/// One line of a report, or of a list or table in the window. Its texts are phrases.
struct Row
{
    enum class Tone { Plain, Muted, Link, Added, Removed, Edited, Danger };
    enum class Style {
        /// Its second cell stands beside the first, and its note below.
        Line,
        /// As Line, but in print it goes on with the line before.
        Step,
        Title,
        Heading,
        Paragraph,
        /// A paragraph that in print stands apart from the section before it.
        Note,
        /// Its cells are pairs of a figure and its caption. In print its note says the same.
        Figures,
        Chart,
        /// The headings of the lines below, whose further cells are figures. A tab splits a cell.
        Columns,
        /// Counts the rows that wait behind it.
        More,
    };
    struct Bar
    {
        qint64 gained = 0;
        qint64 lost = 0;
        qint64 widest = 1;
        const Measure *measure = filesMeasure();
    };

    QStringList cells;
    Style style = Style::Line;
    Tone tone = Tone::Plain;

    /// What the row stands for; a panel uses those that it needs.
    int node = -1;
    int item = -1;
    FileRef file = {};

    /// Where a click leads. If it lights something too, that may take the first click.
    std::shared_ptr<const Place> link = {};
    std::optional<Spotlight> spotlight = {};
    /// The includes that it stands for, if they can be cut.
    CutList cuts = {};
    /// A rule for .incmap.toml, which a click copies.
    QString rule = {};

    QString note = {};
    QStringList tooltip = {};
    /// More about it: lines below it in print, and in its tooltip in the window.
    QStringList details = {};
    std::optional<Bar> bar = {};
    std::shared_ptr<const HistoryChartData> chart = {};

    /// What to sort by in place of the text: for the first column, and by column for the others.
    QString sortName = {};
    QList<qint64> keys = {};
    int indent = 0;
    /// The rows of one list have the same number, and all but the first few wait behind its More.
    int list = -1;
    bool isFolded = false;
    /// The index of an earlier row, or -1.
    int parent = -1;
    bool expanded = false;
    bool bold = false;
    bool italic = false;

    /// A click on it does something.
    bool isActive() const
    {
        return node >= 0 || item >= 0 || file.exists() || link || spotlight || !rule.isEmpty()
               || style == Style::More;
    }
};

/// An answer in words, from the top down. The side panel, text and Markdown all render this.
struct Report
{
    /// In print: what kind of report it is, and what it is about. The first row goes on from that.
    QString topic = {};
    QString title = {};
    std::vector<Row> rows = {};
    /// The first so many rows are a summary. In print their lists are cut short, and follow in full
    /// at the end.
    std::size_t summaryRows = 0;
    /// A Mermaid flowchart, for Markdown.
    QString picture = {};
    QString pictureCaption = {};

    void addTitle(const QString &name, const QString &note);
    void addHeading(const QString &text, Row::Tone tone = Row::Tone::Plain);
    /// Nothing for an empty text.
    void addParagraph(const QString &text, Row::Tone tone = Row::Tone::Muted);
    /// A paragraph that belongs to no section.
    void addNote(const QString &text);
    /// One card or two: a figure, its caption, and so on. `sentence` stands for them in print.
    void addFigures(const QStringList &figuresAndCaptions, const QString &sentence = {});
    /// Those past the first few wait behind a row that counts them.
    void addList(std::vector<Row> list, std::size_t mostShown = 8);
    /// The same under a heading; nothing if the list is empty.
    void addSection(const QString &heading, std::vector<Row> list, std::size_t mostShown = 8,
                    Row::Tone tone = Row::Tone::Plain);
    void endSummary() { summaryRows = rows.size(); }
};

/// For the last rows of a list, which wait behind it.
Row rowOfMore(std::span<const Row> folded);
/// "Includes (73)".
QString counted(const QString &heading, std::size_t count);
Row::Tone toneOf(Mark mark);
std::shared_ptr<const Place> linkTo(Place place);

/// With every phrase in short, and without the rows that then say nothing.
std::vector<Row> forWindow(std::vector<Row> rows);
QString asText(const Report &report);
/// For a pull request: long lists fold away, and the whole stays under the 65,536 characters that
/// GitHub allows in a comment.
QString asMarkdown(const Report &report);
/// Elements for the body of a page. `hrefOf` gives the address that a row leads to, or nothing.
QString asHtml(const Report &report, const std::function<QString(const Row &)> &hrefOf);
/// Only its summary, for release notes.
QString summaryAsMarkdown(const Report &report);

} // namespace incmap
