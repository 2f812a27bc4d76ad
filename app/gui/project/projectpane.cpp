#include "gui/project/projectpane.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "gui/project/costspage.h"
#include "gui/project/counttexts.h"
#include "gui/project/filetable.h"
#include "gui/project/overviewdiagram.h"
#include "gui/project/projectlegend.h"
#include "report/projectwords.h"
#include "report/words.h"

#include <QBoxLayout>
#include <QPushButton>

namespace incmap {

ProjectPane::ProjectPane(Document *document)
    : m_document(document)
    , m_overview(new OverviewView(document))
    , m_matrix(new MatrixView(document))
    , m_limits(new ElidedLabel)
{
    QPushButton *showAll = pushButton(Tr::tr("Show all folders"), QStringLiteral("showAllFolders"));
    auto *limits = new QHBoxLayout;
    limits->setContentsMargins(14, 5, 8, 6);
    limits->addWidget(m_limits, 1);
    limits->addWidget(showAll);
    makeSurface(m_limitBar, "bar")->addLayout(limits);
    m_pages->addWidget(m_overview);
    m_pages->addWidget(m_matrix);
    QVBoxLayout *layout = makeSurface(this, "page");
    layout->addWidget(m_limitBar);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_legend);
    m_limitBar->hide();
    setFocusProxy(m_overview);

    // Waits for the event loop, so that the panels around have taken their room.
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &ProjectPane::startArranging);
    connect(showAll, &QPushButton::clicked, this,
            [document] { document->go(document->place().withAllFoldersShown()); });
    connect(m_legend, &Legend::linkClicked, this, [document] {
        Place place = document->place();
        place.view = ProjectView::Matrix;
        document->go(place);
    });
    connect(document, &Document::graphChanged, this, &ProjectPane::refresh);
    connect(document, &Document::projectViewChanged, this, &ProjectPane::refresh);
    for (const auto signal :
         {&Document::selectionChanged, &Document::spotlightChanged, &Document::optionsChanged})
        connect(document, signal, this, &ProjectPane::emphasise);
    connect(document, &Document::declarationsChanged, this, [this] {
        emphasise();
        showLegend();
    });
}

const ProjectLayout *ProjectPane::projectLayout() const
{
    const bool isCurrent = m_layout && m_document->here().showsWholeRelease()
                           && m_layout->project == m_document->opened().project
                           && m_arrangedView == view();
    return isCurrent ? m_layout.get() : nullptr;
}

bool ProjectPane::isSettled() const
{
    return !m_soon.isActive() && !m_arranging->isRunning() && !m_overview->isAnimating();
}

Poster ProjectPane::poster() const
{
    const OpenedRelease &opened = m_document->opened();
    const bool isMatrix = view() == ProjectView::Matrix;
    QStringList caption{opened.diff ? verdictOf(*opened.diff).sentence()
                                    : sizeOfProjectText(*opened.project) + u'.',
                        m_document->spotlight().caption,
                        limitsText(m_document->opened().project->tree, m_document->place().folds)};
    if (!isMatrix && m_layout->overview.leftOut > 0)
        caption << Tr::tr("An arrow is left out where a chain of others leads the same way, and a "
                          "tangle shows only its heaviest.");
    const std::optional<Side> side = m_overview->emphasis().side;
    m_overview->pointAtNothing();
    Poster::Part part;
    if (isMatrix) {
        const MatrixPainter whole(m_layout, {1400, 1000});
        part = {[whole, emphasis = m_matrix->emphasis()](QPainter &painter, const QRectF &) {
                    whole.paint(painter, whole.size(), {}, emphasis, {});
                },
                {{}, whole.size()}};
    } else {
        part = posterPartOf(m_overview->diagramScene(), m_overview->bounds());
        const std::vector<BoxLink> links = linksOfOverview(opened, *m_layout, addressWhereItLies);
        for (std::size_t box = 1; box < links.size(); ++box) {
            if (isOnSide(m_layout->tree()[m_layout->overview.boxes[box].item], side))
                part.links.emplace_back(m_layout->overview.boxes[box].rect, links[box]);
        }
    }
    const std::optional<Side> shown = isMatrix ? m_matrix->emphasis().side : side;
    part.heading = shown ? opened.nameOf(*shown) : QString();
    return {Tr::tr("The includes of %1").arg(opened.title()),
            caption.join(u' ').simplified(),
            {part},
            m_legend->keys()};
}

void ProjectPane::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void ProjectPane::resizeEvent(QResizeEvent * /*event*/)
{
    constexpr int restMilliseconds = 60;
    if (m_document->isOpen() && m_document->here().showsWholeRelease()
        && view() == ProjectView::Overview && size() != m_arrangedSize && !m_soon.isActive())
        m_soon.start(m_arranging->isRunning() ? 0 : restMilliseconds);
}

void ProjectPane::refresh()
{
    m_arranging->cancel();
    if (!m_document->isOpen() || !m_document->here().showsWholeRelease())
        return;
    const bool hadFocus = m_pages->isAncestorOf(focusWidget()) && hasFocus();
    QWidget *page = pageOf(view());
    m_pages->setCurrentWidget(page);
    setFocusProxy(page);
    if (hadFocus)
        page->setFocus();
    m_legend->setVisible(showsPicture());
    m_limits->setText(limitsText(m_document->opened().project->tree, m_document->place().folds));
    m_limitBar->setVisible(!m_limits->text().isEmpty() && view() < ProjectView::Costs);
    // Coming back from a graph, the picture is as it was left.
    if (showsPicture()
        && !(projectLayout() && m_layout->choices == m_document->place().folds
             && m_arrangedSize == size()))
        m_soon.start(0);
}

void ProjectPane::startArranging()
{
    if (!isVisible() || !m_document->here().showsWholeRelease() || !showsPicture())
        return;
    Shown here = m_document->here();
    const bool hasNewFrame = m_layout && m_layout->project->frame != here.opened->project->frame;
    if (Place &project = here.place;
        (std::exchange(m_arrangedSize, size()) != size() || hasNewFrame)
        && project.chooser == Place::Chooser::Picture && project.selection.isEmpty()) {
        project.folds.open.clear();
        project.chooser = Place::Chooser::Nobody;
    }
    m_arranging->start(
        [here, size = m_pages->size(), earlier = m_layout](Progress &progress) {
            return arrangeProject(here, size, earlier, progress);
        },
        [this](const ProjectLayoutPtr &layout) { present(layout); });
}

void ProjectPane::present(const ProjectLayoutPtr &layout)
{
    const bool isMatrix = view() == ProjectView::Matrix;
    m_layout = layout;
    m_arrangedView = view();
    m_document->adoptFolds(layout->choices.open);
    if (isMatrix)
        m_matrix->present(layout);
    else
        m_overview->present(layout);
    showLegend();
    emit arranged();
}

void ProjectPane::showLegend()
{
    if (projectLayout())
        m_legend->setKeys(legendOf(*m_layout).withDeclarations(
            view() == ProjectView::Overview && !m_overview->emphasis().declaring.isEmpty()));
}

void ProjectPane::emphasise()
{
    if (projectLayout() && view() == ProjectView::Matrix)
        m_matrix->emphasise();
    else if (projectLayout())
        m_overview->emphasise();
}

QWidget *ProjectPane::pageOf(ProjectView view)
{
    if (view == ProjectView::Overview || view == ProjectView::Matrix)
        return m_pages->widget(int(view));
    QWidget *&table =
        m_tables[{view, view == ProjectView::Files && m_document->opened().isComparison()}];
    if (!table && view == ProjectView::Costs)
        m_pages->addWidget(table = new CostsPage(m_document, m_costing));
    else if (!table)
        m_pages->addWidget(table = new FileTable(m_document));
    return table;
}

} // namespace incmap
