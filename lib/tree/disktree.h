#pragma once

#include "tree/filetree.h"

#include <filesystem>
#include <mutex>
#include <set>

namespace incmap {

/// A folder on disk.
class DiskTree final : public FileTree
{
public:
    /// A symbolic link that leads out of the folder is followed only with `followLinks`, or if it
    /// is `namedFile`, which the user asked for.
    explicit DiskTree(const QString &folder, bool followLinks = false, std::string namedFile = {});

    Result<std::vector<Entry>> list(std::string_view directory) const override;
    Result<QByteArray> readOrdinary(const std::string &path,
                                    qint64 atLeast = wholeFile) const override;
    std::optional<std::string> linkText(std::string_view path) const override;
    QString describe(std::string_view path) const override;
    FileTreePtr subtree(std::string_view directory) const override;
    QString localPath(std::string_view path) const override;

private:
    Result<QByteArray> readInside(const std::string &path, qint64 atLeast) const override;
    /// `flags` are for open().
    Result<QByteArray> readFile(const std::string &path, qint64 atLeast, int flags) const;
    /// Says why the last system call failed.
    tl::unexpected<Problem> unreadable(std::string_view path) const;
    std::filesystem::path onDisk(std::string_view path) const;
    bool holds(const std::filesystem::path &canonical) const;
    bool isPlainFolder(std::string_view path) const;
    /// The type of what the path leads to, if it may be followed.
    Result<std::filesystem::file_type> inspect(std::string_view path) const;

    QString m_folder;
    std::filesystem::path m_root;
    bool m_followLinks;
    std::string m_namedFile;
    mutable std::mutex m_mutex;
    /// Those with no link on the way. Following a path afresh takes the square of its depth.
    mutable std::set<std::string, std::less<>> m_plainFolders;
};

/// Reads a pipe or a device to its end, up to limits::fileBytes. "-" is standard input.
Result<QByteArray> readStream(const QString &path);

} // namespace incmap
