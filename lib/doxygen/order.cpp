#include "doxygen/order.h"

#include "doxygen/includerguess.h"
#include "doxygen/mapcontext.h"

namespace incmap {
namespace {

/// As in a lone map: most linked boxes have no known includer.
bool isMostlyUnknown(const MapTopology &topology, const BoxOrder &order,
                     const std::vector<int> &lowestParent)
{
    int balance = 0;
    for (int rank = 1; rank < order.size(); ++rank) {
        if (topology.boxes[order.box(rank)].hasFile())
            balance += lowestParent[rank] < order.size() ? -1 : 1;
    }
    return balance > 0;
}

void addFirstIncluders(const MapTopology &topology, const BoxOrder &order,
                       const BoxOrder::FirstIncluders &includers, const IncluderGuess::May &may,
                       bool trusted, FileGraph &graph)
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

    std::optional<IncluderGuess> guess;
    for (int at = 1; at < order.size(); ++at) {
        const int rank = order.sequence()[at];
        const int child = order.box(rank);
        const bool first =
            at == 1 && topology.boxes[child].number == 2 && order.isIntactAmongLinked();
        const bool certain = (trusted && includers.isProved(rank)) || first;
        if (!certain && !guess)
            guess.emplace(topology, order, includers, may,
                          isMostlyUnknown(topology, order, lowestParent));
        const std::optional<int> guessed = certain ? includers.high[rank] : guess->best(rank);
        if (!guessed)
            continue;
        const int includer = *guessed;
        if (certain)
            graph.nodes[child].candidates = {order.box(includer)};
        else if (order.isIntactAmongLinked())
            graph.nodes[child].candidates = guess->candidates(rank);
        const bool known =
            trusted ? lowestParent[rank] == includer : lowestParent[rank] < order.size();
        if (!known
            && !std::binary_search(likely.begin(), likely.end(),
                                   std::pair(order.box(includer), child)))
            graph.edges.push_back({order.box(includer), child, certain, Evidence::Order});
    }
}

/// Adds the known edges, and says how complete they are for each node.
void addBeliefs(const MapTopology &topology, const IncludeBeliefs &beliefs, FileGraph &graph)
{
    const bool inverse = topology.kind == GraphKind::IncludedBy;
    std::vector<char> doubtful(graph.nodes.size());
    graph.edges.reserve(graph.nodes.size() * 3);
    forEachBelief(topology, beliefs, [&](int parent, int child, const BelievedInclude &include) {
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
            return !node.hasFile() || beliefs.files[node.file].coverage != Coverage::Some;
        });
    for (int i = 0; i < graph.size(); ++i) {
        Node &node = graph.nodes[i];
        if (!node.hasFile()) {
            node.children = beliefs.unlinkedAreLeaves ? Coverage::All : Coverage::Some;
            continue;
        }
        const FileBeliefs &file = beliefs.files[node.file];
        const bool listed = inverse ? file.includersListed || allListed
                                    : file.coverage != Coverage::Some || file.external;
        if (listed && doubtful[i] == 0)
            node.children = anyUnlinked ? Coverage::Linked : Coverage::All;
    }
    markTruncated(beliefs, graph);
}

/// Takes back what addBeliefs gave.
void dropBeliefs(FileGraph &graph)
{
    graph.edges.clear();
    graph.evidence = Evidence::Order;
    graph.truncated = false;
    for (Node &node : graph.nodes) {
        node.children = Coverage::Some;
        node.truncated = false;
    }
}

/// Adds the first includers that fit both the order and the beliefs. False if none do.
bool addFirstIncludersByBeliefs(const MapTopology &topology, const BoxOrder &order,
                                const IncludeBeliefs &beliefs, FileGraph &graph)
{
    std::vector<int> ceiling(order.size(), order.size());
    for (const Edge &edge : graph.edges) {
        if (edge.certain)
            lowerCeiling(order, edge.parent, edge.child, ceiling);
    }
    const MapInContext context(topology, order, beliefs);
    const std::optional<BoxOrder::FirstIncluders> includers = order.solve(context, ceiling);
    if (includers) {
        addFirstIncluders(topology, order, *includers, std::cref(context),
                          order.isIntact() || beliefs.unlinkedAreLeaves, graph);
    }
    return includers.has_value();
}

/// False if the order allows none.
bool addFirstIncludersAlone(const MapTopology &topology, const BoxOrder &order, FileGraph &graph)
{
    const auto any = [](int, int) { return true; };
    const auto includers = order.solve(any, std::vector<int>(order.size(), order.size()));
    if (includers)
        addFirstIncluders(topology, order, *includers, any, order.isIntact(), graph);
    return includers.has_value();
}

} // namespace

void markTruncated(const IncludeBeliefs &beliefs, FileGraph &graph)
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
        const FileBeliefs &file = beliefs.files[node.file];
        const bool inverse = graph.kind == GraphKind::IncludedBy;
        node.truncated |= (inverse ? file.certainIncluders : file.certainLinked) > shown[i];
        graph.truncated |= node.truncated;
    }
}

void applyOrder(const MapTopology &topology, const IncludeBeliefs &beliefs, FileGraph &graph)
{
    // The lines that a patch leaves out would make every guess a poor one.
    if (topology.root < 0 || topology.partial)
        return;
    const std::optional<BoxOrder> order = BoxOrder::of(topology);
    const bool usesFacts = hasDirection(topology.kind);
    if (usesFacts)
        addBeliefs(topology, beliefs, graph);
    bool isSolved = false;
    if (order && usesFacts && order->isIntactAmongLinked()) {
        isSolved = addFirstIncludersByBeliefs(topology, *order, beliefs, graph);
        if (!isSolved)
            dropBeliefs(graph);
    }
    isSolved = isSolved || (order && addFirstIncludersAlone(topology, *order, graph));
    guessParentsFromRows(graph, isSolved ? &*order : nullptr);
}

} // namespace incmap
