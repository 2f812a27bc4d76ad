#include "gui/window/menus.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "gui/window/commandlist.h"
#include "gui/window/dialogs.h"

#include <QMenu>

namespace incmap {
namespace {

struct Task
{
    QString title;
    /// The names of its actions.
    const char *actions;
    /// What the mouse and the keys do that no action stands for.
    std::vector<std::pair<QString, QString>> gestures = {};
};

std::vector<Task> tasks()
{
    return {
        {Tr::tr("Open, save and close"),
         "open openFolder openAddress openClipboard reload export copyImage copyPath close quit"},
        {Tr::tr("Find something"),
         "find findNext findPrevious quickOpen filter commands shortcuts"},
        {Tr::tr("See a whole project"),
         "summary overview matrix files costs openFolders closeFolders",
         {{Tr::tr("Open or close a folder"), Tr::tr("Enter, double-click")}}},
        {Tr::tr("Follow includes"),
         "openMap openIncluders includers back forward openInBrowser openInEditor",
         {{Tr::tr("Draw the header's own graph"), Tr::tr("Enter, double-click")},
          {Tr::tr("Follow an edge"), Tr::tr("Up, Down")},
          {Tr::tr("Move along the rows"), Tr::tr("Left, Right")},
          {Tr::tr("Select the root"), Tr::tr("Home")},
          {Tr::tr("Select nothing"), Tr::tr("Esc")}}},
        {Tr::tr("Change the picture"),
         "structure original focus compact conditional colour zoomIn zoomOut fit actualSize",
         {{Tr::tr("Doxygen's picture, in the Original layout"),
           QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_P).toString(QKeySequence::NativeText)},
          {Tr::tr("Zoom at the pointer"), Tr::tr("Wheel, Ctrl+Wheel")},
          {Tr::tr("Pan"), Tr::tr("Drag, Shift+Wheel, Page Up, Page Down")},
          {Tr::tr("Open or close a stack"), Tr::tr("Click, Space")}}},
        {Tr::tr("Compare releases"),
         "compare before merged after sideBySide changesOnly previousChange nextChange"},
        {Tr::tr("Travel along a timeline"),
         "earlierRelease laterRelease",
         {{Tr::tr("Step through the releases"), Tr::tr("Left, Right")},
          {Tr::tr("Step to one that changed"), Tr::tr("Page Up, Page Down")},
          {Tr::tr("Compare a longer range"), Tr::tr("Drag, Shift+Right")},
          {Tr::tr("Show the commits between two tags"), Tr::tr("Enter, double-click")}}},
        {Tr::tr("Try cutting includes"), "cutInHand undoCut copyRule savings"},
        {Tr::tr("Move between the panels"),
         "toCanvas toSidebar why cycles toPage toTimeline sidebar panels pageInHalf pageInWhole"},
        {Tr::tr("Edit a map"),
         "edit newMap save saveAs undo redo selectTool boxTool includeTool cutBoxes copyBoxes "
         "pasteBoxes duplicate delete selectAll orderFirst orderEarlier orderLater orderLast snap "
         "storeIncludes relink layOut compareWithSaved"}};
}

std::vector<Row> shortcutRows(const Actions &actions)
{
    std::vector<Row> rows;
    for (const Task &task : tasks()) {
        const auto group = int(rows.size());
        rows.push_back({.cells = {task.title}, .expanded = true, .bold = true});
        for (const QString &name : QString::fromLatin1(task.actions).split(u' ')) {
            for (const Actions::Command &command : actions.commands()) {
                const QAction &action = *command.action;
                if (action.objectName() == name && !action.shortcut().isEmpty())
                    rows.push_back({.cells = {bareText(action.text()),
                                              action.shortcut().toString(QKeySequence::NativeText)},
                                    .parent = group});
            }
        }
        for (const auto &[what, keys] : task.gestures)
            rows.push_back({.cells = {what, keys}, .parent = group});
    }
    return rows;
}

} // namespace

void fillHelpMenu(QMenu *menu, Actions &actions)
{
    QWidget *window = actions.window();
    actions.add(menu, "commands", Tr::tr("All &Commands…"), "",
                [&actions] { showCommandList(actions); });
    actions.add(menu, "shortcuts", Tr::tr("&Keyboard Shortcuts"), "F1", [window, &actions] {
        showListDialog(window, Tr::tr("Keyboard shortcuts"), shortcutRows(actions), {{}, {}});
    });
    actions.add(menu, "about", Tr::tr("&About Incmap"), "", [=] { showAbout(window); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace incmap
