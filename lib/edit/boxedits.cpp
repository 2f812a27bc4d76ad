#include "edit/boxedits.h"

#include "base/tr.h"
#include "edit/geometryedits.h"
#include "edit/markup.h"
#include "maps/doxygennames.h"

#include <QSet>

#include <numeric>

namespace incmap {
namespace {

/// Only a map that stores its includes numbers its new boxes: in any other, the reader would take
/// a number for Doxygen's, and draw an include from it.
void giveIds(const EditableMap &map, std::vector<NewArea> &areas)
{
    QSet<QString> taken;
    for (const Area &area : map.map().areas) {
        if (area.id.size() > 0)
            taken.insert(map.file().unescaped(area.id));
    }
    const bool numbered = map.storesIncludes() || map.boxCount() == 0;
    const bool hasIds = numbered || !taken.isEmpty();
    int number = map.unusedNumber();
    int serial = 0;
    for (NewArea &area : areas) {
        QString id = area.value("id");
        const bool isFree = !id.isEmpty() && !taken.contains(id)
                            && nodeNumber(id.toStdString()) == 0 && !id.startsWith(u"Node0");
        // A polygon with neither id nor link may be taken for an edge.
        if (!isFree && !hasIds && area.shape != Shape::Polygon) {
            id = QString();
        } else if (!isFree && numbered) {
            id = numberedId(map, number++);
        } else if (!isFree) {
            do
                id = QStringLiteral("box%1").arg(++serial);
            while (taken.contains(id));
        }
        taken.insert(id);
        area.set("id", id);
    }
}

Result<EditableMap> withBoxes(const EditableMap &map, std::vector<NewArea> areas)
{
    giveIds(map, areas);
    return map.edited(appendAreas(map, areas));
}

/// Copies of some boxes of `from`, with the includes among them if both maps store theirs.
Result<EditableMap> withCopies(const EditableMap &map, const EditableMap &from,
                               std::vector<int> boxes, QPointF offset)
{
    std::ranges::sort(boxes);
    std::vector<NewArea> areas;
    std::map<int, int> copyOf;
    for (const int box : boxes) {
        copyOf[box] = map.boxCount() + int(areas.size());
        NewArea &area = areas.emplace_back(copyOfArea(from, from.box(box)));
        area.coordinates = shifted(area.shape, std::move(area.coordinates), offset);
    }
    std::vector<BoxInclude> includes;
    for (const BoxInclude include : storedIncludes(from)) {
        if (copyOf.contains(include.includer) && copyOf.contains(include.included))
            includes.push_back({copyOf[include.includer], copyOf[include.included]});
    }
    Result<EditableMap> next = withBoxes(map, std::move(areas));
    if (!next || includes.empty() || !next->storesIncludes())
        return next;
    return addIncludes(*next, includes);
}

} // namespace

Result<EditableMap> addBox(const EditableMap &map, const QRectF &bounds)
{
    const QRectF rect = bounds.normalized();
    return withBoxes(map,
                     {{Shape::Rect, {rect.left(), rect.top(), rect.right(), rect.bottom()}, {}}});
}

Result<EditableMap> removeBoxes(const EditableMap &map, const std::vector<int> &boxes)
{
    const MapFile &file = map.file();
    Splices splices;
    QSet<int> gone;
    const QSet<int> chosen(boxes.begin(), boxes.end());
    for (const int box : chosen) {
        splices.push_back(removeElement(file, map.box(box).element));
        gone.insert(map.numberOf(box));
    }
    // Where an id repeats, the edges stay with the box that is left.
    for (int box = 0; box < map.boxCount(); ++box) {
        if (!chosen.contains(box))
            gone.remove(map.numberOf(box));
    }
    for (const auto &[ends, pieces] : edgeAreasOf(map)) {
        if (!gone.contains(ends.first) && !gone.contains(ends.second))
            continue;
        for (const Area *piece : pieces)
            splices.push_back(removeElement(file, piece->element));
    }
    // A file with nothing but a comment is no map.
    if (!map.map().openTag.exists() && map.map().orderEdited
        && splices.size() == map.map().areas.size()) {
        const auto begin = int(file.view().find(orderEditedComment));
        splices.push_back(removeElement(file, {begin, begin + int(orderEditedComment.size())}));
    }
    return map.edited(std::move(splices));
}

QByteArray copyBoxes(const EditableMap &map, const std::vector<int> &boxes)
{
    return EditableMap::open({}, {})
        .and_then([&](const EditableMap &empty) { return withCopies(empty, map, boxes, {}); })
        .map([](const EditableMap &copy) { return copy.text(); })
        .value_or(QByteArray());
}

Result<EditableMap> pasteBoxes(const EditableMap &map, const QByteArray &text, QPointF offset)
{
    const Result<EditableMap> from = EditableMap::open(text, {});
    if (!from || from->boxCount() == 0)
        return map.refusal(Tr::tr("The clipboard holds no boxes."));
    std::vector<int> boxes(from->boxCount());
    std::iota(boxes.begin(), boxes.end(), 0);
    return withCopies(map, *from, std::move(boxes), offset);
}

std::vector<int> orderAfter(OrderStep step, const std::vector<int> &boxes, int count)
{
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    const QSet<int> chosen(boxes.begin(), boxes.end());
    const auto moves = [&chosen](int box) { return chosen.contains(box); };
    const bool backward = step == OrderStep::Later || step == OrderStep::Last;
    if (backward)
        std::ranges::reverse(order);
    if (step == OrderStep::First || step == OrderStep::Last) {
        std::ranges::stable_partition(order, moves);
    } else {
        for (int i = 1; i < count; ++i) {
            if (moves(order[i]) && !moves(order[i - 1]))
                std::swap(order[i], order[i - 1]);
        }
    }
    if (backward)
        std::ranges::reverse(order);
    return order;
}

Result<EditableMap> reorderBoxes(const EditableMap &map, const std::vector<int> &order)
{
    Splices splices;
    for (int place = 0; place < map.boxCount(); ++place) {
        if (order[place] != place) {
            splices.push_back(
                {map.box(place).element, bytesOf(map.file().raw(map.box(order[place]).element))});
        }
    }
    const bool reordered = !splices.empty();
    return map.edited(std::move(splices), reordered);
}

} // namespace incmap
