#pragma once

#include "gui/panels/rows.h"

#include <QTreeView>

namespace incmap {

/// Shortens in the middle, and each end of "a → b" by itself.
QString shortened(const QString &text, const QFontMetrics &metrics, int width);

/// The list or tree of every panel.
class RowView : public QTreeView
{
    Q_OBJECT

public:
    /// `name` is for tests and style sheets, `accessibleName` for people.
    RowView(const char *name, const QString &accessibleName);

    RowModel *rowModel() const { return m_model; }
    const std::vector<Row> &rows() const { return m_model->rows(); }
    void setRows(std::vector<Row> rows);
    /// The first column takes the room that the others, each as wide as `sample`, leave.
    void setColumns(const QStringList &headers, const QString &sample,
                    const QStringList &tooltips = {});
    /// A click on a heading then asks for another order. Whoever sets the rows sorts them.
    void setSortable(RowOrder order);
    RowOrder order() const;
    /// Lets the last columns go while the first would be too narrow to read.
    void setColumnsOptional() { m_columnsOptional = true; }
    /// Shown in place of the rows when there are none.
    void setGuidance(const QString &guidance);
    const QString &guidance() const { return m_guidance; }

    /// Null when no row is current.
    const Row *currentRow() const;
    /// Makes the first row that matches current, without a signal; with none, clears the selection.
    void markRow(const std::function<bool(const Row &)> &matches);

signals:
    /// By a click or an arrow key.
    void picked(const incmap::Row &row);
    /// By a double click or Enter.
    void opened(const incmap::Row &row);
    void orderChanged();
    void menuRequested(const incmap::Row &row, const QPoint &globalPosition);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void focusInEvent(QFocusEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void pickCurrent();

    RowModel *m_model = new RowModel(this);
    QString m_guidance;
    bool m_quiet = false;
    bool m_columnsOptional = false;
};

} // namespace incmap
