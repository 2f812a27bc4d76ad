#include "cli/commands.h"

#include "base/tr.h"
#include "cli/interrupts.h"
#include "code/database.h"
#include "report/data/trimdata.h"
#include "report/reports.h"

namespace incmap {

int runTrim(const Arguments &given, Console &console)
{
    if (given.open.compileCommands.isEmpty()) {
        const QString found = likelyDatabaseOf(given.operands.first());
        return console.fail(found.isEmpty()
                                ? Tr::tr("trim needs --compile-commands; CMake writes that file if "
                                         "you give it -DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
                                : Tr::tr("trim needs --compile-commands, such as %1").arg(found));
    }
    // It measures in any case.
    Arguments arguments = given;
    arguments.open.compiling.measures = false;
    arguments.open.reading = arguments.open.reading.value_or(Reading::Sources);
    const DeferredInterrupts interrupts(console.progress());
    const Result<ReleasePtr> loaded = loadOperand(arguments, console, {});
    if (!loaded)
        return console.fail(loaded.error());
    const Release &release = **loaded;
    if (arguments.write && release.input.source->localPath({}).isEmpty())
        return console.fail(
            {release.input.description(), 0, Tr::tr("--write needs a folder on disk")});
    TrimOptions options{.timeLimit = arguments.timeLimit};
    for (const QString &text : arguments.cuts) {
        const Result<Cut> cut = parseCut(release.graph, text);
        if (!cut)
            return console.fail(cut.error());
        options.cuts.push_back(*cut);
    }
    Result<Trim> trim = trimIncludes(release, options, console.progress());
    if (!trim)
        return console.fail(trim.error());
    DeferredInterrupts::forget();

    const bool writes = arguments.write && trim->end != Trim::End::Stopped;
    const std::optional<SaveFailure> failed = writes ? writeTrim(release, *trim) : std::nullopt;
    const QString summary = asText(trimReport(release.title(), *trim, arguments.top));
    console.warn(trim->problems);
    trim->problems.insert(trim->problems.begin(), release.problems.begin(), release.problems.end());
    if (arguments.format == u"json") {
        console.print(trimJson(*trim, writes && !failed));
    } else {
        console.print(trim->patch());
        console.remark(summary);
    }
    if (failed)
        return console.failToWrite(*failed);
    if (arguments.write && !writes)
        return console.fail(Tr::tr("no file was changed"));
    return ExitSuccess;
}

} // namespace incmap
