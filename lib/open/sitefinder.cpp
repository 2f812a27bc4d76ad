#include "open/sitefinder.h"

#include "base/limits.h"
#include "base/tr.h"
#include "doxygen/docsroot.h"
#include "doxygen/pages/pagelinks.h"
#include "maps/doxygennames.h"
#include "open/webtree.h"

#include <set>

namespace incmap {
namespace {

/// Where the address that the user gave has led.
struct Landing
{
    QUrl url;
    Result<TextFile> text;
    bool hasArrived = false;
};

bool isAbsent(const Problem &problem)
{
    // Some servers forbid what they do not have.
    return problem.cause == Problem::Cause::Missing || problem.cause == Problem::Cause::Forbidden;
}

bool isPageOrListing(DocName::Type type)
{
    return type == DocName::Type::Page || type == DocName::Type::Listing;
}

/// A page that only points to the docs, in its own folder or below it.
QUrl refreshTargetOf(const Landing &landing, const WebVisitPtr &visit)
{
    if (!landing.text || isFromDoxygen(landing.text->view()))
        return {};
    const std::string href = linksOfPage(*landing.text).refresh;
    const QUrl target = landing.url.resolved(QUrl::fromEncoded(bytesOf(href)))
                            .adjusted(QUrl::RemoveUserInfo | QUrl::RemoveFragment);
    const WebTree folder(landing.url.adjusted(QUrl::RemoveFilename | QUrl::RemoveQuery), visit);
    return target != landing.url && folder.pathOf(target) ? target : QUrl();
}

Result<Landing> follow(const QUrl &address, const WebVisitPtr &visit, const Progress &progress)
{
    constexpr int mostRedirects = 10;
    const QString name = address.toDisplayString();
    QUrl url = address;
    for (int redirects = 0; redirects <= mostRedirects; ++redirects) {
        Downloads downloads(*visit);
        downloads.start(url);
        const std::optional<Downloads::Arrival> arrival = downloads.next(progress);
        if (!arrival)
            return cancellation();
        QUrl next = arrival->answer.location;
        if (next.isEmpty()) {
            const Result<QByteArray> packed = outcomeOf(url, arrival->answer);
            if (!packed && !isAbsent(packed.error()))
                return failure(packed.error());
            Landing landing{url, packed.and_then([&name](const QByteArray &bytes) {
                                return decodeText(qUncompress(bytes), name);
                            }),
                            packed.has_value()};
            if (next = refreshTargetOf(landing, visit); next.isEmpty())
                return landing;
        }
        if (next.scheme() != u"https" && (next.scheme() != u"http" || url.scheme() != u"http"))
            return failure(name, 0,
                           Tr::tr("this redirects to %1, which is less safe and was not followed")
                               .arg(next.toDisplayString(QUrl::RemoveQuery)));
        url = next;
    }
    return failure(name, 0,
                   Tr::tr("this redirects in a circle, or more than %1 times").arg(mostRedirects));
}

/// Finds the pages below one root, from the first list that names any.
class PageLister
{
public:
    PageLister(const QUrl &root, const WebVisitPtr &visit, Progress &progress)
        : m_root(root)
        , m_source(std::make_shared<WebTree>(root, visit))
        , m_progress(progress)
    {}

    const std::shared_ptr<WebTree> &source() const { return m_source; }
    const std::set<std::string> &pages() const { return m_pages; }
    /// The list names only the pages of files.
    bool hasFileList() const { return m_hasFileList; }
    /// A list was there, but behind a login.
    bool sawLogin() const { return m_sawLogin; }

    /// `extension` is that of the site's pages, if it is known. Finding nothing is no failure.
    Result<void> find(const std::string &extension)
    {
        std::vector<std::string> extensions{"html", "xhtml"};
        std::erase(extensions, extension);
        if (!extension.empty())
            extensions.insert(extensions.begin(), extension);
        for (const std::string &each : extensions) {
            if (const Result<bool> found = take("files." + each, linksOfPage); !found || *found) {
                m_hasFileList = true;
                m_pages.insert("files." + each);
                return found.map([](bool) {});
            }
        }
        for (const std::string &list :
             {"doxygen_crawl." + extensions.front(), std::string("sitemap.xml")}) {
            if (const Result<bool> found = take(list, linksOfPage); !found || *found)
                return found.map([](bool) {});
        }
        for (int part = 0;; ++part) {
            const Result<bool> found =
                take("navtreeindex" + std::to_string(part) + ".js",
                     [part](const TextFile &file) { return linksOfTreeIndex(file, part); });
            if (!found || !*found)
                return found.map([](bool) {});
        }
    }

private:
    /// Says whether the list is there. One that is there in part would make files seem removed.
    Result<bool> take(const std::string &list,
                      const std::function<PageLinks(const TextFile &)> &linksOf)
    {
        m_source->prefetch({list}, m_progress);
        const Result<QByteArray> bytes = m_source->read(list);
        if (m_progress.isCancelled())
            return cancellation();
        if (!bytes)
            return isAbsent(bytes.error()) ? Result<bool>(false) : failure(bytes.error());
        const QString name = m_source->describe(list);
        const TextFile file = decodeText(*bytes, name).value_or(TextFile());
        const PageLinks links = linksOf(file);
        m_sawLogin |= links.asksForPassword;
        std::vector<std::string> pages = pagesAmong(links.hrefs, list);
        const bool isPart = list.ends_with(".js") && !links.hrefs.empty();
        if (isOtherPage(list, file.view()) || (!isPart && std::ranges::none_of(pages, mayBeOfFile)))
            return false;
        if (!links.isWhole)
            return failure(name, lineAt(file.view(), file.view().size()),
                           Tr::tr("the page is cut short"));
        m_pages.insert(pages.begin(), pages.end());
        if (m_pages.size() > limits::sitePages || ++m_lists > limits::sitePages / 100)
            return failure(
                name, 0,
                Tr::tr("too many pages on one site: the limit is %1").arg(limits::sitePages));
        return true;
    }

    /// A server may send its start page in place of a list that it lacks.
    static bool isOtherPage(const std::string &list, std::string_view text)
    {
        if (list.starts_with("files."))
            return !contains(text, "class=\"entry\"") && !contains(text, "class=\"indexkey\"");
        return list == "sitemap.xml" ? !contains(text, "<urlset")
                                     : contains(text, "class=\"contents\"");
    }

    static bool mayBeOfFile(const std::string &path)
    {
        const DocName name = parseDocName(baseName(path));
        return name.type == DocName::Type::Listing || spellsFileName(name.stem)
               || isShortName(name.stem);
    }

    std::vector<std::string> pagesAmong(const std::vector<std::string> &hrefs,
                                        const std::string &list) const
    {
        std::vector<std::string> pages;
        for (const std::string &href : hrefs) {
            const QUrl url = m_root.resolved(QUrl::fromEncoded(bytesOf(href)));
            std::optional<std::string> path = m_source->pathOf(url);
            // A host that drops the extension from its links still answers to it.
            if (path && !contains(baseName(*path), ".") && mayBeOfFile(*path + ".html"))
                *path += list.ends_with(".xhtml") ? ".xhtml" : ".html";
            if (path && docsRootOf(*path).empty()
                && isPageOrListing(parseDocName(baseName(*path)).type))
                pages.push_back(*path);
        }
        return pages;
    }

    QUrl m_root;
    std::shared_ptr<WebTree> m_source;
    Progress &m_progress;
    std::set<std::string> m_pages;
    std::size_t m_lists = 0;
    bool m_hasFileList = false;
    bool m_sawLogin = false;
};

/// The folders that may be the root. A name with no extension is a folder, or a page on a server
/// that drops extensions.
std::vector<QUrl> rootsAround(const Landing &landing, DocName::Type type)
{
    const std::string path = landing.url.path(QUrl::FullyEncoded).toStdString();
    std::vector<std::string> folders;
    if (type == DocName::Type::Unknown)
        folders.push_back(path.ends_with('/') ? path : path + '/');
    if (type != DocName::Type::Unknown
        || (!landing.url.fileName().isEmpty() && landing.text
            && isFromDoxygen(landing.text->view())))
        folders.push_back(std::string(docsRootOf(path)) + '/');
    std::vector<QUrl> roots;
    for (const std::string &folder : folders) {
        QUrl &root = roots.emplace_back(landing.url.adjusted(QUrl::RemoveQuery));
        root.setPath(fromUtf8(folder == "//" ? "/" : folder), QUrl::TolerantMode);
    }
    return roots;
}

/// The listed page of a file that the address led to. A server may have taken the capitals from the
/// name that was `given`.
std::string filePageAt(const std::string &path, const std::string &given, const PageLister &finder)
{
    const Link named = parseLink(path);
    if (!named.isListing && !spellsFileName(named.stem)
        && !(isShortName(named.stem) && finder.hasFileList()))
        return {};
    std::string found;
    for (const std::string &listed : finder.pages()) {
        const Link link = parseLink(listed);
        if (link.isListing == named.isListing
            && fromUtf8(link.stem).compare(fromUtf8(named.stem), Qt::CaseInsensitive) == 0
            && (found.empty() || link.stem == parseLink(given).stem))
            found = listed;
    }
    return found;
}

Problem whyNoDocs(const QString &name, const Landing &landing, bool sawLogin)
{
    if (sawLogin)
        return {name, 0,
                Tr::tr("this leads to a login page, and Incmap cannot log in there. Download the "
                       "docs, and open their folder")};
    if (!landing.hasArrived)
        return landing.text.error();
    if (landing.text && isFromDoxygen(landing.text->view()))
        return {name, 0,
                Tr::tr("these Doxygen docs list no files. They need SHOW_FILES=YES, and documented "
                       "files")};
    const QString end = landing.url.toDisplayString(QUrl::RemoveQuery);
    return {name, 0,
            end == name
                ? Tr::tr("this is not a site that Doxygen wrote: it has no files.html. Give the "
                         "address of any page of the docs")
                : Tr::tr("this leads to %1, which is not a site that Doxygen wrote").arg(end)};
}

} // namespace

Result<Site> findSite(const QString &address, const WebVisitPtr &visit, Progress &progress)
{
    // A query can hold a token, and means nothing to Doxygen's pages.
    QUrl given =
        QUrl(visit->takeCredentials(address))
            .adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::NormalizePathSegments);
    if (!isWebAddress(address) || !given.isValid() || given.host().isEmpty())
        return failure(withoutCredentials(address), 0,
                       Tr::tr("this is not a valid http or https address"));
    if (given.path().isEmpty())
        given.setPath(QStringLiteral("/"));
    const QString name = given.toDisplayString();
    const Result<Landing> landing = follow(given, visit, progress);
    if (!landing)
        return failure(landing.error());

    const std::string fileName = landing->url.fileName().toStdString();
    const DocName named = parseDocName(fileName);
    const bool isPage = isPageOrListing(named.type);
    const bool isGraph = !isPage && named.type != DocName::Type::Unknown;
    bool sawLogin = landing->text && !isFromDoxygen(landing->text->view())
                    && linksOfPage(*landing->text).asksForPassword;
    if (sawLogin || (!landing->hasArrived && (isGraph || (isPage && named.stem != "index"))))
        return failure(whyNoDocs(name, *landing, sawLogin));

    for (const QUrl &root : rootsAround(*landing, named.type)) {
        PageLister finder(root, visit, progress);
        if (const Result<void> found =
                finder.find(isPage ? std::string(extensionOf(fileName)) : std::string());
            !found)
            return failure(found.error());
        sawLogin |= finder.sawLogin();
        if (finder.pages().empty() && !isGraph)
            continue;
        const std::string path = finder.source()->pathOf(landing->url).value_or(std::string());
        std::vector<std::string> listed(finder.pages().begin(), finder.pages().end());
        // Another list has not shown it to be whole.
        if (!finder.hasFileList())
            std::erase_if(listed,
                          [](const std::string &page) { return page.starts_with("files."); });
        if (isGraph)
            listed.push_back(path);
        finder.source()->addListed(listed);
        return Site{finder.source(),
                    isGraph ? path : filePageAt(path, given.fileName().toStdString(), finder)};
    }
    return failure(whyNoDocs(name, *landing, sawLogin));
}

} // namespace incmap
