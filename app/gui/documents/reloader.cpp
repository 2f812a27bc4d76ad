#include "gui/documents/reloader.h"

#include <QFileInfo>

namespace incmap {

Reloader::Reloader(Document *document)
    : QObject(document)
    , m_document(document)
{
    // Doxygen writes thousands of files; wait until it has stopped.
    constexpr int quietMilliseconds = 400;
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(quietMilliseconds);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet,
            qOverload<>(&QTimer::start));
    connect(&m_quiet, &QTimer::timeout, this, &Reloader::reloadWhenIdle);
    connect(document, &Document::sheetChanged, this, &Reloader::watch);
    // A file that was replaced has lost its watch, even if it could not be read.
    connect(document, &Document::failed, this, &Reloader::watch);
    watch();
}

void Reloader::setPaused(bool paused)
{
    m_paused = paused;
    m_quiet.stop();
    watch();
}

void Reloader::watch()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (m_paused || !m_document->isOpen())
        return;
    const Content &content = m_document->content();
    QStringList paths;
    for (const QString &path : content.request.paths) {
        if (!content.request.target && QFileInfo(path).isFile())
            paths.append(path);
    }
    for (const Side side : {Before, After}) {
        if (!content.releases[side])
            continue;
        const Release &release = content.release(side);
        paths.append(release.input.source->localPath(release.input.file));
        if (const SheetPtr &sheet = m_document->sheet(); sheet && sheet->indexes[side] >= 0)
            paths.append(release.input.source->localPath(
                release.catalog.graphs()[sheet->indexes[side]].mainFile()));
    }
    paths.removeAll(QString());
    paths.removeDuplicates();
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

void Reloader::reloadWhenIdle()
{
    if (m_document->loading()->isRunning())
        m_quiet.start();
    else
        m_document->reload();
}

} // namespace incmap
