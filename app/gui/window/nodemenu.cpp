#include "gui/window/nodemenu.h"

#include "base/tr.h"
#include "gui/panels/pagepanel.h"
#include "gui/window/workspace.h"

#include <QClipboard>
#include <QGuiApplication>

namespace incmap {

QMenu *makeNodeMenu(Workspace *workspace, int node)
{
    Document *document = workspace->document();
    const QString path = document->analyzed()->graph().nodes[node].name;
    const bool linked = document->analyzed()->fileOf(node).exists();
    auto *menu = new QMenu(workspace);
    menu->setObjectName("nodeMenu");
    const auto add = [menu](const QString &text, bool enabled,
                            const std::function<void()> &action) {
        QAction *entry = menu->addAction(text);
        entry->setEnabled(enabled);
        QObject::connect(entry, &QAction::triggered, menu, action);
        return entry;
    };

    add(Tr::tr("Draw What It Inc&ludes"), linked,
        [=] { document->follow(node, GraphKind::Includes); });
    add(Tr::tr("Draw What &Includes It"), linked,
        [=] { document->follow(node, GraphKind::IncludedBy); });
    add(Tr::tr("Open &Page"), linked, [=] { workspace->panel()->open(SidePanel::PageTab); });
    QAction *browse = add(Tr::tr("Open in &Browser"), false,
                          [=] { openInBrowser(workspace->pagePanel()->browserUrl()); });
    // The page is still being looked for when a click both selects the box and opens this.
    const auto enableBrowse = [=] {
        browse->setEnabled(!workspace->pagePanel()->browserUrl().isEmpty());
    };
    enableBrowse();
    QObject::connect(workspace->pagePanel(), &PagePanel::pageChanged, menu, enableBrowse);
    menu->addSeparator();
    add(Tr::tr("&Why Is It Included?"), true,
        [=] { workspace->panel()->open(SidePanel::DetailsTab); });
    add(Tr::tr("What Would a &Cut Save?"), true, [=] { workspace->showSavings(); });
    add(Tr::tr("&Focus on It"), true, [=] {
        document->changeOptions([node](ViewOptions &options) {
            options.layout = Layout::Focus;
            options.focus = node;
        });
    });
    menu->addSeparator();
    add(Tr::tr("Copy &Name"), !path.isEmpty(),
        [=] { QGuiApplication::clipboard()->setText(baseName(path)); });
    add(Tr::tr("Copy Pa&th"), !path.isEmpty(),
        [=] { QGuiApplication::clipboard()->setText(path); });
    // A reload would leave `node` meaning another box.
    QObject::connect(document, &Document::graphChanged, menu, &QMenu::close);
    return menu;
}

} // namespace incmap
