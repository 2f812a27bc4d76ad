#pragma once

#include "gui/project/matrixpainter.h"

#include <QAbstractScrollArea>

namespace incmap {

/// Shows the matrix, and turns clicks and keys into changes of the document.
class MatrixView final : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit MatrixView(Document *document);

    /// Null while there is none of the open release.
    const MatrixPainter *matrixPainter() const;
    const ProjectEmphasis &emphasis() const { return m_emphasis; }
    MatrixPainter::Cell hovered() const { return m_hovered; }
    QPointF scroll() const;
    void present(const ProjectLayoutPtr &layout);
    void emphasise();

private:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;

    void measure();
    void reveal(MatrixPainter::Cell cell);
    /// That of a header, or of a cell on the diagonal; else -1.
    int itemOf(MatrixPainter::Cell cell) const;
    void choose(MatrixPainter::Cell cell);
    /// The selected cell, or the selected item's place in the row headers.
    MatrixPainter::Cell selectedCell() const;

    Document *m_document;
    ProjectLayoutPtr m_layout;
    std::optional<MatrixPainter> m_painter;
    ProjectEmphasis m_emphasis;
    MatrixPainter::Cell m_hovered;
};

} // namespace incmap
