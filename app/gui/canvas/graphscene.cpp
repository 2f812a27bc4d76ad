#include "gui/canvas/graphscene.h"

#include "base/limits.h"
#include "report/graphwords.h"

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

} // namespace

GraphScene::GraphScene(QObject *parent)
    : QGraphicsScene(parent)
{
    // Every box moves when the layout changes; keeping an index would cost more than it saves.
    setItemIndexMethod(NoIndex);
    m_allEdges->setZValue(-2);
    m_strongEdges->setZValue(-1);
    addItem(m_allEdges);
    addItem(m_strongEdges);
}

void GraphScene::setGraphLayout(const GraphLayoutPtr &graphLayout)
{
    const MarkedGraph &marked = *graphLayout->marked;
    if (!m_graphLayout || m_graphLayout->marked != graphLayout->marked) {
        // From the back, or the scene renumbers its items after each.
        for (; std::ssize(m_items) > marked.graph.size(); m_items.pop_back())
            delete m_items.back();
        m_flagged.clear();
        m_emphasis = {};
        for (int node = 0; node < marked.graph.size(); ++node) {
            if (node == std::ssize(m_items))
                addItem(m_items.emplace_back(new NodeItem(node)));
            m_items[node]->setLabel(markedLabelOf(marked, node));
        }
    }
    m_graphLayout = graphLayout;
    m_sharpImage = {};
    m_emphasis.hoveredStack = -1;
    for (; !m_stacks.empty(); m_stacks.pop_back())
        delete m_stacks.back();
    for (const StructureLayout::Stack &stack : graphLayout->stacks)
        addItem(m_stacks.emplace_back(new StackItem(marked, stack)));
    const bool original = graphLayout->layout == Layout::Original;
    QFont font = boxFont();
    if (original)
        font.setPixelSize(13);
    const qsizetype stride = original ? strideOfOutlines(marked.graph) : 0;
    for (NodeItem *item : m_items) {
        const Node &node = marked.graph.nodes[item->node()];
        item->setVisible(graphLayout->shows(item->node()));
        item->setRect(graphLayout->placement.rects[item->node()]);
        item->setForm(original ? node.shape : Shape::Rect,
                      original ? thinned(node.polygon, stride) : Points(),
                      !original && item->node() == marked.graph.root ? rootFont() : font);
    }
    restyle();
}

void GraphScene::setEmphasis(Emphasis emphasis)
{
    emphasis.hovered = m_emphasis.hovered;
    emphasis.hoveredStack = m_emphasis.hoveredStack;
    m_emphasis = std::move(emphasis);
    applyEmphasis();
}

void GraphScene::setHovered(int node, int stack)
{
    if (m_emphasis.hovered == node && m_emphasis.hoveredStack == stack)
        return;
    m_emphasis.hovered = node;
    m_emphasis.hoveredStack = stack;
    applyEmphasis();
}

void GraphScene::setSharpPart(const QRectF &part, const QImage &image)
{
    m_sharpPart = part;
    m_sharpImage = image;
    update();
}

void GraphScene::followTheme()
{
    if (m_graphLayout && m_theme != &Theme::current())
        restyle();
}

void GraphScene::restyle()
{
    m_theme = &Theme::current();
    m_allEdges->setStrokes(restingStrokesOf(*m_graphLayout, *m_theme));
    applyEmphasis();
}

void GraphScene::tween(const std::vector<QRectF> &from, double share)
{
    m_moving = share < 1;
    // They are drawn where the boxes will arrive, so they fade in late.
    const double lateShare = std::pow(share, 6);
    m_allEdges->setOpacity(lateShare);
    m_strongEdges->setOpacity(lateShare);
    for (StackItem *stack : m_stacks)
        stack->setOpacity(share * share);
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

std::vector<int> GraphScene::edgesAt(QPointF point, double reach) const
{
    const EdgeLayer::Stroke *stroke = m_strongEdges->strokeAt(point, reach);
    stroke = stroke ? stroke : m_allEdges->strokeAt(point, reach);
    if (!stroke || !m_graphLayout)
        return {};
    std::vector<int> edges;
    for (int edge = 0; edge < int(m_graphLayout->graph().edges.size()); ++edge) {
        if (edge == stroke->edge
            || (stroke->arrow >= 0 && m_graphLayout->structure.arrowOf[edge] == stroke->arrow))
            edges.push_back(edge);
    }
    return edges;
}

int GraphScene::stackAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_stacks, [point](const StackItem *item) { return item->stack().rect.contains(point); });
    return found == m_stacks.end() ? -1 : int(found - m_stacks.begin());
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

void GraphScene::applyEmphasis()
{
    if (!m_graphLayout)
        return;
    const Theme &theme = Theme::current();
    Styling styling = stylingOf(*m_graphLayout, m_emphasis, theme);
    m_flagged.clear();
    for (NodeItem *item : m_items) {
        const BoxState &state = styling.boxes[item->node()];
        item->setState(state, theme);
        if (item->isVisible() && (state.selected || state.found || showsChange(state.mark)))
            m_flagged.push_back(item);
    }
    for (std::size_t i = 0; i < m_stacks.size(); ++i)
        m_stacks[i]->setState(styling.stacks[i]);
    m_strongEdges->setStrokes(std::move(styling.strokes));
    m_allEdges->setTint(styling.dims ? blend(theme.edge, theme.canvas, 0.55) : QColor());
    update();
    emit restyled();
}

} // namespace incmap
