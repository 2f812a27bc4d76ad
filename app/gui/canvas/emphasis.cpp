#include "gui/canvas/emphasis.h"

#include <set>

namespace incmap {
namespace {

bool pointsBack(const GraphLayout &graphLayout)
{
    return graphLayout.graph().kind == GraphKind::IncludedBy;
}

bool isOnPicture(const GraphLayout &graphLayout)
{
    return !graphLayout.underlay.image.isNull() && graphLayout.underlay.warning.isEmpty();
}

EdgeLayer::Stroke strokeOfEdge(const GraphLayout &graphLayout, int edge, const QColor &colour)
{
    const bool certain =
        graphLayout.graph().edges[edge].certain && graphLayout.marked->edges[edge].certain;
    return {graphLayout.curveOf(edge),
            colour,
            certain ? Qt::SolidLine : Qt::DashLine,
            pointsBack(graphLayout),
            false,
            true,
            edge};
}

EdgeLayer::Stroke strokeOfBridge(const GraphLayout &graphLayout, const Bridge &bridge,
                                 const QColor &colour)
{
    return {graphLayout.curveBetween(bridge.parent, bridge.child), colour,
            bridge.certain ? Qt::DotLine : Qt::DashLine, pointsBack(graphLayout), true};
}

QColor colourOfArrow(const Structure::Arrow &arrow, bool isComparison, const Theme &theme)
{
    if (arrow.info.breaksRule || (arrow.closesCycle && arrow.info.mark == Mark::None))
        return theme.danger;
    if (arrow.info.mark != Mark::None)
        return blend(colourOf(arrow.info.mark, theme), theme.canvas, arrow.info.isEdit ? 0 : 0.62);
    return arrow.isBridge
               ? theme.muted
               : blend(theme.edge, theme.canvas, isComparison && !theme.isDark ? 0.3 : 0);
}

std::vector<EdgeLayer::Stroke> strokesOfStructure(const GraphLayout &graphLayout,
                                                  const Theme &theme)
{
    std::vector<EdgeLayer::Stroke> strokes;
    for (std::size_t i = 0; i < graphLayout.arrows.size(); ++i) {
        const Structure::Arrow &arrow = graphLayout.structure.arrows[i];
        const LayeredLayout::Curve &curve = graphLayout.arrows[i];
        if (graphLayout.side && !arrow.info.on[*graphLayout.side])
            continue;
        // A lane is drawn once, or its dashes would fill in.
        strokes.push_back({curve.points.first(curve.own),
                           colourOfArrow(arrow, graphLayout.marked->isComparison, theme),
                           !arrow.info.certain ? Qt::DashLine
                           : arrow.isBridge    ? Qt::DotLine
                                               : Qt::SolidLine,
                           false, arrow.isBridge, curve.own == curve.points.size(), -1, int(i)});
    }
    return strokes;
}

class Styler
{
public:
    Styler(const GraphLayout &graphLayout, const Emphasis &emphasis, const Theme &theme)
        : m_layout(graphLayout)
        , m_marked(*graphLayout.marked)
        , m_emphasis(emphasis)
        , m_theme(theme)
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
        m_result.boxes.reserve(m_marked.nodes.size());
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
    }

    void styleStacks()
    {
        for (const StructureLayout::Stack &stack : m_layout.stacks) {
            BoxState whole = m_result.boxes[stack.nodes.front()];
            for (const int node : stack.nodes) {
                const BoxState &box = m_result.boxes[node];
                for (const auto any : {&BoxState::selected, &BoxState::lit, &BoxState::found,
                                       &BoxState::truncated, &BoxState::linked})
                    whole.*any = whole.*any || box.*any;
                whole.dimmed = whole.dimmed && box.dimmed;
                whole.certain = whole.certain && box.certain;
                whole.folder = whole.folder == box.folder ? box.folder : -1;
            }
            whole.hovered = int(m_result.stacks.size()) == m_emphasis.hoveredStack;
            m_result.stacks.push_back(whole);
        }
    }

    bool isStrongAtRest(int edge) const
    {
        const MarkedGraph::EdgeInfo &info = m_marked.edges[edge];
        if (m_layout.isStructured())
            return m_layout.structure.arrowOf[edge] >= 0
                   && (info.isEdit || info.breaksRule || closesCycle(edge));
        return info.breaksRule
               || (m_layout.layout == Layout::Original ? info.mark != Mark::None : info.isEdit);
    }

    bool closesCycle(int edge) const
    {
        const int arrow = m_layout.isStructured() ? m_layout.structure.arrowOf[edge] : -1;
        return arrow >= 0 && m_layout.structure.arrows[arrow].closesCycle;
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

    QColor colourOfEdge(int edge) const
    {
        QColor colour = colourOf(m_marked.edges[edge].mark, m_theme);
        if (m_marked.edges[edge].breaksRule || (!colour.isValid() && closesCycle(edge)))
            colour = m_theme.danger;
        if (!colour.isValid())
            return m_edges[edge] == Lit ? blend(m_theme.text, m_theme.canvas, 0.1) : m_theme.muted;
        return m_edges[edge] == Plain && hasSpotlight() ? blend(colour, m_theme.canvas, 0.75)
                                                        : colour;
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
                m_result.strokes.push_back(strokeOfEdge(m_layout, edge, colourOfEdge(edge)));
            }
        }
        for (const Bridge &bridge :
             m_layout.isStructured() ? std::vector<Bridge>() : m_layout.bridges) {
            const bool onChain =
                m_lit[bridge.parent] && m_lit[bridge.through] && m_lit[bridge.child];
            if (onChain || bridge.parent == m_emphasis.selection
                || bridge.parent == m_emphasis.hovered || bridge.child == m_emphasis.hovered)
                m_result.strokes.push_back(strokeOfBridge(m_layout, bridge, m_theme.text));
        }
        std::erase_if(m_result.strokes,
                      [](const EdgeLayer::Stroke &stroke) { return stroke.curve.isEmpty(); });
        std::ranges::reverse(m_result.strokes);
    }

    const GraphLayout &m_layout;
    const MarkedGraph &m_marked;
    const Emphasis &m_emphasis;
    const Theme &m_theme;
    std::vector<Strength> m_edges;
    std::vector<bool> m_lit;
    Styling m_result;
};

} // namespace

std::vector<EdgeLayer::Stroke> restingStrokesOf(const GraphLayout &graphLayout, const Theme &theme)
{
    if (graphLayout.isStructured())
        return strokesOfStructure(graphLayout, theme);
    const bool packed = graphLayout.layout == Layout::Compact;
    std::vector<EdgeLayer::Stroke> strokes;
    for (int edge = 0; edge < int(graphLayout.graph().edges.size()); ++edge) {
        const MarkedGraph::EdgeInfo &info = graphLayout.marked->edges[edge];
        // A picture that fits draws the same edges.
        if (!graphLayout.showsEdge(edge)
            || (isOnPicture(graphLayout) && !graphLayout.isEdgeOffPicture(edge)))
            continue;
        if (packed && info.explainsChange)
            strokes.push_back(strokeOfEdge(graphLayout, edge,
                                           blend(colourOf(info.mark, theme), theme.canvas, 0.6)));
        else if (!packed && info.mark == Mark::None)
            strokes.push_back(strokeOfEdge(graphLayout, edge, theme.edge));
    }
    std::ranges::stable_sort(strokes, {}, &EdgeLayer::Stroke::style);
    for (std::size_t i = 0; !packed && i < graphLayout.bridges.size(); ++i)
        strokes.push_back(strokeOfBridge(graphLayout, graphLayout.bridges[i], theme.muted));
    return strokes;
}

Styling stylingOf(const GraphLayout &graphLayout, const Emphasis &emphasis, const Theme &theme)
{
    return Styler(graphLayout, emphasis, theme).style();
}

} // namespace incmap
