#include "analysis/itemgroups.h"

#include "analysis/ordering.h"
#include "base/text.h"

#include <map>

namespace incmap {
namespace {

using Items = std::vector<FolderTree::Item>;
using ItemKind = FolderTree::Item::Kind;

/// `tag` sets its path apart from those of the folder's other groups.
int addGroup(Items &items, int folder, ItemKind kind, const QString &tag, std::vector<int> members)
{
    const QString &outer = items[folder].path;
    const QString path = items[folder].isGroup() ? outer.left(outer.lastIndexOf(u'/')) : outer;
    FolderTree::Item group{.kind = kind,
                           .path = path + QLatin1String("/*") + tag,
                           .name = baseName(path),
                           .parent = folder,
                           .children = std::move(members)};
    for (const int member : group.children) {
        items[member].parent = int(items.size());
        group.codeFiles += items[member].codeFiles;
    }
    items.push_back(std::move(group));
    return int(items.size()) - 1;
}

void gather(Items &items, int folder, ItemKind kind, const QString &tag,
            const std::function<bool(int)> &belongs)
{
    std::vector<int> members;
    std::ranges::copy_if(items[folder].children, std::back_inserter(members), belongs);
    std::erase_if(items[folder].children, belongs);
    const int group = addGroup(items, folder, kind, tag, std::move(members));
    items[folder].children.push_back(group);
}

void groupByName(Items &items, int folder)
{
    constexpr std::size_t mostRanges = 10;
    constexpr std::size_t usualSize = 100;
    const std::vector<int> files = std::exchange(items[folder].children, {});
    const std::size_t count = std::min(mostRanges, (files.size() + usualSize - 1) / usualSize);
    for (std::size_t i = 0; i < count; ++i) {
        std::vector<int> members(files.begin() + qsizetype(files.size() * i / count),
                                 files.begin() + qsizetype(files.size() * (i + 1) / count));
        const QString name =
            items[members.front()].name + QStringLiteral(" … ") + items[members.back()].name;
        const int range = addGroup(items, folder, ItemKind::NameRange,
                                   QString(name).replace(u'/', u' '), std::move(members));
        items[range].name = name;
        items[folder].children.push_back(range);
    }
}

/// The includes between the children of a folder, by their indexes among those.
Digraph::Pairs amongChildren(const Items &items, int folder, const Digraph::Pairs &includes)
{
    std::map<int, int> indexOf;
    for (const int child : items[folder].children)
        indexOf.emplace(child, int(indexOf.size()));
    const auto indexAbove = [&](int item) {
        return indexOf.at(items[item].parent == folder ? item : items[item].parent);
    };
    Digraph::Pairs pairs;
    for (const auto &[from, to] : includes) {
        if (indexAbove(from) != indexAbove(to))
            pairs.emplace_back(indexAbove(from), indexAbove(to));
    }
    return pairs;
}

void groupTangles(Items &items, int folder, const Digraph::Pairs &includes)
{
    // Two folders that include each other are told well by two arrows.
    constexpr std::size_t smallestTangle = 3;
    const std::vector<int> children = items[folder].children;
    const Digraph::Pairs pairs = amongChildren(items, folder, includes);
    const std::vector<int> components = componentsOf(Digraph(int(children.size()), pairs));
    // Numbered as they come, so that the order changes no more than it must.
    std::map<int, int> numbers;
    std::vector<std::vector<int>> parts;
    for (std::size_t i = 0; i < children.size(); ++i) {
        if (numbers.try_emplace(components[i], int(parts.size())).second)
            parts.emplace_back();
        parts[numbers[components[i]]].push_back(children[i]);
    }
    if (std::ranges::all_of(parts, [](const auto &part) { return part.size() < smallestTangle; }))
        return;
    Digraph::Pairs between;
    for (const auto &[from, to] : pairs) {
        if (components[from] != components[to])
            between.emplace_back(numbers[components[from]], numbers[components[to]]);
    }
    std::vector<std::vector<int>> ordered(parts.size());
    for (int part = 0; const int place : placesAlongEdges(int(parts.size()), between))
        ordered[place] = std::move(parts[part++]);
    items[folder].children.clear();
    for (std::vector<int> &part : ordered) {
        if (part.size() >= smallestTangle) {
            const int largest =
                std::ranges::max(part, {}, [&items](int item) { return items[item].codeFiles; });
            const QString tag = QLatin1String("tangle ") + baseName(items[largest].path);
            part = {addGroup(items, folder, ItemKind::Tangle, tag, part)};
        }
        items[folder].children.insert(items[folder].children.end(), part.begin(), part.end());
    }
}

void groupLayers(Items &items, int folder, const Digraph::Pairs &includes)
{
    constexpr int mostLooseFolders = 24;
    constexpr std::size_t smallestLayer = 4;
    const std::vector<int> children = items[folder].children;
    const auto isCodeFolder = [&items](int item) {
        return items[item].kind == ItemKind::Folder && !items[item].isSetAside();
    };
    if (std::ranges::count_if(children, isCodeFolder) <= mostLooseFolders)
        return;
    Digraph::Pairs pairs = amongChildren(items, folder, includes);
    for (auto &[upper, lower] : pairs) {
        if (upper > lower)
            std::swap(upper, lower);
    }
    std::ranges::sort(pairs, std::greater());
    std::vector<int> heights(children.size());
    for (const auto &[upper, lower] : pairs)
        heights[upper] = std::max(heights[upper], heights[lower] + 1);

    std::map<int, std::vector<int>, std::greater<>> layers;
    items[folder].children.clear();
    for (std::size_t i = 0; i < children.size(); ++i) {
        const bool isLayered =
            isCodeFolder(children[i]) || items[children[i]].kind == ItemKind::Tangle;
        (isLayered ? layers[heights[i]] : items[folder].children).push_back(children[i]);
    }
    for (auto &[height, layer] : layers) {
        const auto tangles = std::ranges::stable_partition(layer, isCodeFolder);
        if (std::vector<int> folders(layer.begin(), tangles.begin());
            folders.size() >= smallestLayer) {
            layer.erase(layer.begin(), tangles.begin());
            layer.push_back(addGroup(items, folder, ItemKind::Layer,
                                     QStringLiteral("layer %1").arg(height), std::move(folders)));
        }
        items[folder].children.insert(items[folder].children.end(), layer.begin(), layer.end());
    }
}

} // namespace

void groupCrowds(Items &items, int folder)
{
    constexpr int mostFilesAside = 3;
    constexpr int mostAside = 6;
    constexpr int mostLooseFiles = 8;
    constexpr std::size_t mostFilesInOnePicture = 200;
    const auto count = [&](const std::function<bool(int)> &test) {
        return std::ranges::count_if(items[folder].children, test);
    };
    const auto isFile = [&items](int item) { return items[item].isFile(); };
    const auto isAside = [&items](int item) { return items[item].isSetAside(); };
    const auto isFileAside = [&](int item) { return isFile(item) && isAside(item); };
    if (!isAside(folder) && count(isAside) - count(isFileAside) >= mostAside)
        gather(items, folder, ItemKind::Aside, QStringLiteral("aside"), isAside);
    else if (!isAside(folder) && count(isFileAside) > mostFilesAside)
        gather(items, folder, ItemKind::Aside, QStringLiteral("aside"), isFileAside);

    const bool holdsFolders =
        count([&](int item) {
            return items[item].kind == ItemKind::Folder && isAside(item) == isAside(folder);
        })
        > 0;
    const auto files = std::size_t(count(isFile));
    if (files == items[folder].children.size()) {
        if (files > mostFilesInOnePicture)
            groupByName(items, folder);
    } else if (files > (holdsFolders ? mostLooseFiles : mostFilesInOnePicture)) {
        gather(items, folder, ItemKind::OwnFiles,
               items[folder].isGroup() ? QStringLiteral("aside files") : QString(), isFile);
    }
}

void groupFolders(Items &items, int folder, const Digraph::Pairs &includes)
{
    groupTangles(items, folder, includes);
    groupLayers(items, folder, includes);
}

} // namespace incmap
