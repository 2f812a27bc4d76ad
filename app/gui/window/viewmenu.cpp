#include "gui/window/actions.h"

#include "gui/documents/settings.h"
#include "gui/panels/filterbar.h"
#include "gui/window/comparedialog.h"
#include "model/tr.h"
#include "report/language.h"

#include <QActionGroup>

namespace incmap {
namespace {

template<typename Change>
void changeOptions(Workspace &workspace, const Change &change)
{
    ViewOptions options = workspace.document()->options();
    change(options);
    workspace.document()->setOptions(options);
}

bool showsLayout(const Workspace &workspace, Layout layout)
{
    const SceneryPtr scenery = workspace.canvas()->scenery();
    return scenery && scenery->layout == layout;
}

void addLayouts(QMenu *menu, Actions &actions)
{
    for (const auto &[name, text, keys, kind] :
         {std::tuple("original", Tr::tr("&Original"), "Ctrl+1", Layout::Original),
          std::tuple("compact", Tr::tr("&Compact"), "Ctrl+2", Layout::Compact),
          std::tuple("focus", Tr::tr("&Focus"), "Ctrl+3", Layout::Focus)}) {
        const Layout layout = kind;
        const auto choose = [layout](Workspace &w) {
            changeOptions(w, [&](ViewOptions &options) {
                options.layout = layout;
                options.focus = layout == Layout::Focus ? w.document()->selection() : -1;
                options.showPicture = options.showPicture && layout == Layout::Original;
            });
        };
        actions.add(menu, name, text, keys, choose, showsGraph,
                    [layout](const Workspace &w) { return showsLayout(w, layout); });
    }
}

void addZoom(QMenu *menu, Actions &actions)
{
    constexpr double step = 1.25;
    const auto zoomBy = [](double factor) {
        return [factor](Workspace &w) {
            w.canvas()->view()->zoomTo(w.canvas()->view()->zoom() * factor);
        };
    };
    actions.add(menu, "zoomIn", Tr::tr("Zoom &In"), "Ctrl++; Ctrl+=", zoomBy(step), showsGraph);
    actions.add(menu, "zoomOut", Tr::tr("Zoom O&ut"), "Ctrl+-", zoomBy(1 / step), showsGraph);
    actions.add(
        menu, "fit", Tr::tr("Fit to &Window"), "Ctrl+9",
        [](Workspace &w) {
            for (GraphView *view : w.canvas()->views())
                view->fit();
        },
        showsGraph);
    actions.add(
        menu, "actualSize", Tr::tr("&Actual Size"), "Ctrl+0",
        [](Workspace &w) { w.canvas()->view()->zoomTo(1); }, showsGraph);
}

void addPanelSwitches(QMenu *menu, Actions &actions)
{
    for (const auto &[name, text, keys] : {std::tuple("sidebar", Tr::tr("&Sidebar"), "F9"),
                                           std::tuple("panels", Tr::tr("Side &Panels"), "Shift+F9"),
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
    addLayouts(menu, actions);
    menu->addSeparator();
    addZoom(menu, actions);
    menu->addSeparator();
    actions
        .add(
            menu, "filter", Tr::tr("Fil&ter Boxes"), "Ctrl+Shift+F",
            [](Workspace &w) { w.filterBar()->setOpen(w.filterBar()->isHidden()); }, showsGraph,
            [](const Workspace &w) { return !w.filterBar()->isHidden(); })
        ->setIcon(themedIcon(QStringLiteral("filter")));
    actions.add(
        menu, "colour", Tr::tr("Colour by &Directory"), "Ctrl+Shift+D",
        [](Workspace &w) {
            changeOptions(w, [](ViewOptions &o) { o.colourByDirectory = !o.colourByDirectory; });
        },
        showsGraph, [](const Workspace &w) { return w.document()->options().colourByDirectory; });
    actions.add(
        menu, "picture", Tr::tr("Original Pictu&re"), "Ctrl+Shift+P",
        [](Workspace &w) {
            changeOptions(w, [](ViewOptions &options) {
                options.showPicture = !options.showPicture;
                options.layout = Layout::Original;
            });
        },
        showsGraph, [](const Workspace &w) { return w.document()->options().showPicture; });
    menu->addSeparator();
    addPanelSwitches(menu, actions);
    addThemes(menu->addMenu(Tr::tr("T&heme")), actions);
    addLanguages(menu->addMenu(Tr::tr("&Language")), actions, messages);
}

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
            const Content &content = w.document()->content();
            Request request = content.request;
            std::ranges::reverse(request.paths);
            request.target = Target{content.release(Before).input, content.release(After).input};
            w.document()->open(request);
        },
        [](const Workspace &w) { return w.document()->content().isComparison(); });
    actions.add(
        menu, "summary", Tr::tr("S&ummary"), "Alt+Home",
        [](Workspace &w) { w.document()->showSummary(); },
        [](const Workspace &w) {
            return showsGraph(w) && w.document()->content().diff
                   && !w.document()->content().diff->isSingleGraph;
        });
    menu->addSeparator();
    for (const bool split : {false, true}) {
        actions.add(
            menu, split ? "sideBySide" : "merged",
            split ? Tr::tr("&Side by Side") : Tr::tr("&Merged"), split ? "Ctrl+6" : "Ctrl+5",
            [split](Workspace &w) {
                changeOptions(w, [split](ViewOptions &o) { o.sideBySide = split; });
            },
            showsComparison,
            [split](const Workspace &w) { return w.document()->options().sideBySide == split; });
    }
    const auto hasChanges = [](const Workspace &w) {
        return showsGraph(w) && !w.document()->sheet()->changed.empty();
    };
    const auto isChangesOnly = [](const Workspace &w) {
        return showsLayout(w, Layout::Focus) && w.document()->options().focus < 0;
    };
    actions.add(
        menu, "changesOnly", Tr::tr("Changes &Only"), "Ctrl+4",
        [=](Workspace &w) {
            changeOptions(w, [&](ViewOptions &options) {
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
