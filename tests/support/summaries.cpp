#include "support/summaries.h"

namespace incmap::test {
namespace {

QStringList inOrder(QStringList lines)
{
    lines.sort();
    return lines;
}

QString includeText(const QString &from, const QString &to, const QJsonValue &edge)
{
    return from + '>' + to + (edge["certain"].toBool() ? "" : "?");
}

} // namespace

QStringList includesIn(const QJsonValue &map)
{
    QHash<QString, QString> names;
    for (const QJsonValue node : map["nodes"].toArray())
        names[node["id"].toString()] = node["name"].toString("_");
    QStringList lines;
    for (const QJsonValue edge : map["edges"].toArray())
        lines << includeText(names[edge["from"].toString()], names[edge["to"].toString()], edge);
    return inOrder(lines);
}

QStringList includesShown(const QStringList &arguments)
{
    return includesIn(jsonOf(QStringList{"show"} + arguments).value("maps")[0]);
}

QStringList includesOfDocs(const QString &docs)
{
    QStringList lines;
    for (const QJsonValue edge : jsonOf({"graph", docs}).value("includes").toArray())
        lines << includeText(edge["from"].toString(), edge["to"].toString(), edge);
    return inOrder(lines);
}

QStringList causesIn(const QJsonObject &diff)
{
    QStringList lines;
    for (const auto &[sign, word] : {std::pair("+", "added"), std::pair("-", "removed")}) {
        for (const QJsonValue file : diff[QString("files_") + word].toArray())
            lines << sign + file.toString()
                         + (diff["files_likely"].toArray().contains(file) ? "?" : "");
        for (const QJsonValue edge : diff[QString("includes_") + word].toArray())
            lines << sign + includeText(edge["from"].toString(), edge["to"].toString(), edge);
    }
    for (const QJsonValue move : diff["files_moved"].toArray())
        lines << move["from"].toString() + "=>" + move["to"].toString();
    return inOrder(lines);
}

QStringList causesBetween(const QString &before, const QString &after)
{
    return causesIn(jsonOf({"diff", before, after}));
}

QStringList includesOf(const Project &project)
{
    QStringList lines;
    for (const auto &[from, includes] : project.asKeyValueRange()) {
        for (const QString &to : includes)
            lines << from + '>' + to;
    }
    return inOrder(lines);
}

QStringList trueCauses(const Project &before, const Project &after)
{
    const QStringList was = before.keys() + includesOf(before);
    const QStringList is = after.keys() + includesOf(after);
    QStringList lines;
    for (const QString &line : was + is) {
        if (was.contains(line) != is.contains(line))
            lines << (is.contains(line) ? '+' : '-') + line;
    }
    return inOrder(lines);
}

QJsonObject jsonOf(const QStringList &arguments)
{
    return cli(arguments + QStringList{"--format", "json"}).json();
}

QStringList words(const QString &text)
{
    return inOrder(text.split(' ', Qt::SkipEmptyParts));
}

} // namespace incmap::test
