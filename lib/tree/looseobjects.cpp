#include "tree/looseobjects.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/tr.h"

#include <QDir>

#if __has_include(<git2/sys/errors.h>) // Since libgit2 1.8.
#include <git2/sys/errors.h>
#endif
#include <git2/sys/odb_backend.h>
#include <zlib.h>

namespace incmap {
namespace {

struct LooseObjects : git_odb_backend
{
    QStringList folders;
};

/// With its header, "blob 12\0". Nothing if it is damaged.
std::optional<QByteArray> inflatedObject(const QByteArray &packed)
{
    const auto inflateInto = [&packed](QByteArray &out) {
        auto size = uLongf(out.size());
        return uncompress(reinterpret_cast<Bytef *>(out.data()), &size,
                          reinterpret_cast<const Bytef *>(packed.constData()), packed.size())
                   == Z_OK
               && size == uLongf(out.size());
    };
    constexpr int longestHeader = 32;
    QByteArray bytes(longestHeader, '\0');
    inflateInto(bytes);
    const QByteArray header = bytes.left(bytes.indexOf('\0'));
    const qint64 size = header.mid(header.indexOf(' ') + 1).toLongLong();
    if (size < 0 || size > limits::fileBytes)
        return std::nullopt;
    bytes.resize(header.size() + 1 + size);
    return inflateInto(bytes) ? std::optional(bytes) : std::nullopt;
}

int readObjectFile(QFile &file, void **data, std::size_t *size, git_object_t *type,
                   git_odb_backend *backend)
{
    const std::optional<QByteArray> bytes = inflatedObject(file.readAll());
    *type = bytes ? git_object_string2type(bytes->left(bytes->indexOf(' ')).constData())
                  : GIT_OBJECT_INVALID;
    if (*type == GIT_OBJECT_INVALID) {
        git_error_set_str(
            GIT_ERROR_ODB,
            qUtf8Printable(
                Tr::tr("the git object %1 is damaged or cut short").arg(file.fileName())));
        return GIT_ERROR;
    }
    const qsizetype start = bytes->indexOf('\0') + 1;
    *size = bytes->size() - start;
    // With the zero byte that libgit2 expects after the data.
    *data = git_odb_backend_data_alloc(backend, *size + 1);
    if (!*data)
        return GIT_ERROR;
    std::memcpy(*data, bytes->constData() + start, *size + 1);
    return 0;
}

int readLooseObject(void **data, std::size_t *size, git_object_t *type, git_odb_backend *backend,
                    const git_oid *id)
{
    const QString name = QString::fromLatin1(git_oid_tostr_s(id)).insert(2, u'/');
    for (const QString &folder : std::as_const(static_cast<LooseObjects *>(backend)->folders)) {
        if (QFile file(folder + u'/' + name); file.open(QIODevice::ReadOnly))
            return readObjectFile(file, data, size, type, backend);
    }
    return GIT_PASSTHROUGH;
}

/// Only checks them, and leaves it to libgit2 to say whether the prefix is ambiguous.
int checkLooseObjects(git_oid * /*found*/, void **data, std::size_t *size, git_object_t *type,
                      git_odb_backend *backend, const git_oid *prefix, std::size_t length)
{
    const QString start = QString::fromLatin1(git_oid_tostr_s(prefix), qsizetype(length));
    for (const QString &folder : std::as_const(static_cast<LooseObjects *>(backend)->folders)) {
        for (const QFileInfo &entry : QDir(folder + u'/' + start.left(2))
                                          .entryInfoList({start.mid(2) + u'*'}, QDir::Files)) {
            QFile file(entry.filePath());
            if (!file.open(QIODevice::ReadOnly))
                continue;
            if (const int status = readObjectFile(file, data, size, type, backend))
                return status;
            git_odb_backend_data_free(backend, std::exchange(*data, nullptr));
        }
    }
    return GIT_PASSTHROUGH;
}

} // namespace

void addLooseObjectReader(git_odb *objects, QStringList folders)
{
    constexpr qsizetype mostFolders = 64;
    for (qsizetype i = 0; i < std::min(folders.size(), mostFolders); ++i) {
        QFile alternates(folders[i] + QLatin1String("/info/alternates"));
        while ((alternates.isOpen() || alternates.open(QIODevice::ReadOnly)) && !alternates.atEnd())
            folders
                << QDir(folders[i]).filePath(QString::fromUtf8(alternates.readLine()).trimmed());
    }
    auto reader = std::make_unique<LooseObjects>();
    git_odb_init_backend(reader.get(), GIT_ODB_BACKEND_VERSION);
    reader->folders = std::move(folders);
    reader->read = readLooseObject;
    reader->read_prefix = checkLooseObjects;
    reader->free = [](git_odb_backend *backend) { delete static_cast<LooseObjects *>(backend); };
    constexpr int beforeAllOthers = 100;
    if (git_odb_add_backend(objects, reader.get(), beforeAllOthers) == 0)
        std::ignore = reader.release();
}

} // namespace incmap
