#pragma once

#include "gui/canvas/edgelayer.h"
#include "gui/project/projectlayout.h"

#include <QGraphicsScene>

namespace incmap {

/// Draws the overview: open folders at the back, then the arrows, then closed boxes and counts.
class OverviewScene final : public QGraphicsScene
{
    Q_OBJECT

public:
    explicit OverviewScene(QObject *parent);

    /// Null until something is shown.
    const ProjectLayoutPtr &projectLayout() const { return m_layout; }
    const ProjectEmphasis &emphasis() const { return m_emphasis; }
    void setProjectLayout(const ProjectLayoutPtr &layout);
    void setEmphasis(ProjectEmphasis emphasis);
    /// Either may be missing.
    void setHovered(int item, const OverviewLayout::Arrow *arrow);
    /// Applies the current theme.
    void restyle();
    /// Moves each box `share` of the way from its rectangle in `from`, by item, to its place.
    void tween(const QHash<int, QRectF> &from, double share);

    QRectF bounds() const { return m_layout->overview.boxes.front().rect; }
    /// The innermost box at a point, or -1.
    int itemAt(QPointF point) const;
    /// Within `reach` of a point, or with its counts there. One of the emphasis comes first.
    const OverviewLayout::Arrow *arrowAt(QPointF point, double reach) const;
    /// The real arrows of the selection.
    const std::vector<OverviewLayout::Arrow> &strongArrows() const { return m_strongArrows; }

private:
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;

    bool isShown(const IncludeBundle &bundle) const
    {
        return !m_emphasis.side || bundle.counts[*m_emphasis.side] > 0;
    }
    QColor colourOfBundle(const IncludeBundle &bundle, bool isStrong) const;
    QRectF rectOf(const OverviewLayout::Box &box) const;
    void paintOpenFolder(QPainter &painter, const OverviewLayout::Box &box) const;
    void paintClosedBox(QPainter &painter, const OverviewLayout::Box &box) const;
    void paintLabel(QPainter &painter, const OverviewLayout::Arrow &arrow) const;

    ProjectLayoutPtr m_layout;
    ProjectEmphasis m_emphasis;
    std::vector<OverviewLayout::Arrow> m_strongArrows;
    int m_hovered = -1;
    const OverviewLayout::Arrow *m_hoveredArrow = nullptr;
    QHash<int, QRectF> m_tweenFrom;
    double m_share = 1;
    /// From few includes to many.
    std::array<EdgeLayer *, 3> m_arrows{new EdgeLayer(1.1), new EdgeLayer(1.7), new EdgeLayer(2.4)};
    EdgeLayer *m_strong = new EdgeLayer(1.6);
    EdgeLayer *m_pointedAt = new EdgeLayer(3);
};

} // namespace incmap
