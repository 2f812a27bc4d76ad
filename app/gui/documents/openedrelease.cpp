#include "gui/documents/openedrelease.h"

#include "base/tr.h"
#include "report/words.h"

#include <QDateTime>
#include <QFileInfo>

namespace incmap {
namespace {

/// A pipe can be read only once.
bool isStream(const QString &path)
{
    const QFileInfo info(path);
    return path == u"-" || path.startsWith(u"-:")
           || (info.exists() && !info.isFile() && !info.isDir());
}

Result<Target> targetOf(const Request &request, Progress &progress)
{
    if (request.target)
        return *request.target;
    if (!request.pasted.isEmpty())
        return openBytes(request.pasted, Tr::tr("Clipboard"));
    if (request.paths.size() > 1) {
        return openBothSides(request.paths, request.options, progress)
            .map([](const BothSides<Input> &sides) {
                return Target{sides[After], sides[Before]};
            });
    }
    Result<Target> target = openPath(request.paths.value(0), request.options, progress);
    return target && request.splitConflict ? openConflict(target->input) : target;
}

/// Adds all that follows from its releases.
Result<OpenedReleasePtr> withAnswers(const std::shared_ptr<OpenedRelease> &opened,
                                     Progress &progress)
{
    const Release &latest = opened->release(After);
    const bool comparesProjects = opened->diff && !opened->diff->subject;
    const std::array<std::function<void()>, 3> parts{
        [&] {
            if (comparesProjects)
                opened->project = analyzeProject(*opened->diff, progress);
            else if (!opened->diff && latest.isProject())
                opened->project = analyzeProject(latest);
        },
        [&] {
            if (comparesProjects)
                opened->graphChanges = graphChangesOf(*opened->diff, progress);
        },
        [&] {
            if (latest.isProject() || latest.docs.maps().size() > 1)
                opened->stats = fileStatsOf(latest.graph, progress);
            opened->cycles = cyclesOf(latest.graph);
            opened->selfIncluders = selfIncluders(latest.graph);
        }};
    forEachInParallel(parts.size(), progress, [&parts](std::size_t i) { parts[i](); });
    return progress.isCancelled() ? Result<OpenedReleasePtr>(cancellation()) : opened;
}

} // namespace

QString Request::origin() const
{
    if (paths.isEmpty())
        return {};
    const QFileInfo last(paths.last());
    if (!last.exists())
        return options.repository + paths.last();
    return last.isDir() ? last.absoluteFilePath() : last.absolutePath();
}

bool OpenedRelease::hasSources() const
{
    return std::ranges::any_of(
        releases, [](const ReleasePtr &side) { return side && side->input.isSources(); });
}

QString OpenedRelease::title() const
{
    return names.title;
}

QString OpenedRelease::nameOf(Side side) const
{
    return names.sides[side].isEmpty() ? sideName(side) : names.sides[side];
}

QString OpenedRelease::placedPathOf(const FileRef &file) const
{
    const File &known = release(file.side).graph.files[file.file];
    return known.placed(known.path);
}

QString OpenedRelease::pathOf(const FileRef &file) const
{
    const int index = project->indexOf(file);
    return index < 0 ? QString() : project->tree[project->tree.itemOfFile(index)].path;
}

std::vector<Problem> OpenedRelease::problems() const
{
    std::vector<Problem> all = diff ? diff->problems() : release(After).problems;
    for (const Problem &warning : release(After).ruleReport.warnings)
        all.push_back({release(After).input.tree.project->name, warning.line, warning.message});
    return all;
}

CutList OpenedRelease::cuts() const
{
    CutList all;
    for (const CutList &step : cutSteps)
        all.insert(all.end(), step.begin(), step.end());
    return all;
}

AnalyzedGraphPtr OpenedRelease::analyze(const FileRef &file, GraphKind kind) const
{
    return diff ? analyzeGraph(*diff, file, kind) : analyzeGraph(release(After), file.file, kind);
}

Result<OpenedReleasePtr> openRelease(const std::shared_ptr<const Request> &request,
                                     Progress &progress)
{
    const auto opened = std::make_shared<OpenedRelease>();
    opened->request = request;
    opened->loadedAt = QDateTime::currentMSecsSinceEpoch();
    const Result<Target> target = targetOf(*request, progress);
    if (!target)
        return failure(target.error());
    if (!request->target && std::ranges::any_of(request->paths, isStream)) {
        Request kept = *request;
        kept.target = *target;
        opened->request = std::make_shared<const Request>(std::move(kept));
    }

    const LoadOptions options{.withoutConditional = request->withoutConditional, .withRules = true};
    if (target->before) {
        Result<ReleaseDiffPtr> diff =
            compareInputs(*target->before, target->input, options, progress);
        if (!diff)
            return failure(diff.error());
        opened->diff = *diff;
        opened->releases = (*diff)->releases;
    } else {
        Result<Release> release = loadRelease(target->input, options, progress);
        if (!release)
            return failure(release.error());
        opened->releases[After] = std::make_shared<const Release>(std::move(*release));
    }
    const Release &latest = opened->release(After);
    opened->names = opened->diff ? namesOfComparison(opened->release(Before), latest)
                                 : ComparisonNames{{}, shortNameOf(latest)};
    opened->folders = request->folders.isEmpty() ? FolderGroups(latest.graph) : request->folders;
    return withAnswers(opened, progress);
}

Result<OpenedReleasePtr> withCuts(const OpenedReleasePtr &opened, const CutSteps &steps,
                                  Progress &progress)
{
    const OpenedReleasePtr uncut = opened->isTrial() ? opened->uncut : opened;
    if (steps.empty() || !uncut->hasSummary())
        return uncut;
    const auto trial = std::make_shared<OpenedRelease>();
    trial->request = uncut->request;
    trial->loadedAt = uncut->loadedAt;
    trial->names = {{Tr::tr("As it is"), Tr::tr("With the cuts")},
                    shortNameOf(uncut->release(After))};
    trial->folders = uncut->folders;
    trial->cutSteps = steps;
    trial->uncut = uncut;
    const Result<ReleaseDiffPtr> diff =
        compareWithCuts(uncut->release(After), trial->cuts(), progress);
    if (!diff)
        return failure(diff.error());
    trial->diff = *diff;
    trial->releases = (*diff)->releases;
    return withAnswers(trial, progress);
}

} // namespace incmap
