#include "gui/publish/publishsite.h"

#include "base/tr.h"
#include "declarations/readdeclarations.h"
#include "gui/canvas/arrange.h"
#include "gui/canvas/graphdiagram.h"
#include "gui/project/overviewdiagram.h"
#include "gui/project/projectlegend.h"
#include "gui/publish/htmlreport.h"
#include "gui/publish/websvg.h"
#include "publish/pagepictures.h"
#include "publish/sitecopy.h"
#include "report/phrase.h"

namespace incmap {
namespace {

constexpr QSizeF roomInPage(1100, 700);
/// A browser would shrink a wider picture until it could not be read.
constexpr double widestPicture = 1260;

class SitePublisher
{
public:
    SitePublisher(Shown whole, SiteCopy &site, Progress &progress)
        : m_whole(std::move(whole))
        , m_opened(*m_whole.opened)
        , m_docs(m_opened.release(After))
        , m_site(site)
        , m_progress(progress)
    {}

    Result<void> publish()
    {
        std::vector<FileId> files;
        std::string extension;
        for (FileId file = 0; file < m_docs.catalog().fileCount(); ++file) {
            const DocFile &known = m_docs.catalog().file(file);
            if (known.isProject() && !known.page.empty())
                files.push_back(file);
            if (known.isProject() && !(known.page + known.listing).empty())
                extension = extensionOf(known.page.empty() ? known.listing : known.page);
        }
        return tryEachInParallel(files.size(), m_progress,
                                 [&](std::size_t i) { return addToPageOf(files[i]); })
            .and_then([&] { return addOverview("files." + extension); })
            .and_then([this] { return addChanges(); })
            .and_then([this] { return m_site.finish(m_progress); });
    }

private:
    static constexpr std::string_view changesPage = "incmap-changes.html";

    /// Only the pages of the docs that are copied are there to link to.
    PageAddresses addressesFrom(const std::string &page) const
    {
        return [this, page](const Release &release, const std::string &path) {
            return &release == &m_docs ? hrefBetween(page, path) : QString();
        };
    }

    /// Says what the marks in a page's pictures are measured against.
    QString linkToChangesFrom(const std::string &page) const
    {
        if (!m_opened.diff)
            return {};
        const QString text = Tr::tr("What changed since %1").arg(m_opened.nameOf(Before));
        return QStringLiteral("<p><a href=\"%1\">%2</a></p>")
            .arg(hrefBetween(page, std::string(changesPage)), printable(text).toHtmlEscaped());
    }

    Result<void> addToPage(const std::string &page, const std::vector<PagePicture> &pictures)
    {
        const Result<TextFile> text = m_docs.input.source->readText(page);
        // One that cannot be read is among the problems of the docs, and is copied as it is.
        return text && !pictures.empty() && !text->gzipped
                   ? m_site.replace(page, withPictures(*text, pictures))
                   : Result<void>();
    }

    WebPicture pictureOf(const Shown &here, const std::string &page) const
    {
        ViewOptions options{.layout = Layout::Structure, .showsAll = true};
        GraphLayoutPtr layout = arrange(here, options, roomInPage, nullptr, m_progress).front();
        if (layout->bounds.width() > widestPicture) {
            options.layout = Layout::Compact;
            layout = arrange(here, options, {roomInPage.width(), 1e6}, nullptr, m_progress).front();
        }
        return webSvgOf(diagramOf(*layout), stylingOf(*layout, {}),
                        linksOfGraph(here, addressesFrom(page)), LegendKeys(*layout), false);
    }

    Result<void> addToPageOf(FileId file)
    {
        const DocFile &known = m_docs.catalog().file(file);
        const QString name = printable(baseName(known.name));
        std::vector<PagePicture> pictures;
        for (const GraphKind kind : bothDirections) {
            const Shown here = graphOf(m_whole.opened, m_opened.analyze({After, file}, kind));
            if (here.analyzed->graph().size() < 2)
                continue;
            const WebPicture picture = pictureOf(here, known.page);
            const std::string svg = graphStemOf(parseLink(known.page).stem, kind) + ".svg";
            if (Result<void> added =
                    m_site.add(joinPath(directoryOf(known.page), svg), picture.markup.toUtf8());
                !added)
                return added;
            pictures.push_back({svg, picture.size,
                                (kind == GraphKind::Includes ? Tr::tr("What %1 includes")
                                                             : Tr::tr("What includes %1"))
                                    .arg(name),
                                known.graph(kind) < 0
                                    ? std::string()
                                    : m_docs.catalog().graphs()[known.graph(kind)].stem});
        }
        if (!pictures.empty())
            pictures.front().footer = linkToChangesFrom(known.page);
        return addToPage(known.page, pictures);
    }

    Result<void> addOverview(const std::string &list)
    {
        const Result<TextFile> text = m_docs.input.source->readText(list);
        if (!text)
            return {};
        const std::map<QString, QString> folders = folderPagesIn(*text);
        const ProjectLayoutPtr layout = arrangeProject(m_whole, roomInPage, nullptr, m_progress);
        const auto pageOfFolder = [&](int item) {
            const QString &path = layout->tree()[item].path;
            const QString folder = layout->tree()[item].isGroup() ? directoryOf(path) : path;
            // The list may lack the first folders of the paths, or have more of them.
            std::pair<qsizetype, QString> best;
            for (const auto &[listed, href] : folders) {
                if (isSafeLink(href)
                    && (endsWithPath(folder, listed) || endsWithPath(listed, folder)))
                    best =
                        std::max(best, {listed == folder ? folder.size() + 1
                                                         : std::min(listed.size(), folder.size()),
                                        href});
            }
            return best.second;
        };
        const WebPicture picture =
            webSvgOf(diagramOf(*layout, {}), stylingOf(*layout, {}),
                     linksOfOverview(m_opened, *layout, addressesFrom(list), pageOfFolder),
                     legendOf(*layout), false);
        const std::string svg = "incmap-overview.svg";
        return m_site.add(svg, picture.markup.toUtf8()).and_then([&] {
            return addToPage(list, {{svg,
                                     picture.size,
                                     Tr::tr("Which folder includes which"),
                                     {},
                                     linkToChangesFrom(list)}});
        });
    }

    Result<void> addChanges()
    {
        if (!m_opened.diff)
            return {};
        m_whole.declarations = compareDeclarations(*m_opened.diff, m_progress);
        const std::string page(changesPage);
        return htmlReportOf(m_whole, addressesFrom(page), m_progress)
            .and_then([&](const QByteArray &html) { return m_site.add(page, html); });
    }

    Shown m_whole;
    const OpenedRelease &m_opened;
    const Release &m_docs;
    SiteCopy &m_site;
    Progress &m_progress;
};

} // namespace

Result<std::vector<Problem>> publishSite(const Request &request, const QString &folder,
                                         Progress &progress)
{
    Progress loading(&progress);
    const Result<OpenedReleasePtr> opened =
        openRelease(std::make_shared<const Request>(request), loading);
    if (!opened)
        return failure(opened.error());
    const Release &docs = (*opened)->release(After);
    if (!hasPages(docs) || !(*opened)->hasSummary() || (*opened)->timeline)
        return failure(request.paths.last(), 0,
                       Tr::tr("--publish takes a folder of Doxygen's HTML pages"));
    return SiteCopy::begin(docs.input.source, folder)
        .and_then([&](const std::unique_ptr<SiteCopy> &site) {
            return SitePublisher(wholeOf(*opened), *site, progress).publish();
        })
        .map([&opened] { return (*opened)->problems(); });
}

} // namespace incmap
