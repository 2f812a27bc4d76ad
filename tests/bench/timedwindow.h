#pragma once

#include "gui/window/mainwindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTimer>

#include <iostream>

namespace incmap {

inline double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

inline void report(const char *name, double milliseconds)
{
    std::cout << name << ' ' << milliseconds << '\n';
}

/// The real window, with an event loop that is timed.
class TimedWindow
{
public:
    TimedWindow()
    {
        QObject::connect(m_window.tabs(), &Tabs::openFailed, &m_window,
                         [this](const Problem &problem) { m_failure = problem.text(); });
        m_window.resize(1600, 1000);
        m_window.show();
        longestGapIn([] {});
    }

protected:
    void waitUntil(const std::function<bool()> &isDone)
    {
        QTimer wake;
        wake.start(1);
        while (!isDone() && m_failure.isEmpty())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (!m_failure.isEmpty())
            throw std::runtime_error(m_failure.toStdString());
    }

    void open(const QStringList &paths, std::optional<Layout> layout = {})
    {
        m_window.tabs()->open({paths}, {.layout = layout, .remember = false});
    }

    /// Starts something, and runs the event loop until the window has been at rest for a while.
    double longestGapIn(const std::function<void()> &start)
    {
        constexpr int calmTurns = 100;
        QTimer wake;
        wake.setTimerType(Qt::PreciseTimer);
        wake.start(1);
        double longest = millisecondsOf(start);
        for (int calm = 0; calm < calmTurns; calm = m_window.tabs()->isSettled() ? calm + 1 : 0) {
            longest = std::max(longest, millisecondsOf([] {
                                   QApplication::processEvents(QEventLoop::WaitForMoreEvents);
                               }));
            if (!m_failure.isEmpty())
                throw std::runtime_error(m_failure.toStdString());
        }
        return longest;
    }

    QString m_failure;
    MainWindow m_window;
};

} // namespace incmap
