#include "compiler/measuring.h"

#include "base/text.h"
#include "base/tr.h"
#include "code/lexer.h"
#include "compiler/measuredgraph.h"
#include "compiler/tracecache.h"
#include "tree/disktree.h"

namespace incmap {
namespace {

/// A generated file that includes the project's sources.
bool isUnityBuild(const QString &path)
{
    const QByteArray text =
        DiskTree(QStringLiteral("/"), true).read(path.mid(1).toStdString()).value_or(QByteArray());
    return std::ranges::any_of(scanSource(text).includes, [](const IncludeLine &line) {
        return isSourceFile(fromUtf8(line.spelling)) && !contains(line.spelling, "moc_");
    });
}

/// The first command of each file. Only tests compile a library of headers.
std::vector<int> unitsToMeasure(const Build &build, const IncludeGraph &graph)
{
    const bool hasCode = std::ranges::any_of(
        graph.files, [](const File &file) { return file.isUnit && file.counts(); });
    std::vector<int> wanted;
    QSet<QString> seen;
    for (int index = 0; index < std::ssize(build.units()); ++index) {
        const Build::Unit &unit = build.units()[index];
        if (!seen.contains(build.nameOf(index))
            && (unit.file == noFile ? isUnityBuild(unit.command.file)
                                    : !hasCode || graph.files[unit.file].counts()))
            wanted.push_back(index);
        seen.insert(build.nameOf(index));
    }
    return wanted;
}

} // namespace

Result<void> measureSources(const Input &input, ImportedSources &sources, Progress &progress)
{
    const auto finished = qScopeGuard([&progress] { progress.describe({}); });
    const Result<std::unique_ptr<Build>> opened =
        Build::open(input, sources.files, false, progress);
    if (!opened)
        return failure(opened.error());
    Build &build = **opened;
    const std::vector<int> units = unitsToMeasure(build, sources.graph);
    const TraceCache cache(build, *input.source, sources, progress);
    Readings readings(build.paths());
    std::vector<Result<Readings::Unit>> results(build.units().size(), cancellation());
    // Reading one file is one step.
    constexpr int stepsOfUnit = 500;
    std::atomic<int> done = 0;
    const auto take = [&](int unit, const Result<Trace> &trace) {
        results[unit] = trace.map([&readings](const Trace &each) { return readings.add(each); });
        progress.advance(stepsOfUnit);
        progress.describe(Tr::tr("Measuring: %1 of %2").arg(++done).arg(units.size()));
    };
    progress.expect(std::ssize(units) * stepsOfUnit);
    forEachOnAllCores(units.size(), progress, [&](std::size_t i) {
        if (const std::optional<Trace> kept = cache.find(units[i]))
            take(units[i], *kept);
    });
    std::vector<int> changed = units;
    std::erase_if(changed, [&results](int unit) { return results[unit].has_value(); });
    build.traceAll(changed, progress, [&](int unit, const Result<Trace> &trace) {
        if (trace)
            cache.keep(unit, *trace);
        take(unit, trace);
    });
    if (progress.isCancelled())
        return cancellation();

    std::vector<Readings::Unit> read;
    Measurement measurement{build.compilerNames()};
    for (const int unit : units) {
        if (results[unit]) {
            read.push_back(std::move(*results[unit]));
            continue;
        }
        const QString &file = measurement.failedUnits.emplace_back(build.nameOf(unit));
        const Problem &error = results[unit].error();
        sources.problems.push_back({file, 0,
                                    Tr::tr("this could not be measured: %1")
                                        .arg(error.line == 0 ? error.message : error.text())});
    }
    if (units.empty())
        return failure(input.tree.compileCommands, 0,
                       Tr::tr("none of these commands compiles a file of this tree"));
    if (read.empty())
        return failure(sources.problems[sources.problems.size() - units.size()]);
    adoptReadings(sources, *input.source, readings, read, std::move(measurement));
    return {};
}

} // namespace incmap
