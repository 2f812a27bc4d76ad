#include "gui/canvas/canvas.h"

#include "base/tr.h"
#include "gui/canvas/arrange.h"
#include "gui/canvas/minimap.h"
#include "gui/look/widgets.h"
#include "place/cuts.h"
#include "report/words.h"

#include <QScopedValueRollback>

namespace incmap {

using Camera = GraphView::Camera;

Canvas::Canvas(Document *document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_panes{makePane(Before), makePane(After)}
    , m_note(hintLabel())
    , m_options(document->options())
{
    QVBoxLayout *layout = makeSurface(this, "page");
    auto *panes = new QHBoxLayout;
    panes->setSpacing(0);
    for (const Pane &pane : m_panes)
        panes->addWidget(pane.frame, 1);
    layout->addLayout(panes, 1);
    layout->addWidget(m_note);
    layout->addWidget(m_legend);
    m_panes[Before].frame->hide();
    m_note->hide();
    setFocusProxy(view());

    // Waits for the event loop, so that the panels around have taken their room.
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &Canvas::startArranging);
    connect(document, &Document::graphChanged, this, [this](bool keepView) {
        m_options = m_document->options();

        rearrange(keepView ? Camera::Keep : Camera::Frame);
    });
    connect(document, &Document::optionsChanged, this, &Canvas::onOptionsChanged);
    connect(document, &Document::selectionChanged, this, &Canvas::onSelectionChanged);
    connect(document, &Document::declarationsChanged, this, &Canvas::followDeclarations);
    connect(document, &Document::searchChanged, this, &Canvas::emphasise);
    connect(document, &Document::spotlightChanged, this, [this] {
        emphasise();
        if (const Spotlight &spotlight = m_document->spotlight();
            graphLayout() && !spotlight.nodes.empty())
            view()->reveal(spotlight.nodes.front());
    });
    connect(view(), &GraphView::resized, this, &Canvas::onResized);
}

std::vector<GraphView *> Canvas::views() const
{
    if (m_panes[Before].frame->isHidden())
        return {view()};
    return {m_panes[Before].view, view()};
}

GraphLayoutPtr Canvas::graphLayout() const
{
    const GraphLayoutPtr &shown = view()->graphLayout();
    return isCurrent(shown) ? shown : nullptr;
}

bool Canvas::isCurrent(const GraphLayoutPtr &shown) const
{
    return shown && m_document->analyzed()
           && shown->marked.get() == &m_document->analyzed()->marked;
}

QString Canvas::caption(Side side) const
{
    const OpenedRelease &opened = m_document->opened();
    const QString title = opened.names.sides[side];
    if (title.isEmpty())
        return sideName(side);
    return (side == Before ? Tr::tr("Before: %1") : Tr::tr("After: %1")).arg(title);
}

bool Canvas::isSettled() const
{
    return !m_soon.isActive() && !m_arranging->isRunning()
           && std::ranges::none_of(views(), &GraphView::isAnimating);
}

void Canvas::setMinimapWanted(bool wanted)
{
    for (const Pane &pane : m_panes)
        pane.minimap->setWanted(wanted);
}

void Canvas::showEvent(QShowEvent * /*event*/)
{
    rearrange(view()->graphLayout() ? Camera::Keep : Camera::Frame);
}

Canvas::Pane Canvas::makePane(Side side)
{
    Pane pane{new QWidget, new ElidedLabel, new GraphView};
    pane.minimap = new Minimap(pane.view);
    pane.caption->setObjectName("bar");
    pane.caption->setContentsMargins(14, 4, 14, 4);
    pane.caption->hide();
    QVBoxLayout *layout =
        side == Before ? makeSurface(pane.frame, "divided") : makeStack(pane.frame);
    layout->setContentsMargins(0, 0, side == Before ? 1 : 0, 0);
    layout->addWidget(pane.caption);
    layout->addWidget(pane.view, 1);

    // A click can land on a graph that is about to be replaced.
    connect(pane.view, &GraphView::chosen, this, [this](int node) {
        if (graphLayout())
            m_document->select(node);
    });
    connect(pane.view, &GraphView::activated, this, [this](int node) {
        if (graphLayout())
            m_document->follow(node);
    });
    connect(pane.view, &GraphView::menuRequested, this, [this](int node, const QPoint &at) {
        if (graphLayout())
            emit menuRequested(node, at);
    });
    connect(pane.view, &GraphView::edgesChosen, this,
            [this](const std::vector<int> &edges, std::optional<QPoint> menuPosition) {
                if (!graphLayout())
                    return;
                m_document->setSpotlight({{}, edges, {}, cutsOfEdges(m_document->here(), edges)});
                if (menuPosition)
                    emit arrowMenuRequested(*menuPosition);
            });
    connect(pane.view, &GraphView::stackToggled, this, [this](int key, bool open) {
        if (graphLayout())
            chooseStack(key, open);
    });
    connect(pane.view, &GraphView::cameraMoved, this, [this, side] { alignOtherView(side); });
    return pane;
}

void Canvas::rearrange(Camera camera)
{
    m_arranging->cancel();
    if (!m_document->analyzed())
        return;
    if (camera == Camera::Frame)
        m_camera = camera;
    const bool split = m_document->options().sideBySide && m_document->analyzed()->change;
    m_panes[Before].frame->setVisible(split);
    for (const Side side : {Before, After}) {
        m_panes[side].caption->setVisible(split);
        m_panes[side].caption->setText(split ? caption(side) : QString());
    }
    m_soon.start(0);
}

void Canvas::startArranging()
{
    // Until it is shown the view has no size; showing starts this again.
    if (!m_document->analyzed() || !isVisible())
        return;
    if (m_camera == Camera::Frame || !view()->graphLayout())
        m_arrangedFor = view()->viewport()->size();
    m_arranging->start(
        [here = m_document->here(), options = m_document->options(), size = m_arrangedFor,
         earlier = view()->graphLayout()](Progress &progress) {
            return arrange(here, options, size, earlier, progress);
        },
        [this](const std::vector<GraphLayoutPtr> &graphLayouts) { present(graphLayouts); });
}

void Canvas::present(const std::vector<GraphLayoutPtr> &graphLayouts)
{
    const Camera camera = std::exchange(m_camera, Camera::Keep);
    const GraphLayout &latest = *graphLayouts.back();
    {
        const QScopedValueRollback guard(m_aligning, true);
        const std::vector<GraphView *> shown = views();
        for (std::size_t i = 0; i < shown.size(); ++i)
            shown[i]->present(graphLayouts[i], camera);
    }
    const QString note =
        latest.graph().size() == 0 ? Tr::tr("This map is empty: it has no boxes.") : latest.note;
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
    followDeclarations();
    if (std::exchange(m_revealsSelection, false) || camera == Camera::Frame)
        view()->reveal(m_document->selection(), true);
    for (GraphView *shown : std::exchange(m_fitsNext, false) ? views() : std::vector<GraphView *>())
        shown->fit();
    emit arranged();
}

void Canvas::followDeclarations()
{
    if (!graphLayout())
        return;
    const Shown &here = m_document->here();
    m_declaring.clear();
    for (int node = 0; here.declarations && node < here.analyzed->graph().size(); ++node) {
        if (here.declarations->touches(here.analyzed->fileOf(node)))
            m_declaring.push_back(node);
    }
    m_legend->setKeys(LegendKeys(*graphLayout()).withDeclarations(!m_declaring.empty()),
                      here.opened->timeline.has_value());
    emphasise();
}

void Canvas::onOptionsChanged()
{
    const ViewOptions old = std::exchange(m_options, m_document->options());
    const GraphLayoutPtr shown = graphLayout();
    const bool sameLayout =
        shown && (m_options.layout == old.layout || m_options.layout == shown->layout);
    const bool sameBoxes =
        m_options.focus == old.focus && m_options.sideBySide == old.sideBySide
        && (m_options.filter == old.filter || (shown && shown->layout == Layout::Original));
    // A view that was fitted to the picture stays so when a stack opens or closes.
    const bool outgrows = m_options.stacks != old.stacks && view()->isFramed();
    rearrange(sameLayout && sameBoxes && !outgrows ? Camera::Keep : Camera::Frame);
}

void Canvas::onSelectionChanged()
{
    const int node = m_document->selection();
    if (!graphLayout())
        return;
    emphasise();
    // A search opens a stack only for as long as it rests on one of its boxes.
    if (!m_document->search().isEmpty() && !view()->hasFocus() && !graphLayout()->stacks.empty()
        && graphLayout()->layout != Layout::Focus) {
        m_revealsSelection = true;
        if (const StructureLayout::Stack *stack =
                node < 0 ? nullptr : graphLayout()->stackAround(node);
            stack && !stack->isOpen)
            m_document->changeOptions(
                [key = stack->key](ViewOptions &options) { options.stacks.erase(key); });
        rearrange(view()->isFramed() ? Camera::Frame : Camera::Keep);
        return;
    }
    const auto shows = [node](const GraphView *view) {
        return view->graphLayout() && view->graphLayout()->shows(node);
    };
    if (node < 0 || m_soon.isActive() || m_arranging->isRunning()) {
        m_revealsSelection = node >= 0;
        if (node >= 0)
            rearrange(Camera::Keep);
        return;
    }
    const std::vector<GraphView *> shown = views();
    if (const auto view = std::find_if(shown.rbegin(), shown.rend(), shows); view != shown.rend()) {
        (*view)->reveal(node);
    } else if (const StructureLayout::Stack *stack = graphLayout()->stackAround(node)) {
        m_revealsSelection = true;

        m_document->changeOptions(
            [key = stack->key](ViewOptions &options) { options.stacks[key] = true; });
    } else if (graphLayout()->layout == Layout::Focus) {
        m_document->changeOptions([node](ViewOptions &options) { options.focus = node; });
    } else {
        rearrange(Camera::Frame);
    }
}

void Canvas::chooseStack(int key, bool open)
{

    m_document->changeOptions([&](ViewOptions &options) {
        // What the selection has opened stays so, whatever is selected by now.
        for (const StructureLayout::Stack &stack : graphLayout()->stacks) {
            if (stack.isOpen)
                options.stacks.try_emplace(stack.key, true);
        }
        options.stacks[key] = open;
    });
}

/// A picture that is on show keeps its boxes where they are.
void Canvas::onResized()
{
    if (m_arranging->isRunning() && m_camera == Camera::Frame && !m_soon.isActive()
        && view()->viewport()->size() != m_arrangedFor) {
        m_arranging->cancel();
        m_soon.start(0);
    }
}

void Canvas::fit()
{
    // A second line of legend is no reason to lay out again, which could take that line away.
    constexpr int leastHeightChange = 70;
    const QSize change = view()->viewport()->size() - m_arrangedFor;
    if (graphLayout() && graphLayout()->layout != Layout::Original
        && (change.width() != 0 || std::abs(change.height()) > leastHeightChange)) {
        m_fitsNext = true;
        rearrange(Camera::Frame);
    }
    for (GraphView *shown : views())
        shown->fit();
}

void Canvas::emphasise()
{
    for (GraphView *view : views()) {
        const GraphLayoutPtr &shown = view->graphLayout();
        if (!isCurrent(shown))
            continue;
        const AnalyzedGraph &analyzed = *m_document->analyzed();
        const int node = m_document->selection();
        const Chain chain = node < 0      ? Chain()
                            : shown->side ? analyzed.chains[*shown->side]->to(node)
                                          : analyzed.chainTo(node);
        view->setSelection(node);
        view->setEmphasis(
            {node, m_document->spotlight(), m_document->matches(), chain, m_declaring});
    }
}

/// Links the two views by header: the box nearest the middle of one is put at the same spot in the
/// other.
void Canvas::alignOtherView(Side moved)
{
    const GraphView &leader = *m_panes[moved].view;
    GraphView &follower = *m_panes[otherSide(moved)].view;
    const GraphLayoutPtr &from = leader.graphLayout();
    const GraphLayoutPtr &to = follower.graphLayout();
    if (m_aligning || views().size() < 2 || !from || !to || from->marked != to->marked)
        return;
    const QRectF visible = leader.visibleRect();
    int anchor = -1;
    double least = std::numeric_limits<double>::max();
    for (int node = 0; node < from->graph().size(); ++node) {
        const QRectF &box = from->placement.rects[node];
        const bool inHand = node == m_document->selection() && visible.intersects(box);
        const double distance = inHand ? -1 : (box.center() - visible.center()).manhattanLength();
        if (from->shows(node) && to->shows(node) && distance < least) {
            least = distance;
            anchor = node;
        }
    }
    if (anchor < 0 || (visible.contains(from->bounds) && follower.isFramed()))
        return;
    const QScopedValueRollback guard(m_aligning, true);
    follower.place(to->placement.rects[anchor].center(),
                   leader.viewportTransform().map(from->placement.rects[anchor].center()),
                   leader.zoom());
}

} // namespace incmap
