#include "gui/window/menus.h"

#include "base/tr.h"
#include "gui/window/comparedialog.h"
#include "gui/window/dialogs.h"
#include "report/reports.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QStatusTipEvent>

namespace incmap {

namespace {

CompareDialog *openCompareDialog(Tabs *tabs)
{
    const Release none;
    const Release &shown =
        tabs->current() ? tabs->current()->document()->opened().release(After) : none;
    const QString &place = shown.input.tree.place;
    const QString top = isAbsolutePath(place) ? workingTreeOf(place) : QString();
    auto *dialog = new CompareDialog(tabs, top);
    if (!top.isEmpty() && !shown.placeOfFiles().isEmpty())
        dialog->proposeUncommitted(place.mid(top.size() + 1));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, tabs, [=] { tabs->open(dialog->request()); });
    dialog->open();
    return dialog;
}

} // namespace

void fillCompareMenu(QMenu *menu, Actions &actions)
{
    Tabs *tabs = actions.tabs();
    actions
        .add(menu, "compare", Tr::tr("&Compare…"), "Ctrl+K", [tabs] { openCompareDialog(tabs); })
        ->setIconText(Tr::tr("Compare"));
    actions.add(menu, "gitTimeline", Tr::tr("Timeline of a &Git Repository…"), "",
                [tabs] { openCompareDialog(tabs)->proposeTimeline(); });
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
        [](const Workspace &w) {
            return w.document()->opened().isComparison() && !w.document()->opened().timeline;
        });
    actions.add(
        menu, "openWhole", Tr::tr("Open with Its &Maps in a New Tab"), "",
        [tabs](Workspace &w) {
            const OpenedRelease &opened = w.document()->opened();
            Request request{{}, opened.request->options};
            for (const int release : opened.shownTimeline()->span) {
                if (release >= 0)
                    request.paths << opened.timeline->history->listed(release).path;
            }
            tabs->open(request);
        },
        [](const Workspace &w) {
            return w.document()->opened().timeline
                   && !w.document()->opened().release(After).docs.isEmpty();
        });
    actions.add(
        menu, "checkMyCode", Tr::tr("Check M&y Code…"), "",
        [](Workspace &w) {
            choosePath(&w, QFileDialog::Directory,
                       [document = w.document()](const QStringList &paths) {
                           document->changeRequest(
                               [&paths](Request &request) { request.usersCode = paths.value(0); });
                       });
        },
        [](const Workspace &w) {
            const OpenedRelease &opened = w.document()->opened();
            return opened.diff && opened.diff->countsAllGraphs && !opened.timeline
                   && !opened.isTrial();
        });
    actions.add(
        menu, "copySummary", Tr::tr("Copy S&ummary"), "",
        [](Workspace &w) {
            const Shown &here = w.document()->here();
            QGuiApplication::clipboard()->setText(summaryAsMarkdown(
                changesOf(here.opened->hasSummary() ? wholeOf(here.opened) : here)));
            QStatusTipEvent copied(Tr::tr("The summary is on the clipboard, as Markdown."));
            QCoreApplication::sendEvent(w.window(), &copied);
        },
        [](const Workspace &w) { return w.document()->opened().isComparison(); });
    menu->addSeparator();
    using Choice = std::tuple<const char *, QString, const char *, std::optional<Side>>;
    for (const auto &[name, text, keys, value] :
         {Choice("before", Tr::tr("&Before"), "Ctrl+7", Before),
          Choice("merged", Tr::tr("Bot&h"), "Ctrl+5", std::nullopt),
          Choice("after", Tr::tr("&After"), "Ctrl+8", After)}) {
        const std::optional<Side> side = value;
        actions.add(
            menu, name, text, keys,
            [side](Workspace &w) {
                w.document()->changeOptions([side](ViewOptions &options) {
                    options.side = side;
                    options.sideBySide = false;
                });
            },
            [](const Workspace &w) {
                return showsComparison(w)
                       || (showsProjectPicture(w) && w.document()->opened().isComparison());
            },
            [side](const Workspace &w) {
                return !(showsGraph(w) && w.document()->options().sideBySide)
                       && w.document()->options().side == side;
            });
    }
    actions.add(
        menu, "sideBySide", Tr::tr("&Side by Side"), "Ctrl+6",
        [](Workspace &w) {
            w.document()->changeOptions([](ViewOptions &o) { o.sideBySide = !o.sideBySide; });
        },
        showsComparison, [](const Workspace &w) { return w.document()->options().sideBySide; });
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
        actions.add(
            menu, step < 0 ? "previousChange" : "nextChange",
            step < 0 ? Tr::tr("&Previous Change") : Tr::tr("&Next Change"),
            step < 0 ? "Alt+Up" : "Alt+Down",
            [step](Workspace &w) { w.document()->stepThroughChanges(step); }, hasChanges);
    }
}

} // namespace incmap
