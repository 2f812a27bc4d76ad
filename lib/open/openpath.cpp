#include "open/openpath.h"

#include "base/tr.h"
#include "doxygen/docsroot.h"
#include "maps/doxygennames.h"
#include "maps/filekind.h"
#include "open/pathkinds.h"
#include "tree/gittree.h"

namespace incmap {
namespace {

Problem whyNoPatch(const Input &input)
{
    const QString name = input.description();
    const Result<TextFile> text = input.source->readText(input.file);
    const FileKind content = text ? kindOfFile(text->view()) : FileKind::Map;
    if (const QString cause = content == FileKind::Unknown ? impostorText(text->view()) : QString();
        !cause.isEmpty()) {
        return {name, 0, cause};
    }
    return {name, 0,
            content == FileKind::Empty ? Tr::tr("this is empty, so it is not a patch")
                                       : Tr::tr("this is not a patch; give two paths to compare")};
}

/// The first kind that opens the path counts, since a file can have the name of a revision by
/// chance, as a program called main does. If none can, the first that tried says why.
Result<Located> locate(const QString &path, const OpenOptions &options, Progress &progress)
{
    std::optional<Problem> problem;
    for (const auto locateAs : {locateAddress, locateStream, locateOnDisk, locateRevision}) {
        const std::optional<Result<Located>> located = locateAs(path, options, progress);
        if (located && *located)
            return *located;
        if (located && !problem)
            problem = located->error();
    }
    if (problem)
        return failure(*problem);
    return failure(
        path, 0,
        !path.isEmpty() && openRevision(options.repository, path + u':')
            ? Tr::tr("no such file or folder; for the git revision, add a colon at the end")
            : Tr::tr("no such file or folder"),
        Problem::Cause::Missing);
}

/// Opens one path, or both sides at once.
Result<std::vector<Target>> openPaths(const QStringList &paths, const OpenOptions &options,
                                      Progress &progress)
{
    std::vector<Result<Target>> targets(paths.size(), cancellation());
    std::vector<std::optional<SurveyedTree>> trees(paths.size());
    forEachInParallel(targets.size(), progress, [&](std::size_t i) {
        targets[i] = locate(paths[qsizetype(i)], options, progress)
                         .and_then([&](const Located &located) -> Result<Target> {
                             if (const auto *target = std::get_if<Target>(&located))
                                 return *target;
                             return surveyTree(std::get<Tree>(located), options, progress)
                                 .map([&](SurveyedTree &&tree) {
                                     trees[i] = std::move(tree);
                                     return Target();
                                 });
                         });
    });
    std::vector<Target> opened;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        if (const std::optional<SurveyedTree> &tree = trees[i]) {
            const std::optional<SurveyedTree> &other = trees[trees.size() - 1 - i];
            targets[i] = inputOfTree(*tree, options, other && &other != &tree ? &*other : nullptr)
                             .map([](Input &&input) {
                                 return Target{std::move(input), {}};
                             });
        }
        if (!targets[i])
            return failure(targets[i].error());
        if (targets[i]->before && paths.size() > 1)
            return failure(paths[qsizetype(i)], 0,
                           Tr::tr("this is a patch, which holds both sides; give it alone"));
        opened.push_back(std::move(*targets[i]));
    }
    return opened;
}

} // namespace

// The converting constructor of tl::expected 1.0 leaks.
Result<Located> asLocated(Result<Target> target)
{
    return std::move(target).map([](Target &&ready) { return Located(std::move(ready)); });
}

Result<Located> openInTree(const Tree &whole, const std::string &path)
{
    const FileTreePtr &tree = whole.source;
    const Result<Tree> folder = folderOf(whole, path);
    if (folder)
        return *folder;
    if (folder.error().cause != Problem::Cause::Missing)
        return failure(folder.error());
    if (const Result<QByteArray> bytes = tree->read(path); !bytes)
        return failure(bytes.error());
    const std::string_view root = docsRootOf(path);
    return Target{{tree->subtree(root), cleanPath(path.substr(root.size()))}, {}};
}

QString OpenOptions::takeCredentials(const QString &path)
{
    if (!isWebAddress(path))
        return withoutCredentials(path);
    if (!visit)
        visit = std::make_shared<WebVisit>(offline);
    return visit->takeCredentials(path);
}

Result<Tree> locateTree(const QString &path, const OpenOptions &options, Progress &progress)
{
    return locate(path, options, progress)
        .and_then([&path](const Located &located) -> Result<Tree> {
            if (const auto *tree = std::get_if<Tree>(&located))
                return *tree;
            if (const FileTreePtr &site = std::get<Target>(located).input.source; site->isRemote())
                return Tree{site};
            return failure(path, 0, Tr::tr("this is one file, and a history needs whole releases"));
        });
}

Result<Target> openPath(const QString &path, const OpenOptions &options, Progress &progress)
{
    return openPaths({path}, options, progress).map([](const std::vector<Target> &targets) {
        return targets.front();
    });
}

Result<std::array<Input, 2>> openBothSides(const QStringList &paths, const OpenOptions &options,
                                           Progress &progress)
{
    const Result<std::vector<Target>> targets = openPaths(paths, options, progress);
    if (!targets)
        return failure(targets.error());
    if (paths.size() > 1)
        return std::array{targets->front().input, targets->back().input};
    const Target &only = targets->front();
    if (!only.before)
        return failure(whyNoPatch(only.input));
    return std::array{*only.before, only.input};
}

} // namespace incmap
