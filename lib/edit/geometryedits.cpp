#include "edit/geometryedits.h"

#include "base/tr.h"
#include "edit/markup.h"
#include "edit/ribbons.h"
#include "maps/coords.h"

#include <QRegularExpression>

namespace incmap {
namespace {

std::vector<double> coordinatesAt(const MapFile &file, const Area &area, const QRectF &bounds)
{
    std::vector<double> n = coordinatesOf(file, area);
    if (area.shape != Shape::Rect)
        return shifted(area.shape, std::move(n), bounds.center() - area.bounds.center());
    if (n.size() < 4)
        return {bounds.left(), bounds.top(), bounds.right(), bounds.bottom()};
    // Corners that were written the other way round stay so.
    const auto assign = [&n](int axis, double low, double high) {
        const bool swapped = n[axis] > n[axis + 2];
        n[axis] = swapped ? high : low;
        n[axis + 2] = swapped ? low : high;
    };
    assign(0, bounds.left(), bounds.right());
    assign(1, bounds.top(), bounds.bottom());
    return n;
}

Splices followBoxes(const MapFile &file, const std::vector<const Area *> &pieces,
                    const BoxMove &parent, const BoxMove &child, const Points &curve)
{
    std::vector<Points> ribbons;
    if (curve.size() >= 4) {
        ribbons = {ribbonAlong(curve)};
    } else if (parent.from == parent.to && child.from == child.to) {
        return {};
    } else if (canBend(parent, child)) {
        for (const Area *piece : pieces)
            ribbons.push_back(pointsOf(file.raw(piece->coords)));
        ribbons = bentRibbons(std::move(ribbons), parent, child);
    } else {
        ribbons = {straightRibbon(parent.to, child.to)};
    }
    Splices splices;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (i < ribbons.size())
            append(splices, setCoordinates(file, *pieces[i], flattened(ribbons[i])));
        else
            splices.push_back(removeElement(file, pieces[i]->element));
    }
    return splices;
}

Result<EditableMap> withCoordinates(const EditableMap &map,
                                    const std::map<int, std::vector<double>> &coordinates,
                                    const BoxCurves &curves)
{
    Splices splices;
    std::vector<BoxMove> moves;
    std::map<int, int> boxByNumber;
    for (int box = 0; box < map.boxCount(); ++box) {
        moves.push_back({map.box(box).bounds, map.box(box).bounds});
        boxByNumber.emplace(map.numberOf(box), box);
    }
    for (const auto &[box, numbers] : coordinates) {
        append(splices, setCoordinates(map.file(), map.box(box), numbers));
        moves[box].to = boundsOf(map.box(box).shape, viewOf(coordinatesText(numbers)));
    }
    for (const auto &[ends, pieces] : edgeAreasOf(map)) {
        const auto parent = boxByNumber.find(ends.first);
        const auto child = boxByNumber.find(ends.second);
        if (parent == boxByNumber.end() || child == boxByNumber.end())
            continue;
        const auto curve = curves.find({parent->second, child->second});
        append(splices, followBoxes(map.file(), pieces, moves[parent->second], moves[child->second],
                                    curve == curves.end() ? Points() : curve->second));
    }
    return map.edited(std::move(splices));
}

} // namespace

Result<EditableMap> placeBoxes(const EditableMap &map, const std::map<int, QRectF> &bounds,
                               const BoxCurves &curves)
{
    std::map<int, std::vector<double>> coordinates;
    for (const auto &[box, rect] : bounds)
        coordinates[box] = coordinatesAt(map.file(), map.box(box), rect.normalized());
    return withCoordinates(map, coordinates, curves);
}

Result<EditableMap> moveBoxes(const EditableMap &map, const std::vector<int> &boxes, QPointF offset)
{
    std::map<int, std::vector<double>> coordinates;
    for (const int box : boxes) {
        const Area &area = map.box(box);
        coordinates[box] = shifted(area.shape, coordinatesOf(map.file(), area), offset);
    }
    return withCoordinates(map, coordinates, {});
}

Result<EditableMap> setBoxCoordinates(const EditableMap &map, int box, const QString &list)
{
    static const QRegularExpression separators(QStringLiteral("[,;\\s]+"));
    std::vector<double> numbers;
    for (const QString &word : list.split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(word.toDouble(&isNumber));
        if (!isNumber || !qIsFinite(numbers.back()))
            return map.refusal(Tr::tr("\"%1\" is not a number.").arg(word));
    }
    const Area &area = map.box(box);
    const std::size_t count = numbers.size();
    if (area.shape == Shape::Rect && count != 4)
        return map.refusal(Tr::tr("A rectangle takes four numbers: left, top, right, bottom."));
    if (area.shape == Shape::Circle && count != 3)
        return map.refusal(Tr::tr("A circle takes three numbers: x, y, radius."));
    if (area.shape == Shape::Polygon && (count < 6 || count % 2 != 0))
        return map.refusal(Tr::tr("A polygon takes x and y for each of three or more corners."));
    if (map.isServerSide() && count != coordinatesOf(map.file(), area).size())
        return map.refusal(Tr::tr("A shape in a server-side map keeps its number of points."));
    return withCoordinates(map, {{box, numbers}}, {});
}

std::vector<double> shifted(Shape shape, std::vector<double> coordinates, QPointF offset)
{
    const std::size_t most = shape == Shape::Rect ? 4 : shape == Shape::Circle ? 2 : SIZE_MAX;
    for (std::size_t i = 0; i < std::min(most, coordinates.size()); ++i)
        coordinates[i] += i % 2 == 0 ? offset.x() : offset.y();
    return coordinates;
}

} // namespace incmap
