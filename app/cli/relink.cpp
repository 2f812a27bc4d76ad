#include "cli/commands.h"

#include "base/tr.h"
#include "cli/interrupts.h"
#include "report/data/checktext.h"

namespace incmap {

int runRelink(const Arguments &arguments, Console &console)
{
    if (!arguments.from || arguments.from->isEmpty() || !arguments.to)
        return console.fail(Tr::tr("relink needs --from with the text to replace, and --to"));
    OpenOptions options = arguments.open;
    options.needsMaps = true;
    const Result<std::vector<RelinkedFile>> files =
        openPath(arguments.operands[0], options, console.progress())
            .and_then([&](const Target &target) {
                return planRelink(target.input, *arguments.from, *arguments.to, console.progress());
            });
    std::optional<SaveFailure> failed;
    if (!files) {
        failed = {.problem = files.error()};
    } else if (arguments.write) {
        const DeferredInterrupts interrupts(console.progress());
        failed = writeRelinked(*files, console.progress());
    }
    if (failed)
        return arguments.write ? console.failToWrite(*failed) : console.fail(failed->problem);
    for (const RelinkedFile &file : *files)
        console.warn(file.deadLinks);
    if (arguments.format == u"json")
        console.print(relinkJson(*files, arguments.write));
    else
        console.print(relinkText(*files, arguments.write));
    return ExitSuccess;
}

} // namespace incmap
