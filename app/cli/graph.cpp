#include "cli/commands.h"

#include "analysis/foldergraph.h"
#include "report/data/graphformats.h"
#include "report/data/json.h"
#include "report/reports.h"

namespace incmap {

int runGraph(const Arguments &arguments, Console &console)
{
    const Result<ReleasePtr> loaded =
        loadOperand(arguments, console,
                    {.withSourceLines = true,
                     .withRules = arguments.format == u"text" && arguments.depth == 0});
    if (!loaded)
        return console.fail(loaded.error());
    const Release &release = **loaded;
    const IncludeGraph folded =
        arguments.depth > 0 ? folderGraphOf(release.graph, arguments.depth) : IncludeGraph();
    const IncludeGraph &graph = arguments.depth > 0 ? folded : release.graph;

    if (arguments.format == u"text") {
        printReport(arguments.depth > 0 ? foldersReport(release.title(), folded)
                                        : detailsOf(wholeOf(openedOf(*loaded))),
                    arguments, console);
    } else if (arguments.format == u"json") {
        console.print(projectJson(release.title(), graph, release.problems,
                                  arguments.depth > 0 ? nullptr : analyzeProject(release).get()));
    } else if (const ExportedGraph exported(release.title(), graph);
               arguments.format == u"mermaid") {
        const QString chart = asMermaid(exported);
        console.warn(checkMermaidLimits(chart));
        console.print(chart);
    } else {
        console.print(arguments.format == u"dot" ? asDot(exported).toUtf8()
                                                 : asGraphMl({exported}));
    }
    return ExitSuccess;
}

} // namespace incmap
