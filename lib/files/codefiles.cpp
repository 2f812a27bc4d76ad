#include "files/codefiles.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/tr.h"
#include "files/gitignore.h"
#include "graph/includegraph.h"

#include <QFileInfo>
#include <QSet>

#include <map>
#include <mutex>

namespace incmap {

namespace {

class CodeWalker
{
public:
    CodeWalker(const Source &tree, const Patterns &exclude)
        : m_tree(tree)
        , m_exclude(exclude)
        , m_root(tree.localPath({}))
        , m_isIgnored(m_root.isEmpty() ? IgnoreTest() : ignoreTestFor(m_root))
    {}

    Result<CodeListing> walk(Progress &progress)
    {
        for (std::vector<Folder> level{{}}; !level.empty() && !m_failure;
             level = std::exchange(m_next, {})) {
            forEachInParallel(level.size(), progress, [&](std::size_t i) { read(level[i]); });
            for (Folder &folder : level)
                m_listing.folders.push_back(std::move(folder.path));
        }
        if (progress.isCancelled())
            return cancellation();
        if (m_failure)
            return failure(*m_failure);
        std::ranges::sort(m_listing.files, {}, &CodeListing::Item::path);
        std::ranges::sort(m_listing.problems, {}, &Problem::file);
        addAliases();
        return std::move(m_listing);
    }

private:
    struct Folder
    {
        std::string path;
        bool isOrdinary = true;
    };

    static bool isNeverCode(std::string_view name)
    {
        return name == ".git" || name == ".hg" || name == ".svn" || name == "__MACOSX"
               || name.starts_with("._") || name.starts_with(".#");
    }

    bool isLeftOut(const std::string &path, bool isDirectory) const
    {
        if (!m_exclude.isEmpty()
            && (isDirectory ? m_exclude.covers(fromUtf8(path)) : m_exclude.matches(fromUtf8(path))))
            return true;
        return m_isIgnored && m_isIgnored(path, isDirectory);
    }

    /// For a link that leads out of the tree, and so may lead in circles.
    bool isNewFolder(const std::string &path)
    {
        const QString real = QFileInfo(m_root + u'/' + fromUtf8(path)).canonicalFilePath();
        const std::scoped_lock lock(m_mutex);
        const bool isNew = real != u"/" && !liesIn(m_root, real) && !m_visited.contains(real);
        m_visited.insert(real);
        return isNew;
    }

    void read(const Folder &folder)
    {
        if (m_isOver)
            return;
        const Result<std::vector<Source::Entry>> entries = m_tree.list(folder.path);
        if (!entries)
            return noteUnlisted(folder, entries.error());
        if (m_isIgnored && !folder.path.empty()
            && std::ranges::count(*entries, ".git", &Source::Entry::name) > 0)
            return;

        std::vector<CodeListing::Item> files;
        std::vector<Folder> folders;
        std::map<std::string, std::string> links;
        int code = 0;
        for (const Source::Entry &entry : *entries) {
            if (isNeverCode(entry.name))
                continue;
            std::string path = joinPath(folder.path, entry.name);
            const bool isOrdinary = folder.isOrdinary && entry.isOrdinary;
            const bool leftOut = isLeftOut(path, entry.isDirectory);
            if (std::optional<std::string> target =
                    entry.isOrdinary ? std::nullopt : m_tree.linkTarget(path)) {
                links.emplace(std::move(path), std::move(*target));
            } else if (!entry.isDirectory) {
                code += int(!leftOut && isCodeFile(path));
                files.push_back({std::move(path), isOrdinary, leftOut});
            } else if (!leftOut && (entry.isOrdinary || isNewFolder(path))) {
                folders.push_back({std::move(path), isOrdinary});
            }
        }
        const std::scoped_lock lock(m_mutex);
        std::ranges::move(files, std::back_inserter(m_listing.files));
        std::ranges::move(folders, std::back_inserter(m_next));
        m_links.merge(links);
        count(code, entries->size());
    }

    void noteUnlisted(const Folder &folder, const Problem &problem)
    {
        const std::scoped_lock lock(m_mutex);
        if (folder.path.empty() || problem.cause == Problem::Cause::NotFetched)
            m_failure = problem;
        m_listing.problems.push_back(problem);
        m_listing.hasGaps = m_listing.hasGaps || problem.cause != Problem::Cause::LeavesRoot;
    }

    void count(int code, std::size_t entries)
    {
        m_code += code;
        m_entries += entries;
        if (m_code <= limits::sourceFiles && m_entries <= limits::treeEntries)
            return;
        m_isOver = true;
        m_failure = {m_tree.describe({}), 0,
                     Tr::tr("too many files: the limit is %1 source files among %2 files and "
                            "folders; name a folder inside, or use --exclude")
                         .arg(limits::sourceFiles)
                         .arg(limits::treeEntries)};
    }

    /// Each link is followed once, so a loop ends.
    void addAliases()
    {
        constexpr int mostLinks = 8;
        const std::vector<CodeListing::Item> &files = m_listing.files;
        for (auto [link, target] : m_links) {
            for (int links = 0; links < mostLinks && m_links.contains(target); ++links)
                target = m_links.at(target);
            const auto from = [&](const std::string &path) {
                return std::ranges::lower_bound(files, path, {}, &CodeListing::Item::path);
            };
            if (const auto file = from(target); file != files.end() && file->path == target)
                m_listing.aliases.emplace_back(link, file - files.begin());
            const std::string inside = target.empty() ? target : target + '/';
            for (auto file = from(inside); file != files.end() && file->path.starts_with(inside)
                                           && m_listing.aliases.size() < limits::sourceFiles;
                 ++file)
                m_listing.aliases.emplace_back(joinPath(link, file->path.substr(inside.size())),
                                               file - files.begin());
        }
    }

    const Source &m_tree;
    const Patterns &m_exclude;
    QString m_root;
    IgnoreTest m_isIgnored;

    std::mutex m_mutex;
    CodeListing m_listing;
    std::vector<Folder> m_next;
    std::map<std::string, std::string> m_links;
    QSet<QString> m_visited;
    int m_code = 0;
    std::size_t m_entries = 0;
    std::optional<Problem> m_failure;
    std::atomic<bool> m_isOver = false;
};

} // namespace

Result<CodeListing> listCode(const Source &tree, const Patterns &exclude, Progress &progress)
{
    return CodeWalker(tree, exclude).walk(progress);
}

} // namespace incmap
