#include "files/lastchange.h"

#include "files/docsroot.h"
#include "files/foldersource.h"
#include "formats/doxygennames.h"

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

} // namespace

qint64 lastChangeBelow(const QString &root, const std::vector<std::string> &paths,
                       const Progress &progress)
{
    qint64 last = 0;
    for (std::size_t i = 0; i < paths.size() && !progress.isCancelled(); ++i)
        last = std::max(last, changeTimeOf(root + u'/' + fromUtf8(paths[i])));
    return last;
}

qint64 lastChangeOf(const QStringList &paths, const Progress &progress)
{
    qint64 last = 0;
    const auto note = [&last](const QString &path) { last = std::max(last, changeTimeOf(path)); };
    for (const QString &path : paths) {
        note(QFileInfo::exists(path) ? path : QFileInfo(path).path());
        const Result<DocsListing> docs =
            QFileInfo(path).isDir() ? listDocs(FolderSource(path)) : DocsListing();
        for (std::size_t i = 0; docs && i < docs->paths.size() && !progress.isCancelled(); ++i) {
            const DocName::Type type = parseDocName(baseName(docs->paths[i])).type;
            if (type != DocName::Type::Unknown && type != DocName::Type::PlainSvg)
                note(path + u'/' + fromUtf8(docs->paths[i]));
        }
    }
    return last;
}

} // namespace incmap
