#include "gui/window/menus.h"

#include "base/tr.h"
#include "gui/look/icons.h"
#include "gui/look/widgets.h"
#include "gui/panels/pagepanel.h"
#include "gui/window/quickopen.h"

namespace incmap {
namespace {

int nodeInHand(const Workspace &workspace)
{
    const Document &document = *workspace.document();
    return !document.analyzed()        ? -1
           : document.selection() >= 0 ? document.selection()
                                       : document.analyzed()->graph().root;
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

} // namespace incmap
