#include "tree/gittree.h"

#include "base/text.h"
#include "tree/gitrepository.h"

#include <map>
#include <mutex>

namespace incmap {

namespace {

class GitTree final : public FileTree
{
public:
    GitTree(SharedRepository repository, const git_oid &root, QString revision)
        : m_repository(std::move(repository))
        , m_root(root)
        , m_revision(std::move(revision))
    {
        m_objects.load(git_repository_odb, m_repository.get());
    }

    Result<std::vector<Entry>> list(std::string_view directory) const override
    {
        const Result<const git_tree *> tree = treeAt(directory);
        if (!tree) {
            const git_tree_entry *entry = directory.empty() ? nullptr : entryAt(directory);
            if (entry && git_tree_entry_type(entry) == GIT_OBJECT_COMMIT)
                return {};
            return failure(tree.error());
        }
        std::vector<Entry> entries;
        for (std::size_t i = 0; i < git_tree_entrycount(*tree); ++i) {
            const git_tree_entry *entry = git_tree_entry_byindex(*tree, i);
            const bool isSubmodule = git_tree_entry_type(entry) == GIT_OBJECT_COMMIT;
            entries.push_back(
                {git_tree_entry_name(entry), git_tree_entry_type(entry) != GIT_OBJECT_BLOB,
                 git_tree_entry_filemode(entry) != GIT_FILEMODE_LINK, isSubmodule, isSubmodule});
        }
        return entries;
    }

    QString describe(std::string_view path) const override
    {
        return m_revision + u':' + fromUtf8(path);
    }

    std::optional<std::string> linkText(std::string_view path) const override
    {
        const git_tree_entry *entry = entryAt(path);
        if (!entry || git_tree_entry_filemode(entry) != GIT_FILEMODE_LINK)
            return std::nullopt;
        const Result<QByteArray> text = blob(*git_tree_entry_id(entry), path);
        return text ? std::optional(text->toStdString()) : std::nullopt;
    }

    std::optional<ContentId> contentId(std::string_view path) const override
    {
        const git_tree_entry *entry = path.empty() ? nullptr : entryAt(path);
        if (!path.empty() && (!entry || git_tree_entry_filemode(entry) == GIT_FILEMODE_LINK))
            return std::nullopt;
        ContentId id;
        std::copy_n(std::begin((entry ? git_tree_entry_id(entry) : &m_root)->id), id.size(),
                    id.begin());
        return id;
    }

private:
    const git_tree_entry *entryAt(std::string_view path) const
    {
        const Result<const git_tree *> tree = treeAt(directoryOf(path));
        return tree ? git_tree_entry_byname(*tree, std::string(baseName(path)).c_str()) : nullptr;
    }

    Result<QByteArray> readInside(const std::string &path, qint64 /*atLeast*/) const override
    {
        const Result<std::string> real = behindLinks(path);
        if (!real)
            return failure(real.error());
        const Result<const git_tree *> tree = treeAt(directoryOf(*real));
        if (!tree)
            return failure(tree.error());
        const git_tree_entry *entry =
            git_tree_entry_byname(*tree, std::string(baseName(*real)).c_str());
        if (!entry || git_tree_entry_type(entry) != GIT_OBJECT_BLOB)
            return missing(path);
        return blob(*git_tree_entry_id(entry), path);
    }

    Result<QByteArray> blob(const git_oid &id, std::string_view path) const
    {
        return readBlob(m_objects.get(), id).map_error([&](const Problem &problem) {
            return named(problem, path);
        });
    }

    /// Trees are kept: libgit2 does not cache one as large as a docs folder.
    Result<const git_tree *> treeAt(std::string_view directory) const
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_trees.find(directory); known != m_trees.end())
            return known->second.get();
        GitTreeObject tree;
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
            return failure(named(unreadableObject(status), directory));
        return m_trees.emplace(directory, std::move(tree)).first->second.get();
    }

    Problem named(Problem problem, std::string_view path) const
    {
        problem.file = describe(path);
        return problem;
    }

    SharedRepository m_repository;
    GitPtr<git_odb, git_odb_free> m_objects;
    git_oid m_root;
    QString m_revision;
    mutable std::mutex m_mutex;
    mutable std::map<std::string, GitTreeObject, std::less<>> m_trees;
};

} // namespace

FileTreePtr sourceOfTree(const SharedRepository &repository, const git_oid &tree,
                         const QString &revision)
{
    return std::make_shared<GitTree>(repository, tree, revision);
}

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

std::optional<ContentId> newContentOfRevision(const FileTree &source, const QString &repository)
{
    const std::optional<ContentId> loaded = source.contentId({});
    const Result<RevisionPath> now =
        loaded ? openRevision(repository, source.describe({})) : cancellation();
    const std::optional<ContentId> current = now ? now->tree->contentId(now->path) : std::nullopt;
    return current == loaded ? std::nullopt : current;
}

Result<RevisionPath> openRevision(const QString &repository, const QString &revisionAndPath)
{
    const QString revision = revisionAndPath.left(endOfRevision(revisionAndPath));
    Result<Repository> opened = openRepository(repository);
    if (!opened)
        return failure(opened.error());
    const Result<GitObject> object = findRevision(opened->get(), revision);
    if (!object)
        return failure(object.error());
    git_oid tree = *git_object_id(object->get());
    if (GitObject commit; commit.load(git_object_peel, object->get(), GIT_OBJECT_COMMIT) == 0)
        tree = *git_commit_tree_id(asCommit(commit));
    const QString top = workingTreeOf(opened->get(), repository);
    std::string path = pathInTree(top, repository, revisionAndPath.mid(revision.size() + 1));
    return RevisionPath{sourceOfTree(std::move(*opened), tree, revision), std::move(path), revision,
                        top};
}

} // namespace incmap
