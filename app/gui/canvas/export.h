#pragma once

#include "gui/canvas/boxlink.h"
#include "gui/canvas/canvas.h"

#include <QImage>

namespace incmap {

/// Whole pictures as they are shown, with a title, a caption and a legend.
class Poster
{
public:
    /// One picture, with a heading if it stands beside another.
    struct Part
    {
        /// Paints `source` in its own coordinates.
        std::function<void(QPainter &, const QRectF &source)> paint;
        QRectF source;
        QString heading = {};
        QRectF target = {};
        /// For an SVG, in the same coordinates. Later ones lie on top.
        std::vector<std::pair<QRectF, BoxLink>> links = {};
    };

    /// Whatever the parts paint must outlive this.
    Poster(const QString &title, const QString &caption, std::vector<Part> parts,
           LegendKeys legend);

    /// Adds a chart under the legend. `paint` gets the width that it has, and paints from (0, 0).
    void addBelow(double height, std::function<void(QPainter &, double width)> paint);

    /// By the extension: .svg, .png or .pdf. The file is replaced whole or not at all.
    Result<void> save(const QString &path) const;
    /// At twice the size where the limits allow; refused past them.
    Result<QImage> image() const;

private:
    void paint(QPainter &painter) const;
    /// Links to files on disk are made relative to `folder`.
    QByteArray svg(const QString &folder) const;
    void writePdf(QIODevice &device) const;

    QString m_title;
    QString m_caption;
    QRectF m_titleRect;
    QRectF m_captionRect;
    std::vector<Part> m_parts;
    LegendKeys m_legend;
    /// Each with its top.
    std::vector<std::pair<double, std::function<void(QPainter &, double)>>> m_charts;
    QSize m_size;
    double m_legendTop = 0;
};

Poster::Part posterPartOf(QGraphicsScene *scene, const QRectF &source, const QString &heading = {});
/// The canvas must have a layout.
Poster posterOf(const Canvas &canvas);

} // namespace incmap
