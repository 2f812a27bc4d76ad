#pragma once

#include "gui/canvas/boxlook.h"

#include <QGraphicsItem>
#include <QStaticText>

namespace incmap {

/// One box. Its position is the top left corner of its rectangle.
class NodeItem final : public QGraphicsItem
{
public:
    enum { Type = UserType + 1 };

    explicit NodeItem(int node);

    int node() const { return m_node; }
    const QString &label() const { return m_label; }
    const BoxState &state() const { return m_state; }
    const BoxLook &look() const { return m_look; }
    /// In scene coordinates.
    QRectF rect() const { return {pos(), m_size}; }

    void setLabel(QString label);
    void setRect(const QRectF &rect);
    /// `polygon` is in scene coordinates, and used for Shape::Polygon only.
    void setForm(Shape shape, const Points &polygon, const QFont &font);
    void setState(const BoxState &state, const Theme &theme);
    /// Whether the label shows in full.
    bool labelFits() const;

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    QStringList lines() const;
    void paintLabel(QPainter &painter);

    int m_node;
    QString m_label;
    QSizeF m_size;
    Shape m_shape = Shape::Rect;
    QPolygonF m_polygon;
    QFont m_font;
    BoxState m_state;
    BoxLook m_look;
    const Theme *m_theme = nullptr;
    /// Laid out when first painted: far out, no label is.
    std::vector<QStaticText> m_texts;
};

} // namespace incmap
