#include "base/tr.h"
#include "gui/documents/outofmemory.h"
#include "gui/documents/settings.h"
#include "gui/window/startup.h"
#include "report/language.h"

#include <QApplication>

namespace {

class Application final : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override
    {
        bool isHandled = true;
        const auto deliver = [&] { isHandled = QApplication::notify(receiver, event); };
        incmap::finishesInMemory(std::cref(deliver));
        return isHandled;
    }
};

bool hasDisplay()
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#endif
}

/// Before any QApplication, which would need a display even to print the help.
incmap::Result<incmap::Startup> readCommandLine(int argc, char **argv)
{
    QCoreApplication application(argc, argv);
    incmap::installLanguage(incmap::Settings().language(), &application);
    incmap::Result<incmap::Startup> startup = incmap::parseStartup(QCoreApplication::arguments());
    if (!startup || !startup->reply.isEmpty() || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return startup;
    if (startup->isBatch() && (!hasDisplay() || startup->screenshot.isEmpty()))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    else if (!hasDisplay())
        return incmap::failure({}, 0,
                               incmap::Tr::tr("there is no display; use incmap-cli, or --export"));
    return startup;
}

} // namespace

int main(int argc, char *argv[])
{
    const incmap::Result<incmap::Startup> startup = readCommandLine(argc, argv);
    if (!startup)
        return incmap::reportFailure(startup.error());
    if (!startup->reply.isEmpty())
        return std::fputs(startup->reply.toUtf8().constData(), stdout) < 0 ? 2 : 0;

    if (startup->isBatch())
        incmap::quietenOffscreenPlatform();
    Application application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("incmap"));
    QApplication::setDesktopFileName(QStringLiteral("incmap"));
    incmap::installLanguage(incmap::Settings().language(), &application);
    return incmap::runWindow(*startup);
}
