#include "report/data/historydata.h"

#include "report/data/csv.h"
#include "report/data/jsonlines.h"

namespace incmap {
namespace {

QString kindNameOf(const HistoryEvent &event)
{
    constexpr std::array names{"present",        "added", "removed", "first-seen",
                               "no-longer-seen", "moved", "changed"};
    return QLatin1String(names[std::size_t(event.kind)]);
}

template<typename List, typename Convert>
QJsonArray arrayOf(const List &list, const Convert &convert)
{
    QJsonArray array;
    for (const auto &element : list)
        array.append(std::invoke(convert, element));
    return array;
}

QJsonObject releaseJson(const History &history, int index)
{
    const HistoryStep &step = history[index];
    const ListedRelease &listed = history.listed(index);
    const auto figure = [&step](qint64 value) {
        return step.isGap() ? QJsonValue() : QJsonValue(value);
    };
    return object(
        {{"name", step.isGap() ? listed.label : step.title},
         {"label", listed.label},
         {"path", listed.path},
         {"date", orNull(listed.date.toUTC().toString(Qt::ISODate))},
         {"summary", orNull(listed.summary)},
         {"gap", step.isGap()},
         {"files", figure(step.files)},
         {"total", figure(step.total)},
         {"lines", step.lines ? *step.lines : QJsonValue()},
         {"total_comparable", step.previous >= 0 && !step.hasGapInTotal},
         {"lines_comparable",
          step.previous >= 0 && step.lines && history[step.previous].lines && !step.hasGapInLines},
         {"cycles", figure(step.cycles)},
         {"new_violations", figure(step.brokenRules - step.likelyBrokenRules)},
         {"files_added", arrayOf(step.changes.loneFiles[After], &LoneFile::name)},
         {"files_removed", arrayOf(step.changes.loneFiles[Before], &LoneFile::name)},
         {"files_likely", arrayOf(likelyAmong(step.changes.loneFiles), &LoneFile::name)},
         {"files_moved", arrayOf(step.changes.moves, moveJson)},
         {"includes_added", arrayOf(step.changes.includeChanges[After], includeChangeJson)},
         {"includes_removed", arrayOf(step.changes.includeChanges[Before], includeChangeJson)},
         {"includes_switched", switchedJson(step.changes.switched)},
         {"cycles_added", arrayOf(step.changes.cycles[After], &QJsonArray::fromStringList)},
         {"cycles_removed", arrayOf(step.changes.cycles[Before], &QJsonArray::fromStringList)}});
}

QJsonObject editJson(const HistoryEvent::Edit &edit)
{
    return object({{"from", edit.change.from},
                   {"to", edit.change.to},
                   {"change", QLatin1String(edit.side == After ? "added" : "removed")},
                   {"switched", edit.change.isSwitched},
                   {"certain", edit.change.certain}});
}

QJsonObject subjectJson(const History &history, const HistoryAnswer &subject)
{
    const auto eventJson = [&history](const HistoryEvent &event) {
        const auto count = [&event](Side side) {
            return event.kind == HistoryEvent::Kind::Changed ? QJsonValue(event.counts[side])
                                                             : QJsonValue();
        };
        return object({{"release", event.release},
                       {"label", history.listed(event.release).label},
                       {"event", kindNameOf(event)},
                       {"certain", event.certain},
                       {"switched", event.isSwitched()},
                       {"from", orNull(event.from)},
                       {"to", orNull(event.to)},
                       {"before", count(Before)},
                       {"after", count(After)},
                       {"exact", !event.isLowerBound[Before] && !event.isLowerBound[After]},
                       {"edits", arrayOf(event.edits, editJson)}});
    };
    const auto figureJson = [](const auto &figure) {
        return figure ? QJsonValue(*figure) : QJsonValue();
    };
    QJsonObject json = object({{"pulls_in", arrayOf(subject.figures, figureJson)},
                               {"lines", arrayOf(subject.lines, figureJson)},
                               {"exact", subject.isExact()},
                               {"events", arrayOf(subject.events, eventJson)}});
    json.insert(subject.subject.to ? u"from" : u"name", subject.subject.from.name);
    if (subject.subject.to)
        json.insert(u"to", subject.subject.to->name);
    return json;
}

void addSubjectColumns(TableRows &rows, const QString &prefix, const HistoryAnswer &subject)
{
    std::vector<QStringList> events(subject.figures.size());
    for (const HistoryEvent &event : subject.events) {
        const QLatin1String switchName(event.kind == HistoryEvent::Kind::Added ? "switched-on"
                                                                               : "switched-off");
        events[event.release] << (event.isSwitched() ? QString(switchName) : kindNameOf(event))
                                     + QLatin1String(event.certain ? "" : "?");
    }
    rows.front() << prefix + QLatin1String("_pulls_in") << prefix + QLatin1String("_events");
    for (std::size_t release = 0; release < events.size(); ++release) {
        const std::optional<int> &figure = subject.figures[release];
        rows[release + 1] << (figure ? QString::number(*figure) : QString())
                          << events[release].join(u' ');
    }
}

} // namespace

QString historyCsv(const HistoryData &data)
{
    const History &history = data.history;
    TableRows rows{
        QStringLiteral(
            "label,path,date,summary,files,total,cycles,files_added,files_removed,files_moved,"
            "includes_added,includes_removed,includes_likely,cycles_added,new_violations")
            .split(u',')};
    for (int release = 0; release < history.size(); ++release) {
        const HistoryStep &step = history[release];
        const ListedRelease &listed = history.listed(release);
        QStringList &row = rows.emplace_back(
            QStringList{csvText(listed.label), csvText(listed.path),
                        listed.date.toUTC().toString(Qt::ISODate), csvText(listed.summary)});
        for (const qint64 figure : std::initializer_list<qint64>{
                 step.files, step.total, step.cycles, std::ssize(step.changes.loneFiles[After]),
                 std::ssize(step.changes.loneFiles[Before]), std::ssize(step.changes.moves),
                 std::ssize(step.changes.includeChanges[After]),
                 std::ssize(step.changes.includeChanges[Before]),
                 step.changes.countLikelyIncludes(Before) + step.changes.countLikelyIncludes(After),
                 std::ssize(step.changes.cycles[After]), step.brokenRules - step.likelyBrokenRules})
            row << (step.isGap() ? QString() : QString::number(figure));
    }
    if (data.file)
        addSubjectColumns(rows, QStringLiteral("file"), *data.file);
    if (data.include)
        addSubjectColumns(rows, QStringLiteral("include"), *data.include);
    rows.front() << QStringLiteral("includes_switched_on")
                 << QStringLiteral("includes_switched_off") << QStringLiteral("lines");
    for (int release = 0; release < history.size(); ++release) {
        const HistoryStep &step = history[release];
        for (const Side side : {After, Before})
            rows[release + 1] << (step.isGap()
                                      ? QString()
                                      : QString::number(step.changes.switched[side].size()));
        rows[release + 1] << (step.lines ? QString::number(*step.lines) : QString());
    }
    return csvTable(rows);
}

QByteArray historyJson(const HistoryData &data)
{
    const History &history = data.history;
    JsonLines json;
    json.field("format", jsonFormat);
    json.field("problems", problemsJson(history.problems()));
    int index = 0;
    json.array("releases", history.steps,
               [&](const auto &) { return releaseJson(history, index++); });
    if (data.file)
        json.field("file", subjectJson(history, *data.file));
    if (data.include)
        json.field("include", subjectJson(history, *data.include));
    return json.finish() + '\n';
}

} // namespace incmap
