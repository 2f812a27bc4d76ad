#include "tree/disktree.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/tr.h"

#include <QDir>
#include <QFile>
#include <QScopeGuard>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace incmap {
namespace {

namespace fs = std::filesystem;

fs::path pathOfBytes(std::string_view bytes)
{
    return std::u8string(bytes.begin(), bytes.end());
}

QString messageOf(const std::error_code &error)
{
    return Tr::tr("cannot be read: %1").arg(QString::fromLocal8Bit(error.message().c_str()));
}

} // namespace

DiskTree::DiskTree(const QString &folder, bool followLinks, std::string namedFile)
    : m_folder(QDir::cleanPath(folder))
    , m_root(QFileInfo(folder).filesystemCanonicalFilePath())
    , m_followLinks(followLinks)
    , m_namedFile(std::move(namedFile))
{}

Result<std::vector<FileTree::Entry>> DiskTree::list(std::string_view directory) const
{
    if (const Result<fs::file_type> type = inspect(directory); !type)
        return failure(type.error());
    // A std::filesystem::directory_iterator takes twice as long, since it splits each path.
    const std::unique_ptr<DIR, int (*)(DIR *)> folder(opendir(onDisk(directory).c_str()), closedir);
    if (!folder)
        return unreadable(directory);
    std::vector<Entry> entries;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this stream.
    for (const dirent *entry = nullptr; (errno = 0, entry = readdir(folder.get()));) {
        const std::string name = static_cast<const char *>(entry->d_name);
        if (name == "." || name == "..")
            continue;
        if (entry->d_type == DT_REG || entry->d_type == DT_DIR) {
            entries.push_back({name, entry->d_type == DT_DIR});
            continue;
        }
        // A broken link is listed as a file, so that reading it reports the fault.
        std::error_code ignored;
        const fs::path full = onDisk(joinPath(directory, name));
        const fs::file_status own = fs::symlink_status(full, ignored);
        entries.push_back(
            {name, fs::is_directory(full, ignored), is_regular_file(own) || is_directory(own)});
    }
    if (errno != 0)
        return unreadable(directory);
    return entries;
}

std::optional<std::string> DiskTree::linkText(std::string_view path) const
{
    std::error_code error;
    const fs::path full = onDisk(path);
    const std::u8string text = fs::read_symlink(full, error).generic_u8string();
    if (error)
        return std::nullopt;
    if (const fs::path target = m_followLinks ? fs::canonical(full, error) : fs::path();
        !target.empty() && !holds(target))
        return std::nullopt;
    return std::string(text.begin(), text.end());
}

QString DiskTree::describe(std::string_view path) const
{
    if (m_folder == u"." && !path.empty())
        return fromUtf8(path);
    return fromUtf8(joinPath(m_folder.toStdString(), path));
}

FileTreePtr DiskTree::subtree(std::string_view directory) const
{
    if (directory.empty())
        return shared_from_this();
    return std::make_shared<DiskTree>(describe(directory), m_followLinks);
}

QString DiskTree::localPath(std::string_view path) const
{
    const std::string clean = cleanPath(path);
    if (path.starts_with('/') || !inspect(clean))
        return {};
    return QDir(m_root).filePath(fromUtf8(clean));
}

Result<QByteArray> DiskTree::readInside(const std::string &path, qint64 atLeast) const
{
    // A file at the top that is no link needs no checks, which take a tenth of the time for docs.
    if (!m_root.empty() && !contains(path, "/")) {
        if (Result<QByteArray> bytes = readFile(path, atLeast, O_NOFOLLOW))
            return bytes;
    }
    const Result<fs::file_type> type = inspect(path);
    if (!type)
        return failure(type.error());
    if (*type != fs::file_type::regular)
        return failure(describe(path), 0, Tr::tr("this is not an ordinary file"));
    return readOrdinary(path, atLeast);
}

Result<QByteArray> DiskTree::readOrdinary(const std::string &path, qint64 atLeast) const
{
    return readFile(path, atLeast, 0);
}

Result<QByteArray> DiskTree::readFile(const std::string &path, qint64 atLeast, int flags) const
{
    // Without O_NONBLOCK, opening a pipe would wait for its writer.
    const int file = open((m_root.native() + '/' + path).c_str(),
                          O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY | flags);
    if (file < 0)
        return unreadable(path);
    const auto closer = qScopeGuard([file] { close(file); });
    struct stat status = {};
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return failure(describe(path), 0, Tr::tr("this is not an ordinary file"));
    if (atLeast == wholeFile && status.st_size > limits::fileBytes)
        return tooLarge(describe(path), limits::fileBytes);
    QByteArray bytes(atLeast == wholeFile ? status.st_size
                                          : std::min<qint64>(atLeast, status.st_size),
                     Qt::Uninitialized);
    for (qsizetype done = 0; done < bytes.size();) {
        const ssize_t count = ::read(file, bytes.data() + done, bytes.size() - done);
        if (count < 0)
            return unreadable(path);
        if (count == 0)
            bytes.resize(done);
        done += count;
    }
    return bytes;
}

tl::unexpected<Problem> DiskTree::unreadable(std::string_view path) const
{
    const std::error_code error(errno, std::generic_category());
    return failure(describe(path), 0, messageOf(error));
}

fs::path DiskTree::onDisk(std::string_view path) const
{
    return m_root / pathOfBytes(path);
}

bool DiskTree::holds(const fs::path &canonical) const
{
    return std::ranges::mismatch(m_root, canonical).in1 == m_root.end();
}

bool DiskTree::isPlainFolder(std::string_view path) const
{
    const std::scoped_lock lock(m_mutex);
    return path.empty() || m_plainFolders.contains(path);
}

Result<fs::file_type> DiskTree::inspect(std::string_view path) const
{
    if (m_root.empty())
        return missing({});
    if (const Result<std::string> inside = confined(path); !inside)
        return failure(inside.error());
    std::error_code error;
    const fs::path full = onDisk(path);
    const fs::file_type type = fs::symlink_status(full, error).type();
    if (type == fs::file_type::not_found)
        return missing(path);
    if (!error && type != fs::file_type::symlink && isPlainFolder(directoryOf(path))) {
        if (const std::scoped_lock lock(m_mutex); type == fs::file_type::directory)
            m_plainFolders.emplace(path);
        return type;
    }

    const fs::path target = fs::canonical(full, error);
    if (error)
        return failure(describe(path), 0, messageOf(error));
    if (!holds(target) && !m_followLinks && path != m_namedFile) {
        return failure(describe(path), 0,
                       Tr::tr("this symbolic link leads out of the folder that was opened; "
                              "--follow-links allows that"),
                       Problem::Cause::LeavesRoot);
    }
    return fs::status(target, error).type();
}

Result<QByteArray> readStream(const QString &path)
{
    QFile file(path);
    const bool isStandardInput = path == u"-";
    const QString name = describeStream(path);
    if (!(isStandardInput ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return failure(name, 0, Tr::tr("cannot be read: %1").arg(file.errorString()));
    QByteArray bytes;
    for (QByteArray block; !(block = file.read(limits::mebibyte)).isEmpty(); bytes += block) {
        if (bytes.size() + block.size() > limits::fileBytes)
            return tooLarge(name, limits::fileBytes);
    }
    if (file.error() != QFile::NoError)
        return failure(name, 0, Tr::tr("cannot be read: %1").arg(file.errorString()));
    return bytes;
}

} // namespace incmap
