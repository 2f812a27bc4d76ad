#include "files/lastchange.h"

#include "files/docsroot.h"
#include "files/foldersource.h"
#include "formats/doxygennames.h"

#include <QDateTime>
#include <QFileInfo>

namespace incmap {

qint64 lastChangeOf(const QStringList &paths, const Progress &progress)
{
    qint64 last = 0;
    // Unlike the time of modification, a copy cannot carry this one over from the past.
    const auto note = [&last](const QString &path) {
        if (const QDateTime changed = QFileInfo(path).metadataChangeTime(); changed.isValid())
            last = std::max(last, changed.toMSecsSinceEpoch());
    };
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
