#include "release/why.h"

#include "analysis/costs.h"
#include "analysis/cuts.h"
#include "analysis/fewestcuts.h"
#include "analysis/markedgraph.h"
#include "base/tr.h"

namespace incmap {
namespace {

/// The name that the graph has for a path as the compiler or a shell would write it: through links,
/// from the top of the disk, or to a file that the project leaves out.
QString nameInGraph(const Release &release, const QString &text)
{
    if (!release.graph.hasEveryFile || release.graph.outsideHeaders.contains(text))
        return text;
    const QString &place = release.input.tree.place;
    const QString path = nameOfBytes(
        realPathIn(*release.input.source,
                   (isAbsolutePath(text) && liesIn(text, place) ? text.mid(place.size()) : text)
                       .toStdString()));
    const auto named = std::ranges::find_if(release.graph.files, [&path](const File &file) {
        return file.isProject() ? file.path == path : file.foundAt.contains(path);
    });
    return path.isEmpty() || named == release.graph.files.end() ? text : named->path;
}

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

void findSavings(const IncludeGraph &graph, WhyAnswerInGraph &why)
{
    if (!canCountSavings(why.graph))
        return;
    const Cuts cuts(why.graph, unmarkedGraph(why.graph).edgesMissingOn(After));
    const std::optional<LinesOfGraph> lines = linesOfGraph(graph, why.graph);
    for (const int edge : why.answer.reasons.shortest) {
        if (cuts.count(edge) > 0)
            why.savings.push_back({edge, cuts.count(edge),
                                   lines ? std::optional(lines->ofEdge[edge]) : std::nullopt});
    }
}

void findCuts(const IncludeGraph &graph, WhyAnswerInGraph &why)
{
    if (why.graph.root >= 0)
        why.cut = minimumCut(why.graph, why.graph.root, why.answer.node);
    const FileId header = why.graph.nodes[why.answer.node].file;
    const Digraph includes(graph, true);
    for (const std::vector<FileId> &cycle : cyclesOf(includes)) {
        for (const auto &[from, to] : std::ranges::count(cycle, header) > 0
                                          ? includesThatBreak(cycle, includes)
                                          : Digraph::Pairs())
            why.cycleCut.push_back(cutOf(graph, from, to));
    }
}

void findSkippedLine(const IncludeGraph &graph, WhyAnswerInGraph &why)
{
    const QString &header = why.answer.header;
    for (const Node &node : why.graph.nodes) {
        if (!node.hasFile())
            continue;
        for (const Include &line : graph.files[node.file].skipped) {
            if (const QString tail = withoutLeadingDots(line.spelling);
                endsWithPath(tail, header) || endsWithPath(header, tail)) {
                why.skippedIn = node.name;
                why.skipped = line;
                return;
            }
        }
    }
}

} // namespace

Result<WhyAnswerInGraph> askWhy(const Release &release, const QString &header,
                                const std::optional<QString> &from)
{
    Result<FileGraph> graph =
        graphToAsk(release, from ? std::optional(nameInGraph(release, *from)) : from);
    if (!graph)
        return failure(graph.error());
    const bool isRerooted = from && !hasDirection(graph->kind);
    const QString name = nameInGraph(release, header);
    const bool isWholePath = std::ranges::any_of(release.graph.files, [&name](const File &file) {
        return file.isProject() && file.hasWholePath && file.path == name;
    });
    return whyIncluded(*graph, name, {isWholePath, isRerooted}).map([&](WhyAnswer &&answer) {
        WhyAnswerInGraph why{std::move(*graph), std::move(answer)};
        if (why.answer.node >= 0) {
            findSavings(release.graph, why);
            findCuts(release.graph, why);
        } else if (why.graph.kind == GraphKind::Includes)
            findSkippedLine(release.graph, why);
        return why;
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
