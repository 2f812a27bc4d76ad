#include "gui/window/menus.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "gui/window/dialogs.h"

#include <QMenu>

namespace incmap {
namespace {

std::vector<Row> shortcutRows(const QList<QMenu *> &menus)
{
    std::vector<Row> rows{
        {.cells = {Tr::tr("Canvas")}, .tone = Row::Tone::Muted, .expanded = true}};
    for (const auto &[what, keys] : {
             std::pair(Tr::tr("Zoom at the pointer"), Tr::tr("Wheel, Ctrl+Wheel")),
             std::pair(Tr::tr("Pan"), Tr::tr("Drag, Shift+Wheel, Page Up, Page Down")),
             std::pair(Tr::tr("Follow an edge"), Tr::tr("Up, Down")),
             std::pair(Tr::tr("Move along the rows"), Tr::tr("Left, Right")),
             std::pair(Tr::tr("Select the root"), Tr::tr("Home")),
             std::pair(Tr::tr("Open or close a stack"), Tr::tr("Click, Space")),
             std::pair(Tr::tr("Open or close a folder"), Tr::tr("Enter, double-click")),
             std::pair(Tr::tr("Draw the header's own graph"), Tr::tr("Enter, double-click")),
             std::pair(Tr::tr("Select nothing"), Tr::tr("Esc")),
         }) {
        rows.push_back({.cells = {what, keys}, .parent = 0});
    }
    const auto timeline = int(rows.size());
    rows.push_back({.cells = {Tr::tr("Timeline")}, .tone = Row::Tone::Muted, .expanded = true});
    for (const auto &[what, keys] : {
             std::pair(Tr::tr("Step through the releases"), Tr::tr("Left, Right")),
             std::pair(Tr::tr("Step to one that changed"), Tr::tr("Page Up, Page Down")),
             std::pair(Tr::tr("Compare a longer range"), Tr::tr("Drag, Shift+Right")),
         }) {
        rows.push_back({.cells = {what, keys}, .parent = timeline});
    }
    for (const QMenu *menu : menus) {
        const auto group = int(rows.size());
        rows.push_back(
            {.cells = {bareText(menu->title())}, .tone = Row::Tone::Muted, .expanded = true});
        for (const QAction *action : menu->actions()) {
            if (!action->shortcut().isEmpty())
                rows.push_back({.cells = {bareText(action->text()),
                                          action->shortcut().toString(QKeySequence::NativeText)},
                                .parent = group});
        }
    }
    return rows;
}

} // namespace

void fillHelpMenu(QMenu *menu, Actions &actions, const QList<QMenu *> &menus)
{
    QWidget *window = actions.window();
    actions.add(menu, "shortcuts", Tr::tr("&Keyboard Shortcuts"), "F1", [=] {
        showListDialog(window, Tr::tr("Keyboard shortcuts"), shortcutRows(menus), {{}, {}});
    });
    actions.add(menu, "about", Tr::tr("&About Incmap"), "", [=] { showAbout(window); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace incmap
