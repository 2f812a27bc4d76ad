#include "gui/panels/pagepanel.h"
#include "gui/window/menus.h"

#include "base/tr.h"
#include "gui/canvas/export.h"
#include "gui/editing/editor.h"
#include "gui/look/widgets.h"
#include "gui/publish/htmlreport.h"
#include "gui/window/addressdialog.h"
#include "gui/window/checkdialog.h"
#include "gui/window/compilerdialog.h"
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

void exportTo(const QString &path, Tabs *tabs, MessageBar *messages)
{
    const auto tell = [tabs, messages, path](const Result<void> &saved) {
        if (!saved) {
            messages->showMessage(saved.error().text());
            return;
        }
        Settings().setLayout(QStringLiteral("exportFolder"), QFileInfo(path).absolutePath());
        // In the status line, since a bar above the canvas would move the graph.
        QStatusTipEvent tip(Tr::tr("Saved to %1").arg(printable(path)));
        QCoreApplication::sendEvent(tabs->window(), &tip);
    };
    if (isHtmlName(path) && tabs->current()) {
        auto *job = new Job(tabs);
        job->start([here = tabs->current()->document()->here(),
                    path](Progress &progress) { return saveHtmlReport(here, path, progress); },
                   [job, tell](const Result<void> &saved) {
                       job->deleteLater();
                       tell(saved);
                   });
    } else if (const std::optional<Poster> poster = tabs->poster()) {
        tell(poster->save(path));
    } else {
        tell(failure(path, 0, Tr::tr("this view has no picture; export it as .html")));
    }
}

void askToExport(Tabs *tabs, const QString &name, MessageBar *messages)
{
    auto *dialog = new QFileDialog(
        tabs->currentWidget(), Tr::tr("Export"),
        Settings().layout(QStringLiteral("exportFolder"), QDir::homePath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const Workspace *workspace = tabs->current();
    QStringList filters;
    if (!workspace || showsPicture(*workspace))
        filters = {QStringLiteral("SVG (*.svg)"), QStringLiteral("PNG (*.png)"),
                   QStringLiteral("PDF (*.pdf)")};
    if (workspace && workspace->document()->opened().hasSummary())
        filters << Tr::tr("The whole report as one web page") + QLatin1String(" (*.html)");
    const auto takeSuffixOf = [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    dialog->setNameFilters(filters);
    takeSuffixOf(filters.first());
    dialog->selectFile(QFileInfo(name).baseName());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeSuffixOf);
    QObject::connect(dialog, &QFileDialog::fileSelected, tabs,
                     [tabs, messages](const QString &path) { exportTo(path, tabs, messages); });
    dialog->open();
}

void clearWebCache(Tabs *tabs, MessageBar *messages)
{
    auto *job = new Job(tabs);
    job->start(
        [](Progress &) {
            return webClient().map(
                [](WebClient *client) { return client->clearCache(webCacheFolder()); });
        },
        [job, messages](const Result<qint64> &freed) {
            job->deleteLater();
            if (freed)
                messages->showNotice(Tr::tr("The web cache is empty now. It held %1.")
                                         .arg(QLocale().formattedDataSize(*freed, 1)));
            else
                messages->showMessage(freed.error().text());
        });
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
    actions.add(menu, "openAddress", Tr::tr("Open A&ddress…"), "Ctrl+L",
                [=] { askForAddresses(tabs, openChosen); });
    actions.add(menu, "openClipboard", Tr::tr("Open from Clip&board"), "Ctrl+Shift+V", [=] {
        const QString text = QGuiApplication::clipboard()->text();
        if (text.trimmed().isEmpty())
            messages->showMessage(
                Tr::tr("The clipboard holds no text. Copy an address, a patch or a map first."));
        else if (const QStringList addresses = addressesIn(text); !addresses.isEmpty())
            tabs->open({addresses});
        else
            tabs->open({.pasted = text.toUtf8()});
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
    actions.add(menu, "reload", Tr::tr("Re&load"), "F5; Ctrl+R", [](Workspace &w) {
        if (const WebVisitPtr &visit = w.document()->opened().request->options.visit)
            visit->startAfresh();
        w.document()->reload();
    });
    actions.add(
        menu, "reading", Tr::tr("Readin&g Options…"), "",
        [=](Workspace &w) { showReadingDialog(tabs, w.document()); },
        [](const Workspace &w) {
            const OpenedRelease &opened = w.document()->opened();
            return opened.release(After).isProject() && !opened.request->target;
        });
    actions.add(
        menu, "measure", Tr::tr("Measure with the Compiler…"), "",
        [](Workspace &w) {
            toggleMeasuring(&w, w.document());
            emit w.stateChanged();
        },
        [](const Workspace &w) { return w.document()->opened().canAskCompiler(); },
        [](const Workspace &w) {
            return w.document()->opened().release(After).graph.measured != nullptr;
        });
    actions.add(
        menu, "check", Tr::tr("Chec&k All Maps…"), "", [=](Workspace &) { showCheckDialog(tabs); },
        [](const Workspace &w) {
            // A patch has no folder to look through.
            return !w.document()->opened().release(After).input.source->isExcerpt();
        });
    actions.add(
        menu, "export", Tr::tr("&Export…"), "Ctrl+Shift+E",
        [=](Workspace &w) {
            askToExport(tabs,
                        showsGraph(w) ? w.document()->analyzed()->graph().name
                                      : QStringLiteral("includes"),
                        messages);
        },
        [](const Workspace &w) { return showsPicture(w) || w.document()->opened().hasSummary(); });
    actions.alsoInEditor("export", [=](Editor &e) {
        askToExport(tabs, e.session()->origin().fileName(), messages);
    });
    actions.add(
        menu, "docsAddress", Tr::tr("Gi&ve the Docs Address…"), "",
        [](Workspace &w) { w.pagePanel()->absentPage()->chooseUrl(); },
        [](const Workspace &w) { return w.document()->pages()->canTakeAddress(); });
    actions.add(
        menu, "siteIncludes", Tr::tr("Load the Site's &Includes"), "",
        [](Workspace &w) { w.document()->pages()->nameBoxesFromSite(); },
        [](const Workspace &w) { return w.document()->pages()->canNameBoxesFromSite(); });
    actions.add(menu, "clearWebCache", Tr::tr("Clear the &Web Cache"), "",
                [=] { clearWebCache(tabs, messages); });
    menu->addSeparator();
    actions.add(menu, "close", Tr::tr("&Close"), "Ctrl+W",
                [=](Workspace &) { tabs->closeTab(tabs->currentIndex()); });
    actions
        .add(menu, "quit", Tr::tr("&Quit"), "Ctrl+Q",
             [window = actions.window()] { window->close(); })
        ->setMenuRole(QAction::QuitRole);
}

} // namespace incmap
