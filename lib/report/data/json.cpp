#include "report/data/json.h"

#include "analysis/cycles.h"
#include "compare/effects.h"
#include "release/analyzedgraph.h"
#include "release/blindspots.h"
#include "report/data/jsonlines.h"
#include "report/data/orderedgraph.h"
#include "report/declarationwords.h"
#include "report/phrase.h"

#include <QJsonDocument>

#include <array>

namespace incmap {
namespace {

QString kindName(GraphKind kind)
{
    constexpr std::array names{"includes", "included-by", "other", "unknown"};
    return QLatin1String(names[std::size_t(kind)]);
}

QString evidenceName(Evidence evidence)
{
    constexpr std::array names{"map", "picture", "pages", "listing", "sources", "order"};
    return QLatin1String(names[std::size_t(evidence)]);
}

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

QJsonObject endsJson(const FileGraph &graph, int edge)
{
    return object({{"from", orNull(graph.nodes[graph.includer(graph.edges[edge])].name)},
                   {"to", orNull(graph.nodes[graph.included(graph.edges[edge])].name)}});
}

QJsonArray blamesJson(const AnalyzedGraph &analyzed)
{
    QJsonArray blames;
    if (std::ranges::all_of(analyzed.blames,
                            [](const Blame &blame) { return blame.nodes.size() < 2; }))
        return blames;
    for (const Blame &blame : analyzed.blames) {
        QJsonObject entry = endsJson(analyzed.graph(), blame.edge);
        entry.insert(u"change", QLatin1String(blame.mark == Mark::Added ? "added" : "removed"));
        entry.insert(u"leads_to", int(blame.nodes.size()));
        entry.insert(u"only_way_to", blame.sole);
        entry.insert(u"certain", blame.certain);
        blames.append(entry);
    }
    return blames;
}

QJsonValue totalsJson(const std::optional<BothSides<qint64>> &totals)
{
    return totals ? object({{"after", (*totals)[After]}, {"before", (*totals)[Before]}})
                  : QJsonValue();
}

void addAgainstLayering(JsonLines &json, const AnalyzedProject &project)
{
    json.array("against_layering", project.againstLayering, [&marked = project.marked](int index) {
        const MarkedProject::Include &ends = marked.includes[index];
        return object({{"certain", ends.certain},
                       {"from", marked.files[ends.from].name},
                       {"to", marked.files[ends.to].name}});
    });
}

QJsonObject useJson(const Comparison &diff, const Use &use)
{
    return object(
        {{"from", use.path}, {"line", use.line}, {"to", diff.files.names[Before][use.header]}});
}

QJsonObject lostHeadersJson(const LostHeaders &loss)
{
    QJsonArray causes;
    for (const LostHeaders::Cause &cause : loss.causes)
        causes.append(object({{"from", cause.from},
                              {"to", cause.to},
                              {"count", cause.headers.size()},
                              {"switched", cause.isSwitched}}));
    return object({{"causes", causes},
                   {"certain", loss.certain},
                   {"conditional", loss.isConditional},
                   {"file", loss.name},
                   {"headers", QJsonArray::fromStringList(loss.headers())}});
}

QJsonObject chainJson(const FileGraph &graph, const Chain &chain)
{
    QJsonArray files{orNull(graph.nodes[graph.root].name)};
    bool certain = true;
    for (const int edge : chain) {
        files.append(orNull(graph.nodes[graph.edges[edge].child].name));
        certain = certain && graph.edges[edge].certain;
    }
    return object({{"files", files}, {"certain", certain}});
}

QJsonObject declarationJson(const DeclarationChange &change)
{
    const std::array kinds{"class", "function",   "variable", "typedef",
                           "enum",  "enumerator", "macro"};
    const auto textOn = [&change](Side side) {
        return change.sides[side] ? QJsonValue(textOf(*change.sides[side])) : QJsonValue();
    };
    return object({{"after", textOn(After)},
                   {"before", textOn(Before)},
                   {"certain", change.certain},
                   {"change", QLatin1String(change.mark() == Mark::Added     ? "added"
                                            : change.mark() == Mark::Removed ? "removed"
                                                                             : "changed")},
                   {"file", orNull(change.path)},
                   {"kind", QLatin1String(kinds[std::size_t(change.latest().kind)])},
                   {"name", change.latest().name},
                   {"public", change.isPublic}});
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

QJsonObject includeChangeJson(const IncludeChange &change)
{
    return object({{"certain", change.certain},
                   {"from", change.from},
                   {"graphs", change.graphs},
                   {"to", change.to}});
}

QJsonObject moveJson(const Changes::Move &move)
{
    return object({{"from", move.from}, {"to", move.to}});
}

QJsonArray switchedJson(const BothSides<std::vector<IncludeChange>> &switched)
{
    QJsonArray array;
    for (const Side side : {After, Before}) {
        for (const IncludeChange &change : switched[side])
            array.append(object({{"from", change.from},
                                 {"now", QLatin1String(side == After ? "on" : "off")},
                                 {"to", change.to}}));
    }
    return array;
}

std::vector<LoneFile> likelyAmong(const BothSides<std::vector<LoneFile>> &loneFiles)
{
    std::vector<LoneFile> likely;
    for (const std::vector<LoneFile> &files : loneFiles)
        std::ranges::copy_if(files, std::back_inserter(likely), std::not_fn(&LoneFile::certain));
    return likely;
}

QByteArray graphJson(const FileGraph &graph)
{
    JsonLines json;
    json.field("file", graph.file);
    json.field("name", orNull(graph.name));
    json.field("kind", kindName(graph.kind));
    json.field("root", graph.root < 0 ? QJsonValue() : graph.nodes[graph.root].id);
    json.field("exact", graph.isExact());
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
                       {"source", evidenceName(edge.evidence == Evidence::Listing ? Evidence::Pages
                                                                                  : edge.evidence)},
                       {"to", graph.nodes[graph.included(edge)].id}});
    });
    return json.finish();
}

QByteArray diffJson(const Comparison &diff, const AnalyzedProject &project, Progress &progress,
                    const DeclarationChanges *declarations)
{
    const auto fileName = [](const LoneFile &file) { return file.name; };
    JsonLines json;
    json.field("format", jsonFormat);
    json.array("files_added", diff.loneFiles[After], fileName);
    json.array("files_removed", diff.loneFiles[Before], fileName);
    json.array("files_likely", likelyAmong(diff.loneFiles), fileName);
    json.array("files_moved", diff.moves, moveJson);
    json.array("includes_added", diff.includeChanges[After], includeChangeJson);
    json.array("includes_removed", diff.includeChanges[Before], includeChangeJson);
    json.array("cycles_added", diff.cycles[After], &QJsonArray::fromStringList);
    json.array("cycles_removed", diff.cycles[Before], &QJsonArray::fromStringList);
    json.array("transitive", growthOf(diff, progress), [](const Growth &file) {
        return object(
            {{"after", file.counts[After]}, {"before", file.counts[Before]}, {"name", file.name}});
    });
    json.field("problems", problemsJson(diff.problems()));
    json.field("unread", problemsJson(unreadThatMayHideChanges(diff)));
    json.array("maps", diff.compareEveryMap(progress), mapChangeJson);
    json.array("includes_switched", switchedJson(diff.switched),
               [](const QJsonValue &entry) { return entry; });
    if (diff.subject)
        json.field("causes",
                   blamesJson(*analyzeGraph(diff, diff.subject->latestRoot(), diff.subject->kind)));
    json.array("edits", project.edits, [&project](const EditEffect &edit) {
        return object({{"certain", edit.certain},
                       {"exact", project.countsAreExact},
                       {"file", edit.name},
                       {"files", edit.headers.files},
                       {"gained", edit.headers.gained},
                       {"lines_gained", edit.lines ? edit.lines->gained : QJsonValue()},
                       {"lines_lost", edit.lines ? edit.lines->lost : QJsonValue()},
                       {"lost", edit.headers.lost},
                       {"switched", edit.isSwitched(Before) && edit.isSwitched(After)}});
    });
    json.array("no_longer_provided", project.lostHeaders, lostHeadersJson);
    addAgainstLayering(json, project);
    json.array("private_now_included", project.exposures, includeChangeJson);
    if (diff.usersCode)
        json.array("uses", diff.usersCode->uses, std::bind_front(useJson, std::cref(diff)));
    if (declarations) {
        json.array("declarations", declarations->all, declarationJson);
        json.field("declarations_known",
                   !declarations->isNotKnown() && declarations->pagesNotKnown() == 0);
    }
    json.field("total", totalsJson(project.totals));
    json.field("lines", totalsJson(project.lines));
    json.field("measured", diff.graph(After).measured != nullptr);
    json.field("files_left_out", object({{"after", diff.filesLeftOut[After]},
                                         {"before", diff.filesLeftOut[Before]}}));
    return json.finish() + '\n';
}

QByteArray whyJson(const WhyAnswerInGraph &report)
{
    constexpr std::array answers{"no", "not-known", "yes"};
    const FileGraph &graph = report.graph;
    const WhyAnswer &answer = report.answer;
    QJsonArray others;
    for (const Chain &chain : answer.reasons.others)
        others.append(chainJson(graph, chain));
    QJsonArray savings;
    for (const WhyAnswerInGraph::Saving &saving : report.savings) {
        QJsonObject entry = endsJson(graph, saving.edge);
        entry.insert(u"saves", saving.count);
        entry.insert(u"lines", saving.lines ? *saving.lines : QJsonValue());
        savings.append(entry);
    }
    QJsonArray cut;
    for (const int edge : report.cut)
        cut.append(endsJson(graph, edge));
    QJsonArray cycleCut;
    for (const Cut &include : report.cycleCut)
        cycleCut.append(object({{"from", include.from}, {"to", include.to}}));
    return toJsonText(object(
               {{"format", jsonFormat},
                {"from", orNull(graph.name)},
                {"kind", kindName(graph.kind)},
                {"header", orNull(answer.header)},
                {"included", answer.node >= 0},
                {"answer", QLatin1String(answers[std::size_t(answer.included)])},
                {"exact", !answer.doubt.exists()},
                {"chain", answer.reasons.isReached ? chainJson(graph, answer.reasons.shortest)
                                                   : QJsonValue()},
                {"others", others},
                {"other_count", answer.reasons.otherCount},
                {"savings", savings},
                {"cut", cut},
                {"cycle_cut", cycleCut},
                {"skipped", report.skippedIn.isNull()
                                ? QJsonValue()
                                : object({{"from", report.skippedIn},
                                          {"line", report.skipped.line},
                                          {"condition", orNull(report.skipped.condition)}})}}))
           + '\n';
}

QByteArray projectJson(const QString &title, const IncludeGraph &graph,
                       const std::vector<Problem> &problems, const AnalyzedProject *project)
{
    const auto pathOf = [&graph](FileId id) { return orNull(graph.files[id].path); };
    const OrderedGraph ordered(graph);
    JsonLines json;
    json.field("format", jsonFormat);
    json.field("name", title);
    json.field("problems", problemsJson(problems));
    json.array("cycles", cyclesOf(graph), [&](const Cycle &cycle) {
        QJsonArray loop;
        std::ranges::transform(cycle.tour, std::back_inserter(loop), pathOf);
        return loop;
    });
    json.array("self_includes", selfIncluders(graph), pathOf);
    json.array("files", ordered.files, [&](FileId id) {
        const File &file = graph.files[id];
        return object({{"complete", file.isProject() && file.hidesNothing()},
                       {"lines", countOrNull(file.lines)},
                       {"name", file.path},
                       {"outside", !file.isProject()},
                       {"public", file.isPublic()},
                       {"role", file.isProject() && project ? roleNames()[qsizetype(file.role)]
                                                            : QJsonValue()}});
    });
    json.array("includes", ordered.includes, [&](const std::pair<FileId, const Include *> &entry) {
        const Include &include = *entry.second;
        return object({{"certain", include.certain},
                       {"condition", orNull(include.condition)},
                       {"conditional", include.isConditional()},
                       {"count", include.count},
                       {"from", pathOf(entry.first)},
                       {"line", countOrNull(include.line)},
                       {"source", evidenceName(include.source)},
                       {"spelling", orNull(include.spelling)},
                       {"to", pathOf(include.to)}});
    });
    if (project)
        addAgainstLayering(json, *project);
    return json.finish() + '\n';
}

} // namespace incmap
