#include "release/uses.h"

#include "base/text.h"
#include "base/tr.h"
#include "graph/standardheaders.h"
#include "release/comparison.h"

namespace incmap {
namespace {

/// A copy of the library may lie among the user's files.
bool isUsersOwn(const File &file)
{
    return file.isProject() && file.role != Role::ThirdParty;
}

/// A bare name such as "config.h" is the library's only where a compiler would be told to look.
bool spells(const QString &spelling, const File &header)
{
    const QString path = header.placed(header.path);
    if (!endsWithPath(path, spelling))
        return endsWithPath(spelling, path) && (path.contains(u'/') || !isStandardHeader(spelling));
    const bool isInUsualPlace = isUsualIncludeFolder(
        path.chopped(std::min(path.size(), spelling.size() + 1)).toStdString());
    return isInUsualPlace || spelling.contains(u'/')
           || (header.isPublic() && !isStandardHeader(spelling));
}

std::vector<Use> usesIn(const IncludeGraph &code, const IncludeGraph &library)
{
    QMultiHash<QString, FileId> byName;
    for (FileId id = 0; id < library.size(); ++id) {
        if (library.files[id].counts() && !isSourceFile(library.files[id].path))
            byName.insert(baseName(library.files[id].path), id);
    }
    std::vector<Use> uses;
    for (FileId id = 0; id < code.size(); ++id) {
        for (const Include &include : isUsersOwn(code.files[id])
                                          ? std::span(code.files[id].includes)
                                          : std::span<const Include>()) {
            if (isUsersOwn(code.files[include.to]))
                continue;
            const QString spelling = withoutLeadingDots(include.spelling);
            QList<FileId> headers = byName.values(baseName(spelling));
            headers.removeIf(
                [&](FileId header) { return !spells(spelling, library.files[header]); });
            const auto best = std::ranges::min_element(headers, {}, [&library](FileId header) {
                return std::tuple(!library.files[header].isPublic(),
                                  library.files[header].path.size(), header);
            });
            if (best != headers.end())
                uses.push_back({*best, id, code.files[id].path, include.line});
        }
    }
    std::ranges::sort(uses, {},
                      [](const Use &use) { return std::tie(use.header, use.path, use.line); });
    return uses;
}

} // namespace

std::span<const Use> UsersCode::usesOf(FileId header) const
{
    return std::ranges::equal_range(uses, header, {}, &Use::header);
}

QSet<QString> UsersCode::ownHeadersOf(FileId file) const
{
    const IncludeGraph &graph = release->graph;
    QSet<QString> headers;
    QSet<FileId> seen{file};
    for (std::vector<FileId> waiting{file}; !waiting.empty();) {
        const FileId id = waiting.back();
        waiting.pop_back();
        for (const Include &include : graph.files[id].includes) {
            if (include.isConditional())
                continue;
            if (!isUsersOwn(graph.files[include.to])) {
                headers.insert(include.spelling);
            } else if (!seen.contains(include.to)) {
                seen.insert(include.to);
                waiting.push_back(include.to);
            }
        }
    }
    return headers;
}

Result<ComparisonPtr> narrowedToUses(const Comparison &diff, const QString &path,
                                     const OpenOptions &options, Progress &progress)
{
    if (!diff.countsAllGraphs)
        return failure(path, 0, Tr::tr("code can be checked only against two whole releases"));
    // The flags that say how to read the library say nothing of this code.
    const OpenOptions own{options.repository, options.followLinks, Reading::Sources};
    Result<Release> release = openPath(path, own, progress).and_then([&](const Target &target) {
        return target.input.isSources()
                   ? loadRelease(target.input, {}, progress)
                   : failure(path, 0, Tr::tr("no C or C++ sources were found here"));
    });
    if (!release)
        return failure(release.error());
    UsersCode code{std::make_shared<const Release>(std::move(*release))};
    code.uses = usesIn(code.release->graph, diff.graph(Before));
    if (code.uses.empty())
        return failure(path, 0,
                       Tr::tr("none of these sources includes a header of %1")
                           .arg(diff.releases[Before]->title()));

    std::vector<int> used;
    used.reserve(code.uses.size());
    for (const Use &use : code.uses)
        used.push_back(diff.vertex(Before, use.header));
    std::vector<bool> isRead(diff.size());
    for (const Side side : {Before, After}) {
        for (const int vertex : diff.levelled(side).reachable(used))
            isRead[vertex] = true;
    }
    const auto narrowed = std::make_shared<Comparison>(diff);
    narrowed->narrow(
        [&](Side side, const IncludeChange &change) {
            return isRead[diff.vertex(side, change.fromFile)];
        },
        [&](const Changes::Move &move) { return isRead[move.file]; });
    QSet<QString> names;
    for (int vertex = 0; vertex < diff.size(); ++vertex) {
        if (isRead[vertex])
            names.insert(diff.nameOf(vertex));
    }
    for (const Side side : {Before, After}) {
        std::erase_if(narrowed->loneFiles[side],
                      [&](const LoneFile &file) { return !isRead[diff.vertex(side, file.file)]; });
        std::erase_if(narrowed->cycles[side],
                      [&](const QStringList &cycle) { return !names.contains(cycle.front()); });
    }
    narrowed->mapPairs.clear();
    narrowed->unexplainedMaps.clear();
    narrowed->hasChanges = !narrowed->isEmpty();
    narrowed->usersCode = std::move(code);
    return narrowed;
}

} // namespace incmap
