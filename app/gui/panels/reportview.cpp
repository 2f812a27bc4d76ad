#include "gui/panels/reportview.h"

#include "gui/panels/cutmenu.h"
#include "gui/panels/reportdelegate.h"
#include "report/projectwords.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace incmap {

ReportView::ReportView(const char *name, const QString &accessibleName, Document *document,
                       Maker make)
    : RowView(name, accessibleName)
    , m_document(document)
    , m_make(std::move(make))
{
    setItemDelegate(new ReportDelegate(this));
    setUniformRowHeights(false);
    setRootIsDecorated(false);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    // The rows name boxes by number, which another graph would get wrong.
    connect(document, &Document::graphChanged, this, [this] {
        setRows({});
        refresh();
    });
    connect(this, &RowView::picked, this, &ReportView::light);
    connect(this, &RowView::opened, this, &ReportView::follow);
    connect(this, &RowView::menuRequested, this, [this](const Row &row, const QPoint &at) {
        if (row.cuts.empty())
            return;
        light(row);
        showCutMenu(m_document, this, at);
    });
    connect(this, &QTreeView::clicked, this,
            [this](const QModelIndex &index) { follow(Row(rowModel()->rowAt(index))); });
}

void ReportView::refresh()
{
    m_making->cancel();
    m_isStale = !isVisible() || !m_document->isOpen();
    if (m_isStale) {
        setRows({});
        return;
    }
    Shown here = m_document->here();
    if (m_selectsFiles)
        here.place = here.place.selecting({});
    m_making->start(
        [make = m_make, here](Progress &) {
            std::vector<Row> rows = forWindow(make(here).rows);
            for (int index = 0; Row & row : rows)
                row.item = row.spotlight ? index++ : -1;
            return rows;
        },
        [this, origin = here.place](std::vector<Row> rows) {
            m_rows = std::move(rows);
            m_origin = origin;
            m_openLists.clear();
            m_followed = -1;
            fillFreeSpace();
            present();
            showHeading(m_wantedHeading);
        });
}

void ReportView::showHeading(const QString &text)
{
    m_wantedHeading = m_making->isRunning() ? text : QString();
    if (text.isEmpty() || m_making->isRunning())
        return;
    markRow([&text](const Row &row) {
        return row.style == Row::Style::Heading && row.cells[0].startsWith(text);
    });
    scrollTo(currentIndex(), PositionAtTop);
}

void ReportView::showEvent(QShowEvent *event)
{
    RowView::showEvent(event);
    if (m_isStale)
        refresh();
}

void ReportView::resizeEvent(QResizeEvent *event)
{
    RowView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout();
    if (event->size().height() > event->oldSize().height() && !rows().empty() && !currentRow()
        && m_openLists.isEmpty() && !m_making->isRunning()) {
        fillFreeSpace();
        present();
    }
}

void ReportView::mouseMoveEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    viewport()->setCursor(index.isValid() && rowModel()->rowAt(index).isActive()
                              ? Qt::PointingHandCursor
                              : Qt::ArrowCursor);
    viewport()->update();
}

void ReportView::mouseReleaseEvent(QMouseEvent *event)
{
    const CutList cuts = cutsAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && !cuts.empty())
        m_document->tryCuts(cuts);
    else
        RowView::mouseReleaseEvent(event);
}

bool ReportView::viewportEvent(QEvent *event)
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

CutList ReportView::cutsAt(const QPoint &point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() && ReportDelegate::scissorsIn(visualRect(index)).contains(point)
               ? rowModel()->rowAt(index).cuts
               : CutList();
}

void ReportView::mouseDoubleClickEvent(QMouseEvent *event)
{
    // Unless the first click only lit its row, it has changed the rows, and this one lands on a
    // stranger.
    const QModelIndex index = indexAt(event->position().toPoint());
    if (index.isValid() && m_followed >= 0 && rowModel()->rowAt(index).item == m_followed)
        follow(Row(rowModel()->rowAt(index)));
}

// The style sheet would fill every selected row, headings too.
void ReportView::drawRow(QPainter *painter, const QStyleOptionViewItem &option,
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

/// Unfolds a row of each list in turn, for as long as all stays in sight.
void ReportView::fillFreeSpace()
{
    constexpr std::size_t mostTried = 60;
    // By list, the indexes of its folded rows. Its More row follows them.
    std::map<int, std::pair<std::size_t, std::size_t>> folded;
    std::vector<Row> measured;
    std::vector<std::size_t> indexes;
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Row &row = m_rows[i];
        if (row.isFolded)
            folded.try_emplace(row.list, i, i).first->second.second = i + 1;
        if (!row.isFolded || i - folded[row.list].first < mostTried) {
            measured.push_back(row);
            indexes.push_back(i);
        }
    }
    if (folded.empty())
        return;
    setRows(std::move(measured));
    std::map<std::size_t, int> heights;
    int free = viewport()->height();
    for (int row = 0; row < std::ssize(indexes) && free > 0; ++row) {
        heights[indexes[row]] = sizeHintForIndex(rowModel()->indexOf(row)).height();
        free -= m_rows[indexes[row]].isFolded ? 0 : heights[indexes[row]];
    }
    for (bool hasGrown = free > 0; std::exchange(hasGrown, false);) {
        for (auto &[list, range] : folded) {
            auto &[next, end] = range;
            if (next == end || !heights.contains(next)
                || heights[next] > free + (next + 1 == end ? heights[end] : 0))
                continue;
            free -= heights[next];
            m_rows[next++].isFolded = false;
            hasGrown = true;
            if (next < end) {
                m_rows[end].cells = rowOfMore(std::span(m_rows).subspan(next, end - next)).cells;
            } else {
                free += heights[end];
                m_openLists.insert(list);
            }
        }
    }
}

void ReportView::present()
{
    std::vector<Row> shown;
    std::ranges::copy_if(m_rows, std::back_inserter(shown), [this](const Row &row) {
        return m_openLists.contains(row.list) ? row.style != Row::Style::More : !row.isFolded;
    });
    setRows(std::move(shown));
}

void ReportView::light(const Row &row)
{
    m_followed = row.item == m_followed ? m_followed : -1;
    if (row.spotlight && m_selectsFiles)
        m_document->go(m_document->here().withFileInHand(row.file));
    Spotlight spotlight = row.spotlight.value_or(Spotlight());
    if (!row.spotlight && row.node >= 0
        && !QGuiApplication::mouseButtons().testFlag(Qt::LeftButton))
        spotlight = {{row.node}, m_document->analyzed()->chainTo(row.node)};
    spotlight.cuts = row.cuts;
    if (!spotlight.isEmpty() || !m_document->spotlight().isEmpty()
        || spotlight.cuts != m_document->spotlight().cuts)
        m_document->setSpotlight(std::move(spotlight));
}

void ReportView::follow(const Row &row)
{
    if (row.style == Row::Style::More) {
        const int scrolled = verticalScrollBar()->value();
        const int current = currentIndex().row();
        m_openLists.insert(row.list);
        present();
        markRow([this, current](const Row &other) { return &other == &rows()[current]; });
        clearSelection();
        verticalScrollBar()->setValue(scrolled);
    } else if (!row.rule.isEmpty()) {
        copyRule(*m_document, row.rule);
    } else if (row.spotlight && (!row.link || (m_followed != row.item && m_selectsFiles))) {
        light(row);
        m_followed = row.item;
    } else if (row.link) {
        m_document->go(row.link->rebased(m_origin, m_document->place()));
    }
}

} // namespace incmap
