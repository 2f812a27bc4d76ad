#pragma once

#include "base/problem.h"

#include <git2.h>

#include <memory>

namespace incmap {

/// What the users of libgit2 in this folder share.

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

/// Of the last call on this thread.
QString gitError();
/// `path` is any folder inside one, or a bare one; git's environment variables count as they do
/// for git.
Result<Repository> openRepository(const QString &path);
/// Null for a bare repository.
QString workingTreeOf(git_repository *repository, const QString &folder);

inline const git_commit *asCommit(const GitObject &object)
{
    return reinterpret_cast<const git_commit *>(object.get());
}

} // namespace incmap
