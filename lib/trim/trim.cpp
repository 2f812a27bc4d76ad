#include "trim/trim.h"

#include "base/text.h"
#include "base/tr.h"
#include "tree/linediff.h"
#include "trim/forecast.h"
#include "trim/search.h"

#include <QElapsedTimer>

#include <numeric>

namespace incmap {
namespace {

std::vector<int> allUpTo(int count)
{
    std::vector<int> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// Those that no compiler followed become failures.
std::vector<Ends> endsOfCuts(const IncludeGraph &graph, const Survey &survey, const CutList &cuts,
                             Trim &trim)
{
    std::vector<Ends> all;
    for (const Cut &cut : cuts) {
        const std::size_t known = all.size();
        int line = 0;
        for (const FileId from : graph.findFiles(cut.from)) {
            for (const Include &include : graph.files[from].includes)
                line = graph.files[include.to].path == cut.to ? include.line : line;
            const auto link = std::ranges::find(survey.linksFrom(from), line, &Survey::Link::line);
            if (link != survey.linksFrom(from).end())
                all.emplace_back(from, link->to);
        }
        if (all.size() == known)
            trim.failures.push_back({{cut.from, line, cut.to}, Tr::tr("no unit compiles it")});
    }
    return all;
}

/// Any file that leads to a cut may gain an include.
std::vector<int> unitsAbove(const Survey &survey, const std::vector<Ends> &cuts)
{
    std::set<int> files;
    for (const Ends &cut : cuts)
        files.insert(cut.first);
    std::set<int> units;
    for (const int file :
         survey.graphWith({}, false).reversed().reachable(std::vector(files.begin(), files.end())))
        units.insert(survey.readersOf(file).begin(), survey.readersOf(file).end());
    return {units.begin(), units.end()};
}

Trim::Include includeOf(const Survey &survey, const Ends &cut, qint64 saves)
{
    return {survey.nameOf(cut.first),
            std::ranges::find(survey.linksFrom(cut.first), cut.second, &Survey::Link::to)->line,
            survey.nameOf(cut.second), saves};
}

void addEdits(Trim &trim, const Survey &survey, const Findings &found)
{
    const Forecast forecast(survey);
    for (std::size_t count = 1; const Edit &edit : found.edits) {
        Trim::Edit &told = trim.edits.emplace_back(Trim::Edit{
            includeOf(survey, edit.cut, forecast.savedByLast(Edits(found.edits).first(count++)))});
        for (const auto &[ends, name] : edit.additions) {
            if (ends.first == edit.cut.first)
                told.replacements << nameOfBytes(name);
            else
                told.moves.push_back({survey.nameOf(ends.first), survey.nameOf(ends.second)});
        }
        for (const PlainClass &declared : edit.declarations)
            told.replacements << QString::fromUtf8(declared.keyword + ' ' + declared.name);
    }
    for (const auto &[cut, saves, reason] : found.refusals)
        trim.failures.push_back({includeOf(survey, cut, saves), reason});
    std::ranges::stable_sort(trim.edits, std::greater(),
                             [](const Trim::Edit &edit) { return edit.include.saves; });
    std::ranges::stable_sort(trim.failures, std::greater(),
                             [](const Trim::Failure &each) { return each.include.saves; });
}

void addLighterHeaders(Trim &trim, const Survey &survey, Edits edits)
{
    const BothSides<Digraph> graphs{survey.graphWith({}, true), survey.graphWith(edits, true)};
    for (int file = 0; survey.isProject(file) && !edits.empty(); ++file) {
        if (!survey.projectFile(file).isPublic())
            continue;
        Trim::LighterHeader header{survey.nameOf(file)};
        std::set<int> lost;
        for (const Side side : {Before, After}) {
            for (const int read : graphs[side].reachable(file)) {
                header.lines[side] += survey.linesOf(read);
                if (side == After)
                    lost.erase(read);
                else if (!survey.linksTo(read).empty())
                    lost.insert(read);
            }
        }
        for (const int each : lost)
            header.lostHeaders << survey.nameOf(each);
        header.lostHeaders.sort();
        if (!lost.empty())
            trim.lighterHeaders.push_back(std::move(header));
    }
    std::ranges::stable_sort(trim.lighterHeaders, {}, [](const Trim::LighterHeader &header) {
        return header.lines[After] - header.lines[Before];
    });
}

} // namespace

QByteArray Trim::patch() const
{
    QByteArray text;
    for (const ChangedFile &file : files)
        text += unifiedDiff(file.path, file.texts);
    return text;
}

Result<Trim> trimIncludes(const Release &release, const TrimOptions &options,
                          const Progress &progress)
{
    using namespace std::chrono_literals;
    QElapsedTimer timer;
    timer.start();
    if (!release.input.isSources())
        return failure(release.input.description(), 0,
                       Tr::tr("these are docs, and only sources can be patched"));
    const bool hasOwnLimit = options.timeLimit && *options.timeLimit > 0s;
    Progress limited(&progress);
    if (hasOwnLimit)
        limited.cancelAt(QDeadlineTimer(*options.timeLimit));
    const Result<std::unique_ptr<Build>> build =
        Build::open(release.input, release.sources, true, progress);
    const Result<std::unique_ptr<Survey>> surveyed =
        build.and_then([&](const std::unique_ptr<Build> &opened) {
            return Survey::of(release, *opened, progress);
        });
    if (!surveyed)
        return failure(surveyed.error());
    const Survey &survey = **surveyed;
    Checker checker(**build, survey, limited);
    Trim trim{(*build)->compilerNames()};

    const std::vector<Ends> wanted = endsOfCuts(release.graph, survey, options.cuts, trim);
    const std::vector<int> units =
        options.cuts.empty() ? allUpTo(int(survey.units().size())) : unitsAbove(survey, wanted);
    trim.problems = checker.start(units);
    if (!units.empty() && trim.problems.size() == units.size())
        return failure(trim.problems.front());
    if (survey.units().empty())
        return failure(release.input.tree.compileCommands, 0,
                       Tr::tr("none of these commands compiles a file of this tree"));

    const std::chrono::milliseconds allowed =
        hasOwnLimit ? *options.timeLimit
                    : std::max<std::chrono::milliseconds>(20s, checker.timeOfBuild() * 8);
    const QDeadlineTimer deadline =
        options.timeLimit == 0s
            ? QDeadlineTimer::Forever
            : QDeadlineTimer(std::max<qint64>(0, allowed.count() - timer.elapsed()));
    Result<Findings> found =
        Findings{.end = limited.isCancelled() ? Trim::End::Stopped : Trim::End::Finished};
    if (!limited.isCancelled() && (options.cuts.empty() || !wanted.empty()))
        found = searchForEdits(survey, checker, wanted, deadline, limited);
    if (!found)
        return failure(found.error());
    trim.end = found->end == Trim::End::Stopped && !progress.isCancelled() ? Trim::End::OutOfTime
                                                                           : found->end;
    trim.lines = {checker.linesWith({}), checker.linesWith(found->edits)};
    addEdits(trim, survey, *found);
    addLighterHeaders(trim, survey, found->edits);
    const std::vector<bool> isCompiled = checker.compiledUnits();
    std::set<int> checked;
    for (const auto &[file, changes] : changesOf(found->edits)) {
        std::vector<int> readers = survey.readersOf(file);
        std::erase_if(readers, [&isCompiled](int unit) { return !isCompiled[unit]; });
        checked.insert(readers.begin(), readers.end());
        trim.files.push_back({release.sources.paths[file],
                              {survey.listOf(file).text(), survey.listOf(file).textWith(changes)},
                              !readers.empty()});
    }
    trim.checkedUnits = int(checked.size());
    return trim;
}

std::optional<SaveFailure> writeTrim(const Release &release, const Trim &trim)
{
    std::vector<FileWrite> writes;
    writes.reserve(trim.files.size());
    for (const Trim::ChangedFile &file : trim.files)
        writes.push_back(
            {release.input.source->localPath(file.path), file.texts[After], file.texts[Before]});
    return saveFiles(writes);
}

} // namespace incmap
