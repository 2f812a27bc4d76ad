#include "gui/canvas/boxitem.h"

#include "gui/canvas/boxstamp.h"
#include "gui/canvas/groupboxes.h"

#include <QFontMetricsF>
#include <QPainter>

namespace incmap {

namespace {

constexpr double labelPadding = 4;
constexpr qsizetype longestLabel = 400;

} // namespace

void BoxItem::setBox(Diagram::Box box, const QFont &font)
{
    m_box = std::move(box);
    m_font = font;
    m_texts.clear();
    setVisible(!m_box.rect.isNull());
    setRect(m_box.rect);
}

void BoxItem::setRect(const QRectF &rect)
{
    if (rect.size() != m_size) {
        prepareGeometryChange();
        m_size = rect.size();
        m_texts.clear();
    }
    setPos(rect.topLeft());
}

void BoxItem::setState(const BoxState &state, const Theme &theme)
{
    if (state == m_state && &theme == m_theme)
        return;
    m_state = state;
    m_theme = &theme;
    m_look = lookOf(state, theme);
    update();
}

bool BoxItem::labelFits() const
{
    return lines().join(QString()) == m_box.label;
}

QRectF BoxItem::boundingRect() const
{
    return QRectF(QPointF(), m_size).adjusted(-haloReach, -haloReach, haloReach, haloReach);
}

QPainterPath BoxItem::shape() const
{
    QPainterPath path;
    if (m_box.shape == Shape::Circle) {
        path.addEllipse({QPointF(), m_size});
    } else if (m_box.shape == Shape::Polygon) {
        path.addPolygon(
            QPolygonF(m_box.polygon).translated(-incmap::boundingRect(m_box.polygon).topLeft()));
        path.closeSubpath();
    } else {
        path.addRect({QPointF(), m_size});
    }
    return path;
}

void BoxItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget *widget)
{
    constexpr double smallestText = 4;
    const QRectF box(QPointF(), m_size);
    if (m_box.form != Diagram::Box::Form::File) {
        paintGroupBox(*painter, box, m_box, m_state, *m_theme);
        if (m_state.hasNewDeclarations && !m_box.isOpen)
            paintDeclarationsBadge(*painter, box, *m_theme);
        return;
    }
    if (m_font.pixelSize() * painter->worldTransform().m11() < smallestText) {
        // Far out a border would be all there is to see.
        const bool plain = m_look.fill == m_theme->canvas || !m_state.linked;
        painter->setRenderHint(QPainter::Antialiasing, false);
        painter->fillRect(box, plain ? blend(m_look.border, m_look.text, 0.25) : m_look.fill);
        painter->setRenderHint(QPainter::Antialiasing, true);
        return;
    }
    if (m_box.shape == Shape::Rect) {
        // An export, which has no widget, keeps its shapes.
        (widget ? stampRoundedBox : paintRoundedBox)(*painter, box, m_look);
    } else {
        painter->setPen(m_look.pen());
        painter->setBrush(m_look.fill);
        painter->drawPath(shape());
    }
    if (m_state.direct)
        paintDirectDot(*painter, box, m_look);
    if (!m_state.hollow)
        paintLabel(*painter);
    if (m_state.hasNewDeclarations)
        paintDeclarationsBadge(*painter, box, *m_theme);
}

/// Doxygen wraps a long name in a taller box, and so does this.
QStringList BoxItem::lines() const
{
    const QFontMetricsF metrics(m_font);
    const double width = m_size.width() - labelPadding;
    const auto mostLines =
        std::clamp<qsizetype>(qsizetype(m_size.height() / metrics.height()), 1, 4);
    const QString label = m_box.label.left(longestLabel);
    const double needed = metrics.horizontalAdvance(label);
    const qsizetype count = std::min(mostLines, qsizetype(needed / std::max(1.0, width)) + 1);
    const qsizetype length = (label.size() + count - 1) / count;
    QStringList result;
    for (qsizetype i = 0; i < count; ++i)
        result.append(metrics.elidedText(label.mid(i * length, length), Qt::ElideMiddle, width));
    return result;
}

void BoxItem::paintLabel(QPainter &painter)
{
    const auto layOut = [&](const QStringList &texts) {
        m_texts.clear();
        for (const QString &line : texts) {
            QStaticText &text = m_texts.emplace_back(line);
            text.setTextFormat(Qt::PlainText);
            text.prepare(painter.worldTransform(), m_font);
        }
    };
    if (m_texts.empty()) {
        // Most labels fit, and measuring one first would take as long as laying it out.
        layOut({m_box.label.left(longestLabel)});
        if (m_texts.front().size().width() > m_size.width() - labelPadding)
            layOut(lines());
    }
    painter.setFont(m_font);
    painter.setPen(m_look.text);
    const double lineHeight = m_texts.front().size().height();
    double y = (m_size.height() - lineHeight * double(m_texts.size())) / 2;
    for (const QStaticText &text : m_texts) {
        painter.drawStaticText(
            QPointF((m_size.width() + (m_state.direct ? directDotRoom : 0) - text.size().width())
                        / 2,
                    y),
            text);
        y += lineHeight;
    }
}

} // namespace incmap
