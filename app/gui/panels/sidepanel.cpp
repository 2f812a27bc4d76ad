#include "gui/panels/sidepanel.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "gui/panels/changespanel.h"
#include "gui/panels/pagepanel.h"
#include "report/reports.h"

#include <QBoxLayout>

namespace incmap {

SidePanel::SidePanel(Document *document)
    : m_tabs(headingBar({Tr::tr("What changed"), Tr::tr("Details"), Tr::tr("Page")}))
    , m_changes(new ChangesPanel(document))
    , m_details(new ReportView("details", Tr::tr("Details"), document, detailsOf))
    , m_page(new PagePanel(document))
{
    for (QWidget *page : QWidgetList{m_changes, m_details, m_page})
        m_pages->addWidget(page);
    auto *bar = new QWidget;
    makeSurface(bar, "bar")->addWidget(m_tabs);
    QVBoxLayout *layout = makeSurface(this, "panel");
    layout->addWidget(bar);
    layout->addWidget(m_pages, 1);
    setMinimumWidth(240);

    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, &SidePanel::tabChanged);
    connect(m_page, &PagePanel::graphRequested, this, [this] {
        if (PagePanel::pageWidth() == PageWidth::Whole)
            m_tabs->setCurrentIndex(DetailsTab);
    });
    connect(document, &Document::releaseChanged, this, [this, document] {
        const bool compares = document->opened().isComparison() || document->opened().timeline;
        if (document->opened().isTrial() && !m_tabs->isTabVisible(ChangesTab)) {
            m_tabs->setTabVisible(ChangesTab, true);
            m_tabs->setCurrentIndex(ChangesTab);
        }
        if (!compares && m_tabs->currentIndex() == ChangesTab)
            m_tabs->setCurrentIndex(DetailsTab);
        m_tabs->setTabVisible(ChangesTab, compares);
        m_tabs->setTabText(PageTab, document->opened().release(After).docs.isEmpty()
                                        ? Tr::tr("Source")
                                        : Tr::tr("Page"));
    });
    // Among the commits of a step, the history of the selection names the one that changed it.
    connect(document, &Document::releaseChanged, this,
            [this, document, paths = QStringList()]() mutable {
                const QStringList &now = document->place().request->paths;
                if (const QStringList was = std::exchange(paths, now);
                    !was.isEmpty() && was != now && document->opened().timeline
                    && !document->place().selection.isEmpty())
                    m_tabs->setCurrentIndex(DetailsTab);
            });
    connect(document, &Document::pageRequested, this, [this] { m_tabs->setCurrentIndex(PageTab); });
    connect(document, &Document::selectionChanged, m_details, &ReportView::refresh);
    connect(document, &Document::projectViewChanged, m_details, &ReportView::refresh);
    // In a timeline, an include that is lit from elsewhere has its history told.
    connect(document, &Document::spotlightChanged, this, [this, document] {
        if (!document->opened().timeline || !document->here().litInclude()
            || isAncestorOf(window()->focusWidget()))
            return;
        m_tabs->setCurrentIndex(DetailsTab);
        m_details->refresh();
    });
    // What changed has nothing to say about a folder or an arrow.
    connect(document, &Document::selectionChanged, this,
            [this, document, last = Selection()]() mutable {
                const Shown &here = document->here();
                if (const Selection now = here.selectedInProject(); std::exchange(last, now) == now)
                    return;
                // A file's history is there too.
                const bool needsDetails =
                    !last.isEmpty()
                    && (!here.selectedFile().exists()
                        || (here.opened->timeline && !isAncestorOf(window()->focusWidget())));
                if (needsDetails && m_tabs->currentIndex() != DetailsTab)
                    m_tabBefore = Tab(m_tabs->currentIndex());
                if (needsDetails
                    || (last.isEmpty() && m_tabBefore && m_tabs->currentIndex() == DetailsTab))
                    m_tabs->setCurrentIndex(
                        needsDetails ? DetailsTab : *std::exchange(m_tabBefore, std::nullopt));
            });
    for (ReportView *list : {m_changes->list(), m_details}) {
        connect(list, &RowView::menuRequested, this,
                [this, document](const Row &row, const QPoint &at) {
                    if (row.node >= 0 && row.cuts.empty()) {
                        document->select(row.node);
                        emit menuRequested(row.node, at);
                    }
                });
    }
}

void SidePanel::open(Tab tab)
{
    show();
    m_tabs->setCurrentIndex(tab);
    if (tab == PageTab)
        m_page->showPage();
    else
        m_pages->currentWidget()->setFocus();
}

void SidePanel::openDetailsAt(const QString &heading)
{
    open(DetailsTab);
    m_details->showHeading(heading);
}

} // namespace incmap
