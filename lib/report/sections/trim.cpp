#include "report/reports.h"

#include "base/tr.h"
#include "report/costwords.h"

namespace incmap {
namespace {

Row rowOfTried(const Trim::Include &include, const QString &note)
{
    const QString place =
        include.line > 0 ? QStringLiteral("%1:%2").arg(include.from, QString::number(include.line))
                         : include.from;
    return {.cells = {arrowBetween(namedFile(place), namedFile(include.to)),
                      linesMeasure()->numberText(std::max<qint64>(0, include.saves))},
            .note = note,
            .tooltip = {place, include.to}};
}

QString whatTakesItsPlaceText(const Trim::Edit &edit)
{
    QStringList files;
    for (const Cut &move : edit.moves)
        files << namedFile(move.from);
    files.removeDuplicates();
    const QString here =
        edit.replacements.isEmpty()
            ? Tr::tr("deleted")
            : Tr::tr("replaced with %1").arg(someOf(eachOf(edit.replacements, named), 4));
    return files.isEmpty() ? here
                           : Tr::tr("%1, with includes added to %2").arg(here, someOf(files, 4));
}

QString scopeOfChecksText(const Trim &trim)
{
    QStringList sentences{
        Tr::tr("Only the configuration in the compilation database was checked.")};
    QStringList unchecked;
    for (const Trim::ChangedFile &file : trim.files) {
        if (!file.isCompiled)
            unchecked << namedFile(nameOfBytes(file.path));
    }
    if (!unchecked.isEmpty())
        sentences << Tr::tr("It has no command for %1; there the patch only adds includes that "
                            "came through others before.")
                         .arg(someOf(unchecked, 4));
    if (!trim.lighterHeaders.empty())
        sentences << Tr::tr(
            "Code outside the project may rely on what the public headers brought in.");
    return sentences.join(u' ');
}

} // namespace

Report trimReport(const QString &title, const Trim &trim, int top)
{
    Report report{Tr::tr("Trimmed includes"), named(title)};
    const Measure &measure = *linesMeasure();
    if (trim.edits.empty()) {
        const std::array texts{Tr::tr("No include could be trimmed."),
                               Tr::tr("The time ran out before any edit was checked."),
                               Tr::tr("It was stopped before any cut was checked.")};
        report.addParagraph(texts[std::size_t(trim.end)], Row::Tone::Plain);
    } else {
        const auto [before, after] = numbersText(trim.lines, measure);
        report.addFigures(
            {arrowBetween(before, after),
             Tr::tr("lines that the compiler reads (%1)").arg(changeOfTotalText(trim.lines))},
            totalsText(trim.lines, measure));
        report.addParagraph(Tr::tr("The patch makes %1 of the %Ln cut(s) that were tried.", nullptr,
                                   int(trim.edits.size() + trim.failures.size()))
                                    .arg(trim.edits.size())
                                + u' '
                                + Tr::tr("%1 measured it, and compiled the %Ln unit(s) that it "
                                         "touches with no new warning.",
                                         nullptr, trim.checkedUnits)
                                      .arg(trim.compilers.join(Tr::tr(", ", "joins a list"))),
                            Row::Tone::Plain);
        report.addParagraph(scopeOfChecksText(trim));
        if (trim.end != Trim::End::Finished)
            report.addParagraph(trim.end == Trim::End::Stopped
                                    ? Tr::tr("It was stopped early, and this is the patch so far.")
                                    : Tr::tr("The time ran out before every include was tried."));
    }
    if (trim.end == Trim::End::OutOfTime)
        report.addParagraph(
            onlyInFull(Tr::tr("%1 gives it more.").arg(named(QStringLiteral("--time-limit")))));
    if (!trim.problems.empty())
        report.addParagraph(Tr::tr("%Ln unit(s) do not compile as they are, and were not checked.",
                                   nullptr, int(trim.problems.size())),
                            Row::Tone::Danger);

    std::vector<Row> edits;
    edits.reserve(trim.edits.size());
    for (const Trim::Edit &edit : trim.edits)
        edits.push_back(rowOfTried(edit.include, whatTakesItsPlaceText(edit)));
    report.addSection(counted(Tr::tr("Edits, with the lines that each saves"), trim.edits.size()),
                      std::move(edits));

    std::vector<Row> failures;
    for (const Trim::Failure &failure :
         std::span(trim.failures)
             .first(top == 0 ? trim.failures.size()
                             : std::min<std::size_t>(top, trim.failures.size())))
        failures.push_back(rowOfTried(failure.include, printable(failure.reason)));
    const std::size_t listed = failures.size();
    report.addSection(counted(Tr::tr("Includes that stay"), trim.failures.size()),
                      std::move(failures));
    if (listed < trim.failures.size())
        report.addParagraph(Tr::tr("Only the first %L1 are listed.").arg(listed));

    std::vector<Row> headers;
    headers.reserve(trim.lighterHeaders.size());
    for (const Trim::LighterHeader &header : trim.lighterHeaders)
        headers.push_back({.cells = {namedFile(header.path),
                                     arrowBetween(measure.numberText(header.lines[Before]),
                                                  measure.numberText(header.lines[After]))},
                           .note = Tr::tr("no longer brings in %1")
                                       .arg(someOf(eachOf(header.lostHeaders, namedFile), 6))});
    report.addSection(
        counted(Tr::tr("Public headers that now bring in less"), trim.lighterHeaders.size()),
        std::move(headers), 4);
    return report;
}

} // namespace incmap
