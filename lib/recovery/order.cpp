#include "recovery/order.h"

#include "recovery/mapcontext.h"
#include "recovery/writerguess.h"

namespace incmap {
namespace {

void addWriters(const Outline &outline, const BoxOrder &order, const BoxOrder::Writers &writers,
                const WriterGuess::May &may, bool trusted, Graph &graph)
{
    std::vector<int> lowestParent(order.size(), order.size());
    for (const Edge &edge : graph.edges) {
        if (edge.certain)
            lowerCeiling(order, edge.parent, edge.child, lowestParent);
    }
    std::vector<std::pair<int, int>> likely;
    for (const Edge &edge : graph.edges) {
        if (!edge.certain)
            likely.emplace_back(edge.parent, edge.child);
    }
    std::sort(likely.begin(), likely.end());

    std::optional<WriterGuess> guess;
    for (int at = 1; at < order.size(); ++at) {
        const int rank = order.sequence()[at];
        const int child = order.box(rank);
        const bool first =
            at == 1 && outline.boxes[child].number == 2 && order.isIntactAmongLinked();
        const bool certain = (trusted && writers.isProved(rank)) || first;
        if (!certain && !guess)
            guess.emplace(outline, order, writers, may);
        const int writer = certain ? writers.high[rank] : guess->best(rank);
        if (certain)
            graph.nodes[child].candidates = {order.box(writer)};
        else if (order.isIntactAmongLinked())
            graph.nodes[child].candidates = guess->candidates(rank);
        const bool known =
            trusted ? lowestParent[rank] == writer : lowestParent[rank] < order.size();
        if (!known
            && !std::binary_search(likely.begin(), likely.end(),
                                   std::pair(order.box(writer), child)))
            graph.edges.push_back({order.box(writer), child, certain, Evidence::Order});
    }
}

/// Adds the known edges, and says how complete they are for each node.
void addFacts(const Outline &outline, const IncludeFacts &facts, Graph &graph)
{
    const bool inverse = outline.kind == GraphKind::IncludedBy;
    std::vector<char> doubtful(graph.nodes.size());
    graph.edges.reserve(graph.nodes.size() * 3);
    forEachFact(outline, facts, [&](int parent, int child, const Include &include) {
        if (include.isPresent()) {
            graph.edges.push_back(
                {parent, child, include.belief == Belief::Certain, include.evidence});
            graph.evidence = std::min(graph.evidence, std::max(include.evidence, Evidence::Pages));
        }
        doubtful[parent] |=
            char(include.belief == Belief::Possible || include.belief == Belief::Likely);
    });

    const auto isUnlinked = [](const Node &node) { return !node.hasFile(); };
    const bool anyUnlinked = std::any_of(graph.nodes.begin(), graph.nodes.end(), isUnlinked);
    const bool allListed =
        std::all_of(graph.nodes.begin(), graph.nodes.end(), [&](const Node &node) {
            return !node.hasFile() || facts.files[node.file].coverage != Coverage::Some;
        });
    for (int i = 0; i < graph.size(); ++i) {
        Node &node = graph.nodes[i];
        if (!node.hasFile()) {
            node.children = facts.unlinkedAreLeaves ? Coverage::All : Coverage::Some;
            continue;
        }
        const FileFacts &file = facts.files[node.file];
        const bool listed = inverse ? file.includersListed || allListed
                                    : file.coverage != Coverage::Some || file.external;
        if (listed && doubtful[i] == 0)
            node.children = anyUnlinked ? Coverage::Linked : Coverage::All;
    }
    markTruncated(facts, graph);
}

/// Takes back what addFacts gave.
void dropFacts(Graph &graph)
{
    graph.edges.clear();
    graph.evidence = Evidence::Order;
    graph.truncated = false;
    for (Node &node : graph.nodes) {
        node.children = Coverage::Some;
        node.truncated = false;
    }
}

/// Adds the writers that fit both the order and the facts. False if none do.
bool addWritersByFacts(const Outline &outline, const BoxOrder &order, const IncludeFacts &facts,
                       Graph &graph)
{
    std::vector<int> ceiling(order.size(), order.size());
    for (const Edge &edge : graph.edges) {
        if (edge.certain)
            lowerCeiling(order, edge.parent, edge.child, ceiling);
    }
    const MapInContext context(outline, order, facts);
    const std::optional<BoxOrder::Writers> writers = order.solve(context, ceiling);
    if (writers) {
        addWriters(outline, order, *writers, std::cref(context),
                   order.isIntact() || facts.unlinkedAreLeaves, graph);
    }
    return writers.has_value();
}

void addWritersAlone(const Outline &outline, const BoxOrder &order, Graph &graph)
{
    const auto any = [](int, int) { return true; };
    if (const auto writers = order.solve(any, std::vector<int>(order.size(), order.size())))
        addWriters(outline, order, *writers, any, order.isIntact(), graph);
}

} // namespace

void markTruncated(const IncludeFacts &facts, Graph &graph)
{
    if (graph.partial || graph.orderEdited || graph.size() < 2 || !hasDirection(graph.kind))
        return;
    std::vector<int> shown(graph.nodes.size());
    for (const Edge &edge : graph.edges)
        shown[edge.parent] += int(edge.certain && graph.nodes[edge.child].hasFile());
    for (int i = 0; i < graph.size(); ++i) {
        Node &node = graph.nodes[i];
        if (!node.hasFile())
            continue;
        const FileFacts &file = facts.files[node.file];
        const bool inverse = graph.kind == GraphKind::IncludedBy;
        node.truncated |= (inverse ? file.certainIncluders : file.certainLinked) > shown[i];
        graph.truncated |= node.truncated;
    }
}

void applyOrder(const Outline &outline, const IncludeFacts &facts, Graph &graph)
{
    // The lines that a patch leaves out would make every guess a poor one.
    if (outline.root < 0 || outline.partial)
        return;
    const std::optional<BoxOrder> order = BoxOrder::of(outline);
    const bool usesFacts = hasDirection(outline.kind);
    if (usesFacts)
        addFacts(outline, facts, graph);
    if (order && usesFacts && order->isIntactAmongLinked()) {
        if (!addWritersByFacts(outline, *order, facts, graph)) {
            dropFacts(graph);
            addWritersAlone(outline, *order, graph);
        }
    } else if (order) {
        addWritersAlone(outline, *order, graph);
    }
    guessParentsFromRows(graph);
}

} // namespace incmap
