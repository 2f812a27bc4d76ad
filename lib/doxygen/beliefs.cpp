#include "doxygen/beliefs.h"

namespace incmap {

void IncludeBeliefs::set(FileId from, const BelievedInclude &include)
{
    std::vector<BelievedInclude> &list = files[from].includes;
    const auto at = std::partition_point(
        list.begin(), list.end(), [&](const BelievedInclude &i) { return i.to < include.to; });
    if (at != list.end() && at->to == include.to)
        *at = include;
    else
        list.insert(at, include);
}

void IncludeBeliefs::merge(FileId from, const std::vector<BelievedInclude> &more)
{
    std::vector<BelievedInclude> &list = files[from].includes;
    list.insert(list.end(), more.begin(), more.end());
    std::sort(list.begin(), list.end(), [](const BelievedInclude &a, const BelievedInclude &b) {
        return std::tie(a.to, b.belief, a.evidence) < std::tie(b.to, a.belief, b.evidence);
    });
    list.erase(std::unique(
                   list.begin(), list.end(),
                   [](const BelievedInclude &a, const BelievedInclude &b) { return a.to == b.to; }),
               list.end());
}

} // namespace incmap
