#include "edit/propertyedits.h"

#include "base/tr.h"
#include "edit/geometryedits.h"
#include "edit/markup.h"
#include "maps/doxygennames.h"

#include <array>

namespace incmap {
namespace {

Splices writeOrRemove(const MapFile &file, Span tag, std::string_view name, const QString &value)
{
    return value.isEmpty() ? removeAttribute(file, tag, name)
                           : Splices{setAttribute(file, tag, name, value)};
}

Result<EditableMap> withId(const EditableMap &map, int box, const QString &id)
{
    const MapFile &file = map.file();
    const int oldNumber = map.numberOf(box);
    const int number = nodeNumber(id.toStdString());
    if (std::ranges::any_of(id, [](QChar c) { return c.isSpace(); }))
        return map.refusal(Tr::tr("An id cannot hold spaces."));
    // The reader takes these ids for a promise that every include has an edge area.
    if (id.startsWith(u"Node0") && !map.storesIncludes())
        return map.refusal(
            Tr::tr("Ids such as Node000002 are for maps that store their includes."));

    bool taken = false;
    bool oldNumberStays = false;
    for (int other = 0; other < map.boxCount(); ++other) {
        if (other == box)
            continue;
        taken |= (!id.isEmpty() && file.unescaped(map.box(other).id) == id)
                 || (number > 0 && map.numberOf(other) == number);
        oldNumberStays |= map.numberOf(other) == oldNumber;
    }
    bool hasEdges = false;
    for (const auto &entry : edgeAreasOf(map)) {
        const auto [parent, child] = entry.first;
        taken |= number != oldNumber && (parent == number || child == number);
        hasEdges |= !oldNumberStays && (parent == oldNumber || child == oldNumber);
    }
    if (taken)
        return map.refusal(Tr::tr("The id \"%1\" is in use.").arg(id));
    if (hasEdges && number == 0)
        return map.refusal(Tr::tr("A box with includes needs an id such as node2."));
    Splices splices = writeOrRemove(file, map.box(box).element, "id", id);
    if (hasEdges && number != oldNumber)
        append(splices, renumberEdges(map, oldNumber, number));
    return map.edited(std::move(splices));
}

Result<EditableMap> withField(const EditableMap &map, int box, BoxField field, const QString &value)
{
    const MapFile &file = map.file();
    const Area &area = map.box(box);
    switch (field) {
    case BoxField::Href:
        if (!map.isServerSide())
            return map.edited(writeOrRemove(file, area.element, "href", value));
        if (value.isEmpty())
            return map.refusal(Tr::tr("Every entry of a server-side map needs a link."));
        return map.edited({{area.href, serverSideWord(file, value)}});
    case BoxField::Title:
        return map.edited({setAttribute(file, area.element, "title", value)});
    case BoxField::Alt:
        return map.edited({setAttribute(file, area.element, "alt", value)});
    case BoxField::Id:
        return withId(map, box, value);
    case BoxField::Coordinates:
        break;
    }
    return setBoxCoordinates(map, box, value);
}

} // namespace

QString fieldOf(const EditableMap &map, int box, BoxField field)
{
    const Area &area = map.box(box);
    const std::array spans{area.href, area.title, area.alt, area.id, area.coords};
    return map.file().unescaped(spans[std::size_t(field)]);
}

bool hasField(const EditableMap &map, BoxField field)
{
    return !map.isServerSide() || field == BoxField::Href || field == BoxField::Coordinates;
}

Result<EditableMap> setField(const EditableMap &map, int box, BoxField field, const QString &value)
{
    if (value == fieldOf(map, box, field))
        return map;
    if (!hasField(map, field))
        return map.refusal(Tr::tr("A server-side map has only links and coordinates."));
    Result<EditableMap> next = withField(map, box, field, value);
    if (next && next->boxCount() != map.boxCount())
        return map.refusal(Tr::tr("With that value the box would be read as an edge."));
    return next;
}

QString mapNameOf(const EditableMap &map)
{
    return map.file().unescaped(map.map().name.exists() ? map.map().name : map.map().id);
}

Result<EditableMap> setMapName(const EditableMap &map, const QString &name)
{
    const MapFile &file = map.file();
    const ImageMap &tag = map.map();
    const QString old = mapNameOf(map);
    if (name == old)
        return map;
    if (!tag.openTag.exists())
        return map.refusal(Tr::tr("This map has no <map> tag to hold a name."));
    if (name.isEmpty())
        return map.refusal(Tr::tr("A map needs a name."));
    Splices splices;
    const bool idIsName = tag.id.exists() && file.unescaped(tag.id) == old;
    if (idIsName)
        splices.push_back(setAttribute(file, tag.openTag, "id", name));
    if (tag.name.exists() || !idIsName)
        splices.push_back(setAttribute(file, tag.openTag, "name", name));
    for (TagScanner tags(file.view()); tags.next();) {
        if (file.unescaped(tags.valueSpan("usemap")) == u'#' + old)
            splices.push_back(setAttribute(file, tags.span(), "usemap", u'#' + name));
    }
    return map.edited(std::move(splices));
}

} // namespace incmap
