#include "analysis/violations.h"

#include "analysis/fewestcuts.h"
#include "analysis/rulepatterns.h"
#include "analysis/weighedgraph.h"
#include "base/text.h"
#include "base/tr.h"

#include <QDir>

namespace incmap {

namespace {

class RuleChecker
{
public:
    RuleChecker(const IncludeGraph &graph, const FileMatcher &matcher, Progress &progress)
        : m_graph(graph)
        , m_matcher(matcher)
        , m_progress(progress)
        , m_all(graph)
    {}

    void check(const Rules::Forbid &rule)
    {
        const std::vector<bool> from =
            atLeast(Answer::Yes, m_patterns.matching(rule.from, rule, Use::Checked));
        std::vector<Answer> isTo = m_patterns.matching(rule.to, rule, Use::Target);
        addUnlinkedNamesakes(isTo);
        const std::vector<bool> to = atLeast(Answer::NotKnown, isTo);
        const std::vector<FileId> starts = filesAmong(from);
        Excuses excuses(rule, m_matcher);
        const Digraph ways = waysBetween(from, to, rule.indirect, excuses);
        const Digraph sureWays = includesWhere(m_graph, [&ways](FileId id, const Include &include) {
            return include.certain
                   && std::ranges::binary_search(ways.from(id), include.to, {}, &Digraph::Arc::to);
        });
        ChainsBetween proved =
            chainsBetween(m_graph, sureWays, starts, to, Answer::Yes, m_progress);
        const QStringList globs = rule.from.globs() + rule.to.globs();
        const auto patterns = globs.size() <= 4 && !globs.join(QString()).contains(u'!')
                                  ? std::array{patternsText(rule.from), patternsText(rule.to)}
                                  : std::array<QString, 2>();
        for (auto &[ends, chain] :
             chainsBetween(m_graph, ways, starts, to, Answer::NotKnown, m_progress)) {
            const auto sure = proved.find(ends);
            if (!excuses.excuse(ends.first, ends.second))
                m_report.violations.push_back(
                    {Violation::Kind::Forbid, rule,
                     std::move(sure == proved.end() ? chain : sure->second),
                     sure != proved.end() && isTo[ends.second] == Answer::Yes, 0, 0, patterns});
        }
        warnIfUndecided(rule.indirect ? m_all.reachable(starts) : starts, rule);
        m_patterns.warnOfUnused(excuses);
    }

    void check(const Rules::Layers &rule)
    {
        std::vector<int> layerOf(m_graph.files.size(), -1);
        std::vector<bool> isSure(m_graph.files.size());
        for (int layer = 0; layer < int(rule.order.size()); ++layer) {
            const std::vector<Answer> isIn =
                m_patterns.matching(rule.order[layer], rule, Use::Layer);
            std::vector<FileId> files = filesAmong(atLeast(Answer::NotKnown, isIn));
            if (std::erase_if(files, [&](FileId id) { return layerOf[id] >= 0; }) > 0
                && files.empty())
                m_patterns.warnOfWhole(
                    rule.line,
                    Tr::tr("the layer %1 is empty, since earlier layers take all its files; leave "
                           "them out there with !")
                        .arg(patternsText(rule.order[layer])));
            for (const FileId id : files) {
                layerOf[id] = layer;
                isSure[id] = isIn[id] == Answer::Yes;
            }
        }
        checkIncludes(
            Violation::Kind::Layers, rule, [&](FileId id) { return layerOf[id] > 0; },
            [&](FileId from, FileId to) -> std::optional<Breach> {
                if (layerOf[to] < 0 || layerOf[to] >= layerOf[from])
                    return std::nullopt;
                return Breach{{patternsText(rule.order[layerOf[from]]),
                               patternsText(rule.order[layerOf[to]])},
                              isSure[to]};
            });
    }

    void checkIndependent(const Rules::OfFolders &rule)
    {
        const std::vector<QString> folders = m_patterns.foldersAround(rule);
        if (QSet<QString> all(folders.begin(), folders.end());
            all.size() - int(all.contains(QString())) == 1)
            m_patterns.addIdle(
                rule, rule.folders,
                Tr::tr("%1 matches only one folder; name each, as \"plugins/*\" does"));
        checkIncludes(
            Violation::Kind::Independent, rule, [&](FileId id) { return !folders[id].isEmpty(); },
            [&](FileId from, FileId to) -> std::optional<Breach> {
                if (folders[to].isEmpty() || folders[to] == folders[from])
                    return std::nullopt;
                return Breach{{folders[from], folders[to]}, m_graph.files[to].foundAt.size() < 2};
            });
    }

    void checkPrivate(const Rules::OfFolders &rule)
    {
        const std::vector<QString> folders = m_patterns.foldersAround(rule);
        checkIncludes(
            Violation::Kind::Private, rule,
            [this](FileId id) { return m_graph.files[id].isProject(); },
            [&](FileId from, FileId to) -> std::optional<Breach> {
                const QString owner = directoryOf(folders[to]);
                if (owner.isEmpty() || liesIn(m_matcher.pathOf(from), owner))
                    return std::nullopt;
                return Breach{{folders[to], owner}, m_graph.files[to].foundAt.size() < 2};
            });
    }

    void check(const Rules::Budget &rule)
    {
        const std::vector<FileId> files =
            filesAmong(atLeast(Answer::Yes, m_patterns.matching(rule.files, rule, Use::Checked)));
        if (rule.isInLines && !linesMeasure()->isKnownIn(m_graph)) {
            m_report.warnings.push_back({{}, rule.line, linesMeasure()->mostUnknownText()});
            m_report.idlePatterns.emplace_back(patternsText(rule.files), m_report.warnings.back());
            return;
        }
        Excuses excuses(rule, m_matcher);
        if (rule.mostGrowth)
            noteUndecided(m_all.reachable(files));
        std::vector<FileId> within;
        for (const FileId id : files) {
            // Any file may grow.
            if ((rule.mostGrowth && excuses.excuse(id, noFile)) || !rule.mostPulledIn)
                continue;
            const PulledIn &pulledIn = pulledInBy(rule);
            if (pulledIn.all[id] <= *rule.mostPulledIn)
                within.push_back(id);
            else if (!excuses.excuse(id, noFile))
                m_report.violations.push_back({.kind = Violation::Kind::Budget,
                                               .rule = rule,
                                               .chain = {id},
                                               .certain = pulledIn.certain[id] > *rule.mostPulledIn,
                                               .count = pulledIn.all[id],
                                               .limit = *rule.mostPulledIn,
                                               .isInLines = rule.isInLines});
        }
        warnIfUndecided(m_all.reachable(within), rule);
        m_patterns.warnOfUnused(excuses);
    }

    void checkCycles(const Rules::WithExceptions &rule, const IncludeChoice &isToBlame)
    {
        Excuses excuses(rule, m_matcher);
        const std::vector<int> tangles = componentsOf(m_all);
        std::vector<bool> isReported(m_graph.files.size());
        for (const bool isSure : {true, false}) {
            const IncludeChoice counts = [&](FileId id, const Include &include) {
                return tangles[id] == tangles[include.to] && (!isSure || include.isBeyondDoubt())
                       && !excuses.excuse(id, include.to);
            };
            const std::vector<int> components = componentsOf(includesWhere(m_graph, counts));
            const Digraph inside = includesWhere(m_graph, [&](FileId id, const Include &include) {
                return components[id] == components[include.to] && counts(id, include);
            });
            for (std::vector<FileId> &cycle : cyclesOf(inside)) {
                if (std::ranges::any_of(cycle, [&](FileId id) { return isReported[id]; }))
                    continue;
                std::ranges::sort(cycle, {}, [this](FileId id) { return m_graph.files[id].path; });
                const auto [from, to] = includeToCut(cycle, inside, isToBlame);
                std::vector<FileId> chain = chainsToGoals(inside, to, [from = from](FileId id) {
                                                return id == from;
                                            }).at(from);
                chain.insert(chain.begin(), from);
                for (const FileId id : cycle)
                    isReported[id] = true;
                m_report.violations.push_back({Violation::Kind::Cycle,
                                               rule,
                                               std::move(chain),
                                               isSure,
                                               int(cycle.size()),
                                               0,
                                               {},
                                               std::move(cycle)});
            }
        }
        warnIfUndecided(filesThatMayHideCycles(m_graph), rule);
        m_patterns.warnOfUnused(excuses);
    }

    RuleReport finish()
    {
        using Key = std::tuple<int, const QString &, const QString &>;
        std::ranges::stable_sort(m_report.violations, {}, [this](const Violation &violation) {
            return Key(violation.rule.line, m_graph.files[violation.from()].path,
                       m_graph.files[violation.chain.back()].path);
        });
        for (Violation &violation : m_report.violations) {
            if (!violation.certain)
                violation.settlingFolders = foldersThatSettle(violation);
        }
        std::ranges::stable_sort(m_report.warnings, {}, &Problem::line);
        return std::move(m_report);
    }

private:
    using Use = RulePatterns::Use;

    /// What is wrong with one include.
    struct Breach
    {
        std::array<QString, 2> patterns;
        bool isSure = true;
    };
    /// By FileId.
    struct PulledIn
    {
        std::vector<qint64> all;
        std::vector<qint64> certain;
    };

    std::pair<FileId, FileId> includeToCut(const std::vector<FileId> &cycle, const Digraph &inside,
                                           const IncludeChoice &isToBlame) const
    {
        for (const FileId from : isToBlame ? cycle : std::vector<FileId>()) {
            for (const Digraph::Arc &arc : inside.from(from)) {
                if (isToBlame(from, *m_graph.find(from, arc.to)))
                    return {from, arc.to};
            }
        }
        return includesThatBreak(cycle, inside).front();
    }

    /// For a rule on single includes. `isBound` says which files it limits.
    void checkIncludes(Violation::Kind kind, const Rules::WithExceptions &rule,
                       const std::function<bool(FileId)> &isBound,
                       const std::function<std::optional<Breach>(FileId, FileId)> &breachOf)
    {
        Excuses excuses(rule, m_matcher);
        std::vector<FileId> bound;
        for (FileId id = 0; id < m_graph.size(); ++id) {
            if (!isBound(id))
                continue;
            bound.push_back(id);
            for (const Include &include : m_graph.files[id].includes) {
                if (const std::optional<Breach> breach = breachOf(id, include.to);
                    breach && !excuses.excuse(id, include.to))
                    m_report.violations.push_back({kind,
                                                   rule,
                                                   {id, include.to},
                                                   include.certain && breach->isSure,
                                                   0,
                                                   0,
                                                   breach->patterns});
            }
        }
        warnIfUndecided(bound, rule);
        m_patterns.warnOfUnused(excuses);
    }

    /// The includes that lie on a way from one set of files to the other, and are not excused.
    Digraph waysBetween(const std::vector<bool> &from, const std::vector<bool> &to, bool isIndirect,
                        Excuses &excuses) const
    {
        std::vector<bool> isBelow = from;
        std::vector<bool> leadsThere = to;
        if (isIndirect) {
            const Digraph onward = includesWhere(
                m_graph, [&](FileId id, const Include &) { return from[id] || !to[id]; });
            for (const FileId id : onward.reachable(filesAmong(from)))
                isBelow[id] = from[id] || !to[id];
            for (const FileId id : onward.reversed().reachable(filesAmong(to)))
                leadsThere[id] = true;
        }
        return includesWhere(m_graph, [&](FileId id, const Include &include) {
            return isBelow[id] && leadsThere[include.to] && !excuses.excuse(id, include.to);
        });
    }

    const PulledIn &pulledInBy(const Rules::Budget &rule)
    {
        PulledIn &known = m_pulledIn[int(rule.isInLines)];
        if (!known.all.empty())
            return known;
        const Measure &measure = rule.isInLines ? *linesMeasure() : *filesMeasure();
        IncludeGraph sure = m_graph;
        std::size_t doubts = 0;
        for (File &file : sure.files)
            doubts += std::erase_if(file.includes, [&file](const Include &include) {
                return !include.certain || file.takes(include) != Answer::Yes;
            });
        known.all = pulledInByEach(m_graph, measure, m_progress);
        known.certain = doubts == 0 ? known.all : pulledInByEach(sure, measure, m_progress);
        return known;
    }

    /// Empty unless a flag for each would leave no doubt about the includes of the violation.
    QStringList foldersThatSettle(const Violation &violation) const
    {
        std::vector<const Include *> includes;
        for (std::size_t i = 1; i < violation.chain.size(); ++i)
            includes.push_back(m_graph.find(violation.chain[i - 1], violation.chain[i]));
        for (const FileId id :
             violation.to() == noFile ? m_all.reachable(violation.from()) : std::vector<FileId>()) {
            for (const Include &include : m_graph.files[id].includes)
                includes.push_back(&include);
        }
        QStringList folders;
        for (const Include *include : includes) {
            if (violation.kind == Violation::Kind::Cycle && include->isConditional())
                return {};
            if (include->certain
                && (include->to != violation.to() || m_graph.files[include->to].foundAt.size() < 2))
                continue;
            const QString path = m_matcher.pathOf(include->to);
            if (include->source != Evidence::Code || !include->builds.isNull()
                || !endsWithPath(path, include->spelling))
                return {};
            folders << QDir::cleanPath(QLatin1String("./")
                                       + path.chopped(include->spelling.size()));
        }
        folders.removeDuplicates();
        return folders;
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
    /// In headers, and in lines.
    std::array<PulledIn, 2> m_pulledIn;
    RuleReport m_report;
    RulePatterns m_patterns{m_graph, m_matcher, m_report};
};

} // namespace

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
                      Progress &progress, const IncludeChoice &isToBlame)
{
    RuleChecker checker(graph, matcher, progress);
    for (const Rules::Forbid &rule : rules.forbids)
        checker.check(rule);
    for (const Rules::Layers &rule : rules.layers)
        checker.check(rule);
    for (const Rules::OfFolders &rule : rules.independents)
        checker.checkIndependent(rule);
    for (const Rules::OfFolders &rule : rules.privates)
        checker.checkPrivate(rule);
    for (const Rules::Budget &rule : rules.budgets)
        checker.check(rule);
    if (rules.noCycles)
        checker.checkCycles(*rules.noCycles, isToBlame);
    return checker.finish();
}

} // namespace incmap
