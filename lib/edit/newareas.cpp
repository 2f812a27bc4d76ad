#include "edit/newareas.h"

#include "edit/markup.h"

#include <array>

namespace incmap {
namespace {

struct AreaStyle
{
    QByteArray tag = "area";
    QByteArrayList order = {"shape", "id", "href", "target", "title", "alt", "coords"};
    QByteArray close = "/>";
    QByteArray separator; ///< What stands before each area.
    char quote = '"';
    bool upperNames = false;
    bool hasTitle = true;
    bool hasAlt = true;
};

/// The box with the most attributes shows the most of the style.
const Area *modelArea(const EditableMap &map)
{
    const Area *best = nullptr;
    const auto count = [](const Area &a) {
        return int(a.id.exists()) + 2 * int(a.href.exists()) + int(a.title.exists())
               + int(a.alt.exists());
    };
    for (int box = 0; box < map.boxCount(); ++box) {
        if (!best || count(map.box(box)) >= count(*best))
            best = &map.box(box);
    }
    return best;
}

void takeOrder(const TagScanner &tag, AreaStyle &style)
{
    QByteArrayList order;
    for (const Attribute &attribute : tag.attributes())
        order.append(bytesOf(attribute.name).toLower());
    qsizetype after = -1;
    for (const QByteArray &name : std::as_const(style.order)) {
        if (order.contains(name))
            after = order.indexOf(name);
        else
            order.insert(++after, name);
    }
    style.order = order;
}

AreaStyle styleOf(const EditableMap &map, bool forDoxygen)
{
    const MapFile &file = map.file();
    AreaStyle style;
    style.separator = lineEndOf(file);
    const Area *model = modelArea(map);
    if (!model || map.isServerSide())
        return style;
    const TagScanner tag = tagAt(file, model->element);
    takeOrder(tag, style);
    style.hasTitle = forDoxygen && model->title.exists();
    style.hasAlt = model->alt.exists();
    if (!tag.isSelfClosing())
        style.close = ">";
    else if (file.raw(model->element).ends_with(" />"))
        style.close = " />";
    if (forDoxygen)
        return style;

    style.tag = bytesOf(tag.name());
    if (!tag.attributes().empty()) {
        const Attribute &first = tag.attributes().front();
        style.upperNames = first.name.front() != toLower(first.name.front());
        style.quote = first.quote;
    }
    const int begin = model->element.begin;
    const std::string_view indent = file.raw({lineStart(file.view(), begin), begin});
    style.separator = trimmed(indent).empty() ? style.separator + bytesOf(indent) : QByteArray();
    return style;
}

QByteArray shapeWord(Shape shape)
{
    constexpr std::array names{"rect", "circle", "poly", "default"};
    return names[std::size_t(shape)];
}

QByteArray serverSideLine(const MapFile &file, const NewArea &area)
{
    const QByteArray href = serverSideWord(file, area.value("href"));
    QByteArray line = shapeWord(area.shape) + ' ' + (href.isEmpty() ? "#" : href);
    for (std::size_t i = 0; i < area.coordinates.size(); ++i)
        line += (i % 2 == 0 ? ' ' : ',') + coordinatesText({area.coordinates[i]});
    return line;
}

QByteArray markupLine(const MapFile &file, NewArea area, const AreaStyle &style)
{
    area.set("shape", QString::fromLatin1(shapeWord(area.shape)));
    area.set("coords", QString::fromLatin1(coordinatesText(area.coordinates)));
    // An untitled polygon with no id would be taken for an edge.
    if (style.hasTitle && area.value("title").isNull()
        && (area.shape != Shape::Polygon || !area.value("id").isEmpty())) {
        area.set("title", QStringLiteral(" "));
    }
    if (style.hasAlt && area.value("alt").isNull())
        area.set("alt", QLatin1String(""));
    std::ranges::stable_sort(area.attributes, {}, [&style](const auto &attribute) {
        const qsizetype place = style.order.indexOf(attribute.first);
        return place < 0 ? style.order.size() : place;
    });

    QByteArray line = '<' + style.tag;
    for (const auto &[name, value] : area.attributes) {

        const QByteArray escaped = escapedValue(file, value, style.quote);
        line += ' ' + (style.upperNames ? name.toUpper() : name) + '=';
        line += style.quote == 0 ? quotedIfNeeded(escaped) : style.quote + escaped + style.quote;
    }
    const bool slashWouldJoinValue = style.quote == 0 && style.close == "/>";
    return line + (slashWouldJoinValue ? " />" : style.close);
}

/// Before a default area, which would hide whatever follows it. -1 if there is nothing to follow.
int endOfLastArea(const EditableMap &map)
{
    const std::vector<Area> &areas = map.map().areas;
    const auto last = std::find_if(areas.rbegin(), areas.rend(), [&map](const Area &area) {
        return area.shape != Shape::Default || map.isServerSide();
    });
    if (last == areas.rend())
        return -1;
    // A comment or an end tag on the same line belongs to the area before it.
    std::string_view rest = map.file().view().substr(last->element.end);
    std::string_view line = takeLine(rest);
    const auto size = int(line.size());
    line = trimmed(line);
    takePrefix(line, "</area>");
    const bool onlyRemark =
        line.empty() || (line.starts_with("<!--") && line.find("-->") == line.size() - 3);
    return last->element.end + (onlyRemark ? size : 0);
}

} // namespace

QString NewArea::value(const QByteArray &name) const
{
    const auto found = std::ranges::find(attributes, name, &std::pair<QByteArray, QString>::first);
    return found == attributes.end() ? QString() : found->second;
}

void NewArea::set(const QByteArray &name, const QString &value)
{
    std::erase_if(attributes, [&name](const auto &attribute) { return attribute.first == name; });
    if (!value.isNull())
        attributes.emplace_back(name, value);
}

NewArea copyOfArea(const EditableMap &map, const Area &area)
{
    const MapFile &file = map.file();
    NewArea copy{area.shape, coordinatesOf(file, area), {}};
    if (map.isServerSide()) {
        copy.set("href", file.unescaped(area.href));
        return copy;
    }
    const TagScanner tag = tagAt(file, area.element);
    for (const Attribute &attribute : tag.attributes()) {
        const QByteArray name = bytesOf(attribute.name).toLower();
        if (name != "shape" && name != "coords" && copy.value(name).isNull()) {
            const QString value = file.unescaped(attribute.value);
            copy.set(name, value.isEmpty() ? QLatin1String("") : value);
        }
    }
    return copy;
}

Splices appendAreas(const EditableMap &map, const std::vector<NewArea> &areas)
{
    if (areas.empty())
        return {};
    const MapFile &file = map.file();
    const Span openTag = map.map().openTag;
    const bool forDoxygen = isReadBackByDoxygen(file, map.map(), map.topology().kind);
    const AreaStyle style = styleOf(map, forDoxygen);
    QByteArray text;
    for (const NewArea &area : areas) {
        text += style.separator
                + (map.isServerSide() ? serverSideLine(file, area) : markupLine(file, area, style));
    }

    int at = endOfLastArea(map);
    if (at < 0 && !openTag.exists()) {
        const std::vector<Area> &defaults = map.map().areas;
        at = defaults.empty() ? int(file.text.size()) : defaults.front().element.begin;
        if (lineStart(file.view(), at) == at)
            text.remove(0, style.separator.size());
        return {insertion(at, text + style.separator)};
    }
    if (at < 0 && tagAt(file, openTag).isSelfClosing())
        return {{{openTag.end - 2, openTag.end}, '>' + text + style.separator + "</map>"}};
    if (at < 0 && map.map().orderEdited)
        at = int(file.view().find(orderEditedComment, openTag.end) + orderEditedComment.size());
    at = at < 0 ? openTag.end : at;
    // Doxygen copies whole lines, so </map> must not share the last one.
    const bool endsLine = at == file.text.size() || file.text[at] == '\n' || file.text[at] == '\r';
    return {insertion(
        at, endsLine || (!forDoxygen && map.boxCount() > 0) ? text : text + style.separator)};
}

} // namespace incmap
