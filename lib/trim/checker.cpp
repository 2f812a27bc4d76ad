#include "trim/checker.h"

#include "base/text.h"
#include "base/tr.h"
#include "compiler/diagnostics.h"

#include <QElapsedTimer>
#include <QThread>

#include <numeric>
#include <ranges>

namespace incmap {
namespace {

/// As the preprocessor enters them.
std::vector<int> inOrderOfReading(const Digraph &graph, int start)
{
    std::vector<int> order;
    std::vector<bool> isSeen(graph.size());
    for (std::vector<int> waiting{start}; !waiting.empty();) {
        const int file = waiting.back();
        waiting.pop_back();
        if (isSeen[file])
            continue;
        isSeen[file] = true;
        order.push_back(file);
        for (const Digraph::Arc &arc : graph.from(file) | std::views::reverse)
            waiting.push_back(arc.to);
    }
    return order;
}

} // namespace

Checker::Checker(Build &build, const Survey &survey, const Progress &progress)
    : m_build(build)
    , m_survey(survey)
    , m_progress(progress)
    , m_includers(survey.graphWith({}, false).reversed())
    , m_originals(survey.units().size())
    , m_times(survey.units().size())
{}

std::vector<Problem> Checker::start(const std::vector<int> &units)
{
    std::vector<std::optional<Problem>> errors(units.size());
    std::atomic<int> done = 0;
    forEachOnAllCores(units.size(), m_progress, [&](std::size_t i) {
        const int unit = units[i];
        QElapsedTimer timer;
        timer.start();
        Result<Object> object =
            m_survey.units()[unit].and_then([&](const Readings::Unit &) { return compile(unit); });
        m_times[unit] = std::chrono::milliseconds(timer.elapsed());
        if (object)
            m_originals[unit] = std::move(*object);
        else if (const Problem &error = object.error(); error.cause != Problem::Cause::Cancelled)
            errors[i] = {m_build.nameOf(unit), 0,
                         Tr::tr("this does not compile as it is: %1")
                             .arg(error.line == 0 ? error.message : error.text())};
        m_progress.describe(
            Tr::tr("Compiling the project as it is: %1 of %2").arg(++done).arg(units.size()));
    });
    std::vector<Problem> problems;
    for (const std::optional<Problem> &error : errors) {
        if (error)
            problems.push_back(*error);
    }
    return problems;
}

std::vector<bool> Checker::compiledUnits() const
{
    std::vector<bool> compiled;
    compiled.reserve(m_originals.size());
    for (const std::optional<Object> &object : m_originals)
        compiled.push_back(object.has_value());
    return compiled;
}

std::vector<Check> Checker::firstChecksOf(Edits edits) const
{
    const int file = edits.back().cut.first;
    std::vector<Check> checks = checksOfHeader(file);
    std::vector<int> readers = m_survey.readersOf(file);
    std::ranges::stable_sort(readers, {}, [&](int unit) {
        const std::vector<std::string> &paths = m_survey.readings().paths();
        return std::tuple(!m_originals[unit],
                          !isOwnHeader(paths[m_survey.units()[unit]->files.front()], paths[file]),
                          m_times[unit]);
    });
    checks.push_back({readers.front()});
    return checks;
}

std::vector<Check> Checker::allChecksOf(Edits edits) const
{
    std::set<int> units;
    std::vector<int> edited;
    for (const auto &[file, changes] : changesOf(edits)) {
        edited.push_back(file);
        units.insert(m_survey.readersOf(file).begin(), m_survey.readersOf(file).end());
    }
    const Digraph before = m_survey.graphWith({}, true);
    const Digraph after = m_survey.graphWith(edits, true);
    std::vector<Check> checks;
    for (const int file : m_includers.reachable(edited)) {
        // With the same headers in the same order, nothing can have changed for it.
        if (m_survey.isProject(file)
            && (std::ranges::binary_search(edited, file)
                || inOrderOfReading(before, file) != inOrderOfReading(after, file)))
            std::ranges::move(checksOfHeader(file), std::back_inserter(checks));
    }
    for (const int unit : units)
        checks.push_back({unit});
    return checks;
}

Result<std::optional<Objection>> Checker::run(const std::vector<Check> &checks, Edits edits)
{
    const std::vector<Key> keys = keysOf(checks, edits);
    const auto isOpen = [this](const Key &key) {
        return !m_verdicts.contains(key) && !m_hopeless.contains(key.first);
    };
    for (;;) {
        const auto failed = std::ranges::find_if(keys, [this](const Key &key) {
            const auto known = m_verdicts.find(key);
            return known != m_verdicts.end() && known->second.problem
                   && !m_hopeless.contains(key.first);
        });
        if (failed != keys.end()) {
            const Check &check = failed->first;
            const Result<std::optional<Objection>> unedited =
                check.header < 0 || edits.empty() ? std::optional<Objection>() : run({check}, {});
            if (!unedited)
                return unedited;
            if (!*unedited)
                return Objection{check, *m_verdicts[*failed].problem};
            m_hopeless.insert(check);
            continue;
        }
        std::vector<Key> open;
        std::ranges::copy_if(keys, std::back_inserter(open), isOpen);
        if (open.empty())
            return std::nullopt;
        if (const Result<void> applied = apply(changesOf(edits)); !applied)
            return failure(applied.error());
        std::mutex mutex;
        std::atomic<bool> hasFailed = false;
        forEachOnAllCores(open.size(), m_progress, [&](std::size_t i) {
            if (hasFailed)
                return;
            Verdict verdict = judge(open[i].first);
            hasFailed = hasFailed || verdict.problem;
            const std::scoped_lock lock(mutex);
            m_verdicts[open[i]] = std::move(verdict);
        });
        if (m_progress.isCancelled())
            return cancellation();
    }
}

std::chrono::milliseconds Checker::timeFor(const std::vector<Check> &checks, Edits edits) const
{
    std::chrono::milliseconds sum{};
    std::chrono::milliseconds longest{};
    for (const Key &key : keysOf(checks, edits)) {
        if (m_verdicts.contains(key) || m_hopeless.contains(key.first))
            continue;
        // A unit is also preprocessed, and a header is only parsed.
        const std::chrono::milliseconds time =
            m_times[key.first.unit] * (key.first.header < 0 ? 12 : 6) / 10;
        sum += time;
        longest = std::max(longest, time);
    }
    return std::max(longest, sum / QThread::idealThreadCount());
}

std::chrono::milliseconds Checker::timeOfBuild() const
{
    std::chrono::milliseconds sum{};
    for (const std::chrono::milliseconds time : m_times)
        sum += time;
    return std::max(*std::ranges::max_element(m_times), sum / QThread::idealThreadCount());
}

qint64 Checker::linesWith(Edits edits) const
{
    std::vector<Check> units;
    for (int unit = 0; unit < std::ssize(m_originals); ++unit) {
        if (m_survey.units()[unit])
            units.push_back({unit});
    }
    qint64 lines = 0;
    for (const Key &key : keysOf(units, edits)) {
        const std::vector<int> &original = m_survey.units()[key.first.unit]->lines;
        lines += key.second == 0 ? std::accumulate(original.begin(), original.end(), qint64(0))
                                 : m_verdicts.at(key).lines;
    }
    return lines;
}

std::vector<Checker::Key> Checker::keysOf(const std::vector<Check> &checks, Edits edits) const
{
    std::vector<std::size_t> ofUnits(m_originals.size());
    std::vector<std::size_t> ofHeaders(m_survey.size());
    for (const auto &[file, changes] : changesOf(edits)) {
        const std::size_t digest = qHashMulti(0, file, m_survey.listOf(file).textWith(changes));
        for (const int unit : m_survey.readersOf(file))
            ofUnits[unit] += digest;
        for (const int header : m_includers.reachable(file))
            ofHeaders[header] += digest;
    }
    std::vector<Key> keys;
    std::set<Check> seen;
    for (const Check &check : checks) {
        if (seen.insert(check).second)
            keys.emplace_back(check,
                              check.header < 0 ? ofUnits[check.unit] : ofHeaders[check.header]);
    }
    return keys;
}

/// One for each language that reads it. A source that starts with the header stands for it.
std::vector<Check> Checker::checksOfHeader(int header) const
{
    if (isSourceFile(m_survey.nameOf(header)))
        return {};
    std::map<bool, Check> byLanguage;
    const auto isC = [this](int unit) {
        return m_build.units()[unit].command.file.endsWith(u".c");
    };
    for (const int unit : m_survey.readersOf(header)) {
        if (m_originals[unit])
            byLanguage[isC(unit)] = {unit, header};
    }
    for (const auto &[source, link] : m_survey.linksTo(header)) {
        // A file's own header is never taken from it.
        if (!m_survey.listOf(source).isFirst(link->line)
            || !isOwnHeader(m_build.paths()[source], m_build.paths()[header]))
            continue;
        for (const int unit : m_survey.readersOf(source)) {
            if (m_originals[unit] && m_build.units()[unit].file == source)
                byLanguage[isC(unit)] = {unit};
        }
    }
    // One that no unit reads borrows the flags of the first that compiles.
    for (int unit = 0; byLanguage.empty() && unit < std::ssize(m_originals); ++unit) {
        if (m_originals[unit])
            byLanguage[isC(unit)] = {unit, header};
    }
    std::vector<Check> checks;
    checks.reserve(byLanguage.size());
    for (const auto &[language, check] : byLanguage)
        checks.push_back(check);
    return checks;
}

Result<void> Checker::apply(const Changes &changes)
{
    Changes all = changes;
    for (const auto &[file, old] : m_applied)
        all.try_emplace(file);
    for (const auto &[file, wanted] : all) {
        if (m_applied[file] == wanted)
            continue;
        if (Result<void> written = m_build.write(m_build.paths()[file],
                                                 m_survey.listOf(file).numberedTextWith(wanted));
            !written)
            return written;
        m_applied[file] = wanted;
    }
    return {};
}

Checker::Verdict Checker::judge(const Check &check) const
{
    if (check.header >= 0) {
        const Result<ProgramOutput> ran =
            m_build.run(check.unit, {QStringLiteral("-w"), QStringLiteral("-fsyntax-only")},
                        m_progress, m_build.paths()[check.header]);
        return ran ? Verdict() : Verdict{ran.error()};
    }
    const Result<Trace> trace = m_build.trace(check.unit, m_progress);
    if (!trace)
        return {trace.error()};
    Verdict verdict{changeOfMeaning(check.unit, *trace), trace->lines()};
    const std::optional<Object> &original = m_originals[check.unit];
    if (verdict.problem || !original || trace->digest == m_survey.units()[check.unit]->digest)
        return verdict;
    const Result<Object> object = compile(check.unit);
    verdict.problem = object ? harmBetween(*original, *object) : object.error();
    if (verdict.problem && verdict.problem->file.isEmpty())
        verdict.problem->file = m_build.nameOf(check.unit);
    return verdict;
}

/// Code can still compile, and to the same symbols, when a macro that it tests has gone.
std::optional<Problem> Checker::changeOfMeaning(int unit, const Trace &trace) const
{
    const Readings::Unit &was = *m_survey.units()[unit];
    std::unordered_map<int, quint64> digests;
    for (std::size_t i = 0; i < was.files.size(); ++i)
        digests.emplace(was.files[i], was.digests[i]);
    for (const Trace::File &now : trace.files) {
        const int file = m_survey.readings().find(now.path);
        const auto old = digests.find(file);
        if (old == digests.end() || !m_survey.isProject(file))
            continue;
        quint64 expected = old->second;
        if (const auto changes = m_applied.find(file); changes != m_applied.end()) {
            for (const QByteArray &line : m_survey.listOf(file).codeAddedBy(changes->second))
                expected += digestOfLine(viewOf(line));
        }
        if (now.digest != expected)
            return Problem{m_survey.nameOf(file), 0,
                           Tr::tr("its code would change, since it would lack a macro")};
    }
    return std::nullopt;
}

/// Unoptimised, which is quicker and hides no symbol.
Result<Object> Checker::compile(int unit) const
{
    const QString path = m_objects.filePath(QStringLiteral("%1.o").arg(unit));
    const auto removal = qScopeGuard([&path] { QFile::remove(path); });
    const Result<ProgramOutput> ran =
        m_build.run(unit, QStringLiteral("-O0 -c -o").split(u' ') << path, m_progress);
    if (!ran)
        return failure(ran.error());
    return symbolsOfObject(path, m_progress).map([&](std::map<QByteArray, char> &&symbols) {
        Object object{warningsIn(ran->errors), std::move(symbols)};
        for (Problem &warning : object.warnings)
            warning.file = m_build.nameOf(m_build.pathOf(unit, warning.file.toStdString()));
        return object;
    });
}

} // namespace incmap
