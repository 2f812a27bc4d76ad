#include "files/input.h"

#include "base/tr.h"
#include "files/archivesource.h"
#include "files/docsroot.h"
#include "files/foldersource.h"
#include "files/gitseries.h"
#include "files/gitsource.h"
#include "files/memorysource.h"
#include "files/patchsource.h"
#include "files/sitefinder.h"
#include "files/treeinput.h"
#include "formats/conflict.h"
#include "formats/doxygennames.h"
#include "formats/filekind.h"

#include <QDir>

#include <variant>

namespace incmap {
namespace {

Input inputInMemory(const QByteArray &bytes, std::string_view file, const QString &description)
{
    MemorySource::Files files{{std::string(file), {bytes, description}}};
    return {std::make_shared<MemorySource>(description, std::move(files)), std::string(file)};
}

/// Empty when the bytes are text, but no patch.
std::optional<Result<Target>> openIfPatch(const QByteArray &bytes, const QString &path,
                                          std::string_view directory)
{
    const QString name = describeStream(path);
    const Result<TextFile> text = decodeText(bytes, name);
    if (!text)
        return failure(text.error());
    if (kindOfFile(text->view()) != FileKind::Patch)
        return std::nullopt;
    const std::vector<Problem> unshown = unshownMapsOf(*text, name);
    const Result<PatchSides> sides =
        readPatch(*text, name).and_then([&](const auto &changes) -> Result<PatchSides> {
            if (changes.empty() && !unshown.empty())
                return failure(unshown.front());
            return sidesOfPatch(changes, path, directory);
        });
    if (!sides)
        return failure(sides.error());
    const QDir folder = QFileInfo(path).absoluteDir();
    Target target{{sides->after, {}, {folder.path()}, unshown}, Input{sides->before, {}}};
    // The patch names this folder, so it must not lead elsewhere.
    if (!sides->directory.empty() && !sides->directory.starts_with(".."))
        target.input.pageFolders.prepend(folder.filePath(fromUtf8(sides->directory)));
    return target;
}

/// A file or a patch is ready to load; how a tree is read may depend on the other side.
using Located = std::variant<Target, Tree>;

/// The converting constructor of tl::expected 1.0 leaks.
Result<Located> asLocated(Result<Target> target)
{
    return std::move(target).map([](Target &&ready) { return Located(std::move(ready)); });
}

/// A file or a folder in an archive or a revision.
Result<Located> openInTree(const Tree &whole, const std::string &path)
{
    const SourcePtr &tree = whole.source;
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

/// A link to a map opens it where it lies, with its own docs around it.
QString withLinkResolved(const QString &path)
{
    const QFileInfo info(path);
    const QString target = info.isSymLink() ? info.canonicalFilePath() : QString();
    return isGraphFile(baseName(target).toStdString()) ? target : path;
}

Result<Located> openFile(const QString &path, const std::string &inner, const OpenOptions &options,
                         Progress &progress)
{
    const QFileInfo info(withLinkResolved(path));
    const std::string absolute = QDir::cleanPath(info.absoluteFilePath()).toStdString();
    const std::string file = cleanPath(absolute.substr(docsRootOf(absolute).size()));
    const QString root = contains(file, "/") ? info.path() + QStringLiteral("/../..") : info.path();
    const auto folder = std::make_shared<FolderSource>(root, options.followLinks, file);

    constexpr qint64 enoughToTell = 4096;
    const Result<QByteArray> start = folder->read(file, enoughToTell);
    if (!start)
        return failure(start.error());
    if (isArchive(viewOf(*start))) {
        const bool namesFile = parseDocName(baseName(inner)).type != DocName::Type::Unknown;
        return openArchive(path, namesFile ? docsRootOf(inner) : inner, progress)
            .and_then([&](const SourcePtr &tree) {
                return openInTree({.source = tree, .isWholeArchive = true}, inner);
            });
    }
    // A bitmap stands for the graph beside it.
    const bool isBitmap = parseDocName(baseName(file)).type == DocName::Type::Bitmap;
    if (!isBitmap && (!start->startsWith('<') || start->startsWith("<<"))) {
        const Result<QByteArray> bytes = folder->read(file);
        if (!bytes)
            return failure(bytes.error());
        if (std::optional<Result<Target>> patch = openIfPatch(*bytes, path, inner))
            return asLocated(*patch);
    }
    if (!inner.empty())
        return failure(path, 0, Tr::tr("this is neither a folder nor an archive"));
    return Target{{folder, file}, {}};
}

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

Result<Located> openAddress(const QString &path, OpenOptions options, Progress &progress)
{
    const QString address = options.takeCredentials(path);
    return findSite(address, options.visit, progress).map([](const Site &site) {
        return site.file.empty() ? Located(Tree{site.source})
                                 : Located(Target{{site.source, site.file}, {}});
    });
}

Result<Located> locate(const QString &path, const OpenOptions &options, Progress &progress)
{
    if (isWebAddress(path))
        return openAddress(path, options, progress);
    const QFileInfo info(path);
    if (path == u"-" || path.startsWith(u"-:")) {
        const QString dash = path.left(1);
        return readStream(dash).and_then([&](const QByteArray &bytes) {
            return asLocated(openBytes(bytes, dash, cleanPath(path.mid(2).toStdString())));
        });
    }
    if (info.isDir())
        return Tree{std::make_shared<FolderSource>(path, options.followLinks),
                    info.canonicalFilePath()};
    if (info.isFile() || (info.isSymLink() && !info.exists()))
        return openFile(path, {}, options, progress);
    if (info.exists())
        return readStream(path).and_then(
            [&](const QByteArray &b) { return asLocated(openBytes(b, path)); });

    Result<Located> inFile =
        failure(path, 0, Tr::tr("no such file or folder"), Problem::Cause::Missing);
    qsizetype end = 1;
    while (end < path.size()
           && !((path[end] == u'/' || path[end] == u':') && QFileInfo(path.left(end)).isFile()))
        ++end;
    const bool namesFile = end < path.size();
    if (namesFile)
        inFile =
            openFile(path.left(end), cleanPath(path.mid(end + 1).toStdString()), options, progress);
    if (inFile || endOfRevision(path) <= 0 || QDir::isAbsolutePath(path))
        return inFile;

    if (!namesFile && path.section(u':', 1).startsWith(u"//"))
        return failure(withoutCredentials(path), 0,
                       Tr::tr("this is not a valid http or https address"));
    if (isGitSeries(path))
        return failure(path, 0,
                       Tr::tr("this names several revisions; give one, or ask for their history"));
    // A file can have the name of a revision by chance, as a program called main does.
    const Result<RevisionPath> revision = openRevision(options.repository, path);
    if (!revision)
        return namesFile ? inFile : failure(revision.error());
    return openInTree({revision->tree, revision->workingTree, revision->revision}, revision->path);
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
            if (const SourcePtr &site = std::get<Target>(located).input.source; site->isRemote())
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

Result<Target> openBytes(const QByteArray &bytes, const QString &name,
                         std::string_view patchDirectory)
{
    if (std::optional<Result<Target>> patch = openIfPatch(bytes, name, patchDirectory))
        return *patch;
    return Target{inputInMemory(bytes, baseName(name).toStdString(), describeStream(name)), {}};
}

Result<Target> openConflict(const Input &input)
{
    const QString name = input.description();
    const Result<TextFile> file = input.source->readText(input.file);
    if (!file)
        return failure(file.error());
    const ConflictSides sides = splitConflict(file->view());
    const std::string_view fileName = baseName(input.file);
    Target target{inputInMemory(sides.theirs, fileName, Tr::tr("%1 (theirs)").arg(name)),
                  inputInMemory(sides.ours, fileName, Tr::tr("%1 (ours)").arg(name))};
    if (const QString folder = input.source->localPath({}); !folder.isEmpty())
        target.input.pageFolders = {folder};
    return target;
}

Input withContent(const Input &input, const QByteArray &bytes)
{
    MemorySource::Files files{{input.file, {bytes, input.description()}}};
    return {std::make_shared<MemorySource>(QString(), std::move(files), input.source), input.file,
            input.pageFolders};
}

} // namespace incmap
