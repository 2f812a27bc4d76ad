#pragma once

#include "gui/canvas/graphview.h"
#include "gui/canvas/legend.h"

#include <QLabel>
#include <QTimer>

namespace incmap {

class Minimap;

/// Keeps one view, or two side by side, in step with a document.
class Canvas final : public QWidget
{
    Q_OBJECT

public:
    explicit Canvas(Document *document, QWidget *parent = nullptr);

    const Document &document() const { return *m_document; }
    /// The merged view, which is also the right-hand one.
    GraphView *view() const { return m_panes[After].view; }
    /// Those in use, from left to right.
    std::vector<GraphView *> views() const;
    /// Null while the document's graph is not arranged yet.
    GraphLayoutPtr graphLayout() const;
    /// "Before" and "After" with their names, side by side.
    QString caption(Side side) const;
    /// Nothing is being arranged or animated.
    bool isSettled() const;
    Job *arranging() const { return m_arranging; }
    void rearrangeForSize() { rearrange(GraphView::Camera::Frame); }
    /// Shows all of the picture, laid out anew if the canvas has another size by now.
    void fit();
    void setMinimapWanted(bool wanted);

signals:
    void arranged();
    void menuRequested(int node, const QPoint &globalPosition);
    /// For the arrow that is lit.
    void arrowMenuRequested(const QPoint &globalPosition);

private:
    struct Pane
    {
        QWidget *frame = nullptr;
        QLabel *caption = nullptr;
        GraphView *view = nullptr;
        Minimap *minimap = nullptr;
    };

    void showEvent(QShowEvent *event) override;

    bool isCurrent(const GraphLayoutPtr &shown) const;
    Pane makePane(Side side);
    void rearrange(GraphView::Camera camera);
    void startArranging();
    void present(const std::vector<GraphLayoutPtr> &graphLayouts);
    void followDeclarations();
    void onOptionsChanged();
    void onSelectionChanged();
    void onResized();
    void chooseStack(int key, bool open);
    void emphasise();
    void alignOtherView(Side moved);

    Document *m_document;
    Job *m_arranging = new Job(this);
    QTimer m_soon;
    BothSides<Pane> m_panes;
    QLabel *m_note;
    Legend *m_legend = new Legend;
    ViewOptions m_options;
    GraphView::Camera m_camera = GraphView::Camera::Frame;
    QSize m_arrangedFor;
    bool m_aligning = false;

    bool m_revealsSelection = false;
    bool m_fitsNext = false;
    /// The nodes whose declarations changed.
    std::vector<int> m_declaring;
};

} // namespace incmap
