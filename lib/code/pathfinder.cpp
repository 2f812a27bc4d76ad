#include "code/pathfinder.h"

#include "base/limits.h"
#include "base/text.h"
#include "graph/includegraph.h"

#include <filesystem>

namespace incmap {
namespace {

using ItemKind = CodeListing::Kind;

std::string takeFirstName(std::string &path)
{
    std::string name = path.substr(0, path.find_first_of("/\\"));
    path.erase(0, name.size() + 1);
    return name;
}

} // namespace

bool isPlainPath(std::string_view path)
{
    char last = '/';
    return std::ranges::none_of(path, [&last](char c) {
        const char before = std::exchange(last, c);
        return c == '\\' || (c == '/' && (before == '.' || before == '/'));
    });
}

PathFinder::PathFinder(const CodeListing &listing, const QString &place)
    : m_listing(listing)
    // An archive gets a place that no disk has.
    , m_root(cleanPath((isAbsolutePath(place) ? "" : "\1/") + place.toStdString()))
{
    m_byPath.reserve(listing.items.size());
    for (int index = 0; const Item &item : listing.items) {
        m_byPath.emplace(item.path, index++);
        m_isPlain = m_isPlain && (item.kind == ItemKind::File || item.kind == ItemKind::Folder);
    }
}

const PathFinder::Item &PathFinder::operator[](int item) const
{
    if (item < std::ssize(m_listing.items))
        return m_listing.items[item];
    const std::scoped_lock lock(m_mutex);
    return m_beyond[item - m_listing.items.size()];
}

std::string PathFinder::pathOnDisk(const std::string &path) const
{
    return path.starts_with('/') ? path : '/' + joinPath(m_root, path);
}

PathFinder::Found PathFinder::fileAt(std::string_view path) const
{
    if (isPlainPath(path)) {
        const auto listed = m_byPath.find(path);
        if (listed != m_byPath.end() && m_listing.items[listed->second].kind == ItemKind::File)
            return {listed->second};
        if (m_isPlain)
            return {};
    }
    const Walked end = walk(path);
    if (end.isFolder)
        return {};
    const bool isLost = end.file < 0 || (*this)[end.file].path.starts_with('/');
    if (isLost && end.link >= 0 && (*this)[end.link].isOwn() && isCodeFile((*this)[end.link].path))
        return {end.link};
    return end.file < 0 ? Found() : Found(end);
}

PathFinder::Found PathFinder::fileInAnyCase(std::string_view path) const
{
    if (const Found found = fileAt(path); found.file >= 0 || path.starts_with('/'))
        return found;
    std::call_once(m_lowering, [this] {
        for (int index = 0; const Item &item : m_listing.items)
            m_byLowerPath.emplace(inLowerCase(item.path), index++);
    });
    const auto listed = m_byLowerPath.find(inLowerCase(cleanPath(path)));
    return listed == m_byLowerPath.end() ? Found() : fileAt(m_listing.items[listed->second].path);
}

std::optional<std::string> PathFinder::folderAt(std::string_view path) const
{
    const Walked end = walk(path);
    if (end.unseenFolder >= 0)
        return (*this)[end.file].path;
    return end.isFolder ? std::optional(end.path) : std::nullopt;
}

PathFinder::Found PathFinder::unseenIn(const std::string &folder, std::string_view path) const
{
    const auto listed = m_byPath.find(folder);
    return {remember({joinPath(folder, cleanPath(path)), ItemKind::File, Standing::Unseen}), -1,
            listed != m_byPath.end()
                ? listed->second
                : remember({folder, ItemKind::UnseenFolder, Standing::Unseen})};
}

PathFinder::Walked PathFinder::walk(std::string_view path) const
{
    Walked end;
    std::string folder = path.starts_with('/') ? std::string() : m_root;
    int links = 0;
    for (std::string rest(path); !rest.empty();) {
        const std::string name = takeFirstName(rest);
        if (name == "..")
            folder.resize(directoryOf(folder).size());
        if (name.empty() || name == "." || name == "..")
            continue;
        std::string next = joinPath(folder, name);
        if (pathBelow(m_root, next)) {
            folder = std::move(next);
            continue;
        }
        const int index = itemAt(next);
        if (index < 0)
            return end;
        const Item &item = (*this)[index];
        if (item.kind == ItemKind::File) {
            end.file = rest.empty() ? index : -1;
            return end;
        }
        if (item.kind == ItemKind::UnseenFolder && !rest.empty() && !rest.starts_with(".."))
            return {unseenIn(item.path, rest)};
        if (item.kind != ItemKind::Link) {
            folder = std::move(next);
            continue;
        }
        if (++links > limits::linksInPath)
            return end;
        if (rest.empty() && end.link < 0)
            end.link = index;
        if (item.linkText.starts_with('/'))
            folder.clear();
        rest = joinPath(item.linkText, rest);
    }
    end.path = shortened(folder);
    end.isFolder = true;
    return end;
}

int PathFinder::itemAt(const std::string &whole) const
{
    const std::optional<std::string_view> inside = pathBelow(whole, m_root);
    if (!inside)
        return lookOnDisk(whole, Standing::Unlisted);
    for (std::string_view path = *inside; !path.empty(); path = directoryOf(path)) {
        const auto listed = m_byPath.find(path);
        if (listed == m_byPath.end())
            continue;
        if (path.size() == inside->size())
            return listed->second;
        const Item &folder = m_listing.items[listed->second];
        if (folder.kind != ItemKind::ClosedFolder)
            break;
        return lookOnDisk(whole, folder.standing == Standing::Borrowed ? folder.standing
                                                                       : Standing::Unlisted);
    }
    return -1;
}

int PathFinder::lookOnDisk(const std::string &whole, Standing standing) const
{
    namespace fs = std::filesystem;
    Item item{shortened(whole), ItemKind::File, standing};
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_beyondByPath.find(item.path); known != m_beyondByPath.end())
            return known->second;
    }
    std::error_code error;
    const fs::path path = '/' + whole;
    const fs::file_type type = fs::symlink_status(path, error).type();
    if (type == fs::file_type::symlink) {
        item.kind = ItemKind::Link;
        item.linkText = fs::read_symlink(path, error).string();
    } else if (type == fs::file_type::directory) {
        item.kind = ItemKind::ClosedFolder;
    } else if (type != fs::file_type::regular) {
        const std::scoped_lock lock(m_mutex);
        return m_beyondByPath.emplace(item.path, -1).first->second;
    }
    return remember(std::move(item));
}

std::string PathFinder::shortened(const std::string &whole) const
{
    const std::optional<std::string_view> inside = pathBelow(whole, m_root);
    return inside ? std::string(*inside) : '/' + whole;
}

int PathFinder::remember(Item item) const
{
    const std::scoped_lock lock(m_mutex);
    int &index = m_beyondByPath.try_emplace(item.path, -1).first->second;
    if (index < 0) {
        index = int(m_listing.items.size() + m_beyond.size());
        m_beyond.push_back(std::move(item));
    }
    return index;
}

} // namespace incmap
