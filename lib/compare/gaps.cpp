#include "compare/gaps.h"

#include <QSet>

namespace incmap {
namespace {

bool knowsMore(const IncludeDifference &difference, Side side, const Measure &measure,
               const Patterns &roots)
{
    const IncludeGraph &here = difference.graph(side);
    const IncludeGraph &there = difference.graph(otherSide(side));
    const std::vector<FileId> &twins = difference.files.counterpart[side];
    QSet<FileId> lone;
    for (const LoneFile &file : difference.loneFiles[side])
        lone.insert(file.file);
    return std::ranges::any_of(Digraph(here).reachable(rootsOf(here, roots)), [&](FileId id) {
        const File &file = here.files[id];
        const bool isWeighed = measure.weigh(file, Language::Cpp).has_value();
        if (!file.isProject())
            return false;
        if (twins[id] == noFile)
            return !lone.contains(id) || (!isWeighed && !isSourceFile(file.path));
        return (isWeighed && !measure.weigh(there.files[twins[id]], Language::Cpp))
               || std::ranges::any_of(file.includes, [&](const Include &include) {
                      const Fate fate = difference.fateOf(side, id, include.to);
                      return !isChange(fate) && fate != Fate::SameLine
                             && (twins[include.to] == noFile
                                 || !there.find(twins[id], twins[include.to]));
                  });
    });
}

} // namespace

bool hasGap(const IncludeDifference &difference, const Measure &measure, const Patterns &roots)
{
    const Measurement *before = measure.measurementOf(difference.graph(Before));
    const Measurement *after = measure.measurementOf(difference.graph(After));
    if (before || after)
        return !before || !after || before->failedUnits != after->failedUnits;
    return difference.graph(Before).hasEveryLine != difference.graph(After).hasEveryLine
           || knowsMore(difference, Before, measure, roots)
           || knowsMore(difference, After, measure, roots);
}

} // namespace incmap
