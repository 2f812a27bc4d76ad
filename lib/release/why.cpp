#include "release/why.h"

#include "analysis/cuts.h"
#include "analysis/markedgraph.h"
#include "base/tr.h"

namespace incmap {
namespace {

Result<FileGraph> graphToAsk(const Release &release, const std::optional<QString> &from)
{
    const std::vector<GraphRef> graphs = graphsOf(release);
    const bool isOneGraph = release.subject != noFile || graphs.size() == 1;
    if (!from && !isOneGraph)
        return failure(release.input.description(), 0,
                       Tr::tr("this is a whole release; name a file with --from"));
    if (from
        && (!isOneGraph
            || (hasDirection(graphs.front().kind) && release.graph.findFiles(*from).size() == 1)))
        return fileNamed(release, *from).map([&](FileId file) {
            return completeGraphOf(release, file, GraphKind::Includes);
        });

    FileGraph graph = completeGraphOf(release, graphs.front().file, graphs.front().kind);
    if (!from)
        return graph;
    const std::vector<int> nodes = graph.find(*from);
    if (nodes.size() != 1)
        return failure(graph.file, 0, Tr::tr("no one box is named %1").arg(*from));
    if (hasDirection(graph.kind) && graph.nodes[nodes.front()].hasFile())
        return completeGraphOf(release, graph.nodes[nodes.front()].file, GraphKind::Includes);
    graph.root = nodes.front();
    graph.name = graph.nodes[graph.root].name;
    return graph;
}

void findSavings(WhyReport &report)
{
    if (!canCountSavings(report.graph))
        return;
    const Cuts cuts(report.graph, unmarkedGraph(report.graph).edgesMissingOn(After));
    for (const int edge : report.answer.reasons.shortest) {
        if (cuts.count(edge) > 0)
            report.savings.push_back({edge, cuts.count(edge)});
    }
}

void findSkippedLine(const IncludeGraph &graph, WhyReport &report)
{
    const QString &header = report.answer.header;
    for (const Node &node : report.graph.nodes) {
        if (!node.hasFile())
            continue;
        for (const Include &line : graph.files[node.file].skipped) {
            if (const QString tail = withoutLeadingDots(line.spelling);
                endsWithPath(tail, header) || endsWithPath(header, tail)) {
                report.skippedIn = node.name;
                report.skipped = line;
                return;
            }
        }
    }
}

} // namespace

Result<WhyReport> askWhy(const Release &release, const QString &header,
                         const std::optional<QString> &from)
{
    Result<FileGraph> graph = graphToAsk(release, from);
    if (!graph)
        return failure(graph.error());
    const bool isRerooted = from && !hasDirection(graph->kind);
    return whyIncluded(*graph, header, isRerooted).map([&](WhyAnswer &&answer) {
        WhyReport report{std::move(*graph), std::move(answer)};
        if (report.answer.node >= 0)
            findSavings(report);
        else if (report.graph.kind == GraphKind::Includes)
            findSkippedLine(release.graph, report);
        return report;
    });
}

Result<FileId> fileNamed(const Release &release, const QString &text)
{
    const std::vector<FileId> files = release.graph.findFiles(text);
    if (files.size() == 1)
        return files.front();
    if (files.empty())
        return failure(release.input.description(), 0, Tr::tr("no file is named %1").arg(text),
                       Problem::Cause::Missing);
    QStringList names;
    for (const FileId file : files)
        names.append(release.graph.files[file].path);
    return ambiguousName(text, names);
}

} // namespace incmap
