#include "release/analyzedproject.h"

#include "analysis/costs.h"
#include "base/text.h"
#include "compare/gaps.h"
#include "compare/markchanges.h"
#include "compare/newviolations.h"

namespace incmap {
namespace {

/// Gives the files the frame's paths. Empty unless each has an item of its own there.
std::optional<FolderTree> treeInFrame(MarkedProject &marked, const Framing &framing)
{
    if (!framing.frame)
        return std::nullopt;
    const ProjectFrame &frame = *framing.frame;
    std::vector<int> items;
    QSet<int> taken;
    for (const MarkedProject::File &file : marked.files) {
        const int there = framing.fileInFrame[file.latest()][file.ids[file.latest()]];
        if (there < 0 || taken.contains(there))
            return std::nullopt;
        taken.insert(there);
        items.push_back(frame.tree.itemOfFile(there));
    }
    for (MarkedProject::File &file : marked.files) {
        file.path =
            frame.marked.files[framing.fileInFrame[file.latest()][file.ids[file.latest()]]].path;
        if (const int was =
                file.oldPath.isNull() ? -1 : framing.fileInFrame[Before][file.ids[Before]];
            was >= 0)
            file.oldPath = frame.marked.files[was].path;
    }
    return FolderTree(marked, frame.tree, items);
}

/// Of the rules that are broken in the latest release, only `shown` stay marked.
void markViolations(MarkedProject &marked, const std::vector<Violation> &shown)
{
    QSet<std::pair<int, int>> firstSteps;
    for (const Violation &violation : shown) {
        const int file = marked.indexOf[After][violation.from()];
        const int next = violation.to() == noFile ? -1 : marked.indexOf[After][violation.chain[1]];
        if (file >= 0 && next < 0)
            marked.files[file].breaksRule = true;
        firstSteps.insert({file, next});
    }
    for (MarkedProject::Include &include : marked.includes)
        include.breaksRule = include.breaksRule && firstSteps.contains({include.from, include.to});
}

AnalyzedProject withTree(MarkedProject marked, const std::vector<Violation> &violations,
                         const Framing &framing)
{
    markViolations(marked, violations);
    std::optional<FolderTree> framed = treeInFrame(marked, framing);
    const ProjectFramePtr frame = framed ? framing.frame : nullptr;
    FolderTree tree = framed ? std::move(*framed) : FolderTree(marked);
    tree.countViolations(marked);
    std::vector<QString> paths;
    paths.reserve(marked.files.size());
    for (const MarkedProject::File &file : marked.files)
        paths.push_back(file.path);
    return {std::move(marked), std::move(tree), shortestNames(paths), frame};
}

/// An old include is new against the layering if one of its ends has moved in from elsewhere.
bool isNewBetweenItsFolders(const AnalyzedProject &project, const MarkedProject::Include &include)
{
    const auto [from, to] = project.tree.foldersAbove(include);
    const auto movedInto = [&](int file, int folder) {
        const QString &was = project.marked.files[file].oldPath;
        const FolderTree::Item &item = project.tree[folder];
        return !was.isNull() && !liesIn(was, item.path) && item.moved < item.fileCounts[After];
    };
    return include.mark == Mark::Added || movedInto(include.from, from)
           || movedInto(include.to, to);
}

/// A trial is about what remains, so there the old ones are marked too.
void findAgainstLayering(AnalyzedProject &project, bool isTrial = false)
{
    MarkedProject &marked = project.marked;
    for (int i = 0; i < int(marked.includes.size()); ++i) {
        MarkedProject::Include &include = marked.includes[i];
        if (!include.isOn(After) || !project.tree.isAgainstLayering(include))
            continue;
        const bool isListed = !marked.isComparison || isNewBetweenItsFolders(project, include);
        include.isAgainstLayering = isListed || isTrial;
        if (isListed)
            project.againstLayering.push_back(i);
    }
    std::ranges::sort(project.againstLayering, {}, [&marked](int i) {
        return std::pair(marked.files[marked.includes[i].from].path,
                         marked.files[marked.includes[i].to].path);
    });
}

/// The folder or file that all of an item's old files came from together; null if there is none.
QString originOfItem(const AnalyzedProject &project, int index)
{
    const FolderTree::Item &item = project.tree[index];
    if (item.moved == 0 || item.moved + item.added < item.fileCounts[After] || item.removed > 0)
        return {};
    if (item.isFile())
        return project.marked.files[item.file].oldPath;
    QString origin;
    for (int inner = index; inner < item.end && item.moved > 1; ++inner) {
        if (!project.tree[inner].isFile() || project.tree[inner].moved == 0)
            continue;
        const MarkedProject::File &file = project.marked.files[project.tree[inner].file];
        const QString rest = file.path.mid(item.path.size());
        if (!file.oldPath.endsWith(rest) || (!origin.isNull() && origin + rest != file.oldPath))
            return {};
        origin = file.oldPath.chopped(rest.size());
    }
    // A folder has not moved if some of it is still where it was.
    const auto staysBehind = [&](const MarkedProject::File &file) {
        return file.isOn(Before) && file.isOn(After) && liesIn(file.path, origin)
               && !liesIn(file.path, item.path)
               && liesIn(file.oldPath.isNull() ? file.path : file.oldPath, origin);
    };
    const int was = origin.isEmpty() ? -1 : project.tree.find(origin);
    for (int inner = was; was >= 0 && inner < project.tree[was].end; ++inner) {
        if (project.tree[inner].isFile()
            && staysBehind(project.marked.files[project.tree[inner].file]))
            return {};
    }
    return origin;
}

void findPathChanges(AnalyzedProject &project, const std::vector<bool> &isPublic)
{
    const FolderTree &tree = project.tree;
    // Files that were added to a moved folder are still listed.
    int movedUntil = 0;
    for (int index = FolderTree::root + 1; index < tree.size(); ++index) {
        const FolderTree::Item &item = tree[index];
        const Mark mark = item.mark() == Mark::Edited ? Mark::None : item.mark();
        PathChange change{mark, index,
                          index < movedUntil ? QString() : originOfItem(project, index)};
        if (item.isGroup() || (mark == Mark::None && change.from.isNull()))
            continue;
        for (int inner = index; inner < item.end; ++inner) {
            if (const int file = tree[inner].file; file >= 0) {
                change.certain =
                    change.certain && (mark == Mark::None || project.marked.files[file].certain);
                change.isPublic = change.isPublic || isPublic[file];
            }
        }
        project.pathChanges.push_back(change);
        if (mark == Mark::None)
            movedUntil = item.end;
        else
            index = item.end - 1;
    }
    std::ranges::sort(project.pathChanges, {}, [&tree](const PathChange &change) {
        return std::tuple(change.mark == Mark::None, change.mark, tree[change.item].path);
    });
}

/// It is public on either side or, if the user's code is known, included there.
bool concernsUsers(const Comparison &diff, const BothSides<FileId> &ids)
{
    if (diff.usersCode)
        return !diff.usersCode->usesOf(ids[Before]).empty();
    return std::ranges::any_of(std::array{Before, After}, [&](Side side) {
        return ids[side] != noFile && diff.graph(side).files[ids[side]].isPublic();
    });
}

/// A header is no loss to those who include it themselves.
void dropWhatUsersInclude(const Comparison &diff, std::vector<LostHeaders> &losses)
{
    std::map<FileId, QSet<QString>> ownHeaders;
    for (LostHeaders &loss : losses) {
        const auto isIncludedBy = [&](const QString &header, const Use &use) {
            const auto [own, isNew] = ownHeaders.try_emplace(use.from);
            if (isNew)
                own->second = diff.usersCode->ownHeadersOf(use.from);
            return std::ranges::any_of(own->second, [&header](const QString &spelling) {
                return spelling.contains(u'/') ? endsWithPath(header, spelling)
                                               : header == spelling;
            });
        };
        const std::span uses = diff.usersCode->usesOf(diff.files.counterpart[After][loss.file]);
        for (LostHeaders::Cause &cause : loss.causes) {
            loss.count -= int(cause.headers.removeIf([&](const QString &header) {
                return std::ranges::all_of(uses, std::bind_front(isIncludedBy, header));
            }));
        }
        std::erase_if(loss.causes,
                      [](const LostHeaders::Cause &cause) { return cause.headers.isEmpty(); });
    }
    std::erase_if(losses, [](const LostHeaders &loss) { return loss.count == 0; });
}

void addTotals(const Comparison &diff, AnalyzedProject &project, Progress &progress)
{
    const auto totalsIn = [&](const Measure *measure) -> std::optional<BothSides<qint64>> {
        if (!measure->isKnownIn(diff.graph(Before)) || !measure->isKnownIn(diff.graph(After))
            || hasGap(diff, *measure))
            return std::nullopt;
        return BothSides<qint64>{totalOf(diff.graph(Before), {measure}, progress),
                                 totalOf(diff.graph(After), {measure}, progress)};
    };
    project.totals = totalsIn(filesMeasure());
    project.lines = totalsIn(linesMeasure());
    project.hasGap = !project.totals;
}

/// Any file may need an include of its own after a cut, and the nearest are the places to add it.
std::vector<bool> filesNearestToCuts(const Comparison &diff)
{
    std::vector<FileId> edited;
    std::ranges::transform(diff.includeChanges[Before], std::back_inserter(edited),
                           &IncludeChange::fromFile);
    std::vector<FileId> includers = diff.arcs[Before].includedBy.reachable(edited);
    includers.resize(std::min<std::size_t>(includers.size(), mostFilesAfterCuts));
    std::vector<bool> isNear(diff.graph(After).files.size());
    for (const FileId file : includers)
        isNear[file] = true;
    return isNear;
}

} // namespace

AnalyzedProjectPtr analyzeProject(const Release &release, const Framing &framing)
{
    AnalyzedProject project =
        withTree(unmarkedProject(release.graph), release.ruleReport.violations, framing);
    findAgainstLayering(project);
    return std::make_shared<const AnalyzedProject>(std::move(project));
}

AnalyzedProjectPtr analyzeProject(const Comparison &diff, Progress &progress,
                                  const Framing &framing)
{
    std::vector<Violation> newlyBroken;
    if (const TreeSettings &tree = diff.releases[After]->input.tree;
        tree.project && tree.project->rules.count() > 0 && !diff.isTrial && !diff.usersCode)
        newlyBroken =
            newViolations(diff, tree.project->rules, tree.rootInProject, progress).violations;
    AnalyzedProject project =
        withTree(markedProjectOf(diff),
                 diff.isTrial ? diff.releases[After]->ruleReport.violations : newlyBroken, framing);
    project.newViolations = std::move(newlyBroken);
    // A part of a project says nothing about its layering.
    if (diff.countsAllGraphs)
        findAgainstLayering(project, diff.isTrial);
    project.edits = effectsOfEdits(diff, progress);
    project.countsAreExact =
        diff.countsAllGraphs && std::ranges::all_of(diff.releases, [](const ReleasePtr &release) {
            return std::ranges::all_of(release->graph.files, [](const File &file) {
                return !file.isProject() || file.isComplete();
            });
        });

    if (diff.countsAllGraphs && !diff.usersCode)
        addTotals(diff, project, progress);

    std::vector<bool> isPublic;
    isPublic.reserve(project.marked.files.size());
    for (const MarkedProject::File &file : project.marked.files)
        isPublic.push_back(concernsUsers(diff, file.ids));
    findPathChanges(project, isPublic);
    std::vector<bool> isPublicNow;
    for (const int index : project.marked.indexOf[After])
        isPublicNow.push_back(index >= 0 && isPublic[index]);
    project.lostHeaders = diff.isTrial ? headersOutOfReach(diff, filesNearestToCuts(diff), progress)
                                       : headersNoLongerProvided(diff, isPublicNow, progress);
    if (diff.usersCode)
        dropWhatUsersInclude(diff, project.lostHeaders);
    std::ranges::copy_if(diff.includeChanges[After], std::back_inserter(project.exposures),
                         [&diff](const IncludeChange &change) {
                             const std::vector<File> &files = diff.graph(After).files;
                             return change.toFile != noFile && files[change.fromFile].isPublic()
                                    && files[change.toFile].isProject()
                                    && files[change.toFile].hasWholePath
                                    && files[change.toFile].exposure == Exposure::Private;
                         });
    return std::make_shared<const AnalyzedProject>(std::move(project));
}

} // namespace incmap
