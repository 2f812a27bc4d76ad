#include "cli/commands.h"

#include "report/graphtext.h"
#include "report/json.h"

namespace incmap {

int runWhy(const Arguments &arguments, Console &console)
{
    const Result<WhyReport> report =
        loadOperand(arguments, console).and_then([&](const Release &release) {
            return askWhy(release, arguments.operands[1], arguments.from);
        });
    if (!report)
        return console.fail(report.error());
    if (arguments.format == u"json")
        console.print(whyJson(*report));
    else
        console.print(whyText(*report));
    return report->answer.node < 0 ? ExitFinding : ExitSuccess;
}

} // namespace incmap
