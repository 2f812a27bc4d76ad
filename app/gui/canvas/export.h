#pragma once

#include "gui/canvas/canvas.h"

#include <QImage>

namespace incmap {

/// The whole canvas as it is shown, with a title, a caption and its legend.
class Poster
{
public:
    /// The canvas must have a layout, and outlive this.
    explicit Poster(const Canvas &canvas);

    /// By the extension: .svg, .png or .pdf. The file is replaced whole or not at all.
    Result<void> save(const QString &path) const;
    /// At twice the size where the limits allow; refused past them.
    Result<QImage> image() const;

private:
    void paint(QPainter &painter) const;
    void writeSvg(QIODevice &device) const;
    void writePdf(QIODevice &device) const;

    struct Part
    {
        GraphScene *scene = nullptr;
        QString caption;
        QRectF source;
        QRectF target;
    };

    QString m_title;
    QString m_caption;
    QRectF m_titleRect;
    QRectF m_captionRect;
    std::vector<Part> m_parts;
    LegendKeys m_legend;
    QSize m_size;
    double m_legendTop = 0;
};

} // namespace incmap
