#pragma once

#include "base/problem.h"
#include "base/progress.h"
#include "base/textfile.h"

#include <QByteArray>
#include <QDeadlineTimer>

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace incmap {

class ParseCache;
class FileTree;
using FileTreePtr = std::shared_ptr<const FileTree>;

/// Equal for files with equal bytes.
using ContentId = std::array<unsigned char, 20>;

/// A tree of files. Paths are relative, slash-separated bytes, since a name need not be
/// valid UTF-8. No path reaches outside the tree. Safe to use from any thread.
class FileTree : public std::enable_shared_from_this<FileTree>
{
public:
    struct Entry
    {
        std::string name;
        bool isDirectory = false;
        /// False for a link, a pipe or a device.
        bool isOrdinary = true;
        /// Git ignores it, or it is another repository.
        bool isForeign = false;
        /// It lists as empty unless it is checked out.
        bool isSubmodule = false;

        bool operator==(const Entry &) const = default;
    };

    static constexpr qint64 wholeFile = -1;

    FileTree() = default;
    virtual ~FileTree() = default;
    Q_DISABLE_COPY_MOVE(FileTree)

    /// The entries of one directory, in no order.
    virtual Result<std::vector<Entry>> list(std::string_view directory) const = 0;
    /// The file, or at least its first `atLeast` bytes.
    Result<QByteArray> read(std::string_view path, qint64 atLeast = wholeFile) const;
    /// The same for a file that list() gave as ordinary, in such folders. It may skip checks.
    virtual Result<QByteArray> readOrdinary(const std::string &path,
                                            qint64 atLeast = wholeFile) const;
    /// What a symbolic link says. Nothing if it is none, or stands for what it leads to.
    virtual std::optional<std::string> linkText(std::string_view path) const;
    /// The whole file, unpacked and decoded.
    Result<TextFile> readText(std::string_view path) const;
    /// How to name the file to the user. Except for a patch, the name opens it again.
    virtual QString describe(std::string_view path) const = 0;

    /// A directory as a tree of its own.
    virtual FileTreePtr subtree(std::string_view directory) const;
    /// The path on disk; null if the file is not a file of its own there.
    virtual QString localPath(std::string_view path) const;
    /// Whether only some lines of the file are known.
    virtual bool isPartial(std::string_view path) const;
    /// True for a patch, where a file that is not listed may still exist.
    virtual bool isExcerpt() const;
    /// Of a file or a folder. Only git knows it without reading them.
    virtual std::optional<ContentId> contentId(std::string_view path) const;
    /// Null unless this is one release of a history that is being read.
    virtual ParseCache *parseCache() const;

    /// True for a site, where each file costs a request, and list() gives only the pages.
    virtual bool isRemote() const;
    /// Makes reading these files quick, whether that will succeed or fail. Only a site needs it.
    void prefetch(const std::vector<std::string> &paths, Progress &progress) const;
    /// The same where nobody can cancel: what has not come in a few seconds fails. A site does this
    /// by itself for a file that is read unannounced.
    void prefetchBriefly(const std::vector<std::string> &paths) const;
    /// What both call, and a source that wraps another passes on.
    virtual void fetch(const std::vector<std::string> &paths, Progress &progress,
                       QDeadlineTimer deadline) const;

protected:
    /// `path` is clean, and inside the tree.
    virtual Result<QByteArray> readInside(const std::string &path, qint64 atLeast) const = 0;
    /// The clean form of a path, unless it leads out of the tree.
    static Result<std::string> confined(std::string_view path);
    tl::unexpected<Problem> missing(std::string_view path) const;
    /// What the path stands for, if it is a symbolic link that stays in the tree; else itself.
    Result<std::string> behindLinks(const std::string &path) const;
};

/// That which git would give these bytes.
ContentId contentIdOf(QByteArrayView bytes);

/// That of a file, which is read if need be. Nothing if it cannot be.
std::optional<ContentId> contentOfFile(const FileTree &source, std::string_view path);

/// A path with the symbolic links in it followed, as far as they stay in the tree.
std::string realPathIn(const FileTree &source, std::string_view path);

/// How to name to the user a path that may be "-".
QString describeStream(const QString &path);

} // namespace incmap
