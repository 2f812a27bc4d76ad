#pragma once

#include "gui/canvas/emphasis.h"
#include "gui/canvas/nodeitem.h"
#include "gui/canvas/stackitem.h"

#include <QGraphicsScene>

namespace incmap {

/// Draws a layout: an item for each box, and two layers of edges.
class GraphScene final : public QGraphicsScene
{
    Q_OBJECT

public:
    explicit GraphScene(QObject *parent);

    /// Null until something is shown.
    const GraphLayoutPtr &graphLayout() const { return m_graphLayout; }
    /// Items are used again, since the editor brings a new graph with each edit.
    void setGraphLayout(const GraphLayoutPtr &graphLayout);
    /// Keeps what is hovered.
    void setEmphasis(Emphasis emphasis);
    void setHovered(int node, int stack = -1);
    /// Lays a sharper copy over a part of the original picture, until the layout changes.
    void setSharpPart(const QRectF &part, const QImage &image);
    /// Applies the current theme, if it is another than before.
    void followTheme();

    /// Moves each box `share` of the way from `from` to its place.
    void tween(const std::vector<QRectF> &from, double share);

    NodeItem *item(int node) const { return m_items[node]; }
    const std::vector<NodeItem *> &nodeItems() const { return m_items; }
    /// The node whose box is at, or within `reach` of, a point; -1 if none.
    int nodeAt(QPointF point, double reach = 0) const;
    /// An index into the layout's stacks, or -1.
    int stackAt(QPointF point) const;
    /// The edges that the arrow within `reach` of a point stands for.
    std::vector<int> edgesAt(QPointF point, double reach) const;
    const std::vector<StackItem *> &stackItems() const { return m_stacks; }
    /// The edges that always show.
    const EdgeLayer &allEdges() const { return *m_allEdges; }
    /// The edges of the hovered, selected and changed boxes.
    const EdgeLayer &strongEdges() const { return *m_strongEdges; }

signals:
    void restyled();

private:
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;

    void restyle();
    void applyEmphasis();

    GraphLayoutPtr m_graphLayout;
    Emphasis m_emphasis;
    const Theme *m_theme = nullptr;
    QRectF m_sharpPart;
    QImage m_sharpImage;

    bool m_moving = false;
    std::vector<NodeItem *> m_items;
    std::vector<StackItem *> m_stacks;
    /// The boxes that must stay findable far out.
    std::vector<const NodeItem *> m_flagged;
    EdgeLayer *m_allEdges = new EdgeLayer(1);
    EdgeLayer *m_strongEdges = new EdgeLayer(1.5);
};

} // namespace incmap
