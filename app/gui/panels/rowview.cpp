#include "gui/panels/rowview.h"

#include "gui/look/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace incmap {
namespace {

constexpr int sortArrowRoom = 12;

/// A style sheet would leave the sort arrow out, or put it over the text.
class TableHeader final : public QHeaderView
{
public:
    TableHeader()
        : QHeaderView(Qt::Horizontal)
    {
        setStretchLastSection(true);
    }

private:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        const Theme &theme = Theme::current();
        const bool isSorted = isSortIndicatorShown() && section == sortIndicatorSection();
        const QString text = model()->headerData(section, Qt::Horizontal).toString();
        const QRect inside = rect.adjusted(4, 0, -3, -1);
        painter->fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), theme.line);
        painter->setPen(isSorted ? theme.text : theme.muted);
        painter->drawText(inside, (section > 0 ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter,
                          text);
        if (!isSorted)
            return;
        const int past = fontMetrics().horizontalAdvance(text) + sortArrowRoom / 2 + 1;
        const QPointF at(section > 0 ? inside.right() - past : inside.left() + past,
                         rect.center().y());
        const double rise = sortIndicatorOrder() == Qt::AscendingOrder ? -2.5 : 2.5;
        const std::array arrow{at + QPointF(-3.5, -rise), at + QPointF(3.5, -rise),
                               at + QPointF(0, rise)};
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(theme.text);
        painter->setPen(Qt::NoPen);
        painter->drawConvexPolygon(arrow.data(), int(arrow.size()));
    }
};

/// Paints one line of text, several times as fast as a style sheet does. A selected row keeps its
/// own colour, which carries its meaning.
class RowDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

private:
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme &theme = Theme::current();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme.accentFill);
        else if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
            painter->fillRect(option.rect, theme.hover());
        const QString text = index.data().toString();
        if (text.isEmpty())
            return;
        const QRect inside = option.rect.adjusted(3, 0, -3, 0);
        painter->setFont(index.data(Qt::FontRole).value<QFont>().resolve(option.font));
        painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
        painter->drawText(inside, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
                          shortened(text, painter->fontMetrics(), inside.width()));
    }
};

} // namespace

QString shortened(const QString &text, const QFontMetrics &metrics, int width)
{
    // Shortened as a whole, "a → b" would lose its arrow.
    const QString arrow = QStringLiteral(" → ");
    const QStringList ends = text.split(arrow);
    if (ends.size() != 2 || metrics.horizontalAdvance(text) <= width)
        return metrics.elidedText(text, Qt::ElideMiddle, width);
    const int room = width - metrics.horizontalAdvance(arrow);
    const QString from = metrics.elidedText(
        ends[0], Qt::ElideMiddle, std::max(room / 2, room - metrics.horizontalAdvance(ends[1])));
    return from + arrow
           + metrics.elidedText(ends[1], Qt::ElideMiddle, room - metrics.horizontalAdvance(from));
}

RowView::RowView(const char *name, const QString &accessibleName)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setHeader(new TableHeader);
    setModel(m_model);
    setItemDelegate(new RowDelegate(this));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setEditTriggers(NoEditTriggers);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(48);
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex &index) {
        const Row row = m_model->rowAt(index);
        if (row.node < 0 && row.item < 0 && !row.file.exists())
            setExpanded(index.siblingAtColumn(0), !isExpanded(index.siblingAtColumn(0)));
        emit opened(row);
    });
}

void RowView::setRows(std::vector<Row> rows)
{
    const QScopedValueRollback quiet(m_quiet, true);
    m_model->setRows(std::move(rows));
    scrollToTop();
    for (int i = 0; i < int(m_model->rows().size()); ++i) {
        if (m_model->rows()[i].expanded)
            expand(m_model->indexOf(i));
    }
}

void RowView::setColumns(const QStringList &headers, const QString &sample,
                         const QStringList &tooltips)
{
    m_model->setHeaders(headers, tooltips);
    setHeaderHidden(headers.first().isEmpty());
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setMinimumSectionSize(20);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < headers.size(); ++column) {
        const int text = std::max(fontMetrics().horizontalAdvance(sample),
                                  fontMetrics().horizontalAdvance(headers[column]));
        header()->resizeSection(column, text + 8 + sortArrowRoom);
    }
}

void RowView::setSortable(RowOrder order)
{
    header()->setSectionsClickable(true);
    header()->setSortIndicatorShown(true);
    header()->setSortIndicator(order.column,
                               order.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    connect(header(), &QHeaderView::sortIndicatorChanged, this,
            [this, last = order.column](int column, Qt::SortOrder) mutable {
                // The largest figures are the ones of interest.
                if (const QSignalBlocker blocker(header());
                    std::exchange(last, column) != column && column > 0)
                    header()->setSortIndicator(column, Qt::DescendingOrder);
                emit orderChanged();
            });
}

RowOrder RowView::order() const
{
    return {header()->sortIndicatorSection(),
            header()->sortIndicatorOrder() == Qt::DescendingOrder};
}

void RowView::setGuidance(const QString &guidance)
{
    m_guidance = guidance;
    setAccessibleDescription(guidance);
    viewport()->update();
}

const Row *RowView::currentRow() const
{
    return currentIndex().isValid() ? &m_model->rowAt(currentIndex()) : nullptr;
}

void RowView::markRow(const std::function<bool(const Row &)> &matches)
{
    if (currentRow() && matches(*currentRow()) && selectionModel()->hasSelection())
        return;
    const QScopedValueRollback quiet(m_quiet, true);
    const auto found = std::ranges::find_if(rows(), matches);
    if (found == rows().end()) {
        clearSelection();
        return;
    }
    const QModelIndex index = m_model->indexOf(int(found - rows().begin()));
    const bool inSight = viewport()->rect().intersects(visualRect(index));
    setCurrentIndex(index);
    scrollTo(index, inSight ? EnsureVisible : PositionAtCenter);
}

void RowView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (!m_quiet)
        pickCurrent();
}

// Qt makes the first row current when the focus comes, which is no choice of the user's.
void RowView::focusInEvent(QFocusEvent *event)
{
    const QScopedValueRollback quiet(m_quiet, true);
    QTreeView::focusInEvent(event);
}

void RowView::mousePressEvent(QMouseEvent *event)
{
    {
        const QScopedValueRollback quiet(m_quiet, true);
        QTreeView::mousePressEvent(event);
    }
    const QPoint at = event->position().toPoint();
    if (const QModelIndex index = indexAt(at); index.isValid() && visualRect(index).contains(at))
        pickCurrent();
}

void RowView::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow()) {
        emit opened(Row(*currentRow()));
    } else if ((event->key() == Qt::Key_Down || event->key() == Qt::Key_Space) && currentRow()
               && !selectionModel()->hasSelection()) {
        selectionModel()->select(currentIndex(),
                                 QItemSelectionModel::Select | QItemSelectionModel::Rows);
        pickCurrent();
    } else if (const QModelIndex row = currentIndex().siblingAtColumn(0);
               event->key() == Qt::Key_Right && row.isValid() && !isExpanded(row)) {
        expand(row);
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void RowView::contextMenuEvent(QContextMenuEvent *event)
{
    if (currentRow())
        emit menuRequested(Row(*currentRow()), event->globalPos());
}

void RowView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (!rows().empty())
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect().adjusted(10, 8, -10, 0), Qt::TextWordWrap, m_guidance);
}

void RowView::resizeEvent(QResizeEvent *event)
{
    constexpr int narrowestNames = 150;
    int room = viewport()->width() - narrowestNames;
    for (int column = 1; m_columnsOptional && column < m_model->columnCount(); ++column) {
        // A hidden column has no width to ask for.
        showColumn(column);
        room -= columnWidth(column);
        setColumnHidden(column, room < 0);
    }
    QTreeView::resizeEvent(event);
}

void RowView::pickCurrent()
{
    // A copy: whoever listens may replace the rows.
    if (currentRow())
        emit picked(Row(*currentRow()));
}

} // namespace incmap
