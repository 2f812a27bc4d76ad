#include "analysis/violations.h"

#include "analysis/fewestcuts.h"
#include "analysis/reach.h"
#include "base/text.h"
#include "base/tr.h"

#include <map>

namespace incmap {

namespace {

Digraph includesWhere(const IncludeGraph &graph,
                      const std::function<bool(FileId, const Include &)> &keeps)
{
    Digraph::Pairs pairs;
    for (FileId id = 0; id < graph.size(); ++id) {
        for (const Include &include : graph.files[id].includes) {
            if (keeps(id, include))
                pairs.emplace_back(id, include.to);
        }
    }
    return {graph.size(), pairs};
}

std::vector<FileId> filesAmong(const std::vector<bool> &members)
{
    std::vector<FileId> files;
    for (FileId id = 0; id < FileId(members.size()); ++id) {
        if (members[id])
            files.push_back(id);
    }
    return files;
}

/// A shortest chain from `start` to each goal that it reaches through no other.
std::map<FileId, std::vector<FileId>> chainsToGoals(const Digraph &includes, FileId start,
                                                    const std::function<bool(FileId)> &isGoal)
{
    std::map<FileId, std::vector<FileId>> chains;
    QHash<FileId, FileId> cameFrom{{start, noFile}};
    std::vector<FileId> queue{start};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Digraph::Arc &arc : includes.from(queue[i])) {
            if (cameFrom.contains(arc.to))
                continue;
            cameFrom.insert(arc.to, queue[i]);
            if (!isGoal(arc.to)) {
                queue.push_back(arc.to);
                continue;
            }
            std::vector<FileId> &chain = chains[arc.to];
            for (FileId step = arc.to; step != noFile; step = cameFrom.value(step))
                chain.push_back(step);
            std::ranges::reverse(chain);
        }
    }
    return chains;
}

class RuleChecker
{
public:
    RuleChecker(const IncludeGraph &graph, const FileMatcher &matcher, Progress &progress)
        : m_graph(graph)
        , m_matcher(matcher)
        , m_progress(progress)
        , m_all(graph)
        , m_certain(graph, true)
    {}

    void check(const Rules::Forbid &rule)
    {
        const std::vector<bool> from = matching(rule.from, rule);
        std::vector<bool> to = matching(rule.to, rule);
        const std::vector<bool> mayBeTo = addUnlinkedNamesakes(to);
        const auto add = [&](std::vector<FileId> chain, bool certain) {
            const bool isSure = certain && !mayBeTo[chain.back()];
            return Violation{Violation::Kind::Forbid,
                             rule,
                             std::move(chain),
                             isSure,
                             0,
                             0,
                             {wordsOf(rule.from), wordsOf(rule.to)}};
        };
        const std::vector<FileId> starts = filesAmong(from);
        std::vector<bool> leadsThere = to;
        for (const FileId id :
             rule.indirect ? m_all.reversed().reachable(filesAmong(to)) : std::vector<FileId>())
            leadsThere[id] = true;
        const Digraph ways = includesWhere(
            m_graph, [&](FileId, const Include &include) { return leadsThere[include.to]; });
        const Digraph sureWays = includesWhere(m_graph, [&](FileId, const Include &include) {
            return leadsThere[include.to] && include.certain;
        });

        std::vector<std::vector<Violation>> found(starts.size());
        forEachInParallel(starts.size(), m_progress, [&](std::size_t i) {
            const auto isGoal = [&to](FileId id) { return bool(to[id]); };
            auto proved = chainsToGoals(sureWays, starts[i], isGoal);
            for (auto &[goal, chain] : chainsToGoals(ways, starts[i], isGoal))
                found[i].push_back(proved.contains(goal) ? add(std::move(proved[goal]), true)
                                                         : add(std::move(chain), false));
        });
        for (std::vector<Violation> &violations : found)
            std::ranges::move(violations, std::back_inserter(m_report.violations));
        warnIfUndecided(rule.indirect ? m_all.reachable(starts) : starts, rule);
    }

    void check(const Rules::Layers &rule)
    {
        std::vector<int> layerOf(m_graph.files.size(), -1);
        for (int layer = 0; layer < int(rule.order.size()); ++layer) {
            for (const FileId id : filesAmong(matching(rule.order[layer], rule)))
                layerOf[id] = layerOf[id] < 0 ? layer : layerOf[id];
        }
        std::vector<FileId> bound;
        for (FileId id = 0; id < m_graph.size(); ++id) {
            if (layerOf[id] > 0)
                bound.push_back(id);
            for (const Include &include : m_graph.files[id].includes) {
                if (const int layer = layerOf[include.to]; layer >= 0 && layer < layerOf[id])
                    m_report.violations.push_back(
                        {Violation::Kind::Layers,
                         rule,
                         {id, include.to},
                         include.certain,
                         0,
                         0,
                         {wordsOf(rule.order[layerOf[id]]), wordsOf(rule.order[layer])}});
            }
        }
        warnIfUndecided(bound, rule);
    }

    void check(const Rules::Budget &rule)
    {
        const std::vector<FileId> files = filesAmong(matching(rule.files, rule));
        if (!rule.mostPulledIn)
            return;
        if (m_counts.empty()) {
            m_counts = reachCounts(m_all, m_progress);
            m_certainCounts = reachCounts(m_certain, m_progress);
        }
        std::vector<FileId> within;
        for (const FileId id : files) {
            if (m_counts[id] > *rule.mostPulledIn)
                m_report.violations.push_back({Violation::Kind::Budget,
                                               rule,
                                               {id},
                                               m_certainCounts[id] > *rule.mostPulledIn,
                                               m_counts[id],
                                               *rule.mostPulledIn});
            else
                within.push_back(id);
        }
        warnIfUndecided(m_all.reachable(within), rule);
    }

    void checkCycles(const Rules::Rule &rule)
    {
        const Digraph sure = includesWhere(
            m_graph, [](FileId, const Include &include) { return include.isBeyondDoubt(); });
        std::vector<bool> isReported(m_graph.files.size());
        for (const Digraph *includes : {&sure, &std::as_const(m_all)}) {
            const std::vector<int> components = componentsOf(*includes);
            const Digraph inside = includesWhere(m_graph, [&](FileId id, const Include &include) {
                return components[id] == components[include.to]
                       && (includes != &sure || include.isBeyondDoubt());
            });
            for (std::vector<FileId> &cycle : cyclesOf(inside)) {
                if (std::ranges::any_of(cycle, [&](FileId id) { return isReported[id]; }))
                    continue;
                std::ranges::sort(cycle, {}, [this](FileId id) { return m_graph.files[id].path; });
                const auto [from, to] = includesThatBreak(cycle, inside).front();
                std::vector<FileId> chain = chainsToGoals(inside, to, [from = from](FileId id) {
                                                return id == from;
                                            }).at(from);
                chain.insert(chain.begin(), from);
                for (const FileId id : cycle)
                    isReported[id] = true;
                m_report.violations.push_back({Violation::Kind::Cycle,
                                               rule,
                                               std::move(chain),
                                               includes == &sure,
                                               int(cycle.size()),
                                               0,
                                               {},
                                               std::move(cycle)});
            }
        }
        warnIfUndecided(filesAmong(std::vector<bool>(m_graph.files.size(), true)), rule);
    }

    RuleReport finish()
    {
        using Key = std::tuple<int, const QString &, const QString &>;
        std::ranges::stable_sort(m_report.violations, {}, [this](const Violation &violation) {
            return Key(violation.rule.line, m_graph.files[violation.from()].path,
                       m_graph.files[violation.chain.back()].path);
        });
        std::ranges::stable_sort(m_report.warnings, {}, &Problem::line);
        return std::move(m_report);
    }

private:
    static QString wordsOf(const Patterns &patterns)
    {
        return patterns.globs().join(QLatin1String(", "));
    }

    std::vector<bool> matching(const Patterns &patterns, const Rules::Rule &rule)
    {
        std::vector<bool> all(m_graph.files.size());
        for (const Patterns &pattern : patterns.split()) {
            const std::vector<FileId> files = filesAmong(m_matcher.matching(pattern));
            if (files.empty())
                m_report.warnings.push_back(
                    {{},
                     rule.line,
                     Tr::tr("the pattern %1 matches no file").arg(wordsOf(pattern))});
            for (const FileId id : files)
                all[id] = true;
        }
        return all;
    }

    /// Docs may leave a file of the project unlinked. Returns the outside headers that it adds.
    std::vector<bool> addUnlinkedNamesakes(std::vector<bool> &files) const
    {
        QMultiHash<QString, QString> byName;
        for (const FileId id : filesAmong(files))
            byName.insert(baseName(m_graph.files[id].path), m_graph.files[id].path);
        std::vector<bool> added(files.size());
        for (FileId id = 0; id < m_graph.size(); ++id) {
            if (const File &file = m_graph.files[id]; file.mayBeProjectFile && !files[id])
                files[id] = added[id] = std::ranges::any_of(
                    byName.values(baseName(file.path)), [&file](const QString &path) {
                        return endsWithPath(path, withoutLeadingDots(file.path));
                    });
        }
        return added;
    }

    void warnIfUndecided(std::vector<FileId> files, const Rules::Rule &rule)
    {
        std::erase_if(files, [this](FileId id) {
            return !m_graph.files[id].isProject() || m_graph.files[id].hidesNothing();
        });
        if (!files.empty())
            m_report.warnings.push_back({{},
                                         rule.line,
                                         Tr::tr("this rule cannot be fully decided: the includes "
                                                "of %n file(s) are not all known, such as %1",
                                                nullptr, int(files.size()))
                                             .arg(m_graph.files[files.front()].path)});
    }

    const IncludeGraph &m_graph;
    const FileMatcher &m_matcher;
    Progress &m_progress;
    Digraph m_all;
    Digraph m_certain;
    std::vector<int> m_counts;
    std::vector<int> m_certainCounts;
    RuleReport m_report;
};

} // namespace

FileMatcher::FileMatcher(const IncludeGraph &graph, QString root)
    : m_root(std::move(root))
{
    // Docs can give every path from the top of the disk on which they were built.
    std::optional<QString> shared;
    for (const File &file : graph.files) {
        const QString &path = m_paths.emplace_back(file.placed(file.path));
        m_isOwn.push_back(!file.isOutside());
        if (!file.isProject() || !isAbsolutePath(path))
            continue;
        for (shared = shared.value_or(directoryOf(path));
             !shared->isEmpty() && !liesIn(path, *shared);)
            shared = directoryOf(*shared);
    }
    if (!shared || shared->isEmpty())
        return;
    m_root = baseName(*shared);
    for (QString &path : m_paths)
        path.remove(0, liesIn(path, *shared) ? shared->size() + 1 : 0);
}

std::vector<bool> FileMatcher::matching(const Patterns &patterns) const
{
    const Patterns fromRoot = patterns.seenFrom(m_root);
    std::vector<bool> matches(m_paths.size());
    for (std::size_t id = 0; id < m_paths.size(); ++id)
        matches[id] = (m_isOwn[id] ? fromRoot : patterns).matches(m_paths[id]);
    return matches;
}

RuleReport checkRules(const IncludeGraph &graph, const Rules &rules, const FileMatcher &matcher,
                      Progress &progress)
{
    RuleChecker checker(graph, matcher, progress);
    for (const Rules::Forbid &rule : rules.forbids)
        checker.check(rule);
    for (const Rules::Layers &rule : rules.layers)
        checker.check(rule);
    for (const Rules::Budget &rule : rules.budgets)
        checker.check(rule);
    if (rules.noCycles)
        checker.checkCycles(*rules.noCycles);
    return checker.finish();
}

} // namespace incmap
