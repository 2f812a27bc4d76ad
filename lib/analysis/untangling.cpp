#include "analysis/untangling.h"

#include "analysis/digraph.h"

#include <map>
#include <set>

namespace incmap {

std::vector<Untangling> waysToUntangle(const MarkedProject &project, const FolderTree &tree,
                                       int tangle)
{
    // Each trial takes one pass over the pairs of folders.
    constexpr std::size_t mostTried = 400;
    const std::vector<int> &folders = tree[tangle].children;
    const auto size = int(folders.size());
    const auto indexOf = [&folders](int item) {
        return int(std::ranges::lower_bound(folders, item) - folders.begin());
    };
    std::map<std::pair<int, int>, std::vector<int>> between;
    for (int i = 0; i < std::ssize(project.includes); ++i) {
        const MarkedProject::Include &include = project.includes[i];
        const auto [from, to] = tree.foldersAbove(include);
        if (include.isOn(After) && !project.files[include.from].isSetAside
            && !project.files[include.to].isSetAside && tree.tangleOf(from) == tangle
            && tree.tangleOf(to) == tangle)
            between[{indexOf(from), indexOf(to)}].push_back(i);
    }
    const auto loopedWithout = [&](const Digraph::Pairs &cut) {
        Digraph::Pairs rest;
        for (const auto &[ends, includes] : between) {
            if (!std::ranges::binary_search(cut, ends))
                rest.push_back(ends);
        }
        std::vector<bool> isLooped(size);
        for (const std::vector<int> &loop : cyclesOf(Digraph(size, rest))) {
            for (const int folder : loop)
                isLooped[folder] = true;
        }
        return isLooped;
    };

    // All that leaves a folder, all that enters it, and all between two.
    std::vector<Digraph::Pairs> cuts(2 * folders.size());
    for (const auto &[ends, includes] : between) {
        cuts[ends.first].push_back(ends);
        cuts[size + ends.second].push_back(ends);
        cuts.push_back({ends});
    }
    const auto includesOf = [&between](const Digraph::Pairs &cut) {
        std::vector<int> all;
        for (const std::pair<int, int> &ends : cut)
            all.insert(all.end(), between[ends].begin(), between[ends].end());
        return all;
    };
    std::multimap<std::size_t, const Digraph::Pairs *> cheapest;
    for (const Digraph::Pairs &cut : cuts)
        cheapest.emplace(includesOf(cut).size(), &cut);

    const std::vector<bool> isLooped = loopedWithout({});
    std::vector<Untangling> ways;
    for (std::size_t tried = 0; const auto &[count, cut] : cheapest) {
        if (++tried > mostTried)
            break;
        const std::vector<bool> staysLooped = loopedWithout(*cut);
        Untangling &way = ways.emplace_back(Untangling{includesOf(*cut), {}});
        for (int folder = 0; folder < size; ++folder) {
            if (isLooped[folder] && !staysLooped[folder])
                way.freed.push_back(folders[folder]);
        }
    }
    std::erase_if(ways, [](const Untangling &way) { return way.freed.empty(); });
    std::ranges::stable_sort(ways, {}, [](const Untangling &way) {
        return double(way.includes.size()) / double(way.freed.size());
    });
    std::vector<Untangling> best;
    std::set<int> freed;
    for (Untangling &way : ways) {
        const std::size_t known = freed.size();
        freed.insert(way.freed.begin(), way.freed.end());
        if (freed.size() > known)
            best.push_back(std::move(way));
    }
    return best;
}

} // namespace incmap
