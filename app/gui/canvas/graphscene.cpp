#include "gui/canvas/graphscene.h"

#include "report/graphwords.h"

namespace incmap {

GraphScene::GraphScene(QObject *parent)
    : QGraphicsScene(parent)
{
    // Every box moves when the layout changes; keeping an index would cost more than it saves.
    setItemIndexMethod(NoIndex);
    m_allEdges->setZValue(-2);
    addItem(m_allEdges);
    addItem(m_strongEdges);
}

void GraphScene::setGraphLayout(const GraphLayoutPtr &graphLayout)
{
    const MarkedGraph &marked = *graphLayout->marked;
    if (!m_graphLayout || m_graphLayout->marked != graphLayout->marked) {
        // From the back, or the scene renumbers its items after each.
        for (; !m_items.empty(); m_items.pop_back())
            delete m_items.back();
        m_flagged.clear();
        m_emphasis = {};
        m_hovered = -1;
        for (int node = 0; node < marked.graph.size(); ++node)
            addItem(m_items.emplace_back(new NodeItem(node, markedLabelOf(marked, node))));
    }
    m_graphLayout = graphLayout;
    m_sharpImage = {};
    const bool original = graphLayout->layout == Layout::Original;
    QFont font = boxFont();
    if (original)
        font.setPixelSize(13);
    for (NodeItem *item : m_items) {
        const Node &node = marked.graph.nodes[item->node()];
        item->setVisible(graphLayout->shows(item->node()));
        item->setRect(graphLayout->placement.rects[item->node()]);
        item->setForm(original ? node.shape : Shape::Rect, node.polygon, font);
    }
    // Packed boxes leave no room between them, so there the few edges go on top.
    m_strongEdges->setZValue(graphLayout->placement.bands.empty() ? -1 : 1);
    restyle();
}

void GraphScene::setEmphasis(Emphasis emphasis)
{
    m_emphasis = std::move(emphasis);
    applyEmphasis();
}

void GraphScene::setHovered(int node)
{
    if (std::exchange(m_hovered, node) != node)
        applyEmphasis();
}

void GraphScene::setSharpPart(const QRectF &part, const QImage &image)
{
    m_sharpPart = part;
    m_sharpImage = image;
    update();
}

void GraphScene::restyle()
{
    if (!m_graphLayout)
        return;
    rebuildEdges();
    applyEmphasis();
    update();
}

void GraphScene::tween(const std::vector<QRectF> &from, double share)
{
    m_moving = share < 1;
    m_allEdges->setVisible(!m_moving);
    m_strongEdges->setVisible(!m_moving);
    for (NodeItem *item : m_items) {
        const QRectF &start = from[item->node()];
        QRectF rect = m_graphLayout->placement.rects[item->node()];
        if (m_moving && !start.isNull())
            rect.moveCenter(start.center() + (rect.center() - start.center()) * share);
        item->setRect(rect);
        item->setOpacity(start.isNull() ? share : 1);
    }
    update();
}

int GraphScene::nodeAt(QPointF point, double reach) const
{
    int near = -1;
    for (const NodeItem *item : m_items) {
        if (!item->isVisible()
            || !item->rect().adjusted(-reach, -reach, reach, reach).contains(point))
            continue;
        // As in a browser, the first area wins.
        if (item->contains(point - item->pos()))
            return item->node();
        if (near < 0 && !item->rect().contains(point))
            near = item->node();
    }
    return near;
}

void GraphScene::drawBackground(QPainter *painter, const QRectF &exposed)
{
    const Theme &theme = Theme::current();
    painter->fillRect(exposed, theme.canvas);
    if (!m_graphLayout || m_moving)
        return;
    const std::vector<QRectF> &bands = m_graphLayout->placement.bands;
    for (std::size_t i = 1; i < bands.size(); i += 2)
        painter->fillRect(QRectF(exposed.left(), bands[i].top(), exposed.width(), bands[i].height())
                              & exposed,
                          theme.band);
    if (const Underlay &underlay = m_graphLayout->underlay; !underlay.image.isNull()) {
        painter->fillRect(underlay.rect, Qt::white);
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(underlay.rect, underlay.image);
        if (!m_sharpImage.isNull())
            painter->drawImage(m_sharpPart, m_sharpImage);
        if (!m_graphLayout->offPicture.empty())
            painter->fillRect(underlay.rect, QColor(255, 255, 255, 90));
    }
}

void GraphScene::drawForeground(QPainter *painter, const QRectF & /*exposed*/)
{
    constexpr double smallestBox = 9;
    const QTransform toDevice = painter->worldTransform();
    const Theme &theme = Theme::current();
    painter->save();
    painter->setWorldMatrixEnabled(false);
    for (const NodeItem *item : m_flagged) {
        const QRectF box = toDevice.mapRect(item->rect());
        if (box.height() >= smallestBox)
            continue;
        const BoxState &state = item->state();
        const QColor markColour = colourOf(state.mark, theme);
        QRectF flag(0, 0, std::max(box.width(), 13.0), 13);
        flag.moveCenter(box.center());
        painter->setPen(QPen(state.selected ? theme.text : theme.canvas, 1));
        painter->setBrush(markColour.isValid() ? markColour
                          : state.found        ? theme.found
                                               : theme.accent);
        painter->drawRoundedRect(flag, 4, 4);
        if (markColour.isValid()) {
            painter->setPen(theme.canvas);
            painter->setFont(boxFont());
            painter->drawText(flag, Qt::AlignCenter, item->label().left(1));
        }
    }
    painter->restore();
}

EdgeLayer::Stroke GraphScene::strokeOf(int edge, const QColor &colour) const
{
    const MarkedGraph &marked = *m_graphLayout->marked;
    const bool certain = marked.graph.edges[edge].certain && marked.edges[edge].certain;
    return {m_graphLayout->curveOf(edge), colour, certain ? Qt::SolidLine : Qt::DashLine,
            marked.graph.kind == GraphKind::IncludedBy};
}

EdgeLayer::Stroke GraphScene::strokeOf(const Bridge &bridge, const QColor &colour) const
{
    const std::vector<QRectF> &rects = m_graphLayout->placement.rects;
    return {curveBetween(rects[bridge.parent], rects[bridge.child]), colour,
            bridge.certain ? Qt::DotLine : Qt::DashLine,
            m_graphLayout->graph().kind == GraphKind::IncludedBy, true};
}

void GraphScene::rebuildEdges()
{
    const Theme &theme = Theme::current();
    std::vector<EdgeLayer::Stroke> strokes;
    const bool packed = !m_graphLayout->placement.bands.empty();
    // A picture that fits draws the same edges.
    const bool pictured =
        !m_graphLayout->underlay.image.isNull() && m_graphLayout->underlay.warning.isEmpty();
    for (int edge = 0; !packed && edge < int(m_graphLayout->graph().edges.size()); ++edge) {
        if (pictured && !m_graphLayout->isEdgeOffPicture(edge))
            continue;
        if (m_graphLayout->showsEdge(edge) && m_graphLayout->marked->edges[edge].mark == Mark::None)
            strokes.push_back(strokeOf(edge, theme.edge));
    }
    // Between packed boxes the changed edges run behind the labels, until they are singled out.
    for (int edge = 0; packed && edge < int(m_graphLayout->graph().edges.size()); ++edge) {
        const QColor markColour = colourOf(m_graphLayout->marked->edges[edge].mark, theme);
        if (markColour.isValid() && m_graphLayout->showsEdge(edge)
            && m_graphLayout->marked->edges[edge].explainsChange)
            strokes.push_back(strokeOf(edge, markColour));
    }
    std::ranges::stable_sort(strokes, {}, &EdgeLayer::Stroke::style);
    for (std::size_t i = 0; !packed && i < m_graphLayout->bridges.size(); ++i)
        strokes.push_back(strokeOf(m_graphLayout->bridges[i], theme.muted));
    m_allEdges->setStrokes(std::move(strokes));
}

Spotlight GraphScene::litBySelection() const
{
    const int node = m_emphasis.selection;
    if (node < 0)
        return {};
    const MarkedGraph &marked = *m_graphLayout->marked;
    Spotlight lit{{node}, m_emphasis.chain};
    for (const Digraph::Arc &arc : marked.children.from(node))
        lit.edges.push_back(arc.edge);
    return lit;
}

void GraphScene::applyEmphasis()
{
    if (!m_graphLayout)
        return;
    const Theme &theme = Theme::current();
    const MarkedGraph &marked = *m_graphLayout->marked;
    const FileGraph &graph = marked.graph;
    const Spotlight spotlight =
        m_emphasis.spotlight.isEmpty() ? litBySelection() : m_emphasis.spotlight;

    // Focus shows only what matters to the selection, so there nothing needs dimming for it.
    const bool dims = !m_emphasis.spotlight.isEmpty()
                      || (!spotlight.isEmpty() && m_graphLayout->layout != Layout::Focus);

    enum Strength : char { Plain, Hovered, Lit };
    std::vector<Strength> edges(graph.edges.size(), Plain);
    std::vector<bool> lit(graph.nodes.size());
    std::vector<bool> found(graph.nodes.size());
    for (const Digraph *arcs : {&marked.children, &marked.parents}) {
        for (const Digraph::Arc &arc :
             m_hovered < 0 ? std::span<const Digraph::Arc>() : arcs->from(m_hovered))
            edges[arc.edge] = Hovered;
    }
    for (const int edge : spotlight.edges) {
        edges[edge] = Lit;
        if (!m_graphLayout->side || marked.edges[edge].on[*m_graphLayout->side])
            lit[graph.edges[edge].parent] = lit[graph.edges[edge].child] = true;
    }
    for (const int node : spotlight.nodes)
        lit[node] = true;
    for (const int node : m_emphasis.found)
        found[node] = true;

    m_flagged.clear();
    for (NodeItem *item : m_items) {
        const int index = item->node();
        const Node &node = graph.nodes[index];
        const MarkedGraph::NodeInfo &info = marked.nodes[index];
        const BoxState state{
            .mark = info.mark,
            .certain = info.certain,
            .root = index == graph.root,
            .linked = node.isLinked() && !info.deadLink,
            .external = node.external,
            .truncated = m_graphLayout->isTruncated(index),
            .selected = index == m_emphasis.selection,
            .hovered = index == m_hovered,
            .lit = lit[index],
            // A change stays in sight of a selection, but not of a spotlight.
            .dimmed = dims && !lit[index]
                      && (!colourOf(info.mark, theme).isValid() || !m_emphasis.spotlight.isEmpty()),
            .found = found[index],
            .hollow = !m_graphLayout->underlay.image.isNull()
                      && m_graphLayout->underlay.warning.isEmpty()
                      && (m_graphLayout->offPicture.empty() || !m_graphLayout->offPicture[index]),
            .directory =
                m_graphLayout->directoryOf.empty() ? -1 : m_graphLayout->directoryOf[index]};
        item->setState(state, theme);
        // Edges never cross the labels that they are about.
        item->setZValue(state.lit || state.hovered || state.found || state.mark != Mark::None ? 2
                                                                                              : 0);
        if (item->isVisible()
            && (state.selected || state.found || colourOf(state.mark, theme).isValid()))
            m_flagged.push_back(item);
    }

    std::vector<EdgeLayer::Stroke> strokes;
    // In a comparison blue means added.
    const QColor litColour =
        marked.isComparison ? blend(theme.text, theme.canvas, 0.15) : theme.accent;
    for (int edge = 0; edge < int(edges.size()); ++edge) {
        QColor markColour = colourOf(marked.edges[edge].mark, theme);
        if (markColour.isValid() && edges[edge] == Plain && !m_emphasis.spotlight.isEmpty())
            markColour = blend(markColour, theme.canvas, 0.75);
        const bool singledOut = m_graphLayout->placement.bands.empty()
                                || graph.edges[edge].child == m_emphasis.selection;
        if (((markColour.isValid() && singledOut) || edges[edge] != Plain)
            && m_graphLayout->showsEdge(edge))
            strokes.push_back(strokeOf(edge, markColour.isValid() ? markColour
                                             : edges[edge] == Lit ? litColour
                                                                  : theme.muted));
    }
    for (const Bridge &bridge : m_graphLayout->bridges) {
        const bool onChain = lit[bridge.parent] && lit[bridge.through] && lit[bridge.child];
        if (onChain || bridge.parent == m_emphasis.selection || bridge.parent == m_hovered
            || bridge.child == m_hovered)
            strokes.push_back(strokeOf(bridge, litColour));
    }
    m_strongEdges->setStrokes(std::move(strokes));
    m_allEdges->setTint(dims ? blend(theme.edge, theme.canvas, 0.55) : QColor());
    update();
    emit restyled();
}

} // namespace incmap
