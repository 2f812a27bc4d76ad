#include "edit/relink.h"

#include "base/entities.h"
#include "base/tr.h"
#include "doxygen/docsindex.h"
#include "edit/mapset.h"
#include "edit/markup.h"

#include <QFileInfo>
#include <QSet>

namespace incmap {
namespace {

/// A raw value as UTF-8, with the place in it that each byte came from.
struct TracedValue
{
    std::string utf8;
    std::vector<int> origins;
};

TracedValue traced(const MapFile &file, std::string_view raw)
{
    constexpr std::size_t longestEntity = 34;
    TracedValue value;
    for (std::size_t at = 0; at < raw.size();) {
        std::size_t length = 1;
        if (raw[at] == '&') {
            const std::size_t end = raw.substr(at + 1, longestEntity).find_first_of("&;");
            const std::string_view entity = raw.substr(at, end + 2);
            if (entity.ends_with(';') && resolveEntities(entity) != entity)
                length = entity.size();
        }
        value.utf8 += resolveEntities(file.toUtf8(raw.substr(at, length)));
        value.origins.resize(value.utf8.size(), int(at));
        at += length;
    }
    value.origins.push_back(int(raw.size()));
    return value;
}

Splices occurrences(const MapFile &file, std::string_view raw, const std::string &from)
{
    const TracedValue value = traced(file, raw);
    Splices found;
    for (std::size_t at = 0; (at = value.utf8.find(from, at)) != std::string::npos;
         at += from.size()) {
        found.push_back({{value.origins[at], value.origins[at + from.size()]}, {}});
    }
    return found;
}

Result<RelinkedFile> relinkFile(const Input &input, const std::string &path, const ReadMap &read,
                                const DocsIndex &docs, const QString &from, const QString &to)
{
    RelinkedFile result{input.source->describe(path), {}, {}, {}};
    Splices splices;
    for (const ImageMap &map : read.file.maps) {
        const Relinking relinking = relinkMap(read.file, map, from, to);
        append(splices, relinking.splices);
        result.changes.insert(result.changes.end(), relinking.changes.begin(),
                              relinking.changes.end());
    }
    if (splices.empty())
        return result;
    std::vector<std::string> hrefs;
    hrefs.reserve(result.changes.size());
    for (const LinkChange &change : result.changes)
        hrefs.push_back(change.after.toStdString());
    for (const int dead : docs.deadAmong(hrefs, path)) {
        const LinkChange &change = result.changes[dead];
        result.deadLinks.push_back(
            {result.name, change.line, Tr::tr("dead link: %1").arg(change.after)});
    }
    const TextFile &old = read.file;
    TextFile next = old;
    next.text = spliced(old.text, std::move(splices));
    const Result<QByteArray> bytes = packText(next, result.name);
    if (!bytes)
        return failure(bytes.error());
    result.write = {input.source->localPath(path), *bytes, read.bytes};
    return readMapFile(std::move(next), result.name, input.source->isPartial(path))
        .map([&result](const MapFile &) { return result; });
}

} // namespace

Relinking relinkMap(const MapFile &file, const ImageMap &map, const QString &from,
                    const QString &to)
{
    Relinking result;
    if (from.isEmpty() || from == to)
        return result;
    const std::string wanted = from.toStdString();
    int line = 1;
    int counted = 0;
    for (const Area &area : map.areas) {
        const std::string_view raw = file.raw(area.href);
        if (!contains(file.attributeBytes(area.href), wanted))
            continue;
        Splices found = occurrences(file, raw, wanted);
        if (found.empty())
            continue;
        const auto replaced = [&](const QByteArray &text) {
            for (Splice &splice : found)
                splice.text = text;
            return spliced(bytesOf(raw), found);
        };
        QByteArray value;
        if (map.dialect == ImageMap::Dialect::ServerSide) {
            value = replaced(serverSideWord(file, to));
            value = value.isEmpty() ? "#" : value;
            result.splices.push_back({area.href, value});
        } else {
            const TagScanner tag = tagAt(file, area.element);
            const Attribute &href = *tag.attribute("href");
            value = replaced(escapedValue(file, to, href.quote));
            result.splices.push_back(replaceValue(href, value));
        }
        line += lineAt(file.view().substr(counted), area.href.begin - counted) - 1;
        counted = area.href.begin;
        result.changes.push_back({line, file.unescaped(raw), file.unescaped(viewOf(value))});
    }
    return result;
}

Result<std::vector<RelinkedFile>> planRelink(const Input &input, const QString &from,
                                             const QString &to, Progress &progress)
{
    const Result<DocsListing> listing = mapFilesOf(input, progress);
    if (!listing || !listing->problems.empty())
        return failure(listing ? listing->problems.front() : listing.error());
    const std::vector<std::string> &paths = listing->paths;
    const DocsIndex docs(input.source);
    std::vector<Result<RelinkedFile>> results(paths.size());
    forEachInParallel(paths.size(), progress, [&](std::size_t i) {
        if (const std::optional<Result<ReadMap>> read = readMapOf(input, paths[i])) {
            results[i] = read->and_then([&](const ReadMap &map) {
                return relinkFile(input, paths[i], map, docs, from, to);
            });
        }
    });
    if (progress.isCancelled())
        return cancellation();
    std::vector<RelinkedFile> files;
    for (Result<RelinkedFile> &result : results) {
        if (!result)
            return failure(result.error());
        if (!result->changes.empty())
            files.push_back(std::move(*result));
    }
    return files;
}

std::optional<SaveFailure> writeRelinked(const std::vector<RelinkedFile> &files,
                                         const Progress &progress)
{
    std::vector<FileWrite> writes;
    QSet<QString> targets;
    for (const RelinkedFile &file : files) {
        if (file.write.path.isEmpty()) {
            return SaveFailure{
                SaveFailure::Kind::ReadOnly,
                {file.name, 0,
                 Tr::tr("a map in a revision, an archive, a patch or a site cannot be written")}};
        }
        // Two names may be links to one file.
        const QString target = QFileInfo(file.write.path).canonicalFilePath();
        if (!targets.contains(target))
            writes.push_back(file.write);
        targets.insert(target);
    }
    return saveFiles(writes, progress);
}

} // namespace incmap
