#include "diff/graphlimits.h"

#include "analysis/digraph.h"
#include "recovery/boxorder.h"

namespace incmap {
namespace {

Digraph certainLinkedIncludes(const IncludeFacts &facts)
{
    Digraph::Pairs pairs;
    for (FileId from = 0; from < FileId(facts.files.size()); ++from) {
        for (const Include &include : facts.files[from].includes) {
            if (include.belief == Belief::Certain && !facts.files[include.to].unresolved)
                pairs.emplace_back(from, include.to);
        }
    }
    return {int(facts.files.size()), pairs};
}

/// Whether a graph with fewer boxes than `size` lacks a file that its root is known to reach.
bool hasCutGraphBelow(const Release &release, int size)
{
    const Digraph includes = certainLinkedIncludes(release.facts);
    const std::vector<int> below = reachCounts(includes);
    const std::vector<int> above = reachCounts(includes.reversed());
    return std::ranges::any_of(release.graphs, [&](int graph) {
        const Outline &outline = release.drawings[graph].outline;
        if (outline.root < 0 || !hasDirection(outline.kind) || outline.orderEdited
            || int(outline.boxes.size()) >= size) {
            return false;
        }
        const std::vector<int> &reach = outline.kind == GraphKind::Includes ? below : above;
        return std::ranges::count_if(outline.boxes, &Box::hasFile)
               <= reach[outline.boxes[outline.root].file];
    });
}

/// An upper bound.
int mostRootChildren(const Outline &outline)
{
    if (outline.drawnEdges)
        return int(std::ranges::count(outline.edges, outline.root, &Edge::parent));
    const std::optional<BoxOrder> order = BoxOrder::of(outline);
    return order && order->isIntactAmongLinked() ? order->ascendingRun()
                                                 : int(outline.boxes.size()) - 1;
}

} // namespace

GraphLimits::GraphLimits(const Release &release)
{
    int ties = 0;
    for (const int graph : release.graphs) {
        const Outline &outline = release.drawings[graph].outline;
        const auto size = int(outline.boxes.size());
        ties = size > m_largest ? 1 : ties + int(size == m_largest);
        m_largest = std::max(m_largest, size);
        m_drawsIncludes |= outline.kind == GraphKind::Includes;
        m_drawsIncluders |= outline.kind == GraphKind::IncludedBy;
    }
    constexpr int doxygenDefault = 50;
    m_nodeLimit = doxygenDefault;
    if (!release.isWhole())
        return;
    // A limit shows as several graphs with the same, largest, size.
    const bool limitShows = ties > 1 || m_largest == doxygenDefault;
    m_nodeLimit = limitShows ? m_largest : std::numeric_limits<int>::max();
    m_cutsAnySize = hasCutGraphBelow(release, m_nodeLimit);
}

bool GraphLimits::mayBeCut(const Graph &graph) const
{
    if (graph.truncated)
        return true;
    // A picture marks every box that is cut.
    return graph.evidence != Evidence::Picture && !graph.partial
           && (m_cutsAnySize || graph.size() == m_nodeLimit);
}

bool GraphLimits::wouldDraw(const Outline &outline) const
{
    return (outline.kind == GraphKind::IncludedBy ? m_drawsIncluders : m_drawsIncludes)
           && outline.root >= 0 && mostRootChildren(outline) < m_largest;
}

} // namespace incmap
