#include "cli/commands.h"

#include "report/data/costdata.h"
#include "report/reports.h"

namespace incmap {
namespace {

Result<Shown> withCutsTried(const ReleasePtr &release, const QStringList &texts, Progress &progress)
{
    const Shown uncut = wholeOf(openedOf(release, !texts.isEmpty()));
    Place place = uncut.place;
    for (const QString &text : texts) {
        const Result<Cut> cut = parseCut(release->graph, text);
        if (!cut)
            return failure(cut.error());
        place = place.cutting({*cut});
    }
    return texts.isEmpty() ? uncut : show(place, uncut.opened, progress);
}

} // namespace

int runCost(const Arguments &arguments, Console &console)
{
    Progress &progress = console.progress();
    const Result<ReleasePtr> loaded =
        loadOperand(arguments, console, {.withSourceLines = true, .countsLines = true});
    if (!loaded)
        return console.fail(loaded.error());
    const Release &release = **loaded;
    const Result<Costs> costs = costsOf(release, arguments.cost, progress);
    if (!costs)
        return console.fail({release.input.description(), 0, costs.error().message});
    const Result<Shown> here = withCutsTried(*loaded, arguments.cuts, progress);
    if (!here)
        return console.fail(here.error());

    CostData data{release, costs->best(arguments.top)};
    if (here->opened->isTrial()) {
        data.totalAfterCuts =
            totalOf(here->opened->release(After), {costs->measure, arguments.cost.roots}, progress);
        data.losses = here->opened->project->lostHeaders;
    }
    if (arguments.format == u"json")
        console.print(costJson(data));
    else if (arguments.format == u"csv")
        console.print(costCsv(data));
    else
        printReport(data.totalAfterCuts
                        ? trialReport(*here, *costs, *data.totalAfterCuts, arguments.top)
                        : costReport(*here, data.costs),
                    arguments, console);
    return ExitSuccess;
}

} // namespace incmap
