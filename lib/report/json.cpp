#include "report/json.h"

#include "report/words.h"

#include <QJsonDocument>

#include <array>

namespace incmap {
namespace {

QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QString kindName(GraphKind kind)
{
    constexpr std::array names{"includes", "included-by", "other", "unknown"};
    return QLatin1String(names[std::size_t(kind)]);
}

QString evidenceName(Evidence evidence)
{
    constexpr std::array names{"map", "picture", "pages", "order"};
    return QLatin1String(names[std::size_t(evidence)]);
}

QJsonObject object(std::initializer_list<std::pair<const char *, QJsonValue>> fields)
{
    QJsonObject result;
    for (const auto &[key, value] : fields)
        result.insert(QLatin1String(key), value);
    return result;
}

/// Writes an object whose arrays have one element to a line, without building it whole.
class JsonLines
{
public:
    void field(const char *key, const QJsonValue &value) { open(key) += toJsonText(value); }

    template<typename List, typename Convert>
    void array(const char *key, const List &list, const Convert &convert)
    {
        open(key) += '[';
        const char *separator = "\n  ";
        for (const auto &element : list) {
            const QJsonValue value = convert(element);
            if (!value.isUndefined())
                m_text.append(std::exchange(separator, ",\n  ")).append(toJsonText(value));
        }
        m_text += ']';
    }

    QByteArray finish() { return m_text + '}'; }

private:
    QByteArray &open(const char *key)
    {
        return m_text.append(m_text.isEmpty() ? "{\"" : ",\n \"").append(key).append("\": ");
    }

    QByteArray m_text;
};

QJsonArray namesOf(const std::vector<MapChange::Box> &boxes, bool likelyOnly = false)
{
    QJsonArray names;
    for (const MapChange::Box &box : boxes) {
        if (!likelyOnly || !box.certain)
            names.append(orNull(box.name));
    }
    return names;
}

QJsonValue mapChangeJson(const MapChange &map)
{
    if (map.status == MapChange::Status::Identical)
        return QJsonValue::Undefined;
    constexpr std::array statuses{"", "layout-only", "changed", "added", "removed"};
    QJsonArray rewired;
    for (const MapChange::Rewiring &box : map.rewired) {
        rewired.append(object({{"certain", box.certain},
                               {"from", orNull(box.from.value_or(QString()))},
                               {"name", orNull(box.name)},
                               {"to", orNull(box.to.value_or(QString()))}}));
    }
    return object({{"added", namesOf(map.added)},
                   {"added_likely", namesOf(map.added, true)},
                   {"cut_off", namesOf(map.cutOff)},
                   {"kind", kindName(map.kind)},
                   {"name", orNull(map.name)},
                   {"partial", map.partial},
                   {"removed", namesOf(map.removed)},
                   {"removed_likely", namesOf(map.removed, true)},
                   {"rewired", rewired},
                   {"status", QLatin1String(statuses[std::size_t(map.status)])}});
}

QJsonObject chainJson(const Graph &graph, const Chain &chain)
{
    QJsonArray files{orNull(graph.nodes[graph.root].name)};
    bool certain = true;
    for (const int edge : chain) {
        files.append(orNull(graph.nodes[graph.edges[edge].child].name));
        certain = certain && graph.edges[edge].certain;
    }
    return object({{"files", files}, {"certain", certain}});
}

} // namespace

QByteArray toJsonText(const QJsonValue &value)
{
    const QByteArray text =
        value.isObject()
            ? QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact)
            : QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
    // Qt leaves DEL, the C1 controls and the marks that reorder a line as they are.
    const bool isPlain =
        std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x7F; });
    return isPlain ? text : printable(QString::fromUtf8(text)).toUtf8();
}

QJsonArray problemsJson(const std::vector<Problem> &problems)
{
    QJsonArray array;
    for (const Problem &problem : problems)
        array.append(
            object({{"file", problem.file}, {"line", problem.line}, {"message", problem.message}}));
    return array;
}

QByteArray graphJson(const Graph &graph)
{
    JsonLines json;
    json.field("file", graph.file);
    json.field("name", orNull(graph.name));
    json.field("kind", kindName(graph.kind));
    json.field("root", graph.root < 0 ? QJsonValue() : graph.nodes[graph.root].id);
    json.field("exact", isExact(graph));
    json.field("partial", graph.partial);
    json.array("nodes", graph.nodes, [](const Node &node) {
        const QRectF &r = node.rect;
        return object({{"external", node.external},
                       {"href", orNull(node.href)},
                       {"id", node.id},
                       {"name", orNull(node.name)},
                       {"rect", r.isNull() ? QJsonValue()
                                           : QJsonArray{r.left(), r.top(), r.right(), r.bottom()}},
                       {"truncated", node.truncated}});
    });
    json.array("edges", graph.edges, [&graph](const Edge &edge) {
        return object({{"certain", edge.certain},
                       {"from", graph.nodes[graph.includer(edge)].id},
                       {"source", evidenceName(edge.evidence)},
                       {"to", graph.nodes[graph.included(edge)].id}});
    });
    return json.finish();
}

QByteArray diffJson(const ReleaseDiff &diff)
{
    const auto fileName = [](const LoneFile &file) { return file.name; };
    const auto include = [](const IncludeChange &change) {
        return object({{"certain", change.certain},
                       {"from", change.from},
                       {"graphs", change.graphs},
                       {"to", change.to}});
    };
    std::vector<LoneFile> likely;
    for (const std::vector<LoneFile> &files : diff.loneFiles)
        std::ranges::copy_if(files, std::back_inserter(likely),
                             [](const LoneFile &f) { return !f.certain; });

    JsonLines json;
    json.field("format", jsonFormat);
    json.array("files_added", diff.loneFiles[After], fileName);
    json.array("files_removed", diff.loneFiles[Before], fileName);
    json.array("files_likely", likely, fileName);
    json.array("files_moved", diff.moves, [](const ReleaseDiff::Move &move) {
        return object({{"from", move.from}, {"to", move.to}});
    });
    json.array("includes_added", diff.includeChanges[After], include);
    json.array("includes_removed", diff.includeChanges[Before], include);
    json.array("cycles_added", diff.cycles[After], &QJsonArray::fromStringList);
    json.array("cycles_removed", diff.cycles[Before], &QJsonArray::fromStringList);
    json.array("transitive", diff.growth, [](const ReleaseDiff::Growth &file) {
        return object(
            {{"after", file.counts[After]}, {"before", file.counts[Before]}, {"name", file.name}});
    });
    json.field("problems", problemsJson(diff.problems()));
    json.array("maps", diff.maps, mapChangeJson);
    return json.finish() + '\n';
}

QJsonObject reasonsJson(const Graph &graph, int node, const QString &header)
{
    const Reasons reasons = node < 0 ? Reasons() : reasonsFor(graph, node);
    QJsonArray others;
    for (const Chain &chain : reasons.others)
        others.append(chainJson(graph, chain));
    return object({{"format", jsonFormat},
                   {"from", orNull(graph.name)},
                   {"kind", kindName(graph.kind)},
                   {"header", node < 0 ? header : orNull(graph.nodes[node].name)},
                   {"included", node >= 0},
                   {"exact", isExact(graph)},
                   {"chain", reasons.isReached ? chainJson(graph, reasons.shortest) : QJsonValue()},
                   {"others", others},
                   {"other_count", reasons.otherCount}});
}

} // namespace incmap
