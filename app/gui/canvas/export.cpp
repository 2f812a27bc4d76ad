#include "gui/canvas/export.h"

#include "base/limits.h"
#include "base/tr.h"
#include "edit/save.h"
#include "report/graphwords.h"
#include "report/words.h"

#include <QBuffer>
#include <QFileInfo>
#include <QFontMetricsF>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace incmap {
namespace {

constexpr double posterMargin = 16;
constexpr double headingHeight = 26;

QString posterTitle(const Document &document)
{
    const AnalyzedGraph &analyzed = *document.analyzed();
    const FileGraph &graph = analyzed.graph();
    const QString name = QStringLiteral("%1 (%2)").arg(graph.title(), kindText(graph.kind));
    return analyzed.change ? QStringLiteral("%1: %2").arg(name, document.opened().title()) : name;
}

/// What the picture shows: the verdict of a comparison, what is lit, and what is left out.
QString posterCaption(const Document &document, int hidden)
{
    QStringList sentences;
    if (const AnalyzedGraph &analyzed = *document.analyzed(); analyzed.change) {
        const Verdict verdict = verdictOf(analyzed);
        sentences << verdict.sentence() << verdict.detail;
    }
    if (const QString &lit = document.spotlight().caption; !sentences.join(u' ').contains(lit))
        sentences << lit;
    if (hidden > 0)
        sentences << Tr::tr("The picture leaves out %n box(es).", nullptr, hidden);
    return sentences.join(u' ').trimmed();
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
    font.setPixelSize(13);
    font.setBold(true);
    return font;
}

} // namespace

Poster::Poster(const Canvas &canvas)
    : m_title(printable(posterTitle(canvas.document())).left(300))
    , m_caption(
          printable(posterCaption(canvas.document(), canvas.graphLayout()->hidden)).left(1000))
    , m_legend(*canvas.graphLayout())
{
    const std::vector<GraphView *> views = canvas.views();
    double right = 0;
    for (const GraphView *view : views) {
        const GraphLayout &graphLayout = *view->graphScene()->graphLayout();
        const QRectF source = graphLayout.bounds.adjusted(-8, -6, 8, 6).toAlignedRect();
        const QRectF target({right + posterMargin, 0}, source.size());
        m_parts.push_back(
            {view->graphScene(),
             graphLayout.side ? printable(canvas.caption(*graphLayout.side)) : QString(), source,
             target});
        right = target.right();
    }
    constexpr double narrowest = 480;
    const double width = std::max(narrowest, right - posterMargin);
    m_titleRect = wrappedText(m_title, posterTitleFont(), posterMargin, width);
    m_captionRect = wrappedText(m_caption, boxFont(), m_titleRect.bottom(), width);
    for (Part &part : m_parts) {
        part.target.moveTop(m_captionRect.bottom() + (views.size() > 1 ? headingHeight : 4));
        m_legendTop = std::max(m_legendTop, part.target.bottom() + posterMargin / 2);
    }
    const double height = m_legendTop + m_legend.paint(nullptr, {}, width);
    m_size = QSizeF(width + 2 * posterMargin, height + posterMargin)
                 .boundedTo({limits::coordinate, limits::coordinate})
                 .toSize();
}

Result<void> Poster::save(const QString &path) const
{
    const QString format = QFileInfo(path).suffix().toLower();
    if (format != u"svg" && format != u"png" && format != u"pdf")
        return failure(path, 0, Tr::tr("the name must end in .svg, .png or .pdf"));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == u"png") {
        const Result<QImage> picture = image();
        if (!picture)
            return failure(path, 0, picture.error().message);
        if (!picture->save(&buffer, "PNG"))
            return failure(path, 0, Tr::tr("there is not enough memory for the image"));
    } else if (format == u"svg") {
        writeSvg(buffer);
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
        return failure(
            {}, 0,
            Tr::tr("%1 x %2 pixels is too large for an image; use the Compact layout, SVG or PDF")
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
    painter.setFont(boxFont());
    painter.drawText(m_captionRect, Qt::TextWordWrap, m_caption);
    for (const Part &part : m_parts) {
        painter.setPen(theme.muted);
        painter.setFont(boxFont());
        painter.drawText(part.target.topLeft() - QPointF(0, 8), part.caption);
        part.scene->setHovered(-1);
        part.scene->render(&painter, part.target, part.source);
    }
    m_legend.paint(&painter, {posterMargin, m_legendTop}, m_size.width() - 2 * posterMargin);
}

void Poster::writeSvg(QIODevice &device) const
{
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
