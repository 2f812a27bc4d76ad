#include "doxygen/import.h"

#include "doxygen/fetching.h"
#include "doxygen/onepage.h"
#include "doxygen/pages/listing.h"
#include "doxygen/pictures.h"
#include "doxygen/recovery.h"
#include "maps/picturesize.h"
#include "tree/parsecache.h"

namespace incmap {
namespace {

/// A listing never adds an include to a file that has a list, nor takes one away.
void addListing(const PageHead &listing, File &file)
{
    QHash<QString, Include *> bySpelling;
    for (Include &include : file.includes)
        bySpelling.insert(include.spelling, &include);
    for (const ListedInclude &line : listing.includes) {
        Include *include = line.disabled ? nullptr : bySpelling.value(line.spelling);
        if (!include) {
            file.skipped.push_back({.source = Evidence::Listing,
                                    .spelling = line.spelling,
                                    .line = line.line,
                                    .condition = line.condition,
                                    .disabled = line.disabled});
        } else if (include->line == 0 || (include->isConditional() && line.condition.isNull())
                   || (include->isDead.cpp && !line.isDead.cpp)) {
            include->line = line.line;
            include->condition = line.condition;
            include->isDead = line.isDead;
        }
    }
    file.lines = listing.lines;
    file.codeLines = listing.codeLines;
    // With MACRO_EXPANSION, the list has the file that a macro stands for.
    file.hasUnknownIncludes =
        listing.includesMacro && std::ranges::count(file.includes, 0, &Include::line) == 0;
}

} // namespace

DoxygenDocs::DoxygenDocs(std::shared_ptr<const Recovery> recovery, std::vector<int> maps,
                         bool hasMapsOnSite)
    : m_recovery(std::move(recovery))
    , m_maps(std::move(maps))
    , m_hasMapsOnSite(hasMapsOnSite)
{
    for (const int map : m_maps) {
        const GraphFiles &files = catalog().graphs()[map];
        m_byOwner.emplace(std::pair(files.owner, files.kind == GraphKind::IncludedBy), map);
    }
}

DoxygenDocs::DoxygenDocs(FileTreePtr source, std::vector<DocFile> files)
    : m_recovery(std::make_shared<const Recovery>(
        Recovery{std::move(source), Catalog::ofFiles(std::move(files)), {}, {}, {}}))
{}

const Catalog &DoxygenDocs::catalog() const
{
    static const Catalog none;
    return m_recovery ? m_recovery->catalog : none;
}

DoxygenDocs DoxygenDocs::withMapOf(FileId file, GraphKind kind) const
{
    const int graph = m_hasMapsOnSite && file < catalog().fileCount() && hasDirection(kind)
                          ? catalog().file(file).graph(kind)
                          : -1;
    if (graph < 0)
        return *this;
    const auto more = std::make_shared<Recovery>(*m_recovery);
    more->source->prefetchBriefly(filesThatDraw(more->catalog, {graph}));
    adoptFetchedMaps(*more->source, {graph}, more->catalog);
    ParsedGraphFiles parsed{std::move(more->parsed)};
    Progress unwatched;
    std::vector<int> maps =
        readGraphFiles(*more->source, {graph}, true, more->catalog, parsed, unwatched);
    more->parsed = std::move(parsed.all);
    // A map that links to files which no page knows is from another run of Doxygen.
    return more->catalog.fileCount() == catalog().fileCount() ? DoxygenDocs(more, std::move(maps))
                                                              : *this;
}

const ParsedGraphFile &DoxygenDocs::parsed(int map) const
{
    return m_recovery->parsed[map];
}

int DoxygenDocs::mapOf(FileId file, GraphKind kind) const
{
    const auto found = m_byOwner.find({file, kind == GraphKind::IncludedBy});
    return found == m_byOwner.end() ? -1 : found->second;
}

FileGraph DoxygenDocs::graphOf(int map, Detail detail) const
{
    return recoverGraph(*m_recovery, map, detail);
}

bool DoxygenDocs::hasPictureOfOtherLayout(int map) const
{
    const GraphFiles &files = catalog().graphs()[map];
    const FileGraph graph = graphAsDrawn(*m_recovery, map, Detail::Structure);
    const FileTree &source = *m_recovery->source;
    if (files.map.empty() || !hasDirection(graph.kind) || graph.root < 0 || source.isExcerpt())
        return false;
    if (const std::string &svg = files.plainSvg.empty() ? files.svg : files.plainSvg;
        !svg.empty()) {
        const auto picture = readPicture(source, svg);
        return picture && !hasSameLayout(**picture, catalog(), graph);
    }
    // Of a bitmap only the size is known. The last row of boxes ends it, unless some are left out.
    constexpr qint64 header = 8192;
    constexpr double slack = 30;
    if (files.bitmap.empty() || graph.linkedOnly || graph.orderEdited || graph.truncated)
        return false;
    const Result<QByteArray> start = source.read(files.bitmap, header);
    QRectF boxes;
    for (const Node &node : graph.nodes)
        boxes |= node.rect;
    return start && pictureSizeOf(viewOf(*start)).height() > boxes.bottom() + slack;
}

std::vector<Unread> DoxygenDocs::addSourceLines(const std::vector<FileId> &files,
                                                IncludeGraph &graph, Progress &progress) const
{
    if (!m_recovery)
        return {};
    const std::vector<std::string> listings =
        fetchListings(*m_recovery->source, catalog(), files, progress);
    std::vector<std::optional<Problem>> failures(files.size());
    forEachInParallel(files.size(), progress, [&](std::size_t i) {
        if (listings[i].empty())
            return;
        if (const Result<void> added = addSourceLines(files[i], graph.files[files[i]]); !added)
            failures[i] = added.error();
    });
    std::vector<Unread> unread;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (failures[i])
            unread.push_back({Unread::Kind::File,
                              *failures[i],
                              files[i],
                              {},
                              contentOfFile(*m_recovery->source, listings[i])});
    }
    return unread;
}

std::vector<FileId> DoxygenDocs::filesWithSkippedLines(const IncludeGraph &graph,
                                                       Progress &progress) const
{
    if (!m_recovery)
        return {};
    const FileTree &source = *m_recovery->source;
    std::vector<FileId> files;
    for (FileId id = 0; id < catalog().fileCount(); ++id) {
        const File &file = graph.files[id];
        if (file.isListed && (file.lines == 0 || !file.skipped.empty()))
            files.push_back(id);
    }
    const std::vector<std::string> listings = fetchListings(source, catalog(), files, progress);
    forEachInParallel(files.size(), progress, [&](std::size_t i) {
        const File &file = graph.files[files[i]];
        const auto hasMoreLines = [&] {
            const auto count = parseOnce<int>(source, listings[i], ParseCache::Size::Small, [&] {
                return source.readText(listings[i]).map(countIncludeLines);
            });
            return !count || **count != std::ssize(file.includes);
        };
        if (file.lines == 0 && (listings[i].empty() || !hasMoreLines()))
            files[i] = noFile;
    });
    std::erase(files, noFile);
    return files;
}

Result<void> DoxygenDocs::addSourceLines(FileId id, File &file) const
{
    if (!m_recovery || !file.isListed || file.lines > 0)
        return {};
    const std::string &path = catalog().file(id).listing;
    if (path.empty() || m_recovery->source->isPartial(path))
        return {};
    return readListingAt(*m_recovery->source, path).map([&file](const PageHead &listing) {
        addListing(listing, file);
    });
}

} // namespace incmap
