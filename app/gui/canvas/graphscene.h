#pragma once

#include "gui/canvas/edgelayer.h"
#include "gui/canvas/graphlayout.h"
#include "gui/canvas/nodeitem.h"

#include <QGraphicsScene>

namespace incmap {

/// Draws a layout: an item for each box, and two layers of edges.
class GraphScene final : public QGraphicsScene
{
    Q_OBJECT

public:
    /// What stands out.
    struct Emphasis
    {
        int selection = -1;
        Spotlight spotlight;
        std::vector<int> found;
        /// The edges from the root to the selection.
        Chain chain = {};
    };

    explicit GraphScene(QObject *parent);

    /// Null until something is shown.
    const GraphLayoutPtr &graphLayout() const { return m_graphLayout; }
    /// Items are kept while the graph stays the same.
    void setGraphLayout(const GraphLayoutPtr &graphLayout);
    void setEmphasis(Emphasis emphasis);
    void setHovered(int node);
    /// Lays a sharper copy over a part of the original picture, until the layout changes.
    void setSharpPart(const QRectF &part, const QImage &image);
    /// Applies the current theme.
    void restyle();

    /// Moves each box `share` of the way from `from` to its place. Edges show at 1 only.
    void tween(const std::vector<QRectF> &from, double share);

    NodeItem *item(int node) const { return m_items[node]; }
    const std::vector<NodeItem *> &nodeItems() const { return m_items; }
    /// The node whose box is at, or within `reach` of, a point; -1 if none.
    int nodeAt(QPointF point, double reach = 0) const;
    /// Below the boxes: every edge, unless the layout is packed.
    const EdgeLayer &allEdges() const { return *m_allEdges; }
    /// The edges of the hovered, selected and changed boxes.
    const EdgeLayer &strongEdges() const { return *m_strongEdges; }

signals:
    void restyled();

private:
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;

    EdgeLayer::Stroke strokeOf(int edge, const QColor &colour) const;
    EdgeLayer::Stroke strokeOf(const Bridge &bridge, const QColor &colour) const;
    void rebuildEdges();
    void applyEmphasis();
    Spotlight litBySelection() const;

    GraphLayoutPtr m_graphLayout;
    Emphasis m_emphasis;
    QRectF m_sharpPart;
    QImage m_sharpImage;
    int m_hovered = -1;
    bool m_moving = false;
    std::vector<NodeItem *> m_items;
    /// The boxes that must stay findable far out.
    std::vector<const NodeItem *> m_flagged;
    EdgeLayer *m_allEdges = new EdgeLayer(1);
    EdgeLayer *m_strongEdges = new EdgeLayer(1.6);
};

} // namespace incmap
