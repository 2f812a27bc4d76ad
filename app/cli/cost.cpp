#include "cli/commands.h"

#include "report/costtext.h"

namespace incmap {
namespace {

Result<void> addCuts(CostReport &report, const Arguments &arguments, Progress &progress)
{
    for (const QString &text : arguments.cuts) {
        const Result<Cut> cut = parseCut(report.release.graph, text);
        if (!cut)
            return failure(cut.error());
        if (std::ranges::count(report.cuts, *cut) == 0)
            report.cuts.push_back(*cut);
    }
    return compareWithCuts(report.release, report.cuts, progress)
        .map([&](const ReleaseDiffPtr &diff) {
            report.totalAfterCuts = totalOf(diff->graph(After), arguments.cost, progress);
            report.losses = analyzeProject(*diff, progress)->lostHeaders;
        });
}

} // namespace

int runCost(const Arguments &arguments, Console &console)
{
    const Result<Release> &release = console.keep(loadOperand(arguments, console));
    if (!release)
        return console.fail(release.error());
    Result<Costs> costs = costsOf(release->graph, arguments.cost, console.progress());
    if (!costs)
        return console.fail({release->input.description(), 0, costs.error().message});
    CostReport report{*release, std::move(*costs), arguments.top};
    if (const Result<void> cut = arguments.cuts.isEmpty()
                                     ? Result<void>()
                                     : addCuts(report, arguments, console.progress());
        !cut)
        return console.fail(cut.error());

    if (arguments.format == u"json")
        console.print(costJson(report));
    else if (arguments.format == u"csv")
        console.print(costCsv(report));
    else
        console.print(arguments.format == u"markdown" ? costMarkdown(report) : costText(report));
    return ExitSuccess;
}

} // namespace incmap
