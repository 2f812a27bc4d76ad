#include "gui/window/tabs.h"

#include "base/text.h"
#include "base/tr.h"
#include "base/versions.h"
#include "gui/documents/settings.h"
#include "gui/editing/editor.h"
#include "gui/look/widgets.h"
#include "gui/panels/pagepanel.h"
#include "gui/timeline/timelinestrip.h"
#include "gui/window/dialogs.h"
#include "open/releasefolders.h"
#include "report/words.h"

#include <QDir>
#include <QThreadPool>

namespace incmap {
namespace {

/// Opening reports the paths in order, so the first that could be `holder` is the one in question.
ReleaseUse releaseUseOf(const QStringList &paths, const QString &holder)
{
    if (paths.size() == 1)
        return ReleaseUse::OpenOrCompare;
    const QString before = QDir::cleanPath(paths[Before]);
    const QString after = QDir::cleanPath(paths[After]);
    if (before == after)
        return ReleaseUse::BothSides;
    // The holder may lie inside the path that was given.
    const QString inner = QDir::cleanPath(holder);
    return inner.startsWith(after) && (!inner.startsWith(before) || after.size() > before.size())
               ? ReleaseUse::After
               : ReleaseUse::Before;
}

void offerToFindDocs(MessageBar &messages, const QPointer<Workspace> &workspace)
{
    const Document &document = *workspace->document();
    const auto offer = [workspace](const QString &text, void (AbsentPage::*choose)()) {
        return MessageBar::Offer{text, [workspace, choose] {
                                     if (workspace)
                                         (workspace->pagePanel()->absentPage()->*choose)();
                                 }};
    };
    std::vector offers{offer(Tr::tr("Choose docs folder…"), &AbsentPage::chooseFolder)};
    if (document.pages()->canTakeAddress())
        offers.push_back(offer(Tr::tr("Give the docs address…"), &AbsentPage::chooseUrl));
    messages.showNotice(Tr::tr("This is what the open map knows of %1. The rest is in the docs "
                               "that the map came from.")
                            .arg(printable(displayName(baseName(document.place().graph->path)))),
                        offers);
}

void remember(const Request &request)
{
    Settings::Recent entry{{}, request.options};
    entry.options.compiling = {};
    for (QString *file : {&entry.options.compileCommands, &entry.options.rulesFile})
        *file = file->isEmpty() ? *file : QFileInfo(*file).absoluteFilePath();
    for (QString &folder : entry.options.includeDirs)
        folder = request.paths.size() == 1 && QFileInfo::exists(folder)
                     ? QFileInfo(folder).absoluteFilePath()
                     : folder;
    for (const QString &path : request.paths) {
        if (path == u"-" || path.startsWith(u"-:"))
            return;
        if (isWebAddress(path)) {
            entry.paths.append(QUrl(path).toDisplayString(QUrl::RemoveQuery));
            continue;
        }
        // What is not a revision must open from any folder.
        const bool isRevision = !QFileInfo::exists(path) && path.contains(u':')
                                && !QFileInfo::exists(path.section(u':', 0, 0));
        entry.paths.append(isRevision ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        if (isRevision)
            entry.options.repository = QDir(request.options.repository).absolutePath();
    }
    if (!entry.paths.isEmpty())
        Settings().addRecent(entry);
}

} // namespace

Tabs::Tabs(MessageBar *messages)
    : m_messages(messages)
{
    setDocumentMode(true);
    setTabBarAutoHide(true);
    setMovable(true);
    setElideMode(Qt::ElideMiddle);
    setAccessibleName(Tr::tr("Open documents"));
    tabBar()->setAccessibleName(accessibleName());
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (current())
            current()->applyLayoutSettings();
        emit stateChanged();
    });
}

Tabs::~Tabs()
{
    delete m_pending;
    // Work that was cancelled may still be measuring text, which needs the application.
    for (Job *job : findChildren<Job *>()) {
        job->disconnect();
        job->cancel();
    }
    workerPool()->waitForDone();
}

Workspace *Tabs::current() const
{
    return qobject_cast<Workspace *>(currentWidget());
}

Editor *Tabs::currentEditor() const
{
    return qobject_cast<Editor *>(currentWidget());
}

ZoomView *Tabs::currentView() const
{
    if (currentEditor())
        return currentEditor()->canvas()->view();
    return current() ? current()->zoomView() : nullptr;
}

std::optional<Poster> Tabs::poster() const
{
    if (currentEditor())
        return currentEditor()->poster();
    return current() ? current()->poster() : std::nullopt;
}

void Tabs::retitle()
{
    std::vector<std::pair<int, const OpenedRelease *>> open;
    for (int tab = 0; tab < count(); ++tab) {
        if (const auto *workspace = qobject_cast<Workspace *>(widget(tab)))
            open.emplace_back(tab, &workspace->document()->opened());
    }
    for (const auto &[tab, opened] : open) {
        QString part;
        for (const auto &other : open) {
            if (part.isEmpty() && other.second->title() == opened->title())
                part = distinguishingPartOf(opened->request->origin(),
                                            other.second->request->origin());
        }
        setTabText(tab, withoutMnemonic(
                            part.isEmpty() ? opened->title()
                                           : QStringLiteral("%1 (%2)").arg(opened->title(), part)));
        setTabToolTip(tab, plainTooltip(opened->request->paths.mid(0, 20)));
    }
}

Tabs::Loading Tabs::startLoading(Request request, const Start &start)
{
    for (QString &path : request.paths)
        path = request.options.takeCredentials(path);
    auto document = std::make_unique<Document>();
    document->setOptions({.layout = start.layout});
    document->open(request, {start.select, start.layout.has_value(), start.view});
    return {std::move(request), start, std::move(document)};
}

void Tabs::open(Request request, const Start &start)
{
    request.options.offline = m_isOffline;
    openLoading(startLoading(std::move(request), start));
}

void Tabs::openLoading(Loading loading)
{
    const Request &request = loading.request;
    const Start &start = loading.start;
    if (m_pending) {
        m_pending->document()->loading()->cancel();
        m_pending->deleteLater();
    }
    m_messages->hide();
    auto *workspace = new Workspace(std::move(loading.document));
    // Styling it takes as long as building it, so that gets a turn of the event loop to itself. It
    // goes where its tab will put it, since a second move would style it again.
    QTimer::singleShot(0, workspace, [this, workspace] {
        if (workspace == m_pending) {
            workspace->setParent(
                findChild<QStackedWidget *>(QString(), Qt::FindDirectChildrenOnly));
            workspace->hide();
        }
    });
    m_pending = workspace;
    m_pendingPaths = request.paths;
    Document *document = workspace->document();
    emit workspaceCreated(workspace);

    connect(document, &Document::graphChanged, this, [this, workspace, request, start] {
        if (workspace == m_pending) {
            adopt(workspace);
            if (start.remember)
                remember(request);
        }
    });
    connect(document, &Document::failed, this,
            [this, workspace, request, start](const Problem &problem) {
                if (workspace != m_pending) {
                    if (problem.cause == Problem::Cause::NotKnown)
                        m_messages->showNotice(problem.text());
                    else
                        m_messages->showMessage(problem.text());
                    return;
                }
                std::exchange(m_pending, nullptr)->deleteLater();
                offerWayOn(request, start, problem);
                emit openFailed(problem);
            });
}

void Tabs::openAll(QStringList paths)
{
    // A file manager gives them in no particular order.
    if (paths.size() > 2 && std::ranges::none_of(paths, isWebAddress))
        std::ranges::sort(paths, std::less(), [](const QString &path) {
            return VersionKey(withoutArchiveSuffix(baseName(path)));
        });
    if (!paths.isEmpty())
        open({paths});
}

void Tabs::closeTab(int index)
{
    // A workspace may refuse, as when it has unsaved edits.
    if (QWidget *workspace = widget(index); workspace && workspace->close()) {
        removeTab(index);
        workspace->deleteLater();
        retitle();
    }
}

QStringList Tabs::pathsBeingOpened() const
{
    return m_pending && m_pending->document()->loading()->isRunning() ? m_pendingPaths
                                                                      : QStringList();
}

bool Tabs::isSettled() const
{
    return (!m_pending || m_pending->isSettled()) && (!current() || current()->isSettled())
           && !Job::anyRunningIn(this);
}

// QTabWidget repaints all of a tab whenever any panel in it asks for a new layout.
bool Tabs::event(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest) {
        const QSize bar = tabBar()->isHidden() ? QSize() : tabBar()->sizeHint();
        if (std::exchange(m_barSize, bar) == bar) {
            updateGeometry();
            return true;
        }
    }
    return QTabWidget::event(event);
}

// Qt's own close button ignores the theme.
void Tabs::tabInserted(int index)
{
    QToolButton *close = closeButton(Tr::tr("Close this tab"));
    close->setObjectName("closeTab");
    close->setIconSize({11, 11});
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QToolButton::clicked, this,
            [this, page = widget(index)] { closeTab(indexOf(page)); });
    tabBar()->setTabButton(index, QTabBar::RightSide, close);
}

void Tabs::adopt(Workspace *workspace)
{
    m_pending = nullptr;
    Document *document = workspace->document();

    if (document->options().layout == Layout::Focus)
        document->setOptions({.layout = Layout::Focus,
                              .focus = document->analyzed() && document->analyzed()->change
                                           ? -1
                                           : document->selection()});
    setCurrentIndex(addTab(workspace, {}));
    retitle();
    if (document->opened().timeline && document->here().showsWholeRelease())
        workspace->timeline()->setFocus();
    else
        workspace->focusContent();
    connect(document, &Document::releaseChanged, this, &Tabs::retitle);
    connect(document, &Document::graphChanged, m_messages, [this, workspace] {
        m_messages->hide();
        if (workspace->document()->here().lacksOwnMap)
            offerToFindDocs(*m_messages, workspace);
    });
    connect(workspace, &Workspace::stateChanged, this, &Tabs::stateChanged);
    connect(document->pages(), &PageFinder::siteFound, this, [this, document] {
        if (document->pages()->canNameBoxesFromSite())
            m_messages->showNotice(Tr::tr("Pages now come from the site. Its #include lists can "
                                          "also name the boxes and make the includes certain."),
                                   {{Tr::tr("Load Its Includes"), [document = QPointer(document)] {
                                         if (document)
                                             document->pages()->nameBoxesFromSite();
                                     }}});
    });
    connect(workspace, &Workspace::message, m_messages,
            [this](const QString &text) { m_messages->showMessage(text); });
    if (std::ranges::count(document->opened().problems(), Problem::Cause::LeavesRoot,
                           &Problem::cause)
        > 0)
        offerLinks(*document->opened().request);
    else if (const Release &latest = document->opened().release(After);
             std::min(latest.countUnread(), int(latest.problems.size()))
             > std::max(1, latest.graph.size() / 10))
        m_messages->showMessage(
            Tr::tr("Much of this could not be read: the includes of %Ln file(s) are not known. The "
                   "list of problems in the status bar says why.",
                   nullptr, latest.countUnread()));
    else if (document->opened().release(After).input.tree.offersSources)
        m_messages->showNotice(
            Tr::tr("These are the Doxygen docs in this tree. It holds C or C++ sources too."),
            {{Tr::tr("Read the Sources"), [document = QPointer(document)] {
                  if (document)
                      document->changeRequest(
                          [](Request &request) { request.options.reading = Reading::Sources; });
              }}});
    connect(document, &Document::releaseChanged, this, [document] {
        if (const Request &request = *document->opened().request;
            request.options != OpenOptions() && !request.target)
            remember(request);
    });
}

void Tabs::offerWayOn(const Request &request, const Start &start, const Problem &problem)
{
    constexpr qsizetype mostOffered = 5;
    if (problem.cause == Problem::Cause::SeveralReleases && !request.isTimeline()) {
        // A dialog that opens before its window ends up behind it.
        window()->show();
        const ReleaseUse use = releaseUseOf(request.paths, problem.file);
        Request sources = request;
        sources.options.reading = Reading::Sources;
        if (problem.holdsSources)
            m_messages->showNotice(
                Tr::tr("This tree holds C or C++ sources as well as docs."),
                {{Tr::tr("Read the Sources"), [=, this] { open(sources, start); }}});
        chooseReleases(this, problem, use, [=, this](const QStringList &chosen) {
            Request next = request;
            if (use == ReleaseUse::Before || use == ReleaseUse::After)
                next.paths[use == ReleaseUse::Before ? Before : After] = chosen.first();
            else if (chosen.isEmpty())
                next = {.paths = request.paths.first(1),
                        .options = request.options,
                        .wantsTimeline = true};
            else
                next.paths = chosen;
            open(next, start);
        });
    } else if (problem.cause == Problem::Cause::Conflict && request.paths.size() == 1
               && !request.splitConflict) {
        Request split = request;
        split.splitConflict = true;
        m_messages->showMessage(
            problem.text(), {{Tr::tr("Compare its two sides"), [=, this] { open(split, start); }}});
    } else if (problem.cause == Problem::Cause::LeavesRoot) {
        offerLinks(request);
    } else if (!start.select.isEmpty() && !problem.choices.isEmpty()
               && problem.choices.size() <= mostOffered) {
        std::vector<MessageBar::Offer> offers;
        const std::vector<QString> names =
            shortestNames({problem.choices.begin(), problem.choices.end()});
        for (Start chosen = start; const QString &path : problem.choices) {
            chosen.select = path;
            offers.push_back({withoutMnemonic(printable(names[offers.size()])),
                              [=, this] { open(request, chosen); }});
        }
        m_messages->showMessage(problem.text(), offers);
    } else {
        const QString choices = problem.choices.join(QLatin1String(", "));
        m_messages->showMessage(choices.isEmpty()
                                    ? problem.text()
                                    : QStringLiteral("%1: %2").arg(problem.text(), choices));
    }
}

void Tabs::offerLinks(const Request &request)
{
    Request trusting = request;
    trusting.options.followLinks = true;
    m_messages->showMessage(
        Tr::tr("Symbolic links lead out of this folder. They were not followed."),
        {{Tr::tr("Follow them"), [=, this] { open(trusting); }}});
}

} // namespace incmap
