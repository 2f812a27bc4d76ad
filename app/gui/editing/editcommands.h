#pragma once

#include "gui/editing/editor.h"

#include <QAction>
#include <QMenu>
#include <QPointer>
#include <QToolBar>

namespace incmap {

/// A window's actions for edit mode. They act on one editor at a time, and are disabled with none.
class EditCommands final : public QObject
{
    Q_OBJECT

public:
    explicit EditCommands(QWidget *window);

    void setEditor(Editor *editor);

    QList<QAction *> fileActions() const
    {
        return {named("save"), named("saveAs"), named("updatePage")};
    }
    void addEditActionsTo(QMenu *menu) const;
    /// The window takes it. It shows only with an editor.
    QToolBar *toolBar() const { return m_toolBar; }

signals:
    void comparisonRequested(const incmap::Request &request);

private:
    using Condition = std::function<bool(Editor &)>;

    struct Command
    {
        QAction *action = nullptr;
        Condition isEnabled;
        Condition isChecked;
    };

    QAction *add(const char *name, const QString &text, const QList<QKeySequence> &keys,
                 const std::function<void(Editor &)> &run, Condition isEnabled = {},
                 Condition isChecked = {});
    void addFileAndHistory();
    void addBoxCommands();
    void addTools();
    void addMapCommands();
    /// An empty name adds a separator.
    void addNamedTo(QWidget *widget, std::initializer_list<const char *> names) const;
    QAction *named(const char *name) const;
    void showContextMenu(const QPoint &globalPosition) const;
    void refresh();

    QPointer<Editor> m_editor;
    std::vector<Command> m_commands;
    QMenu *m_orderMenu;
    QToolBar *m_toolBar;
};

} // namespace incmap
