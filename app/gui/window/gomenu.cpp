#include "gui/window/actions.h"

#include "gui/look/widgets.h"
#include "gui/panels/pagepanel.h"
#include "gui/window/dialogs.h"
#include "gui/window/quickopen.h"
#include "model/tr.h"

namespace incmap {
namespace {

int nodeInHand(const Workspace &workspace)
{
    const Document &document = *workspace.document();
    return !document.sheet()           ? -1
           : document.selection() >= 0 ? document.selection()
                                       : document.sheet()->graph().root;
}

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
             std::pair(Tr::tr("Open the header's own map"), Tr::tr("Enter, double-click")),
             std::pair(Tr::tr("Select nothing"), Tr::tr("Esc")),
         }) {
        rows.push_back({.cells = {what, keys}, .parent = 0});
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

void fillGoMenu(QMenu *menu, Actions &actions)
{
    actions
        .add(
            menu, "back", Tr::tr("&Back"), "Alt+Left; Back",
            [](Workspace &w) { w.document()->goBack(); },
            [](const Workspace &w) { return w.document()->canGoBack(); })
        ->setIcon(themedIcon(QStringLiteral("back")));
    actions
        .add(
            menu, "forward", Tr::tr("&Forward"), "Alt+Right; Forward",
            [](Workspace &w) { w.document()->goForward(); },
            [](const Workspace &w) { return w.document()->canGoForward(); })
        ->setIcon(themedIcon(QStringLiteral("forward")));
    menu->addSeparator();
    actions.add(menu, "quickOpen", Tr::tr("&Go to File…"), "Ctrl+P",
                [](Workspace &w) { (new QuickOpen(w.document(), &w))->open(); });
    const auto hasNode = [](const Workspace &w) { return nodeInHand(w) >= 0; };
    actions.add(
        menu, "openMap", Tr::tr("Open Its &Map"), "Ctrl+M",
        [](Workspace &w) { w.document()->follow(nodeInHand(w), GraphKind::Includes); }, hasNode);
    actions.add(
        menu, "openIncluders", Tr::tr("Show Its &Includers"), "Ctrl+I",
        [](Workspace &w) { w.document()->follow(nodeInHand(w), GraphKind::IncludedBy); }, hasNode);
    actions.add(
        menu, "openInBrowser", Tr::tr("Open in B&rowser"), "Ctrl+B",
        [](Workspace &w) { openInBrowser(w.pagePanel()->browserUrl()); },
        [](const Workspace &w) { return !w.pagePanel()->browserUrl().isEmpty(); });
    menu->addSeparator();
    actions.add(menu, "toCanvas", Tr::tr("Can&vas"), "Alt+1",
                [](Workspace &w) { w.focusContent(); });
    actions.add(menu, "toSidebar", Tr::tr("&Sidebar"), "Alt+2",
                [](Workspace &w) { w.focusSidebar(); });
    actions.add(
        menu, "why", Tr::tr("&Why Is It Included?"), "Alt+3",
        [](Workspace &w) { w.ask(InsightPanel::Why); }, showsGraph);
    actions.add(
        menu, "savings", Tr::tr("What Would a &Cut Save?"), "Alt+4",
        [](Workspace &w) { w.ask(InsightPanel::Savings); }, showsGraph);
    actions.add(
        menu, "cycles", Tr::tr("C&ycles"), "Alt+5",
        [](Workspace &w) { w.ask(InsightPanel::Cycles); }, showsGraph);
    actions.add(menu, "toPage", Tr::tr("&Page"), "Alt+6", [](Workspace &w) { w.showPage(); });
}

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
