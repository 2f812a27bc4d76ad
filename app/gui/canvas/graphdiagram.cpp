#include "gui/canvas/graphdiagram.h"

#include "base/limits.h"
#include "gui/canvas/measures.h"
#include "report/graphwords.h"

#include <set>

namespace incmap {
namespace {

/// Filling a polygon takes time for each of its corners in each row of pixels, so in a map with
/// very many only every so many are drawn.
qsizetype strideOfOutlines(const FileGraph &graph)
{
    qsizetype corners = 0;
    for (const Node &node : graph.nodes)
        corners += node.polygon.size();
    return corners / limits::drawnCorners + 1;
}

Points thinned(const Points &polygon, qsizetype stride)
{
    constexpr qsizetype fewest = 8;
    stride = std::min(stride, polygon.size() / fewest);
    if (stride <= 1)
        return polygon;
    Points corners;
    for (qsizetype i = 0; i < polygon.size(); i += stride)
        corners.append(polygon[i]);
    return corners;
}

Diagram::Box boxOfStack(const MarkedGraph &marked, const StructureLayout::Stack &stack)
{
    if (stack.key == stripKey)
        return {.form = Diagram::Box::Form::Strip,
                .rect = stack.rect,
                .counts = stripLinesOf(marked, stack.nodes, stack.isOpen),
                .isOpen = stack.isOpen};
    const TextRun count{stack.isOpen ? QString::number(stack.nodes.size())
                                     : stackBadgeOf(stack.nodes)};
    return {.form = Diagram::Box::Form::Stack,
            .rect = stack.rect,
            .label = stack.isOpen ? QString() : markedLabelOf(marked, stack.nodes.front()),
            .counts = {TextLine{count}},
            .isOpen = stack.isOpen};
}

bool pointsBack(const GraphLayout &graphLayout)
{
    return graphLayout.graph().kind == GraphKind::IncludedBy;
}

bool isOnPicture(const GraphLayout &graphLayout)
{
    return !graphLayout.underlay.image.isNull() && graphLayout.underlay.warning.isEmpty();
}

Diagram::Arrow arrowOfEdge(const GraphLayout &graphLayout, int edge, const Ink &ink)
{
    const bool certain =
        graphLayout.graph().edges[edge].certain && graphLayout.marked->edges[edge].certain;
    return {graphLayout.curveOf(edge),
            ink,
            certain ? Qt::SolidLine : Qt::DashLine,
            pointsBack(graphLayout),
            false,
            true,
            edge};
}

Diagram::Arrow arrowOfBridge(const GraphLayout &graphLayout, const Bridge &bridge, const Ink &ink)
{
    return {graphLayout.curveBetween(bridge.parent, bridge.child), ink,
            bridge.certain ? Qt::DotLine : Qt::DashLine, pointsBack(graphLayout), true};
}

Ink inkOfArrow(const Structure::Arrow &arrow, bool isComparison)
{
    if (arrow.info.breaksRule || arrow.info.closesCycle)
        return {Ink::Role::Danger};
    if (showsChange(arrow.info.mark))
        return inkOf(arrow.info.mark, arrow.info.isEdit ? 0 : 0.62);
    return {arrow.isBridge ? Ink::Role::Muted
            : isComparison ? Ink::Role::QuietEdge
                           : Ink::Role::Edge};
}

std::vector<Diagram::Arrow> arrowsOfStructure(const GraphLayout &graphLayout)
{
    std::vector<Diagram::Arrow> arrows;
    for (std::size_t i = 0; i < graphLayout.arrows.size(); ++i) {
        const Structure::Arrow &arrow = graphLayout.structure.arrows[i];
        const LayeredLayout::Curve &curve = graphLayout.arrows[i];
        if (graphLayout.side && !arrow.info.on[*graphLayout.side])
            continue;
        // A lane is drawn once, or its dashes would fill in.
        arrows.push_back({curve.points.first(curve.own),
                          inkOfArrow(arrow, graphLayout.marked->isComparison),
                          !arrow.info.certain ? Qt::DashLine
                          : arrow.isBridge    ? Qt::DotLine
                                              : Qt::SolidLine,
                          false, arrow.isBridge, curve.own == curve.points.size(), -1, int(i)});
    }
    return arrows;
}

std::vector<Diagram::Arrow> restingArrowsOf(const GraphLayout &graphLayout)
{
    if (graphLayout.isStructured())
        return arrowsOfStructure(graphLayout);
    const bool packed = graphLayout.layout == Layout::Compact;
    std::vector<Diagram::Arrow> arrows;
    for (int edge = 0; edge < int(graphLayout.graph().edges.size()); ++edge) {
        const MarkedGraph::EdgeInfo &info = graphLayout.marked->edges[edge];
        // A picture that fits draws the same edges.
        if (!graphLayout.showsEdge(edge)
            || (isOnPicture(graphLayout) && !graphLayout.isEdgeOffPicture(edge)))
            continue;
        if (packed && info.explainsChange)
            arrows.push_back(arrowOfEdge(graphLayout, edge, inkOf(info.mark, 0.6)));
        else if (!packed && info.mark == Mark::None)
            arrows.push_back(arrowOfEdge(graphLayout, edge, {Ink::Role::Edge}));
    }
    // Those that a picture lacks must stand out against those that it has.
    for (Diagram::Arrow &arrow :
         isOnPicture(graphLayout) ? std::span(arrows) : std::span<Diagram::Arrow>()) {
        arrow.ink = {Ink::Role::Added};
        arrow.weight = Diagram::Arrow::Weight::Medium;
    }
    std::ranges::stable_sort(arrows, {}, &Diagram::Arrow::style);
    for (std::size_t i = 0; !packed && i < graphLayout.bridges.size(); ++i)
        arrows.push_back(arrowOfBridge(graphLayout, graphLayout.bridges[i], {Ink::Role::Muted}));
    return arrows;
}

class Styler
{
public:
    Styler(const GraphLayout &graphLayout, const Emphasis &emphasis)
        : m_layout(graphLayout)
        , m_marked(*graphLayout.marked)
        , m_emphasis(emphasis)
        , m_edges(m_marked.edges.size(), Plain)
        , m_lit(m_marked.nodes.size())
    {}

    Styling style()
    {
        // Where arrows are laid out, dark ones say enough about a selection.
        m_result.dims = hasSpotlight() || (m_emphasis.selection >= 0 && !m_layout.isStructured());
        findStrengths();
        styleBoxes();
        styleStacks();
        styleEdges();
        return std::move(m_result);
    }

private:
    enum Strength : char { Plain, Hovered, Lit };

    bool hasSpotlight() const { return !m_emphasis.spotlight.isEmpty(); }

    void raise(int edge, Strength strength)
    {
        m_edges[edge] = std::max(m_edges[edge], strength);
        const Edge &ends = m_marked.graph.edges[edge];
        if ((strength == Lit || m_layout.layout != Layout::Original)
            && (!m_layout.side || m_marked.edges[edge].on[*m_layout.side]))
            m_lit[ends.parent] = m_lit[ends.child] = true;
    }

    void raiseAround(int node, Strength strength)
    {
        for (const Digraph *arcs : {&m_marked.children, &m_marked.parents}) {
            for (const Digraph::Arc &arc : arcs->from(node))
                raise(arc.edge, strength);
        }
    }

    void findStrengths()
    {
        if (m_emphasis.hovered >= 0)
            raiseAround(m_emphasis.hovered, Hovered);
        if (m_emphasis.hoveredStack >= 0) {
            for (const int node : m_layout.stacks[m_emphasis.hoveredStack].nodes) {
                for (const Digraph *arcs : {&m_marked.children, &m_marked.parents}) {
                    for (const Digraph::Arc &arc : arcs->from(node)) {
                        if (m_layout.structure.arrowOf[arc.edge] >= 0)
                            m_edges[arc.edge] = Hovered;
                    }
                }
            }
        }
        for (const int edge : hasSpotlight() ? m_emphasis.spotlight.edges : m_emphasis.chain)
            raise(edge, Lit);
        for (const int node : m_emphasis.spotlight.nodes)
            m_lit[node] = true;
        if (!hasSpotlight() && m_emphasis.selection >= 0) {
            raiseAround(m_emphasis.selection, Lit);
            m_lit[m_emphasis.selection] = true;
        }
    }

    void styleBoxes()
    {
        m_result.boxes.reserve(m_marked.nodes.size() + m_layout.stacks.size());
        for (int index = 0; index < m_marked.graph.size(); ++index) {
            const Node &node = m_marked.graph.nodes[index];
            const MarkedGraph::NodeInfo &info = m_marked.nodes[index];
            m_result.boxes.push_back(
                {.mark = info.mark,
                 .certain = info.certain,
                 .root = index == m_marked.graph.root,
                 .linked = node.isLinked() && !info.deadLink,
                 .external = node.external,
                 .truncated = m_layout.isTruncated(index),
                 .breaksRule = info.breaksRule,
                 .selected = index == m_emphasis.selection,
                 .hovered = index == m_emphasis.hovered,
                 .lit = m_lit[index],
                 // A change stays in sight of a selection, but not of a spotlight.
                 .dimmed =
                     m_result.dims && !m_lit[index] && (!showsChange(info.mark) || hasSpotlight()),
                 .recedes = m_marked.isComparison && !showsChange(info.mark),
                 .direct = !m_layout.direct.empty() && m_layout.direct[index],
                 .hollow = isOnPicture(m_layout)
                           && (m_layout.offPicture.empty() || !m_layout.offPicture[index]),
                 .folder = m_layout.folderOf.empty() ? -1 : m_layout.folderOf[index]});
        }
        for (const int node : m_emphasis.found)
            m_result.boxes[node].found = true;
        for (const int node : m_emphasis.declaring)
            m_result.boxes[node].hasNewDeclarations = true;
    }

    void styleStacks()
    {
        for (const StructureLayout::Stack &stack : m_layout.stacks) {
            BoxState whole = m_result.boxes[stack.nodes.front()];
            for (const int node : stack.nodes) {
                const BoxState &box = m_result.boxes[node];
                for (const auto any :
                     {&BoxState::selected, &BoxState::lit, &BoxState::found, &BoxState::truncated,
                      &BoxState::linked, &BoxState::hasNewDeclarations})
                    whole.*any = whole.*any || box.*any;
                whole.dimmed = whole.dimmed && box.dimmed;
                whole.certain = whole.certain && box.certain;
                whole.folder = whole.folder == box.folder ? box.folder : -1;
            }
            whole.hovered = &stack - m_layout.stacks.data() == m_emphasis.hoveredStack;
            m_result.boxes.push_back(whole);
        }
    }

    bool isStrongAtRest(int edge) const
    {
        const MarkedGraph::EdgeInfo &info = m_marked.edges[edge];
        if (m_layout.isStructured())
            return m_layout.structure.arrowOf[edge] >= 0
                   && (info.isEdit || info.breaksRule || info.closesCycle);
        return info.breaksRule
               || (m_layout.layout == Layout::Original ? info.mark != Mark::None : info.isEdit);
    }

    /// The strip lights up, and needs no arrow until one of its headers is in hand.
    bool endsInStrip(int edge) const
    {
        const int child = m_marked.graph.edges[edge].child;
        const StructureLayout::Stack *stack = m_layout.stackAround(child);
        return stack && stack->key == stripKey && child != m_emphasis.selection
               && child != m_emphasis.hovered && !hasSpotlight();
    }

    /// Between packed rows so many arrows would be a tangle, and the lit boxes say as much.
    bool isOneOfACrowd(int edge) const
    {
        constexpr std::size_t crowd = 16;
        const Edge &ends = m_marked.graph.edges[edge];
        const auto isInHand = [this](int node) {
            return node == m_emphasis.selection || node == m_emphasis.hovered;
        };
        return m_layout.layout == Layout::Compact && !hasSpotlight() && !m_marked.edges[edge].isEdit
               && std::ranges::count(m_emphasis.chain, edge) == 0
               && ((isInHand(ends.parent) && m_marked.children.from(ends.parent).size() > crowd)
                   || (isInHand(ends.child) && m_marked.parents.from(ends.child).size() > crowd));
    }

    Ink inkOfEdge(int edge) const
    {
        const MarkedGraph::EdgeInfo &info = m_marked.edges[edge];
        const double fade = m_edges[edge] == Plain && hasSpotlight() ? 0.75 : 0;
        if (info.breaksRule || (info.closesCycle && m_layout.isStructured()))
            return {Ink::Role::Danger, fade};
        if (showsChange(info.mark))
            return inkOf(info.mark, fade);
        return m_edges[edge] == Lit ? Ink{Ink::Role::Text, 0.1} : Ink{Ink::Role::Muted};
    }

    void styleEdges()
    {
        // Many edges between two stacks are one line.
        const auto placeOf = [this](int node) {
            return m_layout.stackAround(node) ? -1 - m_layout.stackOf[node] : node;
        };
        std::set<std::tuple<int, int, Mark>> drawn;
        for (const Strength strength : {Lit, Hovered, Plain}) {
            for (int edge = 0; edge < int(m_edges.size()); ++edge) {
                const Edge &ends = m_marked.graph.edges[edge];
                if (m_edges[edge] != strength || (strength == Plain && !isStrongAtRest(edge))
                    || !m_layout.showsEdge(edge) || endsInStrip(edge) || isOneOfACrowd(edge)
                    || !drawn
                            .emplace(placeOf(ends.parent), placeOf(ends.child),
                                     m_marked.edges[edge].mark)
                            .second)
                    continue;
                m_result.arrows.push_back(arrowOfEdge(m_layout, edge, inkOfEdge(edge)));
            }
        }
        for (const Bridge &bridge :
             m_layout.isStructured() ? std::vector<Bridge>() : m_layout.bridges) {
            const bool onChain =
                m_lit[bridge.parent] && m_lit[bridge.through] && m_lit[bridge.child];
            if (onChain || bridge.parent == m_emphasis.selection
                || bridge.parent == m_emphasis.hovered || bridge.child == m_emphasis.hovered)
                m_result.arrows.push_back(arrowOfBridge(m_layout, bridge, {Ink::Role::Text}));
        }
        std::erase_if(m_result.arrows,
                      [](const Diagram::Arrow &arrow) { return arrow.curve.isEmpty(); });
        std::ranges::reverse(m_result.arrows);
    }

    const GraphLayout &m_layout;
    const MarkedGraph &m_marked;
    const Emphasis &m_emphasis;
    std::vector<Strength> m_edges;
    std::vector<bool> m_lit;
    Styling m_result;
};

} // namespace

Diagram diagramOf(const GraphLayout &graphLayout)
{
    using Lettering = Diagram::Box::Lettering;
    const MarkedGraph &marked = *graphLayout.marked;
    Diagram diagram{.arrows = restingArrowsOf(graphLayout), .bands = graphLayout.placement.bands};
    const bool isOriginal = graphLayout.layout == Layout::Original;
    const qsizetype stride = isOriginal ? strideOfOutlines(marked.graph) : 0;
    diagram.boxes.reserve(marked.nodes.size() + graphLayout.stacks.size());
    for (int index = 0; index < marked.graph.size(); ++index) {
        const Node &node = marked.graph.nodes[index];
        diagram.boxes.push_back({.rect = graphLayout.placement.rects[index],
                                 .label = markedLabelOf(marked, index),
                                 .lettering = isOriginal                   ? Lettering::Large
                                              : index == marked.graph.root ? Lettering::Bold
                                                                           : Lettering::Plain,
                                 .shape = isOriginal ? node.shape : Shape::Rect,
                                 .polygon = isOriginal ? thinned(node.polygon, stride) : Points()});
    }
    for (const StructureLayout::Stack &stack : graphLayout.stacks)
        diagram.boxes.push_back(boxOfStack(marked, stack));
    return diagram;
}

Styling stylingOf(const GraphLayout &graphLayout, const Emphasis &emphasis)
{
    return Styler(graphLayout, emphasis).style();
}

} // namespace incmap
