#include "compiler/measuredgraph.h"

#include "base/text.h"
#include "code/lexer.h"

#include <set>

namespace incmap {
namespace {

QString spellingOf(const TracedInclude &include)
{
    return nameOfBytes(include.line == 0 ? baseName(include.spelling()) : include.spelling());
}

/// For each include that stands in the project, the file or the outside header that it leads to.
std::vector<FileId> targetsOf(const Readings &readings, IncludeGraph &graph)
{
    // GCC reads stdc-predef.h before every source, though nobody asked for it.
    const auto isAsked = [&](const TracedInclude &include) {
        return readings.isProject(include.from)
               && (include.line > 0 || readings.isProject(include.to)
                   || graph.outsideHeaders.contains(spellingOf(include)));
    };
    std::set<QString> added;
    for (const TracedInclude &include : readings.includes()) {
        if (isAsked(include) && !readings.isProject(include.to)
            && !graph.outsideHeaders.contains(spellingOf(include)))
            added.insert(spellingOf(include));
    }
    for (const QString &name : added) {
        graph.outsideHeaders.insert(name, graph.size());
        graph.files.push_back({.kind = File::Kind::Outside, .path = name});
    }
    std::vector<FileId> targets;
    for (const TracedInclude &include : readings.includes())
        targets.push_back(!isAsked(include) ? noFile
                          : readings.isProject(include.to)
                              ? include.to
                              : graph.outsideHeaders.value(spellingOf(include)));
    return targets;
}

/// An `#include MACRO` in a branch that no unit took may still stand for any file.
void resolveMacros(File &file, std::vector<Include> &followed, const QByteArray &text)
{
    file.hasUnknownIncludes = false;
    for (const IncludeLine &line : scanSource(text).includes) {
        bool isKnown = !line.spelling.empty() || line.disabled;
        for (Include &include : followed) {
            if (include.line == line.line) {
                include.condition = line.condition;
                isKnown = true;
            }
        }
        file.hasUnknownIncludes = file.hasUnknownIncludes || !isKnown;
    }
}

void keepFollowed(File &file, std::vector<Include> followed)
{
    std::ranges::sort(followed, {},
                      [](const Include &include) { return std::pair(include.to, include.line); });
    const auto isFollowed = [&followed](const Include &include) {
        return std::ranges::binary_search(followed, include.to, {}, &Include::to);
    };
    QSet<QString> spellings;
    for (const Include &include : followed)
        spellings.insert(include.spelling);
    // These were guesses, and the compiler found another file.
    std::erase_if(file.includes, [&](const Include &include) {
        return !include.certain && !isFollowed(include) && spellings.contains(include.spelling);
    });
    std::set<FileId> known;
    for (Include &include : file.includes) {
        include.isDead = {!isFollowed(include), !isFollowed(include)};
        include.certain = include.certain || (isFollowed(include) && include.builds.isNull());
        known.insert(include.to);
    }
    const std::size_t written = file.includes.size();
    std::ranges::copy_if(
        followed, std::back_inserter(file.includes),
        [&known](const Include &include) { return known.insert(include.to).second; });
    if (file.includes.size() == written)
        return;
    std::ranges::stable_sort(file.includes, {}, &Include::line);
    for (int position = 0; Include & include : file.includes)
        include.position = position++;
    std::ranges::sort(file.includes, {}, &Include::to);
}

void addParts(Measurement &measurement, const Readings &readings, const IncludeGraph &graph,
              const std::vector<FileId> &targets)
{
    const int first = readings.projectFiles();
    for (int file = first; file < std::ssize(readings.paths()); ++file) {
        measurement.outside.parts.push_back({readings.linesOf(file)});
        measurement.pathsOfParts.push_back(readings.paths()[file]);
    }
    for (std::size_t index = 0; const TracedInclude &include : readings.includes()) {
        const FileId target = targets[index++];
        if (readings.isProject(include.to))
            continue;
        if (target != noFile)
            measurement.outside.headers[graph.files[target].path].push_back(include.to - first);
        else if (!readings.isProject(include.from))
            measurement.outside.parts[include.from - first].below.push_back(include.to - first);
    }
    measurement.dropRepeats();
}

void addUnit(Measurement &measurement, const Readings &readings, const Readings::Unit &unit,
             const IncludeGraph &graph, const std::vector<FileId> &targets)
{
    MeasuredUnit measured{.lines = unit.lines};
    QHash<int, int> vertices;
    for (const int file : unit.files) {
        vertices.insert(file, int(measured.files.size()));
        measured.files.push_back(readings.isProject(file) ? file : noFile);
    }
    std::vector<FileId> sources{measured.files.front()};
    QHash<FileId, int> headers;
    std::set<std::pair<int, int>> ends;
    for (const int index : unit.includes) {
        const TracedInclude &include = readings.includes()[index];
        int from = vertices.value(include.from);
        if (from == 0 && measured.files.front() == noFile && readings.isProject(include.to)
            && graph.files[include.to].isUnit)
            sources.push_back(include.to);
        if (const FileId header = targets[index];
            header != noFile && graph.files[header].isOutside()) {
            if (!headers.contains(header)) {
                headers.insert(header, int(measured.files.size()));
                measured.files.push_back(header);
                measured.lines.push_back(0);
            }
            ends.emplace(from, headers.value(header));
            from = headers.value(header);
        }
        ends.emplace(from, vertices.value(include.to));
    }
    measured.includes.assign(ends.begin(), ends.end());
    for (const FileId source : sources)
        measurement.unitOf.insert(source, int(measurement.units.size()));
    measurement.units.push_back(std::move(measured));
}

} // namespace

void adoptReadings(ImportedSources &sources, const FileTree &tree, const Readings &readings,
                   const std::vector<Readings::Unit> &units, Measurement measurement)
{
    IncludeGraph &graph = sources.graph;
    const std::vector<FileId> targets = targetsOf(readings, graph);
    std::vector<std::vector<int>> byFile(readings.projectFiles());
    for (int index = 0; const TracedInclude &include : readings.includes()) {
        if (targets[index] != noFile)
            byFile[include.from].push_back(index);
        ++index;
    }
    for (FileId id = 0; id < readings.projectFiles(); ++id) {
        File &file = graph.files[id];
        file.codeLines.reset();
        if (!readings.isRead(id))
            continue;
        file.codeLines = {readings.linesOf(id), readings.linesOf(id)};
        std::vector<Include> followed;
        for (const int index : byFile[id]) {
            const TracedInclude &include = readings.includes()[index];
            followed.push_back(
                {targets[index], true, Evidence::Code, spellingOf(include), include.line});
        }
        if (file.hasUnknownIncludes)
            resolveMacros(file, followed,
                          tree.readText(sources.files.paths[id]).value_or(TextFile()).text);
        keepFollowed(file, followed);
    }
    addParts(measurement, readings, graph, targets);
    for (const Readings::Unit &unit : units)
        addUnit(measurement, readings, unit, graph, targets);
    graph.measured = std::make_shared<const Measurement>(std::move(measurement));
}

} // namespace incmap
