#include "maps/graphvizgraph.h"

#include "base/limits.h"
#include "base/tr.h"
#include "maps/conflict.h"
#include "maps/coords.h"
#include "maps/filekind.h"
#include "maps/tagscanner.h"

#include <QHash>
#include <QLineF>

namespace incmap {
namespace {

class SvgReader
{
public:
    explicit SvgReader(const TextFile &file)
        : m_file(file)
        , m_tags(file.view())
    {}

    Result<GraphvizGraph> read(const QString &name)
    {
        bool closed = false;
        while (m_tags.next()) {
            closed = m_tags.closes("svg");
            if (m_tags.opens("g") && !m_tags.isSelfClosing())
                openGroup();
            else if (m_tags.closes("g"))
                closeGroup();
            else if (!m_tags.isClosing())
                readElement();
            if (m_depth > limits::nesting)
                return past(name,
                            Tr::tr("nested too deeply: the limit is %1").arg(limits::nesting));
            if (m_picture.nodes.size() + m_arrows.size() > limits::areas)
                return past(name, areaLimitText());
            if (m_points > limits::points)
                return past(name, pointLimitText());
        }
        if (std::optional<Problem> fault = m_tags.fault(name))
            return failure(*fault);
        if (!closed) {
            return failure(name, lineAt(m_file.view(), m_file.view().size()),
                           Tr::tr("the file is cut short: it has no </svg>"));
        }
        if (m_picture.nodes.empty())
            return failure(name, 0, Tr::tr("this SVG holds no Graphviz nodes"));
        // A minifier drops the titles, which alone say what each edge joins.
        if (!joinEdges() || (m_arrows.empty() && m_picture.nodes.size() > 1 && m_byTitle.isEmpty()))
            return failure(name, 0,
                           Tr::tr("this SVG has lost the titles that say what its edges join"));
        if (!toPixels())
            return failure(name, 0, coordinateLimitText());
        return std::move(m_picture);
    }

private:
    enum class Inside { Nothing, Node, Edge };

    struct Arrow
    {
        QString title;
        Points curve;
        Points head;
    };

    tl::unexpected<Problem> past(const QString &name, const QString &limit) const
    {
        return failure(name, lineAt(m_file.view(), m_tags.span().begin), limit);
    }

    void openGroup()
    {
        ++m_depth;
        if (m_inside != Inside::Nothing) {
            if (m_inside == Inside::Node)
                m_picture.nodes.back().truncated |= hasRedStroke();
            return;
        }
        if (m_tags.hasClass("node")) {
            m_picture.nodes.emplace_back().id = m_file.unescaped(m_tags.value("id"));
            m_picture.nodes.back().truncated = hasRedStroke();
            m_inside = Inside::Node;
        } else if (m_tags.hasClass("edge")) {
            m_arrows.emplace_back();
            m_inside = Inside::Edge;
        } else if (m_tags.hasClass("graph")) {
            const std::string_view transform = m_tags.value("transform");
            const std::size_t at = transform.find("translate(");
            const Points shift = pointsIn(transform.substr(std::min(at, transform.size())));
            if (!shift.isEmpty())
                m_translation = shift.first();
        }
        m_insideDepth = m_depth;
    }

    void closeGroup()
    {
        if (m_depth == m_insideDepth)
            m_inside = Inside::Nothing;
        m_depth = std::max(0, m_depth - 1);
    }

    void readElement()
    {
        if (m_inside == Inside::Node) {
            readNodePart(m_picture.nodes.back());
        } else if (m_inside == Inside::Edge) {
            if (m_tags.is("title"))
                m_arrows.back().title = m_file.unescaped(m_tags.textAfter());
            else if (m_tags.is("path") && m_arrows.back().curve.isEmpty())
                m_arrows.back().curve = pathPoints();
            else if (m_tags.is("polygon"))
                m_arrows.back().head = pointsIn(m_tags.value("points"));
        } else if (m_tags.is("title") && m_picture.nodes.empty() && m_picture.name.isEmpty()) {
            m_picture.name = m_file.unescaped(m_tags.textAfter());
        }
    }

    void readNodePart(GraphvizGraph::Node &node)
    {
        if (m_tags.is("title")) {
            m_byTitle.insert(m_file.unescaped(m_tags.textAfter()), int(m_picture.nodes.size()) - 1);
        } else if (m_tags.is("a")) {
            const Span href = m_tags.attribute("href") ? m_tags.valueSpan("href")
                                                       : m_tags.valueSpan("xlink:href");
            node.href = m_file.attributeBytes(href);
            node.title = m_file.unescaped(m_tags.value("xlink:title"));
        } else if (m_tags.is("text")) {
            node.label += m_file.unescaped(m_tags.textAfter());
        } else if (m_tags.is("ellipse")) {
            const QPointF centre(number("cx"), number("cy"));
            const QPointF radii(number("rx"), number("ry"));
            node.rect |= QRectF(centre - radii, centre + radii);
        } else if (m_tags.is("polygon") || m_tags.is("path")) {
            const Points points =
                m_tags.is("path") ? pathPoints() : pointsIn(m_tags.value("points"));
            node.rect |= boundingRect(points);
            node.truncated |= hasRedStroke();
        }
    }

    bool hasRedStroke() const
    {
        const std::string_view stroke = m_tags.value("stroke");
        return stroke == "red" || equalsIgnoringCase(stroke, "#ff0000")
               || equalsIgnoringCase(stroke, "#f00")
               || contains(m_tags.value("style"), "stroke:red");
    }

    double number(std::string_view attribute) const
    {
        std::string_view text = m_tags.value(attribute);
        double value = 0;
        takeCoordinate(text, value);
        return value;
    }

    /// Empty once the file is past the limit.
    Points pointsIn(std::string_view list)
    {
        m_points += countPoints(list);
        return m_points > limits::points ? Points() : pointsOf(list);
    }

    Points pathPoints()
    {
        std::string path(m_tags.value("d"));
        // Graphviz writes absolute points only. What a minifier made of them is left unread.
        if (path.find_first_of("mlhvcsqtaHVSQTA") != std::string::npos)
            return {};
        std::replace_if(path.begin(), path.end(), isLetter, ' ');
        return pointsIn(path);
    }

    bool joinEdges()
    {
        for (Arrow &arrow : m_arrows) {
            const qsizetype split = arrow.title.indexOf(QLatin1String("->"));
            const int parent = m_byTitle.value(arrow.title.left(split), -1);
            const int child = m_byTitle.value(arrow.title.mid(split + 2), -1);
            if (split < 0 || m_byTitle.isEmpty())
                return false;
            if (parent < 0 || child < 0)
                continue;
            if (arrow.curve.size() % 3 != 1 || arrow.curve.size() < 4) {
                arrow.curve.clear();
            } else if (arrow.head.size() >= 3) {
                const QPointF tip = arrow.head[1];
                const bool back = QLineF(tip, arrow.curve.first()).length()
                                  < QLineF(tip, arrow.curve.last()).length();
                (back ? arrow.curve.first() : arrow.curve.last()) = tip;
            }
            m_picture.edges.push_back({parent, child, std::move(arrow.curve)});
        }
        return true;
    }

    bool toPixels()
    {
        // An interactive SVG has lost its translation. Graphviz pads the drawing by 4 pt.
        if (!m_translation) {
            double top = 0;
            for (const GraphvizGraph::Node &node : m_picture.nodes)
                top = std::min(top, node.rect.top());
            m_translation = QPointF(4, 4 - top);
        }
        constexpr double pixelsPerPoint = 96.0 / 72.0;
        const auto toPixel = [shift = *m_translation](QPointF point) {
            return (point + shift) * pixelsPerPoint;
        };
        bool fits = true;
        for (GraphvizGraph::Node &node : m_picture.nodes) {
            if (node.rect.isNull())
                continue;
            const QRectF rect(toPixel(node.rect.topLeft()), toPixel(node.rect.bottomRight()));
            fits = fits && isWithinLimits(rect);
            if (fits)
                node.rect = QRectF(rect.topLeft().toPoint(), rect.bottomRight().toPoint());
        }
        for (GraphvizGraph::Edge &edge : m_picture.edges) {
            std::ranges::transform(edge.curve, edge.curve.begin(), toPixel);
            fits = fits && isWithinLimits(boundingRect(edge.curve));
        }
        return fits;
    }

    const TextFile &m_file;
    TagScanner m_tags;
    GraphvizGraph m_picture;
    std::vector<Arrow> m_arrows;
    QHash<QString, int> m_byTitle;
    std::optional<QPointF> m_translation;
    Inside m_inside = Inside::Nothing;
    int m_depth = 0;
    int m_insideDepth = 0;
    qint64 m_points = 0;
};

} // namespace

Result<GraphvizGraph> readSvgPicture(const TextFile &file, const QString &name)
{
    if (kindOfFile(file.view()) != FileKind::Svg)
        return failure(refusalOf(file.view(), name));
    if (std::optional<Problem> conflict = conflictIn(file.view(), name))
        return failure(*conflict);
    return SvgReader(file).read(name);
}

} // namespace incmap
