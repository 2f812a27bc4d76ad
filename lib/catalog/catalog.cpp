#include "catalog/catalog.h"

namespace incmap {

Destination destinationOf(const Link &link, std::string_view from)
{
    Destination destination{{}, link.stem, link.isUrl || !link.tagFile.empty()};
    if (destination.external)
        return destination;
    destination.path =
        cleanPath(link.fromRoot ? std::string(link.path) : joinPath(directoryOf(from), link.path));
    const std::string_view directory = directoryOf(destination.path);
    if (destination.path.starts_with("../")) {
        // A page from CREATE_SUBDIRS that was copied out of its folder still links to its own docs.
        std::string_view rest = directory;
        destination.external = !takePrefix(rest, "../../") || !isHashDirectory(rest);
        destination.path.erase(0, destination.external ? std::string::npos : 6);
    } else if (!link.fromRoot && !directory.empty() && !isHashDirectory(directory)) {
        destination.external = true;
    }
    return destination;
}

Catalog::Catalog(std::vector<std::string> paths)
{
    std::sort(paths.begin(), paths.end());
    m_graphs.reserve(paths.size() / 2);
    for (std::string &path : paths)
        addPath(std::move(path));
}

FileId Catalog::find(std::string_view stem, bool external) const
{
    const ByStem<FileId> &index = external ? m_externalByStem : m_byStem;
    const auto found = index.find(stem);
    return found == index.end() ? noFile : found->second;
}

int Catalog::findGraph(std::string_view stem) const
{
    const auto found = m_graphByStem.find(stem);
    return found == m_graphByStem.end() ? -1 : found->second;
}

Catalog::Pages Catalog::pagesOf(std::string_view stem) const
{
    const auto found = m_pages.find(stem);
    return found == m_pages.end() ? Pages() : found->second;
}

std::vector<std::string> Catalog::likelyFileStems() const
{
    std::vector<std::string> stems;
    for (const auto &[stem, pages] : m_pages) {
        const bool named = contains(stem, "_8") && !isOtherPageName(stem)
                           && !stem.ends_with("-example") && !stem.ends_with("-members")
                           && !stem.starts_with("md_");
        if (named || !pages.listing.empty() || isShortName(stem) || isHashedName(stem)
            || m_graphByStem.contains(graphStemOf(stem, GraphKind::Includes))
            || m_graphByStem.contains(graphStemOf(stem, GraphKind::IncludedBy))) {
            stems.push_back(stem);
        }
    }
    std::sort(stems.begin(), stems.end());
    return stems;
}

FileId Catalog::addFile(std::string_view stem, bool external)
{
    if (const FileId known = find(stem, external); known != noFile)
        return known;
    DocFile &file = m_files.emplace_back();
    file.origin = external ? DocFile::Origin::External : DocFile::Origin::Documented;
    file.stem = stem;
    if (!isShortName(stem))
        file.name = decodeName(stem);
    if (!external) {
        Pages pages = pagesOf(stem);
        file.page = std::move(pages.page);
        file.listing = std::move(pages.listing);
    }
    (external ? m_externalByStem : m_byStem).emplace(stem, fileCount() - 1);
    return fileCount() - 1;
}

FileId Catalog::addUnresolved(const QString &spelling)
{
    if (const auto known = m_unresolved.constFind(spelling); known != m_unresolved.cend())
        return *known;
    DocFile &file = m_files.emplace_back();
    file.origin = DocFile::Origin::Unresolved;
    file.name = spelling;
    m_unresolved.insert(spelling, fileCount() - 1);
    return fileCount() - 1;
}

int Catalog::addGraph(std::string_view stem)
{
    if (const int known = findGraph(stem); known >= 0)
        return known;
    m_graphs.emplace_back().stem = stem;
    m_graphByStem.emplace(stem, int(m_graphs.size()) - 1);
    return int(m_graphs.size()) - 1;
}

FileId Catalog::addRoot(const QString &name)
{
    DocFile &file = m_files.emplace_back();
    file.name = name;
    file.nameIsStated = !name.isEmpty();
    return fileCount() - 1;
}

int Catalog::addGraphCopy(int index)
{
    GraphFiles copy;
    copy.stem = m_graphs[index].stem;
    copy.map = m_graphs[index].map;
    copy.inPage = m_graphs[index].inPage;
    m_graphs.push_back(std::move(copy));
    return int(m_graphs.size()) - 1;
}

void Catalog::stateName(FileId id, const QString &name)
{
    DocFile &file = m_files[id];
    // With FULL_PATH_NAMES=NO only the link keeps namesakes apart.
    const bool saysLess = endsWithPath(file.name, name) && file.name != name;
    if (name.isEmpty() || saysLess || (file.nameIsStated && !endsWithPath(name, file.name)))
        return;
    file.name = name;
    file.nameIsStated = true;
}

void Catalog::hintName(FileId id, const QString &name)
{
    DocFile &file = m_files[id];
    const bool garbled = isHashedName(file.stem) || file.name.contains(QChar::ReplacementCharacter);
    if (!file.nameIsStated && !name.isEmpty() && (file.name.isEmpty() || garbled))
        file.name = name;
}

void Catalog::attach(int graph, FileId owner, GraphKind kind)
{
    m_graphs[graph].owner = owner;
    m_graphs[graph].kind = kind;
    if (!hasDirection(kind))
        return;
    int &own = m_files[owner].graphs[kind == GraphKind::IncludedBy ? 1 : 0];
    if (own < 0)
        own = graph;
}

void Catalog::addPath(std::string path)
{
    using Type = DocName::Type;
    const DocName name = parseDocName(baseName(path));
    if (name.type == Type::Unknown || name.stem.starts_with("._"))
        return;
    if (name.type == Type::Page || name.type == Type::Listing) {
        Pages &pages = m_pages[std::string(name.stem)];
        std::string &slot = name.type == Type::Page ? pages.page : pages.listing;
        if (slot.empty())
            slot = std::move(path);
        return;
    }
    GraphFiles &graph = m_graphs[addGraph(name.stem)];
    graph.kind = name.kind;
    std::string &slot = name.type == Type::Map        ? graph.map
                        : name.type == Type::Svg      ? graph.svg
                        : name.type == Type::PlainSvg ? graph.plainSvg
                        : name.type == Type::Dot      ? graph.dot
                                                      : graph.bitmap;
    if (slot.empty())
        slot = std::move(path);
}

} // namespace incmap
