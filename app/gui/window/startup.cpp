#include "gui/window/startup.h"

#include "base/tr.h"
#include "edit/save.h"
#include "gui/canvas/export.h"
#include "gui/documents/settings.h"
#include "gui/publish/htmlreport.h"
#include "gui/publish/publishsite.h"
#include "gui/window/editmode.h"
#include "gui/window/mainwindow.h"
#include "report/usage.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QScreen>

#include <future>
#include <unistd.h>

namespace incmap {
namespace {

void describeOptions(QCommandLineParser &parser)
{
    parser.addPositionalArgument(
        QStringLiteral("PATH"),
        Tr::tr("what to open; a PATCH, or OLD and NEW, to compare; or more for a timeline"),
        QStringLiteral("[PATH | PATCH | OLD NEW | PATH...]"));
    parser.addOptions(
        {option("select", Tr::tr("select this box, or show this file's graph"), "NAME"),
         option("view",
                Tr::tr("overview, matrix, files or costs; or timeline, for several releases"),
                "NAME"),
         option("for", Tr::tr("only what concerns the headers that these sources include"),
                "MYCODE"),
         option("layout", Tr::tr("structure, original, focus or compact"), "NAME"),
         option("screenshot", Tr::tr("save the window once it shows its content, and exit"),
                "FILE"),
         option(
             "export",
             Tr::tr(
                 "save the canvas as .svg, .png or .pdf, or the whole report as .html, and exit"),
             "FILE"),
         option("publish",
                Tr::tr("write a copy of the docs with Incmap's graphs in its pages, and exit"),
                "OUT"),
         option("since", Tr::tr("with --publish, mark what changed since these docs"), "OLD")});
    addCommonOptions(
        parser,
        Tr::tr("Shows and compares the include graphs of Doxygen docs and of C and C++ sources."));
}

Result<void> writeOutputs(MainWindow &window, const Startup &startup)
{
    if (isHtmlName(startup.exportTo) && window.tabs()->current()) {
        Progress progress;
        if (Result<void> saved = saveHtmlReport(window.tabs()->current()->document()->here(),
                                                startup.exportTo, progress);
            !saved)
            return saved;
    } else if (!startup.exportTo.isEmpty()) {
        const std::optional<Poster> poster = window.tabs()->poster();
        if (!poster)
            return failure(startup.exportTo, 0,
                           Tr::tr("there is no picture to export; name a file with --select, or "
                                  "choose --view overview or matrix"));
        if (Result<void> saved = poster->save(startup.exportTo); !saved)
            return saved;
    }
    if (startup.screenshot.isEmpty())
        return {};
    QBuffer picture;
    picture.open(QIODevice::WriteOnly);
    if (!window.grab().save(&picture,
                            QFileInfo(startup.screenshot).suffix().toLatin1().constData()))
        return failure(startup.screenshot, 0,
                       Tr::tr("the name must end in an image format, such as .png"));
    if (const std::optional<SaveFailure> failed = saveFile({startup.screenshot, picture.data()}))
        return failure(failed->problem);
    return {};
}

/// Runs the event loop until `isDone` holds twice in a row, since one step's end starts the next
/// from the event loop.
void waitUntil(const std::function<bool()> &isDone)
{
    QTimer wake;
    wake.start(2);
    for (int calm = 0; calm < 2; calm = isDone() ? calm + 1 : 0)
        QApplication::processEvents(calm > 0 ? QEventLoop::AllEvents
                                             : QEventLoop::WaitForMoreEvents);
}

/// Most maps are ready in a moment, and then neither the welcome page nor an empty canvas need
/// flash by. It leaves the window's updates off.
void showWhenReady(MainWindow &window)
{
    constexpr int patienceMilliseconds = 150;
    const QDeadlineTimer patience(patienceMilliseconds);
    const Tabs &tabs = *window.tabs();
    waitUntil([&] { return tabs.current() || tabs.isSettled() || patience.hasExpired(); });
    // The canvas is arranged only once the window has its size.
    window.setUpdatesEnabled(false);
    window.show();
    waitUntil([&] { return tabs.isSettled() || patience.hasExpired(); });
}

/// `failed` is set from the event loop, if opening fails.
[[noreturn]] void runBatch(MainWindow &window, const Startup &startup,
                           const std::optional<Problem> &failed)
{
    waitUntil([&] { return failed || window.tabs()->isSettled(); });
    // A screenshot is then its one and only painting.
    window.setUpdatesEnabled(true);
    const Result<void> written = failed ? failure(*failed) : writeOutputs(window, startup);
    // There is nothing to save, and taking the window apart would add a tenth to the time.
    std::_Exit(written ? 0 : reportFailure(written.error()));
}

/// A terminal sees the count of the files that are done.
int runPublishing(const Startup &startup)
{
    constexpr std::chrono::milliseconds tick(200);
    Request request = startup.request;
    for (QString &path : request.paths)
        path = request.options.takeCredentials(path);
    Progress progress;
    auto publishing = std::async(std::launch::async,
                                 [&] { return publishSite(request, startup.publishTo, progress); });
    const bool showsProgress = isatty(STDERR_FILENO) != 0;
    while (publishing.wait_for(tick) != std::future_status::ready) {
        if (showsProgress)
            std::fprintf(stderr, "\r%s\033[K",
                         qPrintable(progress.total() == 0 ? Tr::tr("Reading the docs…")
                                                          : Tr::tr("Publishing: %L1 of %L2")
                                                                .arg(progress.done())
                                                                .arg(progress.total())));
    }
    if (showsProgress)
        std::fputs("\r\033[K", stderr);
    const Result<std::vector<Problem>> warnings = publishing.get();
    if (!warnings)
        return reportFailure(warnings.error());
    for (const QString &warning : eachOnce(*warnings))
        reportFailure({{}, 0, Tr::tr("warning: %1").arg(warning)});
    return 0;
}

} // namespace

Result<Startup> parseStartup(const QStringList &arguments)
{
    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(arguments))
        return failure({}, 0, parser.errorText());
    const auto value = [&parser](const char *name) { return parser.value(QLatin1String(name)); };
    const auto isSet = [&parser](const char *name) { return parser.isSet(QLatin1String(name)); };

    const Result<OpenOptions> options = openOptionsOf(parser);
    if (!options)
        return failure(options.error());
    Startup startup{{parser.positionalArguments(), *options},
                    {value("select")},
                    value("screenshot"),
                    value("export"),
                    value("publish"),
                    {}};
    startup.start.remember = !startup.isBatch();
    if (isSet("version"))
        startup.reply = QStringLiteral("incmap " INCMAP_VERSION "\n");
    else if (isSet("help"))
        startup.reply = parser.helpText();
    const bool publishesOne =
        isSet("publish") && !startup.publishTo.isEmpty() && startup.request.paths.size() == 1;
    if ((isSet("publish") || isSet("since"))
        && (!publishesOne || isSet("export") || isSet("screenshot")))
        return failure({}, 0, Tr::tr("write it as: incmap DOCS --publish OUT [--since OLD]"));
    if (isSet("since"))
        startup.request.paths.prepend(value("since"));
    startup.request.usersCode = value("for");
    startup.request.wantsTimeline = value("view") == u"timeline";
    if (startup.request.wantsTimeline) {
        startup.start.view = ProjectView::Overview;
    } else if (isSet("view")) {
        const qsizetype view =
            QStringLiteral("overview matrix files costs").split(u' ').indexOf(value("view"));
        if (view < 0)
            return failure({}, 0,
                           Tr::tr("--view must be overview, matrix, files, costs or timeline"));
        startup.start.view = ProjectView(view);
    }
    if (isSet("layout")) {
        const qsizetype layout =
            QStringLiteral("structure original focus compact").split(u' ').indexOf(value("layout"));
        if (layout < 0)
            return failure({}, 0, Tr::tr("--layout must be structure, original, focus or compact"));
        startup.start.layout = Layout(layout);
    }
    return startup;
}

int runWindow(const Startup &startup)
{
    std::optional<Tabs::Loading> first;
    if (startup.publishTo.isEmpty() && !startup.request.paths.isEmpty())
        first = Tabs::startLoading(startup.request, startup.start);
    applyTheme(Settings().theme());
    if (!startup.publishTo.isEmpty())
        return runPublishing(startup);
    std::optional<Problem> failed;
    MainWindow window;
    // The offscreen platform's screen is too small to say anything about a size.
    if (QGuiApplication::platformName() == u"offscreen")
        window.resize(MainWindow::preferredSize);
    else if (startup.isBatch())
        window.resize(MainWindow::preferredSize.boundedTo(window.screen()->availableSize()));
    QObject::connect(window.tabs(), &Tabs::openFailed, &window,
                     [&failed](const Problem &problem) { failed = problem; });
    QObject::connect(&window, &MainWindow::ranOutOfMemory, &window, [&failed] {
        failed = Problem{{}, 0, Tr::tr("out of memory")};
    });
    window.tabs()->setOffline(startup.request.options.offline);
    if (first)
        window.tabs()->openLoading(std::move(*first));
    showWhenReady(window);
    if (startup.isBatch())
        runBatch(window, startup, failed);
    window.setUpdatesEnabled(true);
    QTimer::singleShot(0, window.editMode(), &EditMode::offerRecovered);
    // Closing the window ends only an event loop that is running.
    return window.isVisible() ? QApplication::exec() : 0;
}

void quietenOffscreenPlatform()
{
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context,
                              const QString &text) {
        if (!text.startsWith(u"This plugin does not support") && !text.contains(u"XDG_RUNTIME_DIR"))
            std::fprintf(stderr, "%s\n", qPrintable(qFormatLogMessage(type, context, text)));
    });
}

int reportFailure(const Problem &problem)
{
    std::fputs(failureText("incmap", problem).constData(), stderr);
    return 2;
}

} // namespace incmap
