#include "release/analyzedproject.h"

#include "base/text.h"
#include "compare/unitedgraphs.h"

namespace incmap {
namespace {

AnalyzedProject withTree(MarkedProject marked)
{
    FolderTree tree(marked);
    std::vector<QString> paths;
    paths.reserve(marked.files.size());
    for (const MarkedProject::File &file : marked.files)
        paths.push_back(file.path);
    return {std::move(marked), std::move(tree), shortestNames(paths)};
}

/// An old include is new against the layering if one of its ends has moved in from elsewhere.
bool isNewBetweenItsFolders(const AnalyzedProject &project, const MarkedProject::Include &include)
{
    const auto [from, to] = project.tree.siblingsAbove(project.tree.itemOfFile(include.from),
                                                       project.tree.itemOfFile(include.to));
    const auto movedInto = [&](int file, int folder) {
        const QString &was = project.marked.files[file].oldPath;
        const FolderTree::Item &item = project.tree[folder];
        return !was.isNull() && !liesIn(was, item.path) && item.moved < item.fileCounts[After];
    };
    return include.mark == Mark::Added || movedInto(include.from, from)
           || movedInto(include.to, to);
}

void findAgainstLayering(AnalyzedProject &project)
{
    const MarkedProject &marked = project.marked;
    for (int i = 0; i < int(marked.includes.size()); ++i) {
        const MarkedProject::Include &include = marked.includes[i];
        if (include.isOn(After) && project.tree.isAgainstLayering(include)
            && (!marked.isComparison || isNewBetweenItsFolders(project, include)))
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
    return origin;
}

void findPlaceChanges(AnalyzedProject &project, const std::vector<bool> &isPublic)
{
    const FolderTree &tree = project.tree;
    // Files that were added to a moved folder are still listed.
    int movedUntil = 0;
    for (int index = FolderTree::root + 1; index < tree.size(); ++index) {
        const FolderTree::Item &item = tree[index];
        const Mark mark = item.mark() == Mark::Edited ? Mark::None : item.mark();
        PlaceChange change{mark, index,
                           index < movedUntil ? QString() : originOfItem(project, index)};
        if (item.kind == FolderTree::Item::Kind::OwnFiles
            || (mark == Mark::None && change.from.isNull()))
            continue;
        for (int inner = index; inner < item.end; ++inner) {
            if (const int file = tree[inner].file; file >= 0) {
                change.certain =
                    change.certain && (mark == Mark::None || project.marked.files[file].certain);
                change.isPublic = change.isPublic || isPublic[file];
            }
        }
        project.places.push_back(change);
        if (mark == Mark::None)
            movedUntil = item.end;
        else
            index = item.end - 1;
    }
    std::ranges::sort(project.places, {}, [&tree](const PlaceChange &change) {
        return std::tuple(change.mark == Mark::None, change.mark, tree[change.item].path);
    });
}

} // namespace

AnalyzedProjectPtr analyzeProject(const Release &release)
{
    AnalyzedProject project = withTree(unmarkedProject(release.graph));
    findAgainstLayering(project);
    return std::make_shared<const AnalyzedProject>(std::move(project));
}

AnalyzedProjectPtr analyzeProject(const ReleaseDiff &diff, Progress &progress)
{
    AnalyzedProject project = withTree(UnitedGraphs(diff.graphs(), diff).mergedProject());
    // A part of a project says nothing about its layering.
    if (diff.countsAllGraphs)
        findAgainstLayering(project);
    project.edits = effectsOfEdits(diff.graphs(), diff, progress);
    project.countsAreExact =
        diff.countsAllGraphs && std::ranges::all_of(diff.releases, [](const ReleasePtr &release) {
            return std::ranges::all_of(release->graph.files, [](const File &file) {
                return !file.isProject() || file.isComplete();
            });
        });

    std::vector<QString> paths;
    for (const MarkedProject::File &file : project.marked.files)
        paths.push_back(file.oldPath.isNull() ? file.path : file.oldPath);
    const QString &shared = project.tree[FolderTree::root].path;
    const std::vector<bool> wasPublic =
        publicHeadersAmong(paths, isAbsolutePath(shared) ? shared : QString());
    findPlaceChanges(project, wasPublic);
    std::vector<bool> isPublic;
    for (const int index : project.marked.indexOf[After])
        isPublic.push_back(index >= 0 && wasPublic[index]);
    project.lostHeaders = headersNoLongerProvided(diff.graphs(), diff, isPublic, progress);
    return std::make_shared<const AnalyzedProject>(std::move(project));
}

} // namespace incmap
