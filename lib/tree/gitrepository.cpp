#include "tree/gitrepository.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/tr.h"
#include "tree/gitprogram.h"
#include "tree/looseobjects.h"

#include <QDir>

#include <mutex>

namespace incmap {

namespace {

/// libgit2 reads only some of the places and forms in which safe.directory can be set.
bool gitTrusts(const QString &folder)
{
    return runGit(folder, {QStringLiteral("rev-parse"), QStringLiteral("--git-dir")},
                  GitEnvironment::Inherited)
        .has_value();
}

/// libgit2's own reading of the environment refuses GIT_WORK_TREE, which git sets for its hooks.
int loadRepository(Repository &repository, const QString &folder)
{
    static std::mutex ownerValidation;
    const std::scoped_lock lock(ownerValidation);
    const QString named = qEnvironmentVariable("GIT_DIR");
    const QByteArray start =
        (named.isEmpty() ? folder : QDir(folder).absoluteFilePath(named)).toUtf8();
    const QByteArray ceilings = qgetenv("GIT_CEILING_DIRECTORIES");
    unsigned flags =
        named.isEmpty() ? 0 : GIT_REPOSITORY_OPEN_NO_SEARCH | GIT_REPOSITORY_OPEN_NO_DOTGIT;
    if (int across = 0;
        git_config_parse_bool(
            &across, qEnvironmentVariable("GIT_DISCOVERY_ACROSS_FILESYSTEM").toUtf8().constData())
            == 0
        && across != 0)
        flags |= GIT_REPOSITORY_OPEN_CROSS_FS;
    const auto load = [&] {
        return repository.load(git_repository_open_ext, start.constData(), flags,
                               ceilings.constData());
    };
    int status = load();
    if (status == GIT_EOWNER && gitTrusts(folder)) {
        git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 0);
        status = load();
        git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 1);
    }
    return status;
}

void addObjectFolders(git_repository *repository, const QString &folder)
{
    GitPtr<git_odb, git_odb_free> objects;
    if (objects.load(git_repository_odb, repository) != 0)
        return;
    QStringList all{QString::fromUtf8(git_repository_commondir(repository))
                    + QLatin1String("objects")};
    // A hook that runs during a push finds the new objects only through these.
    const QString named = qEnvironmentVariable("GIT_OBJECT_DIRECTORY") + QDir::listSeparator()
                          + qEnvironmentVariable("GIT_ALTERNATE_OBJECT_DIRECTORIES");
    for (const QString &path : named.split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        all << QDir(folder).absoluteFilePath(path);
        git_odb_add_disk_alternate(objects.get(), all.last().toUtf8().constData());
    }
    addLooseObjectReader(objects.get(), all);
}

bool usesSha1(git_repository *repository)
{
    GitPtr<git_config, git_config_free> config;
    const char *format = nullptr;
    return config.load(git_repository_config_snapshot, repository) != 0
           || git_config_get_string(&format, config.get(), "extensions.objectformat") != 0
           || std::string_view(format) == "sha1";
}

} // namespace

QString gitError()
{
    const git_error *error = git_error_last();
    return error ? QString::fromUtf8(error->message) : QString();
}

void startLibgit2()
{
    [[maybe_unused]] static const int started = [] {
        git_libgit2_init();
        // Hashing every blob again would cost more than reading it; zlib still checks the data.
        git_libgit2_opts(GIT_OPT_ENABLE_STRICT_HASH_VERIFICATION, 0);
        // By default a folder of over 100 entries is inflated again for each path through it.
        git_libgit2_opts(GIT_OPT_SET_CACHE_OBJECT_LIMIT, GIT_OBJECT_TREE, std::size_t(16) << 20);
        // None of these changes how objects are read, and the object format is checked below.
        std::array extensions{"objectformat", "partialclone", "preciousobjects",
                              "relativeworktrees", "worktreeconfig"};
        return git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions.data(), extensions.size());
    }();
}

Problem unreadableObject(int status)
{
    if (status != GIT_ENOTFOUND)
        return {{}, 0, Tr::tr("cannot be read: %1").arg(gitError())};
    return {{},
            0,
            Tr::tr("this object is missing from the repository; if it is a partial "
                   "clone, fetch it with \"git fetch --refetch --no-filter\""),
            Problem::Cause::NotFetched};
}

Result<QByteArray> readBlob(git_odb *objects, const git_oid &id)
{
    std::size_t size = 0;
    git_object_t type = GIT_OBJECT_ANY;
    if (const int status = git_odb_read_header(&size, &type, objects, &id))
        return failure(unreadableObject(status));
    if (size > std::size_t(limits::fileBytes))
        return tooLarge({}, limits::fileBytes);
    GitPtr<git_odb_object, git_odb_object_free> object;
    if (const int status = object.load(git_odb_read, objects, &id))
        return failure(unreadableObject(status));
    return QByteArray(static_cast<const char *>(git_odb_object_data(object.get())),
                      qsizetype(git_odb_object_size(object.get())));
}

Result<Repository> openRepository(const QString &path)
{
    startLibgit2();
    const QString folder = path.isEmpty() ? QStringLiteral(".") : path;
    Repository repository;
    const int status = loadRepository(repository, folder);
    if (status == GIT_EOWNER)
        return failure(folder, 0,
                       Tr::tr("this repository belongs to another user; git's setting "
                              "safe.directory can allow it"));
    if (status == GIT_ENOTFOUND)
        return failure(folder, 0, Tr::tr("not a git repository: %1").arg(gitError()));
    // Older versions of libgit2 open such a repository, and newer ones refuse it.
    if (status == 0 ? !usesSha1(repository.get()) : gitError().contains(u"'sha256'"))
        return failure(folder, 0,
                       Tr::tr("this repository uses SHA-256, which libgit2 cannot read; open a "
                              "checkout, or the output of \"git archive\""));
    if (status != 0)
        return failure(folder, 0,
                       Tr::tr("libgit2 cannot read this repository: %1").arg(gitError()));
    addObjectFolders(repository.get(), folder);
    return repository;
}

std::string pathInTree(const QString &top, const QString &folder, const QString &path)
{
    const QString first = path.section(u'/', 0, 0);
    if ((first != u"." && first != u"..") || top.isEmpty())
        return cleanPath(path.toStdString());
    const QString prefix = QDir(top).relativeFilePath(QDir(folder).canonicalPath());
    return cleanPath(joinPath(prefix.startsWith(u"..") ? std::string() : prefix.toStdString(),
                              path.toStdString()));
}

Result<GitObject> findRevision(git_repository *repository, const QString &revision)
{
    // libgit2 knows "@" for HEAD only by itself.
    const bool startsAtHead =
        revision.startsWith(u"@~") || revision.startsWith(u"@^") || revision.startsWith(u"@@{");
    const QByteArray spelt =
        (startsAtHead ? QLatin1String("HEAD") + revision.mid(1) : revision).toUtf8();
    GitObject object;
    if (object.load(git_revparse_single, repository, spelt.constData()) == 0)
        return object;
    const QString cause = gitError();
    return failure(revision, 0,
                   git_repository_is_shallow(repository) == 1
                       ? Tr::tr("no such revision in this shallow clone; git fetch --unshallow "
                                "brings the rest")
                       : Tr::tr("no such revision: %1").arg(cause));
}

QString shortIdOf(const git_oid &id)
{
    constexpr int length = 10;
    return QString::fromLatin1(git_oid_tostr_s(&id), length);
}

QString workingTreeOf(git_repository *repository, const QString &folder)
{
    const QString top = qEnvironmentVariable("GIT_WORK_TREE",
                                             QString::fromUtf8(git_repository_workdir(repository)));
    return top.isEmpty() ? QString() : QDir(QDir(folder).filePath(top)).canonicalPath();
}

} // namespace incmap
