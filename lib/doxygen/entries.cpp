#include "doxygen/entries.h"

#include "doxygen/boxorder.h"
#include "graph/standardheaders.h"

#include <QDir>

namespace incmap {
namespace {

QString firstFolderOf(const QString &spelling)
{
    return spelling.left(spelling.indexOf(u'/') + 1);
}

} // namespace

void coverFiles(const Catalog &catalog, IncludeBeliefs &beliefs)
{
    for (auto id = FileId(beliefs.files.size()); id < catalog.fileCount(); ++id) {
        FileBeliefs &file = beliefs.files.emplace_back();
        file.unresolved = !catalog.file(id).isResolved();
        file.external = catalog.file(id).kind == File::Kind::External;
    }
}

EntryResolver::EntryResolver(const PageReader &reader, const std::vector<ParsedGraphFile> &parsed,
                             Catalog &catalog, IncludeBeliefs &beliefs)
    : m_parsed(parsed)
    , m_catalog(catalog)
    , m_beliefs(beliefs)
    , m_listsHeaders(reader.hasListingOf(isHeaderFile))
    , m_listsSources(reader.hasListingOf(isSourceFile))
{
    for (FileId id = 0; id < catalog.fileCount(); ++id) {
        const DocFile &file = catalog.file(id);
        if (!file.isResolved() || file.name.isEmpty())
            continue;
        m_byName.insert(baseName(file.name), id);
        if (file.name.contains(u'/'))
            m_ownStarts.insert(baseName(directoryOf(file.name)) + u'/');
    }
    for (const FilePage &page : reader.pages) {
        for (std::size_t i = 0; i < page.includes.size(); ++i) {
            const ListedInclude &entry = page.includes[i];
            if (entry.angled && page.links[i] != noFile && !entry.external)
                m_ownStarts.insert(firstFolderOf(entry.spelling));
            m_listsHeaders = m_listsHeaders || parseLink(entry.href).isListing;
        }
    }
    coverFiles(catalog, beliefs);
}

std::vector<EntryResolver::Resolved> EntryResolver::resolve(const FilePage &page)
{
    std::optional<QSet<FileId>> shown;
    bool isAsked = false;
    std::vector<Resolved> resolved;
    for (std::size_t i = 0; i < page.includes.size(); ++i) {
        const ListedInclude &entry = page.includes[i];
        if (page.links[i] != noFile) {
            resolved.push_back({page.links[i]});
        } else if (!m_byName.contains(baseName(entry.spelling))) {
            resolved.push_back(unresolved(entry, {}));
        } else {
            if (!std::exchange(isAsked, true))
                shown = shownBelowRoot(page.file);
            resolved.push_back(resolveUnlinked(page, entry, shown));
        }
    }
    return resolved;
}

EntryResolver::Resolved EntryResolver::resolveUnlinked(const FilePage &page,
                                                       const ListedInclude &entry,
                                                       const std::optional<QSet<FileId>> &shown)
{
    const QString tail = withoutLeadingDots(entry.spelling);
    const QString beside =
        QDir::cleanPath(m_catalog.file(page.file).name + QLatin1String("/../") + entry.spelling);
    std::vector<FileId> candidates;
    std::vector<FileId> drawn;
    for (const FileId id : m_byName.values(baseName(tail))) {
        const QString &name = m_catalog.file(id).name;
        if (!endsWithPath(name, tail) && !endsWithPath(tail, name))
            continue;
        candidates.push_back(id);
        const bool isProved = m_beliefs.belief(page.file, id) == Belief::Certain;
        if (shown ? shown->contains(id) : isProved)
            drawn.push_back(id);
        if (!entry.angled && name == beside && m_catalog.file(id).nameIsStated
            && (!shown || shown->contains(id)))
            return {id};
    }
    // A file that another line links is not this line's, unless there is no other.
    if (drawn.size() > 1)
        std::erase_if(drawn, [&page](FileId id) { return std::ranges::count(page.links, id) > 0; });
    if (drawn.size() == 1) {
        const int own = m_catalog.file(page.file).graph(GraphKind::Includes);
        return {drawn.front(),
                !shown || candidates.size() == 1 || m_parsed[own].topology.drawnEdges};
    }
    if (!shown && candidates.size() == 1) {
        const DocFile &only = m_catalog.file(candidates.front());
        if (entry.hasEmptyLink
            || (only.page.empty() && !(entry.angled && isStandardHeader(entry.spelling))))
            return {candidates.front(),
                    entry.hasEmptyLink || endsWithPath(only.name, tail) || !entry.angled};
    }
    return unresolved(entry, std::move(candidates));
}

EntryResolver::Resolved EntryResolver::unresolved(const ListedInclude &entry,
                                                  std::vector<FileId> candidates)
{
    const FileId id = m_catalog.addUnresolved(entry.spelling);
    coverFiles(m_catalog, m_beliefs);
    if (isStandardHeader(entry.spelling) && (entry.angled || candidates.empty()))
        return {id};
    FileBeliefs &header = m_beliefs.files[id];
    header.isAmbiguous = header.isAmbiguous || !candidates.empty();
    // An undocumented file shows in the docs only if it has a listing.
    const bool isInput =
        isSourceFile(entry.spelling) || hasExtension(entry.spelling, {"inc", "inl", "ipp", "ixx"});
    const bool wouldBeListed = m_listsSources || (m_listsHeaders && !isInput)
                               || (!isInput && !isHeaderFile(entry.spelling));
    const bool looksOwn = !entry.angled || m_ownStarts.contains(firstFolderOf(entry.spelling));
    header.mayBeHidden = header.mayBeHidden || (looksOwn && !wouldBeListed);
    return {id, true, std::move(candidates)};
}

/// The files that may be the root's children in the file's own map. Empty if it has none.
std::optional<QSet<FileId>> EntryResolver::shownBelowRoot(FileId file) const
{
    const int graph = m_catalog.file(file).graph(GraphKind::Includes);
    if (graph < 0 || !m_parsed[graph].isRead || m_parsed[graph].topology.root < 0
        || m_parsed[graph].topology.partial)
        return std::nullopt;
    const MapTopology &map = m_parsed[graph].topology;
    QSet<FileId> shown;
    if (map.drawnEdges) {
        for (const Edge &edge : map.edges) {
            if (edge.parent == map.root)
                shown.insert(map.boxes[edge.child].file);
        }
        return shown;
    }
    const std::optional<BoxOrder> order = BoxOrder::of(map);
    const std::size_t count =
        order && order->isIntact() ? order->ascendingRun() + 1 : map.boxes.size();
    for (std::size_t box = 0; box < count; ++box)
        shown.insert(map.boxes[box].file);
    return shown;
}

} // namespace incmap
