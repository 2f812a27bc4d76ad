#include "graph/measurement.h"

#include <unordered_map>

namespace incmap {

int MeasuredUnit::vertexOf(FileId file) const
{
    const auto found = std::ranges::find(files, file);
    return found == files.end() || file == noFile ? -1 : int(found - files.begin());
}

void Measurement::dropRepeats()
{
    const auto drop = [](std::vector<int> &parts) {
        std::ranges::sort(parts);
        parts.erase(std::ranges::unique(parts).begin(), parts.end());
    };
    std::ranges::for_each(outside.headers, drop);
    std::ranges::for_each(outside.parts, drop, &StandardTable::Part::below);
}

StandardTable outsideOfBoth(const Measurement &before, const Measurement &after)
{
    Measurement both;
    std::unordered_map<std::string_view, int> byPath;
    for (const Measurement *side : {&after, &before}) {
        std::vector<int> numbers;
        for (std::size_t part = 0; part < side->pathsOfParts.size(); ++part) {
            const auto [known, isNew] = byPath.try_emplace(side->pathsOfParts[part], byPath.size());
            numbers.push_back(known->second);
            if (isNew)
                both.outside.parts.push_back({side->outside.parts[part].lines});
        }
        const auto append = [&numbers](const std::vector<int> &parts, std::vector<int> &list) {
            for (const int part : parts)
                list.push_back(numbers[part]);
        };
        for (std::size_t part = 0; part < numbers.size(); ++part)
            append(side->outside.parts[part].below, both.outside.parts[numbers[part]].below);
        for (const auto &[spelling, parts] : side->outside.headers.asKeyValueRange())
            append(parts, both.outside.headers[spelling]);
    }
    both.dropRepeats();
    return both.outside;
}

} // namespace incmap
