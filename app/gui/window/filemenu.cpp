#include "gui/window/menus.h"

#include "base/tr.h"
#include "gui/canvas/export.h"
#include "gui/editing/editor.h"
#include "gui/look/widgets.h"
#include "gui/window/checkdialog.h"
#include "gui/window/dialogs.h"
#include "gui/window/readingdialog.h"
#include "gui/window/welcomepage.h"
#include "report/words.h"

#include <QApplication>
#include <QClipboard>
#include <QStatusTipEvent>

namespace incmap {
namespace {

void fillRecentMenu(QMenu *menu, Tabs *tabs)
{
    menu->clear();
    const QList<Settings::Recent> entries = Settings().recent();
    for (const Settings::Recent &entry : entries)
        menu->addAction(withoutMnemonic(recentTitle(entry)), tabs, [tabs, entry] {
            tabs->open({entry.paths, entry.options});
        });
    menu->addSeparator();
    menu->addAction(Tr::tr("Clear This List"), tabs, [] { Settings().clearRecent(); })
        ->setEnabled(!entries.isEmpty());
}

void askToExport(Tabs *tabs, const QString &name, MessageBar *messages)
{
    auto *dialog = new QFileDialog(
        tabs->currentWidget(), Tr::tr("Export the picture"),
        Settings().layout(QStringLiteral("exportFolder"), QDir::homePath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({QStringLiteral("SVG (*.svg)"), QStringLiteral("PNG (*.png)"),
                            QStringLiteral("PDF (*.pdf)")});
    dialog->setDefaultSuffix(QStringLiteral("svg"));
    dialog->selectFile(QFileInfo(name).baseName());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.left(3).toLower());
    });
    QObject::connect(
        dialog, &QFileDialog::fileSelected, tabs, [tabs, messages](const QString &path) {
            const std::optional<Poster> poster = tabs->poster();
            if (!poster)
                return;
            if (const Result<void> saved = poster->save(path); !saved) {
                messages->showMessage(saved.error().text());
                return;
            }
            Settings().setLayout(QStringLiteral("exportFolder"), QFileInfo(path).absolutePath());
            // In the status line, since a bar above the canvas would move the graph.
            QStatusTipEvent saved(Tr::tr("Saved to %1").arg(printable(path)));
            QCoreApplication::sendEvent(tabs->window(), &saved);
        });
    dialog->open();
}

QString sampleFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath()
                           + QLatin1String("/../share/incmap/sample"));
}

} // namespace

Request sampleRequest()
{
    const QString folder = sampleFolder();
    return {{folder + QLatin1String("/1.0"), folder + QLatin1String("/2.1")}};
}

void fillFileMenu(QMenu *menu, Actions &actions, MessageBar *messages)
{
    Tabs *tabs = actions.tabs();
    const auto openChosen = [tabs](const QStringList &paths) { tabs->openAll(paths); };
    actions.add(menu, "open", Tr::tr("&Open File…"), "Ctrl+O",
                [=] { choosePath(tabs, QFileDialog::ExistingFiles, openChosen); });
    actions.add(menu, "openFolder", Tr::tr("Open &Folder…"), "Ctrl+Shift+O",
                [=] { choosePath(tabs, QFileDialog::Directory, openChosen); });
    actions.add(menu, "openClipboard", Tr::tr("Open from Clip&board"), "Ctrl+Shift+V", [=] {
        const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
        if (text.trimmed().isEmpty())
            messages->showMessage(
                Tr::tr("The clipboard holds no text. Copy a patch or a map first."));
        else
            tabs->open({.pasted = text});
    });
    QMenu *recent = menu->addMenu(Tr::tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(recent, &QMenu::aboutToShow, tabs, [=] { fillRecentMenu(recent, tabs); });
    actions.add(menu, "openSample", Tr::tr("Open the Sa&mple"), "",
                [=] { tabs->open(sampleRequest(), {.remember = false}); });
    actions.add(menu, "openSampleTimeline", Tr::tr("Open the Sample's &Timeline"), "", [=] {
        tabs->open({.paths = {sampleFolder()}, .wantsTimeline = true}, {.remember = false});
    });
    menu->addSeparator();
    actions.add(menu, "reload", Tr::tr("Re&load"), "F5; Ctrl+R",
                [](Workspace &w) { w.document()->reload(); });
    actions.add(
        menu, "reading", Tr::tr("Rea&ding Options…"), "",
        [=](Workspace &w) { showReadingDialog(tabs, w.document()); },
        [](const Workspace &w) {
            const OpenedRelease &opened = w.document()->opened();
            return opened.release(After).isProject() && !opened.request->target;
        });
    actions.add(
        menu, "check", Tr::tr("Chec&k All Maps…"), "", [=](Workspace &) { showCheckDialog(tabs); },
        [](const Workspace &w) {
            // A patch has no folder to look through.
            return !w.document()->opened().release(After).input.source->isExcerpt();
        });
    actions.add(
        menu, "export", Tr::tr("&Export Picture…"), "Ctrl+Shift+E",
        [=](Workspace &w) {
            askToExport(tabs,
                        showsGraph(w) ? w.document()->analyzed()->graph().name
                                      : QStringLiteral("includes"),
                        messages);
        },
        showsPicture);
    actions.alsoInEditor("export", [=](Editor &e) {
        askToExport(tabs, e.session()->origin().fileName(), messages);
    });
    menu->addSeparator();
    actions.add(menu, "close", Tr::tr("&Close"), "Ctrl+W",
                [=](Workspace &) { tabs->closeTab(tabs->currentIndex()); });
    actions
        .add(menu, "quit", Tr::tr("&Quit"), "Ctrl+Q",
             [window = actions.window()] { window->close(); })
        ->setMenuRole(QAction::QuitRole);
}

} // namespace incmap
