#include "gui/window/mainwindow.h"

#include "base/tr.h"
#include "gui/documents/outofmemory.h"
#include "gui/documents/timetravel.h"
#include "gui/look/icons.h"
#include "gui/look/widgets.h"
#include "gui/window/addressdialog.h"
#include "gui/window/editmode.h"
#include "gui/window/menus.h"
#include "gui/window/searchbox.h"
#include "gui/window/statusline.h"
#include "gui/window/toolbar.h"
#include "gui/window/welcomepage.h"

#include <QClipboard>
#include <QDragEnterEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace incmap {
namespace {

QStringList droppedPaths(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
        else if (isWebAddress(url.toString()))
            paths.append(url.toString());
    }
    return paths.isEmpty() ? addressesIn(data.text()) : paths;
}

/// The screen that a window was left on may be gone, or smaller.
void moveOntoScreen(QWidget &window)
{
    constexpr int titleBar = 48;
    if (window.isMaximized() || window.isFullScreen())
        return;
    const QScreen *screen = QGuiApplication::screenAt(window.geometry().center());
    const QRect room = (screen ? screen : QGuiApplication::primaryScreen())->availableGeometry();
    window.resize(window.size().boundedTo(room.size() - QSize(0, titleBar)));
    if (!room.contains(window.geometry()))
        window.move(room.center() - window.rect().center() - QPoint(0, titleBar / 2));
}

} // namespace

MainWindow::MainWindow()
{
    setWindowIcon(themedIcon(QStringLiteral("incmap")));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    auto *search = new SearchBox(m_tabs);
    makeMenus(search);
    m_actions->refresh();
    addToolBar(makeToolBar(*m_actions, search));
    addToolBarBreak();
    addToolBar(m_editMode->toolBar());
    setStatusBar(m_status = new StatusLine(*m_actions));

    auto *welcome = new WelcomePage({action("openFolder"), action("open"), action("openAddress"),
                                     action("compare"), action("openSample")});
    m_pages->addWidget(welcome);
    m_pages->addWidget(m_tabs);
    setCentralWidget(new QWidget);
    QVBoxLayout *layout = makeStack(centralWidget());
    layout->addWidget(m_messages);
    layout->addWidget(m_pages, 1);

    connect(welcome, &WelcomePage::recentChosen, this, [this](const Settings::Recent &entry) {
        m_tabs->open({entry.paths, entry.options});
    });
    connect(m_tabs, &Tabs::stateChanged, this, &MainWindow::refresh);
    connect(m_tabs, &Tabs::workspaceCreated, this, [this](Workspace *workspace) {
        m_status->watch(workspace->document()->loading());
        m_status->watch(workspace->document()->reloading());
        m_status->watch(workspace->document()->pages()->findingSite());
        m_status->watch(workspace->document()->declarations()->comparing());
        m_status->watch(workspace->document()->declarations()->indexing());
        m_status->watch(workspace->timeTravel()->reading());
        m_status->watch(workspace->canvas()->arranging());
        m_status->watch(workspace->projectPane()->arranging());
        m_status->watch(workspace->projectPane()->costing());
        connect(workspace->document(), &Document::noticed, m_status,
                [this](const QString &text) { m_status->showMessage(text); });
        connect(workspace->canvas()->view(), &ZoomView::cameraMoved, m_status,
                &StatusLine::showZoom);
        connect(workspace->projectPane()->overview(), &ZoomView::cameraMoved, m_status,
                &StatusLine::showZoom);
    });
    if (!restoreGeometry(Settings().layout(QStringLiteral("window")).toByteArray()))
        resize(preferredSize);
    moveOntoScreen(*this);
    styleWindow(this);
    refresh();
}

void MainWindow::reportLackOfMemory()
{
    QString text = Tr::tr("There was not enough memory to finish that. Close some tabs or other "
                          "programs, and try again.");
    bool hasEdits = false;
    for (EditSession *session : findChildren<EditSession *>()) {
        hasEdits = hasEdits || session->isModified();
        session->keepAutosave();
    }
    if (hasEdits)
        text += u' ' + Tr::tr("Your unsaved edits are still there.");
    m_messages->showMessage(text);
    emit ranOutOfMemory();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!droppedPaths(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_tabs->openAll(droppedPaths(*event->mimeData()));
    event->accept();
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Paste)
        && !addressesIn(QGuiApplication::clipboard()->text()).isEmpty())
        action("openClipboard")->trigger();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton)
        action(event->button() == Qt::BackButton ? "back" : "forward")->trigger();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    for (int left = m_tabs->count(); left > 0; --left) {
        m_tabs->closeTab(left - 1);
        if (m_tabs->count() == left) {
            event->ignore();
            return;
        }
    }
    Settings().setLayout(QStringLiteral("window"), saveGeometry());
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == outOfMemoryEvent)
        reportLackOfMemory();
    // Later, since applying a theme sends events of its own.
    if (event->type() == QEvent::ThemeChange)
        QTimer::singleShot(0, this, [] { applyTheme(Settings().theme()); });
    return QMainWindow::event(event);
}

void MainWindow::makeMenus(SearchBox *search)
{
    QList<QMenu *> menus;
    const auto addMenu = [&](const QString &title) {
        return menus.emplace_back(menuBar()->addMenu(title));
    };
    fillFileMenu(addMenu(Tr::tr("&File")), *m_actions, m_messages);
    fillEditMenu(addMenu(Tr::tr("&Edit")), *m_actions, m_messages, search);
    fillViewMenu(addMenu(Tr::tr("&View")), *m_actions, m_messages);
    fillGoMenu(addMenu(Tr::tr("&Go")), *m_actions, search);
    fillCompareMenu(addMenu(Tr::tr("&Compare")), *m_actions);
    m_editMode = new EditMode(m_actions, m_messages, menus[0], menus[1]);
    fillHelpMenu(addMenu(Tr::tr("&Help")), *m_actions);
    m_actions->adoptMenus(menus);
}

void MainWindow::refresh()
{
    const Workspace *workspace = m_tabs->current();
    const Editor *editor = m_tabs->currentEditor();
    m_pages->setCurrentIndex(workspace || editor ? 1 : 0);
    QString title = workspace ? workspace->document()->opened().title()
                    : editor  ? editor->title()
                              : QString();
    // Qt reads "[*]" in a title as a placeholder.
    title.remove(QLatin1String("[*]"));
    setWindowTitle(title.isEmpty() ? QStringLiteral("Incmap")
                                   : QStringLiteral("%1 – Incmap").arg(title));
    m_status->refresh();
}

} // namespace incmap
