#include "gui/window/actions.h"

#include "gui/canvas/export.h"
#include "gui/look/widgets.h"
#include "gui/window/dialogs.h"
#include "gui/window/searchbox.h"
#include "gui/window/welcomepage.h"
#include "model/tr.h"
#include "report/words.h"

#include <QApplication>
#include <QClipboard>

namespace incmap {
namespace {

void fillRecentMenu(QMenu *menu, Tabs *tabs)
{
    menu->clear();
    const QList<Settings::Recent> entries = Settings().recent();
    for (const Settings::Recent &entry : entries)
        menu->addAction(withoutMnemonic(recentTitle(entry)), tabs, [tabs, entry] {
            tabs->open({entry.paths, {entry.repository}});
        });
    menu->addSeparator();
    menu->addAction(Tr::tr("Clear This List"), tabs, [] { Settings().clearRecent(); })
        ->setEnabled(!entries.isEmpty());
}

void askToExport(Workspace &workspace, MessageBar *messages)
{
    auto *dialog = new QFileDialog(
        &workspace, Tr::tr("Export the picture"),
        Settings().layout(QStringLiteral("exportFolder"), QDir::homePath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({QStringLiteral("SVG (*.svg)"), QStringLiteral("PNG (*.png)"),
                            QStringLiteral("PDF (*.pdf)")});
    dialog->setDefaultSuffix(QStringLiteral("svg"));
    dialog->selectFile(QFileInfo(workspace.document()->sheet()->graph().name).baseName());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.left(3).toLower());
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, &workspace,
                     [&workspace, messages](const QString &path) {
                         if (!workspace.canvas()->scenery())
                             return;
                         if (const Result<void> saved =
                                 Poster(*workspace.canvas(), posterTitle(workspace)).save(path);
                             !saved) {
                             messages->showMessage(saved.error().text());
                             return;
                         }
                         Settings().setLayout(QStringLiteral("exportFolder"),
                                              QFileInfo(path).absolutePath());
                         messages->showNotice(Tr::tr("Saved to %1").arg(path));
                     });
    dialog->open();
}

} // namespace

Request sampleRequest()
{
    const QString folder = QDir::cleanPath(QCoreApplication::applicationDirPath()
                                           + QLatin1String("/../share/incmap/sample"));
    return {{folder + QLatin1String("/1.0"), folder + QLatin1String("/2.0")}};
}

QString posterTitle(const Workspace &workspace)
{
    const Sheet &sheet = *workspace.document()->sheet();
    const Graph &graph = sheet.graph();
    const QString name = graph.name.isEmpty() ? graph.file : graph.name;
    return sheet.change ? QStringLiteral("%1: %2").arg(name, verdictOf(*sheet.change).headline)
                        : QStringLiteral("%1 (%2)").arg(name, kindText(graph.kind));
}

void fillFileMenu(QMenu *menu, Actions &actions, MessageBar *messages)
{
    Tabs *tabs = actions.tabs();
    const auto openChosen = [tabs](const QStringList &paths) { tabs->openAll(paths); };
    actions
        .add(menu, "open", Tr::tr("&Open…"), "Ctrl+O",
             [=] { choosePath(tabs, QFileDialog::ExistingFiles, openChosen); })
        ->setIconText(Tr::tr("Open"));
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
    menu->addSeparator();
    actions.add(menu, "reload", Tr::tr("Re&load"), "F5; Ctrl+R",
                [](Workspace &w) { w.document()->reload(); });
    actions.add(
        menu, "export", Tr::tr("&Export Picture…"), "Ctrl+Shift+E",
        [=](Workspace &w) { askToExport(w, messages); }, showsGraph);
    menu->addSeparator();
    actions.add(menu, "close", Tr::tr("&Close"), "Ctrl+W",
                [=](Workspace &) { tabs->closeTab(tabs->currentIndex()); });
    actions
        .add(menu, "quit", Tr::tr("&Quit"), "Ctrl+Q",
             [window = actions.window()] { window->close(); })
        ->setMenuRole(QAction::QuitRole);
}

void fillEditMenu(QMenu *menu, Actions &actions, MessageBar *messages, SearchBox *search)
{
    const auto hasSelection = [](const Workspace &w) { return w.document()->selection() >= 0; };
    actions.add(
        menu, "copyPath", Tr::tr("Copy Pa&th"), "Ctrl+Alt+C",
        [](Workspace &w) {
            QGuiApplication::clipboard()->setText(
                w.document()->sheet()->graph().nodes[w.document()->selection()].name);
        },
        hasSelection);
    actions.add(
        menu, "copyImage", Tr::tr("Copy as &Image"), "Ctrl+Shift+C",
        [messages](Workspace &w) {
            if (const Result<QImage> image = Poster(*w.canvas(), posterTitle(w)).image())
                QGuiApplication::clipboard()->setImage(*image);
            else
                messages->showMessage(image.error().text());
        },
        [](const Workspace &w) { return w.canvas()->scenery() != nullptr; });
    menu->addSeparator();
    actions.add(menu, "find", Tr::tr("&Find…"), "Ctrl+F",
                [search](Workspace &) { search->start(); });
    const auto hasMatches = [](const Workspace &w) { return !w.document()->matches().empty(); };
    actions.add(
        menu, "findNext", Tr::tr("Find &Next"), "F3",
        [](Workspace &w) { w.document()->stepThroughMatches(1); }, hasMatches);
    actions.add(
        menu, "findPrevious", Tr::tr("Find Pre&vious"), "Shift+F3",
        [](Workspace &w) { w.document()->stepThroughMatches(-1); }, hasMatches);
}

} // namespace incmap
