#include "gui/canvas/legend.h"

#include "base/tr.h"
#include "report/graphwords.h"
#include "report/words.h"

#include <QFontMetricsF>
#include <QMouseEvent>
#include <QPainter>

#include <map>

namespace incmap {
namespace {

constexpr int oneLine = 26;
constexpr QPointF legendPadding(14, 3);

} // namespace

LegendKeys::LegendKeys(const GraphLayout &graphLayout)
{
    addMarks(graphLayout);
    addFolders(graphLayout);
    addKindsOfBox(graphLayout);
    addKindsOfEdge(graphLayout);
}

void LegendKeys::addMarks(const GraphLayout &graphLayout)
{
    for (const auto &[mark, text] :
         {std::pair(Mark::Added, Tr::tr("added")), std::pair(Mark::Removed, Tr::tr("removed")),
          std::pair(Mark::Edited, Tr::tr("its own includes changed")),
          std::pair(Mark::CutOff, Tr::tr("cut off on one side"))}) {
        if (std::ranges::count(graphLayout.marked->nodes, mark, &MarkedGraph::NodeInfo::mark) > 0
            || std::ranges::count(graphLayout.marked->edges, mark, &MarkedGraph::EdgeInfo::mark)
                   > 0)
            m_keys.push_back({text, {.mark = mark}, withMark(mark, {}).trimmed()});
    }
}

void LegendKeys::addFolders(const GraphLayout &graphLayout)
{
    std::map<QString, int> used;
    bool hasOthers = false;
    for (int node = 0; node < int(graphLayout.folderOf.size()); ++node) {
        if (!graphLayout.holds(node) || node == graphLayout.graph().root
            || !graphLayout.graph().nodes[node].hasFile()
            || showsChange(graphLayout.marked->nodes[node].mark))
            continue;
        if (const int colour = graphLayout.folderOf[node]; colour >= 0)
            used.emplace(graphLayout.folders.folderOf(colour), colour);
        else
            hasOthers = true;
    }
    const bool recedes = graphLayout.marked->isComparison;
    for (const auto &[folder, colour] : used)
        m_keys.push_back({printable(folder.section(u'/', -3).right(40)) + u'/',
                          {.recedes = recedes, .folder = colour}});
    if (hasOthers && !used.empty())
        m_keys.push_back({Tr::tr("other folders"), {.recedes = recedes}});
}

void LegendKeys::addKindsOfBox(const GraphLayout &graphLayout)
{
    const FileGraph &graph = graphLayout.graph();
    const auto showsAny = [&](const auto &passes) {
        for (int node = 0; node < graph.size(); ++node) {
            if (graphLayout.shows(node) && passes(node))
                return true;
        }
        return false;
    };
    if (showsAny([&](int node) {
            return graph.nodes[node].name.isEmpty() && !graph.nodes[node].hasFile();
        }))
        m_keys.push_back({Tr::tr("unnamed header"), {.linked = false}, QStringLiteral("?")});
    else if (showsAny([&](int node) {
                 return !graph.nodes[node].isLinked() && !graphLayout.stackAround(node);
             }))
        m_keys.push_back({Tr::tr("outside header"), {.linked = false}});
    if (graphLayout.marked->deadLinkCount() > 0)
        m_keys.push_back({Tr::tr("dead link"), {.linked = false}, QStringLiteral("!")});
    if (showsAny([&](int node) { return graph.nodes[node].external; }))
        m_keys.push_back({Tr::tr("in other docs"), {.external = true}});
    if (showsAny([&](int node) { return graphLayout.isTruncated(node); }))
        m_keys.push_back({Tr::tr("cut short by Doxygen"), {.truncated = true}});
    if (!graphLayout.direct.empty())
        m_keys.push_back({graph.kind == GraphKind::IncludedBy ? Tr::tr("direct includer")
                                                              : Tr::tr("direct include"),
                          {.direct = true}});
    if (std::ranges::any_of(graphLayout.stacks, [](const auto &stack) {
            return !stack.isOpen && stack.key != stripKey;
        }))
        m_keys.push_back({Tr::tr("stack of several files"), {}, {}, Key::Stack});
}

void LegendKeys::addKindsOfEdge(const GraphLayout &graphLayout)
{
    const bool breaksRule =
        std::ranges::any_of(graphLayout.marked->edges, &MarkedGraph::EdgeInfo::breaksRule);
    if (std::ranges::any_of(graphLayout.structure.arrows,
                            [](const auto &arrow) { return arrow.info.closesCycle; }))
        m_keys.push_back(
            {breaksRule ? Tr::tr("closes a cycle or breaks a rule") : Tr::tr("closes a cycle"),
             {},
             {},
             Key::Edge,
             Qt::SolidLine,
             &Theme::danger});
    if (std::ranges::any_of(graphLayout.marked->nodes, &MarkedGraph::NodeInfo::breaksRule))
        m_keys.push_back({Tr::tr("breaks a rule"), {}, QStringLiteral("!"), Key::Cell});
    if (!std::ranges::all_of(graphLayout.graph().edges, &Edge::certain)
        || !std::ranges::all_of(graphLayout.marked->edges, &MarkedGraph::EdgeInfo::certain))
        m_keys.push_back({Tr::tr("likely include"), {}, {}, Key::Edge, Qt::DashLine});
    if (!graphLayout.bridges.empty())
        m_keys.push_back({Tr::tr("through hidden boxes"), {}, {}, Key::Edge, Qt::DotLine});
}

void LegendKeys::paintSwatch(QPainter &painter, const Key &key, const QRectF &box)
{
    const Theme &theme = Theme::current();
    if (key.form == Key::Edge) {
        painter.setPen(
            QPen(key.colour ? theme.*key.colour : theme.muted, 1.4, key.style, Qt::FlatCap));
        painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
        return;
    }
    if (key.box.hasNewDeclarations)
        paintDeclarationsBadge(painter, box.translated(-haloReach - 1, haloReach), theme);
    if (key.form >= Key::Text || key.box.hasNewDeclarations)
        return;
    const BoxLook look = key.form == Key::Cell
                             ? BoxLook{theme.dangerFill, theme.danger, theme.danger, {}}
                             : lookOf(key.box, theme);
    (key.form == Key::Stack ? paintStackedBox : paintRoundedBox)(painter, box, look);
    if (key.box.direct)
        paintDirectDot(painter, box, look);
    painter.setPen(look.text);
    painter.drawText(box, Qt::AlignCenter, key.sign);
}

LegendKeys LegendKeys::withDeclarations(bool isShown) &&
{
    if (isShown)
        m_keys.insert(
            std::ranges::find(m_keys, Mark::None, [](const Key &key) { return key.box.mark; }),
            {Tr::tr("declarations changed"), {.hasNewDeclarations = true}});
    return std::move(*this);
}

QStringList LegendKeys::texts() const
{
    QStringList result;
    for (const Key &key : m_keys)
        result.append(key.text);
    return result;
}

double LegendKeys::paint(QPainter *painter, QPointF corner, double width, QRectF *link) const
{
    constexpr double lineHeight = 20;
    constexpr QSizeF swatch(18, 14);
    constexpr double gap = 6;
    const Theme &theme = Theme::current();
    const QFontMetricsF metrics(boxFont());
    QPointF at;
    for (const Key &key : m_keys) {
        if (key.isForWindow && !link)
            continue;
        const double room = key.form >= Key::Text ? 0 : swatch.width() + gap;
        const QString text = metrics.elidedText(key.text, Qt::ElideMiddle, width - room);
        const double length = room + metrics.horizontalAdvance(text);
        if (at.x() > 0 && at.x() + length > width)
            at = {0, at.y() + lineHeight};
        const QRectF box(corner + at + QPointF(0, 3), swatch);
        if (key.form == Key::Link)
            *link = {corner + at, QSizeF(length, lineHeight)};
        at.rx() = std::round(at.x() + length + 2.5 * gap);
        if (!painter)
            continue;
        painter->setFont(boxFont());
        paintSwatch(*painter, key, box);
        painter->setPen(key.form == Key::Link ? theme.accent : theme.muted);
        painter->drawText(QPointF(box.left() + room, box.center().y() + metrics.capHeight() / 2),
                          text);
    }
    return m_keys.empty() ? 0 : at.y() + lineHeight;
}

Legend::Legend(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(Tr::tr("Legend"));
    setMouseTracking(true);
    // One line is always kept, so that the canvas has its final size before it is arranged.
    setKeys({});
}

void Legend::setKeys(LegendKeys keys, bool keepsHeight)
{
    m_leastHeight = keepsHeight ? oneLine + 20 : oneLine;
    m_keys = std::move(keys);
    setAccessibleDescription(m_keys.texts().join(QLatin1String(", ")));
    takeRoom();
    update();
}

void Legend::takeRoom()
{
    m_link = {};
    const double height =
        m_keys.paint(nullptr, legendPadding, width() - 2 * legendPadding.x(), &m_link);
    setFixedHeight(std::max(m_leastHeight, int(height + 2 * legendPadding.y())));
}

void Legend::resizeEvent(QResizeEvent * /*event*/)
{
    takeRoom();
}

void Legend::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(m_link.contains(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void Legend::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && m_link.contains(event->position()))
        emit linkClicked();
}

void Legend::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    m_keys.paint(&painter, legendPadding, width() - 2 * legendPadding.x(), &m_link);
}

} // namespace incmap
