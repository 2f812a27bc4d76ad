#pragma once

#include "gui/canvas/boxlook.h"
#include "gui/canvas/graphlayout.h"

#include <QWidget>

namespace incmap {

/// Explains the marks that a layout uses, under the canvas and in exports.
class LegendKeys
{
public:
    LegendKeys() = default;
    explicit LegendKeys(const GraphLayout &graphLayout);

    QStringList texts() const;
    /// The keys wrap to `width`. With no painter this only measures. Returns the height.
    double paint(QPainter *painter, QPointF corner, double width) const;

private:
    struct Key
    {
        QString text;
        BoxState box;
        QString sign = {};
        /// Not NoPen for a key that shows an edge in place of a box.
        Qt::PenStyle edge = Qt::NoPen;
    };

    std::vector<Key> m_keys;
};

class Legend final : public QWidget
{
    Q_OBJECT

public:
    explicit Legend(QWidget *parent = nullptr);

    const LegendKeys &keys() const { return m_keys; }
    void setKeys(LegendKeys keys);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

private:
    void paintEvent(QPaintEvent *event) override;

    LegendKeys m_keys;
};

} // namespace incmap
