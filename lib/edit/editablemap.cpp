#include "edit/editablemap.h"

#include "base/tr.h"
#include "doxygen/areas.h"
#include "edit/markup.h"
#include "graph/rows.h"
#include "maps/doxygennames.h"

#include <map>

namespace incmap {
namespace {

std::vector<int> numbersInOrder(const MapTopology &topology)
{
    std::vector<int> numbers;
    for (const Box &box : topology.boxes) {
        if (box.number > 0 && box.area >= 0)
            numbers.push_back(box.number);
    }
    return numbers;
}

bool orderMisleads(const MapTopology &before, const MapTopology &after, bool reordered)
{
    if (after.orderEdited || after.boxes.empty())
        return false;
    // A gap in the numbers reads as a graph that Doxygen cut short.
    if (after.drawnEdges)
        return after.truncated && !before.truncated;
    const std::vector<int> numbers = numbersInOrder(after);
    if (!numbers.empty())
        return before.drawnEdges || numbers != numbersInOrder(before);
    // With no numbers, the boxes are matched to the pages' include lists by position.
    return before.root >= 0 && after.root >= 0
           && (reordered || before.boxes.size() != after.boxes.size());
}

/// The includes of a file that has only a listing may be unknown. The reader trusts the pages for
/// the rest of the graph if the box numbered after that file lies too high to be its child.
int listingsAboveTheirNext(const EditableMap &map)
{
    std::map<int, const Area *> byNumber;
    for (int box = 0; box < map.boxCount(); ++box)
        byNumber.emplace(map.numberOf(box), &map.box(box));
    return int(std::ranges::count_if(byNumber, [&](const auto &entry) {
        const auto next = byNumber.find(entry.first + 1);
        return next != byNumber.end()
               && next->second->bounds.center().y()
                      > entry.second->bounds.center().y() + rowTolerance
               && parseLink(map.file().raw(entry.second->href)).isListing;
    }));
}

bool rowsMislead(const EditableMap &before, const EditableMap &after)
{
    const bool moved = !std::ranges::equal(before.topology().boxes, after.topology().boxes, {},
                                           &Box::rect, &Box::rect);
    return moved && after.boxCount() > 0 && !after.storesIncludes() && !after.topology().orderEdited
           && listingsAboveTheirNext(after) < listingsAboveTheirNext(before);
}

Splice disownOrder(const MapFile &file, const ImageMap &map)
{
    const QByteArray comment = bytesOf(orderEditedComment);
    const QByteArray lineEnd = lineEndOf(file);
    if (!map.openTag.exists())
        return insertion(0, comment + lineEnd);
    const bool endsLine = file.view().substr(map.openTag.end).starts_with(viewOf(lineEnd));
    return insertion(map.openTag.end, endsLine ? lineEnd + comment : comment);
}

} // namespace

EditableMap::EditableMap(std::shared_ptr<const Origin> origin, MapFile file, int highestNumber)
    : m_origin(std::move(origin))
{
    State state{std::move(file), {}, {}, highestNumber};
    const ImageMap &map = state.file.maps[m_origin->index];
    state.topology = topologyOfMap(state.file, map, m_origin->kind, false);
    for (const Box &box : state.topology.boxes) {
        state.highestNumber = std::max(state.highestNumber, box.number);
        if (box.area >= 0)
            state.boxes.push_back(box.area);
    }
    for (const Area &area : map.areas) {
        const auto [parent, child] = edgeEnds(state.file.raw(area.id));
        state.highestNumber = std::max({state.highestNumber, parent, child});
    }
    m_state = std::make_shared<const State>(std::move(state));
}

Result<EditableMap> EditableMap::open(const QByteArray &bytes, const QString &name, GraphKind kind,
                                      int index)
{
    Result<MapFile> file = readMapFile(bytes, name);
    if (!file)
        return failure(file.error());
    if (index < 0 || index >= int(file->maps.size()))
        return failure(name, 0, Tr::tr("this file holds no map to edit"));
    auto origin = std::make_shared<const Origin>(Origin{bytes, file->text, name, kind, index});
    return EditableMap(std::move(origin), std::move(*file), 0);
}

Result<QByteArray> EditableMap::fileBytes() const
{
    return text() == m_origin->text ? m_origin->bytes : packText(file(), fileName());
}

int EditableMap::boxOfArea(int area) const
{
    const std::vector<int> &boxes = m_state->boxes;
    const auto found = std::ranges::lower_bound(boxes, area);
    return found != boxes.end() && *found == area ? int(found - boxes.begin()) : -1;
}

int EditableMap::numberOf(int box) const
{
    return nodeNumber(file().raw(this->box(box).id));
}

Result<EditableMap> EditableMap::with(Splices splices) const
{
    if (splices.empty())
        return *this;
    const TextFile &current = file();
    TextFile next = current;
    next.text = spliced(text(), std::move(splices));
    next.brokenAt = -1;
    Result<MapFile> read = readMapFile(std::move(next), fileName());
    if (!read || read->maps.size() != file().maps.size()) {
        const QString reason = Tr::tr("The map could not be read again after this edit.");
        return refusal(read ? reason : reason + u' ' + read.error().message);
    }
    return EditableMap(m_origin, std::move(*read), m_state->highestNumber);
}

Result<EditableMap> EditableMap::edited(Splices splices, bool reordered) const
{
    return with(std::move(splices)).and_then([&](const EditableMap &next) -> Result<EditableMap> {
        const bool misleads =
            orderMisleads(topology(), next.topology(), reordered) || rowsMislead(*this, next);
        if (next.isServerSide() || !misleads)
            return next;
        return next.with({disownOrder(next.file(), next.map())});
    });
}

tl::unexpected<Problem> EditableMap::refusal(const QString &reason) const
{
    return failure(fileName(), 0, reason);
}

bool isReadBackByDoxygen(const MapFile &file, const ImageMap &map, GraphKind kind)
{
    if (file.isPage || map.dialect == ImageMap::Dialect::ServerSide)
        return false;
    return kind == GraphKind::Includes || kind == GraphKind::IncludedBy
           || std::ranges::any_of(map.areas, [&file](const Area &area) {
                  return parseLink(file.raw(area.href)).fromRoot;
              });
}

QByteArray emptyMapText(const QString &name)
{
    const QByteArray value = escapedValue(MapFile(), name);
    return "<map id=\"" + value + "\" name=\"" + value + "\">\n</map>\n";
}

} // namespace incmap
