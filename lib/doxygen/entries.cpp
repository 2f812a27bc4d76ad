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
        const FileId link = page.links[i];
        // A listing links a name to any file that has it, not to the one that the preprocessor
        // found.
        const bool isLooseLink = link != noFile && page.form == FilePage::Form::Listing
                                 && filesNamed(entry.spelling).size() > 1;
        if (link != noFile && !isLooseLink) {
            resolved.push_back({link});
        } else if (!m_byName.contains(baseName(entry.spelling))) {
            resolved.push_back(unresolved(entry, {}));
        } else {
            if (!std::exchange(isAsked, true))
                shown = shownBelowRoot(page.file);
            std::optional<Resolved> found = findUnlinked(page, entry, shown);
            resolved.push_back(found         ? std::move(*found)
                               : isLooseLink ? Resolved{link, false, filesNamed(entry.spelling)}
                                             : unresolved(entry, filesNamed(entry.spelling)));
        }
    }
    return resolved;
}

std::vector<FileId> EntryResolver::filesNamed(const QString &spelling) const
{
    const QString tail = withoutLeadingDots(spelling);
    std::vector<FileId> files;
    for (const FileId id : m_byName.values(baseName(tail))) {
        const QString &name = m_catalog.file(id).name;
        if (endsWithPath(name, tail) || endsWithPath(tail, name))
            files.push_back(id);
    }
    return files;
}

/// A name in quotes is looked for beside its includer first.
FileId EntryResolver::fileBeside(FileId includer, const ListedInclude &entry,
                                 std::vector<FileId> candidates) const
{
    const QString &from = m_catalog.file(includer).name;
    const QString beside = QDir::cleanPath(from + QLatin1String("/../") + entry.spelling);
    // With FULL_PATH_NAMES=NO, files seem to share a folder that do not.
    const bool knowsFolder =
        from.contains(u'/') || candidates.size() > 1
        || (!candidates.empty() && m_catalog.file(candidates.front()).page.empty());
    std::erase_if(candidates, [&](FileId id) {
        return m_catalog.file(id).name != beside || !m_catalog.file(id).nameIsStated;
    });
    return !entry.angled && knowsFolder && candidates.size() == 1 ? candidates.front() : noFile;
}

std::optional<EntryResolver::Resolved>
EntryResolver::findUnlinked(const FilePage &page, const ListedInclude &entry,
                            const std::optional<QSet<FileId>> &shown) const
{
    const QString tail = withoutLeadingDots(entry.spelling);
    const std::vector<FileId> candidates = filesNamed(entry.spelling);
    if (const FileId id = fileBeside(page.file, entry, candidates);
        id != noFile && (!shown || shown->contains(id)))
        return Resolved{id};
    std::vector<FileId> drawn = candidates;
    std::erase_if(drawn, [&](FileId id) {
        // The root is in its own map, but <other/x.h> in x.h is another file.
        if (id == page.file && !endsWithPath(m_catalog.file(id).name, tail))
            return true;
        return shown ? !shown->contains(id) : m_beliefs.belief(page.file, id) != Belief::Certain;
    });
    // A file that another line links is not this line's, unless there is no other.
    if (drawn.size() > 1)
        std::erase_if(drawn, [&page](FileId id) { return std::ranges::count(page.links, id) > 0; });
    if (drawn.size() == 1) {
        const int own = m_catalog.file(page.file).graph(GraphKind::Includes);
        return Resolved{drawn.front(),
                        !shown || candidates.size() == 1 || m_parsed[own].topology.drawnEdges};
    }
    if (!shown && candidates.size() == 1) {
        const DocFile &only = m_catalog.file(candidates.front());
        if (entry.hasEmptyLink
            || (only.page.empty() && !(entry.angled && isStandardHeader(entry.spelling))))
            return Resolved{candidates.front(),
                            entry.hasEmptyLink || endsWithPath(only.name, tail) || !entry.angled};
    }
    return std::nullopt;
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
