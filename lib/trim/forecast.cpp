#include "trim/forecast.h"

#include "analysis/dominators.h"

#include <numeric>

namespace incmap {

Forecast::Forecast(const Survey &survey)
    : m_survey(survey)
    , m_ranked(survey.units().size())
{}

qint64 Forecast::savedByLast(Edits edits) const
{
    const std::vector<int> units = unitsTouchedBy(m_survey, edits.back());
    std::atomic<qint64> saved = 0;
    Progress unwatched;
    forEachInParallel(units.size(), unwatched, [&](std::size_t i) {
        saved += linesOf(units[i], edits.first(edits.size() - 1)) - linesOf(units[i], edits);
    });
    return saved;
}

std::vector<std::pair<Ends, qint64>> Forecast::ranking(Edits edits)
{
    std::vector<std::vector<Ends>> edited(m_ranked.size());
    for (const Edit &edit : edits) {
        for (const int unit : unitsTouchedBy(m_survey, edit)) {
            edited[unit].push_back(edit.cut);
            std::ranges::transform(edit.additions, std::back_inserter(edited[unit]),
                                   &Edit::Addition::ends);
        }
    }
    Progress unwatched;
    forEachInParallel(m_ranked.size(), unwatched, [&](std::size_t unit) {
        if (m_survey.units()[unit] && m_ranked[unit].edited != edited[unit])
            m_ranked[unit] = {edited[unit], savingsIn(int(unit), edits)};
    });
    std::map<Ends, qint64> sums;
    for (const Ranked &unit : m_ranked) {
        for (const auto &[ends, lines] : unit.savings)
            sums[ends] += lines;
    }
    std::vector<std::pair<Ends, qint64>> ranked(sums.begin(), sums.end());
    std::ranges::sort(ranked, {}, [this](const std::pair<Ends, qint64> &each) {
        return std::tuple(-each.second, each.first.first,
                          std::string_view(m_survey.readings().paths()[each.first.second]));
    });
    return ranked;
}

Forecast::UnitGraph Forecast::graphOf(int unit, Edits edits) const
{
    const Readings::Unit &read = *m_survey.units()[unit];
    std::unordered_map<int, int> lines;
    for (std::size_t i = 0; i < read.files.size(); ++i)
        lines.emplace(read.files[i], read.lines[i]);
    std::unordered_map<int, std::vector<int>> targets;
    for (const int index : read.includes)
        targets[m_survey.readings().includes()[index].from].push_back(
            m_survey.readings().includes()[index].to);
    for (const Edit &edit : edits) {
        std::erase(targets[edit.cut.first], edit.cut.second);
        for (const Edit::Addition &addition : edit.additions)
            targets[addition.ends.first].push_back(addition.ends.second);
    }

    UnitGraph graph{{read.files.front()}};
    std::unordered_map<int, int> vertices{{read.files.front(), 0}};
    for (int vertex = 0; vertex < std::ssize(graph.files); ++vertex) {
        const int file = graph.files[vertex];
        const auto known = lines.find(file);
        graph.lines.push_back(known == lines.end() ? m_survey.linesOf(file) : known->second);
        std::vector<int> &included = targets[file];
        // A header that is new to this unit is taken to be as in the others.
        if (known == lines.end())
            std::ranges::transform(m_survey.linksFrom(file), std::back_inserter(included),
                                   &Survey::Link::to);
        std::ranges::sort(included);
        for (const int target :
             std::ranges::subrange(included.begin(), std::ranges::unique(included).begin())) {
            const auto [other, isNew] = vertices.try_emplace(target, graph.files.size());
            if (isNew)
                graph.files.push_back(target);
            graph.ends.emplace_back(vertex, other->second);
        }
    }
    return graph;
}

qint64 Forecast::linesOf(int unit, Edits edits) const
{
    const std::vector<int> lines = graphOf(unit, edits).lines;
    return std::accumulate(lines.begin(), lines.end(), qint64(0));
}

std::vector<std::pair<Ends, qint64>> Forecast::savingsIn(int unit, Edits edits) const
{
    const UnitGraph graph = graphOf(unit, edits);
    const Digraph arcs(int(graph.files.size()), graph.ends);
    Dominators dominators(arcs);
    const std::vector<Dominators::Entry> &tree = dominators.from(0);
    std::vector<qint64> before{0};
    for (const Dominators::Entry &entry : tree)
        before.push_back(before.back() + graph.lines[entry.vertex]);
    std::vector<std::pair<Ends, qint64>> savings;
    for (std::size_t i = 1; i < tree.size(); ++i) {
        if (tree[i].soleEdge < 0)
            continue;
        const auto [from, to] = graph.ends[tree[i].soleEdge];
        if (m_survey.isProject(graph.files[from]))
            savings.emplace_back(Ends(graph.files[from], graph.files[to]),
                                 before[tree[i].end] - before[i]);
    }
    return savings;
}

std::vector<int> unitsTouchedBy(const Survey &survey, const Edit &edit)
{
    // Each file that gains an include leads to the one that loses it, but not in every unit.
    std::set<int> units(survey.readersOf(edit.cut.first).begin(),
                        survey.readersOf(edit.cut.first).end());
    for (const Edit::Addition &addition : edit.additions)
        units.insert(survey.readersOf(addition.ends.first).begin(),
                     survey.readersOf(addition.ends.first).end());
    return {units.begin(), units.end()};
}

} // namespace incmap
