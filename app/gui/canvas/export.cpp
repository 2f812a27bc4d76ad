#include "gui/canvas/export.h"

#include "base/limits.h"
#include "base/tr.h"
#include "edit/save.h"
#include "report/graphwords.h"
#include "report/words.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QFontMetricsF>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QUrl>

namespace incmap {
namespace {

constexpr double posterMargin = 16;
constexpr double headingHeight = 26;

QString posterTitle(const Document &document)
{
    const AnalyzedGraph &analyzed = *document.analyzed();
    const FileGraph &graph = analyzed.graph();
    const OpenedRelease &opened = document.opened();
    const QString name =
        graph.kind == GraphKind::IncludedBy ? Tr::tr("What includes %1").arg(graph.title())
        : graph.kind == GraphKind::Includes ? Tr::tr("What %1 includes").arg(graph.title())
                                            : graph.title();
    return analyzed.change || opened.release(After).isProject()
               ? QStringLiteral("%1 · %2").arg(name, opened.title())
               : name;
}

/// What the picture shows: the verdict of a comparison, what is lit, and what is left out.
QString posterCaption(const Canvas &canvas)
{
    const Document &document = canvas.document();
    const GraphLayout &graphLayout = *canvas.graphLayout();
    const int hidden = graphLayout.hidden;
    QStringList sentences;
    if (const AnalyzedGraph &analyzed = *document.analyzed(); analyzed.change) {
        const Verdict verdict = verdictOf(analyzed);
        sentences << verdict.sentence() << verdict.detail;
    }
    if (const QString &lit = document.spotlight().caption; !sentences.join(u' ').contains(lit))
        sentences << lit;
    if (hidden > 0)
        sentences << Tr::tr("The picture leaves out %Ln box(es).", nullptr, hidden);
    if (graphLayout.isStructured() && std::ranges::count(graphLayout.structure.arrowOf, -1) > 0
        && int(graphLayout.arrows.size()) < graphLayout.structure.includeCount)
        sentences << Tr::tr(
            "Where a chain of arrows already leads to a header, the direct include is not drawn.");
    return sentences.join(u' ').simplified();
}

QRectF wrappedText(const QString &text, const QFont &font, double top, double width)
{
    const double height =
        QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text).height();
    return {posterMargin, top, width, text.isEmpty() ? 0 : std::ceil(height) + 4};
}

QFont posterTitleFont()
{
    QFont font = boxFont();
    font.setPixelSize(15);
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

Poster::Part posterPartOf(QGraphicsScene *scene, const QRectF &source, const QString &heading)
{
    return {[scene](QPainter &painter, const QRectF &part) { scene->render(&painter, part, part); },
            source, heading};
}

Poster posterOf(const Canvas &canvas)
{
    std::vector<Poster::Part> parts;
    for (GraphView *view : canvas.views()) {
        const GraphLayout &graphLayout = *view->graphLayout();
        view->pointAtNothing();
        parts.push_back(
            posterPartOf(view->diagramScene(), graphLayout.bounds,
                         graphLayout.side ? canvas.caption(*graphLayout.side) : QString()));
        const std::vector<BoxLink> links =
            linksOfGraph(canvas.document().here(), addressWhereItLies);
        for (int node = 0; node < graphLayout.graph().size(); ++node) {
            if (graphLayout.shows(node))
                parts.back().links.emplace_back(graphLayout.placement.rects[node], links[node]);
        }
        for (const StructureLayout::Stack &stack : graphLayout.stacks) {
            if (!stack.isOpen && stack.key != stripKey)
                parts.back().links.emplace_back(stack.rect, links[stack.nodes.front()]);
        }
    }
    return {posterTitle(canvas.document()), posterCaption(canvas), std::move(parts),
            LegendKeys(*canvas.graphLayout())};
}

Poster::Poster(const QString &title, const QString &caption, std::vector<Part> parts,
               LegendKeys legend)
    : m_title(printable(title).left(300))
    , m_caption(printable(caption).left(1000))
    , m_parts(std::move(parts))
    , m_legend(std::move(legend))
{
    double right = 0;
    for (Part &part : m_parts) {
        part.source = part.source.adjusted(-8, -6, 8, 6).toAlignedRect();
        part.target = {{right + posterMargin, 0}, part.source.size()};
        right = part.target.right();
    }
    constexpr double narrowest = 480;
    const double width = std::max(narrowest, right - posterMargin);
    m_titleRect = wrappedText(m_title, posterTitleFont(), posterMargin, width);
    m_captionRect = wrappedText(m_caption, boxFont(), m_titleRect.bottom(), width);
    for (Part &part : m_parts) {
        part.target.moveTop(m_captionRect.bottom() + (part.heading.isEmpty() ? 8 : headingHeight));
        m_legendTop = std::max(m_legendTop, part.target.bottom() + posterMargin / 2);
    }
    const double height = m_legendTop + m_legend.paint(nullptr, {}, width);
    m_size = QSizeF(width + 2 * posterMargin, height + posterMargin)
                 .boundedTo({limits::coordinate, limits::coordinate})
                 .toSize();
}

void Poster::addBelow(double height, std::function<void(QPainter &, double width)> paint)
{
    constexpr int narrowest = 760;
    m_charts.emplace_back(m_size.height() - posterMargin / 2, std::move(paint));
    m_size = {std::max(m_size.width(), narrowest),
              m_size.height() + int(height + posterMargin / 2)};
}

Result<void> Poster::save(const QString &path) const
{
    const QString format = QFileInfo(path).suffix().toLower();
    if (format != u"svg" && format != u"png" && format != u"pdf")
        return failure(path, 0, Tr::tr("the name must end in .svg, .png, .pdf or .html"));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == u"png") {
        const Result<QImage> picture = image();
        if (!picture)
            return failure(path, 0, picture.error().message);
        if (!picture->save(&buffer, "PNG"))
            return failure(path, 0, Tr::tr("there is not enough memory for the image"));
    } else if (format == u"svg") {
        buffer.write(svg(QFileInfo(path).absolutePath()));
    } else {
        writePdf(buffer);
    }
    if (const std::optional<SaveFailure> failed = saveFile({path, buffer.data()}))
        return failure(failed->problem);
    return {};
}

Result<QImage> Poster::image() const
{
    const auto fits = [this](qint64 scale, qint64 mostPixels) {
        return std::max(m_size.width(), m_size.height()) * scale <= limits::imageSide
               && m_size.width() * scale * m_size.height() * scale <= mostPixels;
    };
    if (!fits(1, limits::imagePixels)) {
        return failure({}, 0,
                       Tr::tr("%1 x %2 pixels is too large for an image; use SVG or PDF")
                           .arg(m_size.width())
                           .arg(m_size.height()));
    }
    const int scale = fits(2, limits::imagePixels / 8) ? 2 : 1;
    QImage picture(m_size * scale, QImage::Format_RGB32);
    if (picture.isNull())
        return failure({}, 0, Tr::tr("there is not enough memory for the image"));
    picture.setDevicePixelRatio(scale);
    QPainter painter(&picture);
    paint(painter);
    painter.end();
    return picture;
}

void Poster::paint(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, m_size), theme.canvas);
    painter.setPen(theme.text);
    painter.setFont(posterTitleFont());
    painter.drawText(m_titleRect, Qt::TextWordWrap, m_title);
    painter.setPen(theme.muted);
    painter.setFont(boxFont());
    painter.drawText(m_captionRect, Qt::TextWordWrap, m_caption);
    for (const Part &part : m_parts) {
        painter.setPen(theme.muted);
        painter.setFont(boxFont());
        painter.drawText(part.target.topLeft() - QPointF(0, 8), printable(part.heading));
        painter.save();
        painter.translate(part.target.topLeft() - part.source.topLeft());
        part.paint(painter, part.source);
        painter.restore();
    }
    m_legend.paint(&painter, {posterMargin, m_legendTop}, m_size.width() - 2 * posterMargin);
    for (const auto &[top, paintChart] : m_charts) {
        painter.save();
        painter.translate(0, top);
        paintChart(painter, m_size.width());
        painter.restore();
    }
}

QByteArray Poster::svg(const QString &folder) const
{
    QBuffer device;
    QSvgGenerator svg;
    svg.setOutputDevice(&device);
    svg.setResolution(96);
    svg.setSize(m_size);
    svg.setViewBox(QRect({}, m_size));
    // Some versions of Qt write these two unescaped, so they get nothing from a file.
    svg.setTitle(QStringLiteral("Incmap"));
    svg.setDescription({});
    QPainter painter(&svg);
    paint(painter);
    painter.end();

    QString areas;
    for (const Part &part : m_parts) {
        for (const auto &[box, link] : part.links) {
            const QRectF rect = box.translated(part.target.topLeft() - part.source.topLeft());
            const QString area =
                QStringLiteral("<rect x=\"%1\" y=\"%2\" width=\"%3\" height=\"%4\" "
                               "fill-opacity=\"0\"><title>%5</title></rect>")
                    .arg(QString::number(rect.x()), QString::number(rect.y()),
                         QString::number(rect.width()), QString::number(rect.height()),
                         link.tooltip.toHtmlEscaped());
            const QUrl url(link.href);
            const QString href = url.isLocalFile() ? QString::fromLatin1(QUrl::toPercentEncoding(
                                     QDir(folder).relativeFilePath(url.toLocalFile()), "/"))
                                                   : printable(link.href);
            areas += href.isEmpty()
                         ? area + u'\n'
                         : QStringLiteral("<a xlink:href=\"%1\" target=\"_top\">%2</a>\n")
                               .arg(href.toHtmlEscaped(), area);
        }
    }
    QByteArray text = device.data();
    return text.insert(text.lastIndexOf("</svg>"), areas.toUtf8());
}

void Poster::writePdf(QIODevice &device) const
{
    // Readers refuse a page of more than 200 inches.
    constexpr double longestPage = 14'400;
    const double scale = std::min(0.75, longestPage / std::max(m_size.width(), m_size.height()));
    QPdfWriter pdf(&device);
    pdf.setTitle(m_title);
    pdf.setCreator(QStringLiteral("Incmap"));
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize((QSizeF(m_size) * scale).expandedTo({3, 3}), QPageSize::Point, {},
                              QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    painter.setWindow(QRect({}, m_size));
    paint(painter);
}

} // namespace incmap
