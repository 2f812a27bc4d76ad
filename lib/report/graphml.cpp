#include "report/graphml.h"

#include "report/projecttext.h"
#include "report/words.h"

#include <QXmlStreamWriter>

namespace incmap {
namespace {

class GraphMl
{
public:
    /// Its name, what it belongs to, and its type.
    using Key = std::array<const char *, 3>;
    using Data = std::initializer_list<std::pair<const char *, QString>>;

    explicit GraphMl(std::initializer_list<Key> keys)
    {
        m_xml.setAutoFormatting(true);
        m_xml.writeStartDocument();
        open("graphml", {{"xmlns", QStringLiteral("http://graphml.graphdrawing.org/xmlns")}});
        for (const auto &[key, owner, type] : keys) {
            add("key", {{"id", QLatin1String(key)},
                        {"for", QLatin1String(owner)},
                        {"attr.name", QLatin1String(key)},
                        {"attr.type", QLatin1String(type)}});
        }
    }

    void open(const char *element, Data attributes, Data data = {})
    {
        m_xml.writeStartElement(QLatin1String(element));
        for (const auto &[key, value] : attributes)
            m_xml.writeAttribute(QLatin1String(key), value);
        for (const auto &[key, value] : data) {
            if (value.isEmpty())
                continue;
            open("data", {{"key", QLatin1String(key)}});
            m_xml.writeCharacters(printable(value));
            close();
        }
    }

    void close() { m_xml.writeEndElement(); }

    void add(const char *element, Data attributes, Data data = {})
    {
        open(element, attributes, data);
        close();
    }

    QByteArray finish()
    {
        m_xml.writeEndDocument();
        return m_bytes;
    }

private:
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

QString booleanText(bool value)
{
    return value ? QStringLiteral("true") : QStringLiteral("false");
}

} // namespace

QByteArray graphMlOf(const std::vector<FileGraph> &graphs)
{
    GraphMl xml({{"root", "graph", "string"},
                 {"name", "node", "string"},
                 {"href", "node", "string"},
                 {"certain", "edge", "boolean"}});
    for (std::size_t index = 0; index < graphs.size(); ++index) {
        const FileGraph &graph = graphs[index];
        // Node ids must be unique across the whole document.
        const auto id = [index](int node) { return QStringLiteral("g%1n%2").arg(index).arg(node); };
        xml.open(
            "graph",
            {{"id", QStringLiteral("g%1").arg(index)}, {"edgedefault", QStringLiteral("directed")}},
            {{"root", graph.name}});
        for (int node = 0; node < graph.size(); ++node)
            xml.add("node", {{"id", id(node)}},
                    {{"name", graph.nodes[node].name}, {"href", graph.nodes[node].href}});
        for (const Edge &edge : graph.edges)
            xml.add("edge",
                    {{"source", id(graph.includer(edge))}, {"target", id(graph.included(edge))}},
                    {{"certain", booleanText(edge.certain)}});
        xml.close();
    }
    return xml.finish();
}

QByteArray graphMlOf(const IncludeGraph &graph)
{
    GraphMl xml({{"name", "node", "string"},
                 {"outside", "node", "boolean"},
                 {"complete", "node", "boolean"},
                 {"certain", "edge", "boolean"},
                 {"conditional", "edge", "boolean"},
                 {"count", "edge", "int"}});
    const OrderedGraph ordered(graph);
    xml.open("graph",
             {{"id", QStringLiteral("includes")}, {"edgedefault", QStringLiteral("directed")}});
    for (const FileId id : ordered.files) {
        const File &file = graph.files[id];
        xml.add("node", {{"id", ordered.idOf(id)}},
                {{"name", file.path},
                 {"outside", booleanText(!file.isProject())},
                 {"complete", booleanText(file.isProject() && file.hidesNothing())}});
    }
    for (const auto &[from, include] : ordered.includes) {
        xml.add("edge", {{"source", ordered.idOf(from)}, {"target", ordered.idOf(include->to)}},
                {{"certain", booleanText(include->certain)},
                 {"conditional", booleanText(include->isConditional())},
                 {"count", QString::number(include->count)}});
    }
    return xml.finish();
}

} // namespace incmap
