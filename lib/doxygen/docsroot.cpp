#include "doxygen/docsroot.h"

#include "base/limits.h"
#include "base/tr.h"
#include "base/versions.h"
#include "doxygen/pages/pagelinks.h"
#include "doxygen/publishedlist.h"
#include "maps/doxygennames.h"
#include "maps/filekind.h"

#include <QFileInfo>
#include <QSet>

#include <deque>

namespace incmap {
namespace {

bool isFirstHashLevel(const FileTree::Entry &entry)
{
    return entry.isDirectory && entry.name.size() == 2 && isHashDirectory(entry.name + "/d00");
}

DocsListing filesOf(const FileTree &source, std::string_view directory,
                    std::vector<FileTree::Entry> &entries)
{
    DocsListing listing;
    const auto listed = [&](const std::string &path) {
        Result<std::vector<FileTree::Entry>> inside = source.list(path);
        if (!inside)
            listing.problems.push_back(inside.error());
        return std::move(inside).value_or(std::vector<FileTree::Entry>());
    };
    std::vector<std::string> &files = listing.paths;
    files.reserve(entries.size());
    for (FileTree::Entry &entry : entries) {
        if (!entry.isDirectory) {
            files.push_back(std::move(entry.name));
        } else if (isFirstHashLevel(entry)) {
            for (const FileTree::Entry &second : listed(joinPath(directory, entry.name))) {
                const std::string folder = joinPath(entry.name, second.name);
                if (!second.isDirectory || !isHashDirectory(folder))
                    continue;
                for (const FileTree::Entry &file : listed(joinPath(directory, folder))) {
                    if (!file.isDirectory)
                        files.push_back(joinPath(folder, file.name));
                }
            }
        }
    }
    return listing;
}

bool isCode(const QString &name)
{
    return isHeaderFile(name) || isSourceFile(name);
}

enum class Likeness { None, SomeMap, Doxygen };

/// One that cannot be read may be, and the importer then says why.
bool mayBeDoxygens(const FileTree &source, const std::string &path)
{
    const Result<QByteArray> bytes = source.read(path);
    const Result<TextFile> text = decodeText(bytes.value_or(QByteArray()), {});
    if (!bytes || !text)
        return !bytes;
    const std::string_view view = text->view();
    return isFromDoxygen(view) || contains(view, "class=\"contents\"") || contains(view, "<area")
           || contains(view, "<map") || contains(view, "class=\"node\"");
}

Likeness likenessOf(const FileTree &source, std::string_view directory,
                    const std::vector<std::string> &files)
{
    int looksLeft = 8;
    Likeness best = Likeness::None;
    for (const std::string &file : files) {
        if (isCodeFile(file))
            continue;
        const DocName name = parseDocName(baseName(file));
        const bool isMap = name.type == DocName::Type::Map;
        const bool isPage = name.type == DocName::Type::Page || name.type == DocName::Type::Listing;
        const bool isPicture = isMap || name.type == DocName::Type::Svg;
        if (isPicture && !name.owner.empty())
            return Likeness::Doxygen;
        // Any file can have such a name, as "a1234567.bin" and "table_8h.txt" do.
        const bool hasPageName =
            ((isPicture || isPage) && isShortName(name.stem))
            || (isPage && spellsFileName(name.stem) && isCode(decodeName(name.stem)));
        if (hasPageName && looksLeft-- > 0
            && (std::ranges::count(files, "doxygen.css") > 0
                || mayBeDoxygens(source, joinPath(directory, file))))
            return Likeness::Doxygen;
        if ((isMap && !contains(name.stem, ".js") && !contains(name.stem, ".css"))
            || (name.type == DocName::Type::Dot && !name.owner.empty())) {
            best = Likeness::SomeMap;
        }
    }
    return best;
}

bool holdsImageMap(const FileTree &source, const std::string &directory)
{
    return std::ranges::any_of(listDocs(*source.subtree(directory)).value_or(DocsListing()).paths,
                               [&](const std::string &path) {
                                   const DocName name = parseDocName(baseName(path));
                                   if (name.type != DocName::Type::Map)
                                       return !name.owner.empty();
                                   const Result<TextFile> text =
                                       source.readText(joinPath(directory, path));
                                   return text && kindOfFile(text->view()) == FileKind::Map;
                               });
}

/// Null for a directory that is not on disk.
QString realPathOf(const FileTree &source, std::string_view directory)
{
    const QString path = source.localPath(directory);
    return path.isEmpty() ? QString() : QFileInfo(path).canonicalFilePath();
}

bool mayHoldDocs(const FileTree::Entry &entry)
{
    return entry.isDirectory && !entry.isForeign && !entry.name.starts_with('.')
           && entry.name != "node_modules" && entry.name != "__MACOSX" && !isFirstHashLevel(entry);
}

Result<FileTreePtr> onlyRelease(const FileTree &source, const std::vector<std::string> &roots)
{
    // "latest" is often a link to the one release there is.
    const QString first = realPathOf(source, roots.front());
    const auto isFirst = [&](const std::string &root) {
        return !first.isEmpty() && realPathOf(source, root) == first;
    };
    if (roots.front().empty() || std::all_of(roots.begin() + 1, roots.end(), isFirst))
        return source.subtree(roots.front());
    QStringList choices;
    for (const std::string &root : roots)
        choices.append(source.describe(root));
    return failure(severalReleases(source.describe({}), choices));
}

} // namespace

bool isGraphFile(std::string_view fileName)
{
    const DocName name = parseDocName(fileName);
    return name.type == DocName::Type::Map || !name.owner.empty();
}

bool isDocsRoot(const FileTree &source)
{
    return likenessOf(source, {}, listDocs(source).value_or(DocsListing()).paths)
           == Likeness::Doxygen;
}

Result<DocsListing> listDocs(const FileTree &root)
{
    Result<std::vector<FileTree::Entry>> entries = root.list({});
    if (!entries)
        return failure(entries.error());
    const bool isPublished =
        std::ranges::count(*entries, publishedListName, &FileTree::Entry::name) > 0;
    DocsListing listing = filesOf(root, {}, *entries);
    if (isPublished)
        std::erase_if(listing.paths, [added = readPublishedList(root).added](
                                         const std::string &path) { return added.contains(path); });
    return listing;
}

Result<std::vector<std::string>> findDocsRoots(const FileTree &source, const Progress &progress,
                                               bool *holdsCode)
{
    bool sawCode = false;
    std::vector<std::string> doxygen;
    std::vector<std::string> others;
    QSet<QString> visited;
    Problem nothing{source.describe({}), 0, noGraphsFound()};
    int folders = 0;
    std::deque<Result<std::vector<FileTree::Entry>>> listed;
    for (std::deque<std::pair<std::string, int>> queue{{{}, 0}}; !queue.empty();
         queue.pop_front(), listed.pop_front()) {
        if (progress.isCancelled())
            return cancellation();
        if (listed.empty()) {
            constexpr std::size_t batch = 256;
            Progress unwatched;
            listed.resize(std::min(batch, queue.size()));
            forEachInParallel(listed.size(), unwatched,
                              [&](std::size_t i) { listed[i] = source.list(queue[i].first); });
        }
        const auto [directory, depth] = queue.front();
        Result<std::vector<FileTree::Entry>> &entries = listed.front();
        if (!entries && depth == 0)
            return failure(entries.error());
        if (!entries) {
            if (entries.error().cause == Problem::Cause::NotFetched)
                return failure(entries.error());
            if (nothing.cause != Problem::Cause::LeavesRoot) {
                nothing.message =
                    Tr::tr("no include graphs could be read here; %1").arg(entries.error().text());
                if (entries.error().cause == Problem::Cause::LeavesRoot)
                    nothing.cause = Problem::Cause::LeavesRoot;
            }
            continue;
        }
        const DocsListing listing = filesOf(source, directory, *entries);
        const Likeness likeness = listing.problems.empty()
                                      ? likenessOf(source, directory, listing.paths)
                                      : Likeness::Doxygen;
        sawCode = sawCode || std::ranges::any_of(listing.paths, isCodeFile);
        if (likeness == Likeness::Doxygen) {
            doxygen.push_back(directory);
            continue;
        }
        if (likeness == Likeness::SomeMap)
            others.push_back(directory);
        // Doxygen's style sheet, with no page of a file beside it.
        if (std::ranges::count(listing.paths, "doxygen.css") > 0)
            nothing = noIncludeData(source.describe(directory));
        // Symbolic links can lead in circles.
        const bool hasLinks = std::ranges::any_of(*entries, [](const FileTree::Entry &entry) {
            return entry.isDirectory && !entry.isOrdinary;
        });
        const QString real = hasLinks ? realPathOf(source, directory) : QString();
        if (depth == limits::folderDepth || (!real.isEmpty() && visited.contains(real)))
            continue;
        visited.insert(real);
        for (const FileTree::Entry &entry : *entries) {
            if (!mayHoldDocs(entry))
                continue;
            // A few git trees that hold one another can stand for billions of folders.
            if (++folders > limits::folders) {
                return failure(source.describe({}), 0,
                               Tr::tr("too many folders to search: the limit is %1; name the docs "
                                      "folder itself")
                                   .arg(limits::folders));
            }
            queue.emplace_back(joinPath(directory, entry.name), depth + 1);
        }
    }

    if (holdsCode)
        *holdsCode = sawCode;
    // In a source tree, a file that ends in ".map" is most often a linker's.
    if (sawCode && doxygen.empty())
        std::erase_if(others, [&source](const std::string &directory) {
            return !holdsImageMap(source, directory);
        });
    const std::vector<std::string> &roots = doxygen.empty() ? others : doxygen;
    if (roots.empty())
        return failure(nothing);
    return roots;
}

Result<FileTreePtr> findDocs(const FileTreePtr &source, const Progress &progress, bool *holdsCode)
{
    return findDocsRoots(*source, progress, holdsCode)
        .and_then([&source](const std::vector<std::string> &roots) {
            return onlyRelease(*source, roots);
        });
}

QString noGraphsFound()
{
    return Tr::tr("no include graphs were found here");
}

Problem noIncludeData(const QString &name)
{
    return {name, 0,
            Tr::tr("these docs hold no include data. Run Doxygen again with EXTRACT_ALL=YES and "
                   "SHOW_INCLUDE_FILES=YES, or with SOURCE_BROWSER=YES")};
}

Problem severalReleases(const QString &name, QStringList choices)
{
    std::ranges::sort(choices, std::less(), [&name](const QString &path) {
        return VersionKey(path.startsWith(name) ? path.mid(name.size()).replace(u':', u'/') : path);
    });
    return {name, 0, Tr::tr("this holds several releases; choose one"),
            Problem::Cause::SeveralReleases, choices};
}

} // namespace incmap
