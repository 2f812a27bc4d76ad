#include "analysis/weighedgraph.h"

#include "analysis/reach.h"

namespace incmap {
namespace {

Digraph::Pairs includesFollowed(const IncludeGraph &graph, const Measure &measure,
                                Language language)
{
    Digraph::Pairs ends;
    for (FileId id = 0; id < graph.size(); ++id) {
        for (const Include &include : graph.files[id].includes) {
            if (measure.follows(include, language))
                ends.emplace_back(id, include.to);
        }
    }
    return ends;
}

std::vector<const File *> addressesOfFiles(const IncludeGraph &graph)
{
    std::vector<const File *> files;
    files.reserve(graph.files.size());
    for (const File &file : graph.files)
        files.push_back(&file);
    return files;
}

} // namespace

WeighedGraph::WeighedGraph(Digraph::Pairs includes, const std::vector<const File *> &files,
                           const Measure &measure, Language language, const StandardTable *table)
    : ends(std::move(includes))
    , includeCount(ends.size())
{
    const auto firstPart = int(files.size());
    for (int vertex = 0; vertex < firstPart; ++vertex) {
        weights.push_back(measure.weigh(*files[vertex], language).value_or(0));
        if (!table || files[vertex]->isProject())
            continue;
        for (const int part : table->headers.value(files[vertex]->path))
            ends.emplace_back(vertex, firstPart + part);
    }
    for (std::size_t index = 0; table && index < table->parts.size(); ++index) {
        for (const int below : table->parts[index].below)
            ends.emplace_back(int(weights.size()), firstPart + below);
        weights.push_back(table->parts[index].lines);
    }
    arcs = {int(weights.size()), ends};
}

WeighedGraph::WeighedGraph(const IncludeGraph &graph, const Measure &measure, Language language)
    : WeighedGraph(includesFollowed(graph, measure, language), addressesOfFiles(graph), measure,
                   language, measure.tableOf(graph, language))
{}

WeighedGraph::WeighedGraph(const IncludeGraph &graph, const MeasuredUnit &unit)
    : weights(unit.lines.begin(), unit.lines.end())
{
    Digraph::Pairs others;
    for (const auto &[from, to] : unit.includes) {
        if (unit.files[from] == noFile || unit.files[to] == noFile)
            others.emplace_back(from, to);
        else if (graph.find(unit.files[from], unit.files[to]))
            ends.emplace_back(from, to);
    }
    includeCount = ends.size();
    ends.insert(ends.end(), others.begin(), others.end());
    arcs = {int(weights.size()), ends};
}

qint64 WeighedGraph::weightFrom(int vertex) const
{
    qint64 sum = 0;
    for (const int reached : arcs.reachable(vertex))
        sum += weights[reached];
    return sum;
}

const MeasuredUnit *measuredUnitOf(const IncludeGraph &graph, const Measure &measure, FileId file)
{
    const Measurement *measured = measure.measurementOf(graph);
    const int unit = measured ? measured->unitOf.value(file, -1) : -1;
    return unit < 0 ? nullptr : &measured->units[unit];
}

std::vector<qint64> pulledInByEach(const IncludeGraph &graph, const Measure &measure,
                                   const Progress &progress)
{
    ByLanguage<std::vector<qint64>> sums;
    std::vector<qint64> pulledIn;
    for (FileId id = 0; id < graph.size(); ++id) {
        const Language language = graph.languageOf(graph.files[id]);
        if (sums[language].empty()) {
            const WeighedGraph weighed(graph, measure, language);
            sums[language] = reachSums(weighed.arcs, weighed.weights, progress);
            for (FileId each = 0; each < graph.size() && !measure.countsOwnWeight(); ++each)
                sums[language][each] -= weighed.weights[each];
        }
        const MeasuredUnit *unit = measuredUnitOf(graph, measure, id);
        pulledIn.push_back(unit ? WeighedGraph(graph, *unit).weightFrom(unit->vertexOf(id))
                                : sums[language][id]);
    }
    return pulledIn;
}

} // namespace incmap
