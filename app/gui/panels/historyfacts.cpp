#include "gui/panels/historyfacts.h"

#include "base/text.h"
#include "base/tr.h"
#include "gui/documents/timetravel.h"
#include "gui/timeline/subjectchart.h"
#include "report/historywords.h"
#include "report/words.h"

namespace incmap {
namespace {

Row::Tone toneOfEvent(const HistoryEvent &event)
{
    return event.kind == HistoryEvent::Kind::Added     ? Row::Tone::Added
           : event.kind == HistoryEvent::Kind::Removed ? Row::Tone::Removed
                                                       : Row::Tone::Link;
}

std::function<void(Document &)> goingTo(const History &history, int release)
{
    return [span = stepTo(history, release)](Document &document) {
        document.findChild<TimeTravel *>()->show(span);
    };
}

QString shortNameOf(const Subject &subject)
{
    const QString from = baseName(subject.from.name);
    return subject.to ? QStringLiteral("%1 → %2").arg(from, baseName(subject.to->name)) : from;
}

void addChart(Facts &facts, const std::shared_ptr<const SubjectChart> &chart, bool namesInclude)
{
    const History &history = *chart->history;
    const Subject &subject = chart->subject.subject;
    facts.addHeading(namesInclude && subject.isOneInclude()
                         ? Tr::tr("The history of %1").arg(printable(shortNameOf(subject)))
                         : Tr::tr("History"));
    facts.rows.push_back(
        {.cells = {measureText(chart->subject)}, .style = Row::Style::Chart, .chart = chart});
    std::vector<Row> rows;
    for (const HistoryEvent &event : chart->subject.events) {
        const ListedRelease &release = history.listed(event.release);
        QStringList notes = reasonsOfEvent(chart->subject, event, 3) << commitText(release);
        notes.removeAll(QString());
        std::ranges::transform(notes, notes.begin(), printable);
        rows.push_back(
            {.cells = {eventText(chart->subject, event), printable(release.label)},
             .tone = toneOfEvent(event),
             .tooltip = QStringList(release.label) + reasonsOfEvent(chart->subject, event, 20),
             .note = notes.join(u'\n'),
             .bold = event.release == chart->current,
             .action = goingTo(history, event.release)});
    }
    std::ranges::reverse(rows);
    facts.addList(std::move(rows), 4);
}

} // namespace

void addHistory(Facts &facts, const NavigationState &state)
{
    if (const std::shared_ptr<const SubjectChart> chart = chartOfSelection(state))
        addChart(facts, chart, state.analyzed != nullptr);
}

void addNearestChanges(Facts &facts, const OpenedRelease &opened)
{
    if (!opened.timeline || (opened.diff && opened.diff->hasChanges))
        return;
    const History &history = *opened.timeline->history;
    for (const int direction : {-1, 1}) {
        const int release = history.nextChange(opened.timeline->span[After], direction);
        if (release < 0)
            continue;
        facts.addHeading(direction < 0 ? Tr::tr("The last change before this")
                                       : Tr::tr("The next change"));
        const QStringList notes{changesOfStepText(history[release]),
                                printable(commitText(history.listed(release)))};
        facts.rows.push_back({.cells = {printable(history.listed(release).label)},
                              .tone = Row::Tone::Link,
                              .note = notes.join(u'\n').trimmed(),
                              .action = goingTo(history, release)});
    }
}

Facts historyAlone(const NavigationState &state)
{
    Facts facts;
    const std::shared_ptr<const SubjectChart> chart = chartOfSelection(state);
    if (!chart)
        return facts;
    const Subject &subject = chart->subject.subject;
    facts.addTitle(shortNameOf(subject), subject.name());
    if (!chart->subject.figures[chart->current])
        facts.addParagraph(
            Tr::tr("It is not in %1.").arg(chart->history->listed(chart->current).label));
    addChart(facts, chart, false);
    return facts;
}

} // namespace incmap
