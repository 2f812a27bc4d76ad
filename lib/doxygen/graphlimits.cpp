#include "doxygen/graphlimits.h"

#include "analysis/reach.h"
#include "doxygen/boxorder.h"

namespace incmap {
namespace {

Digraph certainLinkedIncludes(const IncludeBeliefs &beliefs)
{
    Digraph::Pairs pairs;
    for (FileId from = 0; from < FileId(beliefs.files.size()); ++from) {
        for (const BelievedInclude &include : beliefs.files[from].includes) {
            if (include.belief == Belief::Certain && !beliefs.files[include.to].unresolved)
                pairs.emplace_back(from, include.to);
        }
    }
    return {int(beliefs.files.size()), pairs};
}

/// Whether a graph with fewer boxes than `size` lacks a file that its root is known to reach.
bool hasCutGraphBelow(const std::vector<int> &maps, const std::vector<ParsedGraphFile> &parsed,
                      const IncludeBeliefs &beliefs, int size, const Progress &progress)
{
    const Digraph includes = certainLinkedIncludes(beliefs);
    const std::vector<int> below = reachCounts(includes, progress);
    const std::vector<int> above = reachCounts(includes.reversed(), progress);
    return std::ranges::any_of(maps, [&](int graph) {
        const MapTopology &topology = parsed[graph].topology;
        if (topology.root < 0 || !hasDirection(topology.kind) || topology.orderEdited
            || int(topology.boxes.size()) >= size) {
            return false;
        }
        const std::vector<int> &reach = topology.kind == GraphKind::Includes ? below : above;
        return std::ranges::count_if(topology.boxes, &Box::hasFile)
               <= reach[topology.boxes[topology.root].file];
    });
}

} // namespace

int mostRootChildren(const MapTopology &topology)
{
    if (topology.drawnEdges)
        return int(std::ranges::count(topology.edges, topology.root, &Edge::parent));
    const std::optional<BoxOrder> order = BoxOrder::of(topology);
    return order && order->isIntactAmongLinked() ? order->ascendingRun()
                                                 : int(topology.boxes.size()) - 1;
}

GraphLimits limitsOf(const std::vector<int> &maps, const std::vector<ParsedGraphFile> &parsed,
                     const IncludeBeliefs &beliefs, const Progress &progress)
{
    GraphLimits limits;
    int largest = 0;
    int ties = 0;
    for (const int graph : maps) {
        const auto size = int(parsed[graph].topology.boxes.size());
        ties = size > largest ? 1 : ties + int(size == largest);
        largest = std::max(largest, size);
    }
    for (const int graph : maps) {
        if (const GraphKind kind = parsed[graph].topology.kind; hasDirection(kind))
            limits.largest[kind] = largest;
    }
    // A limit shows as several graphs with the same, largest, size.
    const bool limitShows = ties > 1 || largest == GraphLimits::doxygenDefault;
    limits.nodeLimit = limitShows ? largest : std::numeric_limits<int>::max();
    limits.cutsAnySize =
        !maps.empty() && hasCutGraphBelow(maps, parsed, beliefs, limits.nodeLimit, progress);
    return limits;
}

} // namespace incmap
