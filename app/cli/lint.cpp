#include "cli/commands.h"

#include "base/tr.h"
#include "report/data/lintdata.h"
#include "report/reports.h"
#include "report/rulewords.h"

namespace incmap {

int runLint(const Arguments &arguments, Console &console)
{
    const Result<Lint> &lint = console.keep(
        lintPath(arguments.operands.first(), arguments.since, arguments.open, console.progress()));
    if (!lint)
        return console.fail(lint.error());
    console.hintAtSources(lint->release->input);
    if (!lint->rules) {
        // An error, or a check in CI would pass without checking.
        const ProjectFilePtr &file = lint->release->input.tree.project;
        console.fail(file ? Problem{file->name, 0,
                                    Tr::tr("this holds no rules; here are some to start from")}
                          : Problem{{},
                                    0,
                                    Tr::tr("there is no .incmap.toml in the project or the current "
                                           "folder; here is one to start from")});
        console.print(startingRulesText(*analyzeProject(*lint->release), lint->release->graph));
        return ExitError;
    }

    console.warn(lint->problems);
    if (arguments.format == u"sarif" && lint->violations.size() > mostSarifResults)
        console.warn({{{},
                       0,
                       Tr::tr("code scanning takes at most %1 results, so the rest are left out; "
                              "--format json has them all")
                           .arg(mostSarifResults)}});
    if (arguments.format == u"json" || arguments.format == u"sarif")
        console.print(arguments.format == u"json" ? lintJson(*lint) : lintSarif(*lint));
    else
        console.print(arguments.format == u"markdown" ? asMarkdown(lintReport(*lint))
                                                      : lintText(*lint));
    if (!lint->unread.empty() && !arguments.allowUnread)
        return console.failUnread(lint->unread);
    return lint->countCertain() > 0 ? ExitFinding : ExitSuccess;
}

} // namespace incmap
