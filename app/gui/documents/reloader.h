#pragma once

#include "gui/documents/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace incmap {

/// Reloads a document when its files change on disk. It is a child of the document.
class Reloader final : public QObject
{
    Q_OBJECT

public:
    explicit Reloader(Document *document);

    /// While paused, as during editing, changes on disk are ignored.
    void setPaused(bool paused);

private:
    void watch();
    void reloadWhenIdle();

    Document *m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    bool m_paused = false;
};

} // namespace incmap
