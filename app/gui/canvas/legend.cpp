#include "gui/canvas/legend.h"

#include "base/tr.h"
#include "report/words.h"

#include <QFontMetricsF>

namespace incmap {
namespace {

constexpr QPointF legendPadding(14, 3);

} // namespace

LegendKeys::LegendKeys(const GraphLayout &graphLayout)
{
    const MarkedGraph &marked = *graphLayout.marked;
    const FileGraph &graph = marked.graph;
    if (marked.isComparison) {
        m_keys = {{Tr::tr("added"), {.mark = Mark::Added}, QStringLiteral("+")},
                  {Tr::tr("removed"), {.mark = Mark::Removed}, QStringLiteral("−")},
                  {Tr::tr("included differently"), {.mark = Mark::Rewired}, QStringLiteral("~")}};
    }
    if (std::ranges::count(marked.nodes, Mark::CutOff, &MarkedGraph::NodeInfo::mark) > 0)
        m_keys.push_back({Tr::tr("cut off on one side"), {.mark = Mark::CutOff}});
    if (std::ranges::any_of(graph.nodes, [](const Node &node) {
            return node.name.isEmpty() && !node.hasFile() && !node.superseded;
        }))
        m_keys.push_back({Tr::tr("unnamed header"), {.linked = false}, QStringLiteral("?")});
    else if (!std::ranges::all_of(graph.nodes, &Node::hasFile))
        m_keys.push_back({Tr::tr("no page"), {.linked = false}});
    if (marked.deadLinkCount() > 0)
        m_keys.push_back({Tr::tr("dead link"), {.linked = false}, QStringLiteral("!")});
    if (std::ranges::any_of(graph.nodes, &Node::external))
        m_keys.push_back({Tr::tr("external"), {.external = true}});
    bool anyTruncated = false;
    for (int node = 0; node < graph.size(); ++node)
        anyTruncated = anyTruncated || graphLayout.isTruncated(node);
    if (anyTruncated)
        m_keys.push_back({Tr::tr("truncated"), {.truncated = true}});
    if (!std::ranges::all_of(graph.edges, &Edge::certain)
        || !std::ranges::all_of(marked.edges, &MarkedGraph::EdgeInfo::certain))
        m_keys.push_back({Tr::tr("likely include"), {}, {}, Qt::DashLine});
    if (!graphLayout.bridges.empty())
        m_keys.push_back({Tr::tr("through hidden boxes"), {}, {}, Qt::DotLine});
    constexpr qsizetype mostDirectories = 10;
    for (int i = 0; i < std::min(graphLayout.directories.size(), mostDirectories); ++i)
        m_keys.push_back({printable(graphLayout.directories[i].right(60)), {.directory = i}});
}

QStringList LegendKeys::texts() const
{
    QStringList result;
    for (const Key &key : m_keys)
        result.append(key.text);
    return result;
}

double LegendKeys::paint(QPainter *painter, QPointF corner, double width) const
{
    constexpr double lineHeight = 20;
    constexpr QSizeF swatch(22, 14);
    constexpr double gap = 6;
    const Theme &theme = Theme::current();
    const QFontMetricsF metrics(boxFont());
    QPointF at;
    for (const Key &key : m_keys) {
        const double length = swatch.width() + gap + metrics.horizontalAdvance(key.text);
        if (at.x() > 0 && at.x() + length > width)
            at = {0, at.y() + lineHeight};
        const QRectF box(corner + at + QPointF(0, 3), swatch);
        at.rx() = std::round(at.x() + length + 3 * gap);
        if (!painter)
            continue;
        painter->setFont(boxFont());
        if (key.edge == Qt::NoPen) {
            const BoxLook look = lookOf(key.box, theme);
            paintRoundedBox(*painter, box, look);
            painter->setPen(look.text);
            painter->drawText(box, Qt::AlignCenter, key.sign);
        } else {
            painter->setPen(QPen(theme.muted, 1.4, key.edge, Qt::FlatCap));
            painter->drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
        }
        painter->setPen(theme.muted);
        painter->drawText(QPointF(box.right() + gap, box.center().y() + metrics.capHeight() / 2),
                          key.text);
    }
    return m_keys.empty() ? 0 : at.y() + lineHeight;
}

Legend::Legend(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(Tr::tr("Legend"));
    // One line is always kept, so that the canvas has its final size before it is arranged.
    setMinimumHeight(26);
}

void Legend::setKeys(LegendKeys keys)
{
    m_keys = std::move(keys);
    setAccessibleDescription(m_keys.texts().join(QLatin1String(", ")));
    updateGeometry();
    update();
}

int Legend::heightForWidth(int width) const
{
    return int(m_keys.paint(nullptr, {}, width - 2 * legendPadding.x()) + 2 * legendPadding.y());
}

void Legend::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    m_keys.paint(&painter, legendPadding, width() - 2 * legendPadding.x());
}

} // namespace incmap
