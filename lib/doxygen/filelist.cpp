#include "doxygen/filelist.h"

#include "base/tr.h"
#include "doxygen/pages/pagetitle.h"
#include "maps/doxygennames.h"
#include "tree/parsecache.h"

#include <algorithm>
#include <unordered_set>

namespace incmap {
namespace {

Result<FileList> parseFileList(const TextFile &file, const QString &name)
{
    FileList list;
    bool inEntry = false;
    bool inBrief = false;
    // The row's id has a part for each level of the tree: "row_1_0_56_".
    QStringList folders;
    for (TagScanner tags(file.view()); tags.next();) {
        if (isAtPageEnd(tags))
            return list;
        if (tags.opens("tr"))
            folders = folders.mid(
                0, std::max<qsizetype>(0, std::ranges::count(tags.value("id"), '_') - 2));
        if (tags.is("td") || tags.is("table")) {
            inEntry = tags.hasClass("entry") || tags.hasClass("indexkey");
            inBrief = tags.hasClass("desc") || tags.hasClass("indexvalue");
        }
        if (inBrief || !tags.opens("a") || tags.hasClass("elRef"))
            continue;
        const std::string href = file.attributeBytes(tags.valueSpan("href"));
        const Link link = parseLink(href);
        const bool isFolder = link.stem.starts_with("dir_") && isOtherPageName(link.stem);
        if (isFolder && inEntry && !tags.textAfter().empty())
            folders.append(file.unescaped(tags.textAfter()));
        if (link.stem.empty() || isFolder)
            continue;
        if (inEntry || (!link.isUrl && (spellsFileName(link.stem) || isShortName(link.stem)))) {
            FileList::Entry &entry = list.byStem[std::string(link.stem)];
            entry.folder = folders.join(u'/');
            std::string &path = link.isListing ? entry.listing : entry.page;
            path = link.isUrl ? std::string(baseName(link.path)) : cleanPath(link.path);
            // Some hosts drop the extension from every link.
            if (!contains(baseName(path), "."))
                path += name.mid(name.lastIndexOf(u'.')).toStdString();
        }
    }
    return failure(name, lineAt(file.view(), file.view().size()), Tr::tr("the page is cut short"));
}

/// Each run rewrites the scripts of the menus, which name that run's list of files.
bool isInMenu(const FileTree &source, const std::string &path)
{
    return std::ranges::any_of(std::array{"menudata.js", "navtreedata.js"},
                               [&](const char *script) {
                                   const Result<QByteArray> bytes = source.read(script);
                                   return bytes && contains(viewOf(*bytes), '"' + path + '"');
                               });
}

} // namespace

bool FileList::lists(const std::string &stem, bool isListing) const
{
    const auto alias = byLowerCase.find(stem);
    const auto found = byStem.find(alias == byLowerCase.end() ? stem : alias->second);
    return found != byStem.end()
           && !(isListing ? found->second.listing : found->second.page).empty();
}

std::set<std::string> FileList::paths() const
{
    std::set<std::string> all;
    for (const auto &[stem, entry] : byStem)
        all.insert({entry.page, entry.listing});
    all.erase("");
    return all;
}

std::optional<FileList> readFileList(const FileTree &source, const std::vector<std::string> &paths,
                                     std::vector<Problem> &problems)
{
    std::vector<FileList> lists;
    for (const std::string &path : paths) {
        if (!path.starts_with("files.") || parseDocName(path).type != DocName::Type::Page)
            continue;
        const auto list = parseOnce<FileList>(source, path, ParseCache::Size::Large, [&] {
            return source.readText(path).and_then(
                [&](const TextFile &file) { return parseFileList(file, source.describe(path)); });
        });
        if (!list)
            problems.push_back(list.error());
        else if (!(*list)->byStem.empty())
            lists.emplace_back(**list).path = path;
    }
    if (lists.empty())
        return std::nullopt;
    if (lists.size() > 1) {
        const auto others = std::ranges::stable_partition(
            lists, [&](const FileList &list) { return isInMenu(source, list.path); });
        if (lists.size() - others.size() != 1) {
            lists.front().mayBeStale = true;
            problems.push_back(
                {source.describe({}), 0,
                 Tr::tr("this holds the pages of several runs of Doxygen, with "
                        "different extensions, and nothing says which is the latest")});
        }
    }

    FileList &list = lists.front();
    const std::unordered_set<std::string_view> present(paths.begin(), paths.end());
    for (const auto &[stem, entry] : list.byStem) {
        const std::string lower = bytesOf(stem).toLower().toStdString();
        if (!present.contains(entry.page) && !present.contains(entry.listing)
            && !list.byStem.contains(lower))
            list.byLowerCase.emplace(lower, stem);
    }
    return std::move(list);
}

} // namespace incmap
