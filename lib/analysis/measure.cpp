#include "analysis/measure.h"

namespace incmap {

bool Measure::isKnownIn(const IncludeGraph &graph) const
{
    if (measurementOf(graph))
        return true;
    int balance = 0;
    bool isAnyKnown = false;
    for (const File &file : graph.files) {
        if (!file.isProject())
            continue;
        const bool isKnown = weigh(file, Language::Cpp).has_value();
        isAnyKnown = isAnyKnown || isKnown;
        // Doxygen lists headers by default, but not source files.
        if (!isSourceFile(file.path))
            balance += isKnown ? 1 : -1;
    }
    return isAnyKnown && balance >= 0;
}

const Measure *defaultMeasure(const IncludeGraph &graph)
{
    const std::vector<const Measure *> all = allMeasures();
    return *std::find_if(all.begin(), all.end() - 1,
                         [&graph](const Measure *measure) { return measure->isKnownIn(graph); });
}

} // namespace incmap
