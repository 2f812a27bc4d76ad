#include "reader/changestext.h"

#include "base/tr.h"
#include "declarations/signature.h"
#include "report/declarationwords.h"
#include "report/phrase.h"
#include "tree/linediff.h"

namespace incmap {
namespace {

CodeLine noteLine(const QString &text)
{
    return {.text = printable(text), .style = CodeLine::Style::Note};
}

CodeLine headingLine(const QString &text)
{
    return {.text = text, .style = CodeLine::Style::Heading};
}

/// Marks nothing in lines that have hardly anything in common.
void markDifferingWords(CodeLine &before, CodeLine &after)
{
    const BothSides<CodeLine *> lines{&before, &after};
    const BothSides<Tokens> tokens{tokensOf(before.text), tokensOf(after.text)};
    BothSides<QByteArray> oneToALine;
    for (const Side side : {Before, After}) {
        for (const QStringView token : tokens[side])
            oneToALine[side] += token.toUtf8() + '\n';
    }
    const std::vector<LineChange> hunks = hunksBetween(oneToALine);
    qsizetype differing = 0;
    for (const LineChange &hunk : hunks)
        differing += hunk.counts[Before] + hunk.counts[After];
    if (differing * 4 > 3 * (tokens[Before].size() + tokens[After].size()))
        return;
    for (const LineChange &hunk : hunks) {
        for (const Side side : {Before, After}) {
            if (hunk.counts[side] == 0)
                continue;
            const QChar *first = tokens[side][hunk.starts[side]].begin();
            const QChar *end = tokens[side][hunk.starts[side] + hunk.counts[side] - 1].end();
            lines[side]->runs.push_back({int(first - lines[side]->text.constData()),
                                         int(end - first), CodeLine::Run::Kind::Differing});
        }
    }
}

void addChange(const DeclarationChange &change, CodeText &lines)
{
    const Declaration &latest = change.latest();
    CodeLine title = noteLine(latest.name + QLatin1String("  ") + changeText(change).toLower());
    if (lines.back().style != CodeLine::Style::Heading)
        lines.push_back(noteLine({}));
    title.anchor = latest.name;
    title.runs.push_back({0, int(printable(latest.name).size()), CodeLine::Run::Kind::Link,
                          QLatin1String("./")
                              + QString::fromLatin1(bytesOf(latest.page).toPercentEncoding("/"))
                              + u'#' + latest.anchor});
    title.side = change.latestSide();
    lines.push_back(std::move(title));
    for (const Side side : {Before, After}) {
        if (change.sides[side]) {
            lines.push_back({printable(textOf(*change.sides[side])), {}, markOfOnly(side)});
            colourAsCode(std::span(lines).last(1));
        }
    }
    if (change.mark() == Mark::Edited)
        markDifferingWords(lines[lines.size() - 2], lines.back());
}

void addDeclarations(const Shown &here, const FileRef &file, ChangesText &changes)
{
    CodeText &lines = changes.lines;
    if (!hasDeclarations(*here.opened->diff))
        return;
    lines.push_back(headingLine(Tr::tr("Declarations")));
    if (!here.declarations) {
        const bool waits = !here.isComparingDeclarations;
        CodeLine &line =
            lines.emplace_back(noteLine(waits ? Tr::tr("Compare the declarations")
                                              : Tr::tr("Reading the pages of the classes…")));
        if (waits)
            line.runs.push_back({0, int(line.text.size()), CodeLine::Run::Kind::Link,
                                 askForDeclarationsHref.toString()});
        changes.isEmpty = false;
        return;
    }
    const BothSides<FileId> both = here.opened->versionsOf(file);
    for (const DeclarationChange &change : here.declarations->all) {
        if (change.file.exists() && change.file.file == both[change.file.side]) {
            addChange(change, lines);
            changes.isEmpty = false;
        }
    }
    if (changes.isEmpty)
        lines.push_back(noteLine(here.declarations->isNotKnown()
                                     ? doubtsText(*here.declarations)
                                     : Tr::tr("No known declaration changed.")));
}

/// Its links then start at the root.
void rebaseLinks(CodeText &lines, const std::string &path)
{
    const QString own =
        QLatin1String("./") + QString::fromLatin1(bytesOf(path).toPercentEncoding("/"));
    for (CodeLine &line : lines) {
        for (CodeLine::Run &run : line.runs) {
            if (!run.href.isEmpty() && !run.href.contains(u':') && !run.href.startsWith(u'/'))
                run.href.prepend(run.href.startsWith(u'#') ? own : directoryOf(own) + u'/');
        }
    }
}

} // namespace

ChangesText changesOfFile(const Shown &here, const FileRef &file, Progress &progress)
{
    const OpenedRelease &opened = *here.opened;
    ChangesText changes;
    addDeclarations(here, file, changes);
    if (!changes.lines.empty())
        changes.lines.push_back(noteLine({}));
    changes.lines.push_back(headingLine(Tr::tr("Lines")));
    const BothSides<FileId> both = opened.versionsOf(file);
    BothSides<CodeText> texts;
    for (const Side side : {Before, After}) {
        if (both[side] == noFile)
            continue;
        Result<CodeText> text = readTextOf(opened.release(side), both[side], progress);
        if (!text) {
            changes.summary = here.declarations && !here.declarations->isNotKnown()
                                  ? Tr::tr("No known declaration changed.")
                                  : Tr::tr("What changed in it is not known.");
            changes.lines.push_back(
                noteLine(Tr::tr("Which lines differ is not known.") + u' ' + text.error().text()));
            return changes;
        }
        rebaseLinks(texts[side] = std::move(*text), opened.release(side).textOf(both[side]));
    }
    // Versions of Doxygen differ in what they leave of a comment that they strip.
    CodeText lines = differingLines(std::move(texts), !opened.release(Before).docs.isEmpty()
                                                          || !opened.release(After).docs.isEmpty());
    changes.isEmpty = changes.isEmpty && lines.empty();
    changes.summary = Tr::tr("No line differs.");
    if (lines.empty())
        lines.push_back(noteLine(changes.summary));
    std::ranges::move(lines, std::back_inserter(changes.lines));
    return changes;
}

CodeText differingLines(BothSides<CodeText> texts, bool ignoresSpacing)
{
    constexpr int context = 3;
    constexpr int mostLinesWithWords = 2000;
    BothSides<QByteArray> bytes;
    for (const Side side : {Before, After}) {
        if (ignoresSpacing)
            std::erase_if(texts[side],
                          [](const CodeLine &line) { return line.text.trimmed().isEmpty(); });
        for (const CodeLine &line : texts[side])
            bytes[side] += (ignoresSpacing ? line.text.simplified() : line.text).toUtf8() + '\n';
    }
    CodeText lines;
    // The first line of each side that is still to come.
    BothSides<int> next{};
    const auto addShared = [&](int count) {
        for (; count > 0; --count) {
            lines.push_back(std::move(texts[After][next[After]++]));
            lines.back().numbers[Before] = texts[Before][next[Before]++].numbers[After];
        }
    };
    int marked = 0;
    for (const auto &[starts, counts] : hunksBetween(bytes)) {
        if (!lines.empty())
            addShared(std::min(context, starts[After] - next[After]));
        if (const int skipped = starts[After] - next[After] - context; skipped > 0) {
            lines.push_back(noteLine(QStringLiteral("⋯")));
            next = {next[Before] + skipped, next[After] + skipped};
        }
        addShared(starts[After] - next[After]);
        for (int i = 0; i < std::ranges::min(counts) && marked++ < mostLinesWithWords; ++i)
            markDifferingWords(texts[Before][starts[Before] + i], texts[After][starts[After] + i]);
        for (const Side side : {Before, After}) {
            for (int i = 0; i < counts[side]; ++i) {
                CodeLine &line = lines.emplace_back(std::move(texts[side][next[side]++]));
                line.numbers[side] = std::exchange(line.numbers[After], 0);
                line.mark = markOfOnly(side);
                line.side = side;
            }
        }
    }
    if (!lines.empty())
        addShared(std::min(context, int(texts[After].size()) - next[After]));
    return lines;
}

CodeText textOfPatch(const Trim &trim)
{
    CodeText lines;
    for (const Trim::ChangedFile &file : trim.files) {
        BothSides<CodeText> texts;
        for (const Side side : {Before, After})
            colourAsCode(texts[side] =
                             plainLinesOf(decodeText(file.texts[side], {}).value_or(TextFile())));
        if (!lines.empty())
            lines.push_back(noteLine({}));
        lines.push_back(headingLine(printable(nameOfBytes(file.path))));
        std::ranges::move(differingLines(std::move(texts), false), std::back_inserter(lines));
    }
    return lines;
}

BothSides<CodeText> sideBySide(const CodeText &lines)
{
    BothSides<CodeText> columns;
    const auto level = [&columns] {
        const std::size_t longest = std::max(columns[Before].size(), columns[After].size());
        for (CodeText &column : columns)
            column.resize(longest);
    };
    for (const CodeLine &line : lines) {
        if (line.mark == Mark::None)
            level();
        for (const Side side : {Before, After}) {
            if (line.mark != markOfOnly(otherSide(side))) {
                columns[side].push_back(line);
                columns[side].back().numbers[otherSide(side)] = 0;
            }
        }
    }
    level();
    return columns;
}

} // namespace incmap
