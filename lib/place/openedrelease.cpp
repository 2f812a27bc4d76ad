#include "place/openedrelease.h"

#include "base/tr.h"
#include "open/siteincludes.h"

#include <QDateTime>
#include <QFileInfo>

namespace incmap {
namespace {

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
    const Framing framing = opened->timeline ? opened->timeline->framing() : Framing();
    if (opened->diff && !opened->diff->subject)
        opened->project = analyzeProject(*opened->diff, progress, framing);
    else if (!opened->diff && latest.isProject())
        opened->project = analyzeProject(latest, framing);
    return progress.isCancelled() ? Result<OpenedReleasePtr>(cancellation()) : opened;
}

ComparisonNames namesInTimeline(const Timeline &timeline, const Release &latest)
{
    const auto labelOf = [&timeline](Side side) {
        return timeline.span[side] < 0 ? QString()
                                       : timeline.history->listed(timeline.span[side]).label;
    };
    const BothSides<QString> labels{labelOf(Before), labelOf(After)};
    const bool namesProject =
        !(labels[Before] + labels[After]).contains(latest.project, Qt::CaseInsensitive)
        && latest.project != u"My Project";
    return {labels, (namesProject ? latest.project + u' ' : QString())
                        + (timeline.span[Before] < 0
                               ? labels[After]
                               : QStringLiteral("%1 → %2").arg(labels[Before], labels[After]))};
}

Result<OpenedReleasePtr> openTimeline(const std::shared_ptr<OpenedRelease> &opened,
                                      const LoadOptions &options, bool wantsAll, Progress &progress)
{
    const Request &request = *opened->request;
    const QDeadlineTimer deadline =
        wantsAll ? QDeadlineTimer::Forever : QDeadlineTimer(request.patience);
    const auto reader = HistoryReader::open(request.paths, request.options, options, progress);
    if (!reader)
        return failure(reader.error());
    return (*reader)->read(progress, deadline).and_then([&](const HistoryPtr &history) {
        opened->timeline = Timeline{*reader, {}, {}};
        return withSpan(*opened, stepTo(*history, history->newest()), progress);
    });
}

Result<OpenedReleasePtr> openTarget(const std::shared_ptr<OpenedRelease> &opened,
                                    const Target &target, LoadOptions options, Progress &progress)
{
    options.withRules = true;
    if (target.before) {
        Result<ComparisonPtr> diff = compareInputs(*target.before, target.input, options, progress);
        if (const Request &request = *opened->request; diff && !request.usersCode.isEmpty())
            diff = narrowedToUses(**diff, request.usersCode, request.options, progress);
        if (!diff)
            return failure(diff.error());
        opened->diff = *diff;
        opened->releases = (*diff)->releases;
    } else {
        Result<Release> release = loadRelease(target.input, options, progress);
        if (!release)
            return failure(release.error());
        opened->releases[After] = std::make_shared<const Release>(std::move(*release));
    }
    const Release &latest = opened->release(After);
    const FolderColours &folders = opened->request->folders;
    opened->names = opened->diff ? namesOfComparison(opened->release(Before), latest)
                                 : ComparisonNames{{}, shortNameOf(latest)};
    opened->folders = folders.isEmpty() ? FolderColours(latest.graph) : folders;
    return withAnswers(opened, progress);
}

/// The address of a file's page or map stands for its whole site, which is shown at that file.
Result<OpenedReleasePtr> openPageOfSite(const std::shared_ptr<OpenedRelease> &opened,
                                        const Input &input, bool wantsAll, Progress &progress)
{
    Result<OpenedReleasePtr> look = withFirstLookAt(*opened, input, progress);
    if (look && (!wantsAll || !(*look)->isFirstLook))
        return look;
    if (!look && parseDocName(baseName(input.file)).type != DocName::Type::Page)
        return look;
    return openPath(input.source->describe({}), opened->request->options, progress)
        .and_then([&](const Target &whole) { return openTarget(opened, whole, {}, progress); });
}

} // namespace

QString Request::origin() const
{
    if (paths.isEmpty())
        return {};
    if (isWebAddress(paths.last()))
        return paths.last();
    const QFileInfo last(paths.last());
    if (!last.exists())
        return options.repository + paths.last();
    return last.isDir() ? last.absoluteFilePath() : last.absolutePath();
}

bool OpenedRelease::hasEveryLine() const
{
    return std::ranges::any_of(
        releases, [](const ReleasePtr &side) { return side && side->graph.hasEveryLine; });
}

bool OpenedRelease::canAskCompiler() const
{
    return !timeline && !request->target
           && std::ranges::all_of(
               releases, [](const ReleasePtr &side) { return !side || side->input.isSources(); });
}

QString OpenedRelease::title() const
{
    return names.title;
}

QString OpenedRelease::nameOf(Side side) const
{
    return names.sides[side].isEmpty() ? sideName(side) : names.sides[side];
}

BothSides<FileId> OpenedRelease::versionsOf(const FileRef &file) const
{
    return diff && file.exists() ? diff->bothOf(file) : BothSides<FileId>{noFile, file.file};
}

FileRef OpenedRelease::fileAt(const QString &path) const
{
    const int item = path.isEmpty() ? -1 : project->tree.find(path);
    return item >= 0 && project->tree[item].isFile() ? project->fileRefOf(project->tree[item].file)
                                                     : FileRef();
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
    if (timeline)
        std::ranges::move(timeline->history->problems(), std::back_inserter(all));
    return all;
}

const std::vector<FileStats> &OpenedRelease::fileStats() const
{
    return m_fileStats.get([this] { return fileStatsOf(release(After).graph, Progress()); });
}

const std::vector<Cycle> &OpenedRelease::cycles() const
{
    return m_cycles.get([this] { return cyclesOf(release(After).graph); });
}

const std::vector<ReachChange> &OpenedRelease::reachChanges() const
{
    return m_reachChanges.get([this] {
        if (diff->countsAllGraphs)
            return reachChangesOf(*diff, Progress());
        // A patch knows only what its maps show.
        std::vector<ReachChange> changes;
        for (const MapChange &map : diff->unexplainedMaps) {
            // A map that came or went lists its root too.
            const int root = int(map.status > MapChange::Status::Changed);
            if (map.status >= MapChange::Status::Changed)
                changes.push_back({map.latestRoot().side, map.latestRoot().file, map.kind,
                                   std::max(0, int(map.added.size()) - root),
                                   std::max(0, int(map.removed.size()) - root)});
        }
        return changes;
    });
}

const Timeline *OpenedRelease::shownTimeline() const
{
    const std::optional<Timeline> &shown = isTrial() ? uncut->timeline : timeline;
    return shown ? &*shown : nullptr;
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
                                     Progress &progress, bool wantsAll)
{
    const auto opened = std::make_shared<OpenedRelease>();
    opened->request = request;
    opened->loadedAt = QDateTime::currentMSecsSinceEpoch();
    LoadOptions options{.countsLines = true, .withoutConditional = request->withoutConditional};
    if (request->isTimeline())
        return openTimeline(opened, options, wantsAll, progress);
    Result<Target> target = targetOf(*request, progress);
    if (!target)
        return failure(target.error());
    if (!request->target && std::ranges::any_of(request->paths, isStream)) {
        Request kept = *request;
        kept.target = *target;
        opened->request = std::make_shared<const Request>(std::move(kept));
    }

    if (const Input &input = target->input;
        input.source->isRemote() && !input.file.empty() && !target->before && !request->target)
        return openPageOfSite(opened, input, wantsAll, progress);
    if (request->site && !target->input.source->isRemote())
        target = withSiteBeside(*target, request->site, progress);
    if (request->site || request->target)
        options.reach = Reach::Included;
    return target ? openTarget(opened, *target, options, progress) : failure(target.error());
}

Result<OpenedReleasePtr> openedOf(const ComparisonPtr &diff, Progress &progress)
{
    const auto opened = std::make_shared<OpenedRelease>();
    opened->diff = diff;
    opened->releases = diff->releases;
    return withAnswers(opened, progress);
}

OpenedReleasePtr openedOf(const ReleasePtr &release, bool withSummary)
{
    const auto opened = std::make_shared<OpenedRelease>();
    opened->releases[After] = release;
    opened->project = withSummary ? analyzeProject(*release) : nullptr;
    return opened;
}

Result<OpenedReleasePtr> withFirstLookAt(const OpenedRelease &opened, const Input &input,
                                         Progress &progress)
{
    const auto look = std::make_shared<OpenedRelease>();
    look->request = opened.request;
    look->loadedAt = opened.loadedAt;
    Result<OpenedReleasePtr> loaded =
        openTarget(look, {input, {}}, {{.reach = Reach::Own}}, progress);
    // There is no more to a class graph, or to a map whose site does not list its file.
    const Release *release = loaded ? &look->release(After) : nullptr;
    look->isFirstLook = release && release->subject != noFile
                        && release->graph.files[release->subject].isListed
                        && std::ranges::all_of(release->docs.maps(), [release](int map) {
                               return hasDirection(release->catalog().graphs()[map].kind);
                           });
    return loaded;
}

Result<OpenedReleasePtr> withSpan(const OpenedRelease &opened, const ReleaseSpan &span,
                                  Progress &progress)
{
    const auto next = std::make_shared<OpenedRelease>();
    next->request = opened.request;
    next->loadedAt = opened.loadedAt;
    next->folders = opened.folders;
    Timeline &timeline = next->timeline.emplace(*opened.timeline);
    timeline.span = span;
    if (const HistoryPtr history = timeline.reader->history(); history != timeline.history) {
        timeline.history = history;
        timeline.frame = projectFrameOf(*history);
        next->folders = FolderColours(history->rebuild(history->newest()).graph);
    }
    BothSides<Release> sides;
    forEachInParallel(sides.size(), progress, [&](std::size_t side) {
        if (span[side] >= 0) {
            sides[side] = timeline.history->rebuild(span[side]);
            applyRules(sides[side], progress);
        }
    });
    if (progress.isCancelled())
        return cancellation();
    next->names = namesInTimeline(timeline, sides[After]);
    if (span[Before] < 0) {
        next->releases[After] = std::make_shared<const Release>(std::move(sides[After]));
        return withAnswers(next, progress);
    }
    return compareReleases(std::move(sides), progress).and_then([&](const ComparisonPtr &diff) {
        next->diff = diff;
        next->releases = diff->releases;
        return withAnswers(next, progress);
    });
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
    trial->timeline = uncut->timeline;
    if (trial->timeline)
        trial->timeline->span[Before] = trial->timeline->span[After];
    const Result<ComparisonPtr> diff =
        compareWithCuts(uncut->release(After), trial->cuts(), progress);
    if (!diff)
        return failure(diff.error());
    trial->diff = *diff;
    trial->releases = (*diff)->releases;
    return withAnswers(trial, progress);
}

} // namespace incmap
