#include "gui/documents/page.h"

#include "base/limits.h"
#include "doxygen/docsroot.h"
#include "doxygen/pages/pagecleaner.h"
#include "gui/documents/sourcepage.h"

#include <QBuffer>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QImageReader>

#include <mutex>

namespace incmap {
namespace {

/// Refuses every resource that was not added to it.
class SealedDocument final : public QTextDocument
{
    QVariant loadResource(int /*type*/, const QUrl & /*name*/) override { return {}; }
};

QString styleSheetOfPage(const Theme &theme)
{
    return QStringLiteral("a { color: %1; text-decoration: none; }"
                          "h2 { font-size: large; margin: 2px 0 6px; }"
                          "h3 { font-size: medium; margin: 12px 0 2px; }"
                          "h4 { font-size: medium; margin: 10px 0 2px; }"
                          "p { margin: 5px 0; }"
                          "pre { white-space: pre-wrap; }"
                          "pre, code { font-family: monospace; font-size: small; }"
                          "dd { margin-left: 14px; }"
                          ".member { margin-top: 4px; }"
                          ".brief { margin-left: 14px; color: %2; }")
        .arg(theme.accent.name(), theme.muted.name());
}

/// Qt opens an image that it cannot resolve as a local file, so each is replaced or removed here.
QString withImagesEmbedded(const QString &html, const QStringList &images, const PageLink &link,
                           int width, QTextDocument &document, Progress &progress)
{
    constexpr qsizetype mostImages = 50;
    QStringList shown;
    std::vector<std::string> paths;
    for (const QString &source : images) {
        const QString escaped = source.toHtmlEscaped();
        if (shown.size() == mostImages || shown.contains(escaped) || !html.contains(escaped))
            continue;
        const std::string href = source.toStdString();
        const Link target = parseLink(href);
        shown.append(escaped);
        paths.push_back(target.isUrl ? std::string()
                                     : joinPath(directoryOf(link.path), target.path));
    }
    link.source->prefetch(paths, progress);
    QHash<QString, QString> tags;
    for (const std::string &path : paths) {
        const QString &escaped = shown[tags.size()];
        const QImage image =
            path.empty() ? QImage() : readBitmap(link.source->read(path).value_or(QByteArray()));
        const QString name = QStringLiteral("image:%1").arg(tags.size());
        if (!image.isNull())
            document.addResource(QTextDocument::ImageResource, QUrl(name),
                                 image.width() > width
                                     ? image.scaledToWidth(width, Qt::SmoothTransformation)
                                     : image);
        tags.insert(escaped,
                    image.isNull() ? QString() : QStringLiteral("<img src=\"%1\">").arg(name));
    }
    QStringList parts = html.split(QStringLiteral("<img src=\""));
    for (qsizetype i = 1; i < parts.size(); ++i) {
        const qsizetype end = parts[i].indexOf(u'"');
        parts[i].replace(0, end + 2, tags.value(parts[i].left(end)));
    }
    return parts.join(QString());
}

/// The part that holds the anchor, between links to the parts around it.
QString partAt(const QStringList &parts, const QString &anchor)
{
    if (parts.size() == 1)
        return parts.first();
    const QLatin1String partAnchor("part:");
    const QString tag = QStringLiteral("<a name=\"%1\">").arg(anchor.toHtmlEscaped());
    qsizetype index = 0;
    if (anchor.startsWith(partAnchor))
        index = anchor.mid(partAnchor.size()).toInt();
    else if (!anchor.isEmpty())
        index =
            std::ranges::find_if(parts, [&tag](const QString &part) { return part.contains(tag); })
            - parts.begin();
    index = index >= 0 && index < parts.size() ? index : 0;

    QStringList words{Tr::tr("Part %1 of %2").arg(index + 1).arg(parts.size())};
    for (const auto &[other, text] :
         {std::pair(index - 1, Tr::tr("Previous")), std::pair(index + 1, Tr::tr("Next"))}) {
        if (other >= 0 && other < parts.size())
            words.append(QStringLiteral("<a href=\"#%1%2\">%3</a>")
                             .arg(partAnchor, QString::number(other), text));
    }
    const QString bar = QStringLiteral("<p>%1</p>").arg(words.join(QStringLiteral(" · ")));
    return bar + parts[index] + bar;
}

} // namespace

std::string pagePathOf(const Shown &here, const FileRef &file)
{
    if (!file.exists())
        return {};
    if (const Release &release = here.opened->release(file.side); release.docs.isEmpty())
        return release.textOf(file.file);
    const DocFile &known = here.opened->release(file.side).catalog().file(file.file);
    const int node = here.analyzed ? here.analyzed->nodeOf(file) : -1;
    if (node >= 0) {
        const FileGraph &graph = here.analyzed->graphs[file.side];
        const std::string href =
            graph.nodes[here.analyzed->marked.nodes[node].origin[file.side]].href.toStdString();
        const Link link = parseLink(href);
        if (!href.empty() && (link.isUrl || (known.page.empty() && known.listing.empty())))
            return link.isUrl ? href : cleanPath(link.path);
    }
    if (!known.page.empty() || !known.listing.empty())
        return known.page.empty() ? known.listing : known.page;
    return known.stem.empty() ? std::string() : known.stem + ".html";
}

PageLink findPage(const Shown &here, const FileRef &file, const PageLocations &place,
                  const Progress &progress)
{
    PageLink link{{}, pagePathOf(here, file), {}};
    const Release &release = here.opened->release(file.side);
    if (release.docs.isEmpty())
        return {release.input.source, link.path, {}};
    if (link.path.empty() || !release.catalog().file(file.file).isProject())
        return link;
    const std::string &stem = release.catalog().file(file.file).stem;
    const std::string_view pageStem =
        contains(stem, "#") ? parseLink(stem).stem : std::string_view(stem);
    link.anchor = fromUtf8(parseLink(stem).anchor);
    for (const FileTreePtr &source : docsAround(release, place, progress)) {
        Result<DocsListing> listing =
            source == release.input.source ? DocsListing() : listDocs(*source);
        if (!listing)
            continue;
        const Catalog::Pages pages = source == release.input.source
                                         ? release.catalog().pagesOf(pageStem)
                                         : Catalog(std::move(listing->paths)).pagesOf(pageStem);
        const std::string &path = pages.page.empty() ? pages.listing : pages.page;
        if (!path.empty() && !source->isPartial(path))
            return {source, path, link.anchor};
        // The pages of classes are on a site, but not in its list.
        if (source->isRemote() && !parseLink(link.path).isUrl)
            link.source = source;
    }
    return link;
}

Page loadPage(const OpenedRelease &opened, const PageLink &link, const Theme &theme, int width,
              Progress &progress)
{
    Page page{Page::State::Missing, link, {}, {}};
    if (!link.source)
        return page;
    link.source->prefetch({link.path}, progress);
    const auto sources = std::ranges::find_if(opened.releases, [&link](const ReleasePtr &release) {
        return release && sourceFileAt(*release, link) != noFile;
    });
    page.isSource = sources != opened.releases.end();
    const Result<CleanPage> clean =
        page.isSource
            ? sourceAsMarkup(**sources, sourceFileAt(**sources, link), lineOf(link), theme)
                  .map([](const QStringList &parts) { return CleanPage{.parts = parts}; })
            : link.source->readText(link.path).and_then([&](const TextFile &file) {
                  return cleanPage(file, link.source->describe(link.path));
              });
    if (!clean) {
        if (clean.error().cause != Problem::Cause::Missing || page.isSource
            || link.source->isRemote()) {
            page.state = Page::State::Failed;
            page.message = clean.error().text();
        }
        page.link.source.reset();
        return page;
    }
    page.state = Page::State::Shown;
    page.text = {new SealedDocument, [](QTextDocument *document) { document->deleteLater(); }};
    page.text->setUndoRedoEnabled(false);
    page.text->setDocumentMargin(10);
    page.text->setDefaultStyleSheet(styleSheetOfPage(theme));
    page.text->setHtml(withImagesEmbedded(partAt(clean->parts, link.anchor), clean->images, link,
                                          width, *page.text, progress));
    page.isPart = clean->parts.size() > 1;
    page.text->moveToThread(QCoreApplication::instance()->thread());
    return page;
}

QUrl browserUrlOf(const PageLink &link, const QString &docsUrl)
{
    if (link.path.empty())
        return {};
    if (parseLink(link.path).isUrl)
        return link.path.starts_with("http") ? QUrl(fromUtf8(link.path)) : QUrl();
    QUrl url;
    if (const QString local = link.source ? link.source->localPath(link.path) : QString();
        !local.isEmpty()) {
        url = QUrl::fromLocalFile(local);
    } else if (link.source && isWebAddress(link.source->describe(link.path))) {
        url = QUrl(link.source->describe(link.path));
    } else if (!docsUrl.isEmpty()) {
        url = QUrl(docsUrl);
        const QString base =
            url.path().endsWith(QLatin1String("html")) && url.fileName().contains(u'.')
                ? directoryOf(url.path())
                : url.path();
        url.setPath(fromUtf8(joinPath(base.isEmpty() ? "/" : base.toStdString(), link.path)));
    }
    if (!url.isEmpty() && !link.anchor.isEmpty())
        url.setFragment(link.anchor);
    return url;
}

bool openInBrowser(const QUrl &url)
{
    const QString name = url.fileName().toLower();
    const bool isLocalPage =
        url.isLocalFile() && url.host().isEmpty()
        && (name.endsWith(u".html") || name.endsWith(u".xhtml") || name.endsWith(u".htm"));
    return (isLocalPage || url.scheme() == u"http" || url.scheme() == u"https")
           && QDesktopServices::openUrl(url);
}

QImage readBitmap(const QByteArray &bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    const QByteArray format = bytes.isEmpty() ? QByteArray() : reader.format();
    // Not SVG, which can name other files.
    if (format != "png" && format != "gif" && format != "jpeg")
        return {};
    // Qt's own limit is lower than ours, at up to eight bytes a pixel.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit,
                   int(limits::imagePixels * 8 / limits::mebibyte) + 1);
    const QSize size = reader.size();
    return qint64(size.width()) * size.height() > limits::imagePixels ? QImage() : reader.read();
}

} // namespace incmap
