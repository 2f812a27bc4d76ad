#include "gui/window/actions.h"

#include "gui/look/widgets.h"

namespace incmap {

namespace {

bool belongsInMenu(const QAction &action)
{
    // The list of commands has these, and most have a button or a gesture too.
    static const QStringList rare =
        QStringLiteral(
            "openClipboard openSampleTimeline clearWebCache findNext "
            "findPrevious copyRule snap openFolders closeFolders actualSize "
            "colour minimap includers chooseEditor toCanvas toSidebar why savings cycles "
            "toPage toTimeline")
            .split(u' ');
    // No menu is ever empty.
    static const QStringList permanent = QStringLiteral("edit find back forward").split(u' ');
    if (const QMenu *inner = QMenu::menuInAction(&action))
        return inner->isEmpty() || std::ranges::any_of(inner->actions(), &QAction::isEnabled);
    return permanent.contains(action.objectName())
           || (action.isEnabled() && !rare.contains(action.objectName()));
}

} // namespace

Actions::Actions(QWidget *window, Tabs *tabs)
    : QObject(window)
    , m_window(window)
    , m_tabs(tabs)
{
    connect(tabs, &Tabs::stateChanged, this, &Actions::refresh);
}

QAction *Actions::add(QMenu *menu, const char *name, const QString &text, const char *keys,
                      const std::function<void()> &run)
{
    QAction *action = namedAction(name, text,
                                  *keys == 0 ? QList<QKeySequence>()
                                             : QKeySequence::listFromString(QLatin1String(keys)),
                                  this);
    menu->addAction(action);
    connect(action, &QAction::triggered, this, run);
    return action;
}

QAction *Actions::add(QMenu *menu, const char *name, const QString &text, const char *keys,
                      const Run &run, const Test &enabled, const Test &checked)
{
    QAction *action = add(menu, name, text, keys, [this, run, rule = m_rules.size()] {
        if (Workspace *workspace = m_tabs->current())
            run(*workspace);
        else if (m_tabs->currentEditor() && m_rules[rule].inEditor)
            m_rules[rule].inEditor(*m_tabs->currentEditor());
        refresh();
    });
    action->setCheckable(bool(checked));
    m_rules.push_back({action, enabled, checked});
    return action;
}

void Actions::alsoInEditor(const char *name, const std::function<void(Editor &)> &run)
{
    std::ranges::find(m_rules, (*this)[name], &Rule::action)->inEditor = run;
}

void Actions::adoptMenus(const QList<QMenu *> &menus)
{
    for (QMenu *menu : menus) {
        listCommands(*menu, bareText(menu->title()));
        connect(menu, &QMenu::aboutToShow, this, [menu, all = menu->actions()] {
            for (QAction *action : all) {
                menu->removeAction(action);
                if (belongsInMenu(*action))
                    menu->addAction(action);
            }
        });
    }
}

void Actions::listCommands(const QMenu &menu, const QString &path)
{
    for (QAction *action : menu.actions()) {
        if (const QMenu *inner = QMenu::menuInAction(action)) {
            listCommands(*inner, path + QLatin1String(" > ") + bareText(inner->title()));
        } else if (!action->isSeparator()) {
            m_commands.push_back({action, path});
            m_window->addAction(action);
        }
    }
}

QAction *Actions::operator[](const char *name) const
{
    return findChild<QAction *>(QLatin1String(name));
}

void Actions::refresh()
{
    const Workspace *workspace = m_tabs->current();
    for (const Rule &rule : m_rules) {
        const bool enabled = workspace && (!rule.enabled || rule.enabled(*workspace));
        rule.action->setEnabled(enabled || (rule.inEditor && m_tabs->currentEditor()));
        rule.action->setChecked(enabled && rule.checked && rule.checked(*workspace));
    }
    // In the Original layout this key lays Doxygen's picture under the map.
    const QKeySequence shared(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    const QKeySequence own(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
    const bool isOriginal = (*this)["original"]->isChecked();
    (*this)["picture"]->setShortcut(isOriginal ? shared : QKeySequence());
    (*this)["commands"]->setShortcuts(isOriginal ? QList{own} : QList{shared, own});
}

bool showsGraph(const Workspace &workspace)
{
    return workspace.document()->analyzed() != nullptr;
}

bool showsProjectPicture(const Workspace &workspace)
{
    const ProjectView view = workspace.document()->place().view;
    return !showsGraph(workspace) && (view == ProjectView::Overview || view == ProjectView::Matrix);
}

bool showsPicture(const Workspace &workspace)
{
    return showsGraph(workspace) || showsProjectPicture(workspace);
}

bool showsComparison(const Workspace &workspace)
{
    return showsGraph(workspace) && workspace.document()->analyzed()->change;
}

bool showsLayout(const Workspace &workspace, Layout layout)
{
    // While the next one is arranged, so that the switch does not flicker.
    const GraphLayoutPtr graphLayout = workspace.canvas()->graphLayout();
    return layout
           == (graphLayout ? graphLayout->layout
                           : workspace.document()->options().layout.value_or(Layout::Structure));
}

} // namespace incmap
