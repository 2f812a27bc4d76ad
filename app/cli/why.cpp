#include "cli/commands.h"

#include "analysis/filestats.h"
#include "model/tr.h"
#include "report/graphtext.h"
#include "report/json.h"

namespace incmap {
namespace {

tl::unexpected<Problem> ambiguous(const QString &text, QStringList names)
{
    names.sort();
    return failure({{},
                    0,
                    Tr::tr("%1 names several files; choose one").arg(text),
                    Problem::Cause::Other,
                    names});
}

/// The part of a graph that one of its files includes.
Result<Graph> rootedAt(Graph graph, const QString &from)
{
    const std::vector<int> nodes = graph.find(from);
    if (nodes.size() != 1)
        return failure(graph.file, 0, Tr::tr("no one box is named %1").arg(from));
    if (graph.kind == GraphKind::IncludedBy) {
        for (Edge &edge : graph.edges)
            std::swap(edge.parent, edge.child);
        graph.kind = GraphKind::Includes;
    }
    graph.root = nodes.front();
    graph.name = graph.nodes[graph.root].name;
    return graph;
}

Result<Graph> graphToAsk(const Release &release, const std::optional<QString> &from)
{
    if (!release.input.file.empty() || release.graphs.size() == 1) {
        Graph graph = graphOf(release, release.graphs.front());
        return from ? rootedAt(std::move(graph), *from) : graph;
    }
    if (!from)
        return failure(release.input.description(), 0,
                       Tr::tr("this is a whole release; name a file with --from"));
    const std::vector<FileId> files = release.findFiles(*from);
    if (files.empty())
        return failure(release.input.description(), 0, Tr::tr("no file is named %1").arg(*from));
    if (files.size() > 1) {
        QStringList names;
        for (const FileId file : files)
            names.append(release.catalog.file(file).name);
        return ambiguous(*from, names);
    }
    // The facts have no node limit; the file's own graph may know more when they are incomplete.
    Graph closure = closureOf(release, files.front());
    const int own = release.catalog.file(files.front()).graph(GraphKind::Includes);
    if (isExact(closure) || own < 0 || !release.drawings[own].isRead)
        return closure;
    Graph drawn = graphOf(release, own);
    return drawn.truncated ? closure : drawn;
}

} // namespace

int runWhy(const Arguments &arguments, Console &console)
{
    const Result<Graph> graph =
        loadOperand(arguments, console).and_then([&](const ReleasePtr &release) {
            return graphToAsk(*release, arguments.from);
        });
    if (!graph)
        return console.fail(graph.error());
    const QString &header = arguments.operands[1];
    std::vector<int> nodes = graph->find(header);
    if (arguments.from) {
        const Chains chains(*graph);
        std::erase_if(nodes, [&chains](int node) { return chains.depth(node) < 0; });
    }
    if (nodes.size() > 1) {
        QStringList names;
        for (const int node : nodes)
            names.append(graph->nodes[node].name);
        return console.fail(ambiguous(header, names).value());
    }
    const int node = nodes.empty() ? -1 : nodes.front();
    if (arguments.format == u"json")
        console.print(toJsonText(reasonsJson(*graph, node, header)) + '\n');
    else
        console.print(reasonsText(*graph, node, header));
    return node < 0 ? ExitFinding : ExitSuccess;
}

} // namespace incmap
