#include "gui/window/menus.h"

#include "base/tr.h"
#include "gui/canvas/export.h"
#include "gui/panels/cutmenu.h"
#include "gui/window/patchdialog.h"
#include "gui/window/searchbox.h"
#include "place/cuts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace incmap {

void fillEditMenu(QMenu *menu, Actions &actions, MessageBar *messages, SearchBox *search)
{
    const auto hasSelection = [](const Workspace &w) { return w.document()->selection() >= 0; };
    actions.add(
        menu, "copyPath", Tr::tr("Copy Pa&th"), "Ctrl+Alt+C",
        [](Workspace &w) {
            QGuiApplication::clipboard()->setText(
                w.document()->analyzed()->graph().nodes[w.document()->selection()].name);
        },
        hasSelection);
    const auto copyImage = [tabs = actions.tabs(), messages](auto &) {
        const std::optional<Poster> poster = tabs->poster();
        if (!poster)
            return;
        if (const Result<QImage> image = poster->image())
            QGuiApplication::clipboard()->setImage(*image);
        else
            messages->showMessage(image.error().text());
    };
    actions.add(menu, "copyImage", Tr::tr("Copy as &Image"), "Ctrl+Shift+C", copyImage,
                showsPicture);
    actions.alsoInEditor("copyImage", copyImage);
    menu->addSeparator();
    actions.add(
        menu, "cutInHand", Tr::tr("Try Cutting"), "Ctrl+X",
        [](Workspace &w) { w.document()->tryCuts(cutsInHand(w.document()->here())); },
        [](const Workspace &w) { return !cutsInHand(w.document()->here()).empty(); });
    actions.add(
        menu, "undoCut", Tr::tr("Take Back the Last Cut"), "Ctrl+Z",
        [](Workspace &w) { w.document()->go(w.document()->destination().withoutLastCuts()); },
        [](const Workspace &w) { return w.document()->opened().isTrial(); });
    actions.add(
        menu, "patch", Tr::tr("Make a Patch…"), "",
        [](Workspace &w) { askForPatch(&w, w.document()->opened()); },
        [](const Workspace &w) { return w.document()->opened().canAskCompiler(); });
    actions.add(
        menu, "copyRule", Tr::tr("Copy a Rule That Forbids It"), "Ctrl+Alt+R",
        [](Workspace &w) { copyRule(*w.document(), ruleInHand(*w.document())); },
        [](const Workspace &w) { return !ruleInHand(*w.document()).isEmpty(); });
    menu->addSeparator();
    actions.add(menu, "find", Tr::tr("&Find…"), "Ctrl+F", [search](Workspace &w) {
        // A second press goes on to the search of the whole release.
        if (w.pagePanel()->isBeingRead() && !w.pagePanel()->reader()->isFindFocused())
            w.pagePanel()->reader()->startFind();
        else
            search->start();
    });
    actions.alsoInEditor("find", [search](Editor &) { search->start(); });
    for (const int step : {1, -1}) {
        actions.add(
            menu, step > 0 ? "findNext" : "findPrevious",
            step > 0 ? Tr::tr("Find &Next") : Tr::tr("Find Pre&vious"),
            step > 0 ? "F3" : "Shift+F3",
            [step](Workspace &w) {
                if (w.pagePanel()->reader()->isFinding())
                    w.pagePanel()->reader()->findNext(step);
                else
                    w.document()->stepThroughMatches(step);
            },
            [](const Workspace &w) {
                return !w.document()->matches().empty() || w.pagePanel()->reader()->isVisible();
            });
    }
}

} // namespace incmap
