#include "report/data/costdata.h"

#include "report/data/csv.h"
#include "report/data/jsonlines.h"

namespace incmap {

QString costCsv(const CostData &data)
{
    const Costs &costs = data.costs;
    const IncludeGraph &graph = data.release.graph;
    const auto nameOf = [&graph](FileId id) { return csvText(graph.files[id].path); };
    const auto shareOf = [&costs](qint64 saves) {
        return QString::number(costs.total == 0 ? 0 : double(saves) / double(costs.total), 'f', 4);
    };
    TableRows rows{QStringLiteral("kind from to saves share rebuilds pulls_in line").split(u' ')};
    for (const Costs::OfInclude &cost : costs.includes) {
        const int line = graph.find(cost.from, cost.to)->line;
        rows.push_back({QStringLiteral("include"),
                        nameOf(cost.from),
                        nameOf(cost.to),
                        QString::number(cost.saves),
                        shareOf(cost.saves),
                        {},
                        {},
                        line > 0 ? QString::number(line) : QString()});
    }
    for (const Costs::OfHeader &cost : costs.headers)
        rows.push_back({QStringLiteral("header"),
                        {},
                        nameOf(cost.file),
                        QString::number(cost.saves),
                        shareOf(cost.saves),
                        QString::number(cost.rebuilds),
                        QString::number(cost.pullsIn),
                        {}});
    if (const qint64 saved = costs.total - data.totalAfterCuts.value_or(0); data.totalAfterCuts)
        rows.push_back(
            {QStringLiteral("cuts"), {}, {}, QString::number(saved), shareOf(saved), {}, {}, {}});
    return csvTable(rows);
}

QByteArray costJson(const CostData &data)
{
    const Costs &costs = data.costs;
    const IncludeGraph &graph = data.release.graph;
    JsonLines json;
    json.field("format", jsonFormat);
    json.field("weight", costs.measure->key());
    json.field("roots", costs.roots);
    json.field("total", costs.total);
    json.field("total_after_cuts", data.totalAfterCuts ? *data.totalAfterCuts : QJsonValue());
    json.field("exact", costs.isExact());
    json.field("measured", costs.measure->measurementOf(graph) != nullptr);
    json.field("roots_not_measured", costs.unmeasuredRoots);
    json.field("standard",
               costs.measure->tableOf(graph, graph.dialects.ofHeaders) && !graph.measured
                   ? graph.dialects.names[graph.dialects.ofHeaders]
                   : QJsonValue());
    json.field("not_counted", QJsonArray::fromStringList(costs.uncounted));
    json.field("set_aside", int(std::ranges::count(graph.files, true, &File::isSetAside)));
    json.field("problems", problemsJson(data.release.problems));
    json.array("includes", costs.includes, [&graph](const Costs::OfInclude &cost) {
        const Include &include = *graph.find(cost.from, cost.to);
        return object({{"certain", include.certain},
                       {"from", orNull(graph.files[cost.from].path)},
                       {"line", countOrNull(include.line)},
                       {"saves", cost.saves},
                       {"to", orNull(graph.files[cost.to].path)}});
    });
    json.array("headers", costs.headers, [&graph](const Costs::OfHeader &cost) {
        return object({{"name", orNull(graph.files[cost.file].path)},
                       {"pulls_in", cost.pullsIn},
                       {"rebuilds", cost.rebuilds},
                       {"saves", cost.saves}});
    });
    json.array("lost_after_cuts", data.losses, [](const LostHeaders &loss) {
        return object(
            {{"file", loss.name}, {"headers", QJsonArray::fromStringList(loss.headers())}});
    });
    return json.finish() + '\n';
}

} // namespace incmap
