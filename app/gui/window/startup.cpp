#include "gui/window/startup.h"

#include "gui/canvas/export.h"
#include "gui/window/editmode.h"
#include "gui/window/mainwindow.h"
#include "model/tr.h"
#include "report/words.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>

namespace incmap {
namespace {

QString windowHelp()
{
    QString text = Tr::tr("Usage: incmap [PATH | PATCH | OLD NEW] [OPTIONS]") + u'\n'
                   + Tr::tr("Shows, compares and edits the include graphs of Doxygen docs.")
                   + QLatin1String("\n\n")
                   + Tr::tr("A PATH is a map, a page or graph SVG, a docs folder, an archive, "
                            "ARCHIVE/DIR, or REV:DIR.\n"
                            "A PATCH is a unified diff, or - for standard input.")
                   + QLatin1String("\n\n");
    for (const auto &[option, meaning] : {
             std::pair("--select NAME", Tr::tr("select this box, or show this file's graph")),
             std::pair("--layout NAME", Tr::tr("original, compact or focus")),
             std::pair("--screenshot FILE",
                       Tr::tr("save the window once it shows its content, and exit")),
             std::pair("--export FILE", Tr::tr("save the canvas as .svg, .png or .pdf, and exit")),
             std::pair("-C DIR",
                       Tr::tr("the git repository for REV:DIR; by default the current one")),
             std::pair("--follow-links", Tr::tr("follow symbolic links out of a docs folder")),
             std::pair("-h, --help", Tr::tr("show this help")),
             std::pair("--version", Tr::tr("show the version")),
         }) {
        text += QStringLiteral("  %1 %2\n").arg(QLatin1String(option), -19).arg(meaning);
    }
    return text;
}

Result<void> writeOutputs(MainWindow &window, const Startup &startup)
{
    if (!startup.exportTo.isEmpty()) {
        const Workspace *workspace = window.tabs()->current();
        if (!workspace || !workspace->canvas()->scenery())
            return failure(startup.exportTo, 0,
                           Tr::tr("there is no graph to export; name a file with --select"));
        if (Result<void> saved =
                Poster(*workspace->canvas(), posterTitle(*workspace)).save(startup.exportTo);
            !saved)
            return saved;
    }
    if (!startup.screenshot.isEmpty() && !window.grab().save(startup.screenshot))
        return failure(startup.screenshot, 0,
                       Tr::tr("cannot be written; check the folder and the extension"));
    return {};
}

/// Most maps load in a moment, and then the welcome page need not flash by.
void waitBrieflyForContent(const Tabs &tabs)
{
    constexpr int patienceMilliseconds = 100;
    QEventLoop loop;
    QObject::connect(&tabs, &Tabs::currentChanged, &loop, &QEventLoop::quit);
    QObject::connect(&tabs, &Tabs::openFailed, &loop, &QEventLoop::quit);
    QTimer::singleShot(patienceMilliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// `failed` is set from the event loop, if opening fails.
int runBatch(MainWindow &window, const Startup &startup, const std::optional<Problem> &failed)
{
    // Twice in a row, since one step's end starts the next from the event loop.
    QTimer wake;
    wake.start(2);
    for (int calm = 0; calm < 2 && !failed; calm = window.tabs()->isSettled() ? calm + 1 : 0)
        QApplication::processEvents(calm > 0 ? QEventLoop::AllEvents
                                             : QEventLoop::WaitForMoreEvents);
    const Result<void> written = failed ? failure(*failed) : writeOutputs(window, startup);
    return written ? 0 : reportFailure(written.error());
}

} // namespace

Result<Startup> parseStartup(const QStringList &arguments)
{
    QCommandLineParser parser;
    for (const char *flag : {"h", "help", "version", "follow-links"})
        parser.addOption(QCommandLineOption(QLatin1String(flag)));
    for (const char *option : {"C", "select", "layout", "screenshot", "export"})
        parser.addOption({QLatin1String(option), {}, QStringLiteral("value")});
    if (!parser.parse(arguments))
        return failure({}, 0, parser.errorText());
    const auto value = [&parser](const char *name) { return parser.value(QLatin1String(name)); };
    const auto isSet = [&parser](const char *name) { return parser.isSet(QLatin1String(name)); };

    Startup startup{{parser.positionalArguments(), {value("C"), isSet("follow-links")}},
                    {value("select")},
                    value("screenshot"),
                    value("export"),
                    {}};
    startup.start.remember = !startup.isBatch();
    if (isSet("version"))
        startup.reply = QStringLiteral("incmap " INCMAP_VERSION "\n");
    else if (isSet("help") || isSet("h"))
        startup.reply = windowHelp();
    if (startup.request.paths.size() > 2)
        return failure({}, 0, Tr::tr("give one path to open, or two to compare"));
    if (isSet("layout")) {
        const qsizetype layout =
            QStringLiteral("original compact focus").split(u' ').indexOf(value("layout"));
        if (layout < 0)
            return failure({}, 0, Tr::tr("--layout must be original, compact or focus"));
        startup.start.layout = Layout(layout);
    }
    return startup;
}

int runWindow(const Startup &startup)
{
    std::optional<Problem> failed;
    MainWindow window;
    // The offscreen platform's screen is too small to say anything about a size.
    if (QGuiApplication::platformName() == u"offscreen")
        window.resize(MainWindow::preferredSize);
    else if (startup.isBatch())
        window.resize(MainWindow::preferredSize.boundedTo(window.screen()->availableSize()));
    QObject::connect(window.tabs(), &Tabs::openFailed, &window,
                     [&failed](const Problem &problem) { failed = problem; });
    if (!startup.request.paths.isEmpty()) {
        window.tabs()->open(startup.request, startup.start);
        waitBrieflyForContent(*window.tabs());
    }
    window.show();
    if (!startup.isBatch())
        QTimer::singleShot(0, window.editMode(), &EditMode::offerRecovered);
    return startup.isBatch() ? runBatch(window, startup, failed) : QApplication::exec();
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
    QString text = QLatin1String("incmap: ") + printable(problem.text()) + u'\n';
    for (const QString &choice : problem.choices)
        text += QLatin1String("  ") + printable(choice) + u'\n';
    std::fputs(text.toUtf8().constData(), stderr);
    return 2;
}

} // namespace incmap
