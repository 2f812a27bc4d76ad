#pragma once

#include "gui/documents/job.h"
#include "gui/editing/editanalysis.h"
#include "gui/editing/editsession.h"
#include "gui/editing/overlay.h"

namespace incmap {

/// Keeps a view in step with a session, in the Original layout. An edit shows at once; what the
/// reader and the checks make of it follows from the background.
class EditCanvas final : public QObject
{
    Q_OBJECT

public:
    EditCanvas(EditSession *session, GraphView *view);

    GraphView *view() const { return m_view; }
    Overlay *overlay() const { return m_overlay; }
    const GraphLayout &graphLayout() const { return *m_view->graphLayout(); }
    /// Null unless it is of the session's map as it is now.
    const EditAnalysis *analysis() const;

    /// Shows boxes at other places, until the next change or endPreview(). Nothing is read or
    /// analysed.
    void preview(const std::map<int, QRectF> &boxes);
    void endPreview();

    bool hasPicture() const { return !m_backdrop.image.isNull(); }
    bool showsPicture() const { return hasPicture() && m_pictureWanted; }
    void setPictureWanted(bool wanted);
    /// Reads the picture as one of the saved map, and checks the map against it.
    void loadPicture();

    /// -1 for a node that has no area.
    int boxOfNode(int node) const { return node < 0 ? -1 : m_boxOfNode[node]; }
    int nodeOfBox(int box) const { return m_nodeOfBox[box]; }
    /// Where the box is drawn at rest, which an empty one is too.
    QRectF rectOf(int box) const { return m_resting->placement.rects[nodeOfBox(box)]; }
    int boxAt(QPointF viewPoint) const { return boxOfNode(m_view->nodeAt(viewPoint)); }
    std::optional<BoxInclude> includeAt(QPointF viewPoint) const;

signals:
    void analysisChanged();
    void pictureChanged();

private:
    void showMap();
    void startAnalysis(bool afresh = false);
    void showSelection();
    std::vector<bool> nodesOffPicture(const FileGraph &graph) const;
    BoxInclude includeOf(const Edge &edge) const;

    EditSession *m_session;
    GraphView *m_view;
    Overlay *m_overlay;
    Job *m_analysing = new Job(this);
    EditAnalysisPtr m_firstAnalysis;
    EditAnalysisPtr m_analysis;
    /// What shows when nothing is dragged.
    GraphLayoutPtr m_resting;
    std::map<int, QRectF> m_previewed;
    /// The map that the picture was drawn for.
    EditableMap m_pictured;
    Underlay m_backdrop;
    bool m_pictureWanted = true;
    std::vector<int> m_boxOfNode;
    std::vector<int> m_nodeOfBox;
};

} // namespace incmap
