#include "cli/commands.h"

#include "report/data/json.h"
#include "report/reports.h"

namespace incmap {

int runWhy(const Arguments &arguments, Console &console)
{
    const Result<ReleasePtr> release =
        loadOperand(arguments, console, {.withSourceLines = true, .countsLines = true});
    const Result<WhyAnswerInGraph> why = release.and_then([&](const ReleasePtr &loaded) {
        return askWhy(*loaded, arguments.operands[1], arguments.from);
    });
    if (!why)
        return console.fail(why.error());
    if (arguments.format == u"json")
        console.print(whyJson(*why));
    else
        printReport(whyReport(*release, *why), arguments, console);
    return why->answer.node < 0 ? ExitFinding : ExitSuccess;
}

} // namespace incmap
