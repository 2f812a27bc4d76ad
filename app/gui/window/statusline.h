#pragma once

#include "gui/window/actions.h"

#include <QPointer>
#include <QProgressBar>
#include <QStatusBar>
#include <QToolButton>

namespace incmap {

/// What is shown, how far to trust it, and the zoom; while something loads, its progress and
/// Cancel.
class StatusLine final : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusLine(Actions &actions);

    /// Describes the current tab.
    void refresh();
    void showZoom();
    /// Shows the job's progress whenever it runs for long enough to be noticed.
    void watch(Job *job);

private:
    /// The one that has run longest; null if none runs.
    Job *shownJob() const;
    void showProgress();
    void showProblems();

    Tabs *m_tabs;
    QLabel *m_text;
    QToolButton *m_zoom = new QToolButton;
    QToolButton *m_problems = new QToolButton;
    QLabel *m_pages = new QLabel;
    QProgressBar *m_progress = new QProgressBar;
    QToolButton *m_cancel = new QToolButton;
    QTimer m_ticker;
    QTimer m_noticeEnd;
    /// Those that run, oldest first.
    QList<QPointer<Job>> m_jobs;
    std::vector<Problem> m_listed;
};

} // namespace incmap
