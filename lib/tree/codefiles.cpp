#include "tree/codefiles.h"

#include "base/limits.h"
#include "base/patterns.h"
#include "base/text.h"
#include "base/tr.h"
#include "graph/includegraph.h"

#include <QFileInfo>
#include <QSet>

#include <mutex>
#include <unordered_set>

namespace incmap {
namespace {

class CodeWalker
{
public:
    CodeWalker(const FileTree &tree, const Patterns &exclude)
        : m_tree(tree)
        , m_exclude(exclude)
        , m_root(tree.localPath({}))
    {}

    Result<CodeListing> walk(Progress &progress)
    {
        std::vector<Item> leftOut = walkOwnFolders(progress);
        if (!leftOut.empty() && !m_failure)
            walkLeftOutFolders(std::move(leftOut), progress);
        if (progress.isCancelled())
            return cancellation();
        if (m_failure)
            return failure(*m_failure);
        std::erase_if(m_listing.items, [](const Item &item) { return item.path.empty(); });
        std::ranges::sort(m_listing.items, {}, &Item::path);
        std::ranges::sort(m_listing.failures, {}, [](const auto &entry) { return entry.first; });
        return std::move(m_listing);
    }

private:
    using Item = CodeListing::Item;
    using Kind = CodeListing::Kind;

    /// Returns the folders that are left out.
    std::vector<Item> walkOwnFolders(Progress &progress)
    {
        std::vector<Item> leftOut;
        for (std::vector<Item> level{{{}, Kind::Folder}}; !level.empty() && !m_failure;) {
            forEachInParallel(level.size(), progress, [&](std::size_t i) { read(level[i]); });
            std::ranges::transform(level, std::back_inserter(m_listing.watched), &Item::path);
            std::ranges::move(level, std::back_inserter(m_listing.items));
            level.clear();
            for (Item &folder : std::exchange(m_next, {}))
                (folder.isOwn() ? level : leftOut).push_back(std::move(folder));
        }
        return leftOut;
    }

    /// The nearest first, and in an order that makes the limit fall in the same place each time.
    void walkLeftOutFolders(std::vector<Item> level, Progress &progress)
    {
        constexpr std::size_t batch = 64;
        for (const Item &item : m_listing.items)
            m_ownNames.emplace(baseName(item.path));
        m_entries = 0;
        for (; !level.empty() && !progress.isCancelled(); level = std::exchange(m_next, {})) {
            std::ranges::sort(level, {}, &Item::path);
            std::size_t done = 0;
            for (; done < level.size() && m_entries < limits::leftOutEntries; done += batch) {
                forEachInParallel(std::min(batch, level.size() - done), progress,
                                  [&](std::size_t i) { read(level[done + i]); });
            }
            for (; done < level.size(); ++done)
                level[done].kind = m_root.isEmpty() ? Kind::UnseenFolder : Kind::ClosedFolder;
            std::ranges::move(level, std::back_inserter(m_listing.items));
        }
    }

    static bool isNeverCode(std::string_view name)
    {
        return name == ".git" || name == ".hg" || name == ".svn" || name == "__MACOSX"
               || name.starts_with("._") || name.starts_with(".#");
    }

    /// Of a file in a folder that is left out.
    bool mayBeIncluded(const std::string &name) const
    {
        const std::string_view extension = extensionOf(name);
        return isCodeFile(name) || extension.empty() || extension == "inc" || extension == "def"
               || extension == "moc" || m_ownNames.contains(name);
    }

    Standing standingOf(const Item &folder, const FileTree::Entry &entry,
                        const std::string &path) const
    {
        if (entry.isForeign || !folder.isOwn())
            return entry.isForeign ? Standing::Foreign : folder.standing;
        if (m_exclude.isEmpty())
            return Standing::Own;
        // A link may lead to a file or to a folder.
        const QString name = nameOfBytes(path);
        const bool isExcluded =
            (!entry.isDirectory && m_exclude.matches(name))
            || ((entry.isDirectory || !entry.isOrdinary) && m_exclude.covers(name));
        return isExcluded ? Standing::Excluded : Standing::Own;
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

    /// A submodule arrives as an unseen folder, and stays one if it is empty.
    void read(Item &folder)
    {
        if (m_isOver)
            return;
        const Result<std::vector<FileTree::Entry>> entries = m_tree.list(folder.path);
        if (!entries)
            return noteUnlisted(folder, entries.error());
        folder.kind = entries->empty() ? folder.kind : Kind::Folder;

        std::vector<Item> files;
        std::vector<Item> folders;
        int code = 0;
        for (const FileTree::Entry &entry : *entries) {
            if (isNeverCode(entry.name))
                continue;
            Item item{joinPath(folder.path, entry.name)};
            item.standing = standingOf(folder, entry, item.path);
            item.isOrdinary = folder.isOrdinary && entry.isOrdinary;
            if (auto text = entry.isOrdinary ? std::nullopt : m_tree.linkText(item.path)) {
                item.kind = Kind::Link;
                item.linkText = std::move(*text);
                files.push_back(std::move(item));
            } else if (!entry.isDirectory && (folder.isOwn() || mayBeIncluded(entry.name))) {
                code += int(item.isOwn() && isCodeFile(item.path));
                files.push_back(std::move(item));
            } else if (entry.isDirectory && (entry.isOrdinary || isNewFolder(item.path))) {
                item.kind = entry.isSubmodule ? Kind::UnseenFolder : Kind::Folder;
                folders.push_back(std::move(item));
            }
        }

        const std::scoped_lock lock(m_mutex);
        if (folder.isOwn()
            && std::ranges::count(*entries, ".gitignore", &FileTree::Entry::name) > 0)
            m_listing.watched.push_back(joinPath(folder.path, ".gitignore"));
        // Git holds no empty folder, whether or not it would ignore a file in it.
        if (folder.standing == Standing::Foreign && entries->empty())
            m_listing.watched.push_back(folder.path);
        std::ranges::move(files, std::back_inserter(m_listing.items));
        std::ranges::move(folders, std::back_inserter(m_next));
        m_code += code;
        m_entries += entries->size();
        if (folder.isOwn() && (m_code > limits::sourceFiles || m_entries > limits::treeEntries))
            refuse();
    }

    void noteUnlisted(Item &folder, const Problem &problem)
    {
        folder.kind = Kind::UnseenFolder;
        if (!folder.isOwn())
            return;
        const std::scoped_lock lock(m_mutex);
        if (folder.path.empty() || problem.cause == Problem::Cause::NotFetched)
            m_failure = problem;
        m_listing.failures.emplace_back(folder.path, problem);
    }

    void refuse()
    {
        m_isOver = true;
        m_failure = {m_tree.describe({}), 0,
                     Tr::tr("too many files: the limit is %1 source files among %2 files and "
                            "folders; name a folder inside, or use --exclude")
                         .arg(limits::sourceFiles)
                         .arg(limits::treeEntries)};
    }

    const FileTree &m_tree;
    const Patterns &m_exclude;
    QString m_root;
    std::unordered_set<std::string> m_ownNames;

    std::mutex m_mutex;
    CodeListing m_listing;
    std::vector<Item> m_next;
    QSet<QString> m_visited;
    int m_code = 0;
    std::size_t m_entries = 0;
    std::optional<Problem> m_failure;
    std::atomic<bool> m_isOver = false;
};

} // namespace

std::span<const CodeListing::Item> CodeListing::below(std::string_view folder) const
{
    if (folder.empty())
        return items;
    // '0' follows '/'.
    return {std::ranges::lower_bound(items, std::string(folder) + '/', {}, &Item::path),
            std::ranges::lower_bound(items, std::string(folder) + '0', {}, &Item::path)};
}

void CodeListing::borrowFrom(const CodeListing &workingTree)
{
    const auto own = std::ssize(items);
    for (const Item &item : workingTree.items) {
        const auto same = std::ranges::lower_bound(items.begin(), items.begin() + own, item.path,
                                                   {}, &Item::path);
        const bool isThere = same != items.begin() + own && same->path == item.path;
        if (!isThere && (item.standing == Standing::Foreign || item.kind == Kind::Folder))
            items.emplace_back(item).standing = Standing::Borrowed;
        else if (isThere && same->kind == Kind::UnseenFolder && same->standing == Standing::Foreign
                 && item.standing == Standing::Foreign && item.kind == Kind::Folder)
            same->kind = Kind::Folder;
    }
    std::ranges::inplace_merge(items, items.begin() + own, {}, &Item::path);
}

Result<CodeListing> listCode(const FileTree &tree, const Patterns &exclude, Progress &progress)
{
    return CodeWalker(tree, exclude).walk(progress);
}

} // namespace incmap
