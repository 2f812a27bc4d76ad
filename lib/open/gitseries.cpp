#include "open/gitseries.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/tr.h"
#include "base/versions.h"
#include "tree/gitrepository.h"
#include "tree/gittree.h"

#include <QDir>
#include <QRegularExpression>

#include <span>

namespace incmap {
namespace {

/// Braces can hold any text, as in "HEAD^{/fix.*}".
QString outsideBraces(QString revision)
{
    static const QRegularExpression braces(QStringLiteral(R"(\{[^}]*\})"));
    for (const QRegularExpressionMatch &match : braces.globalMatch(revision))
        revision.replace(match.capturedStart(), match.capturedLength(),
                         QString(match.capturedLength(), u'_'));
    return revision;
}

bool isTagPattern(const QString &revision)
{
    return std::ranges::any_of(outsideBraces(revision),
                               [](QChar c) { return QStringView(u"*?[").contains(c); });
}

class SeriesLister
{
public:
    SeriesLister(SharedRepository repository, const QString &folder, const QString &path)
        : m_repository(std::move(repository))
        , m_path(path)
        , m_revisions(path.left(endOfRevision(path)))
        , m_top(workingTreeOf(m_repository.get(), folder))
        , m_directory(pathInTree(m_top, folder, path.mid(m_revisions.size() + 1)))
    {}

    Result<std::vector<ListedRelease>> list() const
    {
        return isTagPattern(m_revisions) ? tags() : range();
    }

private:
    Result<GitObject> commitOf(const QString &revision) const
    {
        return findRevision(m_repository.get(), revision)
            .and_then([&](const GitObject &object) -> Result<GitObject> {
                GitObject commit;
                if (commit.load(git_object_peel, object.get(), GIT_OBJECT_COMMIT) != 0)
                    return failure(revision, 0, Tr::tr("this is not a commit"));
                return commit;
            });
    }

    ListedRelease releaseOf(const git_commit *commit, const QString &name) const
    {
        std::string_view message = git_commit_message(commit);
        return {name + u':' + fromUtf8(m_directory), name,
                [repository = m_repository, tree = *git_commit_tree_id(commit), name, top = m_top,
                 directory = m_directory](Progress &) {
                    return folderOf({sourceOfTree(repository, tree, name), top, name}, directory);
                },
                fromUtf8(takeLine(message)),
                QDateTime::fromSecsSinceEpoch(git_commit_time(commit))};
    }

    Result<std::vector<ListedRelease>> tags() const
    {
        git_strarray found{};
        git_tag_list_match(&found, m_revisions.toUtf8().constData(), m_repository.get());
        std::vector<std::pair<VersionKey, QString>> names;
        for (const char *name : std::span(found.strings, found.count))
            names.emplace_back(VersionKey(QString::fromUtf8(name)), QString::fromUtf8(name));
        git_strarray_dispose(&found);
        if (names.size() > limits::releases)
            return tooManyReleases(m_path);
        std::sort(names.begin(), names.end());
        std::vector<ListedRelease> releases;
        for (const auto &[key, name] : names) {
            if (const Result<GitObject> commit = commitOf(QLatin1String("refs/tags/") + name))
                releases.push_back(releaseOf(asCommit(*commit), name));
        }
        if (releases.empty())
            return failure(m_path, 0, Tr::tr("no tag matches %1").arg(m_revisions));
        return releases;
    }

    /// That of the folder in a commit; all zeros if it has none.
    git_oid contentOf(const git_commit *commit) const
    {
        if (m_directory.empty())
            return *git_commit_tree_id(commit);
        GitTreeObject tree;
        GitPtr<git_tree_entry, git_tree_entry_free> entry;
        const bool isThere =
            tree.load(git_commit_tree, commit) == 0
            && entry.load(git_tree_entry_bypath, tree.get(), m_directory.c_str()) == 0;
        return isThere ? *git_tree_entry_id(entry.get()) : git_oid{};
    }

    /// What A reaches is left out, as in git. A shallow clone lacks the parents of its oldest
    /// commit, at which libgit2's own walk would fail.
    Result<std::vector<ListedRelease>> range() const
    {
        const qsizetype dots = outsideBraces(m_revisions).indexOf(u"..");
        const QString first = m_revisions.left(dots);
        const QString last = m_revisions.mid(dots + 2);
        if (last.startsWith(u'.'))
            return failure(m_path, 0, Tr::tr("write a range with two dots, as in A..B:DIR"));
        Result<GitObject> commit = commitOf(last.isEmpty() ? QStringLiteral("HEAD") : last);
        const Result<GitObject> start = first.isEmpty() ? GitObject() : commitOf(first);
        if (!commit || !start)
            return failure(commit ? start.error() : commit.error());

        const QSet<QByteArray> leftOut = ancestorsOf(*start);
        std::vector<ListedRelease> releases;
        for (git_oid content = contentOf(asCommit(*commit));
             *commit && !leftOut.contains(bytesOfId(*git_object_id(commit->get())));) {
            GitObject parent;
            if (const git_oid *id = git_commit_parent_id(asCommit(*commit), 0))
                parent.load(git_object_lookup, m_repository.get(), id, GIT_OBJECT_COMMIT);
            const git_oid before = parent ? contentOf(asCommit(parent)) : git_oid{};
            if (git_oid_equal(&content, &before) == 0)
                releases
                    .emplace_back(
                        releaseOf(asCommit(*commit), shortIdOf(*git_object_id(commit->get()))))
                    .isCommit = true;
            if (releases.size() > limits::releases)
                return tooManyReleases(m_path);
            content = before;
            commit = std::move(parent);
        }
        if (releases.empty())
            return failure(m_path, 0,
                           m_directory.empty()
                               ? Tr::tr("no commit of this range changes a file")
                               : Tr::tr("no commit of this range changes that folder"));
        std::ranges::reverse(releases);
        return releases;
    }

    static QByteArray bytesOfId(const git_oid &id)
    {
        return QByteArrayView(id.id, sizeof(id.id)).toByteArray();
    }

    /// With the commit itself; empty for none.
    QSet<QByteArray> ancestorsOf(const GitObject &start) const
    {
        QSet<QByteArray> seen;
        std::vector<git_oid> waiting;
        if (start)
            waiting.push_back(*git_object_id(start.get()));
        while (!waiting.empty()) {
            const git_oid id = waiting.back();
            waiting.pop_back();
            GitPtr<git_commit, git_commit_free> commit;
            if (seen.contains(bytesOfId(id))
                || commit.load(git_commit_lookup, m_repository.get(), &id) != 0)
                continue;
            seen.insert(bytesOfId(id));
            for (unsigned i = 0; i < git_commit_parentcount(commit.get()); ++i)
                waiting.push_back(*git_commit_parent_id(commit.get(), i));
        }
        return seen;
    }

    SharedRepository m_repository;
    QString m_path;
    QString m_revisions;
    QString m_top;
    std::string m_directory;
};

} // namespace

bool isGitSeries(const QString &path)
{
    const qsizetype end = endOfRevision(path);
    const QString revision = outsideBraces(path.left(end));
    return end > 0 && !QFileInfo::exists(path) && !QFileInfo(path.left(end)).isFile()
           && !QDir::isAbsolutePath(path) && !path.startsWith(u"../")
           && (revision.contains(u"..") || isTagPattern(revision));
}

QStringList pathsOfCommitsBetween(const ListedRelease &first, const ListedRelease &last)
{
    if (!first.date.isValid() || !last.date.isValid() || last.isCommit)
        return {};
    return {first.path,
            first.path.left(endOfRevision(first.path)) + QLatin1String("..") + last.path};
}

Result<std::vector<ListedRelease>> listGitSeries(const QString &repository, const QString &path)
{
    return openRepository(repository).and_then([&](Repository &&opened) {
        return SeriesLister(std::move(opened), repository, path).list();
    });
}

} // namespace incmap
