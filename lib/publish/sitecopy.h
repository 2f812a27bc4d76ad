#pragma once

#include "doxygen/publishedlist.h"

#include <QTemporaryDir>

#include <mutex>

namespace incmap {

/// A site that is built beside its folder, and takes that folder's place whole or not at all.
class SiteCopy
{
public:
    /// Refuses a folder that holds anything but a site which Incmap published, and one that lies in
    /// the docs or around them.
    static Result<std::unique_ptr<SiteCopy>> begin(const FileTreePtr &docs, const QString &folder);

    /// These two are safe from any thread. The first writes a file that the docs do not have.
    Result<void> add(const std::string &path, const QByteArray &bytes);
    Result<void> replace(const std::string &path, const QByteArray &bytes);
    /// Copies the rest of the docs, and puts the site in its place.
    Result<void> finish(Progress &progress);

private:
    SiteCopy(FileTreePtr docs, const QString &folder);

    Result<void> write(const std::string &path, const QByteArray &bytes,
                       std::set<std::string> &list);
    Result<void> copy(const std::string &path, const std::string &as);

    FileTreePtr m_docs;
    QString m_folder;
    QTemporaryDir m_scratch;
    std::mutex m_mutex;
    PublishedList m_list;
};

/// Runs `work` for 0 to count - 1 in parallel, and gives the first failure in that order.
Result<void> tryEachInParallel(std::size_t count, Progress &progress,
                               const std::function<Result<void>(std::size_t)> &work);

} // namespace incmap
