#include "open/pathkinds.h"

#include "base/tr.h"
#include "maps/conflict.h"
#include "maps/filekind.h"
#include "open/patchtrees.h"
#include "tree/memorytree.h"

#include <QDir>

namespace incmap {
namespace {

Input inputInMemory(const QByteArray &bytes, std::string_view file, const QString &description)
{
    MemoryTree::Files files{{std::string(file), {bytes, description}}};
    return {std::make_shared<MemoryTree>(description, std::move(files)), std::string(file)};
}

} // namespace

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

} // namespace incmap
