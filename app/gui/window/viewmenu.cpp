#include "gui/window/menus.h"

#include "base/tr.h"
#include "gui/documents/settings.h"
#include "gui/panels/filterbar.h"
#include "report/language.h"

#include <QActionGroup>

namespace incmap {
namespace {

bool showsMap(const Workspace &workspace)
{
    return showsGraph(workspace)
           && std::ranges::any_of(workspace.document()->analyzed()->graph().nodes, &Node::drawn);
}

void addLayouts(QMenu *menu, Actions &actions)
{
    for (const auto &[name, text, keys, kind] :
         {std::tuple("structure", Tr::tr("S&tructure"), "Ctrl+T", Layout::Structure),
          std::tuple("original", Tr::tr("&Original"), "Ctrl+1", Layout::Original),
          std::tuple("focus", Tr::tr("&Focus"), "Ctrl+3", Layout::Focus),
          std::tuple("compact", Tr::tr("&Compact"), "Ctrl+2", Layout::Compact)}) {
        const Layout layout = kind;
        const auto choose = [layout](Workspace &w) {
            w.document()->changeOptions([&](ViewOptions &options) {
                options.layout = layout;
                options.focus = layout == Layout::Focus ? w.document()->selection() : -1;
                options.showPicture = options.showPicture && layout == Layout::Original;
            });
        };
        actions.add(menu, name, text, keys, choose,
                    layout == Layout::Original ? showsMap : showsGraph,
                    [layout](const Workspace &w) { return showsLayout(w, layout); });
    }
    for (const auto &[name, tip] :
         {std::pair("structure", Tr::tr("The includes as arrows, laid out to fit")),
          std::pair("original", Tr::tr("The map as Doxygen drew it")),
          std::pair("focus", Tr::tr("Only the selected box, its includes and the ways to it")),
          std::pair("compact", Tr::tr("Every name in rows; point at one for its arrows"))})
        actions[name]->setToolTip(QStringLiteral("%1 (%2)").arg(
            tip, actions[name]->shortcut().toString(QKeySequence::NativeText)));
}

void addProjectViews(QMenu *menu, Actions &actions)
{
    for (const auto &[name, text, keys, value] :
         {std::tuple("overview", Tr::tr("O&verview"), "F6", ProjectView::Overview),
          std::tuple("matrix", Tr::tr("Matri&x"), "F7", ProjectView::Matrix),
          std::tuple("files", Tr::tr("Fil&es"), "F8", ProjectView::Files),
          std::tuple("costs", Tr::tr("Costs"), "Shift+F7", ProjectView::Costs)}) {
        const ProjectView view = value;
        actions.add(
            menu, name, text, keys,
            [view](Workspace &w) {
                w.document()->showWholeRelease(view);
                w.focusContent();
            },
            std::not_fn(showsGraph),
            [view](const Workspace &w) { return w.document()->place().view == view; });
    }
    actions["costs"]->setToolTip(Tr::tr("What cutting each include would save"));
    for (const bool opens : {true, false}) {
        actions.add(
            menu, opens ? "openFolders" : "closeFolders",
            opens ? Tr::tr("Open All Folders") : Tr::tr("Close All Folders"),
            opens ? "Ctrl+Shift+Down" : "Ctrl+Shift+Up",
            [opens](Workspace &w) {
                const FolderTree &tree = w.document()->opened().project->tree;
                FoldChoices folds = w.document()->place().folds;
                folds.open.clear();
                for (int item = FolderTree::root + 1; opens && item < tree.size(); ++item) {
                    if (!tree[item].isFile())
                        folds.open.insert(tree[item].path);
                }
                w.document()->go(w.document()->place().withFolds(folds));
            },
            showsProjectPicture);
    }
}

/// That of the page while it is being read, and otherwise that of the picture. 0 is the actual
/// size.
void zoom(Workspace &workspace, int steps)
{
    if (workspace.pagePanel()->isBeingRead() || !workspace.zoomView())
        workspace.pagePanel()->reader()->zoomBySteps(steps);
    else if (steps == 0)
        workspace.zoomView()->zoomTo(1);
    else
        workspace.zoomView()->zoomBySteps(steps);
}

void addZoom(QMenu *menu, Actions &actions)
{
    const auto zooms = [](const Workspace &w) {
        return w.zoomView() || w.pagePanel()->reader()->isVisible();
    };
    actions.add(
        menu, "zoomIn", Tr::tr("Zoom &In"), "Ctrl++; Ctrl+=", [](Workspace &w) { zoom(w, 1); },
        zooms);
    actions.add(
        menu, "zoomOut", Tr::tr("Zoom O&ut"), "Ctrl+-", [](Workspace &w) { zoom(w, -1); }, zooms);
    actions.add(
        menu, "fit", Tr::tr("Fit to &Window"), "Ctrl+9",
        [](Workspace &w) {
            if (showsGraph(w))
                w.canvas()->fit();
            else
                w.zoomView()->fit();
        },
        [](const Workspace &w) { return w.zoomView() != nullptr; });
    actions.add(
        menu, "actualSize", Tr::tr("&Actual Size"), "Ctrl+0", [](Workspace &w) { zoom(w, 0); },
        zooms);
}

void addPanelSwitches(QMenu *menu, Actions &actions)
{
    actions.add(
        menu, "sidebar", Tr::tr("&Sidebar with the Files"), "F9",
        [](Workspace &w) { w.setSidebarShown(!w.showsSidebar()); }, showsGraph,
        &Workspace::showsSidebar);
    for (const auto &[name, text, keys, value] :
         {std::tuple("pageInHalf", Tr::tr("Page in Half the Window"), "F4", PageWidth::Half),
          std::tuple("pageInWhole", Tr::tr("Page in the Whole Window"), "Shift+F4",
                     PageWidth::Whole)}) {
        const PageWidth width = value;
        actions.add(
            menu, name, text, keys,
            [width](Workspace &w) {
                if (w.widthOfPage() == width || PagePanel::pageWidth() != width)
                    w.pagePanel()->toggleWidth(width);
                Settings().setLayout(QStringLiteral("panels"), true);
                w.panel()->open(SidePanel::PageTab);
            },
            {}, [width](const Workspace &w) { return w.widthOfPage() == width; });
    }
    for (const auto &[name, text, keys] : {std::tuple("panels", Tr::tr("Side &Panel"), "Shift+F9"),
                                           std::tuple("minimap", Tr::tr("&Minimap"), "")}) {
        const QString key = QLatin1String(name);
        const auto isOn = [key](const Workspace &) {
            return Settings().layout(key, true).toBool();
        };
        actions.add(
            menu, name, text, keys,
            [=](Workspace &w) {
                Settings().setLayout(key, !isOn(w));
                w.applyLayoutSettings();
            },
            {}, isOn);
    }
}

void addChoice(QActionGroup *group, QAction *action, bool chosen)
{
    action->setCheckable(true);
    action->setChecked(chosen);
    group->addAction(action);
}

void addThemes(QMenu *menu, Actions &actions)
{
    auto *group = new QActionGroup(menu);
    for (const auto &[name, text, value] :
         {std::tuple("themeSystem", Tr::tr("Follow the &System"), ThemeChoice::System),
          std::tuple("themeLight", Tr::tr("&Light"), ThemeChoice::Light),
          std::tuple("themeDark", Tr::tr("&Dark"), ThemeChoice::Dark)}) {
        const ThemeChoice choice = value;
        addChoice(group,
                  actions.add(menu, name, text, "",
                              [choice] {
                                  Settings().setTheme(choice);
                                  applyTheme(choice);
                              }),
                  Settings().theme() == choice);
    }
}

void addLanguages(QMenu *menu, Actions &actions, MessageBar *messages)
{
    auto *group = new QActionGroup(menu);
    for (const QString &code : QStringList{QString()} + availableLanguages()) {
        // Qt calls the language of "en" American English.
        const QString name = code.isEmpty()  ? Tr::tr("Follow the &System")
                             : code == u"en" ? QStringLiteral("English")
                                             : QLocale(code).nativeLanguageName();
        addChoice(group,
                  actions.add(menu, ("language_" + code.toLatin1()).constData(), name, "",
                              [code, messages] {
                                  Settings().setLanguage(code);
                                  messages->showNotice(
                                      Tr::tr("The language changes the next time Incmap starts."));
                              }),
                  Settings().language() == code);
    }
}

} // namespace

void fillViewMenu(QMenu *menu, Actions &actions, MessageBar *messages)
{
    addProjectViews(menu, actions);
    menu->addSeparator();
    addLayouts(menu, actions);
    menu->addSeparator();
    addZoom(menu, actions);
    menu->addSeparator();
    actions.add(
        menu, "filter", Tr::tr("Filter &Boxes"), "Ctrl+Shift+F",
        [](Workspace &w) { w.filterBar()->setOpen(w.filterBar()->isHidden()); }, showsGraph,
        [](const Workspace &w) { return !w.filterBar()->isHidden(); });
    actions.add(
        menu, "conditional", Tr::tr("Hide Co&nditional Includes"), "Ctrl+Shift+H",
        [](Workspace &w) {
            w.document()->changeRequest(
                [](Request &request) { request.withoutConditional = !request.withoutConditional; });
        },
        [](const Workspace &w) { return w.document()->opened().hasEveryLine(); },
        [](const Workspace &w) { return w.document()->opened().request->withoutConditional; });
    actions.add(
        menu, "colour", Tr::tr("Colour by Fol&der"), "Ctrl+Shift+D",
        [](Workspace &w) {
            w.document()->changeOptions(
                [](ViewOptions &o) { o.colourByFolder = !o.colourByFolder; });
        },
        showsGraph, [](const Workspace &w) { return w.document()->options().colourByFolder; });
    actions.add(
        menu, "picture", Tr::tr("Original Pictu&re"), "",
        [](Workspace &w) {
            w.document()->changeOptions([](ViewOptions &options) {
                options.showPicture = !options.showPicture;
                options.layout = Layout::Original;
            });
        },
        showsMap, [](const Workspace &w) { return w.document()->options().showPicture; });
    menu->addSeparator();
    addPanelSwitches(menu, actions);
    addThemes(menu->addMenu(Tr::tr("T&heme")), actions);
    addLanguages(menu->addMenu(Tr::tr("&Language")), actions, messages);
}

} // namespace incmap
