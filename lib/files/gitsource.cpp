#include "files/gitsource.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/tr.h"
#include "files/docsroot.h"

#include <git2.h>

#include <map>
#include <mutex>

#include <QDir>
#include <QProcess>

namespace incmap {
namespace {

template<typename T, void (*release)(T *)>
struct GitDeleter
{
    void operator()(T *object) const { release(object); }
};

/// Owns a libgit2 object, and can be passed where libgit2 writes one.
template<typename T, void (*release)(T *)>
class GitPtr : public std::unique_ptr<T, GitDeleter<T, release>>
{
public:
    template<typename Function, typename... Arguments>
    int load(Function function, Arguments... arguments)
    {
        T *object = nullptr;
        const int status = function(&object, arguments...);
        this->reset(object);
        return status;
    }
};

using Repository = GitPtr<git_repository, git_repository_free>;
using GitObject = GitPtr<git_object, git_object_free>;
using GitTree = GitPtr<git_tree, git_tree_free>;

QString gitError()
{
    const git_error *error = git_error_last();
    return error ? QString::fromUtf8(error->message) : QString();
}

/// libgit2 reads only some of the places and forms in which safe.directory can be set.
bool gitTrusts(const QString &folder)
{
    QProcess git;
    git.start(QStringLiteral("git"), {QStringLiteral("-C"), folder, QStringLiteral("rev-parse"),
                                      QStringLiteral("--git-dir")});
    return git.waitForFinished() && git.exitStatus() == QProcess::NormalExit && git.exitCode() == 0;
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

/// A hook that runs during a push finds the new objects only through these.
void addObjectFolders(git_repository *repository, const QString &folder)
{
    const QString folders = qEnvironmentVariable("GIT_OBJECT_DIRECTORY") + QDir::listSeparator()
                            + qEnvironmentVariable("GIT_ALTERNATE_OBJECT_DIRECTORIES");
    GitPtr<git_odb, git_odb_free> objects;
    for (const QString &path : folders.split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        if (objects || objects.load(git_repository_odb, repository) == 0)
            git_odb_add_disk_alternate(objects.get(),
                                       QDir(folder).absoluteFilePath(path).toUtf8().constData());
    }
}

bool usesSha1(git_repository *repository)
{
    GitPtr<git_config, git_config_free> config;
    const char *format = nullptr;
    return config.load(git_repository_config_snapshot, repository) != 0
           || git_config_get_string(&format, config.get(), "extensions.objectformat") != 0
           || std::string_view(format) == "sha1";
}

Result<Repository> openRepository(const QString &path)
{
    [[maybe_unused]] static const int started = [] {
        git_libgit2_init();
        // Hashing every blob again would cost more than reading it; zlib still checks the data.
        git_libgit2_opts(GIT_OPT_ENABLE_STRICT_HASH_VERIFICATION, 0);
        // None of these changes how objects are read, and the object format is checked below.
        std::array extensions{"objectformat", "partialclone", "preciousobjects",
                              "relativeworktrees", "worktreeconfig"};
        return git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions.data(), extensions.size());
    }();
    const QString folder = path.isEmpty() ? QStringLiteral(".") : path;
    Repository repository;
    const int status = loadRepository(repository, folder);
    if (status == GIT_EOWNER)
        return failure(folder, 0,
                       Tr::tr("this repository belongs to another user; git's setting "
                              "safe.directory can allow it"));
    if (status == GIT_ENOTFOUND)
        return failure(folder, 0, Tr::tr("not a git repository: %1").arg(gitError()));
    if (status != 0)
        return failure(folder, 0,
                       Tr::tr("libgit2 cannot read this repository: %1").arg(gitError()));
    if (!usesSha1(repository.get()))
        return failure(folder, 0,
                       Tr::tr("this repository uses SHA-256, which libgit2 cannot read; open a "
                              "checkout, or the output of \"git archive\""));
    addObjectFolders(repository.get(), folder);
    return repository;
}

/// As in git, "./" and "../" start from the current folder, and any other path from the top.
std::string pathInTree(git_repository *repository, const QString &folder, const QString &path)
{
    const QString first = path.section(u'/', 0, 0);
    const QString top = qEnvironmentVariable("GIT_WORK_TREE",
                                             QString::fromUtf8(git_repository_workdir(repository)));
    if ((first != u"." && first != u"..") || top.isEmpty())
        return cleanPath(path.toStdString());
    const QDir here(folder);
    const QString prefix =
        QDir(QDir(here.filePath(top)).canonicalPath()).relativeFilePath(here.canonicalPath());
    return cleanPath(joinPath(prefix.startsWith(u"..") ? std::string() : prefix.toStdString(),
                              path.toStdString()));
}

class GitSource final : public Source
{
public:
    GitSource(Repository repository, const git_oid &root, QString revision)
        : m_repository(std::move(repository))
        , m_root(root)
        , m_revision(std::move(revision))
    {
        m_objects.load(git_repository_odb, m_repository.get());
    }

    Result<std::vector<Entry>> list(std::string_view directory) const override
    {
        const Result<const git_tree *> tree = treeAt(directory);
        if (!tree)
            return failure(tree.error());
        std::vector<Entry> entries;
        for (std::size_t i = 0; i < git_tree_entrycount(*tree); ++i) {
            const git_tree_entry *entry = git_tree_entry_byindex(*tree, i);
            if (git_tree_entry_type(entry) != GIT_OBJECT_COMMIT) {
                entries.push_back(
                    {git_tree_entry_name(entry), git_tree_entry_type(entry) == GIT_OBJECT_TREE});
            }
        }
        return entries;
    }

    QString describe(std::string_view path) const override
    {
        return m_revision + u':' + fromUtf8(path);
    }

private:
    Result<QByteArray> readInside(const std::string &path, qint64 /*atLeast*/) const override
    {
        constexpr int mostLinks = 8;
        std::string current = path;
        for (int links = 0; links < mostLinks; ++links) {
            const Result<const git_tree *> tree = treeAt(directoryOf(current));
            if (!tree)
                return failure(tree.error());
            const git_tree_entry *entry =
                git_tree_entry_byname(*tree, std::string(baseName(current)).c_str());
            if (!entry || git_tree_entry_type(entry) != GIT_OBJECT_BLOB)
                return missing(path);
            Result<QByteArray> bytes = blob(*git_tree_entry_id(entry), path);
            if (!bytes || git_tree_entry_filemode(entry) != GIT_FILEMODE_LINK)
                return bytes;
            current = cleanPath(joinPath(directoryOf(current), viewOf(*bytes)));
            if (bytes->startsWith('/') || docsRootOf(current) != docsRootOf(path))
                break;
        }
        return failure(describe(path), 0, Tr::tr("this link leads to no file of the docs"));
    }

    Result<QByteArray> blob(const git_oid &id, std::string_view path) const
    {
        std::size_t size = 0;
        git_object_t type = GIT_OBJECT_ANY;
        if (const int status = git_odb_read_header(&size, &type, m_objects.get(), &id))
            return unreadable(status, path);
        if (size > std::size_t(limits::fileBytes))
            return tooLarge(describe(path), limits::fileBytes);
        GitPtr<git_odb_object, git_odb_object_free> object;
        if (const int status = object.load(git_odb_read, m_objects.get(), &id))
            return unreadable(status, path);
        return QByteArray(static_cast<const char *>(git_odb_object_data(object.get())),
                          qsizetype(git_odb_object_size(object.get())));
    }

    /// Trees are kept: libgit2 does not cache one as large as a docs folder.
    Result<const git_tree *> treeAt(std::string_view directory) const
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_trees.find(directory); known != m_trees.end())
            return known->second.get();
        GitTree tree;
        int status = tree.load(git_tree_lookup, m_repository.get(), &m_root);
        for (std::string_view rest = directory; status == 0 && !rest.empty();) {
            const std::string name(rest.substr(0, rest.find('/')));
            rest.remove_prefix(std::min(rest.size(), name.size() + 1));
            const git_tree_entry *entry = git_tree_entry_byname(tree.get(), name.c_str());
            if (!entry || git_tree_entry_type(entry) != GIT_OBJECT_TREE)
                return missing(directory);
            const git_oid id = *git_tree_entry_id(entry);
            status = tree.load(git_tree_lookup, m_repository.get(), &id);
        }
        if (status != 0)
            return unreadable(status, directory);
        return m_trees.emplace(directory, std::move(tree)).first->second.get();
    }

    tl::unexpected<Problem> unreadable(int status, std::string_view path) const
    {
        if (status != GIT_ENOTFOUND)
            return failure(describe(path), 0, Tr::tr("cannot be read: %1").arg(gitError()));
        return failure(describe(path), 0,
                       Tr::tr("this object is missing from the repository; if it is a partial "
                              "clone, fetch it with \"git fetch --refetch --no-filter\""),
                       Problem::Cause::NotFetched);
    }

    Repository m_repository;
    GitPtr<git_odb, git_odb_free> m_objects;
    git_oid m_root;
    QString m_revision;
    mutable std::mutex m_mutex;
    mutable std::map<std::string, GitTree, std::less<>> m_trees;
};

const git_commit *asCommit(const GitObject &object)
{
    return reinterpret_cast<const git_commit *>(object.get());
}

std::vector<Revision> namedRevisions(git_repository *repository)
{
    std::vector<std::pair<git_time_t, Revision>> dated;
    GitPtr<git_reference_iterator, git_reference_iterator_free> references;
    GitPtr<git_reference, git_reference_free> reference;
    references.load(git_reference_iterator_new, repository);
    while (references && reference.load(git_reference_next, references.get()) == 0) {
        const bool isTag = git_reference_is_tag(reference.get()) != 0;
        const bool isBranch = git_reference_is_branch(reference.get()) != 0
                              || git_reference_is_remote(reference.get()) != 0;
        GitObject commit;
        if ((!isTag && !isBranch)
            || commit.load(git_reference_peel, reference.get(), GIT_OBJECT_COMMIT) != 0) {
            continue;
        }
        std::string_view message = git_commit_message(asCommit(commit));
        dated.emplace_back(git_commit_time(asCommit(commit)),
                           Revision{isTag ? Revision::Kind::Tag : Revision::Kind::Branch,
                                    QString::fromUtf8(git_reference_shorthand(reference.get())),
                                    fromUtf8(takeLine(message))});
    }
    std::sort(dated.begin(), dated.end(), [](const auto &a, const auto &b) {
        return std::tie(a.second.kind, b.first, b.second.name)
               < std::tie(b.second.kind, a.first, a.second.name);
    });
    std::vector<Revision> revisions;
    revisions.reserve(dated.size());
    for (auto &entry : dated)
        revisions.push_back(std::move(entry.second));
    return revisions;
}

} // namespace

qsizetype endOfRevision(const QString &text)
{
    int braces = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == u':' && braces == 0)
            return at;
        braces = std::max(0, braces + int(text[at] == u'{') - int(text[at] == u'}'));
    }
    return -1;
}

Result<RevisionPath> openRevision(const QString &repository, const QString &revisionAndPath)
{
    const QString revision = revisionAndPath.left(endOfRevision(revisionAndPath));
    // libgit2 knows "@" for HEAD only by itself.
    const bool startsAtHead =
        revision.startsWith(u"@~") || revision.startsWith(u"@^") || revision.startsWith(u"@@{");
    const QByteArray spelt =
        (startsAtHead ? QLatin1String("HEAD") + revision.mid(1) : revision).toUtf8();
    Result<Repository> opened = openRepository(repository);
    if (!opened)
        return failure(opened.error());
    GitObject object;
    GitObject commit;
    if (object.load(git_revparse_single, opened->get(), spelt.constData()) != 0)
        return failure(revision, 0, Tr::tr("no such revision: %1").arg(gitError()));
    git_oid tree = *git_object_id(object.get());
    if (commit.load(git_object_peel, object.get(), GIT_OBJECT_COMMIT) == 0)
        tree = *git_commit_tree_id(asCommit(commit));
    object.reset();
    commit.reset();
    std::string path =
        pathInTree(opened->get(), repository, revisionAndPath.mid(revision.size() + 1));
    return RevisionPath{std::make_shared<GitSource>(std::move(*opened), tree, revision),
                        std::move(path)};
}

Result<std::vector<Revision>> listRevisions(const QString &repository)
{
    const Result<Repository> opened = openRepository(repository);
    if (!opened)
        return failure(opened.error());
    std::vector<Revision> revisions = namedRevisions(opened->get());

    constexpr int mostCommits = 100;
    constexpr int shortIdLength = 10;
    GitPtr<git_revwalk, git_revwalk_free> walk;
    if (walk.load(git_revwalk_new, opened->get()) != 0 || git_revwalk_push_head(walk.get()) != 0)
        return revisions;
    git_oid id;
    for (int i = 0; i < mostCommits && git_revwalk_next(&id, walk.get()) == 0; ++i) {
        GitPtr<git_commit, git_commit_free> commit;
        if (commit.load(git_commit_lookup, opened->get(), &id) == 0) {
            revisions.push_back({Revision::Kind::Commit,
                                 QString::fromLatin1(git_oid_tostr_s(&id), shortIdLength),
                                 QString::fromUtf8(git_commit_summary(commit.get()))});
        }
    }
    return revisions;
}

} // namespace incmap
