#include "report/sections/sections.h"

#include "base/tr.h"
#include "compare/gaps.h"
#include "report/costwords.h"
#include "report/reports.h"
#include "report/words.h"

namespace incmap {
namespace {

void addFigure(Row &row, const Measure &measure, qint64 figure, qint64 whole)
{
    row.cells << measure.numberText(figure) + u'\t' + shareText(figure, whole);
    row.keys << figure;
}

Report costReportOn(const Shown &here, const Costs &costs)
{
    Report report{Tr::tr("Include costs"), named(here.opened->release(After).title())};
    report.addParagraph(totalText(costs));
    report.addParagraph(basisOfCostsText(here.opened->release(After).graph, costs));
    report.addParagraph(doubtsAboutCostsText(costs));
    addSetAside(report, here);
    return report;
}

} // namespace

QString costSummaryText(const OpenedRelease &opened, const Costs &costs, const CostOptions &options,
                        Progress &progress)
{
    QStringList sentences{totalText(costs)};
    const IncludeGraph &graph = opened.release(After).graph;
    if (opened.diff && opened.diff->countsAllGraphs && !opened.diff->usersCode) {
        const bool isComparable = costs.measure->isKnownIn(opened.release(Before).graph)
                                  && !hasGap(*opened.diff, *costs.measure, options.roots);
        const qint64 before =
            isComparable ? totalOf(opened.release(Before), {costs.measure, options.roots}, progress)
                         : 0;
        if (before > 0)
            sentences << (opened.isTrial() ? Tr::tr("That was %1 without the cuts, a change of %2.")
                                           : Tr::tr("That was %1 before, a change of %2."))
                             .arg(costs.measure->numberText(before),
                                  changeOfTotalText({before, costs.total}));
        else if (!isComparable)
            sentences << Tr::tr("The earlier release is not comparable.");
    }
    sentences << basisOfCostsText(graph, costs) << doubtsAboutCostsText(costs)
              << setAsideText(graph);
    sentences.removeAll(QString());
    return inShort(sentences.join(u' '));
}

std::vector<Row> rowsOfIncludeCosts(const Shown &here, const Costs &costs, const QString &filter)
{
    const IncludeGraph &graph = here.opened->release(After).graph;
    std::vector<Row> rows;
    for (const Costs::OfInclude &cost : costs.includes) {
        const QString &from = graph.files[cost.from].path;
        const QString &to = graph.files[cost.to].path;
        if (!from.contains(filter, Qt::CaseInsensitive)
            && !to.contains(filter, Qt::CaseInsensitive))
            continue;
        const Include &include = *graph.find(cost.from, cost.to);
        const QString includer = nameOf(here, {After, cost.from});
        const QString line =
            QStringLiteral("%1:%2").arg(displayName(from), QString::number(include.line));
        Row &row = rows.emplace_back(Row{
            .cells = {qualified(
                arrowBetween(include.line > 0 ? either(named(line), includer) : includer,
                             nameOf(here, {After, cost.to})),
                include.certain)},
            .item = cost.to,
            .file = {After, cost.from},
            .link = linkTo(here.atGraph({After, cost.from}, GraphKind::Includes, {After, cost.to})),
            .tooltip = {from, to},
            .keys = {0}});
        addFigure(row, *costs.measure, cost.saves, costs.total);
    }
    return rows;
}

std::vector<Row> rowsOfHeaderCosts(const Shown &here, const Costs &costs, const QString &filter)
{
    std::vector<Row> rows;
    for (const Costs::OfHeader &cost : costs.headers) {
        const FileRef header{After, cost.file};
        const File &file = here.opened->file(header);
        if (!file.path.contains(filter, Qt::CaseInsensitive))
            continue;
        Row &row = rows.emplace_back(
            Row{.cells = {nameOf(here, header)},
                .tone = file.isOutside() ? Row::Tone::Muted : Row::Tone::Plain,
                .file = header,
                .link = file.isProject() ? linkTo(here.atGraph(header, GraphKind::IncludedBy))
                                         : nullptr,
                .tooltip = {file.path},
                .keys = {0}});
        addFigure(row, *costs.measure, cost.saves, costs.total);
        addFigure(row, *filesMeasure(), cost.rebuilds, costs.roots);
        addFigure(row, *costs.measure, cost.pullsIn, costs.allHeaders);
    }
    return rows;
}

Report costReport(const Shown &here, const Costs &costs)
{
    Report report = costReportOn(here, costs);
    const auto addTable = [&report](const QString &heading, QStringList columns,
                                    std::vector<Row> rows) {
        report.addHeading(heading);
        report.rows.push_back({.cells = std::move(columns), .style = Row::Style::Columns});
        report.addList(std::move(rows));
    };
    const QString saves = Tr::tr("Saves") + u'\t' + Tr::tr("Share");
    addTable(Tr::tr("Includes, by what cutting each would save"), {Tr::tr("Include"), saves},
             rowsOfIncludeCosts(here, costs, {}));
    addTable(Tr::tr("Headers, by what would be saved if nothing included them"),
             {Tr::tr("Header"), saves, Tr::tr("Rebuilds") + u'\t' + Tr::tr("Of the roots"),
              Tr::tr("Pulls in") + u'\t' + Tr::tr("Of all")},
             rowsOfHeaderCosts(here, costs, {}));
    report.addNote(cutAdviceText());
    return report;
}

Report trialReport(const Shown &here, const Costs &costs, qint64 totalAfterCuts, int top)
{
    Report report = costReportOn(here, costs);
    report.addParagraph(totalsText({costs.total, totalAfterCuts}, *costs.measure));
    addTrial(report, here, top == 0 ? SIZE_MAX : std::size_t(top));
    report.addNote(cutAdviceText());
    return report;
}

} // namespace incmap
