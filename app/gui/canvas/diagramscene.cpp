#include "gui/canvas/diagramscene.h"

#include "gui/canvas/counts.h"

namespace incmap {
namespace {

using Form = Diagram::Box::Form;

constexpr double arrowLevel = -2;

double levelOf(const Diagram::Box &box)
{
    if (!box.isOpen)
        return 0;
    return box.form == Form::Folder || box.form == Form::Group ? arrowLevel - 1 : arrowLevel + 1;
}

/// They are drawn where the boxes will arrive, so they fade in late.
double opacityOfArrows(double share)
{
    return std::pow(share, 6);
}

} // namespace

DiagramScene::DiagramScene(QObject *parent)
    : QGraphicsScene(parent)
{
    // Every box moves when the layout changes; keeping an index would cost more than it saves.
    setItemIndexMethod(NoIndex);
    for (EdgeLayer *layer :
         {m_resting[0], m_resting[1], m_resting[2], m_resting[3], m_strong, m_pointedAt}) {
        layer->setZValue(arrowLevel);
        addItem(layer);
    }
}

void DiagramScene::setDiagram(Diagram diagram)
{
    m_flagged.clear();
    // From the back, or the scene renumbers its items after each.
    for (; m_items.size() > diagram.boxes.size(); m_items.pop_back())
        delete m_items.back();
    QFont large = boxFont();
    large.setPixelSize(13);
    const std::array fontsByLettering{boxFont(), rootFont(), large};
    for (std::size_t i = 0; i < diagram.boxes.size(); ++i) {
        Diagram::Box &box = diagram.boxes[i];
        if (i == m_items.size())
            addItem(m_items.emplace_back(new BoxItem));
        m_items[i]->setZValue(levelOf(box));
        const QFont &font = fontsByLettering[std::size_t(box.lettering)];
        m_items[i]->setBox(std::move(box), font);
    }
    m_labels.clear();
    for (Diagram::Label &label : diagram.labels) {
        const Diagram::Arrow &owner = diagram.arrows[label.owner];
        m_labels.emplace_back(std::move(label), owner);
    }
    std::array<std::vector<Diagram::Arrow>, 4> byWeight;
    for (Diagram::Arrow &arrow : diagram.arrows)
        byWeight[std::size_t(arrow.weight)].push_back(std::move(arrow));
    for (std::size_t weight = 0; weight < byWeight.size(); ++weight)
        m_resting[weight]->setArrows(std::move(byWeight[weight]));
    m_bands = std::move(diagram.bands);
}

void DiagramScene::setStyling(Styling styling)
{
    const Theme &theme = Theme::current();
    m_flagged.clear();
    for (std::size_t i = 0; i < m_items.size(); ++i) {
        const BoxState &state = styling.boxes[i];
        m_items[i]->setState(state, theme);
        if ((state.selected || state.found || showsChange(state.mark)) && m_items[i]->isVisible()
            && m_items[i]->box().form == Form::File)
            m_flagged.push_back(m_items[i]);
    }
    for (EdgeLayer *layer : m_resting)
        layer->setColours(theme, styling.dims ? 0.6 : 0);
    m_strong->setArrows(std::move(styling.arrows));
    m_strong->setColours(theme);
    m_pointedAt->setArrows(styling.pointedAt ? std::vector{*styling.pointedAt}
                                             : std::vector<Diagram::Arrow>());
    m_pointedAt->setColours(theme);
    update();
    emit restyled();
}

void DiagramScene::setUnderlay(const Underlay &underlay, bool isFaded)
{
    m_underlay = underlay;
    m_isUnderlayFaded = isFaded;
    setSharpPart({}, {});
}

void DiagramScene::setSharpPart(const QRectF &part, const QImage &image)
{
    m_sharpPart = part;
    m_sharpImage = image;
    update();
}

void DiagramScene::tween(const std::vector<QRectF> &from, double share)
{
    m_share = share;
    for (EdgeLayer *layer : m_resting)
        layer->setOpacity(opacityOfArrows(share));
    m_strong->setOpacity(opacityOfArrows(share));
    for (std::size_t i = 0; i < m_items.size(); ++i) {
        const Diagram::Box &box = m_items[i]->box();
        const QRectF start = i < from.size() ? from[i] : QRectF();
        QRectF rect = box.rect;
        if (share < 1 && !start.isNull()) {
            // A file keeps its size, or its label would be laid out anew for each frame.
            if (box.form == Form::Folder || box.form == Form::Group)
                rect.setSize(start.size() + (rect.size() - start.size()) * share);
            rect.moveCenter(start.center() + (box.rect.center() - start.center()) * share);
        }
        m_items[i]->setRect(rect);
        m_items[i]->setOpacity(start.isNull() ? share * share : 1);
    }
    update();
}

int DiagramScene::boxAt(QPointF point, double reach) const
{
    int near = -1;
    int around = -1;
    for (int index = 0; index < std::ssize(m_items); ++index) {
        const BoxItem *item = m_items[index];
        if (!item->isVisible()
            || !item->rect().adjusted(-reach, -reach, reach, reach).contains(point))
            continue;
        const bool isInside = item->rect().contains(point);
        if (item->box().form != Form::File)
            around = isInside ? index : around;
        else if (item->contains(point - item->pos()))
            return index; // As in a browser, the first area wins.
        else if (near < 0 && !isInside)
            near = index;
    }
    return near >= 0 ? near : around;
}

const Diagram::Arrow *DiagramScene::arrowAt(QPointF point, double reach) const
{
    for (const auto &[label, arrow] : m_labels) {
        if (label.rect.contains(point))
            return &arrow;
    }
    for (const EdgeLayer *layer :
         {m_strong, m_resting[3], m_resting[2], m_resting[1], m_resting[0]}) {
        if (const Diagram::Arrow *arrow = layer->arrowAt(point, reach))
            return arrow;
    }
    return nullptr;
}

void DiagramScene::drawBackground(QPainter *painter, const QRectF &exposed)
{
    const Theme &theme = Theme::current();
    painter->fillRect(exposed, theme.canvas);
    if (m_share < 1)
        return;
    for (std::size_t i = 1; i < m_bands.size(); i += 2)
        painter->fillRect(
            QRectF(exposed.left(), m_bands[i].top(), exposed.width(), m_bands[i].height())
                & exposed,
            theme.band);
    if (m_underlay.image.isNull())
        return;
    painter->fillRect(m_underlay.rect, Qt::white);
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->drawImage(m_underlay.rect, m_underlay.image);
    if (!m_sharpImage.isNull())
        painter->drawImage(m_sharpPart, m_sharpImage);
    if (m_isUnderlayFaded)
        painter->fillRect(m_underlay.rect, QColor(255, 255, 255, 90));
}

void DiagramScene::drawForeground(QPainter *painter, const QRectF &exposed)
{
    paintLabels(*painter, exposed);
    paintFlags(*painter);
}

void DiagramScene::paintLabels(QPainter &painter, const QRectF &exposed) const
{
    const Theme &theme = Theme::current();
    const int pointedAt = m_pointedAt->arrows().empty() ? -1 : m_pointedAt->arrows().front().arrow;
    painter.setOpacity(opacityOfArrows(m_share));
    for (const auto &[label, arrow] : m_labels) {
        if (!label.rect.intersects(exposed))
            continue;
        const bool isAlarming = arrow.ink.role == Ink::Role::Danger;
        painter.setBrush(theme.canvas);
        painter.setPen(isAlarming                 ? blend(theme.danger, theme.canvas, 0.4)
                       : arrow.arrow == pointedAt ? theme.text
                                                  : theme.boxBorder);
        painter.drawRoundedRect(label.rect.adjusted(0.5, 0.5, -0.5, -0.5), 8.5, 8.5);
        paintCounts(
            painter,
            label.rect.translated((label.rect.width() - widthOfCounts(label.counts)) / 2, 0),
            label.counts, isAlarming ? theme.danger : theme.muted);
    }
    painter.setOpacity(1);
}

void DiagramScene::paintFlags(QPainter &painter) const
{
    constexpr double smallestBox = 9;
    const QTransform toDevice = painter.worldTransform();
    const Theme &theme = Theme::current();
    painter.save();
    painter.setWorldMatrixEnabled(false);
    for (const BoxItem *item : m_flagged) {
        const QRectF box = toDevice.mapRect(item->rect());
        if (box.height() >= smallestBox)
            continue;
        const BoxState &state = item->state();
        const QColor markColour = colourOf(state.mark, theme);
        QRectF flag(0, 0, std::max(box.width(), 13.0), 13);
        flag.moveCenter(box.center());
        painter.setPen(QPen(state.selected ? theme.text : theme.canvas, 1));
        painter.setBrush(markColour.isValid() ? markColour
                         : state.found        ? theme.found
                                              : theme.accent);
        painter.drawRoundedRect(flag, 4, 4);
        if (markColour.isValid()) {
            painter.setPen(theme.canvas);
            painter.setFont(boxFont());
            painter.drawText(flag, Qt::AlignCenter, item->label().left(1));
        }
    }
    painter.restore();
}

} // namespace incmap
