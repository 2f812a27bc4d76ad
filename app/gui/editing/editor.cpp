#include "gui/editing/editor.h"

#include "base/tr.h"
#include "diagram/dotlayout.h"
#include "edit/geometryedits.h"
#include "gui/canvas/minimap.h"
#include "gui/editing/dialogs.h"
#include "gui/editing/problemspanel.h"
#include "gui/editing/propertiespanel.h"
#include "gui/editing/saving.h"
#include "gui/look/widgets.h"
#include "tree/memorytree.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QSplitter>
#include <QStyle>

#include <numeric>

namespace incmap {
namespace {

/// `edges` are pairs of boxes, parent first.
Result<EditableMap> laidOutByDot(const EditableMap &map,
                                 const std::vector<std::pair<int, int>> &edges,
                                 const Progress &progress)
{
    std::vector<QSizeF> sizes(map.boxCount());
    for (int box = 0; box < map.boxCount(); ++box)
        sizes[box] = map.box(box).bounds.size();
    return dotLayout(sizes, edges, progress).and_then([&](const Placement &placement) {
        std::map<int, QRectF> bounds;
        for (int box = 0; box < map.boxCount(); ++box) {
            if (!placement.rects[box].isNull())
                bounds[box] = placement.rects[box];
        }
        BoxCurves curves;
        for (std::size_t i = 0; i < edges.size(); ++i)
            curves[edges[i]] = placement.curves[i];
        return placeBoxes(map, bounds, curves);
    });
}

} // namespace

Editor::Editor(EditOrigin origin, QWidget *parent)
    : QWidget(parent)
    , m_session(new EditSession(std::move(origin), this))
    , m_canvas(new EditCanvas(m_session, new GraphView))
    , m_gestures(new Gestures(m_session, m_canvas))
    , m_properties(new PropertiesPanel(m_session))
    , m_problems(new ProblemsPanel)
{
    GraphView *view = m_canvas->view();
    new Minimap(view);
    auto *middle = new QWidget;
    QVBoxLayout *column = makeSurface(middle, "page");
    column->addWidget(makeHintBar());
    column->addWidget(view, 1);
    QSplitter *panels = thinSplitter(Qt::Vertical, {m_properties, m_problems});
    panels->setStretchFactor(1, 1);
    QSplitter *whole = thinSplitter(Qt::Horizontal, {middle, panels});
    whole->setStretchFactor(0, 1);
    whole->setSizes({600, 330});
    makeSurface(this, "page")->addWidget(whole);
    setFocusProxy(view);

    const auto refresh = [this] {
        showHint();
        emit stateChanged();
    };
    connect(m_session, &EditSession::selectionChanged, this, refresh);
    connect(m_session, &EditSession::saved, this, refresh);
    connect(m_session->history(), &QUndoStack::indexChanged, this, &Editor::stateChanged);
    connect(m_session, &EditSession::mapChanged, m_layout, &Job::cancel);
    connect(m_session, &EditSession::refused, this, &Editor::showHint);
    connect(m_layout, &Job::runningChanged, this, refresh);
    connect(m_gestures, &Gestures::toolChanged, this, refresh);
    connect(m_gestures, &Gestures::propertiesRequested, m_properties,
            &PropertiesPanel::focusFirstField);
    connect(m_properties, &PropertiesPanel::finished, view, qOverload<>(&QWidget::setFocus));
    connect(m_problems, &ProblemsPanel::areaChosen, this, &Editor::showArea);
    connect(m_canvas, &EditCanvas::pictureChanged, this, &Editor::stateChanged);
    connect(m_canvas, &EditCanvas::analysisChanged, this, [this] {
        m_problems->setFindings(m_canvas->analysis()->findings, m_canvas->graphLayout().graph());
        m_properties->setPages(m_canvas->analysis()->pages);
        if (m_gestures->tool() == EditTool::Include)
            showHint();
        emit stateChanged();
    });
    showHint();
}

Editor::~Editor()
{
    // The session must outlive the widgets, which may still finish an edit as they lose the focus.
    m_session->disconnect();
    m_session->history()->disconnect();
    delete findChild<QSplitter *>(QString(), Qt::FindDirectChildrenOnly);
}

QString Editor::title() const
{
    return m_session->origin().fileName()
           + (m_session->isModified() ? QStringLiteral(" •") : QString());
}

QStringList Editor::facts() const
{
    const EditOrigin &origin = m_session->origin();
    QStringList facts{Tr::tr("Editing %1").arg(origin.input.description()),
                      Tr::tr("%n box(es)", nullptr, m_session->map().boxCount())};
    if (m_session->isModified())
        facts.append(Tr::tr("not saved"));
    if (origin.path.isEmpty())
        facts.append(Tr::tr("Save asks for a file name"));
    return facts;
}

Poster Editor::poster() const
{
    m_canvas->view()->pointAtNothing();
    return {m_session->origin().fileName(),
            m_session->isModified() ? Tr::tr("With edits that are not saved.") : QString(),
            {posterPartOf(m_canvas->view()->diagramScene(), m_canvas->graphLayout().bounds)},
            LegendKeys(m_canvas->graphLayout())};
}

void Editor::showNode(int node)
{
    if (node >= m_canvas->graphLayout().graph().size())
        return;
    if (const int box = m_canvas->boxOfNode(node); box >= 0)
        m_session->select({{box}});
    m_canvas->view()->reveal(node, true);
}

void Editor::cut()
{
    copy();
    m_session->apply(Tr::tr("Cut"), removeBoxes(m_session->map(), m_session->selection().boxes),
                     EditSelection());
}

void Editor::copy()
{
    QApplication::clipboard()->setText(
        QString::fromUtf8(copyBoxes(m_session->map(), m_session->selection().boxes)));
}

void Editor::paste()
{
    pasteText(Tr::tr("Paste"), QApplication::clipboard()->text().toUtf8());
}

void Editor::duplicate()
{
    pasteText(Tr::tr("Duplicate"), copyBoxes(m_session->map(), m_session->selection().boxes));
}

void Editor::removeSelected()
{
    const EditableMap &map = m_session->map();
    const EditSelection &selection = m_session->selection();
    if (!selection.include)
        m_session->apply(Tr::tr("Delete"), removeBoxes(map, selection.boxes), EditSelection());
    else if (map.storesIncludes())
        m_session->apply(Tr::tr("Remove Include"), removeInclude(map, *selection.include),
                         EditSelection());
    else
        m_gestures->setTool(EditTool::Include);
}

void Editor::selectAll()
{
    EditSelection all{std::vector<int>(m_session->map().boxCount())};
    std::iota(all.boxes.begin(), all.boxes.end(), 0);
    m_session->select(all);
}

void Editor::reorder(OrderStep step)
{
    const EditSelection &selection = m_session->selection();
    const std::vector<int> order = orderAfter(step, selection.boxes, m_session->map().boxCount());
    EditSelection moved;
    for (int place = 0; place < int(order.size()); ++place) {
        if (selection.holds(order[place]))
            moved.boxes.push_back(place);
    }
    m_session->apply(Tr::tr("Reorder"), reorderBoxes(m_session->map(), order), moved);
}

void Editor::storeIncludes()
{
    if (const QString reason = whyIncludesStayUnstored(); !reason.isNull()) {
        showHint(reason);
        return;
    }
    m_session->apply(Tr::tr("Store Includes"),
                     incmap::storeIncludes(m_session->map(), m_canvas->analysis()->graph));
}

void Editor::layOutAgain()
{
    const QByteArray choice =
        askChoice(this, Tr::tr("The picture will no longer match the map."),
                  Tr::tr("Graphviz moves every box. After you save, Update the Page draws the "
                         "picture again. You can undo this."),
                  {{"layOut", Tr::tr("Lay Out")}, cancelChoice()});
    if (choice != "layOut")
        return;
    std::vector<std::pair<int, int>> edges;
    for (const Edge &edge : m_canvas->graphLayout().graph().edges) {
        const std::pair ends(m_canvas->boxOfNode(edge.parent), m_canvas->boxOfNode(edge.child));
        if (ends.first >= 0 && ends.second >= 0)
            edges.push_back(ends);
    }
    m_layout->start([map = m_session->map(),
                     edges](Progress &progress) { return laidOutByDot(map, edges, progress); },
                    [this](const Result<EditableMap> &map) {
                        if (m_session->apply(Tr::tr("Lay Out"), map)) {
                            m_canvas->setPictureWanted(false);
                            m_canvas->view()->fit();
                        }
                    });
}

void Editor::relink()
{
    m_properties->commit();
    if (const std::optional<Result<EditableMap>> relinked = askToRelink(this, m_session->map()))
        m_session->apply(Tr::tr("Replace in Links"), *relinked);
}

bool Editor::save()
{
    return m_properties->commit() && saveSession(*m_session, this);
}

bool Editor::saveAs()
{
    return m_properties->commit() && saveSessionAs(*m_session, this);
}

bool Editor::mayClose()
{
    m_properties->commit();
    return mayEndSession(*m_session, this);
}

Request Editor::comparisonWithSaved()
{
    m_properties->commit();
    const EditOrigin &origin = m_session->origin();
    Input saved = origin.input;
    const MemoryTree::File file{origin.saved.bytes(),
                                Tr::tr("%1 (saved)").arg(saved.description())};
    saved.source = std::make_shared<MemoryTree>(QString(), MemoryTree::Files{{saved.file, file}},
                                                saved.source);
    Request request;
    request.target = Target{withContent(origin.input, m_session->map().bytes()), saved};
    return request;
}

void Editor::showEvent(QShowEvent * /*event*/)
{
    if (std::exchange(m_wasShown, true) || m_session->map().boxCount() == 0)
        return;
    // Once the view has its size: a wide graph that is fitted has boxes too small to handle.
    QTimer::singleShot(0, this, [this] {
        const std::vector<int> &boxes = m_session->selection().boxes;
        if (m_session->map().boxCount() > 0)
            m_canvas->view()->reveal(m_canvas->nodeOfBox(boxes.empty() ? 0 : boxes.front()), true);
    });
}

void Editor::closeEvent(QCloseEvent *event)
{
    if (m_session->isModified())
        emit attentionNeeded();
    event->setAccepted(mayClose());
    if (event->isAccepted())
        m_session->end();
}

QWidget *Editor::makeHintBar()
{
    auto *bar = new QWidget;
    bar->setAttribute(Qt::WA_StyledBackground);
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(14, 2, 10, 2);
    m_hint = plainLabel();
    m_hint->setObjectName("editHint");
    m_hint->setWordWrap(true);
    // Its text must not resize the view, or the graph would jump under the pointer.
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    bar->setFixedHeight(2 * fontMetrics().lineSpacing() + 12);
    m_store =
        pushButton(Tr::tr("Store Includes in the Map"), QStringLiteral("storeIncludesButton"));
    m_store->setFocusPolicy(Qt::TabFocus);
    connect(m_store, &QPushButton::clicked, this, &Editor::storeIncludes);
    row->addWidget(m_hint, 1);
    row->addWidget(m_store);
    return bar;
}

void Editor::showHint(const QString &refusal)
{
    const bool needsStoring =
        m_gestures->tool() == EditTool::Include && !takesIncludes(m_session->map());
    const QString obstacle = needsStoring ? whyIncludesStayUnstored() : QString();
    QString text =
        obstacle.isNull() ? refusal : Tr::tr("Includes cannot be changed here.") + u' ' + obstacle;
    const bool isAlarm = !text.isEmpty();
    if (!isAlarm)
        text = needsStoring ? Tr::tr("So far this map file holds only boxes. Store the includes "
                                     "that you see in it, and then you can draw more.")
                            : toolHint();
    m_hint->setText(text);
    m_hint->setToolTip(plainTooltip({text}));
    m_store->setVisible(needsStoring && obstacle.isNull());
    restyleAs(m_hint->parentWidget(), isAlarm ? "message" : "banner");
}

QString Editor::toolHint() const
{
    if (m_layout->isRunning())
        return Tr::tr("Graphviz is laying out the boxes…");
    if (m_gestures->tool() == EditTool::Box)
        return Tr::tr("Drag to draw a box.");
    if (m_gestures->tool() == EditTool::Include)
        return Tr::tr("Drag from a file to the header that it includes. Drag the same way again to "
                      "remove the include.");
    if (m_session->map().boxCount() == 0)
        return Tr::tr("This map has no boxes. Choose Draw Box, and drag.");
    return Tr::tr(
        "Drag boxes or their handles; arrow keys nudge. Drag the background to select several, "
        "or with the middle button to pan.");
}

QString Editor::whyIncludesStayUnstored() const
{
    const EditAnalysis *analysis = m_canvas->analysis();
    return analysis ? whyIncludesCannotBeStored(m_session->map(), analysis->graph)
                    : Tr::tr("The includes are still being read.");
}

void Editor::showArea(int area)
{
    // The list may still be that of the map before the last edit.
    const int box = m_canvas->analysis() ? m_session->map().boxOfArea(area) : -1;
    if (box >= 0)
        showNode(m_canvas->nodeOfBox(box));
}

void Editor::pasteText(const QString &label, const QByteArray &text)
{
    const EditableMap &map = m_session->map();
    // Where they came from if that is free, as after a cut; else a little way off.
    QPointF offset;
    if (const Result<EditableMap> from = EditableMap::open(text, {});
        from && from->boxCount() > 0) {
        const auto covers = [&](const Box &box) {
            return box.rect.topLeft() == from->box(0).bounds.topLeft() + offset;
        };
        while (std::ranges::any_of(map.topology().boxes, covers))
            offset += QPointF(16, 16);
    }
    if (m_session->applyAdding(label, pasteBoxes(map, text, offset))
        && !m_session->selection().boxes.empty())
        m_canvas->view()->reveal(m_canvas->nodeOfBox(m_session->selection().boxes.front()));
}

} // namespace incmap
