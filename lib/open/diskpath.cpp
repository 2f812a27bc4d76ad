#include "open/pathkinds.h"

#include "base/tr.h"
#include "doxygen/docsroot.h"
#include "maps/doxygennames.h"
#include "maps/filekind.h"
#include "tree/archivetree.h"
#include "tree/disktree.h"

#include <QDir>

namespace incmap {
namespace {

/// A link to a map opens it where it lies, with its own docs around it.
QString withLinkResolved(const QString &path)
{
    const QFileInfo info(path);
    const QString target = info.isSymLink() ? info.canonicalFilePath() : QString();
    return isGraphFile(baseName(target).toStdString()) ? target : path;
}

Result<Located> openFile(const QString &path, const std::string &inner, const OpenOptions &options,
                         Progress &progress)
{
    const QFileInfo info(withLinkResolved(path));
    const std::string absolute = QDir::cleanPath(info.absoluteFilePath()).toStdString();
    const std::string file = cleanPath(absolute.substr(docsRootOf(absolute).size()));
    const QString root = contains(file, "/") ? info.path() + QStringLiteral("/../..") : info.path();
    const auto folder = std::make_shared<DiskTree>(root, options.followLinks, file);

    constexpr qint64 enoughToTell = 4096;
    const Result<QByteArray> start = folder->read(file, enoughToTell);
    if (!start)
        return failure(start.error());
    if (isArchive(viewOf(*start))) {
        const bool namesFile = parseDocName(baseName(inner)).type != DocName::Type::Unknown;
        const auto isNeeded = [](std::string_view entry) {
            return parseDocName(baseName(entry)).type != DocName::Type::Unknown || isCodeFile(entry)
                   || baseName(entry) == projectFileName;
        };
        return openArchive(path, namesFile ? docsRootOf(inner) : inner, isNeeded, progress)
            .and_then([&](const FileTreePtr &tree) {
                return openInTree({.source = tree, .isWholeArchive = true}, inner);
            });
    }
    // A bitmap stands for the graph beside it.
    const bool isBitmap = parseDocName(baseName(file)).type == DocName::Type::Bitmap;
    if (!isBitmap && (!start->startsWith('<') || start->startsWith("<<"))) {
        const Result<QByteArray> bytes = folder->read(file);
        if (!bytes)
            return failure(bytes.error());
        if (std::optional<Result<Target>> patch = openIfPatch(*bytes, path, inner))
            return asLocated(*patch);
    }
    if (!inner.empty())
        return failure(path, 0, Tr::tr("this is neither a folder nor an archive"));
    return Target{{folder, file}, {}};
}

} // namespace

std::optional<Result<Located>> locateOnDisk(const QString &path, const OpenOptions &options,
                                            Progress &progress)
{
    const QFileInfo info(path);
    if (info.isDir())
        return Tree{std::make_shared<DiskTree>(path, options.followLinks),
                    info.canonicalFilePath()};
    if (info.isFile() || (info.isSymLink() && !info.exists()))
        return openFile(path, {}, options, progress);
    for (qsizetype end = 1; end < path.size(); ++end) {
        if ((path[end] == u'/' || path[end] == u':') && QFileInfo(path.left(end)).isFile())
            return openFile(path.left(end), cleanPath(path.mid(end + 1).toStdString()), options,
                            progress);
    }
    return std::nullopt;
}

} // namespace incmap
