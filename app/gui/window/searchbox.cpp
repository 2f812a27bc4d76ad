#include "gui/window/searchbox.h"

#include "base/tr.h"
#include "gui/editing/editor.h"
#include "gui/look/icons.h"
#include "gui/window/searchrows.h"

#include <QKeyEvent>

namespace incmap {

SearchBox::SearchBox(Tabs *tabs)
    : m_tabs(tabs)
{
    setObjectName("search");
    setAccessibleName(Tr::tr("Find a file or name"));
    setPlaceholderText(
        Tr::tr("Find a file or name (%1)")
            .arg(QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText)));
    addAction(themedIcon(QStringLiteral("search")), LeadingPosition);
    setMinimumWidth(130);
    setMaximumWidth(312);

    connect(tabs, &Tabs::stateChanged, this, &SearchBox::refresh);
    connect(tabs, &Tabs::workspaceCreated, this, [this](Workspace *workspace) {
        // The rows name boxes by number, which another graph would get wrong.
        connect(workspace->document(), &Document::declarationsChanged, this, [this] {
            if (hasFocus() && !text().isEmpty())
                search();
        });
        connect(workspace->document(), &Document::graphChanged, this, [this] {
            if (hasFocus() && m_results && m_results->isVisible()) {
                m_results->setRows({});
                search();
            }
        });
    });
    connect(this, &QLineEdit::textEdited, this, &SearchBox::search);
    refresh();
}

void SearchBox::start(bool filesOnly)
{
    setFocus();
    m_filesOnly = filesOnly;
    selectAll();
    if (filesOnly || !text().isEmpty())
        search();
}

void SearchBox::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isListed = m_results && m_results->isVisible();
    if (key == Qt::Key_Down || key == Qt::Key_Up) {
        isListed ? step(key == Qt::Key_Down ? 1 : -1) : search();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (!isListed && !m_searching->isRunning())
            search();
        m_opensBest = m_searching->isRunning();
        if (!m_opensBest && isListed && m_results->currentRow())
            openResult(Row(*m_results->currentRow()));
    } else if (key == Qt::Key_Escape) {
        clear();
        if (Workspace *workspace = m_tabs->current())
            workspace->document()->setSearch({});
        finish();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void SearchBox::focusOutEvent(QFocusEvent *event)
{
    QLineEdit::focusOutEvent(event);
    m_searching->cancel();
    m_filesOnly = m_opensBest = false;
    if (m_results)
        m_results->hide();
    refresh();
}

void SearchBox::refresh()
{
    setEnabled(m_tabs->count() > 0);
    if (!hasFocus())
        setText(m_tabs->current() ? m_tabs->current()->document()->search() : QString());
}

void SearchBox::search()
{
    const QString query = text().trimmed();
    const auto show = [this](std::vector<Row> rows) { present(std::move(rows)); };
    if (const Workspace *workspace = m_tabs->current()) {
        workspace->document()->setSearch(m_filesOnly ? QString() : text());
        if (!m_filesOnly && query.size() > 1)
            workspace->document()->declarations()->wantSearchable(workspace->document()->here());
        m_searching->start([state = workspace->document()->here(), query, filesOnly = m_filesOnly](
                               Progress &) { return searchRows(state, query, filesOnly); },
                           show);
    } else if (const Editor *editor = m_tabs->currentEditor()) {
        m_searching->start([marked = editor->canvas()->graphLayout().marked,
                            query](Progress &) { return searchRows(*marked, query); },
                           show);
    }
}

void SearchBox::present(std::vector<Row> rows)
{
    if (!m_results) {
        m_results = new RowView("results", Tr::tr("Search results"));
        m_results->setParent(window());
        m_results->setRootIsDecorated(false);
        m_results->setColumns({{}, {}}, QString(17, u'M'));
        m_results->setFocusPolicy(Qt::NoFocus);
        // A click on something that takes no focus would pass it to the window.
        m_results->setFocusProxy(this);
        connect(m_results, &RowView::clicked, this, [this](const QModelIndex &index) {
            openResult(Row(m_results->rowModel()->rowAt(index)));
        });
    }
    const Document *document = m_tabs->current() ? m_tabs->current()->document() : nullptr;
    m_results->setGuidance(document
                                   && (document->declarations()->indexing()->isRunning()
                                       || document->here().isComparingDeclarations)
                               ? Tr::tr("Reading the pages of the classes…")
                               : Tr::tr("Nothing here has this name."));
    const auto best = std::ranges::min_element(
                          rows, {},
                          [](const Row &row) {
                              return row.keys.isEmpty() ? looseMatch + 1 : row.keys[0] == 0 ? 0 : 1;
                          })
                      - rows.begin();
    m_results->setRows(std::move(rows));
    m_results->markRow([&](const Row &row) { return &row - m_results->rows().data() == best; });

    constexpr int mostRowsInSight = 14;
    const int count = std::clamp(int(m_results->rows().size()), 1, mostRowsInSight);
    const QSize size(std::min(std::max(width(), 640), window()->width() - 20),
                     count * std::max(m_results->sizeHintForRow(0), fontMetrics().height() + 6)
                         + 4);
    m_results->setGeometry(
        {mapTo(window(), rect().bottomRight()) + QPoint(1 - size.width(), 5), size});
    m_results->setVisible(m_filesOnly || !text().trimmed().isEmpty());
    m_results->raise();
    if (const Row *row = m_results->currentRow(); row && m_results->isVisible())
        std::exchange(m_opensBest, false) ? openResult(Row(*row)) : preview(*row);
}

void SearchBox::step(int direction)
{
    const std::vector<Row> &rows = m_results->rows();
    const auto count = int(rows.size());
    for (int i = 1, at = m_results->currentIndex().row(); i <= count; ++i) {
        if (const Row &next = rows[(at + i * direction + 2 * count) % count]; next.isActive()) {
            m_results->markRow([&next](const Row &row) { return &row == &next; });
            preview(next);
            return;
        }
    }
}

void SearchBox::preview(const Row &row)
{
    if (row.node >= 0 && m_tabs->current())
        m_tabs->current()->document()->select(row.node);
    else if (Document *document = m_tabs->current() ? m_tabs->current()->document() : nullptr;
             document && row.file.exists())
        document->go(document->here().withFileInHand(row.file));
    else if (row.node >= 0 && m_tabs->currentEditor())
        m_tabs->currentEditor()->showNode(row.node);
}

void SearchBox::openResult(const Row &row)
{
    if (!row.isActive())
        return;
    preview(row);
    finish();
    const Workspace *workspace = m_tabs->current();
    if (!workspace)
        return;
    Document *document = workspace->document();
    if (row.node >= 0) {
        workspace->canvas()->view()->reveal(workspace->canvas()->graphLayout() ? row.node : -1,
                                            true);
        return;
    }
    document->setSearch({});
    if (row.link) {
        // The user may have scrolled away from the very place.
        if (row.link->page && row.link->page == document->place().page)
            workspace->pagePanel()->reader()->scrollToAnchor(row.link->page->anchor);
        document->go(*row.link);
        if (row.link->page)
            workspace->panel()->open(SidePanel::PageTab);
    } else if (row.file.exists()) {
        document->showFile(row.file);
    } else {
        const Release &release = document->opened().release(After);
        Request request = *document->opened().request;
        request.target =
            Target{{release.input.source, release.catalog().graphs()[row.item].mainFile()}, {}};
        document->open(request);
    }
}

void SearchBox::finish()
{
    if (Workspace *workspace = m_tabs->current())
        workspace->focusContent();
    else if (Editor *editor = m_tabs->currentEditor())
        editor->setFocus();
}

} // namespace incmap
