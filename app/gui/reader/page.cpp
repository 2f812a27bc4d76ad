#include "gui/reader/page.h"

#include "base/limits.h"
#include "doxygen/docsroot.h"
#include "doxygen/pages/pagecleaner.h"
#include "gui/documents/bitmap.h"
#include "maps/tagscanner.h"
#include "place/includelines.h"

#include <QDesktopServices>
#include <QGuiApplication>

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
                          "h2 { font-size: x-large; font-weight: 600; margin: 2px 0 8px; }"
                          "h3 { font-size: large; font-weight: 600; margin: 20px 0 4px; }"
                          "h4 { font-size: medium; font-weight: 600; margin: 16px 0 4px; }"
                          "p { margin: 6px 0; }"
                          "pre { white-space: pre-wrap; background-color: %3; }"
                          "pre, code, .prototype { font-family: monospace; }"
                          "dt { font-weight: 600; margin-top: 4px; }"
                          "dd, .details { margin-left: 14px; }"
                          ".prototype { background-color: %3; }"
                          ".member { margin-top: 6px; margin-left: 14px; text-indent: -14px; }"
                          ".brief { margin-left: 14px; color: %2; }"
                          ".inherited { margin-top: 10px; }"
                          ".label { color: %2; font-size: small; font-weight: 400; }")
        .arg(theme.accent.name(), theme.muted.name(), blend(theme.panel, theme.text, 0.06).name());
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

/// The part that holds the anchor.
int partWith(const QStringList &parts, const QString &anchor)
{
    const QString tag = QStringLiteral("<a name=\"%1\">").arg(anchor.toHtmlEscaped());
    for (int part = 0; part < parts.size() && !anchor.isEmpty(); ++part) {
        if (anchor == anchorOfPart(part) || parts[part].contains(tag))
            return part;
    }
    return 0;
}

QString wordsOf(const QString &html)
{
    const TextFile file{html.toUtf8()};
    QString words;
    for (TagScanner tags(file.view()); tags.next();)
        words += file.unescaped(tags.textBefore());
    return words.simplified();
}

/// Between links to the parts around it.
QString partAt(const QStringList &parts, int index)
{
    if (parts.size() == 1)
        return parts.first();
    QStringList words{Tr::tr("Part %1 of %2").arg(index + 1).arg(parts.size())};
    for (const auto &[other, text] :
         {std::pair(index - 1, Tr::tr("Previous")), std::pair(index + 1, Tr::tr("Next"))}) {
        if (other >= 0 && other < parts.size())
            words.append(QStringLiteral("<a href=\"#%1\">%2</a>").arg(anchorOfPart(other), text));
    }
    const QString bar = QStringLiteral("<p>%1</p>").arg(words.join(QStringLiteral(" · ")));
    return bar + parts[index] + bar;
}

void takeText(const CleanPage &clean, const PageOptions &options, Page &page, Progress &progress)
{
    page.contents = clean.contents;
    page.part = partWith(clean.parts, page.link.anchor);
    if (clean.parts.size() > 1)
        std::ranges::transform(clean.parts, std::back_inserter(page.parts), wordsOf);
    page.text = {new SealedDocument, [](QTextDocument *document) { document->deleteLater(); }};
    page.text->setUndoRedoEnabled(false);
    page.text->setDocumentMargin(14);
    page.text->setDefaultStyleSheet(styleSheetOfPage(options.theme));
    page.text->setHtml(withImagesEmbedded(partAt(clean.parts, page.part), clean.images, page.link,
                                          options.width, *page.text, progress));
    page.text->moveToThread(QCoreApplication::instance()->thread());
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

Page loadPage(const OpenedRelease &opened, const PageLink &link, const PageOptions &options,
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
    const auto takeCode = [&page](CodeText code) {
        page.code = std::make_shared<const CodeText>(std::move(code));
    };
    const Result<void> loaded =
        page.isSource
            ? readSourceText(**sources, sourceFileAt(**sources, link)).map(takeCode)
            : link.source->readText(link.path).and_then([&](const TextFile &file) -> Result<void> {
                  if (CodeText code =
                          parseLink(link.path).isListing && file.text.size() <= limits::listingBytes
                              ? readListingText(file)
                              : CodeText();
                      !code.empty()) {
                      takeCode(std::move(code));
                      return {};
                  }
                  return cleanPage(file, link.source->describe(link.path), options.unfolded)
                      .map([&](const CleanPage &clean) {
                          takeText(clean, options, page, progress);
                      });
              });
    if (loaded) {
        page.state = Page::State::Shown;
        return page;
    }
    if (loaded.error().cause != Problem::Cause::Missing || page.isSource
        || link.source->isRemote()) {
        page.state = Page::State::Failed;
        page.message = loaded.error().text();
    }
    page.link.source.reset();
    return page;
}

QString anchorOfPart(int part)
{
    return QStringLiteral("part:%1").arg(part);
}

PageLink counterpartOf(const Shown &here, const PageLink &link)
{
    const OpenedRelease &opened = *here.opened;
    const Side side = otherSide(link.side);
    const Release &other = opened.release(side);
    PageLink twin{other.input.source, link.path, link.anchor, side};
    const PageLink whole = withSource({link.source, link.path, {}, link.side}, opened);
    if (const FileId file = fileOfPage(opened.release(link.side), whole); file != noFile) {
        const FileId there = opened.versionsOf({link.side, file})[side];
        twin.path = there == noFile ? link.path
                    : parseLink(link.path).isListing && !other.textOf(there).empty()
                        ? other.textOf(there)
                        : pagePathOf({{}, here.opened}, {side, there});
        return twin;
    }
    // Under SHORT_NAMES only the name of a class tells its page.
    for (const Declaration &declaration :
         here.declarations ? std::span(here.declarations->declared[link.side]->all)
                           : std::span<const Declaration>()) {
        if (declaration.kind != Declaration::Kind::Class || declaration.page != link.path)
            continue;
        for (const Declaration &same : here.declarations->declared[side]->named(declaration.name))
            twin.path = same.page;
    }
    return twin;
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

} // namespace incmap
