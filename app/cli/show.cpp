#include "cli/commands.h"

#include "model/tr.h"
#include "report/graphtext.h"
#include "report/json.h"

namespace incmap {
namespace {

/// Makes the graphs a batch at a time, so that a whole release need not fit in memory.
template<typename Use>
void forEachGraph(const Release &release, bool alone, Console &console, const Use &use)
{
    constexpr std::size_t batch = 64;
    for (std::size_t start = 0; start < release.graphs.size(); start += batch) {
        std::vector<Graph> graphs(std::min(batch, release.graphs.size() - start));
        forEachInParallel(graphs.size(), console.progress(), [&](std::size_t i) {
            const int index = release.graphs[start + i];
            graphs[i] = alone ? graphAlone(release, index) : graphOf(release, index);
        });
        use(graphs);
    }
}

QByteArray formatted(const Graph &graph, const QString &format)
{
    if (format == u"json")
        return graphJson(graph);
    return (format == u"dot" ? graphDot(graph) : graphText(graph)).toUtf8();
}

} // namespace

Result<ReleasePtr> loadOperand(const Arguments &arguments, Console &console)
{
    const Result<Target> target =
        openPath(arguments.operands.first(), arguments.open, console.progress());
    if (!target)
        return failure(target.error());
    Result<ReleasePtr> release =
        loadRelease(target->input, {.alone = arguments.alone}, console.progress());
    if (release && (*release)->graphs.empty() && target->before)
        release = loadRelease(*target->before, {.alone = arguments.alone}, console.progress());
    if (release && (*release)->graphs.empty()) {
        return failure((*release)->problems.empty()
                           ? Problem{target->input.description(), 0,
                                     Tr::tr("this patch changes no include graph")}
                           : (*release)->problems.front());
    }
    if (release)
        console.warn((*release)->problems);
    return release;
}

int runShow(const Arguments &arguments, Console &console)
{
    const Result<ReleasePtr> loaded = loadOperand(arguments, console);
    if (!loaded)
        return console.fail(loaded.error());
    const Release &release = **loaded;
    const bool alone = arguments.alone && release.input.file.empty();
    if (!release.input.file.empty()
        && release.drawings[release.graphs.front()].outline.boxes.empty())
        console.warn({{release.input.description(), 0, Tr::tr("this is an empty map")}});

    if (arguments.format == u"graphml") {
        std::vector<Graph> all;
        forEachGraph(release, alone, console, [&all](std::vector<Graph> &graphs) {
            std::ranges::move(graphs, std::back_inserter(all));
        });
        console.print(graphsGraphMl(all));
        return ExitSuccess;
    }

    const bool json = arguments.format == u"json";
    QByteArray separator;
    if (json) {
        separator = "{\"format\": " + QByteArray::number(jsonFormat) + ",\n\"problems\": "
                    + toJsonText(problemsJson(release.problems)) + ",\n\"maps\": [\n";
    }
    forEachGraph(release, alone, console, [&](const std::vector<Graph> &graphs) {
        std::vector<QByteArray> texts(graphs.size());
        forEachInParallel(graphs.size(), console.progress(), [&](std::size_t i) {
            texts[i] = formatted(graphs[i], arguments.format);
        });
        for (const QByteArray &text : texts)
            console.print(std::exchange(separator, json ? ",\n" : "\n") + text);
    });
    if (json)
        console.print(QByteArray("]}\n"));
    return ExitSuccess;
}

int runTextconv(const Arguments &arguments, Console &console)
{
    const QString &path = arguments.operands.first();
    const Result<Target> target = openPath(path, arguments.open, console.progress());
    if (target && target->input.file.empty())
        return console.fail(Problem{path, 0, Tr::tr("textconv takes one map")});
    const Result<ReleasePtr> release = target.and_then([&](const Target &opened) {
        return loadRelease(opened.input, {.alone = true}, console.progress());
    });
    if (!release)
        return console.fail(release.error());
    for (const int graph : (*release)->graphs)
        console.print(stableText(graphOf(**release, graph)));
    return ExitSuccess;
}

} // namespace incmap
