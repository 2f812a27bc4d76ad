#include "edit/mapset.h"

#include "base/tr.h"
#include "doxygen/docsroot.h"
#include "maps/filekind.h"
#include "open/release.h"

namespace incmap {
namespace {

Result<void> addMapsOfGraphs(const Input &input, std::vector<std::string> &paths,
                             Progress &progress)
{
    return importDocs(input, {.fetchesAllMaps = true}, progress)
        .and_then([&](const ImportedDocs &imported) -> Result<void> {
            for (const int graph : imported.docs.maps()) {
                if (const std::string &path = imported.docs.catalog().graphs()[graph].map;
                    !path.empty())
                    paths.push_back(path);
            }
            if (!paths.empty())
                return {};
            return failure(
                input.description(), 0,
                imported.docs.maps().empty()
                    ? Tr::tr("these docs have no maps; Doxygen writes them with HAVE_DOT=YES")
                    : Tr::tr("there are pictures here, but no maps"));
        });
}

} // namespace

Result<DocsListing> mapFilesOf(const Input &input, Progress &progress)
{
    if (const Result<void> maps = requireMaps(input); !maps)
        return failure(maps.error());
    Result<DocsListing> listing = input.file.empty() ? listDocs(*input.source) : DocsListing();
    if (!listing)
        return listing;
    std::vector<std::string> &paths = listing->paths;
    std::erase_if(paths, [](const std::string &path) {
        return parseDocName(baseName(path)).type != DocName::Type::Map
               || baseName(path).starts_with("._");
    });
    if (!input.file.empty()) {
        if (const auto read = readMapOf(input, input.file); *read && !(*read)->file.maps.empty())
            paths.push_back(input.file);
    }
    if (const Result<void> added =
            paths.empty() ? addMapsOfGraphs(input, paths, progress) : Result<void>();
        !added)
        return failure(added.error());
    std::sort(paths.begin(), paths.end());
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return listing;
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
