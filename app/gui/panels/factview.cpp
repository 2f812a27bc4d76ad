#include "gui/panels/factview.h"

#include "gui/documents/cuts.h"
#include "gui/panels/cutmenu.h"
#include "gui/panels/factdelegate.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace incmap {

FactView::FactView(const char *name, const QString &accessibleName, Document *document, Maker make)
    : RowView(name, accessibleName)
    , m_document(document)
    , m_make(std::move(make))
{
    setItemDelegate(new FactDelegate(this));
    setUniformRowHeights(false);
    setRootIsDecorated(false);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    // The rows name boxes by number, which another graph would get wrong.
    connect(document, &Document::graphChanged, this, [this] {
        setRows({});
        refresh();
    });
    connect(this, &RowView::picked, this, &FactView::light);
    connect(this, &RowView::opened, this, &FactView::follow);
    connect(this, &RowView::menuRequested, this, [this](const Row &row, const QPoint &at) {
        if (row.cuts.empty())
            return;
        light(row);
        showCutMenu(m_document, this, at);
    });
    connect(this, &QTreeView::clicked, this,
            [this](const QModelIndex &index) { follow(Row(rowModel()->rowAt(index))); });
}

void FactView::refresh()
{
    m_making->cancel();
    m_isStale = !isVisible() || !m_document->isOpen();
    if (m_isStale) {
        setRows({});
        return;
    }
    m_making->start(
        [make = m_make, state = m_document->state()](Progress &) { return make(state); },
        [this](Facts facts) {
            m_facts = std::move(facts);
            m_openFolds.clear();
            m_followed = -1;
            present();
            showHeading(m_wantedHeading);
        });
}

void FactView::showHeading(const QString &text)
{
    m_wantedHeading = m_making->isRunning() ? text : QString();
    if (text.isEmpty() || m_making->isRunning())
        return;
    markRow([&text](const Row &row) {
        return row.style == Row::Style::Heading && row.cells[0].startsWith(text);
    });
    scrollTo(currentIndex(), PositionAtTop);
}

void FactView::showEvent(QShowEvent *event)
{
    RowView::showEvent(event);
    if (m_isStale)
        refresh();
}

void FactView::resizeEvent(QResizeEvent *event)
{
    RowView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout();
}

void FactView::mouseMoveEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    viewport()->setCursor(index.isValid() && rowModel()->rowAt(index).isActive()
                              ? Qt::PointingHandCursor
                              : Qt::ArrowCursor);
    viewport()->update();
}

void FactView::mouseReleaseEvent(QMouseEvent *event)
{
    const CutList cuts = cutsAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && !cuts.empty())
        m_document->tryCuts(cuts);
    else
        RowView::mouseReleaseEvent(event);
}

bool FactView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        if (const CutList cuts = cutsAt(help->pos()); !cuts.empty()) {
            QToolTip::showText(help->globalPos(), tryCutsText(cuts), viewport());
            return true;
        }
    }
    return RowView::viewportEvent(event);
}

CutList FactView::cutsAt(const QPoint &point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() && FactDelegate::scissorsIn(visualRect(index)).contains(point)
               ? rowModel()->rowAt(index).cuts
               : CutList();
}

void FactView::mouseDoubleClickEvent(QMouseEvent *event)
{
    // Unless the first click only lit its row, it has changed the rows, and this one lands on a
    // stranger.
    const QModelIndex index = indexAt(event->position().toPoint());
    if (index.isValid() && m_followed >= 0 && rowModel()->rowAt(index).item == m_followed)
        follow(Row(rowModel()->rowAt(index)));
}

// The style sheet would fill every selected row, headings too.
void FactView::drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                       const QModelIndex &index) const
{
    QStyleOptionViewItem own = option;
    own.rect = visualRect(index);
    own.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(index));
    own.state.setFlag(QStyle::State_HasFocus, hasFocus() && index == currentIndex());
    own.state.setFlag(QStyle::State_MouseOver,
                      underMouse() && own.rect.contains(viewport()->mapFromGlobal(QCursor::pos())));
    itemDelegate()->paint(painter, own, index);
}

void FactView::present()
{
    std::vector<Row> shown;
    std::ranges::copy_if(m_facts.rows, std::back_inserter(shown), [this](const Row &row) {
        return row.fold < 0 || m_openFolds.contains(row.fold) != (row.style == Row::Style::More);
    });
    setRows(std::move(shown));
}

void FactView::light(const Row &row)
{
    m_followed = row.item == m_followed ? m_followed : -1;
    if (row.item >= 0 && m_selectsFiles && m_document->state().isSummary())
        m_document->selectInProject({m_document->opened().pathOf(row.file)});
    Spotlight spotlight;
    if (row.item >= 0)
        spotlight = m_facts.spotlights[row.item];
    else if (row.node >= 0 && !QGuiApplication::mouseButtons().testFlag(Qt::LeftButton))
        spotlight = {{row.node}, m_document->analyzed()->chainTo(row.node)};
    spotlight.cuts = row.cuts;
    if (!spotlight.isEmpty() || !m_document->spotlight().isEmpty()
        || spotlight.cuts != m_document->spotlight().cuts)
        m_document->setSpotlight(std::move(spotlight));
}

void FactView::follow(const Row &row)
{
    if (row.style == Row::Style::More) {
        const int scrolled = verticalScrollBar()->value();
        const int current = currentIndex().row();
        m_openFolds.insert(row.fold);
        present();
        markRow([this, current](const Row &other) { return &other == &rows()[current]; });
        clearSelection();
        verticalScrollBar()->setValue(scrolled);
    } else if (row.action) {
        row.action(*m_document);
    } else if (row.item >= 0
               && (!row.file.exists() || (m_followed != row.item && m_selectsFiles))) {
        light(row);
        m_followed = row.item;
    } else if (row.node >= 0) {
        m_document->select(row.node);
    } else if (row.file.exists()) {
        m_document->showFile(row.file,
                             row.graph.value_or(likelierKindOf(m_document->opened(), row.file)),
                             row.select);
    }
}

} // namespace incmap
