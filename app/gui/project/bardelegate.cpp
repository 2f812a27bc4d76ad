#include "gui/project/bardelegate.h"

#include "gui/look/theme.h"

#include <QApplication>
#include <QPainter>

namespace incmap {

BarDelegate::BarDelegate(RowView *table, int columns)
    : QStyledItemDelegate(table)
    , m_table(table)
{
    for (int column = 1; column <= columns; ++column)
        table->setItemDelegateForColumn(column, this);
    connect(table->rowModel(), &QAbstractItemModel::modelReset, this, [this, columns] {
        m_largest.fill(1, columns + 1);
        for (const Row &row : m_table->rows())
            std::ranges::transform(row.keys, m_largest, m_largest.begin(), std::ranges::max);
    });
}

void BarDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                        const QModelIndex &index) const
{
    const Theme &theme = Theme::current();
    const Row &row = m_table->rowModel()->rowAt(index);
    const int column = index.column();
    m_table->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_table);

    QRectF area = option.rect.adjusted(12, 0, -8, 0);
    painter->save();
    const auto writeAtRight = [&](const QString &text, const QColor &colour,
                                  const QString &widest) {
        painter->setPen(colour);
        painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, text);
        area.setWidth(area.width() - option.fontMetrics.horizontalAdvance(widest) - 8);
    };
    writeAtRight(row.cells[column].section(u'\t', 1), theme.muted, QStringLiteral("100.0%"));
    writeAtRight(row.cells[column].section(u'\t', 0, 0), theme.text,
                 QLocale().toString(m_largest[column]).replace(u'1', u'8'));
    if (row.keys[column] > 0) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(column == 1 ? theme.accent : theme.edge);
        const double length = area.width() * double(row.keys[column]) / double(m_largest[column]);
        painter->drawRoundedRect(
            QRectF(area.left(), area.center().y() - 4, std::max(2.0, length), 8), 2, 2);
    }
    painter->restore();
}

} // namespace incmap
