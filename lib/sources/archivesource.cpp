#include "sources/archivesource.h"

#include "formats/doxygennames.h"
#include "model/limits.h"
#include "model/tr.h"
#include "sources/docsroot.h"
#include "sources/memorysource.h"

#include <QFile>

#include <archive.h>
#include <archive_entry.h>
#include <zstd.h>

namespace incmap {
namespace {

/// A tar cannot be read out of order, so entries are kept, compressed to about a sixth.
struct Packed
{
    QByteArray bytes;
    qint64 size = 0;
    std::string linkTarget;
    bool isLink = false;
};
using PackedFiles = std::map<std::string, Packed, std::less<>>;

class ArchiveSource final : public Source
{
public:
    ArchiveSource(QString path, PackedFiles files)
        : m_path(std::move(path))
        , m_files(std::move(files))
    {}

    Result<std::vector<Entry>> list(std::string_view directory) const override
    {
        std::vector<Entry> entries = entriesIn(m_files, directory);
        if (entries.empty() && !directory.empty())
            return missing(directory);
        return entries;
    }

    QString describe(std::string_view path) const override
    {
        return fromUtf8(joinPath(m_path.toStdString(), path));
    }

private:
    Result<QByteArray> readInside(const std::string &path, qint64 /*atLeast*/) const override
    {
        constexpr int mostLinks = 8;
        auto file = m_files.find(path);
        if (file == m_files.end())
            return missing(path);
        for (int links = 0; file->second.isLink; ++links) {
            file = m_files.find(file->second.linkTarget);
            if (file == m_files.end() || links == mostLinks)
                return failure(describe(path), 0, Tr::tr("this link leads to no file of the docs"));
        }
        const Packed &packed = file->second;
        if (packed.size > limits::fileBytes)
            return tooLarge(describe(path), limits::fileBytes);
        QByteArray bytes(packed.size, Qt::Uninitialized);
        ZSTD_decompress(bytes.data(), bytes.size(), packed.bytes.constData(), packed.bytes.size());
        return bytes;
    }

    QString m_path;
    PackedFiles m_files;
};

class ArchiveReader
{
public:
    ArchiveReader(const QString &path, std::string_view directory, Progress &progress)
        : m_file(path)
        , m_directory(directory)
        , m_progress(progress)
    {
        archive_read_support_format_tar(m_archive.get());
        archive_read_support_format_zip(m_archive.get());
        archive_read_support_format_7zip(m_archive.get());
        archive_read_support_filter_gzip(m_archive.get());
        archive_read_support_filter_bzip2(m_archive.get());
        archive_read_support_filter_xz(m_archive.get());
        archive_read_support_filter_zstd(m_archive.get());
    }

    Result<PackedFiles> read()
    {
        if (!m_file.open(QIODevice::ReadOnly))
            return failure(m_file.fileName(), 0,
                           Tr::tr("cannot be read: %1").arg(m_file.errorString()));
        if (archive_read_open_fd(m_archive.get(), m_file.handle(), blockSize) != ARCHIVE_OK)
            return failure(damaged());
        m_progress.expect(m_file.size() / blockSize);

        archive_entry *entry = nullptr;
        for (int count = 0;; ++count) {
            const int status = archive_read_next_header(m_archive.get(), &entry);
            if (status == ARCHIVE_EOF)
                return std::move(m_files);
            if (status < ARCHIVE_WARN)
                return failure(damaged());
            if (count == limits::archiveEntries) {
                return failure(m_file.fileName(), 0,
                               Tr::tr("too many entries: the limit is %1").arg(count));
            }
            if (const Result<void> done = readEntry(entry); !done)
                return failure(done.error());
        }
    }

private:
    static constexpr int blockSize = 1 << 16;

    Problem damaged() const
    {
        return {m_file.fileName(), 0,
                Tr::tr("the archive is damaged or cut short: %1")
                    .arg(QString::fromUtf8(archive_error_string(m_archive.get())))};
    }

    bool isWanted(const std::string &path) const
    {
        const bool inside = m_directory.empty() || path.starts_with(m_directory + '/');
        return inside && !path.starts_with("../") && !baseName(path).starts_with("._")
               && parseDocName(baseName(path)).type != DocName::Type::Unknown;
    }

    Result<void> readEntry(archive_entry *entry)
    {
        const char *name = archive_entry_pathname(entry);
        name = name ? name : archive_entry_pathname_utf8(entry);
        const std::string path = cleanPath(name ? name : "");
        const qint64 declared = archive_entry_size(entry);
        if (declared > limits::archiveExpandedBytes)
            return expandsTooFar();
        const bool keep = isWanted(path) && archive_entry_filetype(entry) != AE_IFDIR;

        Packed packed;
        if (const char *target = archive_entry_hardlink(entry)) {
            packed = {{}, 0, cleanPath(target), true};
        } else if (const char *relative = archive_entry_symlink(entry)) {
            const std::string linked = cleanPath(joinPath(directoryOf(path), relative));
            const bool inside = *relative != '/' && linked.starts_with(docsRootOf(path));
            packed = {{}, 0, inside ? linked : std::string(), true};
        } else if (const Result<void> done =
                       readData(packed, keep && declared <= limits::fileBytes);
                   !done) {
            return done;
        }
        if (keep) {
            m_kept += packed.bytes.size() + qint64(path.size());
            m_files[path] = std::move(packed);
        }
        if (m_kept > limits::archiveKeptBytes)
            return tooLarge(m_file.fileName(), limits::archiveKeptBytes);
        return {};
    }

    /// Entries that are not kept are read too: only so does a bomb show itself in time.
    Result<void> readData(Packed &packed, bool keep)
    {
        m_buffer.resize(0);
        for (;;) {
            const qsizetype used = keep ? m_buffer.size() : 0;
            m_buffer.resize(used + blockSize);
            const la_ssize_t count =
                archive_read_data(m_archive.get(), m_buffer.data() + used, blockSize);
            if (count < 0)
                return failure(damaged());
            m_buffer.resize(used + count);
            if (count == 0)
                break;
            packed.size += count;
            keep = keep && packed.size < limits::fileBytes - blockSize;
            if (const Result<void> allowed = account(count); !allowed)
                return allowed;
        }
        if (!keep) {
            packed.size = limits::fileBytes + 1;
            return {};
        }
        packed.bytes.resize(qsizetype(ZSTD_compressBound(m_buffer.size())));
        packed.bytes.resize(qsizetype(ZSTD_compressCCtx(m_compressor.get(), packed.bytes.data(),
                                                        packed.bytes.size(), m_buffer.constData(),
                                                        m_buffer.size(), 1)));
        packed.bytes.squeeze();
        return {};
    }

    Result<void> account(qint64 count)
    {
        m_expanded += count;
        const qint64 consumed = archive_filter_bytes(m_archive.get(), -1);
        if (const qint64 blocks = consumed / blockSize; blocks > m_blocksReported)
            m_progress.advance(blocks - std::exchange(m_blocksReported, blocks));
        if (m_progress.isCancelled())
            return cancellation();
        const bool tooDense =
            m_expanded > limits::fileBytes && m_expanded > m_file.size() * limits::archiveRatio;
        if (tooDense || m_expanded > limits::archiveExpandedBytes)
            return expandsTooFar();
        return {};
    }

    tl::unexpected<Problem> expandsTooFar() const
    {
        return failure(m_file.fileName(), 0,
                       Tr::tr("the archive expands too far: the limit is %1 times its size, and "
                              "%2 MiB")
                           .arg(limits::archiveRatio)
                           .arg(limits::archiveExpandedBytes / limits::mebibyte));
    }

    QFile m_file;
    std::string m_directory;
    Progress &m_progress;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(),
                                                                     &archive_read_free};
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> m_compressor{ZSTD_createCCtx(),
                                                                      &ZSTD_freeCCtx};
    PackedFiles m_files;
    QByteArray m_buffer;
    qint64 m_expanded = 0;
    qint64 m_kept = 0;
    qint64 m_blocksReported = 0;
};

} // namespace

Result<SourcePtr> openArchive(const QString &path, std::string_view directory, Progress &progress)
{
    Result<PackedFiles> files = ArchiveReader(path, directory, progress).read();
    if (!files)
        return failure(files.error());
    return std::make_shared<ArchiveSource>(path, std::move(*files));
}

} // namespace incmap
