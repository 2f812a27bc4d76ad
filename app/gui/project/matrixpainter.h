#pragma once

#include "gui/project/projectlayout.h"

#include <QPainter>

namespace incmap {

/// Measures and paints a matrix, on screen and in exports. Its headers stay at the top and the left
/// while the cells scroll.
class MatrixPainter
{
public:
    /// A row or a column may be -1: the point is then in the header of the other.
    struct Cell
    {
        int row = -1;
        int column = -1;

        bool operator==(const Cell &) const = default;
    };

    /// The cells grow to use `room`, within reason.
    MatrixPainter(ProjectLayoutPtr layout, QSizeF room);

    const ProjectLayout &layout() const { return *m_layout; }
    QSizeF headers() const { return m_headers; }
    QSizeF cellSize() const { return m_cell; }
    /// With its headers.
    QSizeF size() const;
    /// `scroll` is how far the cells have moved up and to the left.
    Cell cellAt(QPointF point, QPointF scroll) const;
    /// With -1, the header's part of the row or column.
    QRectF rectOf(Cell cell, QPointF scroll) const;
    /// Whether a point of a row's header is on the arrow that opens it.
    bool isOnChevron(int row, double x) const;

    void paint(QPainter &painter, QSizeF area, QPointF scroll, const ProjectEmphasis &emphasis,
               Cell hovered) const;

private:
    /// What one call of paint() shows.
    struct Frame
    {
        QSizeF area;
        QPointF scroll;
        const ProjectEmphasis &emphasis;
        Cell hovered;
        Cell first;
        Cell end;
    };

    double indentOf(int row) const;
    void paintGround(QPainter &painter, const Frame &frame) const;
    void paintCell(QPainter &painter, const Frame &frame, const IncludeBundle &bundle,
                   const QRectF &rect) const;
    void paintRowHeaders(QPainter &painter, const Frame &frame) const;
    void paintColumnHeaders(QPainter &painter, const Frame &frame) const;
    QColor colourOfName(int item) const;

    ProjectLayoutPtr m_layout;
    QSizeF m_headers;
    QSizeF m_cell;
};

} // namespace incmap
