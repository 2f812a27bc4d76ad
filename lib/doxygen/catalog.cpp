#include "doxygen/catalog.h"

#include "base/text.h"

namespace incmap {

namespace {

std::string &slotOf(GraphFiles &graph, DocName::Type type)
{
    using Type = DocName::Type;
    return type == Type::Map        ? graph.map
           : type == Type::Svg      ? graph.svg
           : type == Type::PlainSvg ? graph.plainSvg
           : type == Type::Dot      ? graph.dot
                                    : graph.bitmap;
}

} // namespace

Catalog::Catalog(std::vector<std::string> paths, const std::set<std::string> &preferred)
{
    std::sort(paths.begin(), paths.end());
    m_graphs.reserve(paths.size() / 2);
    for (std::string &path : paths)
        addPath(std::move(path), preferred);
}

Catalog Catalog::ofFiles(std::vector<DocFile> files)
{
    Catalog catalog;
    catalog.m_files = std::move(files);
    for (FileId id = 0; id < catalog.fileCount(); ++id) {
        const DocFile &file = catalog.m_files[id];
        if (!file.isResolved())
            catalog.m_unresolved.insert(file.name, id);
        else if (!file.stem.empty())
            (file.isProject() ? catalog.m_byStem : catalog.m_externalByStem).emplace(file.stem, id);
        if (file.isProject())
            catalog.m_pages.emplace(file.stem, Pages{file.page, file.listing});
    }
    return catalog;
}

bool Catalog::isExternal(const Link &link, std::string_view from) const
{
    if (!link.tagFile.empty())
        return true;
    // A mirror of the docs may have made its own links absolute.
    if (link.isUrl) {
        const Pages pages = pagesOf(link.stem);
        return (pages.page.empty() && pages.listing.empty()) || find(link.stem, true) != noFile;
    }
    if (link.fromRoot)
        return link.path.starts_with("../");
    const std::string path = cleanPath(joinPath(directoryOf(from), link.path));
    std::string_view directory = directoryOf(path);
    // A page from CREATE_SUBDIRS that was copied out of its folder still links to its own docs.
    takePrefix(directory, "../../");
    return !directory.empty() && !isHashDirectory(directory);
}

FileId Catalog::find(std::string_view stem, bool external) const
{
    if (external)
        return lookUp(m_externalByStem, stem, noFile);
    return m_ignoresCase ? lookUp(m_byStem, inLowerCase(stem), noFile)
                         : lookUp(m_byStem, stem, noFile);
}

int Catalog::findGraph(std::string_view stem) const
{
    const int exact = lookUp(m_graphByStem, stem, -1);
    return exact >= 0 ? exact : lookUp(m_graphByStem, inLowerCase(stem), -1);
}

Catalog::Pages Catalog::pagesOf(std::string_view stem) const
{
    const auto found = m_pages.find(stem);
    return found == m_pages.end() ? lookUp(m_pages, inLowerCase(stem), Pages()) : found->second;
}

std::vector<std::string> Catalog::likelyFileStems() const
{
    std::vector<std::string> stems;
    for (const auto &[stem, pages] : m_pages) {

        if (spellsFileName(stem) || !pages.listing.empty() || isShortName(stem)
            || isHashedName(stem) || m_graphByStem.contains(graphStemOf(stem, GraphKind::Includes))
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
    file.kind = external ? File::Kind::External : File::Kind::Project;
    file.stem = m_ignoresCase && !external ? inLowerCase(stem) : stem;
    if (!isShortName(stem))
        file.name = decodeName(stem);
    if (!external) {
        Pages pages = pagesOf(stem);
        file.page = std::move(pages.page);
        file.listing = std::move(pages.listing);
    }
    (external ? m_externalByStem : m_byStem).emplace(file.stem, fileCount() - 1);
    return fileCount() - 1;
}

FileId Catalog::addUnresolved(const QString &spelling)
{
    if (const auto known = m_unresolved.constFind(spelling); known != m_unresolved.cend())
        return *known;
    DocFile &file = m_files.emplace_back();
    file.kind = File::Kind::Outside;
    file.name = spelling;
    m_unresolved.insert(spelling, fileCount() - 1);
    return fileCount() - 1;
}

int Catalog::addGraph(std::string_view stem)
{
    if (const int known = lookUp(m_graphByStem, stem, -1); known >= 0)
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

int Catalog::addPicture(const std::string &path)
{
    const DocName name = parseDocName(baseName(path));
    const int index = addGraph(name.stem);
    slotOf(m_graphs[index], name.type) = path;
    return index;
}

void Catalog::stateName(FileId id, const QString &name)
{
    DocFile &file = m_files[id];
    // With FULL_PATH_NAMES=NO only the link keeps namesakes apart.
    const bool saysLess = endsWithPath(file.name, name) && file.name != name;
    // A title can blur where a path with spaces starts, and the map that comes after it cannot.
    const bool mendsStart = name.endsWith(u' ' + file.name) || file.name.endsWith(u' ' + name);
    if (name.isEmpty() || saysLess
        || (file.nameIsStated && !endsWithPath(name, file.name) && !mendsStart))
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
    if (const FileId old = std::exchange(m_graphs[graph].owner, owner);
        old != noFile && m_files[old].graph(kind) == graph)
        m_files[old].graphs[kind] = -1;
    m_graphs[graph].kind = kind;
    if (!hasDirection(kind))
        return;
    int &own = m_files[owner].graphs[kind];
    if (own < 0)
        own = graph;
}

void Catalog::assignPages(const std::string &stem, const std::string &owner)
{
    const std::string key = m_pages.contains(stem) ? stem : inLowerCase(stem);
    if (key != owner)
        m_pages[owner] = std::exchange(m_pages[key], {});
    if (stem != owner)
        m_pages[stem] = {};
    updatePagesOf(key);
    updatePagesOf(stem);
    updatePagesOf(owner);
}

void Catalog::dropPage(const std::string &stem, bool isListing)
{
    Pages &pages = m_pages[stem];
    drop(isListing ? pages.listing : pages.page);
    updatePagesOf(stem);
}

void Catalog::dropGraph(int index)
{
    GraphFiles &graph = m_graphs[index];
    for (std::string *path : {&graph.map, &graph.svg, &graph.plainSvg, &graph.dot, &graph.bitmap})
        drop(*path);
}

void Catalog::keepShown(int index, const std::string &picture)
{
    GraphFiles &graph = m_graphs[index];
    const auto isBeside = [&picture](const std::string &path) {
        return directoryOf(path) == directoryOf(picture);
    };
    const auto [first, last] = m_namesakes.equal_range(graph.stem);
    for (auto other = first; other != last; ++other) {
        std::string &slot = slotOf(graph, parseDocName(baseName(other->second)).type);
        if (other->second == picture || (isBeside(other->second) && !isBeside(slot)))
            std::swap(slot, other->second);
        if (!isBeside(other->second))
            m_leftovers.push_back(other->second);
    }
    m_namesakes.erase(first, last);
    if (parseDocName(baseName(picture)).type == DocName::Type::Bitmap) {
        drop(graph.svg);
        drop(graph.plainSvg);
    } else {
        drop(graph.bitmap);
    }
}

void Catalog::drop(std::string &path)
{
    if (!path.empty())
        m_leftovers.push_back(std::exchange(path, {}));
}

void Catalog::updatePagesOf(const std::string &stem)
{
    if (const FileId id = find(stem); id != noFile) {
        m_files[id].page = m_pages[stem].page;
        m_files[id].listing = m_pages[stem].listing;
    }
}

void Catalog::addPath(std::string path, const std::set<std::string> &preferred)
{
    using Type = DocName::Type;
    const DocName name = parseDocName(baseName(path));
    if (name.type == Type::Unknown || name.stem.starts_with("._"))
        return;
    if (name.type == Type::Page || name.type == Type::Listing) {
        Pages &pages = m_pages[std::string(name.stem)];
        std::string &slot = name.type == Type::Page ? pages.page : pages.listing;
        if (preferred.contains(path))
            drop(slot);
        if (slot.empty())
            slot = std::move(path);
        else if (preferred.contains(slot) && !path.starts_with(slot))
            drop(path);
        return;
    }
    GraphFiles &graph = m_graphs[addGraph(name.stem)];
    graph.kind = name.kind;
    if (std::string &slot = slotOf(graph, name.type); slot.empty())
        slot = std::move(path);
    else
        m_namesakes.emplace(graph.stem, std::move(path));
}

} // namespace incmap
