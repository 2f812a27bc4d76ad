#include "edit/mapset.h"

#include "formats/filekind.h"
#include "model/tr.h"
#include "release/release.h"
#include "sources/docsroot.h"

namespace incmap {
namespace {

Result<std::vector<std::string>> mapFilesOfGraphs(const Input &input, Progress &progress)
{
    const Result<ReleasePtr> release = loadRelease(input, {}, progress);
    if (!release)
        return failure(release.error());
    std::vector<std::string> paths;
    for (const int graph : (*release)->graphs) {
        if (const std::string &path = (*release)->catalog.graphs()[graph].map; !path.empty())
            paths.push_back(path);
    }
    return paths;
}

} // namespace

Result<std::vector<std::string>> mapFilesOf(const Input &input, Progress &progress)
{
    Result<std::vector<std::string>> paths = std::vector<std::string>();
    if (input.file.empty()) {
        paths = listDocs(*input.source);
        if (!paths)
            return paths;
        std::erase_if(*paths, [](const std::string &path) {
            return parseDocName(baseName(path)).type != DocName::Type::Map
                   || baseName(path).starts_with("._");
        });
    } else if (const auto read = readMapOf(input, input.file);
               *read && !(*read)->file.maps.empty()) {
        paths->push_back(input.file);
    }
    if (paths->empty())
        paths = mapFilesOfGraphs(input, progress);
    if (!paths)
        return paths;
    if (paths->empty())
        return failure(input.description(), 0, Tr::tr("there are pictures here, but no maps"));
    std::sort(paths->begin(), paths->end());
    paths->erase(std::unique(paths->begin(), paths->end()), paths->end());
    return paths;
}

std::optional<Result<ReadMap>> readMapOf(const Input &input, const std::string &path)
{
    const QString name = input.source->describe(path);
    const Result<QByteArray> bytes = input.source->read(path);
    if (!bytes)
        return failure(bytes.error());
    Result<TextFile> text = decodeText(*bytes, name);
    const bool mayBeAnything = input.file.empty() && parseDocName(baseName(path)).owner.empty();
    if (mayBeAnything && text && kindOfFile(text->view()) == FileKind::Unknown)
        return std::nullopt;
    if (!text)
        return failure(text.error());
    return readMapFile(std::move(*text), name, input.source->isPartial(path))
        .map([&bytes](MapFile &&file) {
            return ReadMap{*bytes, std::move(file)};
        });
}

} // namespace incmap
