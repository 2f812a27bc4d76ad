#pragma once

#include "gui/window/workspace.h"

#include <QPointer>
#include <QProgressBar>
#include <QStatusBar>
#include <QToolButton>

namespace incmap {

class Editor;

/// What is shown and where its includes came from; while something loads, its progress and Cancel.
class StatusLine final : public QStatusBar
{
    Q_OBJECT

public:
    StatusLine();

    /// `workspace` may be null.
    void describe(const Workspace *workspace);
    void describe(const Editor &editor);
    /// Shows the job's progress whenever it runs for long enough to be noticed.
    void watch(Job *job);

private:
    void showProgress();
    void showProblems();

    QLabel *m_text;
    QLabel *m_zoom;
    QToolButton *m_problems = new QToolButton;
    QProgressBar *m_progress = new QProgressBar;
    QToolButton *m_cancel = new QToolButton;
    QTimer m_ticker;
    QTimer m_noticeEnd;
    QPointer<Job> m_job;
    std::vector<Problem> m_listed;
};

} // namespace incmap
