#include "cli/commands.h"

#include "place/firstplace.h"
#include "release/blindspots.h"
#include "report/data/json.h"
#include "report/reports.h"

namespace incmap {

int runDiff(const Arguments &arguments, Console &console)
{
    const Result<BothSides<Input>> inputs =
        openBothSides(arguments.operands, arguments.open, console.progress());
    if (!inputs)
        return console.fail(inputs.error());
    LoadOptions options{{.alone = arguments.alone, .keepText = false}};
    options.countsLines = true;
    const Result<ComparisonPtr> compared =
        compareInputs((*inputs)[Before], (*inputs)[After], options, console.progress())
            .and_then([&](const ComparisonPtr &all) -> Result<ComparisonPtr> {
                return arguments.usersCode ? narrowedToUses(*all, *arguments.usersCode,
                                                            arguments.open, console.progress())
                                           : all;
            });
    if (!compared)
        return console.fail(compared.error());

    const Comparison &diff = *console.keep(*compared);
    console.hintAtSources((*inputs)[After]);
    console.warn(diff.problems());
    const DeclarationChangesPtr declarations =
        arguments.declarations ? console.keep(compareDeclarations(diff, console.progress()))
                               : nullptr;
    if (arguments.format == u"json") {
        console.print(diffJson(diff, *analyzeProject(diff, console.progress()), console.progress(),
                               declarations.get()));
    } else {
        const Result<Shown> &here = console.keep(
            openedOf(*compared, console.progress())
                .and_then([](const OpenedReleasePtr &opened) { return showFirst(opened); })
                .map([&declarations](Shown first) {
                    first.declarations = declarations;
                    return first;
                }));
        if (!here)
            return console.fail(here.error());
        printReport(console.keep(changesOf(*here)), arguments, console);
    }
    const bool found = arguments.failOnNewCycle
                           ? !diff.cycles[After].empty()
                           : diff.hasChanges || (declarations && !declarations->all.empty());
    if (found || arguments.allowUnread)
        return found ? ExitFinding : ExitSuccess;
    const std::vector<Problem> unread =
        arguments.failOnNewCycle ? unreadThatMayHideCycles(diff) : unreadThatMayHideChanges(diff);
    return unread.empty() ? ExitSuccess : console.failUnread(unread);
}

} // namespace incmap
