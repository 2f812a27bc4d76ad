#include "publish/pagepictures.h"

#include "doxygen/pages/pagetitle.h"
#include "edit/splice.h"
#include "maps/doxygennames.h"

#include <QRegularExpression>

#include <cmath>

namespace incmap {
namespace {

/// It reads the same in every encoding that a page can have.
QByteArray inCharacterReferences(const QString &markup)
{
    QByteArray ascii;
    for (const uint code : markup.toUcs4())
        ascii += code < 0x80 ? QByteArray(1, char(code)) : "&#" + QByteArray::number(code) + ';';
    return ascii;
}

QByteArray markupOf(const PagePicture &picture)
{
    return inCharacterReferences(
        QStringLiteral(
            "<div class=\"center\"><object class=\"incmap\" type=\"image/svg+xml\" data=\"%1\" "
            "aria-label=\"%2\" style=\"width:%3px;max-width:100%;aspect-ratio:%3/%4\">"
            "</object></div>%5")
            .arg(QString::fromLatin1(bytesOf(picture.file).toPercentEncoding("/")),
                 picture.caption.toHtmlEscaped(), QString::number(std::ceil(picture.size.width())),
                 QString::number(std::ceil(picture.size.height())), picture.footer));
}

/// Where a page has Doxygen's picture, and where one would go.
struct PagePlaces
{
    /// The inside of the block around the picture, and the picture's address.
    Span block;
    Span address;
    int forNew = -1;
};

bool endsTheTop(const TagScanner &tags)
{
    return (tags.opens("table") && tags.hasClass("memberdecls"))
           || (tags.opens("div") && tags.hasClass("directory"))
           || (tags.opens("a")
               && (tags.value("name") == "details" || tags.value("id") == "details"))
           || (tags.opens("hr") && tags.hasClass("footer")) || isAtPageEnd(tags);
}

PagePlaces placesIn(const TextFile &page, const std::string &stem)
{
    PagePlaces places;
    // Of each open <div>: where its inside starts, and its class.
    std::vector<std::pair<int, std::string_view>> open;
    std::size_t blockDepth = 0;
    for (TagScanner tags(page.view()); tags.next();) {
        const bool closesDiv = tags.closes("div") && !open.empty();
        if (places.forNew < 0
            && (endsTheTop(tags) || (closesDiv && open.back().second == "contents")))
            places.forNew = tags.span().begin;
        if (tags.opens("div") && !tags.isSelfClosing()) {
            open.emplace_back(tags.span().end, tags.value("class"));
        } else if (closesDiv) {
            if (open.size() == blockDepth && !places.block.exists())
                places.block = {open.back().first, tags.span().begin};
            open.pop_back();
        } else if (const Span address = tags.valueSpan(tags.is("object") ? "data" : "src");
                   !stem.empty() && address.exists() && !places.address.exists()
                   && parseDocName(baseName(address.in(page.view()))).stem == stem) {
            places.address = address;
            const auto content = std::find_if(open.rbegin(), open.rend(), [](const auto &div) {
                return div.second == "dyncontent";
            });
            blockDepth = content != open.rend()                            ? open.rend() - content
                         : !open.empty() && open.back().second == "center" ? open.size()
                                                                           : 0;
        }
    }
    return places;
}

} // namespace

QByteArray withPictures(const TextFile &page, const std::vector<PagePicture> &pictures)
{
    Splices splices;
    for (const PagePicture &picture : pictures) {
        const auto [block, address, forNew] = placesIn(page, picture.replaces);
        if (address.exists() && address.in(page.view()) == picture.file)
            splices.push_back({address, bytesOf(nameOfDisplaced(picture.file))});
        if (block.exists()) {
            splices.push_back(insertion(block.begin, markupOf(picture) + "<template>"));
            splices.push_back(insertion(block.end, "</template>"));
        } else if (forNew >= 0) {
            splices.push_back(insertion(
                forNew, "<div class=\"dynheader\">"
                            + inCharacterReferences(picture.caption.toHtmlEscaped())
                            + "</div><div class=\"dyncontent\">" + markupOf(picture) + "</div>\n"));
        }
    }
    TextFile changed = page;
    changed.text = spliced(page.text, std::move(splices));
    return encodeText(changed);
}

std::string nameOfDisplaced(const std::string &svg)
{
    // As Doxygen names the plain copy of an interactive picture.
    return svg.substr(0, svg.rfind('.')) + "_org.svg";
}

std::map<QString, QString> folderPagesIn(const TextFile &fileList)
{
    std::map<QString, QString> pages;
    QStringList path;
    qsizetype depth = 0;
    for (TagScanner tags(fileList.view()); tags.next();) {
        if (tags.opens("tr")) {
            depth = std::ranges::count(tags.value("id"), '_') - 1;
        } else if (tags.opens("a") && tags.hasClass("el") && depth > 0
                   && baseName(tags.value("href")).starts_with("dir_")) {
            path.resize(std::exchange(depth, 0) - 1);
            path << fileList.unescaped(tags.textAfter());
            pages.emplace(path.join(u'/'), fileList.unescaped(tags.value("href")));
        }
    }
    return pages;
}

QString hrefBetween(const std::string &from, const std::string &to)
{
    const bool isBeside = directoryOf(from) == directoryOf(to);
    return QStringLiteral("../").repeated(isBeside ? 0 : std::ranges::count(from, '/'))
           + QString::fromLatin1(
               bytesOf(isBeside ? baseName(to) : std::string_view(to)).toPercentEncoding("/"));
}

bool isSafeLink(const QString &href)
{
    // A browser takes no notice of blanks and control characters in an address.
    static const QRegularExpression safe(
        QStringLiteral(R"(^(?:https?://|(?![\s\x00-\x1f/\\])[^:]*?(?:[/?#]|$)))"),
        QRegularExpression::CaseInsensitiveOption);
    return !href.isEmpty() && safe.match(href).hasMatch();
}

} // namespace incmap
