#pragma once

#include "gui/editing/editcanvas.h"
#include "gui/editing/snapper.h"

class QKeyEvent;
class QMouseEvent;

namespace incmap {

enum class EditTool { Select, Box, Include };

/// Turns the left button and the keys of a view into edits. The view keeps the wheel and the
/// middle button. A drag changes nothing until it ends, and is then one step.
class Gestures final : public QObject
{
    Q_OBJECT

public:
    Gestures(EditSession *session, EditCanvas *canvas);

    EditTool tool() const { return m_tool; }
    void setTool(EditTool tool);
    bool snaps() const { return m_snaps; }
    void setSnaps(bool snaps) { m_snaps = snaps; }

signals:
    void toolChanged();
    /// A double click or Return on a box.
    void propertiesRequested();
    void menuRequested(const QPoint &globalPosition);

private:
    struct Drag
    {
        enum class Kind { Band, Move, Resize, Draw, Link };

        Kind kind = Kind::Band;
        QPointF start; ///< In map pixels.
        int box = -1;
        Qt::Edges handle = {};
        /// What moves: the selected boxes, or the point of a handle or of a new box.
        QRectF dragged = {};
        std::vector<int> keptSelected = {};
        Snapper snapper = {};
        bool hasMoved = false;
    };

    bool eventFilter(QObject *watched, QEvent *event) override;

    void press(const QMouseEvent &event);
    void pressToSelect(const QMouseEvent &event, Drag &drag);
    void dragTo(const QMouseEvent &event);
    void release(const QMouseEvent &event);
    bool hover(QPointF viewPoint);
    bool pressKey(const QKeyEvent &event);
    void pressArrow(const QKeyEvent &event);
    void cancelDrag();

    std::optional<Qt::Edges> handleAt(QPointF viewPoint) const;
    Snapper snapperOfUnselected() const;
    Snapper::Snapped snapped(const Drag &drag, const QMouseEvent &event) const;
    /// The map after a move, a resize or a new box.
    Result<EditableMap> dragged(const Drag &drag, QPointF offset) const;
    bool isStored(BoxInclude include) const;

    EditSession *m_session;
    EditCanvas *m_canvas;
    GraphView *m_view;
    EditTool m_tool = EditTool::Select;
    bool m_snaps = true;
    std::optional<Drag> m_drag;
};

} // namespace incmap
