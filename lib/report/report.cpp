#include "report/report.h"

#include "base/tr.h"

namespace incmap {

void Report::addTitle(const QString &name, const QString &note)
{
    rows.push_back({.cells = {onlyInShort(printable(name))},
                    .style = Row::Style::Title,
                    .note = onlyInShort(printable(note)),
                    .tooltip = {name, note}});
}

void Report::addHeading(const QString &text, Row::Tone tone)
{
    rows.push_back({.cells = {text}, .style = Row::Style::Heading, .tone = tone});
}

void Report::addParagraph(const QString &text, Row::Tone tone)
{
    if (!text.isEmpty())
        rows.push_back({.cells = {text}, .style = Row::Style::Paragraph, .tone = tone});
}

void Report::addNote(const QString &text)
{
    rows.push_back({.cells = {text}, .style = Row::Style::Note, .tone = Row::Tone::Muted});
}

void Report::addFigures(const QStringList &figuresAndCaptions, const QString &sentence)
{
    rows.push_back(
        {.cells = figuresAndCaptions, .style = Row::Style::Figures, .note = onlyInFull(sentence)});
}

void Report::addList(std::vector<Row> list, std::size_t mostShown)
{
    // "1 more" would take the room of the row that it hides.
    const bool folds = list.size() > mostShown + 1;
    const auto number = int(rows.size());
    for (std::size_t i = 0; i < list.size(); ++i) {
        list[i].list = number;
        list[i].isFolded = folds && i >= mostShown;
        rows.push_back(std::move(list[i]));
    }
    if (folds)
        rows.push_back(rowOfMore(std::span(rows).last(list.size() - mostShown)));
}

Row rowOfMore(std::span<const Row> folded)
{
    // An indented row belongs to the entry above it.
    const auto entries = std::ranges::count(folded, 0, &Row::indent);
    return {.cells = {Tr::tr("%1 more").arg(entries > 0 ? entries : std::ssize(folded))},
            .style = Row::Style::More,
            .tone = Row::Tone::Muted,
            .list = folded.front().list};
}

void Report::addSection(const QString &heading, std::vector<Row> list, std::size_t mostShown,
                        Row::Tone tone)
{
    if (!list.empty())
        addHeading(heading, tone);
    addList(std::move(list), mostShown);
}

QString counted(const QString &heading, std::size_t count)
{
    return QStringLiteral("%1 (%2)").arg(heading, QString::number(count));
}

Row::Tone toneOf(Mark mark)
{
    switch (mark) {
    case Mark::Added:
        return Row::Tone::Added;
    case Mark::Removed:
        return Row::Tone::Removed;
    case Mark::Edited:
        return Row::Tone::Edited;
    case Mark::CutOff:
        return Row::Tone::Muted;
    case Mark::None:
        break;
    }
    return Row::Tone::Plain;
}

std::shared_ptr<const Place> linkTo(Place place)
{
    return std::make_shared<const Place>(std::move(place));
}

std::vector<Row> forWindow(std::vector<Row> rows)
{
    constexpr qsizetype longest = 800;
    constexpr qsizetype mostDetails = 30;
    std::erase_if(rows, [](const Row &row) { return inShort(row.cells[0]).isEmpty(); });
    for (Row &row : rows) {
        row.cells = eachOf(std::move(row.cells), inShort);
        if (row.style == Row::Style::Paragraph || row.style == Row::Style::Heading)
            row.cells[0] = printable(row.cells[0].left(longest));
        row.note = inShort(row.note);
        row.tooltip =
            eachOf(row.tooltip + std::exchange(row.details, {}).mid(0, mostDetails), inShort);
        if (row.spotlight)
            row.spotlight->caption = inShort(row.spotlight->caption);
    }
    return rows;
}

} // namespace incmap
