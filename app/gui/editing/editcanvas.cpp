#include "gui/editing/editcanvas.h"

#include "gui/canvas/measures.h"

#include <QPainterPathStroker>

#include <set>

namespace incmap {
namespace {

/// Any part of an ordinary picture may be a box; only Doxygen's has its boxes drawn in it.
bool hasDrawnBoxes(const EditableMap &map)
{
    return map.file().isPage ? map.topology().root >= 0
                             : isReadBackByDoxygen(map.file(), map.map(), map.topology().kind);
}

} // namespace

EditCanvas::EditCanvas(EditSession *session, GraphView *view)
    : QObject(view)
    , m_session(session)
    , m_view(view)
    , m_overlay(new Overlay(view))
    , m_pictured(session->origin().saved)
{
    connect(session, &EditSession::mapChanged, this, [this] {
        m_previewed.clear();
        showMap();
        startAnalysis();
    });
    // It may now lie among other docs.
    connect(session, &EditSession::saved, this, [this] { startAnalysis(true); });
    connect(session, &EditSession::selectionChanged, this, &EditCanvas::showSelection);
    showMap();
    loadPicture();
}

void EditCanvas::loadPicture()
{
    m_pictured = m_session->origin().saved;
    startAnalysis(true);
    (new Job(this))
        ->start([origin = m_session->origin()](
                    Progress &progress) { return loadBackdrop(origin, progress); },
                [this](Underlay backdrop) {
                    m_backdrop = std::move(backdrop);
                    // A picture that a graph has outgrown only gets in the way.
                    setPictureWanted(m_backdrop.warning.isEmpty() || !hasDrawnBoxes(m_pictured));
                    if (m_view->isFramed())
                        m_view->fit();
                });
}

const EditAnalysis *EditCanvas::analysis() const
{
    return m_analysis && m_analysis->map.text() == m_session->map().text() ? m_analysis.get()
                                                                           : nullptr;
}

void EditCanvas::showMap()
{
    const EditableMap &map = m_session->map();
    GraphLayout graphLayout;
    graphLayout.marked = std::make_shared<const MarkedGraph>(
        unmarkedGraph(sketchGraph(map, m_firstAnalysis.get(), m_analysis.get())));
    const FileGraph &graph = graphLayout.graph();
    m_boxOfNode.assign(graph.size(), -1);
    m_nodeOfBox.assign(map.boxCount(), -1);
    for (int node = 0; node < graph.size(); ++node) {
        if (const int box = m_boxOfNode[node] = map.boxOfArea(graph.nodes[node].area); box >= 0)
            m_nodeOfBox[box] = node;
    }

    graphLayout.placement =
        originalLayout(*graphLayout.marked, graph, After, std::vector<bool>(graph.size(), true),
                       [&](int node) { return boxSizeOf(*graphLayout.marked, node); });
    // With rows, an include that Doxygen did not draw finds its way around the boxes.
    graphLayout.placement.rows = boxRowsOf(graphLayout.placement.rects);
    for (int edge = 0; edge < int(graph.edges.size()); ++edge)
        graphLayout.placement.curves[edge] = graphLayout.curveOf(edge);
    graphLayout.placement.rows.clear();
    if (showsPicture()) {
        graphLayout.underlay = m_backdrop;
        graphLayout.underlay.warning.clear();
        graphLayout.offPicture = nodesOffPicture(graph);
    }
    // A new map needs room to draw in.
    const bool isBlank = m_pictured.boxCount() == 0 && !showsPicture();
    graphLayout.bounds = isBlank ? QRectF(0, 0, 640, 480) : graphLayout.underlay.rect;
    for (const QRectF &rect : graphLayout.placement.rects)
        graphLayout.bounds |= rect;

    m_resting = std::make_shared<const GraphLayout>(std::move(graphLayout));
    preview(m_previewed);
}

void EditCanvas::preview(const std::map<int, QRectF> &boxes)
{
    m_previewed = boxes;
    GraphLayout moved = *m_resting;
    std::vector<bool> hasMoved(moved.graph().nodes.size());
    for (const auto &[box, rect] : boxes) {
        moved.placement.rects[nodeOfBox(box)] = rect;
        hasMoved[nodeOfBox(box)] = true;
        if (!moved.offPicture.empty())
            moved.offPicture[nodeOfBox(box)] = hasDrawnBoxes(m_pictured);
    }
    for (std::size_t i = 0; i < moved.graph().edges.size(); ++i) {
        if (const Edge &edge = moved.graph().edges[i];
            hasMoved[edge.parent] || hasMoved[edge.child])
            moved.placement.curves[i] = moved.curveBetween(edge.parent, edge.child);
    }
    m_view->present(std::make_shared<const GraphLayout>(std::move(moved)),
                    m_view->graphLayout() ? GraphView::Camera::Follow : GraphView::Camera::Frame);
    showSelection();
}

void EditCanvas::endPreview()
{
    preview({});
}

void EditCanvas::setPictureWanted(bool wanted)
{
    m_pictureWanted = wanted;
    if (hasPicture())
        showMap();
    emit pictureChanged();
}

std::optional<BoxInclude> EditCanvas::includeAt(QPointF viewPoint) const
{
    const double reach = 5 / m_view->zoom();
    const QPointF point = m_view->toScene(viewPoint);
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    const std::vector<Edge> &edges = graphLayout().graph().edges;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Points &curve = graphLayout().placement.curves[i];
        const BoxInclude include = includeOf(edges[i]);
        if (include.includer >= 0 && include.included >= 0
            && boundingRect(curve).adjusted(-reach, -reach, reach, reach).contains(point)
            && stroker.createStroke(pathOfCurve(curve)).contains(point)) {
            return include;
        }
    }
    return std::nullopt;
}

void EditCanvas::startAnalysis(bool afresh)
{
    m_analysing->start(
        [origin = m_session->origin(), map = m_session->map(), first = m_firstAnalysis,
         latest = afresh ? nullptr : m_analysis](Progress &progress) {
            return analyzeEdit(origin, map, first.get(), latest.get(), progress);
        },
        [this](EditAnalysisPtr analysis) {
            m_analysis = std::move(analysis);
            if (!m_firstAnalysis)
                m_firstAnalysis = m_analysis;
            if (!m_analysis->isAsSketched)
                showMap();
            emit analysisChanged();
        });
}

void EditCanvas::showSelection()
{
    const EditSelection &selection = m_session->selection();
    Overlay::Selected selected;
    for (const int box : selection.boxes)
        selected.boxes.push_back(graphLayout().placement.rects[nodeOfBox(box)]);
    selected.hasHandles = selection.boxes.size() == 1
                          && m_session->map().box(selection.boxes.front()).shape == Shape::Rect;
    const std::vector<Edge> &edges = graphLayout().graph().edges;
    for (std::size_t i = 0; selection.include && i < edges.size(); ++i) {
        if (includeOf(edges[i]) == selection.include)
            selected.curve = graphLayout().placement.curves[i];
    }
    m_view->setSelection(selection.boxes.empty() ? -1 : nodeOfBox(selection.boxes.front()));
    m_overlay->setSelected(std::move(selected));
}

std::vector<bool> EditCanvas::nodesOffPicture(const FileGraph &graph) const
{
    std::vector<bool> off(graph.size());
    if (!hasDrawnBoxes(m_pictured))
        return off;
    std::set<std::pair<double, double>> corners;
    for (int box = 0; box < m_pictured.boxCount(); ++box)
        corners.emplace(m_pictured.box(box).bounds.x(), m_pictured.box(box).bounds.y());
    for (int node = 0; node < graph.size(); ++node) {
        const QRectF &rect = graph.nodes[node].rect;
        off[node] = m_boxOfNode[node] >= 0 && !corners.contains({rect.x(), rect.y()});
    }
    return off;
}

BoxInclude EditCanvas::includeOf(const Edge &edge) const
{
    const FileGraph &graph = graphLayout().graph();
    return {boxOfNode(graph.includer(edge)), boxOfNode(graph.included(edge))};
}

} // namespace incmap
