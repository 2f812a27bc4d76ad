#include "publish/sitecopy.h"

#include "base/tr.h"
#include "publish/pagepictures.h"
#include "tree/disktree.h"

#include <QDirIterator>

#include <filesystem>

namespace incmap {
namespace {

/// With the links followed in as much of it as exists.
QString realPathOf(const QString &path)
{
    std::error_code error;
    return QDir::cleanPath(QFile(std::filesystem::weakly_canonical(
                                     QFileInfo(path).filesystemAbsoluteFilePath(), error))
                               .fileName());
}

/// Null if it holds only what Incmap published.
QString strangerIn(const QString &folder)
{
    const PublishedList list = readPublishedList(*std::make_shared<DiskTree>(folder));
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden | QDir::System,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString name = QDir(folder).relativeFilePath(files.next());
        const std::string path = QFile::encodeName(name).toStdString();
        if (!list.added.contains(path) && !list.copied.contains(path) && path != publishedListName)
            return name;
    }
    return {};
}

Result<std::vector<std::string>> allFilesOf(const FileTree &tree)
{
    std::vector<std::string> files;
    for (std::vector<std::string> folders{{}}; !folders.empty();) {
        const std::string folder = std::move(folders.back());
        folders.pop_back();
        const Result<std::vector<FileTree::Entry>> entries = tree.list(folder);
        if (!entries)
            return failure(entries.error());
        for (const FileTree::Entry &entry : *entries) {
            // A link to a folder could lead round in a circle.
            if (entry.name != ".git" && (entry.isOrdinary || !entry.isDirectory))
                (entry.isDirectory ? folders : files).push_back(joinPath(folder, entry.name));
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace

Result<void> tryEachInParallel(std::size_t count, Progress &progress,
                               const std::function<Result<void>(std::size_t)> &work)
{
    std::vector<Result<void>> results(count);
    std::atomic<bool> hasFailed = false;
    forEachInParallel(count, progress, [&](std::size_t i) {
        if (!hasFailed)
            results[i] = work(i);
        if (!results[i])
            hasFailed = true;
    });
    const auto failed = std::ranges::find(results, false, &Result<void>::has_value);
    return failed != results.end()  ? *failed
           : progress.isCancelled() ? cancellation()
                                    : Result<void>();
}

SiteCopy::SiteCopy(FileTreePtr docs, const QString &folder)
    : m_docs(std::move(docs))
    , m_folder(folder)
    , m_scratch(folder + QLatin1String(".unfinished-XXXXXX"))
{}

Result<std::unique_ptr<SiteCopy>> SiteCopy::begin(const FileTreePtr &docs, const QString &folder)
{
    const QString real = realPathOf(folder);
    if (docs->isRemote() || docs->isExcerpt())
        return failure(docs->describe({}), 0,
                       Tr::tr("only docs in a folder, an archive or a revision can be published"));
    if (!readPublishedList(*docs).added.empty())
        return failure(docs->describe({}), 0,
                       Tr::tr("Incmap has published this; give it the docs as Doxygen wrote them"));
    if (const QString own = docs->localPath({});
        !own.isEmpty() && (liesIn(real, realPathOf(own)) || liesIn(realPathOf(own), real)))
        return failure(folder, 0, Tr::tr("the copy must lie apart from the docs"));
    if (QFileInfo::exists(real) && !QFileInfo(real).isDir())
        return failure(folder, 0, Tr::tr("this is not a folder"));
    if (const QString stranger = strangerIn(real); !stranger.isNull())
        return failure(folder, 0,
                       Tr::tr("this folder holds other files, such as %1").arg(stranger));
    QDir().mkpath(directoryOf(real));
    std::unique_ptr<SiteCopy> copy(new SiteCopy(docs, real));
    if (!copy->m_scratch.isValid())
        return failure(folder, 0, copy->m_scratch.errorString());
    return copy;
}

Result<void> SiteCopy::add(const std::string &path, const QByteArray &bytes)
{
    return write(path, bytes, m_list.added);
}

Result<void> SiteCopy::replace(const std::string &path, const QByteArray &bytes)
{
    return write(path, bytes, m_list.copied);
}

Result<void> SiteCopy::write(const std::string &path, const QByteArray &bytes,
                             std::set<std::string> &list)
{
    QFile file(m_scratch.filePath(QLatin1String("new/") + QFile::decodeName(bytesOf(path))));
    {
        const std::lock_guard lock(m_mutex);
        list.insert(path);
        QDir().mkpath(directoryOf(file.fileName()));
    }
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return failure(m_folder + u'/' + nameOfBytes(path), 0, file.errorString());
    return {};
}

Result<void> SiteCopy::copy(const std::string &path, const std::string &as)
{
    return m_docs->read(path).and_then([&](const QByteArray &bytes) { return replace(as, bytes); });
}

Result<void> SiteCopy::finish(Progress &progress)
{
    const Result<std::vector<std::string>> files = allFilesOf(*m_docs);
    if (!files)
        return failure(files.error());
    std::vector<std::pair<std::string, std::string>> copies;
    for (const std::string &path : *files) {
        if (!m_list.added.contains(path) && !m_list.copied.contains(path))
            copies.emplace_back(path, path);
        else if (m_list.added.contains(path) && path.ends_with(".svg")
                 && !std::ranges::binary_search(*files, nameOfDisplaced(path)))
            copies.emplace_back(path, nameOfDisplaced(path));
    }
    return tryEachInParallel(copies.size(), progress,
                             [&](std::size_t i) { return copy(copies[i].first, copies[i].second); })
        .and_then([this] { return add(std::string(publishedListName), m_list.text()); })
        .and_then([this]() -> Result<void> {
            // The scratch folder takes an older site with it.
            const QString old = m_scratch.filePath(QStringLiteral("old"));
            if ((!QFileInfo::exists(m_folder) || QDir().rename(m_folder, old))
                && QDir().rename(m_scratch.filePath(QStringLiteral("new")), m_folder))
                return {};
            QDir().rename(old, m_folder);
            return failure(m_folder, 0, Tr::tr("this folder could not be replaced"));
        });
}

} // namespace incmap
