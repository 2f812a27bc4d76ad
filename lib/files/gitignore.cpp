#include "files/gitignore.h"

#include "base/text.h"
#include "files/gitrepository.h"

#include <QDir>

#include <mutex>

namespace incmap {

namespace {

class GitIgnores
{
public:
    GitIgnores(Repository repository, std::string root)
        : m_repository(std::move(repository))
        , m_root(std::move(root))
    {
        m_index.load(git_repository_index, m_repository.get());
    }

    bool ignores(const std::string &path, bool isDirectory)
    {
        const std::string whole = joinPath(m_root, path) + (isDirectory ? "/" : "");
        const std::scoped_lock lock(m_mutex);
        // No pattern hides what is tracked, and the index answers far sooner than the patterns.
        const auto find = isDirectory ? git_index_find_prefix : git_index_find;
        if (m_index && find(nullptr, m_index.get(), whole.c_str()) == 0)
            return false;
        int ignored = 0;
        return git_ignore_path_is_ignored(&ignored, m_repository.get(), whole.c_str()) == 0
               && ignored != 0;
    }

private:
    Repository m_repository;
    GitPtr<git_index, git_index_free> m_index;
    std::string m_root;
    std::mutex m_mutex;
};

} // namespace

IgnoreTest ignoreTestFor(const QString &root)
{
    // Starting libgit2 takes longer than reading a small project.
    QDir top(root);
    while (!top.exists(QStringLiteral(".git"))) {
        if (top.isRoot() || !top.cdUp())
            return {};
    }
    Result<Repository> repository = openRepository(top.path());
    if (!repository || workingTreeOf(repository->get(), top.path()) != top.canonicalPath())
        return {};
    const std::string below = cleanPath(top.relativeFilePath(root).toStdString());
    const auto ignores = std::make_shared<GitIgnores>(std::move(*repository), below);
    if (!below.empty() && ignores->ignores({}, true))
        return {};
    return [ignores](const std::string &path, bool isDirectory) {
        return ignores->ignores(path, isDirectory);
    };
}

} // namespace incmap
