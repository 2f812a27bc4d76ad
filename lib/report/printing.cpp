// Renders a Report as text and as Markdown.
#include "report/report.h"

#include "base/tr.h"

#include <span>

namespace incmap {
namespace {

using Style = Row::Style;

/// A heading with its lines, as phrases.
struct PrintedSection
{
    struct Line
    {
        QString text;
        /// 0 for a sentence, and from 1 for the items of a list.
        int depth = 0;
        /// Of a line in a table, in place of a depth.
        QStringList figures = {};
    };

    QString heading;
    bool isSummary = false;
    std::vector<Line> lines = {};
};

bool saysNothing(const QString &phrase)
{
    return inFull(phrase).isEmpty();
}

/// "a.h: now includes b.h (3 files)".
QString lineOfRow(const Row &row, bool isInTable = false)
{
    if (row.style == Style::Figures)
        return row.note;
    return row.cells[0] + (saysNothing(row.note) ? QString() : QLatin1String(": ") + row.note)
           + (isInTable || saysNothing(row.cells.value(1))
                  ? QString()
                  : QStringLiteral(" (%1)").arg(row.cells[1]));
}

class Printer
{
public:
    explicit Printer(const Report &report)
    {
        const std::span rows(report.rows);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Row &row = rows[i];
            const bool isSummary = i < report.summaryRows;
            if (saysNothing(row.style == Style::Figures ? row.note : row.cells[0]))
                continue;
            if (lead.isEmpty() && !report.title.isEmpty())
                lead = lineOfRow(row);
            else if (row.style == Style::Heading)
                sections.push_back({row.cells[0], isSummary});
            else if (row.style == Style::Note)
                sections.push_back({{}, isSummary, {{row.cells[0]}}});
            else if (isSummary ? !row.isFolded : row.style != Style::More)
                add(row, !isSummary);
            if (isSummary && row.list >= 0 && (row.isFolded || !row.details.isEmpty()))
                m_cutShort.emplace(row.list, sections.back().heading);
        }
        QString last;
        for (const auto &[list, heading] : m_cutShort) {
            if (std::exchange(last, heading) != heading)
                sections.push_back({Tr::tr("%1, in full").arg(heading)});
            for (const Row &row : rows.subspan(list)) {
                if (row.list != list || row.style == Style::More)
                    break;
                add(row, true);
            }
        }
    }

    /// What follows the title.
    QString lead;
    std::vector<PrintedSection> sections{{{}, true}};

private:
    void add(const Row &row, bool withDetails)
    {
        std::vector<PrintedSection::Line> &lines = sections.back().lines;
        const bool isSentence = row.style == Style::Paragraph || row.style == Style::Figures;
        const bool isInTable =
            row.style == Style::Columns
            || (row.style == Style::Line && !lines.empty() && !lines.back().figures.isEmpty());
        if (row.style == Style::Step)
            lines.back().text += row.cells[0];
        else if (isInTable)
            lines.push_back({lineOfRow(row, true), 0, row.cells.mid(1).join(u'\t').split(u'\t')});
        else
            lines.push_back({lineOfRow(row), isSentence ? 0 : 1 + row.indent});
        for (const QString &detail : withDetails ? row.details : QStringList())
            lines.push_back({detail, 2 + row.indent});
    }

    /// The lists of the summary that have more to say, with their headings.
    std::map<int, QString> m_cutShort;
};

QString textOfLines(const PrintedSection &section)
{
    std::vector<qsizetype> widths;
    for (const PrintedSection::Line &line : section.lines) {
        widths.resize(std::max<std::size_t>(widths.size(), line.figures.size()));
        for (qsizetype column = 0; column < line.figures.size(); ++column)
            widths[column] = std::max(widths[column], line.figures[column].size());
    }
    QString text;
    for (const PrintedSection::Line &line : section.lines) {
        const bool isFlush = section.heading.isEmpty() && line.figures.isEmpty();
        text += QString(2 * qsizetype{std::max(isFlush ? 0 : 1, line.depth)}, u' ');
        for (qsizetype column = 0; column < line.figures.size(); ++column)
            text +=
                inFull(line.figures[column]).rightJustified(widths[column]) + QLatin1String("  ");
        text += inFull(line.text) + u'\n';
    }
    return text;
}

QString markdownOfLine(const PrintedSection::Line &line, const PrintedSection::Line *previous)
{
    QString text = inMarkdown(line.text);
    if (!line.figures.isEmpty()) {
        QStringList cells = eachOf(line.figures, inMarkdown) << text;
        // A bar ends a cell even inside a code span.
        cells.replaceInStrings(QStringLiteral("\\|"), QStringLiteral("\\\\|"))
            .replaceInStrings(QStringLiteral("|"), QStringLiteral("\\|"));
        text = QStringLiteral("| %1 |\n").arg(cells.join(u" | "));
        return previous && !previous->figures.isEmpty()
                   ? text
                   : u'\n' + text + QStringLiteral("|--:").repeated(line.figures.size())
                         + QLatin1String("|---|\n");
    }
    // A leading sign would start a list of its own.
    if (QStringView(u"+-~#>").contains(text.front()))
        text.prepend(u'\\');
    const bool startsBlock = !previous || previous->depth == 0 || line.depth == 0;
    return QLatin1String(startsBlock ? "\n" : "")
           + (line.depth == 0 ? QString()
                              : QString(2 * qsizetype{line.depth - 1}, u' ') + QLatin1String("- "))
           + text + u'\n';
}

QString markdownOf(const Report &report, bool isWhole)
{
    constexpr qsizetype mostCharacters = 60'000;
    constexpr std::size_t longestOpenList = 15;
    const Printer printer(report);
    QString text = QStringLiteral("## %1: %2\n\n**%3**\n")
                       .arg(report.topic, inMarkdown(report.title), inMarkdown(printer.lead));
    for (const PrintedSection &section : printer.sections) {
        if (!isWhole && !section.isSummary && report.summaryRows > 0)
            continue;
        const bool isFolded =
            !section.isSummary && report.summaryRows > 0 && section.lines.size() > longestOpenList;
        if (!section.heading.isEmpty())
            text += isFolded ? QStringLiteral("\n<details><summary>%1</summary>\n")
                                   .arg(inFull(section.heading).toHtmlEscaped())
                             : QStringLiteral("\n### %1\n").arg(inMarkdown(section.heading));
        auto left = int(section.lines.size());
        for (const PrintedSection::Line *previous = nullptr; const auto &line : section.lines) {
            const QString written = markdownOfLine(line, std::exchange(previous, &line));
            if (text.size() + written.size() > mostCharacters)
                break;
            text += written;
            --left;
        }
        if (left > 0)
            text += u'\n' + Tr::tr("%n more line(s) in the text report", nullptr, left) + u'\n';
        if (isFolded)
            text += QLatin1String("\n</details>\n");
        if (&section == &printer.sections.front() && !report.picture.isEmpty())
            text += QStringLiteral("\n```mermaid\n%1```\n\n%2\n")
                        .arg(report.picture, report.pictureCaption);
    }
    return text;
}

} // namespace

QString asText(const Report &report)
{
    const Printer printer(report);
    QString text = report.title.isEmpty()
                       ? QString()
                       : inFull(report.title + QLatin1String(": ") + printer.lead) + u'\n';
    for (const PrintedSection &section : printer.sections) {
        if (!text.isEmpty() && &section != &printer.sections.front())
            text += u'\n';
        if (!section.heading.isEmpty())
            text += inFull(section.heading) + u'\n';
        text += textOfLines(section);
    }
    return text;
}

QString asMarkdown(const Report &report)
{
    return markdownOf(report, true);
}

QString summaryAsMarkdown(const Report &report)
{
    return markdownOf(report, false);
}

} // namespace incmap
