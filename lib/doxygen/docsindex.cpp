#include "doxygen/docsindex.h"

#include "doxygen/catalog.h"
#include "doxygen/docsroot.h"
#include "maps/picturesize.h"

namespace incmap {
namespace {

enum PageKind { OrdinaryPage, ListingPage, DirectoryPage, ClassPage };

PageKind pageKindOf(std::string_view stem, bool isListing)
{
    if (isListing)
        return ListingPage;
    if (!isOtherPageName(stem))
        return OrdinaryPage;
    return stem.starts_with("dir_") ? DirectoryPage : ClassPage;
}

bool isPageName(const DocName &name)
{
    return name.type == DocName::Type::Page || name.type == DocName::Type::Listing;
}

} // namespace

DocsIndex::DocsIndex(FileTreePtr source)
    : m_source(std::move(source))
{
    if (!m_source || m_source->isExcerpt())
        return;
    // In docs that cannot be listed no link is called dead.
    Result<DocsListing> listing = listDocs(*m_source);
    if (!listing)
        return;
    for (std::string &path : listing->paths) {
        if (const DocName name = parseDocName(baseName(path)); isPageName(name)) {
            m_pageKinds.insert(pageKindOf(name.stem, name.type == DocName::Type::Listing));
            m_filePages += int(contains(name.stem, "_8") || isShortName(name.stem));
        }
        m_paths.insert(std::move(path));
    }
}

bool DocsIndex::exists(const std::string &path) const
{
    if (m_paths.contains(path) || m_paths.contains(path + ".gz"))
        return true;
    const Result<QByteArray> start = m_source->read(path, 1);
    return start || start.error().cause != Problem::Cause::Missing;
}

DocsIndex::Page DocsIndex::find(std::string_view href, std::string_view from) const
{
    const Link link = parseLink(href);
    if (m_paths.empty() || link.path.empty() || link.isUrl || !link.tagFile.empty())
        return Page::CannotTell;
    const std::string path =
        cleanPath(link.fromRoot ? std::string(link.path) : joinPath(directoryOf(from), link.path));
    if (path.empty() || path.starts_with(".."))
        return Page::CannotTell;
    // The links of a directory graph have no "$", yet start from the docs root.
    if (exists(path) || exists(QByteArray::fromPercentEncoding(bytesOf(path)).toStdString())
        || (from.ends_with(".map") && m_paths.contains(link.path))) {
        return Page::There;
    }
    const PageKind kind = pageKindOf(link.stem, link.isListing);
    return kind == OrdinaryPage || m_pageKinds.contains(kind) ? Page::Missing : Page::CannotTell;
}

std::vector<int> DocsIndex::deadAmong(const std::vector<std::string> &hrefs,
                                      std::string_view from) const
{
    std::vector<int> dead;
    bool holdsPages = m_filePages > 1;
    for (int i = 0; i < int(hrefs.size()); ++i) {
        const Page page = find(hrefs[i], from);
        holdsPages |= page == Page::There;
        if (page == Page::Missing)
            dead.push_back(i);
    }
    return holdsPages ? dead : std::vector<int>();
}

QSizeF DocsIndex::pictureSize(const MapFile &file, const ImageMap &map, std::string_view path) const
{
    std::vector<std::string> pictures;
    if (map.image.size() > 0) {
        // The last image before a map is only known to be its picture in Doxygen's pages.
        const std::string image = file.attributeBytes(map.image);
        if (!parseDocName(baseName(image)).owner.empty())
            pictures.push_back(cleanPath(joinPath(directoryOf(path), image)));
    } else if (!file.isPage) {
        const std::string stem = joinPath(directoryOf(path), parseDocName(baseName(path)).stem);
        for (const char *suffix : {".png", "_org.svg", ".svg", ".gif", ".jpg"})
            pictures.push_back(stem + suffix);
    }
    constexpr qint64 header = 8192;
    for (const std::string &picture : pictures) {
        if (!m_paths.contains(picture))
            continue;
        const QSizeF size =
            pictureSizeOf(viewOf(m_source->read(picture, header).value_or(QByteArray())));
        if (!size.isEmpty())
            return size;
    }
    return {};
}

QStringList DocsIndex::pages() const
{
    QStringList found;
    for (const std::string &path : m_paths) {
        if (isPageName(parseDocName(baseName(path))))
            found.append(fromUtf8(path));
    }
    return found;
}

} // namespace incmap
