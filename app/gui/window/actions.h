#pragma once

#include "gui/window/tabs.h"

#include <QAction>
#include <QMenu>

namespace incmap {

/// Makes the window's actions, and keeps each enabled and checked to suit the current workspace.
class Actions final : public QObject
{
    Q_OBJECT

public:
    using Run = std::function<void(Workspace &)>;
    using Test = std::function<bool(const Workspace &)>;

    Actions(QWidget *window, Tabs *tabs);

    /// `name` finds the action again; `keys` are in QKeySequence's portable text, parted by "; ".
    QAction *add(QMenu *menu, const char *name, const QString &text, const char *keys,
                 const std::function<void()> &run);
    /// An action on the current workspace, enabled if there is one and it passes `enabled`. With
    /// `checked` it is checkable.
    QAction *add(QMenu *menu, const char *name, const QString &text, const char *keys,
                 const Run &run, const Test &enabled = {}, const Test &checked = {});

    /// Keeps an action on the workspace enabled while an editor has the tab.
    void alsoInEditor(const char *name, const std::function<void(Editor &)> &run);

    /// From now on each menu lists only what applies, and not the commands that few look for.
    /// Their keys work all the same.
    void adoptMenus(const QList<QMenu *> &menus);
    struct Command
    {
        QAction *action = nullptr;
        /// "View", or "View > Theme".
        QString menu;
    };
    /// All of them, in the order of the menus.
    const std::vector<Command> &commands() const { return m_commands; }

    QAction *operator[](const char *name) const;
    QWidget *window() const { return m_window; }
    Tabs *tabs() const { return m_tabs; }
    void refresh();

private:
    struct Rule
    {
        QAction *action = nullptr;
        Test enabled;
        Test checked;
        std::function<void(Editor &)> inEditor = {};
    };

    void listCommands(const QMenu &menu, const QString &path);

    QWidget *m_window;
    Tabs *m_tabs;
    std::vector<Rule> m_rules;
    std::vector<Command> m_commands;
};

bool showsGraph(const Workspace &workspace);
/// The overview or the matrix.
bool showsProjectPicture(const Workspace &workspace);
bool showsPicture(const Workspace &workspace);
bool showsComparison(const Workspace &workspace);
bool showsLayout(const Workspace &workspace, Layout layout);

} // namespace incmap
