#pragma once

#include "gui/editing/editcommands.h"
#include "gui/window/actions.h"

namespace incmap {

/// Wires editing into a window. An editor takes the tab of the workspace that it was started from,
/// and gives it back when editing ends; a new or recovered map has a tab of its own.
class EditMode final : public QObject
{
    Q_OBJECT

public:
    /// The menus are filled already; their editing entries go first.
    EditMode(Actions *actions, MessageBar *messages, QMenu *fileMenu, QMenu *editMenu);

    QToolBar *toolBar() const { return m_commands->toolBar(); }
    /// Offers back the edits that a crash left unsaved.
    void offerRecovered();

private:
    void shareActions(Actions &actions);
    void toggle();
    void begin(Workspace *workspace);
    /// `workspace` may be null.
    Editor *openEditor(const EditOrigin &origin, Workspace *workspace);
    void end(Editor *editor);
    void replaceTab(QWidget *old, QWidget *next);
    Editor *editorOf(const EditOrigin &origin) const;
    void refresh();

    Tabs *m_tabs;
    MessageBar *m_messages;
    EditCommands *m_commands;
    QAction *m_edit;
    /// The viewer whose tab each editor has taken.
    QHash<const Editor *, Workspace *> m_viewers;
    Job *m_opening = new Job(m_tabs);
};

} // namespace incmap
