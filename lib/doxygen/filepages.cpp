#include "doxygen/filepages.h"

#include "base/tr.h"
#include "doxygen/fetching.h"
#include "doxygen/onepage.h"

#include <cstring>
#include <span>

namespace incmap {
namespace {

bool isTextFile(const QString &name)
{
    return hasExtension(name, {"md", "markdown", "txt", "dox", "doc"});
}

GraphKind kindOfLink(const PageHead &head, std::size_t index, std::string_view pageStem,
                     std::string_view graphStem)
{
    if (head.graphs[index].kind != GraphKind::Unknown)
        return head.graphs[index].kind;
    // Short names count on from the page: its include graph, then its included-by graph.
    const bool counted = takePrefix(pageStem, "a") && takePrefix(graphStem, "a");
    const bool second = counted && takeNumber(graphStem) == takeNumber(pageStem) + 2;
    return index > 0 || second || head.includes.empty() ? GraphKind::IncludedBy
                                                        : GraphKind::Includes;
}

} // namespace

PageReader::PageReader(const FileTree &source, Catalog &catalog, std::optional<FileList> list)
    : m_source(source)
    , m_catalog(catalog)
    , m_list(std::move(list))
{
    // Some hosts take the capitals from the links of pages, but not from those of pictures.
    const auto hasCapital = [](const auto &entry) {
        return bytesOf(entry.first) != bytesOf(entry.first).toLower();
    };
    if (source.isRemote() && m_list && std::ranges::none_of(m_list->byStem, hasCapital))
        catalog.ignoreCase();
}

void PageReader::read(std::vector<std::string> stems, Progress &progress)
{
    std::erase_if(stems, [this](const std::string &stem) { return !m_read.insert(stem).second; });
    for (const std::string &stem : stems) {
        const Catalog::Pages found = m_catalog.pagesOf(stem);
        if (!found.listing.empty() && !isLive(stem, true))
            m_catalog.dropPage(stem, true);
        // The file has lost its documentation.
        if (!found.page.empty() && !isLive(stem, false) && isLive(stem, true))
            m_catalog.dropPage(stem, false);
    }
    prefetch(stems, progress);
    std::vector<std::optional<Result<PageHead>>> heads(stems.size());
    forEachInParallel(stems.size(), progress, [&](std::size_t i) {
        if (const Catalog::Pages found = m_catalog.pagesOf(stems[i]);
            !found.page.empty() || !found.listing.empty())
            heads[i] = readHead(stems[i]);
        // Those of a site were counted as they came.
        if (heads[i] && !m_source.isRemote())
            progress.countPage();
    });
    if (!m_list)
        dropTwins(stems, heads);
    const std::size_t firstPage = pages.size();
    for (std::size_t i = 0; i < stems.size(); ++i) {
        if (heads[i])
            adopt(stems[i], std::move(*heads[i]));
    }
    followLinks(firstPage);

    std::vector<char> isStatic(m_maybeStatic.size());
    forEachInParallel(isStatic.size(), progress, [&](std::size_t i) {
        isStatic[i] = char(isStaticSvg(m_source, m_catalog.graphs()[m_maybeStatic[i]].svg));
    });
    for (std::size_t i = 0; i < isStatic.size(); ++i) {
        if (isStatic[i] != 0)
            m_catalog.dropPlainSvg(m_maybeStatic[i]);
    }
    m_maybeStatic.clear();
}

void PageReader::readAll(Progress &progress)
{
    std::vector<std::string> stems = m_catalog.likelyFileStems();
    if (m_list) {
        // A file with no extension is known to be one only from the list.
        for (const auto &[stem, entry] : m_list->byStem) {
            if (!contains(stem, "_8"))
                stems.push_back(stem);
        }
    }
    // If something includes a text file, it is reached from there.
    if (m_source.isRemote())
        std::erase_if(stems, [](const std::string &stem) { return isTextFile(decodeName(stem)); });
    read(std::move(stems), progress);
    readReachable(progress);
    if (m_list && !pages.empty() && !progress.isCancelled())
        noteMissingPages();
}

void PageReader::readReachable(Progress &progress)
{
    std::optional<QMultiHash<QString, std::string>> byName;
    FileId nextFile = 0;
    for (std::size_t nextPage = 0; (nextFile < m_catalog.fileCount() || nextPage < pages.size())
                                   && !progress.isCancelled();) {
        std::vector<std::string> stems;
        for (; nextFile < m_catalog.fileCount(); ++nextFile) {
            if (const DocFile &file = m_catalog.file(nextFile);
                file.isProject() && !file.stem.empty())
                stems.push_back(file.stem);
        }
        if (!byName) {
            byName.emplace();
            for (const std::string &stem : m_catalog.likelyFileStems()) {
                if (!m_read.contains(stem))
                    byName->insert(baseName(decodeName(stem)), stem);
            }
        }
        // An entry with no link may still be a file of the docs.
        for (; nextPage < pages.size(); ++nextPage) {
            for (const ListedInclude &include : pages[nextPage].includes) {
                if (!include.href.empty())
                    continue;
                const auto [first, last] =
                    std::as_const(*byName).equal_range(baseName(include.spelling));
                stems.insert(stems.end(), first, last);
            }
        }
        std::ranges::sort(stems);
        read(std::move(stems), progress);
    }
}

void PageReader::readListingsOfPages(Progress &progress)
{
    for (std::size_t next = 0; next < pages.size() && !progress.isCancelled();
         readReachable(progress)) {
        std::vector<FileId> files;
        for (; next < pages.size(); ++next) {
            const std::string &listing = m_catalog.file(pages[next].file).listing;
            if (pages[next].form == FilePage::Form::Page && !listing.empty()
                && !m_source.isPartial(listing))
                files.push_back(pages[next].file);
        }
        const std::vector<std::string> listings =
            fetchListings(m_source, m_catalog, files, progress);
        std::vector<Result<PageHead>> heads(files.size());
        forEachInParallel(files.size(), progress, [&](std::size_t i) {
            if (!listings[i].empty())
                heads[i] = readListingAt(m_source, listings[i]);
        });
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (!heads[i])
                problems.push_back(heads[i].error());
            else if (heads[i]->complete)
                addPage(files[i], FilePage::Form::Listing, std::move(*heads[i]));
        }
        followLinks(next);
    }
}

void PageReader::dropUnshownGraphs()
{
    for (int index = 0; index < int(m_catalog.graphs().size()); ++index) {
        const GraphFiles &graph = m_catalog.graphs()[index];
        if (graph.owner != noFile || !hasDirection(graph.kind))
            continue;
        const std::string fileName = graph.stem + ".map";
        const std::string owner(parseDocName(fileName).owner);
        // Such as "a_8h__incl - Copy.map" beside "a_8h__incl.map".
        const std::size_t suffix = graph.stem.rfind("__incl");
        const bool isCopy =
            owner.empty() && suffix != std::string::npos && !isHashedName(graph.stem)
            && m_catalog.findGraph(
                   std::string_view(graph.stem).substr(0, suffix + std::strlen("__incl")))
                   >= 0;
        if (isCopy || (!owner.empty() && (m_settled.contains(owner) || !isLive(owner, false))))
            m_catalog.dropGraph(index);
    }
}

bool PageReader::hasListingOf(bool (*isOfKind)(const QString &)) const
{
    const auto isListed = [&](const DocFile &file) {
        return isOfKind(file.name)
               && (!file.listing.empty() || (m_list && m_list->lists(file.stem, true)));
    };
    return std::ranges::any_of(m_catalog.files(), isListed)
           || (m_list && std::ranges::any_of(m_list->byStem, [&](const auto &entry) {
                   return !entry.second.listing.empty() && isOfKind(decodeName(entry.first));
               }));
}

QString PageReader::listedFolderOf(const std::string &stem) const
{
    return m_list && m_list->byStem.contains(stem) ? m_list->byStem.at(stem).folder : QString();
}

bool PageReader::showsLists() const
{
    return std::ranges::any_of(pages, [](const FilePage &page) {
        return page.form == FilePage::Form::Page && !page.includes.empty();
    });
}

bool PageReader::isLive(const std::string &stem, bool isListing) const
{
    return !m_list || stem == m_insisted || m_list->lists(stem, isListing)
           || isTextFile(decodeName(stem));
}

void PageReader::prefetch(const std::vector<std::string> &stems, Progress &progress) const
{
    if (!m_source.isRemote())
        return;
    std::vector<std::string> paths;
    for (const std::string &stem : stems) {
        const auto [page, listing] = m_catalog.pagesOf(stem);
        paths.push_back(page.empty() ? listing : page);
    }
    m_source.prefetch(paths, progress);
}

Result<PageHead> PageReader::readHead(const std::string &stem) const
{
    const auto [path, listing] = m_catalog.pagesOf(stem);
    if (path.empty())
        return readListingAt(m_source, listing).map(std::bind_front(withOwnNames, stem));

    // A graph that lies beside the page is left over unless the page shows it.
    int stored = 0;
    bool needsLinks = isShortName(stem) || stem.size() >= 128 - std::strlen("__dep__incl");
    for (const GraphKind kind : bothDirections) {
        const int graph = m_catalog.findGraph(graphStemOf(stem, kind));
        stored += int(graph >= 0);
        needsLinks |= graph >= 0 && m_catalog.graphs()[graph].mainFile().empty();
    }
    const int wanted = needsLinks || stored == 0 ? 2 : stored;
    return readHeadAt(m_source, path, {stem, wanted, stored});
}

void PageReader::adopt(const std::string &stem, Result<PageHead> read)
{
    const auto [page, listing] = m_catalog.pagesOf(stem);
    const bool isLeftover = !page.empty() && !isLive(stem, false);
    const bool nameTellsFile = !isShortName(stem);
    // A server may send its start page in place of one that it lacks.
    if (read && m_list && !isLeftover && !page.empty() && m_list->lists(stem, false)
        && spellsFileName(stem) && read->includes.empty() && read->graphs.empty()
        && read->ownPath.isEmpty() && read->ownName.isEmpty() && !isTextFile(decodeName(stem)))
        read = failure(m_source.describe(page), 0,
                       Tr::tr("this is another page than that of %1").arg(decodeName(stem)));
    if (!read) {
        if (isLeftover && nameTellsFile)
            m_catalog.dropPage(stem, false);
        if (isLeftover)
            return;
        problems.push_back(read.error());
        lostUnknownFile |= !nameTellsFile;
        if (nameTellsFile)
            m_catalog.addFile(stem);
        return;
    }
    const bool partial = m_source.isPartial(page.empty() ? listing : page);
    const QString path = read->ownPath;
    const QString name = read->ownName;
    const bool isKnown = m_catalog.find(stem) != noFile;
    const bool isFile = !path.isEmpty() || !name.isEmpty() || isKnown || (partial && nameTellsFile)
                        || m_catalog.findGraph(graphStemOf(stem, GraphKind::Includes)) >= 0
                        || (m_list && !isLeftover && stem != m_insisted) || page.empty();
    if (!isFile)
        return;
    // A text file is read again if something turns out to include it.
    if (!isKnown && read->includes.empty()
        && isTextFile(path.isEmpty() ? decodeName(stem) + name : path)) {
        m_read.erase(stem);
        return;
    }
    if (isLeftover) {
        m_catalog.dropPage(stem, false);
        return;
    }

    const std::string owner =
        m_catalog.ignoresCase() ? stem : stemAsNamed(stem, path.isEmpty() ? name : path);
    m_catalog.assignPages(stem, owner);
    if (owner != stem && !m_read.insert(owner).second)
        return;
    const FileId file = m_catalog.addFile(owner);
    m_catalog.hintName(file, name);
    m_catalog.stateName(file, path);
    attachGraphs(*read, file);
    if (project.isEmpty() && version.isEmpty()) {
        project = read->project;
        version = read->version;
    }
    if (!page.empty() && read->reachedEnd && !(path.isEmpty() && name.isEmpty()))
        m_settled.insert(stem);
    if (!page.empty())
        addPage(file, partial ? FilePage::Form::Excerpt : FilePage::Form::Page, std::move(*read));
    else if (read->complete && !partial)
        addPage(file, FilePage::Form::Listing, std::move(*read));
}

void PageReader::attachGraphs(const PageHead &head, FileId file)
{
    for (std::size_t i = 0; i < std::min<std::size_t>(head.graphs.size(), 2); ++i) {
        const PageHead::GraphLink &link = head.graphs[i];
        const std::string_view stem = parseDocName(baseName(link.picture)).stem;
        const std::string page = m_catalog.file(file).page;
        const std::string picture = cleanPath(joinPath(directoryOf(page), link.picture));
        int index = m_source.isRemote() && !parseLink(link.picture).isUrl
                        ? m_catalog.addPicture(picture)
                        : m_catalog.findGraph(stem);
        if (index < 0 && !link.hasMap)
            continue;
        index = index < 0 ? m_catalog.addGraph(stem) : index;
        m_catalog.attach(index, file, kindOfLink(head, i, m_catalog.file(file).stem, stem));
        if (!m_source.isExcerpt())
            m_catalog.keepShown(index, picture);
        GraphFiles &graph = m_catalog.graph(index);
        if (!graph.plainSvg.empty() && !graph.svg.empty() && !link.zoomable)
            m_maybeStatic.push_back(index);
        if (graph.mainFile().empty() && link.hasMap) {
            graph.map = page;
            graph.inPage = true;
        }
    }
}

void PageReader::addPage(FileId file, FilePage::Form form, PageHead &&head)
{
    pages.push_back(
        {file, form, std::move(head.includes), {}, head.lines, head.includesMacro, head.codeLines});
}

void PageReader::followLinks(std::size_t firstPage)
{
    for (FilePage &page : std::span(pages).subspan(firstPage)) {
        const DocFile &file = m_catalog.file(page.file);
        const std::string from = page.form == FilePage::Form::Listing ? file.listing : file.page;
        for (const ListedInclude &include : page.includes) {
            FileId &target = page.links.emplace_back(noFile);
            if (const Link link = parseLink(include.href); !link.stem.empty()) {
                target = m_catalog.addFile(link.stem,
                                           include.external || m_catalog.isExternal(link, from));
                m_catalog.hintName(target, include.spelling);
            }
        }
    }
}

/// With no list of files: of the pages that give one path, only that is live whose name Doxygen
/// would give the file now. It holds folders only while the file has a namesake.
void PageReader::dropTwins(const std::vector<std::string> &stems,
                           std::vector<std::optional<Result<PageHead>>> &heads)
{
    std::map<QString, std::map<QString, std::vector<std::size_t>>> byName;
    for (std::size_t i = 0; i < stems.size(); ++i) {
        if (!heads[i] || !*heads[i] || isShortName(stems[i]) || m_source.isExcerpt())
            continue;
        // A copy's name may no longer spell the file's.
        const std::string_view start =
            std::string_view(stems[i]).substr(0, stems[i].find_first_of(" ("));
        const QString path = (*heads[i])->filePath(start);
        const QString name = (*heads[i])->fileName(start);
        if (!path.isEmpty())
            byName[baseName(path)][name.size() > path.size() ? name : path].push_back(i);
    }
    for (const auto &[name, paths] : byName) {
        for (const auto &[path, twins] : paths) {
            const auto fitness = [&, &name = name, hasNamesake = paths.size() > 1](std::size_t i) {
                const QString spelt = decodeName(stems[i]);
                const bool isCopy = baseName(spelt).compare(name, Qt::CaseInsensitive) != 0;
                return std::pair(!isCopy, hasNamesake ? spelt.size() : -spelt.size());
            };
            const std::size_t live = *std::ranges::max_element(twins, {}, fitness);
            for (const std::size_t i : twins) {
                if (i == live || stems[i] == m_insisted)
                    continue;
                m_catalog.dropPage(stems[i], false);
                m_catalog.dropPage(stems[i], true);
                m_settled.insert(stems[i]);
                heads[i].reset();
            }
        }
    }
}

void PageReader::noteMissingPages()
{
    for (const auto &[stem, entry] : m_list->byStem) {
        const Catalog::Pages found = m_catalog.pagesOf(stem);
        if (!(entry.page.empty() ? found.listing : found.page).empty()
            || isTextFile(decodeName(stem)))
            continue;
        missing.emplace(stem, entry.page.empty() ? entry.listing : entry.page);
        m_catalog.addFile(stem);
    }
    constexpr std::size_t mostNamed = 5;
    if (missing.size() > mostNamed) {
        problems.push_back({m_source.describe(missing.begin()->second), 0,
                            Tr::tr("this and %n more page(s) are in the list of files, but missing",
                                   nullptr, int(missing.size()) - 1)});
        return;
    }
    for (const auto &[stem, path] : missing)
        problems.push_back(
            {m_source.describe(path), 0, Tr::tr("this page is in the list of files, but missing")});
}

} // namespace incmap
