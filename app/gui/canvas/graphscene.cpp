#include "gui/canvas/graphscene.h"

namespace incmap {

namespace {

/// Whether a changed edge is an #include that changed, or the shortest way to a box that did.
bool explainsChange(const Sheet &sheet, int edge)
{
    const Edge &ends = sheet.graph().edges[edge];
    const Side side = sheet.diagram.edges[edge].on[After] ? After : Before;
    return sheet.diagram.isOnBothSides(ends.parent)
           || sheet.chains[side]->edgeInto(ends.child) == edge;
}

} // namespace

GraphScene::GraphScene(QObject *parent)
    : QGraphicsScene(parent)
{
    // Every box moves when the layout changes; keeping an index would cost more than it saves.
    setItemIndexMethod(NoIndex);
    m_allEdges->setZValue(-2);
    addItem(m_allEdges);
    addItem(m_strongEdges);
}

void GraphScene::setScenery(const SceneryPtr &scenery)
{
    const Sheet &sheet = *scenery->sheet;
    if (!m_scenery || m_scenery->sheet != scenery->sheet) {
        // From the back, or the scene renumbers its items after each.
        for (; !m_items.empty(); m_items.pop_back())
            delete m_items.back();
        m_flagged.clear();
        m_emphasis = {};
        m_hovered = -1;
        for (int node = 0; node < sheet.graph().size(); ++node)
            addItem(m_items.emplace_back(new NodeItem(node, sheet.markedLabel(node))));
    }
    m_scenery = scenery;
    m_sharpImage = {};
    const bool original = scenery->layout == Layout::Original;
    QFont font = boxFont();
    if (original)
        font.setPixelSize(13);
    for (NodeItem *item : m_items) {
        const Node &node = sheet.graph().nodes[item->node()];
        item->setVisible(scenery->shows(item->node()));
        item->setRect(scenery->placement.rects[item->node()]);
        item->setForm(original ? node.shape : Shape::Rect, node.polygon, font);
    }
    // Packed boxes leave no room between them, so there the few edges go on top.
    m_strongEdges->setZValue(scenery->placement.bands.empty() ? -1 : 1);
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
    if (!m_scenery)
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
        QRectF rect = m_scenery->placement.rects[item->node()];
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
    if (!m_scenery || m_moving)
        return;
    const std::vector<QRectF> &bands = m_scenery->placement.bands;
    for (std::size_t i = 1; i < bands.size(); i += 2)
        painter->fillRect(QRectF(exposed.left(), bands[i].top(), exposed.width(), bands[i].height())
                              & exposed,
                          theme.band);
    if (const Underlay &underlay = m_scenery->underlay; !underlay.image.isNull()) {
        painter->fillRect(underlay.rect, Qt::white);
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(underlay.rect, underlay.image);
        if (!m_sharpImage.isNull())
            painter->drawImage(m_sharpPart, m_sharpImage);
        if (!m_scenery->offPicture.empty())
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
        const QColor marked = colourOf(state.mark, theme);
        QRectF flag(0, 0, std::max(box.width(), 13.0), 13);
        flag.moveCenter(box.center());
        painter->setPen(QPen(state.selected ? theme.text : theme.canvas, 1));
        painter->setBrush(marked.isValid() ? marked : state.found ? theme.found : theme.accent);
        painter->drawRoundedRect(flag, 4, 4);
        if (marked.isValid()) {
            painter->setPen(theme.canvas);
            painter->setFont(boxFont());
            painter->drawText(flag, Qt::AlignCenter, item->label().left(1));
        }
    }
    painter->restore();
}

EdgeLayer::Stroke GraphScene::strokeOf(int edge, const QColor &colour) const
{
    const Diagram &diagram = m_scenery->sheet->diagram;
    const bool certain = diagram.graph.edges[edge].certain && diagram.edges[edge].certain;
    return {m_scenery->curveOf(edge), colour, certain ? Qt::SolidLine : Qt::DashLine,
            diagram.graph.kind == GraphKind::IncludedBy};
}

EdgeLayer::Stroke GraphScene::strokeOf(const Bridge &bridge, const QColor &colour) const
{
    const std::vector<QRectF> &rects = m_scenery->placement.rects;
    return {curveBetween(rects[bridge.parent], rects[bridge.child]), colour,
            bridge.certain ? Qt::DotLine : Qt::DashLine,
            m_scenery->sheet->graph().kind == GraphKind::IncludedBy, true};
}

void GraphScene::rebuildEdges()
{
    const Theme &theme = Theme::current();
    std::vector<EdgeLayer::Stroke> strokes;
    const bool packed = !m_scenery->placement.bands.empty();
    // A picture that fits draws the same edges.
    const bool pictured =
        !m_scenery->underlay.image.isNull() && m_scenery->underlay.warning.isEmpty();
    for (int edge = 0; !packed && edge < int(m_scenery->sheet->graph().edges.size()); ++edge) {
        if (pictured && !m_scenery->isEdgeOffPicture(edge))
            continue;
        if (m_scenery->showsEdge(edge) && m_scenery->sheet->diagram.edges[edge].mark == Mark::None)
            strokes.push_back(strokeOf(edge, theme.edge));
    }
    // Between packed boxes the changed edges run behind the labels, until they are singled out.
    for (int edge = 0; packed && edge < int(m_scenery->sheet->graph().edges.size()); ++edge) {
        const QColor marked = colourOf(m_scenery->sheet->diagram.edges[edge].mark, theme);
        if (marked.isValid() && m_scenery->showsEdge(edge)
            && explainsChange(*m_scenery->sheet, edge))
            strokes.push_back(strokeOf(edge, marked));
    }
    std::ranges::stable_sort(strokes, {}, &EdgeLayer::Stroke::style);
    for (std::size_t i = 0; !packed && i < m_scenery->bridges.size(); ++i)
        strokes.push_back(strokeOf(m_scenery->bridges[i], theme.muted));
    m_allEdges->setStrokes(std::move(strokes));
}

Spotlight GraphScene::litBySelection() const
{
    const int node = m_emphasis.selection;
    if (node < 0)
        return {};
    const Sheet &sheet = *m_scenery->sheet;
    const std::optional<Side> side = m_scenery->side;
    Spotlight lit{{node}, side ? sheet.chains[*side]->to(node) : sheet.chainTo(node)};
    for (const Digraph::Arc &arc : sheet.children.from(node))
        lit.edges.push_back(arc.edge);
    return lit;
}

void GraphScene::applyEmphasis()
{
    if (!m_scenery)
        return;
    const Theme &theme = Theme::current();
    const Sheet &sheet = *m_scenery->sheet;
    const Graph &graph = sheet.graph();
    const Spotlight spotlight =
        m_emphasis.spotlight.isEmpty() ? litBySelection() : m_emphasis.spotlight;

    // Focus shows only what matters to the selection, so there nothing needs dimming for it.
    const bool dims = !m_emphasis.spotlight.isEmpty()
                      || (!spotlight.isEmpty() && m_scenery->layout != Layout::Focus);

    enum Strength : char { Plain, Hovered, Lit };
    std::vector<Strength> edges(graph.edges.size(), Plain);
    std::vector<bool> lit(graph.nodes.size());
    std::vector<bool> found(graph.nodes.size());
    for (const Digraph *arcs : {&sheet.children, &sheet.parents}) {
        for (const Digraph::Arc &arc :
             m_hovered < 0 ? std::span<const Digraph::Arc>() : arcs->from(m_hovered))
            edges[arc.edge] = Hovered;
    }
    for (const int edge : spotlight.edges) {
        edges[edge] = Lit;
        if (!m_scenery->side || sheet.diagram.edges[edge].on[*m_scenery->side])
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
        const Diagram::NodeInfo &info = sheet.diagram.nodes[index];
        const BoxState state{
            .mark = info.mark,
            .certain = info.certain,
            .root = index == graph.root,
            .linked = node.hasFile() && !sheet.hasDeadLink(index),
            .external = node.external,
            .truncated = node.truncated,
            .selected = index == m_emphasis.selection,
            .hovered = index == m_hovered,
            .lit = lit[index],
            // A change stays in sight of a selection, but not of a spotlight.
            .dimmed = dims && !lit[index]
                      && (!colourOf(info.mark, theme).isValid() || !m_emphasis.spotlight.isEmpty()),
            .found = found[index],
            .hollow = !m_scenery->underlay.image.isNull() && m_scenery->underlay.warning.isEmpty()
                      && (m_scenery->offPicture.empty() || !m_scenery->offPicture[index]),
            .directory = m_scenery->directoryOf.empty() ? -1 : m_scenery->directoryOf[index]};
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
    const QColor litColour = sheet.change ? blend(theme.text, theme.canvas, 0.15) : theme.accent;
    for (int edge = 0; edge < int(edges.size()); ++edge) {
        QColor marked = colourOf(sheet.diagram.edges[edge].mark, theme);
        if (marked.isValid() && edges[edge] == Plain && !m_emphasis.spotlight.isEmpty())
            marked = blend(marked, theme.canvas, 0.75);
        const bool singledOut =
            m_scenery->placement.bands.empty() || graph.edges[edge].child == m_emphasis.selection;
        if (((marked.isValid() && singledOut) || edges[edge] != Plain)
            && m_scenery->showsEdge(edge))
            strokes.push_back(strokeOf(edge, marked.isValid()     ? marked
                                             : edges[edge] == Lit ? litColour
                                                                  : theme.muted));
    }
    for (const Bridge &bridge : m_scenery->bridges) {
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
