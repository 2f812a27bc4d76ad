#include "cli/commands.h"

#include "base/tr.h"
#include "report/checktext.h"

namespace incmap {

int runRelink(const Arguments &arguments, Console &console)
{
    if (!arguments.from || arguments.from->isEmpty() || !arguments.to)
        return console.fail(Tr::tr("relink needs --from with the text to replace, and --to"));
    const Result<std::vector<RelinkedFile>> files =
        openPath(arguments.operands[0], arguments.open, console.progress())
            .and_then([&](const Target &target) {
                return planRelink(target.input, *arguments.from, *arguments.to, console.progress());
            });
    std::optional<SaveFailure> failed;
    if (!files)
        failed = {.problem = files.error()};
    else if (arguments.write)
        failed = writeRelinked(*files);
    if (failed) {
        console.fail(failed->problem);
        if (!failed->leftChanged.isEmpty())
            return console.fail({{},
                                 0,
                                 Tr::tr("these files were changed, and could not be put back"),
                                 Problem::Cause::Other,
                                 failed->leftChanged});
        return arguments.write ? console.fail(Tr::tr("no file was changed")) : ExitError;
    }
    for (const RelinkedFile &file : *files)
        console.warn(file.deadLinks);
    if (arguments.format == u"json")
        console.print(relinkJson(*files, arguments.write));
    else
        console.print(relinkText(*files, arguments.write));
    return ExitSuccess;
}

} // namespace incmap
