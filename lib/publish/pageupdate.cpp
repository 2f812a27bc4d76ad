#include "publish/pageupdate.h"

#include "base/tr.h"
#include "maps/doxygennames.h"
#include "maps/tagscanner.h"
#include "publish/pagepictures.h"
#include "tree/disktree.h"

#include <QFileInfo>
#include <QLineF>
#include <QRegularExpression>

namespace incmap {
namespace {

constexpr double pointsPerPixel = 0.75;

/// A map's links start at the docs root after a "$", and a page's at the page. Empty if unsafe.
QString linkInPage(const QString &href, const QString &toRoot)
{
    const std::string bytes = href.toStdString();
    const Link link = parseLink(bytes);
    const QString own = link.fromRoot ? href.section(u'$', 1) : href;
    return !isSafeLink(own) ? QString() : link.fromRoot && !link.isUrl ? toRoot + own : own;
}

/// XML can hold no control character.
QString inXml(QString text)
{
    static const QRegularExpression controls(QStringLiteral(R"([\x00-\x1f\x{fffe}\x{ffff}])"));
    return text.replace(controls, QStringLiteral(" ")).toHtmlEscaped();
}

QString pointsText(const Points &points)
{
    QStringList pairs;
    for (const QPointF &point : points)
        pairs << QStringLiteral("%1,%2")
                     .arg(point.x() * pointsPerPixel, 0, 'f', 2)
                     .arg(point.y() * pointsPerPixel, 0, 'f', 2);
    return pairs.join(u' ');
}

QString svgOfNode(const FileGraph &graph, int index, const QString &toRoot)
{
    const Node &node = graph.nodes[index];
    const QRectF &box = node.rect;
    // As in Doxygen's pictures, a box has room for about so many letters of 10 pt.
    const auto fitting = std::max<qsizetype>(1, qsizetype(box.width() / 6.6));
    const QString label = node.name.size() <= fitting ? node.name : baseName(node.name);
    const double size =
        std::min(10.0, 10.0 * double(fitting) / double(std::max<qsizetype>(1, label.size())));
    QString shape =
        QStringLiteral("<polygon fill=\"%1\" stroke=\"%2\" points=\"%3\"/><text "
                       "text-anchor=\"middle\" x=\"%4\" "
                       "y=\"%5\" font-family=\"Helvetica,sans-serif\" font-size=\"%6\">%7</text>")
            .arg(QLatin1String(index == graph.root ? "#bfbfbf" : "white"),
                 QLatin1String(node.truncated                               ? "red"
                               : node.href.isEmpty() && index != graph.root ? "#999999"
                                                                            : "black"),
                 pointsText({box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}),
                 QString::number(box.center().x() * pointsPerPixel),
                 QString::number(box.center().y() * pointsPerPixel + size / 3),
                 QString::number(size, 'f', 1), inXml(label));
    if (const QString href = linkInPage(node.href, toRoot); !href.isEmpty())
        shape = QStringLiteral("<a xlink:href=\"%1\" target=\"_top\" xlink:title=\"%2\">%3</a>")
                    .arg(inXml(href), inXml(node.title), shape);
    return QStringLiteral("<g id=\"%1\" class=\"node\"><title>Node%2</title>%3</g>\n")
        .arg(inXml(node.id), QString::number(index), shape);
}

QString svgOfEdge(const FileGraph &graph, int index, const Points &curve)
{
    const Edge &edge = graph.edges[index];
    const bool pointsBack = graph.kind == GraphKind::IncludedBy;
    const QPointF tip = pointsBack ? curve.first() : curve.last();
    const QPointF behind = pointsBack ? pointOnCubic(curve.constData(), 0.2)
                                      : pointOnCubic(&curve[curve.size() - 4], 0.8);
    const QPointF along = (behind - tip) * (11 / std::max(0.01, QLineF(tip, behind).length()));
    const QPointF across = QPointF(-along.y(), along.x()) * 0.36;
    // What is only likely must not be read back as a fact.
    return QStringLiteral(
               "<g class=\"%1\" stroke=\"midnightblue\"><title>Node%2-&gt;Node%3</title><path "
               "fill=\"none\"%4 "
               "d=\"M%5C%6\"/><polygon fill=\"midnightblue\" points=\"%7\"/></g>\n")
        .arg(QLatin1String(edge.certain ? "edge" : "likely"), QString::number(edge.parent),
             QString::number(edge.child),
             QLatin1String(edge.certain ? "" : " stroke-dasharray=\"4,3\""),
             pointsText(curve.first(1)), pointsText(curve.sliced(1)),
             pointsText({tip + along + across, tip, tip + along - across}));
}

QSize sizeOfPicture(const DrawnMap &drawn)
{
    QRectF all;
    for (const Node &node : drawn.graph.nodes)
        all |= node.rect;
    for (const Points &curve : drawn.curves)
        all |= boundingRect(curve);
    return {int(all.right()) + 6, int(all.bottom()) + 6};
}

/// In the form that Graphviz writes, so that it reads back as the same graph.
QByteArray svgOfMap(const DrawnMap &drawn, const QString &toRoot)
{
    const FileGraph &graph = drawn.graph;
    const QSizeF size = QSizeF(sizeOfPicture(drawn)) * pointsPerPixel;
    QString svg =
        QStringLiteral(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg width=\"%1pt\" height=\"%2pt\" "
            "viewBox=\"0 0 %1 %2\" xmlns=\"http://www.w3.org/2000/svg\" "
            "xmlns:xlink=\"http://www.w3.org/1999/xlink\">\n<rect width=\"%1\" height=\"%2\" "
            "fill=\"white\"/>\n"
            "<g class=\"graph\" transform=\"translate(0 0)\"><title>%3</title>\n")
            .arg(QString::number(size.width()), QString::number(size.height()), inXml(graph.name));
    for (const bool isRoot : {true, false}) {
        for (int node = 0; node < graph.size(); ++node) {
            if ((node == graph.root) == isRoot && !graph.nodes[node].rect.isNull())
                svg += svgOfNode(graph, node, toRoot);
        }
    }
    for (int edge = 0; edge < std::ssize(graph.edges); ++edge) {
        if (drawn.curves[edge].size() >= 4)
            svg += svgOfEdge(graph, edge, drawn.curves[edge]);
    }
    return (svg + QLatin1String("</g>\n</svg>\n")).toUtf8();
}

QByteArray areasForPage(const EditableMap &map, const TextFile &page, const QString &toRoot)
{
    const auto quoted = [&](const char *name, const QString &value) {
        QByteArray text = QByteArray(" ") + name + "=\"";
        for (const uint code : value.toHtmlEscaped().toUcs4())
            text += code < 0x80 || page.encoding != Encoding::Latin1
                        ? QString::fromUcs4(std::array{char32_t(code)}.data(), 1).toUtf8()
                        : "&#" + QByteArray::number(code) + ';';
        return text + '"';
    };
    const MapFile &file = map.file();
    QByteArray areas =
        map.map().orderEdited ? '\n' + bytesOf(orderEditedComment) + '\n' : QByteArray("\n");
    for (const Area &area : map.map().areas) {
        areas += "<area"
                 + quoted("shape", QLatin1String(area.shape == Shape::Rect     ? "rect"
                                                 : area.shape == Shape::Circle ? "circle"
                                                                               : "poly"));
        if (const QString href = linkInPage(file.unescaped(area.href), toRoot); !href.isEmpty())
            areas += quoted("href", href);
        if (area.title.exists())
            areas += quoted("title", file.unescaped(area.title));
        areas += quoted("alt", file.unescaped(area.alt))
                 + quoted("coords", file.unescaped(area.coords)) + "/>\n";
    }
    return areas;
}

struct PageUse
{
    std::string picture;
    Splices splices;
};

/// Empty unless the page shows the picture with this stem.
PageUse useIn(const TextFile &page, std::string_view stem, const DrawnMap &drawn,
              const QString &toRoot)
{
    PageUse use;
    std::string_view mapName;
    int areasStart = -1;
    const QSize size = sizeOfPicture(drawn);
    for (TagScanner tags(page.view()); tags.next();) {
        if (const std::string_view source = tags.value(tags.is("object") ? "data" : "src");
            use.picture.empty() && !source.empty() && !tags.hasClass("incmap")
            && parseDocName(baseName(source)).stem == stem) {
            use.picture = baseName(source);
            mapName =
                tags.value("usemap").substr(std::min<std::size_t>(1, tags.value("usemap").size()));
            for (const auto &[name, pixels] :
                 {std::pair("width", size.width()), std::pair("height", size.height())}) {
                if (tags.attribute(name) && !tags.value(name).ends_with('%'))
                    use.splices.push_back({tags.valueSpan(name), QByteArray::number(pixels)});
            }
        } else if (tags.opens("map") && !mapName.empty() && tags.value("name") == mapName) {
            areasStart = tags.span().end;
        } else if (tags.closes("map") && areasStart >= 0 && !drawn.map.file().isPage) {
            use.splices.push_back(
                {{areasStart, tags.span().begin}, areasForPage(drawn.map, page, toRoot)});
            break;
        }
    }
    return use;
}

/// The page of the map's own file comes first.
std::vector<std::string> pagesBeside(const FileTree &folder, const DocName &map)
{
    std::vector<std::string> pages;
    for (const FileTree::Entry &entry : folder.list({}).value_or(std::vector<FileTree::Entry>())) {
        if (parseDocName(entry.name).type == DocName::Type::Page)
            pages.push_back(entry.name);
    }
    std::ranges::sort(pages, {}, [&map](const std::string &page) {
        return std::pair(!map.stem.starts_with(parseDocName(page).stem), page);
    });
    return pages;
}

} // namespace

Result<std::vector<FileWrite>> writesThatUpdatePage(const DrawnMap &drawn, const QString &path,
                                                    const Rasteriser &rasterise)
{
    const QString directory = QFileInfo(path).absolutePath();
    const auto folder = std::make_shared<DiskTree>(directory);
    const std::string own = QFile::encodeName(baseName(path)).toStdString();
    const MapFile &file = drawn.map.file();
    const DocName name = parseDocName(file.isPage ? baseName(file.raw(drawn.map.map().image))
                                                  : std::string_view(own));
    const QString toRoot =
        QLatin1String(isHashDirectory(directory.section(u'/', -2).toStdString()) ? "../../" : "");
    for (const std::string &pageName :
         file.isPage ? std::vector{own} : pagesBeside(*folder, name)) {
        Result<TextFile> page = folder->readText(pageName);
        PageUse use = page && contains(page->view(), name.stem)
                          ? useIn(*page, name.stem, drawn, toRoot)
                          : PageUse();
        if (use.picture.empty())
            continue;
        std::vector<FileWrite> writes;
        const auto change = [&](const std::string &changed, const QByteArray &bytes) {
            if (const Result<QByteArray> old = folder->read(changed); old && *old != bytes)
                writes.push_back({folder->localPath(changed), bytes, *old});
        };
        QByteArray picture = svgOfMap(drawn, toRoot);
        if (!use.picture.ends_with(".svg"))
            picture = rasterise(picture, sizeOfPicture(drawn), bytesOf(extensionOf(use.picture)));
        if (const Result<QByteArray> old = folder->read(use.picture); !old)
            return failure(old.error());
        if (picture.isEmpty())
            return failure(folder->describe(use.picture), 0,
                           Tr::tr("a picture of this size or format cannot be written"));
        page->text = spliced(page->text, std::move(use.splices));
        const Result<QByteArray> packed = packText(*page, folder->describe(pageName));
        if (!packed)
            return failure(packed.error());
        change(pageName, *packed);
        change(use.picture, picture);
        if (use.picture.ends_with(".svg"))
            change(nameOfDisplaced(use.picture), picture);
        return writes;
    }
    return failure(path, 0, Tr::tr("no page in its folder shows this map"));
}

} // namespace incmap
