#include "gui/documents/underlay.h"

#include "base/limits.h"
#include "base/tr.h"
#include "gui/documents/bitmap.h"

#include <QDomDocument>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamWriter>

namespace incmap {
namespace {

QString misfitWarning()
{
    return Tr::tr("The picture does not fit this map: one of them is out of date.");
}

QRectF boundsOfBoxes(const FileGraph &graph)
{
    QRectF bounds;
    for (const Node &node : graph.nodes)
        bounds |= node.rect;
    return bounds;
}

Underlay bitmapUnderlay(const QImage &image, const FileGraph &graph)
{
    Underlay underlay{image, image.rect(), {}};
    const QRectF boxes = boundsOfBoxes(graph);
    constexpr double padding = 5;
    // Graphviz shrinks a picture to fit this size, but not its map.
    constexpr int widestPng = 32'767;
    if (image.width() >= widestPng - 1)
        underlay.rect.setSize(underlay.rect.size() * (boxes.bottom() + padding) / image.height());
    // The last row of boxes ends the picture, unless the map leaves boxes out.
    constexpr double slack = 30;
    const bool holdsBoxes = underlay.rect.adjusted(-slack, -2, slack, 2).contains(boxes);
    if (!boxes.isNull()
        && (!holdsBoxes || (!graph.linkedOnly && underlay.rect.bottom() > boxes.bottom() + slack)))
        underlay.warning = misfitWarning();
    return underlay;
}

/// Copies shapes and text only: an SVG can also name files, and run scripts.
void copyShapes(const QDomElement &element, QXmlStreamWriter &out, int depth)
{
    static const QStringList shapes{QStringLiteral("polygon"), QStringLiteral("polyline"),
                                    QStringLiteral("path"), QStringLiteral("ellipse"),
                                    QStringLiteral("text")};
    static const QStringList kept =
        QStringLiteral("id points d x y cx cy rx ry fill stroke stroke-width stroke-dasharray "
                       "text-anchor font-family font-size")
            .split(u' ');
    const bool isGroup = element.tagName() == u"g" || element.tagName() == u"a";
    if (depth > limits::nesting || (!isGroup && !shapes.contains(element.tagName())))
        return;
    out.writeStartElement(isGroup ? QStringLiteral("g") : element.tagName());
    for (const QString &name : kept) {
        const QString value = element.attribute(name);
        if (!value.isEmpty())
            out.writeAttribute(name, value == u"transparent" ? QStringLiteral("none") : value);
    }
    if (element.tagName() == u"text")
        out.writeCharacters(element.text());
    for (QDomElement child = element.firstChildElement(); isGroup && !child.isNull();
         child = child.nextSiblingElement())
        copyShapes(child, out, depth + 1);
    out.writeEndElement();
}

/// The group that holds the nodes, without its transform; this unwraps an interactive SVG too.
QByteArray bareGraph(const QByteArray &svg)
{
    QDomDocument document;
    if (!document.setContent(svg))
        return {};
    const QDomNodeList groups = document.elementsByTagName(QStringLiteral("g"));
    for (int i = 0; i < groups.size(); ++i) {
        if (groups.at(i).toElement().attribute(QStringLiteral("class")) != u"node")
            continue;
        QDomElement graph = groups.at(i).parentNode().toElement();
        graph.setAttribute(QStringLiteral("id"), QStringLiteral("whole"));
        QByteArray bare;
        QXmlStreamWriter out(&bare);
        out.writeStartElement(QStringLiteral("svg"));
        copyShapes(graph, out, 0);
        out.writeEndElement();
        return bare;
    }
    return {};
}

Underlay svgUnderlay(const QByteArray &svg, const FileGraph &graph)
{
    constexpr double pixelsPerPoint = 96.0 / 72.0;
    Underlay underlay;
    underlay.shapes = bareGraph(svg);
    const QSvgRenderer renderer(underlay.shapes);
    std::vector<QPointF> shifts;
    for (const Node &node : graph.nodes) {
        if (!node.rect.isNull() && renderer.elementExists(node.id))
            shifts.push_back(node.rect.center()
                             - renderer.boundsOnElement(node.id).center() * pixelsPerPoint);
    }
    const QRectF points = renderer.boundsOnElement(QStringLiteral("whole"));
    if (!renderer.isValid() || points.isEmpty())
        return {};
    underlay.rect = {QPointF(), points.size() * pixelsPerPoint};
    std::ranges::sort(shifts, {}, &QPointF::x);
    const QPointF shift = shifts.empty() ? QPointF() : shifts[shifts.size() / 2];
    if (!shifts.empty())
        underlay.rect.moveTopLeft(points.topLeft() * pixelsPerPoint + shift);
    constexpr double tolerance = 12;
    if (shifts.empty() || std::ranges::any_of(shifts, [&](QPointF s) {
            return (s - shift).manhattanLength() > tolerance;
        }))
        underlay.warning = misfitWarning();

    // A small copy for panning: drawing the SVG at every repaint would stall the window.
    constexpr double mostPixels = 4e6;
    const QSizeF size = underlay.rect.size();
    const double scale = std::min({2.0, std::sqrt(mostPixels / (size.width() * size.height())),
                                   limits::imageSide / std::max(size.width(), size.height())});
    underlay.image = underlay.drawPart(underlay.rect, (size * scale).toSize());
    return underlay;
}

} // namespace

QImage Underlay::drawPart(const QRectF &part, QSize pixels) const
{
    QImage drawn(pixels.expandedTo({1, 1}), QImage::Format_RGB32);
    drawn.fill(Qt::white);
    QPainter painter(&drawn);
    painter.scale(drawn.width() / part.width(), drawn.height() / part.height());
    painter.translate(-part.topLeft());
    QSvgRenderer(shapes).render(&painter, QStringLiteral("whole"), rect);
    return drawn;
}

Underlay loadUnderlay(const FileTree &source, const GraphFiles &files, const FileGraph &graph)
{
    Underlay underlay;
    for (const std::string *path : {&files.plainSvg, &files.svg}) {
        // The picture's own reader holds it to the limits before QDom, which recurses, sees it.
        if (underlay.image.isNull() && !path->empty() && readPicture(source, *path)) {
            const Result<TextFile> text = source.readText(*path);
            underlay = svgUnderlay(text ? text->text : QByteArray(), graph);
        }
    }
    if (underlay.image.isNull() && !files.bitmap.empty()) {
        const Result<QByteArray> bytes = source.read(files.bitmap);
        if (!bytes)
            return {{}, {}, bytes.error().text()};
        if (const QImage image = readBitmap(*bytes); !image.isNull())
            underlay = bitmapUnderlay(image, graph);
    }
    if (underlay.image.isNull()) {
        const bool named = !files.svg.empty() || !files.plainSvg.empty() || !files.bitmap.empty();
        underlay.warning = named ? Tr::tr("The picture beside this map cannot be read.")
                                 : Tr::tr("No picture lies beside this map.");
    }
    return underlay;
}

} // namespace incmap
