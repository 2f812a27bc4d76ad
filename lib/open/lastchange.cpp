#include "open/lastchange.h"

#include "doxygen/docsroot.h"
#include "maps/doxygennames.h"
#include "tree/disktree.h"

#include <QDateTime>
#include <QFileInfo>

namespace incmap {

namespace {

qint64 changeTimeOf(const QString &path)
{
    // Unlike the time of modification, a copy cannot carry this one over from the past.
    const QDateTime changed = QFileInfo(path).metadataChangeTime();
    return changed.isValid() ? changed.toMSecsSinceEpoch() : 0;
}

/// A folder changes when a file comes or goes.
qint64 lastChangeBelow(const QString &root, const std::vector<std::string> &paths,
                       const Progress &progress)
{
    qint64 last = 0;
    for (std::size_t i = 0; i < paths.size() && !progress.isCancelled(); ++i)
        last = std::max(last, changeTimeOf(root + u'/' + fromUtf8(paths[i])));
    return last;
}

} // namespace

qint64 lastChangeOf(const QStringList &paths, const Progress &progress)
{
    qint64 last = 0;
    const auto note = [&last](const QString &path) { last = std::max(last, changeTimeOf(path)); };
    for (const QString &path : paths) {
        note(QFileInfo::exists(path) ? path : QFileInfo(path).path());
        const Result<DocsListing> docs =
            QFileInfo(path).isDir() ? listDocs(DiskTree(path)) : DocsListing();
        for (std::size_t i = 0; docs && i < docs->paths.size() && !progress.isCancelled(); ++i) {
            const DocName::Type type = parseDocName(baseName(docs->paths[i])).type;
            if (type != DocName::Type::Unknown && type != DocName::Type::PlainSvg)
                note(path + u'/' + fromUtf8(docs->paths[i]));
        }
    }
    return last;
}

qint64 lastChangeOfSources(const Release &release, const Progress &progress)
{
    const QString root = release.input.source->localPath({});
    return root.isEmpty() ? 0
                          : std::max(lastChangeBelow(root, release.sources.paths, progress),
                                     lastChangeBelow(root, release.sources.watched, progress));
}

QStringList watchedPathsOf(const Release &release)
{
    const Input &input = release.input;
    QStringList paths;
    if (input.tree.project && QFileInfo::exists(input.tree.project->name))
        paths.append(input.tree.project->name);
    if (input.isSources()) {
        if (QFileInfo(input.tree.compileCommands).isFile())
            paths.append(input.tree.compileCommands);
        return paths;
    }
    paths.append(input.source->localPath(input.file));
    // One map depends on its folder only if that holds its pages.
    if (std::ranges::any_of(release.graph.files, &File::isListed))
        paths.append(input.source->localPath({}));
    return paths;
}

} // namespace incmap
