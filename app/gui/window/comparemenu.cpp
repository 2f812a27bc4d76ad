#include "gui/window/menus.h"

#include "base/tr.h"
#include "gui/look/icons.h"
#include "gui/window/comparedialog.h"

#include <QMenu>

namespace incmap {

void fillCompareMenu(QMenu *menu, Actions &actions)
{
    Tabs *tabs = actions.tabs();
    actions
        .add(menu, "compare", Tr::tr("&Compare…"), "Ctrl+K",
             [tabs] {
                 auto *dialog = new CompareDialog(tabs);
                 dialog->setAttribute(Qt::WA_DeleteOnClose);
                 QObject::connect(dialog, &QDialog::accepted, tabs,
                                  [=] { tabs->open(dialog->request()); });
                 dialog->open();
             })
        ->setIconText(Tr::tr("Compare"));
    actions.add(
        menu, "swap", Tr::tr("S&wap Sides"), "",
        [](Workspace &w) {
            const OpenedRelease &opened = w.document()->opened();
            Request request = *opened.request;
            std::ranges::reverse(request.paths);
            if (request.target || request.paths.size() < 2)
                request.target = Target{opened.release(Before).input, opened.release(After).input};
            w.document()->open(request);
        },
        [](const Workspace &w) { return w.document()->opened().isComparison(); });
    actions.add(
        menu, "summary", Tr::tr("S&ummary"), "Alt+Home",
        [](Workspace &w) { w.document()->showSummary(); },
        [](const Workspace &w) { return showsGraph(w) && w.document()->opened().hasSummary(); });
    menu->addSeparator();
    for (const bool split : {false, true}) {
        actions.add(
            menu, split ? "sideBySide" : "merged",
            split ? Tr::tr("&Side by Side") : Tr::tr("&Merged"), split ? "Ctrl+6" : "Ctrl+5",
            [split](Workspace &w) {
                w.document()->changeOptions([split](ViewOptions &o) { o.sideBySide = split; });
            },
            showsComparison,
            [split](const Workspace &w) { return w.document()->options().sideBySide == split; });
    }
    const auto hasChanges = [](const Workspace &w) {
        return showsGraph(w) && !w.document()->analyzed()->changed.empty();
    };
    const auto isChangesOnly = [](const Workspace &w) {
        return showsLayout(w, Layout::Focus) && w.document()->options().focus < 0;
    };
    actions.add(
        menu, "changesOnly", Tr::tr("Changes &Only"), "Ctrl+4",
        [=](Workspace &w) {
            w.document()->changeOptions([&](ViewOptions &options) {
                options.layout = isChangesOnly(w) ? std::nullopt : std::optional(Layout::Focus);
                options.focus = -1;
            });
        },
        hasChanges, isChangesOnly);
    menu->addSeparator();
    for (const int step : {-1, 1}) {
        QAction *action = actions.add(
            menu, step < 0 ? "previousChange" : "nextChange",
            step < 0 ? Tr::tr("&Previous Change") : Tr::tr("&Next Change"),
            step < 0 ? "Alt+Up" : "Alt+Down",
            [step](Workspace &w) { w.document()->stepThroughChanges(step); }, hasChanges);
        action->setIcon(themedIcon(step < 0 ? QStringLiteral("up") : QStringLiteral("down")));
        action->setIconText(Tr::tr("Change"));
    }
}

} // namespace incmap
