#include "maps/mapfile.h"

#include "base/limits.h"
#include "base/tr.h"
#include "maps/conflict.h"
#include "maps/coords.h"
#include "maps/filekind.h"
#include "maps/graphvizarea.h"
#include "maps/tagscanner.h"

namespace incmap {
namespace {

Shape shapeNamed(std::string_view name)
{
    name = trimmed(name);
    if (equalsIgnoringCase(name, "poly") || equalsIgnoringCase(name, "polygon"))
        return Shape::Polygon;
    if (equalsIgnoringCase(name, "circle") || equalsIgnoringCase(name, "circ"))
        return Shape::Circle;
    return equalsIgnoringCase(name, "default") ? Shape::Default : Shape::Rect;
}

/// Where an area keeps this attribute; null if it does not.
Span *fieldOf(Area &area, std::string_view attribute)
{
    if (equalsIgnoringCase(attribute, "id"))
        return &area.id;
    if (equalsIgnoringCase(attribute, "alt"))
        return &area.alt;
    if (equalsIgnoringCase(attribute, "href"))
        return &area.href;
    if (equalsIgnoringCase(attribute, "title"))
        return &area.title;
    return equalsIgnoringCase(attribute, "coords") ? &area.coords : nullptr;
}

class MapReader
{
public:
    MapReader(MapFile &file, const QString &name, bool excerpt)
        : m_file(file)
        , m_text(file.view())
        , m_name(name)
        , m_excerpt(excerpt)
    {}

    std::optional<Problem> readMarkup()
    {
        TagScanner tags(m_text);
        Span image;
        bool holdsOtherTags = false;
        while (tags.next()) {
            if (tags.opens("area")) {
                if (std::optional<Problem> problem = readArea(tags))
                    return problem;
                readGraphvizAreas(tags);
            } else if (tags.opens("map")) {
                if (m_file.maps.size() == limits::areas)
                    return problemAt(tags.span(), areaLimitText());
                openMap(tags, image);
            } else if (tags.closes("map")) {
                m_open = false;
            } else if (tags.opens("img")) {
                image = tags.valueSpan("src");
            } else {
                holdsOtherTags |= m_open;
            }
        }
        if (m_excerpt)
            return std::nullopt;
        if (std::optional<Problem> fault = tags.fault(m_name))
            return fault;
        // Tile maps, mind maps and DITA have a <map> too, and must not pass for an empty one.
        if (m_areas == 0 && holdsOtherTags && !m_file.isPage)
            return Problem{m_name, 1, Tr::tr("this is not an image map: its <map> has no <area>")};
        if (m_open && m_file.maps.back().dialect == ImageMap::Dialect::Html) {
            const int line =
                lineAt(m_text, trimmed(m_text).data() + trimmed(m_text).size() - m_text.data());
            return Problem{
                m_name, line,
                Tr::tr("the file is cut short: it ends on line %1 with no </map>").arg(line)};
        }
        return std::nullopt;
    }

    std::optional<Problem> readServerSide()
    {
        m_file.maps.emplace_back().dialect = ImageMap::Dialect::ServerSide;
        for (std::string_view rest = m_text; !rest.empty();) {
            const std::string_view line = trimmed(takeLine(rest));
            std::string_view words = line;
            const std::string_view keyword = takeWord(words);
            if (line.empty() || line.starts_with('#') || equalsIgnoringCase(keyword, "base")
                || equalsIgnoringCase(keyword, "point")) {
                continue;
            }
            Area area;
            area.shape = shapeNamed(keyword);
            area.element = spanOf(line);
            area.href = spanOf(takeWord(words));
            area.coords = spanOf(trimmed(words.substr(0, words.find('"'))));
            const bool known = area.shape != Shape::Rect || equalsIgnoringCase(keyword, "rect");
            const std::string_view list = area.coords.in(m_text);
            const bool complete = area.shape == Shape::Default || countPoints(list) >= 2
                                  || !boundsOf(area.shape, list).isNull();
            if (!known || !complete) {
                const int number = lineAt(m_text, area.element.begin);
                return Problem{
                    m_name, number,
                    Tr::tr("line %1 is cut short, or is not a server-side map entry").arg(number)};
            }
            if (std::optional<Problem> problem = add(area))
                return problem;
        }
        return std::nullopt;
    }

private:
    static std::string_view takeWord(std::string_view &text)
    {
        const std::string_view word = text.substr(0, text.find_first_of(" \t"));
        text = trimmed(text.substr(word.size()));
        return word;
    }

    Span spanOf(std::string_view part) const
    {
        const auto begin = int(part.data() - m_text.data());
        return {begin, begin + int(part.size())};
    }

    void openMap(const TagScanner &tags, Span image)
    {
        ImageMap &map = m_file.maps.emplace_back();
        map.openTag = tags.span();
        map.name = tags.valueSpan("name");
        map.id = tags.valueSpan("id");
        map.image = image;
        const std::string_view inside = m_text.substr(tags.span().end);
        map.orderEdited = trimmed(inside.substr(0, 256)).starts_with(orderEditedComment);
        m_open = !tags.isSelfClosing();
        constexpr std::size_t typicalAreaBytes = 90;
        if (m_file.maps.size() == 1 && !m_file.isPage)
            map.areas.reserve(std::min<std::size_t>(inside.size() / typicalAreaBytes, 4096));
    }

    void readGraphvizAreas(TagScanner &tags)
    {
        int at = tags.span().end;
        for (; m_areas < limits::areas; ++m_areas) {
            const std::optional<Area> area = takeGraphvizArea(m_text, at);
            if (!area)
                break;
            m_file.maps.back().areas.push_back(*area);
        }
        tags.skipTo(at);
    }

    std::optional<Problem> readArea(const TagScanner &tags)
    {
        if (!m_open) {
            ImageMap &map = m_file.maps.emplace_back();
            map.dialect = ImageMap::Dialect::BareAreas;
            map.orderEdited = trimmed(m_text).starts_with(orderEditedComment);
            m_open = true;
        }
        Area area;
        area.element = tags.span();
        Span shape;
        for (const Attribute &attribute : tags.attributes()) {
            Span *value = equalsIgnoringCase(attribute.name, "shape")
                              ? &shape
                              : fieldOf(area, attribute.name);
            // The first of a repeated attribute wins.
            if (value && !value->exists())
                *value = attribute.value;
            else if (attribute.name.front() == '<' && !m_excerpt)
                return unclosed(area);
        }
        // A lost quote swallows the next area without any other sign.
        if (contains(area.coords.in(m_text), "<") && !m_excerpt)
            return unclosed(area);
        area.shape = shapeNamed(shape.in(m_text));
        return add(area);
    }

    std::optional<Problem> add(Area area)
    {
        if (++m_areas > limits::areas)
            return problemAt(area.element, areaLimitText());
        const std::string_view list = area.coords.in(m_text);
        m_points += area.shape == Shape::Polygon ? countPoints(list) : 0;
        if (m_points > limits::points)
            return problemAt(area.element, pointLimitText());
        area.bounds = boundsOf(area.shape, list);
        if (!isWithinLimits(area.bounds))
            return problemAt(area.element, coordinateLimitText());
        m_file.maps.back().areas.push_back(area);
        return std::nullopt;
    }

    Problem unclosed(const Area &area) const
    {
        const int line = lineAt(m_text, area.element.begin);
        return {m_name, line,
                Tr::tr("the <area> on line %1 is cut short: a quote or its \">\" is missing")
                    .arg(line)};
    }

    Problem problemAt(Span at, const QString &message) const
    {
        return {m_name, lineAt(m_text, at.begin), message};
    }

    MapFile &m_file;
    std::string_view m_text;
    const QString &m_name;
    bool m_excerpt;
    bool m_open = false;
    int m_areas = 0;
    qint64 m_points = 0;
};

} // namespace

Result<MapFile> readMapFile(TextFile file, const QString &name, bool excerpt)
{
    MapFile result;
    static_cast<TextFile &>(result) = std::move(file);
    const std::string_view text = result.view();
    const FileKind content = kindOfFile(text);
    const bool isMarkup = content == FileKind::Map || content == FileKind::Page;
    if (!isMarkup && content != FileKind::ServerSideMap && content != FileKind::Empty && !excerpt)
        return failure(refusalOf(text, name));
    if (std::optional<Problem> conflict = conflictIn(text, name))
        return failure(*conflict);

    result.isPage = content == FileKind::Page;
    MapReader reader(result, name, excerpt);
    const std::optional<Problem> problem =
        content == FileKind::ServerSideMap ? reader.readServerSide() : reader.readMarkup();
    if (problem)
        return failure(*problem);
    if (result.maps.empty() && !result.isPage)
        result.maps.emplace_back().dialect = ImageMap::Dialect::BareAreas;
    if (result.brokenAt >= 0) {
        result.warnings.push_back({name, lineAt(text, result.brokenAt),
                                   Tr::tr("not valid UTF-8; the bytes are kept as they are")});
    }
    return result;
}

Result<MapFile> readMapFile(QByteArray bytes, const QString &name, bool excerpt)
{
    return decodeText(std::move(bytes), name).and_then([&](TextFile &&file) {
        return readMapFile(std::move(file), name, excerpt);
    });
}

} // namespace incmap
