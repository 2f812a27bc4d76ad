#pragma once

#include "gui/canvas/boxlook.h"
#include "gui/canvas/graphlayout.h"

#include <QWidget>

namespace incmap {

/// Explains the marks that a layout uses, under the canvas and in exports.
class LegendKeys
{
public:
    struct Key
    {

        enum Form { Box, Stack, Edge, Cell, Text, Link };

        QString text;
        BoxState box = {};
        QString sign = {};
        Form form = Box;
        Qt::PenStyle style = Qt::SolidLine;
        /// Of an edge; the muted colour if null.
        QColor Theme::*colour = nullptr;
        /// It is a link, or tells of what only a selection shows.
        bool isForWindow = false;
    };

    LegendKeys() = default;
    explicit LegendKeys(const GraphLayout &graphLayout);
    explicit LegendKeys(std::vector<Key> keys)
        : m_keys(std::move(keys))
    {}

    /// Adds the key of the badge for changed declarations.
    LegendKeys withDeclarations(bool isShown) &&;

    const std::vector<Key> &all() const { return m_keys; }
    QStringList texts() const;
    /// The keys wrap to `width`. With no painter this only measures. Returns the height.
    /// With `link` it shows its link too, and tells where.
    double paint(QPainter *painter, QPointF corner, double width, QRectF *link = nullptr) const;

private:
    void addMarks(const GraphLayout &graphLayout);
    void addFolders(const GraphLayout &graphLayout);
    void addKindsOfBox(const GraphLayout &graphLayout);
    void addKindsOfEdge(const GraphLayout &graphLayout);
    static void paintSwatch(QPainter &painter, const Key &key, const QRectF &box);

    std::vector<Key> m_keys;
};

class Legend final : public QWidget
{
    Q_OBJECT

public:
    explicit Legend(QWidget *parent = nullptr);

    const LegendKeys &keys() const { return m_keys; }
    /// With `keepsHeight` it takes two lines at least, so that the picture above it does not move
    /// from one release to the next.
    void setKeys(LegendKeys keys, bool keepsHeight = false);

signals:
    void linkClicked();

private:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void takeRoom();

    LegendKeys m_keys;
    int m_leastHeight = 0;
    QRectF m_link;
};

} // namespace incmap
