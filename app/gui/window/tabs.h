#pragma once

#include "gui/canvas/export.h"
#include "gui/window/messagebar.h"
#include "gui/window/workspace.h"

#include <QPointer>
#include <QTabWidget>

namespace incmap {

class Editor;

/// The open workspaces. One gets its tab only once it has loaded, so a failure leaves what was open
/// as it was.
class Tabs final : public QTabWidget
{
    Q_OBJECT

public:
    /// How a workspace starts, beyond what it opens.
    struct Start
    {
        QString select = {};
        std::optional<Layout> layout = {};
        std::optional<ProjectView> view = {};
        /// Whether it joins the recent items.
        bool remember = true;
    };

    explicit Tabs(MessageBar *messages);
    ~Tabs() override;
    Q_DISABLE_COPY_MOVE(Tabs)

    /// Null when nothing is open, and while an editor has the tab.
    Workspace *current() const;
    Editor *currentEditor() const;
    /// The view that zooms; null if there is none.
    ZoomView *currentView() const;
    /// The picture of the current tab; empty while there is none.
    std::optional<Poster> poster() const;

    /// A document that is being read, and has no tab yet.
    struct Loading
    {
        Request request;
        Start start;
        std::unique_ptr<Document> document;
    };
    /// It needs no widget, so the first can load while the window is built.
    static Loading startLoading(Request request, const Start &start);
    void openLoading(Loading loading);
    void open(Request request, const Start &start);
    void open(const Request &request) { open(request, Start()); }
    /// Opens one path, compares two, or shows the timeline of more.
    void openAll(QStringList paths);
    void closeTab(int index);
    /// What is opened from now on reads sites from the cache alone.
    void setOffline(bool offline) { m_isOffline = offline; }
    /// Names each workspace's tab by what tells it from the others.
    void retitle();
    /// Nothing is being opened, and the current workspace has come to rest.
    bool isSettled() const;
    /// The paths that are being read and have no tab yet.
    QStringList pathsBeingOpened() const;

signals:
    /// Its document has started to load.
    void workspaceCreated(incmap::Workspace *workspace);
    /// The current workspace, or anything in it, changed.
    void stateChanged();
    void openFailed(const incmap::Problem &problem);

private:
    bool event(QEvent *event) override;
    void tabInserted(int index) override;
    void adopt(Workspace *workspace);
    void offerWayOn(const Request &request, const Start &start, const Problem &problem);
    void offerLinks(const Request &request);

    MessageBar *m_messages;
    QSize m_barSize;
    bool m_isOffline = false;
    /// Loading, and with no tab yet. It may have no parent either.
    QPointer<Workspace> m_pending;
    QStringList m_pendingPaths;
};

} // namespace incmap
