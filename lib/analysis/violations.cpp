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

std::vector<bool> atLeast(Answer least, const std::vector<Answer> &answers)
{
    std::vector<bool> flags(answers.size());
    std::transform(answers.begin(), answers.end(), flags.begin(),
                   [least](Answer each) { return each >= least; });
    return flags;
}

/// A shortest chain from `start` to each goal that it reaches through no other.
std::map<FileId, std::vector<FileId>>
chainsToGoals(const Digraph &includes, FileId start, const std::function<bool(FileId)> &isGoal,
              const std::function<bool(FileId, FileId)> &isOpen = {})
{
    std::map<FileId, std::vector<FileId>> chains;
    QHash<FileId, FileId> cameFrom{{start, noFile}};
    std::vector<FileId> queue{start};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Digraph::Arc &arc : includes.from(queue[i])) {
            if (cameFrom.contains(arc.to) || (isOpen && !isOpen(queue[i], arc.to)))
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
        , m_certain(includesWhere(graph, [&graph](FileId id, const Include &include) {
            return include.certain && graph.files[id].takes(include) == Answer::Yes;
        }))
    {}

    void check(const Rules::Forbid &rule)
    {
        const std::vector<bool> from =
            atLeast(Answer::Yes, matching(rule.from, rule, Use::Checked));
        std::vector<Answer> isTo = matching(rule.to, rule, Use::Target);
        addUnlinkedNamesakes(isTo);
        const std::vector<bool> to = atLeast(Answer::NotKnown, isTo);
        const auto add = [&](std::vector<FileId> chain, bool certain) {
            const bool isSure = certain && isTo[chain.back()] == Answer::Yes;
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
            const auto isTaken = [&](Answer least, FileId includer, FileId header) {
                return includer == starts[i]
                       || m_graph.files[starts[i]].takes(*m_graph.find(includer, header)) >= least;
            };
            auto proved =
                chainsToGoals(sureWays, starts[i], isGoal, std::bind_front(isTaken, Answer::Yes));
            for (auto &[goal, chain] :
                 chainsToGoals(ways, starts[i], isGoal, std::bind_front(isTaken, Answer::NotKnown)))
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
        std::vector<bool> isSure(m_graph.files.size());
        for (int layer = 0; layer < int(rule.order.size()); ++layer) {
            const std::vector<Answer> isIn = matching(rule.order[layer], rule, Use::Layer);
            for (const FileId id : filesAmong(atLeast(Answer::NotKnown, isIn))) {
                if (layerOf[id] >= 0)
                    continue;
                layerOf[id] = layer;
                isSure[id] = isIn[id] == Answer::Yes;
            }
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
                         include.certain && isSure[include.to],
                         0,
                         0,
                         {wordsOf(rule.order[layerOf[id]]), wordsOf(rule.order[layer])}});
            }
        }
        warnIfUndecided(bound, rule);
    }

    void check(const Rules::Budget &rule)
    {
        const std::vector<FileId> files =
            filesAmong(atLeast(Answer::Yes, matching(rule.files, rule, Use::Checked)));
        if (rule.mostGrowth)
            noteUndecided(m_all.reachable(files));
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
        warnIfUndecided(filesThatMayHideCycles(m_graph), rule);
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
    /// What a pattern is for.
    enum class Use { Checked, Layer, Target };

    static QString wordsOf(const Patterns &patterns)
    {
        return patterns.globs().join(QLatin1String(", "));
    }

    /// By FileId.
    std::vector<Answer> matching(const Patterns &patterns, const Rules::Rule &rule, Use use)
    {
        std::vector<Answer> answers = m_matcher.matching(patterns);
        // The includes of a file that is left out are not checked, but a layer may well be made of
        // headers from elsewhere.
        std::vector<FileId> telling = filesAmong(atLeast(Answer::NotKnown, answers));
        std::erase_if(telling, [&](FileId id) {
            const File &file = m_graph.files[id];
            const bool isFromElsewhere = file.isOutside() && !file.isLeftOutFile();
            return use != Use::Target && !file.isProject()
                   && (use != Use::Layer || !isFromElsewhere);
        });
        for (const Patterns &pattern : patterns.split()) {
            if (std::ranges::any_of(telling, [&](FileId id) {
                    return m_matcher.matches(pattern, id) != Answer::No;
                }))
                continue;
            m_report.warnings.push_back(
                {{},
                 rule.line,
                 (use == Use::Target ? Tr::tr("the pattern %1 matches no file")
                                     : Tr::tr("the pattern %1 matches no file of the project; "
                                              "excluded and ignored files do not count"))
                     .arg(wordsOf(pattern))});
            if (use != Use::Target)
                m_report.idlePatterns.emplace_back(wordsOf(pattern), m_report.warnings.back());
        }
        return answers;
    }

    /// Docs may leave a file of the project unlinked.
    void addUnlinkedNamesakes(std::vector<Answer> &files) const
    {
        QMultiHash<QString, QString> byName;
        for (const FileId id : filesAmong(atLeast(Answer::Yes, files)))
            byName.insert(baseName(m_graph.files[id].path), m_graph.files[id].path);
        for (FileId id = 0; id < m_graph.size(); ++id) {
            const File &file = m_graph.files[id];
            const auto mayBeIt = [&file](const QString &path) {
                return endsWithPath(path, withoutLeadingDots(file.path));
            };
            if (file.mayBeProjectFile && files[id] == Answer::No
                && std::ranges::any_of(byName.values(baseName(file.path)), mayBeIt))
                files[id] = Answer::NotKnown;
        }
    }

    /// Returns those of the files that have unknown includes.
    std::vector<FileId> noteUndecided(std::vector<FileId> files)
    {
        std::erase_if(files, [this](FileId id) {
            const File &file = m_graph.files[id];
            return file.isProject() ? file.hidesNothing() : !file.hasUnknownIncludes;
        });
        m_report.undecided.insert(files.begin(), files.end());
        return files;
    }

    void warnIfUndecided(const std::vector<FileId> &bound, const Rules::Rule &rule)
    {
        if (const std::vector<FileId> files = noteUndecided(bound); !files.empty())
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

FileMatcher::FileMatcher(const IncludeGraph &graph, const QString &root)
    : m_graph(graph)
    , m_roots{root}
{
    // Docs can give every path from the top of the disk on which they were built.
    std::optional<QString> shared;
    for (const File &file : graph.files) {
        const QString &path = m_paths.emplace_back(file.placed(file.path));
        if (!file.isProject() || !isAbsolutePath(path))
            continue;
        for (shared = shared.value_or(directoryOf(path));
             !shared->isEmpty() && !liesIn(path, *shared);)
            shared = directoryOf(*shared);
    }
    if (!shared || shared->isEmpty())
        return;
    m_roots = {QString(), baseName(*shared)};
    for (QString &path : m_paths)
        path.remove(0, liesIn(path, *shared) ? shared->size() + 1 : 0);
}

Answer FileMatcher::matches(const Patterns &patterns, FileId file) const
{
    return matches(patterns, patterns.seenFrom(m_roots), file);
}

std::vector<Answer> FileMatcher::matching(const Patterns &patterns) const
{
    const Patterns fromRoot = patterns.seenFrom(m_roots);
    std::vector<Answer> answers(m_paths.size());
    for (FileId id = 0; id < m_graph.size(); ++id)
        answers[id] = matches(patterns, fromRoot, id);
    return answers;
}

Answer FileMatcher::matches(const Patterns &patterns, const Patterns &fromRoot, FileId file) const
{
    // A spelling does not lie below the root.
    if ((m_graph.files[file].isOutside() ? patterns : fromRoot).matches(m_paths[file]))
        return Answer::Yes;
    const QStringList &places = m_graph.files[file].foundAt;
    const auto count =
        std::ranges::count_if(places, [&](const QString &path) { return fromRoot.matches(path); });
    return count == 0 ? Answer::No : count == places.size() ? Answer::Yes : Answer::NotKnown;
}

std::vector<FileId> filesThatMayHideCycles(const IncludeGraph &graph)
{
    std::vector<FileId> files;
    for (FileId id = 0; id < graph.size(); ++id) {
        if (graph.files[id].isProject() && !graph.files[id].hidesNothing())
            files.push_back(id);
    }
    // One alone is on no cycle unless something includes it.
    if (files.size() == 1 && !graph.hasUnknownFile
        && Digraph(graph).reversed().from(files[0]).empty())
        files.clear();
    return files;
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
