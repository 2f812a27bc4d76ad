#include "analysis/foldertree.h"

#include "analysis/itemgroups.h"
#include "analysis/ordering.h"
#include "base/text.h"

#include <map>

namespace incmap {
namespace {

using Item = FolderTree::Item;

std::pair<int, int> siblingsIn(const std::vector<Item> &items, int one, int other)
{
    while (items[one].parent != items[other].parent) {
        int &deeper = items[one].depth >= items[other].depth ? one : other;
        deeper = items[deeper].parent;
    }
    return {one, other};
}

bool bothCount(const MarkedProject &project, const MarkedProject::Include &include)
{
    return !project.files[include.from].isSetAside && !project.files[include.to].isSetAside;
}

/// Makes the items in any order. They are numbered from the top down afterwards.
class TreeBuilder
{
public:
    explicit TreeBuilder(const MarkedProject &project)
        : m_project(project)
        , m_items(1)
    {
        for (int file = 0; file < int(project.files.size()); ++file)
            addFile(file);
        joinAndGroup();
    }

    std::vector<Item> takeOrdered(QHash<QString, int> &byPath)
    {
        orderSiblings();
        std::vector<Item> ordered;
        std::vector<int> numbers(m_items.size(), -1);
        for (std::vector<int> waiting{0}; !waiting.empty();) {
            const int old = waiting.back();
            waiting.pop_back();
            numbers[old] = int(ordered.size());
            Item &item = ordered.emplace_back(std::move(m_items[old]));
            waiting.insert(waiting.end(), item.children.rbegin(), item.children.rend());
            item.children.clear();
            item.codeFiles = 0;
            if (item.parent >= 0) {
                ordered[item.parent = numbers[item.parent]].children.push_back(numbers[old]);
                item.depth = ordered[item.parent].depth + 1;
            }
            byPath.insert(item.path, numbers[old]);
        }
        for (const auto &[path, old] : m_joined)
            byPath.insert(path, numbers[old]);
        return ordered;
    }

private:
    int add(Item item)
    {
        m_items[item.parent].children.push_back(int(m_items.size()));
        m_items.push_back(std::move(item));
        return int(m_items.size()) - 1;
    }

    void addFile(int file)
    {
        // Whatever draws the tree may recurse.
        constexpr int deepest = 40;
        const QString &path = m_project.files[file].path;
        const int code = m_project.files[file].isSetAside ? 0 : 1;
        m_items[0].codeFiles += code;
        int parent = 0;
        qsizetype start = 0;
        for (int depth = 0; depth < deepest; ++depth) {
            const qsizetype end = path.indexOf(u'/', start + 1);
            if (end < 0)
                break;
            int &folder = m_folders[path.left(end)];
            if (folder == 0)
                folder =
                    add({Item::Kind::Folder, path.left(end), path.mid(start, end - start), parent});
            parent = folder;
            m_items[folder].codeFiles += code;
            start = end + 1;
        }
        // Docs that strip all folders can give two files one path.
        const int namesakes = m_files[path]++;
        const QString unique =
            namesakes == 0 && !m_folders.contains(path)
                ? path
                : QStringLiteral("%1 (%2)").arg(path, QString::number(namesakes + 1));
        m_itemOfFile.push_back(add({.kind = Item::Kind::File,
                                    .path = unique,
                                    .name = unique.mid(start),
                                    .parent = parent,
                                    .file = file,
                                    .codeFiles = code}));
    }

    void joinAndGroup()
    {
        const auto isFile = [this](int item) { return m_items[item].isFile(); };
        for (std::vector<int> waiting{0}; !waiting.empty();) {
            const int folder = waiting.back();
            waiting.pop_back();
            while (m_items[folder].children.size() == 1 && !m_items[folder].isGroup()
                   && !isFile(m_items[folder].children.front())) {
                Item &outer = m_items[folder];
                Item inner = std::move(m_items[outer.children.front()]);
                m_joined.emplace_back(std::exchange(outer.path, inner.path), folder);
                outer.name = outer.name.isEmpty() ? inner.name : outer.name + u'/' + inner.name;
                outer.children = std::move(inner.children);
            }
            std::ranges::sort(m_items[folder].children, {}, [this](int item) {
                return std::pair(m_items[item].isFile(), m_items[item].name);
            });
            groupCrowds(m_items, folder);
            for (const int child : m_items[folder].children) {
                m_items[child].parent = folder;
                m_items[child].depth = m_items[folder].depth + 1;
                if (!isFile(child))
                    waiting.push_back(child);
            }
        }
    }

    void orderSiblings()
    {
        // What was there before settles a tie, so that it is the new include that counts as against
        // it.
        constexpr int present = 64;
        std::vector<std::map<std::tuple<int, int, bool>, BothSides<int>>> counts(m_items.size());
        for (const MarkedProject::Include &include : m_project.includes) {
            const std::pair ends =
                siblingsIn(m_items, m_itemOfFile[include.from], m_itemOfFile[include.to]);
            const bool isLayered =
                isFolder(ends.first) && isFolder(ends.second) && bothCount(m_project, include);
            for (const Side side : {Before, After})
                counts[m_items[ends.first].parent][{ends.first, ends.second, isLayered}][side] +=
                    int(include.isOn(side));
        }
        std::vector<int> among(m_items.size());
        for (std::size_t folder = 0; folder < counts.size(); ++folder) {
            if (counts[folder].empty())
                continue;
            std::vector<int> &children = m_items[folder].children;
            for (int i = 0; i < int(children.size()); ++i)
                among[children[i]] = i;
            const auto placesBy = [&](bool foldersOnly) {
                Digraph::Pairs edges;
                std::vector<int> weights;
                for (const auto &[ends, count] : counts[folder]) {
                    if (const auto &[from, to, isLayered] = ends; isLayered || !foldersOnly) {
                        edges.emplace_back(among[from], among[to]);
                        weights.push_back(count[After] * present
                                          + (m_project.isComparison || count[After] == 0
                                                 ? std::min(count[Before], present - 1)
                                                 : 0));
                    }
                }
                return placesAlongEdges(int(children.size()), edges, weights);
            };
            const auto sortedBy = [&](const std::vector<int> &places) {
                std::vector<int> sorted(children.size());
                for (std::size_t i = 0; i < children.size(); ++i)
                    sorted[places[i]] = children[i];
                return sorted;
            };
            // Files, and folders that are set aside, find their places among the other folders, but
            // have no say in the order of those.
            std::vector<int> folders = sortedBy(placesBy(true));
            std::erase_if(folders, [this](int item) { return !isFolder(item); });
            std::vector<int> all =
                folders.size() == children.size() ? folders : sortedBy(placesBy(false));
            auto next = folders.begin();
            for (int &child : all)
                child = isFolder(child) ? *next++ : child;
            children = std::move(all);

            Digraph::Pairs layered;
            for (const auto &[ends, count] : counts[folder]) {
                if (const auto &[from, to, isLayered] = ends; isLayered && count[After] > 0)
                    layered.emplace_back(from, to);
            }
            groupFolders(m_items, int(folder), layered);
        }
    }

    /// One that holds a file that counts.
    bool isFolder(int item) const
    {
        return m_items[item].kind == Item::Kind::Folder && !m_items[item].isSetAside();
    }

    const MarkedProject &m_project;
    std::vector<Item> m_items;
    std::vector<int> m_itemOfFile;
    QHash<QString, int> m_folders;
    QHash<QString, int> m_files;
    std::vector<std::pair<QString, int>> m_joined;
};

} // namespace

Mark FolderTree::Item::mark() const
{
    if (fileCounts[Before] == 0 && added > 0)
        return Mark::Added;
    if (fileCounts[After] == 0 && removed > 0)
        return Mark::Removed;
    return isFile() && edited > 0 ? Mark::Edited : Mark::None;
}

FolderTree::FolderTree(const MarkedProject &project)
    : m_itemOfFile(project.files.size())
{
    m_items = TreeBuilder(project).takeOrdered(m_byPath);
    countFiles(project);
}

FolderTree::FolderTree(const MarkedProject &project, const FolderTree &frame,
                       const std::vector<int> &itemsInFrame)
    : m_itemOfFile(project.files.size())
{
    std::vector<int> files(frame.size(), -1);
    std::vector<bool> isKept(frame.size());
    isKept[root] = true;
    for (int file = 0; file < int(itemsInFrame.size()); ++file) {
        files[itemsInFrame[file]] = file;
        for (int item = itemsInFrame[file]; !isKept[item]; item = frame[item].parent)
            isKept[item] = true;
    }
    std::vector<int> numbers(frame.size(), -1);
    for (int index = root; index < frame.size(); ++index) {
        if (!isKept[index])
            continue;
        const Item &item = frame[index];
        const int parent = index == root ? -1 : numbers[item.parent];
        numbers[index] = size();
        if (parent >= 0)
            m_items[parent].children.push_back(size());
        m_items.push_back(
            {item.kind, item.path, item.name, parent, item.depth, 0, {}, files[index]});
    }
    for (const auto &[path, index] : frame.m_byPath.asKeyValueRange()) {
        if (isKept[index])
            m_byPath.insert(path, numbers[index]);
    }
    countFiles(project);
}

void FolderTree::countFiles(const MarkedProject &project)
{
    for (int index = size() - 1; index >= 0; --index) {
        Item &item = m_items[index];
        item.end = item.children.empty() ? index + 1 : m_items[item.children.back()].end;
        if (item.isFile()) {
            const MarkedProject::File &file = project.files[item.file];
            m_itemOfFile[item.file] = index;
            if (!file.name.isEmpty() && !m_byPath.contains(file.name))
                m_byPath.insert(file.name, index);
            item.fileCounts = {int(file.isOn(Before)), int(file.isOn(After))};
            item.added = int(file.mark == Mark::Added);
            item.removed = int(file.mark == Mark::Removed);
            item.edited = int(file.mark == Mark::Edited);
            item.moved = int(!file.oldPath.isNull());
            item.codeFiles = file.isSetAside ? 0 : 1;
            item.role = file.role;
        }
        if (item.parent < 0)
            continue;
        Item &parent = m_items[item.parent];
        const bool isFirstCounted = index == parent.children.back();
        parent.role = isFirstCounted || parent.role == item.role ? item.role : Role::Code;
        for (const auto count :
             {&Item::added, &Item::removed, &Item::edited, &Item::moved, &Item::codeFiles})
            parent.*count += item.*count;
        for (const Side side : {Before, After})
            parent.fileCounts[side] += item.fileCounts[side];
    }
    for (const MarkedProject::Include &include : project.includes) {
        const auto [from, to] = foldersAbove(include);
        if (!include.isOn(After) || !bothCount(project, include) || m_items[from].isFile()
            || m_items[to].isFile())
            continue;
        ++m_between[{from, to}];
        if (const int tangle = tangleOf(from); to < from && tangle >= 0 && tangle == tangleOf(to))
            ++m_items[tangle].upward;
    }
}

std::pair<int, int> FolderTree::siblingsAbove(int one, int other) const
{
    return siblingsIn(m_items, one, other);
}

std::pair<int, int> FolderTree::foldersAbove(const MarkedProject::Include &include) const
{
    const auto memberOf = [this](int outer, int inner) {
        int member = inner;
        for (; inner != m_items[outer].parent; inner = m_items[inner].parent)
            member = m_items[inner].isGroup() ? member : inner;
        return member;
    };
    const auto [from, to] = siblingsAbove(itemOfFile(include.from), itemOfFile(include.to));
    return {memberOf(from, itemOfFile(include.from)), memberOf(to, itemOfFile(include.to))};
}

std::vector<int> FolderTree::membersOf(int item) const
{
    std::vector<int> members;
    for (int inner = item + 1; inner < m_items[item].end;
         inner = m_items[inner].isGroup() ? inner + 1 : m_items[inner].end) {
        if (!m_items[inner].isGroup())
            members.push_back(inner);
    }
    return members;
}

int FolderTree::tangleOf(int item) const
{
    const int parent = m_items[item].parent;
    return parent >= 0 && m_items[parent].kind == Item::Kind::Tangle ? parent : -1;
}

bool FolderTree::standsAside(int item) const
{
    return item != root && m_items[item].isSetAside()
           && !m_items[m_items[item].parent].isSetAside();
}

bool FolderTree::isAgainstLayering(const MarkedProject::Include &include) const
{
    const auto [from, to] = foldersAbove(include);
    return to < from && !m_items[from].isFile() && !m_items[to].isFile()
           && !m_items[itemOfFile(include.from)].isSetAside()
           && !m_items[itemOfFile(include.to)].isSetAside();
}

QString FolderTree::shortPathOf(int item) const
{
    const QString &shared = m_items[root].path;
    return isAbsolutePath(shared) ? m_items[item].path.mid(shared.size() + 1) : m_items[item].path;
}

void FolderTree::countViolations(const MarkedProject &project)
{
    for (int file = 0; file < int(project.files.size()); ++file)
        m_items[itemOfFile(file)].broken += int(project.files[file].breaksRule);
    for (const MarkedProject::Include &include : project.includes) {
        if (!include.breaksRule)
            continue;
        // What stands aside has no arrows.
        const auto [from, to] = siblingsAbove(itemOfFile(include.from), itemOfFile(include.to));
        const bool hasArrow = !standsAside(from) && !standsAside(to);
        ++m_items[hasArrow ? m_items[from].parent : itemOfFile(include.from)].broken;
    }
    for (int item = size() - 1; item > root; --item)
        m_items[m_items[item].parent].broken += m_items[item].broken;
}

} // namespace incmap
