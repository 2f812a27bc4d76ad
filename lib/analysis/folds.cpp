#include "analysis/folds.h"

namespace incmap {

Folds::Folds(const MarkedProject &project, const FolderTree &tree, const FoldChoices &choices)
    : m_project(&project)
    , m_tree(&tree)
    , m_isOpen(tree.size())
    , m_isKept(tree.size())
{
    for (const QString &path : choices.open) {
        if (const int item = tree.find(path); item >= 0)
            m_isOpen[item] = !tree[item].isFile();
    }
    for (int item = FolderTree::root; item < tree.size(); ++item)
        m_isOpen[item] = m_isOpen[item] || item == FolderTree::root || tree[item].isAlwaysOpen();
    std::vector<bool> isHidden(tree.size());
    for (const QString &path : choices.hidden) {
        if (const int item = tree.find(path); item > FolderTree::root)
            std::fill(isHidden.begin() + item, isHidden.begin() + tree[item].end, true);
    }

    const int centre = std::max(FolderTree::root,
                                choices.narrowedTo.isEmpty() ? -1 : tree.find(choices.narrowedTo));
    for (int item = centre; item < tree[centre].end; ++item)
        m_isKept[item] = tree[item].isFile() && !isHidden[item];
    for (int i = 0; i < int(project.includes.size()); ++i) {
        const int from = tree.itemOfFile(project.includes[i].from);
        const int to = tree.itemOfFile(project.includes[i].to);
        if (!isHidden[from] && !isHidden[to]
            && (tree.holds(centre, from) || tree.holds(centre, to))) {
            m_includes.push_back(i);
            m_isKept[from] = m_isKept[to] = true;
        }
    }
    for (int item = tree.size() - 1; item > FolderTree::root; --item)
        m_isKept[tree[item].parent] = m_isKept[tree[item].parent] || m_isKept[item];
}

std::vector<int> Folds::keptChildrenOf(int item) const
{
    std::vector<int> children = tree()[item].children;
    std::erase_if(children, [this](int child) { return !m_isKept[child]; });
    return children;
}

int Folds::boxOf(int item) const
{
    int box = item;
    for (int outer = tree()[item].parent; outer >= 0; outer = tree()[outer].parent)
        box = m_isOpen[outer] ? box : outer;
    return box;
}

bool Folds::speaksFor(const MarkedProject::Include &include, int from, int to) const
{
    return include.breaksRule
           || ((!project().files[include.from].isSetAside || tree()[from].isSetAside())
               && (!project().files[include.to].isSetAside || tree()[to].isSetAside()));
}

std::vector<IncludeBundle>
Folds::bundle(const std::vector<int> &includes,
              const std::function<std::pair<int, int>(int, int)> &endsOf) const
{
    std::vector<std::pair<std::pair<int, int>, int>> keyed;
    keyed.reserve(includes.size());
    for (const int index : includes) {
        const MarkedProject::Include &include = project().includes[index];
        if (const std::pair ends =
                endsOf(tree().itemOfFile(include.from), tree().itemOfFile(include.to));
            ends.first != ends.second && speaksFor(include, ends.first, ends.second))
            keyed.emplace_back(ends, index);
    }
    std::ranges::sort(keyed);

    std::vector<IncludeBundle> bundles;
    for (const auto &[ends, index] : keyed) {
        if (bundles.empty() || std::pair(bundles.back().from, bundles.back().to) != ends)
            bundles.push_back({ends.first, ends.second});
        IncludeBundle &sum = bundles.back();
        const MarkedProject::Include &include = project().includes[index];
        sum.includes.push_back(index);
        for (const Side side : {Before, After})
            sum.counts[side] += int(include.isOn(side));
        sum.added += int(include.mark == Mark::Added);
        sum.removed += int(include.mark == Mark::Removed);
        sum.against += int(include.isAgainstLayering);
        sum.broken += int(include.breaksRule);
        sum.certain = sum.certain || include.certain;
    }
    return bundles;
}

std::vector<IncludeBundle> Folds::bundleByBoxes(const std::vector<int> &includes) const
{
    return bundle(includes, [this](int from, int to) { return std::pair(boxOf(from), boxOf(to)); });
}

std::vector<IncludeBundle> Folds::bundlesAround(int item) const
{
    return bundle(m_includes, [this, item](int from, int to) {
        if (tree().holds(item, from) == tree().holds(item, to))
            return std::pair(item, item);
        return tree().holds(item, from) ? std::pair(item, boxOf(to)) : std::pair(boxOf(from), item);
    });
}

std::vector<int> Folds::includesBetween(int from, int to) const
{
    std::vector<int> includes = m_includes;
    std::erase_if(includes, [&](int index) {
        const MarkedProject::Include &include = project().includes[index];
        return !tree().holds(from, tree().itemOfFile(include.from))
               || !tree().holds(to, tree().itemOfFile(include.to))
               || (from != to && !speaksFor(include, from, to));
    });
    return includes;
}

} // namespace incmap
