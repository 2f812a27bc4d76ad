#include "gui/canvas/stackitem.h"

#include "report/graphwords.h"

#include <QPainter>

namespace incmap {

StackItem::StackItem(const MarkedGraph &marked, const StructureLayout::Stack &stack)
    : m_stack(stack)
{
    if (stack.key == stripKey)
        m_lines = stripLinesOf(marked, stack.nodes, stack.isOpen);
    else
        m_lines = {{{stack.isOpen ? QString::number(stack.nodes.size())
                                  : markedLabelOf(marked, stack.nodes.front())}}};
    setZValue(stack.isOpen ? -0.5 : 0);
}

QString StackItem::text() const
{
    QStringList texts;
    for (const TextLine &line : m_lines) {
        for (const TextRun &run : line)
            texts.append(run.text);
    }
    if (!isFrame())
        texts.append(stackBadgeOf(m_stack.nodes));
    return texts.join(QLatin1String(", "));
}

void StackItem::setState(const BoxState &state)
{
    m_state = state;
    update();
}

QRectF StackItem::boundingRect() const
{
    return m_stack.rect.adjusted(-haloReach, -haloReach, haloReach, haloReach);
}

void StackItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                      QWidget * /*widget*/)
{
    constexpr double smallestZoom = 0.33;
    const bool withText = painter->worldTransform().m11() >= smallestZoom;
    painter->setFont(boxFont());
    if (isFrame())
        paintFrame(*painter, withText);
    else
        paintClosed(*painter, withText);
}

void StackItem::paintClosed(QPainter &painter, bool withText) const
{
    const Theme &theme = Theme::current();
    const BoxLook look = lookOf(m_state, theme);
    const QRectF &rect = m_stack.rect;
    if (!withText) {
        painter.fillRect(rect, look.border);
        return;
    }
    paintStackedBox(painter, rect, look);
    if (m_state.direct)
        paintDirectDot(painter, rect, look);

    QRectF badge({}, stackBadgeSizeOf(m_stack.nodes));
    badge.moveTopRight(rect.topRight() + QPointF(-7, 3));
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.fill == theme.canvas ? theme.unlinkedFill : theme.canvas);
    painter.drawRoundedRect(badge, 8, 8);
    painter.setPen(look.text);
    painter.drawText(badge, Qt::AlignCenter, stackBadgeOf(m_stack.nodes));
    QRectF label = rect.adjusted(boxPadding + (m_state.direct ? directDotRoom : 0), 0, 0, 0);
    label.setRight(badge.left());
    painter.drawText(
        label, Qt::AlignVCenter,
        QFontMetricsF(boxFont()).elidedText(m_lines[0][0].text, Qt::ElideMiddle, label.width()));
}

void StackItem::paintFrame(QPainter &painter, bool withText) const
{
    const Theme &theme = Theme::current();
    const bool standsOut =
        m_state.hovered || (!m_stack.isOpen && (m_state.lit || m_state.selected));
    const QColor halo = m_state.found && !m_stack.isOpen ? lookOf(m_state, theme).halo : QColor();
    paintRoundedBox(painter, m_stack.rect,
                    {theme.band, standsOut ? theme.muted : theme.line, {}, halo});
    if (!withText)
        return;
    if (m_stack.key != stripKey) {
        const QRectF gutter(m_stack.rect.topLeft(), QSizeF(stackGutter, m_stack.rect.height()));
        paintChevron(painter, {gutter.center().x(), gutter.top() + 15}, true, theme.muted);
        QFont small = boxFont();
        small.setPixelSize(m_stack.nodes.size() < 100 ? 11 : 9);
        painter.setFont(small);
        if (gutter.height() > 2 * boxHeight)
            painter.drawText(gutter.adjusted(0, 24, 0, 0), Qt::AlignHCenter, m_lines[0][0].text);
        return;
    }
    QPointF at = m_stack.rect.topLeft() + QPointF(0, 3);
    paintChevron(painter, at + QPointF(13, stripLineHeight / 2), m_stack.isOpen, theme.muted);
    const QFontMetricsF metrics(boxFont());
    for (const TextLine &line : m_lines) {
        at.setX(m_stack.rect.left() + 24);
        for (const TextRun &run : line) {
            const QRectF room(at, QPointF(m_stack.rect.right(), at.y() + stripLineHeight));
            painter.setPen(run.mark == Mark::None ? theme.muted : colourOf(run.mark, theme));
            painter.drawText(room, Qt::AlignVCenter,
                             metrics.elidedText(run.text, Qt::ElideRight, room.width()));
            at.rx() += metrics.horizontalAdvance(run.text) + stripRunGap;
        }
        at.ry() += stripLineHeight;
    }
}

void paintChevron(QPainter &painter, QPointF centre, bool isOpen, const QColor &colour)
{
    const QPointF along = isOpen ? QPointF(0, 1.8) : QPointF(1.8, 0);
    const QPointF across = QPointF(along.y(), along.x()) * 2;
    const std::array points{centre - along + across, centre + along, centre - along - across};
    painter.setPen(QPen(colour, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.data(), int(points.size()));
}

} // namespace incmap
