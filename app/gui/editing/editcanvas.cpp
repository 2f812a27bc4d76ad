#include "gui/editing/editcanvas.h"

#include <QPainterPathStroker>

#include <set>

namespace incmap {
namespace {

/// Any part of an ordinary picture may be a box; only Doxygen's has its boxes drawn in it.
bool hasDrawnBoxes(const EditableMap &map)
{
    return map.file().isPage ? map.outline().root >= 0
                             : isReadBackByDoxygen(map.file(), map.map(), map.outline().kind);
}

} // namespace

EditCanvas::EditCanvas(EditSession *session, GraphView *view)
    : QObject(view)
    , m_session(session)
    , m_view(view)
    , m_overlay(new Overlay(view))
    , m_shown(session->map())
    , m_pictured(session->origin().saved)
{
    connect(session, &EditSession::mapChanged, this, [this] {
        endPreview();
        startReading();
    });
    connect(session, &EditSession::saved, this, &EditCanvas::startReading);
    connect(session, &EditSession::selectionChanged, this, &EditCanvas::showSelection);
    endPreview();
    startReading();
    (new Job(this))
        ->start([origin = session->origin()](
                    Progress &progress) { return loadBackdrop(origin, progress); },
                [this](Underlay backdrop) {
                    m_backdrop = std::move(backdrop);
                    // A picture that a graph has outgrown only gets in the way.
                    setPictureWanted(m_backdrop.warning.isEmpty() || !hasDrawnBoxes(m_pictured));
                    if (m_view->isFramed())
                        m_view->fit();
                });
}

const Reading *EditCanvas::reading() const
{
    return m_reading && m_reading->map.text() == m_session->map().text() ? m_reading.get()
                                                                         : nullptr;
}

void EditCanvas::preview(const EditableMap &map)
{
    m_shown = map;
    Scenery scenery;
    scenery.sheet = makeSheet(sketchGraph(map, m_firstReading.get(), m_reading.get()), 0);
    const Sheet &sheet = *scenery.sheet;
    const Graph &graph = sheet.graph();
    m_boxOfNode.assign(graph.size(), -1);
    m_nodeOfBox.assign(map.boxCount(), -1);
    for (int node = 0; node < graph.size(); ++node) {
        if (const int box = m_boxOfNode[node] = map.boxOfArea(graph.nodes[node].area); box >= 0)
            m_nodeOfBox[box] = node;
    }

    scenery.placement = originalLayout(sheet.diagram, graph, After,
                                       std::vector<bool>(graph.size(), true), sheet.sizes);
    for (int edge = 0; edge < int(graph.edges.size()); ++edge)
        scenery.placement.curves[edge] = scenery.curveOf(edge);
    if (showsPicture()) {
        scenery.underlay = m_backdrop;
        scenery.underlay.warning.clear();
        scenery.offPicture = nodesOffPicture(graph);
    }
    // A new map needs room to draw in.
    const bool isBlank = m_pictured.boxCount() == 0 && !showsPicture();
    scenery.bounds = isBlank ? QRectF(0, 0, 640, 480) : scenery.underlay.rect;
    for (const QRectF &rect : scenery.placement.rects)
        scenery.bounds |= rect;

    const bool isFirst = !m_view->graphScene()->scenery();
    m_view->present(std::make_shared<const Scenery>(std::move(scenery)),
                    isFirst ? GraphView::Camera::Frame : GraphView::Camera::Keep);
    showSelection();
}

void EditCanvas::setPictureWanted(bool wanted)
{
    m_pictureWanted = wanted;
    preview(m_shown);
    emit pictureChanged();
}

std::optional<BoxInclude> EditCanvas::includeAt(QPointF viewPoint) const
{
    const double reach = 5 / m_view->zoom();
    const QPointF point = m_view->toScene(viewPoint);
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    const std::vector<Edge> &edges = scenery().sheet->graph().edges;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Points &curve = scenery().placement.curves[i];
        const BoxInclude include = includeOf(edges[i]);
        if (include.includer >= 0 && include.included >= 0
            && boundingRect(curve).adjusted(-reach, -reach, reach, reach).contains(point)
            && stroker.createStroke(pathOfCurve(curve)).contains(point)) {
            return include;
        }
    }
    return std::nullopt;
}

void EditCanvas::startReading()
{
    m_readingJob->start([origin = m_session->origin(), map = m_session->map()](
                            Progress &progress) { return readEdited(origin, map, progress); },
                        [this](ReadingPtr reading) {
                            m_reading = std::move(reading);
                            if (!m_firstReading)
                                m_firstReading = m_reading;
                            preview(m_shown);
                            emit readingChanged();
                        });
}

void EditCanvas::showSelection()
{
    const EditSelection &selection = m_session->selection();
    Overlay::Selected selected;
    for (const int box : selection.boxes)
        selected.boxes.push_back(rectOf(box));
    selected.hasHandles =
        selection.boxes.size() == 1 && m_shown.box(selection.boxes.front()).shape == Shape::Rect;
    const std::vector<Edge> &edges = scenery().sheet->graph().edges;
    for (std::size_t i = 0; selection.include && i < edges.size(); ++i) {
        if (includeOf(edges[i]) == selection.include)
            selected.curve = scenery().placement.curves[i];
    }
    m_view->setSelection(selection.boxes.empty() ? -1 : nodeOfBox(selection.boxes.front()));
    m_overlay->setSelected(std::move(selected));
}

std::vector<bool> EditCanvas::nodesOffPicture(const Graph &graph) const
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
    const Graph &graph = scenery().sheet->graph();
    return {boxOfNode(graph.includer(edge)), boxOfNode(graph.included(edge))};
}

} // namespace incmap
