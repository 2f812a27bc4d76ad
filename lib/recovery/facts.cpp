#include "recovery/facts.h"

namespace incmap {

void IncludeFacts::set(FileId from, const Include &include)
{
    std::vector<Include> &list = files[from].includes;
    const auto at = std::partition_point(list.begin(), list.end(),
                                         [&](const Include &i) { return i.to < include.to; });
    if (at != list.end() && at->to == include.to)
        *at = include;
    else
        list.insert(at, include);
}

void IncludeFacts::merge(FileId from, const std::vector<Include> &more)
{
    std::vector<Include> &list = files[from].includes;
    list.insert(list.end(), more.begin(), more.end());
    std::sort(list.begin(), list.end(), [](const Include &a, const Include &b) {
        return std::tie(a.to, b.belief, a.evidence) < std::tie(b.to, a.belief, b.evidence);
    });
    list.erase(std::unique(list.begin(), list.end(),
                           [](const Include &a, const Include &b) { return a.to == b.to; }),
               list.end());
}

} // namespace incmap
