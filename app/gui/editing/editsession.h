#pragma once

#include "edit/autosave.h"
#include "edit/includeedits.h"
#include "edit/save.h"
#include "gui/editing/origin.h"

#include <QThreadPool>
#include <QTimer>
#include <QUndoStack>

namespace incmap {

/// Some boxes, or one include.
struct EditSelection
{
    std::vector<int> boxes; ///< Ascending.
    std::optional<BoxInclude> include = {};

    bool isEmpty() const { return boxes.empty() && !include; }
    bool holds(int box) const { return std::ranges::binary_search(boxes, box); }
    bool operator==(const EditSelection &) const = default;
};

/// One map being edited: its history, its selection and its file. Views only listen. While it has
/// unsaved edits it keeps an autosave, which outlasts any exit but end().
class EditSession final : public QObject
{
    Q_OBJECT

public:
    /// Consecutive edits with the same Merge and selection are one step.
    enum class Merge { Never = -1, Nudge };

    EditSession(EditOrigin origin, QObject *parent);

    const EditOrigin &origin() const { return m_origin; }
    const EditableMap &map() const { return m_map; }
    QUndoStack *history() { return &m_history; }
    bool isModified() const { return m_map.text() != m_origin.saved.text(); }

    /// It was recovered, or saved under a new name, so no viewer has its file open yet.
    bool hasNewFile() const { return m_hasNewFile; }

    const EditSelection &selection() const { return m_selection; }
    void select(EditSelection selection);

    /// Makes an edit of map() the next step, or emits refused(). The selection stays unless
    /// another is given.
    bool apply(const QString &label, const Result<EditableMap> &edited,
               std::optional<EditSelection> selection = {}, Merge merge = Merge::Never);
    /// The same for an edit that adds boxes, which it selects.
    bool applyAdding(const QString &label, const Result<EditableMap> &edited);

    /// Unless told to `overwrite`, leaves the session's own file alone if someone changed it.
    std::optional<SaveFailure> saveTo(const QString &path, bool overwrite = false);
    /// Brings the autosave up to date now; it otherwise follows within a second.
    bool keepAutosave();
    /// The user is done, and has been asked: the autosave goes.
    void end();

signals:
    void mapChanged();
    /// Also follows every mapChanged.
    void selectionChanged();
    void saved();
    void refused(const QString &reason);

private:
    class Step;

    void show(const EditableMap &map, const EditSelection &selection);
    /// Only one may run at a time.
    std::function<bool()> autosaveTask();

    EditOrigin m_origin;
    EditableMap m_map;
    EditSelection m_selection;
    QUndoStack m_history;
    Autosave m_autosave{autosaveFolder()};
    QTimer m_autosaveDue;
    /// Writes the autosave, which takes too long for the UI thread in a large map.
    QThreadPool m_autosaver;
    bool m_hasNewFile = m_origin.recoveredText && !m_origin.path.isEmpty();
};

} // namespace incmap
