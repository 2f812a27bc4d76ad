#include "history/history.h"

#include "base/text.h"
#include "tree/wrappedtrees.h"

#include <set>

namespace incmap {

int History::readableFrom(int release, int step) const
{
    while (release >= 0 && release < size() && steps[release]->isGap())
        release += step;
    return release < size() ? std::max(release, -1) : -1;
}

bool History::hasLines() const
{
    return std::ranges::all_of(steps,
                               [](const auto &step) { return step->isGap() || step->lines; });
}

int History::nextChange(int release, int step) const
{
    for (release += step; release >= 0 && release < size(); release += step) {
        if (!steps[release]->changes.isEmpty())
            return release;
    }
    return -1;
}

std::vector<Problem> History::problems() const
{
    std::vector<Problem> all;
    for (const std::shared_ptr<const HistoryStep> &step : steps) {
        if (step->failure)
            all.push_back(*step->failure);
    }
    std::set<std::pair<QString, QString>> seen;
    for (const std::shared_ptr<const HistoryStep> &step : steps) {
        std::ranges::copy_if(step->problems, std::back_inserter(all), [&](const Problem &problem) {
            const qsizetype root =
                problem.file.startsWith(step->description) ? step->description.size() : 0;
            return seen.emplace(problem.file.mid(root), problem.message).second;
        });
    }
    return all;
}

Release History::rebuild(int release) const
{
    const HistoryStep &step = *steps[release];
    return step.graph.rebuild(
        reopenedOnDemand(step.description, step.isOnDisk, [list = list, release] {
            Progress unwatched;
            return list->open(release, unwatched).map([](const Input &input) {
                return input.source;
            });
        }));
}

} // namespace incmap
