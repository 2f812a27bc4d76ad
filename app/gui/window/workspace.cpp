#include "gui/window/workspace.h"

#include "base/tr.h"
#include "gui/documents/reloader.h"
#include "gui/documents/settings.h"
#include "gui/look/widgets.h"
#include "gui/panels/cutmenu.h"
#include "gui/panels/filespanel.h"
#include "gui/panels/filterbar.h"
#include "gui/panels/headerspanel.h"
#include "gui/panels/pagepanel.h"
#include "gui/timeline/timelineposter.h"
#include "gui/timeline/timelinestrip.h"
#include "gui/window/compilerdialog.h"
#include "gui/window/cutbar.h"
#include "gui/window/nodemenu.h"
#include "gui/window/patchdialog.h"
#include "report/reports.h"

namespace incmap {
namespace {

constexpr int filesTab = 1;

/// A release's sidebar needs room for its counts, so each kind of content has its own widths.
QString columnsKey(const OpenedRelease &opened)
{
    return opened.hasManyFiles() ? QStringLiteral("releaseColumns") : QStringLiteral("columns");
}

} // namespace

Workspace::Workspace(std::unique_ptr<Document> document)
    : m_document(document.release())
    , m_reloader(new Reloader(m_document))
    , m_travel(new TimeTravel(m_document))
{
    m_document->setParent(this);
    // First, so that the parts are shown or hidden before the canvas asks for its size.
    connect(m_document, &Document::graphChanged, this, &Workspace::updateParts);
    m_columns = thinSplitter(Qt::Horizontal,
                             {makeSidebar(), makeCentre(), m_panel = new SidePanel(m_document)});
    m_columns->setStretchFactor(1, 1);

    makeStack(this)->addWidget(m_columns);

    connect(m_panel, &SidePanel::tabChanged, this, &Workspace::fitPage);
    connect(pagePanel(), &PagePanel::pageWidthChanged, this, &Workspace::fitPage);
    connect(m_columns, &QSplitter::splitterMoved, this, [this] {
        if (widthOfPage() == PageWidth::Panel)
            Settings().setLayout(columnsKey(m_document->opened()), m_columns->saveState());
    });

    connect(m_document, &Document::releaseChanged, this, [this] {
        const bool hasFiles = m_document->opened().hasManyFiles();
        if (hasFiles != (m_sidebarTabs->count() > 1) || !isVisible())
            fitColumns();
        if (hasFiles && m_sidebarTabs->count() == 1)
            m_sidebarTabs->setCurrentIndex(m_sidebarTabs->addTab(Tr::tr("Files")));
        else if (!hasFiles)
            m_sidebarTabs->removeTab(filesTab);
    });
    for (const auto signal :
         {&Document::selectionChanged, &Document::optionsChanged, &Document::searchChanged,
          &Document::spotlightChanged, &Document::projectViewChanged})
        connect(m_document, signal, this, &Workspace::stateChanged);
    connect(m_document->pages(), &PageFinder::changed, this, &Workspace::stateChanged);
    connect(m_document->reloading(), &Job::runningChanged, this, [this] {
        if (m_document->isOpen() && m_document->opened().isFirstLook)
            emit stateChanged();
    });
    connect(m_canvas, &Canvas::arranged, this, &Workspace::stateChanged);
    connect(m_project, &ProjectPane::arranged, this, &Workspace::stateChanged);
    connect(m_travel, &TimeTravel::changed, this, &Workspace::stateChanged);
    connect(m_filterBar, &FilterBar::toggled, this, &Workspace::stateChanged);
    connect(m_canvas, &Canvas::menuRequested, this, &Workspace::showNodeMenu);
    connect(m_canvas, &Canvas::arrowMenuRequested, this,
            [this](const QPoint &at) { showCutMenu(m_document, this, at); });
    connect(m_document, &Document::measuringToggled, this,
            [this] { toggleMeasuring(this, m_document); });
    connect(m_document, &Document::patchRequested, this,
            [this] { askForPatch(this, m_document->opened()); });
    connect(m_panel, &SidePanel::menuRequested, this, &Workspace::showNodeMenu);
    connect(pagePanel(), &PagePanel::pageChanged, this, &Workspace::stateChanged);
    connect(pagePanel(), &PagePanel::refused, this, &Workspace::message);
}

bool Workspace::isSettled() const
{
    return !Job::anyRunningIn(this) && m_canvas->isSettled() && m_project->isSettled();
}

void Workspace::focusContent()
{
    if (widthOfPage() == PageWidth::Whole)
        pagePanel()->showPage();
    else
        m_centre->currentWidget()->setFocus();
}

void Workspace::focusSidebar()
{
    m_sidebarAskedFor = true;
    applyLayoutSettings();
    m_sidebarPages->currentWidget()->setFocus();
    emit stateChanged();
}

void Workspace::setSidebarShown(bool shown)
{
    m_sidebarAskedFor = false;
    Settings().setLayout(QStringLiteral("sidebar"), shown);
    applyLayoutSettings();
}

void Workspace::showSavings()
{
    const int node = m_document->selection();
    m_panel->openDetailsAt(
        savingsHeading(node >= 0 && node != m_document->analyzed()->graph().root));
}

void Workspace::showFolder(const QString &folder)
{
    if (folder.isEmpty())
        m_document->showWholeRelease();
    else
        m_document->go(m_document->here().atItem(folder));
}

ZoomView *Workspace::zoomView() const
{
    if (widthOfPage() == PageWidth::Whole)
        return nullptr;
    if (m_document->analyzed())
        return m_canvas->view();
    return m_document->place().view == ProjectView::Overview ? m_project->overview() : nullptr;
}

std::optional<Poster> Workspace::poster() const
{
    if (!m_canvas->graphLayout() && !m_project->projectLayout())
        return std::nullopt;
    Poster poster = m_canvas->graphLayout() ? posterOf(*m_canvas) : m_project->poster();
    addTimeline(poster, m_document->here());
    return poster;
}

void Workspace::applyLayoutSettings()
{
    const Settings settings;
    // The whole release has a table of its own.
    const bool onSummary = m_document->isOpen() && m_document->here().showsWholeRelease();
    const std::pair wasHidden(m_sidebar->isHidden(), m_panel->isHidden());
    // On anything narrower the graph needs the room more.
    constexpr int wideWindow = 2000;
    const bool isWanted =
        settings.layout(QStringLiteral("sidebar"), window()->width() >= wideWindow).toBool();
    m_sidebar->setVisible((isWanted || m_sidebarAskedFor) && !onSummary
                          && widthOfPage() == PageWidth::Panel);
    m_panel->setVisible(settings.layout(QStringLiteral("panels"), true).toBool());
    m_columns->widget(1)->setVisible(widthOfPage() != PageWidth::Whole);
    if (wasHidden != std::pair(m_sidebar->isHidden(), m_panel->isHidden()))
        fitColumns();
    m_canvas->setMinimapWanted(settings.layout(QStringLiteral("minimap"), true).toBool());
}

PageWidth Workspace::widthOfPage() const
{
    return m_panel->currentTab() == SidePanel::PageTab
                   && Settings().layout(QStringLiteral("panels"), true).toBool()
               ? PagePanel::pageWidth()
               : PageWidth::Panel;
}

void Workspace::fitPage()
{
    if (std::exchange(m_fittedWidth, widthOfPage()) == widthOfPage())
        return;
    applyLayoutSettings();
    fitColumns();
    if (m_canvas->isVisible() && m_canvas->view()->isFramed())
        m_canvas->rearrangeForSize();
    emit stateChanged();
}

void Workspace::resizeEvent(QResizeEvent * /*event*/)
{
    fitColumns();
}

/// Gives the panels their remembered widths. In a narrow window they give way before the canvas
/// does.
void Workspace::fitColumns()
{
    if (!m_document->isOpen())
        return;
    if (widthOfPage() != PageWidth::Panel) {
        m_columns->setSizes({0, width() / 2, width() / 2});
        return;
    }
    const OpenedRelease &opened = m_document->opened();
    m_columns->setSizes({opened.hasManyFiles() ? 400 : 256, 1, 330});
    m_columns->restoreState(Settings().layout(columnsKey(opened)).toByteArray());

    constexpr int narrow = 1300;
    const QList<int> sizes = m_columns->sizes();
    const int room = width() * (m_sidebar->isHidden() ? 28 : 48) / 100;
    if (const int panels = sizes[0] + sizes[2]; isVisible() && width() < narrow && panels > room)
        m_columns->setSizes({sizes[0] * room / panels, width() - room, sizes[2] * room / panels});
}

QWidget *Workspace::makeSidebar()
{
    auto *headers = new HeadersPanel(m_document);
    m_sidebarPages->addWidget(headers);
    m_sidebarPages->addWidget(new FilesPanel(m_document));
    m_sidebarTabs = headingBar({Tr::tr("Headers")});
    m_sidebarTabs->setFocusPolicy(Qt::TabFocus);
    m_sidebar = new QWidget;
    m_sidebar->setMinimumWidth(150);
    QVBoxLayout *layout = makeSurface(m_sidebar, "panel");
    layout->addWidget(m_sidebarTabs);
    layout->addWidget(m_sidebarPages);
    connect(m_sidebarTabs, &QTabBar::currentChanged, m_sidebarPages,
            &QStackedWidget::setCurrentIndex);
    connect(headers->tree(), &RowView::menuRequested, this,
            [this](const Row &row, const QPoint &at) { showNodeMenu(row.node, at); });
    return m_sidebar;
}

QWidget *Workspace::makeCentre()
{
    m_filterBar = new FilterBar(m_document);
    m_canvas = new Canvas(m_document);
    m_project = new ProjectPane(m_document);

    for (QWidget *page : QWidgetList{m_canvas, m_project})
        m_centre->addWidget(page);
    auto *centre = new QWidget;
    QVBoxLayout *layout = makeStack(centre);

    layout->addWidget(makeCutBar(m_document));
    layout->addWidget(m_filterBar);
    layout->addWidget(m_centre, 1);
    layout->addWidget(m_timeline = new TimelineStrip(m_document, m_travel));
    return centre;
}

void Workspace::updateParts()
{
    const Shown &here = m_document->here();
    const bool hadFocus = m_centre->isAncestorOf(focusWidget());
    if (here.analyzed)
        m_centre->setCurrentWidget(m_canvas);
    else
        m_centre->setCurrentWidget(m_project);
    if (!here.analyzed && !m_filterBar->isHidden())
        m_filterBar->setOpen(false);
    m_sidebarTabs->setTabText(0,
                              here.analyzed && here.analyzed->graph().kind == GraphKind::IncludedBy
                                  ? Tr::tr("Includers")
                                  : Tr::tr("Headers"));

    applyLayoutSettings();
    if (hadFocus)
        focusContent();
}

void Workspace::showNodeMenu(int node, const QPoint &at)
{
    if (node < 0)
        return;
    QMenu *menu = makeNodeMenu(this, node);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(at);
}

} // namespace incmap
