#pragma once

#include "gui/panels/rowview.h"

#include <QStyledItemDelegate>

namespace incmap {

/// Draws the figures of a table as bars, each column to its own scale. A cell is a figure and its
/// share, parted by a tab, and Row::keys has the lengths.
class BarDelegate final : public QStyledItemDelegate
{
public:
    /// Takes over the first `columns` columns of `table` after that of the names.
    BarDelegate(RowView *table, int columns);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    RowView *m_table;
    QList<qint64> m_largest;
};

} // namespace incmap
