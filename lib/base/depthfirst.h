#pragma once

#include <utility>
#include <vector>

namespace incmap {

/// Walks from `root` without recursion. `enter(parent, child, depth)` is called for each element of
/// `childrenOf(parent)` in turn, and returns the vertex to descend into, or -1 to go on.
template<typename ChildrenOf, typename Enter>
void walkDepthFirst(int root, const ChildrenOf &childrenOf, const Enter &enter)
{
    for (std::vector<std::pair<int, std::size_t>> path{{root, 0}}; !path.empty();) {
        const int parent = path.back().first;
        const auto &children = childrenOf(parent);
        if (path.back().second == children.size())
            path.pop_back();
        else if (const int next = enter(parent, children[path.back().second++], int(path.size()));
                 next >= 0)
            path.emplace_back(next, 0);
    }
}

} // namespace incmap
