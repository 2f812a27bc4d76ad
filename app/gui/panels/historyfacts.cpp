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

void addChart(Facts &facts, const std::shared_ptr<const SubjectChart> &chart)
{
    const History &history = *chart->history;
    facts.addHeading(Tr::tr("History"));
    facts.rows.push_back(
        {.cells = {measureText(chart->subject)}, .style = Row::Style::Chart, .chart = chart});
    std::vector<Row> rows;
    for (const HistoryEvent &event : chart->subject.events) {
        const ListedRelease &release = history.listed(event.release);
        QStringList notes = reasonsOfEvent(chart->subject, event, 2) << commitText(release);
        notes.removeAll(QString());
        std::ranges::transform(notes, notes.begin(), printable);
        rows.push_back(
            {.cells = {eventText(chart->subject, event), printable(release.label)},
             .tone = toneOfEvent(event),
             .tooltip = QStringList(release.label) + reasonsOfEvent(chart->subject, event, 20),
             .note = notes.join(u'\n'),
             .bold = event.release == chart->current,
             .action = [span = stepTo(history, event.release)](Document &document) {
                 document.findChild<TimeTravel *>()->show(span);
             }});
    }
    std::ranges::reverse(rows);
    facts.addList(std::move(rows), 4);
}

} // namespace

void addHistory(Facts &facts, const NavigationState &state)
{
    if (const std::shared_ptr<const SubjectChart> chart = chartOfSelection(state))
        addChart(facts, chart);
}

Facts historyAlone(const NavigationState &state)
{
    Facts facts;
    const std::shared_ptr<const SubjectChart> chart = chartOfSelection(state);
    if (!chart)
        return facts;
    const Subject &subject = chart->subject.subject;
    facts.addTitle(subject.to ? QStringLiteral("%1 → %2").arg(baseName(subject.from.name),
                                                              baseName(subject.to->name))
                              : baseName(subject.from.name),
                   subject.name());
    if (!chart->subject.figures[chart->current])
        facts.addParagraph(
            Tr::tr("It is not in %1.").arg(chart->history->listed(chart->current).label));
    addChart(facts, chart);
    return facts;
}

} // namespace incmap
