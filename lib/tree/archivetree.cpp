#include "tree/archivetree.h"

#include "base/limits.h"
#include "base/tr.h"
#include "tree/memorytree.h"

#include <QFile>

#include <archive.h>
#include <archive_entry.h>
#include <zstd.h>

#include <clocale>
#include <cstring>
#include <set>
#include <utility>

namespace incmap {
namespace {

/// A tar cannot be read out of order, so entries are kept, compressed to about a sixth.
struct Packed
{
    /// Of a symbolic link, what it says.
    QByteArray bytes;
    qint64 size = 0;
    /// Of a hard link: the entry that has the bytes.
    std::string sameAs;
    bool isSymbolic = false;
};
using PackedFiles = std::map<std::string, Packed, std::less<>>;
using PathSet = std::set<std::string>;

class ArchiveTree final : public FileTree
{
public:
    ArchiveTree(QString path, PackedFiles files)
        : m_path(std::move(path))
        , m_files(std::move(files))
    {}

    Result<std::vector<Entry>> list(std::string_view directory) const override
    {
        std::vector<Entry> entries = entriesIn(m_files, directory);
        if (entries.empty() && !directory.empty())
            return missing(directory);
        for (Entry &entry : entries) {
            const auto file = m_files.find(joinPath(directory, entry.name));
            entry.isOrdinary = entry.isDirectory || !file->second.isSymbolic;
        }
        return entries;
    }

    std::optional<std::string> linkText(std::string_view path) const override
    {
        const auto file = m_files.find(path);
        if (file == m_files.end() || !file->second.isSymbolic)
            return std::nullopt;
        return file->second.bytes.toStdString();
    }

    QString describe(std::string_view path) const override
    {
        return fromUtf8(joinPath(m_path.toStdString(), path));
    }

private:
    Result<QByteArray> readInside(const std::string &path, qint64 /*atLeast*/) const override
    {
        const Result<std::string> real = behindLinks(path);
        if (!real)
            return failure(real.error());
        auto file = m_files.find(*real);
        if (file == m_files.end())
            return missing(path);
        if (!file->second.sameAs.empty())
            file = m_files.find(file->second.sameAs);
        if (file == m_files.end() || file->second.isSymbolic || !file->second.sameAs.empty())
            return failure(describe(path), 0, Tr::tr("this link leads to no file here"));
        const Packed &packed = file->second;
        if (packed.size > limits::fileBytes)
            return tooLarge(describe(path), limits::fileBytes);
        QByteArray bytes(packed.size, Qt::Uninitialized);
        const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(),
                                                 packed.bytes.constData(), packed.bytes.size());
        if (ZSTD_isError(size)) {
            return failure(describe(path), 0,
                           Tr::tr("cannot be read: %1").arg(fromUtf8(ZSTD_getErrorName(size))));
        }
        return bytes;
    }

    QString m_path;
    PackedFiles m_files;
};

bool isPastExpansionLimit(qint64 expanded, qint64 packed)
{
    return expanded > limits::archiveExpandedBytes
           || (expanded > limits::fileBytes && expanded > packed * limits::archiveRatio);
}

/// libarchive gives names in the encoding of the thread's locale, and none that do not fit it.
class Utf8Locale
{
public:
    Utf8Locale() = default;
    Q_DISABLE_COPY_MOVE(Utf8Locale)
#ifdef Q_OS_UNIX
    ~Utf8Locale()
    {
        uselocale(m_previous);
        if (m_utf8)
            freelocale(m_utf8);
    }

private:
    locale_t m_utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t m_previous = uselocale(m_utf8);
#endif
};

class ArchiveReader
{
public:
    /// Keeps what lies under `directory`, and the entries in `extra`.
    ArchiveReader(const QString &path, std::string_view directory, PathTest isNeeded, PathSet extra,
                  Progress &progress)
        : m_file(path)
        , m_directory(directory)
        , m_isNeeded(isNeeded)
        , m_extra(std::move(extra))
        , m_progress(progress)
    {
        archive_read_support_format_tar(m_archive.get());
        archive_read_support_format_zip(m_archive.get());
        archive_read_support_format_7zip(m_archive.get());
        archive_read_support_filter_gzip(m_archive.get());
        archive_read_support_filter_bzip2(m_archive.get());
        archive_read_support_filter_xz(m_archive.get());
        archive_read_support_filter_zstd(m_archive.get());
        ZSTD_CCtx_setParameter(m_compressor.get(), ZSTD_c_compressionLevel, 1);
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
            if (status == ARCHIVE_EOF && lacksEndMark())
                return failure(m_file.fileName(), 0, Tr::tr("the archive is cut short"));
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
    enum class Keep { Nothing, Text, All };

    Problem damaged() const
    {
        return {m_file.fileName(), 0,
                Tr::tr("the archive is damaged or cut short: %1")
                    .arg(QString::fromUtf8(archive_error_string(m_archive.get())))};
    }

    /// libarchive accepts a tar that breaks off between two entries.
    bool lacksEndMark() const
    {
        return (archive_format(m_archive.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR
               && archive_filter_bytes(m_archive.get(), 0)
                      == archive_read_header_position(m_archive.get());
    }

    bool isWanted(const std::string &path) const
    {
        if (m_extra.contains(path))
            return true;
        const bool inside = m_directory.empty() || path.starts_with(m_directory + '/');
        return inside && !path.starts_with("../") && !baseName(path).starts_with("._")
               && !contains('/' + path, "/.git/");
    }

    Result<void> readEntry(archive_entry *entry)
    {
        const char *name = archive_entry_pathname(entry);
        name = name ? name : archive_entry_pathname_utf8(entry);
        if (!name)
            return failure(damaged());
        const std::string path = cleanPath(name);
        const qint64 declared = archive_entry_size(entry);
        if (declared > limits::archiveExpandedBytes
            || isPastExpansionLimit(m_expanded + declared, m_file.size()))
            return expandsTooFar();
        const bool keep = isWanted(path) && archive_entry_filetype(entry) != AE_IFDIR;
        const bool isNeeded = m_isNeeded(path);
        const Keep how = !keep || declared > limits::fileBytes           ? Keep::Nothing
                         : isNeeded                                      ? Keep::All
                         : m_keptOfOthers < limits::archiveKeptBytes / 4 ? Keep::Text
                                                                         : Keep::Nothing;

        Packed packed;
        if (const char *target = archive_entry_hardlink(entry)) {
            packed = {{}, 0, cleanPath(target)};
        } else if (const char *relative = archive_entry_symlink(entry)) {
            packed = {relative, 0, {}, true};
        } else if (const Result<void> done = readData(packed, how); !done) {
            return done;
        }
        if (keep && (isNeeded || packed.size <= limits::fileBytes)) {
            (isNeeded ? m_kept : m_keptOfOthers) += packed.bytes.size();
            m_kept += qint64(path.size() + packed.sameAs.size());
            m_files[path] = std::move(packed);
        }
        if (m_kept > limits::archiveKeptBytes)
            return tooLarge(m_file.fileName(), limits::archiveKeptBytes);
        // Headers can be a bomb too.
        return account(qint64(std::strlen(name)));
    }

    /// Entries that are not kept are read too: only so does a bomb show itself in time.
    Result<void> readData(Packed &packed, Keep how)
    {
        bool keep = how != Keep::Nothing;
        ZSTD_CCtx_reset(m_compressor.get(), ZSTD_reset_session_only);
        for (bool ended = false; !ended;) {
            const la_ssize_t count = archive_read_data(m_archive.get(), m_block.data(), blockSize);
            if (count < 0)
                return failure(damaged());
            ended = count == 0;
            packed.size += count;
            keep = keep && packed.size <= limits::fileBytes
                   && (how == Keep::All || !std::memchr(m_block.data(), 0, count));
            if (keep)
                compress(count, ended ? ZSTD_e_end : ZSTD_e_continue, packed.bytes);
            if (const Result<void> allowed = account(count); !allowed)
                return allowed;
        }
        if (!keep)
            packed = {{}, limits::fileBytes + 1};
        packed.bytes.squeeze();
        return {};
    }

    void compress(std::size_t count, ZSTD_EndDirective directive, QByteArray &into)
    {
        ZSTD_inBuffer in{m_block.data(), count, 0};
        for (bool more = true; more;) {
            ZSTD_outBuffer out{m_compressed.data(), m_compressed.size(), 0};
            const std::size_t left = ZSTD_compressStream2(m_compressor.get(), &out, &in, directive);
            into.append(m_compressed.data(), qsizetype(out.pos));
            more = !ZSTD_isError(left) && (directive == ZSTD_e_end ? left > 0 : in.pos < in.size);
        }
    }

    Result<void> account(qint64 count)
    {
        m_expanded += count;
        const qint64 consumed = archive_filter_bytes(m_archive.get(), -1);
        if (const qint64 blocks = consumed / blockSize; blocks > m_blocksReported)
            m_progress.advance(blocks - std::exchange(m_blocksReported, blocks));
        if (m_progress.isCancelled())
            return cancellation();
        if (isPastExpansionLimit(m_expanded, consumed))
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
    PathTest m_isNeeded;
    PathSet m_extra;
    Progress &m_progress;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(),
                                                                     &archive_read_free};
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> m_compressor{ZSTD_createCCtx(),
                                                                      &ZSTD_freeCCtx};
    PackedFiles m_files;
    std::vector<char> m_block = std::vector<char>(blockSize);
    std::vector<char> m_compressed = std::vector<char>(blockSize);
    qint64 m_expanded = 0;
    qint64 m_kept = 0;
    qint64 m_keptOfOthers = 0;
    qint64 m_blocksReported = 0;
};

} // namespace

Result<FileTreePtr> openArchive(const QString &path, std::string_view directory, PathTest isNeeded,
                                Progress &progress)
{
    [[maybe_unused]] const Utf8Locale locale;
    Result<PackedFiles> files = ArchiveReader(path, directory, isNeeded, {}, progress).read();
    if (!files)
        return failure(files.error());
    // Releases that share their unchanged files hold hard links to entries that were passed over.
    PathSet passedOver;
    for (const auto &[name, packed] : *files) {
        if (!packed.sameAs.empty() && !files->contains(packed.sameAs))
            passedOver.insert(packed.sameAs);
    }
    if (!passedOver.empty()) {
        files->clear();
        files = ArchiveReader(path, directory, isNeeded, std::move(passedOver), progress).read();
    }
    if (!files)
        return failure(files.error());
    return std::make_shared<ArchiveTree>(path, std::move(*files));
}

} // namespace incmap
